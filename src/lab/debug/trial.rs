//! A search, tried on every tree of a family.

use super::catalogue::{Change, Leaves, Place};
use super::conventions::Required;
use super::judge::{Failure, Judge};
use super::naming::{Likeness, likenesses};
use super::subject::{About, Run, Subject};
use super::trees::Family;
use crate::base::error::Error;
use crate::game::Side;

pub(super) struct Trial {
    pub(super) runs: Vec<Run>,
    pub(super) judge: Judge,
    pub(super) failure: Option<Failure>,
}

impl Trial {
    fn new(family: Family, required: Required, runs: Vec<Run>) -> Trial {
        let judge = Judge::new(family, required, &runs);
        let gives_nothing = !judge.gives_value && !judge.gives_move;
        let failure = judge.failure(&runs).or(gives_nothing.then_some(Failure::Answer));
        Trial { runs, judge, failure }
    }

    pub(super) fn has_wrong_answers(&self) -> bool {
        matches!(self.failure, Some(Failure::Crash | Failure::Answer))
    }

    pub(super) fn likenesses(&self, about: &About) -> Vec<Likeness> {
        let has_answers = self.judge.gives_value || self.judge.gives_move;
        match self.failure {
            Some(failure) if failure != Failure::Convention && has_answers => {
                likenesses(&self.judge, &self.runs, failure, about.clues.as_ref())
            }
            _ => Vec::new(),
        }
    }
}

pub(super) fn try_on(
    subject: &mut Subject,
    family: Family,
    required: Required,
) -> Result<Trial, Error> {
    let mut runs = Vec::new();
    for case in family.cases() {
        runs.push(subject.run(case)?);
    }
    let about = subject.about.clone();
    if about.takes_window && !family.task.has_chance() {
        for case in family.outside_window() {
            runs.extend(Some(subject.run(case)?).filter(|run| run.crash.is_none()));
        }
    }
    let whole = Trial::new(family, required, runs);
    if about.is_told_root || !family.has_min_roots || whole.failure.is_none() {
        return Ok(whole);
    }
    // The textbook's search calls whoever moves at the root MAX, and may be meant for nobody else.
    let of_max = whole.runs.iter().filter(|run| run.case.mover() == Side::Max).cloned();
    let of_max = Trial::new(Family { has_min_roots: false, ..family }, required, of_max.collect());
    let takes_root_for_max = |likeness: &Likeness| {
        likeness.fault.is_some_and(|fault| match fault.change {
            Change::Flipped => fault.place == Place::RootOf(Side::Min),
            Change::Negates(Leaves::Estimates) => fault.place == Place::UnderMin,
            _ => false,
        })
    };
    let is_enough =
        of_max.failure.is_some() || whole.likenesses(&about).iter().any(takes_root_for_max);
    Ok(if is_enough { of_max } else { whole })
}
