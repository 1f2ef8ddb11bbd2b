//! A search as an indented tree, for a terminal.

use std::io::Write;

use super::table;
use crate::base::error::Error;
use crate::search::trace::Trace;
use crate::show::algorithm::Field;
use crate::show::indent::Indent;
use crate::show::rows::Rows;
use crate::show::{Options, TextStyle, phrases};

pub(crate) fn indented(trace: &Trace, options: &Options, out: &mut dyn Write) -> Result<(), Error> {
    let style = options.style();
    let outline = options.listed(trace)?;
    let rows = Rows::new(&outline, style.lang);
    let top = outline.item(0).ply();
    table::framed(&outline, options, out, |out| {
        let mut stems = Indent::default();
        for item in outline.items() {
            let row = rows.row(item);
            let mut line = stems.lead(item, top);
            let is_inner = item.searched().is_some_and(|node| node.expansion().is_some());
            let mut parts = vec![
                if row.number.is_empty() { String::new() } else { format!("#{}", row.number) },
                row.edge.clone(),
                row.cell(Field::State),
                if is_inner {
                    TextStyle::of(row.seat).on(phrases::mover(row.seat).get(style.lang))
                } else {
                    String::new()
                },
                match (row.value.as_str(), row.skipped) {
                    ("", _) => String::new(),
                    (value, true) => style.strike(value),
                    (value, false) if value.starts_with(['≤', '≥']) => {
                        TextStyle::Strong.on(value)
                    }
                    (value, false) => TextStyle::Strong.on(&format!("= {value}")),
                },
                if row.chosen { TextStyle::Good.on("*") } else { String::new() },
                if is_inner { row.working.join(" ") } else { TextStyle::Faint.on(&row.expansion) },
            ];
            parts.retain(|part| !part.is_empty());
            line += &parts.join(" ");
            style.line(out, &line)?;
            if row.cut.is_some() {
                let stem = if item.children().next().is_some() { "│ " } else { "  " };
                let note = TextStyle::Bad.on(&row.cell(Field::Notes));
                style.line(out, &format!("{}{stem}{note}", stems.0.concat()))?;
            }
        }
        Ok(())
    })
}
