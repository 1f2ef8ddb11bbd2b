//! The declarations of options as clap's flags, and a command line as a request.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use super::pages;
use crate::app::request::{Arity, Declaration, Group, Heading, OutputOptions, Page, Request};
use crate::base::error::Error;
use crate::base::messages::{Lang, Localize, Text, terminal as say};

/// What help says of every command.
pub(super) fn pages() -> Vec<Page> {
    [Request::pages(), vec![pages::MESSAGES, pages::COMPLETIONS, pages::MAN]].concat()
}

/// The options that every command has.
pub(super) fn shared_options() -> Vec<Declaration> {
    OutputOptions::default().entries().into_iter().map(|(option, _)| option).collect()
}

/// A command's other options.
pub(super) fn own_options(command: &str) -> Vec<Declaration> {
    if command == pages::COMPLETIONS.name {
        return vec![pages::shell()];
    }
    let mut options = Request::new(command).map(|request| request.options()).unwrap_or_default();
    options.retain(|option| option.heading != Heading::Output);
    options
}

/// What reads a command line. It has no help, and only the command that is run has its flags
/// built, which shortens the start.
pub(super) fn program() -> Command {
    let command = |page: Page| Command::new(page.name).defer(|command| with_flags(command, flag));
    without_commands(flag).subcommands(pages().into_iter().map(command))
}

/// The same with its help, for the manual page and for completion.
pub(super) fn described_program() -> Command {
    let english = |text: fn() -> Text| text().localize(Lang::En);
    let details = pages::PROGRAM.details.map(english).unwrap_or_default().replace('\n', "\n\n");
    let command =
        |page: Page| with_flags(Command::new(page.name).about(english(page.about)), described_flag);
    without_commands(described_flag)
        .about(english(pages::PROGRAM.about))
        .after_help(details)
        .subcommands(pages().into_iter().map(command))
}

fn without_commands(flag: fn(&Declaration) -> Arg) -> Command {
    let mut program =
        Command::new("plytree").bin_name("plytree").version(env!("CARGO_PKG_VERSION"));
    // These go last for each command in the manual page.
    for (place, option) in shared_options().iter().enumerate() {
        program = program.arg(flag(option).global(true).display_order(900 + place));
    }
    program
}

fn with_flags(command: Command, flag: fn(&Declaration) -> Arg) -> Command {
    let options = own_options(command.get_name());
    let command = command.args(options.iter().map(flag));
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
    let text = subject.to_string_lossy();
    let path = Path::new(subject);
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

/// The letter of an option's short flag.
pub(super) fn letter(option: &Declaration) -> Option<char> {
    match option.name {
        "output" => Some('o'),
        "help" => Some('h'),
        "version" => Some('V'),
        _ => None,
    }
}

/// The values that help lists. For two options, it says where the list is instead.
pub(super) fn listed_choices(option: &Declaration) -> &[&'static str] {
    if matches!(option.name, "format" | "hide") { &[] } else { &option.choices }
}

fn described_flag(option: &Declaration) -> Arg {
    let arg = flag(option).help((option.help)().localize(Lang::En));
    match option.heading {
        Heading::Own => arg,
        heading => arg.help_heading(heading.localize(Lang::En)),
    }
}

fn flag(option: &Declaration) -> Arg {
    let mut arg = Arg::new(option.name).short(letter(option));
    if option.arity == Arity::Switch {
        return arg.long(option.name).action(ArgAction::SetTrue);
    }
    let action = if option.arity == Arity::Many { ArgAction::Append } else { ArgAction::Set };
    arg = arg.value_name(option.value_name).action(action).value_parser(value_parser!(OsString));
    if !option.choices.is_empty() {
        arg = arg.value_parser(Choices(option.choices.clone()));
        arg = arg.value_delimiter((option.arity == Arity::Many).then_some(','));
        arg = arg.hide_possible_values(listed_choices(option).is_empty());
    }
    if let Some((fewest, most)) = option.positional {
        return arg.required(fewest > 0).num_args(fewest..=most);
    }
    if matches!(option.value_name, "PATH" | "FILE") {
        arg = arg.value_hint(clap::ValueHint::AnyPath);
    }
    match option.name {
        "color" => arg.long(option.name).num_args(0..=1).default_missing_value("always"),
        _ => arg.long(option.name).allow_hyphen_values(true),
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
