//! The player that adds up the results of all possible games: a common misreading of minimax.

use rustc_hash::FxHashMap;

use super::{Choice, Playable, Reason, Strategy, best_places};
use crate::base::error::Error;
use crate::base::limits::{MAX_LEVELS, Watch, with_stack};
use crate::base::messages::analysis as say;
use crate::game::{Outcome, Side};

pub(super) struct OutcomeSum<G: Playable> {
    /// The games from each position that X wins, draws and loses.
    games: FxHashMap<G::State, [u128; 3]>,
    watch: Watch,
    nodes: u64,
}

impl<G: Playable> OutcomeSum<G> {
    pub(super) fn new(watch: &Watch) -> Self {
        OutcomeSum { games: FxHashMap::default(), watch: watch.clone(), nodes: 0 }
    }

    fn count(&mut self, game: &G, state: &G::State, ply: usize) -> Result<[u128; 3], Error> {
        self.watch.tick(&mut self.nodes)?;
        let key = game.canonical(state).unwrap_or_else(|| state.clone());
        match (game.outcome(state), self.games.get(&key)) {
            (Some(Outcome::Win(Side::Max)), _) => return Ok([1, 0, 0]),
            (Some(Outcome::Win(Side::Min)), _) => return Ok([0, 0, 1]),
            (Some(_), _) => return Ok([0, 1, 0]),
            (None, Some(&known)) => return Ok(known),
            (None, None) => {}
        }
        let too_many = || Error::limit(say::too_many_games());
        if self.games.len() >= G::MOST_POSITIONS
            || ply > MAX_LEVELS
            || game.longest_game(state) > Some(MAX_LEVELS)
        {
            return Err(too_many());
        }
        let mut total = [0u128; 3];
        for (_, next) in game.options(state) {
            for (total, games) in
                total.iter_mut().zip(with_stack(|| self.count(game, &next, ply + 1))?)
            {
                *total = total
                    .checked_add(games)
                    .filter(|&sum| sum <= i128::MAX as u128)
                    .ok_or_else(too_many)?;
            }
        }
        self.games.insert(key, total);
        Ok(total)
    }
}

impl<G: Playable> Strategy<G> for OutcomeSum<G> {
    fn choose(&mut self, game: &G, state: &G::State) -> Result<Choice, Error> {
        let mut games = game
            .options(state)
            .iter()
            .map(|(_, next)| self.count(game, next, 0))
            .collect::<Result<Vec<_>, _>>()?;
        if game.mover(state) == Side::Min {
            for games in &mut games {
                games.reverse();
            }
        }
        let moves = best_places(games.iter().map(|games| games[0] as i128 - games[2] as i128));
        Ok(Choice::new(moves, Reason::Outcomes(games)))
    }

    fn duplicate(&self, _: &G) -> Box<dyn Strategy<G>> {
        Box::new(OutcomeSum::new(&self.watch))
    }
}
