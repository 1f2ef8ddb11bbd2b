//! Leaves whose values are not given: `?`, `NAME=?` and, in brackets, a bare name.

use super::builder::Builder;
use super::{TreeOptions, Unknowns};
use crate::base::error::Error;
use crate::base::messages::{Text, tree, unknowns as say};
use crate::input::words::is_null;

/// Whether a word without a value may be an unknown, rather than a slip or a program's constant.
pub(super) fn may_be_named(name: &str) -> bool {
    name.starts_with(char::is_alphabetic)
        && name.chars().all(|letter| letter.is_alphanumeric() || "_'′".contains(letter))
        && !is_null(name)
        && !["true", "false", "nan"].contains(&name.to_lowercase().as_str())
}

/// Marks the unknown leaves among the nodes of `order`, and fills in those that are given.
pub(super) fn settle(
    builder: &mut Builder,
    order: &[u32],
    options: &TreeOptions,
) -> Result<(), Error> {
    let mut names = Vec::new();
    let has_bare_names = builder.has_bare_unknowns;
    for &index in order {
        let node = builder.node(index);
        let is_marked =
            node.extra.as_mut().is_some_and(|extra| std::mem::take(&mut extra.is_unknown));
        let is_bare = || {
            has_bare_names
                && index != order[0]
                && node.role.is_none()
                && may_be_named(&node.name.text())
        };
        let is_unknown =
            node.children.is_empty() && node.value.is_none() && (is_marked || is_bare());
        if is_unknown && options.unknowns != Unknowns::Refused {
            node.extra_mut().is_unknown = true;
            names.push((index, node.name.text()));
        }
    }
    for (name, value) in &options.given {
        let is_exact = names.iter().any(|known| known.1 == *name);
        let is_it =
            |known: &String| known == name || (!is_exact && known.eq_ignore_ascii_case(name));
        let found: Vec<_> =
            names.iter().filter(|known| is_it(&known.1)).map(|known| known.0).collect();
        if found.is_empty() {
            let error = Error::input(say::no_such_unknown(name)).within("--let");
            return Err(if names.is_empty() {
                error
            } else {
                error.hint(say::listed(distinct(&names)))
            });
        }
        for index in found {
            let node = builder.node(index);
            node.extra_mut().is_unknown = false;
            if node.value.replace(value.clone()).is_some_and(|earlier| earlier != *value) {
                return Err(Error::input(tree::defined_twice(name)).within("--let"));
            }
        }
    }
    names.retain(|known| builder.nodes[known.0 as usize].extra().is_unknown);
    if !names.is_empty() && options.notes_unknowns {
        builder.note(say::listed(distinct(&names)));
    }
    Ok(())
}

/// The first of the names, each once.
fn distinct(names: &[(u32, String)]) -> Text {
    const MOST: usize = 30;
    let mut seen = rustc_hash::FxHashSet::default();
    let names = names.iter().map(|known| known.1.as_str()).filter(|name| seen.insert(*name));
    let names = Vec::from_iter(names.take(MOST + 1));
    Text::join(
        names.iter().enumerate().map(|(place, name)| if place < MOST { *name } else { "…" }),
        ", ",
    )
}
