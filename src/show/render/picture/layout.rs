//! A tidy layout of a tree, in time linear in its size (after Reingold and Tilford).
//!
//! Children keep their order, a parent stands midway between its first and last child, and
//! nodes of one level never overlap.

/// A node, given in preorder: its parent, and how far it reaches on each side of its position.
#[derive(Clone, Copy, Debug)]
pub(in crate::show::render) struct Extent {
    pub(in crate::show::render) parent: Option<usize>,
    pub(in crate::show::render) before: f64,
    pub(in crate::show::render) after: f64,
}

/// A subtree's two edges at each level, deepest first so that a new root is a push.
/// `shift` is added to every edge, so that moving a subtree costs nothing.
#[derive(Default)]
struct Contour {
    levels: Vec<(f64, f64)>,
    shift: f64,
}

impl Contour {
    /// Puts `left` as close beside this as `gap` allows, and returns how far it was moved.
    /// The work is in step with the shallower of the two, which makes the whole layout linear.
    fn prepend(&mut self, mut left: Contour, gap: f64) -> f64 {
        let pairs = left.levels.iter().rev().zip(self.levels.iter().rev());
        let room =
            pairs.map(|(left_level, level)| level.0 + self.shift - left_level.1 - left.shift - gap);
        let moved = room.fold(f64::INFINITY, f64::min);
        left.shift += moved;
        if left.levels.len() > self.levels.len() {
            std::mem::swap(self, &mut left);
        }
        let offset = left.shift - self.shift;
        for (level, other) in self.levels.iter_mut().rev().zip(left.levels.iter().rev()) {
            *level = (level.0.min(other.0 + offset), level.1.max(other.1 + offset));
        }
        moved
    }
}

/// Each node's position across the tree; the leftmost edge is at 0.
pub(in crate::show::render) fn tidy(nodes: &[Extent], gap: f64) -> Vec<f64> {
    // Backwards through preorder, a node's children are all done, from the last to the first.
    // Their joint contour has the last child at 0, and the first at `first`.
    let mut below: Vec<Contour> = nodes.iter().map(|_| Contour::default()).collect();
    let mut first = vec![0.0; nodes.len()];
    let mut positions = vec![0.0; nodes.len()];
    for (place, node) in nodes.iter().enumerate().rev() {
        let mut contour = std::mem::take(&mut below[place]);
        contour.shift -= first[place] / 2.0;
        contour.levels.push((-node.before - contour.shift, node.after - contour.shift));
        match node.parent {
            Some(parent) if below[parent].levels.is_empty() => below[parent] = contour,
            Some(parent) => {
                positions[place] = below[parent].prepend(contour, gap);
                first[parent] = positions[place];
            }
            None => {
                positions[place] =
                    -contour.levels.iter().map(|level| level.0 + contour.shift).fold(0.0, f64::min)
            }
        }
    }
    for (place, parent) in
        nodes.iter().enumerate().filter_map(|(place, node)| Some((place, node.parent?)))
    {
        positions[place] += positions[parent] - first[parent] / 2.0;
    }
    positions
}

#[cfg(test)]
mod tests {
    use rand_chacha::ChaCha8Rng;
    use rand_chacha::rand_core::{Rng, SeedableRng};

    use super::*;

    #[test]
    fn random_trees_keep_order_centre_parents_and_never_overlap() {
        let mut random = ChaCha8Rng::seed_from_u64(4);
        for _ in 0..300 {
            let mut below = |limit: usize| random.next_u32() as usize % limit;
            let mut nodes = Vec::new();
            let mut depths = Vec::new();
            let mut path = Vec::new();
            for place in 0..1 + below(120) {
                path.truncate(path.len().saturating_sub(below(3)).max(1));
                let [before, after] = [below(40), below(90)].map(|size| size as f64 + 1.0);
                nodes.push(Extent { parent: path.last().copied(), before, after });
                depths.push(path.len());
                path.push(place);
            }
            let at = tidy(&nodes, 5.0);
            for (place, node) in nodes.iter().enumerate() {
                assert!(at[place] - node.before > -1e-6);
                if let Some(next) =
                    (place + 1..nodes.len()).find(|&next| depths[next] == depths[place])
                {
                    assert!(at[place] + node.after + 5.0 < at[next] - nodes[next].before + 1e-6);
                }
                let children: Vec<_> =
                    (0..nodes.len()).filter(|&child| nodes[child].parent == Some(place)).collect();
                if let (Some(&first), Some(&last)) = (children.first(), children.last()) {
                    assert!((at[first] + at[last] - 2.0 * at[place]).abs() < 1e-6);
                }
            }
        }
    }
}
