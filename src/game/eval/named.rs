//! The evaluations that have a name, and the labels that give one to any other.

use super::Vocabulary;
use crate::base::error::Error;
use crate::base::messages::formula as say;

pub(crate) const NAMED: [&str; 5] = ["galo", "open-lines", "aima", "cells", "zero"];

/// The name and the source of the evaluation that a text names, if it names one.
pub(super) fn source_of(
    text: &str,
    vocabulary: Vocabulary,
) -> Result<Option<(String, String)>, Error> {
    let name = text.trim().to_lowercase().replace('_', "-");
    let source = match vocabulary {
        _ if name == "zero" => Some("0".to_owned()),
        Vocabulary::Board(game) => match definition(&name, game.geometry().length) {
            Some(source) if game.is_misere() && source != "0" => Some(format!("-({source})")),
            source => source,
        },
        _ if NAMED.contains(&name.as_str()) => return Err(Error::input(say::needs_board(name))),
        _ => None,
    };
    Ok(source.map(|source| (name, source)))
}

/// The source of a named evaluation for lines of this length.
fn definition(name: &str, length: usize) -> Option<String> {
    let weighted = |base: u32, term: &dyn Fn(usize) -> String| {
        let parts = (1..length).rev().map(|marks| match marks {
            1 => term(1),
            _ => {
                format!("{}*{}", num_bigint::BigUint::from(base).pow(marks as u32 - 1), term(marks))
            }
        });
        parts.collect::<Vec<_>>().join(" + ")
    };
    Some(match name {
        "galo" | "aima" if length == 1 => "0".into(),
        "galo" => weighted(10, &|marks| format!("(x{marks}-o{marks})")),
        "aima" => {
            let [xs, os] = ['x', 'o'].map(|side| weighted(3, &|marks| format!("{side}{marks}")));
            format!("{xs} - ({os})")
        }
        "open-lines" => "x_open - o_open".into(),
        "cells" => "x_cells - o_cells".into(),
        _ => return None,
    })
}

/// The command of `exec:COMMAND`.
pub(crate) fn command_of(text: &str) -> Option<&str> {
    let (kind, command) = text.trim().split_once(':')?;
    kind.eq_ignore_ascii_case("exec").then_some(command)
}

/// What stands before the `=` of `HEADING=FORMULA`, and the rest. A comparison's `=` is not that.
pub(crate) fn split_heading(text: &str) -> Option<(&str, &str)> {
    let (heading, rest) = text.split_once('=')?;
    let compares = heading.ends_with(['<', '>', '!']) || rest.starts_with('=');
    let is_bracketed = heading.matches('(').count() > heading.matches(')').count();
    let is_heading = !compares && !is_bracketed && command_of(text).is_none();
    (is_heading && !heading.trim().is_empty()).then_some((heading.trim(), rest))
}

/// The label of `LABEL=FORMULA`, and the rest. A textbook's `Eval(s) =` belongs to the formula.
pub(crate) fn split_label(text: &str) -> (Option<&str>, &str) {
    match split_heading(text) {
        Some((label, rest)) if !label.ends_with("(s)") => (Some(label), rest),
        _ => (None, text),
    }
}

/// Whether a text is `FILE.py`, `FILE.py:NAME`, or the name of an object of the calling Python.
pub(crate) fn is_python(text: &str) -> bool {
    let lower = text.trim().to_lowercase();
    let is_name = |name: &str| name.chars().all(|letter| letter.is_alphanumeric() || letter == '_');
    let is_file =
        lower.ends_with(".py") || lower.rsplit_once(".py:").is_some_and(|(_, name)| is_name(name));
    command_of(text).is_none() && (is_file || lower.starts_with("caller:"))
}
