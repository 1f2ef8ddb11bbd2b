//! What a state looks like, whatever its game.

use std::fmt;

use super::{Pattern, Side};

/// A state as tables and pictures show it. `Display` gives its one-line form.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum View {
    /// A board, printed as `.../.X./...`.
    Grid(Grid),
    /// Heap sizes, printed as `3 4 5`.
    Heaps(Vec<u32>),
    /// Any other state, as cells or as text.
    Pattern(Pattern),
    /// A node that has only a name.
    Name(String),
}

/// A rectangular board of marks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    columns: usize,
    cells: Vec<Option<Side>>,
    winning: Vec<usize>,
}

impl Grid {
    /// A board from its cells in reading order. A short last row is filled with blanks.
    pub fn new(columns: usize, cells: impl IntoIterator<Item = Option<Side>>) -> Grid {
        let columns = columns.max(1);
        let mut cells: Vec<_> = cells.into_iter().collect();
        cells.resize(cells.len().max(1).next_multiple_of(columns), None);
        Grid { columns, cells, winning: Vec::new() }
    }

    /// Picks out the cells that ended the game, by their places in reading order.
    pub fn with_winning_cells(mut self, cells: impl IntoIterator<Item = usize>) -> Grid {
        self.winning.extend(cells);
        self
    }

    /// The board's width.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The board's height.
    pub fn rows(&self) -> usize {
        self.cells.len() / self.columns
    }

    /// The marks, in reading order.
    pub fn cells(&self) -> &[Option<Side>] {
        &self.cells
    }

    pub(crate) fn winning_cells(&self) -> &[usize] {
        &self.winning
    }

    /// A cell's name, such as `b2`. Columns past `z` go on with `aa`.
    pub(crate) fn cell_name(columns: usize, cell: usize) -> String {
        let column = cell % columns;
        let row = cell / columns + 1;
        if column < 26 && row < 10 {
            return String::from_iter([b'a' + column as u8, b'0' + row as u8].map(char::from));
        }
        format!("{}{row}", super::letters(column).to_ascii_lowercase())
    }
}

impl View {
    pub(crate) fn grid(&self) -> Option<&Grid> {
        if let View::Grid(grid) = self { Some(grid) } else { None }
    }

    pub(crate) fn pattern(&self) -> Option<&Pattern> {
        if let View::Pattern(pattern) = self { Some(pattern) } else { None }
    }

    /// Whether it is drawn on several lines, or is a board.
    pub(crate) fn is_tall(&self) -> bool {
        self.grid().is_some() || self.pattern().is_some_and(|pattern| pattern.rows().len() > 1)
    }

    /// The cell that holds a mark which `before` did not have there.
    pub(crate) fn new_mark(&self, before: &View) -> Option<usize> {
        let mut pairs = self.grid()?.cells.iter().zip(&before.grid()?.cells);
        pairs.position(|(now, then)| now.is_some() && now != then)
    }

    /// Appends the one-line form.
    pub(crate) fn write_to(&self, text: &mut String) {
        match self {
            View::Name(name) => text.push_str(name),
            View::Pattern(pattern) => text.push_str(&pattern.to_string()),
            View::Heaps(heaps) => {
                for (place, size) in heaps.iter().enumerate() {
                    if place > 0 {
                        text.push(' ');
                    }
                    text.push_str(itoa::Buffer::new().format(*size));
                }
            }
            View::Grid(grid) => {
                for (number, row) in grid.cells.chunks(grid.columns).enumerate() {
                    if number > 0 {
                        text.push('/');
                    }
                    for cell in row {
                        text.push(cell.map_or('.', Side::mark));
                    }
                }
            }
        }
    }
}

impl fmt::Display for View {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        self.write_to(&mut text);
        out.pad(&text)
    }
}
