//! A tree from the nodes and edges of a diagram's source, in Mermaid or DOT.

use rustc_hash::{FxHashMap, FxHashSet};

use super::builder::Builder;
use super::graph::{Graph, label_edge};
use super::label::Label;
use super::phrase::{self, Place};
use crate::base::error::Error;
use crate::base::messages::tree as say;
use crate::base::score::Score;
use crate::game::Role;
use crate::input::lexer::{Leaf, Lexer};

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
    pub(super) shapes: FxHashMap<String, Role>,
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
            graph.builder.node(parent).role = self.shapes.get(&from.text).copied();
            let mut child = Label { at: to.at, ..Label::default() };
            match Score::read(&to.text).filter(|_| !graph.knows(&to.text)) {
                Some(value) => child.value = Some(Leaf::Number(value)),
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

/// Takes a name or a number.
pub(super) fn identifier(lexer: &mut Lexer) -> Result<Piece, Error> {
    let at = lexer.at();
    let is_part = |letter: char| letter.is_alphanumeric() || "_.".contains(letter);
    // A dash is a sign, or joins two parts, unless it starts an arrow.
    while lexer.rest().starts_with(is_part)
        || lexer
            .rest()
            .strip_prefix('-')
            .is_some_and(|rest| rest.starts_with(is_part) && !rest.starts_with(".-"))
    {
        lexer.take_text("-");
        lexer.take_while(is_part);
    }
    if lexer.at() == at {
        return Err(lexer.stuck());
    }
    Ok(Piece { text: lexer.text()[at..lexer.at()].into(), at })
}
