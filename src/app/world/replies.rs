//! What users' programs have answered, so that a set is marked without running them again.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Program;
use crate::base::error::Error;
use crate::base::messages::marks as say;

/// By command, the reply to each line.
pub(crate) type Replies = BTreeMap<String, BTreeMap<String, String>>;

#[derive(Clone, Default)]
pub(super) enum Tape {
    #[default]
    Off,
    Recording(Arc<Mutex<Replies>>),
    Playing(Arc<Replies>),
}

impl Tape {
    /// The program of a command. While the tape is playing, none is started.
    pub(super) fn program(
        &self,
        command: &str,
        start: impl FnOnce() -> Result<Box<dyn Program>, Error>,
    ) -> Result<Box<dyn Program>, Error> {
        let command = command.to_owned();
        Ok(match self {
            Tape::Off => start()?,
            Tape::Recording(replies) => {
                Box::new(Recorder { program: start()?, command, replies: Arc::clone(replies) })
            }
            Tape::Playing(replies) => Box::new(Player { command, replies: Arc::clone(replies) }),
        })
    }

    pub(super) fn recorded(&self) -> Replies {
        if let Tape::Recording(replies) = self { locked(replies).clone() } else { Replies::new() }
    }
}

fn locked(replies: &Mutex<Replies>) -> MutexGuard<'_, Replies> {
    replies.lock().unwrap_or_else(PoisonError::into_inner)
}

struct Recorder {
    program: Box<dyn Program>,
    command: String,
    replies: Arc<Mutex<Replies>>,
}

impl Program for Recorder {
    fn ask(&mut self, line: &str) -> Result<String, Error> {
        let reply = self.program.ask(line)?;
        locked(&self.replies)
            .entry(self.command.clone())
            .or_default()
            .insert(line.into(), reply.clone());
        Ok(reply)
    }
}

struct Player {
    command: String,
    replies: Arc<Replies>,
}

impl Program for Player {
    fn ask(&mut self, line: &str) -> Result<String, Error> {
        let reply = self.replies.get(&self.command).and_then(|replies| replies.get(line));
        reply.cloned().ok_or_else(|| Error::input(say::no_reply(line)))
    }
}
