//! Grades the list of what was pruned, which is a set. A node stands for all that is below it.

use rustc_hash::FxHashMap;

use crate::base::error::Error;
use crate::base::messages::exercise as say;
use crate::base::score::Score;
use crate::course::answers::{Listed, Typed, read_list};
use crate::course::mistake::Fault;
use crate::course::names::{Meant, Names, Numbers, settle_leaves};
use crate::course::{Mistake, Subject, Why};
use crate::search::trace::{Item, Outline, Trace};

/// `names` must index whole skipped subtrees.
pub(super) fn grade<'a>(
    trace: &'a Trace,
    names: &Names,
    text: &str,
) -> Result<Option<Mistake<'a>>, Error> {
    let entries = read_list(text, &|text| names.knows(text));
    settle_leaves(trace, |numbers| {
        let mut meant = Vec::new();
        for entry in &entries {
            meant.extend(resolve(names, entry, numbers)?);
        }
        Ok(compare(trace, names, &meant))
    })
}

/// The places in an outline of the nodes that a list names, where it is no answer to be graded.
pub(crate) fn places_of(outline: &Outline, text: &str) -> Result<Vec<usize>, Error> {
    let names = Names::new(outline, &outline.trace().rules().settings.watch)?;
    let mut places = Vec::new();
    for entry in read_list(text, &|text| names.knows(text)) {
        let numbers = if names.has(&entry.text) { Numbers::Names } else { Numbers::Values };
        for meant in resolve(&names, &entry, numbers)? {
            let found = match meant {
                Meant::Node(found) => found,
                Meant::Value(typed) => {
                    let is_worth =
                        |leaf: &Item| leaf.leaf_score().is_some_and(|score| typed.is(&score));
                    let leaves: Vec<_> = outline.items().filter(is_worth).collect();
                    if let [one, other, ..] = leaves[..] {
                        let [one, other] = [one, other].map(|leaf| leaf.view().to_string());
                        return Err(Error::input(say::two_nodes(&entry.text, one, other)));
                    }
                    leaves
                }
            };
            places.extend(found.iter().map(Item::place));
        }
    }
    Ok(places)
}

fn is_skipped(item: &Item) -> bool {
    item.searched().is_none()
}

/// An entry is a node, a value, an edge by its two ends, or several of the first two.
fn resolve<'n>(
    names: &Names<'n>,
    entry: &Listed,
    numbers: Numbers,
) -> Result<Vec<Meant<'n>>, Error> {
    let any = |_: &Item| true;
    if let [text] = entry.parts.as_slice() {
        // `CI` is the edge from C to I.
        let mut halves = text.char_indices().skip(1).take(8).map(|(at, _)| text.split_at(at));
        return match names.resolve(text, numbers, &any) {
            Ok(meant) => Ok(vec![meant]),
            Err(error) if names.has(text) || !text.starts_with(char::is_alphabetic) => Err(error),
            Err(error) => {
                let is_names = |(top, bottom): &(&str, &str)| names.has(top) && names.has(bottom);
                let edge = halves
                    .by_ref()
                    .filter(is_names)
                    .find_map(|(top, bottom)| end_of(names, &[top, bottom]));
                Ok(vec![Meant::Node(edge.ok_or(error)?)])
            }
        };
    }
    let parts: Vec<&str> = entry.parts.iter().map(String::as_str).collect();
    let are_values =
        numbers == Numbers::Values && parts.iter().all(|part| Typed::read(part).is_ok());
    let reversed: Vec<&str> = parts.iter().rev().copied().collect();
    if !are_values && let Some(end) = end_of(names, &parts).or_else(|| end_of(names, &reversed)) {
        return Ok(vec![Meant::Node(end)]);
    }
    // `G-I` is no edge, and could be a range as well as a list.
    let is_dashed = entry.text.contains(&entry.parts.join("-")) || entry.text.contains('–');
    if is_dashed && parts.iter().any(|part| Typed::read(part).is_err()) {
        return Err(Error::input(say::no_such_edge(&entry.text)).hint(say::list_each()));
    }
    let meant = parts.iter().map(|part| names.resolve(part, numbers, &any));
    let meant = meant.collect::<Result<Vec<_>, _>>()?;
    match &meant[0] {
        Meant::Node(top) if top.iter().any(|top| !top.is_leaf() && !is_skipped(top)) => {
            Err(Error::input(say::no_such_edge(&entry.text)))
        }
        _ => Ok(meant),
    }
}

/// The last node of a chain in which each is a child of the one before. A leaf may be given by
/// its value, and a game's state by its number.
fn end_of<'n>(names: &Names<'n>, chain: &[&str]) -> Option<Vec<Item<'n>>> {
    let is_number = |text: &str| text.parse::<usize>().is_ok();
    let numbers = if is_number(chain[0]) && !names.outline.trace().is_explicit_tree() {
        Numbers::States
    } else {
        Numbers::Names
    };
    // A game's first move is one from the root.
    let is_near_root = |item: &Item| item.ply() == 1;
    let first = names
        .resolve(chain[0], numbers, &|item| !item.is_leaf())
        .or_else(|_| names.resolve(chain[0], numbers, &is_near_root));
    let Ok(Meant::Node(mut ends)) = first else { return None };
    for text in &chain[1..] {
        let is_child = |item: &Item| {
            item.parent().is_some_and(|parent| ends.iter().any(|end| end.place() == parent.place()))
        };
        ends = match (names.resolve(text, Numbers::Names, &is_child), Typed::read(text)) {
            (Ok(Meant::Node(children)), _) => children,
            (_, Ok(typed)) => {
                let is_worth =
                    |leaf: &Item| leaf.leaf_score().is_some_and(|score| typed.is(&score));
                let mut leaves: Vec<Item> =
                    ends.iter().flat_map(Item::children).filter(is_worth).collect();
                leaves.truncate(if leaves.len() > ends.len() { 0 } else { ends.len() });
                leaves
            }
            _ => return None,
        };
    }
    Some(ends).filter(|ends| !ends.is_empty())
}

/// The first node, in the order of the search, that is listed and searched, or skipped and left out.
fn compare<'a>(trace: &'a Trace, names: &Names, meant: &[Meant]) -> Option<Mistake<'a>> {
    let outline = names.outline;
    let mut is_listed = vec![false; outline.items().len()];
    let mut values = Vec::new();
    for meant in meant {
        match meant {
            // A node with two parents is listed for the times that it is skipped.
            Meant::Node(places) if places.iter().any(is_skipped) => {
                for item in places.iter().filter(|item| is_skipped(item)) {
                    is_listed[item.place()] = true;
                }
            }
            Meant::Node(places) => is_listed[places[0].place()] = true,
            Meant::Value(typed) => values.push(typed),
        }
    }
    for item in outline.items() {
        is_listed[item.place()] |=
            item.parent().is_some_and(|parent| is_listed[parent.place()] && is_skipped(&parent));
    }
    let extra = list_by_value(names, &values, &mut is_listed);

    let is_wrong = |item: &Item| {
        if is_skipped(item) {
            item.is_leaf() && !is_listed[item.place()]
        } else {
            is_listed[item.place()]
        }
    };
    let Some(mut wrong) = outline.items().find(is_wrong) else {
        let why = Why::Said(say::no_more_leaves());
        return extra.map(|typed| {
            let mistake = Mistake::new(
                Subject::Pruned,
                say::a_pruned_leaf(),
                &typed.score,
                say::nothing(),
                why,
            );
            Mistake { fault: Fault::Extra, ..mistake }
        });
    };
    // Where a whole subtree is left out, its top is named.
    let is_left_out =
        |top: &Item| is_skipped(top) && top.subtree().all(|item| !is_listed[item.place()]);
    while let Some(parent) =
        wrong.parent().filter(|parent| is_skipped(&wrong) && is_left_out(parent))
    {
        wrong = parent;
    }
    Some(Mistake::about_fate(wrong, trace))
}

/// How much a leaf needs to be listed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    Searched,
    /// It is skipped, and a node above it is listed.
    Covered,
    Missing,
}

/// Lists a leaf for each value: a skipped one that is not listed yet, or else one that is, or else
/// a searched one, which is then a mistake. Returns the first value that is left over.
fn list_by_value<'t>(
    names: &Names,
    values: &[&'t Typed],
    is_listed: &mut [bool],
) -> Option<&'t Typed> {
    if values.is_empty() {
        return None;
    }
    // For each value, the leaves that have it; the one to take first is last.
    let mut leaves: FxHashMap<Score, Vec<(Need, usize)>> = FxHashMap::default();
    for leaf in names.outline.items().rev() {
        let Some(score) = leaf.leaf_score() else { continue };
        let need = match (is_skipped(&leaf), is_listed[leaf.place()]) {
            (true, false) => Need::Missing,
            (true, true) => Need::Covered,
            (false, _) => Need::Searched,
        };
        leaves.entry(score).or_default().push((need, leaf.place()));
    }
    for leaves in leaves.values_mut() {
        // A leaf that is wrongly thought to be skipped is likelier to be a late one.
        leaves.sort_by_key(|&(need, place)| (need, if need == Need::Searched { place } else { 0 }));
    }
    let mut extra = None;
    for &typed in values {
        let scores = names.values_of(typed).into_iter().rev();
        let best = scores.max_by_key(|score| leaves[*score].last().map(|&(need, _)| need));
        match best.and_then(|score| leaves.get_mut(score)?.pop()) {
            Some((_, place)) => is_listed[place] = true,
            None => extra = extra.or(Some(typed)),
        }
    }
    extra
}
