//! Answers about players and evaluations: exact on a small game, and from samples on a big one.

mod atlas;
mod audit;
pub(crate) mod chart;
mod compare;
pub(crate) mod debug;
mod league;
mod odds;
pub(crate) mod play;
pub(crate) mod players;
pub(crate) mod plot;
mod ratings;
pub(crate) mod reports;
mod review;
mod sample;
pub(crate) mod savings;
mod standings;
mod statistics;
mod testbed;

pub(crate) use atlas::Atlas;
pub(crate) use audit::{Audit, Example, LosingGame, Miss};
pub(crate) use compare::{Comparison, Contender, Disagreement, Plan, Record};
pub(crate) use league::{League, openings};
pub(crate) use odds::{Pairing, exact_odds, sampled_odds};
pub(crate) use review::{Hint, Review, move_results};
pub(crate) use sample::Sampling;
pub(crate) use standings::Standing;
pub(crate) use statistics::share_interval;
pub(crate) use testbed::{Origin, Testbed};

use crate::base::error::{Error, ErrorKind};

/// The result, or `None` if it is past a limit of size.
pub(crate) fn within_reach<T>(result: Result<T, Error>) -> Result<Option<T>, Error> {
    match result {
        Err(error) if error.kind() == ErrorKind::Limit => Ok(None),
        result => result.map(Some),
    }
}
