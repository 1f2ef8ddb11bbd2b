//! The names of games, such as `mnk:4,4,3`.

use crate::base::error::Error;
use crate::base::messages::input as say;
use crate::game::eval::Zero;
use crate::game::{HeapGame, LineGame};
use crate::search::trace::Position;

const GAME_FORMS: &str = "ttt, mnk:COLS,ROWS,K, connect4, connect:COLS,ROWS,K, nim:3,4,5, subtract:21,3, subtract:21,1,3,4, grundy:7";

/// The start of the game, with no evaluation yet.
pub(crate) fn read_game(text: &str, misere: bool) -> Result<Position, Error> {
    let lower = text.trim().to_lowercase();
    let (name, numbers) = lower.split_once([':', '=', ' ']).unwrap_or((&lower, ""));
    let wrong_form = || Error::input(say::game_form(text)).hint(say::choose_from(GAME_FORMS));
    let numbers = numbers.split([',', ' ', 'x', '×', ';']).filter(|number| !number.is_empty());
    let numbers = numbers.map(|number| match number.parse::<u32>() {
        Err(_) if number.bytes().all(|byte| byte.is_ascii_digit()) => Ok(u32::MAX),
        parsed => parsed.map_err(|_| wrong_form()),
    });
    let numbers = numbers.collect::<Result<Vec<u32>, Error>>()?;
    let line = |game: LineGame| Position::start(if misere { game.misere() } else { game }, Zero);
    let heap = |game: HeapGame| Position::start(if misere { game.misere() } else { game }, Zero);
    Ok(match (name.replace(['-', '_'], "").as_str(), numbers.as_slice()) {
        ("ttt" | "tictactoe" | "galo", []) => line(LineGame::tic_tac_toe()),
        ("connect4" | "connectfour", []) => line(LineGame::connect(7, 6, 4)?),
        ("mnk", &[m, n, k]) => line(LineGame::mnk(m as usize, n as usize, k as usize)?),
        ("connect", &[m, n, k]) => line(LineGame::connect(m as usize, n as usize, k as usize)?),
        ("nim", [_, ..]) => heap(HeapGame::nim(&numbers)?),
        ("subtract", &[size, most]) => heap(HeapGame::subtract(size, most)?),
        ("subtract", [size, amounts @ ..]) if amounts.len() > 1 => {
            heap(HeapGame::subtract_one_of(*size, amounts)?)
        }
        ("grundy", [_, ..]) => heap(HeapGame::grundy(&numbers)?),
        _ => {
            let known = ["ttt", "mnk", "connect4", "connect", "nim", "subtract", "grundy"];
            let unknown = || Error::unknown(say::unknown_game(name), name, &known);
            return Err(if known.contains(&name) { wrong_form() } else { unknown() });
        }
    })
}

/// Reads heaps such as `3 4 5` or `[3, 4, 5]`.
pub(crate) fn read_heaps(text: &str) -> Result<Vec<u32>, Error> {
    let words = text.split([',', ' ', ';', '[', ']', '(', ')']).filter(|word| !word.is_empty());
    let sizes = words.map(|word| word.parse().map_err(|_| Error::input(say::not_a_heap(word))));
    let sizes = sizes.collect::<Result<Vec<u32>, Error>>()?;
    // Every heap game has the same limits.
    HeapGame::nim(&sizes)?;
    Ok(sizes)
}
