//! What each term comes to in a position.

use super::terms::{Feature, HeapFeature, Term};
use super::{CountedTerm, Vocabulary};
use crate::base::limits::MAX_MOVES;
use crate::base::score::Score;
use crate::game::remote::{Remote, RemoteState};
use crate::game::{
    Board, CellMap, Game, Geometry, HeapGame, Heaps, LineGame, Ordinary, Side, cells_of,
};

/// What a game offers to formulas. The defaults offer `moves` and `turn`.
pub(crate) trait Terms: Game + Sized {
    fn vocabulary(&self) -> Vocabulary<'_> {
        Vocabulary::General
    }

    /// The value of a term. One of another vocabulary counts nothing.
    fn count(&self, term: &Term, state: &Self::State) -> Score {
        count_general(self, term, state)
    }

    /// The least and the greatest value that a term can have.
    fn limits(&self, term: &Term) -> [Score; 2] {
        match term {
            Term::Turn => [-Score::ONE, Score::ONE],
            _ => [Score::ZERO, Score::from(MAX_MOVES as i64)],
        }
    }

    /// The term's value, with any cells behind it.
    fn counted(&self, term: &Term, state: &Self::State) -> CountedTerm {
        CountedTerm::new(term, self.count(term, state))
    }

    /// The state as another process knows it, if the game runs in one.
    fn as_remote(_: &Self::State) -> Option<&RemoteState> {
        None
    }

    /// The same game with only the symmetries that an evaluation keeps; `None` if it keeps all.
    fn restricted(&self, _kept: Kept) -> Option<Self> {
        None
    }
}

/// The symmetries under which an evaluation gives the same estimate.
pub(crate) enum Kept<'a> {
    None,
    /// Those of a board that pass the test, and all of any other game's.
    Passing(&'a dyn Fn(&CellMap) -> bool),
}

fn count_general<G: Game>(game: &G, term: &Term, state: &G::State) -> Score {
    Score::from(match term {
        Term::Turn => game.role(state).side().map_or(0, sign),
        Term::Moves => {
            let mut moves = Vec::new();
            game.moves(state, &mut moves);
            moves.len() as i64
        }
        _ => 0,
    })
}

impl<G: Ordinary> Terms for G {}

impl Terms for Remote {
    fn vocabulary(&self) -> Vocabulary<'_> {
        if self.has_estimates() { Vocabulary::OwnEstimate } else { Vocabulary::General }
    }

    fn count(&self, term: &Term, state: &RemoteState) -> Score {
        if *term == Term::Own { self.estimate(state) } else { count_general(self, term, state) }
    }

    fn restricted(&self, kept: Kept) -> Option<Remote> {
        matches!(kept, Kept::None).then(|| self.without_symmetry())
    }

    fn as_remote(state: &RemoteState) -> Option<&RemoteState> {
        Some(state)
    }
}

fn sign(side: Side) -> i64 {
    if side == Side::Max { 1 } else { -1 }
}

impl Terms for LineGame {
    fn vocabulary(&self) -> Vocabulary<'_> {
        Vocabulary::Board(self)
    }

    #[inline]
    fn count(&self, term: &Term, board: &Board) -> Score {
        Score::from(match term {
            Term::Count(side, feature) => feature.count(self.geometry(), board, *side).into(),
            Term::Table(table) => return table.value(board),
            Term::Cell { place, .. } => {
                let [x, o] = Side::BOTH.map(|side| (board.marks(side) >> place & 1) as i64);
                x - o
            }
            Term::Turn => sign(board.mover()),
            Term::Moves => self.playable(board).count_ones().into(),
            Term::Heaps(_) | Term::Own => 0,
        })
    }

    fn limits(&self, term: &Term) -> [Score; 2] {
        let geometry = self.geometry();
        let most = match term {
            Term::Turn | Term::Cell { .. } => return [-Score::ONE, Score::ONE],
            Term::Table(table) => return [-table.reach(), table.reach()],
            Term::Count(_, feature) => feature.most(geometry),
            Term::Moves => geometry.playable(0).count_ones() as usize,
            Term::Heaps(_) | Term::Own => 0,
        };
        [Score::ZERO, Score::from(most as i64)]
    }

    fn counted(&self, term: &Term, board: &Board) -> CountedTerm {
        let mut found = CountedTerm::new(term, self.count(term, board));
        match term {
            Term::Count(side, feature) => {
                found.counted = feature.found(self.geometry(), board, *side)
            }
            Term::Cell { place, .. } => found.counted = one_by_one(board.taken() & 1 << place),
            Term::Moves => found.counted = one_by_one(self.playable(board)),
            Term::Table(table) => (found.counted, found.weights) = table.shares(board).unzip(),
            Term::Turn | Term::Heaps(_) | Term::Own => {}
        }
        found
    }

    fn restricted(&self, kept: Kept) -> Option<LineGame> {
        Some(match kept {
            Kept::None => self.keeping(|_| false),
            Kept::Passing(test) => self.keeping(test),
        })
    }
}

impl Terms for HeapGame {
    fn vocabulary(&self) -> Vocabulary<'_> {
        Vocabulary::Heaps
    }

    fn count(&self, term: &Term, heaps: &Heaps) -> Score {
        let sizes = heaps.sizes().iter().map(|&size| i64::from(size));
        Score::from(match term {
            Term::Turn => sign(heaps.mover),
            Term::Moves => self.move_count(heaps) as i64,
            Term::Heaps(HeapFeature::Heaps) => sizes.filter(|&size| size > 0).count() as i64,
            Term::Heaps(HeapFeature::Counters) => sizes.sum(),
            Term::Heaps(HeapFeature::NimSum) => sizes.fold(0, |sum, size| sum ^ size),
            Term::Count(..) | Term::Cell { .. } | Term::Table(_) | Term::Own => 0,
        })
    }

    /// No term exceeds the counters at the start.
    fn limits(&self, term: &Term) -> [Score; 2] {
        match term {
            Term::Turn => [-Score::ONE, Score::ONE],
            _ => [Score::ZERO, self.count(&Term::Heaps(HeapFeature::Counters), &self.start())],
        }
    }

    fn restricted(&self, kept: Kept) -> Option<HeapGame> {
        Some(self.minding_order(matches!(kept, Kept::None)))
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
