//! The world of a web page: no files, no programs, and one thread.

use std::cell::RefCell;
use std::io;
use std::path::Path;
use std::time::Duration;

use crate::app::request::{OutputOptions, Request};
use crate::app::world::{Contents, Context, Entry, Program, Screen, World};
use crate::base::error::Error;
use crate::base::limits::Watch;
use crate::base::messages::{Lang, Place, page as say};
use crate::show::stepping::Stepping;

/// What the script does for the engine.
#[derive(Clone, Copy)]
pub struct Host {
    /// Is told how many nodes a long run has visited.
    pub progress: fn(u64),
    /// Gives a number that differs from call to call.
    pub fresh_seed: fn() -> u64,
}

pub(super) struct Browser {
    host: Host,
    lang: Lang,
    written: RefCell<Vec<u8>>,
    told: RefCell<Vec<String>>,
}

impl Browser {
    pub(super) fn new(host: Host, lang: Lang) -> Browser {
        Browser { host, lang, written: RefCell::default(), told: RefCell::default() }
    }

    pub(super) fn context(&self) -> Context<'_> {
        OutputOptions::default().context(self)
    }

    /// The notes and warnings so far.
    pub(super) fn told(&self) -> Vec<String> {
        self.told.take()
    }

    /// What the program would print for a request.
    pub(super) fn output(&self, request: &Request) -> Result<String, Error> {
        crate::app::commands::dispatch(request, &request.output.context(self))?;
        Ok(String::from_utf8_lossy(&self.written.take()).into_owned())
    }

    fn no_files(&self) -> io::Error {
        io::Error::other(say::no_files().get(self.lang))
    }
}

impl World for Browser {
    fn screen(&self) -> Screen {
        Screen { lang: self.lang, place: Place::Page, ..Screen::default() }
    }

    fn read(&self, _: &Path, _: usize) -> io::Result<Vec<u8>> {
        Err(self.no_files())
    }

    fn write(&self, _: Option<&Path>, contents: Contents) -> Result<(), Error> {
        contents(&mut *self.written.borrow_mut())
    }

    fn entry(&self, _: &Path) -> Entry {
        Entry::Missing
    }

    fn is_same_file(&self, _: &Path, _: &Path) -> bool {
        false
    }

    fn open_folder(&self, _: &Path) -> io::Result<Vec<String>> {
        Err(self.no_files())
    }

    fn tell(&self, text: &str) {
        self.told.borrow_mut().push(text.trim_end().into());
    }

    fn listen(&self) -> io::Result<Option<Vec<u8>>> {
        Ok(None)
    }

    fn step(&self, _: Stepping) -> Result<(), Error> {
        Err(Error::input(say::only_program()))
    }

    fn words(&self, _: &str) -> Vec<String> {
        Vec::new()
    }

    fn start(&self, _: &str, _: Duration) -> Result<Box<dyn Program>, Error> {
        Err(Error::input(say::only_program()))
    }

    /// WebAssembly has no clock of its own. The user has a button to stop with instead.
    fn watch(&self, time_limit: Option<Duration>) -> Watch {
        if time_limit.is_some() {
            self.tell(say::no_time_limit().get(self.lang));
        }
        Watch::with_pulse(self.host.progress)
    }

    fn work(&self, work: &mut dyn FnMut()) {
        work();
    }

    fn fresh_seed(&self) -> u64 {
        (self.host.fresh_seed)()
    }
}
