//! A board as a dictionary, whose keys are cells' numbers, names or `(row, column)` pairs.

use super::Layout;
use super::cells::Cell;
use super::values::{cell, refusal, trimmed};
use crate::base::error::Error;
use crate::base::messages::input as say;
use crate::game::{Geometry, Grid, Spelling};
use crate::input::literal::Literal;
use crate::input::moves::pair;

/// The cells of a board of three by three, as a well-known Python course names them.
const PLACES: [&str; 9] =
    ["top-l", "top-m", "top-r", "mid-l", "mid-m", "mid-r", "low-l", "low-m", "low-r"];

enum Key {
    /// A cell's place in reading order, from 0.
    Named(usize),
    Number(usize),
    Pair(usize, usize),
}

fn read_key(key: &str, geometry: &Geometry) -> Option<Key> {
    let is_named = |&cell: &usize| {
        let place = PLACES.get(cell).filter(|_| geometry.columns == 3);
        key.eq_ignore_ascii_case(&Grid::cell_name(geometry.columns, cell))
            || place.is_some_and(|place| key.eq_ignore_ascii_case(place))
    };
    let named = (0..geometry.cell_count()).find(is_named).map(Key::Named);
    let paired = pair(key).map(|(row, column)| Key::Pair(row, column));
    named.or(paired).or(key.parse().ok().map(Key::Number))
}

impl Key {
    /// The cell that it stands for, if numbers start at `first`.
    fn cell(&self, first: usize, geometry: &Geometry) -> Option<usize> {
        let within =
            |number: usize, count: usize| number.checked_sub(first).filter(|&place| place < count);
        match *self {
            Key::Named(cell) => Some(cell),
            Key::Number(number) => within(number, geometry.cell_count()),
            Key::Pair(row, column) => Some(
                within(row, geometry.rows)? * geometry.columns + within(column, geometry.columns)?,
            ),
        }
    }
}

/// The cells in reading order. One that has no entry is blank.
pub(super) fn layout<'a>(
    text: &'a str,
    entries: &[&Literal<'a>],
    geometry: &Geometry,
    spelling: &Spelling,
) -> Result<Layout<'a>, Error> {
    let mut keys = Vec::new();
    for entry in entries {
        keys.push(read_key(entry.key(), geometry).ok_or_else(|| refusal(text, entry))?);
    }
    let places = |first| keys.iter().map(|key| key.cell(first, geometry)).collect::<Vec<_>>();
    let from_zero = places(0);
    let from_one = places(1);
    let places = match spelling.count_from {
        Some(count_from) => places(count_from.first()),
        None if from_zero == from_one || from_zero.contains(&None) => from_one,
        None if from_one.contains(&None) => from_zero,
        None => return Err(Error::input(say::keys_in_doubt()).hint(say::give_count_from())),
    };
    let mut cells: Vec<Option<Cell>> = vec![None; geometry.cell_count()];
    for (entry, place) in entries.iter().zip(places) {
        let (Some(place), Some(cell)) = (place, cell(text, entry)) else {
            return Err(refusal(text, entry));
        };
        if cells[place].replace(trimmed(cell)).is_some() {
            let name = Grid::cell_name(geometry.columns, place);
            return Err(Error::input(say::cell_twice(name)).at(text, entry.at));
        }
    }
    let cells: Vec<Cell> =
        cells.into_iter().map(|cell| cell.unwrap_or(Cell::new(&text[..0]))).collect();
    let mut rows: Vec<Vec<Cell>> = cells.chunks(geometry.columns).map(<[Cell]>::to_vec).collect();
    let is_keypad =
        matches!(keys[..], [Key::Number(7), Key::Number(8), Key::Number(9), Key::Number(4), ..]);
    if is_keypad {
        rows.reverse();
    }
    Ok(Layout { rows, note: is_keypad.then(say::keypad) })
}
