//! The MAX/MIN table as Markdown.

use std::io::{self, Write};

use super::rows::{Row, Rows, table_order};
use super::text::{Column, Style, unmarked};
use super::{Options, phrases, table};
use crate::error::Error;
use crate::messages::{Lang, Localize, report as say};
use crate::trace::Trace;

/// Writes the table and the result as GitHub-flavoured Markdown.
pub fn markdown(trace: &Trace, options: &Options, out: &mut dyn Write) -> Result<(), Error> {
    let (style, outline) = (Style { color: false, ..options.style() }, options.listed(trace)?);
    let (rows, order) =
        (Rows::new(&outline, style.lang), table_order(&outline, options.scope.as_searched));
    let headings = rows.headings().into_iter().chain([say::notes().localize(style.lang)]);
    let columns: Vec<_> = headings.map(Column::left).collect();
    let heading = phrases::heading(&trace.root().position());
    style.line(out, &format!("### {}\n", escape(heading.get(style.lang))))?;
    let cells =
        |&place: &u32| cells(rows.row(outline.item(place as usize)), style.lang, options.compact);
    write_table(out, &style, &columns, || order.iter().map(cells))?;
    writeln!(out)?;
    Ok(table::footer(&outline, options).write_markdown(out, &style)?)
}

fn cells(row: Row, lang: Lang, compact: bool) -> Vec<String> {
    let state = match row.view.grid() {
        Some(_) if compact => format!("`{}`", row.view),
        Some(_) => {
            let drawn =
                unmarked(&super::text::board_lines(&row.view, row.new_mark)).replace(' ', "\u{a0}");
            drawn.lines().map(|line| format!("`{line}`")).collect::<Vec<_>>().join("<br>")
        }
        None => escape(&row.view.to_string()),
    };
    let value = escape(&row.value_with_reason());
    vec![
        if row.chosen { format!("**{}** \\*", row.number) } else { row.number.clone() },
        state,
        escape(&row.edge),
        row.level.clone(),
        if row.skipped && !value.is_empty() { format!("~~{value}~~") } else { value },
        escape(&row.parent),
        row.expansion.clone(),
        escape(&row.limits.join("\n")),
        escape(&row.cut_note(lang)),
    ]
}

/// Text that Markdown shows as it is.
pub(super) fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for letter in unmarked(text).chars() {
        match letter {
            '\n' => escaped += "<br>",
            '<' => escaped += "&lt;",
            '&' => escaped += "&amp;",
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '$' | '#' => {
                escaped.extend(['\\', letter])
            }
            _ => escaped.push(letter),
        }
    }
    escaped
}

/// Writes rows that are already Markdown. Columns with nothing in them are left out.
pub(super) fn write_table<Rows: Iterator<Item = Vec<String>>>(
    out: &mut dyn Write,
    style: &Style,
    columns: &[Column],
    rows: impl Fn() -> Rows,
) -> io::Result<()> {
    let mut used = vec![false; columns.len()];
    for row in rows() {
        for (used, cell) in used.iter_mut().zip(row) {
            *used |= !cell.is_empty();
        }
    }
    let mut line = |cells: Vec<String>| {
        let cells: Vec<_> =
            cells.into_iter().zip(&used).filter(|pair| *pair.1).map(|pair| pair.0).collect();
        style.line(out, &format!("| {} |", cells.join(" | ")))
    };
    line(columns.iter().map(|column| escape(&column.heading)).collect())?;
    line(columns.iter().map(|column| if column.right { "--:" } else { "---" }.into()).collect())?;
    for row in rows() {
        line(row)?;
    }
    Ok(())
}
