//! A [`Trace`] as a table, a picture or data.
//!
//! Each function writes one format to an [`io::Write`](std::io::Write).
//!
//! ```
//! use plytree::{Position, Settings, render};
//!
//! let trace = Position::of_tree("[[3,12],[2,4]]".parse()?).search(&Settings::default())?;
//! let mut out = Vec::new();
//! render::dot(&trace, &render::Options::default(), &mut out)?;
//! assert!(out.starts_with(b"digraph"));
//! # Ok::<(), plytree::Error>(())
//! ```

pub(crate) mod brackets;
#[cfg(feature = "cli")]
pub(crate) mod chart;
pub(crate) mod csv;
#[cfg(feature = "cli")]
pub(crate) mod html;
pub(crate) mod indented;
pub(crate) mod json;
pub(crate) mod latex;
pub(crate) mod markdown;
pub(crate) mod narration;
pub(crate) mod overview;
pub(crate) mod phrases;
pub(crate) mod picture;
#[cfg(feature = "cli")]
pub(crate) mod reports;
pub(crate) mod rows;
#[cfg(feature = "cli")]
pub(crate) mod snapshot;
#[cfg(feature = "cli")]
pub(crate) mod steps;
pub(crate) mod table;
pub(crate) mod text;
#[cfg(feature = "cli")]
pub(crate) mod worksheet;
#[cfg(feature = "cli")]
pub(crate) mod xlsx;

pub use csv::csv;
pub use json::json;
pub use markdown::markdown;
pub use picture::dot::dot;
pub use picture::svg::svg;
#[cfg(feature = "pictures")]
pub use picture::{pdf::pdf, png::png};
pub use table::table;

use crate::error::Error;
use crate::messages::{Lang, Text};
use crate::trace::{Outline, Scope, Skipped, Trace};
use picture::Drawing;
use text::Style;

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
    pub(crate) fn style(&self) -> Style {
        Style {
            lang: self.lang,
            color: self.color,
            ascii: self.ascii,
            width: self.width.unwrap_or(80),
        }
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
