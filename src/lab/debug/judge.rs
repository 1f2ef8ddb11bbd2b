//! Whether a search did right on a tree. Where there is doubt, it did.

use super::conventions::{Direction, Required, arranged, direction};
use super::model::{self, Habits};
use super::subject::{Played, Run};
use super::trees::{Family, Scale, Task};
use crate::game::Side;
use crate::search::{CutRule, Returns};

/// How a run can fail, the worst first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Failure {
    Crash,
    /// A wrong value, or a move that is not a best one.
    Answer,
    MissedCut,
    /// It does not keep to a convention that is demanded.
    Convention,
}

#[derive(Clone)]
pub(super) struct Judge {
    pub(super) family: Family,
    pub(super) required: Required,
    pub(super) gives_value: bool,
    pub(super) gives_move: bool,
    /// Whether a value is from the side of whoever moves at the root, as in negamax.
    pub(super) is_movers_view: bool,
    pub(super) direction: Option<Direction>,
    habits: Vec<Habits>,
}

impl Judge {
    /// Takes from the runs what the search returns, and from whose side.
    pub(super) fn new(family: Family, required: Required, runs: &[Run]) -> Judge {
        let of_max = Judge {
            family,
            required,
            gives_value: runs.iter().any(|run| run.value.is_some()),
            gives_move: runs.iter().any(|run| run.played.is_some()),
            is_movers_view: false,
            direction: direction(runs),
            habits: required.habits(family),
        };
        let of_mover = Judge { is_movers_view: true, ..of_max.clone() };
        if of_mover.count_right(runs) > of_max.count_right(runs) { of_mover } else { of_max }
    }

    pub(super) fn count_right(&self, runs: &[Run]) -> usize {
        let answered = runs.iter().filter(|run| run.crash.is_none() && run.case.window.is_none());
        answered.filter(|run| self.is_right(run)).count()
    }

    /// The worst way in which any of the runs fails.
    pub(super) fn failure(&self, runs: &[Run]) -> Option<Failure> {
        let has = |failure| runs.iter().any(|run| self.fails(run, failure));
        if has(Failure::Crash) {
            Some(Failure::Crash)
        } else if has(Failure::Answer) {
            Some(Failure::Answer)
        } else if has(Failure::MissedCut) && !self.only_looks_ahead(runs) {
            Some(Failure::MissedCut)
        } else {
            has(Failure::Convention).then_some(Failure::Convention)
        }
    }

    pub(super) fn fails(&self, run: &Run, failure: Failure) -> bool {
        if run.crash.is_some() {
            return failure == Failure::Crash;
        }
        match failure {
            Failure::Crash => false,
            Failure::Answer => run.case.window.is_none() && !self.is_right(run),
            Failure::MissedCut => self.needless_leaf(run).is_some(),
            Failure::Convention => {
                let order = self.required.order.or(self.direction);
                self.required != Required::default()
                    && !self.habits.iter().any(|&habits| self.keeps_to(run, habits, order))
            }
        }
    }

    /// A value from MAX's side as this search would give it, or the other way round.
    pub(super) fn viewed(&self, value: f64, mover: Side) -> f64 {
        if self.is_movers_view && mover == Side::Min { -value } else { value }
    }

    /// A search for wins and losses may scale them, as to prefer a quick win. Any number beyond the
    /// leaves' stands for infinity.
    pub(super) fn is_same(&self, one: f64, other: f64) -> bool {
        let is_scaled = self.family.scale == Scale::Narrow && !self.family.task.has_chance();
        let most = if is_scaled { 0.0 } else { 9.0 };
        let rounded = |value: f64| if value.abs() > most { value.signum() * 100.0 } else { value };
        (rounded(one) - rounded(other)).abs() < 1e-9
    }

    fn is_right(&self, run: &Run) -> bool {
        let expected = self.viewed(run.case.value(), run.case.mover());
        let is_best =
            matches!(run.played, Some(Played::To(id)) if run.case.best_moves().contains(&id));
        let has_value = run.value.is_some_and(|value| self.is_same(value, expected));
        (has_value || !self.gives_value) && (is_best || !self.gives_move)
    }

    /// The first leaf that it scored and that every right search would have pruned, in its own order.
    ///
    /// Only even trees count. On others a right search may score more, if it deepens round by round
    /// or prefers a quick win.
    pub(super) fn needless_leaf(&self, run: &Run) -> Option<usize> {
        if self.family.task != Task::AlphaBeta || !run.case.is_even() {
            return None;
        }
        let case = arranged(run, self.direction);
        let frontier = case.frontier();
        let mut leaves = run.scored.clone();
        leaves.retain(|&id| frontier.iter().any(|end| end.id == id));
        let mut latest = 0;
        for &habits in &self.habits {
            let needed = model::search(&case, habits, None).scored;
            latest = latest.max(leaves.iter().position(|id| !needed.contains(id))?);
        }
        leaves.get(latest).copied()
    }

    /// Whether it scores more only because it looks at all of a node's children first, as to sort them.
    fn only_looks_ahead(&self, runs: &[Run]) -> bool {
        // With strict cuts, a fail-hard search cuts only just above the leaves, and so is no measure.
        let is_measure = |habits: &&Habits| {
            habits.cut == Some(CutRule::Equal) || habits.returns == Returns::Soft
        };
        let opens_no_more = |run: &Run| {
            let case = arranged(run, self.direction);
            let frontier = case.frontier();
            let parent =
                |id: &usize| frontier.iter().find(|end| end.id == *id).map(|end| end.parent);
            self.habits.iter().filter(is_measure).any(|&habits| {
                let needed = model::search(&case, habits, None).scored;
                let opened: Vec<usize> = needed.iter().filter_map(parent).collect();
                run.scored.iter().filter_map(parent).all(|node| opened.contains(&node))
            })
        };
        self.required == Required::default()
            && runs.iter().filter(|run| run.case.is_even()).all(opens_no_more)
    }

    /// Whether it did exactly what a right search with these habits does.
    fn keeps_to(&self, run: &Run, habits: Habits, order: Option<Direction>) -> bool {
        let right = model::search(&arranged(run, order), habits, None);
        let tells_value = run.case.window.is_some() && habits.cut.is_some();
        right.scored == run.scored
            && (!tells_value || run.value.is_none_or(|value| value == right.value))
    }

    /// The right searches that do exactly as it did on every tree.
    pub(super) fn matching_habits(&self, runs: &[Run]) -> Vec<Habits> {
        let mut all = Required::default().habits(self.family);
        all.retain(|&habits| runs.iter().all(|run| self.keeps_to(run, habits, self.direction)));
        all
    }
}
