//! JSON, a key to a line.

use std::io::{self, Write};

use serde_json::Value;

use crate::base::error::Error;
use crate::search::trace::{Scope, Trace};
use crate::show::{Object, Options};

/// Writes the result and every node. Scores are from MAX's side.
pub fn json(trace: &Trace, options: &Options, out: &mut dyn Write) -> Result<(), Error> {
    let scope = Scope { as_searched: false, ..options.scope.clone() };
    let nodes =
        crate::show::rows::numbered(trace, &scope)?.map(|one| trace.presenter().node(one).into());
    let mut document = trace.presenter().document(trace);
    if trace.root().position().game().about().is_remote && trace.rules().is_two_sided() {
        document = document.put("tree", super::whole_tree::nested(trace)?);
    }
    Ok(document.notes(&options.notes).write_with(out, Some(("nodes", nodes)))?)
}

impl Object {
    pub(crate) fn write(self, out: &mut dyn Write) -> io::Result<()> {
        self.write_with(out, None::<(_, std::iter::Empty<_>)>)
    }

    /// Writes the object a key to a line, and last a list that need not fit in memory.
    pub(crate) fn write_with(
        self,
        out: &mut dyn Write,
        list: Option<(&str, impl Iterator<Item = Value>)>,
    ) -> io::Result<()> {
        fn lines(out: &mut dyn Write, items: impl Iterator<Item = Value>) -> io::Result<()> {
            let mut before = "[";
            for item in items {
                write!(out, "{before}\n    ")?;
                serde_json::to_writer(&mut *out, &item)?;
                before = ",";
            }
            write!(out, "{}", if before == "[" { "[]" } else { "\n  ]" })
        }
        let mut before = "{";
        for (key, value) in self.entries() {
            write!(out, "{}\n  \"{key}\": ", std::mem::replace(&mut before, ","))?;
            match value {
                Value::Array(items) if items.first().is_some_and(Value::is_object) => {
                    lines(out, items.into_iter())?
                }
                value => write!(out, "{value}")?,
            }
        }
        if let Some((key, items)) = list {
            write!(out, ",\n  \"{key}\": ")?;
            lines(out, items)?;
        }
        writeln!(out, "\n}}")
    }
}
