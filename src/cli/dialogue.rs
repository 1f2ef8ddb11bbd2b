//! Questions and answers, typed at a terminal or piped in.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use super::context::{Context, note};
use crate::error::Error;
use crate::input::decode;
use crate::messages::{Localize, printable};
use crate::present::Report;
use crate::render::Format;
use crate::render::text::Style;

const LONGEST_ANSWER: u64 = 1 << 16;

/// The talk goes to standard output, unless the result is to go there as data.
pub(super) struct Dialogue {
    pub(super) style: Style,
    out: Box<dyn Write>,
}

impl Dialogue {
    pub(super) fn new(context: &Context, format: Format) -> Dialogue {
        if format == Format::Table || context.output.is_some() {
            Dialogue {
                style: context.style,
                out: Box::new(anstream::AutoStream::always(io::stdout())),
            }
        } else {
            Dialogue { style: Style { color: false, ..context.style }, out: Box::new(io::stderr()) }
        }
    }

    pub(super) fn out(&mut self) -> &mut dyn Write {
        &mut self.out
    }

    pub(super) fn say(&mut self, text: impl Localize) -> Result<(), Error> {
        Ok(self.style.paragraph(&mut self.out, "", &text.localize(self.style.lang))?)
    }

    pub(super) fn show(&mut self, report: &Report) -> Result<(), Error> {
        writeln!(self.out)?;
        report.write_text(&mut self.out, &self.style)?;
        Ok(writeln!(self.out)?)
    }

    /// The next answer that is not blank or a comment; `None` when the user quits or input ends.
    pub(super) fn ask(&mut self, prompt: impl Localize) -> Result<Option<String>, Error> {
        let typed = io::stdin().is_terminal();
        let prompt = format!("{} ", self.style.fold(&prompt.localize(self.style.lang)));
        write!(self.out, "{prompt}")?;
        loop {
            self.out.flush()?;
            let mut line = Vec::new();
            if io::stdin().lock().take(LONGEST_ANSWER).read_until(b'\n', &mut line)? == 0 {
                writeln!(self.out)?;
                return Ok(None);
            }
            // UTF-16, as PowerShell pipes it, has a zero beside each ASCII letter.
            line.retain(|byte| ![0, 0xff, 0xfe].contains(byte));
            let line = decode(&line).unwrap_or_else(|error| {
                note(&error.describe(self.style.lang));
                String::new()
            });
            let answer = printable(line.trim());
            if answer.is_empty() || answer.starts_with("# ") {
                write!(self.out, "{}", if typed { &prompt } else { "" })?;
                continue;
            }
            if !typed {
                writeln!(self.out, "{answer}")?;
            }
            return Ok(Some(answer).filter(|answer| {
                !["quit", "exit", "sair"].contains(&answer.to_lowercase().as_str())
            }));
        }
    }
}
