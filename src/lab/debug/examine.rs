//! Tries a search, and says what is wrong with it.

use strum::{Display, IntoStaticStr, VariantArray};

use super::conventions::Required;
use super::example::Example;
use super::judge::{Failure, Judge};
use super::shrink::smallest;
use super::subject::Subject;
use super::trees::{Family, Limit, Scale, Task};
use super::trial::{Trial, try_on};
use crate::base::error::Error;
use crate::base::keywords::Keyword;
use crate::base::messages::{Text, debugging as say};
use crate::course::Slip;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Verdict {
    Correct,
    /// Its answers are right, but it misses cuts.
    Slow,
    Wrong,
    Error,
}

impl Keyword for Verdict {}

pub(crate) struct Finding {
    pub(crate) verdict: Verdict,
    pub(super) function: Option<String>,
    /// The slips that it behaves like, the likeliest first.
    pub(super) slips: Vec<Slip>,
    pub(super) seen: Option<Seen>,
    pub(crate) example: Option<Example>,
    pub(super) error: Option<Text>,
    pub(super) mark: usize,
}

/// How a search was seen to work.
pub(super) struct Seen {
    pub(super) judge: Judge,
    pub(super) conventions: Required,
    pub(super) stops_at_win: bool,
    pub(super) trees: usize,
    pub(super) right: usize,
    pub(super) failure: Option<Failure>,
}

impl Finding {
    pub(super) const OUT_OF: usize = 10;
    /// The mark for right answers that miss cuts, or break a convention that is demanded.
    const FOR_RIGHT_ANSWERS: usize = 7;
    /// Otherwise the mark is this much times the share of trees that are right, rounded down.
    const FOR_SOME_ANSWERS: usize = 5;

    /// For a search that could not be tried to the end.
    pub(crate) fn of_error(error: &Error) -> Finding {
        Finding {
            verdict: Verdict::Error,
            function: None,
            slips: Vec::new(),
            seen: None,
            example: None,
            error: Some(error.message().clone()),
            mark: 0,
        }
    }
}

pub(crate) fn examine(
    subject: &mut Subject,
    task: Task,
    required: Required,
) -> Result<Finding, Error> {
    let about = subject.about.clone();
    let family = family(subject, task)?;
    let mut trial = try_on(subject, family, required)?;
    let mut named = trial.likenesses(&about);

    // A search may be written for a game of wins and losses, and take 1 for the best there is.
    if family.scale == Scale::Wide && trial.has_wrong_answers() {
        let narrow = try_on(subject, Family { scale: Scale::Narrow, ..family }, required)?;
        if !narrow.has_wrong_answers() || named.is_empty() {
            let other = narrow.likenesses(&about);
            if !narrow.has_wrong_answers() || !other.is_empty() {
                (trial, named) = (narrow, other);
            }
        }
    }
    let Trial { runs, judge, failure } = trial;
    if failure != Some(Failure::Crash)
        && !judge.gives_value
        && !judge.gives_move
        && named.is_empty()
    {
        return Err(Error::input(say::returns_nothing()));
    }
    if runs.iter().all(|run| run.scored.is_empty() && run.crash.is_none()) && named.is_empty() {
        return Err(Error::input(say::scores_nothing()));
    }

    let mut habits = judge.matching_habits(&runs);
    if failure == Some(Failure::MissedCut) {
        habits.clear();
    }
    let conventions = Required::shared_by(&habits, judge.direction);
    let mut example = None;
    if let Some(failure) = failure
        && let Some(run) = smallest(subject, &judge, &runs, failure)?
    {
        example = Some(Example::new(&run, &judge, failure, named.first())?);
    }
    let trees = runs.iter().filter(|run| run.case.window.is_none()).count();
    let right = judge.count_right(&runs);
    let for_some = Finding::FOR_SOME_ANSWERS * right / trees;
    let (verdict, mark) = match failure {
        None => (Verdict::Correct, Finding::OUT_OF),
        Some(Failure::MissedCut) => (Verdict::Slow, Finding::FOR_RIGHT_ANSWERS),
        Some(Failure::Convention) => (Verdict::Wrong, Finding::FOR_RIGHT_ANSWERS),
        Some(Failure::Answer) => (Verdict::Wrong, for_some),
        Some(Failure::Crash) => (Verdict::Error, for_some),
    };
    let stops_at_win =
        !habits.is_empty() && habits.iter().all(|habits| habits.stops_at_win.is_some());
    Ok(Finding {
        verdict,
        function: about.function,
        slips: named.iter().map(|one| one.slip).collect(),
        error: runs.iter().find_map(|run| run.crash.clone()).map(Text::plain),
        // A search that crashes on every tree needs no example.
        example: example.filter(|_| runs.iter().any(|run| run.crash.is_none())),
        seen: Some(Seen { judge, conventions, stops_at_win, trees, right, failure }),
        mark,
    })
}

/// The trees that suit a search. One that takes no depth may have a limit of its own.
fn family(subject: &mut Subject, task: Task) -> Result<Family, Error> {
    let about = &subject.about;
    let mut family = Family {
        task,
        scale: if about.has_own_rules { Scale::Narrow } else { Scale::Wide },
        limit: if about.takes_depth { Limit::Given } else { Limit::None },
        has_min_roots: about.is_told_root || about.asks_root,
    };
    if family.limit == Limit::None {
        let chain = family.chain();
        let height = chain.root.height();
        // In a chain, a node's number is its ply.
        if let [ply] = subject.run(chain)?.scored[..]
            && (2..height).contains(&ply)
        {
            family.limit = Limit::Own(ply);
        }
    }
    Ok(family)
}
