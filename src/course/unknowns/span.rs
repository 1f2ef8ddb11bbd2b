//! Stretches of the number line.

use crate::base::messages::{Text, unknowns as say};
use crate::base::score::Score;

/// One end of a span. An infinite end is never closed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct End {
    pub(crate) at: Score,
    pub(crate) is_closed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Span {
    pub(crate) low: End,
    pub(crate) high: End,
}

/// Spans in rising order, none of which touches another.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Spans(pub(crate) Vec<Span>);

impl End {
    pub(super) fn new(at: Score, is_closed: bool) -> End {
        End { is_closed: is_closed && at.is_finite(), at }
    }

    /// The least whole number that a span with this low end holds.
    pub(super) fn least_whole(&self) -> Score {
        let floor = self.at.floor();
        if floor == self.at && self.is_closed {
            floor
        } else {
            floor.checked_add(&Score::ONE).unwrap_or(floor)
        }
    }

    fn negated(&self) -> End {
        End::new(-&self.at, self.is_closed)
    }

    fn sign(&self) -> char {
        if self.is_closed { '≤' } else { '<' }
    }
}

impl Span {
    pub(super) fn closed(low: Score, high: Score) -> Span {
        Span { low: End::new(low, true), high: End::new(high, true) }
    }

    pub(super) fn open(low: Score, high: Score) -> Span {
        Span { low: End::new(low, false), high: End::new(high, false) }
    }

    pub(super) fn everything() -> Span {
        Span::open(Score::NEG_INFINITY, Score::INFINITY)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.low.at > self.high.at
            || (self.low.at == self.high.at && !(self.low.is_closed && self.high.is_closed))
    }

    /// Its one number, if it holds no other.
    pub(super) fn point(&self) -> Option<&Score> {
        (self.low.at == self.high.at).then_some(&self.low.at)
    }

    pub(super) fn within(&self, other: &Span) -> Span {
        let low = [&self.low, &other.low].into_iter().max_by_key(|end| (&end.at, !end.is_closed));
        let high = [&self.high, &other.high].into_iter().min_by_key(|end| (&end.at, end.is_closed));
        Span { low: low.unwrap_or(&self.low).clone(), high: high.unwrap_or(&self.high).clone() }
    }

    pub(super) fn holds(&self, number: &Score) -> bool {
        !self.within(&Span::closed(number.clone(), number.clone())).is_empty()
    }

    /// From its least whole number to its greatest.
    pub(super) fn wholes(&self) -> Span {
        Span::closed(self.low.least_whole(), -self.high.negated().least_whole())
    }

    /// One of its numbers: the whole one nearest to 0, or else its middle.
    pub(super) fn example(&self) -> Option<Score> {
        let wholes = self.wholes();
        if wholes.is_empty() {
            return self.low.at.checked_add(&self.high.at)?.checked_div(&2.into());
        }
        Some(Score::ZERO.clamp(wholes.low.at, wholes.high.at))
    }

    /// `(-inf,3]`, `(7/2,inf)`.
    pub(crate) fn notation(&self) -> String {
        let exact = |end: &End| {
            end.at.ratio().map_or_else(|| end.at.to_string(), |ratio| ratio.to_string())
        };
        let [open, close] = [(&self.low, ['(', '[']), (&self.high, [')', ']'])]
            .map(|(end, signs)| signs[usize::from(end.is_closed)]);
        format!("{open}{},{}{close}", exact(&self.low), exact(&self.high))
    }

    /// `3 < x ≤ 4`.
    pub(crate) fn in_words(&self, name: &str) -> Text {
        let (low, high) = (self.low.at.typeset(), self.high.at.typeset());
        Text::plain(match (self.low.at.is_finite(), self.high.at.is_finite()) {
            (false, false) => return say::any(name),
            _ if self.point().is_some() => format!("{name} = {low}"),
            (false, true) => format!("{name} {} {high}", self.high.sign()),
            (true, false) => format!("{name} {} {low}", if self.low.is_closed { '≥' } else { '>' }),
            (true, true) => format!("{low} {} {name} {} {high}", self.low.sign(), self.high.sign()),
        })
    }
}

impl Spans {
    /// The widest spans that hold the same numbers; with `are_whole`, the same whole numbers.
    pub(super) fn union(spans: impl IntoIterator<Item = Span>, are_whole: bool) -> Spans {
        let spans = spans.into_iter().map(|span| if are_whole { span.wholes() } else { span });
        let mut spans = Vec::from_iter(spans.filter(|span| !span.is_empty()));
        spans.sort_by_key(|span| (span.low.at.clone(), !span.low.is_closed));
        let mut joined: Vec<Span> = Vec::new();
        for span in spans {
            let touches = |last: &&mut Span| {
                let gap = Span {
                    low: End::new(last.high.at.clone(), !last.high.is_closed),
                    high: End::new(span.low.at.clone(), !span.low.is_closed),
                };
                if are_whole { gap.wholes().is_empty() } else { gap.is_empty() }
            };
            match joined.last_mut().filter(touches) {
                Some(last)
                    if (&span.high.at, span.high.is_closed)
                        > (&last.high.at, last.high.is_closed) =>
                {
                    last.high = span.high
                }
                Some(_) => {}
                None => joined.push(span),
            }
        }
        Spans(joined)
    }

    pub(crate) fn holds(&self, number: &Score) -> bool {
        self.0.iter().any(|span| span.holds(number))
    }

    /// `x ≤ 3 or x > 7`.
    pub(crate) fn in_words(&self, name: &str) -> Text {
        self.0
            .iter()
            .map(|span| span.in_words(name))
            .reduce(say::or)
            .unwrap_or_else(|| say::no_value(name))
    }
}
