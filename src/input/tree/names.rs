//! Names for the nodes that have none.

use rustc_hash::FxHashSet;

use crate::game::{TreeName, TreeNode, letters};

/// Letters inner nodes level by level and numbers leaves from the left, avoiding given names.
pub(super) fn assign(nodes: &mut [TreeNode], root: u32, preorder: &[u32]) {
    let given = |node: &TreeNode| {
        if let TreeName::Given(name) = &node.name { Some(name.to_string()) } else { None }
    };
    let taken: FxHashSet<String> = nodes.iter().filter_map(given).collect();
    let free = |name: &TreeName| taken.is_empty() || !taken.contains(&name.text());
    let mut inner_names = (0..).map(TreeName::Letter).filter(free);
    let mut leaf_names = (1..).map(TreeName::Leaf).filter(free);

    let mut seen = vec![false; nodes.len()];
    let mut queue = std::collections::VecDeque::from([root]);
    while let Some(index) = queue.pop_front() {
        let node = &mut nodes[index as usize];
        if !node.children.is_empty() && !std::mem::replace(&mut seen[index as usize], true) {
            if matches!(node.name, TreeName::Missing) {
                node.name = inner_names.next().unwrap_or_default();
            }
            queue.extend(node.children.iter().map(|edge| edge.node));
        }
    }
    for &index in preorder {
        let node = &mut nodes[index as usize];
        if matches!(node.name, TreeName::Missing) {
            node.name = leaf_names.next().unwrap_or_default();
        }
    }
}

/// The names that a tree without any would get. It is given in preorder, as each node's depth
/// and whether it is a leaf.
pub(crate) fn automatic_names(preorder: &[(usize, bool)]) -> Vec<String> {
    let mut by_level: Vec<usize> = (0..preorder.len()).collect();
    by_level.sort_by_key(|&place| preorder[place].0);
    let mut names = vec![String::new(); preorder.len()];
    for (index, place) in by_level.into_iter().filter(|&place| !preorder[place].1).enumerate() {
        names[place] = letters(index);
    }
    for (number, place) in (1..).zip((0..preorder.len()).filter(|&place| preorder[place].1)) {
        names[place] = TreeName::Leaf(number).text();
    }
    names
}
