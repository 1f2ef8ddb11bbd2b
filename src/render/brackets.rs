//! The whole tree in the bracket notation, which reads back as the same tree.

use std::io::Write;

use crate::error::Error;
use crate::game::{Role, Side, View};
use crate::input::{automatic_names, quote_name};
use crate::present::Options;
use crate::trace::{Item, Outline, Scope, Skipped, Trace};

pub(crate) fn brackets(trace: &Trace, options: &Options, out: &mut dyn Write) -> Result<(), Error> {
    let outline =
        Outline::new(trace, &Scope { skipped: Skipped::Everything, ..options.scope.clone() })?;
    let is_leaf = |item: &Item| item.children().next().is_none();
    let shape: Vec<_> = outline.items().map(|item| (item.ply(), is_leaf(&item))).collect();
    let automatic = |(item, name): (Item, String)| item.view() == View::Name(name);
    let named = !outline.items().zip(automatic_names(&shape)).all(automatic);

    // Nothing is written until all is known to have a value.
    let mut text = String::new();
    // For each open bracket, the side that moves next unless a node says otherwise.
    let mut open: Vec<Side> = Vec::new();
    let top = outline.item(0).ply();
    for item in outline.items() {
        text.extend(open.drain(item.ply() - top..).map(|_| ']'));
        let name = item.view().to_string();
        if item.parent().is_some() {
            text += if text.ends_with('[') {
                ""
            } else if named || item.odds().is_some() {
                ", "
            } else {
                ","
            };
            text.extend(
                item.move_name()
                    .filter(|edge| *edge != name)
                    .map(|edge| quote_name(&edge) + " -> "),
            );
            text.extend(item.odds().map(|odds| format!("{odds}: ")));
        }
        let name = if named { quote_name(&name) } else { String::new() };
        if is_leaf(&item) {
            // A subtree that is left out stands as its true value.
            let true_value = || item.position().game().true_value(trace.rules(), item.ply());
            let value = item.leaf_score().map_or_else(true_value, Ok)?;
            text += &format!("{name}{}{value}", if named { "=" } else { "" });
            continue;
        }
        let (role, expected) = (item.role(), open.last().copied().unwrap_or(Side::Max));
        if role != Role::from(expected) {
            text += &format!("{role}{}", if named { " " } else { "" });
        }
        text += &name;
        let written =
            trace.is_explicit_tree().then(|| item.position().game().estimate().ok()).flatten();
        text.extend(written.map(|estimate| format!("~{estimate}")));
        text.push('[');
        open.push(role.side().map_or(expected, Side::opponent));
    }
    Ok(writeln!(out, "{text}{}", "]".repeat(open.len()))?)
}
