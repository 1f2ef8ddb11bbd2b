//! Bare leaves, with the tree's shape given apart.

use super::builder::Builder;
use super::lists::{Gap, Item, Parser};
use super::{Tuples, Unknowns, separators};
use crate::base::error::Error;
use crate::base::limits::{MAX_LEVELS, too_deep};
use crate::base::messages::{Text, amount, tree as say};
use crate::base::score::Score;
use crate::game::TreeEdge;
use crate::input::lexer::Lexer;

/// Reads numbers, in one pair of brackets or none, as the children of one node. `None` if the
/// text is anything else.
pub(super) fn read(builder: &mut Builder, branching: &[usize]) -> Result<Option<u32>, Error> {
    let text = builder.text;
    let unbarred = text.replace('|', " ");
    let mut lexer = Lexer::new(&unbarred);
    lexer.skip_declaration();
    let Ok(mut items) = Parser::new(&mut lexer, builder.budget).items(0) else {
        return Ok(None);
    };
    if let [only] = items.as_slice()
        && only.bare_list().is_some()
    {
        items = items.remove(0).list.map(|list| list.items).unwrap_or_default();
    }
    // A word that leads the list may be its name.
    let is_leaf = |(place, item): (usize, &Item)| match builder.unknowns {
        _ if item.is_bare_number() => true,
        Unknowns::Refused => false,
        Unknowns::Allowed => item.is_bare_name() && place > 0 && items[0].is_bare_number(),
        Unknowns::Expected => item.is_bare_name(),
    };
    if lexer.finish().is_err() || !items.iter().enumerate().all(is_leaf) {
        return Ok(None);
    }
    builder.has_bare_unknowns = true;
    check_separators(text, &items, branching.last().copied().unwrap_or(1))?;
    let root = builder.add(None)?;
    for item in items {
        let leaf = item.label.add_to(builder)?;
        builder.node(root).children.push(leaf);
    }
    Ok(Some(root))
}

/// A second kind of separator may part the leaves of one parent from those of the next, and a
/// line may end anywhere.
fn check_separators(text: &str, leaves: &[Item], width: usize) -> Result<(), Error> {
    let follows_bar = |pair: &[Item]| text[pair[0].label.at..pair[1].label.at].contains('|');
    let ends_line = |pair: &[Item]| pair[1].gap == Gap::LineEnd;
    if !leaves.windows(2).all(|pair| follows_bar(pair) || ends_line(pair)) {
        let mut pairs = (1..).zip(leaves.windows(2));
        if let Some((_, pair)) = pairs.find(|(place, pair)| place % width != 0 && follows_bar(pair))
        {
            return Err(Error::input(say::bar_within_parent(width)).at(text, pair[1].label.at));
        }
    }
    let Some(usual) = leaves.iter().skip(1).find(|leaf| leaf.gap != Gap::LineEnd) else {
        return Ok(());
    };
    for (place, leaf) in leaves.iter().enumerate().skip(1) {
        separators::check_zeros(text, leaf)?;
        let is_usual = separators::kind(leaf.gap) == separators::kind(usual.gap);
        // `3,5 2,9` could be two decimals.
        let parts_parents = place % width == 0 && !(width == 2 && usual.gap == Gap::TightComma);
        if !is_usual && !parts_parents && leaf.gap != Gap::LineEnd {
            return Err(separators::mixture(text, leaves, leaf));
        }
    }
    Ok(())
}

/// Puts levels between `root` and its children, which must be leaves. One number in `branching`
/// holds for every level; several give each level its own.
pub(super) fn spread(builder: &mut Builder, root: u32, branching: &[usize]) -> Result<(), Error> {
    let mut level = std::mem::take(&mut builder.node(root).children);
    for edge in &level {
        let children = &builder.nodes[edge.node as usize].children;
        let is_entry = |entry: &TreeEdge| builder.nodes[entry.node as usize].children.is_empty();
        let is_tuple = builder.tuples == Tuples::Always && children.iter().all(is_entry);
        if !(children.is_empty() || is_tuple) || edge.odds.is_some() {
            return Err(builder.fail(edge.node, say::only_leaves()));
        }
    }
    for &width in widths(branching, level.len())?[1..].iter().rev() {
        let mut children = level.into_iter();
        let mut parents = Vec::new();
        while children.len() > 0 {
            let parent = builder.add(None)?;
            builder.node(parent).children = children.by_ref().take(width).collect();
            parents.push(TreeEdge { node: parent, ..TreeEdge::default() });
        }
        level = parents;
    }
    builder.node(root).children = level;
    Ok(())
}

/// The children per node at each level of a tree with this many leaves.
fn widths(branching: &[usize], leaves: usize) -> Result<Vec<usize>, Error> {
    if branching.len() > MAX_LEVELS {
        return Err(too_deep());
    }
    let size =
        |widths: &[usize]| widths.iter().fold(1, |size: usize, width| size.saturating_mul(*width));
    let mut widths = branching.to_vec();
    let mut sizes = vec![size(&widths)];
    while branching.len() == 1 && branching[0] > 1 && size(&widths) < leaves {
        widths.push(branching[0]);
        sizes.push(size(&widths));
    }
    if size(&widths) != leaves || leaves == 0 {
        let nearest =
            Text::join(sizes.iter().rev().take(2).rev().map(|&size| amount::leaves(size)), " / ");
        let message = say::leaves_do_not_fill(amount::leaves(leaves), Text::join(branching, ","));
        return Err(Error::input(message).hint(say::nearest_sizes(nearest)));
    }
    Ok(widths)
}

/// How many groups of how many numbers a text has, if bars or line ends cut it into equal ones.
pub(super) fn groups(text: &str) -> Option<(usize, usize)> {
    let width = |group: &str| {
        let mut words = group.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty());
        words.try_fold(0, |count, word| Score::read(word).map(|_| count + 1))
    };
    let groups = text.split(['|', '\n']).filter(|group| !group.trim().is_empty());
    let widths: Vec<usize> = groups.map(width).collect::<Option<_>>()?;
    let is_even = widths.len() > 1 && widths.iter().all(|&width| width == widths[0] && width > 1);
    is_even.then(|| (widths.len(), widths[0]))
}
