//! The line solver's transposition table.

/// What is proved about "can the attacker win within so many plies?" in one position.
#[derive(Clone, Copy, Default)]
struct Entry {
    /// The attacker's marks, then the defender's.
    marks: [u64; 2],
    /// 0 for an empty entry, 1 with the attacker to move, 2 with the defender.
    turn: u8,
    /// The fewest plies known to be enough.
    enough: u8,
    /// The most plies known to be too few.
    too_few: u8,
}

#[derive(Clone, Copy)]
pub(super) struct Key {
    pub(super) marks: [u64; 2],
    pub(super) attacker_moves: bool,
}

/// Starts small, so that easy positions touch little memory, and grows up to its limit.
/// Keys are kept whole: an entry can be lost, but never mistaken for another.
pub(super) struct Memory {
    entries: Vec<Entry>,
    filled: usize,
    most: usize,
}

impl Memory {
    pub(super) fn new(memory: usize) -> Memory {
        // While it grows, the old table and the new are both held.
        let most = 1 << (memory / size_of::<Entry>() * 2 / 3).max(16).ilog2();
        Memory { entries: vec![Entry::default(); most.min(1 << 12)], filled: 0, most }
    }

    #[inline]
    fn place(&self, marks: [u64; 2]) -> usize {
        let mixed = marks[0].wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(31) ^ marks[1];
        (mixed.wrapping_mul(0xd6e8_feb8_6659_fd93) >> (64 - self.entries.len().ilog2())) as usize
    }

    #[inline]
    pub(super) fn get(&self, key: Key, plies: u8) -> Option<bool> {
        let entry = &self.entries[self.place(key.marks)];
        let found = entry.marks == key.marks && entry.turn == 2 - u8::from(key.attacker_moves);
        (found && (plies >= entry.enough || plies <= entry.too_few))
            .then_some(plies >= entry.enough)
    }

    #[inline]
    pub(super) fn put(&mut self, key: Key, plies: u8, wins: bool) {
        let place = self.place(key.marks);
        let turn = 2 - u8::from(key.attacker_moves);
        let entry = &mut self.entries[place];
        self.filled += usize::from(entry.turn == 0);
        if entry.marks != key.marks || entry.turn != turn {
            *entry = Entry { marks: key.marks, turn, enough: u8::MAX, too_few: 0 };
        }
        *(if wins { &mut entry.enough } else { &mut entry.too_few }) = plies;
        if self.filled * 2 > self.entries.len() && self.entries.len() < self.most {
            self.grow();
        }
    }

    #[cold]
    fn grow(&mut self) {
        let size = self.entries.len() * 2;
        let mut larger = Vec::new();
        if larger.try_reserve_exact(size).is_err() {
            self.most = self.entries.len();
            return;
        }
        larger.resize(size, Entry::default());
        for entry in
            std::mem::replace(&mut self.entries, larger).into_iter().filter(|entry| entry.turn != 0)
        {
            let place = self.place(entry.marks);
            self.entries[place] = entry;
        }
    }
}
