//! A node of a picture, and what it shows at every step alike.

use crate::base::messages::{Lang, Localize, picture as say};
use crate::game::{Grid, Pattern, Seat, Side, View};
use crate::search::trace::Item;
use crate::show::{Ask, Drawing, Feature, Shape, algorithm, chance, heaps, name_on_sheet, phrases};

/// The most parts of a chance node's sum that are written out.
const MOST_PARTS: usize = 12;

/// Only `sum`, `counted` and `merged_into` depend on the search's answer.
pub(crate) struct Card {
    pub(crate) parent: Option<usize>,
    pub(crate) depth: usize,
    pub(crate) view: View,
    pub(crate) new_mark: Option<usize>,
    /// What is drawn of a state that is neither a board nor heaps.
    pub(crate) pattern: Option<Pattern>,
    pub(crate) seat: Seat,
    pub(crate) is_leaf: bool,
    /// A leaf's score as it is given; in a Monte Carlo search, any node's last counts.
    pub(crate) score: Option<String>,
    pub(crate) edge: String,
    pub(crate) children: usize,
    pub(crate) shows_name: bool,
    /// The estimate that a tree gives for an inner node.
    estimate: Option<String>,
    /// What the value is made of: a chance node's weighted sum, or a leaf's formula.
    sum: Option<String>,
    /// The cells of each line or mark that a leaf's formula counts, and whose it is.
    pub(crate) counted: Vec<(Side, u64)>,
    /// The card that is drawn in place of this repeat.
    pub(crate) merged_into: Option<usize>,
}

impl Card {
    pub(super) fn new(item: Item, depth: usize, drawing: &Drawing, lang: Lang) -> Card {
        let (view, is_leaf) = (item.view(), item.is_leaf());
        let is_nameless = drawing.is_tight() && is_leaf && item.position().is_unnamed_leaf();
        let counts = item.node().and_then(|node| node.counts());
        let mut card = Card {
            parent: item.parent().map(|parent| parent.place()),
            depth,
            new_mark: item.new_mark(&view),
            pattern: view.pattern().cloned().or_else(|| item.pattern()),
            seat: item.seat(),
            is_leaf,
            score: counts
                .map(|counts| counts.typeset())
                .or_else(|| item.trace().presenter().given(&item)),
            edge: String::new(),
            children: item.children().count(),
            shows_name: drawing.shows(Feature::Names) && !is_nameless,
            estimate: None,
            sum: None,
            counted: Vec::new(),
            merged_into: None,
            view,
        };
        if let Some(parent) = item.parent().filter(|_| drawing.shows(Feature::Moves)) {
            let is_heaps = matches!(card.view, View::Heaps(_));
            // A merged edge may end at the same heaps in another order.
            let words = is_heaps
                .then(|| heaps::heap_move(&parent.view(), &card.view, !drawing.merge))
                .flatten();
            let edge = words.map_or_else(|| phrases::edge(&item), |words| words.localize(lang));
            card.edge = algorithm::noted(edge, &item, lang);
        }
        if !is_leaf && item.trace().is_explicit_tree() && drawing.shows(Feature::Estimates) {
            let position = item.position();
            let written =
                position.in_tree().and_then(|(tree, state)| tree.node(state).value.as_ref());
            let shown =
                written.map(|value| phrases::shown(value, item.role(), item.trace().rules()));
            card.estimate = shown.map(|value| say::estimate(value).localize(lang));
        }
        if drawing.blank && !item.trace().is_explicit_tree() {
            card.withhold(item, drawing, lang);
        }
        if !drawing.blank && drawing.added.iter().any(|feature| drawing.shows(*feature)) {
            card.add_working(item, drawing);
        }
        card
    }

    /// Takes out of a game's state what would answer the question.
    fn withhold(&mut self, item: Item, drawing: &Drawing, lang: Lang) {
        let is_drawn_by_hand = drawing.asks(Ask::Successors) && item.ply() > 0;
        if drawing.asks(Ask::Leaves) {
            self.score = None;
        }
        if let View::Grid(grid) = &mut self.view {
            let marks = grid.cells().iter().map(|mark| mark.filter(|_| !is_drawn_by_hand));
            // A new grid has no winning line.
            *grid = Grid::new(grid.columns(), marks);
        } else if is_drawn_by_hand {
            // The root's shape gives nothing away.
            let root = item.trace().root().view();
            let text = || Pattern::of_text(&format!("{root:_<12}"));
            let empty = root.pattern().cloned().unwrap_or_else(text).emptied();
            self.view = View::Pattern(empty.clone());
            self.pattern = Some(empty);
        }
        if is_drawn_by_hand {
            self.new_mark = None;
            self.edge = name_on_sheet(item, &drawing.asked).localize(lang);
        }
    }

    fn add_working(&mut self, item: Item, drawing: &Drawing) {
        let Some(node) = item.searched() else { return };
        let position = node.position();
        let is_estimated = self.is_leaf && position.game().outcome().is_none();
        let working = position.game().working().filter(|_| is_estimated);
        if drawing.shows(Feature::Sums) {
            let formula = working.as_ref().map(|working| node.viewpoint().sum(working.sum.clone()));
            self.sum = formula.or_else(|| chance::weighted_sum(node, MOST_PARTS));
        }
        let (Some(working), Some(grid)) = (working, self.view.grid()) else { return };
        let sets = working.terms.iter().flat_map(|term| &term.counted);
        if drawing.shows(Feature::Lines) {
            for &cells in sets {
                let owner = crate::game::cells_of(cells).find_map(|cell| grid.cells()[cell]);
                self.counted.extend(owner.map(|side| (side, cells)));
            }
        }
    }

    /// What stands under the value: the estimate and, once the value is known, its sum.
    pub(crate) fn asides(&self, is_done: bool) -> impl Iterator<Item = &str> {
        self.estimate.as_deref().into_iter().chain(self.sum.as_deref().filter(|_| is_done))
    }

    /// Whether it is drawn as a bare shape, with no picture of its state.
    pub(crate) fn is_plain(&self) -> bool {
        matches!(self.view, View::Name(_)) && self.pattern.is_none()
    }

    pub(crate) fn shape(&self) -> Shape {
        Shape::of(self.seat)
    }
}
