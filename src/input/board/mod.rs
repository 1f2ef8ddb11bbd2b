//! Boards as people type, paste and export them.
//!
//! `captions` sets titles apart. `array` or `grid` cuts the rest into cells, and `cells` says
//! what each one holds.

mod array;
mod captions;
mod cells;
mod coordinates;
mod grid;
mod keys;
mod likeness;
mod values;

use super::Reading;
use super::text::{offset_in, tidy, unquoted};
use crate::base::error::Error;
use crate::base::messages::{Text, amount, input as say};
use crate::game::{Board, Geometry, LineGame, Side, Spelling};
use captions::Body;
use cells::Cell;
pub(crate) use likeness::{Likeness, likeness};

/// A board as its text gives it, before it is known to be possible.
pub(crate) struct WrittenBoard {
    /// X's cells, then O's.
    pub(crate) marks: [u64; 2],
    /// Who is to move, if the text says.
    pub(crate) mover: Option<Side>,
}

/// One way to cut a text into rows of cells.
struct Layout<'a> {
    rows: Vec<Vec<Cell<'a>>>,
    note: Option<Text>,
}

impl LineGame {
    /// Reads a board such as `XO./.X./...`, rows from the top, in any of the usual spellings.
    /// Unless the text says who is to move, it is the side with fewer marks, or else X.
    pub fn board(&self, text: &str) -> Result<Board, Error> {
        let written = read_board(self, text, &Spelling::default())?.value;
        self.position(written.marks, written.mover)
    }
}

pub(crate) fn read_board(
    game: &LineGame,
    text: &str,
    spelling: &Spelling,
) -> Result<Reading<WrittenBoard>, Error> {
    let text = tidy(text);
    let geometry = game.geometry();
    let mut body = Body::of(&text, unquoted(&text), spelling)?;
    let layouts = layouts(&mut body, geometry, spelling)?;
    // Spaces may be separators or blanks, and a number a cell or a coordinate. The first layout
    // that has the board's shape, and nothing but cells in it, holds.
    let mut first_error = None;
    for layout in layouts.iter().filter(|layout| layout.fits(geometry)) {
        match cells::read(&text, &layout.rows.concat(), geometry, spelling) {
            Ok(Reading { value: marks, notes }) => {
                let notes =
                    body.notes.into_iter().chain(layout.note.clone()).chain(notes).collect();
                return Ok(Reading { value: WrittenBoard { marks, mover: body.mover }, notes });
            }
            Err(error) => first_error = first_error.or(Some(error)),
        }
    }
    if let Some(error) = first_error {
        return Err(error);
    }
    let connect_four = LineGame::connect(7, 6, 4)?;
    let standard = connect_four.geometry();
    if self::layouts(&mut body, standard, spelling)
        .is_ok_and(|all| all.iter().any(|layout| layout.fits(standard)))
    {
        let message = say::board_shape(amount::rows(6u64), amount::cells(7u64), size(geometry));
        return Err(Error::input(message).hint(say::try_connect_four()));
    }
    Err(plainest(&layouts, spelling)
        .map_or_else(not_a_board, |layout| layout.misfit(&text, geometry, spelling)))
}

fn layouts<'a>(
    body: &mut Body<'a>,
    geometry: &Geometry,
    spelling: &Spelling,
) -> Result<Vec<Layout<'a>>, Error> {
    if body.is_array() {
        Ok(vec![array::layout(body, geometry, spelling)?])
    } else {
        Ok(grid::layouts(&body.lines, geometry))
    }
}

/// The first layout in which the greatest share of the cells make sense.
fn plainest<'l, 'a>(layouts: &'l [Layout<'a>], spelling: &Spelling) -> Option<&'l Layout<'a>> {
    let candidates = layouts.iter().filter(|layout| layout.rows.iter().any(|row| !row.is_empty()));
    candidates.rev().max_by_key(|layout| layout.share_known(spelling))
}

fn not_a_board() -> Error {
    Error::input(say::not_a_board()).hint(say::board_example())
}

fn size(geometry: &Geometry) -> String {
    format!("{}×{}", geometry.columns, geometry.rows)
}

impl Layout<'_> {
    fn fits(&self, geometry: &Geometry) -> bool {
        match self.rows.as_slice() {
            [all] => all.len() == geometry.cell_count(),
            rows => {
                rows.len() == geometry.rows && rows.iter().all(|row| row.len() == geometry.columns)
            }
        }
    }

    /// The percentage of the cells that are marks, blanks or numbers that stand for those.
    fn share_known(&self, spelling: &Spelling) -> usize {
        let cells = self.rows.iter().flatten();
        100 * cells.clone().filter(|cell| cell.is_known(spelling)).count() / cells.count().max(1)
    }

    /// Why this is not the game's board.
    fn misfit(&self, text: &str, geometry: &Geometry, spelling: &Spelling) -> Error {
        let rows = &self.rows;
        if let Some(cell) =
            rows.iter().flatten().find(|cell| !cell.is_known(spelling) && cell.number().is_none())
        {
            return cell.refusal(text);
        }
        let is_uneven = rows.iter().any(|row| row.len() != rows[0].len());
        match rows.iter().position(|row| row.len() != geometry.columns) {
            Some(row) if is_uneven => {
                let message =
                    say::row_length(row + 1, amount::cells(rows[row].len()), geometry.columns);
                let error = Error::input(message).hint(say::board_example());
                match rows[row].first() {
                    Some(cell) => error.at(text, offset_in(text, cell.text)),
                    None => error,
                }
            }
            _ if rows.len() == 1 => {
                let cells = amount::cells(rows[0].len());
                Error::input(say::cell_count(cells, size(geometry), geometry.cell_count()))
                    .hint(say::board_example())
            }
            _ => {
                let columns = rows[0].len();
                let rows = rows.len();
                Error::input(say::board_shape(
                    amount::rows(rows),
                    amount::cells(columns),
                    size(geometry),
                ))
                .hint(say::other_size(columns, rows))
            }
        }
    }
}
