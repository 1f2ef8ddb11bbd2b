//! What a piece of text means, apart from its colour.
//!
//! Inked text is an ordinary string with marks of zero width in it, so that it can be measured
//! and laid out like any other. Users' text cannot hold the marks: `printable` replaces them.

use crate::game::Seat;

/// What a piece of text means. Each meaning has the same colour in every command.
#[derive(Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum TextStyle {
    /// A heading, a label.
    Strong,
    /// What matters little.
    Faint,
    /// MAX, or X.
    Max,
    /// MIN, or O.
    Min,
    /// The strategy, a best move, a right answer.
    Good,
    /// A cut, a mistake.
    Bad,
    /// A value that was skipped.
    Struck,
    /// The third of several players.
    Third,
    /// The fourth.
    Fourth,
    /// The node that a step or a question is about.
    Current,
}

const RESET: char = '\u{2060}';
const MARKS: [(char, Option<TextStyle>); 11] = [
    ('\u{2061}', Some(TextStyle::Strong)),
    ('\u{2062}', Some(TextStyle::Faint)),
    ('\u{2063}', Some(TextStyle::Max)),
    ('\u{2064}', Some(TextStyle::Min)),
    ('\u{206a}', Some(TextStyle::Good)),
    ('\u{206b}', Some(TextStyle::Bad)),
    ('\u{206c}', Some(TextStyle::Struck)),
    ('\u{206d}', Some(TextStyle::Third)),
    ('\u{206e}', Some(TextStyle::Fourth)),
    ('\u{206f}', Some(TextStyle::Current)),
    (RESET, None),
];

/// If the letter is a mark: the ink that it starts, or none for the mark that ends one.
pub(crate) fn mark(letter: char) -> Option<Option<TextStyle>> {
    if letter < RESET {
        return None;
    }
    MARKS.iter().find(|(mark, _)| *mark == letter).map(|(_, ink)| *ink)
}

impl TextStyle {
    pub(crate) fn of(seat: impl Into<Seat>) -> TextStyle {
        let inks = [TextStyle::Max, TextStyle::Min, TextStyle::Third, TextStyle::Fourth];
        seat.into().player().map_or(TextStyle::Strong, |player| inks[player % inks.len()])
    }

    /// Marks each word apart, so that a line break cannot carry the colour into another column.
    pub(crate) fn on(self, text: &str) -> String {
        let mark = MARKS[self as usize].0;
        let words = text.split(' ').map(|word| {
            if word.is_empty() { String::new() } else { format!("{mark}{word}{RESET}") }
        });
        words.collect::<Vec<_>>().join(" ")
    }
}

/// The text in runs of one style each.
pub fn runs(text: &str) -> Vec<(Option<TextStyle>, String)> {
    let mut runs = vec![(None, String::new())];
    for letter in text.chars() {
        match mark(letter) {
            Some(ink) => runs.push((ink, String::new())),
            None => {
                if let Some((_, text)) = runs.last_mut() {
                    text.push(letter);
                }
            }
        }
    }
    runs
}

/// The text without its styles.
pub(crate) fn unmarked(text: &str) -> String {
    text.chars().filter(|&letter| mark(letter).is_none()).collect()
}
