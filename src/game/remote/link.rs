//! The line to a program that answers each question with a JSON object.

use std::sync::{Arc, Mutex, PoisonError};

use serde_json::{Map, Value};

use crate::base::error::Error;
use crate::base::messages::{Text, own_games as say, printable};
use crate::base::program::Program;
use crate::base::score::Score;

pub(crate) type Reply = Map<String, Value>;

/// Clones share the program.
#[derive(Clone)]
pub(crate) struct Link(Arc<Mutex<Box<dyn Program>>>);

impl Link {
    pub(crate) fn new(program: Box<dyn Program>) -> Link {
        Link(Arc::new(Mutex::new(program)))
    }

    /// A reply that has the key `error` is an error.
    pub(crate) fn ask(&self, question: &str) -> Result<Reply, Error> {
        let line = self.0.lock().unwrap_or_else(PoisonError::into_inner).ask(question)?;
        let Ok(reply) = serde_json::from_str::<Reply>(&line) else {
            let start: String = line.trim().chars().take(80).collect();
            return Err(Error::input(say::not_a_reply(printable(&start))).hint(say::protocol()));
        };
        match reply.get("error") {
            Some(error) if reply.contains_key("seconds") => {
                Err(Error::input(Text::plain(text_of(error))).hint(say::more_time()))
            }
            Some(error) => Err(Error::input(Text::plain(text_of(error)))),
            None => Ok(reply),
        }
    }
}

impl Program for Link {
    fn ask(&mut self, line: &str) -> Result<String, Error> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).ask(line)
    }
}

/// A string without its quotes, or any other value as JSON has it.
pub(crate) fn text_of(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Null => String::new(),
        other => other.to_string(),
    }
}

/// A number, or the text of one such as `"1/3"`.
pub(crate) fn score_of(value: &Value) -> Result<Score, Error> {
    text_of(value).parse()
}
