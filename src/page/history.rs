//! Undo and redo, of the link and of the answers to its exercise.

use serde::{Deserialize, Serialize};

use super::action::{Action, Edit, Part};
use super::practise::Work;

const MOST_STEPS: usize = 60;
/// The bytes of earlier links that are kept.
const MOST_BYTES: usize = 200_000;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Moment {
    pub(super) link: String,
    pub(super) work: Work,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct History {
    undo: Vec<Moment>,
    redo: Vec<Moment>,
    /// The field that the last change was typed in. A run of such changes is undone as one.
    typing: Option<String>,
}

impl History {
    pub(super) fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// Keeps how things were before a change, which may have been typed in a field.
    pub(super) fn record(&mut self, before: Moment, field: Option<String>) {
        if field.is_none() || field != self.typing {
            self.undo.push(before);
        }
        let bytes = |undo: &[Moment]| undo.iter().map(|moment| moment.link.len()).sum::<usize>();
        while self.undo.len() > MOST_STEPS
            || (self.undo.len() > 1 && bytes(&self.undo) > MOST_BYTES)
        {
            self.undo.remove(0);
        }
        self.redo.clear();
        self.typing = field;
    }

    pub(super) fn stop_typing(&mut self) {
        self.typing = None;
    }

    pub(super) fn undo(&mut self, now: Moment) -> Option<Moment> {
        let earlier = self.undo.pop()?;
        self.redo.push(now);
        self.typing = None;
        Some(earlier)
    }

    pub(super) fn redo(&mut self, now: Moment) -> Option<Moment> {
        let later = self.redo.pop()?;
        self.undo.push(now);
        self.typing = None;
        Some(later)
    }
}

impl Action {
    /// Whether undo should return to how things were before it.
    pub(super) fn is_undone(&self) -> bool {
        use Action::*;
        !matches!(
            self,
            Open { .. } | Undo | Redo | Step { .. } | Language { .. } | Forget | Recall { .. }
        )
    }

    /// A name for the field that it was typed in, if it was.
    pub(super) fn field(&self) -> Option<String> {
        Some(match self {
            Action::Set { name, .. } => name.clone(),
            Action::Source { .. } => "tree".into(),
            Action::Evaluation { place, text: Some(_) } => format!("evaluation {place}"),
            Action::Edit { edit: Edit::Value | Edit::Odds, .. } => "node".into(),
            Action::Answer { part: Part::Value, .. } => "its value".into(),
            Action::Answer { part: Part::Alpha, .. } => "its alpha".into(),
            Action::Answer { part: Part::Beta, .. } => "its beta".into(),
            _ => return None,
        })
    }
}
