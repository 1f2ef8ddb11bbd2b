//! Reads formulas as they are typed or printed: `10*(x2-o2)`, `3X₂(s) + X₁(s)`.

use super::NAMED;
use super::expression::{Expression, Function, Operator};
use super::terms::{Feature, Term};
use crate::error::Error;
use crate::keywords::Keyword;
use crate::messages::{Count, Text, input as say};
use crate::score::Score;

const MAX_LENGTH: usize = 10_000;
const MAX_NESTING: usize = 32;

/// Compiles a formula for a board with lines of `line_length`, or for a game without a board.
pub(super) fn parse(text: &str, line_length: Option<usize>) -> Result<Expression, Error> {
    if text.len() > MAX_LENGTH {
        return Err(Error::limit(say::formula_too_long(Count::from(MAX_LENGTH))));
    }
    let mut parser = Parser { text, at: 0, nesting: 0, line_length };
    // Textbooks begin with "Eval(s) =".
    if let Some((name, _)) = text.split_once('=').filter(|(name, _)| name.trim().ends_with("(s)")) {
        parser.at = name.len() + 1;
    }
    let expression = parser.sum()?;
    match parser.peek() {
        None => Ok(expression),
        Some(',') => Err(parser.fail(say::unexpected(',')).hint(say::decimal_point())),
        Some(other) => Err(parser.fail(say::unexpected(other)).hint(say::formula_parts())),
    }
}

struct Parser<'a> {
    text: &'a str,
    at: usize,
    nesting: usize,
    line_length: Option<usize>,
}

impl<'a> Parser<'a> {
    fn fail(&self, message: Text) -> Error {
        Error::input(message).at(self.text, self.at)
    }

    /// The next character that is not a space.
    fn peek(&mut self) -> Option<char> {
        self.take_while(char::is_whitespace);
        self.text[self.at..].chars().next()
    }

    fn take_while(&mut self, test: impl Fn(char) -> bool) -> &'a str {
        let rest = &self.text[self.at..];
        let taken = &rest[..rest.find(|letter| !test(letter)).unwrap_or(rest.len())];
        self.at += taken.len();
        taken
    }

    fn take(&mut self, any_of: &[char]) -> bool {
        let found = self.peek().filter(|next| any_of.contains(next));
        self.at += found.map_or(0, char::len_utf8);
        found.is_some()
    }

    fn chain(
        &mut self,
        operand: fn(&mut Self) -> Result<Expression, Error>,
        operator: fn(&mut Self) -> Option<Operator>,
    ) -> Result<Expression, Error> {
        let first = operand(self)?;
        let mut rest = Vec::new();
        while let Some(operator) = operator(self) {
            rest.push((operator, operand(self)?));
        }
        Ok(if rest.is_empty() { first } else { Expression::Chain(Box::new(first), rest) })
    }

    fn sum(&mut self) -> Result<Expression, Error> {
        self.chain(Self::product, |parser| {
            let add = parser.take(&['+']).then_some(Operator::Add);
            add.or_else(|| parser.take(&Score::MINUS_SIGNS).then_some(Operator::Subtract))
        })
    }

    fn product(&mut self) -> Result<Expression, Error> {
        self.chain(Self::factor, |parser| {
            if parser.take(&['/', '÷']) {
                return Some(Operator::Divide);
            }
            let implied =
                parser.peek().is_some_and(|next| next.is_alphabetic() || "([{".contains(next));
            (implied || parser.take(&['*', '×', '·', '⋅', '∗'])).then_some(Operator::Multiply)
        })
    }

    fn factor(&mut self) -> Result<Expression, Error> {
        let mut negations = 0;
        loop {
            if self.take(&Score::MINUS_SIGNS) {
                negations += 1;
            } else if !self.take(&['+']) {
                break;
            }
        }
        let mut factor = match self.peek() {
            Some('(' | '[' | '{') => Expression::Brackets(Box::new(self.bracketed(Self::sum)?)),
            Some('0'..='9' | '.') => self.number()?,
            Some(letter) if letter.is_alphabetic() => self.name()?,
            Some(other) => {
                return Err(self.fail(say::unexpected(other)).hint(say::formula_parts()));
            }
            None => return Err(self.fail(say::formula_ends()).hint(say::formula_parts())),
        };
        // Two signs are shown as they were typed. Any more cancel in pairs.
        while negations > 2 {
            negations -= 2;
        }
        for _ in 0..negations {
            factor = Expression::Negative(Box::new(factor));
        }
        Ok(factor)
    }

    fn bracketed<T>(&mut self, inside: fn(&mut Self) -> Result<T, Error>) -> Result<T, Error> {
        if self.nesting == MAX_NESTING {
            return Err(Error::limit(say::formula_too_deep(MAX_NESTING)).at(self.text, self.at));
        }
        let pairs = [('(', ')'), ('[', ']'), ('{', '}')];
        let Some((_, close)) = pairs.into_iter().find(|pair| self.take(&[pair.0])) else {
            return Err(self.fail(say::expected('(')));
        };
        self.nesting += 1;
        let inside = inside(self)?;
        self.nesting -= 1;
        if self.take(&[close]) { Ok(inside) } else { Err(self.fail(say::expected(close))) }
    }

    fn number(&mut self) -> Result<Expression, Error> {
        let start = self.at;
        let digits = self.take_while(|letter| letter.is_ascii_digit() || letter == '.');
        let number = digits.parse().map_err(|error: Error| error.at(self.text, start))?;
        Ok(Expression::Number(number))
    }

    fn name(&mut self) -> Result<Expression, Error> {
        let start = self.at;
        let mut name =
            self.take_while(|letter| letter.is_alphabetic() || letter == '_').to_lowercase();
        for digit in self.take_while(|letter| matches!(letter, '0'..='9' | '₀'..='₉')).chars() {
            name.extend(char::from_digit(u32::from(digit) % 16, 10));
        }
        if let Some(function) = Function::from_keyword(&name) {
            let arguments = self.bracketed(Self::arguments)?;
            if (function == Function::Abs) != (arguments.len() == 1) {
                return Err(Error::input(say::wrong_arguments()).at(self.text, start));
            }
            return Ok(Expression::Call(function, arguments));
        }
        if self.text[self.at..].get(..3).is_some_and(|next| next.eq_ignore_ascii_case("(s)")) {
            self.at += 3;
        }
        self.term(&name).map(Expression::Term).map_err(|error| error.at(self.text, start))
    }

    fn arguments(&mut self) -> Result<Vec<Expression>, Error> {
        let mut arguments = vec![self.sum()?];
        while self.take(&[',', ';']) {
            arguments.push(self.sum()?);
        }
        Ok(arguments)
    }

    fn term(&self, name: &str) -> Result<Term, Error> {
        match (Term::named(name), self.line_length) {
            (Some(Term::Count(..)), None) => Err(Error::input(say::needs_board(name))),
            (Some(Term::Count(_, Feature::Lines(marks))), Some(length))
                if marks as usize > length =>
            {
                Err(Error::input(say::too_many_marks(name, length)))
            }
            (Some(term), _) => Ok(term),
            (None, length) => {
                // A misspelt evaluation such as "open-line" is compared whole.
                let whole = self.text.trim();
                let is_name =
                    whole.chars().all(|letter| letter.is_alphabetic() || "-_ ".contains(letter));
                let name = if is_name && !whole.contains('_') { whole } else { name };
                if NAMED.into_iter().any(|named| named.eq_ignore_ascii_case(name)) {
                    return Err(
                        Error::input(say::named_in_formula(name)).hint(say::one_evaluation())
                    );
                }
                let terms: Vec<_> =
                    Term::all(length.unwrap_or(1)).into_iter().map(Term::name).collect();
                let known: Vec<_> =
                    NAMED.into_iter().chain(terms.iter().map(String::as_str)).collect();
                Err(Error::unknown(say::unknown_evaluation(name), name, &known))
            }
        }
    }
}
