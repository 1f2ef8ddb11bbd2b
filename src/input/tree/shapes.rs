//! Lists in brackets whose shape gives them a meaning of their own, or puts theirs in doubt.

use super::builder::Builder;
use super::label::Sign;
use super::lists::{Gap, Item, List};
use crate::base::error::Error;
use crate::base::messages::tree as say;
use crate::base::score::Score;
use crate::input::words::folded;

pub(super) fn is_one_number(list: &List) -> bool {
    matches!(list.items.as_slice(), [only] if only.is_bare_number())
}

/// Whether the items are one list without a label, in this kind of bracket.
pub(super) fn is_one_list(items: &[Item], open: char) -> bool {
    matches!(items, [only] if only.bare_list().is_some_and(|list| list.open == open))
}

/// The list inside one of which [`is_one_list`] holds.
pub(super) fn into_sole_list(mut list: List) -> List {
    list.items.pop().and_then(|only| only.list).unwrap_or(list)
}

/// Whether the list is a dictionary with one entry.
pub(super) fn is_one_entry(list: &List) -> bool {
    list.open == '{'
        && matches!(list.items.as_slice(), [only] if only.label.sign == Some(Sign::Colon))
}

/// In `{1: [3, 12], 2: [2, 4]}` the keys are names, not odds.
pub(super) fn read_keys_as_names(list: &mut List) {
    let has_whole_key = |item: &Item| {
        item.label.name.is_none() && item.label.odds.as_ref().and_then(Score::to_i64).is_some()
    };
    if list.items.iter().all(has_whole_key) {
        for Item { label, .. } in &mut list.items {
            label.name = label.odds.take().map(|key| key.to_string());
            label.sign = Some(Sign::Colon);
        }
    }
}

/// Each item of a tree, with the list that holds it.
pub(super) fn descendants(root: &Item) -> impl Iterator<Item = (&List, &Item)> {
    let mut waiting: Vec<&List> = root.list.iter().collect();
    let lists = std::iter::from_fn(move || {
        let list = waiting.pop()?;
        waiting.extend(list.items.iter().rev().filter_map(|item| item.list.as_ref()));
        Some(list)
    });
    lists.flat_map(|list| list.items.iter().map(move |item| (list, item)))
}

/// Whether the item is a name with one number in round brackets.
fn is_call(item: &Item) -> bool {
    let label = &item.label;
    label.name.is_some()
        && label.role.is_none()
        && label.value.is_none()
        && item.list.as_ref().is_some_and(|list| list.open == '(' && is_one_number(list))
}

/// Makes `L(7)` the leaf `L=7`, if every leaf is written so.
pub(super) fn read_calls_as_leaves(root: &mut Item) {
    let calls = descendants(root).filter(|(_, item)| is_call(item)).count();
    let leaves = descendants(root).filter(|(_, item)| item.list.is_none() && !item.is_bare_name());
    if calls == 0 || calls != leaves.count() {
        return;
    }
    let mut waiting = vec![root];
    while let Some(item) = waiting.pop() {
        if is_call(item) {
            item.label.value =
                item.list.take().and_then(|mut list| list.items.remove(0).label.value);
        } else if let Some(list) = &mut item.list {
            waiting.extend(&mut list.items);
        }
    }
}

/// Refuses `alphabeta([[3, 5], [2, 9]], 2, -inf, inf)`, whose arguments are no children.
pub(super) fn refuse_search_call(root: &Item) -> Result<(), Error> {
    let name = folded(root.label.name.as_deref().unwrap_or_default());
    let is_search = ["minimax", "minmax", "alphabeta", "negamax", "expectimax"]
        .iter()
        .any(|word| name.contains(word));
    let has_arguments = root.list.as_ref().is_some_and(|list| {
        list.open == '('
            && list.items.len() > 1
            && list.items.iter().filter(|item| item.list.is_some()).count() == 1
    });
    if is_search && has_arguments {
        return Err(Error::input(say::not_read(say::form_program())).hint(say::retype_program()));
    }
    Ok(())
}

/// Notes children that are all like `(0, [3, 12])`, where the number may be no leaf.
pub(super) fn note_pairs(builder: &mut Builder, children: &[Item]) {
    let is_pair = |item: &Item| {
        item.bare_list().is_some_and(|list| match list.items.as_slice() {
            [number, rest] => {
                list.open == '('
                    && number.is_bare_number()
                    && rest.gap == Gap::Comma
                    && rest.bare_list().is_some_and(|list| list.open == '[')
            }
            _ => false,
        })
    };
    if children.iter().all(is_pair) {
        builder.note(say::pairs_as_children());
    }
}

/// Refuses `[9 [4] [11]]` and `[.9 [.4 4 5] [.1 1 2]]`, as LaTeX's packages write a node with its label.
pub(super) fn refuse_forest(builder: &mut Builder, root: &Item) -> Result<(), Error> {
    let text = builder.text;
    let below = descendants(root).filter_map(|(_, item)| item.list.as_ref());

    // There, a number stands before all else in its list, apart from a name.
    let mut is_forest = true;
    let mut labelled = None;
    let mut dotted = None;
    for List { items, open, .. } in root.list.iter().chain(below) {
        is_forest &= items.iter().skip(1).all(|item| item.gap.is_blank());
        let names = items.iter().take_while(|item| *open == '[' && item.is_bare_name()).count();
        let items = &items[names..];
        let [first, rest @ ..] = items else { continue };
        let has_only_lists = rest.iter().all(|item| item.gap.is_blank() && item.list.is_some());
        is_forest &= has_only_lists;
        if first.is_bare_number() && has_only_lists && rest.len() > 1 {
            labelled = labelled.or(Some(first.label.at));
            dotted = dotted.or(text[first.label.at..].starts_with('.').then_some(first.label.at));
        }
    }
    match labelled.filter(|_| is_forest).or(dotted) {
        Some(at) => {
            Err(Error::input(say::label_or_leaf()).hint(say::write_estimate()).at(text, at))
        }
        None => {
            if labelled
                .is_some_and(|at| Some(at) == root.list.as_ref().map(|list| list.items[0].label.at))
            {
                builder.note(say::number_before_lists());
            }
            Ok(())
        }
    }
}
