//! One filling of many unknowns that meets the facts, where there are too many to go through all.
//!
//! Each fact becomes a demand on true values, such as `min(c, d) ≤ max(a, b)`. Comparisons of two
//! leaves are then decided one at a time, and taken back when a demand fails.

use std::sync::Arc;

use super::conditions::{Baudet, Test};
use super::formula::Formula;
use super::region::{Number, Region, Relation};
use super::{Facts, Puzzle, too_many_cases};
use crate::base::error::Error;
use crate::base::limits::with_stack;
use crate::base::score::Score;
use crate::game::Side;
use crate::search::Window;

/// The most comparisons to look at in all.
const EFFORT: u64 = 40_000_000;

/// `small` stands so to `large`.
#[derive(Clone, Copy)]
struct Comparison<T> {
    small: T,
    relation: Relation,
    large: T,
}

impl<T> Comparison<T> {
    fn opposite(self) -> Comparison<T> {
        let relation =
            if self.relation == Relation::Below { Relation::AtMost } else { Relation::Below };
        Comparison { small: self.large, relation, large: self.small }
    }
}

/// At least one of these must hold.
type Demand = Vec<Comparison<Formula>>;

#[derive(Clone, Copy)]
enum Truth {
    Holds,
    Fails,
    /// It is not settled yet, and this would help it to hold.
    Needs(Comparison<Number>),
}

/// A filling that meets the facts, or `None` if there is none.
pub(super) fn find(puzzle: &Puzzle, facts: &Facts) -> Result<Option<Vec<Score>>, Error> {
    let constants = facts.constants(puzzle);
    let demands = demands(puzzle, facts)?;
    let mut finder = Finder {
        puzzle,
        constants: &constants,
        are_whole: facts.are_whole,
        demands: demands.iter().collect(),
        effort: 0,
    };
    let Some(values) = finder.fill(Region::whole(puzzle, &constants))? else { return Ok(None) };
    // Some facts are not among the demands, so the real search has the last word.
    let mut nodes = Arc::new(puzzle.nodes.clone());
    let trace = puzzle.search(&mut nodes, &values, &puzzle.rules().settings)?;
    if facts.hold(&puzzle.worked(&trace)) { Ok(Some(values)) } else { Err(too_many_cases()) }
}

/// What must hold if the facts do.
fn demands(puzzle: &Puzzle, facts: &Facts) -> Result<Vec<Demand>, Error> {
    let baudet = Baudet::new(puzzle)?;
    let mut demands = Vec::new();
    let relation = if baudet.is_strict { Relation::Below } else { Relation::AtMost };
    let reached = facts.values.iter().map(|&(place, _)| (place, false));
    for (place, is_skipped) in facts.fates.iter().copied().chain(reached) {
        let tests = if puzzle.rules().prunes() { baudet.tests(place) } else { Vec::new() };
        let tests =
            tests.into_iter().map(|Test { small, large }| Comparison { small, relation, large });
        if is_skipped {
            demands.push(tests.collect());
        } else {
            demands.extend(tests.map(|test| vec![test.opposite()]));
        }
    }
    // Inside a window, the root may return a bound and choose nothing.
    if puzzle.rules().window != Window::UNBOUNDED {
        return Ok(demands);
    }
    for (_, value) in facts.values.iter().filter(|fact| fact.0 == 0) {
        let root = &baudet.values[0];
        let value = &Formula::Number(value.clone());
        for [small, large] in [[root, value], [value, root]] {
            let (small, large) = (small.clone(), large.clone());
            demands.push(vec![Comparison { small, relation: Relation::AtMost, large }]);
        }
    }
    if let Some(chosen) = facts.chosen {
        let earlier = baudet.earlier(chosen);
        for (other, _) in puzzle.moves().filter(|played| played.0 != chosen) {
            let relation =
                if earlier.contains(&other) { Relation::Below } else { Relation::AtMost };
            let [mut small, mut large] = [other, chosen].map(|place| baudet.values[place].clone());
            if puzzle.nodes[0].role == Some(Side::Min.into()) {
                std::mem::swap(&mut small, &mut large);
            }
            demands.push(vec![Comparison { small, relation, large }]);
        }
    }
    Ok(demands)
}

struct Finder<'a> {
    puzzle: &'a Puzzle,
    constants: &'a [Score],
    are_whole: bool,
    /// The one that failed last comes first, since it is the likeliest to fail again.
    demands: Vec<&'a Demand>,
    effort: u64,
}

impl Finder<'_> {
    fn fill(&mut self, region: Region) -> Result<Option<Vec<Score>>, Error> {
        self.effort += self.puzzle.unknowns.len().pow(2) as u64;
        self.puzzle.rules().settings.watch.report(1)?;
        let mut next = None;
        for place in 0..self.demands.len() {
            if self.effort > EFFORT {
                return Err(too_many_cases());
            }
            let choices = self.demands[place].iter();
            match any(choices.map(|one| self.truth(&region, &one.small, one.relation, &one.large)))
            {
                Truth::Holds => {}
                Truth::Needs(comparison) => next = next.or(Some(comparison)),
                Truth::Fails => {
                    self.demands[..=place].rotate_right(1);
                    return Ok(None);
                }
            }
        }
        let Some(next) = next else { return Ok(region.example(self.constants, self.are_whole)) };
        for Comparison { small, relation, large } in [next, next.opposite()] {
            if let Some(part) = region.given(small, relation, large)
                && let Some(values) = with_stack(|| self.fill(part))?
            {
                return Ok(Some(values));
            }
        }
        Ok(None)
    }

    /// Whether `small` stands so to `large` in the region.
    fn truth(
        &mut self,
        region: &Region,
        small: &Formula,
        relation: Relation,
        large: &Formula,
    ) -> Truth {
        self.effort += 1;
        let mut part = |small, large| with_stack(|| self.truth(region, small, relation, large));
        match (small, large) {
            (Formula::Best(Side::Max, parts), _) => all(parts.iter().map(|one| part(one, large))),
            (_, Formula::Best(Side::Min, parts)) => all(parts.iter().map(|one| part(small, one))),
            (Formula::Best(_, parts), _) => any(parts.iter().map(|one| part(one, large))),
            (_, Formula::Best(_, parts)) => any(parts.iter().map(|one| part(small, one))),
            _ => self.compare(region, Comparison { small, relation, large }),
        }
    }

    /// The same for two leaves.
    fn compare(&self, region: &Region, leaves: Comparison<&Formula>) -> Truth {
        let Comparison { small, relation, large } = leaves;
        let number = |leaf: &Formula| match leaf {
            Formula::Unknown(it) => Some(Number::Unknown(*it)),
            Formula::Number(score) => {
                Some(Number::Known(2 * self.constants.binary_search(score).ok()? + 1))
            }
            Formula::Best(..) => None,
        };
        let (Some(small), Some(large)) = (number(small), number(large)) else {
            // One is infinite, so any value of the other gives the same answer.
            let [small, large] = [small, large].map(|leaf| leaf.at(&|_| Score::ZERO));
            let holds = small < large || (small == large && relation == Relation::AtMost);
            return if holds { Truth::Holds } else { Truth::Fails };
        };
        let comparison = Comparison { small, relation, large };
        let is_sure = |it: Comparison<Number>| region.implies(it.small, it.relation, it.large);
        if is_sure(comparison) {
            Truth::Holds
        } else if is_sure(comparison.opposite()) {
            Truth::Fails
        } else {
            Truth::Needs(comparison)
        }
    }
}

fn any(truths: impl Iterator<Item = Truth>) -> Truth {
    let mut whole = Truth::Fails;
    for truth in truths {
        match (truth, whole) {
            (Truth::Holds, _) => return truth,
            (_, Truth::Fails) => whole = truth,
            _ => {}
        }
    }
    whole
}

fn all(truths: impl Iterator<Item = Truth>) -> Truth {
    let mut whole = Truth::Holds;
    for truth in truths {
        match (truth, whole) {
            (Truth::Fails, _) => return truth,
            (_, Truth::Holds) => whole = truth,
            _ => {}
        }
    }
    whole
}
