//! The list of games that `--game` can name.

use crate::app::world::{Context, Server};
use crate::base::error::Error;
use crate::base::messages::{input as say, own_games};
use crate::game::{HeapGame, LineGame};
use crate::lab::players::Playable;

/// An example of each, for hints.
const FORMS: &[&str] = &[
    "ttt",
    "mnk:COLS,ROWS,K",
    "connect4",
    "connect:COLS,ROWS,K",
    "nim:3,4,5",
    "subtract:21,3",
    "subtract:21,1,3,4",
    "grundy:7",
    "FILE.py",
    "openspiel:NAME",
];

/// Work to do with a game, whichever it is. A closure cannot be generic, so this is a trait.
pub(crate) trait Job {
    type Output;

    fn run<G: Playable>(self, game: G) -> Result<Self::Output, Error>;
}

/// Does a job with the game that a text names, be it built in or a user's own.
pub(super) fn with_any_game<J: Job>(
    text: &str,
    misere: bool,
    context: &Context,
    job: J,
) -> Result<J::Output, Error> {
    match Server::of(text.trim()) {
        // The browser starts no programs, so its page is built without such games.
        Some(_) if cfg!(target_family = "wasm") => Err(Error::input(own_games::cannot_start())),
        Some(server) => Waiting { job, misere }.on(context.remote_game(text.trim(), server)),
        None => with_game(text, misere, job),
    }
}

/// Does a job with the built-in game that a text such as `mnk:4,4,3` names.
pub(super) fn with_game<J: Job>(text: &str, misere: bool, job: J) -> Result<J::Output, Error> {
    let lower = text.trim().to_lowercase();
    let (name, numbers) = lower.split_once([':', '=', ' ']).unwrap_or((&lower, ""));
    let numbers = read_numbers(numbers).ok_or_else(|| wrong_form(text))?;
    let waiting = Waiting { job, misere };
    match (name.replace(['-', '_'], "").as_str(), numbers.as_slice()) {
        ("ttt" | "tictactoe" | "galo", []) => waiting.on(Ok(LineGame::tic_tac_toe())),
        ("connect4" | "connectfour", []) => waiting.on(LineGame::connect(7, 6, 4)),
        ("mnk", &[m, n, k]) => waiting.on(LineGame::mnk(m as usize, n as usize, k as usize)),
        ("connect", &[m, n, k]) => {
            waiting.on(LineGame::connect(m as usize, n as usize, k as usize))
        }
        ("nim", [_, ..]) => waiting.on(HeapGame::nim(&numbers)),
        ("subtract", &[size, most]) => waiting.on(HeapGame::subtract(size, most)),
        ("subtract", [size, amounts @ ..]) if amounts.len() > 1 => {
            waiting.on(HeapGame::subtract_one_of(*size, amounts))
        }
        ("grundy", [_, ..]) => waiting.on(HeapGame::grundy(&numbers)),
        _ => Err(unknown(name, text)),
    }
}

/// A job that has yet to be given its game.
struct Waiting<J> {
    job: J,
    misere: bool,
}

impl<J: Job> Waiting<J> {
    fn on<G: Playable>(self, game: Result<G, Error>) -> Result<J::Output, Error> {
        let mut game = game.map_err(|error| error.within("--game"))?;
        if self.misere {
            game = game
                .as_misere()
                .ok_or_else(|| Error::input(say::no_misere()).within("--misere"))?;
        }
        self.job.run(game)
    }
}

/// A number that is too large is left for the game to refuse.
fn read_numbers(text: &str) -> Option<Vec<u32>> {
    let words = text.split([',', ' ', 'x', '×', ';']).filter(|word| !word.is_empty());
    let number = |word: &str| match word.parse() {
        Err(_) if word.bytes().all(|byte| byte.is_ascii_digit()) => Some(u32::MAX),
        parsed => parsed.ok(),
    };
    words.map(number).collect()
}

fn wrong_form(text: &str) -> Error {
    Error::input(say::game_form(text)).hint(say::choose_from(FORMS.join(", "))).within("--game")
}

fn unknown(name: &str, text: &str) -> Error {
    let mut known: Vec<&str> = FORMS.iter().filter_map(|form| form.split(':').next()).collect();
    known.dedup();
    if known.contains(&name) {
        return wrong_form(text);
    }
    Error::unknown(say::unknown_game(name), name, &known).within("--game")
}
