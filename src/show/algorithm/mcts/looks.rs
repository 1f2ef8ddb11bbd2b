//! What a node of a Monte Carlo search shows in a picture.

use super::rounded;
use crate::base::messages::{Localize, monte_carlo as say};
use crate::search::trace::{Iterations, Node, Replay, Stage, Step};
use crate::show::algorithm::Frame;
use crate::show::phrases::winner_in_words;
use crate::show::{Feature, Look};

/// How much thicker than a plain one the edge is that every playout passed.
const THICKEST: f64 = 9.0;

/// The steps of the iterations that pass the node or its parent, and the step after each.
pub(super) fn moments(trials: &Iterations, replay: &Replay, node: Node) -> Vec<usize> {
    let mut passing: Vec<_> =
        trials.visits(node.parent().unwrap_or(node)).iter().map(|visit| visit.0).collect();
    passing.extend(trials.list().len().checked_sub(1));
    let steps = passing.into_iter().map(|trial| replay.steps_of_trial(trial));
    steps.flat_map(|steps| *steps.start()..=steps.end() + 1).collect()
}

pub(super) fn look(trials: &Iterations, node: Node, step: Option<usize>, frame: &Frame) -> Look {
    let (trace, drawing) = (node.trace(), frame.drawing);
    let timeline = frame.replay.zip(step).filter(|(replay, step)| *step < replay.last());
    let done = timeline.map_or(if drawing.blank { 0 } else { usize::MAX }, |(replay, step)| {
        replay.trials_done(step)
    });
    let counts = trials.counts(node, done);
    let share = counts.visits as f64 / trials.counts(trace.root(), usize::MAX).visits.max(1) as f64;
    let mut look = Look { value: counts.typeset(), weight: THICKEST * share, ..Look::default() };
    if drawing.blank {
        look.limits.extend(drawing.has_room_for_values().then(|| "→".into()));
        return look;
    }
    look.hidden = timeline.is_some_and(|(replay, step)| step < replay.generated(node));
    if drawing.shows(Feature::Numbers) {
        look.number = format!("#{}", node.id());
    }

    // The iteration that is shown, and the node that it has come down to.
    let shown = match timeline.map(|(replay, step)| replay.step(trace, step)) {
        Some(Step::Iteration(at, trial, Stage::Select)) => {
            trials.selected_below(at, trial).map(|end| (trial, end))
        }
        Some(Step::Iteration(at, trial, _)) => Some((trial, at)),
        Some(_) => None,
        None if trials.is_given => trace.strategy().pop().map(|end| (trials.list().len() - 1, end)),
        None => None,
    };
    let mut lines = Vec::new();
    if let Some((trial, end)) = shown {
        look.chosen = end.lineage().any(|above| above == node);
        let is_current = timeline.is_none() || done == trial;
        if is_current
            && node.parent().is_some_and(|parent| {
                trials.selected_below(parent, trial).is_some()
                    && end.lineage().skip(1).any(|above| above == parent)
            })
        {
            lines.push(format!("UCB {}", rounded(trials.ucb(node, trial))));
        }
    } else if timeline.is_none() {
        look.chosen = frame.strategy.get(node.ply()) == Some(&node.id());
        let winner = frame.winners.get(node.sibling()).filter(|_| node.ply() == 1);
        lines.extend(
            winner.map(|winner| winner_in_words(*winner, &node.view()).localize(frame.lang)),
        );
    }
    if timeline.is_none() && trials.is_given && trials.counts(node, 0) != counts {
        let before = if trials.is_new(node) {
            say::new_node()
        } else {
            say::was(trials.counts(node, 0).typeset())
        };
        lines.push(before.localize(frame.lang));
    }
    look.chosen &= drawing.shows(Feature::Strategy);
    if !drawing.shows(Feature::Values) {
        (look.value, lines) = Default::default();
    }
    if node.expansion().is_none() {
        look.remark = lines.iter().map(|line| format!(" {line}")).collect();
    } else {
        look.limits = lines;
    }
    look
}
