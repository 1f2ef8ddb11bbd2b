//! The recorded tree, and its replay step by step.
//!
//! A trace knows no game type. Its nodes have a fixed size, with scores packed into four bytes, and
//! one trait object holds the states. Steps, paths and text are derived.

pub(crate) mod iterations;
mod node;
mod outline;
mod path;
mod position;
mod pruned;
mod recorder;
mod replay;
mod step;
mod store;
mod tuples;

use strum::{Display, IntoStaticStr, VariantArray};

use super::{Bound, Rules, Summary};
use crate::base::error::Error;
use crate::base::keywords::Keyword;
use crate::base::messages::search as say;
use crate::base::score::Payoffs;
use store::{Record, Scores, States};

use std::fmt;

use petgraph::graph::DiGraph;

pub(crate) use iterations::Iterations;
pub use node::Node;
pub(crate) use node::Progress;
pub(crate) use outline::{Item, Outline, Scope, Skipped};
pub(crate) use path::{PathNames, path_name};
pub(crate) use position::Branch;
pub use position::Position;
pub(crate) use position::Skills;
pub(crate) use replay::{Pace, Phase, Replay};
pub(crate) use step::{Stage, Step};

/// What the search did with a state.
#[non_exhaustive]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Status {
    /// It was expanded.
    Inner,
    /// It was scored.
    Leaf,
    /// It was generated, but a cut skipped it.
    Pruned,
    /// It took the value of the same position elsewhere.
    Repeat,
}

impl Keyword for Status {}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Link {
    /// From a parent to its child.
    Move,
    /// From a repeat to its original.
    SameAs,
}

/// A recorded search: every state that was generated, and what became of it.
pub struct Trace {
    graph: DiGraph<Record, Link>,
    scores: Scores,
    states: Box<dyn States>,
    is_explicit_tree: bool,
    rules: Rules,
    summary: Summary,
    /// Each node's tuple, in a search on tuples.
    payoffs: Vec<Option<Payoffs>>,
    trials: Option<Iterations>,
}

impl Trace {
    /// The result and the totals.
    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    /// State 1.
    pub fn root(&self) -> Node<'_> {
        Node::new(self, 0)
    }

    /// The state with this number, counted from 1 in order of generation.
    pub fn node(&self, id: usize) -> Option<Node<'_>> {
        (1..=self.graph.node_count()).contains(&id).then(|| Node::new(self, id - 1))
    }

    /// Every state, in order of generation.
    pub fn nodes(&self) -> impl ExactSizeIterator<Item = Node<'_>> {
        (0..self.graph.node_count()).map(|index| Node::new(self, index))
    }

    /// The chain of chosen states from the root. It stops at a leaf, a repeat or a chance node.
    pub fn strategy(&self) -> Vec<Node<'_>> {
        let next = |node: &Node<'_>| {
            node.chosen().filter(|_| node.bound() == Some(Bound::Exact)).map(|one| one.index())
        };
        std::iter::successors(Some(self.root()), |node| {
            next(node).map(|index| Node::new(self, index))
        })
        .collect()
    }

    /// The rounds of deepening before this one, each searched again.
    pub(crate) fn earlier_rounds(&self) -> Result<Vec<Trace>, Error> {
        let position = self.root().position();
        let round = |depth| {
            let mut rules = self.rules.clone();
            rules.settings.depth = Some(depth);
            position.game().record(rules)
        };
        (1..self.summary.rounds.len() as u32).map(round).collect()
    }

    /// As [`Trace::node`], for a number that a user typed.
    pub(crate) fn find(&self, id: usize) -> Result<Node<'_>, Error> {
        self.node(id).ok_or_else(|| Error::input(say::no_such_state(id, self.graph.node_count())))
    }

    /// The leaves, in the order in which they were scored.
    pub(crate) fn scored_leaves(&self) -> Vec<Node<'_>> {
        let mut leaves: Vec<_> =
            self.nodes().filter(|node| node.status() == Status::Leaf).collect();
        leaves.sort_by_key(Node::turn);
        leaves
    }

    /// Whether this is a bare question, of which not even the root is searched.
    pub(crate) fn is_only_posed(&self) -> bool {
        !self.root().searched()
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Whether the game is a tree that was written out, so that all its nodes and leaves are given.
    pub(crate) fn is_explicit_tree(&self) -> bool {
        self.is_explicit_tree
    }
}

impl fmt::Debug for Trace {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Trace").field("summary", &self.summary).finish_non_exhaustive()
    }
}
