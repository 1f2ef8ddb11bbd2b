//! `plytree check`.

use std::path::PathBuf;

use super::search;
use crate::cli::Verdict;
use crate::cli::args::{Named, SearchArgs, Tidy};
use crate::cli::context::Context;
use crate::error::Error;
use crate::exercise::{Answer, assess};
use crate::input::{Sheet, Typed};
use crate::messages::exercise as say;
use crate::present::reports::grade::describe;
use crate::render::Format;

#[derive(clap::Args)]
#[command(tidied())]
#[command(
    next_help_heading = "Your answer",
    after_help = "\
Formats: table, markdown, csv, json. The exit status is 1 if the answer is wrong.

Examples:
  plytree check --from 4 --value 12 --strategy 1,2,9
  plytree check --example aima --algorithm alphabeta --scored 3,12,8,2,14,5,2
  plytree search --example aima --blank -o mine.csv
  plytree check --example aima --answers mine.csv"
)]
pub(in crate::cli) struct Args {
    /// The root's value
    #[arg(long, value_name = "N")]
    value: Option<String>,
    /// A best move
    #[arg(long = "move", value_name = "MOVE")]
    played: Option<String>,
    /// The chosen states from the root: 1,2,9
    #[arg(long, value_name = "IDS")]
    strategy: Option<String>,
    /// The number of cuts; implies --algorithm alphabeta
    #[arg(long, value_name = "N")]
    cuts: Option<u64>,
    /// The leaves scored, in order, by name or by value
    #[arg(long, value_name = "LEAVES")]
    scored: Option<String>,
    /// What is pruned: nodes, edges, pairs such as C-I, leaves' values, or none; implies --algorithm alphabeta
    #[arg(long, value_name = "NODES")]
    pruned: Option<String>,
    /// The table of `search --blank --format csv`, filled in
    #[arg(long, value_name = "FILE")]
    answers: Option<PathBuf>,
    #[command(flatten)]
    search: SearchArgs,
}

pub(in crate::cli) fn run(args: &Args, context: &Context) -> Result<Verdict, Error> {
    let format = context.format(&Format::REPORTS)?;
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
    let (position, settings) = flags.resolve(context)?;
    let trace = search::record(&position, &settings, context)?;
    let (mistakes, diagnoses) = context.with_progress(|| assess(&trace, &answer))?;
    let (report, document) = describe(&trace, &mistakes, &diagnoses, context.lang());
    context.report(format, report, document, "mistakes")?;
    Ok(if mistakes.is_empty() { Verdict::Done } else { Verdict::Negative })
}
