//! How each entry of an answer stands, and what that earns.

use crate::base::messages::Text;
use crate::course::Mistake;
use crate::show::Ask;

/// With more slips than this in a question, nothing that follows from them earns.
pub(crate) const MOST_SLIPS: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Standing {
    Right,
    /// It is what the student's own earlier entries lead to.
    Carried,
    Slip,
    /// It is empty, cannot be read, or is below a cut of the student's.
    Unworked,
}

struct Outcome {
    part: Ask,
    standing: Standing,
    /// Whether the key has such an entry. One that it lacks, such as a wrong cut, takes one away.
    is_asked: bool,
}

#[derive(Default)]
pub(crate) struct Graded<'a> {
    outcomes: Vec<Outcome>,
    /// In the order of the search.
    pub(crate) mistakes: Vec<(Ask, Mistake<'a>)>,
    /// How many of the key's entries are at nodes that the student has pruned.
    pub(crate) below_cuts: usize,
    /// What a teacher should look at.
    pub(crate) warnings: Vec<Text>,
}

impl<'a> Graded<'a> {
    /// Counts one of the key's entries.
    pub(super) fn count(&mut self, part: Ask, standing: Standing) {
        self.outcomes.push(Outcome { part, standing, is_asked: true });
    }

    /// Counts something that is written where the key has no entry.
    pub(super) fn count_extra(&mut self, part: Ask, standing: Standing) {
        self.outcomes.push(Outcome { part, standing, is_asked: false });
    }

    pub(super) fn list(&mut self, part: Ask, standing: Standing, mistake: Mistake<'a>) {
        self.mistakes.push((part, Mistake { follows: standing == Standing::Carried, ..mistake }));
    }

    pub(super) fn has_entries(&self, part: Ask) -> bool {
        self.outcomes.iter().any(|outcome| outcome.part == part && outcome.is_asked)
    }

    pub(crate) fn slips(&self) -> usize {
        self.outcomes.iter().filter(|outcome| outcome.standing == Standing::Slip).count()
    }

    /// The share of a part's points that is earned, from 0 to 1.
    pub(crate) fn share(&self, part: Ask) -> f64 {
        let carries = self.slips() <= MOST_SLIPS;
        let mut earned = 0.0f64;
        let mut entries = 0.0f64;
        for outcome in self.outcomes.iter().filter(|outcome| outcome.part == part) {
            let earns = outcome.standing == Standing::Right
                || (outcome.standing == Standing::Carried && carries);
            entries += f64::from(outcome.is_asked);
            earned += match (outcome.is_asked, earns) {
                (true, true) => 1.0,
                (false, false) => -1.0,
                _ => 0.0,
            };
        }
        earned.max(0.0) / entries.max(1.0)
    }
}
