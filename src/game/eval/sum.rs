//! A formula multiplied out into a weighted sum, which shows the symmetries that it keeps and
//! the factor that clears its fractions.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::expression::{Expression, Operator};
use super::table::Table;
use super::terms::Term;
use crate::base::score::Score;
use crate::game::CellMap;

/// The numbers of a formula are finite, so they always have a sum and a product.
fn plus(left: &Score, right: &Score) -> Score {
    left.checked_add(right).unwrap_or(Score::ZERO)
}

fn times(left: &Score, right: &Score) -> Score {
    left.checked_mul(right).unwrap_or(Score::ZERO)
}

fn constant(expression: &Expression) -> Option<Score> {
    if expression.has(|part| matches!(part, Expression::Term(_))) {
        return None;
    }
    expression.value(&|_| Score::ZERO).ok()
}

pub(super) struct Sum {
    constant: Score,
    /// The weight of each cell, from all the tables and single cells together.
    weights: BTreeMap<usize, Score>,
    /// Everything else, each with its factor.
    parts: Vec<(Score, Expression)>,
}

impl Sum {
    pub(super) fn of(expression: &Expression) -> Sum {
        let mut sum = Sum { constant: Score::ZERO, weights: BTreeMap::new(), parts: Vec::new() };
        sum.add(&Score::ONE, expression);
        sum
    }

    fn add(&mut self, factor: &Score, expression: &Expression) {
        if let Some(number) = constant(expression) {
            self.constant = plus(&self.constant, &times(factor, &number));
            return;
        }
        match expression {
            Expression::Term(Term::Cell { place, .. }) => self.weigh(*place, factor),
            Expression::Term(Term::Table(table)) => {
                for (place, weight) in table.weights.iter().enumerate() {
                    self.weigh(place, &times(factor, weight));
                }
            }
            Expression::Negative(inner) => self.add(&-factor, inner),
            Expression::Brackets(inner) => self.add(factor, inner),
            Expression::Chain(first, rest)
                if matches!(rest[0].0, Operator::Add | Operator::Subtract) =>
            {
                self.add(factor, first);
                for (operator, right) in rest {
                    self.add(
                        &if *operator == Operator::Add { factor.clone() } else { -factor },
                        right,
                    );
                }
            }
            Expression::Chain(first, rest) => self.add_product(factor, first, rest),
            _ => self.parts.push((factor.clone(), expression.clone())),
        }
    }

    fn weigh(&mut self, place: usize, weight: &Score) {
        let total = self.weights.entry(place).or_insert(Score::ZERO);
        *total = plus(total, weight);
    }

    /// Moves a product's numbers into its factor.
    fn add_product(&mut self, factor: &Score, first: &Expression, rest: &[(Operator, Expression)]) {
        let mut factor = factor.clone();
        let mut others = Vec::new();
        for (operator, part) in std::iter::once(&(Operator::Multiply, first.clone())).chain(rest) {
            match constant(part).and_then(|number| operator.apply(&factor, &number).ok()) {
                Some(product) => factor = product,
                None => others.push((*operator, part.clone())),
            }
        }
        if let [(Operator::Multiply, only)] = others.as_slice() {
            self.add(&factor, only);
        } else {
            let one = Box::new(Expression::Number(Score::ONE));
            self.parts.push((factor, Expression::Chain(one, others)));
        }
    }

    /// Whether every board is sure to score as its image does: whether each set of weights that
    /// is added up anywhere in the formula is its own image. No other term minds a symmetry.
    pub(super) fn keeps(&self, map: &CellMap) -> bool {
        let is_mirrored = |(&place, weight): (&usize, &Score)| {
            let image = map.apply(1 << place).trailing_zeros() as usize;
            weight == self.weights.get(&image).unwrap_or(&Score::ZERO)
        };
        let mut inner = self.parts.iter().flat_map(|(_, part)| part.operands());
        self.weights.iter().all(is_mirrored) && inner.all(|operand| Sum::of(operand).keeps(map))
    }

    /// The sum times the least number that makes its factors whole, and that number.
    pub(super) fn in_whole_numbers(self) -> (Expression, Score) {
        let factors = self.parts.iter().map(|part| &part.0).chain(self.weights.values());
        let scale = Score::common_denominator(factors.chain([&self.constant]));
        let mut rest = Vec::new();
        if let Some((&last, _)) = self.weights.last_key_value() {
            let weight = |place| times(&scale, self.weights.get(&place).unwrap_or(&Score::ZERO));
            let table =
                Table { number: 1, columns: last + 1, weights: (0..=last).map(weight).collect() };
            rest.push((Operator::Add, Expression::Term(Term::Table(Arc::new(table)))));
        }
        for (factor, part) in self.parts {
            let factor = Expression::Number(times(&scale, &factor));
            rest.push((
                Operator::Add,
                Expression::Chain(Box::new(part), vec![(Operator::Multiply, factor)]),
            ));
        }
        let constant = Expression::Number(times(&scale, &self.constant));
        (
            if rest.is_empty() { constant } else { Expression::Chain(Box::new(constant), rest) },
            scale,
        )
    }
}
