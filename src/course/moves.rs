//! Grades a move from the root, which is right if its true value is the best.

use super::answers::{Typed, plain, read_list};
use super::names::{Meant, Names, Numbers};
use super::printed::split_remark;
use super::{Mistake, Subject, Why};
use crate::base::error::Error;
use crate::base::messages::{Text, Word, exercise as say, input, monte_carlo, payoffs};
use crate::base::score::{Payoffs, Score};
use crate::game::{Role, Spelling};
use crate::search::trace::{Branch, Item, Outline, Position, Scope, Skipped, Status, Trace};

/// A move from the root, with its true value at the search's depth.
struct RootMove {
    branch: Branch,
    value: Score,
    is_best: bool,
}

/// Every move from the root, symmetric ones too. Where chance moves, none is best.
fn root_moves(trace: &Trace) -> Result<Vec<RootMove>, Error> {
    let root = trace.root();
    if root.status() != Status::Inner {
        return Ok(Vec::new());
    }
    let mut moves = Vec::new();
    for branch in root.position().game().branches(false) {
        let value = match branch.position.game().true_value(trace.rules(), 1) {
            // A move that depends on a skipped unknown is known only by its bound.
            Err(error) if !error.is_stop() && branch.position.has_unknowns() => {
                let child =
                    root.children().into_iter().find(|child| child.sibling() == moves.len());
                child.and_then(|child| child.value()).ok_or(error)?
            }
            value => value?,
        };
        moves.push(RootMove { branch, value, is_best: false });
    }
    let values = moves.iter().map(|one| one.value.clone());
    let best = match root.role() {
        Role::Max => values.max(),
        Role::Min => values.min(),
        Role::Chance => None,
    };
    let summary = trace.summary();
    let has_unknowns = root.position().has_unknowns();
    for one in &mut moves {
        let is_proved = summary
            .best_move
            .iter()
            .chain(&summary.tied_moves)
            .any(|name| *name == one.branch.name);
        one.is_best = best.as_ref() == Some(&one.value) && (is_proved || !has_unknowns);
    }
    Ok(moves)
}

/// The name of every move from the root, and whether it is a best one.
pub(crate) fn right_moves(trace: &Trace) -> Result<Vec<(String, bool)>, Error> {
    if !trace.rules().is_two_sided() {
        let summary = trace.summary();
        let is_best = |name: &String| {
            summary.best_move.iter().chain(&summary.tied_moves).any(|best| best == name)
        };
        let names =
            trace.root().position().game().branches(false).into_iter().map(|branch| branch.name);
        return Ok(names.map(|name| (name.clone(), is_best(&name))).collect());
    }
    Ok(root_moves(trace)?.into_iter().map(|one| (one.branch.name, one.is_best)).collect())
}

/// The move that a word names, in a game that goes on.
pub(super) fn play(position: &Position, word: &str, spelling: &Spelling) -> Result<Branch, Error> {
    let position = position.original();
    let place = position.game().read_choice(&plain(word), spelling)?;
    Ok(position.game().branches(false).swap_remove(place))
}

/// The place of the child that is given by its edge's name, its own, or the pair `A-B`.
pub(super) fn place_of_child(trace: &Trace, text: &str) -> Result<usize, Error> {
    let outline = Outline::new(
        trace,
        &Scope { skipped: Skipped::Children, depth: Some(1), ..Scope::default() },
    )?;
    let names = Names::new(&outline, &trace.rules().settings.watch)?;
    let is_child = |item: &Item| item.ply() == 1;
    let text = if names.has(text) { text } else { without_remark(text) };
    // Of two children with one name, a report means the best.
    if trace.summary().best_move.as_deref() == Some(text)
        && let Some(best) = trace.strategy().get(1)
        && best.move_name().as_deref() == Some(text)
    {
        return Ok(best.sibling());
    }
    let entries = read_list(text, &|text| names.has(text));
    let parts: Vec<&String> = entries.iter().flat_map(|entry| &entry.parts).collect();
    let name = match parts[..] {
        [root, child] if !names.called(root, &|item| item.ply() == 0).is_empty() => child,
        [word, child] if Word::Counted.is(word) => child,
        [child] => child,
        _ => text,
    };
    match names.resolve(name, Numbers::Names, &is_child) {
        Ok(Meant::Node(found)) => Ok(found[0].sibling()),
        Err(error) if names.called(name, &is_child).len() > 1 => Err(error),
        _ => {
            let some = outline.item(0).children().take(12).filter_map(|child| child.move_name());
            Err(Error::input(say::no_such_move(text))
                .hint(input::choose_from(Text::join(some, ", "))))
        }
    }
}

/// The move of `B (1st of 3; tied with C)`.
fn without_remark(text: &str) -> &str {
    split_remark(text).map_or(text.trim(), |(played, _)| played)
}

/// A sentence may end with one. A board, whose dots are empty cells, keeps it.
fn without_full_stop(text: &str) -> &str {
    text.strip_suffix('.').filter(|rest| rest.ends_with(char::is_numeric)).unwrap_or(text)
}

/// The name of the move that an answer means.
pub(super) fn chosen_name(trace: &Trace, text: &str, spelling: &Spelling) -> Result<String, Error> {
    let root = trace.root().position();
    if trace.is_explicit_tree() {
        return Ok(root.game().branches(false).swap_remove(place_of_child(trace, text)?).name);
    }
    Ok(play(&root, without_full_stop(without_remark(text)), spelling)?.name)
}

/// `given_value` is the student's value for the root, which a wrong move may merely follow from.
pub(super) fn grade<'a>(
    trace: &'a Trace,
    text: &str,
    spelling: &Spelling,
    given_value: Option<&Typed>,
) -> Result<Option<Mistake<'a>>, Error> {
    if trace.summary().best_move.is_none() && read_list(text, &|_| false).is_empty() {
        return Ok(None);
    }
    if !trace.rules().is_two_sided() {
        return by_summary(trace, text);
    }
    let moves = root_moves(trace)?;
    let best =
        moves.iter().find(|one| one.is_best).ok_or_else(|| Error::input(say::no_choice()))?;
    let chosen = if trace.is_explicit_tree() {
        moves.get(place_of_child(trace, text)?)
    } else {
        // With MAX and MIN swapped, only one of a set of symmetric moves is left.
        let played =
            play(&trace.root().position(), without_full_stop(without_remark(text)), spelling)?;
        let named = moves.iter().find(|one| one.branch.name == played.name);
        named.or_else(|| moves.iter().find(|one| one.branch.position.is_image_of(&played.position)))
    };
    let chosen = chosen.ok_or_else(|| Error::input(say::no_such_move(text)))?;
    let RootMove { branch, value, is_best: false } = chosen else { return Ok(None) };
    let right = moves.iter().filter(|one| one.is_best).take(12).map(|one| &one.branch.name);
    let why = Why::Said(say::move_worth(&branch.name, value, &best.value));
    let mistake =
        Mistake::new(Subject::Move, say::the_move(), &branch.name, Text::join(right, " / "), why);
    Ok(Some(Mistake { follows: given_value.is_some_and(|given| given.is(value)), ..mistake }))
}

/// Under max^n, any move is right that gives the mover as much as the best. In a Monte Carlo
/// search, it is the most visited.
fn by_summary<'a>(trace: &'a Trace, text: &str) -> Result<Option<Mistake<'a>>, Error> {
    let (root, summary) = (trace.root(), trace.summary());
    let best = summary.best_move.as_ref().ok_or_else(|| Error::input(say::no_choice()))?;
    let branch = root.position().game().branches(false).swap_remove(place_of_child(trace, text)?);
    if branch.name == *best || summary.tied_moves.contains(&branch.name) {
        return Ok(None);
    }
    let why = match (
        trace.trials().and_then(|trials| trials.best(trace)?.counts()),
        root.seat().player(),
    ) {
        (Some(counts), _) => monte_carlo::best_is_most_visited(best, counts.typeset()),
        (None, player) => {
            let entry = |tuple: Option<&Payoffs>| {
                Text::join(tuple.zip(player).map(|(tuple, player)| &tuple.entries()[player]), "")
            };
            let worth = branch.position.game().true_payoffs(trace.rules())?;
            payoffs::move_worth(
                &branch.name,
                root.seat(),
                entry(Some(&worth)),
                entry(root.payoffs()),
            )
        }
    };
    Ok(Some(Mistake::new(Subject::Move, say::the_move(), &branch.name, best, Why::Said(why))))
}
