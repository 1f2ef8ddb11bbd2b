//! What the answers to a question are worth.

use super::Task;
use crate::base::error::Error;
use crate::base::keywords::Keyword;
use crate::base::messages::{Text, marks as say};
use crate::base::score::Score;
use crate::course::Mistake;
use crate::course::answers::Written;
use crate::course::key::MOST_SLIPS;
use crate::show::Ask;

/// The weight of each part, by the order of [`Ask`].
#[derive(Clone, Copy)]
pub(crate) struct Points([f64; 7]);

impl Default for Points {
    fn default() -> Points {
        Points(std::array::from_fn(|place| Ask::ALL[place].usual_points()))
    }
}

impl Points {
    /// Reads `values=4,pruned=3`. A part that is not named is worth nothing.
    pub(crate) fn read(text: &str) -> Result<Points, Error> {
        let mut points = [0.0; 7];
        for entry in text.split([',', ';']) {
            let (name, number) =
                entry.split_once('=').ok_or_else(|| Error::input(say::points_form(entry)))?;
            let names: Vec<_> = Ask::ALL.iter().map(|part| part.keyword()).collect();
            let part = Ask::from_keyword(name.trim())
                .ok_or_else(|| Error::unknown(say::no_such_part(name), name, &names))?;
            let number = Score::read(number.trim())
                .map(|number| number.to_f64())
                .filter(|number| (0.0..=1e6).contains(number));
            points[part as usize] = number.ok_or_else(|| Error::input(say::points_form(entry)))?;
        }
        Ok(Points(points))
    }

    pub(crate) fn total(&self, parts: &[Ask]) -> f64 {
        parts.iter().map(|part| self.0[*part as usize]).sum()
    }
}

/// Points to two decimal places, as they are shown and added up.
pub(crate) fn rounded(points: f64) -> f64 {
    (points * 100.0).round() / 100.0 + 0.0
}

pub(crate) struct PartMark {
    pub(crate) ask: Ask,
    pub(crate) earned: f64,
    pub(crate) out_of: f64,
}

/// The marks for one question.
pub(crate) struct Marks<'a> {
    /// The task that the answers were marked against.
    pub(crate) task: &'a Task,
    /// That task's flags, if it is not the one that was set.
    pub(crate) accepted: Option<&'a str>,
    pub(crate) parts: Vec<PartMark>,
    pub(crate) mistakes: Vec<(Ask, Mistake<'a>)>,
    pub(crate) slips: usize,
    /// How many entries are at nodes that the student has pruned.
    pub(crate) below_cuts: usize,
    /// What the teacher should look at.
    pub(crate) warnings: Vec<Text>,
    /// A convention or a slip under which the answers are right.
    pub(crate) diagnosis: Option<Text>,
}

impl<'a> Marks<'a> {
    pub(crate) fn earned(&self) -> f64 {
        rounded(self.parts.iter().map(|part| part.earned).sum())
    }

    /// Whether what follows from its slips earns.
    pub(crate) fn carries(&self) -> bool {
        self.slips <= MOST_SLIPS
    }

    pub(crate) fn has(&self, ask: Ask) -> bool {
        self.parts.iter().any(|part| part.ask == ask)
    }

    /// The first that does not follow from another.
    pub(crate) fn first_mistake(&self) -> Option<&Mistake<'a>> {
        self.mistakes.iter().map(|(_, mistake)| mistake).min_by_key(|mistake| mistake.follows)
    }
}

impl Task {
    /// Marks these of its parts, which share `out_of` by their weights.
    pub(crate) fn mark(
        &self,
        written: &Written,
        parts: &[Ask],
        weights: &Points,
        out_of: f64,
    ) -> Result<Marks<'_>, Error> {
        let graded = self.key_to(parts)?.grade(written)?;
        let worth = |&ask: &Ask| {
            let points =
                out_of * weights.total(&[ask]) / weights.total(parts).max(f64::MIN_POSITIVE);
            PartMark { ask, earned: points * graded.share(ask), out_of: points }
        };
        Ok(Marks {
            task: self,
            accepted: None,
            diagnosis: None,
            parts: parts.iter().map(worth).collect(),
            slips: graded.slips(),
            below_cuts: graded.below_cuts,
            mistakes: graded.mistakes,
            warnings: graded.warnings,
        })
    }
}
