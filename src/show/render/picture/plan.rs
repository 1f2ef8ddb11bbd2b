//! A layout in rows, before it is put on a page. "Along" is the direction in which the tree grows,
//! and "across" the other.

use rustc_hash::{FxHashMap, FxHashSet};

use super::layers::{self, Slot};
use super::layout::{Extent, tidy};
use crate::show::Card;
use crate::show::diagram::Diagram;

/// How far along a tree's edge its label stands.
pub(super) const LABEL_AT: f64 = 0.72;
const GAP: f64 = 10.0;

/// A row of slots: how far it reaches towards the root and away from it, and the gap above it.
#[derive(Clone, Copy, Default)]
pub(super) struct Band {
    pub(super) before: f64,
    pub(super) after: f64,
    pub(super) gap: f64,
}

#[derive(Default)]
pub(super) struct Plan {
    pub(super) slots: Vec<Slot>,
    pub(super) across: Vec<f64>,
    pub(super) bands: Vec<Band>,
    /// For each card: the slot of its figure, and those that the edge to it passes.
    pub(super) ways: Vec<(usize, Vec<usize>)>,
}

/// What the layout needs to know of a card.
pub(super) struct Sizes {
    pub(super) across: (f64, f64),
    pub(super) along: (f64, f64),
    /// Half the size of the label on the edge above: across, then along.
    pub(super) label: Option<(f64, f64)>,
}

impl Plan {
    fn add(
        &mut self,
        row: usize,
        (before, after): (f64, f64),
        along: (f64, f64),
        gap: f64,
    ) -> usize {
        self.bands.resize(self.bands.len().max(row + 1), Band::default());
        let band = &mut self.bands[row];
        *band = Band {
            before: band.before.max(along.0),
            after: band.after.max(along.1),
            gap: band.gap.max(gap),
        };
        self.slots.push(Slot { row, before, after });
        self.slots.len() - 1
    }

    /// A wide fan needs a longer drop, or its edges run together.
    fn drop_for(&mut self, upper: usize, lower: usize, steepness: f64) {
        let spread = (self.across[lower] - self.across[upper]).abs();
        let band = &mut self.bands[self.slots[lower].row];
        band.gap = band.gap.max((spread * steepness).min(260.0));
    }

    pub(super) fn of_tree(cards: &[Card], sizes: &[Sizes], least_gap: f64, steepness: f64) -> Plan {
        let mut plan = Plan::default();
        let mut extents = Vec::new();
        for (card, sizes) in cards.iter().zip(sizes) {
            let (across, along) = sizes.label.unwrap_or_default();
            // A rising value stands on one edge of a family at a time, so it needs half the room.
            let needed = if card.edge.is_empty() { across + 5.0 } else { 2.0 * across };
            let least = (needed / LABEL_AT - GAP) / 2.0;
            let before = sizes.across.0.max(least);
            let after = sizes.across.1.max(least);
            let is_labelled = !card.edge.is_empty();
            let gap = (least_gap + if is_labelled { 14.0 } else { 0.0 })
                .max((along + 2.0) / (1.0 - LABEL_AT));
            let slot = plan.add(card.depth, (before, after), sizes.along, gap);
            plan.ways.push((slot, Vec::new()));
            extents.push(Extent { parent: card.parent, before, after });
        }
        plan.across = tidy(&extents, GAP);
        let mut last_child = vec![None; cards.len()];
        for (place, card) in cards.iter().enumerate() {
            let Some(parent) = card.parent else { continue };
            plan.drop_for(parent, place, steepness);
            let Some(elder) = last_child[parent].replace(place) else { continue };
            // The drop at which neither sibling's edge touches a corner of the other's label.
            for (own, other) in [(elder, place), (place, elder)] {
                let Some((across, along)) = sizes[own].label else { continue };
                let clear = LABEL_AT * (plan.across[place] - plan.across[elder]) - across;
                let lean = (plan.across[other] - plan.across[parent]).abs();
                let band = &mut plan.bands[card.depth];
                band.gap = band.gap.max(along * lean / clear.max(4.0));
            }
        }
        plan
    }

    /// Labels have rows of their own, which every edge passes straight, so none runs through one.
    pub(super) fn of_graph(
        diagram: &Diagram,
        sizes: &[Sizes],
        least_gap: f64,
        steepness: f64,
    ) -> Plan {
        let cards = &diagram.cards;
        let mut plan = Plan::default();
        let mut links = Vec::new();
        let has_labels = sizes.iter().any(|sizes| sizes.label.is_some());
        let (stride, gap) = if has_labels { (2, least_gap * 0.4) } else { (1, least_gap) };
        // Long edges to one node join, and go on as one line.
        let mut trunks = FxHashMap::default();
        let mut figures = vec![None; cards.len()];
        for (place, card) in cards.iter().enumerate() {
            let drawn = diagram.drawn_as(place);
            let row = cards[drawn].depth * stride;
            let figure = *figures[drawn]
                .get_or_insert_with(|| plan.add(row, sizes[drawn].across, sizes[drawn].along, gap));
            let mut passed = Vec::new();
            if let Some(parent) = card.parent {
                let mut label = sizes[place].label;
                for row in cards[parent].depth * stride + 1..row {
                    passed.push(match label.take() {
                        Some((across, along)) => {
                            plan.add(row, (across, across), (along, along), gap)
                        }
                        None => *trunks
                            .entry((drawn, row))
                            .or_insert_with(|| plan.add(row, (2.0, 2.0), (0.0, 0.0), gap)),
                    });
                }
                let chain = [&[plan.ways[parent].0], &passed[..], &[figure]].concat();
                links.extend(chain.windows(2).map(|pair| (pair[0], pair[1])));
            }
            plan.ways.push((figure, passed));
        }
        let mut seen = FxHashSet::default();
        links.retain(|link| seen.insert(*link));
        plan.across = layers::arrange(&plan.slots, &links, GAP);
        for (upper, lower) in links {
            plan.drop_for(upper, lower, steepness);
        }
        plan
    }

    pub(super) fn breadth(&self) -> f64 {
        self.across.iter().zip(&self.slots).map(|(at, slot)| at + slot.after).fold(0.0, f64::max)
    }

    pub(super) fn length(&self) -> f64 {
        self.bands.iter().map(|band| band.before + band.after + band.gap).sum::<f64>()
            - self.bands[0].gap
    }

    /// Spreads the layout to fill more room, as far as that looks well, and returns what is left.
    pub(super) fn stretch(&mut self, more_across: f64, more_along: f64) -> (f64, f64) {
        let (breadth, length) = (self.breadth(), self.length());
        let first = self.across.iter().copied().fold(f64::INFINITY, f64::min);
        let span = self.across.iter().map(|at| at - first).fold(1.0, f64::max);
        let factor = (1.0 + more_across / span).min(2.2);
        for at in &mut self.across {
            *at = first + (*at - first) * factor;
        }
        let more_gap = (more_along / (self.bands.len() - 1).max(1) as f64).min(60.0);
        for band in &mut self.bands {
            band.gap += more_gap;
        }
        (breadth + more_across - self.breadth(), length + more_along - self.length())
    }
}
