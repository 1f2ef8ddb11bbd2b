//! What players need of a game beyond its rules.

use crate::base::error::Error;
use crate::game::eval::{Evaluator, Formula, Parameter, Zero};
use crate::game::{Board, Cell, HeapGame, HeapMove, Heaps, LineGame};
use crate::input::ReadMoves;
use crate::search::trace::Position;
use crate::solve::Solvable;

pub(crate) trait Playable: ReadMoves + Solvable + Clone {
    /// The evaluation used when none is named.
    const EVALUATION: &str;

    /// The game and the board, if this is a line game.
    fn on_board<'a>(&'a self, state: &'a Self::State) -> Option<(&'a LineGame, &'a Board)>;

    /// The cell that a move marks, if this is a line game.
    fn cell(played: Self::Move) -> Option<usize>;

    /// A number that is lower for the moves that are best tried first.
    fn move_order(&self, _played: Self::Move) -> isize {
        0
    }

    fn formula_with(&self, text: &str, parameters: &[Parameter]) -> Result<Formula, Error>;

    fn formula(&self, text: &str) -> Result<Formula, Error> {
        self.formula_with(text, &[])
    }

    fn evaluator(formula: &Formula) -> &dyn Evaluator<Self>;

    /// A state as the start of a teaching search.
    fn searchable(&self, formula: &Formula, state: &Self::State) -> Position;

    /// A state as reports show it.
    fn shown(&self, state: &Self::State) -> Position {
        Position::new(self.clone(), Zero, state.clone())
    }
}

impl Playable for LineGame {
    const EVALUATION: &str = "galo";

    fn on_board<'a>(&'a self, board: &'a Board) -> Option<(&'a LineGame, &'a Board)> {
        Some((self, board))
    }

    fn cell(played: Cell) -> Option<usize> {
        Some(played.index())
    }

    #[inline]
    fn move_order(&self, played: Cell) -> isize {
        -(self.geometry().lines_through[played.index()].len() as isize)
    }

    fn formula_with(&self, text: &str, parameters: &[Parameter]) -> Result<Formula, Error> {
        Formula::for_board(text, self, parameters)
    }

    fn evaluator(formula: &Formula) -> &dyn Evaluator<Self> {
        formula
    }

    fn searchable(&self, formula: &Formula, board: &Board) -> Position {
        Position::new(self.clone(), formula.clone(), *board)
    }
}

impl Playable for HeapGame {
    const EVALUATION: &str = "zero";

    fn on_board<'a>(&'a self, _: &'a Heaps) -> Option<(&'a LineGame, &'a Board)> {
        None
    }

    fn cell(_: HeapMove) -> Option<usize> {
        None
    }

    fn formula_with(&self, text: &str, parameters: &[Parameter]) -> Result<Formula, Error> {
        Formula::for_heaps(text, self, parameters)
    }

    fn evaluator(formula: &Formula) -> &dyn Evaluator<Self> {
        formula
    }

    fn searchable(&self, formula: &Formula, heaps: &Heaps) -> Position {
        Position::new(self.clone(), formula.clone(), heaps.clone())
    }
}
