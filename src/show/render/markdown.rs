//! The MAX/MIN table as Markdown.

use std::io::{self, Write};

use super::text::Style;
use crate::base::error::Error;
use crate::search::trace::Trace;
use crate::show::algorithm::Field;
use crate::show::rows::{self, Row, Rows, table_order};
use crate::show::{Column, Options, board_lines, phrases, unmarked};

/// Writes the table and the result as GitHub-flavoured Markdown.
pub fn markdown(trace: &Trace, options: &Options, out: &mut dyn Write) -> Result<(), Error> {
    let style = Style { color: false, ..options.style() };
    let outline = options.listed(trace)?;
    let rows = Rows::new(&outline, style.lang);
    let order = table_order(&outline, options.scope.as_searched);
    let columns: Vec<_> = rows.headings().into_iter().map(Column::left).collect();
    let heading = phrases::heading(&trace.root().position());
    style.line(out, &format!("### {}\n", escape(heading.get(style.lang))))?;
    let cells = |&place: &u32| {
        let row = rows.row(outline.item(place as usize));
        rows.fields().iter().map(|field| cell(&row, *field, options.compact)).collect()
    };
    write_table(out, &style, &columns, || order.iter().map(cells))?;
    writeln!(out)?;
    Ok(rows::footer(&outline, options).write_markdown(out, &style)?)
}

fn cell(row: &Row, field: Field, compact: bool) -> String {
    let is_board = row.view.is_tall() && !row.view.to_string().contains(['`', '|']);
    match field {
        Field::Number if row.chosen => format!("**{}** \\*", row.number),
        Field::State if is_board && compact => format!("`{}`", row.view),
        Field::State if is_board => {
            let drawn = unmarked(&board_lines(&row.view, row.new_mark)).replace(' ', "\u{a0}");
            drawn.lines().map(|line| format!("`{line}`")).collect::<Vec<_>>().join("<br>")
        }
        Field::Value if row.skipped && !row.value.is_empty() => {
            format!("~~{}~~", escape(&row.cell(field)))
        }
        Field::Expansion => row.cell(field),
        Field::Working => escape(&row.working.join("\n")),
        _ => escape(&row.cell(field)),
    }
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
