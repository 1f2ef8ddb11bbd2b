//! Where a player goes wrong, over all its random choices and all its opponent's.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::players::Playable;
use super::sample::immediate_wins;
use super::{Atlas, Testbed};
use crate::game::Side;

/// The simplest examples that are kept of errors, and of slow moves.
const EXAMPLES: usize = 3;

pub(crate) struct Audit<G: Playable> {
    /// The positions in which it was asked for its moves.
    pub(crate) positions: usize,
    /// Those in which some move that it may choose worsens the result.
    pub(crate) errors: usize,
    /// The same two counts for X, and for O.
    pub(crate) by_side: [Tally; 2],
    /// Those in which none does, but one wins more slowly or loses sooner than it need. A sample
    /// knows only of the wins in one that are passed up.
    pub(crate) slow: usize,
    pub(crate) missed_wins: usize,
    pub(crate) missed_blocks: usize,
    pub(crate) error_examples: Vec<Example<G>>,
    pub(crate) slow_examples: Vec<Example<G>>,
    /// A shortest game that it loses as X, and as O. A sample finds none.
    pub(crate) losses: [Option<LosingGame>; 2],
}

#[derive(Clone, Copy)]
pub(crate) struct Tally {
    pub(crate) positions: usize,
    pub(crate) errors: usize,
}

/// A move that the player may choose, and should not.
pub(crate) struct Example<G: Playable> {
    pub(crate) state: G::State,
    pub(crate) played: usize,
    pub(crate) right: Vec<usize>,
    pub(crate) miss: Option<Miss>,
    /// Whether the player still wins after it.
    still_wins: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Miss {
    /// Another move wins at once.
    Win,
    /// The opponent can now win at once, which another move prevents.
    Block,
}

pub(crate) struct LosingGame {
    /// Each position's place in the atlas, and the place of the move made there.
    pub(crate) moves: Vec<(usize, usize)>,
    /// The move after which the player was lost; `None` if it was lost from the start.
    pub(crate) fatal: Option<usize>,
}

impl<G: Playable> Audit<G> {
    /// `choices` has the player's moves in each case, and none where it is not of the `sides`.
    pub(crate) fn new(
        game: &G,
        testbed: &Testbed<G>,
        choices: &[Vec<usize>],
        sides: &[Side],
    ) -> Audit<G> {
        let atlas = testbed.atlas();
        let places = atlas.map_or_else(Vec::new, |atlas| atlas.unfinished().collect());
        let mut errors = Vec::new();
        let mut slow = Vec::new();
        for (number, (case, moves)) in testbed.cases.iter().zip(choices).enumerate() {
            if case.faults(moves) {
                errors.extend(Example::new(game, &case.state, moves, case.right.clone(), false));
            } else if let Some(atlas) = atlas {
                let place = places[number];
                let mut quickest = case.right.clone();
                quickest.retain(|&choice| atlas.result_of(place, choice) == atlas.solutions[place]);
                let wins = atlas.solutions[place].winner() == Some(game.mover(&case.state));
                slow.extend(Example::new(game, &case.state, moves, quickest, wins));
            } else {
                let wins = immediate_wins(game, &case.state);
                if !wins.is_empty() {
                    slow.extend(Example::new(game, &case.state, moves, wins, true));
                }
            }
        }
        slow.sort_by_key(|example| (!example.still_wins, example.miss.is_none()));
        let missed =
            |miss| errors.iter().chain(&slow).filter(|example| example.miss == Some(miss)).count();
        let tally = |side: Side| {
            let asked = testbed.cases.iter().zip(choices).filter(|(_, moves)| !moves.is_empty());
            Tally {
                positions: asked.filter(|(case, _)| game.mover(&case.state) == side).count(),
                errors: errors.iter().filter(|example| game.mover(&example.state) == side).count(),
            }
        };
        Audit {
            by_side: Side::BOTH.map(tally),
            positions: choices.iter().filter(|moves| !moves.is_empty()).count(),
            errors: errors.len(),
            slow: slow.len(),
            missed_wins: missed(Miss::Win),
            missed_blocks: missed(Miss::Block),
            error_examples: simplest(game, errors),
            slow_examples: simplest(game, slow),
            losses: Side::BOTH
                .map(|side| shortest_loss(atlas.filter(|_| sides.contains(&side))?, choices, side)),
        }
    }
}

impl<G: Playable> Example<G> {
    /// One of `moves` that is not `right`, if there is one; for choice, one that misses a block.
    fn new(
        game: &G,
        state: &G::State,
        moves: &[usize],
        right: Vec<usize>,
        still_wins: bool,
    ) -> Option<Example<G>> {
        let mut wrong = moves.iter().copied().filter(|place| right.binary_search(place).is_err());
        let first = wrong.clone().next()?;
        let options = game.options(state);
        let hands_over = |&place: &usize| {
            let next = &options[place].1;
            game.mover(next) != game.mover(state) && !immediate_wins(game, next).is_empty()
        };
        let (played, miss) = if immediate_wins(game, state).is_empty() {
            let blunder = wrong.find(hands_over).filter(|_| !right.iter().all(hands_over));
            (blunder.unwrap_or(first), blunder.map(|_| Miss::Block))
        } else {
            (first, Some(Miss::Win))
        };
        Some(Example { state: state.clone(), played, right, miss, still_wins })
    }
}

/// The first few that are not images of each other, and the first with each kind of miss.
fn simplest<G: Playable>(game: &G, examples: Vec<Example<G>>) -> Vec<Example<G>> {
    let mut kept = Vec::<Example<G>>::new();
    let mut seen = FxHashSet::default();
    for example in examples {
        let is_new_miss =
            example.miss.is_some() && kept.iter().all(|other| other.miss != example.miss);
        if (kept.len() < EXAMPLES
            && seen.insert(game.canonical(&example.state).unwrap_or_else(|| example.state.clone())))
            || is_new_miss
        {
            kept.push(example);
        }
    }
    kept
}

/// `choices` has the player's moves in each unfinished position.
pub(super) fn shortest_loss<G: Playable>(
    atlas: &Atlas<G>,
    choices: &[Vec<usize>],
    side: Side,
) -> Option<LosingGame> {
    let mut allowed: Vec<&[usize]> = vec![&[]; atlas.states.len()];
    for (place, moves) in atlas.unfinished().zip(choices) {
        allowed[place] = moves;
    }
    let lost = |place: usize| atlas.solutions[place].winner() == Some(side.opponent());
    let mut reached_by: Vec<Option<(usize, usize)>> = vec![None; atlas.states.len()];
    let mut queue = VecDeque::from([0]);
    let end = loop {
        let place = queue.pop_front()?;
        if atlas.next[place].is_empty() && lost(place) {
            break place;
        }
        let own = atlas.game.mover(&atlas.states[place]) == side;
        for (choice, &next) in atlas.next[place].iter().enumerate() {
            if next != 0
                && reached_by[next as usize].is_none()
                && (!own || allowed[place].contains(&choice))
            {
                reached_by[next as usize] = Some((place, choice));
                queue.push_back(next as usize);
            }
        }
    };
    let mut moves: Vec<_> =
        std::iter::successors(reached_by[end], |(place, _)| reached_by[*place]).collect();
    moves.reverse();
    Some(LosingGame { fatal: moves.iter().rposition(|&(place, _)| !lost(place)), moves })
}
