//! The tree indented, like the output of the `tree` command.

use std::io::Write;

use super::rows::Rows;
use super::text::Ink;
use super::{Options, table};
use crate::error::Error;
use crate::messages::Localize;
use crate::trace::Trace;

pub(crate) fn indented(trace: &Trace, options: &Options, out: &mut dyn Write) -> Result<(), Error> {
    let (style, outline) = (options.style(), options.listed(trace)?);
    let (rows, top) = (Rows::new(&outline, style.lang), outline.item(0).ply());
    table::framed(&outline, options, out, |out| {
        let mut stems: Vec<&str> = Vec::new();
        outline.items().try_for_each(|item| {
            let (row, depth, last) = (rows.row(item), item.ply() - top, item.is_last_child());
            stems.truncate(depth.saturating_sub(1));
            let mut line = stems.concat();
            if depth > 0 {
                line += if last { "└── " } else { "├── " };
                stems.push(if last { "    " } else { "│   " });
            }
            let is_inner = item.searched().is_some_and(|node| node.expansion().is_some());
            let mut parts = vec![
                if row.number.is_empty() { String::new() } else { format!("#{}", row.number) },
                row.edge.clone(),
                row.view.to_string(),
                if is_inner {
                    Ink::of(row.role).on(&row.role.localize(style.lang))
                } else {
                    String::new()
                },
                match (row.value.as_str(), row.skipped) {
                    ("", _) => String::new(),
                    (value, true) => style.strike(value),
                    (value, false) if value.starts_with(['≤', '≥']) => Ink::Strong.on(value),
                    (value, false) => Ink::Strong.on(&format!("= {value}")),
                },
                if row.chosen { Ink::Good.on("*") } else { String::new() },
                if is_inner { row.limits.join(" ") } else { Ink::Faint.on(&row.expansion) },
            ];
            parts.retain(|part| !part.is_empty());
            line += &parts.join(" ");
            if row.cut.is_none() {
                return style.line(out, &line);
            }
            style.line(out, &line)?;
            let stem = if item.children().next().is_some() { "│ " } else { "  " };
            style.line(
                out,
                &format!("{}{stem}{}", stems.concat(), Ink::Bad.on(&row.cut_note(style.lang))),
            )
        })
    })
}
