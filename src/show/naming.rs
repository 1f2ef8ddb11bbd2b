//! What a sentence calls a node or a move.

use super::{heaps, phrases};
use crate::base::messages::{Text, narration as say};
use crate::game::View;
use crate::search::trace::{Branch, Node};

/// The most moves by which a board is named.
const MOST_MOVES: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Naming {
    /// With the numbers and names of the table.
    Numbered,
    /// By what a slide shows, which is neither state numbers nor automatic names of leaves.
    AsDrawn,
}

impl Naming {
    /// Whether the node is a leaf that only its value can name.
    pub(super) fn is_nameless(self, node: Node) -> bool {
        self == Naming::AsDrawn && node.position().is_unnamed_leaf()
    }

    pub(super) fn title(self, node: Node) -> Text {
        match node.view() {
            _ if self == Naming::Numbered => node.title(),
            _ if self.is_nameless(node) => say::the_leaf(phrases::written(&node.position())),
            View::Name(name) => Text::plain(name),
            _ if node.ply() == 0 => say::the_root(),
            View::Heaps(heaps) => say::the_heaps(Text::join(heaps, "\u{a0}")),
            view @ (View::Grid(_) | View::Pattern(_)) => {
                let above = node.lineage().take(MOST_MOVES);
                let mut moves = Vec::from_iter(above.filter_map(|node| node.move_name()));
                moves.extend((node.ply() > MOST_MOVES).then(|| "…".into()));
                moves.reverse();
                let after = if view.grid().is_some() { say::the_board } else { say::the_position };
                after(moves.join("\u{a0}"))
            }
        }
    }

    /// The title at the start of a sentence. A user's name keeps its case.
    pub(super) fn subject(self, node: Node) -> Text {
        let is_name = match self {
            Naming::Numbered => node.trace().is_explicit_tree(),
            Naming::AsDrawn => matches!(node.view(), View::Name(_)) && !self.is_nameless(node),
        };
        if is_name { self.title(node) } else { self.title(node).capitalized() }
    }

    /// One of a node's moves.
    pub(super) fn branch(self, node: Node, branch: &Branch) -> Text {
        let position = &branch.position;
        let name = Text::plain(&branch.name);
        match self {
            Naming::Numbered => name,
            _ if position.is_unnamed_leaf() && position.view().to_string() == branch.name => {
                say::the_leaf(phrases::written(position))
            }
            _ => heaps::heap_move(&node.view(), &position.view(), true).unwrap_or(name),
        }
    }

    /// The move that leads to a node.
    pub(super) fn played(self, node: Node) -> Option<Text> {
        let name = node.move_name()?;
        let position = node.position();
        Some(self.branch(node.parent()?, &Branch { name, position, odds: None, image_of: None }))
    }

    /// The moves that a cut at this node skips.
    pub(super) fn skipped(self, node: Node, most: usize) -> Text {
        phrases::some_of(node.skipped().iter().map(|branch| self.branch(node, branch)), most)
    }
}
