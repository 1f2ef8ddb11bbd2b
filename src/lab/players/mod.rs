//! Move choosers, each able to give its reasons.

mod monte_carlo;
mod names;
mod outcomes;
mod playable;
mod rules;
mod scoring;
mod valuer;

pub(crate) use names::{Programs, is_evaluation, names_program, read_player, split_player};
pub(crate) use playable::Playable;
pub(crate) use rules::Rule;
pub(crate) use scoring::Point;
pub(crate) use valuer::{LARGE_WIN, Valuer};

use crate::base::clock::Clock;
use crate::base::dice::Dice;
use crate::base::error::Error;
use crate::base::limits::Watch;
use crate::base::score::{Counts, Score};
use crate::game::Side;
use crate::solve::{MEMORY, Solver, result_for};

/// The moves that a player may make, among which it picks uniformly.
pub(crate) struct Choice {
    /// Places in the natural order of the legal moves; never empty.
    pub(crate) moves: Vec<usize>,
    pub(crate) reason: Reason,
    /// The moves before the pyramid narrowed them, if it did.
    pub(crate) narrowed_from: Option<Vec<usize>>,
}

/// Why a player chose as it did. Each list has an entry for every legal move.
pub(crate) enum Reason {
    Any,
    /// The first rule that offered a move.
    Rule(Option<Rule>),
    Points(Vec<Vec<(Point, i64)>>),
    /// The games after each move that the mover wins, draws and loses.
    Outcomes(Vec<[u128; 3]>),
    Values(Vec<Score>),
    Winners(Vec<Option<Side>>),
    Visits(Vec<Counts>),
    Program,
}

impl Choice {
    pub(crate) fn new(moves: Vec<usize>, reason: Reason) -> Choice {
        Choice { moves, reason, narrowed_from: None }
    }
}

/// The places of the greatest merit.
pub(crate) fn best_places<T: Ord>(merits: impl IntoIterator<Item = T>) -> Vec<usize> {
    let merits: Vec<T> = merits.into_iter().collect();
    let best = merits.iter().max();
    (0..merits.len()).filter(|&place| Some(&merits[place]) == best).collect()
}

pub(crate) trait Strategy<G: Playable>: Send {
    /// The choice in a state where the game goes on.
    fn choose(&mut self, game: &G, state: &G::State) -> Result<Choice, Error>;

    /// The choice's moves, which may be quicker to find without its reasons.
    fn moves(&mut self, game: &G, state: &G::State) -> Result<Vec<usize>, Error> {
        Ok(self.choose(game, state)?.moves)
    }

    /// The seed of its next choice, if it throws dice of its own.
    fn seed(&mut self) -> Option<&mut u64> {
        None
    }

    /// One that chooses alike, for another thread.
    fn duplicate(&self, game: &G) -> Box<dyn Strategy<G>>;
}

pub(crate) struct Player<G: Playable> {
    pub(crate) name: String,
    /// Whether it is a user's program, whose one answer is taken as its choice.
    pub(crate) is_program: bool,
    /// Whether it is a user's program, or has one as its evaluation.
    pub(crate) runs_program: bool,
    strategy: Box<dyn Strategy<G>>,
    pyramid: bool,
    /// An entry of a league has one.
    pub(crate) clock: Option<Clock>,
}

impl<G: Playable> Player<G> {
    pub(crate) fn choose(&mut self, game: &G, state: &G::State) -> Result<Choice, Error> {
        let mut choice = self.strategy.choose(game, state)?;
        let kept = self.narrowed(game, state, choice.moves.clone());
        if kept.len() < choice.moves.len() {
            choice.narrowed_from = Some(std::mem::replace(&mut choice.moves, kept));
        }
        Ok(choice)
    }

    /// The moves of [`Player::choose`], without their reasons.
    pub(crate) fn moves(&mut self, game: &G, state: &G::State) -> Result<Vec<usize>, Error> {
        let moves = match &mut self.clock {
            Some(clock) => clock.time(|| self.strategy.moves(game, state))?,
            None => self.strategy.moves(game, state)?,
        };
        Ok(self.narrowed(game, state, moves))
    }

    /// Whether it may choose otherwise in the same position, so that it can only be sampled.
    pub(crate) fn throws_dice(&mut self) -> bool {
        self.strategy.seed().is_some()
    }

    /// Seeds its next choice. A player without dice of its own takes nothing from these.
    pub(crate) fn shake(&mut self, dice: &mut Dice) {
        if let Some(seed) = self.strategy.seed() {
            *seed = dice.below(u64::MAX);
        }
    }

    /// The pyramid keeps the moves with the most lines through them.
    fn narrowed(&self, game: &G, state: &G::State, moves: Vec<usize>) -> Vec<usize> {
        if !self.pyramid {
            return moves;
        }
        let options = game.options(state);
        let merits = moves.iter().map(|&place| -game.move_order(options[place].0));
        best_places(merits).into_iter().map(|place| moves[place]).collect()
    }

    pub(crate) fn duplicate(&self, game: &G) -> Player<G> {
        Player { name: self.name.clone(), strategy: self.strategy.duplicate(game), ..*self }
    }
}

struct Random;

impl<G: Playable> Strategy<G> for Random {
    fn choose(&mut self, game: &G, state: &G::State) -> Result<Choice, Error> {
        Ok(Choice::new((0..game.options(state).len()).collect(), Reason::Any))
    }

    fn duplicate(&self, _: &G) -> Box<dyn Strategy<G>> {
        Box::new(Random)
    }
}

struct Perfect<G> {
    solver: Box<dyn Solver<G>>,
    watch: Watch,
}

impl<G: Playable> Perfect<G> {
    fn new(game: &G, watch: &Watch) -> Self {
        Perfect { solver: game.solver(MEMORY, watch), watch: watch.clone() }
    }
}

impl<G: Playable> Strategy<G> for Perfect<G> {
    fn choose(&mut self, game: &G, state: &G::State) -> Result<Choice, Error> {
        let winners = game
            .options(state)
            .iter()
            .map(|(_, next)| self.solver.winner(next))
            .collect::<Result<Vec<_>, _>>()?;
        let moves =
            best_places(winners.iter().map(|winner| result_for(game.mover(state), *winner)));
        Ok(Choice::new(moves, Reason::Winners(winners)))
    }

    fn duplicate(&self, game: &G) -> Box<dyn Strategy<G>> {
        Box::new(Perfect::new(game, &self.watch))
    }
}
