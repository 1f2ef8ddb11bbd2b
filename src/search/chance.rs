//! The running average of a chance node, with Ballard's Star1 windows for its children.

use super::Rules;
use super::verdict::{Interval, Verdict};
use super::window::{Cut, Window};
use crate::base::score::Score;
use crate::game::Side;

pub(crate) struct Average<'a> {
    rules: &'a Rules,
    window: &'a Window,
    /// The weighted sum of what is proved about the children so far.
    sum: Interval,
    /// The odds of the children still to come.
    rest: Score,
    /// What is known about the node's value.
    known: Interval,
}

/// `sum + odds × value`, where zero odds add nothing, even of an infinity.
fn plus(sum: &Score, odds: &Score, value: &Score) -> Option<Score> {
    if *odds == Score::ZERO {
        Some(sum.clone())
    } else {
        sum.checked_add(&odds.checked_mul(value)?)
    }
}

impl<'a> Average<'a> {
    pub(crate) fn new(rules: &'a Rules, window: &'a Window) -> Self {
        let sum = Interval { low: Score::ZERO, high: Score::ZERO };
        Average { rules, window, sum, rest: Score::ONE, known: rules.unknown.clone() }
    }

    /// The window of the next child: outside it, the child's value decides a cut here.
    pub(crate) fn window_for(&self, odds: &Score) -> Window {
        let Some(Interval { low, high }) = &self.rules.across_chance else {
            return Window::UNBOUNDED;
        };
        let needed = |limit: &Score, sum: &Score, others: &Score| {
            limit.checked_sub(&plus(sum, &self.rest.checked_sub(odds)?, others)?)?.checked_div(odds)
        };
        let alpha = needed(&self.window.alpha, &self.sum.high, high).unwrap_or(Score::NEG_INFINITY);
        let beta = needed(&self.window.beta, &self.sum.low, low).unwrap_or(Score::INFINITY);
        // No leaf lies outside the range, so neither need the window, unless that would empty it.
        if alpha < *high && *low < beta {
            Window::new(alpha.max(low.clone()), beta.min(high.clone()))
        } else {
            Window::new(alpha, beta)
        }
    }

    /// Takes in a child, and returns what is now known; `None` if +∞ has met −∞.
    pub(super) fn add(&mut self, odds: &Score, child: &Verdict) -> Option<&Interval> {
        self.sum.low = plus(&self.sum.low, odds, &child.proved.low)?;
        self.sum.high = plus(&self.sum.high, odds, &child.proved.high)?;
        self.rest = self.rest.checked_sub(odds)?;
        let unknown = self.rules.across_chance.as_ref().unwrap_or(&self.rules.unknown);
        self.known = Interval {
            low: plus(&self.sum.low, &self.rest, &unknown.low).unwrap_or(Score::NEG_INFINITY),
            high: plus(&self.sum.high, &self.rest, &unknown.high).unwrap_or(Score::INFINITY),
        };
        Some(&self.known)
    }

    pub(crate) fn add_exact(&mut self, odds: &Score, value: &Score) {
        self.add(odds, &Verdict::exact(value.clone()));
    }

    pub(crate) fn value(self) -> Score {
        self.verdict().value
    }

    pub(crate) fn cut(&self) -> Option<Cut> {
        self.rules.across_chance.as_ref()?;
        let test = |side| self.rules.settings.cut.test(side, self.known.assured(side), self.window);
        test(Side::Min).or_else(|| test(Side::Max))
    }

    /// The average; or, if it is not exact, the end of its interval that misses the window.
    pub(super) fn verdict(self) -> Verdict {
        let below = self.known.high <= self.window.alpha;
        let value = if below { &self.known.high } else { &self.known.low };
        let value = self.rules.settings.returns.finished(value, self.window);
        Verdict { value, proved: self.known, chosen: None }
    }
}
