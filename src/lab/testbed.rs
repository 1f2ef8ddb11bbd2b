//! Solved positions on which to try players and evaluations.

use super::Atlas;
use super::players::{Playable, best_places};
use crate::base::error::Error;
use crate::base::limits::Watch;
use crate::base::parallel;
use crate::solve::{MEMORY, result_for};

/// A position in which the game goes on. Moves are known by their places in natural order.
pub(crate) struct Case<G: Playable> {
    pub(crate) state: G::State,
    /// The moves that keep the game's result.
    pub(crate) right: Vec<usize>,
}

impl<G: Playable> Case<G> {
    /// A solver of its own makes the work, and so any budget, the same on any thread.
    pub(super) fn solved(game: &G, state: G::State, watch: &Watch) -> Result<Case<G>, Error> {
        let mut solver = game.solver(MEMORY / parallel::cores(), watch);
        let mut results = Vec::new();
        for (_, next) in game.options(&state) {
            results.push(result_for(game.mover(&state), solver.winner(&next)?));
        }
        Ok(Case { state, right: best_places(results) })
    }

    /// Whether any of these moves worsens the result.
    pub(crate) fn faults(&self, moves: &[usize]) -> bool {
        moves.iter().any(|place| self.right.binary_search(place).is_err())
    }
}

pub(crate) enum Origin<G: Playable> {
    /// A case for each unfinished position of the atlas, in its order.
    Whole(Atlas<G>),
    /// Drawn at random; `plies` are the fewest and the most that a case has after the start.
    Drawn { seed: u64, plies: [usize; 2], too_hard: usize },
    /// Given by the user.
    Listed,
}

/// Simpler cases come first, unless the user listed them.
pub(crate) struct Testbed<G: Playable> {
    pub(crate) cases: Vec<Case<G>>,
    pub(crate) origin: Origin<G>,
}

impl<G: Playable> Testbed<G> {
    /// Every position that can follow `start`.
    pub(crate) fn whole(game: &G, start: &G::State, watch: &Watch) -> Result<Testbed<G>, Error> {
        let atlas = Atlas::new(game, start, watch)?;
        let case = |place: usize| Case {
            state: atlas.states[place].clone(),
            right: atlas.right_moves(place),
        };
        Ok(Testbed { cases: atlas.unfinished().map(case).collect(), origin: Origin::Whole(atlas) })
    }

    /// These positions, in none of which the game may be over.
    pub(crate) fn listed(
        game: &G,
        states: Vec<G::State>,
        watch: &Watch,
    ) -> Result<Testbed<G>, Error> {
        let cases = parallel::map(states.into_iter(), |state| Case::solved(game, state, watch));
        Ok(Testbed { cases: cases.into_iter().collect::<Result<_, _>>()?, origin: Origin::Listed })
    }

    pub(crate) fn atlas(&self) -> Option<&Atlas<G>> {
        if let Origin::Whole(atlas) = &self.origin { Some(atlas) } else { None }
    }

    pub(crate) fn is_sample(&self) -> bool {
        self.atlas().is_none()
    }

    /// The moves that `choose` allows in each case.
    pub(crate) fn choices(
        &self,
        mut choose: impl FnMut(&G::State) -> Result<Vec<usize>, Error>,
    ) -> Result<Vec<Vec<usize>>, Error> {
        self.cases.iter().map(|case| choose(&case.state)).collect()
    }
}
