//! `plytree check`.

use std::path::Path;

use super::{Exit, recording, when};
use crate::app::request::{self, Group};
use crate::app::world::Context;
use crate::base::error::Error;
use crate::base::limits::MAX_INPUT_BYTES;
use crate::base::messages::{exercise as say, marks, unknowns};
use crate::course::answers::{Form, Sheet, Written};
use crate::course::check::report::describe;
use crate::course::exam::Task;
use crate::course::key::Labels;
use crate::course::{Answer, assess};
use crate::input::decode;
use crate::show::render::Format;

pub(super) fn run(args: &request::Check, format: Format, context: &Context) -> Result<Exit, Error> {
    if let Some(claim) = &args.claim {
        return when::check(args, claim, format, context);
    }
    let is_misplaced = |name: &str| name != "integers" || args.answers.is_none();
    if let Some((option, _)) =
        args.facts.given().iter().find(|(option, _)| is_misplaced(option.name))
    {
        return Err(Error::input(unknowns::needs_when(option.label())));
    }
    let texts =
        [&args.value, &args.played, &args.strategy, &args.scored, &args.pruned, &args.selected];
    if texts.iter().all(|text| text.is_none()) && args.cuts.is_none() && args.answers.is_none() {
        return Err(Error::input(say::nothing_to_check()).hint(say::answer_flags()));
    }
    let mut flags = args.search.clone();
    flags.method.implied.has_cuts = args.pruned.is_some() || args.cuts.is_some();
    let written = args.answers.as_ref().map(|path| answers(path, context)).transpose()?;
    if let Some(written) = written.as_ref().filter(|written| written.lines.contains_key("range1")) {
        return check_ranges(args, written, format, context);
    }
    let trace = recording::record(&flags, context)?;
    if trace.rules().is_two_sided()
        && let Some((written, path)) = written.as_ref().zip(args.answers.as_ref())
    {
        written.sheet.check_columns().map_err(|error| error.within(path.display()))?;
    }
    let answer = Answer {
        written,
        scored: args.scored.clone(),
        pruned: args.pruned.clone(),
        cuts: args.cuts,
        value: args.value.clone(),
        selected: args.selected.clone(),
        played: args.played.clone(),
        strategy: args.strategy.clone(),
        spelling: args.search.problem.game.spelling()?,
        labels: Labels::WithPaths,
    };
    let conventions = request::conventions()?;
    let (mistakes, diagnoses) = context.with_progress(|| assess(&trace, &answer, &conventions))?;
    let (report, document) = describe(&trace, &mistakes, &diagnoses, context.lang());
    context.report(format, report, document, "mistakes")?;
    Ok(if mistakes.is_empty() { Exit::Done } else { Exit::Negative })
}

/// Grades the form of a question about an unknown leaf.
fn check_ranges(
    args: &request::Check,
    written: &Written,
    format: Format,
    context: &Context,
) -> Result<Exit, Error> {
    let trace = recording::record_or_pose(&args.search.clone().about_unknowns(), context)?;
    let task = Task::new(trace, written.asked.as_deref().unwrap_or_default(), args.facts.integers)?;
    let graded = task.key()?.grade(written)?;
    let mistakes: Vec<_> = graded.mistakes.into_iter().map(|(_, mistake)| mistake).collect();
    let (report, document) = describe(&task.trace, &mistakes, &[], context.lang());
    context.report(format, report, document, "mistakes")?;
    Ok(if mistakes.is_empty() { Exit::Done } else { Exit::Negative })
}

/// What is written in a CSV sheet, or in the form of one question.
fn answers(path: &Path, context: &Context) -> Result<Written, Error> {
    context.add_input(path)?;
    let bytes = context.bytes_of(path, MAX_INPUT_BYTES)?;
    let lang = context.lang();
    let read = || {
        if !Form::is_form(&bytes) {
            return Ok(Written {
                sheet: Sheet::read(&decode(&bytes)?, lang)?,
                ..Written::default()
            });
        }
        let form = Form::read(&bytes, lang)?;
        if form.has_other_tab {
            context.note(marks::other_tab(path.display().to_string()));
        }
        let mut questions = form.questions.into_values();
        questions
            .next()
            .filter(|_| questions.next().is_none())
            .ok_or_else(|| Error::input(marks::one_question()))
    };
    read().map_err(|error: Error| error.within(path.display()))
}
