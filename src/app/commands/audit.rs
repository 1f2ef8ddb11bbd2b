//! `plytree audit`.

use super::{Exit, GameCommand, testbed};
use crate::app::request::{self, GameOptions, Mover};
use crate::app::world::Context;
use crate::base::dice::Dice;
use crate::base::error::Error;
use crate::base::messages::{Text, monte_carlo};
use crate::game::Side;
use crate::lab::players::Playable;
use crate::lab::reports::audit;
use crate::lab::{Audit, Sampling, Testbed};
use crate::show::render::Format;

impl GameCommand for request::Audit {
    fn game(&self) -> &GameOptions {
        &self.game
    }

    fn run<G: Playable>(
        &self,
        game: &G,
        start: &G::State,
        format: Format,
        context: &Context,
    ) -> Result<Exit, Error> {
        let reader = self.players.reader(&self.game, context)?;
        let mut player = reader.player(self.player.as_deref().unwrap_or_default(), None, game)?;
        let mover = self.side.map(Mover::side);
        let sides = mover.map_or(Side::BOTH.to_vec(), |side| vec![side]);
        let testbed = match self.sample {
            Some(count) => {
                let sampling = Sampling {
                    count: count.0 as usize,
                    seed: self.seed.unwrap_or(testbed::SEED),
                    mover,
                };
                testbed::drawn(game, start, sampling, &reader.watch, context)?
            }
            None if player.throws_dice() => {
                return Err(Error::input(monte_carlo::only_sampled(Text::flag("--sample 200"))));
            }
            None => context.with_progress(|| Testbed::whole(game, start, &reader.watch))?,
        };
        let mut dice = Dice::new(self.seed.unwrap_or(testbed::SEED));
        let moves = |state: &G::State| {
            player.shake(&mut dice);
            if sides.contains(&game.mover(state)) {
                player.moves(game, state)
            } else {
                Ok(Vec::new())
            }
        };
        let choices = context.with_progress(|| testbed.choices(moves))?;
        let audit = Audit::new(game, &testbed, &choices, &sides);
        let (report, document) =
            audit::describe((game, start), &testbed, &player, &sides, &audit, context.lang());
        context.report(format, report, document, "")?;
        let fails = if testbed.is_sample() {
            audit.errors > 0
        } else {
            audit.losses.iter().any(Option::is_some)
        };
        Ok(if fails { Exit::Negative } else { Exit::Done })
    }
}
