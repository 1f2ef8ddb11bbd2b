//! `plytree eval`.

use crate::cli::Verdict;
use crate::cli::args::{GameArgs, Problem, Tidy, read_board};
use crate::cli::context::Context;
use crate::cli::format::Format;
use crate::error::Error;
use crate::eval::Formula;
use crate::messages::command as say;
use crate::render::reports::evaluation;
use crate::search::Settings;
use crate::trace::Position;

#[derive(clap::Args)]
#[command(tidied())]
#[command(after_help = "\
Formats: table, markdown, csv, json

Examples:
  plytree eval O../.X./... XO./.X./...
  plytree eval --moves 'b2 a1' --eval '3X2 + X1 - (3O2 + O1)'")]
pub(in crate::cli) struct Args {
    /// Boards to score, rows from the top
    #[arg(value_name = "BOARD")]
    boards: Vec<String>,
    /// galo, open-lines, aima, cells, zero, or a formula
    #[arg(long, value_name = "NAME", default_value = "galo")]
    eval: String,
    /// A finished game's score [default: as in search]
    #[arg(long, value_name = "N")]
    win: Option<String>,
    #[command(flatten)]
    game: GameArgs,
}

pub(in crate::cli) fn run(args: &Args, context: &Context) -> Result<Verdict, Error> {
    let format = context.format(&Format::REPORTS)?;
    let Problem::Line(game, given) = args.game.read(context)? else {
        return Err(Error::input(crate::messages::input::needs_board("eval")));
    };
    if args.boards.is_empty() && !args.game.is_given() {
        return Err(Error::input(say::no_boards()));
    }
    let formula = Formula::new(&args.eval, &game).map_err(|error| error.within("--eval"))?;
    let spelling = args.game.spelling()?;
    let typed = args.boards.iter().map(|text| {
        read_board(&game, text, args.game.mover(), &spelling, context)
            .map_err(|error| error.within(text))
    });
    let boards = args.game.is_given().then_some(Ok(given)).into_iter().chain(typed);
    let positions = boards
        .map(|board| Ok(Position::new(game.clone(), formula.clone(), board?)))
        .collect::<Result<Vec<_>, Error>>()?;
    let settings = Settings {
        depth: Some(0),
        win: args.win.as_deref().map(str::parse).transpose()?,
        ..Settings::default()
    };
    let (report, document) = evaluation::describe(&positions, &formula, &settings, context.lang())?;
    context.report(format, &report, document, "results")?;
    Ok(Verdict::Done)
}
