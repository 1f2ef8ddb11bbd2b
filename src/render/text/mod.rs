//! Text for terminals: styles, boards, columns and whole reports.

mod board;
mod columns;
mod report;
mod style;

pub(crate) use board::{board_lines, labelled_cells};
pub(crate) use columns::{Column, write_columns};
pub(crate) use report::{Report, Table};
pub(crate) use style::{Ink, Style, runs, unmarked};
