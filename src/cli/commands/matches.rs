//! `plytree match`.

use super::with_game;
use crate::analysis::{Atlas, exact_odds, sampled_odds};
use crate::cli::Verdict;
use crate::cli::args::{GameArgs, PLAYERS, PlayerArgs, Tidy, seed_or_new};
use crate::cli::context::Context;
use crate::error::Error;
use crate::players::{Dice, Playable};
use crate::present::reports::odds;
use crate::render::Format;

#[derive(clap::Args)]
#[command(tidied())]
#[command(after_help = format!("{PLAYERS}\nFormats: table, markdown, csv, json

Examples:
  plytree match random win-block perfect
  plytree match --game connect4 random minimax:3:galo --games 100 --seed 1"))]
pub(in crate::cli) struct Args {
    /// The players; each meets each, and itself, as both sides
    #[arg(value_name = "PLAYER", required = true)]
    names: Vec<String>,
    /// Play a sample of this many games per pairing, instead of working out exact odds
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    games: Option<u64>,
    /// The sample's seed [default: a new one, which is printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    players: PlayerArgs,
}

pub(in crate::cli) fn run(args: &Args, context: &Context) -> Result<Verdict, Error> {
    with_game!(args.game.read(context)?, |game, state| hold(&game, &state, args, context))
}

fn hold<G: Playable>(
    game: &G,
    start: &G::State,
    args: &Args,
    context: &Context,
) -> Result<Verdict, Error> {
    let (format, watch) =
        (context.format(&Format::REPORTS)?, args.players.time_limit.watch(context));
    let mut players = args
        .names
        .iter()
        .map(|name| args.players.read(name, game, &args.game.spelling()?, &watch, context))
        .collect::<Result<Vec<_>, _>>()?;
    let sample = args.games.map(|games| (games, seed_or_new(args.seed, context)));
    let count = players.len();
    let pairs = (0..count).flat_map(|x| (0..count).map(move |o| [x, o]));
    let odds: Vec<_> = context.with_progress(|| match sample {
        Some((games, seed)) => pairs
            .map(|pair| {
                sampled_odds((game, start), &mut players, pair, games, &mut Dice::new(seed), &watch)
            })
            .collect(),
        None => {
            let atlas = Atlas::new(game, start, &watch)?;
            let choices = players
                .iter_mut()
                .map(|player| atlas.choices(|state| Ok(player.choose(game, state)?.moves)));
            let choices = choices.collect::<Result<Vec<_>, Error>>()?;
            Ok(pairs
                .map(|pair| exact_odds(&atlas, pair.map(|player| choices[player].as_slice())))
                .collect())
        }
    })?;
    let (report, document) = odds::describe(game, start, &players, &odds, sample, context.lang());
    context.report(format, report, document, "results")?;
    Ok(Verdict::Done)
}
