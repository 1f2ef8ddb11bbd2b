//! The tree indented, like the output of the `tree` command.

use std::io::Write;

use super::rows::Rows;
use super::text::Ink;
use super::{Options, phrases, table};
use crate::error::Error;
use crate::messages::{Lang, Localize};
use crate::trace::{Item, Outline, Scope, Skipped, Trace};

/// The upright lines that run past the current item.
#[derive(Default)]
struct Stems(Vec<&'static str>);

impl Stems {
    /// What goes before the next item's text, in a tree whose top is at ply `top`.
    fn lead(&mut self, item: Item, top: usize) -> String {
        let (depth, last) = (item.ply() - top, item.is_last_child());
        self.0.truncate(depth.saturating_sub(1));
        let mut lead = self.0.concat();
        if depth > 0 {
            lead += if last { "└── " } else { "├── " };
            self.0.push(if last { "    " } else { "│   " });
        }
        lead
    }
}

/// An explicit tree as it is given, with nothing of its search; `None` past `most` nodes.
pub(crate) fn question(trace: &Trace, lang: Lang, most: usize) -> Result<Option<String>, Error> {
    if !trace.is_explicit_tree() {
        return Ok(None);
    }
    let scope = Scope { skipped: Skipped::Everything, ..Scope::default() };
    let outline = Outline::up_to(trace, &scope, most)?;
    let mut stems = Stems::default();
    let mut line = |item: Item| {
        let given = match item.leaf_score() {
            Some(score) => {
                format!("= {}", phrases::shown(&score, item.role(), trace.rules()).typeset())
            }
            None => Ink::of(item.role()).on(&item.role().localize(lang)),
        };
        let odds = item.odds().map(|odds| format!("{}: ", odds.typeset())).unwrap_or_default();
        format!("\n  {}{odds}{} {given}", stems.lead(item, 0), item.view())
    };
    Ok(outline.map(|outline| outline.items().map(&mut line).collect::<String>() + "\n"))
}

pub(crate) fn indented(trace: &Trace, options: &Options, out: &mut dyn Write) -> Result<(), Error> {
    let (style, outline) = (options.style(), options.listed(trace)?);
    let (rows, top) = (Rows::new(&outline, style.lang), outline.item(0).ply());
    table::framed(&outline, options, out, |out| {
        let mut stems = Stems::default();
        for item in outline.items() {
            let (row, mut line) = (rows.row(item), stems.lead(item, top));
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
            style.line(out, &line)?;
            if row.cut.is_some() {
                let stem = if item.children().next().is_some() { "│ " } else { "  " };
                let note = Ink::Bad.on(&row.cut_note(style.lang));
                style.line(out, &format!("{}{stem}{note}", stems.0.concat()))?;
            }
        }
        Ok(())
    })
}
