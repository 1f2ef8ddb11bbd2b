//! What every other part builds on: scores, errors, limits, dice, shared work and messages.

pub(crate) mod clock;
pub(crate) mod dice;
pub(crate) mod error;
pub(crate) mod keywords;
pub(crate) mod limits;
pub(crate) mod messages;
pub(crate) mod parallel;
pub(crate) mod program;
pub(crate) mod score;
