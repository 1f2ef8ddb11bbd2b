//! Pictures. `diagram` says what is shown, `placement` where, and each format draws that.

mod canvas;
pub(crate) mod diagram;
pub(crate) mod dot;
mod figure;
#[cfg(feature = "pictures")]
mod fonts;
mod layout;
mod legend;
pub(crate) mod look;
pub(crate) mod mermaid;
mod metrics;
#[cfg(feature = "pictures")]
pub(crate) mod pdf;
pub(crate) mod placement;
#[cfg(feature = "pictures")]
pub(crate) mod png;
pub(crate) mod svg;
mod theme;
pub(crate) mod tikz;

pub(crate) use canvas::{Align, Canvas, Font, Pen, Point, escape_xml};
pub(crate) use metrics::{text_width, wrap_text};
pub(crate) use theme::{Palette, Theme};

use crate::error::Error;
use crate::keywords::keywords;
use crate::messages::{Localize, picture as say};

keywords! {
    /// Something that a picture can show or hide.
    pub(crate) enum Feature {
        Levels = "levels",
        Numbers = "numbers",
        Names = "names",
        Values = "values",
        Bounds = "bounds",
        AlphaBeta = "alpha-beta",
        Moves = "moves",
        Strategy = "strategy",
        Cuts = "cuts",
        Skipped = "skipped",
        Links = "links",
        Legend = "legend",
        Caption = "caption",
    }
}

keywords! {
    /// Which way the tree grows.
    #[derive(Default)]
    pub(crate) enum Direction {
        #[default]
        Down = "down",
        Right = "right",
    }
}

/// The choices that only pictures have.
#[derive(Clone, Debug, Default)]
pub(crate) struct Drawing {
    pub(crate) hidden: Vec<Feature>,
    pub(crate) direction: Direction,
    pub(crate) theme: Theme,
    /// The question rather than the answer.
    pub(crate) blank: bool,
    /// The step to draw, rather than the finished search.
    pub(crate) at: Option<usize>,
    /// A PNG's pixels per unit; 2 if `None`.
    pub(crate) scale: Option<f32>,
    /// Whether TikZ is a whole document.
    pub(crate) standalone: bool,
}

impl Drawing {
    pub(crate) fn shows(&self, feature: Feature) -> bool {
        !self.hidden.contains(&feature)
    }
}

/// The refusal of a picture whose size is past what its format holds.
fn too_wide(format: &str, size: impl Localize, most: impl Localize) -> Error {
    Error::limit(say::too_wide(format, size, most)).hint(say::narrow())
}
