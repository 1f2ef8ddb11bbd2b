//! Tuples, counts and marks as a student writes them.

use super::{Typed, plain};
use crate::base::error::Error;
use crate::base::messages::{Word, monte_carlo, payoffs};
use crate::base::score::{Counts, Value};

impl Value {
    /// Whether a student's text says this. It is an error if the text is no value of this kind.
    pub(crate) fn is_written_as(&self, text: &str) -> Result<bool, Error> {
        Ok(match self {
            Value::Score(score) => Typed::read(text)?.is(score),
            Value::Tuple(tuple) => {
                let typed = read_tuple(text, tuple.entries().len())?;
                typed.iter().zip(tuple.entries()).all(|(typed, entry)| typed.is(entry))
            }
            Value::Counts(counts) => {
                let typed = read_counts(text)?;
                typed.visits == counts.visits && (typed.wins - counts.wins).abs() < 1e-6
            }
        })
    }

    /// The value of this one's kind that a student's text gives.
    pub(crate) fn read_alike(&self, text: &str) -> Result<Value, Error> {
        Ok(match self {
            Value::Score(_) => Value::Score(Typed::read(text)?.score),
            Value::Tuple(tuple) => {
                let typed = read_tuple(text, tuple.entries().len())?;
                Value::Tuple(typed.into_iter().map(|entry| entry.score).collect())
            }
            Value::Counts(_) => Value::Counts(read_counts(text)?),
        })
    }
}

/// Reads `(1,2,3)`, `1 2 3` or `[0,5; 2; 3]`. A sign such as `≥` before an entry is passed over.
pub(crate) fn read_tuple(text: &str, players: usize) -> Result<Vec<Typed>, Error> {
    let signs = ['(', ')', '[', ']', '<', '>', '⟨', '⟩', '{', '}', '\'', '≥', '='];
    let inside = plain(text).replace(signs, " ");
    let split = |separator: &str| {
        let entries = inside.split(separator).map(str::trim).filter(|entry| !entry.is_empty());
        let entries: Option<Vec<Typed>> = entries.map(|entry| Typed::read(entry).ok()).collect();
        entries.filter(|entries| entries.len() == players)
    };
    let separators: &[&str] = if inside.contains(';') { &[";"] } else { &[",", ", ", " "] };
    let entries = separators.iter().find_map(|separator| split(separator));
    entries.ok_or_else(|| Error::input(payoffs::bad_tuple(text.trim(), players)))
}

/// Reads `37/100`, `37 of 100`, or `36/99 → 37/100` for the last of a chain.
pub(crate) fn read_counts(text: &str) -> Result<Counts, Error> {
    let chain = plain(text).replace(',', ".").replace("->", "→");
    let last = chain.rsplit('→').next().unwrap_or_default().trim_matches([' ', '\'', '(', ')']);
    crate::input::read_counts(last).ok_or_else(|| Error::input(monte_carlo::not_counts(text)))
}

/// Whether a cell says that there is nothing to write in it.
pub(crate) fn is_dash(cell: &str) -> bool {
    ["-", "--", "–", "—", "−", "'-", "n/a"].contains(&plain(cell).to_lowercase().as_str())
}

/// Whether a text is a cross, or a word for a cut.
pub(crate) fn is_cross(text: &str) -> bool {
    let text = plain(text).to_lowercase();
    let signs = text.trim_end_matches('\u{fe0f}');
    let is_signs = !signs.is_empty() && signs.chars().all(|sign| "x×✗✘✕✖❌☒✂".contains(sign));
    let mut words = text.split(|letter: char| !letter.is_alphabetic());
    is_signs
        || (!is_denial(&text)
            && words.any(|word| Word::Cut.spellings().any(|stem| word.starts_with(stem))))
}

fn is_denial(text: &str) -> bool {
    let first = text.split([' ', '-']).next().unwrap_or_default();
    Word::Not.is(first)
}

/// Whether a cell says that its node is pruned; `None` if it says neither yes nor no.
pub(crate) fn read_yes(cell: &str) -> Option<bool> {
    // A spreadsheet writes a truth value in its own language.
    const YES: [&str; 4] = ["✓", "✔", "1", "wahr"];
    const NO: [&str; 3] = ["", "0", "falsch"];
    let text = plain(cell).to_lowercase();
    if is_cross(cell) || YES.contains(&text.as_str()) || Word::Yes.is(&text) {
        return Some(true);
    }
    (is_dash(cell) || is_denial(&text) || NO.contains(&text.as_str()) || Word::No.is(&text))
        .then_some(false)
}
