//! Trees that are legal, and yet probably not what was meant.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::base::messages::{Text, amount, payoffs, tree as say};
use crate::game::{Game, Role, Tree, TreeName, TreeNode};
use crate::input::words::role_in_name;

/// The sizes of the boards that programs most often hold as grids of numbers: columns, then rows.
const BOARDS: [(usize, usize); 4] = [(3, 3), (4, 4), (5, 5), (7, 6)];

fn is_plain(node: &TreeNode) -> bool {
    node.role.is_none() && !matches!(node.name, TreeName::Given(_))
}

fn children<'a>(tree: &'a Tree, node: &'a TreeNode) -> impl Iterator<Item = &'a TreeNode> + Clone {
    node.children.iter().map(|edge| &tree.nodes[edge.node as usize])
}

/// A note if the tree has no names, and could be a board, or the leaves of a deeper tree.
pub(super) fn about_shape(tree: &Tree) -> Option<Text> {
    let root = &tree.nodes[tree.root as usize];
    if root.height > 2 || !tree.nodes.iter().all(is_plain) {
        return None;
    }
    let is_cell = |leaf: &TreeNode| {
        let number = leaf.value.as_ref().and_then(|value| value.to_i64());
        leaf.children.is_empty() && number.is_some_and(|number| (-1..=2).contains(&number))
    };
    let count = root.children.len();
    let is_board = BOARDS.iter().any(|&(columns, rows)| {
        let is_row =
            |row: &TreeNode| row.children.len() == columns && children(tree, row).all(is_cell);
        (count == rows && children(tree, root).all(is_row))
            || (count == columns * rows && children(tree, root).all(is_cell))
    });
    if is_board {
        return Some(say::could_be_board());
    }
    let fills = |width: usize| width.pow(count.ilog(width)) == count;
    let width = (2..=count.isqrt()).find(|&width| root.height == 1 && fills(width))?;
    Some(say::flat_list(amount::leaves(count), width))
}

/// A note if different inner nodes have one name, which may have been meant as their role. A
/// subtree that is written out twice has the same first child each time.
pub(super) fn about_names(tree: &Tree) -> Option<Text> {
    let mut first_children = FxHashMap::default();
    for node in tree.nodes.iter().filter(|node| node.role.is_none()) {
        let (TreeName::Given(name), Some(child)) = (&node.name, children(tree, node).next()) else {
            continue;
        };
        let earlier = first_children.insert(name, child.name.text());
        let is_side = ["left", "right"].contains(&name.to_lowercase().as_str());
        if !is_side && earlier.is_some_and(|earlier| earlier != child.name.text()) {
            return Some(say::word_as_name(&**name));
        }
    }
    None
}

/// A note if a name such as `Min1` is that of a node where another moves.
pub(super) fn about_roles(tree: &Tree) -> Option<Text> {
    let named_role = |node: &TreeNode| match &node.name {
        TreeName::Given(name) if node.role.is_none() && !node.children.is_empty() => {
            role_in_name(name)
        }
        _ => None,
    };
    tree.nodes.iter().find_map(named_role)?;
    let mut waiting = vec![tree.start()];
    let mut seen = FxHashSet::default();
    while let Some(state) = waiting.pop() {
        let node = tree.node(&state);
        let role = tree.role(&state);
        if named_role(node).is_some_and(|named| named != role) {
            return Some(say::name_is_no_role(node.name.text(), role));
        }
        let mut moves = Vec::new();
        tree.moves(&state, &mut moves);
        waiting.extend(
            moves
                .into_iter()
                .rev()
                .map(|played| tree.play(&state, played))
                .filter(|&next| seen.insert(next)),
        );
    }
    None
}

/// A note if each inner node starts with the same unnamed leaf, and all other leaves have names.
pub(super) fn about_placeholders(tree: &Tree) -> Option<Text> {
    let is_bare_leaf = |node: &TreeNode| matches!(node.name, TreeName::Leaf(_));
    let value = children(tree, &tree.nodes[tree.root as usize]).next()?.value.as_ref()?;
    let starts_so = |node: &TreeNode| {
        let mut children = children(tree, node);
        children
            .next()
            .is_some_and(|first| is_bare_leaf(first) && first.value.as_ref() == Some(value))
            && node.children.len() > 1
            && !children.any(is_bare_leaf)
    };
    let mut inner = tree.nodes.iter().filter(|node| !node.children.is_empty());
    (inner.clone().count() > 1 && inner.all(starts_so)).then(|| say::first_as_leaf(value))
}

/// A note if expectimax was asked for, but the written roles leave no node to chance.
pub(super) fn about_chance(tree: &Tree) -> Option<Text> {
    (!tree.has_role(Role::Chance)).then(say::no_chance_node)
}

/// A note if every leaf stands in a list like `(1, 2, 6)`, all of one length, and no other round
/// bracket is used.
pub(super) fn about_tuples(text: &str, tree: &Tree) -> Option<Text> {
    let mut lengths = Vec::new();
    for (at, _) in text.match_indices('(') {
        let (inside, _) = text[at + 1..].split_once(['(', ')', '[', '\n'])?;
        let follows_name = text[..at].ends_with(char::is_alphanumeric);
        if follows_name || !text[at + 1 + inside.len()..].starts_with(')') {
            return None;
        }
        lengths.push(inside.split(',').count());
    }
    let leaves = tree.nodes.iter().filter(|node| node.children.is_empty()).count();
    let are_alike = lengths.len() > 1 && lengths.iter().all(|&length| length == lengths[0]);
    (are_alike && lengths[0] > 1 && lengths.iter().sum::<usize>() == leaves)
        .then(payoffs::could_be_tuples)
}
