//! Depth-limited minimax values, found quickly, for players and for `compare`.
//!
//! It orders moves, works in whole numbers, and keeps its table from one position and depth to the
//! next. The teaching search may do none of that: its trace must be the textbook's.

use rustc_hash::FxHashMap;

use super::{Choice, Playable, Reason, Strategy, best_places};
use crate::base::error::Error;
use crate::base::limits::{MAX_LEVELS, Watch, too_deep, with_stack};
use crate::base::score::Score;
use crate::game::eval::{Evaluator, Formula};
use crate::game::{Siblings, Side};
use crate::search::{Interval, Rules, Settings, Window};

/// What a win counts for where it is weighed with estimates of any size.
pub(crate) const LARGE_WIN: i64 = 1_000_000_000_000_000;
/// The memory starts afresh at this size.
const MOST_REMEMBERED: usize = 1_000_000;
/// On a larger board, a shallow search is quicker than remembering it.
const SMALL_BOARD: usize = 16;
const SHALLOW: u32 = 3;

/// Inside, estimates are scaled to whole numbers and a win is infinite. Neither changes which of
/// two values is greater.
#[derive(Clone)]
pub(crate) struct Valuer<G: Playable> {
    /// With only the symmetries that the evaluation keeps.
    game: G,
    scaled: Formula,
    scale: Score,
    /// What a win scores, as in the teaching search.
    win: Score,
    /// What is proved about each position, by the plies left, when those exceed `forgets`.
    known: FxHashMap<(G::State, u32), Interval>,
    forgets: u32,
    /// The moves of each open position, one list after another.
    moves: Vec<G::Move>,
    /// By the plies left, the cell that last made a cut.
    killers: Vec<Option<usize>>,
    watch: Watch,
    nodes: u64,
}

impl<G: Playable> Valuer<G> {
    pub(crate) fn new(game: &G, formula: &Formula, watch: &Watch) -> Result<Self, Error> {
        let start = game.start();
        let settings = Settings { depth: Some(1), ..Settings::default() };
        let (scaled, scale) = formula.in_whole_numbers();
        let cells = game.on_board(&start).map(|(lines, _)| lines.geometry().cell_count());
        Ok(Valuer {
            game: formula.restrict(game).unwrap_or_else(|| game.clone()),
            scaled,
            scale,
            win: Rules::new(game, formula, &start, &settings)?.win.unwrap_or(Score::INFINITY),
            known: FxHashMap::default(),
            forgets: if cells > Some(SMALL_BOARD) { SHALLOW } else { 0 },
            moves: Vec::new(),
            killers: Vec::new(),
            watch: watch.clone(),
            nodes: 0,
        })
    }

    /// The exact value of each legal move at a depth of at least 1, and the places of the best.
    pub(crate) fn rate(
        &mut self,
        state: &G::State,
        depth: u32,
    ) -> Result<(Vec<Score>, Vec<usize>), Error> {
        let depth = self.begin(state, depth)?;
        let mut values = Vec::new();
        for (_, next) in self.game.options(state) {
            values.push(match self.value(&next, depth - 1, Window::UNBOUNDED)? {
                value if value == Score::INFINITY => self.win.clone(),
                value if value == Score::NEG_INFINITY => -&self.win,
                value => value.checked_div(&self.scale).unwrap_or(value),
            });
        }
        let is_max = self.game.mover(state) == Side::Max;
        let best =
            best_places(values.iter().map(|value| if is_max { value.clone() } else { -value }));
        Ok((values, best))
    }

    /// The places of the best moves. This is quicker than [`Valuer::rate`], since a move need
    /// only be shown to be worse than the best so far.
    pub(crate) fn best(&mut self, state: &G::State, depth: u32) -> Result<Vec<usize>, Error> {
        let depth = self.begin(state, depth)?;
        let side = self.game.mover(state);
        let mut options: Vec<_> = self.game.options(state).into_iter().enumerate().collect();
        options.sort_by_key(|(_, (played, _))| self.game.move_order(*played));
        let mut best = Window::UNBOUNDED.limit(side).clone();
        let mut places = Vec::new();
        for (place, (_, next)) in options {
            let mut window = Window::UNBOUNDED;
            window.tighten(side, &short_of(&best, side));
            let value = self.value(&next, depth - 1, window)?;
            if side.prefers(&value, &best) {
                (best, places) = (value, vec![place]);
            } else if value == best {
                places.push(place);
            }
        }
        places.sort_unstable();
        Ok(places)
    }

    /// Makes ready for a search, and gives the depth that it can reach.
    fn begin(&mut self, state: &G::State, depth: u32) -> Result<u32, Error> {
        let depth = self.game.longest_game(state).unwrap_or(usize::MAX).clamp(1, depth as usize);
        if depth > MAX_LEVELS {
            return Err(too_deep());
        }
        self.moves.clear();
        self.killers.clear();
        self.killers.resize(depth, None);
        Ok(depth as u32)
    }

    /// Exact strictly inside the window; otherwise a bound that lies outside it.
    #[inline(always)]
    fn value(&mut self, state: &G::State, depth: u32, window: Window) -> Result<Score, Error> {
        self.watch.tick(&mut self.nodes)?;
        match self.game.outcome(state) {
            Some(outcome) => Ok(match outcome.winner() {
                Some(Side::Max) => Score::INFINITY,
                Some(Side::Min) => Score::NEG_INFINITY,
                None => Score::ZERO,
            }),
            None if depth == 0 => self.scaled.estimate(&self.game, state),
            None if depth <= self.forgets => self.search(state, depth, window),
            None => with_stack(|| self.recall_or_search(state, depth, window)),
        }
    }

    fn recall_or_search(
        &mut self,
        state: &G::State,
        depth: u32,
        window: Window,
    ) -> Result<Score, Error> {
        // Depths beyond the end of the game are all alike.
        let depth =
            self.game.longest_game(state).map_or(depth, |longest| depth.min(longest as u32));
        let key = (self.game.canonical(state).unwrap_or_else(|| state.clone()), depth);
        let mut known = self.known.get(&key).cloned().unwrap_or(Interval::ANYTHING);
        if known.low == known.high || known.low >= window.beta {
            return Ok(known.low);
        } else if known.high <= window.alpha {
            return Ok(known.high);
        }
        let value = self.search(state, depth, window.clone())?;
        if value > window.alpha {
            known.low = value.clone();
        }
        if value < window.beta {
            known.high = value.clone();
        }
        if self.known.len() >= MOST_REMEMBERED {
            self.known.clear();
        }
        self.known.insert(key, known);
        Ok(value)
    }

    /// A chance node. Infinities cannot be weighed, so here a win is only very large.
    fn average(&mut self, state: &G::State, depth: u32) -> Result<Score, Error> {
        let large = Score::from(LARGE_WIN).checked_mul(&self.scale).unwrap_or(Score::ONE);
        let options = self.game.options(state);
        let mut sum = Score::ZERO;
        for (played, next) in &options {
            let value =
                self.value(next, depth - 1, Window::UNBOUNDED)?.clamp(-&large, large.clone());
            let part =
                Siblings::odds(&self.game, state, *played, options.len()).checked_mul(&value);
            sum = part.and_then(|part| sum.checked_add(&part)).unwrap_or(sum);
        }
        Ok(if sum.abs() == large { sum.checked_mul(&Score::INFINITY).unwrap_or(sum) } else { sum })
    }

    /// Alpha-beta over the moves: first the one that last made a cut, then the central ones.
    fn search(&mut self, state: &G::State, depth: u32, mut window: Window) -> Result<Score, Error> {
        let Some(side) = self.game.role(state).side() else { return self.average(state, depth) };
        let first = self.moves.len();
        let killer = self.killers[depth as usize];
        self.game.moves(state, &mut self.moves);
        if killer.is_some() || depth > 1 {
            let rank =
                |&played: &G::Move| (G::cell(played) != killer, self.game.move_order(played));
            self.moves[first..].sort_by_key(rank);
        }
        let mut best = Window::UNBOUNDED.limit(side).clone();
        for place in first..self.moves.len() {
            let played = self.moves[place];
            let value = self.value(&self.game.play(state, played), depth - 1, window.clone())?;
            if side.prefers(&value, &best) {
                window.tighten(side, &value);
                best = value;
            }
            if window.alpha >= window.beta {
                self.killers[depth as usize] = G::cell(played);
                break;
            }
        }
        self.moves.truncate(first);
        Ok(best)
    }
}

/// A limit that is a little worse for `side` than `value`, so that a tie with it is found exactly.
fn short_of(value: &Score, side: Side) -> Score {
    if side == Side::Min {
        return -short_of(&-value, Side::Max);
    }
    let below = if *value == Score::INFINITY { &Score::from(i64::MAX / 2) } else { value };
    below.checked_sub(&Score::ONE).unwrap_or(Score::NEG_INFINITY)
}

/// The `minimax:DEPTH:EVAL` player. Negamax finds the same moves.
#[derive(Clone)]
pub(super) struct Lookahead<G: Playable> {
    pub(super) valuer: Valuer<G>,
    pub(super) depth: u32,
}

impl<G: Playable> Strategy<G> for Lookahead<G> {
    fn choose(&mut self, _: &G, state: &G::State) -> Result<Choice, Error> {
        let (values, moves) = self.valuer.rate(state, self.depth)?;
        Ok(Choice::new(moves, Reason::Values(values)))
    }

    fn moves(&mut self, _: &G, state: &G::State) -> Result<Vec<usize>, Error> {
        self.valuer.best(state, self.depth)
    }

    fn duplicate(&self, _: &G) -> Box<dyn Strategy<G>> {
        Box::new(self.clone())
    }
}
