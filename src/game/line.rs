//! Games won by a line of marks: tic-tac-toe, m,n,k games and Connect Four.

use std::sync::Arc;

use super::{About, CellMap, Game, Geometry, Grid, Outcome, Role, Side, Symmetry, View, cells_of};
use crate::base::error::Error;
use crate::base::messages::{input as say, report};

/// A game in which `length` marks in a row end the game. X is MAX.
#[derive(Clone, Debug)]
pub struct LineGame {
    geometry: Arc<Geometry>,
    misere: bool,
    /// A bit for each of the geometry's symmetries that the evaluation does not keep.
    broken: u8,
}

/// A position of a [`LineGame`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    /// X's cells, then O's.
    marks: [u64; 2],
    mover: Side,
    /// Whether the side that just moved has a line.
    lined: bool,
}

/// A move of a [`LineGame`]: the cell that takes the mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(pub(crate) u8);

impl Cell {
    /// The cell's place in reading order, from 0.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl Board {
    /// The side to move.
    pub fn mover(&self) -> Side {
        self.mover
    }

    /// A side's marks: bit `n` is the cell at place `n` in reading order.
    pub fn marks(&self, side: Side) -> u64 {
        self.marks[side as usize]
    }

    pub(crate) fn taken(&self) -> u64 {
        self.marks[0] | self.marks[1]
    }
}

impl LineGame {
    /// Three in a row on three by three.
    pub fn tic_tac_toe() -> LineGame {
        LineGame { geometry: Arc::new(Geometry::new(3, 3, 3, false)), misere: false, broken: 0 }
    }

    /// `length` in a row on a board of at most 64 cells.
    pub fn mnk(columns: usize, rows: usize, length: usize) -> Result<LineGame, Error> {
        LineGame::new(columns, rows, length, false)
    }

    /// As [`LineGame::mnk`], but pieces fall to the bottom of their column.
    pub fn connect(columns: usize, rows: usize, length: usize) -> Result<LineGame, Error> {
        LineGame::new(columns, rows, length, true)
    }

    fn new(columns: usize, rows: usize, length: usize, falling: bool) -> Result<LineGame, Error> {
        if !(1..=64).contains(&columns.saturating_mul(rows)) {
            return Err(Error::input(say::board_size(columns, rows)));
        }
        if !(1..=columns.max(rows)).contains(&length) {
            return Err(Error::input(say::line_length(length, columns, rows)));
        }
        let geometry = Arc::new(Geometry::new(columns, rows, length, falling));
        Ok(LineGame { geometry, misere: false, broken: 0 })
    }

    /// The same game, but completing a line loses.
    pub fn misere(self) -> LineGame {
        LineGame { misere: true, ..self }
    }

    pub(crate) fn is_misere(&self) -> bool {
        self.misere
    }

    /// The same game with only the symmetries that pass a test. They must form a group, as those
    /// that leave something unchanged do.
    pub(crate) fn keeping(&self, is_kept: impl Fn(&CellMap) -> bool) -> LineGame {
        let mut broken = 0;
        for (place, map) in self.geometry.symmetries.iter().enumerate() {
            broken |= u8::from(!is_kept(map)) << place;
        }
        LineGame { broken, ..self.clone() }
    }

    #[inline]
    fn symmetries(&self) -> impl Iterator<Item = &CellMap> {
        let maps = self.geometry.symmetries.iter().enumerate();
        maps.filter(|(place, _)| self.broken >> place & 1 == 0).map(|(_, map)| map)
    }

    /// The cells of the legal moves.
    #[inline]
    pub(crate) fn playable(&self, board: &Board) -> u64 {
        if board.lined { 0 } else { self.geometry.playable(board.taken()) }
    }

    pub(crate) fn geometry(&self) -> &Geometry {
        &self.geometry
    }

    pub(crate) fn cell_name(&self, cell: usize) -> String {
        Grid::cell_name(self.geometry.columns, cell)
    }

    /// The position with these marks, X's first, if play could have reached it.
    pub(crate) fn position(&self, marks: [u64; 2], mover: Option<Side>) -> Result<Board, Error> {
        let geometry = self.geometry();
        let taken = marks[0] | marks[1];
        let [xs, os] = marks.map(u64::count_ones);
        if xs.abs_diff(os) > 1 {
            return Err(Error::input(say::uneven_marks(xs, os)).hint(say::players_alternate()));
        }
        let unsupported = taken & !geometry.bottom & !geometry.above(taken);
        if let Some(cell) = cells_of(unsupported).next().filter(|_| geometry.falling) {
            return Err(
                Error::input(say::floating(self.cell_name(cell))).hint(say::rows_from_top())
            );
        }
        let lined = match marks.map(|marks| geometry.full_lines(marks).next().is_some()) {
            [true, true] => return Err(Error::input(say::both_have_lines())),
            [true, false] => Some(Side::Max),
            [false, true] => Some(Side::Min),
            [false, false] => None,
        };
        let by_count = (xs != os).then_some(if xs < os { Side::Max } else { Side::Min });
        if let Some(side) = lined {
            // One last mark must have made every line, with no piece on top of it.
            let uncovered = if geometry.falling { geometry.playable(taken) } else { 0 };
            let topmost = |cell: &usize| {
                let above = geometry.above(1 << cell);
                !geometry.falling || above & !uncovered == 0
            };
            let shared = geometry.full_lines(marks[side as usize]).fold(taken, |a, b| a & b);
            if by_count == Some(side) || !cells_of(shared).any(|cell| topmost(&cell)) {
                return Err(Error::input(say::played_on(side.mark())));
            }
        }
        let forced = by_count.or(lined.map(Side::opponent));
        if let (Some(asked), Some(forced)) = (mover, forced)
            && asked != forced
        {
            return Err(Error::input(say::wrong_mover(asked.mark(), forced.mark())));
        }
        Ok(Board { marks, mover: forced.or(mover).unwrap_or(Side::Max), lined: lined.is_some() })
    }
}

impl Game for LineGame {
    type State = Board;
    type Move = Cell;

    fn name(&self) -> String {
        self.about().full_name()
    }

    fn about(&self) -> About {
        let Geometry { columns, rows, length, falling, .. } = *self.geometry;
        let title = report::in_a_row(length, format!("{columns}×{rows}"));
        let named = match (columns, rows, length, falling) {
            (3, 3, 3, false) => About { title: report::tic_tac_toe(), ..About::new("ttt".into()) },
            (7, 6, 4, true) => {
                About { title: report::connect_four(), ..About::new("connect4".into()) }
            }
            (.., false) => About { title, ..About::new(format!("mnk:{columns},{rows},{length}")) },
            (.., true) => About {
                title: report::falling(title),
                ..About::new(format!("connect:{columns},{rows},{length}"))
            },
        };
        let kept = self.symmetries().map(|map| map.symmetry);
        let only_symmetries = (self.broken != 0).then(|| kept.collect());
        About { misere: self.misere, only_symmetries, ..named }
    }

    fn start(&self) -> Board {
        Board { marks: [0, 0], mover: Side::Max, lined: false }
    }

    #[inline]
    fn role(&self, board: &Board) -> Role {
        board.mover.into()
    }

    #[inline]
    fn outcome(&self, board: &Board) -> Option<Outcome> {
        if board.lined {
            Some(Outcome::Win(if self.misere { board.mover } else { board.mover.opponent() }))
        } else {
            (board.taken() == self.geometry.all).then_some(Outcome::Draw)
        }
    }

    #[inline]
    fn moves(&self, board: &Board, moves: &mut Vec<Cell>) {
        let playable = self.playable(board);
        if !self.geometry.falling {
            return moves.extend(cells_of(playable).map(|cell| Cell(cell as u8)));
        }
        for column in &self.geometry.column_cells {
            if playable & column != 0 {
                moves.push(Cell((playable & column).trailing_zeros() as u8));
            }
        }
    }

    #[inline]
    fn play(&self, board: &Board, cell: Cell) -> Board {
        let mut marks = board.marks;
        marks[board.mover as usize] |= 1 << cell.0;
        let lined = self.geometry.completes(marks[board.mover as usize], cell.index());
        Board { marks, mover: board.mover.opponent(), lined }
    }

    fn view(&self, board: &Board) -> View {
        let [xs, os] = board.marks;
        let mark = |cell: usize| {
            [None, Some(Side::Max), Some(Side::Min), None]
                [((xs >> cell & 1) | (os >> cell & 1) << 1) as usize]
        };
        let grid = Grid::new(self.geometry.columns, (0..self.geometry.cell_count()).map(mark));
        if !board.lined {
            return View::Grid(grid);
        }
        let winning =
            self.geometry.full_lines(board.marks(board.mover.opponent())).fold(0, |a, b| a | b);
        View::Grid(grid.with_winning_cells(cells_of(winning)))
    }

    fn move_name(&self, _: &Board, cell: Cell) -> String {
        if self.geometry.falling {
            (cell.index() % self.geometry.columns + 1).to_string()
        } else {
            self.cell_name(cell.index())
        }
    }

    #[inline]
    fn canonical(&self, board: &Board) -> Option<Board> {
        self.symmetries().next()?;
        Some(Board { marks: CellMap::least_image(self.symmetries(), board.marks), ..*board })
    }

    fn symmetry(&self, original: &Board, image: &Board) -> Option<Symmetry> {
        let mut maps = self.symmetries();
        let map = maps.find(|map| original.marks.map(|marks| map.apply(marks)) == image.marks);
        map.map(|map| map.symmetry)
    }

    fn longest_game(&self, board: &Board) -> Option<usize> {
        Some((self.geometry.all & !board.taken()).count_ones() as usize)
    }
}
