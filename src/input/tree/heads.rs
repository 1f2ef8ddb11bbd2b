//! Which list a name belongs to, where only a space stands beside it: the one that follows, as
//! in `[B [3, 12], C [2, 4]]`, or the one that it leads, as in `(B 3 12)`.

use super::builder::Builder;
use super::label::Label;
use super::lists::{Gap, Item, List};
use super::{Unknowns, shapes};
use crate::base::messages::tree as say;
use crate::base::score::Score;
use crate::input::words::{is_null, role_named};

/// A name that led its list.
pub(super) struct Head {
    /// The word and its place, if it stood unquoted where a leaf could.
    pub(super) could_be_leaf: Option<(usize, String)>,
}

/// Whether `item` is a list that only blank space parts from the item before it.
fn is_loose_list(item: &Item) -> bool {
    item.gap.is_blank() && item.bare_list().is_some()
}

/// Gives each name the list that follows it; where nodes are `numbered`, each number too.
pub(super) fn attach_lists(items: Vec<Item>, numbered: bool) -> Vec<Item> {
    let mut attached: Vec<Item> = Vec::with_capacity(items.len());
    for item in items {
        match attached.last_mut() {
            Some(last) if is_loose_list(&item) && last.is_bare_name() => last.list = item.list,
            Some(last) if is_loose_list(&item) && numbered && last.is_bare_number() => {
                last.label.name = last.label.value.take().map(|number| number.to_string());
                last.list = item.list;
            }
            _ => attached.push(item),
        }
    }
    attached
}

/// Whether the first item names the list itself.
fn has_head(items: &[Item]) -> bool {
    let [first, second, rest @ ..] = items else { return false };
    let is_number = first.label.name.as_deref().and_then(Score::read).is_some();
    if !first.is_bare_name() || first.label.has_edge() || is_number {
        return false;
    }
    if !is_loose_list(second) {
        return true;
    }
    let names_another =
        items[1..].windows(2).any(|pair| pair[0].is_bare_name() && is_loose_list(&pair[1]));
    !names_another && rest.first().is_none_or(|third| third.gap.is_blank())
}

/// Moves the role and the name that lead a list into its `label`, and leaves its children. A
/// name with one number leaves no children, and a value in the label.
pub(super) fn take_head(label: &mut Label, list: &mut List, builder: &mut Builder) -> Option<Head> {
    if !has_head(&list.items) {
        return None;
    }
    let has_comma = !list.items[1].gap.is_blank();
    let before_list = is_loose_list(&list.items[1]);
    let first = &list.items[0].label;
    let in_doubt = !first.quoted && !before_list && (has_comma || list.open == '[');
    if in_doubt && first.role.is_none() && builder.unknowns == Unknowns::Expected {
        return None;
    }
    let first = list.items.remove(0).label;
    let could_be_leaf = first.name.clone().filter(|_| in_doubt).map(|word| (first.at, word));
    take_word(label, first);
    // ('B', 'MIN', [3, 12]) has both a name and a role.
    if has_comma && has_head(&list.items) {
        let mut both = label.clone();
        if take_word(&mut both, list.items[0].label.clone()) {
            *label = both;
            list.items.remove(0);
        }
    }

    if list.open == '[' && before_list {
        read_forest_leaves(&mut list.items);
    }
    if has_comma && list.open == '(' {
        take_value_before_children(label, &mut list.items, builder);
    }
    match list.items.as_slice() {
        [only] if only.is_bare_number() && label.role.is_none() => {
            label.value = list.items.remove(0).label.value;
        }
        [only] if only.bare_list().is_some_and(|inner| !has_head(&inner.items)) => {
            if has_comma {
                let only = list.items.remove(0);
                *list = only.list?;
            } else if let Some(name) = &label.name {
                builder.note(say::one_list_as_child(name));
            }
        }
        _ => {}
    }
    Some(Head { could_be_leaf })
}

/// Adds a word's role or name to a label, and says whether there was room for it.
fn take_word(label: &mut Label, word: Label) -> bool {
    let (role, name) = match word.name.as_deref().and_then(role_named) {
        Some(role) if word.role.is_none() => (Some(role), None),
        _ => (word.role, word.name),
    };
    let fits = (role.is_none() || label.role.is_none()) && (name.is_none() || label.name.is_none());
    (label.role, label.at) = (label.role.or(role), word.at);
    label.name = label.name.take().or(name);
    fits
}

/// LaTeX's forest writes a leaf as `[3]`.
fn read_forest_leaves(items: &mut [Item]) {
    for item in items {
        if item.bare_list().is_some_and(shapes::is_one_number)
            && let Some(mut list) = item.list.take()
        {
            item.label = list.items.remove(0).label;
        }
    }
}

/// `('B', 0, [3, 12])` is a name, a value and a list of children.
fn take_value_before_children(label: &mut Label, items: &mut Vec<Item>, builder: &mut Builder) {
    if items.len() == 2
        && items[0].is_bare_name()
        && items[0].label.name.as_deref().is_some_and(is_null)
    {
        items.remove(0);
    }
    if let [value, children] = items.as_slice()
        && value.is_bare_number()
        && children.gap == Gap::Comma
        && let Some(children) = children.bare_list().filter(|list| list.open == '[')
    {
        if !children.items.is_empty() {
            builder.note(say::value_before_children());
        }
        label.value = items.remove(0).label.value;
    }
}
