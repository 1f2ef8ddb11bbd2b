//! A student's ranges against the right ones.

use super::ranges::read;
use super::{Facts, Puzzle, Spans};
use crate::base::error::Error;
use crate::base::messages::unknowns as say;
use crate::base::score::Score;
use crate::course::answers::plain;

/// An unknown whose claimed range is wrong.
pub(crate) struct Difference {
    pub(crate) unknown: usize,
    pub(crate) claimed: Spans,
    /// A value that is in only one of the claimed range and the right one.
    pub(crate) witness: Score,
}

pub(crate) fn compare_claim(
    puzzle: &Puzzle,
    facts: &Facts,
    right: &[Spans],
    text: &str,
) -> Result<Vec<Difference>, Error> {
    // `<=6` leaves the one unknown's name out.
    let mut respelt = plain(text);
    if let [name] = &puzzle.unknowns[..]
        && respelt.trim_start().starts_with(['<', '>', '≤', '≥', '=', '≠'])
    {
        respelt = format!("{name} {respelt}");
    }
    let claimed = read(puzzle, facts, text)
        .or_else(|error| read(puzzle, facts, &respelt).map_err(|_| error))
        .map_err(|error| error.hint(say::claim_forms(&puzzle.unknowns[0])))?;
    let mut differences = Vec::new();
    for (unknown, (claimed, right)) in claimed.into_iter().zip(right).enumerate() {
        let spans = claimed.0.iter().chain(&right.0);
        let mut ends = Vec::from_iter(
            spans
                .flat_map(|span| [&span.low.at, &span.high.at])
                .filter(|end| end.is_finite())
                .cloned(),
        );
        ends.sort();
        let beside =
            ends.iter().flat_map(|end| [-1, 1].map(|step| end.floor().checked_add(&step.into())));
        let halfway =
            ends.windows(2).map(|pair| pair[0].checked_add(&pair[1])?.checked_div(&2.into()));
        let tried =
            ends.iter().cloned().chain(beside.chain(halfway).flatten()).chain([Score::ZERO]);
        let mut tried = tried.filter(|value| !facts.are_whole || value.floor() == *value);
        if let Some(witness) = tried.find(|value| claimed.holds(value) != right.holds(value)) {
            differences.push(Difference { unknown, claimed, witness });
        }
    }
    Ok(differences)
}

impl Difference {
    /// The value that shows the claim wrong, in words.
    pub(crate) fn explanation(&self, puzzle: &Puzzle) -> crate::base::messages::Text {
        let sentence =
            if self.claimed.holds(&self.witness) { say::wrongly_in } else { say::wrongly_out };
        sentence(&puzzle.unknowns[self.unknown], &self.witness)
    }
}
