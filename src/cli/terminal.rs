//! The world of the command line.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, BufWriter, IsTerminal, Read, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use anstream::{AutoStream, ColorChoice};

use super::caller::Caller;
use super::{files, interrupt, program, progress, python, stepper};
use crate::app::request::OutputOptions;
use crate::app::world::{Contents, Entry, Program, Screen, Server, Starter, World};
use crate::base::error::Error;
use crate::base::keywords::Keyword;
use crate::base::limits::{BUFFER, Watch};
use crate::base::messages::{Lang, Place, own_games};
use crate::show::render::text::Style;
use crate::show::stepping::Stepping;

const LONGEST_ANSWER: u64 = 1 << 16;

pub(super) struct Terminal {
    screen: Screen,
    style: Style,
    /// What Ctrl-C stops.
    watch: Watch,
    started: Instant,
    /// It takes the place of the screen and the keys.
    caller: Option<Caller>,
}

/// The first language of `LANGUAGE`'s list that plytree has, or else the locale's. A script that
/// sets `LC_ALL=C` gets English whatever the user prefers, as from GNU's programs.
fn locale_language() -> Lang {
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let chosen = variable("LC_ALL").or_else(|| variable("LC_MESSAGES"));
    if matches!(chosen.as_deref(), Some("C" | "POSIX")) {
        return Lang::En;
    }
    let language = |locale: &str| Lang::from_keyword(locale.split(['_', '-', '.', '@']).next()?);
    let preferred = variable("LANGUAGE").and_then(|list| list.split(':').find_map(language));
    let of_locale =
        || language(&chosen.or_else(|| variable("LANG")).or_else(sys_locale::get_locale)?);
    preferred.or_else(of_locale).unwrap_or_default()
}

impl Terminal {
    pub(super) fn new(output: &OutputOptions) -> Terminal {
        let is_watched = io::stdout().is_terminal();
        let size = if is_watched { ratatui::crossterm::terminal::size().ok() } else { None };
        let screen = Screen {
            lang: output.lang.unwrap_or_else(locale_language),
            place: Place::Terminal,
            is_watched,
            has_keys: io::stdin().is_terminal(),
            has_color: AutoStream::choice(&io::stdout()) != ColorChoice::Never,
            columns: size.map(|(columns, _)| usize::from(columns)).filter(|&columns| columns > 0),
            rows: size.map(|(_, rows)| usize::from(rows)).filter(|&rows| rows > 0),
            is_plain: std::env::var_os("TERM").is_some_and(|name| name == "dumb"),
        };
        Terminal {
            screen,
            style: output.style(&screen),
            watch: interrupt::install(screen.lang),
            started: Instant::now(),
            caller: Caller::find(),
        }
    }
}

impl World for Terminal {
    fn screen(&self) -> Screen {
        self.screen
    }

    fn read(&self, path: &Path, most: usize) -> io::Result<Vec<u8>> {
        files::read(path, most)
    }

    fn write(&self, path: Option<&Path>, contents: Contents) -> Result<(), Error> {
        if let Some(path) = path {
            return files::write(path, contents);
        }
        if let Some(caller) = self.caller {
            let mut bytes = Vec::new();
            contents(&mut bytes)?;
            return Ok(caller.send("write", &String::from_utf8_lossy(&bytes))?);
        }
        // Older Windows consoles need colours translated; everything else passes through.
        let choice =
            if self.screen.is_watched { ColorChoice::Always } else { ColorChoice::AlwaysAnsi };
        let mut out =
            BufWriter::with_capacity(BUFFER, AutoStream::new(io::stdout().lock(), choice));
        contents(&mut out)?;
        Ok(out.flush()?)
    }

    fn write_all(&self, all: &[(std::path::PathBuf, Vec<u8>)]) -> Result<(), Error> {
        files::write_all(all)
    }

    fn entry(&self, path: &Path) -> Entry {
        match path.symlink_metadata() {
            Err(_) => Entry::Missing,
            Ok(_) if path.is_file() => Entry::File,
            Ok(_) => Entry::Other,
        }
    }

    fn is_same_file(&self, input: &Path, output: &Path) -> bool {
        files::is_same(input, output)
    }

    fn open_folder(&self, path: &Path) -> io::Result<Vec<String>> {
        std::fs::create_dir_all(path)?;
        // A folder that may be written but not read counts as empty.
        let entries = std::fs::read_dir(path).into_iter().flatten().flatten();
        Ok(entries.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect())
    }

    fn tell(&self, text: &str) {
        // Standard error may be closed.
        let _ = match self.caller {
            Some(caller) => caller.send("tell", text),
            None => io::stderr().write_all(text.as_bytes()),
        };
    }

    fn listen(&self) -> io::Result<Option<Vec<u8>>> {
        if let Some(caller) = self.caller {
            return caller.listen();
        }
        let mut line = Vec::new();
        io::stdin().lock().take(LONGEST_ANSWER).read_until(b'\n', &mut line)?;
        Ok(if line.is_empty() { None } else { Some(line) })
    }

    fn step(&self, stepping: Stepping) -> Result<(), Error> {
        stepper::run(stepping, self.style)
    }

    fn words(&self, command: &str) -> Vec<String> {
        program::Program::words(command)
    }

    fn start(&self, command: &str, timeout: Duration) -> Result<Box<dyn Program>, Error> {
        Ok(Box::new(program::Program::start(command, timeout)?))
    }

    fn serve(&self, server: Server, timeout: Duration) -> Result<Box<dyn Program>, Error> {
        Ok(match server {
            Server::Python => Box::new(python::start(timeout)?),
            Server::Command(text) => Box::new(program::Program::spawn(
                program::Program::command(text)?,
                timeout,
                program::LONGEST_FACTS,
            )?),
            Server::Caller => {
                Box::new(self.caller.ok_or_else(|| Error::input(own_games::no_caller()))?)
            }
        })
    }

    fn python_apart(&self) -> Option<Starter> {
        Some(|timeout| Ok(Box::new(python::start_apart(timeout)?)))
    }

    fn watch(&self, time_limit: Option<Duration>) -> Watch {
        match time_limit {
            Some(limit) => {
                self.watch.clone().with_time_limit(limit.saturating_sub(self.started.elapsed()))
            }
            None => self.watch.clone(),
        }
    }

    fn work(&self, work: &mut dyn FnMut()) {
        progress::with_progress(&self.watch, self.style, work);
    }

    fn fresh_seed(&self) -> u64 {
        RandomState::new().hash_one(0)
    }
}
