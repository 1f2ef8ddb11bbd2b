//! Monte Carlo tree search. Each iteration selects a path, adds a node, plays a game out from
//! there, and counts the result at every node of the path.
//!
//! UCB is the one float in a search. Its `ln` is from `libm`, so a seed searches alike everywhere.

use super::Credit;
use crate::base::error::Error;
use crate::base::score::Counts;

/// A node of the tree that the search grows.
#[derive(Clone, Default)]
pub(crate) struct CountedNode {
    pub(crate) parent: Option<usize>,
    pub(crate) children: Vec<usize>,
    pub(crate) counts: Counts,
    /// Whether the root's mover made the move that leads here.
    pub(crate) is_own_move: bool,
}

/// That tree. Its root is node 0.
#[derive(Clone)]
pub(crate) struct CountedTree {
    pub(crate) twigs: Vec<CountedNode>,
    /// The constant C: how much a little-tried child is favoured over a good one.
    pub(crate) explore: f64,
    pub(crate) credit: Credit,
}

/// What one iteration did.
#[derive(Clone, Copy)]
pub(crate) struct Iteration {
    /// Where selection stopped.
    pub(crate) selected: usize,
    /// Where the playout started: there, or at a new child.
    pub(crate) start: usize,
    /// From the side of the root's mover. `None` if only the selection was made.
    pub(crate) result: Option<f64>,
}

/// Where new nodes and results come from: a game, or an exercise that gives them.
pub(super) trait Ground {
    /// Whether this node is due a new child.
    fn can_grow(&self, node: usize, twig: &CountedNode) -> bool;

    /// Makes the node's child at this place, and says whether the root's mover moves into it.
    fn grow(&mut self, node: usize, twig: &CountedNode) -> Result<bool, Error>;

    /// The place of the child that chance picks, if it is chance's turn at this node.
    fn roll(&mut self, _node: usize) -> Option<usize> {
        None
    }

    fn play_out(&mut self, node: usize) -> Result<f64, Error>;
}

impl CountedTree {
    pub(super) fn iterate(&mut self, ground: &mut impl Ground) -> Result<Iteration, Error> {
        // 1. Selection: go down by the greatest UCB.
        let selected = self.select(ground);

        // 2. Expansion: add one node.
        let mut start = selected;
        if ground.can_grow(selected, &self.twigs[selected]) {
            let is_own_move = ground.grow(selected, &self.twigs[selected])?;
            start = self.add_child(selected, is_own_move);
        }

        // 3. Playout: play to the end of the game.
        let result = ground.play_out(start)?;

        // 4. Back-propagation: count the result at each node, up to the root.
        self.back_up(start, result);
        Ok(Iteration { selected, start, result: Some(result) })
    }

    pub(crate) fn add_child(&mut self, parent: usize, is_own_move: bool) -> usize {
        let child = self.twigs.len();
        self.twigs.push(CountedNode {
            parent: Some(parent),
            is_own_move,
            ..CountedNode::default()
        });
        self.twigs[parent].children.push(child);
        child
    }

    pub(crate) fn back_up(&mut self, start: usize, result: f64) {
        let mut next = Some(start);
        while let Some(node) = next {
            self.twigs[node].counts.wins += self.gain(node, result);
            self.twigs[node].counts.visits += 1;
            next = self.twigs[node].parent;
        }
    }

    /// Goes down to a node that has no children, or that can grow another.
    pub(super) fn select(&self, ground: &mut impl Ground) -> usize {
        let mut node = 0;
        while !self.twigs[node].children.is_empty() && !ground.can_grow(node, &self.twigs[node]) {
            node = match ground.roll(node) {
                Some(place) => self.twigs[node].children[place],
                None => self.most_promising(node),
            };
        }
        node
    }

    /// Goes down to a node that has no children.
    pub(crate) fn select_leaf(&self) -> usize {
        let mut node = 0;
        while !self.twigs[node].children.is_empty() {
            node = self.most_promising(node);
        }
        node
    }

    /// The child with the greatest UCB, and the first of equals.
    #[inline]
    fn most_promising(&self, node: usize) -> usize {
        let twig = &self.twigs[node];
        let log_visits = libm::log(twig.counts.visits as f64);
        let mut best = (twig.children[0], f64::NEG_INFINITY);
        for &child in &twig.children {
            let score = self.ucb(child, self.twigs[child].counts, log_visits);
            if score > best.1 {
                best = (child, score);
            }
        }
        best.0
    }

    /// mean + C·√(ln N / n), where n is the node's visits and N its parent's.
    #[inline]
    pub(crate) fn ucb(&self, node: usize, counts: Counts, log_parent_visits: f64) -> f64 {
        if counts.visits == 0 {
            return f64::INFINITY;
        }
        let mean = if self.is_inverted(node) { 1.0 - counts.mean() } else { counts.mean() };
        mean + self.explore * (log_parent_visits / counts.visits as f64).sqrt()
    }

    /// Whether the node counts the wins of the opponent of the player who selects it.
    #[inline]
    pub(crate) fn is_inverted(&self, node: usize) -> bool {
        self.credit == Credit::Root && !self.twigs[node].is_own_move
    }

    /// What a result adds to a node's wins.
    #[inline]
    pub(crate) fn gain(&self, node: usize, result: f64) -> f64 {
        let is_opponents = self.credit == Credit::Mover && !self.twigs[node].is_own_move;
        if is_opponents { 1.0 - result } else { result }
    }

    /// The most visited child, and the first of equals.
    pub(crate) fn best_child(&self, node: usize) -> Option<usize> {
        let children = self.twigs[node].children.iter().rev().copied();
        children.max_by_key(|&child| self.twigs[child].counts.visits)
    }
}
