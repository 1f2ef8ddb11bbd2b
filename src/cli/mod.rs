//! The command-line program: flags, files, the terminal and child programs.

mod arguments;
mod caller;
mod files;
mod flags;
mod help;
mod interrupt;
mod pages;
mod program;
mod progress;
mod python;
mod reference;
mod stepper;
mod terminal;
mod topics;

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::ArgMatches;
use clap::error::ErrorKind;

use crate::app::commands::{self, Exit};
use crate::app::request::{OutputOptions, Request};
use crate::app::world::Context;
use crate::base::error::Error;
use crate::base::messages::terminal as say;
use crate::show::render::text::Style;
use help::Help;
use terminal::Terminal;

/// Runs the `plytree` program. This is its `main`, and no part of the library's interface.
#[doc(hidden)]
pub fn run_program() -> ExitCode {
    let words = arguments::given();
    let exit = match flags::program().try_get_matches_from(&words) {
        Ok(matches) => run(&matches),
        Err(refusal) => answer(&refusal, words.get(1..).unwrap_or_default()),
    };
    ExitCode::from(if exit == Exit::Interrupted { interrupt::status() } else { exit as u8 })
}

fn run(matches: &ArgMatches) -> Exit {
    let mut output = OutputOptions::default();
    let read = flags::read(&mut output, matches);
    let terminal = Terminal::new(&output);
    let context = output.context(&terminal);
    commands::conclude(read.and_then(|()| dispatch(matches, &output, &context)), &context)
}

/// Gives the help, the version or the error at which clap stopped reading.
fn answer(refusal: &clap::Error, words: &[OsString]) -> Exit {
    let output = arguments::style_in(words);
    let terminal = Terminal::new(&output);
    let context = output.context(&terminal);
    let is_topic =
        refusal.kind() == ErrorKind::InvalidSubcommand && topics::asked_for(words).is_some();
    let kind = if is_topic { ErrorKind::DisplayHelp } else { refusal.kind() };
    let result = context.use_messages(output.messages.as_deref()).and_then(|()| match kind {
        ErrorKind::DisplayHelp => context.write(|out| Ok(write_help(words, context.style, out)?)),
        ErrorKind::DisplayVersion => context.write(|out| Ok(write!(out, "{refusal}")?)),
        _ => Err(arguments::explain(refusal, arguments::command_in(words))),
    });
    commands::conclude(result.map(|()| Exit::Done), &context)
}

fn write_help(words: &[OsString], style: Style, out: &mut dyn Write) -> io::Result<()> {
    let asked = words.iter().position(|word| word == "-h" || word == "--help");
    let is_brief = asked.is_some_and(|place| words[place] == "-h");
    let name = arguments::command_in(&words[..asked.unwrap_or(words.len())]);
    let pages = flags::pages();
    let mut help = Help { style: Style { width: style.width.min(100), ..style }, out };
    if let Some(topic) = topics::asked_for(words) {
        return help.explain(topic);
    }
    match pages.iter().find(|page| Some(page.name) == name) {
        None if is_brief => help.list_commands(&pages),
        None => help.describe_program(&pages),
        Some(page) if is_brief && Request::new(page.name).is_ok() => help.list_common(page),
        Some(page) => help.describe(page),
    }
}

fn dispatch(
    matches: &ArgMatches,
    output: &OutputOptions,
    context: &Context,
) -> Result<Exit, Error> {
    match matches.subcommand() {
        None => {
            context.use_messages(output.messages.as_deref())?;
            context
                .write(|out| Ok(context.style.line(out, say::welcome().get(context.lang()))?))?;
            Ok(Exit::Done)
        }
        Some(("completions", matches)) => reference::completions(matches, context),
        Some(("messages", _)) => reference::messages(context),
        Some(("man", _)) => reference::man(context),
        Some((name, matches)) => {
            let mut request = Request::new(name)?;
            flags::read(&mut request, matches)?;
            flags::read_subject(&mut request, matches)?;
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
