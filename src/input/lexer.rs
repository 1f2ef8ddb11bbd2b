//! The words and signs of every notation.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;

use super::text::declaration_length;
use crate::base::error::Error;
use crate::base::messages::{Text, input, tree as say};
use crate::base::score::Score;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Kind<'a> {
    Open(char),
    Close(char),
    Comma,
    Semicolon,
    Colon,
    Equals,
    Tilde,
    Arrow,
    Number(Score),
    /// `?`, for a leaf whose value is not given.
    Unknown,
    Word(&'a str),
    Quoted(Cow<'a, str>),
    End,
}

/// What may stand for a leaf's value.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Leaf {
    Number(Score),
    Unknown,
}

impl Leaf {
    /// Reads one that a string holds.
    pub(super) fn read(text: &str) -> Result<Leaf, Error> {
        if text.trim() == "?" { Ok(Leaf::Unknown) } else { text.parse().map(Leaf::Number) }
    }

    pub(super) fn number(self) -> Option<Score> {
        if let Leaf::Number(number) = self { Some(number) } else { None }
    }
}

impl fmt::Display for Leaf {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Leaf::Number(number) => number.fmt(out),
            Leaf::Unknown => out.write_str("?"),
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Token<'a> {
    pub(super) kind: Kind<'a>,
    pub(super) at: usize,
    /// The token as it was typed.
    pub(super) text: &'a str,
    /// Whether nothing stands between this token and the one before.
    pub(super) touches: bool,
    pub(super) starts_line: bool,
}

impl Token<'_> {
    /// The text of a word, or of what stands in quotes.
    pub(super) fn name(&self) -> Option<&str> {
        match &self.kind {
            Kind::Word(name) => Some(name),
            Kind::Quoted(name) => Some(name),
            _ => None,
        }
    }

    /// A name, or a whole number that could serve as one.
    pub(super) fn identifier(&self) -> Option<&str> {
        if self.is_whole_number() { Some(self.text) } else { self.name() }
    }

    /// Whether it is a number, or the `?` that stands for one.
    pub(super) fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Number(_) | Kind::Unknown)
    }

    pub(super) fn is_whole_number(&self) -> bool {
        self.is_number() && self.text.bytes().all(|byte| byte.is_ascii_digit())
    }

    pub(super) fn opens(&self) -> bool {
        matches!(self.kind, Kind::Open(_))
    }

    pub(super) fn leaf(&self) -> Option<Leaf> {
        if self.kind == Kind::Unknown {
            Some(Leaf::Unknown)
        } else {
            self.score().map(Leaf::Number)
        }
    }

    /// A number, which may stand in quotes, since JSON has no bare infinity or fraction.
    pub(super) fn score(&self) -> Option<Score> {
        match &self.kind {
            Kind::Number(score) => Some(score.clone()),
            Kind::Quoted(text) => Score::read(text),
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
    /// Whether a number is only a word, and `%` and `;` start no comment.
    is_plain: bool,
}

fn sign_of(letter: char) -> Option<Kind<'static>> {
    Some(match letter {
        '[' | '(' | '{' | '⟨' => Kind::Open(letter),
        ']' | ')' | '}' | '⟩' => Kind::Close(letter),
        ',' => Kind::Comma,
        ';' => Kind::Semicolon,
        ':' => Kind::Colon,
        '=' => Kind::Equals,
        '~' => Kind::Tilde,
        '→' => Kind::Arrow,
        _ => return None,
    })
}

fn is_sign_of_number(letter: char) -> bool {
    letter == '+' || Score::MINUS_SIGNS.contains(&letter)
}

/// The bracket that closes this one.
fn partner(open: char) -> char {
    match open {
        '[' => ']',
        '(' => ')',
        '{' => '}',
        _ => '⟩',
    }
}

impl<'a> Lexer<'a> {
    /// How many tokens are enough to tell one notation from another.
    const SAMPLE: usize = 5000;
    const SAMPLED_BYTES: usize = 1 << 21;

    pub(super) fn new(text: &'a str) -> Self {
        Lexer::over(text, 0..text.len())
    }

    /// A lexer for a part of the text.
    pub(super) fn over(text: &'a str, range: Range<usize>) -> Self {
        Lexer { text, at: range.start, end: range.end, is_plain: false }
    }

    /// The same lexer for text whose words are no scores: cells, counts or a diagram's source.
    pub(super) fn plain(self) -> Self {
        Lexer { is_plain: true, ..self }
    }

    pub(super) fn is_plain(&self) -> bool {
        self.is_plain
    }

    pub(super) fn fail(&self, at: usize, message: Text) -> Error {
        Error::input(message).at(self.text, at)
    }

    pub(super) fn unexpected(&self, token: &Token) -> Error {
        let found: String = token.text.chars().take(20).collect();
        match token.kind {
            Kind::End => self.fail(token.at, say::missing_child()),
            _ => self.fail(token.at, input::unexpected(found)),
        }
    }

    /// The whole text, of which this lexer may cover only a part.
    pub(super) fn text(&self) -> &'a str {
        self.text
    }

    pub(super) fn at(&self) -> usize {
        self.at
    }

    pub(super) fn rest(&self) -> &'a str {
        &self.text[self.at..self.end]
    }

    /// Passes over this many bytes.
    pub(super) fn skip(&mut self, length: usize) {
        self.at += length;
    }

    /// Takes this text, if it comes next with no space before it.
    pub(super) fn take_text(&mut self, expected: &str) -> bool {
        let found = self.rest().starts_with(expected);
        self.at += if found { expected.len() } else { 0 };
        found
    }

    pub(super) fn take_while(&mut self, test: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let taken = &rest[..rest.find(|letter| !test(letter)).unwrap_or(rest.len())];
        self.at += taken.len();
        taken
    }

    /// The text up to `end`, which is taken too. The error points at `start`.
    pub(super) fn take_until(&mut self, end: &str, start: usize) -> Result<&'a str, Error> {
        let Some((inside, _)) = self.rest().split_once(end) else {
            let open = self.text[start..].chars().next().unwrap_or(' ');
            return Err(self.fail(start, say::unclosed(open)));
        };
        self.at += inside.len() + end.len();
        Ok(inside)
    }

    /// The error for whatever character comes next.
    pub(super) fn stuck(&self) -> Error {
        match self.rest().chars().next() {
            None | Some('\n') => self.fail(self.at, say::missing_child()),
            Some(found) => self.fail(self.at, input::unexpected(found)),
        }
    }

    /// Skips spaces and comments, and returns where the next token starts.
    pub(super) fn start_of_next(&mut self) -> usize {
        loop {
            let rest = self.rest().trim_start();
            self.at = self.end - rest.len();
            let length = match rest.as_bytes() {
                [b'#', ..] | [b'/', b'/', ..] | [b'`', b'`', b'`', ..] => rest.find('\n'),
                [b'%' | b';', ..] if self.is_plain => return self.at,
                [b'%', ..] | [b';', b';', ..] => rest.find('\n'),
                [b';', ..] if self.is_first_on_line() => rest.find('\n'),
                [b'/', b'*', ..] => rest.find("*/").map(|end| end + 2),
                [b'n', b'e', b'w', b' ', ..] => match array_creation_length(rest) {
                    None => return self.at,
                    length => length,
                },
                _ => return self.at,
            };
            self.at += length.unwrap_or(rest.len());
        }
    }

    fn is_first_on_line(&self) -> bool {
        let before = self.text[..self.at].trim_end_matches([' ', '\t']);
        before.is_empty() || before.ends_with('\n')
    }

    /// Skips a leading `tree =` or `int tree[8] =`, unless a lone number follows it.
    pub(super) fn skip_declaration(&mut self) {
        let mut ahead = self.clone();
        ahead.start_of_next();
        let Some(length) = declaration_length(ahead.rest()) else { return };
        let names_role = ahead.peek().is_ok_and(|first| super::words::role_of(&first).is_some());
        ahead.skip(length);
        let mut value = ahead.clone();
        let is_leaf = value.next().is_ok_and(|first| first.is_number())
            && !value.peek().is_ok_and(|second| {
                second.is_number() || second.kind == Kind::Comma || second.opens()
            });
        if !names_role && !is_leaf {
            *self = ahead;
        }
    }

    pub(super) fn peek(&self) -> Result<Token<'a>, Error> {
        self.clone().next()
    }

    pub(super) fn is_at_end(&self) -> bool {
        self.clone().start_of_next() == self.end
    }

    /// The first tokens, as far as they can be read. Of a long run without brackets or line ends
    /// only the start is kept, so that one wide node does not hide what follows it.
    pub(super) fn sample(&self) -> Vec<Token<'a>> {
        let mut lexer = self.clone();
        let mut tokens = Vec::new();
        let mut run = 0;
        while let Ok(token) = lexer.next() {
            let ends_run =
                token.starts_line || matches!(token.kind, Kind::Open(_) | Kind::Close(_));
            run = if ends_run { 0 } else { run + 1 };
            let has_enough =
                tokens.len() == Lexer::SAMPLE || lexer.at - self.at > Lexer::SAMPLED_BYTES;
            if token.kind == Kind::End || has_enough {
                break;
            }
            if run < Lexer::SAMPLE / 10 {
                tokens.push(token);
            }
        }
        tokens
    }

    /// Whether the next token is this sign.
    pub(super) fn sees(&self, sign: &Kind) -> bool {
        self.clone().take(sign)
    }

    /// Takes the next token if it is this sign.
    pub(super) fn take(&mut self, sign: &Kind) -> bool {
        let mut ahead = self.clone();
        ahead.start_of_next();
        let found = ahead.sign().as_ref() == Some(sign);
        if found {
            *self = ahead;
        }
        found
    }

    /// Takes the next token if it closes the bracket `open`, which stands at `at`.
    pub(super) fn take_close(&mut self, open: char, at: usize) -> Result<bool, Error> {
        let mut ahead = self.clone();
        let start = ahead.start_of_next();
        match ahead.sign() {
            Some(Kind::Close(close)) if close == partner(open) => {
                *self = ahead;
                Ok(true)
            }
            Some(Kind::Close(close)) => Err(self.fail(start, say::mismatched(open, close))),
            None if start == self.end => Err(self.fail(at, say::unclosed(open))),
            _ => Ok(false),
        }
    }

    /// Refuses whatever follows a whole tree, apart from the semicolon that ends a statement.
    pub(super) fn finish(&mut self) -> Result<(), Error> {
        while self.take(&Kind::Semicolon) || self.take(&Kind::Comma) {}
        let next = self.next()?;
        if next.kind == Kind::End { Ok(()) } else { Err(self.unexpected(&next)) }
    }

    pub(super) fn next(&mut self) -> Result<Token<'a>, Error> {
        let before = self.at;
        let at = self.start_of_next();
        let kind = match self.rest().chars().next() {
            None => Kind::End,
            Some(quote @ ('"' | '\'' | '“' | '”' | '‘' | '’')) => self.quoted(quote)?,
            Some(_) => match self.sign() {
                Some(sign) => sign,
                None if self.is_plain => Kind::Word(self.bare_word()),
                None => self.word_or_number()?,
            },
        };
        let starts_line = at > before && self.text[before..at].contains('\n');
        Ok(Token { kind, at, text: &self.text[at..self.at], touches: at == before, starts_line })
    }

    fn sign(&mut self) -> Option<Kind<'a>> {
        let (kind, length) = match self.rest().as_bytes() {
            [b'-' | b'=', b'>', ..] => (Kind::Arrow, 2),
            [b'-', b'-', b'>', ..] => (Kind::Arrow, 3),
            _ => {
                let letter = self.rest().chars().next()?;
                (sign_of(letter)?, letter.len_utf8())
            }
        };
        self.at += length;
        Some(kind)
    }

    fn quoted(&mut self, quote: char) -> Result<Kind<'a>, Error> {
        let start = self.at;
        self.at += quote.len_utf8();
        // A word processor may curl either quote either way.
        let closers = ["“”", "‘’"].into_iter().find(|pair| pair.contains(quote));
        let closes = |letter: char| closers.map_or(letter == quote, |pair| pair.contains(letter));
        let rest = self.rest();
        let mut escaped = false;
        for (offset, letter) in rest.char_indices().take_while(|(_, letter)| *letter != '\n') {
            if closes(letter) && !escaped {
                self.at += offset + letter.len_utf8();
                return Ok(Kind::Quoted(unescaped(&rest[..offset], letter)));
            }
            escaped = letter == '\\' && !escaped;
        }
        // Lisp quotes a list with one apostrophe.
        if quote == '\'' && rest.starts_with('(') {
            self.at += 1;
            return Ok(Kind::Open('('));
        }
        Err(self.fail(start, say::unclosed(quote)))
    }

    /// The letters up to the next space, sign or comment. `Node::new` is one word.
    fn bare_word(&mut self) -> &'a str {
        let rest = self.rest();
        let mut length = 0;
        while let Some(letter) = rest[length..].chars().next() {
            length += match rest.as_bytes()[length..] {
                [b':', b':', ..] => 2,
                [b'-', b'>', ..] | [b'-', b'-', b'>', ..] | [b'/', b'/', ..] => break,
                _ if letter.is_ascii_alphanumeric() => 1,
                _ if letter.is_whitespace() || sign_of(letter).is_some() => break,
                _ if matches!(letter, '#' | '"' | '“' | '”' | '‘') => break,
                _ => letter.len_utf8(),
            };
        }
        self.at += length;
        &rest[..length]
    }

    fn word_or_number(&mut self) -> Result<Kind<'a>, Error> {
        let start = self.at;
        let word = self.bare_word();
        if let Ok(whole) = word.parse::<i64>()
            && !self.rest().trim_start_matches(' ').starts_with('/')
        {
            return Ok(Kind::Number(whole.into()));
        }
        if word == "?" {
            return Ok(Kind::Unknown);
        }
        if word.trim_start_matches(['-', '+']) == "float" && self.rest().starts_with('(') {
            return self.python_float(word, start);
        }
        // A stray space may follow a sign. A dash before anything but a number is a word.
        if word.chars().all(is_sign_of_number) {
            let after_sign = self.at;
            self.skip_spaces();
            self.bare_word();
            if Score::read(&self.text[start..self.at]).is_none() {
                self.at = after_sign;
                return Ok(Kind::Word(word));
            }
        }
        let is_numeric = |first: char| {
            first.is_ascii_digit() || is_sign_of_number(first) || ".∞".contains(first)
        };
        if !word.starts_with(is_numeric) {
            let infinity =
                if word.starts_with(['i', 'I', 'm', 'M']) { Score::read(word) } else { None };
            return Ok(infinity.map_or(Kind::Word(word), Kind::Number));
        }
        self.spaced_fraction();
        // `2a` is a name, but `2e` is a number gone wrong.
        let is_name = word.chars().all(char::is_alphanumeric)
            && word.contains(char::is_alphabetic)
            && !word.contains(['e', 'E']);
        match self.text[start..self.at].parse::<Score>() {
            Ok(score) => Ok(Kind::Number(score)),
            Err(_) if is_name => Ok(Kind::Word(word)),
            Err(error) => Err(error.at(self.text, start)),
        }
    }

    fn skip_spaces(&mut self) {
        self.at = self.end - self.rest().trim_start_matches(' ').len();
    }

    /// Takes the rest of a fraction that has spaces around its bar.
    fn spaced_fraction(&mut self) {
        let next = self.rest().trim_start_matches(' ');
        if next.starts_with('/') && !next.starts_with("//") && !next.starts_with("/*") {
            self.skip_spaces();
            self.bare_word();
        }
        if self.text[..self.at].ends_with('/') {
            self.skip_spaces();
            self.bare_word();
        }
    }

    /// The rest of Python's `float('inf')` or `-float('inf')`.
    fn python_float(&mut self, word: &str, start: usize) -> Result<Kind<'a>, Error> {
        let inside = self.rest()[1..].split_once(')').map_or("", |(inside, _)| inside);
        let score = Score::read(inside.trim_matches(['\'', '"', ' ']))
            .ok_or_else(|| self.fail(start, input::not_a_number(word)))?;
        self.at += inside.len() + 2;
        Ok(Kind::Number(if word.starts_with('-') { -score } else { score }))
    }
}

/// The length of Java's `new int[][]` before an opening brace.
fn array_creation_length(text: &str) -> Option<usize> {
    let length = text.find(|letter: char| !letter.is_alphanumeric() && !" []".contains(letter))?;
    (text[length..].starts_with('{') && text[..length].trim_end().ends_with("[]")).then_some(length)
}

/// The text between quotes, where a backslash may stand before the quote or before itself.
fn unescaped(text: &str, quote: char) -> Cow<'_, str> {
    if !text.contains('\\') {
        return Cow::Borrowed(text);
    }
    let mut plain = String::new();
    let mut letters = text.chars().peekable();
    while let Some(letter) = letters.next() {
        let escaped = letters.next_if(|&next| letter == '\\' && (next == quote || next == '\\'));
        plain.push(escaped.unwrap_or(letter));
    }
    Cow::Owned(plain)
}
