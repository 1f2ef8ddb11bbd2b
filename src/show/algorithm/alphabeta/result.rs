//! What stands under the table of a search that finds a value.

use crate::base::messages::{Count, Text, amount, report as say};
use crate::game::Role;
use crate::search::trace::{Node, Position, Trace};
use crate::search::{Bounded, Rules, Summary, Viewpoint};
use crate::show::overview::{MOST_LISTED, add_best_move, add_pruned};
use crate::show::phrases::{self, printed_strategy};
use crate::show::{Column, Report, Table, algorithm};

/// Adds a search's result. Without a trace there is no strategy, and the counts go by ply.
pub(crate) fn add_result(
    report: &mut Report,
    position: &Position,
    rules: &Rules,
    summary: &Summary,
    trace: Option<&Trace>,
) {
    add_rounds(report, summary);
    let root = trace.and_then(|trace| rules.presenter().result(trace.root()));
    match root.filter(|_| !rules.is_two_sided()) {
        Some(tuple) => report.fact(say::value(), tuple),
        None => report.fact(say::value(), value_in_full(summary, rules.viewpoint(position.role()))),
    }
    add_best_move(report, say::best_move(), position, summary);
    if let Some(trace) = trace {
        report.fact(say::marked_strategy(), printed_strategy(trace));
    }
    if let Some(trace) = trace.filter(|trace| trace.is_explicit_tree()) {
        let leaf = |leaf: Node| {
            let value = leaf.result().map(|value| leaf.viewpoint().value(&value).typeset());
            format!("{}={}", leaf.view(), value.unwrap_or_default())
        };
        report.fact(
            say::scored(),
            phrases::some_of(trace.scored_leaves().into_iter().map(leaf), MOST_LISTED),
        );
    }
    if let Some(trace) = trace {
        add_pruned(report, trace);
        rules.presenter().add_remarks(report, trace);
    }
    let stats = &summary.stats;
    let mut counts = vec![amount::states(stats.nodes), amount::leaves_scored(stats.leaves)];
    if rules.may_skip() {
        counts.push(amount::cuts(stats.cuts));
    }
    if rules.settings.transpositions {
        counts.push(amount::repeats(stats.repeats));
    }
    report.fact(say::counts(), Text::join(counts, ", "));
    if trace.is_none() {
        report.fact(say::by_ply(), Text::join(stats.by_ply.iter().copied().map(Count), "; "));
    }
    report.fact(say::conventions(), algorithm::conventions(position, rules));
}

fn add_rounds(report: &mut Report, summary: &Summary) {
    let columns = vec![
        Column::right(report.say(say::depth())),
        Column::right(report.say(say::value())),
        Column::left(report.say(say::best_move())),
        Column::right(report.say(say::leaves_so_far())),
    ];
    let rows = summary.rounds.iter().map(|round| {
        let value = Bounded { value: round.value.clone(), bound: round.bound };
        let best_move = round.best_move.clone().unwrap_or_default();
        vec![round.depth.to_string(), value.typeset(), best_move, report.say(Count(round.leaves))]
    });
    report.table(Table { columns, rows: rows.collect() });
}

/// With its decimal, and under negamax from both sides.
fn value_in_full(summary: &Summary, viewpoint: Viewpoint) -> Text {
    let value = summary.bounded();
    let shown = viewpoint.bounded(&value);
    let text = shown.typeset() + &shown.value.as_decimal_too();
    if viewpoint == Viewpoint::Max {
        Text::plain(text)
    } else {
        say::value_for(text, Role::Min, value)
    }
}
