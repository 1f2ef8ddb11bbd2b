//! A tree indented, like the output of the `tree` command.

use super::{TextStyle, chance, phrases};
use crate::base::error::Error;
use crate::base::messages::Lang;
use crate::search::trace::{Item, Outline, Scope, Skipped, Trace};

/// The upright lines that run past the current item.
#[derive(Default)]
pub(crate) struct Indent(pub(crate) Vec<&'static str>);

impl Indent {
    /// What goes before the next item's text, in a tree whose top is at ply `top`.
    pub(crate) fn lead(&mut self, item: Item, top: usize) -> String {
        let depth = item.ply() - top;
        let last = item.is_last_child();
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
    let mut stems = Indent::default();
    let mut line = |item: Item| {
        let given = match item.trace().presenter().given(&item) {
            Some(_) if item.is_unknown() => "= ?".into(),
            Some(given) => format!("= {given}"),
            None => TextStyle::of(item.seat()).on(phrases::mover(item.seat()).get(lang)),
        };
        let odds = chance::odds_to(&item).map(|odds| format!("{odds}: ")).unwrap_or_default();
        format!("\n  {}{odds}{} {given}", stems.lead(item, 0), item.view())
    };
    Ok(outline.map(|outline| outline.items().map(&mut line).collect::<String>() + "\n"))
}
