//! What players need of a game beyond its rules.

use crate::base::error::Error;
use crate::base::limits::Watch;
use crate::base::messages::analysis;
use crate::game::eval::{Formula, Terms, Zero};
use crate::game::remote::Remote;
use crate::game::{Board, Cell, HeapGame, LineGame, Ordinary, Role, Side, Spelling};
use crate::input::ReadMoves;
use crate::search::trace::{Position, Skills};
use crate::solve::{MEMORY, Solvable};

/// The nodes that the solver may visit for the truth about the root's moves.
const SOLVER_NODES: u64 = 300_000;

/// A game that `--game` can name.
pub(crate) trait Playable: ReadMoves + Solvable + Terms {
    /// The evaluation used when none is named.
    fn usual_evaluation(&self) -> &'static str {
        "zero"
    }

    /// The same game, in which an ending is a win, a draw or a loss.
    fn by_sign(&self) -> Self {
        self.clone()
    }

    /// The same game, in which what won now loses; `None` if it has no such form.
    fn as_misere(&self) -> Option<Self> {
        None
    }

    /// The game and the board, if this is a line game.
    fn on_board<'a>(&'a self, _: &'a Self::State) -> Option<(&'a LineGame, &'a Board)> {
        None
    }

    /// The cell that a move marks, if this is a line game.
    fn cell(_: Self::Move) -> Option<usize> {
        None
    }

    /// A number that is lower for the moves that are best tried first.
    fn move_order(&self, _: Self::Move) -> isize {
        0
    }

    /// Refuses a state in which no player has a move to choose.
    fn check_choice(&self, state: &Self::State) -> Result<(), Error> {
        match self.outcome(state) {
            Some(_) => Err(Error::input(analysis::no_move_to_make())),
            None if self.role(state) == Role::Chance => Err(Error::input(analysis::chance_moves())),
            None => Ok(()),
        }
    }

    fn formula(&self, text: &str) -> Result<Formula, Error> {
        Formula::compile(text, self, &[])
    }

    /// A state as the start of a teaching search.
    fn searchable(&self, formula: &Formula, state: &Self::State) -> Position {
        Position::with_skills(self.clone(), formula.clone(), OfPlayable, state.clone())
    }

    /// A state as reports show it.
    fn shown(&self, state: &Self::State) -> Position {
        Position::with_skills(self.clone(), Zero, OfPlayable, state.clone())
    }
}

impl<G: Ordinary> Playable for G {}

impl Playable for LineGame {
    fn usual_evaluation(&self) -> &'static str {
        "galo"
    }

    fn as_misere(&self) -> Option<LineGame> {
        Some(self.clone().misere())
    }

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
}

impl Playable for Remote {
    fn usual_evaluation(&self) -> &'static str {
        if self.has_estimates() { "evaluate" } else { "zero" }
    }

    fn by_sign(&self) -> Remote {
        self.going_by_sign()
    }
}

impl Playable for HeapGame {
    fn as_misere(&self) -> Option<HeapGame> {
        Some(self.clone().misere())
    }
}

/// Lets a [`Position`], which knows no game's type, do what a playable game can.
struct OfPlayable;

impl<G: Playable> Skills<G> for OfPlayable {
    fn read_choice(
        &self,
        game: &G,
        state: &G::State,
        word: &str,
        spelling: &Spelling,
    ) -> Result<usize, Error> {
        game.read_choice(state, word, spelling)
    }

    fn winners(&self, game: &G, state: &G::State) -> Vec<Option<Side>> {
        let mut solver =
            game.solver(MEMORY, &Watch::default().with_node_limit(SOLVER_NODES / G::COST));
        game.options(state).iter().map_while(|(_, next)| solver.winner(next).ok()).collect()
    }

    fn on_board<'a>(&self, game: &'a G, state: &'a G::State) -> Option<(&'a LineGame, &'a Board)> {
        game.on_board(state)
    }
}
