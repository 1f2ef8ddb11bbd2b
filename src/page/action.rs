//! What a user can do. A scene gives each control its action, and the script sends that back, with
//! the control's `text` if it has one.

use serde::{Deserialize, Serialize};

use super::room::Window;
use crate::app::request::Link;

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "do", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(super) enum Action {
    /// The address is this link, and the browser prefers these languages.
    Open {
        link: String,
        languages: Vec<String>,
        window: Option<Window>,
        /// How it must be worked, if the page was saved as homework.
        homework: Option<Manner>,
    },
    Resize {
        window: Window,
    },
    /// Another tab has this memory.
    Recall {
        memory: String,
    },
    Forget,
    Go {
        screen: Screen,
    },
    /// Takes up a sample, by its link.
    Choose {
        text: String,
    },
    Language {
        text: String,
    },
    Undo,
    Redo,
    /// The last engine did not finish.
    Halted {
        halt: Halt,
    },
    Retry,

    /// Gives an option a value. Without any text, the option is removed.
    Set {
        name: String,
        text: String,
    },
    /// Turns a switch on or off.
    Flip {
        name: String,
    },
    /// Turns alpha-beta's cuts on or off.
    Prune {
        is_on: bool,
    },
    /// Takes on the flags of a diagnosis, and keeps the answers.
    Adopt {
        flags: Vec<String>,
    },
    /// Gives the tree or the board as text, or as the bytes of a file.
    Source {
        text: String,
    },
    File {
        bytes: Vec<u8>,
    },
    /// Puts a mark in a cell of the board, or takes it away.
    Cell {
        cell: usize,
    },
    /// Changes, adds or removes one of Compare's evaluations.
    Evaluation {
        place: usize,
        text: Option<String>,
    },

    /// Adds a word to one of Compare's lists, or takes it away.
    Toggle {
        name: String,
        word: String,
    },
    CompareSearches {
        is_on: bool,
    },
    /// Presses a key of the pad on which leaves are entered.
    Key {
        key: String,
    },

    /// Taps a node of the picture, the edge above it, or nothing.
    Tap {
        path: Option<String>,
        is_edge: bool,
    },
    /// Goes to a step, or to the finished tree.
    Step {
        at: Option<usize>,
    },
    /// Changes the picked node of an explicit tree.
    Edit {
        edit: Edit,
        text: String,
    },
    /// Searches again from the picked node.
    Restart,

    /// Sets a new exercise.
    Another {
        level: Level,
    },
    Guide {
        is_on: bool,
    },
    Answer {
        part: Part,
        text: String,
    },
    /// Gives the student's name, or number.
    Name {
        text: String,
    },
    Number {
        text: String,
    },
}

/// The way in which an exercise is worked.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) enum Manner {
    FillIn,
    Guided,
}

/// A part of an answer, or something to do with it.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) enum Part {
    Value,
    Alpha,
    Beta,
    Cut,
    Strategy,
    /// One of the moves that symmetry keeps, by its name.
    Move,
    /// The reply to a question: the text, or else what has been typed.
    Reply,
    Next,
    Check,
    Reveal,
    Clear,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) enum Edit {
    Value,
    Role,
    Odds,
    AddChild,
    Remove,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) enum Level {
    Easier,
    Same,
    Harder,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) enum Halt {
    Stopped,
    Crashed,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) enum Screen {
    Explore,
    Practise,
    Compare,
    Enter,
    /// What any other command prints.
    Report,
}

impl Screen {
    pub(super) fn of(link: &Link) -> Screen {
        match link.command.as_str() {
            "search" | "step" | "when" if !link.has("summary") => Screen::Explore,
            "practice" => Screen::Practise,
            "compare" => Screen::Compare,
            super::entering::COMMAND => Screen::Enter,
            _ => Screen::Report,
        }
    }
}

impl Action {
    /// Whether Back should return to where the user was before it.
    pub(super) fn is_move(&self) -> bool {
        use Action::*;
        matches!(self, Go { .. } | Choose { .. } | Restart | Another { .. } | File { .. })
    }

    pub(super) fn set(name: &str, text: &str) -> Action {
        Action::Set { name: name.into(), text: text.into() }
    }

    pub(super) fn answer(part: Part, text: &str) -> Action {
        Action::Answer { part, text: text.into() }
    }

    pub(super) fn edit(edit: Edit, text: &str) -> Action {
        Action::Edit { edit, text: text.into() }
    }
}
