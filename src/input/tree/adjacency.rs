//! A definition per node: `a: [b, c]`, `b = -4`. A node may have two parents.

use rustc_hash::FxHashMap;

use super::builder::Builder;
use super::label::Label;
use super::lexer::{Kind, Lexer, role_named};
use crate::error::Error;
use crate::game::{Role, TreeEdge};
use crate::messages::tree as say;

/// The start of a definition, up to its `:`, `=` or `->`.
struct Head {
    at: usize,
    role: Option<Role>,
    name: String,
    estimate: Option<crate::score::Score>,
}

fn head(lexer: &mut Lexer) -> Option<Head> {
    let mut token = lexer.next().ok()?;
    let at = token.at;
    let mut role = token
        .name()
        .and_then(role_named)
        .filter(|_| lexer.peek().is_ok_and(|next| next.name().is_some()));
    if role.is_some() {
        token = lexer.next().ok()?;
    }
    let mut ahead = lexer.clone();
    let noted = ahead
        .take(&Kind::Open('('))
        .then(|| ahead.next().ok()?.name().and_then(role_named))
        .flatten();
    if noted.is_some() && ahead.take(&Kind::Close(')')) {
        (role, *lexer) = (noted, ahead);
    }
    let mut estimate = None;
    if lexer.take(&Kind::Tilde) {
        let Kind::Number(number) = lexer.next().ok()?.kind else { return None };
        estimate = Some(number);
    }
    let defines = [Kind::Colon, Kind::Equals, Kind::Arrow].iter().any(|sign| lexer.take(sign));
    // `a = min(b, c)`
    let mut ahead = lexer.clone();
    let called = ahead.next().ok().and_then(|word| role_named(word.name()?));
    if called.is_some() && ahead.peek().is_ok_and(|next| matches!(next.kind, Kind::Open(_))) {
        (role, *lexer) = (called, ahead);
    }
    Some(Head { at, role, name: token.name().filter(|_| defines)?.into(), estimate })
}

/// A lexer at the first definition, inside the braces of a dictionary if there is one.
fn start(text: &str) -> (Lexer<'_>, bool) {
    let mut lexer = Lexer::new(text);
    lexer.skip_assignment();
    if lexer.take(&Kind::Open('{')) { (lexer, true) } else { (Lexer::new(text), false) }
}

/// Whether the text starts with a definition, and some list has a name that stands alone.
pub(super) fn is_adjacency(text: &str) -> bool {
    let (mut lexer, braces) = start(text);
    if head(&mut lexer).is_none()
        || super::outline::is_outline(text) && lexer.peek().is_ok_and(|next| next.starts_line)
    {
        return false;
    }
    let (mut depth, mut after_name, mut definitions) = (0, false, 1);
    while let Ok(token) = lexer.next() {
        match token.kind {
            _ if depth == 0
                && token.starts_line
                && !braces
                && head(&mut Lexer::over(text, token.at..text.len())).is_some() =>
            {
                return true;
            }
            Kind::Open(_) if depth > 0 || after_name => return false,
            Kind::Open(_) => depth += 1,
            Kind::Close(_) | Kind::Comma | Kind::End if after_name && definitions > 1 => {
                return true;
            }
            Kind::Colon | Kind::Equals | Kind::Arrow if depth == 0 && after_name => {
                definitions += 1
            }
            Kind::Close(_) => depth -= 1,
            Kind::End => break,
            _ => {}
        }
        after_name = token.name().is_some();
        if definitions > 1 && !braces {
            return true;
        }
    }
    // In a dictionary, the lists must name other entries.
    let (mut lexer, _) = start(text);
    definitions > 1
        && head(&mut lexer).is_some()
        && lexer.take(&Kind::Open('['))
        && lexer.peek().is_ok_and(|next| next.name().is_some())
}

struct Reader<'a, 'b> {
    builder: &'b mut Builder<'a>,
    lexer: Lexer<'a>,
    named: FxHashMap<String, u32>,
}

pub(super) fn read(builder: &mut Builder) -> Result<u32, Error> {
    let (lexer, braces) = start(builder.text);
    let mut reader = Reader { builder, lexer, named: FxHashMap::default() };
    let (mut defined, mut children) = (Vec::new(), rustc_hash::FxHashSet::default());
    loop {
        while [Kind::Comma, Kind::Semicolon].iter().any(|sign| reader.lexer.take(sign))
            || (braces && reader.lexer.take(&Kind::Close('}')))
        {}
        // A second dictionary may hold the leaves' values.
        let mut ahead = reader.lexer.clone();
        ahead.skip_assignment();
        if braces && ahead.take(&Kind::Open('{')) {
            reader.lexer = ahead;
        }
        let next = reader.lexer.peek()?;
        if next.kind == Kind::End {
            break;
        }
        let head = head(&mut reader.lexer)
            .ok_or_else(|| reader.lexer.unexpected(&next).hint(say::definition_forms()))?;
        let node = reader.define(head)?;
        children.extend(reader.builder.node(node).children.iter().map(|edge| edge.node));
        defined.push(node);
    }
    let root = defined.iter().find(|node| !children.contains(node)).or(defined.first());
    root.copied().ok_or_else(|| Error::input(say::empty()))
}

impl Reader<'_, '_> {
    fn node(&mut self, name: &str, at: usize) -> Result<u32, Error> {
        if let Some(&node) = self.named.get(name) {
            return Ok(node);
        }
        let node = self.builder.add(Some(at))?;
        self.builder.name(node, name);
        self.named.insert(name.into(), node);
        Ok(node)
    }

    fn define(&mut self, head: Head) -> Result<u32, Error> {
        let node = self.node(&head.name, head.at)?;
        let start = self.lexer.start_of_next();
        let bracketed =
            ['[', '(', '{'].into_iter().find(|&bracket| self.lexer.take(&Kind::Open(bracket)));
        let mut labels = Vec::new();
        loop {
            let next = self.lexer.peek()?;
            let ends = next.starts_line
                || matches!(next.kind, Kind::End | Kind::Semicolon | Kind::Close(_));
            match (&next.kind, bracketed) {
                (Kind::End, Some(bracket)) => {
                    return Err(self.lexer.fail(start, say::unclosed(bracket)));
                }
                (Kind::Close(_), Some(_)) => break self.lexer.next().map(drop)?,
                (_, None)
                    if !labels.is_empty()
                        && (ends || self::head(&mut self.lexer.clone()).is_some()) =>
                {
                    break;
                }
                _ => {}
            }
            let label = Label::read(&mut self.lexer)?;
            if label.name.is_none() && label.value.is_none() {
                return Err(self.lexer.unexpected(&next).hint(say::definition_forms()));
            }
            labels.push(label);
            let _ = self.lexer.take(&Kind::Comma)
                || (bracketed.is_some() && self.lexer.take(&Kind::Semicolon));
        }
        let typed = self.lexer.since(start);
        let pair = bracketed.is_none()
            && labels.len() == 2
            && !typed.contains(' ')
            && labels.iter().all(|label| !label.is_named());
        if pair {
            return Err(self.lexer.fail(start, say::decimal_commas()).hint(say::rewrite_commas()));
        }
        super::separators::check(typed, self.builder.budget)
            .map_err(|error| error.at(self.builder.text, start))?;

        let payoff = labels.len() == 1 && bracketed.is_none() && !labels[0].is_named();
        let value = if payoff { labels.pop().and_then(|label| label.value) } else { head.estimate };
        let edges =
            labels.into_iter().map(|label| self.edge(label)).collect::<Result<Vec<_>, _>>()?;
        let target = self.builder.node(node);
        // "a -> b" and "a -> c" add a child each; a value beside children is an estimate.
        let adds_one = bracketed.is_none() && edges.len() == 1;
        if (value.is_some() && target.value.is_some())
            || (!edges.is_empty() && !target.children.is_empty() && !adds_one)
        {
            return Err(self.lexer.fail(head.at, say::defined_twice(head.name)));
        }
        target.children.extend(edges);
        target.value = value.or(target.value.take());
        target.role = head.role.or(target.role);
        Ok(node)
    }

    fn edge(&mut self, label: Label) -> Result<TreeEdge, Error> {
        let node = match &label.name {
            Some(name) => self.node(name, label.at)?,
            None => self.builder.add(Some(label.at))?,
        };
        if label.value.is_some() && self.builder.node(node).value.is_some() {
            return Err(self
                .lexer
                .fail(label.at, say::defined_twice(label.name.unwrap_or_default())));
        }
        Ok(label.apply(self.builder, node))
    }
}
