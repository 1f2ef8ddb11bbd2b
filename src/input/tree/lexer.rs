//! The words and signs of the text notations.

use crate::error::Error;
use crate::game::Role;
use crate::messages::{Text, tree as say};
use crate::score::Score;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Kind {
    Open(char),
    Close(char),
    Comma,
    Semicolon,
    Colon,
    Equals,
    Tilde,
    Arrow,
    Number(Score),
    Word(String),
    Quoted(String),
    End,
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub(super) kind: Kind,
    pub(super) at: usize,
    /// Whether nothing stands between this token and the one before.
    pub(super) touches: bool,
    pub(super) starts_line: bool,
}

impl Token {
    pub(super) fn name(&self) -> Option<&str> {
        match &self.kind {
            Kind::Word(name) | Kind::Quoted(name) => Some(name),
            _ => None,
        }
    }
}

/// Reads tokens one at a time. Clone it to look ahead.
#[derive(Clone)]
pub(super) struct Lexer<'a> {
    text: &'a str,
    at: usize,
    end: usize,
}

const SIGNS: &str = "[](){}⟨⟩,;:=~→#\"“”‘";

fn ends_word(letter: char) -> bool {
    letter.is_whitespace() || SIGNS.contains(letter)
}

/// The role that a word names.
pub(super) fn role_named(word: &str) -> Option<Role> {
    match word.to_lowercase().as_str() {
        "max" | "máx" | "maximizer" => Some(Role::Max),
        "min" | "mín" | "minimizer" => Some(Role::Min),
        "chance" | "acaso" | "expect" | "expectation" => Some(Role::Chance),
        _ => None,
    }
}

/// A name as the bracket notation needs it: in quotes, unless it is a plain word.
pub(crate) fn quote_name(name: &str) -> String {
    let plain = name.starts_with(char::is_alphabetic)
        && name.chars().all(|letter| letter.is_alphanumeric() || letter == '_')
        && role_named(name).is_none()
        && Score::read(name).is_none()
        && !["EFG", "float"].contains(&name);
    if plain {
        name.into()
    } else {
        format!("\"{}\"", name.replace('\\', "\\\\").replace('"', "\\\""))
    }
}

impl<'a> Lexer<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Lexer { text, at: 0, end: text.len() }
    }

    /// A lexer for a part of the text.
    pub(super) fn over(text: &'a str, range: std::ops::Range<usize>) -> Self {
        Lexer { text, at: range.start, end: range.end }
    }

    pub(super) fn fail(&self, at: usize, message: Text) -> Error {
        Error::input(message).at(self.text, at)
    }

    pub(super) fn unexpected(&self, token: &Token) -> Error {
        let found = self.text[token.at..].split_whitespace().next().unwrap_or_default();
        match token.kind {
            Kind::End => self.fail(token.at, say::missing_child()),
            Kind::Word(_) | Kind::Quoted(_) | Kind::Number(_) => self.fail(
                token.at,
                crate::messages::input::unexpected(found.chars().take(20).collect::<String>()),
            ),
            _ => self.fail(
                token.at,
                crate::messages::input::unexpected(found.chars().next().unwrap_or(' ')),
            ),
        }
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..self.end]
    }

    /// Skips spaces and comments, and returns where the next token starts.
    pub(super) fn start_of_next(&mut self) -> usize {
        loop {
            let rest = self.rest().trim_start();
            self.at = self.end - rest.len();
            let length = match rest.as_bytes() {
                [b'#' | b'%', ..]
                | [b'/', b'/', ..]
                | [b';', b';', ..]
                | [b'`', b'`', b'`', ..] => rest.find('\n'),
                [b';', ..]
                    if self.text[..self.at]
                        .trim_end_matches([' ', '\t'])
                        .bytes()
                        .last()
                        .is_none_or(|before| before == b'\n') =>
                {
                    rest.find('\n')
                }
                [b'/', b'*', ..] => rest.find("*/").map(|end| end + 2),
                _ => return self.at,
            };
            self.at += length.unwrap_or(rest.len());
        }
    }

    pub(super) fn peek(&self) -> Result<Token, Error> {
        self.clone().next()
    }

    /// Takes the next token if it is this sign.
    pub(super) fn take(&mut self, sign: &Kind) -> bool {
        let mut ahead = self.clone();
        let found = ahead.start_of_next() < ahead.end && ahead.sign().as_ref() == Some(sign);
        if found {
            *self = ahead;
        }
        found
    }

    pub(super) fn next(&mut self) -> Result<Token, Error> {
        let before = self.at;
        let at = self.start_of_next();
        let kind = match self.rest().chars().next() {
            None => Kind::End,
            Some(quote @ ('"' | '\'' | '“' | '”' | '‘')) => self.quoted(quote)?,
            Some(_) => self.sign().map_or_else(|| self.word(), Ok)?,
        };
        Ok(Token {
            kind,
            at,
            touches: at == before,
            starts_line: self.text[before..at].contains('\n'),
        })
    }

    fn sign(&mut self) -> Option<Kind> {
        if self.rest().starts_with("->") || self.rest().starts_with("=>") {
            self.at += 2;
            return Some(Kind::Arrow);
        }
        let letter = self.rest().chars().next()?;
        let kind = match letter {
            '[' | '(' | '{' | '⟨' => Kind::Open(letter),
            ']' | ')' | '}' | '⟩' => Kind::Close(letter),
            ',' => Kind::Comma,
            ';' => Kind::Semicolon,
            ':' => Kind::Colon,
            '=' => Kind::Equals,
            '~' => Kind::Tilde,
            '→' => Kind::Arrow,
            _ => return None,
        };
        self.at += letter.len_utf8();
        Some(kind)
    }

    fn quoted(&mut self, quote: char) -> Result<Kind, Error> {
        let start = self.at;
        self.at += quote.len_utf8();
        // Lisp quotes a list.
        if quote == '\''
            && self.rest().starts_with('(')
            && !self.rest().lines().next().is_some_and(|line| line.contains('\''))
        {
            self.at += 1;
            return Ok(Kind::Open('('));
        }
        let close = match quote {
            '“' => '”',
            '‘' => '’',
            straight => straight,
        };
        let mut name = String::new();
        let mut letters = self.rest().char_indices().peekable();
        while let Some((offset, letter)) = letters.next().filter(|next| next.1 != '\n') {
            if letter == close {
                self.at += offset + letter.len_utf8();
                return Ok(Kind::Quoted(name));
            }
            let escaped = letters.next_if(|next| letter == '\\' && [close, '\\'].contains(&next.1));
            name.push(escaped.map_or(letter, |next| next.1));
        }
        Err(self.fail(start, say::unclosed(quote)))
    }

    fn bare_word(&mut self) -> &'a str {
        let rest = self.rest();
        let word = &rest[..rest.find(ends_word).unwrap_or(rest.len())];
        let word = &word
            [..["->", "//"].iter().filter_map(|end| word.find(end)).min().unwrap_or(word.len())];
        self.at += word.len();
        word
    }

    fn word(&mut self) -> Result<Kind, Error> {
        let start = self.at;
        let word = self.bare_word();
        if let Ok(whole) = word.parse::<i64>()
            && !self.rest().trim_start_matches(' ').starts_with('/')
        {
            return Ok(Kind::Number(whole.into()));
        }
        // Python's float('inf'), with any sign.
        if word.trim_start_matches(['-', '+']) == "float" && self.take(&Kind::Open('(')) {
            let inside =
                self.next()?.name().and_then(Score::read).filter(|_| self.take(&Kind::Close(')')));
            let inside = inside
                .ok_or_else(|| self.fail(start, crate::messages::input::not_a_number(word)))?;
            return Ok(Kind::Number(if word.starts_with('-') { -inside } else { inside }));
        }
        // Stray spaces may follow a sign, or stand around a fraction's bar.
        let is_sign = |letter: char| letter == '+' || Score::MINUS_SIGNS.contains(&letter);
        if !word.starts_with(|first: char| {
            first.is_ascii_digit() || is_sign(first) || ".∞".contains(first)
        }) {
            return Ok(Score::read(word).map_or_else(|| Kind::Word(word.into()), Kind::Number));
        }
        for _ in 0..3 {
            let (so_far, next) = (&self.text[start..self.at], self.rest().trim_start_matches(' '));
            if so_far.chars().all(is_sign)
                || so_far.ends_with('/')
                || (next.starts_with('/') && !next.starts_with("//") && !next.starts_with("/*"))
            {
                self.at = self.end - next.len();
                self.bare_word();
            }
        }
        let number =
            self.text[start..self.at].parse().map_err(|error: Error| error.at(self.text, start));
        match number {
            Err(_)
                if word.chars().all(char::is_alphanumeric)
                    && word.contains(char::is_alphabetic)
                    && !word.contains(['e', 'E']) =>
            {
                Ok(Kind::Word(word.into()))
            }
            number => number.map(Kind::Number),
        }
    }

    /// Skips a leading `tree =` or `const tree =` that stands before brackets.
    pub(super) fn skip_assignment(&mut self) {
        let mut ahead = self.clone();
        for _ in 0..3 {
            if !matches!(ahead.next().map(|token| token.kind), Ok(Kind::Word(_))) {
                return;
            }
            // Java and C declare arrays as `int[][] tree`.
            while ahead.rest().starts_with("[]") {
                ahead.at += 2;
            }
            if ahead.take(&Kind::Equals) {
                let value = ahead.peek().is_ok_and(|token| matches!(token.kind, Kind::Number(_)));
                if !value {
                    *self = ahead;
                }
                return;
            }
        }
    }

    /// Skips a list's bullet, and says whether there was one.
    pub(super) fn skip_bullet(&mut self) -> bool {
        let is_bullet = |word: &&str| {
            let numbered =
                word.strip_suffix(['.', ')']).is_some_and(|number| number.parse::<u16>().is_ok());
            numbered || ["-", "–", "*", "+", "•", "◦", "▪", "‣"].contains(word)
        };
        let bullet = self
            .rest()
            .split_once(' ')
            .filter(|(_, rest)| !rest.trim().is_empty())
            .map(|(word, _)| word)
            .filter(is_bullet);
        self.at += bullet.map_or(0, |bullet| bullet.len() + 1);
        bullet.is_some()
    }

    /// The text from `start` to the end of the last token.
    pub(super) fn since(&self, start: usize) -> &'a str {
        &self.text[start..self.at]
    }
}
