//! Finds the known faulty searches that behave as the student's does.

use super::case::Case;
use super::catalogue::{Fault, faults};
use super::conventions::{Required, arranged};
use super::judge::{Failure, Judge};
use super::model::{self, Habits, Outcome};
use super::subject::{Clues, Played, Run};
use crate::base::keywords::Keyword;
use crate::course::Slip;
use crate::game::Side;
use crate::search::Returns;

/// A faulty search that behaves as the student's does on every tree.
#[derive(Clone, Copy)]
pub(super) struct Likeness {
    pub(super) slip: Slip,
    pub(super) fault: Option<Fault>,
    pub(super) habits: Habits,
}

/// What has to be the same.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Closeness {
    AnswersAndLeaves,
    /// The same, on even trees alone.
    EvenTrees,
    Answers,
}

/// Which of several best moves a search returns.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Tie {
    First,
    Last,
    Any,
}

struct Comparer<'a> {
    judge: &'a Judge,
    /// Each run with its tree in the order of its search. Those that fail come first.
    runs: Vec<(&'a Run, Case)>,
    habits: Vec<Habits>,
}

/// One for each slip that fits, the likeliest first.
pub(super) fn likenesses(
    judge: &Judge,
    runs: &[Run],
    failure: Failure,
    clues: Option<&Clues>,
) -> Vec<Likeness> {
    let mut runs: Vec<&Run> = runs.iter().filter(|run| run.case.window.is_none()).collect();
    runs.sort_by_cached_key(|run| !judge.fails(run, failure));
    let mut habits = Vec::new();
    for plain in Required::default().habits(judge.family) {
        for (compares_limits, uses_child) in
            [(false, false), (true, false), (false, true), (true, true)]
        {
            habits.push(Habits { compares_limits, uses_child, ..plain });
        }
        // What is meant to prune may have been written without a window.
        let without = Habits { cut: None, ..plain };
        if plain.returns == Returns::Soft
            && plain.deep_cuts
            && failure != Failure::MissedCut
            && !habits.contains(&without)
        {
            habits.push(without);
        }
    }
    let runs = runs.into_iter().map(|run| (run, arranged(run, judge.direction))).collect();
    let comparer = Comparer { judge, runs, habits };
    let looser =
        if failure == Failure::MissedCut { Closeness::EvenTrees } else { Closeness::Answers };
    let mut found = comparer.all(Closeness::AnswersAndLeaves, failure);
    if found.is_empty() {
        found = comparer.all(looser, failure);
    }
    if let Some(clues) = clues {
        if found.iter().any(|one| is_possible(one.slip, clues)) {
            found.retain(|one| is_possible(one.slip, clues));
        }
        found.sort_by_key(|one| (!is_pointed_at(one.slip, clues), is_doubtful(one.slip, clues)));
    }
    found
}

fn is_possible(slip: Slip, clues: &Clues) -> bool {
    match slip {
        Slip::NegamaxSign | Slip::NegamaxWindow => clues.is_negamax,
        Slip::BetaNotUpdated => clues.has_limits && !clues.is_negamax,
        Slip::AlphaNotUpdated
        | Slip::WindowSwapped
        | Slip::WrongCutTest
        | Slip::WrongLimitUpdated => clues.has_limits,
        _ => true,
    }
}

fn is_pointed_at(slip: Slip, clues: &Clues) -> bool {
    match slip {
        Slip::AlphaNotUpdated => {
            clues.unchanged == ["alpha"] || (clues.is_negamax && clues.unchanged.len() == 2)
        }
        Slip::BetaNotUpdated => clues.unchanged == ["beta"],
        Slip::ReturnsFirst => clues.loops_once,
        Slip::NegamaxSign | Slip::LeafSide => clues.is_negamax,
        Slip::NegamaxWindow => clues.is_negamax && clues.unchanged.len() < 2,
        _ => false,
    }
}

/// A cut that is always made looks like a return in the loop.
fn is_doubtful(slip: Slip, clues: &Clues) -> bool {
    slip == Slip::ReturnsFirst && clues.has_limits && !clues.loops_once
}

impl Comparer<'_> {
    fn all(&self, closeness: Closeness, failure: Failure) -> Vec<Likeness> {
        // A fault that changes nothing would fit this too, so it is named alone.
        if failure == Failure::Answer
            && let Some(found) = self.first(Slip::RootTakesBound, None, closeness)
        {
            return vec![found];
        }
        let of_slip = |&slip: &Slip| {
            faults(slip).into_iter().find_map(|fault| self.first(slip, Some(fault), closeness))
        };
        Slip::ALL.iter().filter_map(of_slip).collect()
    }

    fn first(&self, slip: Slip, fault: Option<Fault>, closeness: Closeness) -> Option<Likeness> {
        let habits = self.habits.iter().find(|&&habits| self.fits(habits, fault, closeness))?;
        Some(Likeness { slip, fault, habits: *habits })
    }

    fn fits(&self, habits: Habits, fault: Option<Fault>, closeness: Closeness) -> bool {
        let mut ties = vec![Tie::First, Tie::Last];
        // With only the answers to go by, that would fit too much.
        if closeness != Closeness::Answers {
            ties.push(Tie::Any);
        }
        let mut views = vec![1.0, -1.0];
        let mut sure_choices = 0;
        let mut has_finite_value = false;
        for (run, case) in &self.runs {
            if closeness == Closeness::EvenTrees && !case.is_even() {
                continue;
            }
            let outcome = model::search(case, habits, fault);
            if run.crash.is_some() {
                if outcome.met_no_moves {
                    continue;
                }
                return false;
            }
            sure_choices += usize::from(outcome.chosen.len() == 1);
            ties.retain(|&tie| !self.judge.gives_move || is_same_move(run, case, &outcome, tie));
            // With a wrong sign or side, the judge cannot tell whose view a value is from.
            views.retain(|&sign| {
                let expected =
                    if case.mover() == Side::Min { sign * outcome.value } else { outcome.value };
                run.value.is_none_or(|value| self.judge.is_same(value, expected))
            });
            has_finite_value |= outcome.value.is_finite();
            let has_leaves = closeness == Closeness::Answers || outcome.scored == run.scored;
            if ties.is_empty() || views.is_empty() || !has_leaves {
                return false;
            }
        }
        // A faulty search for which all moves tie would fit any choice, and one that only gives
        // infinities any value of that sign.
        let is_vague = ties == [Tie::Any] && 8 * sure_choices <= self.runs.len();
        !is_vague && (has_finite_value || closeness != Closeness::Answers)
    }
}

fn is_same_move(run: &Run, case: &Case, outcome: &Outcome, tie: Tie) -> bool {
    let Some(Played::To(id)) = run.played else {
        return run.played.is_none() && outcome.chosen.is_empty();
    };
    // Where no move beats the starting value, code returns none or one that it began with.
    let all: Vec<usize> = case.root.children.iter().map(|child| child.id).collect();
    let chosen = if outcome.chosen.is_empty() { &all } else { &outcome.chosen };
    match tie {
        Tie::First => chosen.first() == Some(&id),
        Tie::Last => chosen.last() == Some(&id),
        Tie::Any => chosen.contains(&id),
    }
}
