//! Draws positions from a game that is too big to go through.

use rustc_hash::FxHashSet;

use super::players::Playable;
use super::testbed::{Case, Origin, Testbed};
use super::within_reach;
use crate::base::dice::Dice;
use crate::base::error::Error;
use crate::base::limits::{MAX_LEVELS, Watch};
use crate::base::parallel;
use crate::game::{Outcome, Siblings, Side};

/// The solver's budget for one position.
const MOST_NODES: u64 = 2_000_000;
/// A board with more empty cells than this is seldom solved within that.
const MOST_EMPTY: usize = 28;
/// How near its end a game in another process must be.
const LATE_PLIES: usize = 6;
/// The random games that are tried for each position wanted.
const GAMES_EACH: usize = 30;
/// Drawing ends once so many more positions were too hard than were kept.
const PATIENCE: usize = 20;
/// The moves that are looked at in search of a careful one.
const LOOKS: usize = 8;

#[derive(Clone, Copy)]
pub(crate) struct Sampling {
    pub(crate) count: usize,
    pub(crate) seed: u64,
    /// The side that must be to move, if only one.
    pub(crate) mover: Option<Side>,
}

impl Sampling {
    /// Up to `count` different positions after `start`, in each of which some move is a mistake.
    /// Each comes from a random game of its own, so they are the same on any number of cores.
    pub(crate) fn draw<G: Playable>(
        &self,
        game: &G,
        start: &G::State,
        watch: &Watch,
    ) -> Result<Testbed<G>, Error> {
        let mut cases = Vec::new();
        let mut too_hard = 0;
        let mut seen = FxHashSet::default();
        let mut games = 0..GAMES_EACH * self.count.max(10);
        let is_done =
            |kept: usize, too_hard: usize| kept == self.count || too_hard >= kept + PATIENCE;
        while !games.is_empty() && !is_done(cases.len(), too_hard) {
            let mut batch = Vec::new();
            for number in games.by_ref().take((self.count - cases.len()).clamp(4, 64)) {
                let drawn =
                    candidate(game, start, &mut Dice::for_part(self.seed, number as u64), watch)?;
                batch.extend(drawn.filter(|(_, state)| {
                    self.mover.is_none_or(|side| side == game.mover(state))
                        && seen.insert(game.canonical(state).unwrap_or_else(|| state.clone()))
                }));
            }
            let solved = parallel::map(batch.into_iter(), |(ply, state)| {
                let case =
                    Case::solved(game, state, &watch.clone().with_node_limit(MOST_NODES / G::COST));
                Ok::<_, Error>((ply, within_reach(case)?))
            });
            for result in solved {
                match result? {
                    _ if is_done(cases.len(), too_hard) => break,
                    (_, None) => too_hard += 1,
                    (_, Some(case)) if case.right.len() == game.options(&case.state).len() => {}
                    (ply, Some(case)) => cases.push((ply, case)),
                }
            }
        }
        cases.sort_by_key(|case| case.0);
        let plies = [cases.first(), cases.last()].map(|case| case.map_or(0, |case| case.0));
        Ok(Testbed {
            cases: cases.into_iter().map(|case| case.1).collect(),
            origin: Origin::Drawn { seed: self.seed, plies, too_hard },
        })
    }
}

/// A position from the middle of a careful random game, and its ply. The move that leads to it is
/// careless, so that some positions have a win to take.
fn candidate<G: Playable>(
    game: &G,
    start: &G::State,
    dice: &mut Dice,
    watch: &Watch,
) -> Result<Option<(usize, G::State)>, Error> {
    let mut states = vec![start.clone()];
    let most = game.longest_game(start).unwrap_or(MAX_LEVELS);
    while states.len() <= most
        && let Some(next) = states.last().and_then(|state| careful_move(game, state, dice))
    {
        watch.report(1)?;
        states.push(next);
    }
    let cells = game.on_board(start).and(game.longest_game(start));
    let last = (cells.unwrap_or(states.len()) * 3 / 4).clamp(1, states.len());
    let first =
        (states.len() / 3).max(cells.unwrap_or(0).saturating_sub(MOST_EMPTY)).clamp(1, last);
    // A slow game is solved only near its end.
    let late = states.len().saturating_sub(LATE_PLIES).max(1);
    let (first, last) =
        if G::COST > 1 && late > first { (late, states.len()) } else { (first, last) };
    let ply = first + dice.below((last - first + 1) as u64) as usize;
    let state = random_move(game, &states[ply - 1], dice);
    Ok(state.filter(|state| game.check_choice(state).is_ok()).map(|state| (ply, state)))
}

/// The position after a random move, unless the game is over.
pub(super) fn random_move<G: Playable>(
    game: &G,
    state: &G::State,
    dice: &mut Dice,
) -> Option<G::State> {
    let mut moves = Vec::new();
    if game.outcome(state).is_none() {
        game.moves(state, &mut moves);
    }
    if moves.is_empty() {
        return None;
    }
    let played =
        Siblings::roll(game, state, dice).map_or_else(|| *dice.pick(&moves), |place| moves[place]);
    Some(game.play(state, played))
}

/// The position after a random move that neither ends the game nor lets the opponent win at once.
fn careful_move<G: Playable>(game: &G, state: &G::State, dice: &mut Dice) -> Option<G::State> {
    let mut moves = Vec::new();
    game.moves(state, &mut moves);
    let looks = if game.on_board(state).is_some() { moves.len() } else { LOOKS.min(moves.len()) };
    for _ in 0..looks {
        let next = game.play(state, moves.swap_remove(dice.below(moves.len() as u64) as usize));
        if game.outcome(&next).is_none() && immediate_wins(game, &next).is_empty() {
            return Some(next);
        }
    }
    None
}

/// The places of the moves that win at once.
pub(super) fn immediate_wins<G: Playable>(game: &G, state: &G::State) -> Vec<usize> {
    let options = game.options(state);
    let win = Some(Outcome::Win(game.mover(state)));
    (0..options.len()).filter(|&place| game.outcome(&options[place].1) == win).collect()
}
