//! Parts of what stands under a table: the best move, what is pruned, and the symmetric siblings.

use super::{Column, Report, Table, TextStyle, phrases};
use crate::base::messages::{Text, amount, report as say};
use crate::game::{TreeEdge, TreeName};
use crate::search::Summary;
use crate::search::trace::{Node, Outline, Position, Trace};

/// The most leaves, cuts or tied moves that are listed by name.
pub(super) const MOST_LISTED: usize = 200;
/// The most leaves below pruned nodes that are named.
const FEW_LEAVES: usize = 12;

/// Adds the best move. One that has only an automatic name is given its place too.
pub(crate) fn add_best_move(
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
    let (tree, state) = position.in_tree()?;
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
