//! What the search for the fewest leaves remembers.

use crate::base::score::Score;
use crate::game::Game;
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// What has been worked out so far.
pub(super) struct Planner<G: Game> {
    /// The least cost of a state at a ply, with this α and β.
    pub(super) costs: FxHashMap<(G::State, usize, Score, Score), i64>,
    pub(super) families: FxHashMap<(G::State, usize), Arc<Family<G>>>,
    /// How many times a child's cost has been asked for.
    pub(super) effort: u64,
}

impl<G: Game> Planner<G> {
    /// The effort allowed for each node of `--max-nodes`.
    pub(super) const EFFORT_PER_NODE: u64 = 4;

    pub(super) fn new() -> Self {
        Planner { costs: FxHashMap::default(), families: FxHashMap::default(), effort: 0 }
    }
}

/// A node's children, in natural order.
pub(super) struct Family<G: Game> {
    pub(super) children: Vec<Child<G>>,
    /// Their places, from the worst for the node's mover to the best.
    pub(super) rising: Vec<usize>,
    pub(super) has_only_leaves: bool,
    /// The value of the best leaf that the node returns even from beyond its window.
    pub(super) best_let_through: Option<Score>,
}

pub(super) struct Child<G: Game> {
    pub(super) state: G::State,
    pub(super) ply: usize,
    pub(super) value: Score,
    pub(super) odds: Score,
    pub(super) is_leaf: bool,
    /// The best that it can return from beyond its parent's window, if anything.
    pub(super) let_through: Option<Score>,
}
