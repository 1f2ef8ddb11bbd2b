//! The groups of flags that commands share.

mod generation;
mod method;
mod players;
mod problem;
mod view;

use clap::builder::{PossibleValuesParser, TypedValueParser};

pub(super) use generation::GenerationArgs;
pub(super) use method::{MethodArgs, Named, TimeLimit};
pub(super) use players::{PLAYERS, PlayerArgs, seed_or_new};
pub(super) use problem::{GameArgs, Mover, Problem, ProblemArgs, read_board};
pub(super) use view::{PictureArgs, ViewArgs};

use super::context::Context;
use crate::error::Error;
use crate::keywords::Keyword;
use crate::search::Settings;
use crate::trace::Position;

pub(super) trait Tidy {
    /// Lets each flag take values that start with a minus, in any letter case, and lists the
    /// global flags last.
    fn tidied(self) -> Self;
}

impl Tidy for clap::Command {
    fn tidied(self) -> Self {
        let lenient = |arg: clap::Arg| {
            let needs_value = arg.get_action().takes_values()
                && arg.get_num_args().is_none()
                && !arg.is_positional();
            if needs_value { arg.allow_hyphen_values(true).ignore_case(true) } else { arg }
        };
        let globals = self.get_arguments().filter(|arg| arg.is_global_set());
        let globals: Vec<_> = globals.map(|arg| arg.get_id().clone()).collect();
        // `mut_arg` moves its flag to the end.
        globals.iter().fold(self.mut_args(lenient), |command, id| command.mut_arg(id, |arg| arg))
    }
}

/// Reads one of an enum's words.
pub(super) fn keyword<T: Keyword + Send + Sync>() -> impl TypedValueParser<Value = T> {
    let words = PossibleValuesParser::new(T::ALL.iter().map(|value| value.keyword()));
    words.try_map(|word| T::from_keyword(&word).ok_or("unknown word"))
}

/// Reads `3`, `1-6`, `-9..9` or `-9,9`.
pub(super) fn range(flag: &str, text: &str) -> Result<std::ops::RangeInclusive<i64>, Error> {
    let plain = text.replace(crate::score::Score::MINUS_SIGNS, "-").replace(' ', "");
    let dash = plain
        .match_indices('-')
        .find(|(at, _)| *at > 0)
        .map(|(at, _)| (&plain[..at], &plain[at + 1..]));
    let (low, high) = plain
        .split_once("..")
        .or_else(|| plain.split_once([',', ':']))
        .or(dash)
        .unwrap_or((&plain, &plain));
    let range = low
        .parse()
        .ok()
        .zip(high.parse().ok())
        .map(|(low, high)| low..=high)
        .filter(|range| !range.is_empty());
    range.ok_or_else(|| Error::input(crate::messages::command::bad_range(flag, text)))
}

// What to search, and how.
#[derive(clap::Args, Clone)]
pub(super) struct SearchArgs {
    #[command(flatten)]
    pub(super) problem: ProblemArgs,
    #[command(flatten)]
    pub(super) method: MethodArgs,
}

impl SearchArgs {
    pub(super) fn resolve(&self, context: &Context) -> Result<(Position, Settings), Error> {
        let problem = self.problem.read(&self.method, context)?;
        let (mut position, settings) = self.method.apply(&problem, context)?;
        for &id in &self.problem.game.from {
            let trace = context.with_progress(|| position.search(&settings))?;
            position = trace.find(id).map_err(|error| error.within("--from"))?.position();
        }
        Ok((position, settings))
    }

    /// The `search` command with the flags that were given.
    pub(super) fn command(&self) -> String {
        let words = [self.problem.command_line(), self.method.command_line()].concat();
        let quoted = words.iter().map(|word| {
            let plain = !word.is_empty()
                && word
                    .chars()
                    .all(|letter| letter.is_ascii_alphanumeric() || "-_.,:/+".contains(letter));
            if plain {
                word.clone()
            } else {
                format!("'{}'", crate::messages::printable(word).replace('\'', "'\\''"))
            }
        });
        quoted.fold("plytree search".into(), |command, word| format!("{command} {word}"))
    }
}

/// `--name value`, if there is a value.
fn flag(name: &str, value: Option<impl ToString>) -> Vec<String> {
    value.map(|value| vec![format!("--{name}"), value.to_string()]).unwrap_or_default()
}

/// `--name`, if it is on.
fn switch(name: &str, on: bool) -> Vec<String> {
    Vec::from_iter(on.then(|| format!("--{name}")))
}
