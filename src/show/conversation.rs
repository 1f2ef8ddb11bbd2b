//! A session that asks and is answered, as a state machine that does no input or output.

use super::{Report, TextStyle};
use crate::base::error::Error;
use crate::base::messages::{Lang, Text, exercise};

/// A session that asks, and is answered in words.
pub(crate) trait Conversation {
    /// Starts, or goes on after [`Next::Proceed`].
    fn proceed(&mut self) -> Result<Turn, Error>;

    /// Takes the answer to [`Next::Ask`].
    fn answer(&mut self, answer: &str) -> Result<Turn, Error>;

    /// Ends early, in place of an answer.
    fn quit(&mut self) -> Turn {
        Turn { shown: Vec::new(), next: Next::End }
    }
}

/// What an action gives to show, and what the session then waits for.
pub(crate) struct Turn {
    pub(crate) shown: Vec<Shown>,
    pub(crate) next: Next,
}

impl Turn {
    /// Shows these, and waits for an answer.
    pub(crate) fn ask(shown: Vec<Shown>) -> Turn {
        Turn { shown, next: Next::Ask(Text::plain(">")) }
    }

    /// Shows these and an empty line, and ends.
    pub(crate) fn end(mut shown: Vec<Shown>) -> Turn {
        shown.push(Shown::Lines(String::new()));
        Turn { shown, next: Next::End }
    }
}

pub(crate) enum Shown {
    Paragraph(Text),
    /// A drawing, whose lines stay as they are.
    Lines(String),
    Report(Report),
}

pub(crate) enum Next {
    /// An answer to this prompt.
    Ask(Text),
    /// Only for what it gave to be shown, since what follows may take long.
    Proceed,
    End,
}

/// What an answer to an exercise gets.
pub(crate) enum Reply {
    Right,
    Solution(Text),
    Hint(Text),
    Unreadable(Error),
}

impl Reply {
    /// Whether the next question is now open.
    pub(crate) fn moves_on(&self) -> bool {
        matches!(self, Reply::Right | Reply::Solution(_))
    }

    pub(crate) fn shown(&self, lang: Lang) -> Shown {
        Shown::Paragraph(match self {
            Reply::Right => Text::plain(TextStyle::Good.on(exercise::right_answer().get(lang))),
            Reply::Solution(text) | Reply::Hint(text) => text.clone(),
            Reply::Unreadable(error) => Text::plain(error.describe(lang)),
        })
    }
}
