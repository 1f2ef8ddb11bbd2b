//! A weight for each cell, as programs write it: `[[5,1,5],[1,9,1],[5,1,5]]`.

use super::Parameter;
use crate::base::error::Error;
use crate::base::messages::{amount, formula as say};
use crate::base::score::Score;
use crate::game::{Board, Geometry, Side, cells_of};

const OPENING: [char; 3] = ['(', '[', '{'];
const CLOSING: [char; 3] = [')', ']', '}'];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Table {
    /// Its place among its formula's tables, from 1.
    pub(super) number: usize,
    pub(super) columns: usize,
    /// In reading order.
    pub(super) weights: Vec<Score>,
}

/// The text with each parameter that stands as a word of its own replaced.
pub(super) fn with_parameters(
    text: &str,
    parameters: &[Parameter],
    mut replace: impl FnMut(&Parameter) -> String,
) -> String {
    let is_end = |letter: char| !letter.is_alphanumeric() && letter != '_';
    let mut replaced = String::new();
    for part in text.split_inclusive(is_end) {
        let word = part.trim_end_matches(is_end);
        match parameters.iter().find(|parameter| parameter.name == word.to_lowercase()) {
            Some(parameter) => replaced += &(replace(parameter) + &part[word.len()..]),
            None => replaced += part,
        }
    }
    replaced
}

/// The brackets that `text` starts with, if they hold a list of weights, or a list of such lists.
/// A weight is a number or a parameter.
pub(super) fn leading_table<'a>(text: &'a str, parameters: &[Parameter]) -> Option<&'a str> {
    if parameters.is_empty() || !text.starts_with(OPENING) {
        return leading_numbers(text);
    }
    let masked = with_parameters(text, parameters, |parameter| "1".repeat(parameter.name.len()));
    text.get(..leading_numbers(&masked)?.len())
}

fn leading_numbers(text: &str) -> Option<&str> {
    let mut depth = 0;
    let mut gaps = 0;
    let mut has_rows = false;
    let mut has_loose_numbers = false;
    let mut last = '(';
    let mut is_spaced = false;
    for (place, letter) in text.char_indices() {
        let follows_number = is_spaced && (last.is_ascii_digit() || last == '.');
        match letter {
            _ if OPENING.contains(&letter) => depth += 1,
            _ if CLOSING.contains(&letter) => depth -= 1,
            _ if letter.is_whitespace() => {}
            ',' | ';' => gaps += 1,
            _ if letter.is_ascii_digit()
                || ".+/".contains(letter)
                || Score::MINUS_SIGNS.contains(&letter) =>
            {
                gaps += usize::from(follows_number && (letter.is_ascii_digit() || letter == '.'));
                has_loose_numbers |= depth == 1;
            }
            _ => return None,
        }
        has_rows |= depth == 2;
        // Otherwise these brackets only stand around a table, or around a sum that has one.
        if depth > 2 || (has_rows && has_loose_numbers) {
            return None;
        }
        if depth == 0 {
            // `(1,5)` is more likely a decimal comma.
            let is_list = gaps > usize::from(text.starts_with('(') && !has_rows);
            return is_list.then(|| &text[..=place]);
        }
        is_spaced = letter.is_whitespace();
        last = if is_spaced { last } else { letter };
    }
    // A list that is never closed is still a table, and is refused as one.
    (gaps > 1).then_some(text)
}

fn rows_of(text: &str) -> Result<Vec<Vec<Score>>, Error> {
    if text.matches(OPENING).count() != text.matches(CLOSING).count() {
        return Err(Error::input(say::table_not_closed()));
    }
    // A semicolon parts rows, unless they have brackets of their own.
    let is_nested = text.matches(OPENING).count() > 1;
    let ends_row = |letter| CLOSING.contains(&letter) || (letter == ';' && !is_nested);
    let mut rows = Vec::new();
    for row in text.split(ends_row) {
        let is_gap = |letter: char| letter.is_whitespace() || ",;([{".contains(letter);
        let words = row.split(is_gap).filter(|word| !word.is_empty());
        rows.push(words.map(str::parse).collect::<Result<Vec<Score>, _>>()?);
    }
    rows.retain(|row| !row.is_empty());
    Ok(rows)
}

impl Table {
    /// Reads rows from the top, or one list of all the cells.
    pub(super) fn read(text: &str, geometry: &Geometry, number: usize) -> Result<Table, Error> {
        let rows = rows_of(text)?;
        let columns = geometry.columns;
        let table = Table { number, columns, weights: rows.concat() };
        let shape = say::table_shape(amount::rows(geometry.rows), amount::cells(columns));
        if let [_] = rows.as_slice() {
            if table.weights.len() != geometry.cell_count() {
                let message = say::table_size(table.weights.len(), geometry.cell_count());
                return Err(Error::input(message).hint(shape));
            }
        } else if rows.len() != geometry.rows {
            return Err(Error::input(say::table_rows(rows.len(), geometry.rows)).hint(shape));
        } else if let Some(place) = rows.iter().position(|row| row.len() != columns) {
            return Err(
                Error::input(say::table_row(place + 1, rows[place].len(), columns)).hint(shape)
            );
        }
        Ok(table)
    }

    pub(super) fn name(&self) -> String {
        if self.number == 1 { "table".into() } else { format!("table{}", self.number) }
    }

    pub(super) fn written(&self) -> String {
        let row = |row: &[Score]| row.iter().map(Score::typeset).collect::<Vec<_>>().join(",");
        format!("[[{}]]", Vec::from_iter(self.weights.chunks(self.columns).map(row)).join("], ["))
    }

    #[inline]
    pub(super) fn value(&self, board: &Board) -> Score {
        let [xs, os] = Side::BOTH.map(|side| {
            total(cells_of(board.marks(side)).filter_map(|cell| self.weights.get(cell)))
        });
        xs.checked_sub(&os).unwrap_or(Score::ZERO)
    }

    /// Each marked cell that has a weight, and what it adds.
    pub(super) fn shares(&self, board: &Board) -> impl Iterator<Item = (u64, Score)> {
        cells_of(board.taken()).filter_map(|cell| {
            let weight = self.weights.get(cell).filter(|weight| **weight != Score::ZERO)?;
            let is_x = board.marks(Side::Max) >> cell & 1 == 1;
            Some((1 << cell, if is_x { weight.clone() } else { -weight }))
        })
    }

    /// A size that its value cannot exceed.
    pub(super) fn reach(&self) -> Score {
        total(self.weights.iter().map(Score::abs).collect::<Vec<_>>().iter())
    }
}

/// Weights are finite, so they always have a sum.
#[inline]
fn total<'a>(weights: impl Iterator<Item = &'a Score>) -> Score {
    weights.fold(Score::ZERO, |sum, weight| sum.checked_add(weight).unwrap_or(Score::ZERO))
}
