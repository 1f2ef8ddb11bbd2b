//! JSON as a table of nodes that refer to each other: by `children`, by `parent`, or in `edges`.

use rustc_hash::{FxHashMap, FxHashSet};

use super::builder::Builder;
use super::fields::{Fields, ignore};
use super::graph::{Graph, label_edge};
use super::label::Label;
use crate::base::error::Error;
use crate::base::messages::{input, tree as say};
use crate::game::TreeEdge;
use crate::input::literal::{Form, Literal};
use crate::input::words::{Key, folded};

const PARENT: [&str; 3] = ["parent", "parentid", "pai"];
const EDGES: [&str; 2] = ["edges", "links"];
/// Keys under which the table, or a part of it, may stand.
const PARTS: [&str; 6] = ["nodes", "tree", "graph", "values", "leaves", "utilities"];

fn member<'l, 'a>(object: &'l Literal<'a>, keys: &[&str]) -> Option<&'l Literal<'a>> {
    let has_key = |member: &&Literal| keys.contains(&folded(member.key()).as_ref());
    object.members().iter().filter(|_| object.is_object()).find(has_key)
}

/// The list of a row's children, if it is one or has one.
fn children<'l, 'a>(row: &'l Literal<'a>) -> Option<&'l Literal<'a>> {
    if row.is_list() { Some(row) } else { member(row, &["children", "successors", "filhos"]) }
}

/// Whether some row of a list or a dictionary names its parent, or another row as its child.
fn has_references(rows: &Literal) -> bool {
    let ids: FxHashSet<String> = rows.members().iter().filter_map(identifier).collect();
    let is_row = |reference: &Literal| reference.text().is_some_and(|id| ids.contains(&*id));
    let is_name = |child: &Literal| matches!(child.form, Form::Text(_)) && child.score().is_none();
    rows.members().iter().filter(|row| Key::named(row.key()).is_none()).any(|row| {
        member(row, &PARENT).is_some_and(is_row)
            || children(row).is_some_and(|list| {
                list.members()
                    .iter()
                    .any(|child| is_row(child) || (is_name(child) && !ids.is_empty()))
            })
    })
}

pub(super) fn is_table(literal: &Literal) -> bool {
    let is_table_key = member(literal, &["nodes"]).or(member(literal, &EDGES)).is_some();
    let holds_rows = member(literal, &PARTS).is_some_and(has_references);
    (is_table_key || holds_rows || has_references(literal))
        && member(literal, &["children"]).is_none()
}

/// What a row is referred to by: its key, its `id` or its `name`.
fn identifier(row: &Literal) -> Option<String> {
    let field = member(row, &["id"]).or(member(row, &["name"]));
    row.key.as_deref().map(Into::into).or_else(|| Some(field?.text()?.into()))
}

pub(super) fn read(builder: &mut Builder, table: &Literal) -> Result<u32, Error> {
    let (mut rows, mut edges, mut root): (Vec<&Literal>, Vec<&Literal>, _) = Default::default();
    let has_parts = member(table, &PARTS).or(member(table, &EDGES)).is_some();
    for part in table.members() {
        let key = folded(part.key());
        if ["root", "start"].contains(&key.as_ref()) && part.text().is_some() {
            root = Some(part);
        } else if !has_parts {
            rows.push(part);
        } else if PARTS.contains(&key.as_ref()) {
            rows.extend(part.members());
        } else if EDGES.contains(&key.as_ref()) {
            edges.extend(part.members());
        } else {
            ignore(builder, part)?;
        }
    }
    let is_number = |id: String| id.parse::<u64>().is_ok();
    let numbered = rows.iter().any(|row| identifier(row).is_some_and(is_number));
    let mut graph = Graph::new(builder, numbered);
    let mut described = Vec::new();
    for row in rows {
        described.push((read_row(&mut graph, row)?, member(row, &PARENT)));
    }
    for edge in edges {
        read_edge(&mut graph, edge)?;
    }
    join_parents(&mut graph, described)?;
    let named_root = root.map(|root| node_at(&mut graph, root)).transpose()?;
    let root = graph.root()?;
    Ok(named_root.unwrap_or(root))
}

/// The node that a string or a number refers to.
fn node_at(graph: &mut Graph, reference: &Literal) -> Result<u32, Error> {
    match reference.text() {
        Some(name) => graph.define(&name, reference.at),
        None => Err(Error::input(say::not_a_reference()).at(graph.builder.text, reference.at)),
    }
}

/// Reads a node, and returns what its row says about the edge above it.
fn read_row(graph: &mut Graph, row: &Literal) -> Result<TreeEdge, Error> {
    let text = graph.builder.text;
    if row.key.is_none() && row.text().is_some() {
        return Ok(TreeEdge { node: node_at(graph, row)?, ..TreeEdge::default() });
    }
    let id = identifier(row).ok_or_else(|| Error::input(input::expected("id")).at(text, row.at))?;
    let node = graph.define(&id, row.at)?;
    let mut fields = Fields::at(row.at);
    let parent = member(row, &PARENT);
    if row.is_object() {
        for field in
            row.members().iter().filter(|field| parent.is_none_or(|parent| parent.at != field.at))
        {
            fields.read(graph.builder, field)?;
        }
        fields.check_strangers(graph.builder)?;
    } else if row.is_list() {
        fields.children.extend(row.members());
    } else {
        let value = row.leaf().ok_or_else(|| Error::input(say::not_a_node()).at(text, row.at))?;
        graph.set_value(node, value, row.at)?;
    }
    if !fields.children.is_empty() && !graph.builder.node(node).children.is_empty() {
        return Err(graph.defined_twice(node, row.at));
    }
    for child in &fields.children {
        let label =
            Label { edge: child.key.as_deref().map(Into::into), ..child_label(text, child)? };
        graph.link(node, label)?;
    }
    fields.apply_odds(graph.builder, node)?;
    Ok(fields.label.apply(graph.builder, node))
}

/// Joins each row to the parent that it names, unless that lists it already, and gives the edge
/// above it the row's `move` and `p`.
fn join_parents(graph: &mut Graph, rows: Vec<(TreeEdge, Option<&Literal>)>) -> Result<(), Error> {
    let mut above: FxHashMap<u32, TreeEdge> = FxHashMap::default();
    for (edge, parent) in rows {
        let is_some =
            |parent: &&Literal| parent.text().is_some_and(|id| !["", "-1"].contains(&&*id));
        if let Some(parent) = parent.filter(is_some).filter(|_| !graph.has_parent(edge.node)) {
            let parent = node_at(graph, parent)?;
            graph.add_edge(parent, TreeEdge { node: edge.node, ..TreeEdge::default() });
        }
        if edge.name.is_some() || edge.odds.is_some() {
            above.insert(edge.node, edge);
        }
    }
    for edge in graph.builder.edges() {
        if let Some(described) = above.get(&edge.node) {
            edge.name = edge.name.take().or(described.name.clone());
            edge.odds = edge.odds.take().or(described.odds.clone());
        }
    }
    Ok(())
}

/// A child as its parent's list gives it: a reference, or a leaf's value.
fn child_label(text: &str, child: &Literal) -> Result<Label, Error> {
    let (at, value) = (child.at, child.leaf());
    let name = child.text().ok_or_else(|| Error::input(say::not_a_reference()).at(text, at))?;
    Ok(Label { at, name: value.is_none().then(|| name.into()), value, ..Label::default() })
}

/// `["A", "B"]`, or an object with `from` and `to`.
fn read_edge(graph: &mut Graph, edge: &Literal) -> Result<(), Error> {
    let text = graph.builder.text;
    let (from, to) = match edge.members() {
        [from, to] if edge.is_list() => (Some(from), Some(to)),
        _ => {
            (member(edge, &["from", "source", "parent"]), member(edge, &["to", "target", "child"]))
        }
    };
    let (Some(from), Some(to)) = (from, to) else {
        return Err(Error::input(say::not_an_edge()).at(text, edge.at));
    };
    let parent = node_at(graph, from)?;
    let mut child = child_label(text, to)?;
    for field in edge.members().iter().filter(|field| field.at != from.at && field.at != to.at) {
        match (Key::named(field.key()), field.text()) {
            (Some(Key::Odds), _) if field.score().is_some() => child.odds = field.score(),
            (Some(Key::Name | Key::Edge), Some(label)) => label_edge(&mut child, &label),
            _ => ignore(graph.builder, field)?,
        }
    }
    graph.link(parent, child)
}
