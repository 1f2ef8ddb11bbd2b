//! One module per command.

pub(super) mod audit;
pub(super) mod check;
pub(super) mod choose;
pub(super) mod compare;
pub(super) mod eval;
pub(super) mod generate;
pub(super) mod matches;
pub(super) mod play;
pub(super) mod practice;
pub(super) mod reference;
pub(super) mod search;
pub(super) mod solve;
pub(super) mod step;
pub(super) mod worksheet;

/// Evaluates `$body` with the game and the state of a problem, whatever their types.
macro_rules! with_game {
    ($problem:expr, |$game:ident, $state:ident| $body:expr) => {
        match $problem {
            $crate::cli::args::Problem::Line($game, $state) => $body,
            $crate::cli::args::Problem::Heap($game, $state) => $body,
            $crate::cli::args::Problem::Tree(_) => {
                Err($crate::error::Error::input($crate::messages::command::needs_game()))
            }
        }
    };
}

use with_game;
