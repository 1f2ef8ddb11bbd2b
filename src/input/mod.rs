//! Text to games, boards, moves and trees, with errors that have a place and a hint.

mod board;
mod foreign;
mod game;
mod lexer;
mod literal;
mod moves;
mod spelling;
mod text;
mod tree;
mod words;

pub(crate) use board::{Likeness, likeness, read_board};
pub(crate) use game::{read_game, read_heaps};
pub(crate) use moves::{ReadMoves, play_moves};
pub(crate) use spelling::{CountFrom, Marks, Spelling};
pub(crate) use text::{decode, tidy, unquoted, without_comment};
pub(crate) use tree::{
    LeafNumbers, TreeOptions, Tuples, Unknowns, automatic_names, read_counts, read_tree,
};
pub(crate) use words::quote_name;

use crate::keywords::keywords;
use crate::messages::Text;

keywords! {
    /// A way to write a tree, or else a board.
    pub(crate) enum Notation {
        Brackets = "brackets",
        Calls = "calls",
        Outline = "outline",
        Adjacency = "adjacency",
        Edges = "edges",
        Mermaid = "mermaid",
        Dot = "dot",
        Json = "json",
        Efg = "efg",
        Berkeley = "berkeley",
        Board = "board",
    }
}

/// What a text was read as, with a note for each doubt about that.
pub(crate) struct Reading<T> {
    pub(crate) value: T,
    pub(crate) notes: Vec<Text>,
}
