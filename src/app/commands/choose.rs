//! `plytree choose`.

use super::{Exit, with_game};
use crate::app::request;
use crate::app::world::Context;
use crate::base::error::Error;
use crate::base::messages::analysis as say;
use crate::lab::players::Playable;
use crate::lab::reports::choice;
use crate::show::render::Format;

pub(super) fn run(
    args: &request::Choose,
    format: Format,
    context: &Context,
) -> Result<Exit, Error> {
    with_game!(args.game.read(context)?, |game, state| choose(game, state, args, format, context))
}

fn choose<G: Playable>(
    game: &G,
    state: &G::State,
    args: &request::Choose,
    format: Format,
    context: &Context,
) -> Result<Exit, Error> {
    let reader = args.players.reader(&args.game, context)?;
    let mut player = reader.player(args.player.as_deref().unwrap_or_default(), None, game)?;
    if game.outcome(state).is_some() {
        return Err(Error::input(say::no_move_to_make()));
    }
    let choice = context.with_progress(|| player.choose(game, state))?;
    let (report, document) =
        choice::explain(game, state, &player.name, &choice, &reader.watch, context.lang())?;
    context.report(format, report, document, "reasons")?;
    Ok(Exit::Done)
}
