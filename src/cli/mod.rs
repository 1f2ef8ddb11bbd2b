//! The command-line program: flags, files, the terminal and child programs.

mod args;
mod commands;
mod context;
mod dialogue;
mod files;
mod interrupt;
mod program;
mod progress;
mod samples;
mod stepper;

use std::ffi::OsString;
use std::io::ErrorKind::BrokenPipe;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::error::{Error, ErrorKind};
use crate::messages::command as say;
use commands::{
    audit, check, choose, compare, eval, generate, matches, play, practice, reference, search,
    solve, step, worksheet,
};
use context::{Context, GlobalArgs};

/// Learn and teach game-tree search: minimax and alpha-beta as tables, diagrams and exercises
#[derive(Parser)]
#[command(
    name = "plytree",
    bin_name = "plytree",
    version,
    max_term_width = 100,
    after_help = "\
Exit status: 0 done, 1 a negative verdict (check, audit), 2 bad input, 3 a limit was reached.

Examples:
  plytree search
  plytree step --tree '[[3,12,8],[2,4,6],[14,5,2]]' --algorithm alphabeta
  plytree search --help"
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    global: GlobalArgs,
}

// Only the command that is run has its flags built, which shortens the start.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Build the minimax tree, and print or draw it
    Search(search::Args),
    /// Walk through a search, forwards and backwards
    Step(step::Args),
    /// Score boards, showing the lines counted
    Eval(eval::Args),
    /// The exact result of a position, and of each move
    Solve(solve::Args),
    /// Evaluation functions side by side
    Compare(compare::Args),
    /// A player's move, and its reasons
    Choose(choose::Args),
    /// Prove that a player cannot lose, or show how it does
    Audit(audit::Args),
    /// Exact odds for each pairing of players
    Match(matches::Args),
    /// Play against a player, or watch two
    Play(play::Args),
    /// Do an exercise a question at a time, with feedback
    Practice(practice::Args),
    /// Grade an answer, and explain its first mistake
    Check(check::Args),
    /// Make an exercise from a seed
    Generate(generate::Args),
    /// Make sheets of exercises, with keys
    Worksheet(worksheet::Args),
    /// List the sample exercises
    #[command(after_help = "Examples:\n  plytree examples\n  plytree search --example chance")]
    Examples,
    /// Print a shell's completion script
    #[command(after_help = "Examples:\n  plytree completions bash -o plytree.bash")]
    Completions {
        /// The shell
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    #[command(after_help = "Examples:\n  plytree man -o plytree.1")]
    Man,
}

/// How a command ended, if not with an error.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Done = 0,
    /// The answer is wrong, or the player can be beaten.
    Negative = 1,
    /// Part of the input was bad, and has been reported.
    Incomplete = 2,
}

fn command() -> clap::Command {
    args::Tidy::tidied(Cli::command())
}

/// The arguments without stray quotes, and with each of `eval`'s boards that starts with a minus made unlike a flag.
fn arguments() -> Vec<OsString> {
    let mut arguments: Vec<OsString> = std::env::args_os().collect();
    // cmd.exe leaves single quotes on.
    for argument in &mut arguments {
        let inside = argument.to_str().and_then(|text| text.strip_prefix('\'')?.strip_suffix('\''));
        if let Some(inside) = inside.filter(|inside| !inside.contains('\'')) {
            *argument = inside.into();
        }
    }
    let first = arguments.iter().position(|argument| argument == "eval").unwrap_or(arguments.len());
    for argument in &mut arguments[first..] {
        let is_board = |text: &&str| {
            text.len() > 3
                && text.starts_with('-')
                && text.chars().all(|letter| "-xXoO0./|_, ".contains(letter))
        };
        if let Some(board) = argument.to_str().filter(is_board) {
            *argument = format!(".{}", &board[1..]).into();
        }
    }
    arguments
}

/// Runs the `plytree` program. This is its `main`, and no part of the library's interface.
#[doc(hidden)]
pub fn run_program() -> ExitCode {
    let cli = Cli::from_arg_matches(&command().get_matches_from(arguments()))
        .unwrap_or_else(|error| error.exit());
    let context = Context::new(cli.global);
    ExitCode::from(match dispatch(cli.command, &context) {
        Ok(verdict) => verdict as u8,
        // The reader has seen enough, as with `| head`.
        Err(error) if error.kind() == ErrorKind::Io(BrokenPipe) => 0,
        Err(error) => {
            context.complain(&error);
            match error.kind() {
                ErrorKind::Limit | ErrorKind::TimeLimit => 3,
                ErrorKind::Interrupted => interrupt::INTERRUPTED,
                ErrorKind::Input | ErrorKind::Io(_) => 2,
            }
        }
    })
}

fn dispatch(command: Option<Command>, context: &Context) -> Result<Verdict, Error> {
    match command {
        None => {
            context
                .write(|out| Ok(context.style.line(out, say::welcome().get(context.lang()))?))?;
            Ok(Verdict::Done)
        }
        Some(Command::Search(args)) => search::run(&args, context),
        Some(Command::Step(args)) => step::run(&args, context),
        Some(Command::Eval(args)) => eval::run(&args, context),
        Some(Command::Solve(args)) => solve::run(&args, context),
        Some(Command::Compare(args)) => compare::run(&args, context),
        Some(Command::Choose(args)) => choose::run(&args, context),
        Some(Command::Audit(args)) => audit::run(&args, context),
        Some(Command::Match(args)) => matches::run(&args, context),
        Some(Command::Play(args)) => play::run(&args, context),
        Some(Command::Practice(args)) => practice::run(&args, context),
        Some(Command::Check(args)) => check::run(&args, context),
        Some(Command::Generate(args)) => generate::run(&args, context),
        Some(Command::Worksheet(args)) => worksheet::run(&args, context),
        Some(Command::Examples) => reference::examples(context),
        Some(Command::Completions { shell }) => reference::completions(shell, context),
        Some(Command::Man) => reference::man(context),
    }
}

#[test]
fn every_flag_takes_values_that_start_with_a_minus() {
    let mut program = command();
    program.build();
    let all = program.get_subcommands().flat_map(clap::Command::get_arguments);
    let flags: Vec<_> = all
        .filter(|arg| arg.get_long().is_some() && arg.get_num_args() == Some(1.into()))
        .collect();
    assert!(flags.len() > 100 && flags.iter().all(|flag| flag.is_allow_hyphen_values_set()));
}
