//! Turns a diagram's tree into a graph, in which a repeat is one more edge to its original.

use super::Diagram;
use crate::search::trace::Item;
use petgraph::graph::DiGraph;
use petgraph::visit::{Topo, Walker};

impl Diagram<'_> {
    /// The card whose figure stands for this one.
    pub(crate) fn drawn_as(&self, place: usize) -> usize {
        self.cards[place].merged_into.unwrap_or(place)
    }

    /// Merges the repeats, and puts each card on the level below the lowest of its parents.
    pub(super) fn merge(&mut self) {
        for item in self.outline.items().skip(1) {
            let original = item.searched().and_then(|node| node.same_as());
            self.cards[item.place()].merged_into =
                original.and_then(|node| self.places[node.index()]);
        }
        // The strategy goes on from a repeat as it does from the original.
        let mut last = self.trace().strategy().pop();
        while let Some(node) = last {
            last = node.same_as().unwrap_or(node).chosen();
            self.strategy.extend(last.map(|next| next.id()));
        }
        let edge =
            |item: Item| Some((item.parent()?.place() as u32, self.drawn_as(item.place()) as u32));
        let graph: DiGraph<(), ()> = DiGraph::from_edges(self.outline.items().filter_map(edge));
        for parent in Topo::new(&graph).iter(&graph) {
            let below = self.cards[parent.index()].depth + 1;
            for child in graph.neighbors(parent) {
                let card = &mut self.cards[child.index()];
                card.depth = card.depth.max(below);
            }
        }
    }
}
