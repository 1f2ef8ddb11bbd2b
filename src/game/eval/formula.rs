//! An evaluation as users give it: a name, a formula or a program.

use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use super::counting::{Kept, Terms};
use super::expression::{Expression, Fault, operand};
use super::named::{source_of, split_label};
use super::parser::{Parameter, parse};
use super::sum::Sum;
use super::terms::Term;
use super::{Evaluator, Working, range};
use crate::base::error::Error;
use crate::base::messages::{formula as say, printable};
use crate::base::score::Score;
use crate::game::remote::RemoteState;
use crate::game::{LineGame, Side, View};

/// An evaluation that counts lines and marks, compiled once for one game.
///
/// ```
/// use plytree::{Evaluator, Formula, LineGame, Score};
///
/// let game = LineGame::tic_tac_toe();
/// let formula = Formula::new("3X2 + X1 - (3O2 + O1)", &game)?;
/// assert_eq!(formula.estimate(&game, &game.board("X../.O./...")?)?, Score::from(-1));
/// # Ok::<(), plytree::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Formula {
    name: String,
    source: Source,
    reach: Score,
    /// The parameters that it uses.
    parameters: Vec<Parameter>,
}

#[derive(Clone, Debug)]
enum Source {
    Expression(Expression),
    /// `is_symmetric` is the user's word for it.
    Program {
        oracle: Oracle,
        is_symmetric: bool,
    },
}

/// A position that a user's program is asked about.
pub(crate) struct Asked<'a> {
    /// It is worked out only if it is needed.
    pub(crate) view: &'a dyn Fn() -> View,
    pub(crate) mover: Side,
    pub(crate) remote: Option<&'a RemoteState>,
}

/// Asks a user's program for its estimate.
type Ask = dyn FnMut(Asked) -> Result<Score, Error> + Send;

#[derive(Clone)]
struct Oracle(Arc<Mutex<Box<Ask>>>);

impl fmt::Debug for Oracle {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("Oracle")
    }
}

impl Formula {
    /// Compiles a formula, or one of `galo`, `open-lines`, `aima`, `cells` and `zero`.
    /// In misère play those five are negated, and a typed formula is not. `LABEL=` before either
    /// gives it that name.
    pub fn new(text: &str, game: &LineGame) -> Result<Formula, Error> {
        Formula::compile(text, game, &[])
    }

    pub(crate) fn compile(
        text: &str,
        game: &impl Terms,
        parameters: &[Parameter],
    ) -> Result<Formula, Error> {
        let (label, text) = split_label(text);
        let (name, source) = match source_of(text, game.vocabulary())? {
            Some(named) => named,
            None => (printable(text.trim()), text.to_owned()),
        };
        let name = label.map_or(name, printable);
        let (expression, parameters) = parse(&source, game.vocabulary(), parameters)?;
        let reach =
            range::reach(&expression, &|term| game.limits(term)).map_err(|fault| match fault {
                Fault::FractionalPower => Error::input(say::fractional_power(&name)),
                Fault::TooLarge | Fault::DivisionByZero => {
                    Error::limit(say::power_too_large(&name))
                }
            })?;
        let has_own = expression.has(|part| matches!(part, Expression::Term(Term::Own)));
        let reach = if has_own { Score::INFINITY } else { reach };
        Ok(Formula { name, source: Source::Expression(expression), reach, parameters })
    }

    /// A user's program. Nothing is known of its estimates' size, or of their symmetries.
    pub(crate) fn of_program(ask: Box<Ask>) -> Formula {
        let source =
            Source::Program { oracle: Oracle(Arc::new(Mutex::new(ask))), is_symmetric: false };
        Formula { name: String::new(), source, reach: Score::INFINITY, parameters: Vec::new() }
    }

    pub(crate) fn named(self, name: &str) -> Formula {
        Formula { name: printable(name.trim()), ..self }
    }

    /// Takes a program to score a position's images alike.
    pub(crate) fn trusted_with_symmetry(mut self) -> Formula {
        if let Source::Program { is_symmetric, .. } = &mut self.source {
            *is_symmetric = true;
        }
        self
    }

    pub(crate) fn label(&self) -> &str {
        &self.name
    }

    pub(crate) fn parameters(&self) -> &[Parameter] {
        &self.parameters
    }

    /// The formula in print, such as `10·(x2−o2) + (x1−o1)`. A program has none.
    pub(crate) fn definition(&self) -> Option<String> {
        Some(self.expression()?.spell(true, &mut Term::written))
    }

    fn expression(&self) -> Option<&Expression> {
        if let Source::Expression(expression) = &self.source { Some(expression) } else { None }
    }

    /// A multiple of this evaluation that is quicker to work out, since fractions are slow; and
    /// the factor.
    pub(crate) fn in_whole_numbers(&self) -> (Formula, Score) {
        let Some(expression) = self.expression() else { return (self.clone(), Score::ONE) };
        let (expression, scale) = Sum::of(expression).in_whole_numbers();
        let reach = self.reach.checked_mul(&scale).unwrap_or(Score::INFINITY);
        (Formula { source: Source::Expression(expression), reach, ..self.clone() }, scale)
    }

    #[cold]
    fn failure(&self, fault: Fault, view: &View) -> Error {
        match fault {
            Fault::DivisionByZero => {
                Error::input(say::division_by_zero(&self.name, view.to_string()))
                    .hint(say::guard_division())
            }
            Fault::FractionalPower => Error::input(say::fractional_power(&self.name)),
            Fault::TooLarge => Error::limit(say::power_too_large(&self.name)),
        }
    }
}

impl<G: Terms> Evaluator<G> for Formula {
    fn name(&self) -> String {
        self.name.clone()
    }

    #[inline]
    fn estimate(&self, game: &G, state: &G::State) -> Result<Score, Error> {
        match &self.source {
            Source::Expression(expression) => expression
                .value(&|term: &Term| game.count(term, state))
                .map_err(|fault| self.failure(fault, &game.view(state))),
            Source::Program { oracle, .. } => {
                let mut ask = oracle.0.lock().unwrap_or_else(PoisonError::into_inner);
                let mover = game.role(state).side().unwrap_or(Side::Max);
                ask(Asked { view: &|| game.view(state), mover, remote: G::as_remote(state) })
            }
        }
    }

    fn reach(&self) -> Option<Score> {
        Some(self.reach.clone())
    }

    fn in_print(&self) -> Option<String> {
        self.definition()
    }

    fn restrict(&self, game: &G) -> Option<G> {
        match &self.source {
            Source::Expression(expression) => {
                let sum = Sum::of(expression);
                game.restricted(Kept::Passing(&|map| sum.keeps(map)))
            }
            Source::Program { is_symmetric: true, .. } => game.restricted(Kept::Passing(&|_| true)),
            Source::Program { is_symmetric: false, .. } => game.restricted(Kept::None),
        }
    }

    fn working(&self, game: &G, state: &G::State) -> Option<Working> {
        let mut terms = Vec::new();
        let sum = self.expression()?.spell(true, &mut |term| {
            let counted = game.counted(term, state);
            let value = operand(&counted.value);
            if !terms.contains(&counted) {
                terms.push(counted);
            }
            value
        });
        // The game's own estimate, by itself, has no working.
        let is_bare = matches!(self.expression()?, Expression::Term(Term::Own));
        (!terms.is_empty() && !is_bare).then_some(Working { sum, terms })
    }
}
