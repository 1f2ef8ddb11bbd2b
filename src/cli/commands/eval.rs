//! `plytree eval`.

use crate::cli::Verdict;
use crate::cli::args::{GameArgs, Problem, Tidy, read_board};
use crate::cli::context::Context;
use crate::error::Error;
use crate::eval::Formula;
use crate::game::{Heaps, Side};
use crate::input::read_heaps;
use crate::messages::command as say;
use crate::players::Playable;
use crate::present::reports::evaluation;
use crate::render::Format;
use crate::search::Settings;

#[derive(clap::Args)]
#[command(tidied())]
#[command(after_help = "\
Formats: table, markdown, csv, json

Examples:
  plytree eval O../.X./... XO./.X./...
  plytree eval --moves 'b2 a1' --eval '3X2 + X1 - (3O2 + O1)'")]
pub(in crate::cli) struct Args {
    /// Boards to score, rows from the top; or heaps, such as 3,4,5
    #[arg(value_name = "BOARD")]
    boards: Vec<String>,
    /// galo, open-lines, aima, cells, zero, or a formula [default: galo; zero on heaps]
    #[arg(long, value_name = "NAME")]
    eval: Option<String>,
    /// A finished game's score [default: as in search]
    #[arg(long, value_name = "N")]
    win: Option<String>,
    #[command(flatten)]
    game: GameArgs,
}

pub(in crate::cli) fn run(args: &Args, context: &Context) -> Result<Verdict, Error> {
    let format = context.format(&Format::REPORTS)?;
    let named = |error: Error| error.within("--eval");
    let mut positions = Vec::new();
    let formula = match args.game.read(context)? {
        Problem::Line(game, given) => {
            let formula =
                Formula::new(args.eval.as_deref().unwrap_or("galo"), &game).map_err(named)?;
            let mut boards = Vec::from_iter(args.game.is_given().then_some(given));
            for text in &args.boards {
                let board =
                    read_board(&game, text, args.game.mover(), &args.game.spelling()?, context);
                boards.push(board.map_err(|error| error.within(text))?);
            }
            positions.extend(boards.iter().map(|board| game.searchable(&formula, board)));
            formula
        }
        Problem::Heap(game, given) => {
            let formula =
                Formula::without_board(args.eval.as_deref().unwrap_or("zero")).map_err(named)?;
            let mut all =
                Vec::from_iter((args.game.is_given() || args.boards.is_empty()).then_some(given));
            for text in &args.boards {
                let sizes = read_heaps(text).map_err(|error| error.within(text))?;
                all.push(Heaps {
                    sizes: sizes.into(),
                    mover: args.game.mover().unwrap_or(Side::Max),
                });
            }
            positions.extend(all.iter().map(|heaps| game.searchable(&formula, heaps)));
            formula
        }
        Problem::Tree(_) => return Err(Error::input(say::needs_game())),
    };
    if positions.is_empty() {
        return Err(Error::input(say::no_boards()));
    }
    let settings = Settings {
        depth: Some(0),
        win: args.win.as_deref().map(str::parse).transpose()?,
        ..Settings::default()
    };
    let (report, document) = evaluation::describe(&positions, &formula, &settings, context.lang())?;
    context.report(format, report, document, "results")?;
    Ok(Verdict::Done)
}
