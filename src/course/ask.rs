//! Which parts an exercise has, and the key to those that are answered on a line.

use super::{right_moves, successors};
use crate::base::messages::Text;
use crate::search::Bound;
use crate::search::trace::{Node, Outline, Trace};
use crate::show::Ask;

impl Ask {
    /// Whether an exercise has anything to ask of this kind. The outline is its whole tree.
    pub(crate) fn applies(self, outline: &Outline) -> bool {
        let trace = outline.trace();
        let root = outline.item(0);
        let has_choice =
            || trace.summary().best_move.is_some() && trace.summary().bound == Bound::Exact;
        match self {
            _ if trace.is_only_posed() => matches!(self, Ask::Pruned | Ask::Move),
            _ if trace.trials().is_some() => matches!(self, Ask::Values | Ask::Move),
            Ask::Successors if trace.root().view().pattern().is_some() => !root.is_leaf(),
            Ask::Successors => {
                outline.items().any(|item| !successors::choices(trace, item).is_empty())
            }
            Ask::Leaves => !trace.is_explicit_tree(),
            Ask::Values => !root.is_leaf(),
            Ask::AlphaBeta => trace.rules().prunes() && !root.is_leaf(),
            Ask::Pruned => trace.rules().may_skip() && !root.is_leaf(),
            Ask::Move => has_choice() && trace.root().position().game().branches(false).len() > 1,
            Ask::Strategy => has_choice() && trace.strategy().len() > 1,
        }
    }
}

/// The key's answer to the question of the move, or of the strategy. In a Monte Carlo search, the
/// first is where each selection stops.
pub(crate) fn key_to(trace: &Trace, part: Ask) -> Text {
    let name = |node: &Node| {
        if trace.is_explicit_tree() { Some(node.view().to_string()) } else { node.move_name() }
    };
    match (trace.trials(), part) {
        (Some(trials), _) => {
            let ends = trials.list().iter().filter_map(|trial| trace.line_to(trial.selected).pop());
            Text::join(ends.filter_map(|node| name(&node)), ", ")
        }
        (None, Ask::Move) => {
            let best = right_moves(trace).unwrap_or_default().into_iter().filter(|played| played.1);
            Text::join(best.map(|played| played.0), " / ")
        }
        (None, _) => Text::join(trace.strategy().iter().filter_map(name), ", "),
    }
}
