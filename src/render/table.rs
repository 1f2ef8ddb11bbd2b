//! The MAX/MIN table, for a terminal.

use std::io::Write;

use super::rows::{Row, Rows, table_order};
use super::text::{Column, Ink, Report, Style, board_lines, write_columns};
use super::{Options, overview, phrases};
use crate::error::Error;
use crate::messages::{Localize, report as say};
use crate::trace::{Outline, Trace};

/// Writes the table with a row per state, and the result under it.
pub fn table(trace: &Trace, options: &Options, out: &mut dyn Write) -> Result<(), Error> {
    let (style, outline) = (options.style(), options.listed(trace)?);
    let (rows, order) =
        (Rows::new(&outline, style.lang), table_order(&outline, options.scope.as_searched));
    let tall = !options.compact && trace.root().view().grid().is_some();
    let wraps = !options.compact;
    let [number, state, played, level, value, parent, expansion, limits] = rows.headings();
    let columns = [
        Column::left(number),
        Column::left(state).wrapping(wraps && !tall),
        Column::left(played).wrapping(wraps).optional(options.compact),
        Column::right(level),
        if tall {
            Column::left(value).wrapping(true)
        } else {
            Column::right(value).wrapping(wraps)
        },
        Column::left(parent).wrapping(wraps),
        Column::left(expansion).wrapping(tall),
        Column::left(limits).wrapping(wraps),
        Column::left(say::notes().localize(style.lang)).wrapping(wraps).optional(options.compact),
    ];
    let cells =
        |&place: &u32| cells(rows.row(outline.item(place as usize)), &style, tall, options.compact);
    framed(&outline, options, out, |out| {
        write_columns(out, &style, &columns, tall, || order.iter().map(cells))
    })
}

/// Writes the heading, then `body`, then the result.
pub(super) fn framed(
    outline: &Outline,
    options: &Options,
    out: &mut dyn Write,
    body: impl FnOnce(&mut dyn Write) -> std::io::Result<()>,
) -> Result<(), Error> {
    let style = options.style();
    let heading = phrases::heading(&outline.trace().root().position());
    style.paragraph(out, "", &Ink::Strong.on(heading.get(style.lang)))?;
    writeln!(out)?;
    body(out)?;
    writeln!(out)?;
    Ok(footer(outline, options).write_text(out, &style)?)
}

pub(super) fn footer(outline: &Outline, options: &Options) -> Report {
    let mut report = Report::new(options.lang);
    if options.show_symmetric {
        overview::add_symmetric(&mut report, outline);
    }
    overview::add_trace_result(&mut report, outline.trace());
    report
}

/// A `tall` row draws its board, and has room under its first line for the move and the cut.
fn cells(row: Row, style: &Style, tall: bool, compact: bool) -> Vec<String> {
    let lang = style.lang;
    let number =
        if row.chosen { Ink::Good.on(&format!("{} *", row.number)) } else { row.number.clone() };
    let value = match (row.skipped && !row.value.is_empty(), compact) {
        (true, _) => style.strike(&row.value),
        (false, true) => row.value.clone(),
        (false, false) => row.value_with_reason(),
    };
    let expansion = if row.skipped { Ink::Faint } else { Ink::of(row.role) }.on(&row.expansion);
    let cut =
        |name: fn(_) -> crate::messages::Text| row.cut.map(|cut| Ink::Bad.on(name(cut).get(lang)));
    let join = |parts: [Option<String>; 3], between| {
        parts
            .into_iter()
            .flatten()
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()
            .join(between)
    };
    let skips = Some(row.skips.clone());
    let (state, expansion, notes) = match (tall, compact) {
        (true, _) => (
            board_lines(&row.view, row.new_mark),
            join([Some(expansion), cut(phrases::cut), skips], "\n"),
            String::new(),
        ),
        (_, true) => (
            row.view.to_string(),
            join([Some(expansion), cut(phrases::short_cut), None], " "),
            row.reason.clone(),
        ),
        _ => (row.view.to_string(), expansion, join([cut(phrases::cut), skips, None], ", ")),
    };
    let (number, edge) =
        if tall { (format!("{number}\n{}", row.edge), String::new()) } else { (number, row.edge) };
    // α and β each keep their value on their line.
    let mut limits: Vec<_> =
        row.limits.iter().map(|line| line.replacen(' ', "\u{a0}", 1)).collect();
    if compact && style.ascii {
        // Spelt out, the letters would not fit the line.
        for line in &mut limits {
            *line = line.replace('α', "a").replace('β', "b");
        }
    }
    vec![
        number,
        state,
        edge,
        row.level,
        value,
        row.parent,
        expansion,
        limits.join(if tall { "\n" } else { "  " }),
        notes,
    ]
}
