//! The steps of a search as a transcript: narration, or events in JSON.

use std::io::Write;

use super::markdown;
use crate::base::error::Error;
use crate::search::trace::Trace;
use crate::show::algorithm::{event, narrate_at};
use crate::show::aside::Aside;
use crate::show::{Naming, Options, Report, Rounds};

/// A step in words.
struct Told {
    number: usize,
    /// The number of the last step.
    of: usize,
    text: String,
    table: Option<Report>,
}

fn each_step(
    trace: &Trace,
    options: &Options,
    mut write: impl FnMut(Told) -> std::io::Result<()>,
) -> Result<(), Error> {
    let lang = options.lang;
    for (trace, options) in Rounds::new(trace, options)?.each() {
        let replay = options.replay(trace);
        let before = options.drawing.steps_before;
        for (number, step) in replay.steps(trace) {
            let mut table = None;
            if let Some(Aside::Table(aside)) = trace.presenter().aside(step, lang) {
                table.insert(Report::new(lang)).table(aside);
            }
            let text = narrate_at(trace, &replay, number, Naming::Numbered).get(lang).to_owned();
            let of = before + replay.last() + options.drawing.steps_after;
            write(Told { number: before + number, of, text, table })?;
        }
    }
    Ok(())
}

/// Writes a table under a step, in from the margin.
fn indented(lines: &[u8], by: usize, out: &mut dyn Write) -> std::io::Result<()> {
    String::from_utf8_lossy(lines).lines().try_for_each(|line| writeln!(out, "{:by$}{line}", ""))
}

pub(crate) fn plain(trace: &Trace, options: &Options, out: &mut dyn Write) -> Result<(), Error> {
    let style = options.style();
    each_step(trace, options, |Told { number, of, text, table }| {
        let digits = of.to_string().len();
        style.paragraph(out, &format!("{number:>digits$}. "), &text)?;
        let mut lines = Vec::new();
        table.map(|table| table.write_text(&mut lines, &style)).transpose()?;
        indented(&lines, digits + 2, out)
    })
}

pub(crate) fn list(trace: &Trace, options: &Options, out: &mut dyn Write) -> Result<(), Error> {
    let style = options.style();
    each_step(trace, options, |Told { number, text, table, .. }| {
        style.line(out, &format!("{number}. {}", markdown::escape(&text)))?;
        let Some(table) = table else { return Ok(()) };
        let mut lines = Vec::new();
        table.write_markdown(&mut lines, &style)?;
        writeln!(out)?;
        indented(&lines, number.to_string().len() + 2, out)?;
        writeln!(out)
    })
}

pub(crate) fn events(trace: &Trace, options: &Options, out: &mut dyn Write) -> Result<(), Error> {
    let rounds = Rounds::new(trace, options)?;
    let code = &trace.presenter().code(trace);
    let events = rounds.each().flat_map(|(trace, options)| {
        let replay = options.replay(trace);
        let round = Some(trace.summary().rounds.len()).filter(|&round| round > 0);
        (1..=replay.last()).map(move |number| {
            let data = event(trace, &replay, number)
                .put("step", options.drawing.steps_before + number)
                .put("line", code.line(replay.step(trace, number)));
            match round {
                Some(round) => data.put("round", round).into(),
                None => data.into(),
            }
        })
    });
    let document = trace.presenter().document(trace).put("code", code.lines.clone());
    Ok(document.notes(&options.notes).write_with(out, Some(("events", events)))?)
}
