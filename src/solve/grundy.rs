//! How long Grundy's game lasts. Sprague and Grundy's theory says who wins, but not how soon.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::base::error::Error;
use crate::base::limits::{Watch, with_stack};
use crate::base::messages::analysis as say;

/// About what one remembered position costs.
const BYTES_PER_POSITION: usize = 96;
/// The time grows fourfold with each ten counters, and is about a second here.
const LARGEST_HEAP: u32 = 80;
/// Several heaps may be too much together. So many positions are tried for one answer.
const MOST_TRIED: u64 = 8_000_000;
/// The smallest heap that can be split in more than one way.
const LARGE: u32 = 5;

/// A position without its heaps of 1 and 2, which allow no move.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Heaps {
    /// A set bit for each large heap, above a clear bit for each counter beyond `LARGE`. So
    /// heaps of 5, 7, 7 and 8 are, from the lowest bit, `1 001 1 01`.
    large: u128,
    /// The moves in the other heaps, where there is no choice: one in a 3, and two in a 4.
    forced: u32,
}

impl Heaps {
    /// Each large heap's bit and size, from the smallest.
    fn large(self) -> impl Iterator<Item = (u32, u32)> {
        let mut rest = self.large;
        let mut smaller = 0;
        std::iter::from_fn(move || {
            let bit = (rest != 0).then(|| rest.trailing_zeros())?;
            rest &= rest - 1;
            smaller += 1;
            Some((bit, LARGE + bit + 1 - smaller))
        })
    }

    fn with(self, size: u32) -> Heaps {
        if size < LARGE {
            return Heaps { forced: self.forced + size.saturating_sub(2), ..self };
        }
        let bit = size - LARGE + self.large().take_while(|&(_, other)| other < size).count() as u32;
        let below = self.large & ((1 << bit) - 1);
        Heaps { large: (self.large - below) << 1 | 1 << bit | below, ..self }
    }

    fn without(self, bit: u32) -> Heaps {
        let below = self.large & ((1 << bit) - 1);
        Heaps { large: self.large >> bit >> 1 << bit | below, ..self }
    }

    fn sum(self, each: fn(u32) -> u32) -> u32 {
        self.large().map(|(_, size)| each(size)).sum()
    }

    /// The fewest and the most plies that any play could take. A heap of n ends as n heaps less
    /// one for each pair that stays together, and it ends with one pair at least.
    fn range(self) -> (u32, u32) {
        (self.forced + self.sum(|size| size / 2), self.forced + self.sum(|size| size - 2))
    }
}

/// A solver for normal play.
pub(super) struct Grundy {
    /// The Sprague–Grundy value of each heap, as far as needed.
    nimbers: Vec<u32>,
    /// What is known so far about the plies to the end.
    bounds: FxHashMap<Heaps, (u32, u32)>,
    memory: usize,
    watch: Watch,
    /// The positions tried for the current answer.
    nodes: u64,
}

impl Grundy {
    pub(super) fn new(memory: usize, watch: &Watch) -> Grundy {
        Grundy {
            nimbers: Vec::new(),
            bounds: FxHashMap::default(),
            memory,
            watch: watch.clone(),
            nodes: 0,
        }
    }

    /// The exclusive or of the heaps' values, which is 0 exactly if the side to move loses.
    pub(super) fn nimber(&mut self, sizes: &[u32]) -> Result<u32, Error> {
        for heap in self.nimbers.len()..=sizes.iter().max().map_or(0, |&most| most as usize) {
            self.watch.report(1)?;
            let splits =
                (1..heap.div_ceil(2)).map(|part| self.nimbers[part] ^ self.nimbers[heap - part]);
            let reachable: FxHashSet<u32> = splits.collect();
            self.nimbers.extend((0..).find(|nimber| !reachable.contains(nimber)));
        }
        Ok(sizes.iter().fold(0, |sum, &size| sum ^ self.nimbers[size as usize]))
    }

    /// The plies of the quickest win against the slowest loss.
    pub(super) fn length(&mut self, sizes: &[u32]) -> Result<u32, Error> {
        let largest = sizes.iter().copied().max().unwrap_or(0);
        let most_heaps: u32 = sizes.iter().map(|size| size / LARGE).sum();
        if largest > LARGEST_HEAP || largest + most_heaps >= u128::BITS {
            return Err(Error::limit(say::out_of_memory()));
        }
        let nimber = self.nimber(sizes)?;
        let heaps = sizes.iter().fold(Heaps::default(), |heaps, &size| heaps.with(size));
        self.nodes = 0;
        // The winner moves last, so the length's parity is known.
        let mut plies = heaps.range().0;
        plies += u32::from((plies % 2 == 1) != (nimber != 0));
        while !self.ends_within(heaps, nimber, plies)? {
            plies += 2;
        }
        Ok(plies)
    }

    /// Whether the winner can end the game within so many plies.
    fn ends_within(&mut self, mut heaps: Heaps, nimber: u32, plies: u32) -> Result<bool, Error> {
        self.watch.tick(&mut self.nodes)?;
        // Either side can answer one forced move with another, so pairs of them only add length.
        let paired = heaps.forced - heaps.forced % 2;
        let Some(plies) = plies.checked_sub(paired) else { return Ok(false) };
        heaps.forced -= paired;
        let (mut least, mut most) =
            self.bounds.get(&heaps).copied().unwrap_or_else(|| heaps.range());
        if plies < least || most <= plies {
            return Ok(most <= plies);
        }
        // The winner needs one move that is quick enough, and the loser one that is not.
        let wins = nimber != 0;
        let mut ends = !wins;
        for (next, next_nimber) in self.moves(heaps, nimber) {
            if with_stack(|| self.ends_within(next, next_nimber, plies - 1))? == wins {
                ends = wins;
                break;
            }
        }
        if ends {
            most = plies
        } else {
            least = plies + 1
        }
        if self.bounds.len() * BYTES_PER_POSITION > self.memory || self.nodes > MOST_TRIED {
            return Err(Error::limit(say::out_of_memory()));
        }
        self.bounds.insert(heaps, (least, most));
        Ok(ends)
    }

    /// The positions after each move, with their values; for the winner, those that keep the win.
    /// The likeliest to suit the mover come first.
    fn moves(&self, heaps: Heaps, nimber: u32) -> Vec<(Heaps, u32)> {
        let value = |size: u32| self.nimbers[size as usize];
        let mut moves = Vec::new();
        let mut previous = 0;
        for (bit, size) in heaps.large() {
            if std::mem::replace(&mut previous, size) == size {
                continue;
            }
            for part in 1..size.div_ceil(2) {
                let after = nimber ^ value(size) ^ value(part) ^ value(size - part);
                if nimber == 0 || after == 0 {
                    moves.push((heaps.without(bit).with(part).with(size - part), after));
                }
            }
        }
        if heaps.forced > 0 && nimber <= 1 {
            moves.push((Heaps { forced: heaps.forced - 1, ..heaps }, nimber ^ 1));
        }
        // Where both sides play well, a heap of n lasts about 2n/3 - 1 plies. The winner wants
        // that short, and the loser long, with heaps of like sizes.
        moves.sort_by_cached_key(|&(next, _)| {
            let thirds = 3 * next.forced + next.sum(|size| 2 * size - 3);
            let key = (i64::from(thirds), -i64::from(next.sum(|size| size * size)));
            if nimber == 0 { (-key.0, -key.1) } else { key }
        });
        moves
    }
}
