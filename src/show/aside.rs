//! What stands beside a step's sentence, because it would not read well inside it.

use super::Table;
use crate::game::Grid;

pub(crate) enum Aside {
    Table(Table),
    /// The board at the end of a playout, and the cell of each of its moves in order.
    Playout {
        board: Grid,
        cells: Vec<usize>,
        result: String,
    },
}
