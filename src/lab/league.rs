//! Every two players meet on the same random openings, each with both colours.

use rustc_hash::FxHashSet;

use super::odds::{Pairing, column, play_out};
use super::players::{Playable, Player};
use super::sample::random_move;
use crate::base::dice::Dice;
use crate::base::error::Error;
use crate::base::limits::Watch;
use crate::base::parallel;
use crate::base::score::Score;

/// The random openings that are tried for each one wanted.
const TRIES_EACH: usize = 50;

/// Up to `count` different positions, so many random moves after `start`, in which the game goes on.
pub(crate) fn openings<G: Playable>(
    (game, start): (&G, &G::State),
    count: usize,
    plies: usize,
    seed: u64,
    watch: &Watch,
) -> Result<Vec<G::State>, Error> {
    let mut dice = Dice::new(seed);
    let mut seen = FxHashSet::default();
    let mut openings = Vec::new();
    for _ in 0..TRIES_EACH * count.max(20) {
        watch.report(1)?;
        let state =
            (0..plies).try_fold(start.clone(), |state, _| random_move(game, &state, &mut dice));
        openings.extend(
            state.filter(|state| game.outcome(state).is_none() && seen.insert(state.clone())),
        );
        if openings.len() == count {
            break;
        }
    }
    Ok(openings)
}

/// Two players' games. For each opening: whether X won (0), drew (1) or lost (2), first with the
/// first player as X, and then with the second.
pub(super) struct Encounter {
    pub(super) players: [usize; 2],
    pub(super) results: Vec<[u8; 2]>,
}

pub(crate) struct League {
    pub(crate) openings: usize,
    /// Between the players that never failed.
    pub(super) encounters: Vec<Encounter>,
    /// For each player, why it forfeits all its games, if it does.
    pub(crate) forfeits: Vec<Option<Error>>,
}

/// A share of two players' openings, for one thread.
struct Job<G: Playable> {
    pair: [usize; 2],
    players: [Player<G>; 2],
    openings: std::ops::Range<usize>,
}

/// Which of a job's two players failed, and how.
type Failure = (usize, Error);

/// The pairs of one day, on which nobody plays twice. Days 0 to `players − 1` have every pair once.
fn pairs_of(day: usize, players: usize) -> impl Iterator<Item = [usize; 2]> {
    (0..players).map(move |first| [first, (players + day - first) % players]).filter(|[a, b]| a < b)
}

impl League {
    /// Plays on all cores. Each opening has its own dice, and a program is asked its questions in
    /// one order, so the result is the same on any number of them.
    pub(crate) fn play<G: Playable>(
        game: &G,
        entries: &[Result<Player<G>, Error>],
        openings: &[G::State],
        seed: u64,
        watch: &Watch,
    ) -> Result<League, Error> {
        let mut forfeits: Vec<_> =
            entries.iter().map(|entry| entry.as_ref().err().cloned()).collect();
        let mut encounters = Vec::new();
        for day in 0..entries.len() {
            let mut jobs = Vec::new();
            for pair in pairs_of(day, entries.len()) {
                if let [Ok(first), Ok(second)] = pair.map(|player| &entries[player])
                    && pair.iter().all(|&player| forfeits[player].is_none())
                {
                    jobs.extend(Job::all(game, pair, [first, second], openings.len()));
                }
            }
            let done = parallel::map(jobs.into_iter(), |job| {
                (job.pair, job.play(game, openings, seed, watch))
            });
            for parts in done.chunk_by(|a, b| a.0 == b.0) {
                let players = parts[0].0;
                match parts.iter().map(|part| part.1.clone()).collect::<Result<Vec<_>, _>>() {
                    Ok(results) => {
                        encounters.push(Encounter { players, results: results.concat() })
                    }
                    Err((_, error)) if error.is_stop() => return Err(error),
                    Err((culprit, error)) => forfeits[players[culprit]] = Some(error),
                }
            }
        }
        encounters
            .retain(|encounter| encounter.players.iter().all(|&player| forfeits[player].is_none()));
        encounters.sort_by_key(|encounter| encounter.players);
        Ok(League { openings: openings.len(), encounters, forfeits })
    }

    /// The games that were played, by X and then by O.
    pub(crate) fn pairings(&self) -> Vec<Pairing> {
        let mut pairings = Vec::new();
        for Encounter { players: [first, second], results } in &self.encounters {
            for (leg, players) in [[*first, *second], [*second, *first]].into_iter().enumerate() {
                let count =
                    |result| results.iter().filter(|legs| legs[leg] == result).count() as u64;
                let shares =
                    [0, 1, 2].map(|result| Score::fraction(count(result), results.len() as u64));
                pairings.push(Pairing { players, shares, different: None });
            }
        }
        pairings.sort_by_key(|pairing| pairing.players);
        pairings
    }
}

impl<G: Playable> Job<G> {
    fn all(game: &G, pair: [usize; 2], players: [&Player<G>; 2], openings: usize) -> Vec<Job<G>> {
        let has_program = players.iter().any(|player| player.runs_program);
        let size = openings.div_ceil(if has_program { 1 } else { parallel::cores() });
        let job = |first: usize| Job {
            pair,
            players: players.map(|player| player.duplicate(game)),
            openings: first..openings.min(first + size),
        };
        (0..openings).step_by(size).map(job).collect()
    }

    fn play(
        mut self,
        game: &G,
        openings: &[G::State],
        seed: u64,
        watch: &Watch,
    ) -> Result<Vec<[u8; 2]>, Failure> {
        let mut results = Vec::new();
        for number in self.openings.clone() {
            let mut legs = [0; 2];
            for (leg, result) in legs.iter_mut().enumerate() {
                watch.report(1).map_err(|stop| (0, stop))?;
                *result =
                    self.game(game, &openings[number], leg, Dice::for_part(seed, number as u64))?;
            }
            results.push(legs);
        }
        Ok(results)
    }

    /// One game, in which the player numbered `x` is X.
    fn game(
        &mut self,
        game: &G,
        opening: &G::State,
        x: usize,
        mut dice: Dice,
    ) -> Result<u8, Failure> {
        let choose = |state: &G::State, dice: &mut Dice| {
            let player = (x + game.mover(state) as usize) % 2;
            self.players[player].shake(dice);
            self.players[player].moves(game, state).map_err(|error| (player, error))
        };
        Ok(column(play_out(game, opening, &mut dice, &mut Vec::new(), choose)?) as u8)
    }
}
