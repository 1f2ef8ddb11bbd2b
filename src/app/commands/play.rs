//! `plytree play`.

use super::{Exit, GameCommand};
use crate::app::request::{self, GameOptions, Mover};
use crate::app::world::Context;
use crate::base::error::Error;
use crate::lab::players::Playable;
use crate::show::render::Format;

impl GameCommand for request::Play {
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
        // Perfect play on a large board would take too long to be the default.
        let small = !game.about().is_remote
            && game.on_board(state).is_none_or(|(lines, _)| lines.geometry().cell_count() <= 16);
        let opponent =
            self.names.first().map_or(if small { "perfect" } else { "minimax:4" }, String::as_str);
        let names = match (self.names.as_slice(), self.seat) {
            ([x, o], _) => [x.as_str(), o.as_str()],
            (_, None | Some(Mover::X)) => ["human", opponent],
            (_, Some(Mover::O)) => [opponent, "human"],
        };
        let spelling = self.game.spelling()?;
        let [x, o] = names
            .map(|name| (name != "human").then(|| reader.player(name, None, game)).transpose());
        let seats = [x?, o?];
        let seed = context.seed_or_new(self.seed);
        // A person's thinking, and the hints that they ask for, have no time limit.
        let unlimited = context.world.watch(None);
        let mut session = crate::lab::play::Play::new(
            game,
            state,
            seats,
            seed,
            spelling,
            unlimited,
            context.lang(),
        );
        context.converse(&mut session, format)?;
        let (report, document) = context.with_progress(|| session.review(&reader.watch))?;
        context.report(format, report, document.put("seed", seed), "mistakes")?;
        Ok(Exit::Done)
    }
}
