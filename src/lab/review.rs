//! Hints during a game, and its mistakes afterwards, as far as the solver reaches quickly.

use super::players::{Playable, Valuer, best_places};
use super::within_reach;
use crate::base::error::Error;
use crate::base::limits::Watch;
use crate::solve::{MEMORY, Solution};

/// The solver's budget. It is in nodes, not seconds, so that the same game gives the same review.
const MOST_NODES: u64 = 10_000_000;
/// Somebody is waiting for a hint, and a search can stand in.
const HINT_NODES: u64 = 3_000_000;
/// The budget of the search that stands in for the solver.
const ESTIMATE_NODES: u64 = 500_000;

/// That search's depth, in a game whose length is not known.
const MOST_HINT_DEPTH: usize = 12;

/// The result of each move, with that move counted; `None` if that is out of reach.
pub(crate) fn move_results<G: Playable>(
    game: &G,
    state: &G::State,
    watch: &Watch,
) -> Result<Option<Vec<Solution>>, Error> {
    results_within(MOST_NODES, game, state, watch)
}

fn results_within<G: Playable>(
    nodes: u64,
    game: &G,
    state: &G::State,
    watch: &Watch,
) -> Result<Option<Vec<Solution>>, Error> {
    let mut solver = game.solver(MEMORY, &watch.clone().with_node_limit(nodes / G::COST));
    within_reach(
        game.options(state)
            .iter()
            .map(|(_, next)| solver.solve(next).map(Solution::before_move))
            .collect(),
    )
}

/// The best moves, by their places, and the grounds for saying so.
pub(crate) enum Hint {
    Solved(Vec<usize>, Solution),
    /// From a search to this depth with the game's default evaluation.
    Estimated(Vec<usize>, u32),
}

impl Hint {
    /// The hint for a position in which the game goes on.
    pub(crate) fn new<G: Playable>(
        game: &G,
        state: &G::State,
        watch: &Watch,
    ) -> Result<Hint, Error> {
        if let Some(results) = results_within(HINT_NODES, game, state, watch)? {
            let best = best_places(results.iter().map(|result| result.merit(game.mover(state))));
            let result = results[best[0]];
            return Ok(Hint::Solved(best, result));
        }
        let formula = game.formula(game.usual_evaluation())?;
        let mut valuer =
            Valuer::new(game, &formula, &watch.clone().with_node_limit(ESTIMATE_NODES / G::COST))?;
        let mut hint = Hint::Estimated(valuer.best(state, 1)?, 1);
        for depth in 2..=game.longest_game(state).unwrap_or(MOST_HINT_DEPTH) as u32 {
            let Some(best) = within_reach(valuer.best(state, depth))? else { break };
            hint = Hint::Estimated(best, depth);
        }
        Ok(hint)
    }
}

/// A move that worsened the result.
pub(crate) struct Blunder {
    /// Its place in the game, from 0.
    pub(crate) ply: usize,
    pub(crate) before: Solution,
    pub(crate) after: Solution,
    /// The places of the moves that kept the result.
    pub(crate) right: Vec<usize>,
}

pub(crate) struct Review {
    pub(crate) blunders: Vec<Blunder>,
    /// How many of the first moves were out of reach.
    pub(crate) unjudged: usize,
}

impl Review {
    /// `moves` has each position, and the place of the move made there.
    pub(crate) fn new<G: Playable>(
        game: &G,
        moves: &[(G::State, usize)],
        watch: &Watch,
    ) -> Result<Review, Error> {
        let mut review = Review { blunders: Vec::new(), unjudged: moves.len() };
        for (ply, (state, place)) in moves.iter().enumerate().rev() {
            if game.check_choice(state).is_err() {
                break;
            }
            let Some(results) = move_results(game, state, watch)? else { break };
            let before = results
                .iter()
                .copied()
                .max_by_key(|result| result.merit(game.mover(state)))
                .unwrap_or(Solution::Draw);
            let right: Vec<_> = (0..results.len())
                .filter(|&other| results[other].winner() == before.winner())
                .collect();
            if !right.contains(place) {
                review.blunders.insert(0, Blunder { ply, before, after: results[*place], right });
            }
            review.unjudged = ply;
        }
        Ok(review)
    }
}
