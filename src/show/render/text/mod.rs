//! Text for terminals: styles, columns and whole reports.

mod columns;
mod report;
mod style;
pub(crate) mod tree;

pub(crate) use columns::write_columns;
pub(crate) use style::Style;
