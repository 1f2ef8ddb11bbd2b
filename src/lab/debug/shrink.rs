//! Makes a tree on which a search fails as small as it can be.

use super::case::{Case, Node};
use super::judge::{Failure, Judge};
use super::subject::{Run, Subject};
use super::trees::Limit;
use crate::base::error::Error;
use crate::game::Role;

/// So many failing trees are shrunk, since each may end at a different size.
const STARTS: usize = 4;
/// A tree of so many leaves can be checked by eye.
const SMALL: usize = 8;

/// The smallest run that fails in this way, if any does.
pub(super) fn smallest(
    subject: &mut Subject,
    judge: &Judge,
    runs: &[Run],
    failure: Failure,
) -> Result<Option<Run>, Error> {
    let mut best: Option<Run> = None;
    let failing = runs.iter().filter(|run| judge.fails(run, failure));
    for (tried, run) in failing.take(10 * STARTS).enumerate() {
        if tried >= STARTS && best.as_ref().is_some_and(|best| best.case.root.leaves() <= SMALL) {
            break;
        }
        let small = shrunk(subject, judge, run.clone(), failure)?;
        if best.as_ref().is_none_or(|best| size(&small.case) < size(&best.case)) {
            best = Some(small);
        }
    }
    Ok(best)
}

fn size(case: &Case) -> (usize, usize) {
    (case.root.leaves(), case.root.height())
}

fn shrunk(
    subject: &mut Subject,
    judge: &Judge,
    mut run: Run,
    failure: Failure,
) -> Result<Run, Error> {
    'again: while run.case.window.is_none() {
        for case in simpler(&run.case, judge) {
            let other = subject.run(case)?;
            if judge.fails(&other, failure) {
                run = other;
                continue 'again;
            }
        }
        break;
    }
    Ok(run)
}

/// The trees that are one step simpler, the boldest steps first.
fn simpler(case: &Case, judge: &Judge) -> Vec<Case> {
    let mut cases = Vec::new();
    let can_start = |node: &Node| {
        !node.children.is_empty()
            && (node.role == Role::Max || (node.role == Role::Min && judge.family.has_min_roots))
    };
    let depth_less = |plies: usize| match judge.family.limit {
        Limit::Given => case.depth.map(|depth| depth.saturating_sub(plies).max(1)),
        Limit::None | Limit::Own(_) => case.depth,
    };
    for child in &case.root.children {
        if can_start(child) {
            cases.push(Case::new(child.clone(), depth_less(1)));
        }
        for grandchild in child.children.iter().filter(|node| can_start(node)) {
            cases.push(Case::new(grandchild.clone(), depth_less(2)));
        }
    }
    let flatter = flattened(case, &case.root, 0);
    if flatter.height() > 0 {
        cases.push(Case::new(flatter, depth_less(1)));
    }
    cases.extend(
        simpler_below(case, &case.root, 0).into_iter().map(|root| Case::new(root, case.depth)),
    );
    cases
}

/// The node as a leaf, with its value.
fn as_leaf(case: &Case, node: &Node, ply: usize) -> Node {
    Node { value: case.worth(node, ply).round() as i32, children: Vec::new(), ..node.clone() }
}

/// The same tree without its lowest level.
fn flattened(case: &Case, node: &Node, ply: usize) -> Node {
    if ply + 1 >= case.root.height() {
        return as_leaf(case, node, ply);
    }
    let children = node.children.iter().map(|child| flattened(case, child, ply + 1));
    Node { children: children.collect(), ..node.clone() }
}

/// The node with one child less, or with one subtree made simpler.
fn simpler_below(case: &Case, node: &Node, ply: usize) -> Vec<Node> {
    let mut nodes = Vec::new();
    for (place, child) in node.children.iter().enumerate() {
        if node.children.len() > 1 {
            let mut fewer = node.clone();
            let gone = fewer.children.remove(place);
            // Its odds go to another child.
            let first = &mut fewer.children[0].eighths;
            *first = first.zip(gone.eighths).map(|(own, more)| own + more);
            nodes.push(fewer);
        }
        let mut others = simpler_below(case, child, ply + 1);
        if !child.children.is_empty() {
            others.insert(0, as_leaf(case, child, ply + 1));
        }
        for other in others {
            let mut changed = node.clone();
            changed.children[place] = other;
            nodes.push(changed);
        }
    }
    nodes
}
