//! The choice among the kinds of search, and the settings of max^n and of Monte Carlo.

use super::Group;
use super::method::{MethodOptions, SamplingOptions};
use crate::app::world::Context;
use crate::base::error::Error;
use crate::base::messages::{Text, Word, monte_carlo, payoffs};
use crate::base::score::Score;
use crate::search::trace::Position;
use crate::search::{Algorithm, Credit, Order, Sampling, Settings};

impl MethodOptions {
    pub(crate) fn is_sampling(&self) -> bool {
        self.algorithm.map_or(self.sampling != SamplingOptions::default(), |named| {
            named == Algorithm::MonteCarlo
        })
    }

    /// Whether max^n is asked for, whatever the tree looks like.
    pub(crate) fn is_max_n(&self) -> bool {
        self.algorithm.map_or(self.sum.is_some(), |named| named == Algorithm::MaxN)
    }

    pub(super) fn sum(&self) -> Result<Option<Score>, Error> {
        self.sum
            .as_deref()
            .map(str::parse)
            .transpose()
            .map_err(|error: Error| error.within("--sum"))
    }

    /// Refuses the first option that is given and is not among those `allowed`.
    fn allow_only(&self, allowed: &[&str], why: fn(Text) -> Text) -> Result<(), Error> {
        let always = ["algorithm", "max-nodes", "time-limit"];
        let mut given = self.given().into_iter().map(|(option, _)| option);
        match given.find(|option| !allowed.contains(&option.name) && !always.contains(&option.name))
        {
            Some(option) => Err(Error::input(why(option.text()))),
            None => Ok(()),
        }
    }

    /// Turns the settings to max^n or to Monte Carlo if either is meant, and says whether one is.
    pub(super) fn choose_other(
        &self,
        given: &Position,
        settings: &mut Settings,
        context: &Context,
    ) -> Result<bool, Error> {
        let players = given.in_tree().and_then(|(tree, _)| tree.players());
        match players {
            _ if self.is_sampling() => {
                settings.sampling = self.sampling(given)?;
                settings.algorithm = Algorithm::MonteCarlo;
            }
            Some(players) => self.choose_max_n(players, settings, context)?,
            None if self.is_max_n() || self.sum.is_some() => {
                return Err(Error::input(payoffs::no_tuples()).hint(payoffs::example()));
            }
            None => {
                let flag = self.sampling.given().first().map(|(option, _)| option.text());
                return flag.map_or(Ok(false), |flag| {
                    Err(Error::input(monte_carlo::needs_sampling(flag)))
                });
            }
        }
        Ok(true)
    }

    fn choose_max_n(
        &self,
        players: usize,
        settings: &mut Settings,
        context: &Context,
    ) -> Result<(), Error> {
        self.allow_only(&["preset", "order", "cut", "leaf-range", "sum"], payoffs::not_for_tuples)?;
        let refusal = |flag: String| Err(Error::input(payoffs::not_for_tuples(Text::flag(&flag))));
        if !matches!(settings.order, Order::Left | Order::Right | Order::Stack) {
            return refusal(format!("--order {}", settings.order));
        }
        if settings.algorithm.is_negamax() || self.is_expectimax() {
            return refusal(format!("--algorithm {}", settings.algorithm));
        }
        settings.sum = self.sum()?;
        match (&settings.sum, &settings.leaf_range) {
            (None, None) if settings.algorithm.prunes() => context.note(payoffs::no_cuts()),
            (Some(sum), None) if players > 2 => context.note(payoffs::no_lower_limit(sum)),
            _ => {}
        }
        settings.algorithm = Algorithm::MaxN;
        Ok(())
    }

    fn sampling(&self, given: &Position) -> Result<Sampling, Error> {
        self.allow_only(
            &["iterations", "explore", "credit", "playouts"],
            monte_carlo::not_for_sampling,
        )?;
        let asked = &self.sampling;
        let credit = asked.credit.unwrap_or_default();
        let mut sampling = Sampling { credit, ..Sampling::default() };
        let is_given = given.extra().counts.is_some();
        if is_given && asked.iterations.is_some() {
            return Err(Error::input(monte_carlo::only_games(Text::flag("--iterations"))));
        }
        if !is_given && asked.playouts.is_some() {
            return Err(Error::input(monte_carlo::only_given(Text::flag("--playouts"))));
        }
        if sampling.credit == Credit::Single && given.in_tree().is_none() {
            return Err(Error::input(monte_carlo::two_players()));
        }
        sampling.iterations = asked.iterations.map_or(sampling.iterations, |count| count.0);
        sampling.seed = self.implied.seed.unwrap_or(sampling.seed);
        if let Some(text) = &asked.explore {
            sampling.explore =
                Sampling::read_explore(text).map_err(|error| error.within("--explore"))?;
        }
        let words = asked
            .playouts
            .iter()
            .flat_map(|list| list.split([',', ';', ' ']))
            .filter(|word| !word.is_empty());
        let result = |word| {
            read_result(word, sampling.credit)
                .ok_or_else(|| Error::input(monte_carlo::bad_result(word)).within("--playouts"))
        };
        sampling.results = words.map(result).collect::<Result<_, _>>()?;
        Ok(sampling)
    }
}

fn read_result(word: &str, credit: Credit) -> Option<f64> {
    match word {
        _ if Word::Win.is(word) => Some(1.0),
        _ if Word::Loss.is(word) => Some(0.0),
        _ if Word::Draw.is(word) => Some(0.5),
        _ => {
            let number = Score::read(word).filter(Score::is_finite)?.to_f64();
            (credit == Credit::Single || (0.0..=1.0).contains(&number)).then_some(number)
        }
    }
}
