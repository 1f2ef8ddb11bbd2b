//! A board as a program writes it: nested lists, a flat list, rows as strings, or a dictionary.

use super::captions::Body;
use super::cells::Cell;
use super::grid::{QUOTES, letters};
use super::{Layout, keys};
use crate::error::Error;
use crate::game::Geometry;
use crate::input::Spelling;
use crate::input::text::offset_in;
use crate::messages::{input as say, tree};

/// A board in a wrapper in a call, with tuples as keys, is no deeper than this.
const MAX_DEPTH: usize = 6;
const BOARD_KEYS: [&str; 5] = ["board", "cells", "grid", "state", "tabuleiro"];
const MOVER_KEYS: [&str; 8] =
    ["turn", "player", "tomove", "next", "nextplayer", "currentplayer", "mover", "vez"];

pub(super) enum Value<'a> {
    Cell(Cell<'a>),
    List(Vec<Entry<'a>>),
}

pub(super) struct Entry<'a> {
    pub(super) key: Option<Value<'a>>,
    pub(super) value: Value<'a>,
    /// The text from where it starts.
    pub(super) place: &'a str,
}

impl<'a> Value<'a> {
    pub(super) fn cell(&self) -> Option<Cell<'a>> {
        if let Value::Cell(cell) = self { Some(*cell) } else { None }
    }
}

impl Entry<'_> {
    fn has_key(&self, keys: &[&str]) -> bool {
        let key = self.key.as_ref().and_then(Value::cell);
        key.is_some_and(|key| keys.contains(&key.text.to_lowercase().replace('_', "").as_str()))
    }

    pub(super) fn refusal(&self, text: &str) -> Error {
        unexpected(text, self.place)
    }
}

fn unexpected(text: &str, place: &str) -> Error {
    let found: String =
        place.split_whitespace().next().unwrap_or_default().chars().take(12).collect();
    Error::input(say::unexpected(found)).at(text, offset_in(text, place)).hint(say::board_example())
}

pub(super) fn layout<'a>(
    body: &mut Body<'a>,
    geometry: &Geometry,
    spelling: &Spelling,
) -> Result<Layout<'a>, Error> {
    let text = body.text;
    let mut entries = Parser { text, rest: "", lines: body.lines.iter().rev().copied().collect() }
        .entries(None, 0)?;
    // Calls and wrappers are peeled off, down to the rows.
    loop {
        entries.retain(|entry| !entry.has_key(&["dtype"]));
        if let Some(entry) = entries.extract_if(.., |entry| entry.has_key(&MOVER_KEYS)).next() {
            let side = entry.value.cell().and_then(|cell| cell.side(spelling));
            body.set_mover(side.ok_or_else(|| entry.refusal(text))?, entry.place)?;
        }
        match entries.as_mut_slice() {
            [only] if only.key.is_none() || only.has_key(&BOARD_KEYS) => match &mut only.value {
                Value::List(inner) => entries = std::mem::take(inner),
                Value::Cell(cell) if cell.text.contains('/') => {
                    return Ok(Layout {
                        rows: cell.text.split('/').map(|row| letters(row, true)).collect(),
                        note: None,
                    });
                }
                Value::Cell(cell) => {
                    return Ok(Layout { rows: vec![letters(cell.text, true)], note: None });
                }
            },
            _ => break,
        }
    }
    if entries.iter().any(|entry| entry.key.is_some()) {
        return keys::layout(text, &entries, geometry, spelling);
    }
    let flat: Option<Vec<Cell>> = entries.iter().map(|entry| entry.value.cell()).collect();
    let rows = match flat {
        Some(cells) if are_strings(&cells, spelling) => {
            cells.iter().map(|row| letters(row.text, true)).collect()
        }
        Some(cells) => vec![cells.into_iter().map(trimmed).collect()],
        None => entries.iter().map(|entry| row(text, entry, spelling)).collect::<Result<_, _>>()?,
    };
    Ok(Layout { rows, note: None })
}

pub(super) fn trimmed(cell: Cell<'_>) -> Cell<'_> {
    Cell { text: cell.text.trim_matches([' ', '\t', '\u{fe0f}']), ..cell }
}

/// Whether each string is a whole row, rather than a cell.
fn are_strings(cells: &[Cell], spelling: &Spelling) -> bool {
    cells.iter().all(|cell| cell.quoted && cell.text.chars().count() > 1)
        && (cells.len() < 9 || cells.iter().any(|cell| !trimmed(*cell).is_known(spelling)))
}

fn row<'a>(text: &str, row: &Entry<'a>, spelling: &Spelling) -> Result<Vec<Cell<'a>>, Error> {
    let Value::List(entries) = &row.value else { return Err(row.refusal(text)) };
    let cell = |entry: &Entry<'a>| {
        entry.value.cell().filter(|_| entry.key.is_none()).ok_or_else(|| entry.refusal(text))
    };
    let cells: Vec<Cell> = entries.iter().map(cell).collect::<Result<_, _>>()?;
    Ok(match cells[..] {
        [only] if are_strings(&cells, spelling) => letters(only.text, true),
        _ => cells.into_iter().map(trimmed).collect(),
    })
}

struct Parser<'a> {
    text: &'a str,
    /// What is left of the current line.
    rest: &'a str,
    /// The lines after it; the next is last.
    lines: Vec<&'a str>,
}

impl<'a> Parser<'a> {
    /// The next character that is not a space.
    fn peek(&mut self) -> Option<char> {
        loop {
            self.rest = self.rest.trim_start();
            match self.rest.chars().next() {
                None => self.rest = self.lines.pop()?,
                next => return next,
            }
        }
    }

    fn take(&mut self, any_of: &[char]) -> bool {
        let found = self.peek().filter(|next| any_of.contains(next));
        self.rest = &self.rest[found.map_or(0, char::len_utf8)..];
        found.is_some()
    }

    /// The entries up to the bracket that closes the one which `open` starts with, or to the end.
    fn entries(&mut self, open: Option<&'a str>, depth: usize) -> Result<Vec<Entry<'a>>, Error> {
        let mut entries = Vec::new();
        loop {
            match (self.peek(), open) {
                (None, None) => return Ok(entries),
                (None, Some(open)) => {
                    let message = tree::unclosed(open.chars().next().unwrap_or('['));
                    return Err(Error::input(message).at(self.text, offset_in(self.text, open)));
                }
                (Some(_), Some(_)) if self.take(&[']', ')', '}']) => return Ok(entries),
                _ => {}
            }
            let place = self.rest;
            let (mut key, mut value) = (None, self.value(depth)?);
            if self.take(&[':', '=']) {
                self.take(&['>']);
                key = Some(std::mem::replace(&mut value, self.value(depth)?));
            }
            entries.push(Entry { key, value, place });
            // NumPy prints no commas.
            self.take(&[',', ';']);
        }
    }

    fn value(&mut self, depth: usize) -> Result<Value<'a>, Error> {
        let next = self.peek();
        let start = self.rest;
        if self.take(&QUOTES) {
            let (inside, rest) =
                self.rest.split_once(QUOTES).ok_or_else(|| unexpected(self.text, start))?;
            self.rest = rest;
            return Ok(Value::Cell(Cell { text: inside, quoted: true }));
        }
        if depth < MAX_DEPTH && self.take(&['[', '(', '{']) {
            return Ok(Value::List(self.entries(Some(start), depth + 1)?));
        }
        // Java's `new char[][]`
        if let Some(brace) = start.find('{').filter(|_| start.starts_with("new ")) {
            self.rest = &start[brace..];
            return self.value(depth);
        }
        let path = start.replace("::", "..");
        let length = path.find(|letter: char| {
            letter.is_whitespace() || "[](){},;:=".contains(letter) || QUOTES.contains(&letter)
        });
        let (word, rest) = start.split_at(length.unwrap_or(start.len()));
        self.rest = rest;
        if word.is_empty() && next != Some(',') {
            return Err(unexpected(self.text, start));
        }
        // A call such as `np.array(…)` only holds the cells, and `Mark.X` is an X.
        let is_call =
            ["array", "vec!", "list", "List", "of", "Of"].iter().any(|end| word.ends_with(end));
        if is_call && rest.starts_with(['(', '[']) {
            return self.value(depth);
        }
        let is_path = word.starts_with(char::is_alphabetic)
            && word.ends_with(char::is_alphabetic)
            && word.len() > 3;
        Ok(Value::Cell(Cell::new(
            word.rsplit(['.', ':']).next().filter(|_| is_path).unwrap_or(word),
        )))
    }
}
