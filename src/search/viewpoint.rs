//! Whose side a node's numbers are shown from. The search keeps them all from MAX's.

use super::Rules;
use super::verdict::{Bound, Bounded};
use super::window::{Cut, Window};
use crate::base::score::{Score, Value};
use crate::game::{Role, Side};

/// Each method turns a fact from MAX's side into the one that is shown, and back again.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Viewpoint {
    Max,
    /// Negamax at a MIN node: every score is negated, so α and β change places.
    Min,
}

impl Rules {
    /// The viewpoint of a node with this role.
    pub(crate) fn viewpoint(&self, role: Role) -> Viewpoint {
        if self.settings.algorithm.is_negamax() && role == Role::Min {
            Viewpoint::Min
        } else {
            Viewpoint::Max
        }
    }
}

impl Viewpoint {
    pub(crate) fn score(self, score: &Score) -> Score {
        match self {
            Viewpoint::Max => score.clone(),
            Viewpoint::Min => -score,
        }
    }

    pub(crate) fn value(self, value: &Value) -> Value {
        match value {
            Value::Score(score) => Value::Score(self.score(score)),
            other => other.clone(),
        }
    }

    pub(crate) fn bound(self, bound: Bound) -> Bound {
        match (self, bound) {
            (Viewpoint::Min, Bound::Upper) => Bound::Lower,
            (Viewpoint::Min, Bound::Lower) => Bound::Upper,
            _ => bound,
        }
    }

    pub(crate) fn bounded(self, value: &Bounded) -> Bounded {
        Bounded { value: self.score(&value.value), bound: self.bound(value.bound) }
    }

    /// The side whose limit is shown in the place of this side's: MAX's is α, and MIN's β.
    pub(crate) fn side(self, side: Side) -> Side {
        match self {
            Viewpoint::Max => side,
            Viewpoint::Min => side.opponent(),
        }
    }

    /// Negamax has only one test, against β.
    pub(crate) fn cut(self, cut: Cut) -> Cut {
        if self.side(cut.side()) == Side::Max { Cut::Alpha } else { Cut::Beta }
    }

    pub(crate) fn window(self, window: &Window) -> Window {
        let [alpha, beta] = Side::BOTH.map(|side| self.score(window.limit(self.side(side))));
        Window::new(alpha, beta)
    }

    /// A sum that is spelt out.
    pub(crate) fn sum(self, sum: String) -> String {
        match self {
            Viewpoint::Max => sum,
            Viewpoint::Min => format!("−({sum})"),
        }
    }
}
