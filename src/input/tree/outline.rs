//! An indented outline, a node to a line.

use super::builder::Builder;
use super::label::Label;
use super::lexer::{Kind, Lexer, role_named};
use super::separators;
use crate::error::Error;
use crate::limits::{MAX_LEVELS, too_deep};
use crate::messages::tree as say;

/// A line that holds something: its indentation, and a lexer for the rest.
fn lines(text: &str) -> impl Iterator<Item = (usize, Lexer<'_>)> {
    let mut offset = 0;
    text.split_inclusive('\n').filter_map(move |line| {
        offset += line.len();
        let content = line.trim_start_matches([' ', '\t', '│', '├', '└', '─', '|', '`']);
        let content = ["-- ", "+-- ", "\\-- "]
            .into_iter()
            .find_map(|stem| content.strip_prefix(stem))
            .unwrap_or(content);
        let drawn = &line[..line.len() - content.len()];
        let indent = drawn.chars().map(|letter| if letter == '\t' { 4 } else { 1 }).sum();
        let mut lexer = Lexer::over(text, offset - content.len()..offset);
        (lexer.start_of_next() < offset && !line.starts_with("```")).then_some((indent, lexer))
    })
}

/// Whether the second line is indented under the first, and the first opens no brackets.
pub(super) fn is_outline(text: &str) -> bool {
    let mut lines = lines(text);
    let (Some(mut first), Some(mut second)) = (lines.next(), lines.next()) else { return false };
    let starts_brackets = second.1.next().is_ok_and(|token| matches!(token.kind, Kind::Open(_)));
    let is_number = first.1.peek().is_ok_and(|token| matches!(token.kind, Kind::Number(_)));
    first.1.skip_bullet();
    let labelled =
        label(&mut first.1).is_ok() && first.1.next().is_ok_and(|token| token.kind == Kind::End);
    labelled && !starts_brackets && !is_number && (second.0 > first.0 || text.contains("\n- "))
}

/// A label as outlines write it: also `E 3`, `E (3)`, `Leaf 1 = 3` and `B (MIN)`.
fn label(lexer: &mut Lexer) -> Result<Label, Error> {
    let mut label = Label::read(lexer)?;
    while label.is_named() && label.value.is_none() {
        let mut ahead = lexer.clone();
        let token = ahead.next()?;
        let typed = ahead.since(token.at);
        let longer =
            || Some(label.name.as_ref().map_or(typed.into(), |name| format!("{name} {typed}")));
        match token.kind {
            Kind::Number(_) if ahead.take(&Kind::Equals) || ahead.take(&Kind::Colon) => {
                label.name = longer()
            }
            Kind::Number(value) => label.value = Some(value),
            Kind::Word(word) if role_named(&word).is_some() => label.role = role_named(&word),
            Kind::Word(_) => label.name = longer(),
            Kind::Colon | Kind::Equals => {}
            Kind::Open(bracket) => {
                let (inside, closed) =
                    (ahead.next()?, matches!(ahead.next()?.kind, Kind::Close(_)));
                match (inside.name().and_then(role_named), inside.kind) {
                    (Some(role), _) if closed => label.role = Some(role),
                    (_, Kind::Number(value)) if closed && bracket == '(' => {
                        label.value = Some(value)
                    }
                    _ => break,
                }
            }
            _ => break,
        }
        *lexer = ahead;
    }
    Ok(label)
}

pub(super) fn read(builder: &mut Builder) -> Result<u32, Error> {
    let text = builder.text;
    // "- 3" is a bulleted 3 unless some other number stands without a bullet and no name has one.
    let starts = || {
        lines(text).map(|(_, mut line)| {
            (line.skip_bullet(), line.peek().is_ok_and(|next| next.name().is_some()))
        })
    };
    let bulleted = starts().any(|(bullet, named)| bullet && named)
        || starts().all(|(bullet, named)| bullet || named);
    let mut open: Vec<(usize, u32)> = Vec::new();
    for (indent, mut line) in lines(text) {
        let bullet = line.start_of_next();
        let indent = indent + usize::from(bulleted && line.skip_bullet());
        let start = line.start_of_next();
        if line.peek()?.kind == Kind::End {
            return Err(line.fail(bullet, say::empty_bullet()));
        }
        let mut closed = None;
        while let Some(last) = open.pop_if(|last| last.0 >= indent) {
            closed = Some(last);
        }
        if open.is_empty() && closed.is_some() {
            return Err(line.fail(start, say::several_roots()));
        }
        if closed.is_some_and(|last| last.0 != indent) {
            return Err(line.fail(start, say::bad_indent()));
        }
        if open.len() > MAX_LEVELS {
            return Err(too_deep());
        }
        // A line holds one inner node, several leaves, or both as in "B: 3 12 8".
        let (mut labels, mut listed) = (Vec::new(), false);
        while line.peek()?.kind != Kind::End {
            let next = line.peek()?;
            let label = label(&mut line)?;
            if !label.is_named() && label.value.is_none() {
                return Err(line.unexpected(&next));
            }
            labels.push(label);
            if labels.len() == 1 && line.take(&Kind::Open('[')) {
                listed = true;
            } else if listed {
                line.take(&Kind::Close(']'));
            }
            let _ = line.take(&Kind::Comma) || line.take(&Kind::Semicolon);
        }
        if let [_, _] = labels[..]
            && line
                .since(start)
                .split_once(',')
                .is_some_and(|(_, after)| after.starts_with(|next: char| next.is_ascii_digit()))
        {
            return Err(line.fail(start, say::decimal_commas()).hint(say::rewrite_commas()));
        }
        separators::check(line.since(start), builder.budget)
            .map_err(|error| error.at(text, start))?;
        let heads_list = labels.len() > 1
            && labels[0].is_named()
            && (listed || !labels[1..].iter().any(Label::is_named));
        if let Some(value) = labels[0].value.take_if(|_| heads_list && !listed) {
            let mut first = Label::default();
            (first.at, first.value) = (start, Some(value));
            labels.insert(1, first);
        }
        let mut parent = open.last().map(|last| last.1);
        for (place, label) in labels.into_iter().enumerate() {
            if parent.is_none() && (label.has_edge() || place > 0) {
                return Err(line.fail(
                    label.at,
                    if place > 0 { say::several_roots() } else { say::odds_on_root() },
                ));
            }
            let node = builder.add(Some(label.at))?;
            let edge = label.apply(builder, node);
            parent
                .into_iter()
                .zip([edge])
                .for_each(|(parent, edge)| builder.node(parent).children.push(edge));
            if place == 0 {
                open.push((indent, node));
                parent = if heads_list { Some(node) } else { parent };
            }
        }
    }
    open.first().map(|root| root.1).ok_or_else(|| Error::input(say::empty()))
}
