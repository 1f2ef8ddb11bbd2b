//! `plytree step`.

use std::io::{IsTerminal, stdin};

use super::search;
use crate::cli::args::Tidy;
use crate::cli::context::Context;
use crate::cli::format::Format;
use crate::cli::{Verdict, stepper};
use crate::error::Error;
use crate::render::picture::pdf::slides;
use crate::render::steps;

#[derive(clap::Args)]
#[command(tidied())]
#[command(after_help = "\
On a terminal this is interactive; press ? for the keys. Piped, it prints the narration.
Formats: table and markdown (the narration), json (the events), html (a lesson), xlsx,
pdf (a page per step); with --at, any picture format

Examples:
  plytree step --algorithm alphabeta
  plytree step --example aima --algorithm alphabeta --plain
  plytree step -o lesson.html")]
pub(in crate::cli) struct Args {
    /// Print the narration, even on a terminal
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    flags: search::Flags,
}

pub(in crate::cli) fn run(args: &Args, context: &Context) -> Result<Verdict, Error> {
    if args.flags.view.summary {
        return search::run_with(&args.flags, context);
    }
    let (format, mut options) =
        (context.format(&search::FORMATS)?, args.flags.view.options(context)?);
    search::check_options(format, &options, context)?;
    let (position, settings) = args.flags.search.resolve(context)?;
    (options.notes, options.scope.watch) = (context.notes().clone(), settings.watch.clone());
    let trace = search::record(&position, &settings, context)?;
    // Keys are read from the terminal itself when a tree was piped in.
    let has_keys = stdin().is_terminal() || args.flags.search.problem.game.reads_stdin();
    if format == Format::Table && context.on_terminal && has_keys && !args.plain {
        stepper::run(
            trace,
            crate::search::Settings { watch: context.watch.clone(), ..settings },
            context.style,
        )?;
        return Ok(Verdict::Done);
    }
    context.write_watched(&settings.watch, |out| match format {
        Format::Table => steps::plain(&trace, &options, out),
        Format::Markdown => steps::list(&trace, &options, out),
        Format::Json => steps::events(&trace, &options, out),
        Format::Pdf if options.drawing.at.is_none() && !options.drawing.blank => {
            slides(&trace, &options, out)
        }
        _ => search::write(&trace, format, &options, out),
    })?;
    Ok(Verdict::Done)
}
