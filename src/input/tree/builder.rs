//! A tree under construction.

use super::{Tuples, Unknowns};
use crate::base::error::Error;
use crate::base::messages::{Text, printable, tree as say};
use crate::base::score::Score;
use crate::game::{TreeEdge, TreeName, TreeNode};
use crate::input::lexer::Leaf;
use crate::input::words::is_null;

pub(super) struct Builder<'a> {
    pub(super) text: &'a str,
    pub(super) nodes: Vec<TreeNode>,
    /// Where each node stands in the text, if that is known.
    pub(super) places: Vec<Option<u32>>,
    pub(super) budget: usize,
    pub(super) notes: Vec<Text>,
    /// The keys whose numbers were passed over.
    pub(super) ignored: Vec<String>,
    /// A reader sets this to `Always` once the text shows that it has tuples.
    pub(super) tuples: Tuples,
    pub(super) unknowns: Unknowns,
    /// Whether the notation takes a name alone as an unknown leaf.
    pub(super) has_bare_unknowns: bool,
    /// Whether the text must be read again, with the words that lead its lists as unknowns.
    pub(super) heads_may_be_leaves: bool,
}

/// A name from a user's file; an empty one is none.
pub(super) fn printable_name(name: &str) -> Option<Box<str>> {
    (!name.trim().is_empty()).then(|| printable(name).into())
}

/// The hint for a name that has no value.
pub(super) fn value_hint(name: &str) -> Text {
    match name.parse::<u64>() {
        Ok(_) => say::numbers_are_names(name),
        Err(_) if name.starts_with(|first: char| first.is_ascii_digit()) => say::mistyped_number(),
        Err(_) if is_null(name) || ["true", "false"].contains(&name.to_lowercase().as_str()) => {
            say::example()
        }
        Err(_) => say::give_value(name),
    }
}

impl<'a> Builder<'a> {
    /// A tree may give one doubt many times over, and only so many are worth telling.
    const MOST_NOTES: usize = 8;

    pub(super) fn new(text: &'a str, budget: usize) -> Self {
        let (nodes, places, notes, ignored) = Default::default();
        let (tuples, unknowns, has_bare_unknowns, heads_may_be_leaves) = Default::default();
        Builder {
            text,
            nodes,
            places,
            budget,
            notes,
            ignored,
            tuples,
            unknowns,
            has_bare_unknowns,
            heads_may_be_leaves,
        }
    }

    /// Records a doubt about the reading.
    pub(super) fn note(&mut self, note: Text) {
        if self.notes.len() < Builder::MOST_NOTES && !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// Records that the numbers under a key are no part of the tree.
    pub(super) fn note_ignored(&mut self, key: &str) {
        let key = format!("'{key}'");
        if self.ignored.len() < Builder::MOST_NOTES && !self.ignored.contains(&key) {
            self.ignored.push(key);
        }
    }

    /// Adds a node without a name, a value or children.
    pub(super) fn add(&mut self, place: Option<usize>) -> Result<u32, Error> {
        if self.nodes.len() >= self.budget {
            return Err(super::over_budget(self.budget));
        }
        self.nodes.push(TreeNode::default());
        self.places.push(place.map(|place| place as u32));
        Ok(self.nodes.len() as u32 - 1)
    }

    pub(super) fn add_leaf(&mut self, place: usize, value: Score) -> Result<u32, Error> {
        let leaf = self.add(Some(place))?;
        self.node(leaf).value = Some(value);
        Ok(leaf)
    }

    /// What a node has been given as its value.
    pub(super) fn value(&self, node: u32) -> Option<Leaf> {
        let node = &self.nodes[node as usize];
        if node.extra().is_unknown {
            Some(Leaf::Unknown)
        } else {
            node.value.clone().map(Leaf::Number)
        }
    }

    pub(super) fn set_value(&mut self, node: u32, value: Option<Leaf>) {
        let node = self.node(node);
        let is_unknown = value == Some(Leaf::Unknown);
        if is_unknown != node.extra().is_unknown {
            node.extra_mut().is_unknown = is_unknown;
        }
        node.value = value.and_then(Leaf::number);
    }

    pub(super) fn node(&mut self, node: u32) -> &mut TreeNode {
        &mut self.nodes[node as usize]
    }

    pub(super) fn name(&mut self, node: u32, name: &str) {
        self.node(node).name = printable_name(name).map_or(TreeName::Missing, TreeName::Given);
    }

    pub(super) fn has_name(&self, node: u32) -> bool {
        matches!(self.nodes[node as usize].name, TreeName::Given(_))
    }

    /// Whether a node has a name or a role.
    pub(super) fn is_named(&self, node: u32) -> bool {
        self.has_name(node) || self.nodes[node as usize].role.is_some()
    }

    pub(super) fn edges(&mut self) -> impl Iterator<Item = &mut TreeEdge> {
        self.nodes.iter_mut().flat_map(|node| &mut node.children)
    }

    pub(super) fn link(&mut self, parent: u32, child: u32) {
        self.node(parent).children.push(TreeEdge { node: child, ..TreeEdge::default() });
    }

    pub(super) fn fail(&self, node: u32, message: Text) -> Error {
        match self.places[node as usize] {
            Some(place) => Error::input(message).at(self.text, place as usize),
            None => Error::input(message),
        }
    }
}
