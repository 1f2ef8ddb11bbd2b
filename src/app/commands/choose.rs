//! `plytree choose`.

use super::{Exit, GameCommand};
use crate::app::request::{self, GameOptions};
use crate::app::world::Context;
use crate::base::error::Error;
use crate::lab::players::Playable;
use crate::lab::reports::choice;
use crate::show::render::Format;

impl GameCommand for request::Choose {
    fn game(&self) -> &GameOptions {
        &self.game
    }

    fn run<G: Playable>(
        &self,
        game: &G,
        state: &G::State,
        format: Format,
        context: &Context,
    ) -> Result<Exit, Error> {
        let reader = self.players.reader(&self.game, context)?;
        let mut player = reader.player(self.player.as_deref().unwrap_or_default(), None, game)?;
        game.check_choice(state)?;
        let choice = context.with_progress(|| player.choose(game, state))?;
        let (report, document) =
            choice::explain(game, state, &player.name, &choice, &reader.watch, context.lang())?;
        context.report(format, report, document, "reasons")?;
        Ok(Exit::Done)
    }
}
