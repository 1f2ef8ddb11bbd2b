//! The steps of a search as a transcript: narration, or events in JSON.

use std::io::Write;

use super::markdown;
use crate::base::error::Error;
use crate::search::trace::Trace;
use crate::show::algorithm::{event, narrate_at};
use crate::show::{Naming, Options};

pub(crate) fn plain(trace: &Trace, options: &Options, out: &mut dyn Write) -> Result<(), Error> {
    let replay = options.replay(trace);
    let style = options.style();
    let digits = replay.last().to_string().len();
    for number in 1..=replay.last() {
        let told = narrate_at(trace, &replay, number, Naming::Numbered);
        style.paragraph(out, &format!("{number:>digits$}. "), told.get(style.lang))?;
    }
    Ok(())
}

pub(crate) fn list(trace: &Trace, options: &Options, out: &mut dyn Write) -> Result<(), Error> {
    let replay = options.replay(trace);
    for number in 1..=replay.last() {
        let told = narrate_at(trace, &replay, number, Naming::Numbered);
        options
            .style()
            .line(out, &format!("{number}. {}", markdown::escape(told.get(options.lang))))?;
    }
    Ok(())
}

pub(crate) fn events(trace: &Trace, options: &Options, out: &mut dyn Write) -> Result<(), Error> {
    let replay = options.replay(trace);
    let events = (1..=replay.last()).map(|number| event(trace, &replay, number).into());
    Ok(trace
        .presenter()
        .document(trace)
        .notes(&options.notes)
        .write_with(out, Some(("events", events)))?)
}
