//! The result of a search, without its tree.

use super::verdict::{Bound, Bounded};
use crate::base::score::Score;

/// What a search counted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// States generated, the root included and repeats not.
    pub nodes: u64,
    /// Leaves scored.
    pub leaves: u64,
    /// Cuts that skipped something.
    pub cuts: u64,
    /// Positions reached again and not searched again.
    pub repeats: u64,
    /// `nodes`, ply by ply.
    pub by_ply: Vec<u64>,
}

/// One round of iterative deepening.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Round {
    /// The round's depth.
    pub depth: u32,
    /// The root's value at that depth.
    pub value: Score,
    /// Whether that value is exact.
    pub bound: Bound,
    /// The move chosen at that depth.
    pub best_move: Option<String>,
    /// Leaves scored in this round and all before it.
    pub leaves: u64,
    /// Each of the root's moves that was searched, in that order, and what it returned.
    pub(crate) replies: Vec<(String, Bounded)>,
}

/// A search's result and totals.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// The root's value, from MAX's side.
    pub value: Score,
    /// Whether that value is exact. It can be a bound only if it misses the root's window.
    pub bound: Bound,
    /// The move chosen; `None` at a leaf, at a chance node and when the value is a bound.
    pub best_move: Option<String>,
    /// The other moves with the same true value, in natural order, symmetric ones included.
    pub tied_moves: Vec<String>,
    /// The counts; with deepening, those of the last round.
    pub stats: Stats,
    /// The rounds of iterative deepening, if it was asked for.
    pub rounds: Vec<Round>,
    /// The size of the largest estimate, if it ranks as high as a win can.
    pub(crate) estimate_past_win: Option<Score>,
}

impl Summary {
    /// The summary of a search that finds no value.
    pub(crate) fn empty() -> Summary {
        let (best_move, tied_moves, stats, rounds, estimate_past_win) = Default::default();
        let value = Score::ZERO;
        let bound = Bound::Exact;
        Summary { value, bound, best_move, tied_moves, stats, rounds, estimate_past_win }
    }

    pub(crate) fn bounded(&self) -> Bounded {
        Bounded { value: self.value.clone(), bound: self.bound }
    }
}
