//! `plytree practice`.

use super::{Exit, search};
use crate::error::Error;
use crate::render::Format;
use crate::trace::Replay;
use crate::world::Context;
use crate::{request, session};

pub(super) fn run(
    args: &request::Practice,
    format: Format,
    context: &Context,
) -> Result<Exit, Error> {
    let trace = match args.generation.exercises(&args.search, context)? {
        Some(mut exercises) => exercises.next(context)?.1,
        None => search::record(&args.search, context)?,
    };
    let replay = Replay::new(&trace);
    let mut session = session::Practice::new(&trace, &replay, context.lang());
    context.converse(&mut session, format)?;
    let (report, document) = session.score();
    context.report(format, report, document, "results")?;
    Ok(Exit::Done)
}
