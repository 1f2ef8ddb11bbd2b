//! Players, a user's own program among them.

use std::time::Duration;

use super::declaration::option;
use super::group::options;
use super::method::TimeLimit;
use crate::error::Error;
use crate::input::Spelling;
use crate::limits::Watch;
use crate::messages::command as say;
use crate::players::{Choice, Playable, Player, Reason, Strategy, read_player};
use crate::world::{Context, Program};

pub(crate) const PLAYERS: &str = "\
Players: random, win-block, center-corner, forks, points, line-strength, outcome-sum, perfect,
  rules:win,block,fork,block-fork,center,opposite-corner,corner,edge (any of these, in order),
  minimax:DEPTH:EVAL, negamax:DEPTH:EVAL, exec:COMMAND; any of them followed by +pyramid";

const MOVE_TIMEOUT: Duration = Duration::from_secs(5);

options! {
    struct PlayerOptions under "Limits" {
        /// How long an exec: player may take over a move [default: 5]
        move_timeout: Option<Duration> = option("move-timeout", "SECONDS")
            .only_if(|it| it.runs_program),
        time_limit: TimeLimit,
    }
}

impl PlayerOptions {
    pub(crate) fn read<G: Playable>(
        &self,
        name: &str,
        game: &G,
        spelling: &Spelling,
        watch: &Watch,
        context: &Context,
    ) -> Result<Player<G>, Error> {
        read_player(name, game, watch, |command| {
            // Any word of the command may be the user's own source file.
            for word in context.world.words(command) {
                context.add_input(word.as_ref())?;
            }
            let program =
                context.world.start(command, self.move_timeout.unwrap_or(MOVE_TIMEOUT))?;
            Ok(Box::new(ProgramPlayer {
                program,
                spelling: spelling.clone(),
                watch: watch.clone(),
            }))
        })
    }
}

/// The `exec:` player.
struct ProgramPlayer {
    program: Box<dyn Program>,
    spelling: Spelling,
    watch: Watch,
}

impl<G: Playable> Strategy<G> for ProgramPlayer {
    fn choose(&mut self, game: &G, state: &G::State) -> Result<Choice, Error> {
        self.watch.report(1)?;
        let line = self.spelling.line(&game.view(state), game.mover(state));
        let reply = self.program.ask(&line)?;
        let reply =
            reply.trim_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}');
        let place = game
            .read_choice(state, reply, &self.spelling)
            .map_err(|error| error.reworded(|cause| say::illegal_reply(reply, line, cause)))?;
        Ok(Choice::new(vec![place], Reason::Program))
    }
}
