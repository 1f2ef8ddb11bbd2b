//! A board as a program writes it: nested lists, a flat list, rows as strings, or a dictionary.

use super::captions::Body;
use super::cells::Cell;
use super::grid::letters;
use super::values::{cell, refusal, trimmed};
use super::{Layout, keys};
use crate::base::error::Error;
use crate::game::{Geometry, Spelling};
use crate::input::literal::Literal;
use crate::input::words::folded;

/// No board is written with more values than this.
const MOST_VALUES: usize = 10_000;
const BOARD_KEYS: [&str; 6] = ["", "board", "cells", "grid", "state", "tabuleiro"];
const MOVER_KEYS: [&str; 8] =
    ["turn", "player", "tomove", "next", "nextplayer", "currentplayer", "mover", "vez"];

pub(super) fn layout<'a>(
    body: &mut Body<'a>,
    geometry: &Geometry,
    spelling: &Spelling,
) -> Result<Layout<'a>, Error> {
    let text = body.text;
    let whole = Literal::parse_all(body.lexer(), MOST_VALUES)?;
    let has_key = |value: &Literal, keys: &[&str]| keys.contains(&&*folded(value.key()));
    let mut values: Vec<&Literal> = whole.iter().collect();
    // Calls and wrappers are peeled off, down to the rows.
    loop {
        values.retain(|value| !has_key(value, &["dtype"]));
        if let Some(turn) = values.extract_if(.., |value| has_key(value, &MOVER_KEYS)).next() {
            let side = cell(text, turn).and_then(|cell| cell.side(spelling));
            body.set_mover(side.ok_or_else(|| refusal(text, turn))?, &text[turn.at..])?;
        }
        let [only] = values[..] else { break };
        if !has_key(only, &BOARD_KEYS) {
            break;
        }
        if let Some(board) = cell(text, only) {
            let rows = board.text.split('/').map(|row| letters(row, true)).collect();
            return Ok(Layout { rows, note: None });
        }
        values = only.members().iter().collect();
    }
    if values.iter().any(|value| value.key.is_some()) {
        return keys::layout(text, &values, geometry, spelling);
    }
    let flat: Option<Vec<Cell>> = values.iter().map(|value| cell(text, value)).collect();
    let rows = match flat {
        Some(cells) if are_strings(&cells, spelling) => {
            cells.iter().map(|row| letters(row.text, true)).collect()
        }
        Some(cells) => vec![cells.into_iter().map(trimmed).collect()],
        None => values.iter().map(|value| row(text, value, spelling)).collect::<Result<_, _>>()?,
    };
    Ok(Layout { rows, note: None })
}

/// Whether each string is a whole row, rather than a cell.
fn are_strings(cells: &[Cell], spelling: &Spelling) -> bool {
    cells.iter().all(|cell| cell.quoted && cell.text.chars().count() > 1)
        && (cells.len() < 9 || cells.iter().any(|cell| !trimmed(*cell).is_known(spelling)))
}

fn row<'a>(text: &str, row: &Literal<'a>, spelling: &Spelling) -> Result<Vec<Cell<'a>>, Error> {
    if row.members().is_empty() || row.is_object() {
        return Err(refusal(text, row));
    }
    let read = |value: &Literal<'a>| cell(text, value).ok_or_else(|| refusal(text, value));
    let cells: Vec<Cell> = row.members().iter().map(read).collect::<Result<_, _>>()?;
    Ok(match cells[..] {
        [only] if are_strings(&cells, spelling) => letters(only.text, true),
        _ => cells.into_iter().map(trimmed).collect(),
    })
}
