//! Depth-limited minimax values with a memory, for players and for `compare`.

use rustc_hash::FxHashMap;

use super::{Choice, Playable, Reason, Strategy, best_places};
use crate::error::Error;
use crate::eval::Formula;
use crate::game::Side;
use crate::limits::{MAX_LEVELS, Watch, too_deep, with_stack};
use crate::score::Score;
use crate::search::{Interval, Rules, Settings, Window};

/// The memory starts afresh at this size.
const MOST_REMEMBERED: usize = 1_000_000;

pub(crate) struct Valuer<G: Playable> {
    pub(crate) formula: Formula,
    /// What a win scores, as in the teaching search.
    rules: Rules,
    /// What is proved about each position, by the plies left.
    known: FxHashMap<(G::State, u32), Interval>,
    nodes: u64,
}

impl<G: Playable> Valuer<G> {
    pub(crate) fn new(game: &G, formula: Formula, watch: &Watch) -> Result<Self, Error> {
        let settings = Settings { depth: Some(1), watch: watch.clone(), ..Settings::default() };
        let rules = Rules::new(game, G::evaluator(&formula), &game.start(), &settings)?;
        Ok(Valuer { formula, rules, known: FxHashMap::default(), nodes: 0 })
    }

    /// The exact value of each legal move at a depth of at least 1, and the places of the best.
    pub(crate) fn rate(
        &mut self,
        game: &G,
        state: &G::State,
        depth: u32,
    ) -> Result<(Vec<Score>, Vec<usize>), Error> {
        if game.longest_game(state).min(Some(depth as usize)) > Some(MAX_LEVELS) {
            return Err(too_deep());
        }
        let value =
            |(_, next): &(_, G::State)| self.value(game, next, depth - 1, Window::UNBOUNDED);
        let values = game.options(state).iter().map(value).collect::<Result<Vec<_>, _>>()?;
        let best = best_places(
            values
                .iter()
                .map(|value| if game.mover(state) == Side::Max { value.clone() } else { -value }),
        );
        Ok((values, best))
    }

    /// Exact strictly inside the window; otherwise a bound that lies outside it.
    fn value(
        &mut self,
        game: &G,
        state: &G::State,
        depth: u32,
        mut window: Window,
    ) -> Result<Score, Error> {
        self.rules.settings.watch.tick(&mut self.nodes)?;
        match game.outcome(state) {
            Some(outcome) => return Ok(self.rules.score(outcome, 0)),
            None if depth == 0 => return G::evaluator(&self.formula).estimate(game, state),
            None => {}
        }
        // Depths beyond the end of the game are all alike.
        let depth = game.longest_game(state).map_or(depth, |longest| depth.min(longest as u32));
        let key = (game.canonical(state).unwrap_or_else(|| state.clone()), depth);
        let mut known = self.known.get(&key).cloned().unwrap_or(Interval::ANYTHING);
        if known.low == known.high || known.low >= window.beta {
            return Ok(known.low);
        } else if known.high <= window.alpha {
            return Ok(known.high);
        }
        let (side, entry) = (game.mover(state), window.clone());
        let mut best = Window::UNBOUNDED.limit(side).clone();
        for (_, next) in game.options(state) {
            let value = with_stack(|| self.value(game, &next, depth - 1, window.clone()))?;
            window.tighten(side, &value);
            best = if side.prefers(&value, &best) { value } else { best };
            if window.alpha >= window.beta {
                break;
            }
        }
        if best > entry.alpha {
            known.low = best.clone();
        }
        if best < entry.beta {
            known.high = best.clone();
        }
        if self.known.len() >= MOST_REMEMBERED {
            self.known.clear();
        }
        self.known.insert(key, known);
        Ok(best)
    }
}

/// The `minimax:DEPTH:EVAL` player. Negamax finds the same moves.
pub(super) struct Lookahead<G: Playable> {
    pub(super) valuer: Valuer<G>,
    pub(super) depth: u32,
}

impl<G: Playable> Strategy<G> for Lookahead<G> {
    fn choose(&mut self, game: &G, state: &G::State) -> Result<Choice, Error> {
        let (values, moves) = self.valuer.rate(game, state, self.depth)?;
        Ok(Choice::new(moves, Reason::Values(values)))
    }
}
