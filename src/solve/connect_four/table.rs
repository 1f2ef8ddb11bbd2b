//! The Connect Four solver's transposition table.

/// A score, and whether the true one is at least or at most that.
#[derive(Clone, Copy)]
pub(super) enum Known {
    AtLeast(i32),
    AtMost(i32),
}

/// From the top: a key of 49 bits, 8 for the work that the entry saves, 1 for the kind of bound,
/// and 6 for the score plus 32. Keys are kept whole, so none is ever mistaken for another.
#[derive(Clone, Copy, Default)]
struct Entry(u64);

impl Entry {
    fn new(key: u64, known: Known, nodes: u64) -> Entry {
        let (kind, score) = match known {
            Known::AtLeast(score) => (1, score),
            Known::AtMost(score) => (0, score),
        };
        Entry(key << 15 | u64::from((nodes + 1).ilog2()) << 7 | kind << 6 | (score + 32) as u64)
    }

    fn key(self) -> u64 {
        self.0 >> 15
    }

    fn work(self) -> u64 {
        self.0 >> 7 & 0xff
    }

    fn known(self) -> Known {
        let score = (self.0 & 63) as i32 - 32;
        if self.0 >> 6 & 1 == 1 { Known::AtLeast(score) } else { Known::AtMost(score) }
    }
}

/// Each place holds the entry that saves the most work, and the latest other one.
type Pair = [Entry; 2];

/// A small table is quicker to read, so it grows only when one position overfills it.
pub(super) struct Table {
    pairs: Vec<Pair>,
    /// The entries put since the solver began on its position.
    recent: usize,
    most: usize,
}

const FIRST_SIZE: usize = 1 << 12;
const OVERFILL: usize = 2;

impl Table {
    pub(super) fn new(memory: usize) -> Table {
        // While it grows, the old table and the new are both held.
        let most = 1 << (memory / size_of::<Pair>() * 2 / 3).max(16).ilog2();
        Table { pairs: vec![Pair::default(); FIRST_SIZE.min(most)], recent: 0, most }
    }

    pub(super) fn begin(&mut self) {
        self.recent = 0;
    }

    #[inline]
    fn place(&self, key: u64) -> usize {
        (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as usize & (self.pairs.len() - 1)
    }

    #[inline]
    pub(super) fn get(&self, key: u64) -> Option<Known> {
        let [first, second] = self.pairs[self.place(key)];
        let entry = if first.key() == key { first } else { second };
        (entry.key() == key).then(|| entry.known())
    }

    /// `nodes` is how many it took to prove this.
    #[inline]
    pub(super) fn put(&mut self, key: u64, known: Known, nodes: u64) {
        self.insert(Entry::new(key, known, nodes));
        self.recent += 1;
        if self.recent > OVERFILL * self.pairs.len() && self.pairs.len() < self.most {
            self.grow();
        }
    }

    #[inline]
    fn insert(&mut self, entry: Entry) {
        let place = self.place(entry.key());
        let [first, second] = &mut self.pairs[place];
        if first.key() == entry.key() {
            *first = entry;
        } else if entry.work() >= first.work() {
            (*first, *second) = (entry, *first);
        } else {
            *second = entry;
        }
    }

    #[cold]
    fn grow(&mut self) {
        let size = self.pairs.len() * 2;
        let mut larger = Vec::new();
        if larger.try_reserve_exact(size).is_err() {
            self.most = self.pairs.len();
            return;
        }
        larger.resize(size, Pair::default());
        for entry in std::mem::replace(&mut self.pairs, larger).into_iter().flatten() {
            if entry.key() != 0 {
                self.insert(entry);
            }
        }
    }
}
