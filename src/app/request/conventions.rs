//! The other ways of working that a diagnosis tries, as the options that ask for them.

use super::Group;
use super::method::MethodOptions;
use crate::base::error::Error;
use crate::base::messages::{Text, exercise as say, marks};
use crate::course::Convention;

/// An option, its value, and what it is called when it was not asked for.
type Entry = (&'static str, &'static str, fn() -> Text);

const ENTRIES: [Entry; 17] = [
    ("cut", "strict", say::slip_strict),
    ("cut", "equal", say::slip_equal),
    ("deep-cuts", "off", say::slip_deep),
    ("deep-cuts", "on", say::slip_convention),
    ("order", "left", say::slip_direction),
    ("order", "right", say::slip_direction),
    ("order", "stack", say::slip_direction),
    ("symmetry", "off", say::slip_symmetry),
    ("symmetry", "on", say::slip_convention),
    ("returns", "soft", say::slip_convention),
    ("returns", "bound", say::slip_convention),
    ("returns", "clamp", say::slip_convention),
    ("window", "-inf,inf", say::slip_convention),
    ("leaf-range", "none", say::slip_last_child),
    ("leaf-range", "-inf,inf", say::slip_chance_cuts),
    ("algorithm", "minimax", say::slip_no_cuts),
    ("algorithm", "alphabeta", say::slip_cuts),
];

/// What most courses do, and so a student may do without being asked.
const USUAL: [&str; 8] = [
    "--cut equal",
    "--deep-cuts on",
    "--order left",
    "--symmetry off",
    "--returns soft",
    "--window -inf,inf",
    "--algorithm minimax",
    "--algorithm alphabeta",
];

/// The options under which a tree keeps its nodes, so that a sheet can be marked under either.
const ACCEPTABLE: [&str; 6] = ["cut", "returns", "deep-cuts", "order", "window", "leaf-range"];

fn convention(method: MethodOptions, called: Text) -> Convention {
    let flag = method.flags().join(" ");
    Convention {
        is_usual: USUAL.contains(&flag.as_str()),
        flag,
        called,
        apply: Box::new(move |settings| method.change(settings)),
    }
}

pub(crate) fn conventions() -> Result<Vec<Convention>, Error> {
    let mut conventions = Vec::new();
    for (name, value, called) in ENTRIES {
        let mut method = MethodOptions::default();
        method.set(name, value.as_ref())?;
        conventions.push(convention(method, called()));
    }
    Ok(conventions)
}

/// Reads `cut=strict`, `cut=strict,deep-cuts=off`, or the flags that a diagnosis names.
pub(crate) fn accepted(text: &str) -> Result<Convention, Error> {
    let mut pairs: Vec<(&str, String)> = Vec::new();
    for word in text.split([',', ' ']).filter(|word| !word.is_empty()) {
        match (
            word.trim_start_matches("--").split_once('='),
            word.strip_prefix("--"),
            pairs.last_mut(),
        ) {
            (Some((name, value)), ..) => pairs.push((name, value.into())),
            (None, Some(name), _) => pairs.push((name, String::new())),
            (None, None, Some((_, value))) if value.is_empty() => *value = word.into(),
            // A window has a comma of its own.
            (None, None, Some((_, value))) => *value += &format!(",{word}"),
            (None, None, None) => return Err(Error::input(marks::accept_form(text))),
        }
    }
    let mut method = MethodOptions::default();
    for (name, value) in pairs {
        if !ACCEPTABLE.contains(&name) {
            return Err(Error::unknown(marks::no_such_convention(name), name, &ACCEPTABLE));
        }
        method.set(name, value.as_ref())?;
    }
    Ok(convention(method, say::slip_convention()))
}
