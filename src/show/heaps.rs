//! Moves on heaps, in words.

use crate::base::messages::{Text, narration};
use crate::game::View;

/// The move between two positions of heaps, in words. The heap is named if it has a place to name.
pub(super) fn heap_move(before: &View, after: &View, has_places: bool) -> Option<Text> {
    let (View::Heaps(before), View::Heaps(after)) = (before, after) else { return None };
    if before.len() == after.len() {
        let place = before.iter().zip(after).position(|(was, is)| was != is)?;
        let amount = before[place].checked_sub(after[place])?;
        return Some(if has_places && before.len() > 1 {
            narration::takes_from(amount, place + 1)
        } else {
            narration::takes(amount)
        });
    }
    // What is left of each list without the heaps that both have: one heap, and its two parts.
    let mut whole = before.clone();
    let mut parts = Vec::new();
    for size in after {
        match whole.iter().position(|other| other == size) {
            Some(place) => drop(whole.remove(place)),
            None => parts.push(*size),
        }
    }
    match (&whole[..], &parts[..]) {
        (&[size], &[one, other]) => Some(narration::splits(size, one.max(other), one.min(other))),
        _ => None,
    }
}
