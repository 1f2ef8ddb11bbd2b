//! The games that run in other processes during one command.

use std::path::Path;
use std::time::Duration;

use super::{Context, Server};
use crate::base::error::Error;
use crate::game::eval::{command_of, is_python};
use crate::game::remote::{Asking, Link, Remote};

/// How long a game may take over one question.
const TIMEOUT: Duration = Duration::from_secs(5);

impl<'a> Server<'a> {
    /// What serves the game or the function of this name; `None` for what is built in.
    pub(crate) fn of(name: &'a str) -> Option<Server<'a>> {
        let lower = name.to_lowercase();
        match command_of(name) {
            Some(command) => Some(Server::Command(command)),
            None if lower.starts_with("caller:") => Some(Server::Caller),
            None => (is_python(name) || lower.starts_with("openspiel:")).then_some(Server::Python),
        }
    }
}

impl Context<'_> {
    /// However often a game is asked for, it is started once.
    pub(crate) fn remote_game(&self, name: &str, server: Server) -> Result<Remote, Error> {
        if let Some(game) = self.games.borrow().get(name) {
            return Ok(game.clone());
        }
        let start = || {
            self.add_sources(name)?;
            self.world.serve(server, TIMEOUT)
        };
        let asking = self.asking.get();
        let program = match asking {
            Asking::Sparingly => start()?,
            Asking::ForRecord | Asking::FromRecord => self.taped(&format!("game {name}"), start)?,
        };
        let game = Remote::new(name, Link::new(program), asking)?;
        self.games.borrow_mut().insert(name.into(), game.clone());
        Ok(game)
    }

    /// Whether the line to a game is being recorded, and so is no place for other questions.
    pub(crate) fn keeps_games(&self) -> bool {
        self.asking.get() != Asking::Sparingly
    }

    /// Records the files that a game or a function comes from, so that no output replaces them.
    pub(crate) fn add_sources(&self, name: &str) -> Result<(), Error> {
        let words = match command_of(name) {
            Some(command) => self.world.words(command),
            None => vec![name.into(), name.rsplit_once(':').unwrap_or_default().0.into()],
        };
        words.iter().try_for_each(|word| self.add_input(Path::new(word)))
    }

    /// Fails if a game's rules have. Nothing that was worked out since may be shown.
    pub(crate) fn check_games(&self) -> Result<(), Error> {
        self.games.borrow().values().try_for_each(Remote::check)
    }
}
