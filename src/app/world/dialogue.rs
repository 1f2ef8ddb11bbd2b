//! Questions and answers, typed at a terminal or piped in.

use std::io::Write;

use encoding_rs::{Decoder, UTF_8};

use super::Context;
use crate::base::error::Error;
use crate::base::messages::{Text, Word, printable};
use crate::input::tidy;
use crate::show::conversation::{Conversation, Next, Shown};
use crate::show::render::Format;
use crate::show::render::text::Style;

impl Context<'_> {
    /// Holds a conversation until it ends, the user quits or their input runs out. The talk goes
    /// to the screen, unless a result in this format is to go there as data.
    pub(crate) fn converse(
        &self,
        conversation: &mut dyn Conversation,
        format: Format,
    ) -> Result<(), Error> {
        let on_screen = format == Format::Table || self.output.is_some();
        let style = Style { color: on_screen && self.style.color, ..self.style };
        let decoder = UTF_8.new_decoder();
        let mut dialogue = Dialogue { context: self, style, on_screen, decoder };
        let mut turn = self.with_progress(|| conversation.proceed())?;
        loop {
            self.check_games()?;
            for shown in &turn.shown {
                dialogue.show(shown)?;
            }
            turn = match turn.next {
                Next::End => return Ok(()),
                Next::Proceed => self.with_progress(|| conversation.proceed())?,
                Next::Ask(prompt) => match dialogue.ask(&prompt)? {
                    Some(answer) => self.with_progress(|| conversation.answer(&answer))?,
                    None => conversation.quit(),
                },
            };
        }
    }
}

struct Dialogue<'a> {
    context: &'a Context<'a>,
    style: Style,
    on_screen: bool,
    /// It follows a byte order mark, with which PowerShell pipes UTF-16.
    decoder: Decoder,
}

impl Dialogue<'_> {
    fn put(&self, bytes: &[u8]) -> Result<(), Error> {
        if self.on_screen {
            return self.context.write_to(None, |out| Ok(out.write_all(bytes)?));
        }
        self.context.world.tell(&String::from_utf8_lossy(bytes));
        Ok(())
    }

    fn show(&self, shown: &Shown) -> Result<(), Error> {
        let style = &self.style;
        let mut out = Vec::new();
        match shown {
            Shown::Paragraph(text) => style.paragraph(&mut out, "", text.get(style.lang))?,
            Shown::Lines(lines) => style.line(&mut out, lines)?,
            Shown::Report(report) => {
                writeln!(out)?;
                report.write_text(&mut out, style)?;
                writeln!(out)?;
            }
        }
        self.put(&out)
    }

    /// The next answer that is not blank or a comment; `None` when the user quits or input ends.
    fn ask(&mut self, prompt: &Text) -> Result<Option<String>, Error> {
        let world = self.context.world;
        let is_typed = world.screen().has_keys;
        let prompt = format!("{} ", self.style.fold(prompt.get(self.style.lang)));
        self.put(prompt.as_bytes())?;
        while let Some(bytes) = world.listen()? {
            let room = self.decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default();
            let mut line = String::with_capacity(room);
            let _ = self.decoder.decode_to_string(&bytes, &mut line, false);
            let answer = printable(tidy(&line).trim());
            if answer.is_empty() || answer.starts_with("# ") {
                if is_typed {
                    self.put(prompt.as_bytes())?;
                }
                continue;
            }
            if !is_typed {
                self.put(format!("{answer}\n").as_bytes())?;
            }
            // A capital Q may be the name of a node.
            let quits = answer == "q" || Word::Quit.is(&answer);
            return Ok(if quits { None } else { Some(answer) });
        }
        self.put(b"\n")?;
        Ok(None)
    }
}
