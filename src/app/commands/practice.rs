//! `plytree practice`.

use super::{Exit, recording};
use crate::app::request::{self, SearchOptions};
use crate::app::world::Context;
use crate::base::error::Error;
use crate::course::practice::Practice;
use crate::course::practice::ranges::RangePractice;
use crate::course::unknowns::Puzzle;
use crate::search::trace::{Replay, Trace};
use crate::show::render::Format;

pub(super) fn run(
    args: &request::Practice,
    format: Format,
    context: &Context,
) -> Result<Exit, Error> {
    let (_, trace) = exercise(args, context)?;
    let (report, document) = if trace.is_only_posed() {
        let puzzle = Puzzle::new(&trace.root().position(), &trace.rules().settings)?;
        let mut session = RangePractice::new(&puzzle, context.lang())?.about(&args.ask);
        context.converse(&mut session, format)?;
        session.score()
    } else {
        let replay = Replay::new(&trace);
        let mut session = Practice::new(&trace, &replay, context.lang());
        let screen = context.world.screen();
        if screen.has_keys && screen.is_watched {
            session = session
                .at_terminal(context.style, (!screen.is_plain).then(|| screen.rows.unwrap_or(24)));
        }
        let mut session = session.about(&args.ask)?;
        context.converse(&mut session, format)?;
        session.score()
    };
    context.report(format, report, document, "results")?;
    Ok(Exit::Done)
}

/// The exercise that was given or generated: the options that give it again, and its search.
/// One that depends on an unknown leaf is only posed.
pub(crate) fn exercise(
    args: &request::Practice,
    context: &Context,
) -> Result<(SearchOptions, Trace), Error> {
    let (search, trace) = match args.generation.exercises(&args.search, context)? {
        Some(mut exercises) => exercises.next(context)?,
        None => (args.search.clone(), recording::record_or_pose(&args.search, context)?),
    };
    trace.check_by_hand()?;
    Ok((search, trace))
}
