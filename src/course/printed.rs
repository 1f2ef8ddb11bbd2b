//! Answers as reports and keys print them, with their remarks and their paths of moves.

use super::answers::read_list;
use super::names::Names;
use crate::search::trace::{Item, Trace, path_name};
use crate::show::phrases::printed_strategy;

/// A line that a terminal has broken, as one again.
pub(super) fn unwrapped(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A text that ends in a remark in brackets, and that remark.
pub(super) fn split_remark(text: &str) -> Option<(&str, &str)> {
    text.trim()
        .strip_suffix(')')?
        .split_once('(')
        .filter(|parts| parts.0.ends_with(char::is_whitespace))
        .map(|(text, remark)| (text.trim_end(), remark))
}

/// A list of what is pruned, without `(5 nodes in all, 4 leaves)`. `a3, c3 at state 1` becomes
/// two edges.
pub(super) fn pruned_list(text: &str) -> String {
    let joined = unwrapped(text);
    let is_printed = [" in all", " ao todo", " at state ", " no estado "]
        .iter()
        .any(|part| joined.contains(part));
    let text = if is_printed { &joined } else { text };
    let counts_all =
        |at: &usize| [" in all", " ao todo"].iter().any(|all| text[*at..].contains(all));
    let end = text.rmatch_indices(" (").map(|(at, _)| at).find(counts_all);
    let group = |group: &str| {
        let place = [" at state ", " no estado "].iter().find_map(|at| group.split_once(at));
        let Some((moves, state)) = place else { return group.to_owned() };
        let edges = read_list(moves, &|_| false)
            .into_iter()
            .map(|played| format!("#{}→{}", state.trim(), played.text));
        edges.collect::<Vec<_>>().join(", ")
    };
    text[..end.unwrap_or(text.len())].split(';').map(group).collect::<Vec<_>>().join(";")
}

/// A list of a game's states as their paths, if each is given by the moves that lead to it:
/// `1-1, 1-2`, `b2, a1; b2, c1`, or by its place at each level, `1.1; 1.2`.
pub(super) fn as_paths(names: &Names, text: &str) -> Vec<String> {
    if names.outline.trace().is_explicit_tree() {
        return Vec::new();
    }
    let root = names.outline.item(0);
    let lines = |text: &str| read_list(text, &|_| false).into_iter().map(|entry| entry.parts);
    let by_move = |item: Item<'_>, word: &String| {
        item.children()
            .find(|child| child.move_name().is_some_and(|name| name.eq_ignore_ascii_case(word)))
            .map(|child| child.place())
    };
    let by_place = |item: Item<'_>, word: &String| {
        item.children()
            .find(|child| (child.sibling() + 1).to_string() == *word)
            .map(|child| child.place())
    };
    let follow = |lines: Vec<Vec<String>>, step: &dyn Fn(Item<'_>, &String) -> Option<usize>| {
        let end = |line: &Vec<String>| {
            let end = line
                .iter()
                .try_fold(root, |item, word| Some(names.outline.item(step(item, word)?)))?;
            Some(path_name(&end.path()))
        };
        Some(lines.iter().map(end).collect::<Option<Vec<_>>>()?.join(", "))
    };
    let groups = text.split([';', '\n']).filter(|group| !group.trim().is_empty());
    let dotted = groups.clone().map(|group| group.trim().split('.').map(String::from).collect());
    let readings = [
        follow(lines(text).collect(), &by_move),
        follow(groups.map(|group| lines(group).flatten().collect()).collect(), &by_move),
        follow(dotted.collect(), &by_place).filter(|_| text.contains('.')),
    ];
    readings.into_iter().flatten().collect()
}

pub(super) fn is_strategy(trace: &Trace, text: &str) -> bool {
    unwrapped(text) == printed_strategy(trace)
}
