//! `plytree audit`.

use super::with_game;
use crate::analysis::{Atlas, Audit};
use crate::cli::Verdict;
use crate::cli::args::{GameArgs, PLAYERS, PlayerArgs, Tidy};
use crate::cli::context::Context;
use crate::error::Error;
use crate::players::Playable;
use crate::present::reports::audit;
use crate::render::Format;

#[derive(clap::Args)]
#[command(tidied())]
#[command(after_help = format!("{PLAYERS}
An exec: program reads a line such as \"X../.O./... X\" per move, and writes its move, such as c3.
Formats: table, markdown, csv, json. The exit status is 1 if the player can lose.

Examples:
  plytree audit center-corner
  plytree audit minimax:2:galo
  plytree audit 'exec:python3 player.py'"))]
pub(in crate::cli) struct Args {
    /// The player
    player: String,
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    players: PlayerArgs,
}

pub(in crate::cli) fn run(args: &Args, context: &Context) -> Result<Verdict, Error> {
    with_game!(args.game.read(context)?, |game, state| audit(&game, &state, args, context))
}

fn audit<G: Playable>(
    game: &G,
    start: &G::State,
    args: &Args,
    context: &Context,
) -> Result<Verdict, Error> {
    let (format, watch) =
        (context.format(&Format::REPORTS)?, args.players.time_limit.watch(context));
    let mut player =
        args.players.read(&args.player, game, &args.game.spelling()?, &watch, context)?;
    let atlas = context.with_progress(|| Atlas::new(game, start, &watch))?;
    let audit = Audit::new(
        &atlas,
        &context.with_progress(|| atlas.choices(|state| Ok(player.choose(game, state)?.moves)))?,
    );
    let (report, document) = audit::describe(&atlas, &player, &audit, context.lang());
    context.report(format, report, document, "")?;
    Ok(if audit.unbeatable() { Verdict::Done } else { Verdict::Negative })
}
