//! `plytree generate`.

use super::Exit;
use crate::app::request;
use crate::app::world::Context;
use crate::base::error::Error;
use crate::base::messages::exercise as say;
use crate::show::render::{Content, Format};
use crate::show::{Drawing, Object, phrases};

pub(super) fn run(
    args: &request::Generate,
    format: Format,
    context: &Context,
) -> Result<Exit, Error> {
    context.keep_answers(false)?;
    let mut exercises = args
        .generation
        .exercises(&args.search, context)?
        .ok_or_else(|| Error::input(say::nothing_to_generate()))?;
    let (flags, trace) = exercises.next(context)?;
    let position = trace.root().position();
    let mut options = context.options();
    let command = flags.command(if trace.is_only_posed() { "when" } else { "search" });
    let tree = || {
        let mut text = Vec::new();
        crate::show::render::write(
            Content::Tree(&trace),
            Format::Brackets,
            &context.options(),
            &mut text,
        )
        .map(|()| String::from_utf8_lossy(&text).trim_end().to_owned())
    };
    if !matches!(format, Format::Table | Format::Json) {
        options.drawing =
            Drawing { blank: true, standalone: args.standalone, ..args.picture.drawing() };
        context.show(Content::Tree(&trace), format, &options)?;
        return Ok(Exit::Done);
    }
    context.write(|out| match format {
        Format::Table => {
            let exercise =
                if trace.is_explicit_tree() { tree()? } else { position.view().to_string() };
            let heading = (!trace.is_explicit_tree()).then(|| {
                format!("# {}\n", phrases::heading_with_board(&position).get(context.lang()))
            });
            // Heaps are given by the command alone.
            let exercise = if trace.is_explicit_tree() || position.view().grid().is_some() {
                format!("\n{exercise}")
            } else {
                String::new()
            };
            Ok(context
                .style
                .line(out, &format!("{}# {command}{exercise}", heading.unwrap_or_default()))?)
        }
        _ => {
            let document =
                Object::document(trace.rules().presenter().settings(&position, trace.rules()))
                    .put("seed", exercises.seed)
                    .put("tree", tree()?);
            Ok(document
                .put("state", position.view().to_string())
                .put("command", command)
                .notes(&context.notes())
                .write(out)?)
        }
    })?;
    Ok(Exit::Done)
}
