//! What each term comes to in a position.

use super::CountedTerm;
use super::terms::{Feature, HeapFeature, Term};
use crate::base::score::Score;
use crate::game::{Board, Game, Geometry, HeapGame, Heaps, LineGame, Side, cells_of};

fn sign(side: Side) -> i64 {
    if side == Side::Max { 1 } else { -1 }
}

impl Term {
    #[inline]
    pub(super) fn on_board(&self, game: &LineGame, board: &Board) -> Score {
        Score::from(match self {
            Term::Count(side, feature) => feature.count(game.geometry(), board, *side).into(),
            Term::Table(table) => return table.value(board),
            Term::Cell { place, .. } => {
                let [x, o] = Side::BOTH.map(|side| (board.marks(side) >> place & 1) as i64);
                x - o
            }
            Term::Turn => sign(board.mover()),
            Term::Moves => game.playable(board).count_ones().into(),
            Term::Heaps(_) => 0,
        })
    }

    pub(super) fn on_heaps(&self, game: &HeapGame, heaps: &Heaps) -> Score {
        let sizes = heaps.sizes().iter().map(|&size| i64::from(size));
        Score::from(match self {
            Term::Turn => sign(heaps.mover),
            Term::Moves => game.move_count(heaps) as i64,
            Term::Heaps(HeapFeature::Heaps) => sizes.filter(|&size| size > 0).count() as i64,
            Term::Heaps(HeapFeature::Counters) => sizes.sum(),
            Term::Heaps(HeapFeature::NimSum) => sizes.fold(0, |sum, size| sum ^ size),
            Term::Count(..) | Term::Cell { .. } | Term::Table(_) => 0,
        })
    }

    /// The least and the greatest value that the term can have on a board.
    pub(super) fn limits_on_board(&self, geometry: &Geometry) -> [Score; 2] {
        let most = match self {
            Term::Turn | Term::Cell { .. } => return [-Score::ONE, Score::ONE],
            Term::Table(table) => return [-table.reach(), table.reach()],
            Term::Count(_, feature) => feature.most(geometry),
            Term::Moves => geometry.playable(0).count_ones() as usize,
            Term::Heaps(_) => 0,
        };
        [Score::ZERO, Score::from(most as i64)]
    }

    /// The same on heaps, where no term exceeds the counters at the start.
    pub(super) fn limits_on_heaps(&self, game: &HeapGame) -> [Score; 2] {
        match self {
            Term::Turn => [-Score::ONE, Score::ONE],
            _ => [Score::ZERO, Term::Heaps(HeapFeature::Counters).on_heaps(game, &game.start())],
        }
    }

    /// The term's value, with the cells behind it.
    pub(super) fn counted(&self, game: &LineGame, board: &Board) -> CountedTerm {
        let mut term = CountedTerm::new(self, self.on_board(game, board));
        match self {
            Term::Count(side, feature) => {
                term.counted = feature.found(game.geometry(), board, *side)
            }
            Term::Cell { place, .. } => term.counted = one_by_one(board.taken() & 1 << place),
            Term::Moves => term.counted = one_by_one(game.playable(board)),
            Term::Table(table) => (term.counted, term.weights) = table.shares(board).unzip(),
            Term::Turn | Term::Heaps(_) => {}
        }
        term
    }
}

fn one_by_one(cells: u64) -> Vec<u64> {
    cells_of(cells).map(|cell| 1 << cell).collect()
}

impl Feature {
    #[inline]
    fn count(self, geometry: &Geometry, board: &Board, side: Side) -> u32 {
        let own = board.marks(side);
        let other = board.marks(side.opponent());
        let directions = &geometry.directions;
        match self {
            Feature::Lines(marks) => directions.count_lines(own, other, marks),
            Feature::Open => directions.count_lines(0, other, 0),
            Feature::Cells => {
                cells_of(own).map(|cell| geometry.lines_through[cell].len() as u32).sum()
            }
            Feature::Runs(marks) => {
                directions.run_ends(own, marks).map(|(_, ends)| ends.count_ones()).sum()
            }
            Feature::Longest => directions.longest_run(own),
            _ => self.cells(geometry, board, side).count_ones(),
        }
    }

    /// The cells of a feature that is made of single ones.
    #[inline]
    fn cells(self, geometry: &Geometry, board: &Board, side: Side) -> u64 {
        let own = board.marks(side);
        let taken = board.taken();
        match self {
            Feature::Threats => geometry.directions.threats(own) & !taken,
            Feature::Ready => geometry.directions.threats(own) & geometry.playable(taken),
            _ => own & self.region(geometry),
        }
    }

    fn region(self, geometry: &Geometry) -> u64 {
        match self {
            Feature::Center => geometry.center,
            Feature::Corners => geometry.corners,
            Feature::Edges => geometry.edges,
            _ => geometry.all,
        }
    }

    fn most(self, geometry: &Geometry) -> usize {
        match self {
            Feature::Lines(_) | Feature::Open => geometry.lines.len(),
            Feature::Cells => geometry.lines.len() * geometry.length,
            // In each of the four directions, a cell is in one run at most.
            Feature::Runs(marks) => 4 * (geometry.cell_count() / marks as usize),
            Feature::Longest => geometry.columns.max(geometry.rows),
            _ => self.region(geometry).count_ones() as usize,
        }
    }

    /// The lines, runs or cells that the feature counts.
    fn found(self, geometry: &Geometry, board: &Board, side: Side) -> Vec<u64> {
        let own = board.marks(side);
        let other = board.marks(side.opponent());
        let open = geometry.lines.iter().copied().filter(|line| line & other == 0);
        match self {
            Feature::Open => open.collect(),
            Feature::Lines(marks) => {
                open.filter(|line| (line & own).count_ones() == marks).collect()
            }
            Feature::Runs(marks) => runs(geometry, own, marks),
            Feature::Longest => match geometry.directions.longest_run(own) {
                0 | 1 => one_by_one(own),
                marks => runs(geometry, own, marks),
            },
            _ => one_by_one(self.cells(geometry, board, side)),
        }
    }
}

fn runs(geometry: &Geometry, own: u64, marks: u32) -> Vec<u64> {
    let mut runs = Vec::new();
    for (shift, ends) in geometry.directions.run_ends(own, marks) {
        for end in cells_of(ends) {
            runs.push((0..marks).map(|step| 1 << (end as u32 - step * shift)).sum());
        }
    }
    runs
}
