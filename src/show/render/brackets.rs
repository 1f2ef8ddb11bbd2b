//! The whole tree in the bracket notation, which reads back as the same tree.

use std::io::Write;

use crate::base::error::Error;
use crate::game::View;
use crate::input::{automatic_names, quote_name};
use crate::search::trace::{Item, Outline, Scope, Skipped, Trace};
use crate::show::Options;

pub(crate) fn brackets(trace: &Trace, options: &Options, out: &mut dyn Write) -> Result<(), Error> {
    trace.check_by_hand()?;
    let players = trace.rules().tuple_limits().map(|limits| limits.players);
    let outline =
        Outline::new(trace, &Scope { skipped: Skipped::Everything, ..options.scope.clone() })?;
    let is_leaf = |item: &Item| item.children().next().is_none();
    let shape: Vec<_> = outline.items().map(|item| (item.ply(), is_leaf(&item))).collect();
    let automatic = |(item, name): (Item, String)| item.view() == View::Name(name);
    let named = !outline.items().zip(automatic_names(&shape)).all(automatic);

    // Nothing is written until all is known to have a value.
    let mut text = String::new();
    // For each open bracket, the player who moves next unless a node says otherwise.
    let mut open: Vec<usize> = Vec::new();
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
        if is_leaf(&item) || trace.trials().is_some() {
            text += &format!("{name}{}{}", if named { "=" } else { "" }, value(&item)?);
            if !is_leaf(&item) {
                text.push('[');
                open.push(0);
            }
            continue;
        }
        let seat = item.seat();
        let expected = open.last().copied().unwrap_or(0);
        if seat.player() != Some(expected) {
            text += &format!("{}{}", seat.word(), if named { " " } else { "" });
        }
        text += &name;
        let written =
            trace.is_explicit_tree().then(|| item.position().game().estimate().ok()).flatten();
        text.extend(written.map(|estimate| format!("~{estimate}")));
        text.push('[');
        open.push(seat.player().map_or(expected, |player| (player + 1) % players.unwrap_or(2)));
    }
    Ok(writeln!(out, "{text}{}", "]".repeat(open.len()))?)
}

/// A leaf's value, or any node's given counts. A subtree that is left out stands as its true value.
fn value(item: &Item) -> Result<String, Error> {
    let position = item.position();
    let rules = item.trace().rules();
    if let Some(counts) = position.extra().counts {
        return Ok(counts.to_string());
    }
    Ok(match item.leaf_score() {
        _ if item.is_unknown() => "?".into(),
        _ if rules.tuple_limits().is_some() => position.game().true_payoffs(rules)?.to_string(),
        Some(score) => score.to_string(),
        None => position.game().true_value(rules, item.ply())?.to_string(),
    })
}
