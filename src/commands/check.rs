//! `plytree check`.

use std::path::Path;

use super::{Exit, search, when};
use crate::course::answers::{Form, Sheet, Typed, Written};
use crate::course::{Answer, assess};
use crate::error::Error;
use crate::input::decode;
use crate::limits::MAX_INPUT_BYTES;
use crate::messages::{exercise as say, marks, unknowns};
use crate::present::reports::grade::describe;
use crate::render::Format;
use crate::request::{self, Group};
use crate::world::Context;

pub(super) fn run(args: &request::Check, format: Format, context: &Context) -> Result<Exit, Error> {
    if let Some(claim) = &args.claim {
        return when::check(args, claim, format, context);
    }
    if let Some((option, _)) = args.facts.given().first() {
        return Err(Error::input(unknowns::needs_when(option.label())));
    }
    let texts =
        [&args.value, &args.played, &args.strategy, &args.scored, &args.pruned, &args.selected];
    if texts.iter().all(|text| text.is_none()) && args.cuts.is_none() && args.answers.is_none() {
        return Err(Error::input(say::nothing_to_check()).hint(say::answer_flags()));
    }
    let mut flags = args.search.clone();
    flags.method.implied.has_cuts = args.pruned.is_some() || args.cuts.is_some();
    let trace = search::record(&flags, context)?;

    let is_two_sided = trace.rules().is_two_sided();
    let written =
        args.answers.as_ref().map(|path| answers(path, is_two_sided, context)).transpose()?;
    let line =
        |key: &str| written.as_ref()?.lines.get(key).filter(|line| !line.is_empty()).cloned();
    let (played, selected) =
        if trace.trials().is_some() { (None, line("move")) } else { (line("move"), None) };
    let value = args.value.as_deref().filter(|_| is_two_sided).map(Typed::read);
    let answer = Answer {
        sheet: written
            .as_ref()
            .map(|written| written.sheet.clone())
            .filter(|sheet| !sheet.entries.is_empty()),
        scored: args.scored.clone(),
        pruned: args.pruned.clone(),
        cuts: args.cuts,
        value: value.transpose().map_err(|error| error.within("--value"))?,
        written_value: args.value.clone(),
        selected: args.selected.clone().or(selected),
        played: args.played.clone().or(played),
        strategy: args.strategy.clone().or(line("strategy")),
        spelling: args.search.problem.game.spelling()?,
    };
    let conventions = request::conventions()?;
    let (mistakes, diagnoses) = context.with_progress(|| assess(&trace, &answer, &conventions))?;
    let (report, document) = describe(&trace, &mistakes, &diagnoses, context.lang());
    context.report(format, report, document, "mistakes")?;
    Ok(if mistakes.is_empty() { Exit::Done } else { Exit::Negative })
}

/// What is written in a CSV sheet, or in the form of one question.
fn answers(path: &Path, is_two_sided: bool, context: &Context) -> Result<Written, Error> {
    context.add_input(path)?;
    let (bytes, lang) = (context.bytes_of(path, MAX_INPUT_BYTES)?, context.lang());
    let read = || {
        if !Form::is_form(&bytes) {
            let read = if is_two_sided { Sheet::read } else { Sheet::read_with_tuples };
            return Ok(Written { sheet: read(&decode(&bytes)?, lang)?, ..Written::default() });
        }
        let mut questions = Form::read(&bytes, lang)?.questions.into_values();
        questions
            .next()
            .filter(|_| questions.next().is_none())
            .ok_or_else(|| Error::input(marks::one_question()))
    };
    read().map_err(|error: Error| error.within(path.display()))
}
