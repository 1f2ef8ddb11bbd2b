//! What allows max^n to cut. The cuts are Korf's (1991).

use super::{Bound, CutRule};
use crate::base::score::Score;

/// What is known about every tuple beforehand. Without any of it, nothing can be cut.
#[derive(Clone, Debug, Default)]
pub(crate) struct TupleLimits {
    pub(crate) players: usize,
    pub(crate) sum: Option<Score>,
    pub(crate) range: Option<(Score, Score)>,
}

/// A player, and the best entry that it has so far at its node.
pub(super) type Claim<'a> = (usize, &'a Score);

impl TupleLimits {
    pub(crate) fn allow_cuts(&self) -> bool {
        self.sum.is_some() || self.range.is_some()
    }

    /// What is left of the sum once so many players have the least that they can.
    fn left_after(&self, others: usize) -> Option<Score> {
        if others == 0 {
            return self.sum.clone();
        }
        let least = self.range.as_ref()?.0.checked_mul(&Score::from(others as i64))?;
        self.sum.as_ref()?.checked_sub(&least)
    }

    /// The most that any player can get.
    pub(crate) fn most(&self) -> Option<Score> {
        let high = self.range.as_ref().map(|range| range.1.clone());
        high.into_iter().chain(self.left_after(self.players - 1)).min()
    }

    /// The most that another player can get from a node whose mover has `best`.
    pub(crate) fn most_for_another(&self, best: &Score) -> Option<Score> {
        self.left_after(self.players - 2)?.checked_sub(best)
    }

    /// Whether a node whose mover has this much stops, and if so whether its tuple is exact.
    pub(super) fn cut(
        &self,
        rule: CutRule,
        (player, best): Claim,
        above: Option<Claim>,
    ) -> Option<Bound> {
        if rule == CutRule::Equal && self.most().is_some_and(|most| *best >= most) {
            return Some(Bound::Exact);
        }
        let (_, theirs) = above.filter(|claim| claim.0 != player)?;
        let left = self.most_for_another(best)?;
        (left < *theirs || (rule == CutRule::Equal && left == *theirs)).then_some(Bound::Lower)
    }
}
