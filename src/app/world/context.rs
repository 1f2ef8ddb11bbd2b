//! One run of a command: where its result goes, what it has read, and what it has to tell.

use std::cell::RefCell;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::replies::{Replies, Tape};
use super::{Entry, Program, World};
use crate::base::error::{Error, ErrorKind};
use crate::base::limits::{BUFFER, MAX_INPUT_BYTES, Watch};
use crate::base::messages::{Lang, Text, Wording, command as say, input, own, printable};
use crate::course::answers::{Form, Sheet};
use crate::game::eval::Formula;
use crate::game::remote::{Asking, Remote};
use crate::input::{Reading, decode};
use crate::show::render::text::Style;
use crate::show::render::{self, Content, Format};
use crate::show::{Object, Options, Presented, Report};
use std::cell::Cell;
use std::collections::BTreeMap;

pub(crate) struct Context<'a> {
    pub(crate) world: &'a dyn World,
    pub(crate) style: Style,
    pub(crate) asked_format: Option<Format>,
    /// The language, if it was given and is not just the locale's.
    pub(crate) asked_lang: Option<Lang>,
    pub(crate) output: Option<PathBuf>,
    /// Whether results go to a terminal.
    pub(crate) on_terminal: bool,
    /// The doubts about the input so far.
    notes: RefCell<Vec<Text>>,
    /// The files that the command reads, standard input included.
    inputs: RefCell<Vec<PathBuf>>,
    /// The files whose text is settled, whatever they hold by now.
    pinned: RefCell<Vec<(PathBuf, String)>>,
    /// The programs that are running as evaluations, by their commands.
    evaluations: RefCell<Vec<(String, Formula)>>,
    /// The games that are running, by their names.
    pub(super) games: RefCell<BTreeMap<String, Remote>>,
    pub(super) asking: Cell<Asking>,
    tape: RefCell<Tape>,
}

impl<'a> Context<'a> {
    pub(crate) fn new(
        world: &'a dyn World,
        style: Style,
        asked_format: Option<Format>,
        asked_lang: Option<Lang>,
        output: Option<PathBuf>,
    ) -> Context<'a> {
        let on_terminal = output.is_none() && world.screen().is_watched;
        Context {
            world,
            style,
            asked_format,
            asked_lang,
            output,
            on_terminal,
            notes: RefCell::default(),
            inputs: RefCell::new(vec!["-".into()]),
            pinned: RefCell::default(),
            evaluations: RefCell::default(),
            games: RefCell::default(),
            asking: Cell::new(Asking::Sparingly),
            tape: RefCell::default(),
        }
    }

    pub(crate) fn lang(&self) -> Lang {
        self.style.lang
    }

    pub(crate) fn options(&self) -> Options {
        let Style { lang, color, ascii, width } = self.style;
        Options {
            lang,
            color,
            ascii,
            width: Some(width),
            notes: self.notes(),
            ..Options::default()
        }
    }

    /// The format asked for, which must be one of those `offered`; by default the first.
    pub(crate) fn format(&self, offered: &[Format]) -> Result<Format, Error> {
        let choices =
            || input::choose_from(Text::join(offered.iter().map(Format::to_string), ", "));
        let of_file = || self.output.as_deref().map_or(Ok(None), Format::of_file);
        let unknown = |extension| {
            Error::input(say::unknown_extension(extension)).hint(say::name_format(choices()))
        };
        let format = self
            .asked_format
            .map_or_else(of_file, |format| Ok(Some(format)))
            .map_err(unknown)?
            .unwrap_or(offered[0]);
        if !offered.contains(&format) {
            return Err(format.refusal().hint(choices()));
        }
        if format.is_binary() && self.on_terminal {
            return Err(Error::input(say::binary_on_terminal(format.to_string())));
        }
        Ok(format)
    }

    /// Records that a file is an input, which no output may replace.
    pub(crate) fn add_input(&self, path: &Path) -> Result<(), Error> {
        if !self.inputs.borrow().iter().any(|input| input == path) {
            self.inputs.borrow_mut().push(path.into());
        }
        self.output.as_ref().map_or(Ok(()), |output| self.keep_inputs(output))
    }

    /// Starts a user's program. Any word of the command may be its source, and so an input.
    pub(crate) fn start(
        &self,
        command: &str,
        timeout: Duration,
    ) -> Result<Box<dyn Program>, Error> {
        for word in self.world.words(command) {
            self.add_input(word.as_ref())?;
        }
        self.taped(command, || self.world.start(command, timeout))
    }

    /// A program whose replies are kept, or stand in for it, if that has been asked for.
    pub(crate) fn taped(
        &self,
        name: &str,
        start: impl FnOnce() -> Result<Box<dyn Program>, Error>,
    ) -> Result<Box<dyn Program>, Error> {
        self.tape.borrow().program(name, start)
    }

    /// Starts each game and evaluation anew, and keeps all that the games say from now on.
    pub(crate) fn record_games(&self) -> Result<(), Error> {
        self.check_games()?;
        self.games.take();
        self.evaluations.take();
        self.asking.set(Asking::ForRecord);
        Ok(())
    }

    /// Keeps what programs answer from now on.
    pub(crate) fn record_replies(&self) {
        self.tape.replace(Tape::Recording(Default::default()));
    }

    pub(crate) fn replies(&self) -> Replies {
        self.tape.borrow().recorded()
    }

    /// Starts no program from now on, and gives these answers in their place.
    pub(crate) fn play_replies(&self, replies: Replies) {
        self.tape.replace(Tape::Playing(replies.into()));
        self.asking.set(Asking::FromRecord);
    }

    /// The evaluation that a command is. However often it is asked for, it is started once.
    pub(crate) fn evaluation(
        &self,
        command: &str,
        start: impl FnOnce() -> Result<Formula, Error>,
    ) -> Result<Formula, Error> {
        if let Some((_, formula)) = self.evaluations.borrow().iter().find(|pair| pair.0 == command)
        {
            return Ok(formula.clone());
        }
        let formula = start()?;
        self.evaluations.borrow_mut().push((command.into(), formula.clone()));
        Ok(formula)
    }

    /// An input's text.
    pub(crate) fn read(&self, path: &Path) -> Result<String, Error> {
        if let Some((_, text)) = self.pinned.borrow().iter().rfind(|pinned| pinned.0 == path) {
            return Ok(text.clone());
        }
        self.add_input(path)?;
        decode(&self.bytes_of(path, MAX_INPUT_BYTES)?).map_err(|error| error.within(path.display()))
    }

    /// Puts the messages of a file in force, if one is given.
    pub(crate) fn use_messages(&self, path: Option<&Path>) -> Result<(), Error> {
        let Some(path) = path else { return Ok(()) };
        let source = self.read(path)?;
        self.use_messages_in(&source, self.lang()).map_err(|error| error.within(path.display()))
    }

    pub(crate) fn use_messages_in(&self, source: &str, lang: Lang) -> Result<(), Error> {
        own::install(source, lang).map_err(|fault| match fault {
            own::Fault::At(text, place) => Error::input(text).at(source, place),
            own::Fault::Unknown { id, place, known } => {
                let error = Error::input(say::unknown_message(&id)).hint(say::list_messages());
                error.nearest(&id, &known).at(source, place)
            }
        })
    }

    /// Makes this the text that an input has from now on.
    pub(crate) fn pin(&self, path: &Path, text: &str) {
        self.pinned.borrow_mut().push((path.into(), text.into()));
    }

    /// A file's bytes: one more than `most`, if it is larger.
    pub(crate) fn bytes_of(&self, path: &Path, most: usize) -> Result<Vec<u8>, Error> {
        let refusal = |error: io::Error| {
            let cause = match error.kind() {
                io::ErrorKind::NotFound => say::no_such_file(),
                io::ErrorKind::IsADirectory => say::is_folder(),
                _ => Text::plain(error.to_string()),
            };
            Error::input(say::cannot_read(path.display().to_string(), cause))
        };
        self.world.read(path, most + 1).map_err(refusal)
    }

    /// Refuses to write to one of the inputs.
    pub(crate) fn keep_inputs(&self, output: &Path) -> Result<(), Error> {
        if self.inputs.borrow().iter().any(|input| self.world.is_same_file(input, output)) {
            return Err(Error::input(say::output_is_input(output.display().to_string()))
                .hint(say::other_output()));
        }
        Ok(())
    }

    /// Refuses to put a blank sheet in place of one that has answers in it.
    pub(crate) fn keep_answers(&self, gives_leaves: bool) -> Result<(), Error> {
        if let Some(path) = self.output.as_ref().filter(|path| self.has_answers(path, gives_leaves))
        {
            return Err(Error::input(say::has_answers(path.display().to_string()))
                .hint(say::other_output()));
        }
        Ok(())
    }

    /// Whether a file is a sheet or a form in which someone has written.
    pub(crate) fn has_answers(&self, path: &Path, has_given_leaves: bool) -> bool {
        if self.world.entry(path) != Entry::File {
            return false;
        }
        let bytes = self.bytes_of(path, MAX_INPUT_BYTES).unwrap_or_default();
        if Form::is_form(&bytes) {
            return Form::read(&bytes, self.lang())
                .is_ok_and(|form| form.is_begun() || form.has_other_tab);
        }
        decode(&bytes).is_ok_and(|text| Sheet::holds_answers(&text, has_given_leaves))
    }

    /// As [`Context::write`], for a result that may take long: it stops when `watch` says so, and
    /// shows progress unless it is itself going to the terminal.
    pub(crate) fn write_watched(
        &self,
        watch: &Watch,
        contents: impl FnOnce(&mut dyn Write) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let write = || {
            self.write(|out| {
                let mut out = BufWriter::with_capacity(BUFFER, watch.guard(out));
                contents(&mut out)?;
                Ok(out.flush()?)
            })
        };
        if self.on_terminal { write() } else { self.with_progress(write) }
    }

    /// Writes a search or a picture, and then warns of what it does not show well.
    pub(crate) fn show(
        &self,
        content: Content,
        format: Format,
        options: &Options,
    ) -> Result<(), Error> {
        let warnings = content.warnings(format, options);
        self.write_watched(&options.scope.watch, |out| {
            render::write(content, format, options, out)
        })?;
        for warning in warnings {
            self.warn(warning);
        }
        Ok(())
    }

    /// Writes the command's result to its file, or to standard output.
    pub(crate) fn write(
        &self,
        contents: impl FnOnce(&mut dyn Write) -> Result<(), Error>,
    ) -> Result<(), Error> {
        self.write_to(self.output.as_deref(), contents)
    }

    /// Writes to a file that is no input, or to standard output.
    pub(crate) fn write_to(
        &self,
        path: Option<&Path>,
        contents: impl FnOnce(&mut dyn Write) -> Result<(), Error>,
    ) -> Result<(), Error> {
        if let Some(path) = path {
            self.keep_inputs(path)?;
        }
        self.check_games()?;
        let checked = |out: &mut dyn Write| {
            contents(&mut Checked { context: self, out })?;
            self.check_games()
        };
        let written = self.world.write(path, Box::new(checked));
        written.map_err(|error| cannot_write(path.unwrap_or("stdout".as_ref()), error))
    }

    /// The names of what a folder holds, once it exists.
    pub(crate) fn open_folder(&self, path: &Path) -> Result<Vec<String>, Error> {
        self.world.open_folder(path).map_err(|error| cannot_write(path, error.into()))
    }

    /// Writes a result in one of [`Format::REPORTS`]; [`Presented`] says what the parts are.
    pub(crate) fn report(
        &self,
        format: Format,
        report: Report,
        document: Object,
        rows: &'static str,
    ) -> Result<(), Error> {
        let content = Content::Report(Presented { report, document, rows });
        self.write(|out| render::write(content, format, &self.options(), out))
    }

    /// Does work that may take long.
    pub(crate) fn with_progress<T>(&self, work: impl FnOnce() -> T) -> T {
        let mut work = Some(work);
        let mut result = None;
        self.world.work(&mut || result = work.take().map(|work| work()));
        result.expect("a world does its work once")
    }

    /// The seed that was given; or a new one, which the user is told.
    pub(crate) fn seed_or_new(&self, seed: Option<u64>) -> u64 {
        seed.unwrap_or_else(|| {
            let seed = self.world.fresh_seed() % 1_000_000;
            self.tell(say::seed(seed));
            seed
        })
    }

    /// Tells the user something, apart from the result.
    pub(crate) fn tell(&self, text: Text) {
        let wording = Wording { lang: self.lang(), place: self.world.screen().place };
        self.tell_lines(&printable(&text.worded(wording)));
    }

    fn tell_lines(&self, lines: &str) {
        self.world.tell(&format!("{}\n", self.style.fold(lines)));
    }

    pub(crate) fn notes(&self) -> Vec<Text> {
        self.notes.borrow().clone()
    }

    /// Tells of a doubt about the input, once, and keeps it for JSON.
    pub(crate) fn note(&self, text: Text) {
        if !self.notes().contains(&text) {
            self.tell(say::note(&text));
            self.notes.borrow_mut().push(text);
        }
    }

    /// What was read, once its notes have been told.
    pub(crate) fn noted<T>(&self, reading: Reading<T>) -> T {
        for note in reading.notes {
            self.note(note);
        }
        reading.value
    }

    pub(crate) fn warn(&self, text: Text) {
        if self.check_games().is_ok() {
            self.tell(say::warning(text));
        }
    }

    /// Tells in full what is wrong with one entry, while the rest go on.
    pub(crate) fn warn_of(&self, entry: &str, error: &Error) {
        let told = format!("{entry}: {}", error.describe(self.lang()));
        self.tell_lines(say::warning(told).get(self.lang()));
    }

    pub(crate) fn complain(&self, error: &Error) {
        self.tell_lines(say::error(error.describe(self.lang())).get(self.lang()));
    }
}

/// Writes nothing more once a game's rules have failed.
struct Checked<'a> {
    context: &'a Context<'a>,
    out: &'a mut dyn Write,
}

impl Write for Checked<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.context.check_games().map_err(io::Error::other)?;
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

fn cannot_write(path: &Path, error: Error) -> Error {
    match error.kind() {
        kind @ ErrorKind::Io(_) => {
            Error::new(kind, say::cannot_write(path.display().to_string(), error.message()))
        }
        _ => error,
    }
}
