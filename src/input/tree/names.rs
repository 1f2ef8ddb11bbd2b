//! Names for the nodes that have none.

use rustc_hash::FxHashSet;

use crate::game::{TreeName, TreeNode, letters};

/// Which leaves are counted for the number of an unnamed one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum LeafNumbers {
    #[default]
    All,
    /// As on the papers of a set whose record has version 1.
    Unnamed,
}

/// Letters inner nodes level by level and numbers leaves from the left, avoiding given names.
pub(super) fn assign(nodes: &mut [TreeNode], preorder: &[u32], numbers: LeafNumbers) {
    let given = |node: &TreeNode| {
        if let TreeName::Given(name) = &node.name { Some(name.to_string()) } else { None }
    };
    let taken: FxHashSet<String> = nodes.iter().filter_map(given).collect();
    let free = |name: &TreeName| taken.is_empty() || !taken.contains(&name.text());
    let mut inner_names = (0..).map(TreeName::Letter).filter(free);

    let mut seen = vec![false; nodes.len()];
    let mut queue = std::collections::VecDeque::from([preorder[0]]);
    while let Some(index) = queue.pop_front() {
        let node = &mut nodes[index as usize];
        if !node.children.is_empty() && !std::mem::replace(&mut seen[index as usize], true) {
            if matches!(node.name, TreeName::Missing) {
                node.name = inner_names.next().unwrap_or_default();
            }
            queue.extend(node.children.iter().map(|edge| edge.node));
        }
    }
    let places = match numbers {
        LeafNumbers::All => places(nodes, preorder),
        LeafNumbers::Unnamed => vec![None; nodes.len()],
    };
    // A leaf whose number is another's name gets one after the last leaf's.
    let last = places.iter().flatten().max().copied().unwrap_or(0);
    let mut spare_names = (last + 1..).map(TreeName::Leaf).filter(free);
    for &index in preorder {
        let node = &mut nodes[index as usize];
        if matches!(node.name, TreeName::Missing) {
            let own = places[index as usize].map(TreeName::Leaf).filter(free);
            node.name = own.or_else(|| spare_names.next()).unwrap_or_default();
        }
    }
}

/// The place of each node's first leaf, from 1, in the tree as it is drawn: with a subtree under
/// each of its parents. That can be too far to count.
fn places(nodes: &[TreeNode], preorder: &[u32]) -> Vec<Option<u32>> {
    let mut upwards: Vec<usize> = preorder.iter().map(|&index| index as usize).collect();
    upwards.retain(|&index| nodes[index].height > 0);
    upwards.sort_by_key(|&index| nodes[index].height);
    let mut leaves = vec![1u32; nodes.len()];
    for &index in &upwards {
        let below = nodes[index].children.iter().map(|edge| leaves[edge.node as usize]);
        leaves[index] = below.fold(0, u32::saturating_add);
    }
    let mut places = vec![u32::MAX; nodes.len()];
    places[preorder[0] as usize] = 1;
    for &index in upwards.iter().rev() {
        let mut next = places[index];
        for child in nodes[index].children.iter().map(|edge| edge.node as usize) {
            places[child] = places[child].min(next);
            next = next.saturating_add(leaves[child]);
        }
    }
    places.into_iter().map(|place| (place < u32::MAX / 2).then_some(place)).collect()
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
