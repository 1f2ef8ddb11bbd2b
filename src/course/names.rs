//! Finds the node that an entry of an answer means.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::answers::{Typed, plain, read_list, read_path, read_tuple};
use crate::base::error::Error;
use crate::base::limits::Watch;
use crate::base::messages::{Text, exercise as say, input, monte_carlo, payoffs};
use crate::base::score::Score;
use crate::game::TreeName;
use crate::search::trace::{Item, Node, Outline, Scope, Skipped, Trace, path_name};

/// What a bare number stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Numbers {
    /// The name of a numbered node, or a move.
    Names,
    /// A leaf's value.
    Values,
    /// A state's number.
    States,
}

/// What an entry stands for.
pub(super) enum Meant<'a> {
    /// One node. It has several places in the outline if it has several parents.
    Node(Vec<Item<'a>>),
    /// Any leaf with this value.
    Value(Typed),
}

/// One of the things that a node is called.
struct Name {
    text: String,
    place: usize,
    is_written: bool,
}

/// An index of an outline's nodes.
pub(super) struct Names<'a> {
    pub(super) outline: &'a Outline<'a>,
    /// By the [`folded`] name.
    named: FxHashMap<String, Vec<Name>>,
    /// The place of each state, by its number.
    states: FxHashMap<usize, usize>,
    values: BTreeSet<Score>,
    is_tree: bool,
}

/// What tells one node from another: a node of an explicit tree, or a game's state.
#[derive(PartialEq)]
enum Identity {
    Node(u32),
    State(String),
}

fn identity(item: &Item) -> Identity {
    match item.position().original().in_tree() {
        Some((_, state)) => Identity::Node(state.node),
        None => Identity::State(item.view().to_string()),
    }
}

impl<'a> Names<'a> {
    pub(super) fn new(outline: &'a Outline<'a>, watch: &Watch) -> Result<Names<'a>, Error> {
        let (named, states, values) = Default::default();
        let mut names =
            Names { outline, named, states, values, is_tree: outline.trace().is_explicit_tree() };
        let mut count = 0;
        for item in outline.items() {
            watch.tick(&mut count)?;
            let name = item.view().to_string();
            let position = item.position().original();
            let is_written = position
                .in_tree()
                .is_none_or(|(tree, state)| matches!(tree.node(state).name, TreeName::Given(_)));
            if let Some(edge) = item.move_name().filter(|edge| *edge != name) {
                names.add(Name { text: edge, place: item.place(), is_written: true });
            }
            names.add(Name { text: name, place: item.place(), is_written });
            names.states.extend(item.node().map(|node| (node.id(), item.place())));
            names.values.extend(item.leaf_score());
        }
        Ok(names)
    }

    fn add(&mut self, name: Name) {
        self.named.entry(folded(&name.text)).or_default().push(name);
    }

    /// Whether some node has this name, in any letter case.
    pub(super) fn has(&self, name: &str) -> bool {
        self.named.contains_key(&folded(name))
    }

    /// Whether a text is a name or a leaf's value, so that a list must not be split inside it.
    pub(super) fn knows(&self, text: &str) -> bool {
        let is_value = || Typed::read(text).is_ok_and(|typed| !self.values_of(&typed).is_empty());
        let has_link = text.contains("->") || text.contains('→');
        self.has(text.split('=').next().unwrap_or(text).trim_end())
            && text.split_once('=').is_none_or(|(_, value)| Score::read(value).is_some())
            || self.has(text)
            || (!has_link && is_value())
    }

    /// The leaves' values that a typed number may stand for; an exact one first.
    pub(super) fn values_of(&self, typed: &Typed) -> Vec<&Score> {
        let exact = typed.readings().filter_map(|reading| self.values.get(reading));
        let below = self.values.range(..&typed.score).next_back();
        let above = self.values.range(&typed.score..).find(|value| **value != typed.score);
        exact.chain(below.into_iter().chain(above).filter(|value| typed.is(value))).collect()
    }

    /// The nodes that `fit` and are called so. An exact name beats another letter case, and a
    /// written name beats an automatic one.
    pub(super) fn called(&self, text: &str, fits: &dyn Fn(&Item) -> bool) -> Vec<Item<'a>> {
        let all = self.named.get(&folded(text)).into_iter().flatten();
        let fitting = all.filter(|name| fits(&self.outline.item(name.place)));
        let rank = |name: &Name| (name.text == text, name.is_written);
        let best = fitting.clone().map(rank).max();
        fitting
            .filter(|name| Some(rank(name)) == best)
            .map(|name| self.outline.item(name.place))
            .collect()
    }

    /// What an entry means among the nodes that `fit`: a name, `name=value`, `#5`, a path such as
    /// `r.0.2`, or a number.
    pub(super) fn resolve(
        &self,
        text: &str,
        numbers: Numbers,
        fits: &dyn Fn(&Item) -> bool,
    ) -> Result<Meant<'a>, Error> {
        let typed = Typed::read(text)
            .ok()
            .filter(|typed| typed.bound.is_none() && !text.starts_with(['α', 'β', '=']));
        let found = match (typed, numbers) {
            (Some(typed), Numbers::Values) => {
                // On a board the student works the values out, so a wrong one is a mistake.
                return if self.is_tree && self.values_of(&typed).is_empty() {
                    Err(Error::input(say::no_such_value(text)))
                } else {
                    Ok(Meant::Value(typed))
                };
            }
            (Some(_), Numbers::States) => Vec::from_iter(self.state(text)),
            _ if self.has(text) => self.called(text, fits),
            _ => self.described(text, numbers, fits)?,
        };
        let Some(first) = found.first().filter(|first| fits(first)) else {
            return Err(self.refusal(text, found.is_empty()));
        };
        let meant = identity(first);
        match found[1..].iter().find(|other| identity(other) != meant) {
            Some(other) => {
                let [one, other] = [first, other].map(|item| path_name(&item.path()));
                Err(Error::input(say::two_nodes(text, &one, other)).hint(say::use_path(one)))
            }
            None => Ok(Meant::Node(found)),
        }
    }

    /// The nodes of `#5`, `r.0.2` or `name=value`.
    fn described(
        &self,
        text: &str,
        numbers: Numbers,
        fits: &dyn Fn(&Item) -> bool,
    ) -> Result<Vec<Item<'a>>, Error> {
        if let Some((name, value)) =
            text.rsplit_once('=').filter(|(name, _)| !name.contains('=') || self.has(name))
        {
            let name = name.trim();
            let typed = Typed::read(value)?;
            let is_worth =
                |item: &Item| fits(item) && item.leaf_score().is_some_and(|score| typed.is(&score));
            let numbers = if self.is_tree || numbers == Numbers::Names {
                Numbers::Names
            } else {
                Numbers::States
            };
            return match self.resolve(name, numbers, &is_worth) {
                Ok(Meant::Node(found)) => Ok(found),
                Err(error) if !self.has(name) || !self.called(name, &is_worth).is_empty() => {
                    Err(error)
                }
                _ => Err(Error::input(say::no_such_pair(name, value))),
            };
        }
        if let Some(number) = text.strip_prefix('#') {
            return Ok(Vec::from_iter(self.state(number)));
        }
        let path = read_path(text).ok().filter(|path| !path.is_empty());
        Ok(Vec::from_iter(path.and_then(|path| self.outline.find(&path))))
    }

    fn state(&self, number: &str) -> Option<Item<'a>> {
        Some(self.outline.item(*self.states.get(&number.parse().ok()?)?))
    }

    fn refusal(&self, text: &str, is_unknown: bool) -> Error {
        if self.has(text) || !is_unknown {
            return Error::input(say::wrong_kind_of_node(text));
        }
        let hint = if self.is_tree {
            let some = self.outline.items().take(16).map(|item| item.view().to_string());
            let more = if self.outline.items().len() > 16 { "…" } else { "" };
            input::choose_from(Text::join([Text::join(some, ", "), Text::plain(more)], ""))
        } else {
            say::state_forms()
        };
        Error::input(say::no_such_node(text)).hint(hint)
    }
}

/// As [`settle`], for a list of leaves. Its numbers are a tree's names first, and a game's values.
pub(super) fn settle_leaves<T>(
    trace: &Trace,
    grade: impl Fn(Numbers) -> Result<Option<T>, Error>,
) -> Result<Option<T>, Error> {
    if trace.is_explicit_tree() {
        settle([Numbers::Names, Numbers::Values], true, grade)
    } else {
        settle([Numbers::Values, Numbers::States], false, grade)
    }
}

/// Grades a list under each meaning that its numbers may have, the likeliest first. If it is wrong
/// under that and right under the other, it `is_ambiguous`, or else right.
pub(super) fn settle<T>(
    meanings: [Numbers; 2],
    is_ambiguous: bool,
    grade: impl Fn(Numbers) -> Result<Option<T>, Error>,
) -> Result<Option<T>, Error> {
    let first = grade(meanings[0]);
    if matches!(first, Ok(None)) || first.as_ref().is_err_and(Error::is_stop) {
        return first;
    }
    match (first, grade(meanings[1])) {
        (Ok(_), Ok(None)) if is_ambiguous => {
            Err(Error::input(say::numbers_in_doubt()).hint(say::say_which_numbers()))
        }
        (_, Ok(None)) => Ok(None),
        (Ok(mistake), _) | (Err(_), Ok(mistake)) => Ok(mistake),
        (Err(_), Err(error)) if meanings[0] == Numbers::Names => Err(error),
        (Err(error), Err(_)) => Err(error),
    }
}

/// The list with each tuple in it as the path of a leaf that has it. The leaves that are
/// `expected` come first, and each is taken once.
pub(super) fn with_paths(
    names: &Names,
    text: &str,
    expected: fn(&Item) -> bool,
) -> Result<String, Error> {
    let Some(limits) = names.outline.trace().rules().tuple_limits() else { return Ok(text.into()) };
    let mut leaves: Vec<_> = names.outline.items().filter(Item::is_leaf).collect();
    leaves.sort_by_key(|leaf| !expected(leaf));
    let mut list = String::new();
    for piece in text.split_inclusive(')') {
        let tuple = piece.rfind('(').map(|at| piece.split_at(at));
        let Some((before, Ok(entries))) =
            tuple.map(|(before, tuple)| (before, read_tuple(tuple, limits.players)))
        else {
            list += piece;
            continue;
        };
        // In `L1=(1,2,3)` the name says it all.
        if let Some(name) = before.trim_end().strip_suffix('=') {
            list += name;
            continue;
        }
        let place = leaves.iter().position(|leaf| {
            leaf.leaf_payoffs().is_some_and(|own| {
                entries.iter().zip(own.entries()).all(|(typed, entry)| typed.is(entry))
            })
        });
        let place =
            place.ok_or_else(|| Error::input(payoffs::no_such_leaf(&piece[before.len()..])))?;
        list += &format!("{before} {} ", path_name(&leaves.remove(place).path()));
    }
    Ok(list)
}

/// The numbers of the states that a list names.
pub(super) fn states(trace: &Trace, text: &str) -> Result<Vec<Option<usize>>, Error> {
    let outline =
        Outline::new(trace, &Scope { skipped: Skipped::Subtrees, ..Scope::watched(trace) })?;
    let names = Names::new(&outline, &trace.rules().settings.watch)?;
    let entries = read_list(
        &with_paths(&names, text, |leaf| {
            leaf.node().is_some_and(|node| node.trace().strategy().contains(&node))
        })?,
        &|text| names.has(text),
    );
    let state = |text: String| {
        let numbers = if names.has(&text) { Numbers::Names } else { Numbers::States };
        Ok(match names.resolve(&text, numbers, &|_| true)? {
            Meant::Node(places) => places.iter().find_map(Item::node).map(|node| node.id()),
            Meant::Value(_) => None,
        })
    };
    entries.into_iter().flat_map(|entry| entry.parts).map(state).collect()
}

/// The node at which each selection stops. One selection may be given as its whole path.
pub(super) fn selections<'a>(trace: &'a Trace, text: &str) -> Result<Vec<Node<'a>>, Error> {
    let count = trace.trials().map_or(0, |trials| trials.list().len());
    let mut given: Vec<Node> =
        states(trace, text)?.into_iter().filter_map(|id| trace.node(id?)).collect();
    if count == 1 && given.windows(2).all(|pair| pair[1].parent() == Some(pair[0])) {
        given = given.pop().into_iter().collect();
    }
    if given.len() != count {
        return Err(Error::input(monte_carlo::selections(count)));
    }
    Ok(given)
}

/// A name without its letter case, and with Latin letters for those that look like them.
pub(super) fn folded(name: &str) -> String {
    plain(&name.to_lowercase())
}
