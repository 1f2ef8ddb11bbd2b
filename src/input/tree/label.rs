//! What may stand before a node's children: `edge -> odds: role name ~estimate`, or a leaf.

use super::builder::{Builder, printable_name};
use crate::base::error::Error;
use crate::base::messages::unknowns;
use crate::base::score::Score;
use crate::game::{Pattern, Role, Seat, TreeEdge};
use crate::input::lexer::{Kind, Leaf, Lexer, Token};
use crate::input::words::role_of;

/// The sign that follows a name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sign {
    Colon,
    Equals,
    Tilde,
}

#[derive(Clone, Default)]
pub(super) struct Label {
    pub(super) at: usize,
    pub(super) edge: Option<String>,
    pub(super) odds: Option<Score>,
    pub(super) role: Option<Role>,
    pub(super) name: Option<String>,
    pub(super) quoted: bool,
    pub(super) sign: Option<Sign>,
    /// A leaf's value or, before children, an estimate.
    pub(super) value: Option<Leaf>,
    pub(super) player: Option<Seat>,
    pub(super) pattern: Option<Pattern>,
}

impl Label {
    /// Reads as much of a label as there is, which may be nothing.
    pub(super) fn read(lexer: &mut Lexer) -> Result<Label, Error> {
        // Most labels are a lone number, or nothing before a list.
        let mut ahead = lexer.clone();
        let Token { kind, at, .. } = ahead.next()?;
        match kind {
            Kind::Open(_) => return Ok(Label { at, ..Label::default() }),
            Kind::Number(value)
                if ahead
                    .rest()
                    .trim_start()
                    .starts_with(|next: char| next.is_ascii_digit() || ",]".contains(next)) =>
            {
                *lexer = ahead;
                return Ok(Label { at, value: Some(Leaf::Number(value)), ..Label::default() });
            }
            _ => {}
        }
        let mut label = Label::read_edge(lexer)?;
        label.read_role(lexer)?;
        label.read_name(lexer)?;
        label.read_value(lexer)?;
        // `B: min[3, 12]`
        if label.awaits_children() && label.role.is_none() {
            label.read_role(lexer)?;
        }
        Ok(label)
    }

    /// Reads `edge ->` and `odds:`, in either order, where they stand. Odds or a role may have an
    /// arrow too.
    pub(super) fn read_edge(lexer: &mut Lexer) -> Result<Label, Error> {
        let mut label = Label { at: lexer.start_of_next(), ..Label::default() };
        loop {
            let mut ahead = lexer.clone();
            let token = ahead.next()?;
            let is_text = token.is_number() || token.name().is_some();
            if is_text && label.edge.is_none() && ahead.take(&Kind::Arrow) {
                let before_children =
                    || ahead.peek().is_ok_and(|next| next.opens() || next.is_number());
                if let Some(role) = role_of(&token).filter(|_| before_children()) {
                    (label.role, label.sign) = (Some(role), Some(Sign::Colon));
                } else if token.is_number() && token.text.contains(['.', '/', '%']) {
                    label.odds = token.score();
                } else {
                    label.edge = Some(token.name().unwrap_or(token.text).into());
                }
            } else if token.is_number() && label.odds.is_none() && ahead.take(&Kind::Colon) {
                label.odds = Some(
                    token.score().ok_or_else(|| lexer.fail(token.at, unknowns::unknown_odds()))?,
                );
            } else {
                return Ok(label);
            }
            *lexer = ahead;
        }
    }

    fn read_role(&mut self, lexer: &mut Lexer) -> Result<(), Error> {
        let mut ahead = lexer.clone();
        let Some(role) = role_of(&ahead.next()?) else { return Ok(()) };
        // `max=3` is a leaf of that name.
        if ahead.clone().take_value().is_none() {
            if ahead.take(&Kind::Colon) {
                self.sign = Some(Sign::Colon);
            }
            (self.role, *lexer) = (Some(role), ahead);
        }
        Ok(())
    }

    fn read_name(&mut self, lexer: &mut Lexer) -> Result<(), Error> {
        let mut ahead = lexer.clone();
        let token = ahead.next()?;
        let name = match token.name() {
            Some(name) => name,
            None if is_number_as_name(&token, &ahead) => token.text,
            None => return Ok(()),
        };
        // In `(max a=3 b=4)`, the name after the role is a child's.
        let mut after = ahead.clone();
        let is_child = self.role.is_some()
            && after.take_value().is_some()
            && after.peek().is_ok_and(|next| !next.opens() && next.kind != Kind::End);
        if !is_child {
            self.quoted = matches!(token.kind, Kind::Quoted(_));
            (self.name, self.sign, *lexer) = (Some(name.into()), None, ahead);
        }
        Ok(())
    }

    fn read_value(&mut self, lexer: &mut Lexer) -> Result<(), Error> {
        if lexer.take(&Kind::Tilde) {
            self.sign = Some(Sign::Tilde);
        } else if self.is_named() && lexer.take(&Kind::Equals) {
            self.sign = Some(Sign::Equals);
        } else if self.is_named() && lexer.take(&Kind::Colon) {
            self.sign = Some(Sign::Colon);
        }
        // Without a sign, a number after a name is the next child.
        if self.is_named() && self.sign.is_none() {
            return Ok(());
        }
        let mut ahead = lexer.clone();
        let token = ahead.next()?;
        match token.leaf() {
            Some(value) => (self.value, *lexer) = (Some(value), ahead),
            None if self.sign == Some(Sign::Tilde) => return Err(lexer.unexpected(&token)),
            None => {}
        }
        Ok(())
    }

    /// Whether it ends in a colon or an equals sign, with nothing after that yet.
    pub(super) fn awaits_children(&self) -> bool {
        self.sign.is_some() && self.value.is_none()
    }

    /// Whether the label says anything about the edge above its node.
    pub(super) fn has_edge(&self) -> bool {
        self.edge.is_some() || self.odds.is_some()
    }

    /// Whether it has a role or a name.
    pub(super) fn is_named(&self) -> bool {
        self.role.is_some() || self.name.is_some()
    }

    /// Whether it says nothing about its node.
    pub(super) fn is_empty(&self) -> bool {
        !self.is_named() && self.value.is_none()
    }

    /// Whether it is a number and nothing else.
    pub(super) fn is_bare_number(&self) -> bool {
        self.value.is_some() && self.sign.is_none() && !self.is_named() && !self.has_edge()
    }

    /// Gives a node what the label says about it, and returns the edge that leads to it.
    pub(super) fn apply(self, builder: &mut Builder, node: u32) -> TreeEdge {
        if let Some(name) = &self.name {
            builder.name(node, name);
        }
        builder.set_value(node, self.value.or(builder.value(node)));
        let target = builder.node(node);
        target.role = self.role.or(target.role);
        if self.player.is_some() || self.pattern.is_some() {
            let extra = target.extra_mut();
            extra.player = self.player;
            extra.pattern = self.pattern;
        }
        TreeEdge { node, name: self.edge.as_deref().and_then(printable_name), odds: self.odds }
    }

    /// Adds a node with what the label says, and returns the edge that leads to it.
    pub(super) fn add_to(self, builder: &mut Builder) -> Result<TreeEdge, Error> {
        let node = builder.add(Some(self.at))?;
        Ok(self.apply(builder, node))
    }
}

/// Whether a number stands where only a name can: `1=3`, `2[3,12]` or `2~4[3,12]`.
fn is_number_as_name(token: &Token, after: &Lexer) -> bool {
    let is_inner = || {
        after.peek().is_ok_and(|next| next.touches && (next.opens() || next.kind == Kind::Tilde))
    };
    token.is_number() && (after.sees(&Kind::Equals) || is_inner())
}

impl Lexer<'_> {
    /// Takes `= 3`. Where that is not next, the lexer is left anywhere.
    fn take_value(&mut self) -> Option<Leaf> {
        if self.take(&Kind::Equals) { self.next().ok()?.leaf() } else { None }
    }
}
