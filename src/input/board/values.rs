//! The cells of a board that a program has written out.

use super::cells::Cell;
use super::grid::QUOTES;
use crate::base::error::Error;
use crate::base::messages::input as say;
use crate::input::literal::{Form, Literal};
use std::borrow::Cow;

/// The cell that a word or a string is, with any padding. `Mark.X` is an X.
pub(super) fn cell<'a>(text: &str, value: &Literal<'a>) -> Option<Cell<'a>> {
    let Form::Text(Cow::Borrowed(word)) = value.form else { return None };
    let quoted = text[value.at..].starts_with(QUOTES);
    let is_path = !quoted
        && word.starts_with(char::is_alphabetic)
        && word.ends_with(char::is_alphabetic)
        && word.len() > 3;
    Some(Cell { text: word.rsplit(['.', ':']).next().filter(|_| is_path).unwrap_or(word), quoted })
}

pub(super) fn refusal(text: &str, value: &Literal) -> Error {
    let written = value.key.as_deref().or(text[value.at..].split_whitespace().next());
    let found: String = written.unwrap_or_default().chars().take(12).collect();
    Error::input(say::unexpected(found)).at(text, value.at).hint(say::board_example())
}

pub(super) fn trimmed(cell: Cell<'_>) -> Cell<'_> {
    Cell { text: cell.text.trim_matches([' ', '\t', '\u{fe0f}']), ..cell }
}
