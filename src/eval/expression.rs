//! A compiled formula: its value, its printed form and its range.

use super::terms::Term;
use crate::keywords::keywords;
use crate::score::Score;

#[derive(Clone, Debug)]
pub(super) enum Expression {
    Number(Score),
    Term(Term),
    Negative(Box<Expression>),
    /// Kept so that the working looks like what was typed.
    Brackets(Box<Expression>),
    /// Operators of equal precedence, applied from the left.
    Chain(Box<Expression>, Vec<(Operator, Expression)>),
    Call(Function, Vec<Expression>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
}

keywords! {
    pub(super) enum Function {
        Min = "min",
        Max = "max",
        Abs = "abs",
    }
}

impl Operator {
    /// `None` for a division by zero.
    fn apply(self, left: &Score, right: &Score) -> Option<Score> {
        match self {
            Operator::Add => left.checked_add(right),
            Operator::Subtract => left.checked_sub(right),
            Operator::Multiply => left.checked_mul(right),
            Operator::Divide => left.checked_div(right),
        }
    }
}

/// What is known about every value that an expression can take.
#[derive(Clone)]
pub(super) struct Range {
    low: Score,
    high: Score,
    /// No denominator exceeds this, so a value that is not zero is at least its reciprocal.
    denominator: Score,
}

impl Range {
    pub(super) fn size(&self) -> Score {
        self.low.abs().max(self.high.abs())
    }

    fn combine(&self, operator: Operator, right: &Range) -> Option<Range> {
        let mut denominator = self.denominator.checked_mul(&right.denominator)?;
        let mut ends = [right.low.clone(), right.high.clone()];
        if operator == Operator::Divide {
            denominator = denominator.checked_mul(&right.size().max(Score::ONE))?;
            if right.low <= Score::ZERO && Score::ZERO <= right.high {
                let least = Score::ONE.checked_div(&right.denominator)?;
                ends = [-&least, least];
            }
        }
        let corners = [&self.low, &self.high]
            .into_iter()
            .flat_map(|left| ends.iter().map(move |end| operator.apply(left, end)))
            .collect::<Option<Vec<Score>>>()?;
        Some(Range {
            low: corners.iter().min()?.clone(),
            high: corners.into_iter().max()?,
            denominator,
        })
    }
}

impl Expression {
    /// The value, or `None` for a division by zero.
    pub(super) fn value(&self, term: &impl Fn(Term) -> i64) -> Option<Score> {
        match self {
            Expression::Number(number) => Some(number.clone()),
            Expression::Term(name) => Some(term(*name).into()),
            Expression::Negative(inner) => Some(-inner.value(term)?),
            Expression::Brackets(inner) => inner.value(term),
            Expression::Chain(first, rest) => {
                rest.iter().try_fold(first.value(term)?, |left, (operator, right)| {
                    operator.apply(&left, &right.value(term)?)
                })
            }
            Expression::Call(function, arguments) => {
                let mut values = arguments.iter().map(|argument| argument.value(term));
                let first = values.next()??;
                match function {
                    Function::Abs => Some(first.abs()),
                    Function::Min => values.try_fold(first, |a, b| Some(a.min(b?))),
                    Function::Max => values.try_fold(first, |a, b| Some(a.max(b?))),
                }
            }
        }
    }

    /// The expression in print, with `term` in place of each term. Only the `outermost` sum
    /// has spaces, which shows its parts at a glance: `10·(1−0) + (3−1)`.
    pub(super) fn spell(&self, outermost: bool, term: &mut impl FnMut(Term) -> String) -> String {
        match self {
            Expression::Number(number) => number.typeset(),
            Expression::Term(name) => term(*name),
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
            Expression::Call(function, arguments) => {
                let arguments: Vec<_> =
                    arguments.iter().map(|one| one.spell(false, term)).collect();
                format!("{function}({})", arguments.join(", "))
            }
        }
    }

    /// Limits on the value, given limits on each term.
    pub(super) fn range(&self, term: &impl Fn(Term) -> (i64, i64)) -> Option<Range> {
        Some(match self {
            Expression::Number(number) => {
                let denominator = Score::from_ratio(number.ratio()?.denom().clone().into());
                Range { low: number.clone(), high: number.clone(), denominator }
            }
            Expression::Term(name) => {
                let (low, high) = term(*name);
                Range { low: low.into(), high: high.into(), denominator: Score::ONE }
            }
            Expression::Negative(inner) => {
                let inner = inner.range(term)?;
                Range { low: -inner.high, high: -inner.low, denominator: inner.denominator }
            }
            Expression::Brackets(inner) => inner.range(term)?,
            Expression::Chain(first, rest) => {
                rest.iter().try_fold(first.range(term)?, |left, (operator, right)| {
                    left.combine(*operator, &right.range(term)?)
                })?
            }
            Expression::Call(function, arguments) => {
                let mut ranges = arguments.iter().map(|argument| argument.range(term));
                let first = ranges.next()??;
                let pick = match function {
                    Function::Abs => {
                        return Some(Range { low: Score::ZERO, high: first.size(), ..first });
                    }
                    Function::Min => Score::min,
                    Function::Max => Score::max,
                };
                ranges.try_fold(first, |a, b| {
                    let b = b?;
                    let denominator = a.denominator.max(b.denominator);
                    Some(Range { low: pick(a.low, b.low), high: pick(a.high, b.high), denominator })
                })?
            }
        })
    }
}
