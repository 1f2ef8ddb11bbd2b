//! How two players fare against each other: X's wins, the draws and O's wins.

use rustc_hash::FxHashSet;

use super::Atlas;
use super::players::Playable;
use crate::base::dice::Dice;
use crate::base::error::Error;
use crate::base::limits::{MAX_LEVELS, Watch, with_stack};
use crate::base::score::Score;
use crate::game::{Siblings, Side};
use crate::solve::{Solution, result_for};

const MOST_TOLD_APART: usize = 1000;

/// The shares of X's wins, of draws and of O's wins between two players, X first.
pub(crate) struct Pairing {
    pub(crate) players: [usize; 2],
    pub(crate) shares: [Score; 3],
    /// In a sample from one position, how many of the games began differently.
    pub(crate) different: Option<usize>,
}

pub(super) fn column(solution: Solution) -> usize {
    (1 - result_for(Side::Max, solution.winner())) as usize
}

/// The exact odds, given X's and O's choices in every position.
pub(crate) fn exact_odds<G: Playable>(atlas: &Atlas<G>, choices: [&[Vec<usize>]; 2]) -> [Score; 3] {
    type Known = [Option<[Score; 3]>];
    fn from<G: Playable>(
        atlas: &Atlas<G>,
        choices: [&[Vec<usize>]; 2],
        known: &mut Known,
        place: usize,
    ) -> [Score; 3] {
        if let Some(odds) = &known[place] {
            return odds.clone();
        }
        let mut odds = [Score::ZERO; 3];
        let moves = &choices[atlas.game.mover(&atlas.states[place]) as usize][place];
        if moves.is_empty() {
            odds[column(atlas.solutions[place])] = Score::ONE;
            return odds;
        }
        for &choice in moves {
            let after =
                with_stack(|| from(atlas, choices, known, atlas.next[place][choice] as usize));
            for (sum, part) in odds.iter_mut().zip(after) {
                *sum = sum.checked_add(&part).unwrap_or(Score::ZERO);
            }
        }
        let count = Score::from(moves.len() as i64);
        known[place].insert(odds.map(|sum| sum.checked_div(&count).unwrap_or(Score::ZERO))).clone()
    }
    from(atlas, choices, &mut vec![None; atlas.states.len()], 0)
}

/// Plays a game to its end, and adds the place of each move to `record`. A game that might go on
/// for ever is a draw after `MAX_LEVELS` moves.
pub(super) fn play_out<G: Playable, E>(
    game: &G,
    start: &G::State,
    dice: &mut Dice,
    record: &mut Vec<usize>,
    mut choose: impl FnMut(&G::State, &mut Dice) -> Result<Vec<usize>, E>,
) -> Result<Solution, E> {
    let mut state = start.clone();
    for _ in 0..=game.longest_game(start).unwrap_or(MAX_LEVELS) {
        if let Some(outcome) = game.outcome(&state) {
            return Ok(Solution::of(&outcome));
        }
        let place = match Siblings::roll(game, &state, dice) {
            Some(place) => place,
            None => {
                let moves = choose(&state, dice)?;
                *dice.pick(&moves)
            }
        };
        record.push(place);
        state = game.options(&state).swap_remove(place).1;
    }
    Ok(Solution::Draw)
}

/// The shares in a sample of games between a `pair` of players, X first.
pub(crate) fn sampled_odds<G: Playable>(
    (game, start): (&G, &G::State),
    mut moves_of: impl FnMut(usize, &G::State, &mut Dice) -> Result<Vec<usize>, Error>,
    pair: [usize; 2],
    games: u64,
    dice: &mut Dice,
    watch: &Watch,
) -> Result<Pairing, Error> {
    let mut counts = [0; 3];
    let mut nodes = 0;
    let mut records = Vec::new();
    for _ in 0..games {
        let mut record = Vec::new();
        let choose = |state: &G::State, dice: &mut Dice| {
            watch.tick(&mut nodes)?;
            moves_of(pair[game.mover(state) as usize], state, dice)
        };
        counts[column(play_out(game, start, dice, &mut record, choose)?)] += 1;
        if records.len() < MOST_TOLD_APART {
            record.truncate(2 * MAX_LEVELS);
            records.push(record);
        }
    }
    let shares = counts.map(|count| Score::fraction(count, games));
    Ok(Pairing { players: pair, shares, different: Some(different_starts(&records)) })
}

/// How many games differ within the first half of an average one. Endings are left out, since a
/// player that sees it has lost picks any move.
fn different_starts(records: &[Vec<usize>]) -> usize {
    let half = records.iter().map(Vec::len).sum::<usize>().div_ceil(2 * records.len().max(1));
    FxHashSet::from_iter(records.iter().map(|record| &record[..half.min(record.len())])).len()
}
