//! Reads formulas as they are typed or printed: `10*(x2-o2)`, `3X₂(s) + X₁(s)`.

use std::sync::Arc;

use super::expression::{Expression, Function, Operator, Relation};
use super::table::{Table, leading_table, with_parameters};
use super::terms::{Term, Vocabulary};
use super::vocabulary;
use crate::base::error::Error;
use crate::base::keywords::Keyword;
use crate::base::messages::{Count, Text, formula as say, input};
use crate::base::score::Score;

const MAX_LENGTH: usize = 10_000;
const MAX_NESTING: usize = 32;

/// The longer spellings come first.
const RELATIONS: [(&str, Relation); 10] = [
    ("<=", Relation::AtMost),
    (">=", Relation::AtLeast),
    ("==", Relation::Equal),
    ("!=", Relation::Unequal),
    ("<>", Relation::Unequal),
    ("≤", Relation::AtMost),
    ("≥", Relation::AtLeast),
    ("≠", Relation::Unequal),
    ("<", Relation::Less),
    (">", Relation::Greater),
];

/// A name that stands for a number, in lower case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Parameter {
    pub(crate) name: String,
    pub(crate) value: Score,
}

/// Compiles a formula, and says which of the parameters it uses.
pub(super) fn parse(
    text: &str,
    vocabulary: Vocabulary,
    parameters: &[Parameter],
) -> Result<(Expression, Vec<Parameter>), Error> {
    if text.len() > MAX_LENGTH {
        return Err(Error::limit(say::too_long(Count::from(MAX_LENGTH))));
    }
    for parameter in parameters {
        vocabulary::check_free(&parameter.name, vocabulary.board())?;
    }
    let mut parser =
        Parser { text, at: 0, nesting: 0, vocabulary, parameters, used: Vec::new(), tables: 0 };
    // Textbooks begin with "Eval(s) =".
    if let Some((_, rest)) = super::split_heading(text).filter(|(name, _)| name.ends_with("(s)")) {
        parser.at = text.len() - rest.len();
    }
    let expression = parser.comparison()?;
    // A line of a program may be pasted with its end.
    parser.take(&[';']);
    match parser.peek() {
        None => {}
        Some(',') => return Err(parser.fail(input::unexpected(',')).hint(input::decimal_point())),
        Some(other) => return Err(parser.fail(input::unexpected(other)).hint(say::parts())),
    }
    let used = parameters.iter().filter(|parameter| parser.used.contains(&parameter.name));
    Ok((expression, used.cloned().collect()))
}

struct Parser<'a> {
    text: &'a str,
    at: usize,
    nesting: usize,
    vocabulary: Vocabulary<'a>,
    parameters: &'a [Parameter],
    used: Vec<String>,
    tables: usize,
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

    fn take_text(&mut self, text: &str) -> bool {
        let is_next = self.peek().is_some() && self.text[self.at..].starts_with(text);
        self.at += if is_next { text.len() } else { 0 };
        is_next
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

    fn relation(&mut self) -> Option<Relation> {
        RELATIONS.into_iter().find(|pair| self.take_text(pair.0)).map(|pair| pair.1)
    }

    fn comparison(&mut self) -> Result<Expression, Error> {
        let left = self.sum()?;
        let Some(relation) = self.relation() else {
            if self.peek() == Some('=') {
                return Err(self.fail(input::unexpected('=')).hint(say::double_equals()));
            }
            return Ok(left);
        };
        let right = self.sum()?;
        let end = self.at;
        if self.relation().is_some() {
            return Err(Error::input(say::chained())
                .hint(say::multiply_tests())
                .at(self.text, end));
        }
        Ok(Expression::Comparison(relation, Box::new([left, right])))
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
        let mut factor = self.power()?;
        // Two signs are shown as they were typed. Any more cancel in pairs.
        while negations > 2 {
            negations -= 2;
        }
        for _ in 0..negations {
            factor = Expression::Negative(Box::new(factor));
        }
        Ok(factor)
    }

    fn power(&mut self) -> Result<Expression, Error> {
        // These only make a table of the brackets that follow.
        for maker in ["np.array", "numpy.array", "new int[][]", "new double[][]"] {
            self.take_text(maker);
        }
        let base = match self.peek() {
            Some('(' | '[' | '{') => match leading_table(&self.text[self.at..], self.parameters) {
                Some(table) => self.table(table)?,
                None => Expression::Brackets(Box::new(self.bracketed(Self::comparison)?)),
            },
            Some('0'..='9' | '.') => self.number()?,
            Some(letter) if letter.is_alphabetic() => self.name()?,
            Some(other) => return Err(self.fail(input::unexpected(other)).hint(say::parts())),
            None => return Err(self.fail(say::ends()).hint(say::parts())),
        };
        let exponent = if self.take_text("^") || self.take_text("**") {
            self.nested(Self::factor)?
        } else if self.take_text("²") {
            Expression::Number(2.into())
        } else if self.take_text("³") {
            Expression::Number(3.into())
        } else {
            return Ok(base);
        };
        Ok(Expression::Power(Box::new([base, exponent])))
    }

    fn nested<T>(&mut self, inside: fn(&mut Self) -> Result<T, Error>) -> Result<T, Error> {
        if self.nesting == MAX_NESTING {
            return Err(Error::limit(say::too_deep(MAX_NESTING)).at(self.text, self.at));
        }
        self.nesting += 1;
        let inside = inside(self)?;
        self.nesting -= 1;
        Ok(inside)
    }

    fn bracketed<T>(&mut self, inside: fn(&mut Self) -> Result<T, Error>) -> Result<T, Error> {
        let pairs = [('(', ')'), ('[', ']'), ('{', '}')];
        let Some((_, close)) = pairs.into_iter().find(|pair| self.take(&[pair.0])) else {
            return Err(self.fail(input::expected('(')));
        };
        let inside = self.nested(inside)?;
        if self.take(&[close]) { Ok(inside) } else { Err(self.fail(input::expected(close))) }
    }

    fn table(&mut self, text: &str) -> Result<Expression, Error> {
        let geometry =
            self.vocabulary.board().ok_or_else(|| self.fail(say::table_needs_board()))?;
        self.tables += 1;
        let numbers = with_parameters(text, self.parameters, |parameter| {
            self.used.push(parameter.name.clone());
            parameter.value.to_string()
        });
        // A minus before a parameter that is negative.
        let numbers = numbers.replace("--", "");
        let table = Table::read(&numbers, geometry, self.tables)
            .map_err(|error| error.at(self.text, self.at))?;
        self.at += text.len();
        Ok(Expression::Term(Term::Table(Arc::new(table))))
    }

    fn number(&mut self) -> Result<Expression, Error> {
        let start = self.at;
        let digits = self.take_while(|letter| letter.is_ascii_digit() || letter == '.');
        let number = digits.parse().map_err(|error: Error| error.at(self.text, start))?;
        // `1e3` could be a thousand, or once the cell e3.
        if let [b'e' | b'E', b'0'..=b'9', ..] = self.text.as_bytes()[self.at..] {
            return Err(self.fail(say::exponent_or_cell()).hint(say::write_power()));
        }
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
            if !function.takes(arguments.len()) {
                return Err(Error::input(say::wrong_arguments()).at(self.text, start));
            }
            return Ok(Expression::Call(function, arguments));
        }
        if let Some(parameter) = self.parameters.iter().find(|parameter| parameter.name == name) {
            self.used.push(name);
            return Ok(Expression::Number(parameter.value.clone()));
        }
        if self.text[self.at..].get(..3).is_some_and(|next| next.eq_ignore_ascii_case("(s)")) {
            self.at += 3;
        }
        let term = vocabulary::term(&name, self.vocabulary, self.text);
        term.map(Expression::Term).map_err(|error| error.at(self.text, start))
    }

    fn arguments(&mut self) -> Result<Vec<Expression>, Error> {
        let mut arguments = vec![self.comparison()?];
        while self.take(&[',', ';']) {
            arguments.push(self.comparison()?);
        }
        Ok(arguments)
    }
}
