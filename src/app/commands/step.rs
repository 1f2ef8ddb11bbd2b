//! `plytree step`.

use super::{Exit, search};
use crate::app::request;
use crate::app::world::Context;
use crate::base::error::Error;
use crate::search::Settings;
use crate::show::render::{Content, Format};
use crate::show::stepping::Stepping;

pub(super) fn run(args: &request::Step, format: Format, context: &Context) -> Result<Exit, Error> {
    if args.of.view.summary
        || format == Format::Tree
        || (args.of.view.blank && format == Format::Xlsx)
    {
        return search::run(&args.of, format, context);
    }
    let (trace, options) = search::prepare(&args.of, context)?;
    // Keys are read from the terminal itself when a tree was piped in.
    let has_keys = context.world.screen().has_keys || args.of.search.problem.game.reads_stdin();
    let can_draw = context.on_terminal && !context.world.screen().is_plain;
    if format == Format::Table && can_draw && has_keys && !args.plain {
        let settings =
            Settings { watch: context.world.watch(None), ..trace.rules().settings.clone() };
        context.world.step(Stepping::at_pace(
            trace,
            settings,
            context.lang(),
            options.drawing.pace,
        ))?;
    } else {
        context.show(Content::Steps(&trace), format, &options)?;
    }
    Ok(Exit::Done)
}
