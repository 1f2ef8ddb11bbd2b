//! Solves heap games: by theory where there is one, and otherwise by a search with a memory.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Solution, Solvable, Solver};
use crate::error::Error;
use crate::game::{Game, HeapGame, HeapRule, Heaps, Side};
use crate::limits::{MAX_LEVELS, Watch, too_deep, with_stack};
use crate::messages::analysis as say;

/// About what one remembered position costs.
const BYTES_PER_POSITION: usize = 160;

struct HeapSolver {
    game: HeapGame,
    /// By the sorted heaps that still have a move: the plies to the end. Their parity says who wins.
    plies: FxHashMap<Vec<u32>, u32>,
    /// The Sprague–Grundy value of each heap of Grundy's game, as far as needed.
    nimbers: Vec<u32>,
    memory: usize,
    watch: Watch,
    nodes: u64,
}

impl Solvable for HeapGame {
    fn solver(&self, memory: usize, watch: &Watch) -> Box<dyn Solver<HeapGame>> {
        let (plies, nimbers) = Default::default();
        Box::new(HeapSolver {
            game: self.clone(),
            plies,
            nimbers,
            memory,
            watch: watch.clone(),
            nodes: 0,
        })
    }
}

impl Solver<HeapGame> for HeapSolver {
    fn winner(&mut self, heaps: &Heaps) -> Result<Option<Side>, Error> {
        if self.game.rule() == HeapRule::SplitUnequally {
            self.check_length(heaps)?;
        }
        match self.mover_wins(heaps) {
            Some(wins) => Ok(Some(if wins { heaps.mover } else { heaps.mover.opponent() })),
            None => Ok(self.solve(heaps)?.winner()),
        }
    }

    fn solve(&mut self, heaps: &Heaps) -> Result<Solution, Error> {
        self.check_length(heaps)?;
        let plies = self.length(heaps)?;
        Ok(Solution::Win {
            winner: if self.wins_in(plies) { heaps.mover } else { heaps.mover.opponent() },
            plies,
        })
    }
}

impl HeapSolver {
    fn check_length(&self, heaps: &Heaps) -> Result<(), Error> {
        if self.game.longest_game(heaps) > Some(MAX_LEVELS) { Err(too_deep()) } else { Ok(()) }
    }

    /// Whether the side to move wins a game of this many plies.
    fn wins_in(&self, plies: u32) -> bool {
        (plies % 2 == 1) != self.game.is_misere()
    }

    /// Whether the side to move wins, by Bouton's and by Sprague and Grundy's theory. Misère
    /// Grundy's game has none.
    fn mover_wins(&mut self, heaps: &Heaps) -> Option<bool> {
        let (sizes, misere) = (heaps.sizes(), self.game.is_misere());
        match self.game.rule() {
            HeapRule::TakeAny => {
                let unbalanced = sizes.iter().fold(0, |sum, size| sum ^ size) != 0;
                Some(unbalanced != (misere && sizes.iter().all(|&size| size <= 1)))
            }
            HeapRule::TakeUpTo(most) => Some(
                u64::from(sizes.iter().sum::<u32>()) % (u64::from(most) + 1) != u64::from(misere),
            ),
            HeapRule::SplitUnequally if misere => None,
            HeapRule::SplitUnequally => {
                Some(sizes.iter().fold(0, |sum, &size| sum ^ self.nimber(size as usize)) != 0)
            }
        }
    }

    fn nimber(&mut self, size: usize) -> u32 {
        for heap in self.nimbers.len()..=size {
            let splits =
                (1..heap.div_ceil(2)).map(|part| self.nimbers[part] ^ self.nimbers[heap - part]);
            let reachable: FxHashSet<u32> = splits.collect();
            self.nimbers.extend((0..).find(|nimber| !reachable.contains(nimber)));
        }
        self.nimbers[size]
    }

    /// The plies of the quickest win against the slowest loss.
    fn length(&mut self, heaps: &Heaps) -> Result<u32, Error> {
        self.watch.tick(&mut self.nodes)?;
        let wins = self.mover_wins(heaps);
        // Nim's loser can make every move, the winner's too, take a single counter.
        if wins == Some(false) && self.game.rule() == HeapRule::TakeAny && !self.game.is_misere() {
            return Ok(heaps.sizes().iter().sum());
        }
        let least = if self.game.rule() == HeapRule::SplitUnequally { 3 } else { 1 };
        let mut key: Vec<u32> =
            heaps.sizes().iter().copied().filter(|&size| size >= least).collect();
        key.sort_unstable();
        if let Some(&plies) = self.plies.get(&key) {
            return Ok(plies);
        }
        let (mut quickest_win, mut slowest_loss) = (None::<u32>, 0);
        for (_, next) in self.game.options(&Heaps { sizes: key.as_slice().into(), ..*heaps }) {
            if wins == Some(true) && self.mover_wins(&next) == Some(true) {
                continue;
            }
            match with_stack(|| self.length(&next))? + 1 {
                plies if self.wins_in(plies) => {
                    quickest_win = Some(quickest_win.map_or(plies, |best| best.min(plies)))
                }
                plies => slowest_loss = slowest_loss.max(plies),
            }
        }
        if self.plies.len() * BYTES_PER_POSITION > self.memory {
            return Err(Error::limit(say::out_of_memory()));
        }
        let plies = quickest_win.unwrap_or(slowest_loss);
        self.plies.insert(key, plies);
        Ok(plies)
    }
}
