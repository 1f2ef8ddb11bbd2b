//! Text to boards, moves and trees, with errors that have a place and a hint.

mod board;
mod foreign;
mod lexer;
mod literal;
mod moves;
mod text;
mod tree;
mod words;

#[cfg(any(fuzzing, feature = "page"))]
pub(crate) use board::read_board;
pub(crate) use board::{Likeness, likeness};
pub(crate) use moves::{ReadMoves, play_moves};
pub(crate) use text::{decode, tidy, unquoted, without_comment};
pub(crate) use tree::{
    LeafNumbers, TreeOptions, Tuples, Unknowns, automatic_names, read_counts, read_tree,
};
pub(crate) use words::quote_name;

use strum::{Display, IntoStaticStr, VariantArray};

use crate::base::keywords::Keyword;
use crate::base::messages::Text;

/// A way to write a tree, or else a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Notation {
    Brackets,
    Calls,
    Outline,
    Adjacency,
    Edges,
    Mermaid,
    Dot,
    Json,
    Efg,
    Berkeley,
    Board,
}

impl Keyword for Notation {}

/// What a text was read as, with a note for each doubt about that.
pub(crate) struct Reading<T> {
    pub(crate) value: T,
    pub(crate) notes: Vec<Text>,
}
