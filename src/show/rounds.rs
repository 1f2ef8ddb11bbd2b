//! The rounds of deepening as one sequence of steps. Any other search is a single round.

use super::Options;
use crate::base::error::Error;
use crate::base::messages::search as say;
use crate::search::trace::Trace;

pub(crate) struct Rounds<'a> {
    earlier: Vec<Trace>,
    last: &'a Trace,
    /// For each round. They say how its steps are numbered.
    options: Vec<Options>,
}

impl<'a> Rounds<'a> {
    /// A state's number belongs to the last round, so a focus on one leaves the others out.
    pub(crate) fn new(last: &'a Trace, options: &Options) -> Result<Rounds<'a>, Error> {
        let earlier =
            if options.scope.focus.is_some() { Vec::new() } else { last.earlier_rounds()? };
        if earlier.is_empty() {
            return Ok(Rounds { earlier, last, options: vec![options.clone()] });
        }
        let counts: Vec<usize> =
            earlier.iter().chain([last]).map(|round| options.replay(round).last()).collect();
        let numbered = |round: usize| {
            let mut own = options.clone();
            own.drawing.steps_before = counts[..round].iter().sum();
            own.drawing.steps_after = counts[round + 1..].iter().sum();
            own
        };
        Ok(Rounds { earlier, last, options: (0..counts.len()).map(numbered).collect() })
    }

    pub(crate) fn each(&self) -> impl ExactSizeIterator<Item = (&Trace, &Options)> {
        let rounds = self.options.iter().enumerate();
        rounds.map(|(round, options)| (self.earlier.get(round).unwrap_or(self.last), options))
    }

    /// The round that has this step, and the options that draw it there.
    pub(crate) fn at(&self, step: usize) -> Result<(&Trace, Options), Error> {
        let started = self.each().filter(|(_, options)| options.drawing.steps_before < step.max(1));
        let (trace, options) = started.last().unwrap_or((self.last, &self.options[0]));
        let before = options.drawing.steps_before;
        let last = before + options.replay(trace).last();
        if step > last {
            return Err(Error::input(say::no_such_step(step, last)));
        }
        let mut options = options.clone();
        options.drawing.at = Some(step - before);
        Ok((trace, options))
    }
}
