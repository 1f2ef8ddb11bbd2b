//! What only a tree that is written out can say about a state. Any other game says nothing.

use super::{Extra, Game, Seat, Tree};

pub(crate) trait Written: Game {
    fn extra<'a>(&'a self, state: &'a Self::State) -> &'a Extra {
        self.in_tree(state).map_or(Extra::none(), |(tree, state)| tree.node(state).extra())
    }

    /// Who moves; in a tree of tuples, which player.
    fn seat(&self, state: &Self::State) -> Seat {
        match self.in_tree(state) {
            Some((tree, state)) => Tree::seat(tree, state),
            None => self.role(state).into(),
        }
    }
}

impl<G: Game> Written for G {}
