//! Grades a choice of the moves that symmetry keeps. Any one of each family of images is right.

use crate::base::messages::{Text, exercise as say};
use crate::search::trace::{Branch, Item, Position, Trace};

/// Every move from a board of which symmetry drops some; otherwise nothing, as there is no choice.
pub(crate) fn choices(trace: &Trace, item: Item) -> Vec<Branch> {
    if item.is_leaf() { Vec::new() } else { choices_at(trace, &item.position()) }
}

/// The same, for a position that is expanded.
pub(crate) fn choices_at(trace: &Trace, position: &Position) -> Vec<Branch> {
    if !trace.rules().settings.symmetry || position.view().grid().is_none() {
        return Vec::new();
    }
    let branches = position.game().branches(true);
    if branches.iter().any(|branch| branch.image_of.is_some()) { branches } else { Vec::new() }
}

/// Why these moves, by their names, are not one of each family; `None` if they are.
pub(crate) fn fault(branches: &[Branch], picked: &[String]) -> Option<Text> {
    let mut families: Vec<Vec<&String>> = Vec::new();
    for branch in branches {
        match branch.image_of {
            Some((kept, _)) => families[kept].push(&branch.name),
            None => families.push(vec![&branch.name]),
        }
    }
    let mut missing = None;
    for family in &families {
        let taken: Vec<_> = family.iter().filter(|name| picked.contains(name)).collect();
        match taken[..] {
            [] => missing = missing.or(Some(family[0])),
            [_] => {}
            [one, other, ..] => return Some(say::same_family(one, other)),
        }
    }
    missing.map(say::family_missing)
}
