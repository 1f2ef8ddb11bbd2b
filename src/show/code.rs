//! An algorithm as a few lines of Python, and the line that each step is at.

use crate::game::Role;
use crate::search::trace::{Node, Stage, Step};

/// What a line does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Does {
    Start,
    Score,
    Repeat,
    Expand,
    SearchAgain,
    /// Takes a child's value in.
    Keep,
    /// Moves α or β.
    Tighten,
    Cut,
    Finish,
    End,
    Iteration(Stage),
}

#[derive(Default)]
pub(crate) struct Code {
    pub(crate) lines: Vec<String>,
    /// What is done, at whose nodes if not at anyone's, and in which line.
    places: Vec<(Does, Option<Role>, usize)>,
}

impl Code {
    pub(crate) fn add(&mut self, line: impl Into<String>, does: &[Does]) {
        self.add_for(None, line, does);
    }

    pub(crate) fn add_for(&mut self, role: Option<Role>, line: impl Into<String>, does: &[Does]) {
        self.lines.push(line.into());
        self.places.extend(does.iter().map(|&does| (does, role, self.lines.len())));
    }

    /// The number of a step's line, from 1.
    pub(crate) fn line(&self, step: Step) -> usize {
        let node = step.subject();
        let moves_limit = |child: Node| node.changes().iter().any(|change| change.after == child);
        let does = match step {
            Step::Start(_) => Does::Start,
            Step::Expand(_) if node.is_searched_again() => Does::SearchAgain,
            Step::Expand(_) => Does::Expand,
            Step::Score(_) => Does::Score,
            Step::Repeat(_) => Does::Repeat,
            Step::BackUp(child) if moves_limit(child) => Does::Tighten,
            Step::BackUp(_) => Does::Keep,
            Step::Cut(_) => Does::Cut,
            Step::Finish(_) => Does::Finish,
            Step::End(_) => Does::End,
            Step::Iteration(.., stage) => Does::Iteration(stage),
        };
        let find = |role| self.places.iter().find(|place| (place.0, place.1) == (does, role));
        find(Some(node.role())).or_else(|| find(None)).map_or(1, |place| place.2)
    }
}
