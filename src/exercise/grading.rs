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

/// Every move from the root, symmetric ones too, with its true value at the search's depth.
fn root_moves(trace: &Trace) -> Result<Vec<(Branch, Score)>, Error> {
    let branches = if trace.root().status() == Status::Inner {
        trace.root().position().game().branches(false)
    } else {
        Vec::new()
    };
    branches
        .into_iter()
        .map(|branch| Ok((branch.clone(), branch.position.game().true_value(trace.rules(), 1)?)))
        .collect()
}

/// The name of every move from the root, and whether it is a best one. Chance has none.
pub(crate) fn right_moves(trace: &Trace) -> Result<Vec<(String, bool)>, Error> {
    let Some(side) = trace.root().role().side() else { return Ok(Vec::new()) };
    let moves = root_moves(trace)?;
    let best = moves
        .iter()
        .map(|one| &one.1)
        .reduce(|best, value| if side.prefers(value, best) { value } else { best });
    Ok(moves.iter().map(|(branch, value)| (branch.name.clone(), Some(value) == best)).collect())
}

fn played<'a>(
    trace: &'a Trace,
    given: &str,
    given_value: Option<&Typed>,
) -> Result<Option<Mistake<'a>>, Error> {
    let (moves, verdicts) = (root_moves(trace)?, right_moves(trace)?);
    let Some(best) = verdicts.iter().position(|verdict| verdict.1) else {
        return Err(Error::input(say::no_choice()));
    };
    let named = |same: &dyn Fn(&str) -> bool| {
        let by_child = || {
            moves.iter().position(
                |(branch, _)| matches!(branch.position.view(), View::Name(name) if same(&name)),
            )
        };
        moves.iter().position(|(branch, _)| same(&branch.name)).or_else(by_child)
    };
    let place = named(&|name| name == given.trim())
        .or_else(|| named(&|name| name.to_lowercase() == given.trim().to_lowercase()))
        .ok_or_else(|| {
            let some = Text::join(verdicts.iter().take(12).map(|verdict| &verdict.0), ", ");
            Error::input(say::no_such_move(given)).hint(input::choose_from(some))
        })?;
    let (name, value) = (&verdicts[place].0, &moves[place].1);
    let right = Text::join(
        verdicts.iter().filter(|verdict| verdict.1).take(12).map(|verdict| &verdict.0),
        " / ",
    );
    let mistake = Mistake::new(
        Subject::Move,
        say::the_move(),
        name,
        right,
        Why::Said(say::move_worth(name, value, &moves[best].1)),
    );
    Ok((!verdicts[place].1)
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
