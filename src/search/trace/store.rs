//! How a trace keeps its nodes small.

use std::sync::Arc;

use super::Status;
use super::position::{Position, Setup};
use crate::base::score::Score;
use crate::game::{Game, Role, Siblings, View};
use crate::search::{Bound, Cut};

/// A score in four bytes: a small whole number or, if the low bit is set, a place in [`Scores`].
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct PackedScore(u32);

/// The scores that are too big to pack. The two infinities come first.
pub(super) struct Scores(Vec<Score>);

impl Scores {
    pub(super) fn new() -> Scores {
        Scores(vec![Score::NEG_INFINITY, Score::INFINITY])
    }

    #[inline]
    pub(super) fn pack(&mut self, score: &Score) -> PackedScore {
        if let Some(small) = score.to_i64().filter(|whole| whole.unsigned_abs() < 1 << 29) {
            return PackedScore((small as u32) << 1);
        }
        let place =
            if score.is_finite() { self.keep(score) } else { usize::from(!score.is_negative()) };
        PackedScore((place as u32) << 1 | 1)
    }

    /// The place of a score, which is shared if it repeats the last.
    #[cold]
    fn keep(&mut self, score: &Score) -> usize {
        if self.0.last() != Some(score) {
            self.0.push(score.clone());
        }
        self.0.len() - 1
    }

    #[inline]
    pub(super) fn unpack(&self, PackedScore(bits): PackedScore) -> Score {
        match bits & 1 {
            0 => Score::from(i64::from(bits as i32 >> 1)),
            _ => self.0[bits as usize >> 1].clone(),
        }
    }
}

/// One generated state. Numbers that count from 1 use 0 for "none".
#[derive(Clone)]
pub(super) struct Record {
    pub(super) parent: u32,
    /// The index among kept siblings. petgraph lists neighbours newest first, so it is kept here.
    pub(super) sibling: u32,
    /// The place in the order in which nodes were entered.
    pub(super) entered: u32,
    /// The sibling that was searched just before it.
    pub(super) elder: u32,
    pub(super) expansion: u32,
    /// How many kept children it has, searched or not.
    pub(super) children: u32,
    /// One more than the chosen child's sibling index.
    pub(super) chosen: u32,
    pub(super) value: PackedScore,
    /// α and β on entry.
    pub(super) window: [PackedScore; 2],
    /// The parent after it took in this node: its value and its α or β, or a chance interval.
    pub(super) parent_after: [PackedScore; 2],
    pub(super) ply: u16,
    pub(super) role: Role,
    pub(super) status: Status,
    pub(super) bound: Bound,
    pub(super) cut: Option<Cut>,
    /// Whether it was generated with all its siblings, before any was searched.
    pub(super) with_siblings: bool,
}

/// The one part of a trace that knows its game. Arguments are node indexes.
pub(super) trait States: Send + Sync {
    fn position(&self, node: usize) -> Position;
    fn view(&self, node: usize) -> View;
    fn move_name(&self, parent: usize, node: usize) -> Option<String>;
    fn odds(&self, parent: usize, node: usize, siblings: usize) -> Option<Score>;
}

pub(super) struct TypedStates<G: Game> {
    pub(super) setup: Arc<Setup<G>>,
    pub(super) states: Vec<G::State>,
    pub(super) moves: Vec<Option<G::Move>>,
}

impl<G: Game> States for TypedStates<G> {
    fn position(&self, node: usize) -> Position {
        Position::within(&self.setup, self.states[node].clone())
    }

    fn view(&self, node: usize) -> View {
        self.setup.game.view(&self.states[node])
    }

    fn move_name(&self, parent: usize, node: usize) -> Option<String> {
        Some(self.setup.game.move_name(&self.states[parent], self.moves[node]?))
    }

    fn odds(&self, parent: usize, node: usize, siblings: usize) -> Option<Score> {
        Some(Siblings::odds(&self.setup.game, &self.states[parent], self.moves[node]?, siblings))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scores_of_every_size_unpack_to_themselves() {
        let texts =
            ["0", "-1", "536870911", "-536870911", "536870912", "-536870912", "1/3", "inf", "-inf"];
        let mut scores = Scores::new();
        let packed = texts.map(|text| scores.pack(&text.parse().unwrap()));
        assert_eq!(packed.map(|one| scores.unpack(one).to_string()), texts);
    }
}
