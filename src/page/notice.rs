//! Errors and warnings as the page words them: a flag is called by its field's label.

use super::action::{Action, Halt};
use super::memory::Memory;
use super::widget::{Shape, Tone, Widget, Writer};
use crate::app::request::Link;
use crate::base::error::{Error, ErrorKind};
use crate::base::messages::{Lang, Text, Wording, label, page as say, printable};

/// Why the memory's link is not to be worked on, if it is not.
pub(super) fn check(memory: &Memory) -> Result<(), Error> {
    match memory.halt {
        Some(Halt::Stopped) => Err(Error::new(ErrorKind::Interrupted, say::stopped())),
        Some(Halt::Crashed) => Err(Error::new(ErrorKind::Interrupted, say::crashed())),
        None => Link::read(&memory.link).map(|_| ()),
    }
}

/// An error, with a way on if the work was only stopped.
pub(super) fn widgets(error: &Error, write: Writer) -> Vec<Widget> {
    let mut widgets = vec![write.paragraph(Tone::Bad, in_words(error, write.0))];
    if error.kind() == ErrorKind::Interrupted {
        widgets.push(Shape::Row.of([write.button(say::retry(), Action::Retry)]));
    }
    widgets
}

/// Notes and warnings.
pub(super) fn told(lines: &[String], write: Writer) -> Vec<Widget> {
    let block =
        |line: &String| write.paragraph(Tone::Strong, sentence(&Text::plain(line), write.0));
    lines.iter().map(block).collect()
}

/// The error and its hint, as sentences.
pub(super) fn in_words(error: &Error, lang: Lang) -> String {
    let field = error.option().and_then(label);
    let mut parts: Vec<String> =
        field.iter().map(|label| format!("{}:", label.get(lang))).collect();
    for text in [error.message()].into_iter().chain(error.given_hint()) {
        parts.push(sentence(text, lang));
    }
    parts.join(" ")
}

/// A message with a capital and a full stop.
pub(super) fn sentence(text: &Text, lang: Lang) -> String {
    let text = printable(&text.worded(Wording::on_page(lang)));
    // A user's name keeps its case, so only a plain word gets a capital.
    let first_word = text.split([' ', ':']).next().unwrap_or_default();
    let is_word = first_word.chars().all(char::is_alphabetic);
    let text = if is_word { Text::plain(text).capitalized() } else { Text::plain(text) };
    let text = text.get(lang);
    if text.ends_with(['.', '?', '!']) { text.into() } else { format!("{text}.") }
}
