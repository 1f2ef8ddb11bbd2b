//! A Monte Carlo search as data.

use serde_json::Value;

use crate::base::score::{Counts, tidied};
use crate::game::Side;
use crate::search::Sampling;
use crate::search::trace::{Iterations, Node, Position, Stage, Trace};
use crate::show::Object;
use crate::show::algorithm::alphabeta;
use crate::solve::result_for;

fn number(number: f64) -> Value {
    match number {
        _ if !number.is_finite() => "inf".into(),
        _ if number.fract() == 0.0 && number.abs() < 1e15 => (number as i64).into(),
        _ => number.into(),
    }
}

pub(crate) fn put_counts(object: Object, counts: Counts) -> Object {
    object.put("wins", number(tidied(counts.wins))).put("visits", counts.visits)
}

pub(super) fn settings(position: &Position, sampling: &Sampling) -> Object {
    let is_game = position.extra().counts.is_none();
    Object::about(position)
        .put("algorithm", "mcts")
        .put("explore", sampling.explore)
        .put("credit", sampling.credit.to_string())
        .put("iterations", is_game.then_some(sampling.iterations))
        .put("seed", is_game.then_some(sampling.seed))
}

/// Adds the root's moves, each with its value for MAX where the solver found that.
pub(super) fn totals(trace: &Trace) -> Object {
    let winners = trace.root().position().game().winners();
    let entry = |child: Node| {
        let value = winners.get(child.sibling()).map(|winner| result_for(Side::Max, *winner));
        put_counts(
            Object::default().put("move", child.move_name()),
            child.counts().unwrap_or_default(),
        )
        .put("value", value)
    };
    alphabeta::data::summary_of(trace)
        .without("value")
        .without("bound")
        .put("moves", trace.root().children().into_iter().map(entry).collect::<Vec<_>>())
}

fn scores(trials: &Iterations, parent: Node, trial: usize) -> Vec<Value> {
    parent.children().into_iter().map(|child| number(trials.ucb(child, trial))).collect()
}

pub(super) fn iterations(trace: &Trace, trials: &Iterations) -> Vec<Object> {
    let mut iterations = Vec::new();
    for (place, trial) in trials.list().iter().enumerate() {
        let line = trace.line_to(trial.selected);
        let ucb = line.iter().filter_map(Node::parent).map(|parent| scores(trials, parent, place));
        let iteration = Object::default()
            .put("selected", line[1..].iter().map(Node::sibling).collect::<Vec<_>>())
            .put("ucb", Vec::from_iter(ucb))
            .put("added", (trial.start != trial.selected).then_some(trial.start + 1));
        iterations.push(iteration.put("result", trial.result.map(number)));
    }
    iterations
}

pub(super) fn event(
    event: Object,
    trials: &Iterations,
    node: Node,
    trial: usize,
    stage: Stage,
) -> Object {
    let event = event.put("iteration", trial + 1);
    match stage {
        Stage::Select => {
            let child = trials.selected_below(node, trial).map(|child| child.id());
            event.put("ucb", scores(trials, node, trial)).put("child", child)
        }
        Stage::Grow => event,
        Stage::PlayOut | Stage::Update => {
            event.put("result", trials.list()[trial].result.map(number))
        }
    }
}
