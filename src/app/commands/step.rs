//! `plytree step`.

use super::{Exit, search};
use crate::app::request;
use crate::app::world::Context;
use crate::base::error::Error;
use crate::base::messages::picture as say;
use crate::search::Settings;
use crate::search::trace::Trace;
use crate::show::render::picture::page;
use crate::show::render::{Content, Format, write_tree};
use crate::show::stepping::Stepping;
use crate::show::{Options, Rounds};

/// In a file's name, this stands for a step's number.
const NUMBER: &str = "{step}";
const MOST_PICTURES: usize = 500;

pub(super) fn run(args: &request::Step, format: Format, context: &Context) -> Result<Exit, Error> {
    if args.of.view.summary
        || format == Format::Tree
        || (args.of.view.blank && format == Format::Xlsx)
    {
        return search::run(&args.of, format, context);
    }
    let (trace, options) = search::prepare(&args.of, context)?;
    let name = context.output.as_ref().map(|path| path.to_string_lossy()).unwrap_or_default();
    if name.contains(NUMBER) {
        return write_each(&trace, &options, format, &name, context);
    }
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
        let is_one = matches!(format, Format::Png | Format::Svg | Format::Dot | Format::Mermaid);
        if is_one && options.drawing.at.is_none() && !options.drawing.blank {
            context.note(say::only_last_step(format!("-o name-{NUMBER}.{}", format.extension())));
        }
    }
    Ok(Exit::Done)
}

/// Writes a picture for each step. Their numbers have one length, so that they sort in order.
fn write_each(
    trace: &Trace,
    options: &Options,
    format: Format,
    name: &str,
    context: &Context,
) -> Result<Exit, Error> {
    if !Format::PICTURES.contains(&format) || options.drawing.at.is_some() || options.drawing.blank
    {
        return Err(Error::input(say::each_needs_picture(NUMBER)));
    }
    let rounds = Rounds::new(trace, options)?;
    let mut numbers = Vec::new();
    for (round, options) in rounds.each() {
        let (_, steps) = page::stepped(round, options, NUMBER, MOST_PICTURES)?;
        numbers.extend(steps.iter().map(|step| options.drawing.steps_before + step));
    }
    let digits = numbers.last().map_or(1, |last| last.to_string().len());
    let path = |number: usize| name.replace(NUMBER, &format!("{number:0digits$}"));
    for &number in &numbers {
        let (round, options) = rounds.at(number)?;
        options.scope.watch.report(0)?;
        context.write_to(Some(path(number).as_ref()), |out| {
            write_tree(round, format, &options, out)
        })?;
    }
    for warning in Content::Steps(trace).warnings(format, options) {
        context.warn(warning);
    }
    context.tell(say::wrote_pictures(numbers.len(), path(numbers[0])));
    Ok(Exit::Done)
}
