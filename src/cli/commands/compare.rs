//! `plytree compare`.

use super::with_game;
use crate::analysis::Comparison;
use crate::cli::Verdict;
use crate::cli::args::{GameArgs, Tidy, TimeLimit, range};
use crate::cli::context::Context;
use crate::error::Error;
use crate::eval::NAMED;
use crate::limits::MAX_LEVELS;
use crate::messages::{analysis as say, printable};
use crate::players::Playable;
use crate::present::reports::comparison;
use crate::render::{Content, Format};

#[derive(clap::Args)]
#[command(tidied())]
#[command(after_help = "\
Formats: table, markdown, csv, json; svg, png and pdf plot errors against depth

Examples:
  plytree compare
  plytree compare --eval galo --eval 'mine=5*x2 - 5*o2 + x_center' --depth 1-4 --disagree
  plytree compare --depth 1-6 -o chart.svg")]
pub(in crate::cli) struct Args {
    /// A name, a formula or LABEL=FORMULA; repeat it for each [default: all the named ones]
    #[arg(long, value_name = "NAME")]
    eval: Vec<String>,
    /// A depth, a range such as 1-6, or full [default: 2; for a chart 1-6]
    #[arg(long, value_name = "RANGE")]
    depth: Option<String>,
    /// Show the simplest boards on which they choose differently, and who is right
    #[arg(long)]
    disagree: bool,
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    time_limit: TimeLimit,
}

pub(in crate::cli) fn run(args: &Args, context: &Context) -> Result<Verdict, Error> {
    with_game!(args.game.read(context)?, |game, state| compare(&game, &state, args, context))
}

/// A label and its formula. A textbook's `Eval(s) =` belongs to the formula.
fn labelled(text: &str) -> (String, String) {
    let (label, formula) =
        text.split_once('=').filter(|(label, _)| !label.trim().is_empty()).unwrap_or((text, text));
    (printable(label.trim()), formula.into())
}

fn compare<G: Playable>(
    game: &G,
    state: &G::State,
    args: &Args,
    context: &Context,
) -> Result<Verdict, Error> {
    let format = context
        .format(&[&Format::REPORTS[..], &[Format::Svg, Format::Png, Format::Pdf]].concat())?;
    let is_report = Format::REPORTS.contains(&format);
    if game.outcome(state).is_some() {
        return Err(Error::input(say::no_move_to_make()));
    }
    let longest = game.longest_game(state).unwrap_or(MAX_LEVELS).to_string();
    let depths = range(
        "--depth",
        &args
            .depth
            .as_deref()
            .unwrap_or(if is_report { "2" } else { "1-6" })
            .replace("full", &longest),
    )?;
    if *depths.start() < 1 || *depths.end() > MAX_LEVELS as i64 {
        return Err(Error::input(say::deepest(MAX_LEVELS)));
    }
    let depths: Vec<u32> = depths.map(|depth| depth as u32).collect();
    let formulas: Vec<_> = match args.eval.as_slice() {
        [] => NAMED.into_iter().filter(|name| game.formula(name).is_ok()).map(labelled).collect(),
        given => given.iter().map(|text| labelled(text)).collect(),
    };
    let watch = args.time_limit.watch(context);
    let comparison = context.with_progress(|| {
        Comparison::new(game, [&game.start(), state], &formulas, &depths, &watch)
    })?;
    if is_report {
        let (report, document) =
            comparison::describe(game, state, &comparison, args.disagree, context.lang());
        context.report(format, report, document, "results")?;
        return Ok(Verdict::Done);
    }
    let chart = Content::Chart(&comparison.contenders, &depths);
    context.write(|out| crate::render::write(chart, format, &context.options(), out))?;
    Ok(Verdict::Done)
}
