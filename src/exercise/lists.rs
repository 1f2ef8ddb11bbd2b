//! Grades the lists of leaves that were scored, or pruned.

use super::{Mistake, Subject, Why};
use crate::error::Error;
use crate::input::Typed;
use crate::messages::{Text, exercise as say};
use crate::search::Order;
use crate::trace::{Item, Outline, Scope, Skipped, Trace};

/// Whether an entry is this leaf's name, its `#number`, its value, or `name=value`.
fn means(entry: &str, leaf: &Item) -> bool {
    let by_number =
        || leaf.node().is_some_and(|node| entry.strip_prefix('#') == Some(&node.id().to_string()));
    let by_value = || {
        Typed::read(entry)
            .ok()
            .zip(leaf.leaf_score())
            .is_some_and(|(typed, score)| typed.is(&score))
    };
    let by_both = || {
        entry.split_once('=').is_some_and(|(name, value)| {
            !value.contains('=') && means(name.trim(), leaf) && means(value, leaf)
        })
    };
    leaf.view().to_string().eq_ignore_ascii_case(entry) || by_number() || by_value() || by_both()
}

fn leaf_name(leaf: &Item) -> Text {
    Text::plain(format!(
        "{}={}",
        leaf.view(),
        leaf.leaf_score().map(|score| score.typeset()).unwrap_or_default()
    ))
}

/// The unpruned tree's leaves, in about the order in which the search passes them.
fn all_leaves<'a>(outline: &'a Outline) -> Vec<Item<'a>> {
    outline.items().filter(Item::is_leaf).collect()
}

fn outline(trace: &Trace, as_searched: bool) -> Result<Outline<'_>, Error> {
    Outline::new(trace, &Scope { skipped: Skipped::Subtrees, as_searched, ..Scope::default() })
}

/// The first entry that differs from the `wanted` leaves.
fn compare<'a>(
    trace: &'a Trace,
    leaves: &[Item],
    wanted: impl Fn(&Item) -> bool,
    given: &[String],
    subject: Subject,
) -> Option<Mistake<'a>> {
    let right: Vec<usize> = (0..leaves.len()).filter(|&place| wanted(&leaves[place])).collect();
    let agree = |place: usize| {
        given
            .get(place)
            .zip(right.get(place))
            .is_some_and(|(entry, &leaf)| means(entry, &leaves[leaf]))
    };
    let place = (0..right.len().max(given.len())).find(|&place| !agree(place))?;

    // Either the entry is a leaf that lies before the right one and does not belong, or the
    // right one was left out.
    let passed = place.checked_sub(1).map_or(0, |before| right[before] + 1)
        ..right.get(place).copied().unwrap_or(leaves.len());
    let intruder =
        given.get(place).and_then(|entry| leaves[passed].iter().find(|leaf| means(entry, leaf)));
    let expected = right.get(place).map(|&leaf| &leaves[leaf]);
    let why = match (intruder, expected.map(|leaf| (leaf, leaf.searched()))) {
        (Some(leaf), _) | (None, Some((leaf, None))) => Why::fate_of(*leaf, trace),
        (None, Some((_, Some(node)))) => Why::Said(say::comes_next(node.title())),
        (None, None) => Why::Said(say::no_more_leaves()),
    };
    let entry = if subject == Subject::Scored {
        say::scored_entry(place + 1)
    } else {
        say::pruned_entry(place + 1)
    };
    let given = given.get(place).map_or_else(say::nothing, Text::plain);
    Some(Mistake::new(subject, entry, given, expected.map_or_else(say::nothing, leaf_name), why))
}

pub(super) fn scored<'a>(trace: &'a Trace, given: &[String]) -> Result<Option<Mistake<'a>>, Error> {
    let outline = outline(trace, true)?;
    let is_scored =
        |leaf: &Item| leaf.node().is_some_and(|node| node.status() == crate::trace::Status::Leaf);
    let leaves = all_leaves(&outline);
    let grade = |given: &[String]| compare(trace, &leaves, is_scored, given, Subject::Scored);
    // Boards have no names, so their state numbers will do.
    let numbers: Vec<_> = given.iter().map(|entry| format!("#{entry}")).collect();
    Ok(grade(given).filter(|_| trace.has_names() || grade(&numbers).is_some()))
}

/// Pruned leaves have no order of their own. Names may come in any; values go from the left, or
/// the search's way.
pub(super) fn pruned<'a>(trace: &'a Trace, given: &[String]) -> Result<Option<Mistake<'a>>, Error> {
    let (natural, searched) = (outline(trace, false)?, outline(trace, true)?);
    // An inner node's name stands for the leaves below it.
    let leaves_of = |entry: &String| {
        let inner = natural
            .items()
            .find(|item| !item.is_leaf() && item.view().to_string().eq_ignore_ascii_case(entry));
        let below = |inner: Item| {
            natural
                .items()
                .skip(inner.place() + 1)
                .take_while(move |item| item.ply() > inner.ply())
                .filter(Item::is_leaf)
                .map(|leaf| leaf.view().to_string())
                .collect()
        };
        inner.map_or_else(|| vec![entry.clone()], below)
    };
    let given: Vec<_> = given.iter().flat_map(leaves_of).collect();
    let mut orders = vec![all_leaves(&natural), all_leaves(&searched)];
    let grade = |leaves: &[Item], given: &[String]| {
        compare(trace, leaves, |leaf| leaf.searched().is_none(), given, Subject::Pruned)
    };
    if trace.has_names() && given.iter().all(|entry| Typed::read(entry).is_err()) {
        let mut sorted = given.clone();
        sorted.sort_by_cached_key(|entry| orders[0].iter().position(|leaf| means(entry, leaf)));
        if grade(&orders[0], &sorted).is_none() {
            return Ok(None);
        }
    }
    orders.extend(
        (trace.rules().settings.order == Order::Right)
            .then(|| all_leaves(&natural).into_iter().rev().collect()),
    );
    let mistakes = orders.iter().map(|leaves| grade(leaves, &given));
    Ok(mistakes.collect::<Option<Vec<_>>>().map(|mut mistakes| mistakes.swap_remove(0)))
}
