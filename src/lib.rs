#![doc = include_str!("../docs/library.md")]

#[doc(hidden)]
pub mod app;
mod base;
#[cfg(feature = "cli")]
mod cli;
mod course;
#[cfg(fuzzing)]
pub mod fuzzing;
mod game;
mod input;
mod lab;
#[cfg(feature = "page")]
#[doc(hidden)]
pub mod page;
mod search;
mod show;
mod solve;

#[cfg(feature = "cli")]
pub use cli::run_program;
pub use show::render;

pub use base::error::{Error, ErrorKind};
pub use base::limits::Watch;
pub use base::messages::Lang;
pub use base::score::{Counts, Payoffs, Score, Value};
pub use game::eval::{Evaluator, Formula, Working, Zero};
pub use game::{
    Board, Cell, Game, Grid, HeapGame, HeapMove, Heaps, LineGame, Outcome, Pattern, Role, Side,
    Symmetry, Tree, TreeMove, TreeState, View,
};
pub use search::trace::{Node, Position, Status, Trace};
pub use search::{
    Algorithm, Bound, Credit, Cut, CutRule, Order, Preset, Returns, RootWindow, Round, Sampling,
    Settings, Stats, Summary,
};
