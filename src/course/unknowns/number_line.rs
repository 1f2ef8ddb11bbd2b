//! Ranges as bars over a number line. Its marks are evenly spaced, whatever their values.

use unicode_width::UnicodeWidthStr;

use super::Span;
use crate::base::messages::{Lang, Text};
use crate::base::score::Score;
use crate::show::TextStyle;

/// The widest line that is drawn in letters, without its titles.
const WIDEST: usize = 52;

pub(crate) struct Bar {
    pub(crate) spans: Vec<Span>,
    pub(crate) title: Text,
    pub(crate) detail: Text,
    /// Whether it is the range that meets the facts, rather than a case.
    pub(crate) is_answer: bool,
}

pub(crate) struct NumberLine {
    pub(crate) title: Text,
    /// The finite ends, in rising order.
    pub(crate) marks: Vec<Score>,
    pub(crate) bars: Vec<Bar>,
}

impl NumberLine {
    pub(crate) fn new(title: Text, bars: Vec<Bar>) -> NumberLine {
        let ends =
            bars.iter().flat_map(|bar| &bar.spans).flat_map(|span| [&span.low.at, &span.high.at]);
        let marks =
            std::collections::BTreeSet::from_iter(ends.filter(|end| end.is_finite()).cloned());
        NumberLine { title, marks: marks.into_iter().collect(), bars }
    }

    /// Where a number stands: 0 for −∞, then 1 for the first mark, and so on to +∞.
    pub(crate) fn column(&self, number: &Score) -> usize {
        if *number == Score::NEG_INFINITY {
            0
        } else {
            1 + self.marks.partition_point(|mark| mark < number)
        }
    }

    /// The drawing for a terminal, unless it would say nothing or be too wide.
    pub(crate) fn in_letters(&self, lang: Lang) -> Option<String> {
        let step = self.marks.iter().map(|mark| mark.typeset().width() + 2).max()?.max(6);
        let width = (self.marks.len() + 1) * step + 1;
        if width > WIDEST {
            return None;
        }
        let mut scale = String::new();
        for (place, mark) in (1..).zip(&self.marks) {
            let start = place * step - mark.typeset().width() / 2;
            scale += &format!("{}{}", " ".repeat(start - scale.width()), mark.typeset());
        }
        let line = |bar: &Bar| {
            let mut letters = vec![' '; width];
            for span in &bar.spans {
                let [first, last] = [&span.low, &span.high].map(|end| self.column(&end.at) * step);
                letters[first..=last].fill('─');
                for (place, end, arrow) in [(first, &span.low, '<'), (last, &span.high, '>')] {
                    letters[place] = if end.is_closed {
                        '●'
                    } else if end.at.is_finite() {
                        '○'
                    } else {
                        arrow
                    };
                }
            }
            let line = format!("{}  {}", String::from_iter(letters), bar.title.get(lang));
            if bar.is_answer { TextStyle::Good.on(&format!("{line} *")) } else { line }
        };
        let lines: Vec<_> = [scale].into_iter().chain(self.bars.iter().map(line)).collect();
        lines.iter().all(|line| line.width() <= 76).then(|| lines.join("\n"))
    }
}
