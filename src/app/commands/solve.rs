//! `plytree solve`.

use std::path::Path;
use std::sync::Mutex;

use super::{Exit, GameCommand, lists};
use crate::app::request::{self, GameOptions};
use crate::app::world::Context;
use crate::base::error::{Error, ErrorKind};
use crate::base::limits::Watch;
use crate::base::messages::{Lang, Text, analysis as say, command};
use crate::base::parallel;
use crate::game::Side;
use crate::lab::players::Playable;
use crate::lab::reports::solution;
use crate::show::render::Format;
use crate::show::{Object, Report};
use crate::solve::{Solver, best_line, result_for};

/// Lines are solved this many at a time, so that results appear as the batch goes.
const CHUNK: usize = 256;

impl GameCommand for request::Solve {
    fn game(&self) -> &GameOptions {
        &self.game
    }

    fn run<G: Playable>(
        &self,
        game: &G,
        state: &G::State,
        format: Format,
        context: &Context,
    ) -> Result<Exit, Error> {
        let watch = self.time_limit.watch(context);
        match &self.batch {
            Some(path) => batch(game, state, path, self, &watch, context),
            None => single(game, state, self, &watch, format, context),
        }
    }
}

fn single<G: Playable>(
    game: &G,
    state: &G::State,
    args: &request::Solve,
    watch: &Watch,
    format: Format,
    context: &Context,
) -> Result<Exit, Error> {
    let lang = context.lang();
    let solver = &mut *game.solver(args.memory(), watch);
    let (mut report, mut document) = context.with_progress(|| {
        if args.value_only {
            return Ok(solution::describe_winner(game, state, solver.winner(state)?, lang));
        }
        match in_full(game, state, solver, lang) {
            // Theory may say who wins on heaps where no search can say how soon.
            Err(error)
                if error.kind() == ErrorKind::Limit
                    && matches!(game.view(state), crate::game::View::Heaps(_)) =>
            {
                let winner = solver.winner(state)?;
                let options = game.options(state);
                let after = options.iter().map(|(_, next)| solver.winner(next));
                let after = after.collect::<Result<Vec<_>, _>>()?;
                Ok(solution::describe_winners(game, state, winner, &after, lang))
            }
            result => result,
        }
    })?;
    if let Some(smaller) = game.each_size(state) {
        let mover_wins = |state| Ok(solver.winner(state)? == Some(game.mover(state)));
        let wins: Result<Vec<bool>, Error> =
            context.with_progress(|| smaller.iter().map(mover_wins).collect());
        document = solution::add_sizes(&mut report, document, &wins?);
    }
    context.report(format, report, document, "moves")?;
    Ok(Exit::Done)
}

/// The result of the position and of each move, with how soon each comes.
fn in_full<G: Playable>(
    game: &G,
    state: &G::State,
    solver: &mut dyn Solver<G>,
    lang: Lang,
) -> Result<(Report, Object), Error> {
    let view = game.view(state);
    let result = solver.solve(state)?;
    let mut moves = Vec::new();
    let mut proved = Vec::new();
    let with_progress = |error: Error, proved: &[Text]| {
        error.hint(say::proved(solution::in_words(result, &view), Text::join(proved, "; ")))
    };
    for (played, next) in game.options(state) {
        let after =
            solver.solve(&next).map_err(|error| with_progress(error, &proved))?.before_move();
        let name = Text::plain(game.move_name(state, played));
        proved.push(Text::join([name, solution::in_words(after, &view)], ": "));
        moves.push(after);
    }
    let line = best_line(game, solver, state).map_err(|error| with_progress(error, &proved))?;
    Ok(solution::describe(game, state, result, &moves, line, lang))
}

fn batch<G: Playable>(
    game: &G,
    start: &G::State,
    path: &Path,
    args: &request::Solve,
    watch: &Watch,
    context: &Context,
) -> Result<Exit, Error> {
    let memory = args.memory();
    let spelling = args.game.spelling()?;
    let text = context.read(path)?;
    let lines = lists::position_lines(&text);
    if lines.is_empty() {
        context.warn(command::empty_batch(path.display().to_string()));
    }
    // Each thread borrows a solver, so that its table serves line after line.
    let idle: Mutex<Vec<Box<dyn Solver<G>>>> = Mutex::default();
    let solve = |&(_, line): &(usize, &str)| {
        let state = game.read_position(start, line, &spelling)?;
        let borrowed = idle.lock().ok().and_then(|mut idle| idle.pop());
        let mut solver = borrowed.unwrap_or_else(|| game.solver(memory / parallel::cores(), watch));
        let entry = Object::default().put("input", line.trim());
        let entry = if args.value_only {
            entry.put("value", result_for(Side::Max, solver.winner(&state)?))
        } else {
            solution::put(entry, solver.solve(&state)?)
        };
        if let Ok(mut idle) = idle.lock() {
            idle.push(solver);
        }
        Ok::<_, Error>(serde_json::Value::from(entry))
    };
    let mut exit = Exit::Done;
    let mut stop = None;
    context.write(|out| {
        for chunk in lines.chunks(CHUNK) {
            let results: Vec<_> = context.with_progress(|| parallel::map(chunk.iter(), solve));
            for ((number, _), result) in chunk.iter().zip(results) {
                match result.map_err(|error| lists::in_line(error, *number, context)) {
                    Ok(entry) => writeln!(out, "{entry}")?,
                    // The lines before a stop are kept.
                    Err(error) if error.is_stop() => {
                        stop = Some(error);
                        return Ok(());
                    }
                    Err(error) => {
                        context.complain(&error);
                        exit = Exit::Refused;
                    }
                }
            }
            out.flush()?;
        }
        Ok(())
    })?;
    stop.map_or(Ok(exit), Err)
}
