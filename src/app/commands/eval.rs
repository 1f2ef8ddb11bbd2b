//! `plytree eval`.

use super::{Exit, GameCommand};
use crate::app::request::{self, GameOptions, Reader};
use crate::app::world::Context;
use crate::base::error::Error;
use crate::base::messages::command as say;
use crate::lab::players::Playable;
use crate::lab::reports::evaluation;
use crate::search::Settings;
use crate::show::render::Format;

impl GameCommand for request::Eval {
    fn game(&self) -> &GameOptions {
        &self.game
    }

    fn needs_winner(&self) -> bool {
        self.win.is_some()
    }

    fn run<G: Playable>(
        &self,
        game: &G,
        state: &G::State,
        format: Format,
        context: &Context,
    ) -> Result<Exit, Error> {
        let reader = Reader::new(self.game.spelling()?, context.world.watch(None), context);
        let formula =
            reader.evaluation(self.eval.as_deref().unwrap_or(game.usual_evaluation()), game, &[]);
        let formula = formula.map_err(|error| error.within("--eval"))?;
        let mut positions = Vec::new();
        // An empty board is not worth evaluating, but the heaps of a game's name are.
        if self.game.is_given() || (self.boards.is_empty() && game.on_board(state).is_none()) {
            positions.push(game.searchable(&formula, state));
        }
        for text in &self.boards {
            let read = game.read_state(text, self.game.mover(), &reader.spelling);
            let state = context.noted(read.map_err(|error| error.within(text))?);
            positions.push(game.searchable(&formula, &state));
        }
        if positions.is_empty() {
            return Err(Error::input(say::no_boards()));
        }
        let settings = Settings {
            depth: Some(0),
            win: self.win.as_deref().map(str::parse).transpose()?,
            ..Settings::default()
        };
        let (report, document) =
            evaluation::describe(&positions, &formula, &settings, context.lang())?;
        context.report(format, report, document, "results")?;
        Ok(Exit::Done)
    }
}
