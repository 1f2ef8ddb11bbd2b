//! A value as a program writes it, in JSON, Python, JavaScript, Java or the like.
//!
//! Under a plain lexer every word is text, and commas may be left out, as NumPy leaves them.

use std::borrow::Cow;

use super::lexer::{Kind, Leaf, Lexer, Token};
use super::words::{is_null, makes_list};
use crate::base::error::Error;
use crate::base::limits::{MAX_LEVELS, over_budget, too_deep, with_stack};
use crate::base::messages::input;
use crate::base::score::Score;

/// The calls that only put a value in a box.
const BOXES: [&str; 3] = ["Box::new", "Rc::new", "Some"];

pub(super) struct Literal<'a> {
    pub(super) at: usize,
    /// Its key, in an object or among a call's arguments.
    pub(super) key: Option<Cow<'a, str>>,
    pub(super) form: Form<'a>,
}

pub(super) enum Form<'a> {
    Null,
    Flag(bool),
    Number(Score),
    Unknown,
    /// A string, or a bare word.
    Text(Cow<'a, str>),
    List(Vec<Literal<'a>>),
    /// Members in round brackets.
    Tuple(Vec<Literal<'a>>),
    /// Members that all have keys.
    Object(Vec<Literal<'a>>),
    Call(&'a str, Vec<Literal<'a>>),
}

impl<'a> Literal<'a> {
    /// Reads the whole text as one value, which may follow a declaration.
    pub(super) fn parse(text: &'a str, budget: usize) -> Result<Literal<'a>, Error> {
        let mut parser = Parser { lexer: Lexer::new(text), room: budget.saturating_mul(4), budget };
        parser.lexer.skip_declaration();
        let literal = parser.value(0)?;
        parser.lexer.finish()?;
        Ok(literal)
    }

    /// Reads all the values that a lexer has left, with or without keys.
    pub(super) fn parse_all(lexer: Lexer<'a>, budget: usize) -> Result<Vec<Literal<'a>>, Error> {
        let mut parser = Parser { lexer, room: budget, budget };
        let mut members = Vec::new();
        while !parser.lexer.is_at_end() {
            members.push(parser.member(0)?);
            parser.take_separator();
        }
        Ok(members)
    }

    pub(super) fn leaf(&self) -> Option<Leaf> {
        if let Form::Unknown = self.form {
            Some(Leaf::Unknown)
        } else {
            self.score().map(Leaf::Number)
        }
    }

    pub(super) fn key(&self) -> &str {
        self.key.as_deref().unwrap_or_default()
    }

    /// What stands between its brackets; nothing, for a value without any.
    pub(super) fn members(&self) -> &[Literal<'a>] {
        match &self.form {
            Form::List(members)
            | Form::Tuple(members)
            | Form::Object(members)
            | Form::Call(_, members) => members,
            _ => &[],
        }
    }

    pub(super) fn is_list(&self) -> bool {
        matches!(self.form, Form::List(_) | Form::Tuple(_))
    }

    pub(super) fn is_object(&self) -> bool {
        matches!(self.form, Form::Object(_))
    }

    /// A number, which may stand in quotes.
    pub(super) fn score(&self) -> Option<Score> {
        match &self.form {
            Form::Number(score) => Some(score.clone()),
            Form::Text(text) => Score::read(text),
            _ => None,
        }
    }

    /// A string or a number, as text.
    pub(super) fn text(&self) -> Option<Cow<'_, str>> {
        match &self.form {
            Form::Number(score) => Some(score.to_string().into()),
            Form::Unknown => Some("?".into()),
            Form::Text(text) => Some(Cow::Borrowed(text)),
            _ => None,
        }
    }

    /// This value and all those inside it.
    pub(super) fn descendants(&self) -> impl Iterator<Item = &Literal<'a>> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || {
            let next = waiting.pop()?;
            waiting.extend(next.members().iter().rev());
            Some(next)
        })
    }
}

struct Parser<'a> {
    lexer: Lexer<'a>,
    /// How many more values may be read. A node may take several.
    room: usize,
    budget: usize,
}

impl<'a> Parser<'a> {
    fn value(&mut self, depth: usize) -> Result<Literal<'a>, Error> {
        // A level may take a call, a list and a box; the builder counts exactly.
        if depth > 3 * MAX_LEVELS + 3 {
            return Err(too_deep());
        }
        self.room = self.room.checked_sub(1).ok_or_else(|| over_budget(self.budget))?;
        if self.lexer.is_plain() && self.lexer.sees(&Kind::Comma) {
            let at = self.lexer.start_of_next();
            let empty = &self.lexer.rest()[..0];
            return Ok(Literal { at, key: None, form: Form::Text(empty.into()) });
        }
        let mut token = self.lexer.next()?;
        if token.kind == Kind::Word("new") && self.lexer.peek()?.name().is_some() {
            token = self.lexer.next()?;
        }
        let form = match token.kind {
            Kind::Number(score) => Form::Number(score),
            Kind::Unknown => Form::Unknown,
            Kind::Quoted(_) => Form::Text(string(token.clone())),
            Kind::Open(open) => {
                let members = self.members(open, token.at, depth)?;
                match (open, members.iter().find(|member| member.key.is_none())) {
                    ('{', None) => Form::Object(members),
                    (_, Some(bare)) if members.iter().any(|member| member.key.is_some()) => {
                        return Err(self.lexer.fail(bare.at, input::expected(':')));
                    }
                    (_, None) if !members.is_empty() => Form::Object(members),
                    ('(', _) => Form::Tuple(members),
                    _ => Form::List(members),
                }
            }
            Kind::Word(word) => self.word(word, depth)?,
            _ => return Err(self.lexer.unexpected(&token)),
        };
        Ok(Literal { at: token.at, key: None, form })
    }

    fn word(&mut self, word: &'a str, depth: usize) -> Result<Form<'a>, Error> {
        let mut ahead = self.lexer.clone();
        let next = ahead.next()?;
        let Kind::Open(open) = next.kind else {
            return Ok(match word {
                _ if self.lexer.is_plain() => Form::Text(word.into()),
                "true" | "True" => Form::Flag(true),
                "false" | "False" => Form::Flag(false),
                _ if is_null(word) => Form::Null,
                _ => Form::Text(word.into()),
            });
        };
        self.lexer = ahead;
        let mut arguments = self.members(open, next.at, depth)?;
        let is_wrapper = match arguments.as_slice() {
            [only] => BOXES.contains(&word) || (makes_list(word) && only.is_list() && open == '('),
            _ => false,
        };
        Ok(if is_wrapper {
            arguments.remove(0).form
        } else if makes_list(word) {
            Form::List(arguments)
        } else if open == '[' {
            // `Node[3, 12]` is `Node([3, 12])`.
            Form::Call(word, vec![Literal { at: next.at, key: None, form: Form::List(arguments) }])
        } else {
            Form::Call(word, arguments)
        })
    }

    /// The rest of a list whose opening bracket has been read.
    fn members(&mut self, open: char, at: usize, depth: usize) -> Result<Vec<Literal<'a>>, Error> {
        let mut members = Vec::new();
        while !self.lexer.take_close(open, at)? {
            members.push(self.member(depth)?);
            if !self.take_separator() && !self.lexer.clone().take_close(open, at)? {
                let next = self.lexer.start_of_next();
                return Err(self.lexer.fail(next, input::expected(',')));
            }
        }
        members.shrink_to_fit();
        Ok(members)
    }

    /// A value, with any key before it. A key such as `(0, 1)` is kept as it was typed.
    fn member(&mut self, depth: usize) -> Result<Literal<'a>, Error> {
        let mut ahead = self.lexer.clone();
        let first = ahead.next()?;
        let mut key = (first.is_number() || first.name().is_some()).then(|| string(first.clone()));
        if first.kind == Kind::Open('(') && ahead.is_plain() {
            ahead.take_while(|letter| letter.is_ascii_digit() || ", ".contains(letter));
            key = ahead.take_text(")").then(|| ahead.text()[first.at..ahead.at()].into());
        }
        let has_sign = [Kind::Colon, Kind::Equals, Kind::Arrow].iter().any(|sign| ahead.take(sign));
        let key = key.filter(|_| has_sign);
        if key.is_some() {
            self.lexer = ahead;
        }
        Ok(Literal { key, ..with_stack(|| self.value(depth + 1))? })
    }

    /// Says whether another member may follow.
    fn take_separator(&mut self) -> bool {
        if self.lexer.take(&Kind::Comma) {
            return true;
        }
        if self.lexer.is_plain() {
            self.lexer.take(&Kind::Semicolon);
        }
        self.lexer.is_plain()
    }
}

/// A token's text, with JSON's escapes such as `\u00e9` worked out.
fn string(token: Token<'_>) -> Cow<'_, str> {
    match token.kind {
        Kind::Quoted(text) if token.text.contains('\\') => {
            serde_json::from_str::<String>(token.text).map_or(text, Cow::Owned)
        }
        Kind::Quoted(text) => text,
        _ => token.text.into(),
    }
}
