//! JSON objects with `name`, `type`, `value`, `p`, `move` and `children`, alone or in a wrapper.
//! Python's and JavaScript's spellings of the same objects read alike.

use super::builder::Builder;
use super::fields::Fields;
use super::label::Label;
use super::table;
use crate::base::error::Error;
use crate::base::limits::with_stack;
use crate::base::messages::tree as say;
use crate::game::TreeEdge;
use crate::input::lexer::{Kind, Leaf, Lexer};
use crate::input::literal::{Form, Literal};
use crate::input::words::{Key, folded};

/// The keys under which an object holds the tree, or an edge its node.
const WRAPPERS: [&str; 9] =
    ["tree", "gametree", "root", "game", "data", "leaves", "node", "child", "árvore"];

/// Whether a key says something about a tree that stands beside it.
fn is_about_tree(key: &str) -> bool {
    let keys = [
        "depth",
        "height",
        "levels",
        "branching",
        "id",
        "title",
        "expected",
        "answer",
        "result",
        "alpha",
        "beta",
        "maximizing",
    ];
    keys.contains(&folded(key).as_ref())
}

/// Whether the text holds an object with a node's keys, or is an object that wraps a tree.
pub(super) fn resembles(text: &str) -> bool {
    let mut lexer = Lexer::new(text);
    lexer.skip_declaration();
    let tokens = lexer.sample();
    if !tokens.first().is_some_and(|first| matches!(first.kind, Kind::Open('[' | '{'))) {
        return false;
    }
    let mut open = Vec::new();
    let mut top_keys = Vec::new();
    for pair in tokens.windows(2) {
        match (&pair[0].kind, pair[0].name()) {
            (Kind::Open(bracket), _) => open.push(*bracket),
            (Kind::Close(_), _) => _ = open.pop(),
            (_, Some(key)) if pair[1].kind == Kind::Colon && open.last() == Some(&'{') => {
                let key = folded(key);
                if ["children", "value", "name", "nodes", "edges", "parent"].contains(&key.as_ref())
                    || matches!(Key::named(&key), Some(Key::Value | Key::Children))
                {
                    return true;
                }
                if open.len() == 1 {
                    top_keys.push(key);
                }
            }
            _ => {}
        }
    }
    top_keys.len() > 1
        && top_keys
            .iter()
            .any(|key| ["tree", "gametree", "leaves"].contains(&key.as_ref()) || is_about_tree(key))
}

pub(super) fn read(builder: &mut Builder) -> Result<u32, Error> {
    let whole = Literal::parse(builder.text, builder.budget)?;
    let is_tree = |member: &Literal| {
        member.members().iter().any(|field| Key::named(field.key()) == Some(Key::Children))
    };
    let mut top = &whole;
    // What a search writes has its whole tree under one key.
    let member = |key| whole.members().iter().find(|member| member.key() == key);
    if let Some(tree) = member("schema").and(member("tree")).filter(|tree| tree.is_object()) {
        top = tree;
    }
    if whole.is_list() && !table::is_table(&whole) && whole.members().iter().all(is_tree) {
        match whole.members() {
            [only] => {
                builder.note(say::one_tree_in_array());
                top = only;
            }
            trees => builder.note(say::trees_in_array(trees.len())),
        }
    }
    Ok(whole_tree(builder, top)?.node)
}

/// A tree that stands alone or in a wrapper, and so may be a table.
fn whole_tree(builder: &mut Builder, literal: &Literal) -> Result<TreeEdge, Error> {
    if table::is_table(literal) {
        return Ok(TreeEdge { node: table::read(builder, literal)?, ..TreeEdge::default() });
    }
    node(builder, literal)
}

fn node(builder: &mut Builder, literal: &Literal) -> Result<TreeEdge, Error> {
    let mut fields = Fields::at(literal.at);
    match &literal.form {
        Form::Number(_) | Form::Unknown => fields.label.value = literal.leaf(),
        Form::Text(text) => {
            let value = Leaf::read(text).map_err(|error| error.at(builder.text, literal.at))?;
            fields.label.value = Some(value);
        }
        Form::List(members) | Form::Tuple(members) if members.is_empty() => {
            return Err(Error::input(say::no_children()).at(builder.text, literal.at));
        }
        Form::List(members) | Form::Tuple(members) => fields.children.extend(members),
        Form::Object(members) => return object(builder, literal.at, members),
        _ => return Err(Error::input(say::not_a_node()).at(builder.text, literal.at)),
    }
    add(builder, fields)
}

fn object(builder: &mut Builder, at: usize, members: &[Literal]) -> Result<TreeEdge, Error> {
    let has_key =
        |wanted: Key| members.iter().any(|member| Key::named(member.key()) == Some(wanted));
    let wraps = |member: &&Literal| {
        let is_own = member.key() == "data" && has_key(Key::Value);
        WRAPPERS.contains(&folded(member.key()).as_ref()) && !member.members().is_empty() && !is_own
    };
    let mut lists = members.iter().filter(|member| member.is_list());
    let is_described = members.iter().any(|member| is_about_tree(member.key()))
        && !has_key(Key::Value)
        && !has_key(Key::Left);
    let sole_list = lists.next().filter(|_| is_described && lists.next().is_none());
    let wrapped = members.iter().find(wraps).or(sole_list).filter(|_| !has_key(Key::Children));
    let mut fields = Fields::at(at);
    // `{"B": [3, 12], "C": [2, 4]}` names its children.
    let names_children =
        |member: &Literal| matches!(Key::named(member.key()), None | Some(Key::Left | Key::Right));
    if wrapped.is_none() && members.iter().all(names_children) && !has_key(Key::Left) {
        fields.children.extend(members);
        return match members {
            [only] if !only.members().is_empty() => child(builder, only),
            _ => add(builder, fields),
        };
    }
    for member in members.iter().filter(|member| wrapped.is_none_or(|tree| tree.at != member.at)) {
        fields.read(builder, member)?;
    }
    let Some(wrapped) = wrapped else {
        fields.check_strangers(builder)?;
        return add(builder, fields);
    };
    // A wrapper's name is the exercise's, and its value may be the answer.
    fields.children.push(wrapped);
    fields.check_strangers(builder)?;
    if fields.label.value.is_some() {
        builder.note_ignored("value");
    }
    let inner = with_stack(|| whole_tree(builder, wrapped))?;
    let edge = Label { name: None, value: None, ..fields.label }.apply(builder, inner.node);
    Ok(TreeEdge {
        node: inner.node,
        name: inner.name.or(edge.name),
        odds: inner.odds.or(edge.odds),
    })
}

/// A child, which takes the key that it stands under as its name, or else as its edge's.
fn child(builder: &mut Builder, literal: &Literal) -> Result<TreeEdge, Error> {
    let mut edge = with_stack(|| node(builder, literal))?;
    if let Some(key) = &literal.key {
        let is_side = matches!(Key::named(key), Some(Key::Left | Key::Right));
        if is_side || builder.has_name(edge.node) {
            edge.name = edge.name.or_else(|| super::builder::printable_name(key));
        } else {
            builder.name(edge.node, key);
        }
    }
    Ok(edge)
}

fn add(builder: &mut Builder, mut fields: Fields) -> Result<TreeEdge, Error> {
    let edge = std::mem::take(&mut fields.label).add_to(builder)?;
    for member in &fields.children {
        let child = child(builder, member)?;
        builder.node(edge.node).children.push(child);
    }
    fields.apply_odds(builder, edge.node)?;
    Ok(edge)
}
