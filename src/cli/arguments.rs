//! The words of a command line, before clap reads them and after it has refused them.

use std::ffi::OsString;

use clap::error::{ContextKind, ContextValue, ErrorKind};

use super::flags;
use crate::app::request::{Group, OutputOptions, Request};
use crate::base::error::Error;
use crate::base::messages::{Text, command, input, placeholder, terminal as say};

/// The program's arguments, mended where a shell or clap would misread them.
pub(super) fn given() -> Vec<OsString> {
    let mut arguments: Vec<OsString> = std::env::args_os().collect();
    unquote(&mut arguments);
    protect_boards(&mut arguments);
    complete_color(&mut arguments);
    arguments
}

/// cmd.exe leaves single quotes on.
fn unquote(arguments: &mut [OsString]) {
    for argument in arguments {
        let inside = argument.to_str().and_then(|text| text.strip_prefix('\'')?.strip_suffix('\''));
        if let Some(inside) = inside.filter(|inside| !inside.contains('\'')) {
            *argument = inside.into();
        }
    }
}

/// Makes each of `eval`'s boards that starts with a minus unlike a flag.
fn protect_boards(arguments: &mut [OsString]) {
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
}

/// `--color` needs no value, so it must not take a command, a player or a board for one.
fn complete_color(arguments: &mut [OsString]) {
    let Some(place) = arguments.iter().position(|word| word == "--color") else { return };
    let Some(next) = arguments.get(place + 1) else { return };
    let is_value = OutputOptions::default().set("color", next).is_ok();
    let has_other_use = match command_in(&arguments[..place]) {
        None => command_in(&arguments[place + 1..]).is_some() || next == "help",
        Some("completions") => true,
        Some(name) => Request::new(name).is_ok_and(|request| {
            request.options().iter().any(|option| option.positional.is_some())
        }),
    };
    if !is_value && has_other_use {
        arguments[place] = "--color=always".into();
    }
}

/// The first of the words that names a command.
pub(super) fn command_in(words: &[OsString]) -> Option<&'static str> {
    let names: Vec<_> = flags::pages().iter().map(|page| page.name).collect();
    words.iter().find_map(|word| names.iter().copied().find(|name| word == name))
}

/// The language and the style that a command line asks for, however wrong the rest of it is.
pub(super) fn style_in(words: &[OsString]) -> OutputOptions {
    let words: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
    let mut output = OutputOptions::default();
    for (place, word) in words.iter().enumerate() {
        let next = words.get(place + 1).map(|next| &**next).filter(|next| !next.starts_with('-'));
        let (name, value) = match word.split_once('=').unwrap_or((word, "")) {
            ("--ascii", _) => ("ascii", ""),
            ("--lang", "") => ("lang", next.unwrap_or("")),
            ("--messages", "") => ("messages", next.unwrap_or("")),
            ("--messages", value) => ("messages", value),
            ("--color", "") => ("color", next.unwrap_or("always")),
            ("--lang", value) => ("lang", value),
            ("--color", value) => ("color", value),
            _ => continue,
        };
        // A wrong value leaves the default, in which its error is then told.
        let _ = output.set(name, value.as_ref());
    }
    output
}

/// What is meant by a flag that people guess, and that is spelled like no real one.
fn usual_meaning(flag: &str) -> Option<&'static str> {
    match flag {
        "--alphabeta" | "--alpha-beta" | "--alfabeta" | "--alfa-beta" => {
            Some("--algorithm alphabeta")
        }
        "--tree" => Some("plytree search --tree"),
        "--min" => Some("--root min"),
        "--value" | "--valor" => Some("plytree check --value"),
        "--arvore" | "--árvore" => Some("--tree"),
        "--ficheiro" | "--arquivo" => Some("--file"),
        "--profundidade" => Some("--depth"),
        "--ajuda" => Some("--help"),
        _ => None,
    }
}

/// clap's refusal, in words that can be had in any language.
pub(super) fn explain(refusal: &clap::Error, command: Option<&str>) -> Error {
    let texts = |kind| match refusal.get(kind) {
        Some(ContextValue::String(text)) => vec![text.as_str()],
        Some(ContextValue::Strings(texts)) => texts.iter().map(String::as_str).collect(),
        _ => Vec::new(),
    };
    let text = |kind| texts(kind).first().copied().unwrap_or_default();
    let argument = text(ContextKind::InvalidArg);
    let value = text(ContextKind::InvalidValue);
    // clap names an option with its value: `--depth <N>`, `--color [<WHEN>]`, `<PLAYER>...`.
    let option =
        argument.split(' ').next().unwrap_or_default().trim_matches(['<', '>', '[', ']', '.']);
    let see_help = say::see_help(Text::join(["plytree"].into_iter().chain(command), " "));
    match refusal.kind() {
        ErrorKind::InvalidSubcommand => {
            let name = text(ContextKind::InvalidSubcommand);
            let names: Vec<_> = flags::pages().iter().map(|page| page.name).collect();
            Error::unknown(command::unknown_command(name), name, &names)
        }
        ErrorKind::UnknownArgument if argument.starts_with('-') => {
            let suggested = texts(ContextKind::SuggestedArg).first().copied();
            let hint = match usual_meaning(argument).or(suggested) {
                Some(flag) => input::did_you_mean(flag),
                None if command.is_none() => say::command_first(argument),
                None => see_help,
            };
            Error::input(command::unknown_option(argument)).hint(hint)
        }
        ErrorKind::UnknownArgument if argument.contains(['[', ']']) => {
            Error::input(say::unexpected(argument)).hint(say::needs_tree_flag())
        }
        ErrorKind::UnknownArgument => {
            Error::input(say::unexpected(argument)).hint(say::needs_flag(see_help))
        }
        ErrorKind::InvalidValue if value.is_empty() => Error::input(say::lacks_value(option)),
        ErrorKind::InvalidValue => {
            let choices = texts(ContextKind::ValidValue);
            let expected = command::expected_one_of(choices.join(", "));
            Error::input(command::invalid_value(value, option, expected)).nearest(value, &choices)
        }
        ErrorKind::TooManyValues => Error::input(say::unexpected_value(value, option)),
        ErrorKind::ArgumentConflict => Error::input(say::given_twice(option)),
        ErrorKind::MissingRequiredArgument => {
            Error::input(command::needs_value(placeholder(option))).hint(see_help)
        }
        ErrorKind::InvalidUtf8 => Error::input(command::expected_text()),
        _ => Error::input(say::bad_flags()).hint(see_help),
    }
}
