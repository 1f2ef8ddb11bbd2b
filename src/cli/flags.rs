//! The declarations of options as clap's flags, and a command line as a request.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use super::{help, reference};
use crate::error::Error;
use crate::messages::terminal as say;
use crate::request::{Arity, Declaration, Group, OutputOptions, Page, Request};

/// What help says of every command.
pub(super) fn pages() -> Vec<Page> {
    [Request::pages(), vec![reference::COMPLETIONS, reference::MAN]].concat()
}

pub(super) fn program() -> Command {
    let mut program = Command::new("plytree")
        .bin_name("plytree")
        .version(env!("CARGO_PKG_VERSION"))
        .about(help::PROGRAM.about)
        .after_help(help::PROGRAM.details.join("\n\n"));
    // These go last for each command in the manual page.
    for (place, (option, _)) in OutputOptions::default().entries().iter().enumerate() {
        program = program.arg(flag(option).global(true).display_order(900 + place));
    }
    // Only the command that is run has its flags built, which shortens the start.
    let command = |page: Page| Command::new(page.name).about(page.about).defer(with_flags);
    program.subcommands(pages().into_iter().map(command))
}

fn with_flags(command: Command) -> Command {
    if command.get_name() == reference::COMPLETIONS.name {
        let shell = Arg::new("shell").value_name("SHELL").help("The shell").required(true);
        return command
            .arg(shell.ignore_case(true).value_parser(value_parser!(clap_complete::Shell)));
    }
    let options =
        Request::new(command.get_name()).map(|request| request.options()).unwrap_or_default();
    let shared = OutputOptions::default().entries();
    let is_own = |option: &&Declaration| shared.iter().all(|(other, _)| other.name != option.name);
    let command = command.args(options.iter().filter(is_own).map(flag));
    if !takes_subject(&options) {
        return command;
    }
    command.arg(Arg::new(SUBJECT).hide(true).value_parser(value_parser!(OsString)))
}

/// A tree, a board or a file that is given without its flag.
const SUBJECT: &str = "subject";

fn takes_subject(options: &[Declaration]) -> bool {
    options.iter().any(|option| option.name == "file")
        && options.iter().all(|option| option.positional.is_none())
}

/// Sets the option that a word without a flag stands for, if there is such a word.
pub(super) fn read_subject(request: &mut Request, matches: &ArgMatches) -> Result<(), Error> {
    let Ok(Some(subject)) = matches.try_get_one::<OsString>(SUBJECT) else { return Ok(()) };
    let (text, path) = (subject.to_string_lossy(), Path::new(subject));
    let takes_tree = request.options().iter().any(|option| option.name == "tree");
    let is_board = text.len() > 3 && text.chars().all(|letter| "xXoO.-_/| ".contains(letter));
    let has_extension = path.extension().is_some_and(|end| {
        end.to_string_lossy().chars().all(|letter| letter.is_ascii_alphabetic())
    });
    let name = if text == "-" || path.is_file() {
        "file"
    } else if is_board {
        "board"
    } else if has_extension || path.exists() {
        "file"
    } else if text.contains(['[', '(', '{', ',', ' ', '\n']) {
        if takes_tree { "tree" } else { "board" }
    } else {
        let see_help = say::see_help(format!("plytree {}", request.name()));
        return Err(Error::input(say::unexpected(&*text)).hint(say::needs_flag(see_help)));
    };
    request.set(name, subject)
}

/// Lists an option's words for help and completion. The option itself reads them.
#[derive(Clone)]
struct Choices(Vec<&'static str>);

impl TypedValueParser for Choices {
    type Value = OsString;

    fn parse_ref(
        &self,
        _: &Command,
        _: Option<&Arg>,
        word: &OsStr,
    ) -> Result<OsString, clap::Error> {
        Ok(word.into())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(PossibleValue::new)))
    }
}

fn flag(option: &Declaration) -> Arg {
    let mut arg = Arg::new(option.name).help(option.help);
    if !option.heading.is_empty() {
        arg = arg.help_heading(option.heading);
    }
    if option.arity == Arity::Switch {
        return arg.long(option.name).action(ArgAction::SetTrue);
    }
    let action = if option.arity == Arity::Many { ArgAction::Append } else { ArgAction::Set };
    arg = arg.value_name(option.value_name).action(action).value_parser(value_parser!(OsString));
    if let Some((fewest, most)) = option.positional {
        return arg.required(fewest > 0).num_args(fewest..=most);
    }
    if !option.choices.is_empty() {
        arg = arg.value_parser(Choices(option.choices.clone()));
        arg = arg.value_delimiter((option.arity == Arity::Many).then_some(','));
    }
    arg = arg.long(option.name);
    match option.name {
        "color" => arg.num_args(0..=1).default_missing_value("always"),
        "output" => arg.short('o').allow_hyphen_values(true).value_hint(clap::ValueHint::AnyPath),
        // Their help says where the list is.
        "format" | "hide" => arg.hide_possible_values(true).allow_hyphen_values(true),
        _ if matches!(option.value_name, "PATH" | "FILE") => {
            arg.allow_hyphen_values(true).value_hint(clap::ValueHint::AnyPath)
        }
        _ => arg.allow_hyphen_values(true),
    }
}

/// Sets each option that the command line gives.
pub(super) fn read(options: &mut impl Group, matches: &ArgMatches) -> Result<(), Error> {
    for (option, _) in options.entries() {
        for text in matches.get_raw(option.name).into_iter().flatten() {
            options.set(option.name, text)?;
        }
    }
    Ok(())
}
