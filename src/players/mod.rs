//! Move choosers, each able to give its reasons.

mod dice;
mod names;
mod outcomes;
mod playable;
mod rules;
mod scoring;
mod valuer;

pub(crate) use dice::Dice;
pub(crate) use names::read_player;
pub(crate) use playable::Playable;
pub(crate) use rules::Rule;
pub(crate) use scoring::Point;
pub(crate) use valuer::Valuer;

use crate::error::Error;
use crate::game::Side;
use crate::score::Score;
use crate::solve::{Solver, result_for};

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

pub(crate) trait Strategy<G: Playable> {
    /// The choice in a state where the game goes on.
    fn choose(&mut self, game: &G, state: &G::State) -> Result<Choice, Error>;
}

pub(crate) struct Player<G: Playable> {
    pub(crate) name: String,
    /// Whether it is a user's program, whose one answer is taken as its choice.
    pub(crate) is_program: bool,
    strategy: Box<dyn Strategy<G>>,
    pyramid: bool,
}

impl<G: Playable> Player<G> {
    pub(crate) fn choose(&mut self, game: &G, state: &G::State) -> Result<Choice, Error> {
        let mut choice = self.strategy.choose(game, state)?;
        if let Some((lines, _)) = game.on_board(state).filter(|_| self.pyramid) {
            let options = game.options(state);
            let through = |&place: &usize| {
                G::cell(options[place].0).map(|cell| lines.geometry().lines_through[cell].len())
            };
            let kept: Vec<_> = best_places(choice.moves.iter().map(through))
                .into_iter()
                .map(|place| choice.moves[place])
                .collect();
            if kept.len() < choice.moves.len() {
                choice.narrowed_from = Some(std::mem::replace(&mut choice.moves, kept));
            }
        }
        Ok(choice)
    }
}

struct Random;

impl<G: Playable> Strategy<G> for Random {
    fn choose(&mut self, game: &G, state: &G::State) -> Result<Choice, Error> {
        Ok(Choice::new((0..game.options(state).len()).collect(), Reason::Any))
    }
}

struct Perfect<G>(Box<dyn Solver<G>>);

impl<G: Playable> Strategy<G> for Perfect<G> {
    fn choose(&mut self, game: &G, state: &G::State) -> Result<Choice, Error> {
        let winners = game
            .options(state)
            .iter()
            .map(|(_, next)| self.0.winner(next))
            .collect::<Result<Vec<_>, _>>()?;
        let moves =
            best_places(winners.iter().map(|winner| result_for(game.mover(state), *winner)));
        Ok(Choice::new(moves, Reason::Winners(winners)))
    }
}
