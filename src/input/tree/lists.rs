//! Nested brackets as they are written, before any part is given a meaning.

use super::label::{Label, Sign};
use crate::base::error::Error;
use crate::base::limits::{MAX_LEVELS, too_deep, with_stack};
use crate::base::messages::tree as say;
use crate::input::lexer::{Kind, Lexer};

/// What stands before an item of a list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Gap {
    Comma,
    /// A comma with a digit on each side, which could belong to a number.
    TightComma,
    Semicolon,
    Space,
    LineEnd,
}

impl Gap {
    pub(super) fn is_blank(self) -> bool {
        matches!(self, Gap::Space | Gap::LineEnd)
    }
}

/// A label, a list in brackets, or a label with the list that surely belongs to it.
pub(super) struct Item {
    pub(super) gap: Gap,
    /// Where the gap's sign stands, or else the item itself.
    pub(super) gap_at: usize,
    pub(super) label: Label,
    pub(super) list: Option<List>,
}

pub(super) struct List {
    pub(super) open: char,
    pub(super) at: usize,
    pub(super) items: Vec<Item>,
}

impl Item {
    /// A role or a name, with neither a value nor a list.
    pub(super) fn is_bare_name(&self) -> bool {
        self.list.is_none() && self.label.is_named() && self.label.value.is_none()
    }

    pub(super) fn is_bare_number(&self) -> bool {
        self.list.is_none() && self.label.is_bare_number()
    }

    /// The item's list, if nothing stands before it.
    pub(super) fn bare_list(&self) -> Option<&List> {
        self.list.as_ref().filter(|_| self.label.is_empty() && !self.label.has_edge())
    }
}

pub(super) struct Parser<'a, 'b> {
    lexer: &'b mut Lexer<'a>,
    /// How much more may be read. A node has one value at most, and two other items.
    room: usize,
    budget: usize,
}

impl<'a, 'b> Parser<'a, 'b> {
    pub(super) fn new(lexer: &'b mut Lexer<'a>, budget: usize) -> Self {
        Parser { lexer, room: budget.saturating_mul(6), budget }
    }

    /// The items up to the end of the text, or up to a bracket that they did not open.
    pub(super) fn items(&mut self, depth: usize) -> Result<Vec<Item>, Error> {
        let mut items = Vec::new();
        loop {
            let mut gap = (Gap::Space, self.lexer.clone().start_of_next());
            if !items.is_empty() {
                gap = self.gap()?;
            }
            let next = self.lexer.peek()?;
            match next.kind {
                Kind::End | Kind::Close(_) => return Ok(items),
                Kind::Comma | Kind::Semicolon => {
                    return Err(self.lexer.fail(next.at, say::missing_child()));
                }
                _ => items.push(self.item(gap, depth)?),
            }
        }
    }

    /// Takes the separator before the next item, and says where it stood.
    pub(super) fn gap(&mut self) -> Result<(Gap, usize), Error> {
        let next = self.lexer.peek()?;
        let text = self.lexer.text();
        let is_digit = |letter: char| letter.is_ascii_digit();
        let gap = match next.kind {
            Kind::Comma
                if text[..next.at].ends_with(is_digit)
                    && text[next.at + 1..].starts_with(is_digit) =>
            {
                Gap::TightComma
            }
            Kind::Comma => Gap::Comma,
            Kind::Semicolon => Gap::Semicolon,
            _ if next.starts_line => Gap::LineEnd,
            _ => Gap::Space,
        };
        if !gap.is_blank() {
            self.lexer.next()?;
        }
        Ok((gap, next.at))
    }

    fn item(&mut self, (gap, gap_at): (Gap, usize), depth: usize) -> Result<Item, Error> {
        let label = Label::read(self.lexer)?;
        let room = self.room.checked_sub(if label.value.is_some() { 4 } else { 1 });
        self.room = room.ok_or_else(|| super::over_budget(self.budget))?;
        let next = self.lexer.peek()?;
        let takes_list = match label.value {
            Some(_) => label.sign == Some(Sign::Tilde) || (label.is_named() && next.touches),
            None => !label.is_named() || next.touches || label.sign.is_some() || label.has_edge(),
        };
        if next.opens() && takes_list {
            let list = with_stack(|| self.list(depth + 1))?;
            return Ok(Item { gap, gap_at, label, list: Some(list) });
        }
        if label.is_empty() || label.awaits_children() {
            return Err(self.lexer.unexpected(&next));
        }
        Ok(Item { gap, gap_at, label, list: None })
    }

    /// The list that the next token opens.
    pub(super) fn list(&mut self, depth: usize) -> Result<List, Error> {
        // A level may take two pairs of brackets; the builder counts exactly.
        if depth > 2 * MAX_LEVELS + 1 {
            return Err(too_deep());
        }
        let token = self.lexer.next()?;
        let Kind::Open(open) = token.kind else { return Err(self.lexer.unexpected(&token)) };
        let mut items = self.items(depth)?;
        self.lexer.take_close(open, token.at)?;
        items.shrink_to_fit();
        Ok(List { open, at: token.at, items })
    }
}
