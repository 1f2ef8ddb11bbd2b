//! Grades the list of leaves that were scored, which is a sequence.

use crate::base::error::Error;
use crate::base::messages::{Text, exercise as say};
use crate::base::score::Score;
use crate::course::answers::{Typed, read_list};
use crate::course::mistake::Fault;
use crate::course::names::{Meant, Names, settle_leaves};
use crate::course::{Mistake, Subject, Why};
use crate::search::trace::{Item, Node, Status, Trace};

/// `names` must index whole skipped subtrees, with children in the order of the search.
pub(super) fn grade<'a>(
    trace: &'a Trace,
    names: &Names,
    text: &str,
) -> Result<Option<Mistake<'a>>, Error> {
    let entries = read_list(text, &|text| names.knows(text));
    let given: Vec<String> = entries.into_iter().flat_map(|entry| entry.parts).collect();
    // Where two leaves have one name, their order tells them apart.
    let scored = trace.scored_leaves();
    let is_named = |(entry, leaf): (&String, &Node)| {
        let (name, value) = entry.rsplit_once('=').unwrap_or((entry, ""));
        let is_worth = |score: Score| {
            let typed = Typed::read(value);
            typed.is_ok_and(|typed| typed.is(&score) || typed.is(&leaf.viewpoint().score(&score)))
        };
        name == leaf.view().to_string() && (value.is_empty() || leaf.value().is_some_and(is_worth))
    };
    if given.len() == scored.len() && given.iter().zip(&scored).all(is_named) {
        return Ok(None);
    }
    settle_leaves(trace, |numbers| {
        let meant = given.iter().map(|entry| names.resolve(entry, numbers, &|item| item.is_leaf()));
        Ok(compare(trace, names, &given, &meant.collect::<Result<Vec<_>, _>>()?))
    })
}

fn is(meant: &Meant, leaf: &Item) -> bool {
    match meant {
        Meant::Node(places) => places.iter().any(|item| item.place() == leaf.place()),
        Meant::Value(typed) => leaf.leaf_score().is_some_and(|score| typed.is(&score)),
    }
}

/// The first entry that differs.
fn compare<'a>(
    trace: &'a Trace,
    names: &Names,
    given: &[String],
    meant: &[Meant],
) -> Option<Mistake<'a>> {
    let mut place = 0;
    // The skipped leaves since the last that was scored.
    let mut passed: Vec<Item> = Vec::new();
    let mut expected = None;
    for leaf in names.outline.items().filter(Item::is_leaf) {
        if !leaf.node().is_some_and(|node| node.status() == Status::Leaf) {
            passed.push(leaf);
        } else if meant.get(place).is_some_and(|meant| is(meant, &leaf)) {
            place += 1;
            passed.clear();
        } else {
            expected = Some(leaf);
            break;
        }
    }
    if expected.is_none() && place == given.len() {
        return None;
    }

    // Either the entry is a leaf that a cut skips, or the right one was left out.
    let intruder = meant.get(place).and_then(|meant| match meant {
        Meant::Node(places) => {
            places.first().copied().filter(|_| places.iter().all(|leaf| leaf.searched().is_none()))
        }
        Meant::Value(_) => passed.into_iter().find(|leaf| is(meant, leaf)),
    });
    let why = match (intruder, expected.and_then(|leaf| leaf.node())) {
        (Some(leaf), _) => Why::fate_of(leaf, trace),
        (None, Some(node)) => Why::Said(say::comes_next(node.title())),
        (None, None) => Why::Said(say::no_more_leaves()),
    };
    let fault = match (given.get(place), expected) {
        (None, _) => Fault::Missing,
        (_, None) => Fault::Extra,
        _ => Fault::Differs,
    };
    let expected = expected.map_or_else(say::nothing, |leaf| {
        let tuple = || leaf.leaf_payoffs().map(|payoffs| payoffs.typeset(None, ""));
        let score =
            leaf.leaf_score().map(|score| score.typeset()).or_else(tuple).unwrap_or_default();
        Text::plain(format!("{}={score}", leaf.view()))
    });
    let given = given.get(place).map_or_else(say::nothing, Text::plain);
    let mistake = Mistake::new(Subject::Scored, say::scored_entry(place + 1), given, expected, why);
    Some(Mistake { fault, ..mistake })
}
