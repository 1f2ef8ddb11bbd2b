//! The steps of a search as a transcript: narration, or events in JSON.

use std::io::Write;

use super::markdown;
use crate::error::Error;
use crate::present::events::event;
use crate::present::narration::narrate;
use crate::present::{Options, document};
use crate::trace::{Replay, Trace};

pub(crate) fn plain(trace: &Trace, options: &Options, out: &mut dyn Write) -> Result<(), Error> {
    let (replay, style) = (Replay::new(trace), options.style());
    let digits = replay.last().to_string().len();
    for (number, step) in replay.steps(trace) {
        style.paragraph(out, &format!("{number:>digits$}. "), narrate(step).get(style.lang))?;
    }
    Ok(())
}

pub(crate) fn list(trace: &Trace, options: &Options, out: &mut dyn Write) -> Result<(), Error> {
    for (number, step) in Replay::new(trace).steps(trace) {
        options.style().line(
            out,
            &format!("{number}. {}", markdown::escape(narrate(step).get(options.lang))),
        )?;
    }
    Ok(())
}

pub(crate) fn events(trace: &Trace, options: &Options, out: &mut dyn Write) -> Result<(), Error> {
    let replay = Replay::new(trace);
    let events = replay.steps(trace).map(|(number, step)| event(number, step).into());
    Ok(document::result(trace).notes(&options.notes).write_with(out, Some(("events", events)))?)
}
