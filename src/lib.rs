#![doc = include_str!("../docs/library.md")]

mod analysis;
mod clock;
mod commands;
mod course;
mod dice;
mod error;
mod eval;

#[doc(hidden)]
pub mod front;
#[cfg(fuzzing)]
pub mod fuzzing;
mod game;
mod input;
mod keywords;
mod limits;
mod messages;
#[cfg(feature = "page")]
#[doc(hidden)]
pub mod page;
mod parallel;
mod players;
mod present;
pub mod render;
mod request;
mod score;
mod search;
mod session;
mod solve;
mod trace;
mod world;

#[cfg(feature = "cli")]
mod cli;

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
