//! Games on heaps of counters: Nim, the subtraction game and Grundy's game.

use super::{About, Game, Outcome, Role, Side, Symmetry, View};
use crate::base::error::Error;
use crate::base::messages::{Count, Text, input as say, report};

const MAX_HEAPS: usize = 64;
const MAX_AMOUNTS: usize = 400;
const MAX_COUNTERS: u64 = 100_000;

/// A game on heaps in which whoever cannot move has lost. MAX moves first.
#[derive(Clone, Debug)]
pub struct HeapGame {
    rule: HeapRule,
    start: Vec<u32>,
    misere: bool,
    /// Whether the evaluation may tell the same heaps in another order apart.
    minds_order: bool,
}

/// What a move may do to one heap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum HeapRule {
    TakeAny,
    TakeUpTo(u32),
    /// The amounts rise.
    TakeOneOf(Vec<u32>),
    SplitUnequally,
}

/// A position of a [`HeapGame`]. An emptied heap keeps its place.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Heaps {
    pub(crate) sizes: Box<[u32]>,
    pub(crate) mover: Side,
}

impl Heaps {
    /// The heaps, from the left.
    pub fn sizes(&self) -> &[u32] {
        &self.sizes
    }
}

/// A move of a [`HeapGame`]: so many counters taken, or split off, from one heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeapMove {
    heap: u32,
    amount: u32,
}

impl HeapGame {
    /// Nim: take any number from one heap.
    pub fn nim(heaps: &[u32]) -> Result<HeapGame, Error> {
        HeapGame::new(HeapRule::TakeAny, heaps)
    }

    /// The subtraction game: take from 1 to `most` counters.
    pub fn subtract(heap: u32, most: u32) -> Result<HeapGame, Error> {
        if most == 0 {
            return Err(Error::input(say::take_nothing()));
        }
        HeapGame::new(HeapRule::TakeUpTo(most), &[heap])
    }

    /// The subtraction game in which only these amounts may be taken.
    pub(crate) fn subtract_one_of(heap: u32, amounts: &[u32]) -> Result<HeapGame, Error> {
        let mut amounts = amounts.to_vec();
        amounts.sort_unstable();
        amounts.dedup();
        if amounts.contains(&0) {
            return Err(Error::input(say::take_nothing()));
        }
        if amounts.len() > MAX_AMOUNTS {
            return Err(Error::limit(say::too_many_amounts(MAX_AMOUNTS)));
        }
        HeapGame::new(HeapRule::TakeOneOf(amounts), &[heap])
    }

    /// Grundy's game: split one heap into two unequal ones.
    pub fn grundy(heaps: &[u32]) -> Result<HeapGame, Error> {
        HeapGame::new(HeapRule::SplitUnequally, heaps)
    }

    fn new(rule: HeapRule, heaps: &[u32]) -> Result<HeapGame, Error> {
        let counters: u64 = heaps.iter().copied().map(u64::from).sum();
        if heaps.is_empty() {
            return Err(Error::input(say::no_heaps()));
        }
        if heaps.len() > MAX_HEAPS || counters > MAX_COUNTERS {
            return Err(Error::limit(say::heaps_too_big(MAX_HEAPS, Count(MAX_COUNTERS))));
        }
        Ok(HeapGame { rule, start: heaps.to_vec(), misere: false, minds_order: false })
    }

    /// The same game, but making the last move loses.
    pub fn misere(self) -> HeapGame {
        HeapGame { misere: true, ..self }
    }

    pub(crate) fn is_misere(&self) -> bool {
        self.misere
    }

    pub(crate) fn minding_order(&self, minds_order: bool) -> HeapGame {
        HeapGame { minds_order, ..self.clone() }
    }

    pub(crate) fn move_count(&self, heaps: &Heaps) -> u64 {
        heaps.sizes.iter().map(|&size| u64::from(self.choices(size))).sum()
    }

    pub(crate) fn rule(&self) -> &HeapRule {
        &self.rule
    }

    /// How many moves a heap of this size has.
    fn choices(&self, size: u32) -> u32 {
        match &self.rule {
            HeapRule::TakeAny => size,
            HeapRule::TakeUpTo(most) => size.min(*most),
            HeapRule::TakeOneOf(amounts) => {
                amounts.partition_point(|&amount| amount <= size) as u32
            }
            HeapRule::SplitUnequally => size.saturating_sub(1) / 2,
        }
    }

    /// What a heap's move at this place takes or splits off.
    fn amount(&self, place: u32) -> u32 {
        match &self.rule {
            HeapRule::TakeOneOf(amounts) => amounts[place as usize],
            _ => place + 1,
        }
    }

    /// A move's name without its heap's place, and that place from 1.
    pub(crate) fn move_parts(&self, heaps: &Heaps, chosen: HeapMove) -> (String, u32) {
        let size = heaps.sizes[chosen.heap as usize];
        let amount = chosen.amount;
        let name = match self.rule {
            HeapRule::SplitUnequally => format!("{size}>{}+{amount}", size - amount),
            _ => format!("{size}>{}", size - amount),
        };
        (name, chosen.heap + 1)
    }
}

impl Game for HeapGame {
    type State = Heaps;
    type Move = HeapMove;

    fn name(&self) -> String {
        self.about().full_name()
    }

    fn about(&self) -> About {
        let list =
            |numbers: &[u32]| numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(",");
        let heaps = list(&self.start);
        let name = match &self.rule {
            // One amount alone would read as the most that may be taken.
            HeapRule::TakeOneOf(amounts) if amounts.len() == 1 => {
                format!("subtract:{heaps},{0},{0}", amounts[0])
            }
            HeapRule::TakeOneOf(amounts) => format!("subtract:{heaps},{}", list(amounts)),
            HeapRule::TakeAny => format!("nim:{heaps}"),
            HeapRule::TakeUpTo(most) => format!("subtract:{heaps},{most}"),
            HeapRule::SplitUnequally => format!("grundy:{heaps}"),
        };
        let only_symmetries = self.minds_order.then(Vec::new);
        let title = match &self.rule {
            HeapRule::TakeOneOf(amounts) => report::subtraction(Text::join(amounts, ", ")),
            HeapRule::TakeUpTo(most) => report::subtraction(format!("1–{most}")),
            HeapRule::TakeAny => report::nim(),
            HeapRule::SplitUnequally => report::grundy(),
        };
        About { title, misere: self.misere, only_symmetries, ..About::new(name) }
    }

    fn start(&self) -> Heaps {
        Heaps { sizes: self.start.as_slice().into(), mover: Side::Max }
    }

    fn role(&self, heaps: &Heaps) -> Role {
        heaps.mover.into()
    }

    fn outcome(&self, heaps: &Heaps) -> Option<Outcome> {
        let stuck = heaps.sizes.iter().all(|&size| self.choices(size) == 0);
        stuck.then(|| Outcome::Win(if self.misere { heaps.mover } else { heaps.mover.opponent() }))
    }

    fn moves(&self, heaps: &Heaps, moves: &mut Vec<HeapMove>) {
        for (heap, &size) in (0..).zip(&heaps.sizes) {
            moves.extend(
                (0..self.choices(size)).map(|place| HeapMove { heap, amount: self.amount(place) }),
            );
        }
    }

    fn play(&self, heaps: &Heaps, chosen: HeapMove) -> Heaps {
        let mut sizes = heaps.sizes.to_vec();
        sizes[chosen.heap as usize] -= chosen.amount;
        if self.rule == HeapRule::SplitUnequally {
            sizes.insert(chosen.heap as usize + 1, chosen.amount);
        }
        Heaps { sizes: sizes.into(), mover: heaps.mover.opponent() }
    }

    fn view(&self, heaps: &Heaps) -> View {
        View::Heaps(heaps.sizes.to_vec())
    }

    fn move_name(&self, heaps: &Heaps, chosen: HeapMove) -> String {
        let (name, place) = self.move_parts(heaps, chosen);
        let size = heaps.sizes[chosen.heap as usize];
        let alike = heaps.sizes.iter().filter(|&&other| other == size).count();
        if alike > 1 { format!("{place}:{name}") } else { name }
    }

    fn canonical(&self, heaps: &Heaps) -> Option<Heaps> {
        if self.minds_order {
            return None;
        }
        let mut sorted = heaps.clone();
        sorted.sizes.sort_unstable();
        Some(sorted)
    }

    fn symmetry(&self, _: &Heaps, _: &Heaps) -> Option<Symmetry> {
        Some(Symmetry::Reordering)
    }

    fn longest_game(&self, heaps: &Heaps) -> Option<usize> {
        let spare = if self.rule == HeapRule::SplitUnequally { 2 } else { 0 };
        Some(
            heaps
                .sizes
                .iter()
                .map(|size| (size.saturating_sub(spare) / self.amount(0)) as usize)
                .sum(),
        )
    }
}
