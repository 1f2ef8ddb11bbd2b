//! `plytree search`.

use super::recording::{self, QUICK_NODES, note_window, pose, record, warn, with_when};
use super::{Exit, sets};
use crate::app::request;
use crate::app::world::Context;
use crate::base::error::Error;
use crate::base::limits::MAX_NODES;
use crate::base::messages::{amount, report};
use crate::search::Settings;
use crate::search::trace::{Outline, Scope, Trace};
use crate::show::algorithm::alphabeta::{self, data};
use crate::show::render::{Content, Format};
use crate::show::{Object, Options, Report, overview, phrases};

/// On a terminal, a table longer than this shows only its top levels.
const MOST_ROWS: usize = 1000;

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

fn summarize(args: &request::Search, format: Format, context: &Context) -> Result<Exit, Error> {
    let (position, settings) = &args.options().resolve(context)?;
    let mut rules = position.game().rules(settings)?;
    let mut report = Report::new(context.lang());
    report.heading(phrases::heading_with_board(position));
    // The other algorithms keep their whole tree anyway.
    if !rules.is_two_sided() {
        let trace = recording::search(&args.search, position, settings, context)?;
        let mut document = Object::default();
        if format == Format::Json || format.is_rows() {
            document = trace.presenter().totals(&trace);
        } else {
            trace.presenter().add_result(&mut report, &trace);
        }
        context.report(format, report, document, "moves")?;
        return Ok(Exit::Done);
    }
    // Only a search that records keeps to the limit for a game whose depth is not given.
    let is_limited = position.game().about().is_remote && args.search.method.depth.is_none();
    let summary = context.with_progress(|| {
        if is_limited {
            Ok(position.search(settings)?.summary().clone())
        } else {
            position.game().summarize(&mut rules)
        }
    });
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
