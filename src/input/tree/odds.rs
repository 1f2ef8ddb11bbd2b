//! Odds that were written among the children, and the form in which odds were typed.

use rustc_hash::FxHashMap;

use super::builder::Builder;
use super::{TreeOptions, Tuples};
use crate::base::error::Error;
use crate::base::messages::tree as say;
use crate::base::score::Score;
use crate::game::{Role, TreeEdge, TreeName, TreeNode};
use crate::input::words::Key;

/// Refuses children that could be odds as well as leaves. In square brackets and outlines they
/// are leaves, with a note, unless their parent is written as chance.
pub(super) fn refuse_as_children(
    builder: &mut Builder,
    options: &TreeOptions,
) -> Result<(), Error> {
    if options.tuples == Tuples::Always || !builder.nodes.iter().any(is_fraction) {
        return Ok(());
    }
    let is_plain = options.notation.is_some() || !builder.text.contains(['(', '{']);
    for index in 0..builder.nodes.len() {
        let nodes = &builder.nodes;
        let node = &builder.nodes[index];
        let is_chance = node.role == Some(Role::Chance);
        if node.children.iter().any(|edge| edge.odds.is_some()) {
            continue;
        }
        let children = children(nodes, node);
        let has_odds = (is_chance || node.role.is_none()) && hold_odds(nodes, &children);
        let is_sure = has_odds && (is_chance || !is_plain);
        if is_sure
            || (!is_plain && have_odds_as_values(&children))
            || has_lone_odds(nodes, &children, is_chance && !is_plain)
        {
            return Err(builder.fail(index as u32, say::odds_or_leaves()).hint(say::write_odds()));
        }
        if has_odds && options.notation.is_none() {
            builder.note(say::odds_as_leaves());
        }
    }
    Ok(())
}

fn children<'a>(nodes: &'a [TreeNode], node: &TreeNode) -> Vec<&'a TreeNode> {
    node.children.iter().map(|edge: &TreeEdge| &nodes[edge.node as usize]).collect()
}

fn is_fraction(node: &TreeNode) -> bool {
    node.value.as_ref().is_some_and(|value| Score::ZERO < *value && *value < Score::ONE)
}

fn is_unnamed(node: &TreeNode) -> bool {
    matches!(node.name, TreeName::Missing)
}

/// Whether half of what is below a node adds up to 1, as in `0.9 2 0.1 4`, `0.9 0.1 2 4`,
/// `(0.9, 2), (0.1, 4)` and `[0.9, 0.1], [2, 4]`, or in any of those with the odds last.
fn hold_odds(nodes: &[TreeNode], siblings: &[&TreeNode]) -> bool {
    let add = |sum: Score, leaf: &&TreeNode| {
        let is_odds = is_fraction(leaf) && is_unnamed(leaf) && leaf.children.is_empty();
        sum.checked_add(leaf.value.as_ref().filter(|_| is_odds)?)
    };
    let is_whole =
        |half: Vec<&TreeNode>| half.iter().try_fold(Score::ZERO, add) == Some(Score::ONE);
    let is_list = |node: &&TreeNode| {
        let width = node.children.len();
        is_unnamed(node) && node.role.is_none() && width > 1 && width == siblings[0].children.len()
    };
    let mut all = siblings.to_vec();
    if siblings.iter().all(is_list)
        && siblings.iter().all(|list| list.children.len() == 2 || siblings.len() == 2)
    {
        all = siblings.iter().flat_map(|list| children(nodes, list)).collect();
    }
    if all.len() < 4 || all.len() % 2 == 1 {
        return false;
    }
    let every_other = |start: usize| all.iter().skip(start).step_by(2).copied().collect();
    let (first, second) = all.split_at(all.len() / 2);
    [every_other(0), every_other(1), first.to_vec(), second.to_vec()].into_iter().any(is_whole)
}

/// Whether children are like `3 (0.9)` and `B (0.1)`, whose odds have been read as their values.
fn have_odds_as_values(siblings: &[&TreeNode]) -> bool {
    let add = |sum: Score, node: &&TreeNode| {
        let has_own_value = !node.children.is_empty() || Score::read(&node.name.text()).is_some();
        sum.checked_add(node.value.as_ref().filter(|_| is_fraction(node) && has_own_value)?)
    };
    siblings.iter().try_fold(Score::ZERO, add) == Some(Score::ONE)
}

/// Whether one child is like `chance(0.25)` or `p=0.25`, or the node is like `chance(0.25, 8, 4)`.
fn has_lone_odds(nodes: &[TreeNode], siblings: &[&TreeNode], is_chance_call: bool) -> bool {
    let named = siblings.iter().filter(|node| !is_unnamed(node)).count();
    let is_odds = |node: &&TreeNode| {
        let is_called_odds = node.role == Some(Role::Chance)
            || (named == 1 && Key::named(&node.name.text()) == Some(Key::Odds));
        let number = match node.children[..] {
            [] => *node,
            [TreeEdge { node: only, odds: None, .. }] => &nodes[only as usize],
            _ => return false,
        };
        is_called_odds && is_fraction(number) && number.children.is_empty()
    };
    let is_bare_odds =
        |node: &TreeNode| is_fraction(node) && is_unnamed(node) && node.children.is_empty();
    let is_wager = match siblings[..] {
        [first, middle, last] => !is_fraction(middle) && is_bare_odds(first) != is_bare_odds(last),
        _ => false,
    };
    (siblings.len() > 1 && siblings.iter().any(is_odds)) || (is_chance_call && is_wager)
}

/// For each number from 0 to 1 in the text: where it stands, and how it is written.
fn spellings(text: &str) -> FxHashMap<Score, Vec<(usize, &str)>> {
    let is_part = |letter: char| letter.is_ascii_digit() || "./%".contains(letter);
    let mut found = FxHashMap::<_, Vec<_>>::default();
    let mut at = 0;
    for piece in text.split_inclusive(|letter| !is_part(letter)) {
        let word = piece.trim_end_matches(|letter| !is_part(letter));
        if word.contains(['.', '/', '%'])
            && word.len() <= 12
            && let Some(number) = Score::read(word).filter(|number| *number <= Score::ONE)
        {
            found.entry(number).or_default().push((at, word));
        }
        at += piece.len();
    }
    found
}

/// So that `1/2` is not shown as `0.5`, each of the odds is looked up again beside its node.
pub(super) fn keep_spellings(builder: &mut Builder) {
    if builder.edges().all(|edge| edge.odds.is_none()) {
        return;
    }
    let spellings = spellings(builder.text);
    for index in 0..builder.nodes.len() {
        let mut typed = Vec::new();
        let mut differs = false;
        for edge in &builder.nodes[index].children {
            let Some(odds) = &edge.odds else { break };
            let place = builder.places[edge.node as usize].unwrap_or(0) as usize;
            let known = spellings.get(odds).map_or(&[][..], Vec::as_slice);
            let after = known.partition_point(|spelling| spelling.0 <= place);
            // Odds stand before their node, or else are a key inside it.
            let nearest = if builder.text.as_bytes().get(place) == Some(&b'{') {
                known.get(after).or(known.last())
            } else {
                known[..after].last().or(known.first())
            };
            differs |= nearest.is_some_and(|spelling| spelling.1 != odds.typeset());
            typed.push(nearest.map_or_else(|| odds.typeset(), |spelling| spelling.1.into()));
        }
        if differs {
            builder.nodes[index].extra_mut().odds_as_typed = typed;
        }
    }
}
