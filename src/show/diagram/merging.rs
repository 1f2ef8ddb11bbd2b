//! Turns a diagram's tree into a graph, in which a repeat is one more edge to its original.

use super::Diagram;

impl Diagram<'_> {
    /// The card whose figure stands for this one.
    pub(crate) fn drawn_as(&self, place: usize) -> usize {
        self.cards[place].merged_into.unwrap_or(place)
    }

    /// Merges the repeats, and puts each card on the level below the lowest of its parents.
    pub(super) fn merge(&mut self) {
        let mut unplaced_parents = vec![0; self.cards.len()];
        for item in self.outline.items().skip(1) {
            let original = item.searched().and_then(|node| node.same_as());
            self.cards[item.place()].merged_into =
                original.and_then(|node| self.places[node.index()]);
            unplaced_parents[self.drawn_as(item.place())] += 1;
        }
        // The strategy goes on from a repeat as it does from the original.
        let mut last = self.trace().strategy().pop();
        while let Some(node) = last {
            last = node.same_as().unwrap_or(node).chosen();
            self.strategy.extend(last.map(|next| next.id()));
        }
        let mut ready = vec![0];
        while let Some(parent) = ready.pop() {
            for child in self.outline.item(parent).children() {
                let target = self.drawn_as(child.place());
                self.cards[target].depth =
                    self.cards[target].depth.max(self.cards[parent].depth + 1);
                unplaced_parents[target] -= 1;
                if unplaced_parents[target] == 0 {
                    ready.push(target);
                }
            }
        }
    }
}
