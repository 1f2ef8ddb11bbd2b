//! The symmetries of a board.

use super::cells_of;

/// A way to turn a state into an equivalent one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symmetry {
    /// Left and right change places.
    MirrorLeftRight,
    /// Top and bottom change places.
    MirrorTopBottom,
    /// A rotation by 180°.
    HalfTurn,
    /// A clockwise rotation by 90°.
    QuarterTurnRight,
    /// An anticlockwise rotation by 90°.
    QuarterTurnLeft,
    /// A reflection in the diagonal from the top left corner.
    MirrorDiagonal,
    /// A reflection in the diagonal from the top right corner.
    MirrorAntidiagonal,
    /// The same heaps in another order.
    Reordering,
}

/// One symmetry of one board size, tabulated a byte of cells at a time.
#[derive(Debug)]
pub(crate) struct CellMap {
    pub(crate) symmetry: Symmetry,
    bytes: Vec<[u64; 256]>,
}

impl CellMap {
    /// All the symmetries of a board but the identity.
    pub(crate) fn all(columns: usize, rows: usize, falling: bool) -> Vec<CellMap> {
        let right = columns - 1;
        let bottom = rows - 1;
        let map = |symmetry, image: &dyn Fn(usize, usize) -> (usize, usize)| {
            let mut bytes = vec![[0; 256]; (columns * rows).div_ceil(8)];
            for cell in 0..columns * rows {
                let (column, row) = image(cell % columns, cell / columns);
                bytes[cell / 8][1 << (cell % 8)] = 1 << (row * columns + column);
            }
            for table in &mut bytes {
                for byte in 1..256 {
                    table[byte] = cells_of(byte as u64).fold(0, |all, bit| all | table[1 << bit]);
                }
            }
            CellMap { symmetry, bytes }
        };
        let mut maps = vec![map(Symmetry::MirrorLeftRight, &|x, y| (right - x, y))];
        if !falling {
            maps.push(map(Symmetry::MirrorTopBottom, &|x, y| (x, bottom - y)));
            maps.push(map(Symmetry::HalfTurn, &|x, y| (right - x, bottom - y)));
        }
        if !falling && columns == rows {
            maps.push(map(Symmetry::QuarterTurnRight, &|x, y| (bottom - y, x)));
            maps.push(map(Symmetry::QuarterTurnLeft, &|x, y| (y, right - x)));
            maps.push(map(Symmetry::MirrorDiagonal, &|x, y| (y, x)));
            maps.push(map(Symmetry::MirrorAntidiagonal, &|x, y| (bottom - y, right - x)));
        }
        maps
    }

    /// The least of a pair of sets and its images.
    #[inline]
    pub(super) fn least_image<'a>(
        maps: impl Iterator<Item = &'a CellMap>,
        marks: [u64; 2],
    ) -> [u64; 2] {
        maps.fold(marks, |least, map| {
            let first = map.apply(marks[0]);
            if first > least[0] { least } else { least.min([first, map.apply(marks[1])]) }
        })
    }

    /// The image of a set of cells.
    #[inline]
    pub(crate) fn apply(&self, cells: u64) -> u64 {
        let parts = self.bytes.iter().zip(cells.to_le_bytes());
        parts.fold(0, |image, (table, byte)| image | table[usize::from(byte)])
    }
}
