//! A Connect Four position as columns of bits, and what can be told of it without a search.
//!
//! Each column has a spare bit on top, so that no line runs from one column into the next:
//!
//! ```text
//!  .  .  .  .  .  .  .
//!  5 12 19 26 33 40 47
//!  4 11 18 25 32 39 46
//!  3 10 17 24 31 38 45
//!  2  9 16 23 30 37 44
//!  1  8 15 22 29 36 43
//!  0  7 14 21 28 35 42
//! ```

use crate::game::{Board, cells_of};

const BOTTOM: u64 = 0b0000001_0000001_0000001_0000001_0000001_0000001_0000001;
const ALL: u64 = BOTTOM * 0b111111;
/// The first, third and fifth rows from the bottom; and the others.
const ODD_ROWS: u64 = BOTTOM * 0b010101;
const EVEN_ROWS: u64 = BOTTOM * 0b101010;

pub(super) const fn column(number: u32) -> u64 {
    0b111111 << (7 * number)
}

/// The cells that would give `marks` four in a row, empty or not.
#[inline]
fn completions(marks: u64) -> u64 {
    let mut cells = marks << 1 & marks << 2 & marks << 3;
    for step in [6, 7, 8] {
        let two_before = marks << step & marks << (2 * step);
        let two_after = marks >> step & marks >> (2 * step);
        cells |= two_before & (marks << (3 * step) | marks >> step);
        cells |= two_after & (marks >> (3 * step) | marks << step);
    }
    cells & ALL
}

#[inline]
fn has_four(marks: u64) -> bool {
    let mut starts = 0;
    for step in [1, 6, 7, 8] {
        let pairs = marks & marks >> step;
        starts |= pairs & pairs >> (2 * step);
    }
    starts != 0
}

#[derive(Clone, Copy, Default)]
pub(super) struct Columns {
    /// The pieces of the side to move.
    own: u64,
    taken: u64,
    /// The empty cells that would win for the side to move, and for the other.
    own_threats: u64,
    other_threats: u64,
}

impl Columns {
    pub(super) fn of(board: &Board) -> Columns {
        let turned =
            |cells| cells_of(cells).map(|cell| 1 << (cell % 7 * 7 + 5 - cell / 7)).sum::<u64>();
        let own = turned(board.marks(board.mover()));
        let taken = turned(board.taken());
        let [own_threats, other_threats] =
            [own, taken ^ own].map(|marks| completions(marks) & !taken);
        Columns { own, taken, own_threats, other_threats }
    }

    #[inline]
    pub(super) fn after(&self, cell: u64) -> Columns {
        let taken = self.taken | cell;
        Columns {
            own: self.taken ^ self.own,
            taken,
            own_threats: self.other_threats & !cell,
            other_threats: completions(self.own | cell) & !taken,
        }
    }

    /// Adding the bottom row carries a bit to the top of each column's pieces.
    #[inline]
    fn playable(&self) -> u64 {
        (self.taken + BOTTOM) & ALL
    }

    pub(super) fn wins_at_once(&self) -> bool {
        self.own_threats & self.playable() != 0
    }

    /// The moves after which the other side cannot win at once.
    #[inline]
    pub(super) fn safe_moves(&self) -> u64 {
        let blocks = self.other_threats & self.playable();
        let moves = match blocks {
            0 => self.playable(),
            _ if blocks & (blocks - 1) == 0 => blocks,
            _ => 0,
        };
        moves & !(self.other_threats >> 1)
    }

    /// How good the last move looks for the side that made it: its threats, and once more those
    /// that cannot be blocked yet.
    #[inline]
    pub(super) fn promise(&self) -> u32 {
        let lasting = self.other_threats & !self.playable();
        self.other_threats.count_ones() + lasting.count_ones()
    }

    /// A number of 49 bits that no other position has, but for its mirror image.
    #[inline]
    pub(super) fn key(&self, with_mirror: bool) -> u64 {
        let key = self.own + self.taken + BOTTOM;
        if !with_mirror {
            return key;
        }
        key.min((0..7).map(|number| (key >> (7 * number) & 0x7f) << (7 * (6 - number))).sum())
    }

    /// The most that the side to move can score, 0 or −1, if the other side can hold it to that
    /// by only ever following it up. The number of empty cells must be even.
    ///
    /// The follower answers a move on an odd row by playing on top of it, and a move on an even
    /// row by taking another such cell; these come in pairs. So it is sure of the even rows that
    /// are not yet playable, and the mover can get no more than the rest. Nor does the mover get
    /// a cell above one that wins for the follower.
    #[inline]
    pub(super) fn ceiling(&self) -> Option<i32> {
        let followers = EVEN_ROWS & !self.taken & !self.playable();
        let fatal = self.other_threats & followers;
        let too_late = (fatal << 1 | fatal << 3) & ODD_ROWS;
        if has_four(self.own | ALL & !(self.taken | followers | too_late)) {
            return None;
        }
        Some(-i32::from(has_four(self.taken ^ self.own | followers)))
    }
}
