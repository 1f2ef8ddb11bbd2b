//! An option is declared once, beside its field. Flags, links, JSON and help all come from that.

use std::ffi::OsStr;

use super::values::Value;
use super::{Heading, Situation};
use crate::base::messages::{Text, command as say, placeholder};

/// What a front end needs to know to offer an option.
#[derive(Clone)]
#[non_exhaustive]
#[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only the terminal has help"))]
pub struct Declaration {
    /// The flag without its dashes, and the key in a link.
    pub name: &'static str,
    /// What stands for the value in help.
    pub value_name: &'static str,
    pub(crate) help: fn() -> Text,
    /// The same, short enough for one line.
    pub(crate) brief: Option<fn() -> Text>,
    /// The group that it is listed in.
    pub heading: Heading,
    /// How many values it takes.
    pub arity: Arity,
    /// The only words that are values, if there is such a list.
    pub choices: Vec<&'static str>,
    /// For one that a command line gives without a flag: the fewest values, and the most.
    pub positional: Option<(usize, usize)>,
    /// The options that cannot be given with it.
    pub excludes: &'static [&'static str],
    /// Whether it means nothing for a tree that is written out.
    pub(crate) is_for_games: bool,
    /// Whether it makes any difference to a result.
    pub(crate) matters: fn(&Situation) -> bool,
}

/// How many values an option takes.
#[derive(Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Arity {
    /// None: it is on or off.
    Switch,
    /// One.
    One,
    /// Any number. Words from a list of choices may be joined with commas.
    Many,
}

pub(crate) fn option(
    name: &'static str,
    value_name: &'static str,
    help: fn() -> Text,
) -> Declaration {
    Declaration {
        name,
        value_name,
        help,
        brief: None,
        heading: Heading::Own,
        arity: Arity::One,
        choices: Vec::new(),
        positional: None,
        excludes: &[],
        is_for_games: false,
        matters: |_| true,
    }
}

pub(crate) fn switch(name: &'static str, help: fn() -> Text) -> Declaration {
    Declaration { arity: Arity::Switch, ..option(name, "", help) }
}

impl Declaration {
    pub(super) fn brief(self, brief: fn() -> Text) -> Declaration {
        Declaration { brief: Some(brief), ..self }
    }

    pub(crate) fn under(self, heading: Heading) -> Declaration {
        Declaration { heading, ..self }
    }

    pub(super) fn positional(self, fewest: usize, most: usize) -> Declaration {
        Declaration { positional: Some((fewest, most)), ..self }
    }

    pub(super) fn excludes(self, excludes: &'static [&'static str]) -> Declaration {
        Declaration { excludes, ..self }
    }

    pub(super) fn for_games(self) -> Declaration {
        Declaration { is_for_games: true, ..self }
    }

    /// Given in any other situation, the option gets a warning.
    pub(super) fn only_if(self, matters: fn(&Situation) -> bool) -> Declaration {
        Declaration { matters, ..self }
    }

    /// Adds what the field's type and its group say.
    pub(super) fn of<F: Slot>(self, _: &F, heading: Heading) -> Declaration {
        let heading = if self.heading == Heading::Own { heading } else { self.heading };
        let (arity, choices) = F::shape();
        Declaration { heading, arity, choices, ..self }
    }

    /// Its name in a message.
    pub(crate) fn text(&self) -> Text {
        match self.positional {
            Some(_) => placeholder(self.value_name),
            None => Text::option(self.name),
        }
    }

    /// Its name on a command line.
    pub(crate) fn label(&self) -> String {
        match self.positional {
            Some(_) => self.value_name.into(),
            None => format!("--{}", self.name),
        }
    }
}

/// The field that holds an option's values.
pub(crate) trait Slot {
    /// How many values it takes, and the words that they are chosen from.
    fn shape() -> (Arity, Vec<&'static str>)
    where
        Self: Sized;

    fn add(&mut self, text: &OsStr) -> Result<(), Text>;

    /// The texts that give its values again; none if it was not given.
    fn texts(&self) -> Vec<String>;
}

impl Slot for bool {
    fn shape() -> (Arity, Vec<&'static str>) {
        (Arity::Switch, Vec::new())
    }

    fn add(&mut self, text: &OsStr) -> Result<(), Text> {
        *self = match text.to_str() {
            Some("" | "true") => true,
            Some("false") => false,
            _ => return Err(say::expected_one_of("true, false")),
        };
        Ok(())
    }

    fn texts(&self) -> Vec<String> {
        if *self { vec![String::new()] } else { Vec::new() }
    }
}

impl<T: Value> Slot for Option<T> {
    fn shape() -> (Arity, Vec<&'static str>) {
        (Arity::One, T::choices())
    }

    fn add(&mut self, text: &OsStr) -> Result<(), Text> {
        if self.is_some() {
            return Err(say::given_before());
        }
        *self = Some(T::read_given(text)?);
        Ok(())
    }

    fn texts(&self) -> Vec<String> {
        self.iter().map(T::text).collect()
    }
}

impl<T: Value> Slot for Vec<T> {
    fn shape() -> (Arity, Vec<&'static str>) {
        (Arity::Many, T::choices())
    }

    fn add(&mut self, text: &OsStr) -> Result<(), Text> {
        if T::choices().is_empty() {
            self.push(T::read_given(text)?);
        } else {
            for word in String::read_given(text)?.split(',') {
                self.push(T::read(word)?);
            }
        }
        Ok(())
    }

    fn texts(&self) -> Vec<String> {
        let texts: Vec<String> = self.iter().map(T::text).collect();
        if texts.is_empty() || T::choices().is_empty() { texts } else { vec![texts.join(",")] }
    }
}
