//! Changes to an explicit tree, which is then written again in brackets.

use rustc_hash::FxHashSet;

use super::inspector::read_leaf;
use crate::base::error::Error;
use crate::base::keywords::Keyword;
use crate::base::limits::with_stack;
use crate::base::messages::{Text, amount, page as say};
use crate::base::score::Score;
use crate::game::{Game, Role, Side, Tree, TreeName, TreeState};
use crate::input::quote_name;
use crate::page::action::Edit;
use crate::search::trace::Position;

const MOST_NODES: usize = 20_000;

pub(super) struct Edited {
    pub(super) text: String,
    /// What else had to change.
    pub(super) remark: Option<Text>,
}

/// A node with all that its text says. Names that the reader gave it are left to be given again.
struct Draft {
    edge: Option<String>,
    odds: Option<Score>,
    name: Option<String>,
    role: Role,
    /// A leaf's score, or an inner node's estimate.
    value: Option<Score>,
    children: Vec<Draft>,
}

/// Changes the node at a path from `start`. `text` is its new value or role.
pub(super) fn edit(
    start: &Position,
    path: &[usize],
    edit: Edit,
    text: &str,
) -> Result<Edited, Error> {
    let missing = || Error::input(say::cannot_edit());
    let (tree, state) = start.in_tree().ok_or_else(missing)?;
    let mut seen = Vec::new();
    let mut root = Draft::of(tree, state, &mut seen)?;
    let is_shared = FxHashSet::from_iter(&seen).len() < seen.len();
    let (target, removed) = match (edit, path.split_last()) {
        (Edit::Remove, Some((&child, parent))) => (parent, child),
        (Edit::Remove, None) => return Err(missing()),
        _ => (path, 0),
    };
    let mut node = &mut root;
    for &place in target {
        node = node.children.get_mut(place).ok_or_else(missing)?;
    }
    let had_odds = node.children.iter().any(|child| child.odds.is_some());
    match edit {
        Edit::Value => node.value = Some(read_leaf(text)?),
        Edit::Role => node.role = Role::from_keyword(text).ok_or_else(missing)?,
        Edit::AddChild => node.add_child(),
        Edit::Remove if removed < node.children.len() => node.remove_child(removed),
        Edit::Remove => return Err(missing()),
    }
    // Odds must add up to 1, and only chance has them.
    let loses_odds = had_odds && (edit != Edit::Role || node.role != Role::Chance);
    if loses_odds {
        for child in &mut node.children {
            child.odds = None;
        }
    }
    let is_even = loses_odds && node.role == Role::Chance && node.children.len() > 1;
    let mut text = String::new();
    root.write(Side::Max, &mut text);
    let remark = is_shared.then(say::copied_shared).or(is_even.then(say::even_odds));
    Ok(Edited { text, remark })
}

impl Draft {
    /// `seen` gets each node as often as it is reached.
    fn of(tree: &Tree, state: &TreeState, seen: &mut Vec<u32>) -> Result<Draft, Error> {
        seen.push(state.node);
        if seen.len() > MOST_NODES {
            return Err(Error::limit(say::too_large_to_edit(amount::states(MOST_NODES))));
        }
        let node = tree.node(state);
        let mut moves = Vec::new();
        let mut children = Vec::new();
        tree.moves(state, &mut moves);
        for (edge, played) in node.children.iter().zip(moves) {
            let child = with_stack(|| Draft::of(tree, &tree.play(state, played), seen))?;
            let (edge, odds) = (edge.name.as_deref().map(str::to_owned), edge.odds.clone());
            children.push(Draft { edge, odds, ..child });
        }
        let name = matches!(node.name, TreeName::Given(_)).then(|| node.name.text());
        Ok(Draft {
            edge: None,
            odds: None,
            name,
            role: tree.role(state),
            value: node.value.clone(),
            children,
        })
    }

    /// Adds a leaf. One that a leaf gets has its score, so that no value changes yet.
    fn add_child(&mut self) {
        let value = if self.children.is_empty() { self.value.take() } else { Some(Score::ZERO) };
        let (edge, odds, name, children) = Default::default();
        self.children.push(Draft { edge, odds, name, role: self.role, value, children });
    }

    /// A node that loses its last child becomes a leaf, with that child's score if it had one.
    fn remove_child(&mut self, place: usize) {
        let child = self.children.remove(place);
        if self.children.is_empty() {
            self.value = child.value.or(self.value.take()).or(Some(Score::ZERO));
        }
    }

    /// `expected` is the side that moves here unless the text says otherwise.
    fn write(&self, expected: Side, text: &mut String) {
        text.extend(self.edge.as_deref().map(|edge| quote_name(edge) + " -> "));
        text.extend(self.odds.as_ref().map(|odds| format!("{odds}: ")));
        let name = self.name.as_deref().map(quote_name);
        if self.children.is_empty() {
            text.extend(name.map(|name| name + "="));
            return text.extend(self.value.as_ref().map(Score::to_string));
        }
        let role = (self.role != Role::from(expected)).then(|| self.role.to_string());
        *text += &role.into_iter().chain(name).collect::<Vec<_>>().join(" ");
        text.extend(self.value.as_ref().map(|estimate| format!("~{estimate}")));
        for (place, child) in self.children.iter().enumerate() {
            *text += if place == 0 { "[" } else { ", " };
            with_stack(|| child.write(self.role.side().map_or(expected, Side::opponent), text));
        }
        text.push(']');
    }
}
