//! What the cells of a written board hold.

use crate::base::error::Error;
use crate::base::messages::input as say;
use crate::base::score::Score;
use crate::game::{Geometry, Side, Spelling};
use crate::input::Reading;
use crate::input::text::offset_in;

const XS: &str = "xX×✕✖✗✘❌ХхΧχＸｘ⨯";
const OS: &str = "oO○◯⭕ОоΟοＯｏ〇º°";
const BLANKS: &str = ".-_bB·•*?□☐⬜–—−∙⋅eE";
const BLANK_WORDS: [&str; 6] = ["none", "null", "nil", "empty", "blank", "vazio"];

#[derive(Clone, Copy)]
pub(super) struct Cell<'a> {
    /// A slice of the board's text, without spaces or quotes.
    pub(super) text: &'a str,
    pub(super) quoted: bool,
}

/// Whether a letter could be a mark or a blank.
pub(super) fn is_symbol(letter: char) -> bool {
    [XS, OS, BLANKS].iter().any(|set| set.contains(letter))
}

impl<'a> Cell<'a> {
    pub(super) fn new(text: &'a str) -> Cell<'a> {
        Cell { text, quoted: false }
    }

    /// The side whose mark this is. A 0 has no side until the whole board is known.
    pub(super) fn side(&self, spelling: &Spelling) -> Option<Side> {
        if let Some(marks) = &spelling.marks {
            return marks.side(self.text);
        }
        let is_one_of = |set: &str| self.text.chars().count() == 1 && set.contains(self.text);
        [(XS, Side::Max), (OS, Side::Min)]
            .into_iter()
            .find(|(set, _)| is_one_of(set))
            .map(|(_, side)| side)
    }

    pub(super) fn is_blank(&self, spelling: &Spelling) -> bool {
        let mut letters = self.text.chars();
        let is_run = letters.next().is_none_or(|first| {
            BLANKS.contains(first)
                && letters.all(|letter| letter == first && !letter.is_alphabetic())
        });
        let is_usual =
            is_run || BLANK_WORDS.iter().any(|word| self.text.eq_ignore_ascii_case(word));
        let is_named = spelling.marks.as_ref().is_some_and(|marks| marks.is_blank(self.text));
        (is_usual || is_named) && self.side(spelling).is_none()
    }

    pub(super) fn number(&self) -> Option<i64> {
        let has_leading_zero = matches!(self.text.as_bytes(), [b'0', b'0'..=b'9', ..]);
        Score::read(self.text).filter(|_| !has_leading_zero)?.to_i64()
    }

    /// Whether it is a mark, a blank, or a number that programs use for one.
    pub(super) fn is_known(&self, spelling: &Spelling) -> bool {
        self.side(spelling).is_some()
            || self.is_blank(spelling)
            || self.number().is_some_and(|number| (-1..=2).contains(&number))
    }

    pub(super) fn refusal(&self, text: &str) -> Error {
        let hint =
            if self.number().is_some() { say::numbers_as_marks() } else { say::cell_symbols() };
        Error::input(say::not_a_cell(self.text)).at(text, offset_in(text, self.text)).hint(hint)
    }
}

/// X's cells and O's, from as many cells as the board has.
pub(super) fn read(
    text: &str,
    cells: &[Cell],
    geometry: &Geometry,
    spelling: &Spelling,
) -> Result<Reading<[u64; 2]>, Error> {
    let numbers = own_numbers(cells, geometry, spelling);
    let mut marks = [0u64; 2];
    let mut zeros = 0u64;
    for (place, cell) in cells.iter().enumerate() {
        if let Some(side) = cell.side(spelling) {
            marks[side as usize] |= 1 << place;
        } else if cell.is_blank(spelling)
            || numbers.as_ref().is_some_and(|numbers| cell.number() == Some(numbers[place]))
        {
            continue;
        } else if cell.text == "0" && spelling.marks.is_none() {
            zeros |= 1 << place;
        } else {
            return Err(cell.refusal(text));
        }
    }
    let Some(zero) = cells.get(zeros.trailing_zeros() as usize) else {
        return Ok(Reading { value: marks, notes: Vec::new() });
    };

    // A 0 is an O, unless the board writes its O another way and its blanks no other way.
    let has_quoted_mark = cells.iter().any(|cell| cell.quoted && cell.side(spelling).is_some());
    let has_letter_o = marks[1] != 0;
    let is_full = marks[0] | marks[1] | zeros == geometry.all;
    if has_quoted_mark && !zero.quoted {
        return Ok(Reading { value: marks, notes: Vec::new() });
    }
    if has_letter_o && is_full {
        return Ok(Reading { value: marks, notes: vec![say::zero_as_blank()] });
    }
    marks[1] |= zeros;
    if is_full && marks[1].count_ones() > marks[0].count_ones() + 1 {
        return Err(Error::input(say::zero_in_doubt())
            .at(text, offset_in(text, zero.text))
            .hint(say::name_zero()));
    }
    let notes = if has_letter_o { vec![say::zero_as_mark()] } else { Vec::new() };
    Ok(Reading { value: marks, notes })
}

/// The number of each cell, if every blank shows its own: from 1, from 0, or as on a keypad.
fn own_numbers(cells: &[Cell], geometry: &Geometry, spelling: &Spelling) -> Option<Vec<i64>> {
    let unmarked = || cells.iter().enumerate().filter(|(_, cell)| cell.side(spelling).is_none());
    let shows_number = unmarked().any(|(_, cell)| cell.text != "0");
    // Without marks, a second 0 makes it a board of numbers.
    let is_numeric =
        unmarked().count() == cells.len() && cells[1..].iter().any(|cell| cell.text == "0");
    if geometry.falling || !shows_number || is_numeric {
        return None;
    }
    let counted = |first: i64| (first..).take(cells.len()).collect::<Vec<_>>();
    let keypad = counted(1).chunks(geometry.columns).rev().flatten().copied().collect();
    [counted(1), counted(0), keypad].into_iter().find(|numbers| {
        unmarked().all(|(place, cell)| cell.number() == Some(numbers[place]) || cell.text == "0")
    })
}

pub(super) const BARS: [char; 4] = ['|', '│', '┃', '║'];
