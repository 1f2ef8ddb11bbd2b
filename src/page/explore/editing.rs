//! Changes to an explicit tree, which is then written again in brackets.

use rustc_hash::FxHashSet;

use crate::base::error::Error;
use crate::base::limits::with_stack;
use crate::base::messages::{Text, amount, page as say};
use crate::base::score::Score;
use crate::course::answers::{read_counts, read_tuple};
use crate::game::{Game, Seat, Tree, TreeName, TreeState};
use crate::input::quote_name;
use crate::page::action::Edit;
use crate::page::entering::read_leaf;
use crate::search::trace::Position;

const MOST_NODES: usize = 20_000;

pub(super) struct Edited {
    pub(super) text: String,
    /// What else had to change.
    pub(super) remark: Option<Text>,
}

/// What a tree's values are.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Scores,
    /// Of so many players.
    Tuples(usize),
    /// Every node has them.
    Counts,
}

/// A node with all that its text says. Names that the reader gave it are left to be given again.
struct Draft {
    edge: Option<String>,
    odds: Option<Score>,
    name: Option<String>,
    seat: Seat,
    /// As it is written: a leaf's value, an inner node's estimate, or any node's counts.
    value: Option<String>,
    children: Vec<Draft>,
}

impl Kind {
    fn of(tree: &Tree) -> Kind {
        match tree.players() {
            _ if tree.has_counts() => Kind::Counts,
            Some(players) => Kind::Tuples(players),
            None => Kind::Scores,
        }
    }

    fn players(self) -> usize {
        if let Kind::Tuples(players) = self { players } else { 2 }
    }

    fn read(self, text: &str) -> Result<String, Error> {
        match self {
            Kind::Scores => read_leaf(text),
            Kind::Counts => Ok(read_counts(text)?.to_string()),
            Kind::Tuples(players) => {
                let entries: Vec<String> = read_tuple(text, players)?
                    .iter()
                    .map(|entry| entry.score.to_string())
                    .collect();
                Ok(format!("({})", entries.join(",")))
            }
        }
    }

    fn zero(self) -> String {
        match self {
            Kind::Scores => "0".into(),
            Kind::Counts => "0/0".into(),
            Kind::Tuples(players) => format!("({})", vec!["0"; players].join(",")),
        }
    }
}

/// Whether brackets can say all that the tree does, so that it may be written again.
pub(super) fn is_editable(position: &Position) -> bool {
    let is_lost =
        |node: &crate::game::TreeNode| node.extra().is_loop || node.extra().pattern.is_some();
    position.in_tree().is_some_and(|(tree, _)| !tree.nodes.iter().any(is_lost))
}

/// A node's value as it is written in its tree.
pub(super) fn value_of(tree: &Tree, state: &TreeState) -> Option<String> {
    let node = tree.node(state);
    let extra = node.extra();
    match &node.name {
        TreeName::Given(name) if extra.is_unknown => Some(quote_name(name)),
        _ if extra.is_unknown => Some("?".into()),
        _ => {
            let counts = extra.counts.map(|counts| counts.to_string());
            let tuple = || extra.payoffs.as_ref().map(ToString::to_string);
            counts.or_else(tuple).or_else(|| node.value.as_ref().map(Score::to_string))
        }
    }
}

/// Why a text is not what this edit takes, at this node.
pub(super) fn fault(position: &Position, edit: Edit, text: &str) -> Option<Error> {
    let (tree, state) = position.in_tree()?;
    match edit {
        Edit::Value => Kind::of(tree).read(text).err(),
        Edit::Odds => read_odds(text, tree.node(state).children.len()).err(),
        _ => None,
    }
}

fn read_odds(text: &str, count: usize) -> Result<Vec<Score>, Error> {
    let words = text.split([',', ';', ' ']).filter(|word| !word.is_empty());
    let odds = words.map(str::parse).collect::<Result<Vec<Score>, _>>()?;
    let sum = odds.iter().try_fold(Score::ZERO, |sum, odds| sum.checked_add(odds));
    if odds.len() != count || sum != Some(Score::ONE) || odds.iter().any(Score::is_negative) {
        return Err(Error::input(say::bad_odds(count)));
    }
    Ok(odds)
}

/// The place of each child on the way from the root of a position's tree down to it.
pub(super) fn path_to(position: &Position) -> Option<Vec<usize>> {
    let (tree, state) = position.in_tree()?;
    let mut waiting = vec![(tree.root, Vec::new())];
    let mut seen = FxHashSet::default();
    while let Some((node, path)) = waiting.pop() {
        if node == state.node {
            return Some(path);
        }
        for (place, edge) in tree.nodes[node as usize].children.iter().enumerate() {
            if seen.insert(edge.node) {
                waiting.push((edge.node, [&path[..], &[place]].concat()));
            }
        }
    }
    None
}

/// Changes the node at a path from the root. `text` is its new value, role or odds.
pub(super) fn edit(tree: &Tree, path: &[usize], edit: Edit, text: &str) -> Result<Edited, Error> {
    let missing = || Error::input(say::cannot_edit());
    let kind = Kind::of(tree);
    let mut seen = Vec::new();
    let mut root = Draft::of(tree, &tree.start(), &mut seen)?;
    let is_shared = seen.iter().collect::<FxHashSet<_>>().len() < seen.len();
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
        Edit::Value => node.value = Some(kind.read(text)?),
        Edit::Odds => {
            let odds = read_odds(text, node.children.len())?;
            for (child, odds) in node.children.iter_mut().zip(odds) {
                child.odds = Some(odds);
            }
        }
        Edit::Role => {
            let seat =
                seats(tree).into_iter().find(|seat| seat.word() == text).ok_or_else(missing)?;
            // Who moves first changes every level. Any other node is changed alone.
            match (node.seat.player(), seat.player()) {
                (Some(old), Some(new)) if path.is_empty() => {
                    node.pass_turns(new + kind.players() - old, kind)
                }
                _ => node.seat = seat,
            }
        }
        Edit::AddChild => node.add_child(kind),
        Edit::Remove if removed < node.children.len() => node.remove_child(removed, kind),
        Edit::Remove => return Err(missing()),
    }
    // Odds must add up to 1, and only chance has them.
    let loses_odds =
        had_odds && (matches!(edit, Edit::AddChild | Edit::Remove) || node.seat != Seat::Chance);
    if loses_odds {
        for child in &mut node.children {
            child.odds = None;
        }
    }
    let is_even = loses_odds && node.seat == Seat::Chance && node.children.len() > 1;
    let mut text = String::new();
    root.write(0, kind, &mut text);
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
        let is_named = matches!(node.name, TreeName::Given(_)) && !node.extra().is_unknown;
        let name = is_named.then(|| node.name.text());
        Ok(Draft {
            edge: None,
            odds: None,
            name,
            seat: tree.seat(state),
            value: value_of(tree, state),
            children,
        })
    }

    /// Gives this node, and each below it, to the player so many turns on.
    fn pass_turns(&mut self, turns: usize, kind: Kind) {
        if let Some(player) = self.seat.player() {
            self.seat = seat_of((player + turns) % kind.players(), kind);
        }
        for child in &mut self.children {
            with_stack(|| child.pass_turns(turns, kind));
        }
    }

    /// Adds a leaf. One that a leaf gets has its value, so that no value changes yet.
    fn add_child(&mut self, kind: Kind) {
        let inherits = self.children.is_empty() && kind != Kind::Counts;
        let value = if inherits { self.value.take() } else { Some(kind.zero()) };
        self.children.push(Draft {
            edge: None,
            odds: None,
            name: None,
            seat: self.seat,
            value,
            children: Vec::new(),
        });
    }

    /// A node that loses its last child becomes a leaf, with that child's value if it had one.
    fn remove_child(&mut self, place: usize, kind: Kind) {
        let child = self.children.remove(place);
        if self.children.is_empty() && kind != Kind::Counts {
            self.value = child.value.or(self.value.take()).or(Some(kind.zero()));
        }
    }

    /// `expected` is the player who moves here unless the text says otherwise.
    fn write(&self, expected: usize, kind: Kind, text: &mut String) {
        text.extend(self.edge.as_deref().map(|edge| quote_name(edge) + " -> "));
        text.extend(self.odds.as_ref().map(|odds| format!("{odds}: ")));
        let name = self.name.as_deref().map(quote_name);
        let value = self.value.as_deref().unwrap_or_default();
        if self.children.is_empty() || kind == Kind::Counts {
            // An unknown has no name but its own.
            let is_unknown = kind == Kind::Scores && value.parse::<Score>().is_err();
            text.extend(name.filter(|_| !is_unknown).map(|name| name + "="));
            *text += value;
        } else {
            let seat = (self.seat.player() != Some(expected)).then(|| self.seat.word());
            *text += &seat.into_iter().chain(name).collect::<Vec<_>>().join(" ");
            text.extend(self.value.as_ref().map(|estimate| format!("~{estimate}")));
        }
        let next = self.seat.player().map_or(expected, |player| (player + 1) % kind.players());
        for (place, child) in self.children.iter().enumerate() {
            *text += if place == 0 { "[" } else { ", " };
            with_stack(|| child.write(next, kind, text));
        }
        text.extend(self.children.first().map(|_| ']'));
    }
}

fn seat_of(player: usize, kind: Kind) -> Seat {
    if kind == Kind::Scores {
        crate::game::Side::BOTH[player].into()
    } else {
        Seat::of_player(player)
    }
}

/// Who may move at a node of this tree.
pub(super) fn seats(tree: &Tree) -> Vec<Seat> {
    match Kind::of(tree) {
        Kind::Counts => Vec::new(),
        kind => {
            (0..kind.players()).map(|player| seat_of(player, kind)).chain([Seat::Chance]).collect()
        }
    }
}
