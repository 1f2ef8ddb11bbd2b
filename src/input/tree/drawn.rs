//! A tree from the nodes and edges of a diagram's source, in Mermaid or DOT.

use rustc_hash::{FxHashMap, FxHashSet};

use super::builder::Builder;
use super::graph::{Graph, label_edge};
use super::label::Label;
use super::lexer::Lexer;
use super::phrase::{self, Place};
use crate::error::Error;
use crate::game::Role;
use crate::messages::tree as say;
use crate::score::Score;

/// A piece of the source, and where it stands.
#[derive(Clone)]
pub(super) struct Piece {
    pub(super) text: String,
    pub(super) at: usize,
}

pub(super) struct Edge {
    pub(super) from: Piece,
    pub(super) to: Piece,
    pub(super) label: Option<String>,
}

#[derive(Default)]
pub(super) struct Drawn {
    /// Nodes with what is written in them.
    pub(super) labels: Vec<(Piece, Piece)>,
    /// For each node, the role that its shape gives it.
    pub(super) shapes: FxHashMap<String, Option<Role>>,
    pub(super) edges: Vec<Edge>,
}

impl Drawn {
    pub(super) fn read(self, builder: &mut Builder) -> Result<u32, Error> {
        let parents: FxHashSet<&str> = self.edges.iter().map(|edge| &*edge.from.text).collect();
        let numbered = parents.iter().any(|name| Score::read(name).is_some());
        let mut graph = Graph::new(builder, numbered);
        let mut described = Vec::new();
        for (id, text) in &self.labels {
            let place = if parents.contains(&*id.text) { Place::Inner } else { Place::Last };
            described.push((graph.node(&id.text, id.at)?, read_label(graph.builder, text, place)?));
        }
        for Edge { from, to, label } in &self.edges {
            let parent = graph.define(&from.text, from.at)?;
            graph.builder.node(parent).role = self.shapes.get(&from.text).copied().flatten();
            let mut child = Label { at: to.at, ..Label::default() };
            match Score::read(&to.text).filter(|_| !graph.knows(&to.text)) {
                Some(value) => child.value = Some(value),
                None => child.name = Some(to.text.clone()),
            }
            if let Some(label) = label {
                label_edge(&mut child, label);
            }
            graph.link(parent, child)?;
        }
        for (node, label) in described {
            label.apply(graph.builder, node);
        }
        graph.root()
    }
}

/// What is written in a node: any of a name, a role and a value.
fn read_label(builder: &mut Builder, written: &Piece, place: Place) -> Result<Label, Error> {
    let mut text = written.text.clone();
    for line_break in ["\\n", "\\l", "<br>", "<br/>", "<br />"] {
        text = text.replace(line_break, " ");
    }
    let mut lexer = Lexer::new(&text);
    let label = phrase::read(builder, &mut lexer, place).ok();
    match label.filter(|label| lexer.is_at_end() && !label.has_edge()) {
        Some(label) => Ok(label),
        // Nothing depends on an inner node's name.
        None if place == Place::Inner => {
            builder.note(say::label_as_name(&text));
            Ok(Label { name: Some(text), ..Label::default() })
        }
        None => Err(Error::input(say::unread_label(&text))
            .at(builder.text, written.at)
            .hint(say::label_forms())),
    }
}

/// Reads a diagram's source a character at a time.
pub(super) struct Scanner<'a> {
    pub(super) text: &'a str,
    pub(super) at: usize,
}

impl<'a> Scanner<'a> {
    pub(super) fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    pub(super) fn take(&mut self, expected: &str) -> bool {
        let found = self.rest().starts_with(expected);
        if found {
            self.at += expected.len();
        }
        found
    }

    pub(super) fn take_while(&mut self, test: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let taken = &rest[..rest.find(|letter| !test(letter)).unwrap_or(rest.len())];
        self.at += taken.len();
        taken
    }

    /// The text up to `end`, which is taken too. The error points at `start`.
    pub(super) fn take_until(&mut self, end: &str, start: usize) -> Result<&'a str, Error> {
        let Some((inside, _)) = self.rest().split_once(end) else {
            let open = self.text[start..].chars().next().unwrap_or(' ');
            return Err(Error::input(say::unclosed(open)).at(self.text, start));
        };
        self.at += inside.len() + end.len();
        Ok(inside)
    }

    /// A name or a number.
    pub(super) fn identifier(&mut self) -> Result<Piece, Error> {
        let at = self.at;
        if self.rest().strip_prefix('-').is_some_and(|rest| !rest.starts_with(['-', '>'])) {
            self.at += 1;
        }
        if self.take_while(|letter| letter.is_alphanumeric() || "_.".contains(letter)).is_empty() {
            return Err(self.unexpected());
        }
        Ok(Piece { text: self.text[at..self.at].into(), at })
    }

    pub(super) fn unexpected(&self) -> Error {
        let message = match self.rest().chars().next() {
            None | Some('\n') => say::missing_child(),
            Some(found) => crate::messages::input::unexpected(found),
        };
        Error::input(message).at(self.text, self.at)
    }
}
