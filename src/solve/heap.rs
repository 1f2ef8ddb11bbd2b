//! Solves heap games: by theory where there is one, and otherwise by a search with a memory.

use rustc_hash::FxHashMap;

use super::grundy::Grundy;
use super::{Solution, Solvable, Solver};
use crate::base::error::Error;
use crate::base::limits::{MAX_LEVELS, Watch, too_deep, with_stack};
use crate::base::messages::analysis as say;
use crate::game::{Game, HeapGame, HeapRule, Heaps, Side};

/// About what one remembered position costs.
const BYTES_PER_POSITION: usize = 160;

struct HeapSolver {
    game: HeapGame,
    /// By the sorted heaps that still have a move: the plies to the end. Their parity says who wins.
    plies: FxHashMap<Vec<u32>, u32>,
    /// The same for each size of one heap, from which only some amounts may be taken.
    lengths: Vec<u32>,
    grundy: Grundy,
    memory: usize,
    watch: Watch,
    nodes: u64,
}

impl Solvable for HeapGame {
    fn solver(&self, memory: usize, watch: &Watch) -> Box<dyn Solver<HeapGame>> {
        Box::new(HeapSolver {
            game: self.clone(),
            plies: FxHashMap::default(),
            lengths: Vec::new(),
            grundy: Grundy::new(memory, watch),
            memory,
            watch: watch.clone(),
            nodes: 0,
        })
    }

    fn each_size(&self, heaps: &Heaps) -> Option<Vec<Heaps>> {
        let &[largest] = heaps.sizes() else { return None };
        Some((0..=largest).map(|size| Heaps { sizes: [size].into(), ..*heaps }).collect())
    }
}

impl Solver<HeapGame> for HeapSolver {
    fn winner(&mut self, heaps: &Heaps) -> Result<Option<Side>, Error> {
        match self.mover_wins(heaps)? {
            Some(wins) => Ok(Some(if wins { heaps.mover } else { heaps.mover.opponent() })),
            None => Ok(self.solve(heaps)?.winner()),
        }
    }

    fn solve(&mut self, heaps: &Heaps) -> Result<Solution, Error> {
        self.watch.tick(&mut self.nodes)?;
        let (sizes, misere) = (heaps.sizes(), self.game.is_misere());
        let plies = match self.game.rule() {
            HeapRule::TakeUpTo(most) => subtraction_length(sizes.iter().sum(), *most, misere),
            HeapRule::TakeOneOf(amounts) => {
                length_by_table(&mut self.lengths, sizes.iter().sum(), amounts, misere)
            }
            HeapRule::TakeAny if !misere => nim_length(sizes),
            _ if self.game.longest_game(heaps) > Some(MAX_LEVELS) => return Err(too_deep()),
            HeapRule::SplitUnequally if !misere => self.grundy.length(sizes)?,
            _ => self.misere_length(heaps)?,
        };
        let mover_wins = (plies % 2 == 1) != misere;
        Ok(Solution::Win {
            winner: if mover_wins { heaps.mover } else { heaps.mover.opponent() },
            plies,
        })
    }
}

/// The winner brings the heap to a multiple of `most + 1`, and keeps it at one. Misère play is
/// the same for all but the last counter.
fn subtraction_length(heap: u32, most: u32, misere: bool) -> u32 {
    if misere && heap > 0 {
        return subtraction_length(heap - 1, most, false) + 1;
    }
    let round = most.saturating_add(1);
    2 * (heap / round) + u32::from(!heap.is_multiple_of(round))
}

/// Works out the plies of each heap up to this one, from the smallest.
fn length_by_table(lengths: &mut Vec<u32>, heap: u32, amounts: &[u32], misere: bool) -> u32 {
    for size in lengths.len()..=heap as usize {
        let after = amounts.iter().filter_map(|&amount| size.checked_sub(amount as usize));
        let games = after.map(|rest| lengths[rest] + 1);
        let quickest_win = games.clone().filter(|plies| (plies % 2 == 1) != misere).min();
        let plies = quickest_win.or(games.max()).unwrap_or(0);
        lengths.push(plies);
    }
    lengths[heap as usize]
}

/// Nim's loser can make every move, the winner's too, take a single counter. So the winner takes
/// as many as a winning move can.
fn nim_length(sizes: &[u32]) -> u32 {
    let counters = sizes.iter().sum::<u32>();
    let sum = nim_sum(sizes);
    match sizes.iter().map(|&size| size.saturating_sub(size ^ sum)).max() {
        Some(taken @ 1..) => counters - taken + 1,
        _ => counters,
    }
}

fn nim_sum(sizes: &[u32]) -> u32 {
    sizes.iter().fold(0, |sum, size| sum ^ size)
}

impl HeapSolver {
    /// Whether the side to move wins, by Bouton's and by Sprague and Grundy's theory. Misère
    /// Grundy's game has none, and nor has a set of amounts.
    fn mover_wins(&mut self, heaps: &Heaps) -> Result<Option<bool>, Error> {
        let (sizes, misere) = (heaps.sizes(), self.game.is_misere());
        Ok(match self.game.rule() {
            HeapRule::TakeAny => {
                Some((nim_sum(sizes) != 0) != (misere && sizes.iter().all(|&size| size <= 1)))
            }
            HeapRule::TakeUpTo(most) => {
                Some((subtraction_length(sizes.iter().sum(), *most, misere) % 2 == 1) != misere)
            }
            HeapRule::TakeOneOf(_) => None,
            HeapRule::SplitUnequally if misere => None,
            HeapRule::SplitUnequally => Some(self.grundy.nimber(sizes)? != 0),
        })
    }

    /// The plies of the quickest win against the slowest loss, where the last to move loses.
    fn misere_length(&mut self, heaps: &Heaps) -> Result<u32, Error> {
        self.watch.tick(&mut self.nodes)?;
        let least = if *self.game.rule() == HeapRule::SplitUnequally { 3 } else { 1 };
        let mut key: Vec<u32> =
            heaps.sizes().iter().copied().filter(|&size| size >= least).collect();
        key.sort_unstable();
        if let Some(&plies) = self.plies.get(&key) {
            return Ok(plies);
        }
        let wins = self.mover_wins(heaps)?;
        let mut quickest_win = None::<u32>;
        let mut slowest_loss = 0;
        for (_, next) in self.game.options(&Heaps { sizes: key.as_slice().into(), ..*heaps }) {
            if wins == Some(true) && self.mover_wins(&next)? == Some(true) {
                continue;
            }
            let plies = with_stack(|| self.misere_length(&next))? + 1;
            if plies.is_multiple_of(2) {
                quickest_win = Some(quickest_win.map_or(plies, |best| best.min(plies)));
            } else {
                slowest_loss = slowest_loss.max(plies);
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
