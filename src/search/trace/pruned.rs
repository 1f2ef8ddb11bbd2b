//! What the cuts of a search skipped.

use super::{Item, Outline, Position, Scope, Skipped, Trace};

impl Trace {
    /// Skipped subtrees are counted up to this many nodes, since a game's can be endless.
    pub(crate) const MOST_PRUNED: usize = 100_000;

    /// The tops of the skipped subtrees, from the left: a tree's by name, and a game's by move.
    pub(crate) fn pruned_tops(&self) -> Vec<String> {
        if self.summary.stats.cuts == 0 {
            return Vec::new();
        }
        let scope = Scope { skipped: Skipped::Children, ..Scope::default() };
        let Ok(Some(outline)) = Outline::up_to(self, &scope, usize::MAX) else { return Vec::new() };
        let name = |item: Item| {
            if self.is_explicit_tree() { Some(item.view().to_string()) } else { item.move_name() }
        };
        outline.items().filter(|item| item.searched().is_none()).filter_map(name).collect()
    }

    /// The names of an explicit tree's skipped leaves, from the left.
    pub(crate) fn pruned_leaves(&self) -> Vec<String> {
        let scope = Scope { skipped: Skipped::Subtrees, ..Scope::default() };
        let Ok(outline) = Outline::new(self, &scope) else { return Vec::new() };
        let leaves = outline.items().filter(|item| item.searched().is_none() && item.is_leaf());
        leaves.map(|leaf| leaf.view().to_string()).collect()
    }

    /// How many nodes were skipped, and how many of those are leaves; `None` past the limit.
    pub(crate) fn pruned_size(&self) -> Option<(usize, usize)> {
        let mut waiting: Vec<(Position, usize)> = Vec::new();
        let mut cutters = self.nodes().filter(|node| node.cut().is_some());
        let mut nodes = 0;
        let mut leaves = 0;
        while nodes + waiting.len() <= Trace::MOST_PRUNED {
            let (branches, ply) = match waiting.pop() {
                None => match cutters.next() {
                    Some(node) => (node.skipped(), node.ply()),
                    None => return Some((nodes, leaves)),
                },
                Some((position, ply)) => {
                    nodes += 1;
                    if position.is_leaf(&self.rules, ply) {
                        leaves += 1;
                        continue;
                    }
                    (position.kept_branches(&self.rules), ply)
                }
            };
            waiting.extend(branches.into_iter().map(|branch| (branch.position, ply + 1)));
        }
        None
    }
}
