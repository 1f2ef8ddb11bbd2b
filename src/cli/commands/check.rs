//! `plytree check`.

use std::path::PathBuf;

use super::search;
use crate::cli::args::{SearchArgs, Tidy};
use crate::cli::context::Context;
use crate::cli::format::Format;
use crate::cli::{Verdict, files};
use crate::error::Error;
use crate::exercise::{Answer, diagnose, grade};
use crate::game::Game;
use crate::input::{NamedGame, ReadMoves, Sheet, Typed, read_list};
use crate::messages::exercise as say;
use crate::render::reports::grade::describe;
use crate::trace::Position;

#[derive(clap::Args)]
#[command(tidied())]
#[command(
    next_help_heading = "Your answer",
    after_help = "\
Formats: table, markdown, csv, json. The exit status is 1 if the answer is wrong.

Examples:
  plytree check --from 4 --value 12 --strategy 1,2,9
  plytree check --example aima --algorithm alphabeta --scored 3,12,8,2,14,5,2
  plytree search --example aima --blank -o mine.csv
  plytree check --example aima --answers mine.csv"
)]
pub(in crate::cli) struct Args {
    /// The root's value
    #[arg(long, value_name = "N")]
    value: Option<String>,
    /// A best move
    #[arg(long = "move", value_name = "MOVE")]
    played: Option<String>,
    /// The chosen states from the root: 1,2,9
    #[arg(long, value_name = "IDS")]
    strategy: Option<String>,
    /// The number of cuts
    #[arg(long, value_name = "N")]
    cuts: Option<u64>,
    /// The leaves scored, in order, by name or by value
    #[arg(long, value_name = "LEAVES")]
    scored: Option<String>,
    /// The leaves pruned, from the left, by name or by value; or none
    #[arg(long, value_name = "LEAVES")]
    pruned: Option<String>,
    /// The table of `search --blank --format csv`, filled in
    #[arg(long, value_name = "FILE")]
    answers: Option<PathBuf>,
    #[command(flatten)]
    search: SearchArgs,
}

pub(in crate::cli) fn run(args: &Args, context: &Context) -> Result<Verdict, Error> {
    let format = context.format(&Format::REPORTS)?;
    let texts = [&args.value, &args.played, &args.strategy, &args.scored, &args.pruned];
    if texts.iter().all(|text| text.is_none()) && args.cuts.is_none() && args.answers.is_none() {
        return Err(Error::input(say::nothing_to_check()).hint(say::answer_flags()));
    }
    let sheet = |path: &PathBuf| {
        Sheet::read(&files::read(path)?, context.lang())
            .map_err(|error| error.within(path.display()))
    };
    let answer = Answer {
        sheet: args.answers.as_ref().map(sheet).transpose()?,
        scored: args.scored.as_deref().map(read_list),
        pruned: args.pruned.as_deref().map(read_list),
        cuts: args.cuts,
        value: args
            .value
            .as_deref()
            .map(Typed::read)
            .transpose()
            .map_err(|error| error.within("--value"))?,
        played: args.played.clone(),
        strategy: args.strategy.as_deref().map(read_list),
    };
    let (position, settings) = args.search.resolve(context)?;
    let trace = search::record(&position, &settings, context)?;
    let answer = Answer {
        played: answer.played.map(|typed| move_name(&args.search, &position, typed)),
        ..answer
    };
    let mistakes = grade(&trace, &answer)?;
    let diagnoses = if mistakes.is_empty() { Vec::new() } else { diagnose(&trace, &answer) };
    let (report, document) = describe(&trace, &mistakes, &diagnoses, context.lang());
    context.report(format, &report, document, "mistakes")?;
    Ok(if mistakes.is_empty() { Verdict::Done } else { Verdict::Negative })
}

/// A game's own name for a move that was typed another way, such as by its cell's number.
fn move_name(flags: &SearchArgs, position: &Position, typed: String) -> String {
    let name = || {
        let Ok(NamedGame::Line(game)) = flags.problem.game.named_game() else { return None };
        let board =
            game.board(&position.view().grid().map(|_| position.view().to_string())?).ok()?;
        Some(game.move_name(
            &board,
            game.read_move(&board, typed.trim(), &flags.problem.game.spelling().ok()?).ok()?,
        ))
    };
    name().unwrap_or(typed)
}
