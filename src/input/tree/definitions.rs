//! Adjacency lines as they are written, before any name is looked up.

use rustc_hash::FxHashSet;

use super::label::{Label, Sign};
use super::lists::{Gap, Item, Parser};
use crate::base::error::Error;
use crate::base::messages::tree as say;
use crate::game::Role;
use crate::input::lexer::{Kind, Leaf, Lexer};
use crate::input::words::{role_named, role_of};

/// The sign between a node and what it is defined as.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Link {
    Colon,
    Equals,
    Arrow,
}

/// The start of a definition: `min b ~2:`, `b (MIN) ->` or `b = min`.
pub(super) struct Head {
    pub(super) at: usize,
    pub(super) role: Option<Role>,
    pub(super) name: String,
    pub(super) is_number: bool,
    pub(super) estimate: Option<Leaf>,
    pub(super) link: Link,
}

pub(super) struct Definition {
    pub(super) head: Head,
    pub(super) bracketed: bool,
    pub(super) members: Vec<Item>,
}

impl Head {
    /// Reads a head. Where none is next, the lexer is left anywhere.
    pub(super) fn read(lexer: &mut Lexer) -> Option<Head> {
        let mut token = lexer.next().ok()?;
        let at = token.at;
        let mut role = None;
        if role_of(&token).is_some()
            && lexer.peek().is_ok_and(|next| next.identifier().is_some() && !next.starts_line)
        {
            (role, token) = (role_of(&token), lexer.next().ok()?);
        }
        let name = token.identifier()?.to_owned();
        if lexer.take(&Kind::Open('(')) {
            role = Some(lexer.next().ok()?.name().and_then(role_named)?);
            lexer.take_close('(', at).ok().filter(|&closed| closed)?;
        }
        let estimate =
            if lexer.take(&Kind::Tilde) { Some(lexer.next().ok()?.leaf()?) } else { None };
        let link = match lexer.next().ok()?.kind {
            Kind::Colon => Link::Colon,
            Kind::Equals => Link::Equals,
            Kind::Arrow => Link::Arrow,
            _ => return None,
        };
        let mut ahead = lexer.clone();
        if let Some(called) = ahead.next().ok().as_ref().and_then(role_of)
            && ahead.peek().is_ok_and(|next| next.opens())
        {
            (role, *lexer) = (Some(called), ahead);
        }
        let is_number = name.bytes().all(|byte| byte.is_ascii_digit());
        Some(Head { at, role, name, is_number, estimate, link })
    }
}

/// Reads lines of definitions, or dictionaries of them.
pub(super) fn parse(text: &str, budget: usize) -> Result<Vec<Definition>, Error> {
    let mut reader = Reader {
        lexer: Lexer::new(text),
        budget,
        numbered: false,
        mentioned: FxHashSet::default(),
    };
    let mut definitions = Vec::new();
    // Where the open dictionary starts.
    let mut dictionary: Option<usize> = None;
    let has_dictionaries = take_dictionary(&mut reader.lexer.clone()).is_some();
    loop {
        while reader.lexer.take(&Kind::Comma) || reader.lexer.take(&Kind::Semicolon) {}
        match dictionary {
            Some(at) if reader.lexer.take_close('{', at)? => dictionary = None,
            None if reader.lexer.is_at_end() => return Ok(definitions),
            None if has_dictionaries && take_dictionary(&mut reader.lexer.clone()).is_some() => {
                dictionary = take_dictionary(&mut reader.lexer);
            }
            _ if definitions.len() > 2 * budget => return Err(super::over_budget(budget)),
            _ => definitions.push(reader.definition()?),
        }
    }
}

struct Reader<'a> {
    lexer: Lexer<'a>,
    budget: usize,
    /// Whether some definition so far was of a number.
    numbered: bool,
    /// The names that lists have held so far.
    mentioned: FxHashSet<String>,
}

impl Reader<'_> {
    fn definition(&mut self) -> Result<Definition, Error> {
        let first = self.lexer.peek()?;
        let head = Head::read(&mut self.lexer)
            .ok_or_else(|| self.lexer.unexpected(&first).hint(say::definition_forms()))?;
        self.numbered |= head.is_number;
        let bracketed = self.lexer.peek()?.opens();
        let mut members = if bracketed {
            Parser::new(&mut self.lexer, self.budget).list(0)?.items
        } else {
            self.bare_members(&head)?
        };
        for Item { label, list, .. } in &mut members {
            // `('D', 3)` is `'D': 3`.
            if let Some([name, number]) = list.as_ref().map(|list| list.items.as_slice())
                && name.is_bare_name()
                && number.is_bare_number()
                && label.is_empty()
            {
                *label = Label {
                    value: number.label.value.clone(),
                    sign: Some(Sign::Colon),
                    ..name.label.clone()
                };
                *list = None;
            }
            if let Some(list) = list {
                return Err(self
                    .lexer
                    .fail(list.at, say::nested_list())
                    .hint(say::definition_forms()));
            }
            // A node may be called `max`, or `random`.
            if label.name.is_none() && label.value.is_none() {
                label.role = None;
                let mut word = Lexer::over(self.lexer.text(), label.at..self.lexer.text().len());
                Label::read_edge(&mut word)?;
                label.name = Some(word.next()?.text.into());
            }
        }
        Ok(Definition { head, bracketed, members })
    }

    /// A list without brackets, which runs to the end of its line or to the next definition.
    fn bare_members(&mut self, head: &Head) -> Result<Vec<Item>, Error> {
        let mut members: Vec<Item> = Vec::new();
        let mut gap = Gap::Space;
        let mut gap_at = head.at;
        loop {
            let next = self.lexer.peek()?;
            let label = Label::read(&mut self.lexer)?;
            if label.is_empty() || label.awaits_children() {
                return Err(self.lexer.unexpected(&next).hint(say::definition_forms()));
            }
            if members.len() == self.budget {
                return Err(super::over_budget(self.budget));
            }
            self.mentioned.extend(label.name.clone());
            members.push(Item { gap, gap_at, label, list: None });
            (gap, gap_at) = Parser::new(&mut self.lexer, self.budget).gap()?;
            let next = self.lexer.peek()?;
            if gap == Gap::Semicolon
                || next.starts_line
                || gap == Gap::LineEnd
                || matches!(next.kind, Kind::End | Kind::Close(_))
                || self.starts_definition(head, &members[0].label)
            {
                return Ok(members);
            }
        }
    }

    /// Whether what is next on the line is a definition, rather than a member like the `first`.
    fn starts_definition(&self, head: &Head, first: &Label) -> bool {
        let Some(next) = Head::read(&mut self.lexer.clone()) else { return false };
        let member = Label::read(&mut self.lexer.clone()).unwrap_or_default();
        let is_new_leaf = member.value.is_some()
            && first.is_named()
            && head.link != Link::Equals
            && (member.sign == Some(Sign::Equals) || member.sign == first.sign)
            && !self.mentioned.contains(&next.name);
        let is_member = match next.link {
            Link::Arrow => first.edge.is_some(),
            Link::Colon if next.is_number => !self.numbered,
            Link::Colon | Link::Equals => is_new_leaf,
        };
        !is_member
    }
}

/// Takes `{`, or `name = {`, and says where the brace stands.
fn take_dictionary(lexer: &mut Lexer) -> Option<usize> {
    let mut ahead = lexer.clone();
    ahead.skip_declaration();
    let at = ahead.start_of_next();
    let is_dictionary = ahead.take(&Kind::Open('{')) && Head::read(&mut ahead.clone()).is_some();
    if is_dictionary {
        *lexer = ahead;
    }
    is_dictionary.then_some(at)
}
