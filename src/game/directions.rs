//! Lines and runs, found for a whole direction at once.
//!
//! Sets of cells are as in [`Geometry`](super::Geometry): bit `row × columns + column`. A step
//! along a line is a shift by 1 (across), `columns` (down), or one more or less than that (the
//! diagonals).

use super::cells_of;

#[derive(Debug)]
pub(crate) struct Directions {
    /// For each direction that has lines: its shift, and the cells at which they start.
    lines: Vec<(u32, u64)>,
    length: u32,
    /// For each direction: its shift, and the cells that have a neighbour that way.
    neighbours: Vec<(u32, u64)>,
}

/// Sorts straight sets of cells by their shift, and gathers the cells at which they start.
fn by_shift(lines: &[u64]) -> Vec<(u32, u64)> {
    let mut directions: Vec<(u32, u64)> = Vec::new();
    for line in lines {
        let start = line.trailing_zeros();
        let shift = cells_of(*line).nth(1).map_or(0, |second| second as u32 - start);
        match directions.iter_mut().find(|direction| direction.0 == shift) {
            Some(direction) => direction.1 |= 1 << start,
            None => directions.push((shift, 1 << start)),
        }
    }
    directions
}

impl Directions {
    /// `pairs` has, for each direction, every two neighbouring cells.
    pub(super) fn new(lines: &[u64], length: usize, pairs: [Vec<u64>; 4]) -> Directions {
        let neighbours = pairs.iter().flat_map(|pairs| by_shift(pairs)).collect();
        Directions { lines: by_shift(lines), length: length as u32, neighbours }
    }

    /// The cells, empty or not, that are all that some line lacks of `marks`.
    #[inline]
    pub(crate) fn threats(&self, marks: u64) -> u64 {
        // The usual lengths are constants here, so that their loops unroll.
        match self.length {
            3 => self.threats_of_length(marks, 3),
            4 => self.threats_of_length(marks, 4),
            length => self.threats_of_length(marks, length),
        }
    }

    #[inline(always)]
    fn threats_of_length(&self, marks: u64, length: u32) -> u64 {
        let mut cells = 0;
        for &(shift, starts) in &self.lines {
            for gap in 0..length {
                let others = (0..length).filter(|&step| step != gap);
                cells |= others.fold(starts, |starts, step| starts & marks >> (step * shift))
                    << (gap * shift);
            }
        }
        cells
    }

    /// How many lines hold exactly `count` of `own`, and none of `other`.
    #[inline]
    pub(crate) fn count_lines(&self, own: u64, other: u64, count: u32) -> u32 {
        match self.length {
            length if count > length => 0,
            3 => self.count_of_length([own, other], count, 3),
            4 => self.count_of_length([own, other], count, 4),
            length => self.count_of_length([own, other], count, length),
        }
    }

    /// Adds up the marks of all a direction's lines side by side, in binary: `digits[n]` has the
    /// start of each line whose sum has bit `n` set.
    #[inline(always)]
    fn count_of_length(&self, [own, other]: [u64; 2], count: u32, length: u32) -> u32 {
        let mut total = 0;
        for &(shift, mut starts) in &self.lines {
            let digits = &mut [0u64; 7][..=length.ilog2() as usize];
            for step in 0..length {
                starts &= !(other >> (step * shift));
                let mut carry = own >> (step * shift);
                for digit in digits.iter_mut() {
                    (*digit, carry) = (*digit ^ carry, *digit & carry);
                }
            }
            for (place, &digit) in digits.iter().enumerate() {
                starts &= if count >> place & 1 == 1 { digit } else { !digit };
            }
            total += starts.count_ones();
        }
        total
    }

    /// For each direction: its shift, and the last cells of the unbroken runs of exactly `count`.
    #[inline]
    pub(crate) fn run_ends(&self, marks: u64, count: u32) -> impl Iterator<Item = (u32, u64)> {
        self.neighbours.iter().map(move |&(shift, has_next)| {
            let goes_on = marks & has_next & marks >> shift;
            let mut reached = marks & !(goes_on << shift);
            for _ in 1..count {
                reached = (reached & goes_on) << shift;
            }
            (shift, reached & !goes_on)
        })
    }

    /// The length of the longest unbroken run.
    pub(crate) fn longest_run(&self, marks: u64) -> u32 {
        let mut longest = u32::from(marks != 0);
        for &(shift, has_next) in &self.neighbours {
            let mut reached = marks;
            let mut length = 0;
            while reached != 0 {
                reached = (reached & has_next) << shift & marks;
                length += 1;
            }
            longest = longest.max(length);
        }
        longest
    }
}
