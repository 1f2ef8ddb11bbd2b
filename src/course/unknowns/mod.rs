//! Trees with unknown leaves: which values lead to which search.
//!
//! The values are parted into regions in each of which the search goes one way, and the real
//! search is run at a point of each. `sweep` does that for one unknown, and `regions` for several.
//! `conditions` says when each node is skipped, without any search, and `example` finds one filling
//! from those conditions where the regions are too many.

mod claim;
mod conditions;
mod example;
mod facts;
mod formula;
pub(crate) mod number_line;
pub(crate) mod picture;
mod puzzle;
mod questions;
mod ranges;
mod region;
mod regions;
pub(crate) mod report;
mod span;
mod sweep;

pub(crate) use claim::{Difference, compare_claim};
pub(crate) use conditions::Condition;
pub(crate) use facts::{Facts, WrittenFacts};
pub(crate) use puzzle::Puzzle;
pub(crate) use questions::{RangeQuestion, range_questions, tops};
pub(crate) use span::{Span, Spans};
pub(crate) use sweep::Case;

use crate::base::error::Error;
use crate::base::messages::{Text, unknowns as say};
use crate::base::score::Score;

pub(crate) fn too_many_cases() -> Error {
    Error::limit(say::too_many_cases()).hint(say::fix_others())
}

/// All that is worked out about a puzzle.
pub(crate) struct Answer {
    /// For each unknown, the values for which some values of the others meet the facts. `None`
    /// without facts, or if there are too many cases.
    pub(crate) ranges: Option<Vec<Spans>>,
    /// A value for each unknown, with which the facts hold.
    pub(crate) example: Option<Vec<Score>>,
    /// With one unknown, the stretches on which the value, the move and what is pruned stay the same.
    pub(crate) cases: Vec<Case>,
    /// The nodes that some values skip, from the left.
    pub(crate) conditions: Vec<Condition>,
}

impl Answer {
    pub(crate) fn new(puzzle: &Puzzle, facts: &Facts) -> Result<Answer, Error> {
        if let [_] = puzzle.unknowns[..] {
            return Answer::for_one(puzzle, facts);
        }
        if puzzle.has_chance() {
            return Err(Error::input(say::several_below_chance(Text::list(&puzzle.unknowns)))
                .hint(say::fix_others()));
        }
        let conditions = conditions::of_formulas(puzzle)?;
        let mut answer = Answer { ranges: None, example: None, cases: Vec::new(), conditions };
        if !facts.are_given() {
            return Ok(answer);
        }
        if let Some(meeting) = regions::meeting(puzzle, facts)? {
            (answer.ranges, answer.example) = (Some(meeting.ranges), meeting.example);
            return Ok(answer);
        }
        answer.example = example::find(puzzle, facts)?;
        if answer.example.is_none() {
            answer.ranges = Some(vec![Spans::default(); puzzle.unknowns.len()]);
        }
        Ok(answer)
    }

    fn for_one(puzzle: &Puzzle, facts: &Facts) -> Result<Answer, Error> {
        let stretches = sweep::stretches(puzzle, facts)?;
        let meeting = stretches.iter().filter(|stretch| facts.hold(&stretch.worked));
        let range =
            facts.are_given().then(|| facts.union(meeting.map(|stretch| stretch.span.clone())));
        Ok(Answer {
            example: range.as_ref().and_then(|range| Some(vec![range.0.first()?.example()?])),
            ranges: range.map(|range| vec![range]),
            cases: sweep::cases(puzzle, &stretches),
            conditions: conditions::of_stretches(puzzle, &stretches, facts),
        })
    }

    /// Whether no values at all meet the facts.
    pub(crate) fn is_impossible(&self) -> bool {
        self.ranges.iter().flatten().any(|spans| spans.0.is_empty())
    }
}
