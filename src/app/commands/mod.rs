//! Carries out a request, with a module per command.

mod audit;
mod check;
mod choose;
pub(crate) mod compare;
mod debug;
mod eval;
mod examples;
mod generate;
mod lists;
mod mark;
mod matches;
mod play;
pub(crate) mod practice;
pub(crate) mod recording;
pub(crate) mod savings;
pub(crate) mod search;
mod sets;
mod solve;
mod step;
pub(crate) mod student_files;
pub(crate) mod testbed;
pub(crate) mod when;
mod worksheet;

use std::io::ErrorKind::BrokenPipe;

use super::request::{Command, GameOptions, Job, Request};
use super::world::{Context, World};
use crate::base::error::{Error, ErrorKind};
use crate::lab::players::Playable;
use crate::show::render::Format;

/// How a command ended. Each number is the program's exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Exit {
    /// It did what was asked.
    Done = 0,
    /// The answer is wrong, or the player can be beaten.
    Negative = 1,
    /// All or part of the input was bad, or a file could not be used.
    Refused = 2,
    /// A limit was reached.
    PastLimit = 3,
    /// It was stopped. Shells give this number to a program that Ctrl-C ends.
    Interrupted = 130,
}

/// Carries out a request. The world is told of any error.
pub fn run(request: &Request, world: &dyn World) -> Exit {
    let context = request.output.context(world);
    let worded = context.use_messages(request.output.messages.as_deref());
    conclude(worded.and_then(|()| dispatch(request, &context)), &context)
}

/// Tells the user of an error, and says how the command ended.
pub(crate) fn conclude(result: Result<Exit, Error>, context: &Context) -> Exit {
    // Whatever follows from a fault in a game is not the cause.
    match context.check_games().and(result) {
        Ok(exit) => exit,
        // The reader has seen enough, as with `| head`.
        Err(error) if error.kind() == ErrorKind::Io(BrokenPipe) => Exit::Done,
        Err(error) => {
            context.complain(&error);
            match error.kind() {
                ErrorKind::Limit | ErrorKind::TimeLimit => Exit::PastLimit,
                ErrorKind::Interrupted => Exit::Interrupted,
                ErrorKind::Input | ErrorKind::Io(_) => Exit::Refused,
            }
        }
    }
}

pub(crate) fn dispatch(request: &Request, context: &Context) -> Result<Exit, Error> {
    let format = request.prepare(context)?.format;
    match &request.command {
        Command::Search(args) => search::run(args, format, context),
        Command::Step(args) => step::run(args, format, context),
        Command::When(args) => when::run(args, format, context),
        Command::Eval(args) => on_game(&**args, format, context),
        Command::Solve(args) => on_game(&**args, format, context),
        Command::Compare(args) if args.is_of_searches() => savings::run(args, format, context),
        Command::Compare(args) => on_game(&**args, format, context),
        Command::Choose(args) => on_game(&**args, format, context),
        Command::Audit(args) => on_game(&**args, format, context),
        Command::Match(args) => on_game(&**args, format, context),
        Command::Play(args) => on_game(&**args, format, context),
        Command::Practice(args) => practice::run(args, format, context),
        Command::Check(args) => check::run(args, format, context),
        Command::Generate(args) => generate::run(args, format, context),
        // The browser has no folders, so its page is built without these.
        Command::Worksheet(_) | Command::Mark(_) | Command::Debugging(_)
            if cfg!(target_family = "wasm") =>
        {
            Err(format.refusal())
        }
        Command::Worksheet(args) => worksheet::run(args, format, context),
        Command::Mark(args) => mark::run(args, format, context),
        Command::Debugging(args) => debug::run(args, format, context),
        Command::Examples(_) => examples::run(format, context),
    }
}

/// A command that works on a position of a game, and has no search of its own.
trait GameCommand {
    fn game(&self) -> &GameOptions;

    /// Whether an ending counts as a win, a draw or a loss, whatever its utility.
    fn needs_winner(&self) -> bool {
        true
    }

    fn run<G: Playable>(
        &self,
        game: &G,
        state: &G::State,
        format: Format,
        context: &Context,
    ) -> Result<Exit, Error>;
}

fn on_game(command: &impl GameCommand, format: Format, context: &Context) -> Result<Exit, Error> {
    struct Run<'a, C>(&'a C, Format, &'a Context<'a>);
    impl<C: GameCommand> Job for Run<'_, C> {
        type Output = Exit;

        fn run<G: Playable>(self, game: G) -> Result<Exit, Error> {
            let Run(command, format, context) = self;
            let game = if command.needs_winner() { game.by_sign() } else { game };
            command.run(&game, &command.game().read(&game, context)?, format, context)
        }
    }
    command.game().with_game(context, Run(command, format, context))
}
