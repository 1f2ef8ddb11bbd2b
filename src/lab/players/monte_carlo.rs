//! The player that searches by Monte Carlo.

use super::{Choice, Playable, Reason, Strategy};
use crate::base::error::Error;
use crate::base::limits::Watch;
use crate::base::messages::monte_carlo as say;
use crate::search::{Sampling, Settings};

#[derive(Clone)]
pub(super) struct MonteCarlo {
    sampling: Sampling,
    settings: Settings,
}

impl MonteCarlo {
    /// Reads the `1000` or `1000:0.7` of `mcts:ITERATIONS[:C]`.
    pub(super) fn read(details: &str, watch: &Watch) -> Result<MonteCarlo, Error> {
        let (iterations, explore) =
            details.split_once(':').map_or((details, None), |parts| (parts.0, Some(parts.1)));
        let mut sampling = Sampling::default();
        let iterations = iterations.trim().parse().ok().filter(|&iterations| iterations > 0);
        sampling.iterations = iterations.ok_or_else(|| Error::input(say::player_form(details)))?;
        if let Some(text) = explore {
            sampling.explore = Sampling::read_explore(text)?;
        }
        Ok(MonteCarlo {
            sampling,
            settings: Settings { watch: watch.clone(), ..Settings::default() },
        })
    }
}

impl<G: Playable> Strategy<G> for MonteCarlo {
    fn choose(&mut self, game: &G, state: &G::State) -> Result<Choice, Error> {
        let tree = self.sampling.of_game((game, state), &self.settings, false)?.tree;
        let tried = &tree.twigs[0].children;
        let mut counts: Vec<_> = tried.iter().map(|&child| tree.twigs[child].counts).collect();
        counts.resize(game.options(state).len(), Default::default());
        let best = tried.iter().position(|&child| Some(child) == tree.best_child(0));
        Ok(Choice::new(vec![best.unwrap_or(0)], Reason::Visits(counts)))
    }

    fn seed(&mut self) -> Option<&mut u64> {
        Some(&mut self.sampling.seed)
    }

    fn duplicate(&self, _: &G) -> Box<dyn Strategy<G>> {
        Box::new(self.clone())
    }
}
