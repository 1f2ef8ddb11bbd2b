//! Nested brackets of any kind: `[[3,12],[2,4]]`, `A[B[3,12]]`, `(A (B 3 12))`, `('A', [...])`.

use super::builder::{Builder, value_hint};
use super::heads::{attach_lists, take_head};
use super::label::{Label, Sign};
use super::lists::{Gap, Item, List, Parser};
use super::separators::Separators;
use super::{Tuples, Unknowns, numbers, shapes, tuples, unknowns};
use crate::base::error::Error;
use crate::base::limits::with_stack;
use crate::base::messages::tree as say;
use crate::game::{Role, TreeEdge, TreeNode};
use crate::input::lexer::{Kind, Leaf, Lexer};
use crate::input::words::{makes_list, role_named};

pub(super) fn read(builder: &mut Builder) -> Result<u32, Error> {
    let mut lexer = Lexer::new(builder.text);
    lexer.skip_declaration();
    let start = lexer.start_of_next();
    if numbers::is_array(lexer.rest()) {
        return numbers::read(builder, lexer);
    }
    let defined = skip_lisp_definition(&mut lexer);
    builder.has_bare_unknowns = true;
    let mut items = Parser::new(&mut lexer, builder.budget).items(0)?;
    if defined {
        lexer.take_close('(', start)?;
    }
    lexer.finish()?;

    let wanted = builder.tuples;
    let resembles = match items.last() {
        Some(root) if wanted != Tuples::Always => tuples::resemble(builder, root, wanted)?,
        _ => false,
    };
    if wanted == Tuples::Always || resembles {
        builder.tuples = Tuples::Always;
        tuples::attach_players(&mut items);
    }

    // Where the root is a number and a list, so are the nodes below it.
    let numbered = match items.as_slice() {
        [number, list] => number.is_bare_number() && list.gap == Gap::Space,
        [root] => root.label.name.as_ref().is_some_and(|name| name.parse::<u64>().is_ok()),
        _ => false,
    };
    let mut root = sole_root(builder.text, attach_lists(items, numbered))?;
    if root.label.has_edge() {
        return Err(lexer.fail(root.label.at, say::odds_on_root()));
    }
    shapes::refuse_search_call(&root)?;
    shapes::refuse_forest(builder, &root)?;
    // np.array([[3, 12], [2, 4]]) is the list alone.
    if root.label.name.as_deref().is_some_and(makes_list)
        && let Some(call) =
            root.list.take_if(|list| list.open == '(' && shapes::is_one_list(&list.items, '['))
    {
        (root.label.name, root.list) = (None, Some(shapes::into_sole_list(call)));
    }
    shapes::read_calls_as_leaves(&mut root);
    let mut reader = Reader::new(builder, numbered);
    let root = reader.node(root)?.node;
    reader.check_names(root)?;
    numbers::note_uneven_commas(builder, &builder.text[start..]);
    Ok(root)
}

/// Reads the list that the next token opens, as the children of a node with this label.
pub(super) fn read_list(
    builder: &mut Builder,
    lexer: &mut Lexer,
    label: Label,
) -> Result<TreeEdge, Error> {
    let list = Parser::new(lexer, builder.budget).list(0)?;
    Reader::new(builder, false).inner(label, list)
}

/// Skips Lisp's `(define tree`, and says whether it was there.
fn skip_lisp_definition(lexer: &mut Lexer) -> bool {
    let mut ahead = lexer.clone();
    let defines = |word: &str| ["define", "setq", "setf", "defvar", "defparameter"].contains(&word);
    let found = ahead.take(&Kind::Open('('))
        && ahead.next().is_ok_and(|token| token.name().is_some_and(defines))
        && ahead.next().is_ok();
    if found {
        *lexer = ahead;
    }
    found
}

fn sole_root(text: &str, mut items: Vec<Item>) -> Result<Item, Error> {
    if items.len() < 2 {
        return items.pop().ok_or_else(|| Error::input(say::empty()).hint(say::example()));
    }
    let error = if items.iter().all(Item::is_bare_number) {
        Error::input(say::only_numbers()).hint(say::give_branching())
    } else if items.iter().all(|item| item.list.is_some()) {
        Error::input(say::several_roots()).hint(say::one_root())
    } else if items.iter().any(|item| item.list.is_some()) {
        let stray = items.iter().find(|item| item.list.is_none()).unwrap_or(&items[0]);
        let error = Error::input(say::outside_brackets()).hint(say::comment_title());
        return Err(error.at(text, stray.label.at));
    } else {
        return Err(Error::input(say::no_notation()).hint(say::example()));
    };
    Err(error.at(text, items[1].label.at))
}

struct Reader<'a, 'b> {
    builder: &'b mut Builder<'a>,
    separators: Separators,
    /// Whether a number before a list is that list's name, even with a space between them.
    numbered: bool,
    /// The first unquoted word that was taken as the name of the list which it leads.
    leading_word: Option<(usize, String)>,
    /// The first number that was taken as the name of the list which it touches.
    leading_number: Option<String>,
}

impl<'a, 'b> Reader<'a, 'b> {
    fn new(builder: &'b mut Builder<'a>, numbered: bool) -> Self {
        let separators = Separators::default();
        Reader { builder, separators, numbered, leading_word: None, leading_number: None }
    }

    fn node(&mut self, item: Item) -> Result<TreeEdge, Error> {
        let Item { mut label, list, .. } = item;
        if let Some(list) = list {
            return with_stack(|| self.inner(label, list));
        }
        // JSON has no bare infinity, so people quote it.
        if label.quoted && label.value.is_none() {
            label.value = label.name.as_deref().and_then(|name| Leaf::read(name).ok());
            label.name.take_if(|_| label.value.is_some());
        }
        label.add_to(self.builder)
    }

    fn inner(&mut self, mut label: Label, mut list: List) -> Result<TreeEdge, Error> {
        if label.quoted && label.sign == Some(Sign::Colon) && label.role.is_none() {
            label.role = label.name.as_deref().and_then(role_named);
            label.name.take_if(|_| label.role.is_some());
        }
        if let Some(name) = label.name.as_ref().filter(|_| !label.quoted && label.sign.is_none())
            && crate::base::score::Score::read(name).is_some()
        {
            self.leading_number.get_or_insert_with(|| name.clone());
        }
        if list.open == '{' && label.role != Some(Role::Chance) {
            shapes::read_keys_as_names(&mut list);
        }
        if label.is_named() {
            // max([3, 5]) is a call on one list.
            if list.open == '(' && shapes::is_one_list(&list.items, '[') {
                list = shapes::into_sole_list(list);
            }
        } else if shapes::is_one_entry(&list) {
            // {'B': [3, 12]} is the node B.
            let mut entry = list.items.remove(0);
            (entry.label.edge, entry.label.odds) = (label.edge, label.odds);
            return self.node(entry);
        } else if let Some(head) = take_head(&mut label, &mut list, self.builder) {
            if let Some(word) = head.could_be_leaf {
                self.leading_word.get_or_insert(word);
            }
            if list.items.is_empty() {
                return label.add_to(self.builder);
            }
        }
        if list.items.is_empty() {
            return Err(Error::input(say::no_children()).at(self.builder.text, list.at));
        }
        let children = attach_lists(list.items, self.numbered);
        self.separators.check(self.builder.text, &children)?;

        shapes::note_pairs(self.builder, &children);
        let edge = label.add_to(self.builder)?;
        let mut edges = Vec::with_capacity(children.len());
        for child in children {
            edges.push(self.node(child)?);
        }
        self.builder.node(edge.node).children = edges;
        Ok(edge)
    }

    /// In a tree whose root has no name, what looks like one below it may be a mistyped leaf.
    fn check_names(self, root: u32) -> Result<(), Error> {
        let is_leaf = self.builder.node(root).children.is_empty();
        let is_named = self.builder.is_named(root) && !is_leaf;
        let lacks_value = |node: &TreeNode| node.children.is_empty() && node.value.is_none();
        if let Some((_, word)) = &self.leading_word
            && self.builder.unknowns == Unknowns::Allowed
            && unknowns::may_be_named(word)
            && (!is_named || self.builder.nodes.iter().any(lacks_value))
        {
            self.builder.heads_may_be_leaves = true;
            return Ok(());
        }
        if is_named {
            return Ok(());
        }
        if let Some((at, word)) = self.leading_word {
            let error = Error::input(say::no_value(&word)).hint(value_hint(&word));
            return Err(error.at(self.builder.text, at));
        }
        if let Some(number) = self.leading_number {
            self.builder.note(say::number_as_name(number));
        }
        Ok(())
    }
}
