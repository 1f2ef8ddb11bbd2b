//! The command-line program: flags, files, the terminal and child programs.

mod files;
mod flags;
mod help;
mod interrupt;
mod program;
mod progress;
mod reference;
mod stepper;
mod terminal;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::ArgMatches;

use crate::commands::{self, Exit};
use crate::error::Error;
use crate::messages::terminal as say;
use crate::request::{OutputOptions, Request};
use crate::world::Context;
use terminal::Terminal;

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
    let matches = parse(&arguments());
    let mut output = OutputOptions::default();
    let read = flags::read(&mut output, &matches);
    let terminal = Terminal::new(&output);
    let context = output.context(&terminal);
    let result = read.and_then(|()| dispatch(&matches, &context));
    ExitCode::from(commands::conclude(result, &context) as u8)
}

/// Reads the command line, or ends the program with help or an error.
fn parse(arguments: &[OsString]) -> ArgMatches {
    let error = match flags::program().try_get_matches_from(arguments) {
        Ok(matches) => return matches,
        Err(error) => error,
    };
    let asked = arguments.iter().find(|word| *word == "-h" || *word == "--help");
    if error.kind() != clap::error::ErrorKind::DisplayHelp || asked.is_none_or(|word| word != "-h")
    {
        error.exit();
    }
    // Asked again, clap prints the brief help of whichever command was meant.
    let mut program = flags::program().override_help(help::of_program());
    for page in Request::pages() {
        let options = Request::new(page.name).map(|request| request.options()).unwrap_or_default();
        program = program.mut_subcommand(page.name, |command| {
            command.override_help(help::of_command(&page, &options))
        });
    }
    program.get_matches_from(arguments)
}

fn dispatch(matches: &ArgMatches, context: &Context) -> Result<Exit, Error> {
    match matches.subcommand() {
        None => {
            context
                .write(|out| Ok(context.style.line(out, say::welcome().get(context.lang()))?))?;
            Ok(Exit::Done)
        }
        Some(("completions", matches)) => reference::completions(matches, context),
        Some(("man", _)) => reference::man(context),
        Some((name, matches)) => {
            let mut request = Request::new(name)?;
            flags::read(&mut request, matches)?;
            Ok(commands::run(&request, context.world))
        }
    }
}

#[test]
fn every_flag_takes_values_that_start_with_a_minus() {
    let mut program = flags::program();
    program.build();
    let all = program.get_subcommands().flat_map(clap::Command::get_arguments);
    let flags: Vec<_> = all
        .filter(|arg| arg.get_long().is_some() && arg.get_num_args() == Some(1.into()))
        .collect();
    assert!(flags.len() > 100 && flags.iter().all(|flag| flag.is_allow_hyphen_values_set()));
}
