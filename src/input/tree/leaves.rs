//! Bare leaves, with the tree's shape given apart.

use super::builder::Builder;
use super::lexer::{Kind, Lexer};
use super::separators;
use crate::error::Error;
use crate::limits::{MAX_LEVELS, too_deep};
use crate::messages::{Text, amount, tree as say};

/// One number in `branching` holds for every level; several give each level its own.
pub(super) fn read(builder: &mut Builder, branching: &[usize]) -> Result<u32, Error> {
    let mut lexer = Lexer::new(builder.text);
    lexer.skip_assignment();
    let (mut level, mut opened) = (Vec::new(), false);
    loop {
        let token = lexer.next()?;
        let quoted = token.name().and_then(crate::score::Score::read);
        match quoted.map_or(token.kind, Kind::Number) {
            Kind::Number(value) => level.push(builder.add_leaf(token.at, value)?),
            Kind::Open(_) if level.is_empty() && !opened => opened = true,
            Kind::Comma | Kind::Semicolon => {}
            Kind::Close(_) if opened => opened = false,
            Kind::End => break,
            _ => return Err(lexer.fail(token.at, say::only_leaves())),
        }
    }
    separators::check(builder.text, builder.budget)?;
    for width in widths(branching, level.len())?.into_iter().rev() {
        let parents = level.chunks(width).map(|children| {
            let parent = builder.add(None)?;
            children.iter().for_each(|&child| builder.link(parent, child));
            Ok(parent)
        });
        level = parents.collect::<Result<_, Error>>()?;
    }
    level.pop().ok_or_else(|| Error::input(say::empty()))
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
