//! What stands under a table: the result, the counts and the conventions.

use super::phrases::{self, printed_strategy};
use super::{Column, Options, Report, Table, TextStyle, maxn, mcts};
use crate::base::messages::{Count, Text, amount, report as say};
use crate::game::{Role, Tree, TreeEdge, TreeName};
use crate::search::trace::{Node, Outline, Position, Trace};
use crate::search::{Bounded, Rules, Summary, Viewpoint};

/// The most leaves, cuts or tied moves that are listed by name.
const MOST_LISTED: usize = 200;
/// The most leaves below pruned nodes that are named.
const FEW_LEAVES: usize = 12;

/// Adds a search's result. Without a trace there is no strategy, and the counts go by ply.
pub(crate) fn add_result(
    report: &mut Report,
    position: &Position,
    rules: &Rules,
    summary: &Summary,
    trace: Option<&Trace>,
) {
    add_rounds(report, summary);
    let value = summary.bounded();
    let in_full = |value: &Bounded| value.typeset() + &value.value.as_decimal_too();
    match rules.viewpoint(position.role()) {
        _ if !rules.is_two_sided() => report.fact(
            say::value(),
            trace.and_then(|trace| phrases::result(trace.root())).unwrap_or_default(),
        ),
        Viewpoint::Max => report.fact(say::value(), in_full(&value)),
        shown => {
            let own = in_full(&shown.bounded(&value));
            report.fact(say::value(), say::value_for(own, Role::Min, value))
        }
    }
    add_best_move(report, say::best_move(), position, summary);
    if let Some(trace) = trace {
        report.fact(say::marked_strategy(), printed_strategy(trace));
    }
    if let Some(trace) = trace.filter(|trace| trace.is_explicit_tree()) {
        let leaf = |leaf: Node| {
            let tuple = leaf.payoffs().map(|payoffs| payoffs.typeset(None, ""));
            format!(
                "{}={}",
                leaf.view(),
                tuple.or_else(|| phrases::result(leaf)).unwrap_or_default()
            )
        };
        report.fact(
            say::scored(),
            phrases::some_of(trace.scored_leaves().into_iter().map(leaf), MOST_LISTED),
        );
    }
    if let Some(trace) = trace {
        add_pruned(report, trace);
        if !rules.is_two_sided() {
            maxn::add_ties(report, trace);
        }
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
    report.fact(say::conventions(), phrases::conventions(position, rules));
}

/// Adds the best move. One that has only an automatic name is given its place too.
pub(super) fn add_best_move(
    report: &mut Report,
    label: Text,
    position: &Position,
    summary: &Summary,
) {
    let Some(best) = &summary.best_move else { return report.fact(label, say::none()) };
    let mut remarks = Vec::from_iter(place_of_unnamed(position, best));
    if !summary.tied_moves.is_empty() {
        remarks.push(say::tied_with(phrases::some_of(summary.tied_moves.iter(), MOST_LISTED)));
    }
    let mut text = TextStyle::Good.on(best);
    if !remarks.is_empty() {
        text += &format!(" ({})", report.say(Text::join(remarks, "; ")));
    }
    report.fact(label, text);
}

/// "2nd of 3".
fn place_of_unnamed(position: &Position, name: &str) -> Option<Text> {
    let (tree, state) = position.parts::<Tree>()?;
    let edges = &tree.node(state).children;
    let is_it = |edge: &TreeEdge| {
        let own = &tree.nodes[edge.node as usize].name;
        edge.name.is_none() && !matches!(own, TreeName::Given(_)) && own.text() == name
    };
    Some(amount::place_among(edges.iter().position(is_it)? + 1, edges.len()))
}

/// Adds the tops of the skipped subtrees and their size, if the search may skip any.
pub(crate) fn add_pruned(report: &mut Report, trace: &Trace) {
    if !trace.rules().may_skip() {
        return;
    }
    let tops = if trace.is_explicit_tree() {
        phrases::some_of(trace.pruned_tops().iter(), MOST_LISTED)
    } else {
        // A game's moves have the same names all over its tree.
        let cuts =
            trace.nodes().filter(|node| node.cut().is_some()).take(MOST_LISTED).map(|node| {
                say::at_state(
                    phrases::some_of(node.skipped().iter().map(|branch| &branch.name), MOST_LISTED),
                    node.id(),
                )
            });
        let more = (trace.summary().stats.cuts > MOST_LISTED as u64).then(|| Text::plain("…"));
        Text::join(cuts.chain(more), "; ")
    };
    let text = match trace.pruned_size() {
        Some((0, _)) => say::nothing(),
        Some((nodes, leaves)) => {
            let mut count = amount::leaves(leaves);
            if trace.is_explicit_tree() && leaves < nodes && leaves <= FEW_LEAVES {
                count = Text::join([count, Text::join(trace.pruned_leaves(), ", ")], ": ");
            }
            say::pruned_size(tops, amount::nodes(nodes), count)
        }
        None => say::pruned_many(tops, amount::nodes(Trace::MOST_PRUNED)),
    };
    report.fact(say::pruned(), text);
}

/// As [`add_result`], for a recorded search.
pub(crate) fn add_trace_result(report: &mut Report, trace: &Trace) {
    match trace.trials() {
        Some(all) => mcts::result::add(report, trace, all),
        None => add_result(
            report,
            &trace.root().position(),
            trace.rules(),
            trace.summary(),
            Some(trace),
        ),
    }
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

/// Adds each sibling that symmetry dropped, with the state that it mirrors and how.
pub(crate) fn add_symmetric(report: &mut Report, outline: &Outline) {
    let mut parents: Vec<_> = outline
        .items()
        .filter(|item| item.children().next().is_some())
        .filter_map(|item| item.node())
        .collect();
    parents.sort_by_key(Node::id);
    let mut rows = Vec::new();
    for parent in parents {
        let branches = parent.position().game().branches(outline.trace().rules().settings.symmetry);
        let kept: Vec<_> = branches.iter().filter(|branch| branch.image_of.is_none()).collect();
        let children = parent.children();
        for (branch, (index, how)) in
            branches.iter().filter_map(|branch| Some((branch, branch.image_of?)))
        {
            let original = match children.binary_search_by_key(&index, Node::sibling) {
                Ok(place) => format!("{} ({})", children[place].id(), kept[index].name),
                Err(_) => kept[index].name.clone(),
            };
            let state = branch.position.view().to_string();
            let how = report.say(phrases::symmetry(how));
            rows.push(vec![parent.id().to_string(), branch.name.clone(), state, original, how]);
        }
    }
    if !rows.is_empty() {
        let [parent, played, state, mirrors, how] =
            [say::parent(), say::played(), say::state(), say::mirrors(), say::how()]
                .map(|text| report.say(text));
        let columns = vec![
            Column::right(parent),
            Column::left(played),
            Column::left(state).wrapping(true),
            Column::left(mirrors),
            Column::left(how).wrapping(true),
        ];
        report.heading(say::symmetric());
        report.table(Table { columns, rows });
    }
}

/// What stands under a table.
pub(crate) fn footer(outline: &Outline, options: &Options) -> Report {
    let mut report = Report::new(options.lang);
    if options.show_symmetric {
        add_symmetric(&mut report, outline);
    }
    add_trace_result(&mut report, outline.trace());
    report
}
