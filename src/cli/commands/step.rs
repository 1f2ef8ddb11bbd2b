//! `plytree step`.

use std::io::{IsTerminal, stdin};

use super::search;
use crate::cli::args::Tidy;
use crate::cli::context::Context;
use crate::cli::{Verdict, stepper};
use crate::error::Error;
use crate::render::{Content, Format};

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
        (context.format(&Format::TREES)?, args.flags.view.options(context)?);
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
    context.write_watched(&settings.watch, |out| {
        crate::render::write(Content::Steps(&trace), format, &options, out)
    })?;
    Ok(Verdict::Done)
}
