//! What stands under the table of a Monte Carlo search.

use super::{mean, narration, short_name, ucb_sum};
use crate::base::messages::{Text, amount, monte_carlo as say, report};
use crate::search::Credit;
use crate::search::trace::{Iterations, Node, Trace};
use crate::show::phrases::winner_in_words;
use crate::show::{Column, Report, Table, TextStyle, algorithm, overview};

/// The heading of a column of counts.
pub(super) fn counts_heading(credit: Credit) -> Text {
    if credit == Credit::Single { say::total_visits() } else { say::wins_visits() }
}

pub(super) fn add(report: &mut Report, trace: &Trace, trials: &Iterations) {
    if trials.is_given {
        for trial in 0..trials.list().len() {
            add_iteration(report, trace, trials, trial);
        }
    } else {
        add_moves(report, trace, trials);
    }
    let position = trace.root().position();
    let summary = trace.summary();
    let label = if trials.is_given { say::most_visited() } else { report::best_move() };
    overview::add_best_move(report, label, &position, summary);
    let counts = [amount::states(summary.stats.nodes), amount::iterations(summary.stats.leaves)];
    report.fact(report::counts(), Text::join(counts, ", "));
    report.fact(report::conventions(), algorithm::conventions(&position, trace.rules()));
}

/// Adds each sum that selection compared, and what came of it.
fn add_iteration(report: &mut Report, trace: &Trace, trials: &Iterations, number: usize) {
    let trial = trials.list()[number];
    let line = trace.line_to(trial.selected);
    if trials.list().len() > 1 {
        report.heading(say::iteration(number + 1));
    }
    let mut rows = Vec::new();
    for pair in line.windows(2) {
        for child in pair[0].children() {
            let (sum, score) = ucb_sum(trials, child, number);
            let at = if child.sibling() == 0 { short_name(pair[0]) } else { String::new() };
            rows.push(vec![at, marked(child, child == pair[1]), report.say(sum), score]);
        }
    }
    let columns = vec![
        Column::left(report.say(say::at())),
        Column::left(report.say(say::child())),
        Column::left(report.say(report::sum())).wrapping(true),
        Column::right("UCB"),
    ];
    report.table(Table { columns, rows });
    report.fact(say::selected(), narration::path(&line));
    if let Some(new) = trace.node(trial.start + 1).filter(|_| trial.start != trial.selected) {
        report.fact(say::added(), short_name(new));
    }
    if trial.result.is_some() {
        report.fact(say::result(), narration::result(trials, trace.root(), number));
    }
}

fn marked(node: Node, is_chosen: bool) -> String {
    if is_chosen {
        TextStyle::Good.on(&format!("{} *", short_name(node)))
    } else {
        short_name(node)
    }
}

/// Adds the root's moves, each beside the truth about it.
fn add_moves(report: &mut Report, trace: &Trace, trials: &Iterations) {
    let root = trace.root();
    let best = trials.best(trace);
    let winners = root.position().game().winners();
    let view = root.view();
    let row = |child: Node| {
        let counts = trials.counts(child, usize::MAX);
        let truth =
            winners.get(child.sibling()).map(|winner| report.say(winner_in_words(*winner, &view)));
        vec![
            marked(child, Some(child) == best),
            counts.typeset(),
            mean(counts),
            truth.unwrap_or_default(),
        ]
    };
    let rows = root.children().into_iter().map(row).collect();
    let columns = vec![
        Column::left(report.say(report::played())),
        Column::right(report.say(counts_heading(trials.grown.tree.credit))),
        Column::right(report.say(say::mean())),
        Column::left(report.say(say::truth())),
    ];
    report.table(Table { columns, rows });
}
