//! The flags that every command has, and where its output goes.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use anstream::{AutoStream, ColorChoice};
use clap::Args;

use super::args::keyword;
use super::files::{self, BUFFER};
use crate::error::Error;
use crate::input::{Reading, Sheet};
use crate::keywords::keywords;
use crate::limits::Watch;
use crate::messages::{Lang, Text, command as say, input, printable};
use crate::present::{Object, Options, Presented, Report};
use crate::render::text::Style;
use crate::render::{Content, Format};

keywords! {
    enum Coloring {
        Auto = "auto",
        Always = "always",
        Never = "never",
    }
}

#[derive(Args)]
#[command(next_help_heading = "Output", next_display_order = 900)]
pub(super) struct GlobalArgs {
    /// The output's format; each command lists its own below
    #[arg(long, global = true, value_parser = keyword::<Format>(), hide_possible_values = true)]
    format: Option<Format>,
    /// Write to this file; its extension picks the format
    #[arg(short, long, global = true, value_name = "PATH")]
    output: Option<PathBuf>,
    /// The language [default: from the locale]
    #[arg(long, global = true, value_parser = keyword::<Lang>())]
    lang: Option<Lang>,
    /// When to use colour; auto honours NO_COLOR
    #[arg(long, global = true, value_name = "WHEN", value_parser = keyword::<Coloring>(), default_value = "auto", default_missing_value = "always", num_args = 0..=1)]
    color: Coloring,
    /// Keep tables and messages to ASCII
    #[arg(long, global = true)]
    ascii: bool,
}

pub(super) struct Context {
    pub(super) style: Style,
    pub(super) asked_format: Option<Format>,
    pub(super) output: Option<PathBuf>,
    /// Whether results go to a terminal.
    pub(super) on_terminal: bool,
    pub(super) watch: Watch,
    /// The doubts about the input so far.
    notes: Mutex<Vec<Text>>,
    /// The files that the command reads, standard input included.
    inputs: Mutex<Vec<PathBuf>>,
    /// What a time limit counts from.
    pub(super) started: Instant,
}

fn locale_language() -> Lang {
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .find_map(variable)
        .or_else(sys_locale::get_locale);
    if locale.is_some_and(|locale| locale.to_lowercase().starts_with("pt")) {
        Lang::Pt
    } else {
        Lang::En
    }
}

/// Writes a line to standard error, which may be closed.
pub(super) fn note(text: &str) {
    let _ = writeln!(io::stderr(), "{text}");
}

impl Context {
    pub(super) fn new(args: GlobalArgs) -> Context {
        let output = args.output.filter(|path| path.as_os_str() != "-");
        let on_terminal = output.is_none() && io::stdout().is_terminal();
        let color = match args.color {
            Coloring::Auto => {
                output.is_none() && AutoStream::choice(&io::stdout()) != ColorChoice::Never
            }
            choice => choice == Coloring::Always,
        };
        let columns = on_terminal
            .then(|| ratatui::crossterm::terminal::size().ok())
            .flatten()
            .filter(|size| size.0 > 0);
        let lang = args.lang.unwrap_or_else(locale_language);
        let style = Style {
            lang,
            color,
            ascii: args.ascii,
            width: columns.map_or(80, |size| usize::from(size.0).max(40)),
        };
        Context {
            style,
            asked_format: args.format,
            output,
            on_terminal,
            watch: super::interrupt::install(lang),
            notes: Mutex::default(),
            inputs: Mutex::new(vec!["-".into()]),
            started: Instant::now(),
        }
    }

    pub(super) fn lang(&self) -> Lang {
        self.style.lang
    }

    pub(super) fn options(&self) -> Options {
        let Style { lang, color, ascii, width } = self.style;
        Options {
            lang,
            color,
            ascii,
            width: Some(width),
            notes: self.notes().clone(),
            ..Options::default()
        }
    }

    /// The format asked for, which must be one of those `offered`; by default the first.
    pub(super) fn format(&self, offered: &[Format]) -> Result<Format, Error> {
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
            return Err(Error::input(say::format_not_offered(format.to_string())).hint(choices()));
        }
        if format.is_binary() && self.on_terminal {
            return Err(Error::input(say::binary_on_terminal(format.to_string())));
        }
        Ok(format)
    }

    /// Records that a file is an input, which no output may replace.
    pub(super) fn add_input(&self, path: &Path) -> Result<(), Error> {
        let mut inputs = self.inputs.lock().unwrap_or_else(PoisonError::into_inner);
        if !inputs.iter().any(|input| input == path) {
            inputs.push(path.into());
        }
        self.output.as_ref().map_or(Ok(()), |output| files::keep_input(path, output))
    }

    pub(super) fn read(&self, path: &Path) -> Result<String, Error> {
        self.add_input(path)?;
        files::read(path)
    }

    /// Refuses to write to one of the inputs.
    pub(super) fn keep_inputs(&self, output: &Path) -> Result<(), Error> {
        let inputs = self.inputs.lock().unwrap_or_else(PoisonError::into_inner);
        inputs.iter().try_for_each(|input| files::keep_input(input, output))
    }

    /// Refuses to put a blank sheet in place of one that has answers in it.
    pub(super) fn keep_answers(&self) -> Result<(), Error> {
        match &self.output {
            Some(path)
                if path.is_file()
                    && files::read(path).is_ok_and(|text| Sheet::holds_answers(&text)) =>
            {
                Err(Error::input(say::has_answers(path.display().to_string()))
                    .hint(say::other_output()))
            }
            _ => Ok(()),
        }
    }

    /// As [`Context::write`], for a result that may take long: it stops when `watch` says so, and
    /// shows progress unless it is itself going to the terminal.
    pub(super) fn write_watched(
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

    /// Writes the command's result to its file, or to standard output.
    pub(super) fn write(
        &self,
        contents: impl FnOnce(&mut dyn Write) -> Result<(), Error>,
    ) -> Result<(), Error> {
        if let Some(path) = &self.output {
            self.keep_inputs(path)?;
            return files::write(path, contents);
        }
        // Older Windows consoles need colours translated; everything else passes through.
        let choice = if self.on_terminal { ColorChoice::Always } else { ColorChoice::AlwaysAnsi };
        let mut out =
            BufWriter::with_capacity(BUFFER, AutoStream::new(io::stdout().lock(), choice));
        contents(&mut out)
            .and_then(|()| Ok(out.flush()?))
            .map_err(|error| files::cannot_write("stdout", error))
    }

    /// Writes a result in one of [`Format::REPORTS`]. CSV holds the document's list called `rows`,
    /// or else the document itself as one row.
    pub(super) fn report(
        &self,
        format: Format,
        report: Report,
        document: Object,
        rows: &'static str,
    ) -> Result<(), Error> {
        let content = Content::Report(Presented { report, document, rows });
        self.write(|out| crate::render::write(content, format, &self.options(), out))
    }

    /// Tells the user something on standard error.
    pub(super) fn tell(&self, text: Text) {
        note(&self.style.fold(&printable(text.get(self.lang()))));
    }

    pub(super) fn notes(&self) -> MutexGuard<'_, Vec<Text>> {
        self.notes.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Tells of a doubt about the input, once, and keeps it for JSON.
    pub(super) fn note(&self, text: Text) {
        if !self.notes().contains(&text) {
            self.tell(say::note(&text));
            self.notes().push(text);
        }
    }

    /// What was read, once its notes have been told.
    pub(super) fn noted<T>(&self, reading: Reading<T>) -> T {
        for note in reading.notes {
            self.note(note);
        }
        reading.value
    }

    pub(super) fn warn(&self, text: Text) {
        self.tell(say::warning(text));
    }

    pub(super) fn complain(&self, error: &Error) {
        note(&self.style.fold(say::error(error.describe(self.lang())).get(self.lang())));
    }
}
