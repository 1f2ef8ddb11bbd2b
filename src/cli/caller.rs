//! The Python package runs the program, and talks to it on standard input and output.
//!
//! It is sent `write TEXT` for a result, `tell TEXT` for a note and `listen` for what the user
//! types, with each text in JSON; and the usual questions about its own games and functions.

use std::io::{self, BufRead, Write};

use serde_json::Value;

use crate::app::world::Program;
use crate::base::error::Error;

/// It is set if the program was started so.
pub(super) const VARIABLE: &str = "PLYTREE_CALLER";

#[derive(Clone, Copy)]
pub(super) struct Caller;

impl Caller {
    pub(super) fn find() -> Option<Caller> {
        std::env::var_os(VARIABLE).map(|_| Caller)
    }

    /// The lock on standard input keeps each reply with its question.
    fn exchange(self, line: &str) -> io::Result<String> {
        let mut input = io::stdin().lock();
        let mut output = io::stdout().lock();
        output.write_all(format!("{line}\n").as_bytes())?;
        output.flush()?;
        let mut reply = String::new();
        match input.read_line(&mut reply)? {
            0 => Err(io::ErrorKind::UnexpectedEof.into()),
            _ => Ok(reply),
        }
    }

    pub(super) fn send(self, word: &str, text: &str) -> io::Result<()> {
        self.exchange(&format!("{word} {}", Value::from(text))).map(drop)
    }

    pub(super) fn listen(self) -> io::Result<Option<Vec<u8>>> {
        let typed: Option<String> = serde_json::from_str(&self.exchange("listen")?)?;
        Ok(typed.map(String::into_bytes))
    }
}

impl Program for Caller {
    fn ask(&mut self, line: &str) -> Result<String, Error> {
        Ok(self.exchange(line)?)
    }
}
