//! The children of a state, and which of them are images of each other.

use rustc_hash::FxHashMap;

use super::{Game, Role};
use crate::base::dice::Dice;
use crate::base::score::Score;

/// Lists children. It keeps its buffers, so that listing allocates nothing once they have grown.
pub(crate) struct Siblings<G: Game> {
    moves: Vec<G::Move>,
    few: Vec<G::State>,
    many: FxHashMap<G::State, usize>,
}

impl<G: Game> Siblings<G> {
    /// Up to this many siblings, a scan finds an image sooner than a hash table does.
    const FEW: usize = 64;

    pub(crate) fn new() -> Self {
        Siblings { moves: Vec::new(), few: Vec::new(), many: FxHashMap::default() }
    }

    /// Calls `each` with every move, in natural order, and the state that it leads to.
    ///
    /// With `symmetry`, a child that is an image of an earlier one comes with that one's index
    /// among the children that are not images. Chance keeps all its children, for their odds.
    #[inline]
    pub(crate) fn each(
        &mut self,
        game: &G,
        state: &G::State,
        symmetry: bool,
        mut each: impl FnMut(G::Move, G::State, Option<usize>),
    ) {
        self.moves.clear();
        self.few.clear();
        self.many.clear();
        game.moves(state, &mut self.moves);
        let symmetry = symmetry && game.role(state) != Role::Chance;
        for place in 0..self.moves.len() {
            let child = game.play(state, self.moves[place]);
            let canonical = if symmetry { game.canonical(&child) } else { None };
            let original = canonical.and_then(|canonical| self.original_of(canonical));
            each(self.moves[place], child, original);
        }
    }

    fn original_of(&mut self, canonical: G::State) -> Option<usize> {
        if self.moves.len() > Self::FEW {
            let next = self.many.len();
            return Some(*self.many.entry(canonical).or_insert(next)).filter(|&kept| kept != next);
        }
        let original = self.few.iter().position(|kept| *kept == canonical);
        if original.is_none() {
            self.few.push(canonical);
        }
        original
    }

    /// The place of the move that chance makes, if it is chance's turn.
    pub(crate) fn roll(game: &G, state: &G::State, dice: &mut Dice) -> Option<usize> {
        if game.role(state) != Role::Chance {
            return None;
        }
        let mut moves = Vec::new();
        game.moves(state, &mut moves);
        let mut left = Score::fraction(dice.below(1 << 53), 1 << 53);
        moves.iter().position(|&played| {
            left = left
                .checked_sub(&Self::odds(game, state, played, moves.len()))
                .unwrap_or(Score::ZERO);
            left.is_negative()
        })
    }

    /// The odds of one of a chance node's `count` moves.
    pub(crate) fn odds(game: &G, state: &G::State, chosen: G::Move, count: usize) -> Score {
        game.odds(state, chosen).unwrap_or_else(|| Score::fraction(1, count as u64))
    }
}
