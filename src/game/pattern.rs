//! What a state of any game looks like: rows of cells, or lines of text.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use crate::base::messages::printable;

/// The most rows, and the most cells in a row or letters in a cell, that are kept.
const MOST_ROWS: usize = 40;
const MOST_ACROSS: usize = 100;

/// A picture of a state, as rows of cells or as lines of text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    /// All of one length. A blank cell is empty. In a text, each letter is a cell.
    rows: Vec<Vec<String>>,
    is_text: bool,
    /// The places, in reading order, of the cells that the last move changed.
    changed: Vec<usize>,
}

/// The first so many, and then `more` if any is left out.
fn at_most<T>(most: usize, items: impl IntoIterator<Item = T>, more: T) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().take(most + 1).collect();
    if items.len() > most {
        items[most] = more;
    }
    items
}

impl Pattern {
    /// Rows of cells, each of which may be several letters wide. `.` or nothing is a blank.
    pub fn of_cells(rows: impl IntoIterator<Item = Vec<String>>) -> Pattern {
        let cell = |text: String| match text.trim() {
            "." | "_" => String::new(),
            text => at_most(MOST_ACROSS, printable(text).chars(), '…').into_iter().collect(),
        };
        Pattern::new(rows.into_iter().map(|row| row.into_iter().map(cell).collect()), false)
    }

    /// Lines of text, whose letters keep their columns.
    pub fn of_text(text: &str) -> Pattern {
        let letters = |line: &str| {
            let line = printable(&line.trim_end().replace('\t', " "));
            line.chars().map(|letter| letter.to_string().trim().to_owned()).collect()
        };
        Pattern::new(
            text.trim_end().lines().skip_while(|line| line.trim().is_empty()).map(letters),
            true,
        )
    }

    fn new(rows: impl Iterator<Item = Vec<String>>, is_text: bool) -> Pattern {
        let rows = rows.map(|row| at_most(MOST_ACROSS, row, "…".into()));
        let mut rows = at_most(MOST_ROWS, rows, vec!["…".into()]);
        rows.resize(rows.len().max(1), Vec::new());
        let columns = rows.iter().map(Vec::len).fold(1, usize::max);
        for row in &mut rows {
            row.resize(columns, String::new());
        }
        Pattern { rows, is_text, changed: Vec::new() }
    }

    /// Picks out what differs from the state before, if their cells can be matched.
    pub(crate) fn after(mut self, before: &Pattern) -> Pattern {
        let is_line = self.is_text && self.rows.len() == 1;
        if !is_line && self.size() == before.size() {
            let pairs = self.rows.iter().flatten().zip(before.rows.iter().flatten());
            self.changed = pairs
                .enumerate()
                .filter(|(_, (now, then))| now != then)
                .map(|(place, _)| place)
                .collect();
        }
        self
    }

    /// The same shape with nothing in it, to be filled in by hand.
    pub(crate) fn emptied(&self) -> Pattern {
        let rows = self
            .rows
            .iter()
            .map(|row| row.iter().map(|cell| "\u{a0}".repeat(cell.width().max(1))).collect());
        Pattern::new(rows, self.is_text)
    }

    pub(crate) fn rows(&self) -> &[Vec<String>] {
        &self.rows
    }

    pub(crate) fn is_text(&self) -> bool {
        self.is_text
    }

    /// Its columns, then its rows.
    pub(crate) fn size(&self) -> [usize; 2] {
        [self.rows[0].len(), self.rows.len()]
    }

    pub(crate) fn is_changed(&self, place: usize) -> bool {
        self.changed.binary_search(&place).is_ok()
    }

    /// The width of its widest cell, in letters.
    pub(crate) fn cell_width(&self) -> usize {
        self.rows.iter().flatten().map(|cell| cell.width()).fold(1, usize::max)
    }

    /// Each row as plain text.
    pub(crate) fn lines(&self) -> Vec<String> {
        let (blank, between) = if self.is_text {
            (" ", "")
        } else if self.cell_width() > 1 || self.rows.len() == 1 {
            (".", " ")
        } else {
            (".", "")
        };
        let line = |row: &Vec<String>| {
            let cells: Vec<&str> =
                row.iter().map(|cell| if cell.is_empty() { blank } else { cell }).collect();
            cells.join(between).trim_end_matches(' ').to_owned()
        };
        self.rows.iter().map(line).collect()
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.lines().join("/"))
    }
}
