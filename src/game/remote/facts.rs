//! What a program has said about one state, checked.

use std::sync::OnceLock;

use rustc_hash::FxHashSet;
use serde_json::Value;

use super::link::{Reply, score_of, text_of};
use crate::base::error::Error;
use crate::base::keywords::Keyword;
use crate::base::limits::MAX_MOVES;
use crate::base::messages::{Count, own_games as say, printable};
use crate::base::score::Score;
use crate::game::{Pattern, Role};

/// Each is asked for when it is first needed, unless an earlier reply had it too.
#[derive(Default)]
pub(super) struct Facts {
    pub(super) turn: OnceLock<Turn>,
    pub(super) moves: OnceLock<Moves>,
    pub(super) estimate: OnceLock<Score>,
    pub(super) pattern: OnceLock<Box<Pattern>>,
    pub(super) keys: OnceLock<Keys>,
}

pub(super) enum Turn {
    Of(Role),
    Over(Score),
}

pub(super) struct Moves {
    pub(super) names: Vec<String>,
    /// Empty unless they were given.
    pub(super) odds: Vec<Score>,
}

pub(super) struct Keys {
    pub(super) own: Box<str>,
    /// The key that it shares with its symmetric images.
    pub(super) canonical: Option<Box<str>>,
}

impl Facts {
    /// Takes in whatever a reply has.
    pub(super) fn learn(&self, reply: &Reply) -> Result<(), Error> {
        let given = |key| reply.get(key).filter(|value| !value.is_null());
        if let Some(utility) = given("utility") {
            let _ = self.turn.set(Turn::Over(score_of(utility)?));
        } else if let Some(word) = given("to_move").map(text_of) {
            let role =
                Role::from_keyword(&word).ok_or_else(|| Error::input(say::not_a_side(word)))?;
            let _ = self.turn.set(Turn::Of(role));
        }
        if let Some(Value::Array(names)) = given("moves")
            && given("utility").is_none()
        {
            let _ = self.moves.set(read_moves(names, given("odds"))?);
        }
        if let Some(estimate) = given("estimate") {
            let _ = self.estimate.set(score_of(estimate)?);
        }
        if let Some(shown) = given("show") {
            let _ = self.pattern.set(Box::new(read_pattern(shown)));
        }
        if let Some(own) = given("key") {
            let canonical = given("canonical").map(|key| text_of(key).into());
            let _ = self.keys.set(Keys { own: text_of(own).into(), canonical });
        }
        Ok(())
    }
}

fn read_pattern(shown: &Value) -> Pattern {
    let Value::Array(rows) = shown else { return Pattern::of_text(&text_of(shown)) };
    let cells = |row: &Value| row.as_array().into_iter().flatten().map(text_of).collect();
    Pattern::of_cells(rows.iter().map(cells))
}

fn read_moves(names: &[Value], odds: Option<&Value>) -> Result<Moves, Error> {
    if names.is_empty() {
        return Err(Error::input(say::no_moves()).hint(say::add_a_pass()));
    }
    if names.len() > MAX_MOVES {
        return Err(Error::limit(say::too_many_moves(Count::from(MAX_MOVES))));
    }
    let mut seen = FxHashSet::default();
    let mut moves = Moves { names: Vec::new(), odds: Vec::new() };
    for (number, name) in (1..).zip(names) {
        let mut name = one_word(&text_of(name));
        while name.is_empty() || !seen.insert(name.clone()) {
            name += &format!("({number})");
        }
        moves.names.push(name);
    }
    if let Some(Value::Array(odds)) = odds {
        moves.odds = odds.iter().map(score_of).collect::<Result<_, _>>()?;
        let sum = moves.odds.iter().try_fold(Score::ZERO, |sum, odds| sum.checked_add(odds));
        if odds.len() != names.len()
            || moves.odds.iter().any(Score::is_negative)
            || sum != Some(Score::ONE)
        {
            return Err(Error::input(say::odds_sum(sum.unwrap_or(Score::INFINITY))));
        }
    }
    Ok(moves)
}

/// A move's name as one word, so that a list of moves can be typed: `(1,2)`, `take_left`.
fn one_word(name: &str) -> String {
    let name: String = printable(name).replace(", ", ",").chars().take(80).collect();
    let is_balanced = name.matches(['(', '[']).count() == name.matches([')', ']']).count();
    let mut word = String::new();
    let mut depth = 0;
    for letter in name.trim_matches([' ', ',', ';']).chars() {
        depth += i32::from("([".contains(letter)) - i32::from(")]".contains(letter));
        let separates = letter.is_whitespace() || (depth <= 0 && ",;".contains(letter));
        let is_stray = !is_balanced && "()[]".contains(letter);
        word.push(if separates || is_stray { '_' } else { letter });
    }
    word
}
