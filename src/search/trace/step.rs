//! The kinds of step that a search takes.

use super::{Node, Status};

/// One step of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step<'a> {
    Start(Node<'a>),
    Expand(Node<'a>),
    Score(Node<'a>),
    Repeat(Node<'a>),
    /// This child's value reaches its parent.
    BackUp(Node<'a>),
    Cut(Node<'a>),
    Finish(Node<'a>),
    End(Node<'a>),
    /// A stage of the Monte Carlo iteration with this number, from 0.
    Iteration(Node<'a>, usize, Stage),
}

/// A part of a Monte Carlo iteration.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    /// The node chooses among its children.
    Select,
    /// The node is added.
    Grow,
    /// A game is played out from the node.
    PlayOut,
    /// The result is counted from the node up.
    Update,
}

impl<'a> Step<'a> {
    /// The step at which a searched node gets its value.
    pub(crate) fn giving_value(node: Node<'a>) -> Step<'a> {
        match node.status() {
            Status::Inner => Step::Finish(node),
            Status::Repeat => Step::Repeat(node),
            _ => Step::Score(node),
        }
    }

    /// The node that the step is about; for a value backed up, the parent.
    pub(crate) fn subject(self) -> Node<'a> {
        match self {
            Step::BackUp(child) => child.parent().unwrap_or(child),
            Step::Start(node)
            | Step::Expand(node)
            | Step::Score(node)
            | Step::Repeat(node)
            | Step::Cut(node)
            | Step::Finish(node)
            | Step::End(node)
            | Step::Iteration(node, ..) => node,
        }
    }

    /// The step's name in JSON.
    pub(crate) fn keyword(self) -> &'static str {
        match self {
            Step::Start(_) => "start",
            Step::Expand(_) => "expand",
            Step::Score(_) => "score",
            Step::Repeat(_) => "repeat",
            Step::BackUp(_) => "back-up",
            Step::Cut(_) => "cut",
            Step::Finish(_) => "finish",
            Step::End(_) => "end",
            Step::Iteration(.., Stage::Select) => "select",
            Step::Iteration(.., Stage::Grow) => "expand",
            Step::Iteration(.., Stage::PlayOut) => "playout",
            Step::Iteration(.., Stage::Update) => "back-propagate",
        }
    }
}
