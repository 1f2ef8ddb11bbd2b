//! A student's answers to one exercise, as they were typed. Nodes go by their paths.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::search::trace::{Item, path_name};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::page) struct Work {
    /// The nodes whose moves are known, and the moves picked so far at the next one.
    pub(super) expanded: BTreeSet<String>,
    pub(super) picked: Vec<String>,
    /// The first pick at each node, which is the one that is marked.
    pub(super) first_picks: BTreeMap<String, Vec<String>>,
    /// What became of the last pick of moves.
    pub(super) last_pick: Option<Pick>,

    pub(super) entries: BTreeMap<String, Entry>,
    /// The last node of the strategy.
    pub(super) strategy: Option<String>,
    /// Whether the verdict is shown. Any change takes it away.
    pub(super) is_checked: bool,

    /// Every reply to the questions so far, and the two fields of the next.
    pub(super) replies: Vec<String>,
    pub(super) drafts: [String; 2],

    /// What the last fresh start put away, in case it was a slip.
    pub(super) cleared: Option<Box<Work>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Pick {
    Wrong,
    Right,
    /// Right, with other members of the families than the tree has.
    RightImages,
    Revealed,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Entry {
    pub(super) value: String,
    pub(super) alpha: String,
    pub(super) beta: String,
    /// Whether the edge above is cut.
    pub(super) is_cut: bool,
}

pub(super) fn path_of(item: Item) -> String {
    path_name(&item.path())
}

impl Work {
    pub(super) fn entry(&self, item: Item) -> Entry {
        self.entries.get(&path_of(item)).cloned().unwrap_or_default()
    }

    /// Whether the student has cut this node off, at its own edge or higher up.
    pub(super) fn is_cut_off(&self, item: Item) -> bool {
        std::iter::successors(Some(item), Item::parent).any(|above| self.entry(above).is_cut)
    }

    pub(super) fn is_on_strategy(&self, item: Item) -> bool {
        let prefix = path_of(item) + ".";
        self.strategy.as_ref().is_some_and(|last| format!("{last}.").starts_with(&prefix))
    }

    /// Whether moves have been picked, and wait to be checked.
    pub(super) fn is_picking(&self) -> bool {
        !self.picked.is_empty()
    }

    /// The same entries. The questions differ, so their replies are those of `own`.
    pub(in crate::page) fn under_other_rules(self, own: Work) -> Work {
        Work { replies: own.replies, drafts: own.drafts, ..self }
    }

    pub(in crate::page) fn is_begun(&self) -> bool {
        let has_entry = self.entries.values().any(|entry| *entry != Entry::default());
        has_entry
            || !self.expanded.is_empty()
            || !self.replies.is_empty()
            || self.strategy.is_some()
    }

    /// Starts afresh; or, if nothing has been done since the last fresh start, undoes that.
    pub(super) fn clear(&mut self) {
        let (is_begun, cleared) = (self.is_begun(), self.cleared.take());
        *self = match cleared {
            Some(cleared) if !is_begun => *cleared,
            _ => Work { cleared: Some(Box::new(self.clone())), ..Work::default() },
        };
    }
}
