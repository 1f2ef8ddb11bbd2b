//! Why alpha-beta cuts at a node, in words.

use super::{MOST, is_negated};
use crate::base::messages::{Text, narration as say};
use crate::base::score::Score;
use crate::game::{Role, Side};
use crate::search::trace::{Node, Progress};
use crate::search::{Cut, CutRule};
use crate::show::{Naming, phrases};

/// Where the limit that cuts at `node` comes from, in words.
fn source_of_limit(node: Node, side: Side, limit: &Score, naming: Naming) -> Text {
    match node.source_of_limit(side) {
        Some(source)
            if source.role() == Role::Chance && node.lineage().any(|above| above == source) =>
        {
            say::chance_limit(limit, naming.title(source))
        }
        Some(source) => say::already_has(side, limit, naming.title(source)),
        None => say::window_limit(if side == Side::Max { 'α' } else { 'β' }, limit),
    }
}

pub(super) fn cut(node: Node, naming: Naming) -> Option<Vec<Text>> {
    let kind = node.cut()?;
    let window = node.window()?;
    let rules = node.trace().rules();
    let side = kind.side();
    let limit = window.limit(side);
    let (value, holds) = match (node.searched_children().last()?.parent_progress()?, kind) {
        (Progress::Best { value, .. }, Cut::Alpha) => {
            (value.clone(), say::can_hold(naming.title(node), value))
        }
        (Progress::Best { value, .. }, Cut::Beta) => {
            (value.clone(), say::can_reach(naming.title(node), value))
        }
        (Progress::Between(known), Cut::Alpha) => {
            (known.high.clone(), say::at_most(naming.title(node), known.high))
        }
        (Progress::Between(known), Cut::Beta) => {
            (known.low.clone(), say::at_least(naming.title(node), known.low))
        }
    };
    if node.stopped_at_limit() {
        let names = naming.skipped(node, MOST);
        return Some(vec![say::best_possible(naming.title(node), side.opponent(), value, names)]);
    }
    let test = match (kind == Cut::Alpha && !is_negated(node), rules.settings.cut == CutRule::Equal)
    {
        (true, true) => "≤ α",
        (true, false) => "< α",
        (false, true) => "≥ β",
        (false, false) => "> β",
    };
    let [value_shown, limit_shown] =
        [&value, limit].map(|score| phrases::shown(score, node.role(), rules).typeset());
    let test = format!("{value_shown} {test} = {limit_shown}");
    // Negamax has one test, against β, for both kinds of cut.
    let title =
        if is_negated(node) { say::negamax_cut() } else { phrases::cut(kind).capitalized() };
    let has = source_of_limit(node, side, limit, naming);
    let count = node.skipped().len();
    let names = naming.skipped(node, MOST);
    let pruned =
        if count == 1 { say::other_reply(names) } else { say::other_replies(count, names) };
    let sentence = say::cut(title, test, has, holds, pruned);
    Some([sentence].into_iter().chain(is_negated(node).then(say::for_max)).collect())
}
