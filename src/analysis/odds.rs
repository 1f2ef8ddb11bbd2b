//! How two players fare against each other: X's wins, the draws and O's wins.

use super::Atlas;
use crate::error::Error;
use crate::game::Side;
use crate::limits::{Watch, with_stack};
use crate::players::{Dice, Playable, Player};
use crate::score::Score;
use crate::solve::{Solution, result_for};

fn column(solution: Solution) -> usize {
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

/// The shares in a sample of games between two of the `players`, X first.
pub(crate) fn sampled_odds<G: Playable>(
    (game, start): (&G, &G::State),
    players: &mut [Player<G>],
    pair: [usize; 2],
    games: u64,
    dice: &mut Dice,
    watch: &Watch,
) -> Result<[Score; 3], Error> {
    let (mut counts, mut nodes) = ([0; 3], 0);
    for _ in 0..games {
        let mut state = start.clone();
        let outcome = loop {
            watch.tick(&mut nodes)?;
            if let Some(outcome) = game.outcome(&state) {
                break outcome;
            }
            let choice = players[pair[game.mover(&state) as usize]].choose(game, &state)?;
            state = game.options(&state).swap_remove(*dice.pick(&choice.moves)).1;
        };
        counts[column(Solution::of(&outcome))] += 1;
    }
    Ok(counts.map(|count| Score::fraction(count, games)))
}
