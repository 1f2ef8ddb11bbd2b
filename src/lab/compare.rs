//! Evaluation functions side by side.

use rustc_hash::FxHashSet;

use super::Testbed;
use super::audit::shortest_loss;
use super::players::{Playable, Valuer};
use super::statistics::paired_test;
use crate::base::error::Error;
use crate::base::limits::Watch;
use crate::base::parallel;
use crate::base::score::Score;
use crate::game::Side;
use crate::game::eval::{Formula, Parameter};
use crate::search::{Algorithm, Preset, Settings};

/// How many disagreements are kept.
const MOST_DISAGREEMENTS: usize = 6;
/// How often chance alone may make any of one depth's evaluations seem worse than its best.
const LEVEL: f64 = 0.05;

/// What to compare.
pub(crate) struct Plan<'a, G: Playable> {
    pub(crate) game: &'a G,
    /// The position whose moves are valued.
    pub(crate) state: &'a G::State,
    /// The positions in which errors are counted.
    pub(crate) testbed: Option<&'a Testbed<G>>,
    pub(crate) depths: Vec<u32>,
    pub(crate) wants_disagreements: bool,
    pub(crate) watch: &'a Watch,
}

/// One evaluation at one depth.
pub(crate) struct Contender {
    pub(crate) label: String,
    pub(crate) parameters: Vec<Parameter>,
    pub(crate) depth: u32,
    /// The value of each move from the given position, and the places of the best.
    pub(crate) values: Vec<Score>,
    pub(crate) best: Vec<usize>,
    /// The nodes that alpha-beta generates there.
    pub(crate) nodes: u64,
    pub(crate) record: Option<Record>,
}

/// How a contender does on the testbed.
pub(crate) struct Record {
    pub(crate) errors: usize,
    /// Known only over a whole game.
    pub(crate) is_unbeatable: Option<bool>,
    /// Whether it errs in each case of a sample.
    errs: Vec<bool>,
    /// Its moves in each case, if disagreements are wanted.
    choices: Vec<Vec<usize>>,
}

/// A contender against the one with the fewest errors at its depth, on a sample.
pub(crate) struct Test<'a> {
    pub(crate) contender: &'a Contender,
    pub(crate) leader: &'a Contender,
    /// The positions in which only the contender errs, and only the leader.
    pub(crate) alone: [usize; 2],
    /// The paired test's result, times the number of tests at that depth, as Bonferroni has it.
    pub(crate) p: f64,
}

impl Test<'_> {
    pub(crate) fn differs(&self) -> bool {
        self.p < LEVEL
    }
}

/// A position in which some contenders err and others do not, or failing that choose differently.
pub(crate) struct Disagreement<G: Playable> {
    pub(crate) state: G::State,
    pub(crate) right_moves: Vec<usize>,
    /// Each contender's moves.
    pub(crate) choices: Vec<Vec<usize>>,
}

impl<G: Playable> Disagreement<G> {
    /// Whether each of a contender's moves keeps the result.
    pub(crate) fn is_right(&self, moves: &[usize]) -> bool {
        moves.iter().all(|place| self.right_moves.contains(place))
    }
}

pub(crate) struct Comparison<'a, G: Playable> {
    pub(crate) plan: Plan<'a, G>,
    /// Each evaluation's depths in turn.
    pub(crate) contenders: Vec<Contender>,
    /// The labels of the evaluations that failed, and how.
    pub(crate) failures: Vec<(String, Error)>,
}

impl<G: Playable> Plan<'_, G> {
    fn at_each_depth(&self, formula: &Formula) -> Result<Vec<Contender>, Error> {
        let mut valuer = Valuer::new(self.game, formula, self.watch)?;
        let mut contenders = Vec::new();
        for &depth in &self.depths {
            let (values, best) = valuer.rate(self.state, depth)?;
            let settings = Settings {
                depth: Some(depth),
                algorithm: Algorithm::AlphaBeta,
                watch: self.watch.clone(),
                win: self.game.about().is_remote.then(|| super::players::LARGE_WIN.into()),
                ..Settings::preset(Preset::Galo)
            };
            contenders.push(Contender {
                label: formula.label().into(),
                parameters: formula.parameters().to_vec(),
                depth,
                values,
                best,
                nodes: self.game.searchable(formula, self.state).summarize(&settings)?.stats.nodes,
                record: self
                    .testbed
                    .map(|testbed| self.record(testbed, &mut valuer, depth))
                    .transpose()?,
            });
        }
        Ok(contenders)
    }

    fn record(
        &self,
        testbed: &Testbed<G>,
        valuer: &mut Valuer<G>,
        depth: u32,
    ) -> Result<Record, Error> {
        let choices = testbed.choices(|state| valuer.best(state, depth))?;
        let errs: Vec<_> =
            testbed.cases.iter().zip(&choices).map(|(case, moves)| case.faults(moves)).collect();
        let never_loses =
            |atlas| Side::BOTH.iter().all(|&side| shortest_loss(atlas, &choices, side).is_none());
        Ok(Record {
            errors: errs.iter().filter(|&&errs| errs).count(),
            is_unbeatable: testbed.atlas().map(never_loses),
            errs: if testbed.is_sample() { errs } else { Vec::new() },
            choices: if self.wants_disagreements { choices } else { Vec::new() },
        })
    }
}

impl<'a, G: Playable> Comparison<'a, G> {
    pub(crate) fn new(plan: Plan<'a, G>, formulas: &[Formula]) -> Result<Self, Error> {
        let mut contenders = Vec::new();
        let mut failures = Vec::new();
        let results = parallel::map(formulas.iter(), |formula| plan.at_each_depth(formula));
        for (formula, result) in formulas.iter().zip(results) {
            match result {
                Ok(measured) => contenders.extend(measured),
                Err(error) if error.is_stop() => return Err(error),
                Err(error) => failures.push((formula.label().into(), error)),
            }
        }
        Ok(Comparison { plan, contenders, failures })
    }

    pub(crate) fn is_sweep(&self) -> bool {
        self.contenders.iter().any(|contender| !contender.parameters.is_empty())
    }

    /// The contenders of one depth with their records, from the fewest errors to the most.
    pub(crate) fn ranking(&self, depth: u32) -> Vec<(&Contender, &Record)> {
        let rivals = self.contenders.iter().filter(|contender| contender.depth == depth);
        let mut ranking =
            Vec::from_iter(rivals.filter_map(|one| Some((one, one.record.as_ref()?))));
        ranking.sort_by_key(|(_, record)| record.errors);
        ranking
    }

    /// A whole game needs no tests.
    pub(crate) fn tests(&self) -> Vec<Test<'_>> {
        let mut tests = Vec::new();
        for &depth in
            self.plan.depths.iter().filter(|_| self.plan.testbed.is_some_and(Testbed::is_sample))
        {
            let ranking = self.ranking(depth);
            let Some((&(leader, best), rest)) = ranking.split_first() else { continue };
            for &(contender, record) in rest {
                let count =
                    |errs| record.errs.iter().zip(&best.errs).filter(|&pair| pair == errs).count();
                let alone = [count((&true, &false)), count((&false, &true))];
                let p = (paired_test(alone) * rest.len() as f64).min(1.0);
                tests.push(Test { contender, leader, alone, p });
            }
        }
        tests
    }

    /// The simplest positions on which contenders differ, one of each symmetric family. Those in
    /// which somebody is wrong come first.
    pub(crate) fn disagreements(&self) -> Vec<Disagreement<G>> {
        let Some(Testbed { cases, .. }) = self.plan.testbed else { return Vec::new() };
        let records = || self.contenders.iter().filter_map(|contender| contender.record.as_ref());
        let choices = |place: usize| records().filter_map(move |record| record.choices.get(place));
        let differ =
            |&place: &usize| choices(place).any(|moves| Some(moves) != choices(place).next());
        let erring =
            |place: usize| choices(place).filter(|moves| cases[place].faults(moves)).count();
        let mut places: Vec<_> = (0..cases.len()).filter(differ).collect();
        places.sort_by_cached_key(|&place| !(1..self.contenders.len()).contains(&erring(place)));
        let mut seen = FxHashSet::default();
        places.retain(|&place| seen.insert(self.plan.game.canonical(&cases[place].state)));
        let disagreement = |place: usize| Disagreement {
            state: cases[place].state.clone(),
            right_moves: cases[place].right.clone(),
            choices: choices(place).cloned().collect(),
        };
        places.into_iter().take(MOST_DISAGREEMENTS).map(disagreement).collect()
    }
}
