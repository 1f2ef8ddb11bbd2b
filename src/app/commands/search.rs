//! `plytree search`.

use super::{Exit, sets};
use crate::app::request::{self, SearchOptions};
use crate::app::world::Context;
use crate::base::error::{Cause, Error};
use crate::base::limits::MAX_NODES;
use crate::base::messages::{Count, amount, report, search as say, unknowns};
use crate::search::trace::{Outline, Position, Scope, Trace};
use crate::search::{Algorithm, Bound, RootWindow, Rules, Settings, Summary};
use crate::show::algorithm::alphabeta::{self, data};
use crate::show::render::{Content, Format};
use crate::show::{Object, Options, Report, overview, phrases};

/// On a terminal, a table longer than this shows only its top levels.
const MOST_ROWS: usize = 1000;
/// A search of up to this many states may be made a second time, to say more about it.
const QUICK_NODES: u64 = 30_000;

pub(super) fn run(
    args: &request::Search,
    format: Format,
    context: &Context,
) -> Result<Exit, Error> {
    if args.view.summary {
        return summarize(args, format, context);
    }
    let (trace, mut options) = prepare(args, context)?;
    if args.view.blank && format == Format::Xlsx {
        return write_form(trace, args, context);
    }
    let is_table = matches!(format, Format::Table | Format::Tree);
    let shortened = is_table
        && context.on_terminal
        && !args.view.all
        && shorten(&trace, &mut options.scope, MOST_ROWS)?;
    context.show(Content::Tree(&trace), format, &options)?;
    if let Some(depth) = options.scope.depth.filter(|_| shortened) {
        context.tell(report::top_levels(
            amount::levels(depth + 1),
            amount::states(trace.nodes().len()),
        ));
    }
    Ok(Exit::Done)
}

/// Writes the answer form of the one exercise.
fn write_form(trace: Trace, args: &request::Search, context: &Context) -> Result<Exit, Error> {
    let set = sets::of_task(sets::task(trace, &args.view.ask, false, context)?, context)?;
    let form = crate::course::worksheet::write::form(&set, 1)?;
    context.write(|out| Ok(out.write_all(&form)?))?;
    Ok(Exit::Done)
}

/// The search, and the options for showing it.
pub(crate) fn prepare(
    args: &request::Search,
    context: &Context,
) -> Result<(Trace, Options), Error> {
    let mut options = args.view.options(context)?;
    let trace = if args.view.blank {
        pose(&args.options(), context)?
    } else {
        record(&args.options(), context)?
    };
    options.notes = context.notes();
    options.scope.watch = trace.rules().settings.watch.clone();
    Ok((trace, options))
}

/// Searches, and warns of a result that may mislead.
pub(crate) fn record(args: &SearchOptions, context: &Context) -> Result<Trace, Error> {
    let (position, settings) = args.resolve(context)?;
    search(args, &position, &settings, context)
}

/// As [`record`], for the question alone. A tree with unknown leaves is not searched.
fn pose(args: &SearchOptions, context: &Context) -> Result<Trace, Error> {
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
fn with_when(error: Error, args: &SearchOptions) -> Error {
    if error.cause() == Some(Cause::UnknownLeaf) {
        return error.hint(unknowns::ask_when(args.command("when")));
    }
    error
}

fn search(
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

fn warn(summary: &Summary, rules: &Rules, context: &Context) {
    if let Some((estimate, win)) = summary.estimate_past_win.as_ref().zip(rules.win.as_ref()) {
        context.warn(say::estimate_past_win(estimate, win));
    }
    if summary.bound != Bound::Exact {
        context.warn(say::root_is_bound(summary.bounded()));
    }
}

/// Says so where a window that nobody asked for makes the count differ from the textbook's.
fn note_window(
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

fn summarize(args: &request::Search, format: Format, context: &Context) -> Result<Exit, Error> {
    let (position, settings) = &args.options().resolve(context)?;
    let mut rules = position.game().rules(settings)?;
    let mut report = Report::new(context.lang());
    report.heading(phrases::heading(position));
    // The other algorithms keep their whole tree anyway.
    if !rules.is_two_sided() {
        let trace = search(&args.search, position, settings, context)?;
        let mut document = Object::default();
        if format == Format::Json || format.is_rows() {
            document = trace.presenter().totals(&trace);
        } else {
            trace.presenter().add_result(&mut report, &trace);
        }
        context.report(format, report, document, "moves")?;
        return Ok(Exit::Done);
    }
    let summary = context.with_progress(|| position.game().summarize(&mut rules));
    let summary = summary.map_err(|error| with_when(error, &args.search))?;
    warn(&summary, &rules, context);
    note_window(&args.search, position, settings, &summary, context);
    alphabeta::add_result(&mut report, position, &rules, &summary, None);
    let mut document = data::summary(position, &rules, &summary);
    // What is pruned has names only in an explicit tree, and only a trace has them.
    if position.in_tree().is_some() && summary.stats.nodes <= QUICK_NODES {
        let trace = position.search(&Settings { max_nodes: MAX_NODES, ..settings.clone() })?;
        overview::add_pruned(&mut report, &trace);
        document = document.put("pruned", trace.pruned_tops());
    }
    context.report(format, report, document, "rounds")?;
    Ok(Exit::Done)
}

/// Narrows the scope to as many levels as hold up to `most` nodes, and says whether it had to.
pub(crate) fn shorten(trace: &Trace, scope: &mut Scope, most: usize) -> Result<bool, Error> {
    let fits = |scope: &Scope| Outline::up_to(trace, scope, most).map(|outline| outline.is_some());
    if scope.depth.is_some() || fits(scope)? {
        return Ok(false);
    }
    for depth in 1.. {
        scope.depth = Some(depth);
        if !fits(scope)? {
            scope.depth = Some(depth - 1);
            break;
        }
    }
    Ok(true)
}
