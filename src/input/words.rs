//! The words that mean something in a tree, in any notation.

use std::borrow::Cow;

use super::lexer::{Kind, Token};
use crate::base::messages::Word;
use crate::base::score::Score;
use crate::game::Role;

/// A word in lower case, without what parts `is_max` and `is-max` from `isMax`.
pub(super) fn folded(word: &str) -> Cow<'_, str> {
    if word.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit()) {
        return Cow::Borrowed(word);
    }
    Cow::Owned(word.trim().to_lowercase().replace(['_', '-', ' '], ""))
}

/// The role that a word names.
pub(super) fn role_named(word: &str) -> Option<Role> {
    // `**MIN**`, `MIN's` and `Math.min` are all MIN.
    let word = word.trim_matches(['*', '`']).trim_end_matches("'s").to_lowercase();
    let word = word.rsplit(['.', ':']).next().unwrap_or_default();
    let word = word.strip_suffix("node").map_or(word, |stem| stem.trim_end_matches(['_', ' ']));
    match word {
        "max" | "máx" | "maximizer" | "maximiser" | "maximize" | "maximise" | "maximizing"
        | "maximising" | "▲" | "△" => Some(Role::Max),
        "min" | "mín" | "minimizer" | "minimiser" | "minimize" | "minimise" | "minimizing"
        | "minimising" | "▼" | "▽" => Some(Role::Min),
        _ if Word::Chance.is(word) => Some(Role::Chance),
        _ => None,
    }
}

/// The role that a token names. In quotes it is a name.
pub(super) fn role_of(token: &Token) -> Option<Role> {
    if let Kind::Word(word) = token.kind { role_named(word) } else { None }
}

/// What a key says about a node: a key of JSON, a constructor's keyword, or a word in a note.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    Name,
    Edge,
    Value,
    Odds,
    Role,
    /// True for this role, and false for the other player's.
    Is(Role),
    Children,
    /// One child of a binary tree.
    Left,
    Right,
}

impl Key {
    pub(super) fn named(word: &str) -> Option<Key> {
        Some(match folded(word).as_ref() {
            "max" | "ismax" | "ismaxnode" | "maximizing" | "ismaximizing" | "ismaximizer"
            | "maximizingplayer" | "ismaximizingplayer" | "maxplayer" | "ismaxplayer"
            | "ismaxturn" => Key::Is(Role::Max),
            "ischance" | "ischancenode" => Key::Is(Role::Chance),
            "min" | "ismin" | "isminnode" | "minimizing" | "isminimizing" => Key::Is(Role::Min),
            "left" => Key::Left,
            "right" => Key::Right,
            word if Word::Name.is(word) => Key::Name,
            word if Word::Value.is(word) => Key::Value,
            word if Word::Children.is(word) => Key::Children,
            word if Word::Edge.is(word) => Key::Edge,
            word if Word::Odds.is(word) => Key::Odds,
            word if Word::Role.is(word) => Key::Role,
            _ => return None,
        })
    }
}

/// The role that a name such as `Min1` or `MAX_B` starts with.
pub(super) fn role_in_name(name: &str) -> Option<Role> {
    name.split(|letter: char| !letter.is_alphabetic()).next().and_then(role_named)
}

/// Whether a call of this word only makes a list.
pub(super) fn makes_list(word: &str) -> bool {
    [
        "vec!",
        "list",
        "array",
        "listOf",
        "arrayOf",
        "mutableListOf",
        "List",
        "List.of",
        "Arrays.asList",
        "np.array",
        "numpy.array",
        "Vector",
        "Seq",
    ]
    .contains(&word)
}

/// Whether a word stands for nothing at all.
pub(super) fn is_null(word: &str) -> bool {
    ["none", "null", "nil", "nullptr", "undefined"]
        .iter()
        .any(|null| word.eq_ignore_ascii_case(null))
}

/// A name as the bracket notation needs it: in quotes, unless it is a plain word.
pub(crate) fn quote_name(name: &str) -> String {
    let plain = name.starts_with(char::is_alphabetic)
        && name.chars().all(|letter| letter.is_alphanumeric() || letter == '_')
        && role_named(name).is_none()
        && Score::read(name).is_none()
        && !["EFG", "float"].contains(&name);
    if plain {
        name.into()
    } else {
        format!("\"{}\"", name.replace('\\', "\\\\").replace('"', "\\\""))
    }
}
