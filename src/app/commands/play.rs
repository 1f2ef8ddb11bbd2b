//! `plytree play`.

use super::{Exit, with_game};
use crate::app::request::{self, Mover};
use crate::app::world::Context;
use crate::base::error::Error;
use crate::lab::players::Playable;
use crate::show::render::Format;

pub(super) fn run(args: &request::Play, format: Format, context: &Context) -> Result<Exit, Error> {
    with_game!(args.game.read(context)?, |game, state| play(game, state, args, format, context))
}

fn play<G: Playable>(
    game: &G,
    state: &G::State,
    args: &request::Play,
    format: Format,
    context: &Context,
) -> Result<Exit, Error> {
    let reader = args.players.reader(&args.game, context)?;
    // Perfect play on a large board would take too long to be the default.
    let small = game.on_board(state).is_none_or(|(lines, _)| lines.geometry().cell_count() <= 16);
    let opponent =
        args.names.first().map_or(if small { "perfect" } else { "minimax:4" }, String::as_str);
    let names = match (args.names.as_slice(), args.seat) {
        ([x, o], _) => [x.as_str(), o.as_str()],
        (_, None | Some(Mover::X)) => ["human", opponent],
        (_, Some(Mover::O)) => [opponent, "human"],
    };
    let spelling = args.game.spelling()?;
    let [x, o] =
        names.map(|name| (name != "human").then(|| reader.player(name, None, game)).transpose());
    let seats = [x?, o?];
    let seed = context.seed_or_new(args.seed);
    // A person's thinking, and the hints that they ask for, have no time limit.
    let unlimited = context.world.watch(None);
    let mut session =
        crate::lab::play::Play::new(game, state, seats, seed, spelling, unlimited, context.lang());
    context.converse(&mut session, format)?;
    let (report, document) = context.with_progress(|| session.review(&reader.watch))?;
    context.report(format, report, document.put("seed", seed), "mistakes")?;
    Ok(Exit::Done)
}
