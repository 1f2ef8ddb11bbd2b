//! A layout of a graph whose layers are given, with few crossings (after Sugiyama, Tagawa and Toda).
//!
//! The crates for this choose the layers themselves, which would mix MAX's with MIN's, and centre
//! each node in its box, which wastes the room opposite its notes.

/// A node, or a point that an edge passes. It reaches so far on each side of its position.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    pub(super) row: usize,
    pub(super) before: f64,
    pub(super) after: f64,
}

const SWEEPS: usize = 12;
const SETTLINGS: usize = 40;

struct Graph<'a> {
    slots: &'a [Slot],
    /// Each slot's neighbours in the row above, and in the row below.
    neighbours: [Vec<Vec<usize>>; 2],
    rows: Vec<Vec<usize>>,
    /// Each slot's place in its row.
    ranks: Vec<usize>,
}

/// Each slot's position across its row; the leftmost edge is at 0. Each link goes one row down.
pub(super) fn arrange(slots: &[Slot], links: &[(usize, usize)], gap: f64) -> Vec<f64> {
    let mut above = vec![Vec::new(); slots.len()];
    let mut below = vec![Vec::new(); slots.len()];
    for &(upper, lower) in links {
        above[lower].push(upper);
        below[upper].push(lower);
    }
    let mut rows = Vec::<Vec<usize>>::new();
    let mut ranks = Vec::new();
    for (place, slot) in slots.iter().enumerate() {
        rows.resize(rows.len().max(slot.row + 1), Vec::new());
        ranks.push(rows[slot.row].len());
        rows[slot.row].push(place);
    }
    let mut graph = Graph { slots, neighbours: [above, below], rows, ranks };
    let mut best = (graph.crossings(), graph.rows.clone());
    for sweep in 0..SWEEPS {
        graph.sweep(sweep % 2);
        let crossings = graph.crossings();
        if crossings < best.0 {
            best = (crossings, graph.rows.clone());
        }
    }
    graph.rows = best.1;
    graph.positions(gap)
}

fn mean(numbers: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = numbers.fold((0.0, 0), |(sum, count), number| (sum + number, count + 1));
    (count > 0).then(|| sum / f64::from(count))
}

impl Graph<'_> {
    /// Sorts each row by the mean place of its neighbours on one side, and then swaps slots that
    /// stand side by side wherever that undoes a crossing.
    fn sweep(&mut self, side: usize) {
        let count = self.rows.len();
        for row in (0..count).map(|row| if side == 0 { row } else { count - 1 - row }) {
            let mut order = std::mem::take(&mut self.rows[row]);
            let centre = |slot: usize| {
                let ranks =
                    self.neighbours[side][slot].iter().map(|&other| self.ranks[other] as f64);
                mean(ranks).unwrap_or(self.ranks[slot] as f64)
            };
            order.sort_by(|&one, &other| centre(one).total_cmp(&centre(other)));
            for right in 1..order.len() {
                let one = order[right - 1];
                let other = order[right];
                if self.crossings_between(other, one, side)
                    < self.crossings_between(one, other, side)
                {
                    order.swap(right - 1, right);
                }
            }
            for (rank, &slot) in order.iter().enumerate() {
                self.ranks[slot] = rank;
            }
            self.rows[row] = order;
        }
    }

    /// How often the links of two slots cross if they stand in this order: first on the side that
    /// is settled, then on the other.
    fn crossings_between(&self, left: usize, right: usize, side: usize) -> [usize; 2] {
        [side, 1 - side].map(|side| {
            let [lefts, rights] = [left, right].map(|slot| &self.neighbours[side][slot]);
            let passed = |&one: &usize| {
                rights.iter().filter(|&&other| self.ranks[other] < self.ranks[one]).count()
            };
            lefts.iter().map(passed).sum()
        })
    }

    fn crossings(&self) -> usize {
        let mut count = 0;
        for row in &self.rows {
            // The lower ends of the links so far, in order.
            let mut ends: Vec<usize> = Vec::new();
            for &slot in row {
                let own = self.neighbours[1][slot].iter().map(|&lower| self.ranks[lower]);
                count += own
                    .clone()
                    .map(|end| ends.len() - ends.partition_point(|&other| other <= end))
                    .sum::<usize>();
                for end in own {
                    ends.insert(ends.partition_point(|&other| other <= end), end);
                }
            }
        }
        count
    }

    /// Draws each slot towards its neighbours, again and again.
    fn positions(&self, gap: f64) -> Vec<f64> {
        let mut positions = vec![0.0; self.slots.len()];
        for _ in 0..SETTLINGS {
            for row in self.rows.iter().chain(self.rows.iter().rev()) {
                let wish = |&slot: &usize| {
                    let sides = self
                        .neighbours
                        .iter()
                        .map(|side| side[slot].iter().map(|&other| positions[other]));
                    mean(sides.filter_map(mean)).unwrap_or(0.0)
                };
                let wishes: Vec<_> = row.iter().map(wish).collect();
                for (&slot, position) in row.iter().zip(self.nearest(row, &wishes, gap)) {
                    positions[slot] = position;
                }
            }
        }
        let edges = positions.iter().zip(self.slots).map(|(at, slot)| at - slot.before);
        let leftmost = edges.fold(f64::INFINITY, f64::min);
        positions.iter().map(|at| at - leftmost).collect()
    }

    /// The positions nearest to those wished for at which a row's slots keep their order and gaps.
    /// Slots that would overlap move as one block, to the mean of their wishes.
    fn nearest(&self, row: &[usize], wishes: &[f64], gap: f64) -> Vec<f64> {
        let mut offsets = Vec::new();
        let mut end = 0.0;
        // For each block, the sum of its wishes less their offsets, and its size.
        let mut blocks: Vec<(f64, usize)> = Vec::new();
        let shift = |block: &(f64, usize)| block.0 / block.1 as f64;
        for (&slot, wish) in row.iter().zip(wishes) {
            let offset = end + self.slots[slot].before;
            end = offset + self.slots[slot].after + gap;
            offsets.push(offset);
            let mut block = (wish - offset, 1);
            while let Some(last) = blocks.pop_if(|last| shift(last) > shift(&block)) {
                block = (block.0 + last.0, block.1 + last.1);
            }
            blocks.push(block);
        }
        let shifts = blocks.iter().flat_map(|block| std::iter::repeat_n(shift(block), block.1));
        offsets.iter().zip(shifts).map(|(offset, shift)| offset + shift).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_graph_that_needs_no_crossing_gets_none() {
        // 0 has the children 1, 2 and 3. The first and the last share 4, and 2 has 5.
        let slots = [0, 1, 1, 1, 2, 2].map(|row| Slot { row, before: 5.0, after: 15.0 });
        let at = arrange(&slots, &[(0, 1), (0, 2), (0, 3), (1, 4), (2, 5), (3, 4)], 10.0);
        for parent in [1, 3] {
            assert_eq!(at[parent] < at[2], at[4] < at[5]);
            assert!((at[parent] - at[2]).abs() > 29.9);
        }
    }
}
