//! Whether a text is meant as a board, however faulty, or as a tree.

use super::captions::Body;
use super::cells::{Cell, is_symbol};
use super::{Layout, layouts, plainest, read_board};
use crate::game::{LineGame, Spelling, Tree};
use crate::input::foreign;
use crate::input::text::unquoted;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Likeness {
    Board,
    /// Lists of 0, 1, 2 and −1, which are also a tree.
    Numbers,
    Other,
}

pub(crate) fn likeness(game: &LineGame, text: &str) -> Likeness {
    let spelling = Spelling::default();
    let Ok(mut body) = Body::of(text, unquoted(text), &spelling) else { return Likeness::Other };
    if foreign::is_drawing(text)
        || body.lines.iter().any(|line| line.contains("->") || line.contains('→'))
    {
        return Likeness::Other;
    }
    let is_tree = || text.parse::<Tree>().is_ok();
    let board_if = |is_board| if is_board { Likeness::Board } else { Likeness::Other };
    let Ok(layouts) = layouts(&mut body, game.geometry(), &spelling) else {
        return board_if(quotes_only_marks(text) && !is_tree());
    };
    let Some(layout) = plainest(&layouts, &spelling) else { return Likeness::Other };
    let cells = layout.rows.concat();
    let has_digits =
        cells.iter().any(|cell| cell.text.contains(|letter: char| letter.is_ascii_digit()));
    if has_digits && cells.iter().all(|cell| cell.side(&spelling).is_none()) {
        let is_shaped = layout.is_grid() || layout.fits(game.geometry());
        let blanks = cells.iter().filter(|cell| cell.is_blank(&spelling)).count();
        return match is_shaped && layout.share_known(&spelling) == 100 {
            true if body.is_array() => Likeness::Numbers,
            true => Likeness::Board,
            false => board_if(is_shaped && 2 * blanks > cells.len() && !is_tree()),
        };
    }
    let is_mostly_cells = cells.len() > 3 && layout.share_known(&spelling) >= 66;
    board_if(
        read_board(game, text, &spelling).is_ok()
            || (layout.is_grid() && (is_mostly_cells || has_few_symbols(&cells)))
            || (is_mostly_cells && layout.is_nearly_even() && !is_tree()),
    )
}

/// Whether some mark stands in quotes, and no other single letter does.
fn quotes_only_marks(text: &str) -> bool {
    let quoted = text.split(['\'', '"']).skip(1).step_by(2);
    let letters: Vec<&str> = quoted.filter(|text| text.chars().count() == 1).collect();
    letters.iter().any(|letter| Cell::new(letter).side(&Spelling::default()).is_some())
        && letters
            .iter()
            .flat_map(|text| text.chars())
            .all(|letter| is_symbol(letter) || !letter.is_alphabetic())
}

/// Whether there are no more symbols than two marks and a blank.
fn has_few_symbols(cells: &[Cell]) -> bool {
    let mut symbols: Vec<&str> = cells.iter().map(|cell| cell.text).collect();
    symbols.sort_unstable();
    symbols.dedup();
    symbols.len() <= 3
}

impl Layout<'_> {
    /// Whether it is a rectangle of at least three by three.
    fn is_grid(&self) -> bool {
        self.rows.len() > 2
            && self.rows.iter().all(|row| row.len() > 2 && row.len() == self.rows[0].len())
    }

    /// Whether its rows are about equally long, and longer than an outline's lines.
    fn is_nearly_even(&self) -> bool {
        let lengths = || self.rows.iter().map(Vec::len);
        let least = lengths().min().unwrap_or(0);
        let most = lengths().max().unwrap_or(0);
        least > 1 && most <= least + 2
    }
}
