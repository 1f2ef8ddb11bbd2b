//! Finds the other convention, or the usual slip, under which a wrong answer is right.

use super::swapped::swapped;
use super::{Answer, grade};
use crate::base::error::Error;
use crate::base::messages::{Text, exercise as say};
use crate::course::Slip;
use crate::course::answers::Written;
use crate::course::moves::chosen_name;
use crate::search::trace::{Node, Outline, Scope, Skipped, Trace};
use crate::search::{Algorithm, Bound, Settings};

/// Nobody works a larger tree by hand.
const MOST_NODES: usize = 20_000;

pub(crate) struct Diagnosis {
    /// The flags under which the answer is right. A slip has none.
    pub(crate) flags: Vec<String>,
    pub(crate) text: Text,
}

impl Diagnosis {
    /// Whether both give another value to the same options.
    pub(super) fn is_like(&self, other: &Diagnosis) -> bool {
        !self.flags.is_empty() && self.options() == other.options()
    }

    /// Its flags without their values.
    fn options(&self) -> Vec<&str> {
        self.flags.iter().filter_map(|flag| flag.split(' ').next()).collect()
    }
}

/// The slips of the catalogue that a whole search by hand may have, the likeliest first.
const BY_HAND: [Slip; 3] = [Slip::RootFreshWindow, Slip::RolesSwapped, Slip::WindowSwapped];

/// A way of working that some course teaches.
pub(crate) struct Convention {
    /// The flag that asks for it.
    pub(crate) flag: String,
    /// What it is called when it was not asked for.
    pub(crate) called: Text,
    /// Whether most courses keep it.
    pub(crate) is_usual: bool,
    pub(crate) apply: Box<Change>,
}

type Change = dyn Fn(&mut Settings) -> Result<(), Error> + Sync;

/// A way of working other than the one that was asked for.
struct Variation<'a> {
    slip: Option<Slip>,
    conventions: Vec<&'a Convention>,
}

/// Every convention and every slip that explains a wrong answer, the likeliest first. Where no one
/// convention does, it may with a usual one; and where nothing else does, so may a slip.
pub(super) fn diagnose(
    trace: &Trace,
    answer: &Answer,
    conventions: &[Convention],
) -> Result<Vec<Diagnosis>, Error> {
    let needs_subtrees =
        answer.written.is_some() || answer.scored.is_some() || answer.pruned.is_some();
    let scope = Scope {
        skipped: if needs_subtrees { Skipped::Subtrees } else { Skipped::Nothing },
        ..Scope::watched(trace)
    };
    if Outline::up_to(trace, &scope, MOST_NODES + 1)?.is_none() {
        return Ok(Vec::new());
    }
    if takes_bound(trace, answer) {
        let text = Slip::RootTakesBound.text();
        return Ok(vec![Diagnosis { flags: Vec::new(), text }]);
    }
    let explaining = |variations: Vec<Variation>, most: usize| {
        let mut found = Vec::new();
        for variation in variations {
            if found.len() < most && variation.explains(trace, answer)? {
                found.push(variation.diagnosis());
            }
        }
        Ok::<_, Error>(found)
    };
    let mut singles = Vec::new();
    let mut pairs = Vec::new();
    let mut mixed = Vec::new();
    for (place, first) in conventions.iter().enumerate() {
        singles.push(Variation { slip: None, conventions: vec![first] });
        for second in &conventions[place + 1..] {
            if first.is_usual || second.is_usual {
                pairs.push(Variation { slip: None, conventions: vec![first, second] });
            }
        }
        if first.is_usual {
            mixed.extend(
                BY_HAND.map(|slip| Variation { slip: Some(slip), conventions: vec![first] }),
            );
        }
    }
    let slips = BY_HAND.map(|slip| Variation { slip: Some(slip), conventions: Vec::new() });

    let mut found = explaining(singles, usize::MAX)?;
    if found.is_empty() {
        found = explaining(pairs, 1)?;
    }
    found.extend(explaining(slips.into(), usize::MAX)?);
    if found.is_empty() {
        found = explaining(mixed, 1)?;
    }
    Ok(found)
}

/// Whether all is right but the move, and that one returned a bound equal to the root's value.
fn takes_bound(trace: &Trace, answer: &Answer) -> bool {
    // A student may prune where the exercise does not ask for it.
    let mut settings = trace.rules().settings.clone();
    if !settings.algorithm.prunes() {
        settings.algorithm = Algorithm::AlphaBeta;
    }
    let pruned =
        answer.played.as_ref().and_then(|_| trace.root().position().search(&settings).ok());
    let Some(root) = pruned.as_ref().map(Trace::root) else { return false };
    let seems_tied =
        |child: &&Node| child.value() == root.value() && child.bound() != Some(Bound::Exact);
    let is_played = |child: &Node| {
        let played =
            answer.played.as_deref().map(|text| chosen_name(trace, text, &answer.spelling));
        played.is_some_and(|name| name.ok() == child.move_name())
    };
    let rest = Answer { played: None, strategy: None, ..answer.clone() };
    let is_only_wrong_move = || {
        let moved = Answer { strategy: None, ..answer.clone() };
        let count = |answer| grade(trace, answer).map(|mistakes| mistakes.len()).ok();
        count(&rest) == Some(0) && count(&moved) == Some(1)
    };
    root.searched_children().iter().filter(seems_tied).any(is_played) && is_only_wrong_move()
}

/// The first one convention or slip that explains a wrong sheet. This is quick enough for a class.
pub(crate) fn diagnose_briefly(
    trace: &Trace,
    written: &Written,
    conventions: &[Convention],
) -> Result<Option<Diagnosis>, Error> {
    // What is left blank is no part of a way of working.
    let mut written = Written { asked: None, ..written.clone() };
    written.lines.clear();
    let answer = Answer { written: Some(written.clone()), ..Answer::default() };
    if !trace.rules().is_two_sided()
        || !written.is_begun()
        || !grade(trace, &answer).is_ok_and(|mistakes| !mistakes.is_empty())
    {
        return Ok(None);
    }
    let singles = conventions.iter().map(|one| Variation { slip: None, conventions: vec![one] });
    let slips = BY_HAND.map(|slip| Variation { slip: Some(slip), conventions: Vec::new() });
    for variation in singles.chain(slips) {
        if variation.explains(trace, &answer)? {
            return Ok(Some(variation.diagnosis()));
        }
    }
    Ok(None)
}

impl Variation<'_> {
    /// Whether the answer is right this way. The only error is that time ran out.
    fn explains(&self, trace: &Trace, answer: &Answer) -> Result<bool, Error> {
        let mut position = trace.root().position();
        let rules = trace.rules();
        let mut settings =
            Settings { win: rules.win.clone(), max_nodes: MOST_NODES, ..rules.settings.clone() };
        for convention in &self.conventions {
            let before = conventions_of(&settings);
            (convention.apply)(&mut settings)?;
            if conventions_of(&settings) == before {
                return Ok(false);
            }
        }
        let mut changed = None;
        match (self.slip, &answer.written) {
            (None, _) => {}
            (Some(Slip::RolesSwapped), _) => {
                position =
                    swapped(&position, &position.game().rules(&settings).unwrap_or(rules.clone()))
            }
            (Some(Slip::RootFreshWindow), _) if settings.algorithm.prunes() => {
                settings.fresh_windows = true
            }
            (Some(Slip::WindowSwapped), Some(written)) => {
                let written =
                    Written { sheet: written.sheet.with_limits_swapped(), ..written.clone() };
                changed = Some(Answer { written: Some(written), ..answer.clone() });
            }
            (Some(_), _) => return Ok(false),
        }
        settings.watch.report(0)?;
        let graded = position
            .search(&settings)
            .and_then(|other| Ok(grade(&other, changed.as_ref().unwrap_or(answer))?.is_empty()));
        match graded {
            Err(error) if error.is_stop() => Err(error),
            graded => Ok(graded.unwrap_or(false)),
        }
    }

    fn diagnosis(&self) -> Diagnosis {
        let conventions =
            self.conventions.iter().map(|one| say::because(Text::flag(&one.flag), &one.called));
        Diagnosis {
            flags: self.conventions.iter().map(|one| one.flag.clone()).collect(),
            text: match self.slip {
                None => Text::list(conventions),
                Some(slip) => Text::list([slip.text()].into_iter().chain(conventions)),
            },
        }
    }
}

/// The settings that a convention may change.
fn conventions_of(settings: &Settings) -> impl PartialEq + use<> {
    // Every field is named, so that a new one cannot be forgotten here.
    let Settings {
        cut,
        deep_cuts,
        order,
        symmetry,
        returns,
        algorithm,
        window,
        leaf_range,
        chance_cuts,
        depth: _,
        deepen: _,
        transpositions: _,
        win: _,
        quickest: _,
        sum: _,
        sampling: _,
        max_nodes: _,
        watch: _,
        course: _,
        fresh_windows: _,
    } = settings.clone();
    (cut, deep_cuts, order, symmetry, returns, algorithm, window, leaf_range, chance_cuts)
}
