//! Reads evaluations and players, either of which may be a user's own program.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use rustc_hash::FxHashMap;

use crate::app::world::{Context, Program};
use crate::base::clock::Clock;
use crate::base::error::{Error, ErrorKind};
use crate::base::limits::Watch;
use crate::base::messages::{analysis, command, formula, marks, printable};
use crate::base::score::Score;
use crate::game::eval::{Formula, Parameter, command_of, is_python, split_label};
use crate::game::{Side, Spelling, View};
use crate::lab::players::{
    Choice, Playable, Player, Programs, Reason, Strategy, names_program, read_player,
};

const TIMEOUT: Duration = Duration::from_secs(5);
/// The most estimates of one program that are kept.
const MOST_KEPT: usize = 1_000_000;

pub(crate) struct Reader<'a> {
    pub(crate) spelling: Spelling,
    pub(crate) watch: Watch,
    pub(super) timeout: Duration,
    /// What each player, and each program that evaluates, starts with.
    pub(super) clock: Option<Clock>,
    pub(super) context: &'a Context<'a>,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(spelling: Spelling, watch: Watch, context: &'a Context) -> Reader<'a> {
        Reader { spelling, watch, timeout: TIMEOUT, clock: None, context }
    }

    /// The same for entries, of which one may fail while the rest go on. A browser has no clock.
    pub(crate) fn with_clock(self) -> Reader<'a> {
        let clock = cfg!(not(target_family = "wasm")).then_some(Clock::new(self.timeout));
        Reader { clock, ..self }
    }

    pub(crate) fn evaluation<G: Playable>(
        &self,
        text: &str,
        game: &G,
        parameters: &[Parameter],
    ) -> Result<Formula, Error> {
        let (label, rest) = split_label(text);
        if is_python(rest) {
            let formula =
                self.context.evaluation(rest, || self.function_evaluation(rest.trim(), game))?;
            return Ok(formula.named(label.unwrap_or(rest)));
        }
        let Some(command) = command_of(rest) else { return self.formula(text, game, parameters) };
        let formula = self.context.evaluation(command, || {
            let running = self.start(command)?;
            let mut known = Known { clock: self.clock, ..Known::default() };
            Ok(Formula::of_program(Box::new(move |asked| {
                running.estimate(&(asked.view)(), asked.mover, &mut known)
            })))
        })?;
        Ok(formula.named(label.unwrap_or(rest)))
    }

    fn formula<G: Playable>(
        &self,
        text: &str,
        game: &G,
        parameters: &[Parameter],
    ) -> Result<Formula, Error> {
        let is_script = [".js", ".sh", ".exe", ".jar"].iter().any(|end| text.trim().ends_with(end));
        let read = Formula::compile(text, game, parameters)
            .map_err(|error| if is_script { error.hint(analysis::run_program()) } else { error })?;
        if may_have_decimal_comma(text) {
            self.context.note(formula::comma_parts(text.trim()));
        }
        Ok(read)
    }

    /// Given a `depth`, an evaluation alone is the minimax player that uses it.
    pub(crate) fn player<G: Playable>(
        &self,
        text: &str,
        depth: Option<u32>,
        game: &G,
    ) -> Result<Player<G>, Error> {
        let mut player = read_player(text, depth, game, &self.watch, self)?;
        player.clock = self.clock;
        Ok(player)
    }

    fn start(&self, command: &str) -> Result<Running, Error> {
        let program = Arc::new(Mutex::new(self.context.start(command, self.timeout)?));
        Ok(Running { program, spelling: self.spelling.clone(), watch: self.watch.clone() })
    }
}

/// Whether a formula has a comma between digits, and parts its other arguments in another way, as
/// in `max(x2*0,5, x3)`. A table of weights may do so.
fn may_have_decimal_comma(text: &str) -> bool {
    let is_decimal = |three: &[u8]| matches!(three, [b'0'..=b'9', b',', b'0'..=b'9']);
    let has_call = ["max(", "min("].iter().any(|call| text.to_lowercase().contains(call));
    let is_parted_otherwise = text.contains(", ") || text.contains(';');
    has_call
        && is_parted_otherwise
        && !text.contains('[')
        && text.as_bytes().windows(3).any(is_decimal)
}

impl<G: Playable> Programs<G> for Reader<'_> {
    fn player(&self, command: &str) -> Result<Box<dyn Strategy<G>>, Error> {
        Ok(Box::new(self.start(command)?))
    }

    fn function(&self, name: &str, game: &G) -> Result<Box<dyn Strategy<G>>, Error> {
        self.function_player(name, game)
    }

    fn evaluation(&self, text: &str, game: &G) -> Result<Formula, Error> {
        Reader::evaluation(self, text, game, &[])
    }
}

#[derive(Clone)]
struct Running {
    program: Arc<Mutex<Box<dyn Program>>>,
    spelling: Spelling,
    watch: Watch,
}

impl Running {
    fn ask(&self, line: &str) -> Result<String, Error> {
        self.watch.report(1)?;
        let reply = self.program.lock().unwrap_or_else(PoisonError::into_inner).ask(line)?;
        Ok(reply.trim_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}').into())
    }

    /// A failure is kept too: after one, the program's replies no longer match the questions.
    fn estimate(&self, view: &View, mover: Side, known: &mut Known) -> Result<Score, Error> {
        let line = self.spelling.line(view, mover);
        if let Some(failure) = &known.failure {
            return Err(failure.clone());
        } else if let Some(estimate) = known.estimates.get(&line) {
            return Ok(estimate.clone());
        }
        let reply = match &mut known.clock {
            Some(clock) => clock.time(|| self.ask(&line)),
            None => self.ask(&line),
        };
        let estimate = reply.and_then(|reply| {
            let estimate = Score::read(&reply).filter(Score::is_finite);
            estimate.ok_or_else(|| Error::input(formula::not_an_estimate(&reply, &line)))
        });
        match estimate {
            Ok(estimate) => {
                if known.estimates.len() < MOST_KEPT {
                    known.estimates.insert(line, estimate.clone());
                }
                Ok(estimate)
            }
            Err(error) if error.is_stop() => Err(error),
            Err(error) if error.kind() == ErrorKind::Limit => {
                Err(known.failure.insert(error).clone())
            }
            Err(error) => Err(known.failure.insert(error.hint(formula::protocol())).clone()),
        }
    }
}

/// What a program has said as an evaluation.
#[derive(Default)]
struct Known {
    estimates: FxHashMap<String, Score>,
    failure: Option<Error>,
    clock: Option<Clock>,
}

/// The `exec:` player.
impl<G: Playable> Strategy<G> for Running {
    fn choose(&mut self, game: &G, state: &G::State) -> Result<Choice, Error> {
        let line = self.spelling.line(&game.view(state), game.mover(state));
        let reply = self.ask(&line)?;
        let place = game.read_choice(state, &reply, &self.spelling).map_err(|error| {
            let error = error.reworded(|cause| command::illegal_reply(&reply, line, cause));
            let is_like_move =
                reply.len() <= 7 && reply.contains(|letter: char| letter.is_ascii_digit());
            if is_like_move { error } else { error.hint(analysis::player_protocol()) }
        })?;
        Ok(Choice::new(vec![place], Reason::Program))
    }

    fn duplicate(&self, _: &G) -> Box<dyn Strategy<G>> {
        Box::new(self.clone())
    }
}

/// Refuses a text from a file that names a program, unless the user has allowed that.
pub(crate) fn refuse_program(text: &str, is_allowed: bool) -> Result<(), Error> {
    if is_allowed || !names_program(text) {
        return Ok(());
    }
    let start = text.to_ascii_lowercase().find("exec:").map_or(0, |at| at + "exec:".len());
    Err(Error::input(marks::runs_program(printable(&text[start..]))).hint(marks::allow_exec()))
}
