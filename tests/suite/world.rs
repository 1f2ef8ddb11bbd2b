//! A world in memory, for running commands without a process.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use plytree::app::{self, Contents, Entry, Exit, Program, Request, Screen, Stepping, World};
use plytree::{Error, Watch};

#[derive(Default)]
pub struct Memory {
    pub files: RefCell<BTreeMap<PathBuf, Vec<u8>>>,
    pub answers: RefCell<VecDeque<String>>,
    pub shown: RefCell<Vec<u8>>,
    pub told: RefCell<String>,
    /// Whether a person is at it.
    pub is_attended: bool,
    pub is_plain: bool,
    pub stepping: RefCell<Option<Stepping>>,
}

impl Memory {
    pub fn answering(answers: &[&str]) -> Memory {
        let answers = answers.iter().map(|answer| answer.to_string()).collect();
        Memory { answers: RefCell::new(answers), ..Memory::default() }
    }

    pub fn with_file(self, name: &str, text: &str) -> Memory {
        self.files.borrow_mut().insert(name.into(), text.into());
        self
    }

    pub fn run(&self, link: &str) -> Exit {
        app::run(&Request::from_link(link).unwrap(), self)
    }

    pub fn text(&self) -> String {
        String::from_utf8(self.shown.borrow().clone()).unwrap()
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.text()).unwrap_or_else(|_| panic!("{}", self.told.borrow()))
    }
}

/// Marks the first empty cell, and is never in time for a limit of nothing.
struct FirstCell(Duration);

impl Program for FirstCell {
    fn ask(&mut self, line: &str) -> Result<String, Error> {
        let place = line.replace('/', "").find('.').filter(|_| !self.0.is_zero());
        place.map(|place| (place + 1).to_string()).ok_or_else(|| Error::custom("too slow"))
    }
}

impl World for Memory {
    fn screen(&self) -> Screen {
        let mut screen = Screen::default();
        (screen.is_watched, screen.has_keys) = (self.is_attended, self.is_attended);
        screen.is_plain = self.is_plain;
        screen
    }

    fn read(&self, path: &Path, _: usize) -> io::Result<Vec<u8>> {
        self.files.borrow().get(path).cloned().ok_or(io::ErrorKind::NotFound.into())
    }

    fn write(&self, path: Option<&Path>, contents: Contents) -> Result<(), Error> {
        let mut bytes = Vec::new();
        contents(&mut bytes)?;
        if let Some(path) = path {
            self.files.borrow_mut().insert(path.into(), bytes);
        } else {
            self.shown.borrow_mut().extend(bytes);
        }
        Ok(())
    }

    fn entry(&self, path: &Path) -> Entry {
        if self.files.borrow().contains_key(path) { Entry::File } else { Entry::Missing }
    }

    fn is_same_file(&self, input: &Path, output: &Path) -> bool {
        input == output
    }

    fn open_folder(&self, _: &Path) -> io::Result<Vec<String>> {
        Ok(Vec::new())
    }

    fn tell(&self, text: &str) {
        self.told.borrow_mut().push_str(text);
    }

    fn listen(&self) -> io::Result<Option<Vec<u8>>> {
        Ok(self.answers.borrow_mut().pop_front().map(String::into_bytes))
    }

    fn step(&self, stepping: Stepping) -> Result<(), Error> {
        self.stepping.replace(Some(stepping));
        Ok(())
    }

    fn words(&self, command: &str) -> Vec<String> {
        vec![command.into()]
    }

    fn start(&self, _: &str, timeout: Duration) -> Result<Box<dyn Program>, Error> {
        Ok(Box::new(FirstCell(timeout)))
    }

    fn watch(&self, time_limit: Option<Duration>) -> Watch {
        time_limit.map_or_else(Watch::default, |limit| Watch::default().with_time_limit(limit))
    }

    fn work(&self, work: &mut dyn FnMut()) {
        work();
    }

    fn fresh_seed(&self) -> u64 {
        1
    }
}
