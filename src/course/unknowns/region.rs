//! A set of values for several unknowns, given by how they compare with the tree's own numbers
//! and with each other.

use super::span::End;
use super::{Puzzle, Span};
use crate::base::score::Score;

/// Where a number lies among the constants: the odd slots are the constants, in rising order,
/// and the even ones are the gaps around them.
pub(super) type Slot = usize;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Number {
    Known(Slot),
    Unknown(usize),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Relation {
    Free,
    AtMost,
    Below,
}

/// Values of the unknowns. All that follows from what it was told is kept in it.
#[derive(Clone)]
pub(super) struct Region {
    /// Each unknown's first and last slot.
    slots: Vec<[Slot; 2]>,
    /// How each unknown stands to each other, row by row.
    relations: Vec<Relation>,
}

impl Region {
    /// All the values that a puzzle's unknowns may have. `constants` are in rising order.
    pub(super) fn whole(puzzle: &Puzzle, constants: &[Score]) -> Region {
        let count = puzzle.unknowns.len();
        let leaves = &puzzle.rules().unknown;
        let slot = |end: &Score| constants.binary_search(end).ok().map(|place| 2 * place + 1);
        let ends =
            [slot(&leaves.low).unwrap_or(0), slot(&leaves.high).unwrap_or(2 * constants.len())];
        let itself = |place: usize| {
            if place / count == place % count { Relation::AtMost } else { Relation::Free }
        };
        Region { slots: vec![ends; count], relations: (0..count * count).map(itself).collect() }
    }

    /// Whether `small` stands so to `large` all over the region.
    pub(super) fn implies(&self, small: Number, relation: Relation, large: Number) -> bool {
        if let (Number::Unknown(one), Number::Unknown(other)) = (small, large)
            && self.relation(one, other) >= relation
        {
            return true;
        }
        let slots = |number| match number {
            Number::Known(slot) => [slot; 2],
            Number::Unknown(it) => self.slots[it],
        };
        let top = slots(small)[1];
        let bottom = slots(large)[0];
        top < bottom || (top == bottom && top % 2 == 1 && relation == Relation::AtMost)
    }

    fn relation(&self, one: usize, other: usize) -> Relation {
        self.relations[one * self.slots.len() + other]
    }

    /// The part of the region in which `small` stands so to `large`, if there is any.
    pub(super) fn given(&self, small: Number, relation: Relation, large: Number) -> Option<Region> {
        let mut part = self.clone();
        let count = self.slots.len();
        let step = usize::from(relation == Relation::Below);
        match (small, large) {
            (Number::Known(small), Number::Known(large)) => {
                return (small + step <= large).then_some(part);
            }
            (Number::Known(slot), Number::Unknown(it)) => {
                part.slots[it][0] = part.slots[it][0].max(slot + step)
            }
            (Number::Unknown(it), Number::Known(slot)) => {
                part.slots[it][1] = part.slots[it][1].min(slot - step)
            }
            (Number::Unknown(small), Number::Unknown(large)) => {
                for (place, known) in part.relations.iter_mut().enumerate() {
                    let chain = [
                        self.relation(place / count, small),
                        relation,
                        self.relation(large, place % count),
                    ];
                    if !chain.contains(&Relation::Free) {
                        *known = chain.into_iter().fold(*known, Relation::max);
                    }
                }
            }
        }
        for place in (0..count * count).filter(|&place| part.relations[place] != Relation::Free) {
            // Two numbers can differ within a gap, but not within a constant.
            let small = place / count;
            let large = place % count;
            let step =
                |slot: Slot| usize::from(part.relations[place] == Relation::Below) * (slot % 2);
            let low = part.slots[small][0];
            let high = part.slots[large][1];
            part.slots[large][0] = part.slots[large][0].max(low + step(low));
            part.slots[small][1] = part.slots[small][1].min(high - step(high));
        }
        let is_possible = |it: usize| {
            part.slots[it][0] <= part.slots[it][1] && part.relation(it, it) != Relation::Below
        };
        (0..count).all(is_possible).then_some(part)
    }

    /// A point at which no two numbers are equal unless they must be. It is on a scale that has
    /// the constants at the multiples of `spacing`.
    pub(super) fn point(&self, spacing: usize) -> Vec<usize> {
        let all = 0..self.slots.len();
        let is_under = |one: usize, other: usize| self.relation(one, other) != Relation::Free;
        let rank = |it: usize| {
            let first_equal = all.clone().find(|&other| is_under(it, other) && is_under(other, it));
            (all.clone().filter(|&other| is_under(other, it)).count(), first_equal)
        };
        let ranks = Vec::from_iter(all.clone().map(rank));
        let value = |it: usize| match self.slots[it] {
            [low, high] if low == high && low % 2 == 1 => low.div_ceil(2) * spacing,
            [low, _] => {
                low.div_ceil(2) * spacing
                    + 1
                    + ranks.iter().filter(|rank| **rank < ranks[it]).count()
            }
        };
        all.clone().map(value).collect()
    }

    /// Each unknown's values, where some values of the others go with them.
    pub(super) fn spans(&self, constants: &[Score], are_whole: bool) -> Option<Vec<Span>> {
        let span = |&[low, high]: &[Slot; 2]| {
            let below =
                if low == 0 { Score::NEG_INFINITY } else { constants[(low - 1) / 2].clone() };
            let above = constants.get(high / 2).cloned().unwrap_or(Score::INFINITY);
            let span =
                Span { low: End::new(below, low % 2 == 1), high: End::new(above, high % 2 == 1) };
            if are_whole { span.wholes() } else { span }
        };
        let mut spans: Vec<_> = self.slots.iter().map(span).collect();
        let count = self.slots.len();
        // Whole numbers that differ are 1 apart at least, and that adds up along a chain.
        for _ in 0..if are_whole { count } else { 0 } {
            for place in
                (0..count * count).filter(|&place| self.relations[place] == Relation::Below)
            {
                let small = place / count;
                let large = place % count;
                let room = Span::open(spans[small].low.at.clone(), spans[large].high.at.clone());
                spans[large] = spans[large]
                    .within(&Span { high: Span::everything().high, ..room.clone() })
                    .wholes();
                spans[small] =
                    spans[small].within(&Span { low: Span::everything().low, ..room }).wholes();
            }
        }
        (!spans.iter().any(Span::is_empty)).then_some(spans)
    }

    /// A value for each unknown: small whole numbers, or fractions where those do not fit.
    pub(super) fn example(&self, constants: &[Score], are_whole: bool) -> Option<Vec<Score>> {
        let count = self.slots.len();
        let Some(spans) = self.spans(constants, true) else {
            return if are_whole { None } else { self.fractions(constants) };
        };
        let floor = spans.iter().map(|span| span.high.at.clone()).fold(Score::ONE, Score::min);
        let least =
            |span: &Span| if span.low.at.is_finite() { &span.low.at } else { &floor }.clone();
        let mut values: Vec<Score> = spans.iter().map(least).collect();
        // The relations are closed under chains, so those with the least below them come first.
        let point = self.point(count + 1);
        let mut rising = (0..count).collect::<Vec<_>>();
        rising.sort_by_key(|&it| point[it]);
        for &large in &rising {
            for small in 0..count {
                let needed = match self.relation(small, large) {
                    Relation::Free => continue,
                    Relation::AtMost => values[small].clone(),
                    Relation::Below => values[small].checked_add(&Score::ONE)?,
                };
                values[large] = needed.max(values[large].clone());
            }
        }
        Some(values)
    }

    /// The region's point, on the scale of the constants themselves.
    fn fractions(&self, constants: &[Score]) -> Option<Vec<Score>> {
        let spacing = self.slots.len() + 1;
        let value = |at: usize| {
            let gap = at / spacing;
            let step = at % spacing;
            let below = match gap.checked_sub(1) {
                Some(place) => constants[place].clone(),
                None => constants.first()?.checked_sub(&Score::ONE)?,
            };
            let above = constants.get(gap).cloned().or_else(|| below.checked_add(&Score::ONE))?;
            let share = Score::fraction(step as u64, spacing as u64);
            below.checked_add(&above.checked_sub(&below)?.checked_mul(&share)?)
        };
        self.point(spacing).into_iter().map(value).collect()
    }
}
