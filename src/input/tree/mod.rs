//! Explicit trees in any of their notations, recognised without a flag.

mod adjacency;
mod brackets;
mod builder;
mod efg;
mod json;
mod label;
mod leaves;
mod lexer;
mod names;
mod outline;
mod separators;

use std::str::FromStr;

use builder::Builder;
pub(crate) use lexer::quote_name;
pub(crate) use names::automatic_names;

use super::text::{check_size, tidy};
use crate::error::Error;
use crate::game::{Role, Side, Tree};
use crate::limits::MAX_NODES;

/// What flags say about a tree.
#[derive(Clone, Debug, Default)]
pub(crate) struct TreeOptions {
    pub(crate) root: Option<Side>,
    /// Who moves at each level; empty if the players alternate.
    pub(crate) levels: Vec<Role>,
    /// The children per node, level by level, when only the leaves are given.
    pub(crate) branching: Vec<usize>,
    /// A node budget, where it is above the default.
    pub(crate) max_nodes: usize,
}

pub(crate) fn read_tree(text: &str, options: &TreeOptions) -> Result<Tree, Error> {
    check_size(text.len())?;
    let text = tidy(text);
    let mut builder = Builder::new(&text, options.max_nodes.max(MAX_NODES));
    let start = lexer::Lexer::new(&text).start_of_next();
    let root = if !options.branching.is_empty() {
        leaves::read(&mut builder, &options.branching)
    } else if efg::is_efg(&text[start..]) {
        efg::read(&mut builder, start)
    } else if let Some(start) = json::start_of_object(&text) {
        json::read(&mut builder, start)
    } else if adjacency::is_adjacency(&text) {
        adjacency::read(&mut builder)
    } else if outline::is_outline(&text) {
        outline::read(&mut builder)
    } else {
        brackets::read(&mut builder)
    };
    builder.finish(root?, options)
}

/// Reads brackets, an outline, adjacency lines, JSON or a Gambit `.efg` game.
/// Where nodes do not say who moves, MAX starts and the players alternate.
impl FromStr for Tree {
    type Err = Error;

    fn from_str(text: &str) -> Result<Tree, Error> {
        read_tree(text, &TreeOptions::default())
    }
}
