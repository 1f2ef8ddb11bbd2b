//! Text to games, boards, moves and trees, with errors that have a place and a hint.

mod answers;
mod board;
mod game;
mod moves;
mod text;
mod tree;

pub(crate) use answers::{Entry, Sheet, Typed, read_list};
pub(crate) use board::{holds_board, read_marks};
pub(crate) use game::{NamedGame, read_game};
pub(crate) use moves::{ReadMoves, play_moves};
pub(crate) use text::{decode, without_comment};
pub(crate) use tree::{TreeOptions, automatic_names, quote_name, read_tree};
