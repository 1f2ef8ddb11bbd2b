//! The limits that players are held to.

use super::declaration::option;
use super::group::options;
use super::method::TimeLimit;
use super::position::GameOptions;
use super::programs::Reader;
use crate::app::world::Context;
use crate::base::error::Error;
use crate::base::messages::help;
use std::time::Duration;

options! {
    struct PlayerOptions under Limits {
        move_timeout: Option<Duration> = option("move-timeout", "SECONDS", help::move_timeout)
            .only_if(|it| it.runs_program),
        time_limit: TimeLimit,
    }
}

impl PlayerOptions {
    pub(crate) fn reader<'a>(
        &self,
        game: &GameOptions,
        context: &'a Context,
    ) -> Result<Reader<'a>, Error> {
        let reader = Reader::new(game.spelling()?, self.time_limit.watch(context), context);
        Ok(Reader { timeout: self.move_timeout.unwrap_or(reader.timeout), ..reader })
    }
}

/// Whether any of these players or evaluations may be a user's program.
pub(super) fn names_program(texts: &[String]) -> bool {
    texts.iter().any(|text| crate::lab::players::names_program(text))
}
