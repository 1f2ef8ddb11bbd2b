//! One unknown. Every number in the search is then piecewise linear in it, even across chance,
//! and the search can change only where two of those lines cross.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::puzzle::Worked;
use super::{Facts, Puzzle, Span};
use crate::base::error::Error;
use crate::base::score::Score;
use crate::game::TreeNode;
use crate::search::Bound;
use crate::search::trace::{Progress, Trace};

/// The most nodes to search in all.
const EFFORT: usize = 3_000_000;

/// `slope·x + offset`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Line {
    slope: Score,
    offset: Score,
}

/// A point, or an open span, on which the search goes one way.
pub(super) struct Stretch {
    pub(super) span: Span,
    pub(super) worked: Worked,
    value: Line,
}

/// A stretch on which the root's value, its move and what is pruned stay the same.
#[derive(Clone)]
pub(crate) struct Case {
    pub(crate) span: Span,
    pub(crate) value: Line,
    pub(crate) bound: Bound,
    /// The place of the child that is chosen.
    pub(crate) chosen: Option<usize>,
    /// The places of the tops of the skipped subtrees.
    pub(crate) pruned: Vec<usize>,
}

impl Line {
    fn level(offset: Score) -> Line {
        Line { slope: Score::ZERO, offset }
    }

    fn through([x1, y1]: [&Score; 2], [x2, y2]: [&Score; 2]) -> Option<Line> {
        if y1 == y2 {
            return Some(Line::level(y1.clone()));
        }
        let slope = y2.checked_sub(y1)?.checked_div(&x2.checked_sub(x1)?)?;
        Some(Line { offset: y1.checked_sub(&slope.checked_mul(x1)?)?, slope })
    }

    fn at(&self, x: &Score) -> Option<Score> {
        self.slope.checked_mul(x)?.checked_add(&self.offset)
    }

    fn crossing(&self, other: &Line) -> Option<Score> {
        other.offset.checked_sub(&self.offset)?.checked_div(&self.slope.checked_sub(&other.slope)?)
    }

    /// Its value, if that does not depend on the unknown.
    pub(crate) fn constant(&self) -> Option<&Score> {
        (self.slope == Score::ZERO).then_some(&self.offset)
    }

    /// `3`, `x` or `0.5·x + 2`.
    pub(crate) fn typeset(&self, name: &str) -> String {
        let product = if self.slope == Score::ONE {
            name.into()
        } else {
            format!("{}·{name}", self.slope.typeset())
        };
        match self.constant() {
            Some(value) => value.typeset(),
            None if self.offset == Score::ZERO => product,
            None => format!(
                "{product} {} {}",
                if self.offset.is_negative() { '−' } else { '+' },
                self.offset.abs()
            ),
        }
    }
}

struct Sweep<'a> {
    puzzle: &'a Puzzle,
    nodes: Arc<Vec<TreeNode>>,
    /// The tree's numbers and those of the facts.
    levels: BTreeSet<Line>,
    /// No crossing is further from 0 than this, and no two are nearer than its inverse.
    far: Score,
    searches: usize,
    stretches: Vec<Stretch>,
}

/// The whole of the unknown's domain, in rising order.
pub(super) fn stretches(puzzle: &Puzzle, facts: &Facts) -> Result<Vec<Stretch>, Error> {
    let constants =
        BTreeSet::from_iter(puzzle.constants().chain(facts.values.iter().map(|fact| &fact.1)));
    let odds =
        puzzle.nodes.iter().flat_map(|node| &node.children).filter_map(|edge| edge.odds.as_ref());
    let fractions =
        constants.iter().copied().filter(|number| number.to_i64().is_none()).chain(odds);
    let widest = constants.iter().map(|number| number.bits()).max().unwrap_or(0);
    let bits = 16 + 4 * (widest + fractions.map(Score::bits).sum::<u64>());
    let far = Score::from(2).checked_pow(bits.min(4096) as i32).unwrap_or(Score::ONE);
    let levels = constants.into_iter().cloned().map(Line::level).collect();
    let mut sweep = Sweep {
        puzzle,
        nodes: Arc::new(puzzle.nodes.clone()),
        levels,
        far,
        searches: 0,
        stretches: Vec::new(),
    };

    let Span { low, high } = puzzle.domain();
    sweep.point(&low.at)?;
    sweep.between(&low.at, &high.at)?;
    sweep.point(&high.at)?;
    if facts.are_whole {
        for stretch in &mut sweep.stretches {
            stretch.span = stretch.span.wholes();
        }
        sweep.stretches.retain(|stretch| !stretch.span.is_empty());
    }
    Ok(sweep.stretches)
}

/// Every value, α, β and running total of a search.
fn numbers(trace: &Trace) -> Vec<Score> {
    let mut numbers = Vec::new();
    for node in trace.nodes() {
        numbers.extend([node.value(), node.alpha(), node.beta()].into_iter().flatten());
        if let Some(Progress::Between(known)) = node.parent_progress() {
            numbers.extend([known.low, known.high]);
        }
    }
    numbers
}

impl Sweep<'_> {
    /// Refuses to go on if so many more searches would be too much.
    fn afford(&self, searches: usize) -> Result<(), Error> {
        if (self.searches + searches).saturating_mul(self.nodes.len()) > EFFORT {
            return Err(super::too_many_cases());
        }
        Ok(())
    }

    fn search(&mut self, x: &Score) -> Result<Trace, Error> {
        self.searches += 1;
        self.puzzle.search(&mut self.nodes, std::slice::from_ref(x), &self.puzzle.rules().settings)
    }

    fn point(&mut self, x: &Score) -> Result<(), Error> {
        if x.is_finite() {
            let trace = self.search(x)?;
            let worked = self.puzzle.worked(&trace);
            let value = Line::level(trace.summary().value.clone());
            self.stretches.push(Stretch {
                span: Span::closed(x.clone(), x.clone()),
                worked,
                value,
            });
        }
        Ok(())
    }

    /// The search just inside one end of a span, and the lines of its numbers, the root's first.
    /// `inwards` is 1 at the low end and −1 at the high end.
    fn beside(&mut self, end: &Score, inwards: i64) -> Result<(Worked, Vec<Line>), Error> {
        let inside = |steps: i64| {
            let steps = Score::from(steps * inwards);
            if end.is_finite() {
                end.checked_add(&steps.checked_div(&self.far)?)
            } else {
                (-steps).checked_mul(&self.far)
            }
        };
        let [x1, x2] = [1, 2].map(|steps| inside(steps).unwrap_or(Score::ZERO));
        let first = self.search(&x1)?;
        let second = self.search(&x2)?;
        let pairs = numbers(&first).into_iter().zip(numbers(&second));
        let lines = pairs.filter_map(|(y1, y2)| Line::through([&x1, &y1], [&x2, &y2])).collect();
        Ok((self.puzzle.worked(&first), lines))
    }

    /// Adds the stretches of an open span, which is parted until no lines cross in it.
    fn between(&mut self, low: &Score, high: &Score) -> Result<(), Error> {
        let (worked, near_low) = self.beside(low, 1)?;
        let value = near_low.first().cloned().unwrap_or(Line::level(Score::ZERO));
        let mut lines = self.levels.clone();
        lines.extend(near_low.into_iter().chain(self.beside(high, -1)?.1));
        let sloped = lines.iter().filter(|line| line.constant().is_none());
        self.afford(sloped.clone().count() * lines.len() / self.nodes.len())?;
        let crossings =
            sloped.flat_map(|line| lines.iter().filter_map(|other| line.crossing(other)));
        let crossings = BTreeSet::from_iter(crossings.filter(|x| low < x && x < high));
        self.afford(4 * crossings.len())?;
        let Some(middle) = crossings.iter().nth(crossings.len() / 2) else {
            self.stretches.push(Stretch {
                span: Span::open(low.clone(), high.clone()),
                worked,
                value,
            });
            return Ok(());
        };
        self.between(low, middle)?;
        self.point(middle)?;
        self.between(middle, high)
    }
}

/// Joins the stretches that look alike from the root. A point goes with the span before it, if it can.
pub(super) fn cases(puzzle: &Puzzle, stretches: &[Stretch]) -> Vec<Case> {
    let mut cases: Vec<Case> = Vec::new();
    for Stretch { span, worked, value } in stretches {
        let is_top = |&place: &usize| {
            worked.values[place].is_none()
                && puzzle.parents[place].is_some_and(|parent| worked.values[parent].is_some())
        };
        let pruned: Vec<_> = (0..worked.values.len()).filter(is_top).collect();
        let mut next = Case {
            span: span.clone(),
            value: value.clone(),
            bound: worked.bound,
            chosen: worked.chosen,
            pruned,
        };
        while let Some(last) = cases.last() {
            let agree_at = |case: &Case| {
                case.span.point().is_some_and(|x| last.value.at(x) == next.value.at(x))
            };
            let is_alike =
                (last.bound, last.chosen, &last.pruned) == (next.bound, next.chosen, &next.pruned);
            if !is_alike || !(last.value == next.value || agree_at(last) || agree_at(&next)) {
                break;
            }
            if agree_at(&next) {
                next.value = last.value.clone();
            }
            next.span.low = last.span.low.clone();
            cases.pop();
        }
        cases.push(next);
    }
    cases
}
