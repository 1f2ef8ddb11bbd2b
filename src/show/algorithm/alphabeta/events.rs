//! The steps of a search as data.

use super::data;
use crate::search::trace::{Progress, Step};
use crate::show::Object;

pub(in crate::show) fn event(event: Object, step: Step) -> Object {
    let node = step.subject();
    match step {
        Step::Start(_) | Step::Iteration(..) => event,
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
            event.put("cut", node.cut().map(|cut| cut.to_string())).put("skipped", skipped)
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
