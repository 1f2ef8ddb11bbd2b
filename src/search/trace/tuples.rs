//! What a trace of max^n knows about its nodes.

use super::{Item, Node, Progress};
use crate::base::score::Payoffs;
use crate::game::Seat;
use crate::search::Bound;

impl<'a> Node<'a> {
    /// Who moves; in a search on tuples, which player.
    pub(crate) fn seat(&self) -> Seat {
        if self.trace().payoffs.is_empty() { self.role().into() } else { self.position().seat() }
    }

    /// The tuple that the node returned.
    pub(crate) fn payoffs(&self) -> Option<&'a Payoffs> {
        self.trace().payoffs.get(self.index())?.as_ref()
    }

    /// The child that the parent's mover liked best once it had seen this one.
    pub(crate) fn best_so_far(&self) -> Option<Node<'a>> {
        let Progress::Best { value, .. } = self.parent_progress()? else { return None };
        let player = self.parent()?.seat().player()?;
        let seen = std::iter::successors(Some(*self), Node::elder);
        seen.filter(|child| child.payoffs().is_some_and(|own| own.entries()[player] == value))
            .last()
    }

    /// The children that give the mover as much as the chosen one, and others something else.
    pub(crate) fn rivals(&self) -> Vec<Node<'a>> {
        let (Some(player), Some(own)) = (self.seat().player(), self.payoffs()) else {
            return Vec::new();
        };
        let is_rival = |child: &Node| {
            let is_tie =
                |other: &Payoffs| other != own && other.entries()[player] == own.entries()[player];
            child.bound() == Some(Bound::Exact) && child.payoffs().is_some_and(is_tie)
        };
        self.searched_children().into_iter().filter(is_rival).collect()
    }
}

impl Item<'_> {
    pub(crate) fn seat(&self) -> Seat {
        self.node().map_or_else(|| self.position().seat(), |node| node.seat())
    }

    /// A leaf's tuple, whether or not the search asked for it.
    pub(crate) fn leaf_payoffs(&self) -> Option<Payoffs> {
        self.trace().rules().tuple_limits()?;
        self.position().extra().payoffs.clone()
    }
}
