//! Runs a search for a command, and tells what the user should know of it.

use crate::app::request::SearchOptions;
use crate::app::world::Context;
use crate::base::error::{Cause, Error};
use crate::base::messages::{Count, search as say, unknowns};
use crate::search::trace::{Position, Trace};
use crate::search::{Algorithm, Bound, RootWindow, Rules, Settings, Summary};

/// Searches, and warns of a result that may mislead.
pub(crate) fn record(args: &SearchOptions, context: &Context) -> Result<Trace, Error> {
    let (position, settings) = args.resolve(context)?;
    search(args, &position, &settings, context)
}

/// As [`record`], for the question alone. A tree with unknown leaves is not searched.
pub(crate) fn pose(args: &SearchOptions, context: &Context) -> Result<Trace, Error> {
    let (position, settings) = args.resolve(context)?;
    if position.has_unknowns() {
        return Ok(position.game().pose(position.game().rules(&settings)?));
    }
    search(args, &position, &settings, context)
}

/// As [`record`], but where the search comes to an unknown leaf, the question under alpha-beta.
pub(super) fn record_or_pose(args: &SearchOptions, context: &Context) -> Result<Trace, Error> {
    let (position, mut settings) = args.resolve(context)?;
    match search(args, &position, &settings, context) {
        Err(error) if error.cause() == Some(Cause::UnknownLeaf) => {
            if args.method.algorithm.is_none() {
                settings.algorithm = Algorithm::AlphaBeta;
            }
            Ok(position.game().pose(position.game().rules(&settings)?))
        }
        searched => searched,
    }
}

/// Completes the hint of a search that came to an unknown leaf.
pub(crate) fn with_when(error: Error, args: &SearchOptions) -> Error {
    if error.cause() == Some(Cause::UnknownLeaf) {
        return error.hint(unknowns::ask_when(args.command("when")));
    }
    error
}

pub(crate) fn search(
    args: &SearchOptions,
    position: &Position,
    settings: &Settings,
    context: &Context,
) -> Result<Trace, Error> {
    let trace = context
        .with_progress(|| position.search(settings))
        .map_err(|error| with_when(error, args))?;
    warn(trace.summary(), trace.rules(), context);
    note_window(args, position, settings, trace.summary(), context);
    Ok(trace)
}

pub(crate) fn warn(summary: &Summary, rules: &Rules, context: &Context) {
    if let Some((estimate, win)) = summary.estimate_past_win.as_ref().zip(rules.win.as_ref()) {
        context.warn(say::estimate_past_win(estimate, win));
    }
    if summary.bound != Bound::Exact {
        context.warn(say::root_is_bound(summary.bounded()));
    }
}

/// Says so where a window that nobody asked for makes the count differ from the textbook's.
pub(crate) fn note_window(
    args: &SearchOptions,
    position: &Position,
    settings: &Settings,
    summary: &Summary,
    context: &Context,
) {
    let is_default = args.method.preset.is_none() && settings.window == RootWindow::Win;
    let is_quick = summary.stats.nodes <= QUICK_NODES && summary.stats.cuts > 0;
    if !is_default || !is_quick {
        return;
    }
    let watch = settings.watch.clone().with_node_limit(10 * QUICK_NODES);
    let plain = Settings { window: RootWindow::Unbounded, watch, ..settings.clone() };
    if let Ok(plain) = position.summarize(&plain)
        && plain.stats.nodes != summary.stats.nodes
    {
        context.note(say::window_differs(Count(summary.stats.nodes), Count(plain.stats.nodes)));
    }
}

/// A search of up to this many states may be made a second time, to say more about it.
pub(crate) const QUICK_NODES: u64 = 30_000;
