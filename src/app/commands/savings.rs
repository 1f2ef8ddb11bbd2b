//! `plytree compare`, of searches.

use super::Exit;
use super::compare::{depths, draw};
use crate::app::request::{self, Group, Heading, SearchOptions};
use crate::app::world::Context;
use crate::base::error::Error;
use crate::base::limits::MAX_LEVELS;
use crate::base::messages::savings as say;
use crate::lab::savings::{Method, Savings};
use crate::search::Order;
use crate::show::render::Format;

/// A game is searched to these depths, unless others are given.
const DEPTHS: &str = "1-5";

pub(super) fn run(
    args: &request::Compare,
    format: Format,
    context: &Context,
) -> Result<Exit, Error> {
    let savings = measure(args, context)?;
    if Format::REPORTS.contains(&format) {
        let (report, document) = savings.describe(context.lang());
        context.report(format, report, document, "searches")?;
    } else {
        draw(savings.plot(), format, context)?;
    }
    Ok(Exit::Done)
}

pub(crate) fn measure(args: &request::Compare, context: &Context) -> Result<Savings, Error> {
    if args.eval.len() > 1 {
        return Err(Error::input(say::one_evaluation()).within("--eval"));
    }
    let mut shared = args.conventions.0.clone();
    shared.problem.game = args.game.clone();
    shared.method.eval = args.eval.first().cloned();
    shared.method.time_limit = args.players.time_limit.clone();
    shared.method.implied.seed = args.seed;
    shared.method.depth = Some("1".into());

    let methods = if args.methods.is_empty() { &[Method::AlphaBeta][..] } else { &args.methods };
    let orders = if args.orders.is_empty() { &[Order::Left][..] } else { &args.orders };
    let mut searches = Vec::new();
    let mut start = None;
    for &method in methods {
        for &order in orders {
            let mut options =
                if method.algorithm().prunes() { shared.clone() } else { without_cuts(&shared)? };
            options.method.algorithm = Some(method.algorithm());
            options.method.transpositions |= method.has_table();
            options.method.deepen |= order == Order::Previous && method.algorithm().prunes();
            let is_idle = order == Order::Previous && !options.method.deepen;
            options.method.order = Some(if is_idle { Order::Left } else { order });
            let (position, settings) = options.resolve(context)?;
            start.get_or_insert(position);
            searches.push((method, settings));
        }
    }
    let position = start.expect("there is a search");
    // A tree that is written out has estimates only if its author gave them.
    let height = position.in_tree().map(|(tree, state)| tree.node(state).height as usize);
    let default = if height.is_some() { "full" } else { DEPTHS };
    let longest = position.game().longest_game().unwrap_or(MAX_LEVELS).max(1);
    let mut depths = depths(args.depth.as_deref().unwrap_or(default), longest)?;
    let first = depths[0];
    depths.retain(|&depth| depth as usize <= longest || depth == first);
    context.with_progress(|| Savings::new(position, depths, searches))
}

fn without_cuts(options: &SearchOptions) -> Result<SearchOptions, Error> {
    let mut kept = SearchOptions::default();
    for (option, texts) in options.given() {
        if option.heading != Heading::Cuts {
            texts.iter().try_for_each(|text| kept.set(option.name, text.as_ref()))?;
        }
    }
    Ok(kept)
}
