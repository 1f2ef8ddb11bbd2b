//! Evaluations: estimates for the states at which a search stops short of the end.

mod counting;
mod expression;
mod formula;
mod meanings;
mod named;
mod parser;
mod range;
mod sum;
mod table;
mod terms;
mod vocabulary;

pub(crate) use counting::Terms;
pub(crate) use formula::Asked;
pub use formula::Formula;
#[cfg(feature = "page")]
pub(crate) use meanings::term_meanings;
pub(crate) use named::{NAMED, command_of, is_python, split_heading, split_label};
pub(crate) use parser::Parameter;
pub(crate) use terms::Vocabulary;

use super::{Game, Tree, TreeState};
use crate::base::error::Error;
use crate::base::messages::search as say;
use crate::base::score::Score;

/// Estimates the unfinished states of a game, from MAX's side.
pub trait Evaluator<G: Game>: Send + Sync + 'static {
    /// The evaluation's name, for reports.
    fn name(&self) -> String;

    /// The estimate for a state in which the game goes on.
    fn estimate(&self, game: &G, state: &G::State) -> Result<Score, Error>;

    /// A size that no estimate exceeds, if one is known. The default win is set above it.
    fn reach(&self) -> Option<Score> {
        None
    }

    /// The formula in print, for the crate's own evaluations.
    #[doc(hidden)]
    fn in_print(&self) -> Option<String> {
        None
    }

    /// The game without the symmetries that this evaluation does not keep, for the crate's own.
    #[doc(hidden)]
    fn restrict(&self, _game: &G) -> Option<G> {
        None
    }

    /// How the estimate comes about, for those who check it by hand.
    fn working(&self, _game: &G, _state: &G::State) -> Option<Working> {
        None
    }
}

/// An estimate spelt out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Working {
    /// The sum with its numbers filled in, such as `10·(1−0) + (3−1)`.
    pub sum: String,
    pub(crate) terms: Vec<CountedTerm>,
}

impl Working {
    /// A working that shows this sum.
    pub fn new(sum: impl Into<String>) -> Working {
        Working { sum: sum.into(), terms: Vec::new() }
    }
}

/// One term of a formula on one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CountedTerm {
    pub(crate) name: String,
    pub(crate) value: Score,
    /// The lines or marks that were counted, each as a set of cells.
    pub(crate) counted: Vec<u64>,
    /// For a table, what each of those adds.
    pub(crate) weights: Vec<Score>,
    term: terms::Term,
}

impl CountedTerm {
    fn new(term: &terms::Term, value: Score) -> CountedTerm {
        let counted = Vec::new();
        let weights = Vec::new();
        CountedTerm { name: term.name(), value, counted, weights, term: term.clone() }
    }
}

/// The evaluation that knows nothing: every estimate is zero.
#[derive(Clone, Copy, Debug)]
pub struct Zero;

impl<G: Game> Evaluator<G> for Zero {
    fn name(&self) -> String {
        "zero".into()
    }

    fn estimate(&self, _: &G, _: &G::State) -> Result<Score, Error> {
        Ok(Score::ZERO)
    }

    fn reach(&self) -> Option<Score> {
        Some(Score::ZERO)
    }
}

/// The estimates written on an explicit tree's inner nodes.
pub(crate) struct Estimates;

impl Evaluator<Tree> for Estimates {
    fn name(&self) -> String {
        "written".into()
    }

    fn estimate(&self, tree: &Tree, state: &TreeState) -> Result<Score, Error> {
        let node = tree.node(state);
        node.value.clone().ok_or_else(|| {
            Error::input(say::no_estimate(node.name.text())).hint(say::write_estimate())
        })
    }
}
