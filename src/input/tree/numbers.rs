//! A JSON array of numbers, which is always read as it is written.

use serde::de::IgnoredAny;

use super::builder::Builder;
use crate::base::error::Error;
use crate::base::limits::{MAX_LEVELS, too_deep};
use crate::base::messages::tree as say;
use crate::base::score::Score;
use crate::input::lexer::{Kind, Lexer};

/// Whether the text is lists of numbers in JSON's own syntax.
pub(super) fn is_array(text: &str) -> bool {
    text.starts_with('[')
        && text.bytes().all(|byte| byte.is_ascii_digit() || b"[],.eE+- \t\n".contains(&byte))
        && serde_json::from_str::<IgnoredAny>(text).is_ok()
}

/// Reads text of which [`is_array`] holds. Such trees are the largest, so no list is kept.
pub(super) fn read(builder: &mut Builder, mut lexer: Lexer) -> Result<u32, Error> {
    note_uneven_commas(builder, lexer.rest());
    let mut open: Vec<u32> = Vec::new();
    loop {
        let token = lexer.next()?;
        let node = match token.kind {
            Kind::Comma => continue,
            Kind::Open(_) if open.len() == MAX_LEVELS => return Err(too_deep()),
            Kind::Open(_) if lexer.sees(&Kind::Close(']')) => {
                return Err(lexer.fail(token.at, say::no_children()));
            }
            Kind::Open(_) => {
                open.push(builder.add(Some(token.at))?);
                continue;
            }
            Kind::Number(value) => builder.add_leaf(token.at, value)?,
            _ => open.pop().ok_or_else(|| lexer.unexpected(&token))?,
        };
        match open.last() {
            Some(&parent) => builder.link(parent, node),
            None => return Ok(node),
        }
    }
}

/// Notes a list such as `[1,5, 2,5]`, in which the commas without a space could be decimal ones.
pub(super) fn note_uneven_commas(builder: &mut Builder, text: &str) {
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let is_one_number = |part: &str| match part.split_once(',') {
        Some((whole, places)) => is_digits(whole.trim_start_matches('-')) && is_digits(places),
        None => Score::read(part).is_some(),
    };
    for list in text.split(['[', ']']).filter(|list| list.contains(", ")) {
        let parts = || list.split(", ").map(str::trim);
        if let Some(pair) = parts().find(|part| part.contains(','))
            && parts().all(is_one_number)
        {
            return builder.note(say::tight_comma(pair));
        }
    }
}
