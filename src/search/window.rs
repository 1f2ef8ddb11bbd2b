//! α and β, and the conventions that read them.

use strum::{Display, IntoStaticStr, VariantArray};

use super::{CutRule, Returns};
use crate::base::keywords::Keyword;
use crate::base::score::Score;
use crate::game::Side;

/// α, the best that MAX is already sure of, and β, the best that MIN is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Window {
    pub(crate) alpha: Score,
    pub(crate) beta: Score,
}

/// The limit that made a node skip children.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Cut {
    /// The node's value fell to α: MAX has something as good elsewhere.
    Alpha,
    /// The node's value rose to β: MIN has something as good elsewhere.
    Beta,
}

impl Keyword for Cut {}

impl Cut {
    /// The cut that a node of this side makes.
    #[inline]
    pub(super) fn made_by(side: Side) -> Cut {
        if side == Side::Max { Cut::Beta } else { Cut::Alpha }
    }

    /// The side whose limit makes the cut.
    pub(crate) fn side(self) -> Side {
        if self == Cut::Alpha { Side::Max } else { Side::Min }
    }
}

impl Window {
    pub(crate) const UNBOUNDED: Window = Window::new(Score::NEG_INFINITY, Score::INFINITY);

    pub(crate) const fn new(alpha: Score, beta: Score) -> Window {
        Window { alpha, beta }
    }

    /// The limit that this side moves: α for MAX, β for MIN.
    #[inline]
    pub(crate) fn limit(&self, side: Side) -> &Score {
        match side {
            Side::Max => &self.alpha,
            Side::Min => &self.beta,
        }
    }

    /// α = max(α, value) for MAX; β = min(β, value) for MIN.
    #[inline]
    pub(crate) fn tighten(&mut self, side: Side, value: &Score) {
        match side {
            Side::Max if *value > self.alpha => self.alpha = value.clone(),
            Side::Min if *value < self.beta => self.beta = value.clone(),
            _ => {}
        }
    }

    /// The window without deep cuts: nothing but the parent's own best so far.
    pub(crate) fn shallow(side: Side, best: Option<&Score>) -> Window {
        let mut window = Window::UNBOUNDED;
        if let Some(best) = best {
            window.tighten(side, best);
        }
        window
    }
}

impl CutRule {
    /// The cut that follows once `side` is sure of `value`, if that is too good to be allowed.
    #[inline]
    pub(super) fn test(self, side: Side, value: &Score, window: &Window) -> Option<Cut> {
        let limit = window.limit(side.opponent());
        let reached = side.prefers(value, limit) || (self == CutRule::Equal && value == limit);
        reached.then_some(Cut::made_by(side))
    }
}

impl Returns {
    /// A node's value so far, given its best child and its window on entry.
    #[inline]
    pub(crate) fn running<'a>(self, side: Side, best: &'a Score, entry: &'a Window) -> &'a Score {
        let start = entry.limit(side);
        if self != Returns::Soft && side.prefers(start, best) { start } else { best }
    }

    /// What a node hands to its parent.
    #[inline]
    pub(crate) fn finished(self, value: &Score, entry: &Window) -> Score {
        match self {
            Returns::Clamp => value.max(&entry.alpha).min(&entry.beta).clone(),
            Returns::Soft | Returns::Bound => value.clone(),
        }
    }
}
