//! `plytree search`.

use crate::cli::Verdict;
use crate::cli::args::{SearchArgs, Tidy, ViewArgs};
use crate::cli::context::Context;
use crate::error::Error;
use crate::messages::{amount, command, report, search as say};
use crate::present::{Options, Report, document, overview, phrases};
use crate::render::{self, Content, Format};
use crate::search::{Bound, Rules, Settings, Summary};
use crate::trace::{Outline, Position, Trace};

/// On a terminal, a table longer than this shows only its top levels.
const MOST_ROWS: usize = 1000;

#[derive(clap::Args)]
#[command(tidied())]
#[command(after_help = "\
Formats: table, tree, markdown, csv, json, brackets, svg, png, pdf, tikz, mermaid, dot, html, xlsx

Examples:
  plytree search                          the Jogo do Galo exercise
  plytree search --from 4                 its follow-up question
  plytree search --tree '[[3,12,8],[2,4,6],[14,5,2]]' --algorithm alphabeta
  plytree search --game nim:1,2 -o nim.svg")]
pub(in crate::cli) struct Args {
    #[command(flatten)]
    flags: Flags,
}

// What `step` takes too.
#[derive(clap::Args)]
pub(super) struct Flags {
    #[command(flatten)]
    pub(super) search: SearchArgs,
    #[command(flatten)]
    pub(super) view: ViewArgs,
}

pub(in crate::cli) fn run(args: &Args, context: &Context) -> Result<Verdict, Error> {
    run_with(&args.flags, context)
}

pub(super) fn run_with(args: &Flags, context: &Context) -> Result<Verdict, Error> {
    let format =
        context.format(if args.view.summary { &Format::REPORTS } else { &Format::TREES })?;
    let mut options = args.view.options(context)?;
    check_options(format, &options, context)?;
    let (position, settings) = args.search.resolve(context)?;
    (options.notes, options.scope.watch) = (context.notes().clone(), settings.watch.clone());
    if args.view.summary {
        return summarize(&position, &settings, format, context);
    }
    let trace = record(&position, &settings, context)?;
    let is_table = matches!(format, Format::Table | Format::Tree);
    let shortened =
        is_table && context.on_terminal && !args.view.all && shorten(&trace, &mut options)?;
    context.write_watched(&settings.watch, |out| {
        render::write(Content::Tree(&trace), format, &options, out)
    })?;
    if let Some(depth) = options.scope.depth.filter(|_| shortened) {
        context.tell(report::top_levels(
            amount::levels(depth + 1),
            amount::states(trace.nodes().len()),
        ));
    }
    Ok(Verdict::Done)
}

/// Refuses flags that the format would silently ignore, and a blank in place of answers.
pub(super) fn check_options(
    format: Format,
    options: &Options,
    context: &Context,
) -> Result<(), Error> {
    if options.drawing.blank {
        context.keep_answers()?;
    }
    let is_picture = Format::PICTURES.contains(&format);
    match (options.drawing.blank, options.drawing.at) {
        (true, _) if !is_picture && format != Format::Csv => {
            Err(Error::input(command::blank_formats()))
        }
        (_, Some(_)) if !is_picture => Err(Error::input(command::at_formats())),
        _ => Ok(()),
    }
}

/// Searches, and warns of a result that may mislead.
pub(super) fn record(
    position: &Position,
    settings: &Settings,
    context: &Context,
) -> Result<Trace, Error> {
    let trace = context.with_progress(|| position.search(settings))?;
    warn(trace.summary(), trace.rules(), context);
    Ok(trace)
}

fn warn(summary: &Summary, rules: &Rules, context: &Context) {
    if let Some((estimate, win)) = summary.estimate_past_win.as_ref().zip(rules.win.as_ref()) {
        context.warn(say::estimate_past_win(estimate, win));
    }
    if summary.bound != Bound::Exact {
        context.warn(say::root_is_bound(summary.bounded()));
    }
}

fn summarize(
    position: &Position,
    settings: &Settings,
    format: Format,
    context: &Context,
) -> Result<Verdict, Error> {
    let mut rules = position.game().rules(settings)?;
    let summary = context.with_progress(|| position.game().summarize(&mut rules))?;
    warn(&summary, &rules, context);
    let mut report = Report::new(context.lang());
    report.heading(phrases::heading(position));
    overview::add_result(&mut report, position, &rules, &summary, None);
    context.report(format, report, document::summary(position, &rules, &summary), "rounds")?;
    Ok(Verdict::Done)
}

/// Narrows the options to as many levels as fit, and says whether it had to.
fn shorten(trace: &Trace, options: &mut Options) -> Result<bool, Error> {
    let fits = |options: &Options| {
        Outline::up_to(trace, &options.scope, MOST_ROWS).map(|outline| outline.is_some())
    };
    if options.scope.depth.is_some() || fits(options)? {
        return Ok(false);
    }
    for depth in 1.. {
        options.scope.depth = Some(depth);
        if !fits(options)? {
            options.scope.depth = Some(depth - 1);
            break;
        }
    }
    Ok(true)
}
