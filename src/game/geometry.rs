//! The cells and lines of a board.
//!
//! A set of cells is a `u64` with one bit per cell, in reading order:
//!
//! ```text
//!     a b c
//!  1  0 1 2
//!  2  3 4 5
//!  3  6 7 8
//! ```

use super::directions::Directions;
use super::symmetry::CellMap;

/// A board of up to this many cells looks its lines up in a table.
const SMALL: usize = 9;

/// Everything about a board that does not depend on its marks.
#[derive(Debug)]
pub(crate) struct Geometry {
    pub(crate) columns: usize,
    pub(crate) rows: usize,
    /// How many marks in a row make a line.
    pub(crate) length: usize,
    pub(crate) falling: bool,
    pub(crate) all: u64,
    /// Rows, then columns, then diagonals.
    pub(crate) lines: Vec<u64>,
    /// For each cell, the lines that pass through it.
    pub(crate) lines_through: Vec<Vec<u64>>,
    pub(crate) directions: Directions,
    /// On a small board, for every set of cells, whether it fills a line; otherwise empty.
    holds_line: Vec<bool>,
    /// The middle one, two or four cells; with falling pieces, the middle columns.
    pub(crate) center: u64,
    pub(crate) corners: u64,
    /// The border without its corners.
    pub(crate) edges: u64,
    pub(crate) bottom: u64,
    /// The cells of each column.
    pub(super) column_cells: Vec<u64>,
    pub(crate) symmetries: Vec<CellMap>,
}

impl Geometry {
    /// The sizes must be at least 1, with at most 64 cells.
    pub(super) fn new(columns: usize, rows: usize, length: usize, falling: bool) -> Geometry {
        let cells = 0..columns * rows;
        let set = |test: &dyn Fn(usize, usize) -> bool| {
            let chosen = cells.clone().filter(|cell| test(cell % columns, cell / columns));
            chosen.fold(0u64, |set, cell| set | 1 << cell)
        };
        let line = |start: usize, (across, down): (isize, usize), length: usize| {
            (0..length).try_fold(0u64, |line, step| {
                let column = (start % columns).checked_add_signed(across * step as isize)?;
                let row = start / columns + down * step;
                (column < columns && row < rows).then(|| line | 1 << (row * columns + column))
            })
        };
        let lines_of = |direction, length| -> Vec<u64> {
            cells.clone().filter_map(|start| line(start, direction, length)).collect()
        };
        let directions = [(1, 0), (0, 1), (1, 1), (-1, 1)];
        // A line of one cell is the same in every direction.
        let distinct = &directions[..if length == 1 { 1 } else { 4 }];
        let lines: Vec<u64> = distinct.iter().flat_map(|&way| lines_of(way, length)).collect();
        let through = |cell| lines.iter().copied().filter(|line| line >> cell & 1 == 1).collect();
        let middle = |place: usize, size: usize| place == size / 2 || place == (size - 1) / 2;
        let outer = |place: usize, size: usize| place == 0 || place == size - 1;
        Geometry {
            columns,
            rows,
            length,
            falling,
            all: set(&|_, _| true),
            lines_through: cells.clone().map(through).collect(),
            directions: Directions::new(&lines, length, directions.map(|way| lines_of(way, 2))),
            holds_line: (0..if cells.end <= SMALL { 1u64 << cells.end } else { 0 })
                .map(|marks| lines.iter().any(|line| line & !marks == 0))
                .collect(),
            center: set(&|x, y| middle(x, columns) && (falling || middle(y, rows))),
            corners: set(&|x, y| outer(x, columns) && outer(y, rows)),
            edges: set(&|x, y| outer(x, columns) != outer(y, rows)),
            bottom: set(&|_, y| y == rows - 1),
            column_cells: (0..columns).map(|column| set(&|x, _| x == column)).collect(),
            symmetries: CellMap::all(columns, rows, falling),
            lines,
        }
    }

    pub(crate) fn cell_count(&self) -> usize {
        self.columns * self.rows
    }

    /// The cells directly above `cells`.
    #[inline]
    pub(crate) fn above(&self, cells: u64) -> u64 {
        cells.checked_shr(self.columns as u32).unwrap_or(0)
    }

    /// The cells where a mark may go next.
    #[inline]
    pub(crate) fn playable(&self, taken: u64) -> u64 {
        !taken & if self.falling { self.above(taken) | self.bottom } else { self.all }
    }

    /// Whether `marks`, which filled no line without `cell`, fill one now.
    #[inline]
    pub(crate) fn completes(&self, marks: u64, cell: usize) -> bool {
        match self.holds_line.get(marks as usize) {
            Some(&known) => known,
            None => self.lines_through[cell].iter().any(|line| line & !marks == 0),
        }
    }

    pub(crate) fn full_lines(&self, marks: u64) -> impl Iterator<Item = u64> {
        self.lines.iter().copied().filter(move |line| line & !marks == 0)
    }

    /// The least image of a pair of sets under the board's symmetries.
    #[inline]
    pub(crate) fn least_image(&self, marks: [u64; 2]) -> [u64; 2] {
        CellMap::least_image(self.symmetries.iter(), marks)
    }
}
