//! Whether a player can lose, over all its random choices and all its opponent's.

use std::collections::VecDeque;

use super::Atlas;
use crate::game::Side;
use crate::players::Playable;

pub(crate) struct Audit {
    /// The positions in which the game goes on.
    pub(crate) positions: usize,
    /// Those in which some move that the player may choose worsens the result.
    pub(crate) errors: usize,
    /// Those in which none does, but one wins more slowly or loses sooner than it need.
    pub(crate) slow: usize,
    /// A shortest game that it loses as X, and as O.
    pub(crate) losses: [Option<LosingGame>; 2],
}

pub(crate) struct LosingGame {
    /// Each position's place in the atlas, and the place of the move made there.
    pub(crate) moves: Vec<(usize, usize)>,
    /// The move after which the player was lost; `None` if it was lost from the start.
    pub(crate) fatal: Option<usize>,
}

impl Audit {
    pub(crate) fn new<G: Playable>(atlas: &Atlas<G>, choices: &[Vec<usize>]) -> Audit {
        let errs = |&place: &usize| choices[place].iter().any(|&choice| atlas.errs(place, choice));
        let dawdles = |&place: &usize| {
            choices[place]
                .iter()
                .any(|&choice| atlas.result_of(place, choice) != atlas.solutions[place])
        };
        Audit {
            positions: atlas.unfinished().count(),
            errors: atlas.unfinished().filter(errs).count(),
            slow: atlas.unfinished().filter(|place| !errs(place) && dawdles(place)).count(),
            losses: Side::BOTH.map(|side| shortest_loss(atlas, choices, side)),
        }
    }

    pub(crate) fn unbeatable(&self) -> bool {
        self.losses.iter().all(Option::is_none)
    }
}

fn shortest_loss<G: Playable>(
    atlas: &Atlas<G>,
    choices: &[Vec<usize>],
    side: Side,
) -> Option<LosingGame> {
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
            if reached_by[next as usize].is_none() && (!own || choices[place].contains(&choice)) {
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
