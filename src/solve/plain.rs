//! Solves any small game without chance: it lists every position, and works back from the ends.
//!
//! A player may move twice running, and a position may come again. Where neither side can force
//! a win, it is a draw, whether the game ends or goes round for ever.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::{Solution, Solvable, Solver};
use crate::base::error::Error;
use crate::base::limits::Watch;
use crate::base::messages::{Count, analysis as say};
use crate::game::Side;

/// About what one remembered position costs.
const BYTES_PER_POSITION: usize = 400;

pub(super) struct PlainSolver<G: Solvable> {
    game: G,
    solved: FxHashMap<G::State, Solution>,
    most: usize,
    watch: Watch,
    nodes: u64,
}

/// A position that has been listed.
struct Listed<G: Solvable> {
    state: G::State,
    /// Known beforehand if the game is over here, or if it was solved earlier.
    solution: Option<Solution>,
    /// The position before each move that leads here.
    parents: Vec<usize>,
    /// Its moves that are not yet known to lose.
    open_moves: usize,
}

impl<G: Solvable> PlainSolver<G> {
    pub(super) fn new(game: G, memory: usize, watch: &Watch) -> Self {
        let most = G::MOST_POSITIONS.min(memory / BYTES_PER_POSITION);
        PlainSolver { game, solved: FxHashMap::default(), most, watch: watch.clone(), nodes: 0 }
    }

    fn listed(&self, state: &G::State) -> Listed<G> {
        let ending = self.game.outcome(state).map(|outcome| Solution::of(&outcome));
        let solution = ending.or_else(|| self.solved.get(state).copied());
        Listed { state: state.clone(), solution, parents: Vec::new(), open_moves: 0 }
    }

    /// Every position that can follow `start`, which comes first.
    fn list(&mut self, start: &G::State) -> Result<Vec<Listed<G>>, Error> {
        let mut list = vec![self.listed(start)];
        let mut places = FxHashMap::from_iter([(start.clone(), 0)]);
        let mut waiting = VecDeque::from([0]);
        while let Some(parent) = waiting.pop_front() {
            if list[parent].solution.is_some() {
                continue;
            }
            let state = list[parent].state.clone();
            self.game.ready(&state)?;
            if self.game.role(&state).side().is_none() {
                return Err(Error::limit(say::has_chance()).hint(say::search_instead()));
            }
            for (_, child) in self.game.options(&state) {
                self.watch.tick(&mut self.nodes)?;
                let place = *places.entry(child).or_insert_with_key(|child| {
                    waiting.push_back(list.len());
                    list.push(self.listed(child));
                    list.len() - 1
                });
                list[place].parents.push(parent);
                list[parent].open_moves += 1;
            }
            if list.len() > self.most {
                return Err(
                    Error::limit(say::too_big(Count::from(self.most))).hint(say::search_instead())
                );
            }
        }
        Ok(list)
    }

    /// Passes wins back to the positions before them, the quickest first.
    fn work_back(&self, list: &mut [Listed<G>]) {
        let mut by_plies: Vec<Vec<(usize, Side)>> = Vec::new();
        let add = |by_plies: &mut Vec<Vec<_>>, plies: usize, won| {
            by_plies.resize(by_plies.len().max(plies + 1), Vec::new());
            by_plies[plies].push(won);
        };
        for (place, position) in list.iter().enumerate() {
            if let Some(Solution::Win { winner, plies }) = position.solution {
                add(&mut by_plies, plies as usize, (place, winner));
            }
        }
        let mut plies = 0;
        while let Some(wins) = by_plies.get_mut(plies).map(std::mem::take) {
            plies += 1;
            for (place, winner) in wins {
                for parent in std::mem::take(&mut list[place].parents) {
                    let before = &mut list[parent];
                    before.open_moves -= 1;
                    let is_chosen = self.game.mover(&before.state) == winner;
                    if before.solution.is_none() && (is_chosen || before.open_moves == 0) {
                        before.solution = Some(Solution::Win { winner, plies: plies as u32 });
                        add(&mut by_plies, plies, (parent, winner));
                    }
                }
            }
        }
    }
}

impl<G: Solvable> Solver<G> for PlainSolver<G> {
    fn winner(&mut self, state: &G::State) -> Result<Option<Side>, Error> {
        Ok(self.solve(state)?.winner())
    }

    fn solve(&mut self, state: &G::State) -> Result<Solution, Error> {
        if let Some(&solution) = self.solved.get(state) {
            return Ok(solution);
        }
        if self.solved.len() > self.most {
            self.solved.clear();
        }
        let mut list = self.list(state)?;
        self.work_back(&mut list);
        for position in list {
            self.solved.insert(position.state, position.solution.unwrap_or(Solution::Draw));
        }
        Ok(self.solved[state])
    }
}
