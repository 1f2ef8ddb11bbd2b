//! What can be asked about one unknown: for which values is a node skipped, or a move chosen?

use super::{Answer, Condition, Facts, Puzzle, Spans};
use crate::base::error::Error;
use crate::base::messages::{Text, unknowns as say};
use crate::show::Ask;

pub(crate) struct RangeQuestion {
    /// Its place among all that can be asked of its puzzle.
    pub(crate) place: usize,
    pub(crate) facts: Facts,
    pub(crate) right: Vec<Spans>,
    /// When its node is skipped, if that is the question.
    pub(crate) condition: Option<Condition>,
}

/// The conditions that say more than that of the node above.
pub(crate) fn tops<'a>(
    puzzle: &'a Puzzle,
    answer: &'a Answer,
) -> impl Iterator<Item = &'a Condition> {
    answer.conditions.iter().filter(|condition| {
        let above = puzzle.parent(condition.place).and_then(|parent| {
            answer.conditions.binary_search_by_key(&parent, |one| one.place).ok()
        });
        above.is_none_or(|above| answer.conditions[above].when != condition.when)
    })
}

/// The first `most` questions.
pub(crate) fn range_questions(
    puzzle: &Puzzle,
    most: usize,
    are_whole: bool,
) -> Result<Vec<RangeQuestion>, Error> {
    if puzzle.unknowns.len() > 1 {
        return Err(Error::input(say::practice_needs_one()));
    }
    let whole = Answer::new(puzzle, &Facts::default())?;
    let depends = tops(puzzle, &whole).filter(|condition| condition.when.is_some());
    let skips = depends
        .map(|condition| (Facts::skipping(puzzle, condition.place), Some(condition.clone())));
    let is_chosen =
        |played: &(usize, &str)| whole.cases.iter().any(|case| case.chosen == Some(played.0));
    let moves = puzzle.moves().filter(is_chosen).map(|played| (Facts::choosing(played), None));
    let mut questions = Vec::new();
    for (place, (mut facts, condition)) in skips.chain(moves).take(most).enumerate() {
        facts.are_whole = are_whole;
        let right = Answer::new(puzzle, &facts)?.ranges.unwrap_or_default();
        questions.push(RangeQuestion { place, facts, right, condition });
    }
    Ok(questions)
}

impl RangeQuestion {
    pub(crate) fn part(&self) -> Ask {
        if self.condition.is_some() { Ask::Pruned } else { Ask::Move }
    }

    pub(crate) fn wording(&self, puzzle: &Puzzle) -> Text {
        say::ask_range(&puzzle.unknowns[0], &self.facts.in_words[0])
    }

    pub(crate) fn answer(&self, puzzle: &Puzzle) -> Text {
        self.right[0].in_words(&puzzle.unknowns[0])
    }
}
