//! Grades an answer against a trace.

use super::{Mistake, Subject, Why, lists, sheet};
use crate::error::Error;
use crate::game::{Role, View};
use crate::input::{Sheet, Typed};
use crate::messages::{Text, exercise as say, input};
use crate::score::Score;
use crate::search::Bound;
use crate::trace::{Branch, Node, Status, Trace};

/// The parts of an answer that were given.
#[derive(Default)]
pub(crate) struct Answer {
    pub(crate) sheet: Option<Sheet>,
    pub(crate) scored: Option<Vec<String>>,
    pub(crate) pruned: Option<Vec<String>>,
    pub(crate) cuts: Option<u64>,
    pub(crate) value: Option<Typed>,
    pub(crate) played: Option<String>,
    pub(crate) strategy: Option<Vec<String>>,
}

/// The mistakes, in the order in which the working would meet them.
pub(crate) fn grade<'a>(trace: &'a Trace, answer: &Answer) -> Result<Vec<Mistake<'a>>, Error> {
    let mut mistakes = answer
        .sheet
        .as_ref()
        .map(|given| sheet::grade(trace, given))
        .transpose()?
        .unwrap_or_default();
    let mut add = |mistake: Option<Mistake<'a>>, causes: &[Subject]| {
        let follows = mistakes.iter().any(|earlier| causes.contains(&earlier.subject));
        mistakes.extend(
            mistake.map(|mistake| Mistake { follows: follows || mistake.follows, ..mistake }),
        );
    };
    let skipping = [Subject::Scored, Subject::Pruned];
    add(
        answer.scored.as_ref().map(|given| lists::scored(trace, given)).transpose()?.flatten(),
        &skipping,
    );
    add(
        answer.pruned.as_ref().map(|given| lists::pruned(trace, given)).transpose()?.flatten(),
        &skipping,
    );
    add(answer.cuts.and_then(|given| cuts(trace, given)), &skipping);
    add(answer.value.as_ref().and_then(|given| value(trace, given)), &[Subject::Value]);
    add(
        answer
            .played
            .as_ref()
            .map(|given| played(trace, given, answer.value.as_ref()))
            .transpose()?
            .flatten(),
        &[],
    );
    add(
        answer.strategy.as_ref().map(|given| strategy(trace, given)).transpose()?.flatten(),
        &[Subject::Move],
    );
    Ok(mistakes)
}

/// Under negamax a MIN root's value may be given from either side, as the report gives both.
fn value<'a>(trace: &'a Trace, given: &Typed) -> Option<Mistake<'a>> {
    let (root, right) = (trace.root(), trace.summary().bounded());
    let flipped = trace.rules().settings.algorithm.flips(root.role()) && given.is(&-&right.value);
    (!given.is(&right.value) && !flipped).then(|| {
        Mistake::new(Subject::Value, say::root_value(), &given.score, right, Why::value_of(root))
    })
}

fn cuts(trace: &Trace, given: u64) -> Option<Mistake<'_>> {
    let (right, places) =
        (trace.summary().stats.cuts, trace.nodes().filter(|node| node.cut().is_some()).take(20));
    let why = if right == 0 {
        say::no_cuts()
    } else {
        say::cuts_at(Text::list(places.map(|node| node.title())))
    };
    (given != right)
        .then(|| Mistake::new(Subject::Cuts, say::the_cuts(), given, right, Why::Said(why)))
}

/// A move from the root, with its true value at the search's depth.
struct RootMove {
    branch: Branch,
    value: Score,
    is_best: bool,
}

/// Every move from the root, symmetric ones too. Where chance moves, none is best.
fn root_moves(trace: &Trace) -> Result<Vec<RootMove>, Error> {
    let root = trace.root();
    let branches = if root.status() == Status::Inner {
        root.position().game().branches(false)
    } else {
        Vec::new()
    };
    let values = branches.iter().map(|branch| branch.position.game().true_value(trace.rules(), 1));
    let values = values.collect::<Result<Vec<_>, _>>()?;
    let best = match root.role() {
        Role::Max => values.iter().max().cloned(),
        Role::Min => values.iter().min().cloned(),
        Role::Chance => None,
    };
    let rated =
        |(branch, value)| RootMove { is_best: best.as_ref() == Some(&value), branch, value };
    Ok(branches.into_iter().zip(values).map(rated).collect())
}

/// The name of every move from the root, and whether it is a best one.
pub(crate) fn right_moves(trace: &Trace) -> Result<Vec<(String, bool)>, Error> {
    Ok(root_moves(trace)?.into_iter().map(|one| (one.branch.name, one.is_best)).collect())
}

fn played<'a>(
    trace: &'a Trace,
    given: &str,
    given_value: Option<&Typed>,
) -> Result<Option<Mistake<'a>>, Error> {
    let moves = root_moves(trace)?;
    let best =
        moves.iter().find(|one| one.is_best).ok_or_else(|| Error::input(say::no_choice()))?;
    let named = |same: &dyn Fn(&str) -> bool| {
        let by_child = || {
            moves
                .iter()
                .find(|one| matches!(one.branch.position.view(), View::Name(name) if same(&name)))
        };
        moves.iter().find(|one| same(&one.branch.name)).or_else(by_child)
    };
    let RootMove { branch, value, is_best } = named(&|name| name == given.trim())
        .or_else(|| named(&|name| name.to_lowercase() == given.trim().to_lowercase()))
        .ok_or_else(|| {
            let some = Text::join(moves.iter().take(12).map(|one| &one.branch.name), ", ");
            Error::input(say::no_such_move(given)).hint(input::choose_from(some))
        })?;
    let right = moves.iter().filter(|one| one.is_best).take(12).map(|one| &one.branch.name);
    let mistake = Mistake::new(
        Subject::Move,
        say::the_move(),
        &branch.name,
        Text::join(right, " / "),
        Why::Said(say::move_worth(&branch.name, value, &best.value)),
    );
    Ok((!is_best)
        .then(|| Mistake { follows: given_value.is_some_and(|given| given.is(value)), ..mistake }))
}

/// Any chain from the root through exact values equal to the root's is right.
pub(super) fn strategy<'a>(
    trace: &'a Trace,
    given: &[String],
) -> Result<Option<Mistake<'a>>, Error> {
    let number = |entry: &str| entry.trim_start_matches('#').parse::<usize>().ok();
    let is_move = |node: &Node, entry: &str| {
        !trace.has_names() && node.move_name().is_some_and(|name| name.eq_ignore_ascii_case(entry))
    };
    let unknown = |entry: &&String| {
        number(entry).is_none()
            && !trace.has_names()
            && !trace.nodes().any(|node| is_move(&node, entry))
    };
    if let Some(entry) = given.iter().find(unknown) {
        return Err(Error::input(say::not_a_state(entry)));
    }
    let is = |node: &Node, entry: &str| {
        number(entry).map_or_else(
            || node.view().to_string().eq_ignore_ascii_case(entry) || is_move(node, entry),
            |id| id == node.id(),
        )
    };
    let ends = |node: Node| {
        node.status() != Status::Inner
            || node.role() == Role::Chance
            || node.bound() != Some(Bound::Exact)
    };
    let fault = || {
        let mut node = trace.root();
        // A list of moves leaves the root out.
        let below = match given.split_first() {
            Some((first, below)) if is(&node, first) => below,
            Some((first, _)) if number(first).is_none() && !trace.has_names() => given,
            _ => return Some(say::starts_at_root()),
        };
        for entry in below {
            if ends(node) {
                return Some(say::stops_here(node.title()));
            }
            let Some(child) = node.children().into_iter().find(|child| is(child, entry)) else {
                return Some(say::not_a_child(entry, node.title()));
            };
            match child.bounded() {
                None => return Some(say::never_searched(child.title())),
                Some(value) if value.bound != Bound::Exact => {
                    return Some(say::only_a_bound(child.title(), value));
                }
                Some(value) if Some(&value.value) != node.value().as_ref() => {
                    return Some(say::not_chosen(
                        child.title(),
                        value,
                        node.title(),
                        node.value()?,
                    ));
                }
                Some(_) => node = child,
            }
        }
        (!ends(node)).then(|| say::stops_early(node.title()))
    };
    let right = Text::join(trace.strategy().iter().map(Node::id), ",");
    Ok(fault().map(|why| {
        Mistake::new(Subject::Strategy, say::the_strategy(), given.join(","), right, Why::Said(why))
    }))
}
