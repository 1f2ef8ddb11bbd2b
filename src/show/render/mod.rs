//! A [`Trace`](crate::Trace) as a table, a picture or data.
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

mod brackets;
mod content;
pub(crate) mod csv;
mod format;
pub(crate) mod html;
mod indented;
mod json;
pub(crate) mod latex;
mod markdown;
pub(crate) mod picture;
mod records;
mod steps;
mod table;
pub(crate) mod text;
mod whole_tree;
#[cfg(feature = "workbook")]
pub(crate) mod xlsx;

pub use super::Options;
pub(crate) use content::{Content, Illustration, write, write_tree};
pub use csv::csv;
pub(crate) use format::Format;
pub use json::json;
pub use markdown::markdown;
pub use picture::dot::dot;
#[cfg(feature = "pictures")]
pub use picture::pdf::pdf;
#[cfg(feature = "pictures")]
pub use picture::png::png;
pub use picture::svg::svg;
pub use table::table;
