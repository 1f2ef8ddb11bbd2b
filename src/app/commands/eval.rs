//! `plytree eval`.

use super::Exit;
use crate::app::request::{self, Reader, read_board};
use crate::app::world::Context;
use crate::base::error::Error;
use crate::base::messages::command as say;
use crate::game::{HeapGame, Heaps, LineGame, Side};
use crate::input::read_heaps;
use crate::lab::players::Playable;
use crate::lab::reports::evaluation;
use crate::search::Settings;
use crate::show::render::Format;

pub(super) fn run(args: &request::Eval, format: Format, context: &Context) -> Result<Exit, Error> {
    let named = |error: Error| error.within("--eval");
    let reader = Reader::new(args.game.spelling()?, context.world.watch(None), context);
    let mut positions = Vec::new();
    let given = args.game.read(context)?;
    let formula = if let Some((game, given)) = given.parts::<LineGame>() {
        let formula = reader
            .evaluation(args.eval.as_deref().unwrap_or(LineGame::EVALUATION), game, &[])
            .map_err(named)?;
        if args.game.is_given() {
            positions.push(game.searchable(&formula, given));
        }
        for text in &args.boards {
            let board = read_board(game, text, args.game.mover(), &reader.spelling, context);
            positions.push(game.searchable(&formula, &board.map_err(|error| error.within(text))?));
        }
        formula
    } else if let Some((game, given)) = given.parts::<HeapGame>() {
        let formula = reader
            .evaluation(args.eval.as_deref().unwrap_or(HeapGame::EVALUATION), game, &[])
            .map_err(named)?;
        if args.game.is_given() || args.boards.is_empty() {
            positions.push(game.searchable(&formula, given));
        }
        for text in &args.boards {
            let sizes = read_heaps(text).map_err(|error| error.within(text))?;
            let heaps =
                Heaps { sizes: sizes.into(), mover: args.game.mover().unwrap_or(Side::Max) };
            positions.push(game.searchable(&formula, &heaps));
        }
        formula
    } else {
        return Err(Error::input(say::needs_game()));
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
    Ok(Exit::Done)
}
