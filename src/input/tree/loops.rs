//! A game with loops, written out as a tree.

use super::builder::Builder;
use crate::base::error::Error;
use crate::base::limits::{MAX_LEVELS, too_deep, with_stack};
use crate::base::score::Score;
use crate::game::TreeNode;

/// Replaces the nodes by their tree from `root`, in which a node that is its own ancestor is a
/// leaf worth `value`. Returns the new root.
pub(super) fn unfold(builder: &mut Builder, root: u32, value: &Score) -> Result<u32, Error> {
    let graph = std::mem::take(&mut builder.nodes);
    let places = std::mem::take(&mut builder.places);
    Unfolder { builder, graph: &graph, places: &places, value, ancestors: Vec::new() }.copy(root)
}

struct Unfolder<'a, 'b> {
    builder: &'a mut Builder<'b>,
    graph: &'a [TreeNode],
    places: &'a [Option<u32>],
    value: &'a Score,
    ancestors: Vec<u32>,
}

impl Unfolder<'_, '_> {
    fn copy(&mut self, original: u32) -> Result<u32, Error> {
        let copy = self.builder.add(self.places[original as usize].map(|place| place as usize))?;
        let mut node = self.graph[original as usize].clone();
        if self.ancestors.contains(&original) {
            node.children.clear();
            node.value = Some(self.value.clone());
            node.extra_mut().is_loop = true;
        }
        if self.ancestors.len() > MAX_LEVELS {
            return Err(too_deep());
        }
        self.ancestors.push(original);
        for edge in &mut node.children {
            edge.node = with_stack(|| self.copy(edge.node))?;
        }
        self.ancestors.pop();
        *self.builder.node(copy) = node;
        Ok(copy)
    }
}
