//! Edges as pairs: `[(A, B), (B, 3)]`, or a parent and its children on each line. A pair or a
//! dictionary's entry may also give a node its role or its value.

use rustc_hash::FxHashMap;

use super::builder::Builder;
use super::graph::{Graph, label_edge};
use super::label::Label;
use crate::base::error::Error;
use crate::base::messages::tree as say;
use crate::base::score::Score;
use crate::input::lexer::{Kind, Lexer, Token};
use crate::input::words::role_named;

/// The words that head the columns of a table of edges.
const HEADINGS: [[&str; 2]; 4] =
    [["parent", "child"], ["from", "to"], ["source", "target"], ["pai", "filho"]];

struct Pair<'a> {
    node: Token<'a>,
    other: Token<'a>,
    /// The edge's name or odds.
    label: Option<Token<'a>>,
    /// Whether it was written with a colon or an equals sign, as no edge is.
    is_entry: bool,
}

fn is_atom(token: &Token) -> bool {
    token.is_number() || token.name().is_some()
}

/// Whether the text is flat, and some pair joins two names, or pairs of numbers are followed by
/// a dictionary.
pub(super) fn resembles(text: &str) -> bool {
    let tokens = Lexer::new(text).sample();
    let is_name = |token: &Token| token.name().is_some() && token.score().is_none();
    if !tokens.iter().any(Token::opens) {
        let mut lines = tokens.chunk_by(|_, next| !next.starts_line);
        let joins_names = |line: &[Token]| match line {
            [only] => only.name().and_then(dashed).is_some(),
            [first, rest @ ..] => {
                is_name(first)
                    && rest.iter().any(is_name)
                    && !rest.iter().any(|token| matches!(token.kind, Kind::Colon | Kind::Equals))
            }
            [] => false,
        };
        return lines.clone().count() > 1
            && lines.all(|line| line[0].identifier().is_some() || line[0].kind == Kind::Comma)
            && tokens.chunk_by(|_, next| !next.starts_line).take(2).any(joins_names)
            && (has_headings(&tokens)
                || parse(text, usize::MAX).is_ok_and(|pairs| is_connected(&pairs)));
    }
    let mut depth = 0;
    let mut joins_names = false;
    let mut has_pairs = false;
    for (place, token) in tokens.iter().enumerate() {
        // Brackets that belong to a name or a key are a node's children. Those after a
        // declaration may hold pairs, but are none.
        let before = place.checked_sub(1).map(|before| &tokens[before]);
        if let Some(before) = before.filter(|_| token.opens()) {
            let holds_pairs =
                tokens.get(place + 1).is_some_and(Token::opens) || token.kind == Kind::Open('{');
            let is_declared = before.kind == Kind::Equals && holds_pairs;
            if !is_declared
                && !matches!(
                    before.kind,
                    Kind::Open(_) | Kind::Close(_) | Kind::Comma | Kind::Semicolon
                )
                && !token.starts_line
            {
                return false;
            }
        }
        match &tokens[place..] {
            [_, first, comma, second, after, ..]
                if token.opens()
                    && comma.kind == Kind::Comma
                    && is_atom(first)
                    && is_atom(second) =>
            {
                let is_closed = |token: &Token| matches!(token.kind, Kind::Close(_));
                if is_closed(after) || tokens.get(place + 6).is_some_and(is_closed) {
                    has_pairs = true;
                    joins_names |= is_name(first) && is_name(second);
                }
            }
            [_, _, colon, ..] if token.kind == Kind::Open('{') && colon.kind == Kind::Colon => {
                joins_names |= has_pairs && depth == 0;
            }
            _ => {}
        }
        match token.kind {
            Kind::Open(_) if depth == 2 => return false,
            Kind::Open(_) => depth += 1,
            Kind::Close(_) => depth -= 1,
            _ => {}
        }
    }
    joins_names && (depth != 0 || tokens.iter().filter(|token| token.opens()).count() > 1)
}

fn has_headings(tokens: &[Token]) -> bool {
    let is_heading = |word: &str| HEADINGS.concat().contains(&word.to_lowercase().as_str());
    tokens.iter().take(3).filter_map(Token::name).filter(|word| is_heading(word)).count() == 2
}

/// Whether some name is both a child and a parent, or a parent twice, as in no line of prose.
fn is_connected(pairs: &[Pair]) -> bool {
    let mut first_line: FxHashMap<&str, usize> = FxHashMap::default();
    pairs.iter().any(|pair| {
        first_line.entry(pair.other.text).or_insert(pair.node.at);
        *first_line.entry(pair.node.text).or_insert(pair.node.at) != pair.node.at
    })
}

/// The two ends of `A-B`.
fn dashed(word: &str) -> Option<(&str, &str)> {
    word.split_once(['-', '–']).filter(|(parent, child)| !parent.is_empty() && !child.is_empty())
}

fn parse(text: &str, budget: usize) -> Result<Vec<Pair<'_>>, Error> {
    let mut lexer = Lexer::new(text);
    let mut pairs = Vec::new();
    // The bracket around the pairs, and its place.
    let mut around: Option<(char, usize)> = None;
    loop {
        while lexer.take(&Kind::Comma) || lexer.take(&Kind::Semicolon) {}
        match around {
            Some((open, at)) if lexer.take_close(open, at)? => {
                around = None;
                continue;
            }
            None if lexer.is_at_end() => return Ok(pairs),
            None => lexer.skip_declaration(),
            Some(_) => {}
        }
        if pairs.len() / 3 > budget {
            return Err(super::over_budget(budget));
        }
        let first = lexer.next()?;
        let mut ahead = lexer.clone();
        let holds_pairs = ahead.next()?.opens() || ahead.sees(&Kind::Colon);
        match first.kind {
            Kind::Open(open) if holds_pairs && around.is_none() => around = Some((open, first.at)),
            Kind::Open(open) => pairs.push(bracketed(&mut lexer, open, first.at)?),
            _ if !is_atom(&first) => return Err(lexer.unexpected(&first).hint(say::pair_forms())),
            _ if lexer.take(&Kind::Colon) || lexer.take(&Kind::Equals) => {
                let other = atom(&mut lexer)?;
                pairs.push(Pair { node: first, other, label: None, is_entry: true });
            }
            _ => line(&mut lexer, first, &mut pairs)?,
        }
    }
}

fn atom<'a>(lexer: &mut Lexer<'a>) -> Result<Token<'a>, Error> {
    let token = lexer.next()?;
    if is_atom(&token) { Ok(token) } else { Err(lexer.unexpected(&token).hint(say::pair_forms())) }
}

/// The rest of `(A, B)` or `(A, B, left)`.
fn bracketed<'a>(lexer: &mut Lexer<'a>, open: char, at: usize) -> Result<Pair<'a>, Error> {
    let node = atom(lexer)?;
    lexer.take(&Kind::Comma);
    let other = atom(lexer)?;
    let label = if lexer.take(&Kind::Comma) { Some(atom(lexer)?) } else { None };
    if !lexer.take_close(open, at)? {
        return Err(lexer.unexpected(&lexer.peek()?).hint(say::pair_forms()));
    }
    Ok(Pair { node, other, label, is_entry: false })
}

/// The rest of `A B C`, `A,B`, `A - B` or `A-B`.
fn line<'a>(
    lexer: &mut Lexer<'a>,
    node: Token<'a>,
    pairs: &mut Vec<Pair<'a>>,
) -> Result<(), Error> {
    let mut children = Vec::new();
    while lexer.peek().is_ok_and(|next| !next.starts_line && next.kind != Kind::End) {
        let token = lexer.next()?;
        let is_dash = matches!(token.kind, Kind::Word("-" | "--" | "–"));
        if is_atom(&token) && !is_dash {
            // In `B - 3` the dash joins the two, or is a minus sign.
            if token.text.chars().nth(1) == Some(' ') && token.is_number() {
                return Err(lexer.fail(token.at, say::dash_or_minus()).hint(say::use_arrow()));
            }
            children.push(token);
        } else if !is_dash && !matches!(token.kind, Kind::Comma | Kind::Semicolon) {
            return Err(lexer.unexpected(&token).hint(say::pair_forms()));
        }
    }
    if children.is_empty() {
        let ends =
            dashed(node.text).ok_or_else(|| lexer.unexpected(&node).hint(say::pair_forms()))?;
        let part = |text: &'a str, at: usize| {
            let kind = Score::read(text).map_or(Kind::Word(text), Kind::Number);
            Token { kind, at, text, ..node.clone() }
        };
        let other = part(ends.1, node.at + node.text.len() - ends.1.len());
        pairs.push(Pair { node: part(ends.0, node.at), other, label: None, is_entry: false });
        return Ok(());
    }
    let [first, second] =
        [&node, &children[0]].map(|token| token.name().unwrap_or_default().to_lowercase());
    if pairs.is_empty() && HEADINGS.contains(&[&first, &second]) && children.len() == 1 {
        return Ok(());
    }
    if pairs.is_empty() && HEADINGS.contains(&[&second, &first]) {
        return Err(lexer.fail(node.at, say::child_first()));
    }
    // `A,B,0` and `A,C,0` are rows of a table with a third column.
    let is_again = pairs.last().is_some_and(|last| last.node.text == node.text)
        && matches!(&children[..], [child, value] if child.name().is_some() && value.is_number());
    if children.len() > 1 && (is_again || HEADINGS.contains(&[&first, &second])) {
        return Err(lexer
            .fail(node.at, say::not_read(say::form_table()))
            .hint(say::retype_prolog()));
    }
    for other in children {
        pairs.push(Pair { node: node.clone(), other, label: None, is_entry: false });
    }
    Ok(())
}

pub(super) fn read(builder: &mut Builder) -> Result<u32, Error> {
    let lexer = Lexer::new(builder.text);
    let pairs = parse(builder.text, builder.budget)?;
    let role = |pair: &Pair| pair.other.name().and_then(role_named);
    let edges = || pairs.iter().filter(|pair| !pair.is_entry && role(pair).is_none());
    let numbered = edges().any(|pair| pair.node.is_number());
    let mut counts: FxHashMap<&str, usize> = FxHashMap::default();
    for pair in edges() {
        *counts.entry(pair.node.text).or_default() += 1;
    }
    // `(D, 3)` gives D its value, unless some node has a number among several children.
    let numbers_are_children = numbered
        || edges().any(|pair| {
            pair.other.is_number() && (counts[pair.node.text] > 1 || pair.label.is_some())
        });

    let mut graph = Graph::new(builder, numbered);
    for pair in &pairs {
        let name = pair.node.identifier().ok_or_else(|| lexer.unexpected(&pair.node))?;
        let node = graph.define(name, pair.node.at)?;
        let at = pair.other.at;
        match (role(pair), pair.other.leaf()) {
            (Some(role), _) if pair.label.is_none() => graph.set_role(node, role, at)?,
            (_, Some(value)) if pair.is_entry || !numbers_are_children => {
                graph.set_value(node, value, at)?;
            }
            (role, _) if role.is_some() || pair.is_entry => {
                return Err(lexer.unexpected(&pair.other).hint(say::pair_forms()));
            }
            (_, value) => {
                let name = pair.other.name().filter(|_| value.is_none()).map(Into::into);
                let mut child = Label { at, name, value, ..Label::default() };
                if let Some(label) = &pair.label {
                    label_edge(&mut child, label.name().unwrap_or(label.text));
                }
                if child.edge.as_deref().and_then(Score::read).is_some() {
                    graph.builder.note(say::third_as_edge_name());
                }
                graph.link(node, child)?;
            }
        }
    }
    graph.root()
}
