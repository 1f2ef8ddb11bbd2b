//! The steps of a search as a transcript: narration, or events in JSON.

use std::io::Write;

use super::json::{self, Object};
use super::narration::narrate;
use super::{Options, markdown};
use crate::error::Error;
use crate::messages::Lang;
use crate::trace::{Progress, Replay, Step, Trace};

pub(crate) fn plain(trace: &Trace, options: &Options, out: &mut dyn Write) -> Result<(), Error> {
    let (replay, style) = (Replay::new(trace), options.style());
    let digits = replay.last().to_string().len();
    for (number, step) in replay.steps(trace) {
        style.paragraph(out, &format!("{number:>digits$}. "), narrate(step).get(style.lang))?;
    }
    Ok(())
}

pub(crate) fn list(trace: &Trace, options: &Options, out: &mut dyn Write) -> Result<(), Error> {
    for (number, step) in Replay::new(trace).steps(trace) {
        options.style().line(
            out,
            &format!("{number}. {}", markdown::escape(narrate(step).get(options.lang))),
        )?;
    }
    Ok(())
}

pub(crate) fn events(trace: &Trace, options: &Options, out: &mut dyn Write) -> Result<(), Error> {
    let replay = Replay::new(trace);
    let events = replay.steps(trace).map(|(number, step)| {
        let start = Object::default()
            .put("step", number)
            .put("event", step.keyword())
            .put("node", step.subject().id());
        details(start, step).put("text", narrate(step).get(Lang::En)).into()
    });
    Ok(json::result(trace).notes(&options.notes).write_with(out, Some(("events", events)))?)
}

fn details(event: Object, step: Step) -> Object {
    let node = step.subject();
    match step {
        Step::Start(_) => event,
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
                    event.score("value", &value).score(json::limit_keyword(side), &limit)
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
            node.same_as()
                .into_iter()
                .fold(event, |event, original| event.put("same_as", original.id()))
        }
    }
}
