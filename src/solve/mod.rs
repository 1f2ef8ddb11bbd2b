//! The exact solver. It is built for speed, apart from the teaching search, and records nothing.
//!
//! It asks one question: can this side force a win within so many plies? It uses bitboards, a
//! growing table, symmetry and forced moves; where marks go anywhere and lines win, also dead and
//! dominated cells and the Erdős–Selfridge bound. Connect Four has a solver of its own, with a
//! bound from the follow-up strategy. Heap games use their theory; how soon Grundy's game is won
//! has none, and is searched among the moves that theory allows. Any other game is listed whole,
//! and solved backwards from its ends.

mod connect_four;
mod grundy;
mod heap;
mod line;
mod plain;
mod table;
mod tactics;

use crate::base::error::Error;
use crate::base::limits::{MAX_LEVELS, Watch};
use crate::game::remote::Remote;
use crate::game::{Game, Ordinary, Outcome, Side};

/// The default limit on a solver's table.
pub(crate) const MEMORY: usize = 1 << 30;

/// When only the winner is wanted, quick wins are tried up to this many plies before the rest.
const QUICK_PLIES: u8 = 13;

/// The result of perfect play: the quickest win against the slowest loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Solution {
    Draw,
    Win { winner: Side, plies: u32 },
}

impl Solution {
    pub(crate) fn of(outcome: &Outcome) -> Solution {
        outcome.winner().map_or(Solution::Draw, |winner| Solution::Win { winner, plies: 0 })
    }

    pub(crate) fn winner(self) -> Option<Side> {
        if let Solution::Win { winner, .. } = self { Some(winner) } else { None }
    }

    pub(crate) fn plies(self) -> Option<u32> {
        if let Solution::Win { plies, .. } = self { Some(plies) } else { None }
    }

    /// The same result, seen from one move earlier.
    pub(crate) fn before_move(self) -> Solution {
        match self {
            Solution::Win { winner, plies } => Solution::Win { winner, plies: plies + 1 },
            Solution::Draw => Solution::Draw,
        }
    }

    /// A key that is greater the more `side` likes the result: first its kind, then its speed.
    pub(crate) fn merit(self, side: Side) -> (i32, i64) {
        let result = result_for(side, self.winner());
        (result, -i64::from(result) * i64::from(self.plies().unwrap_or(0)))
    }
}

/// 1, 0 or −1: whether `side` wins, draws or loses.
pub(crate) fn result_for(side: Side, winner: Option<Side>) -> i32 {
    winner.map_or(0, |winner| if winner == side { 1 } else { -1 })
}

/// Solves the positions of one game, and remembers what it can between them.
pub(crate) trait Solver<G: Game>: Send {
    /// Who wins. This can be much quicker than [`Solver::solve`].
    fn winner(&mut self, state: &G::State) -> Result<Option<Side>, Error>;

    fn solve(&mut self, state: &G::State) -> Result<Solution, Error>;
}

/// A game that can be solved. By default, a plain search with a memory does that.
pub(crate) trait Solvable: Game + Clone {
    /// About how many of a built-in game's positions take as long as one of this game's.
    const COST: u64 = 1;
    /// The most positions that are gone through.
    const MOST_POSITIONS: usize = 500_000;

    /// A solver whose table grows up to `memory` bytes.
    fn solver(&self, memory: usize, watch: &Watch) -> Box<dyn Solver<Self>> {
        Box::new(plain::PlainSolver::new(self.clone(), memory, watch))
    }

    /// For a position of one heap, that heap at each size from 0 up to its own.
    fn each_size(&self, _: &Self::State) -> Option<Vec<Self::State>> {
        None
    }

    fn mover(&self, state: &Self::State) -> Side {
        self.role(state).side().unwrap_or(Side::Max)
    }

    /// Each legal move with the state that it leads to; none once the game is over.
    fn options(&self, state: &Self::State) -> Vec<(Self::Move, Self::State)> {
        let mut moves = Vec::new();
        if self.outcome(state).is_none() {
            self.moves(state, &mut moves);
        }
        moves.into_iter().map(|played| (played, self.play(state, played))).collect()
    }
}

impl<G: Ordinary> Solvable for G {}

impl Solvable for Remote {
    const COST: u64 = 500;
    const MOST_POSITIONS: usize = 20_000;
}

/// A line of perfect play from `state`, as the names of its moves, or of its first `MAX_LEVELS`.
/// Drawn positions keep the draw, and the line ends if one comes again.
pub(crate) fn best_line<G: Solvable>(
    game: &G,
    solver: &mut dyn Solver<G>,
    state: &G::State,
) -> Result<Vec<String>, Error> {
    let mut line = Vec::new();
    let mut state = state.clone();
    let mut moves = Vec::new();
    let mut seen = rustc_hash::FxHashSet::default();
    'line: while line.len() < MAX_LEVELS
        && game.outcome(&state).is_none()
        && seen.insert(state.clone())
    {
        let solution = solver.solve(&state)?;
        moves.clear();
        game.moves(&state, &mut moves);
        for &played in &moves {
            let next = game.play(&state, played);
            if solver.winner(&next)? == solution.winner()
                && solver.solve(&next)?.before_move() == solution
            {
                line.push(game.move_name(&state, played));
                state = next;
                continue 'line;
            }
        }
        break;
    }
    Ok(line)
}
