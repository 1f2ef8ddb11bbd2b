//! What lies outside the library, which each front end supplies.

mod context;
mod dialogue;
mod games;
mod replies;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub use crate::base::program::Program;
pub(crate) use context::Context;
pub(crate) use replies::Replies;

use crate::base::error::Error;
use crate::base::limits::Watch;
use crate::base::messages::{Lang, Place};
use crate::show::stepping::Stepping;

/// Files, the user, programs, the clock and chance.
pub trait World {
    /// Where results are shown.
    fn screen(&self) -> Screen;

    /// A file's bytes; `-` is standard input. It need give no more than `most`.
    fn read(&self, path: &Path, most: usize) -> std::io::Result<Vec<u8>>;

    /// Writes to a file, whole or not at all; or, without one, to the screen.
    fn write(&self, path: Option<&Path>, contents: Contents) -> Result<(), Error>;

    /// Writes files that belong together: all of them, or none.
    fn write_all(&self, files: &[(PathBuf, Vec<u8>)]) -> Result<(), Error> {
        for (path, bytes) in files {
            self.write(Some(path), Box::new(|out| Ok(out.write_all(bytes)?)))?;
        }
        Ok(())
    }

    /// What is at a path.
    fn entry(&self, path: &Path) -> Entry;

    /// Whether writing to `output` would replace `input`, by whatever names they go.
    fn is_same_file(&self, input: &Path, output: &Path) -> bool;

    /// Makes a folder if need be, and gives the names of what it holds.
    fn open_folder(&self, path: &Path) -> std::io::Result<Vec<String>>;

    /// Shows text that is no part of the result, such as a warning.
    fn tell(&self, text: &str);

    /// The user's next line; `None` once there are no more.
    fn listen(&self) -> std::io::Result<Option<Vec<u8>>>;

    /// Lets the user step through a search until they leave.
    fn step(&self, stepping: Stepping) -> Result<(), Error>;

    /// A command's words. Any may name a file that the program needs.
    fn words(&self, command: &str) -> Vec<String>;

    /// Starts a user's program, which has `timeout` for each reply.
    fn start(&self, command: &str, timeout: Duration) -> Result<Box<dyn Program>, Error>;

    /// Starts a server, which has `timeout` for each reply. Only the terminal can.
    fn serve(&self, _server: Server, _timeout: Duration) -> Result<Box<dyn Program>, Error> {
        Err(Error::input(crate::base::messages::own_games::cannot_start()))
    }

    /// The means to start Pythons that keep apart from each other and from the user's folder.
    fn python_apart(&self) -> Option<Starter> {
        None
    }

    /// The means to stop the work, with a time limit that counts from the command's start.
    fn watch(&self, time_limit: Option<Duration>) -> Watch;

    /// Does work that may take long, with a sign of life if it does.
    fn work(&self, work: &mut dyn FnMut());

    /// A number that differs from run to run.
    fn fresh_seed(&self) -> u64;
}

/// Starts a program that has this long for each reply. Any thread may call it.
pub type Starter = fn(Duration) -> Result<Box<dyn Program>, Error>;

/// Writes a result.
pub type Contents<'a> = Box<dyn FnOnce(&mut dyn Write) -> Result<(), Error> + 'a>;

/// What the user looks at.
#[derive(Clone, Copy, Default)]
#[non_exhaustive]
pub struct Screen {
    /// The user's language.
    pub lang: Lang,
    pub(crate) place: Place,
    /// Whether results are read as they come, and not kept in a file or passed on.
    pub is_watched: bool,
    /// Whether answers are typed as they are asked for.
    pub has_keys: bool,
    /// Whether it shows ANSI colours.
    pub has_color: bool,
    /// Its width in letters, if that is known.
    pub columns: Option<usize>,
    /// Its height in lines, if that is known.
    pub rows: Option<usize>,
    /// Whether it shows only a stream of text, as under `TERM=dumb`.
    pub is_plain: bool,
}

/// What is at a path.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entry {
    /// Nothing.
    Missing,
    /// An ordinary file.
    File,
    /// A folder, a device, or a link to no file.
    Other,
}

/// What answers questions about a game, or calls a user's function.
#[derive(Clone, Copy)]
pub enum Server<'a> {
    /// A new Python, with the adapter that the program carries.
    Python,
    /// A user's own program.
    Command(&'a str),
    /// The Python that started this program.
    Caller,
}
