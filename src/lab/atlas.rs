//! Every position that can follow a given one, with its true result.

use rustc_hash::FxHashMap;

use super::players::Playable;
use crate::base::error::Error;
use crate::base::limits::Watch;
use crate::base::messages::{Count, analysis as say};
use crate::solve::{MEMORY, Solution};
use petgraph::algo::toposort;
use petgraph::graph::DiGraph;

/// Positions are known by their places here: the given one is 0, and nearer ones come first.
pub(crate) struct Atlas<G: Playable> {
    pub(crate) game: G,
    pub(crate) states: Vec<G::State>,
    /// The position after each legal move, in natural order; empty once the game is over.
    pub(crate) next: Vec<Vec<u32>>,
    pub(crate) solutions: Vec<Solution>,
}

impl<G: Playable> Atlas<G> {
    pub(crate) fn new(game: &G, start: &G::State, watch: &Watch) -> Result<Atlas<G>, Error> {
        let mut states = vec![start.clone()];
        let mut next = Vec::new();
        let mut nodes = 0;
        let mut places = FxHashMap::from_iter([(start.clone(), 0)]);
        while let Some(state) = states.get(next.len()) {
            if game.role(state).side().is_none() {
                return Err(Error::limit(say::has_chance()));
            }
            let mut after = Vec::new();
            for (_, child) in game.options(state) {
                watch.tick(&mut nodes)?;
                after.push(*places.entry(child).or_insert_with_key(|child| {
                    states.push(child.clone());
                    states.len() as u32 - 1
                }));
            }
            if states.len() > G::MOST_POSITIONS || nodes > 20 * G::MOST_POSITIONS as u64 {
                return Err(Error::limit(say::too_big(Count::from(G::MOST_POSITIONS)))
                    .hint(say::start_later()));
            }
            next.push(after);
        }
        let mut solver = game.solver(MEMORY, watch);
        let solutions = states.iter().map(|state| solver.solve(state)).collect::<Result<_, _>>()?;
        Ok(Atlas { game: game.clone(), states, next, solutions })
    }

    /// Whether a position can come again.
    pub(crate) fn has_cycle(&self) -> bool {
        let edges =
            (0..).zip(&self.next).flat_map(|(from, next)| next.iter().map(move |&to| (from, to)));
        self.game.longest_game(&self.states[0]).is_none()
            && toposort(&DiGraph::<(), (), u32>::from_edges(edges), None).is_err()
    }

    /// The places of the positions in which the game goes on.
    pub(crate) fn unfinished(&self) -> impl Iterator<Item = usize> {
        (0..self.states.len()).filter(|&place| !self.next[place].is_empty())
    }

    /// The moves that `choose` allows in each position.
    pub(crate) fn choices(
        &self,
        mut choose: impl FnMut(&G::State) -> Result<Vec<usize>, Error>,
    ) -> Result<Vec<Vec<usize>>, Error> {
        let mut choices = vec![Vec::new(); self.states.len()];
        for place in self.unfinished() {
            choices[place] = choose(&self.states[place])?;
        }
        Ok(choices)
    }

    /// The result after a move, with that move counted.
    pub(crate) fn result_of(&self, place: usize, choice: usize) -> Solution {
        self.solutions[self.next[place][choice] as usize].before_move()
    }

    /// The moves that keep the game's result.
    pub(crate) fn right_moves(&self, place: usize) -> Vec<usize> {
        let winner = self.solutions[place].winner();
        (0..self.next[place].len())
            .filter(|&choice| self.result_of(place, choice).winner() == winner)
            .collect()
    }
}
