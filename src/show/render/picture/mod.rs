//! Pictures. A `Diagram` says what is shown, `placement` where, and `page` draws that on the
//! `Surface` of SVG or of TikZ. DOT and Mermaid lay the diagram out themselves.

pub(crate) mod board;
mod canvas;
pub(crate) mod dot;
mod edge;
mod figure;
#[cfg(feature = "pictures")]
mod fonts;
mod layers;
pub(super) mod layout;
pub(crate) mod legend;
pub(crate) mod mermaid;
mod metrics;
mod notes;
pub(crate) mod page;
mod pattern;
#[cfg(feature = "pictures")]
pub(crate) mod pdf;
pub(crate) mod placement;
mod plan;
#[cfg(feature = "pictures")]
pub(crate) mod png;
mod room;
pub(crate) mod sidebar;
mod slide;
mod slide_size;
pub(crate) mod spot;
mod surface;
pub(crate) mod svg;
mod tex;
mod theme;
pub(crate) mod tikz;
pub(crate) mod warnings;

pub(crate) use canvas::{Canvas, escape_xml};
pub(crate) use metrics::{text_width, wrap_text};
pub(crate) use surface::{Align, Font, Pen, Point, Surface};
pub(crate) use theme::Palette;

use crate::base::error::Error;
use crate::base::messages::{Localize, picture as say};

/// The refusal of a picture whose size is past what its format holds.
fn too_wide(format: &str, size: impl Localize, most: impl Localize) -> Error {
    Error::limit(say::too_wide(format, size, most)).hint(say::narrow())
}
