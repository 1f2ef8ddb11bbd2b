//! What a user says about marks and numbers, on which programs disagree.

use strum::{Display, IntoStaticStr, VariantArray};

use super::{Side, View};
use crate::base::error::Error;
use crate::base::keywords::Keyword;
use crate::base::messages::input as say;
use crate::base::score::Score;
use std::str::FromStr;

/// How boards and moves are written. The default is the crate's own way.
#[derive(Clone, Debug, Default)]
pub(crate) struct Spelling {
    pub(crate) marks: Option<Marks>,
    pub(crate) count_from: Option<CountFrom>,
}

/// The number of the first cell, row or column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum CountFrom {
    #[strum(to_string = "0")]
    Zero,
    #[strum(to_string = "1")]
    One,
}

impl Keyword for CountFrom {}

impl CountFrom {
    pub(crate) fn first(self) -> usize {
        match self {
            CountFrom::Zero => 0,
            CountFrom::One => 1,
        }
    }
}

impl Spelling {
    /// The number of the first cell or column.
    pub(crate) fn first(&self) -> usize {
        self.count_from.map_or(1, CountFrom::first)
    }

    /// A position as a user's program is told it: `X../.O./... X`. Marks of several characters
    /// have commas between them.
    pub(crate) fn line(&self, view: &View, mover: Side) -> String {
        let (Some(marks), Some(grid)) = (&self.marks, view.grid()) else {
            return format!("{view} {}", mover.mark());
        };
        let symbols = [None, Some(Side::Max), Some(Side::Min)].map(|mark| marks.symbol(mark));
        let between =
            if symbols.iter().all(|symbol| symbol.chars().count() == 1) { "" } else { "," };
        let rows = grid.cells().chunks(grid.columns()).map(|row| {
            row.iter().map(|&mark| marks.symbol(mark)).collect::<Vec<_>>().join(between)
        });
        format!("{} {}", rows.collect::<Vec<_>>().join("/"), marks.symbol(Some(mover)))
    }
}

/// What stands for X, for O and perhaps for a blank.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Marks {
    sides: [String; 2],
    blank: Option<String>,
}

/// Whether two spellings are one symbol: `r` and `R`, or NumPy's `1.` and `1`.
fn is_same(mark: &str, cell: &str) -> bool {
    let as_numbers = Score::read(mark).zip(Score::read(cell));
    mark.to_lowercase() == cell.to_lowercase() || as_numbers.is_some_and(|(a, b)| a == b)
}

impl Marks {
    pub(crate) fn side(&self, cell: &str) -> Option<Side> {
        let mut sides = Side::BOTH.into_iter();
        let exact = sides.clone().find(|&side| self.sides[side as usize] == cell);
        exact.or_else(|| sides.find(|&side| is_same(&self.sides[side as usize], cell)))
    }

    /// Where no blank is named, 0 is one.
    pub(crate) fn is_blank(&self, cell: &str) -> bool {
        is_same(self.blank.as_deref().unwrap_or("0"), cell)
    }

    /// Whether some symbol holds this character.
    pub(crate) fn uses(&self, letter: char) -> bool {
        self.sides.iter().chain(&self.blank).any(|symbol| symbol.contains(letter))
    }

    /// The symbol for a mark or a blank.
    fn symbol(&self, mark: Option<Side>) -> &str {
        match mark {
            Some(side) => &self.sides[side as usize],
            None => self.blank.as_deref().filter(|blank| !blank.is_empty()).unwrap_or("."),
        }
    }
}

/// Reads `X,O` or `X,O,BLANK`.
impl FromStr for Marks {
    type Err = Error;

    fn from_str(text: &str) -> Result<Marks, Error> {
        let bare = |symbol: &str| symbol.trim().trim_matches(['\'', '"']).trim().to_owned();
        let symbols: Vec<String> = text.split(',').map(bare).collect();
        let (x, o, blank) = match symbols.as_slice() {
            [x, o] => (x, o, None),
            [x, o, blank] => (x, o, Some(blank)),
            _ => return Err(Error::input(say::marks_form(text))),
        };
        if x.is_empty()
            || o.is_empty()
            || x == o
            || blank.is_some_and(|blank| blank == x || blank == o)
        {
            return Err(Error::input(say::marks_form(text)));
        }
        Ok(Marks { sides: [x.clone(), o.clone()], blank: blank.cloned() })
    }
}
