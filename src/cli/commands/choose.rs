//! `plytree choose`.

use super::with_game;
use crate::cli::Verdict;
use crate::cli::args::{GameArgs, PLAYERS, PlayerArgs, Tidy};
use crate::cli::context::Context;
use crate::error::Error;
use crate::limits::Watch;
use crate::messages::{Lang, analysis as say};
use crate::players::{Choice, Playable, Reason};
use crate::present::reports::choice;
use crate::present::{Object, Report};
use crate::render::Format;
use crate::solve::MEMORY;

#[derive(clap::Args)]
#[command(tidied())]
#[command(after_help = format!("{PLAYERS}\nFormats: table, markdown, csv, json

Examples:
  plytree choose points --board X../.O./..X
  plytree choose outcome-sum --moves b2"))]
pub(in crate::cli) struct Args {
    /// The player
    player: String,
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    players: PlayerArgs,
}

pub(in crate::cli) fn run(args: &Args, context: &Context) -> Result<Verdict, Error> {
    with_game!(args.game.read(context)?, |game, state| choose(&game, &state, args, context))
}

fn choose<G: Playable>(
    game: &G,
    state: &G::State,
    args: &Args,
    context: &Context,
) -> Result<Verdict, Error> {
    let (format, watch) =
        (context.format(&Format::REPORTS)?, args.players.time_limit.watch(context));
    let mut player =
        args.players.read(&args.player, game, &args.game.spelling()?, &watch, context)?;
    if game.outcome(state).is_some() {
        return Err(Error::input(say::no_move_to_make()));
    }
    let choice = context.with_progress(|| player.choose(game, state))?;
    let (report, document) = explain(game, state, &player.name, &choice, &watch, context.lang())?;
    context.report(format, report, document, "reasons")?;
    Ok(Verdict::Done)
}

/// A choice with its reasons. Sums of outcomes stand beside the minimax values that they are taken for.
pub(super) fn explain<G: Playable>(
    game: &G,
    state: &G::State,
    player: &str,
    choice: &Choice,
    watch: &Watch,
    lang: Lang,
) -> Result<(Report, Object), Error> {
    let mut solver = game.solver(MEMORY, watch);
    let options =
        if matches!(choice.reason, Reason::Outcomes(_)) { game.options(state) } else { Vec::new() };
    let truth =
        options.iter().map(|(_, next)| solver.winner(next)).collect::<Result<Vec<_>, _>>()?;
    Ok(choice::describe(game, state, player, choice, &truth, lang))
}
