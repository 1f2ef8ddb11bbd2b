//! Nodes that are known by name, for the notations that define them in any order.

use rustc_hash::{FxHashMap, FxHashSet};

use super::builder::Builder;
use super::label::Label;
use crate::base::error::Error;
use crate::base::messages::tree as say;
use crate::base::score::Score;
use crate::game::{Role, TreeEdge};
use crate::input::lexer::Leaf;

pub(super) struct Graph<'a, 'b> {
    pub(super) builder: &'b mut Builder<'a>,
    named: FxHashMap<String, u32>,
    /// Whether a whole number names a node, so that it cannot be a leaf's value.
    numbered: bool,
    /// Nodes in the order in which they were defined, which decides the root.
    defined: Vec<u32>,
    has_parent: FxHashSet<u32>,
}

impl<'a, 'b> Graph<'a, 'b> {
    pub(super) fn new(builder: &'b mut Builder<'a>, numbered: bool) -> Self {
        let (named, defined, has_parent) = Default::default();
        Graph { builder, named, numbered, defined, has_parent }
    }

    /// The node with this name, which is added when it is first named.
    pub(super) fn node(&mut self, name: &str, at: usize) -> Result<u32, Error> {
        if let Some(&node) = self.named.get(name) {
            return Ok(node);
        }
        let node = self.builder.add(Some(at))?;
        self.builder.name(node, name);
        self.named.insert(name.into(), node);
        Ok(node)
    }

    pub(super) fn knows(&self, name: &str) -> bool {
        self.named.contains_key(name)
    }

    pub(super) fn has_parent(&self, node: u32) -> bool {
        self.has_parent.contains(&node)
    }

    /// As [`Graph::node`], for a node that is being given its value or its children.
    pub(super) fn define(&mut self, name: &str, at: usize) -> Result<u32, Error> {
        let node = self.node(name, at)?;
        self.defined.push(node);
        Ok(node)
    }

    pub(super) fn set_value(&mut self, node: u32, value: Leaf, at: usize) -> Result<(), Error> {
        if self.builder.value(node).is_some_and(|earlier| earlier != value) {
            return Err(self.defined_twice(node, at));
        }
        self.builder.set_value(node, Some(value));
        Ok(())
    }

    pub(super) fn set_role(&mut self, node: u32, role: Role, at: usize) -> Result<(), Error> {
        match self.builder.node(node).role.replace(role) {
            Some(earlier) if earlier != role => Err(self.defined_twice(node, at)),
            _ => Ok(()),
        }
    }

    pub(super) fn defined_twice(&mut self, node: u32, at: usize) -> Error {
        let name = self.builder.node(node).name.text();
        Error::input(say::defined_twice(name)).at(self.builder.text, at)
    }

    /// Gives `parent` the child that a label names, or a new leaf with the label's value.
    pub(super) fn link(&mut self, parent: u32, mut child: Label) -> Result<(), Error> {
        if self.numbered && child.name.is_none() {
            let number = child.value.take_if(
                |value| matches!(value, Leaf::Number(number) if number.to_i64() >= Some(0)),
            );
            child.name = number.map(|number| number.to_string());
        }
        let node = match child.name.take() {
            Some(name) => self.node(&name, child.at)?,
            None => self.builder.add(Some(child.at))?,
        };
        if let Some(value) = child.value.take() {
            self.set_value(node, value, child.at)?;
        }
        if let Some(role) = child.role.take() {
            self.set_role(node, role, child.at)?;
        }
        let edge = child.apply(self.builder, node);
        self.add_edge(parent, edge);
        Ok(())
    }

    pub(super) fn add_edge(&mut self, parent: u32, edge: TreeEdge) {
        self.has_parent.insert(edge.node);
        self.builder.node(parent).children.push(edge);
    }

    /// The first node with children and no parent; failing that, the first of all.
    pub(super) fn root(self) -> Result<u32, Error> {
        let mut tops = self.defined.iter().copied().filter(|node| !self.has_parent.contains(node));
        let parent = tops.find(|&node| !self.builder.node(node).children.is_empty());
        parent.or(self.defined.first().copied()).ok_or_else(|| Error::input(say::empty()))
    }
}

/// What an edge's label says: odds, as in `0.9` and `p=1`; a name; or both, as in `heads (90%)`.
pub(super) fn label_edge(child: &mut Label, text: &str) {
    let words = text.split([' ', '(', ')', '[', ']', '=', ':', ',']);
    let mut fractions = words.filter(|word| word.contains(['.', '/', '%'])).filter_map(Score::read);
    let after_key = ["p=", "p =", "P=", "P ="].iter().find_map(|key| text.trim().strip_prefix(key));
    match Score::read(after_key.unwrap_or(text)) {
        Some(odds) if after_key.is_some() || text.contains(['.', '/', '%']) => {
            child.odds = Some(odds)
        }
        _ => {
            child.odds = fractions.rfind(|odds| (Score::ZERO..=Score::ONE).contains(odds));
            child.edge = Some(text.trim().into());
        }
    }
}
