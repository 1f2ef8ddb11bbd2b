//! Carries out a request, with a module per command.

mod audit;
mod check;
mod choose;
pub(crate) mod compare;
mod eval;
mod examples;
mod generate;
mod lists;
mod mark;
mod matches;
mod play;
pub(crate) mod practice;
pub(crate) mod search;
mod sets;
mod solve;
mod step;
pub(crate) mod student_files;
pub(crate) mod testbed;
pub(crate) mod when;
mod worksheet;

use std::io::ErrorKind::BrokenPipe;

use super::request::{Command, Request};
use super::world::{Context, World};
use crate::base::error::{Error, ErrorKind};

/// How a command ended. Each number is the program's exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Exit {
    /// It did what was asked.
    Done = 0,
    /// The answer is wrong, or the player can be beaten.
    Negative = 1,
    /// All or part of the input was bad, or a file could not be used.
    Refused = 2,
    /// A limit was reached.
    PastLimit = 3,
    /// It was stopped. Shells give this number to a program that Ctrl-C ends.
    Interrupted = 130,
}

/// Carries out a request. The world is told of any error.
pub fn run(request: &Request, world: &dyn World) -> Exit {
    let context = request.output.context(world);
    conclude(dispatch(request, &context), &context)
}

/// Tells the user of an error, and says how the command ended.
pub(crate) fn conclude(result: Result<Exit, Error>, context: &Context) -> Exit {
    match result {
        Ok(exit) => exit,
        // The reader has seen enough, as with `| head`.
        Err(error) if error.kind() == ErrorKind::Io(BrokenPipe) => Exit::Done,
        Err(error) => {
            context.complain(&error);
            match error.kind() {
                ErrorKind::Limit | ErrorKind::TimeLimit => Exit::PastLimit,
                ErrorKind::Interrupted => Exit::Interrupted,
                ErrorKind::Input | ErrorKind::Io(_) => Exit::Refused,
            }
        }
    }
}

pub(crate) fn dispatch(request: &Request, context: &Context) -> Result<Exit, Error> {
    let format = request.prepare(context)?.format;
    match &request.command {
        Command::Search(args) => search::run(args, format, context),
        Command::Step(args) => step::run(args, format, context),
        Command::When(args) => when::run(args, format, context),
        Command::Eval(args) => eval::run(args, format, context),
        Command::Solve(args) => solve::run(args, format, context),
        Command::Compare(args) => compare::run(args, format, context),
        Command::Choose(args) => choose::run(args, format, context),
        Command::Audit(args) => audit::run(args, format, context),
        Command::Match(args) => matches::run(args, format, context),
        Command::Play(args) => play::run(args, format, context),
        Command::Practice(args) => practice::run(args, format, context),
        Command::Check(args) => check::run(args, format, context),
        Command::Generate(args) => generate::run(args, format, context),
        // The browser has no folders, so its page is built without these.
        Command::Worksheet(_) | Command::Mark(_) if cfg!(target_family = "wasm") => {
            Err(format.refusal())
        }
        Command::Worksheet(args) => worksheet::run(args, format, context),
        Command::Mark(args) => mark::run(args, format, context),
        Command::Examples(_) => examples::run(format, context),
    }
}

/// Evaluates `$body` with the game and the state of a position, whatever their types.
macro_rules! with_game {
    ($position:expr, |$game:ident, $state:ident| $body:expr) => {{
        let position = $position;
        if let Some(($game, $state)) = position.parts::<$crate::game::LineGame>() {
            $body
        } else if let Some(($game, $state)) = position.parts::<$crate::game::HeapGame>() {
            $body
        } else {
            Err($crate::base::error::Error::input($crate::base::messages::command::needs_game()))
        }
    }};
}

pub(crate) use with_game;
