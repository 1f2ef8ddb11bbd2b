//! What a user asks for: a command and its options, to and from flags, links and JSON.

mod algorithms;
mod analysing;
mod comparing;
mod conventions;
mod debugging;
mod declaration;
mod exams;
mod functions;
mod games;
mod generation;
mod group;
mod heading;
mod link;
mod method;
mod output;
mod plan;
mod players;
mod playing;
mod position;
mod problem;
mod programs;
mod record;
pub(crate) mod samples;
mod searching;
mod situation;
mod teaching;
mod unknowns;
mod values;
mod view;

use std::ffi::OsStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Map, Value};

pub(crate) use analysing::{Eval, Solve};
pub(crate) use comparing::Compare;
pub(crate) use conventions::{accepted, conventions};
pub(crate) use debugging::Debugging;
pub use declaration::{Arity, Declaration};
#[cfg(feature = "cli")]
pub(crate) use declaration::{option, switch};
pub(crate) use exams::{Mark, QuestionOptions, Worksheet};
pub(crate) use games::Job;
#[cfg(feature = "page")]
pub(crate) use generation::GenerationOptions;
pub(crate) use group::Group;
pub(crate) use group::command_line;
pub use heading::Heading;
#[cfg(feature = "page")]
pub(crate) use link::Link;

pub(crate) use output::OutputOptions;
pub(crate) use plan::{Plan, Planned};
pub(crate) use playing::{Audit, Choose, Match, Play};
pub(crate) use position::{GameOptions, Mover};
pub(crate) use programs::Reader;
pub(crate) use programs::refuse_program;
pub(crate) use record::{Record, Recorded, RecordedTree};
pub(crate) use searching::SearchOptions;
pub(crate) use searching::{Search, Step};
pub(crate) use situation::Situation;
pub(crate) use teaching::{Check, Examples, Generate, Practice};
pub(crate) use unknowns::When;
pub(crate) use values::range;

use super::world::Context;
use crate::base::error::Error;
use crate::base::messages::{Lang, Text, command as say};

/// What help says of a command.
#[derive(Clone, Copy)]
#[non_exhaustive]
#[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only the terminal has help"))]
pub struct Page {
    /// Its name.
    pub name: &'static str,
    /// What it does, in a line.
    pub(crate) about: fn() -> Text,
    /// The names of the options that most people need.
    pub common: &'static [&'static str],
    /// Lines about its formats and the like.
    pub(crate) details: Option<fn() -> Text>,
    /// Command lines to try.
    pub(crate) examples: fn() -> Text,
}

impl Page {
    /// Its examples, in English.
    pub fn examples(&self) -> Vec<String> {
        (self.examples)().get(Lang::En).lines().map(String::from).collect()
    }
}

/// The options of one command.
trait CommandOptions: Group + Default {
    const PAGE: Page;

    /// What it is about to make. A format that it does not offer is an error.
    fn situation(&self, context: &Context) -> Result<Situation, Error> {
        Situation::report(context)
    }
}

/// Declares [`Command`], with a variant for each type of [`CommandOptions`].
macro_rules! commands {
    ($($name:ident),+) => {
        #[derive(Clone, Debug, PartialEq)]
        pub(crate) enum Command {
            $($name(Box<$name>),)+
        }

        impl Command {
            fn all() -> Vec<Command> {
                vec![$(Command::$name(Box::default())),+]
            }

            fn page(&self) -> Page {
                match self {
                    $(Command::$name(_) => $name::PAGE,)+
                }
            }

            fn visit(&mut self, visitor: &mut group::Visitor) {
                match self {
                    $(Command::$name(options) => options.visit(visitor),)+
                }
            }

            fn situation(&self, context: &Context) -> Result<Situation, Error> {
                match self {
                    $(Command::$name(options) => options.situation(context),)+
                }
            }
        }
    };
}

commands!(
    Search, Step, When, Eval, Solve, Compare, Choose, Audit, Match, Play, Practice, Check,
    Debugging, Generate, Worksheet, Mark, Examples
);

/// A command with its options. As JSON it is an object with `"command"` and a key for each.
#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub(crate) command: Command,
    pub(crate) output: OutputOptions,
}

impl Group for Request {
    fn visit(&mut self, visitor: &mut group::Visitor) {
        self.command.visit(visitor);
        self.output.visit(visitor);
    }
}

impl Request {
    /// Every command's page.
    pub fn pages() -> Vec<Page> {
        Command::all().iter().map(Command::page).collect()
    }

    /// The command of this name, with no option given.
    pub fn new(name: &str) -> Result<Request, Error> {
        match Command::all().into_iter().find(|command| command.page().name == name) {
            Some(command) => Ok(Request { command, output: OutputOptions::default() }),
            None => {
                let names: Vec<_> = Request::pages().iter().map(|page| page.name).collect();
                Err(Error::unknown(say::unknown_command(name), name, &names))
            }
        }
    }

    /// The command's name.
    pub fn name(&self) -> &'static str {
        self.command.page().name
    }

    /// Every option that the command takes.
    pub fn options(&self) -> Vec<Declaration> {
        self.entries().into_iter().map(|(option, _)| option).collect()
    }

    /// Gives an option a value. A switch takes an empty one.
    pub fn set(&mut self, name: &str, text: impl AsRef<OsStr>) -> Result<(), Error> {
        Group::set(self, name, text.as_ref())
    }

    /// The words after `plytree` on a command line that asks for the same.
    pub fn arguments(&self) -> Vec<String> {
        [vec![self.name().to_owned()], self.flags()].concat()
    }

    /// Checks the options against each other and against what is to be made, and warns of each
    /// that will make no difference.
    pub(crate) fn prepare(&self, context: &Context) -> Result<Situation, Error> {
        self.check()?;
        let situation = self.command.situation(context)?;
        for (option, _) in self.given() {
            if !(option.matters)(&situation) {
                context.warn(say::no_effect(option.text(), self.name()));
            }
        }
        Ok(situation)
    }
}

impl Serialize for Request {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut object = Map::from_iter([("command".to_owned(), self.name().into())]);
        object.extend(group::to_object(self));
        object.serialize(to)
    }
}

impl<'de> Deserialize<'de> for Request {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Request, D::Error> {
        use serde::de::Error as _;
        let mut object = Map::deserialize(from)?;
        let Some(Value::String(name)) = object.shift_remove("command") else {
            return Err(D::Error::missing_field("command"));
        };
        let mut request = Request::new(&name).map_err(D::Error::custom)?;
        group::set_all(&mut request, object).map_err(D::Error::custom)?;
        Ok(request)
    }
}
