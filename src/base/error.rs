//! The crate's one error type: a kind, a message, a place and a hint.

use std::{fmt, io};

use unicode_width::UnicodeWidthStr;

use super::messages::{Lang, Text, input as say, printable};

/// What sort of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input or the settings make no sense.
    Input,
    /// The input is past a stated limit of size.
    Limit,
    /// The time limit of a [`Watch`](crate::Watch) passed.
    TimeLimit,
    /// [`Watch::stop`](crate::Watch::stop) was called.
    Interrupted,
    /// Reading or writing failed.
    Io(io::ErrorKind),
}

/// A reason for an error that other code acts on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// A search came to a leaf whose value is not given.
    UnknownLeaf,
}

/// A failure, told in any of the crate's languages. `Display` gives it in English.
#[derive(Clone, Debug)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    kind: ErrorKind,
    cause: Option<Cause>,
    message: Text,
    origin: Option<String>,
    place: Option<Place>,
    hint: Option<Text>,
}

/// A piece of one line of input, and a caret under the fault.
#[derive(Clone, Debug)]
struct Place {
    line: usize,
    column: usize,
    before: String,
    after: String,
}

impl Place {
    /// How many characters are shown on each side of the fault.
    const CONTEXT: usize = 34;

    fn new(source: &str, offset: usize) -> Place {
        let (head, tail) = source.split_at(source.floor_char_boundary(offset));
        let before = head.rsplit('\n').next().unwrap_or_default();
        let after = tail.lines().next().unwrap_or_default();
        let column = before.chars().count();
        let hidden = column.saturating_sub(Place::CONTEXT);
        let ellipsis = |needed| if needed { "…" } else { "" }.chars();
        let more = after.chars().nth(Place::CONTEXT).is_some();
        let before: String = ellipsis(hidden > 0).chain(before.chars().skip(hidden)).collect();
        let after: String = after.chars().take(Place::CONTEXT).chain(ellipsis(more)).collect();
        Place {
            line: head.matches('\n').count() + 1,
            column: column + 1,
            before: printable(&before),
            after: printable(&after),
        }
    }
}

impl Error {
    /// An [`ErrorKind::Input`] error for a game or an evaluator of your own.
    pub fn custom(message: impl Into<String>) -> Error {
        Error::input(Text::plain(message))
    }

    pub(crate) fn new(kind: ErrorKind, message: Text) -> Error {
        Error(Box::new(Details {
            kind,
            cause: None,
            message,
            origin: None,
            place: None,
            hint: None,
        }))
    }

    pub(crate) fn input(message: Text) -> Error {
        Error::new(ErrorKind::Input, message)
    }

    pub(crate) fn limit(message: Text) -> Error {
        Error::new(ErrorKind::Limit, message)
    }

    /// An error for a name that is not one of `known`, suggesting the nearest.
    pub(crate) fn unknown(message: Text, name: &str, known: &[&str]) -> Error {
        Error::input(message).hint(say::choose_from(known.join(", "))).nearest(name, known)
    }

    /// Suggests the nearest of `known` in place of the hint, if `name` may be a slip for it.
    pub(crate) fn nearest(self, name: &str, known: &[&str]) -> Error {
        let name: String = name.to_lowercase().chars().take(40).collect();
        let likeness =
            |known: &str| strsim::normalized_damerau_levenshtein(&name, &known.to_lowercase());
        match known.iter().rev().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
            Some(nearest) if likeness(nearest) >= 0.6 && *nearest != name => {
                self.hint(say::did_you_mean(nearest))
            }
            _ => self,
        }
    }

    pub(crate) fn hint(mut self, hint: Text) -> Error {
        self.0.hint = Some(hint);
        self
    }

    /// Puts the message inside another, and keeps the hint.
    pub(crate) fn reworded(self, reword: impl FnOnce(&Text) -> Text) -> Error {
        Error(Box::new(Details { message: reword(&self.0.message), place: None, ..*self.0 }))
    }

    /// Points at a byte of the input.
    pub(crate) fn at(mut self, source: &str, offset: usize) -> Error {
        self.0.place = Some(Place::new(source, offset));
        self
    }

    /// Corrects the line's number, for input that was read a line at a time.
    pub(crate) fn in_line(mut self, line: usize) -> Error {
        if let Some(place) = &mut self.0.place {
            place.line = line;
        }
        self
    }

    /// Names the flag or file that the input came from, unless one is named already.
    pub(crate) fn within(mut self, origin: impl fmt::Display) -> Error {
        self.0.origin.get_or_insert_with(|| origin.to_string());
        self
    }

    /// Names the larger input that holds whatever is named already.
    pub(crate) fn inside(mut self, outer: impl fmt::Display) -> Error {
        let inner = self.0.origin.take().map(|inner| format!(": {inner}"));
        self.within(format!("{outer}{}", inner.unwrap_or_default()))
    }

    /// Whether the run was stopped from outside, rather than refused.
    pub(crate) fn is_stop(&self) -> bool {
        matches!(self.0.kind, ErrorKind::TimeLimit | ErrorKind::Interrupted)
    }

    /// What sort of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    pub(crate) fn because(mut self, cause: Cause) -> Error {
        self.0.cause = Some(cause);
        self
    }

    pub(crate) fn cause(&self) -> Option<Cause> {
        self.0.cause
    }

    pub(crate) fn message(&self) -> &Text {
        &self.0.message
    }

    /// The name of the option that it is about.
    #[cfg(feature = "page")]
    pub(crate) fn option(&self) -> Option<&str> {
        self.0.origin.as_ref()?.strip_prefix("--")
    }

    #[cfg(feature = "page")]
    pub(crate) fn line_and_column(&self) -> Option<[usize; 2]> {
        self.0.place.as_ref().map(|place| [place.line, place.column])
    }

    #[cfg(feature = "page")]
    pub(crate) fn given_hint(&self) -> Option<&Text> {
        self.0.hint.as_ref()
    }

    /// The message, then the line at fault with a caret, then the hint.
    pub fn describe(&self, lang: Lang) -> String {
        let Details { message, origin, place, hint, .. } = &*self.0;
        let mut text = origin.iter().map(|origin| printable(origin) + ": ").collect::<String>();
        text += &printable(message.get(lang));
        if let Some(Place { line, column, before, after }) = place {
            text += &format!("\n  {}", say::line_and_column(line, column).get(lang));
            text += &format!("\n  | {before}{after}\n  | {}^", " ".repeat(before.width()));
        }
        if let Some(hint) = hint {
            text += &format!("\n{}", printable(say::hint(hint).get(lang)));
        }
        text
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.describe(Lang::En))
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Error {
        // A writer can pass one of the crate's own errors on only inside an `io::Error`.
        error.downcast().unwrap_or_else(|error| {
            Error::new(ErrorKind::Io(error.kind()), Text::plain(error.to_string()))
        })
    }
}
