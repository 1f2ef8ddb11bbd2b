//! What may stand before a node's children: `edge -> odds: role name ~estimate`, or a leaf.

use super::builder::{Builder, label};
use super::lexer::{Kind, Lexer, role_named};
use crate::error::Error;
use crate::game::{Role, TreeEdge};
use crate::score::Score;

#[derive(Default)]
pub(super) struct Label {
    pub(super) at: usize,
    edge: Option<String>,
    pub(super) odds: Option<Score>,
    pub(super) role: Option<Role>,
    pub(super) name: Option<String>,
    pub(super) quoted: bool,
    /// Whether a colon follows the name, as in a dictionary.
    pub(super) keyed: bool,
    /// A leaf's value or, before children, an estimate.
    pub(super) value: Option<Score>,
    /// Whether the value follows a tilde, so that children must come.
    pub(super) estimated: bool,
}

impl Label {
    /// Reads as much of a label as there is, which may be nothing.
    pub(super) fn read(lexer: &mut Lexer) -> Result<Label, Error> {
        let mut label = Label { at: lexer.start_of_next(), ..Label::default() };
        loop {
            let mut ahead = lexer.clone();
            let token = ahead.next()?;
            let fresh = label.role.is_none() && label.name.is_none();
            let typed = ahead.since(token.at);
            match token.kind {
                Kind::Word(_) | Kind::Quoted(_) | Kind::Number(_)
                    if fresh && label.edge.is_none() && ahead.take(&Kind::Arrow) =>
                {
                    label.edge = Some(token.name().unwrap_or(typed).into());
                }
                Kind::Number(odds) if fresh && label.odds.is_none() && ahead.take(&Kind::Colon) => {
                    label.odds = Some(odds)
                }
                Kind::Word(word)
                    if fresh
                        && role_named(&word).is_some()
                        && !ahead.clone().take(&Kind::Equals) =>
                {
                    label.role = role_named(&word);
                    label.keyed = ahead.take(&Kind::Colon);
                }
                Kind::Word(ref name) | Kind::Quoted(ref name)
                    if label.name.is_none() && (fresh || !label.starts_child(&ahead)) =>
                {
                    label.quoted = matches!(token.kind, Kind::Quoted(_));
                    label.name = Some(name.clone());
                    label.keyed = ahead.take(&Kind::Colon);
                }
                Kind::Number(value) if fresh || label.keyed => {
                    (label.value, *lexer) = (Some(value), ahead);
                    return Ok(label);
                }
                Kind::Equals | Kind::Tilde => {
                    let number = ahead.next()?;
                    let Kind::Number(value) = number.kind else {
                        return Err(ahead.unexpected(&number));
                    };
                    (label.value, label.estimated, *lexer) =
                        (Some(value), token.kind == Kind::Tilde, ahead);
                    return Ok(label);
                }
                _ => return Ok(label),
            }
            *lexer = ahead;
        }
    }

    /// In `(max a=3 b=4)`, the name after the role is a child's.
    fn starts_child(&self, after_name: &Lexer) -> bool {
        let mut ahead = after_name.clone();
        let valued = ahead.take(&Kind::Equals) && ahead.next().is_ok();
        valued && ahead.peek().is_ok_and(|next| !matches!(next.kind, Kind::Open(_) | Kind::End))
    }

    /// Whether the label says anything about the edge above its node.
    pub(super) fn has_edge(&self) -> bool {
        self.edge.is_some() || self.odds.is_some()
    }

    /// Whether it has a role or a name.
    pub(super) fn is_named(&self) -> bool {
        self.role.is_some() || self.name.is_some()
    }

    /// Gives a node what the label says about it, and returns the edge that leads to it.
    pub(super) fn apply(self, builder: &mut Builder, node: u32) -> TreeEdge {
        self.name.iter().for_each(|name| builder.name(node, name));
        let target = builder.node(node);
        target.role = self.role.or(target.role);
        target.value = self.value.or(target.value.take());
        TreeEdge { node, name: self.edge.as_deref().and_then(label), odds: self.odds }
    }
}
