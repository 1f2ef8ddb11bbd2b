//! The steps of a search as data.

use super::narration::narrate_at;
use super::{Naming, Object, data, maxn, mcts};
use crate::base::messages::Lang;
use crate::search::trace::{Progress, Replay, Step, Trace};

pub(crate) fn event(trace: &Trace, replay: &Replay, number: usize) -> Object {
    let step = replay.step(trace, number);
    let start = Object::default()
        .put("step", number)
        .put("event", step.keyword())
        .put("node", step.subject().id());
    details(start, step)
        .put("text", narrate_at(trace, replay, number, Naming::Numbered).get(Lang::En))
}

fn details(event: Object, step: Step) -> Object {
    let node = step.subject();
    match step {
        Step::Iteration(_, trial, stage) => match node.trace().trials() {
            Some(all) => mcts::data::event(event, all, node, trial, stage),
            None => event,
        },
        Step::Start(_) => event,
        Step::End(_) if node.counts().is_some() => event,
        Step::BackUp(child) if node.payoffs().is_some() => {
            maxn::put_value(event, child.best_so_far().and_then(|best| best.payoffs()))
                .put("child", child.id())
        }
        Step::Score(_) | Step::Finish(_) | Step::End(_) if node.payoffs().is_some() => {
            maxn::put_value(event, node.payoffs())
                .put("bound", node.bound().map(|bound| bound.to_string()))
        }
        Step::Expand(_) => {
            let generated = node
                .children()
                .into_iter()
                .filter(|child| child.generated_with_siblings())
                .map(|child| child.id());
            event
                .score("alpha", node.alpha().as_ref())
                .score("beta", node.beta().as_ref())
                .put("generated", generated.collect::<Vec<_>>())
        }
        Step::BackUp(child) => {
            match (child.parent_progress(), node.role().side().filter(|_| node.alpha().is_some())) {
                (Some(Progress::Best { value, limit }), Some(side)) => {
                    event.score("value", &value).score(data::limit_keyword(side), &limit)
                }
                (Some(Progress::Best { value, .. }), None) => event.score("value", &value),
                (Some(Progress::Between(known)), _) => {
                    event.score("low", &known.low).score("high", &known.high)
                }
                (None, _) => event,
            }
            .put("child", child.id())
        }
        Step::Cut(_) => {
            let skipped: Vec<_> = node.skipped().into_iter().map(|branch| branch.name).collect();
            event.put("cut", data::cut_keyword(node)).put("skipped", skipped)
        }
        Step::Score(_) | Step::Repeat(_) | Step::Finish(_) | Step::End(_) => {
            let event = event
                .score("value", node.value().as_ref())
                .put("bound", node.bound().map(|bound| bound.to_string()));
            match node.same_as() {
                Some(original) => event.put("same_as", original.id()),
                None => event,
            }
        }
    }
}
