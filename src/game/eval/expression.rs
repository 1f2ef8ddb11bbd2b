//! A compiled formula: its value and its printed form.

use strum::{Display, IntoStaticStr, VariantArray};

use super::terms::Term;
use crate::base::keywords::Keyword;
use crate::base::score::Score;

/// The most binary digits of a number in a formula that has a power: about 300 decimal ones.
pub(super) const MOST_BITS: u64 = 1000;

#[derive(Clone, Debug)]
pub(super) enum Expression {
    Number(Score),
    Term(Term),
    Negative(Box<Expression>),
    /// Kept so that the working looks like what was typed.
    Brackets(Box<Expression>),
    /// Operators of equal precedence, applied from the left.
    Chain(Box<Expression>, Vec<(Operator, Expression)>),
    /// A base and an exponent.
    Power(Box<[Expression; 2]>),
    Comparison(Relation, Box<[Expression; 2]>),
    Call(Function, Vec<Expression>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Relation {
    #[strum(to_string = "<")]
    Less,
    #[strum(to_string = "≤")]
    AtMost,
    #[strum(to_string = ">")]
    Greater,
    #[strum(to_string = "≥")]
    AtLeast,
    #[strum(to_string = "==")]
    Equal,
    #[strum(to_string = "!=")]
    Unequal,
}

impl Keyword for Relation {}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Function {
    Min,
    Max,
    Abs,
    If,
}

impl Keyword for Function {}

/// Why an expression has no value.
#[derive(Clone, Copy, Debug)]
pub(super) enum Fault {
    DivisionByZero,
    FractionalPower,
    TooLarge,
}

impl Operator {
    #[inline]
    pub(super) fn apply(self, left: &Score, right: &Score) -> Result<Score, Fault> {
        let result = match self {
            Operator::Add => left.checked_add(right),
            Operator::Subtract => left.checked_sub(right),
            Operator::Multiply => left.checked_mul(right),
            Operator::Divide => left.checked_div(right),
        };
        result.ok_or(Fault::DivisionByZero)
    }
}

impl Relation {
    fn holds(self, left: &Score, right: &Score) -> bool {
        match self {
            Relation::Less => left < right,
            Relation::AtMost => left <= right,
            Relation::Greater => left > right,
            Relation::AtLeast => left >= right,
            Relation::Equal => left == right,
            Relation::Unequal => left != right,
        }
    }
}

impl Function {
    pub(super) fn takes(self, arguments: usize) -> bool {
        match self {
            Function::Abs => arguments == 1,
            Function::Min | Function::Max => arguments > 1,
            Function::If => arguments == 3,
        }
    }
}

pub(super) fn power(base: &Score, exponent: &Score) -> Result<Score, Fault> {
    if Score::common_denominator([exponent]) != Score::ONE {
        return Err(Fault::FractionalPower);
    }
    let exponent = exponent.to_i64().and_then(|whole| i32::try_from(whole).ok());
    match exponent {
        Some(exponent)
            if base.bits().saturating_sub(1) * u64::from(exponent.unsigned_abs()) <= MOST_BITS =>
        {
            base.checked_pow(exponent).ok_or(Fault::DivisionByZero)
        }
        _ => Err(Fault::TooLarge),
    }
}

/// A number as part of a longer text: in brackets if it has a sign or a stroke.
pub(super) fn operand(number: &Score) -> String {
    let text = number.typeset();
    if text.contains(['−', '/']) { format!("({text})") } else { text }
}

impl Expression {
    /// The expressions that this one is made of.
    pub(super) fn operands(&self) -> Vec<&Expression> {
        match self {
            Expression::Number(_) | Expression::Term(_) => Vec::new(),
            Expression::Negative(inner) | Expression::Brackets(inner) => vec![inner],
            Expression::Chain(first, rest) => {
                std::iter::once(&**first).chain(rest.iter().map(|link| &link.1)).collect()
            }
            Expression::Power(pair) | Expression::Comparison(_, pair) => pair.iter().collect(),
            Expression::Call(_, arguments) => arguments.iter().collect(),
        }
    }

    /// Whether this or any part of it passes a test.
    pub(super) fn has(&self, test: fn(&Expression) -> bool) -> bool {
        test(self) || self.operands().into_iter().any(|operand| operand.has(test))
    }

    /// Of `if`'s two results, only the one that is chosen is worked out.
    pub(super) fn value(&self, term: &impl Fn(&Term) -> Score) -> Result<Score, Fault> {
        Ok(match self {
            Expression::Number(number) => number.clone(),
            Expression::Term(name) => term(name),
            Expression::Negative(inner) => -inner.value(term)?,
            Expression::Brackets(inner) => inner.value(term)?,
            Expression::Chain(first, rest) => {
                let mut value = first.value(term)?;
                for (operator, right) in rest {
                    value = operator.apply(&value, &right.value(term)?)?;
                }
                value
            }
            Expression::Power(pair) => power(&pair[0].value(term)?, &pair[1].value(term)?)?,
            Expression::Comparison(relation, pair) => {
                i64::from(relation.holds(&pair[0].value(term)?, &pair[1].value(term)?)).into()
            }
            Expression::Call(function, arguments) => {
                let first = arguments[0].value(term)?;
                let mut rest = arguments[1..].iter().map(|argument| argument.value(term));
                match function {
                    Function::Abs => first.abs(),
                    Function::Min => rest.try_fold(first, |a, b| Ok(a.min(b?)))?,
                    Function::Max => rest.try_fold(first, |a, b| Ok(a.max(b?)))?,
                    Function::If if first == Score::ZERO => arguments[2].value(term)?,
                    Function::If => arguments[1].value(term)?,
                }
            }
        })
    }

    /// The expression in print, with `term` in place of each term. Only the `outermost` sum
    /// has spaces, which shows its parts at a glance: `10·(1−0) + (3−1)`.
    pub(super) fn spell(&self, outermost: bool, term: &mut impl FnMut(&Term) -> String) -> String {
        match self {
            Expression::Number(number) => operand(number),
            Expression::Term(name) => term(name),
            Expression::Negative(inner) => format!("−{}", inner.spell(outermost, term)),
            Expression::Brackets(inner) => format!("({})", inner.spell(outermost, term)),
            Expression::Chain(first, rest) => {
                rest.iter().fold(first.spell(false, term), |left, (operator, right)| {
                    let sign = match (operator, outermost) {
                        (Operator::Add, true) => " + ",
                        (Operator::Add, false) => "+",
                        (Operator::Subtract, true) => " − ",
                        (Operator::Subtract, false) => "−",
                        (Operator::Multiply, _) => "·",
                        (Operator::Divide, _) => "÷",
                    };
                    left + sign + &right.spell(false, term)
                })
            }
            Expression::Power(pair) => {
                format!("{}^{}", pair[0].spell(false, term), pair[1].spell(false, term))
            }
            Expression::Comparison(relation, pair) => {
                format!("{} {relation} {}", pair[0].spell(false, term), pair[1].spell(false, term))
            }
            Expression::Call(function, arguments) => {
                let arguments: Vec<_> =
                    arguments.iter().map(|one| one.spell(false, term)).collect();
                format!("{function}({})", arguments.join(", "))
            }
        }
    }
}
