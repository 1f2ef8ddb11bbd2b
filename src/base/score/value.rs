//! What a node is worth, under any algorithm.

use std::fmt;

use super::{Counts, Payoffs, Score};

/// A node's value. `Display` gives it as a tree's text has it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// MAX's score, in a game of two sides.
    Score(Score),
    /// A score for each player, under max^n.
    Tuple(Payoffs),
    /// Wins and visits, in a Monte Carlo search.
    Counts(Counts),
}

impl Value {
    /// As a textbook prints it.
    pub(crate) fn typeset(&self) -> String {
        match self {
            Value::Score(score) => score.typeset(),
            Value::Tuple(tuple) => tuple.typeset(None, ""),
            Value::Counts(counts) => counts.typeset(),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Value::Score(score) => score.fmt(out),
            Value::Tuple(tuple) => tuple.fmt(out),
            Value::Counts(counts) => counts.fmt(out),
        }
    }
}
