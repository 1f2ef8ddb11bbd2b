//! What one round of deepening remembers for the next.

use super::verdict::Verdict;
use super::{Order, Rules, too_many_remembered};
use crate::base::error::Error;
use crate::base::score::Score;
use crate::game::Side;
use rustc_hash::FxHashMap;

/// What nodes returned, by path, in this round of deepening and in the last.
#[derive(Default)]
pub(super) struct RoundValues {
    previous: FxHashMap<u64, Verdict>,
    current: FxHashMap<u64, Verdict>,
}

impl RoundValues {
    #[inline]
    pub(super) fn note(&mut self, rules: &Rules, path: u64, found: &Verdict) -> Result<(), Error> {
        if rules.settings.order == Order::Previous {
            if self.current.len() >= rules.settings.max_nodes {
                return Err(too_many_remembered(rules.settings.max_nodes));
            }
            self.current.insert(path, found.clone());
        }
        Ok(())
    }

    pub(super) fn next_round(self) -> RoundValues {
        RoundValues { previous: self.current, current: FxHashMap::default() }
    }

    /// What the last round found out about a child of `side`'s node at `parent`.
    pub(super) fn promise(&self, side: Side, parent: u64, index: u32) -> Option<Promise> {
        let found = self.previous.get(&child_path(parent, index))?;
        let is_sure = !side.prefers(&found.value, found.proved.assured(side));
        let chosen = self.previous.get(&parent).and_then(|parent| parent.chosen);
        let was_chosen = is_sure && chosen == Some(index);
        Some(Promise { is_sure, was_chosen, ..Promise::of(side, &found.value) })
    }
}

/// How good a child looks to one side. A later field decides only between equals.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Promise {
    pub(super) gain: Score,
    /// Whether the side gets this much, and not just at most this much.
    pub(super) is_sure: bool,
    pub(super) was_chosen: bool,
}

impl Promise {
    pub(super) fn of(side: Side, value: &Score) -> Promise {
        Promise { gain: side.gain(value), is_sure: true, was_chosen: false }
    }
}

pub(super) fn child_path(parent: u64, index: u32) -> u64 {
    (parent.rotate_left(29) ^ (u64::from(index) + 1)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
