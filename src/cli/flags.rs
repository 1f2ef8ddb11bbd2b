//! The declarations of options as clap's flags, and a command line as a request.

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use super::help;
use crate::error::Error;
use crate::request::{Arity, Declaration, Group, OutputOptions, Request};

pub(super) fn program() -> Command {
    let mut program = Command::new("plytree")
        .bin_name("plytree")
        .version(env!("CARGO_PKG_VERSION"))
        .max_term_width(100)
        .about(help::ABOUT)
        .after_help(help::ending(&[help::STATUSES, ""], help::EXAMPLES));
    // These go last in every command's help.
    for (place, (option, _)) in OutputOptions::default().entries().iter().enumerate() {
        program = program.arg(flag(option).global(true).display_order(900 + place));
    }
    for page in Request::pages() {
        let command = Command::new(page.name)
            .about(page.about)
            .after_help(help::ending(page.details, page.examples));
        // Only the command that is run has its flags built, which shortens the start.
        program = program.subcommand(command.defer(with_flags));
    }
    let shell = Arg::new("shell")
        .value_name("SHELL")
        .help("The shell")
        .required(true)
        .ignore_case(true)
        .value_parser(value_parser!(clap_complete::Shell));
    let completions = Command::new("completions")
        .about("Print a shell's completion script")
        .arg(shell)
        .after_help(help::ending(&[], &["plytree completions bash -o plytree.bash"]));
    let man = Command::new("man")
        .about("Print the manual page")
        .after_help(help::ending(&[], &["plytree man -o plytree.1"]));
    program.subcommands([completions, man])
}

fn with_flags(command: Command) -> Command {
    let options =
        Request::new(command.get_name()).map(|request| request.options()).unwrap_or_default();
    let shared = OutputOptions::default().entries();
    let is_own = |option: &&Declaration| shared.iter().all(|(other, _)| other.name != option.name);
    let mut command = command.args(options.iter().filter(is_own).map(flag));
    for (option, _) in &shared {
        if command.get_arguments().any(|arg| arg.get_id() == option.name) {
            // This moves the flag, and with it its heading, to the end of the help.
            command = command.mut_arg(option.name, |arg| arg);
        }
    }
    command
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
    arg = arg
        .value_name(option.value_name)
        .action(action)
        .value_parser(value_parser!(std::ffi::OsString));
    if let Some((fewest, most)) = option.positional {
        return arg.required(fewest > 0).num_args(fewest..=most);
    }
    if !option.choices.is_empty() {
        arg = arg.value_parser(PossibleValuesParser::new(&option.choices)).ignore_case(true);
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
