//! What is shown, in no format: rows, diagrams, narration and reports.

pub(crate) mod algorithm;
pub(crate) mod ask;
mod board;
mod chance;
pub(crate) mod conversation;
pub(crate) mod diagram;
pub(crate) mod drawing;
mod heaps;
pub(crate) mod indent;
pub(crate) mod look;
mod naming;
mod object;
mod options;
pub(crate) mod overview;
pub(crate) mod phrases;
pub mod render;
mod report;
pub(crate) mod rows;
mod shape;
pub(crate) mod snapshot;
pub(crate) mod stepping;
pub(crate) mod text_style;

pub(crate) use ask::{Ask, name_on_sheet};
pub(crate) use board::{board_lines, labelled_cells};
pub(crate) use diagram::card::Card;
pub(crate) use drawing::{Direction, Drawing, Feature, Theme};
pub(crate) use look::Look;
pub(crate) use naming::Naming;
pub(crate) use object::{Object, exact_text, number};
pub use options::Options;
pub(crate) use report::{Block, Column, Presented, Report, Table, blanks};
pub(crate) use shape::Shape;
pub use text_style::{TextStyle, runs};
pub(crate) use text_style::{mark, unmarked};
