//! The choices about what is shown.

use super::Drawing;
use crate::base::error::Error;
use crate::base::messages::{Lang, Text};
use crate::search::trace::{Outline, Replay, Scope, Skipped, Trace};

/// How a trace is shown. Start from [`Options::default`], then set fields.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The language.
    pub lang: Lang,
    /// Whether tables use ANSI colours.
    pub color: bool,
    /// Whether tables keep to ASCII.
    pub ascii: bool,
    /// Whether tables give each state one line.
    pub compact: bool,
    /// The terminal's width, when there is one.
    pub(crate) width: Option<usize>,
    pub(crate) show_symmetric: bool,
    pub(crate) scope: Scope,
    pub(crate) drawing: Drawing,
    /// The doubts about the input.
    pub(crate) notes: Vec<Text>,
}

impl Options {
    /// The steps that are shown.
    pub(crate) fn replay(&self, trace: &Trace) -> Replay {
        Replay::at_pace(trace, self.drawing.pace)
    }

    /// The nodes of a table. An explicit tree's skipped nodes are given, so they are listed too.
    pub(crate) fn listed<'a>(&self, trace: &'a Trace) -> Result<Outline<'a>, Error> {
        let skipped = if trace.is_explicit_tree() { Skipped::Subtrees } else { Skipped::Nothing };
        // Nodes with two parents can make the skipped part of a small file enormous.
        let whole = Outline::new(trace, &Scope { skipped, ..self.scope.clone() });
        whole.or_else(
            |error| if error.is_stop() { Err(error) } else { Outline::new(trace, &self.scope) },
        )
    }
}
