//! `plytree check`.

use std::path::PathBuf;

use super::{Exit, search};
use crate::error::Error;
use crate::exercise::{Answer, assess};
use crate::input::{Sheet, Typed};
use crate::messages::exercise as say;
use crate::present::reports::grade::describe;
use crate::render::Format;
use crate::request::{self, Named};
use crate::world::Context;

pub(super) fn run(args: &request::Check, format: Format, context: &Context) -> Result<Exit, Error> {
    let texts = [&args.value, &args.played, &args.strategy, &args.scored, &args.pruned];
    if texts.iter().all(|text| text.is_none()) && args.cuts.is_none() && args.answers.is_none() {
        return Err(Error::input(say::nothing_to_check()).hint(say::answer_flags()));
    }
    let sheet = |path: &PathBuf| {
        Sheet::read(&context.read(path)?, context.lang())
            .map_err(|error| error.within(path.display()))
    };
    let answer = Answer {
        sheet: args.answers.as_ref().map(sheet).transpose()?,
        scored: args.scored.clone(),
        pruned: args.pruned.clone(),
        cuts: args.cuts,
        value: args
            .value
            .as_deref()
            .map(Typed::read)
            .transpose()
            .map_err(|error| error.within("--value"))?,
        played: args.played.clone(),
        strategy: args.strategy.clone(),
        spelling: args.search.problem.game.spelling()?,
    };
    let mut flags = args.search.clone();
    if args.pruned.is_some() || args.cuts.is_some() {
        flags.method.algorithm.get_or_insert(Named::AlphaBeta);
    }

    let trace = search::record(&flags, context)?;
    let conventions = request::conventions()?;
    let (mistakes, diagnoses) = context.with_progress(|| assess(&trace, &answer, &conventions))?;
    let (report, document) = describe(&trace, &mistakes, &diagnoses, context.lang());
    context.report(format, report, document, "mistakes")?;
    Ok(if mistakes.is_empty() { Exit::Done } else { Exit::Negative })
}
