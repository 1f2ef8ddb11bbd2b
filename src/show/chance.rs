//! Odds and weighted sums, in the form in which the exercise gives them.

use crate::base::score::Score;
use crate::game::Role;
use crate::search::Bound;
use crate::search::trace::{Item, Node, Position};

/// The odds of a chance node's move at this place, as they were typed.
fn odds(chance: &Position, place: usize, odds: &Score) -> String {
    chance.extra().odds_as_typed.get(place).cloned().unwrap_or_else(|| odds.typeset())
}

/// The odds that lead to an item.
pub(super) fn odds_to(item: &Item) -> Option<String> {
    let exact = item.odds()?;
    match item.node() {
        Some(node) => odds_of(node),
        None => Some(odds(&item.parent()?.position(), item.sibling(), &exact)),
    }
}

/// The odds that lead to a node.
pub(super) fn odds_of(node: Node) -> Option<String> {
    let exact = node.odds()?;
    Some(odds(&node.parent()?.position(), node.sibling(), &exact))
}

/// `1/2·3 + 1/2·(−1)`, for a chance node whose value is the sum of at most `most` exact parts.
/// Under some conventions a child shows a limit, though its true value went into the sum.
pub(super) fn weighted_sum(node: Node, most: usize) -> Option<String> {
    let is_whole = node.role() == Role::Chance && node.cut().is_none();
    let part = |child: &Node| {
        if let Some(tuple) = child.payoffs().filter(|_| child.bound() == Some(Bound::Exact)) {
            return Some(format!("{}·{}", odds_of(*child)?, tuple.typeset(None, "")));
        }
        let value = child.value().filter(|_| child.bound() == Some(Bound::Exact))?;
        let value =
            if value.is_negative() { format!("({})", value.typeset()) } else { value.typeset() };
        Some(format!("{}·{value}", odds_of(*child)?))
    };
    let children =
        Some(node.children()).filter(|all| is_whole && (1..=most).contains(&all.len()))?;
    Some(children.iter().map(part).collect::<Option<Vec<_>>>()?.join(" + "))
}
