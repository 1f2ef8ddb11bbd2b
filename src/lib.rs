#![doc = include_str!("../docs/library.md")]
// Much of the crate serves only the program.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod error;
mod eval;
#[cfg(fuzzing)]
pub mod fuzzing;
mod game;
mod input;
mod keywords;
mod limits;
mod messages;
mod parallel;
pub mod render;
mod score;
mod search;
mod trace;

#[cfg(feature = "cli")]
mod analysis;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod exercise;
#[cfg(feature = "cli")]
mod players;
#[cfg(feature = "cli")]
mod solve;

#[cfg(feature = "cli")]
pub use cli::run_program;

pub use error::{Error, ErrorKind};
pub use eval::{Evaluator, Formula, Working, Zero};
pub use game::{
    Board, Cell, Game, Grid, HeapGame, HeapMove, Heaps, LineGame, Outcome, Role, Side, Symmetry,
    Tree, TreeMove, TreeState, View,
};
pub use limits::Watch;
pub use messages::Lang;
pub use score::Score;
pub use search::{
    Algorithm, Bound, Cut, CutRule, Order, Preset, Returns, RootWindow, Round, Settings, Stats,
    Summary,
};
pub use trace::{Node, Position, Status, Trace};
