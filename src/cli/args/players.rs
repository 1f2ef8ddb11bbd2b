//! Players, and the seeds of their choices.

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use clap::Args;

use super::TimeLimit;
use crate::cli::context::Context;
use crate::cli::program::Program;
use crate::error::Error;
use crate::input::Spelling;
use crate::limits::Watch;
use crate::messages::command as say;
use crate::players::{Playable, Player, read_player};

pub(in crate::cli) const PLAYERS: &str = "\
Players: random, win-block, center-corner, forks, points, line-strength, outcome-sum, perfect,
  rules:win,block,fork,block-fork,center,opposite-corner,corner,edge (any of these, in order),
  minimax:DEPTH:EVAL, negamax:DEPTH:EVAL, exec:COMMAND; any of them followed by +pyramid";

#[derive(Args)]
pub(in crate::cli) struct PlayerArgs {
    /// How long an exec: player may take over a move
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = TimeLimit::PARSER, help_heading = "Limits")]
    move_timeout: Duration,
    #[command(flatten)]
    pub(in crate::cli) time_limit: TimeLimit,
}

impl PlayerArgs {
    pub(in crate::cli) fn read<G: Playable>(
        &self,
        name: &str,
        game: &G,
        spelling: &Spelling,
        watch: &Watch,
        context: &Context,
    ) -> Result<Player<G>, Error> {
        read_player(name, game, watch, |command| {
            // Any word of the command may be the user's own source file.
            for word in Program::words(command) {
                context.add_input(word.as_ref())?;
            }
            Ok(Box::new(Program::start(command, self.move_timeout, spelling.clone(), watch)?))
        })
    }
}

/// The seed that was given; or a new one, which the user is told.
pub(in crate::cli) fn seed_or_new(seed: Option<u64>, context: &Context) -> u64 {
    seed.unwrap_or_else(|| {
        let seed = RandomState::new().hash_one(0) % 1_000_000;
        context.tell(say::seed(seed));
        seed
    })
}
