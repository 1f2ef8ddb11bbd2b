//! A node's label in free words, as outlines and diagrams write it: `Leaf 1 = 3`, `B (MIN)`,
//! `u (leaf): 7`.

use super::builder::Builder;
use super::label::{Label, Sign};
use crate::base::error::Error;
use crate::base::messages::{Word, tree as say};
use crate::base::score::Score;
use crate::input::lexer::{Kind, Lexer, Token};
use crate::input::words::{Key, folded, role_of};

/// Words of a note whose numbers are no part of the tree.
const REMARKS: [&str; 9] = ["alpha", "beta", "α", "β", "alfa", "depth", "level", "ply", "id"];

/// Whether a node is known to have children, which decides what a number after its name is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    Inner,
    Last,
}

/// Reads a label, and stops before a separator, a list of children or the next label.
pub(super) fn read(builder: &mut Builder, lexer: &mut Lexer, place: Place) -> Result<Label, Error> {
    let mut label = Label::read_edge(lexer)?;
    loop {
        let mut ahead = lexer.clone();
        let token = ahead.next()?;
        match &token.kind {
            Kind::Open(open) if !label.is_empty() => {
                let Some(note) = note_tokens(&mut ahead, *open, token.at) else { break };
                apply_note(builder, &mut label, &note);
            }
            _ if label.value.is_some() => break,
            Kind::Tilde | Kind::Colon | Kind::Equals | Kind::Arrow => {
                label.sign = Some(match token.kind {
                    Kind::Tilde => Sign::Tilde,
                    Kind::Colon | Kind::Arrow => Sign::Colon,
                    _ => Sign::Equals,
                });
            }
            Kind::Number(_) | Kind::Unknown if label.awaits_children() && starts_child(&ahead) => {
                break;
            }
            Kind::Number(_) | Kind::Unknown if is_part_of_name(&label, &ahead, place) => {
                extend_name(&mut label, token.text);
            }
            Kind::Number(value) => {
                // In `E - 3` the dash could be a minus sign or no part of the number.
                let is_spaced = token.text.chars().nth(1) == Some(' ');
                if label.is_named() && label.sign.is_none() && value.is_negative() && is_spaced {
                    return Err(lexer.fail(token.at, say::dash_or_minus()).hint(say::use_equals()));
                }
                label.value = token.leaf();
            }
            Kind::Unknown => label.value = token.leaf(),
            Kind::Word(word) if word.chars().all(|letter| Score::MINUS_SIGNS.contains(&letter)) => {
            }
            Kind::Word(_) if label.role.is_none() && is_role(&token, &ahead) => {
                label.role = role_of(&token);
            }
            // `B: value = 3`
            Kind::Word(word) if label.awaits_children() && Key::named(word) == Some(Key::Value) => {
            }
            Kind::Word(_) | Kind::Quoted(_) => {
                if label.awaits_children() && label.name.is_some() && place == Place::Last {
                    break;
                }
                if label.awaits_children() && has_several(&ahead) {
                    break;
                }
                label.sign = None;
                // Markdown's bold type is no part of a name.
                let word = token.name().unwrap_or_default();
                extend_name(&mut label, word.trim_start_matches("**").trim_end_matches("**"));
            }
            _ => break,
        }
        *lexer = ahead;
    }
    Ok(label)
}

/// `max=3` is a leaf of that name.
fn is_role(token: &Token, after: &Lexer) -> bool {
    let mut after = after.clone();
    let has_value = after.take(&Kind::Equals) && after.peek().is_ok_and(|next| next.is_number());
    role_of(token).is_some() && !has_value
}

/// Whether the number just read is a child's name or odds, as in `B: 1=3` and `B: 0.5: 3`.
fn starts_child(after: &Lexer) -> bool {
    [Kind::Equals, Kind::Colon, Kind::Arrow].iter().any(|sign| after.sees(sign))
}

fn has_several(rest: &Lexer) -> bool {
    let tokens = rest.sample();
    tokens.iter().any(|token| token.kind == Kind::Comma)
        || tokens.iter().filter(|token| token.kind == Kind::Equals).count() > 1
}

/// Whether the number just read belongs to the name, as in `Leaf 1 = 3` and `Leaf 1 (3)`.
fn is_part_of_name(label: &Label, after: &Lexer, place: Place) -> bool {
    if label.sign.is_some() {
        return false;
    }
    let mut after = after.clone();
    let mut has_value = false;
    // Notes may stand between a name and its value.
    while let Ok(token) = after.next() {
        match token.kind {
            Kind::Equals | Kind::Colon | Kind::Tilde => has_value = true,
            Kind::Open(open) => match note_tokens(&mut after, open, token.at) {
                Some(note) if !note_has_value(&note) => continue,
                Some(_) => has_value = true,
                None => has_value = token.touches || label.is_named(),
            },
            _ => {}
        }
        break;
    }
    let last_word = label.name.as_deref().and_then(|name| name.split(' ').next_back());
    let is_counted = last_word.is_some_and(|word| Word::Counted.is(&folded(word)));
    has_value || (place == Place::Inner && is_counted)
}

fn extend_name(label: &mut Label, word: &str) {
    label.name = Some(match label.name.take() {
        Some(name) => format!("{name} {word}"),
        None => word.into(),
    });
}

/// The tokens up to the closing bracket, if they are a note rather than a list of children.
fn note_tokens<'a>(lexer: &mut Lexer<'a>, open: char, at: usize) -> Option<Vec<Token<'a>>> {
    let mut tokens = Vec::new();
    while !lexer.take_close(open, at).ok()? {
        tokens.push(lexer.next().ok().filter(|token| !token.opens())?);
    }
    let mut bare_numbers = 0;
    for place in (0..tokens.len()).filter(|&place| tokens[place].is_number()) {
        match key_before(&tokens, place) {
            Some(key) if Key::named(key).is_some() || REMARKS.contains(&folded(key).as_ref()) => {}
            // `(u=7, v=11)`
            Some(_) if tokens[place - 1].name().is_none() => return None,
            Some(_) => {}
            None => bare_numbers += 1,
        }
    }
    let has_words = tokens.iter().any(|token| token.name().is_some());
    let most = if open == '(' || has_words { 1 } else { 0 };
    (bare_numbers <= most).then_some(tokens)
}

/// The word that says what the number at this place is: `value: 3`, `p=0.5` or `depth 2`.
fn key_before<'a>(tokens: &'a [Token], place: usize) -> Option<&'a str> {
    let is_sign = |token: &&Token| matches!(token.kind, Kind::Colon | Kind::Equals);
    let word = tokens[..place].iter().rev().find(|token| !is_sign(token))?;
    word.name().filter(|name| role_of(word).is_none() && !Word::Leaf.is(&folded(name)))
}

/// What the number at this place of a note is, if it is part of the tree.
fn meaning(tokens: &[Token], place: usize) -> Option<Key> {
    key_before(tokens, place).map_or(Some(Key::Value), Key::named)
}

fn note_has_value(note: &[Token]) -> bool {
    (0..note.len()).any(|place| note[place].is_number() && meaning(note, place) == Some(Key::Value))
}

fn apply_note(builder: &mut Builder, label: &mut Label, note: &[Token]) {
    for (place, token) in note.iter().enumerate() {
        label.role = label.role.or(role_of(token));
        if !token.is_number() {
            continue;
        }
        match meaning(note, place) {
            Some(Key::Value) if label.value.is_none() => label.value = token.leaf(),
            Some(Key::Odds) if label.odds.is_none() && token.score().is_some() => {
                label.odds = token.score()
            }
            _ => builder.note_ignored(key_before(note, place).unwrap_or(token.text)),
        }
    }
}
