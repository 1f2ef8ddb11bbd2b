//! The MAX/MIN table, for a terminal.

use std::io::Write;

use super::text::{Style, write_columns};
use crate::base::error::Error;
use crate::search::trace::{Outline, Trace};
use crate::show::algorithm::Field;
use crate::show::rows::{self, Row, Rows, table_order};
use crate::show::{Column, Options, TextStyle, board_lines, phrases};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    Plain,
    /// A row draws its board, and has room under its first line for the move and the cut.
    Tall,
    /// A row is one line.
    Compact,
}

/// Writes the table with a row per state, and the result under it.
pub fn table(trace: &Trace, options: &Options, out: &mut dyn Write) -> Result<(), Error> {
    let style = options.style();
    let outline = options.listed(trace)?;
    let rows = Rows::new(&outline, style.lang);
    let order = table_order(&outline, options.scope.as_searched);
    let layout = match (options.compact, trace.root().view().is_tall()) {
        (true, _) => Layout::Compact,
        (false, true) => Layout::Tall,
        (false, false) => Layout::Plain,
    };
    let columns: Vec<_> =
        rows.fields().iter().map(|&field| column(field, rows.heading(field), layout)).collect();
    let cells = |&place: &u32| {
        let row = rows.row(outline.item(place as usize));
        rows.fields().iter().map(|&field| cell(&row, field, layout, &style)).collect()
    };
    framed(&outline, options, out, |out| {
        write_columns(out, &style, &columns, layout == Layout::Tall, || order.iter().map(cells))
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
    style.paragraph(out, "", &TextStyle::Strong.on(heading.get(style.lang)))?;
    writeln!(out)?;
    body(out)?;
    writeln!(out)?;
    Ok(rows::footer(outline, options).write_text(out, &style)?)
}

fn column(field: Field, heading: String, layout: Layout) -> Column {
    let tall = layout == Layout::Tall;
    let compact = layout == Layout::Compact;
    match field {
        Field::Number => Column::left(heading),
        Field::Level => Column::right(heading),
        Field::State => Column::left(heading).wrapping(layout == Layout::Plain),
        Field::Value if !tall => Column::right(heading).wrapping(!compact),
        Field::Expansion => Column::left(heading).wrapping(tall),
        Field::Move | Field::Notes => Column::left(heading).wrapping(!compact).optional(compact),
        _ => Column::left(heading).wrapping(!compact),
    }
}

fn cell(row: &Row, field: Field, layout: Layout, style: &Style) -> String {
    let number = || {
        if row.chosen {
            TextStyle::Good.on(&format!("{} *", row.number))
        } else {
            row.number.clone()
        }
    };
    let expansion =
        || if row.skipped { TextStyle::Faint } else { TextStyle::of(row.seat) }.on(&row.expansion);
    let [cut, short_cut] = row.cut.clone().unwrap_or_default().map(|name| TextStyle::Bad.on(&name));
    match (field, layout) {
        (Field::Number, Layout::Tall) => format!("{}\n{}", number(), row.edge),
        (Field::Number, _) => number(),
        (Field::State, Layout::Tall) => board_lines(&row.view, row.new_mark),
        (Field::Move | Field::Notes, Layout::Tall) => String::new(),
        (Field::Value, _) if row.skipped && !row.value.is_empty() => style.strike(&row.value),
        (Field::Value, Layout::Compact) => row.value.clone(),
        (Field::Expansion, Layout::Tall) => join(&[&expansion(), &cut, &row.skips], "\n"),
        (Field::Expansion, Layout::Compact) => join(&[&expansion(), &short_cut], " "),
        (Field::Expansion, Layout::Plain) => expansion(),
        (Field::Working, _) => working(row, layout, style),
        (Field::Notes, Layout::Compact) => row.reason.clone(),
        (Field::Notes, Layout::Plain) => join(&[&cut, &row.skips], ", "),
        _ => row.cell(field),
    }
}

fn working(row: &Row, layout: Layout, style: &Style) -> String {
    // Each label keeps its value on its line.
    let lines: Vec<_> = row.working.iter().map(|line| line.replacen(' ', "\u{a0}", 1)).collect();
    match layout {
        Layout::Tall => lines.join("\n"),
        // Spelt out, Greek letters would not fit the line.
        Layout::Compact if style.ascii => lines.join("  ").replace('α', "a").replace('β', "b"),
        _ => lines.join("  "),
    }
}

fn join(parts: &[&str], between: &str) -> String {
    let parts: Vec<&str> = parts.iter().copied().filter(|part| !part.is_empty()).collect();
    parts.join(between)
}
