//! Grades an answer against a trace.

use super::diagnosis::Convention;
use super::diagnosis::{Diagnosis, diagnose};
use super::names::Names;
use super::{Mistake, Subject, Why, moves, others, printed, pruned, scored, sheet, strategy};
use crate::course::answers::{Sheet, Typed, with_e_as_and};
use crate::error::{Error, ErrorKind};
use crate::input::Spelling;
use crate::messages::{Text, exercise as say, monte_carlo};
use crate::search::{Bound, Bounded, Viewpoint};
use crate::trace::{Node, Outline, Scope, Skipped, Trace};

/// The parts of an answer that were given. Lists stay as they were typed, since how they split
/// depends on the tree's names.
#[derive(Clone, Default)]
pub(crate) struct Answer {
    pub(crate) sheet: Option<Sheet>,
    pub(crate) scored: Option<String>,
    pub(crate) pruned: Option<String>,
    pub(crate) cuts: Option<u64>,
    pub(crate) value: Option<Typed>,
    /// The value as it was typed, where it is a tuple or counts.
    pub(crate) written_value: Option<String>,
    pub(crate) selected: Option<String>,
    pub(crate) played: Option<String>,
    pub(crate) strategy: Option<String>,
    pub(crate) spelling: Spelling,
}

/// The mistakes in an answer, and the ways of working under which it would be right.
pub(crate) fn assess<'a>(
    trace: &'a Trace,
    answer: &Answer,
    conventions: &[Convention],
) -> Result<(Vec<Mistake<'a>>, Vec<Diagnosis>), Error> {
    match grade(trace, answer) {
        Ok(mistakes) if mistakes.is_empty() || !trace.rules().is_two_sided() => {
            Ok((mistakes, Vec::new()))
        }
        Ok(mistakes) => Ok((mistakes, diagnose(trace, answer, conventions)?)),
        // A game's tree depends on the conventions. A state that is in it only under another,
        // such as without symmetry, does mean something.
        Err(error)
            if error.kind() == ErrorKind::Input
                && !trace.is_explicit_tree()
                && trace.rules().is_two_sided() =>
        {
            let diagnoses = diagnose(trace, answer, conventions)?;
            if diagnoses.is_empty() {
                return Err(error);
            }
            let why = Why::Said(error.message().clone());
            Ok((
                vec![Mistake::new(
                    Subject::Path,
                    say::the_tree(),
                    say::another_tree(),
                    say::this_tree(),
                    why,
                )],
                diagnoses,
            ))
        }
        Err(error) => Err(error),
    }
}

/// The mistakes, in the order in which the working would meet them. An entry that means nothing,
/// or two things, is an error and no mistake.
pub(super) fn grade<'a>(trace: &'a Trace, answer: &Answer) -> Result<Vec<Mistake<'a>>, Error> {
    let (watch, mut mistakes) = (&trace.rules().settings.watch, Vec::new());
    let is_two_sided = trace.rules().is_two_sided();
    let about_cuts = [
        ("--scored", answer.scored.is_some()),
        ("--pruned", answer.pruned.is_some()),
        ("--cuts", answer.cuts.is_some()),
    ];
    if let Some((flag, _)) = about_cuts.iter().find(|flag| flag.1 && trace.trials().is_some()) {
        return Err(Error::input(monte_carlo::not_for_sampling(*flag)));
    }
    if !is_two_sided || answer.selected.is_some() {
        mistakes = others::grade(trace, answer)?;
    } else if let Some(given) = &answer.sheet {
        mistakes = sheet::grade(trace, given).map_err(about("--answers"))?;
    }
    let mut add = |mistake: Option<Mistake<'a>>, causes: &[Subject]| {
        if let Some(mut mistake) = mistake {
            mistake.follows |= mistakes.iter().any(|earlier| causes.contains(&earlier.subject));
            mistakes.push(mistake);
        }
    };
    let skipping = [Subject::Scored, Subject::Pruned];
    if answer.scored.is_some() || answer.pruned.is_some() {
        let scope =
            Scope { skipped: Skipped::Subtrees, as_searched: true, ..Scope::watched(trace) };
        let outline = Outline::new(trace, &scope)?;
        let names = Names::new(&outline, watch)?;
        if let Some(text) = &answer.scored {
            let text = others::with_paths(&names, text, |leaf| leaf.searched().is_some())
                .map_err(about("--scored"))?;
            let fault = in_any_reading(&names, &text, |text| scored::grade(trace, &names, text));
            add(fault.map_err(about("--scored"))?, &skipping);
        }
        if let Some(text) = &answer.pruned {
            let text = printed::pruned_list(text);
            // Two nodes may have one name, and a report does not tell them apart.
            let is_as_printed =
                trace.is_explicit_tree() && text.trim() == trace.pruned_tops().join(", ");
            let text = others::with_paths(&names, &text, |leaf| leaf.searched().is_none())
                .map_err(about("--pruned"))?;
            if !is_as_printed {
                let fault =
                    in_any_reading(&names, &text, |text| pruned::grade(trace, &names, text));
                add(fault.map_err(about("--pruned"))?, &skipping);
            }
        }
    }
    if let Some(given) = answer.cuts {
        add(cuts(trace, given), &skipping);
    }
    if let Some(given) = &answer.value {
        add(value(trace, given), &[Subject::Value]);
    }
    if let Some(text) = answer.played.as_ref().filter(|_| is_two_sided) {
        add(
            moves::grade(trace, text, &answer.spelling, answer.value.as_ref())
                .map_err(about("--move"))?,
            &[],
        );
    }
    if let Some(text) = answer.strategy.as_ref().filter(|_| is_two_sided) {
        add(
            strategy::grade(trace, text, &answer.spelling, watch).map_err(about("--strategy"))?,
            &[Subject::Move],
        );
    }
    Ok(mistakes)
}

/// Grades a list that may be read in several ways, and is right if any is. `e` may be a node or
/// Portuguese for "and", and `1-2` two values or two moves.
fn in_any_reading<'a>(
    names: &Names,
    text: &str,
    grade: impl Fn(&str) -> Result<Option<Mistake<'a>>, Error>,
) -> Result<Option<Mistake<'a>>, Error> {
    let mut verdict = grade(text);
    if let Some(other) = with_e_as_and(text).filter(|_| !matches!(verdict, Ok(None))) {
        verdict = grade(&other);
    }
    let has_chains =
        text.split([',', ';', ' ']).any(|word| word.trim_start_matches('-').contains(['-', '→']));
    for paths in printed::as_paths(names, text) {
        match (&verdict, grade(&paths)) {
            (Ok(None), _) | (_, Err(_)) => {}
            (Ok(Some(_)), Ok(Some(_))) if !has_chains => {}
            (_, other) => verdict = other,
        }
    }
    verdict
}

/// Names the part of the answer that an error is about.
pub(super) fn about(flag: &'static str) -> impl Fn(Error) -> Error {
    move |error| if error.is_stop() { error } else { error.within(flag) }
}

/// Whether a bound in this direction, from MAX's side, is a fair thing to say about a node's
/// value: it is what was proved, or the value is exact and misses the window on that side.
pub(super) fn allows_bound(node: Node, bound: Bound) -> bool {
    let (Some(value), Some(proved)) = (node.value(), node.bound()) else { return false };
    let misses = node.window().is_some_and(|window| match bound {
        Bound::Upper => value <= window.alpha,
        Bound::Lower => value >= window.beta,
        Bound::Exact => false,
    });
    bound == proved || (proved == Bound::Exact && misses)
}

/// Under negamax a MIN root's value may be given from either side, as the report gives both.
fn value<'a>(trace: &'a Trace, given: &Typed) -> Option<Mistake<'a>> {
    let (root, right) = (trace.root(), trace.summary().bounded());
    let is_right_from = |viewpoint: Viewpoint| {
        given.is(&viewpoint.score(&right.value))
            && given.bound.is_none_or(|bound| allows_bound(root, viewpoint.bound(bound)))
    };
    if is_right_from(Viewpoint::Max) || is_right_from(root.viewpoint()) {
        return None;
    }
    let given = Bounded { value: given.score.clone(), bound: given.bound.unwrap_or(Bound::Exact) };
    Some(Mistake::new(Subject::Value, say::root_value(), given, right, Why::value_of(root)))
}

fn cuts(trace: &Trace, given: u64) -> Option<Mistake<'_>> {
    let right = trace.summary().stats.cuts;
    if given == right {
        return None;
    }
    let places =
        trace.nodes().filter(|node| node.cut().is_some()).take(20).map(|node| node.title());
    let why = if right == 0 { say::no_cuts() } else { say::cuts_at(Text::list(places)) };
    Some(Mistake::new(Subject::Cuts, say::the_cuts(), given, right, Why::Said(why)))
}
