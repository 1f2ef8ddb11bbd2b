//! Grades an answer against a trace.

pub(crate) mod diagnosis;
pub(crate) mod pruned;
pub(crate) mod report;
pub(crate) mod scored;
pub(crate) mod swapped;

use super::answers::{Typed, Written, with_e_as_and};
use super::key::{Expected, Key, Labels};
use super::names::{Names, selections, with_paths};
use super::{Fault, Mistake, Subject, Why, moves, printed, strategy};
use crate::base::error::{Error, ErrorKind};
use crate::base::keywords::Keyword;
use crate::base::messages::{Text, exercise as say, monte_carlo};
use crate::game::Spelling;
use crate::search::Viewpoint;
use crate::search::trace::{Outline, Scope, Skipped, Trace};
use crate::show::Ask;
use diagnosis::{Convention, Diagnosis, diagnose};

/// The parts of an answer that were given. Lists stay as they were typed, since how they split
/// depends on the tree's names.
#[derive(Clone, Default)]
pub(crate) struct Answer {
    /// A sheet, or the form of one question.
    pub(crate) written: Option<Written>,
    pub(crate) scored: Option<String>,
    pub(crate) pruned: Option<String>,
    pub(crate) cuts: Option<u64>,
    pub(crate) value: Option<String>,
    pub(crate) selected: Option<String>,
    pub(crate) played: Option<String>,
    pub(crate) strategy: Option<String>,
    pub(crate) spelling: Spelling,
    pub(crate) labels: Labels,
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
    trace.check_by_hand()?;
    let watch = &trace.rules().settings.watch;
    let about_cuts = [
        ("--scored", answer.scored.is_some()),
        ("--pruned", answer.pruned.is_some()),
        ("--cuts", answer.cuts.is_some()),
    ];
    if let Some((flag, _)) = about_cuts.iter().find(|flag| flag.1 && trace.trials().is_some()) {
        return Err(Error::input(monte_carlo::not_for_sampling(Text::flag(flag))));
    }
    if answer.written.is_some() || answer.pruned.is_some() {
        trace.rules().check_once_each()?;
    }
    let mut mistakes = working(trace, answer)?;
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
            let text = with_paths(&names, text, |leaf| leaf.searched().is_some())
                .map_err(about("--scored"))?;
            let fault = in_any_reading(&names, &text, |text| scored::grade(trace, &names, text));
            add(fault.map_err(about("--scored"))?, &skipping);
        }
        if let Some(text) = &answer.pruned {
            let text = printed::pruned_list(text);
            // Two nodes may have one name, and a report does not tell them apart.
            let is_as_printed =
                trace.is_explicit_tree() && text.trim() == trace.pruned_tops().join(", ");
            let text = with_paths(&names, &text, |leaf| leaf.searched().is_none())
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
    if let Some(text) = &answer.value {
        add(value(trace, text).map_err(about("--value"))?, &[Subject::Value]);
    }
    if let Some(text) = &answer.played {
        let value = answer.value.as_deref().and_then(|text| Typed::read(text).ok());
        add(
            moves::grade(trace, text, &answer.spelling, value.as_ref()).map_err(about("--move"))?,
            &[],
        );
    }
    if let Some(text) = &answer.strategy {
        add(
            strategy::grade(trace, text, &answer.spelling).map_err(about("--strategy"))?,
            &[Subject::Move],
        );
    }
    Ok(mistakes)
}

/// The mistakes in a sheet or a form, and in the selections that its counts rest on.
fn working<'a>(trace: &'a Trace, answer: &Answer) -> Result<Vec<Mistake<'a>>, Error> {
    let mut written = answer.written.clone().unwrap_or_default();
    if let Some(text) = &answer.selected {
        trace
            .trials()
            .ok_or_else(|| Error::input(monte_carlo::needs_sampling(Text::flag("--selected"))))?;
        selections(trace, text).map_err(about("--selected"))?;
        written.lines.insert(Ask::Move.to_string(), text.clone());
    }
    // An answer that is given by its flag takes the place of the form's.
    for (part, flag) in [(Ask::Move, &answer.played), (Ask::Strategy, &answer.strategy)] {
        if flag.is_some() && trace.trials().is_none() {
            written.lines.remove(part.keyword());
        }
    }
    let is_asked = |part: &Ask| match (&written.asked, part) {
        (_, Ask::Move | Ask::Strategy) => written.lines.contains_key(part.keyword()),
        (Some(asked), _) => asked.contains(part),
        _ if written.sheet.rows.is_empty() => false,
        (None, Ask::Successors) => written.sheet.rows.values().any(|row| !row.played.is_empty()),
        (None, Ask::Leaves) => !trace.is_explicit_tree(),
        (None, Ask::AlphaBeta) => trace.rules().prunes(),
        (None, Ask::Values | Ask::Pruned) => true,
    };
    let asked: Vec<Ask> = Ask::ALL.iter().copied().filter(is_asked).collect();
    if asked.is_empty() {
        return Ok(Vec::new());
    }
    let graded =
        Key::new(trace, &asked, answer.labels)?.grade(&written).map_err(about("--answers"))?;
    // A plain sheet may be worked without its α and β.
    let is_optional = |(part, mistake): &(Ask, Mistake)| {
        *part == Ask::AlphaBeta && mistake.fault == Fault::Missing && written.asked.is_none()
    };
    Ok(graded
        .mistakes
        .into_iter()
        .filter(|one| !is_optional(one))
        .map(|(_, mistake)| mistake)
        .collect())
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

/// Under negamax a MIN root's value may be given from either side, as the report gives both.
fn value<'a>(trace: &'a Trace, text: &str) -> Result<Option<Mistake<'a>>, Error> {
    let root = trace.root();
    let mut right = None;
    for viewpoint in [root.viewpoint(), Viewpoint::Max] {
        let Some(expected) = Expected::value(root, viewpoint) else { continue };
        if expected.accepts(text)? {
            return Ok(None);
        }
        right = Some(expected.text());
    }
    Ok(right.map(|right| {
        Mistake::new(Subject::Value, say::root_value(), text.trim(), right, Why::value_of(root))
    }))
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
