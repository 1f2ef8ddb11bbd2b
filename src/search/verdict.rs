//! What a node returns: the value that the convention shows, and what was proved.
//!
//! Bounds cannot be read off the window, since under strict cuts α may equal β.

use strum::{Display, IntoStaticStr, VariantArray};

use crate::base::keywords::Keyword;
use crate::base::messages::{Localize, Text};
use crate::base::score::Score;
use crate::game::Side;

/// How a node's true value relates to the value that it shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Bound {
    /// They are equal.
    Exact,
    /// The true value is at most the one shown.
    Upper,
    /// The true value is at least the one shown.
    Lower,
}

impl Keyword for Bound {}

/// A value with its bound, printed as `3`, `≤3` or `≥3`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bounded {
    pub(crate) value: Score,
    pub(crate) bound: Bound,
}

impl Bounded {
    pub(crate) fn typeset(&self) -> String {
        match self.bound {
            Bound::Exact => self.value.typeset(),
            Bound::Upper => format!("≤{}", self.value.typeset()),
            Bound::Lower => format!("≥{}", self.value.typeset()),
        }
    }
}

impl Localize for Bounded {
    fn text(&self) -> Text {
        Text::plain(self.typeset())
    }
}

/// Limits on a node's true value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Interval {
    pub(crate) low: Score,
    pub(crate) high: Score,
}

impl Interval {
    pub(crate) const ANYTHING: Interval =
        Interval { low: Score::NEG_INFINITY, high: Score::INFINITY };

    /// The end that `side` can count on.
    #[inline]
    pub(crate) fn assured(&self, side: Side) -> &Score {
        if side == Side::Max { &self.low } else { &self.high }
    }

    /// Becomes the limits on whichever of the two `side` would choose.
    #[inline(always)]
    pub(super) fn or(&mut self, side: Side, other: &Interval) {
        if side.prefers(&other.low, &self.low) {
            self.low = other.low.clone();
        }
        if side.prefers(&other.high, &self.high) {
            self.high = other.high.clone();
        }
    }

    pub(crate) fn typeset(&self) -> String {
        format!("[{},\u{a0}{}]", self.low.typeset(), self.high.typeset())
    }
}

/// A node's result.
#[derive(Clone, Debug)]
pub(crate) struct Verdict {
    pub(crate) value: Score,
    /// Follows from the leaves scored below the node, never from the window.
    pub(crate) proved: Interval,
    /// The chosen child's index among its siblings.
    pub(crate) chosen: Option<u32>,
}

impl Verdict {
    #[inline]
    pub(super) fn exact(value: Score) -> Verdict {
        Verdict {
            proved: Interval { low: value.clone(), high: value.clone() },
            value,
            chosen: None,
        }
    }

    #[inline]
    pub(crate) fn bound(&self) -> Bound {
        match (self.proved.low >= self.value, self.proved.high <= self.value) {
            (true, true) => Bound::Exact,
            (true, false) => Bound::Lower,
            (false, _) => Bound::Upper,
        }
    }

    pub(crate) fn bounded(&self) -> Bounded {
        Bounded { value: self.value.clone(), bound: self.bound() }
    }

    /// A MAX or MIN node's verdict so far, with one more child taken in.
    ///
    /// A child is chosen for what it is proved to give, so the first of equals stays, and one
    /// that only ties through a bound is never chosen.
    #[inline(always)]
    pub(super) fn with_child<'a>(
        best: &'a mut Option<Verdict>,
        side: Side,
        index: u32,
        child: &Verdict,
    ) -> &'a Verdict {
        let Some(best) = best else {
            return best.insert(Verdict { chosen: Some(index), ..child.clone() });
        };
        if side.prefers(child.proved.assured(side), best.proved.assured(side)) {
            best.chosen = Some(index);
        }
        best.proved.or(side, &child.proved);
        if side.prefers(&child.value, &best.value) {
            best.value = child.value.clone();
        }
        best
    }
}
