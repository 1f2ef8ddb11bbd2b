//! The teaching search. It exists once, and reports what it does to an observer.
//!
//! Read `alphabeta.rs` first. The conventions on which courses differ are the small pieces in
//! `window.rs`, `verdict.rs`, `children.rs` and `order.rs`. The other algorithms are
//! `negascout.rs`, `maxn.rs` and `mcts.rs`.

mod algorithm;
mod alphabeta;
mod chance;
mod children;
mod events;
mod fewest;
mod maxn;
mod mcts;
mod negascout;
mod order;
mod planner;
mod playouts;
mod rounds;
mod rules;
mod run;
mod sampling;
mod searcher;
mod settings;
mod split;
mod summary;
pub(crate) mod trace;
mod transpositions;
mod tuple_limits;
mod verdict;
mod viewpoint;
mod window;

pub use algorithm::Algorithm;
pub(crate) use chance::Average;
pub(crate) use events::{Event, Number, Observer, Unobserved};
pub(crate) use mcts::CountedTree;
pub(crate) use mcts::Iteration;
pub(crate) use playouts::{Grown, payoff_scale};
pub(crate) use rules::Rules;
pub(crate) use run::Root;
pub use sampling::{Credit, Sampling};
pub(crate) use tuple_limits::TupleLimits;

pub use settings::{CutRule, Order, Preset, Returns, RootWindow, Settings};
pub use summary::{Round, Stats, Summary};
pub use verdict::Bound;
pub(crate) use verdict::{Bounded, Interval};
pub(crate) use viewpoint::Viewpoint;
pub use window::Cut;
pub(crate) use window::Window;

use crate::base::error::Error;
use crate::base::messages::{Count, search as say};

pub(crate) fn over_budget(budget: usize) -> Error {
    Error::limit(say::over_budget(Count::from(budget))).hint(say::shrink_tree())
}

fn too_many_remembered(budget: usize) -> Error {
    Error::limit(say::too_many_remembered(Count::from(budget))).hint(say::raise_budget())
}
