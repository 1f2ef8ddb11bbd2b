//! Limits on a formula's value, above which the default win is set.

use super::expression::{Expression, Fault, Function, MOST_BITS, Operator, power};
use super::terms::Term;
use crate::base::score::Score;

/// What is known about every value that an expression can take.
#[derive(Clone)]
struct Range {
    low: Score,
    high: Score,
    /// No denominator exceeds this, so a value that is not zero is at least its reciprocal.
    denominator: Score,
}

fn times(left: &Score, right: &Score) -> Result<Score, Fault> {
    Operator::Multiply.apply(left, right)
}

impl Range {
    fn exactly(number: &Score) -> Range {
        let denominator = Score::common_denominator([number]);
        Range { low: number.clone(), high: number.clone(), denominator }
    }

    fn size(&self) -> Score {
        self.low.abs().max(self.high.abs())
    }

    fn combine(&self, operator: Operator, right: &Range) -> Result<Range, Fault> {
        let mut denominator = times(&self.denominator, &right.denominator)?;
        let mut ends = [right.low.clone(), right.high.clone()];
        if operator == Operator::Divide {
            denominator = times(&denominator, &right.size().max(Score::ONE))?;
            if right.low <= Score::ZERO && Score::ZERO <= right.high {
                let least = Operator::Divide.apply(&Score::ONE, &right.denominator)?;
                ends = [-&least, least];
            }
        }
        let mut corners = Vec::new();
        for left in [&self.low, &self.high] {
            for end in &ends {
                corners.push(operator.apply(left, end)?);
            }
        }
        corners.sort();
        Ok(Range { low: corners[0].clone(), high: corners[3].clone(), denominator })
    }

    fn raised(&self, exponent: &Range) -> Result<Range, Fault> {
        let is_fixed = exponent.low == exponent.high;
        if !is_fixed && exponent.denominator != Score::ONE {
            return Err(Fault::FractionalPower);
        }
        if is_fixed && self.low == self.high && self.low != Score::ZERO {
            return Ok(Range::exactly(&power(&self.low, &exponent.low)?));
        }
        // A negative power turns the base over, so its numerator and denominator change places.
        let up = exponent.high.clone().max(Score::ZERO);
        let down = (-&exponent.low).max(Score::ZERO);
        let base = self.size().max(Score::ONE);
        let numerator = times(&base, &self.denominator)?;
        let size = power(&base, &up)?.max(power(&self.denominator, &down)?);
        let denominator = power(&self.denominator, &up)?.max(power(&numerator, &down)?);
        let low = if self.low.is_negative() { -&size } else { Score::ZERO };
        Ok(Range { low, high: size, denominator })
    }

    /// The range of one or the other, given how to pick each end.
    fn either(self, other: Range, [low, high]: [fn(Score, Score) -> Score; 2]) -> Range {
        Range {
            low: low(self.low, other.low),
            high: high(self.high, other.high),
            denominator: self.denominator.max(other.denominator),
        }
    }
}

struct Surveyor<'a> {
    term: &'a dyn Fn(&Term) -> [Score; 2],
    /// Without a power, a formula's numbers are no longer than its text.
    has_power: bool,
}

/// A size that the expression's value never exceeds, given limits on each term.
pub(super) fn reach(
    expression: &Expression,
    term: &dyn Fn(&Term) -> [Score; 2],
) -> Result<Score, Fault> {
    let has_power = expression.has(|part| matches!(part, Expression::Power(_)));
    Ok(Surveyor { term, has_power }.range(expression)?.size())
}

impl Surveyor<'_> {
    fn checked(&self, range: Range) -> Result<Range, Fault> {
        let bits = range.size().bits().max(range.denominator.bits());
        if self.has_power && bits > MOST_BITS { Err(Fault::TooLarge) } else { Ok(range) }
    }

    fn range(&self, expression: &Expression) -> Result<Range, Fault> {
        Ok(match expression {
            Expression::Number(number) => Range::exactly(number),
            Expression::Term(term) => {
                let [low, high] = (self.term)(term);
                let denominator = match term {
                    Term::Table(table) => Score::common_denominator(&table.weights),
                    _ => Score::ONE,
                };
                Range { low, high, denominator }
            }
            Expression::Negative(inner) => {
                let inner = self.range(inner)?;
                Range { low: -inner.high, high: -inner.low, denominator: inner.denominator }
            }
            Expression::Brackets(inner) => self.range(inner)?,
            Expression::Chain(first, rest) => {
                let mut range = self.range(first)?;
                for (operator, right) in rest {
                    range = self.checked(range.combine(*operator, &self.range(right)?)?)?;
                }
                range
            }
            Expression::Power(pair) => {
                self.checked(self.range(&pair[0])?.raised(&self.range(&pair[1])?)?)?
            }
            Expression::Comparison(_, pair) => {
                self.range(&pair[0])?;
                self.range(&pair[1])?;
                Range { low: Score::ZERO, high: Score::ONE, denominator: Score::ONE }
            }
            Expression::Call(function, arguments) => self.of_call(*function, arguments)?,
        })
    }

    fn of_call(&self, function: Function, arguments: &[Expression]) -> Result<Range, Fault> {
        let first = self.range(&arguments[0])?;
        let rest: Vec<Range> =
            arguments[1..].iter().map(|one| self.range(one)).collect::<Result<_, _>>()?;
        Ok(match function {
            Function::Abs => Range { low: Score::ZERO, high: first.size(), ..first },
            Function::Min => rest.into_iter().fold(first, |a, b| a.either(b, [Score::min; 2])),
            Function::Max => rest.into_iter().fold(first, |a, b| a.either(b, [Score::max; 2])),
            Function::If => rest[0].clone().either(rest[1].clone(), [Score::min, Score::max]),
        })
    }
}
