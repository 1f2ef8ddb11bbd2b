//! The nodes as CSV, the same in every language.

use std::io::{self, Write};

use serde_json::Value;

use super::Options;
use super::rows::numbered;
use crate::error::Error;
use crate::keywords::Keyword;
use crate::score::Score;
use crate::trace::{Outline, Scope, Skipped, Trace, path_name};

const COLUMNS: &str = "id,parent,path,move,state,role,level,expansion,status,value,value_text,bound,\
                       alpha,beta,final_alpha,final_beta,cut,skipped,same_as,strategy";

/// Writes a row per numbered state. Scores are from MAX's side.
pub fn csv(trace: &Trace, options: &Options, out: &mut dyn Write) -> Result<(), Error> {
    let nodes = numbered(trace, &options.scope)?;
    let strategy = trace.strategy();
    let (mut line, mut state) = (Line::default(), String::new());
    writeln!(out, "{COLUMNS}")?;
    for node in nodes {
        state.clear();
        node.view().write_to(&mut state);
        let value = node.value();
        line.whole(Some(node.id()))
            .whole(node.parent().map(|parent| parent.id()))
            .cell(&path_name(&node.path()));
        line.text(&node.move_name().unwrap_or_default()).text(&state).keyword(Some(node.role()));
        line.whole(node.level()).whole(node.expansion()).keyword(Some(node.status()));
        line.score(value.as_ref())
            .text(&value.as_ref().and_then(exact_text).unwrap_or_default())
            .keyword(node.bound());
        for window in [node.window(), node.final_window()] {
            line.score(window.as_ref().map(|window| &window.alpha))
                .score(window.as_ref().map(|window| &window.beta));
        }
        let skipped: Vec<_> = node.skipped().into_iter().map(|branch| branch.name).collect();
        line.keyword(node.cut())
            .text(&skipped.join(" "))
            .whole(node.same_as().map(|original| original.id()));
        line.whole(Some(usize::from(strategy.get(node.ply()) == Some(&node)))).end(out)?;
    }
    Ok(())
}

/// Writes the table to fill in: the unpruned tree by path, with nothing but its leaves' values.
pub(crate) fn blank(trace: &Trace, options: &Options, out: &mut dyn Write) -> Result<(), Error> {
    let outline =
        Outline::new(trace, &Scope { skipped: Skipped::Everything, ..options.scope.clone() })?;
    let to_fill: &[&str] =
        if trace.rules().prunes() { &["final_alpha", "final_beta", "pruned"] } else { &[] };
    writeln!(out, "{}", [&["path", "move", "state", "role", "value"], to_fill].concat().join(","))?;
    let mut line = Line::default();
    for item in outline.items() {
        line.cell(&path_name(&item.path()))
            .text(&item.move_name().unwrap_or_default())
            .text(&item.view().to_string());
        let score = item
            .leaf_score()
            .map(|score| super::phrases::shown(&score, item.role(), trace.rules()));
        line.keyword(Some(item.role())).score(score.as_ref());
        to_fill.iter().for_each(|_| _ = line.text(""));
        line.end(out)?;
    }
    Ok(())
}

/// A finite score's exact form, if a double cannot hold it.
pub(super) fn exact_text(score: &Score) -> Option<String> {
    (score.is_finite() && !score.survives_as_double()).then(|| score.to_string())
}

/// One row in the making.
#[derive(Default)]
struct Line(Vec<u8>);

impl Line {
    #[inline]
    fn cell(&mut self, text: &str) -> &mut Self {
        self.0.extend_from_slice(text.as_bytes());
        self.0.push(b',');
        self
    }

    /// Text, behind an apostrophe if a spreadsheet would take it for a formula.
    fn text(&mut self, text: &str) -> &mut Self {
        if text.is_empty() {
            return self.cell("");
        }
        let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
        // Some locales part cells at semicolons, so those are quoted too.
        if text
            .bytes()
            .fold(false, |found, byte| found | matches!(byte, b',' | b';' | b'"' | ..b' '))
        {
            return self.cell(&format!("\"{guard}{}\"", text.replace('"', "\"\"")));
        }
        self.0.extend_from_slice(guard.as_bytes());
        self.cell(text)
    }

    fn whole(&mut self, number: Option<usize>) -> &mut Self {
        let mut digits = itoa::Buffer::new();
        self.cell(number.map_or("", |number| digits.format(number)))
    }

    fn keyword(&mut self, word: Option<impl Keyword>) -> &mut Self {
        self.cell(word.map_or("", Keyword::keyword))
    }

    /// The nearest double, since spreadsheets read `1/3` as a date.
    fn score(&mut self, score: Option<&Score>) -> &mut Self {
        match score.map(|score| (score.to_i64(), score)) {
            None => self.cell(""),
            Some((Some(whole), _)) => self.cell(itoa::Buffer::new().format(whole)),
            Some((None, score)) if score.is_finite() => self.cell(&score.to_f64().to_string()),
            Some((None, infinite)) => self.text(&infinite.to_string()),
        }
    }

    fn end(&mut self, out: &mut dyn Write) -> io::Result<()> {
        self.0.pop();
        self.0.push(b'\n');
        let written = out.write_all(&self.0);
        self.0.clear();
        written
    }
}

/// Writes a JSON document's list of objects, or else the document itself, as rows. Objects inside
/// a row become columns of their own, and lists are joined with spaces.
pub(crate) fn records(document: &Value, list: &str, out: &mut dyn Write) -> io::Result<()> {
    fn flatten<'a>(prefix: &str, record: &'a Value, cells: &mut Vec<(String, &'a Value)>) {
        let fields = record.as_object().into_iter().flatten();
        for (key, value) in
            fields.filter(|(key, _)| !["schema", "settings"].contains(&key.as_str()))
        {
            match value {
                Value::Object(_) => flatten(&format!("{prefix}{key}_"), value, cells),
                Value::Array(items) if items.iter().any(Value::is_object) => {}
                _ => cells.push((format!("{prefix}{key}"), value)),
            }
        }
    }
    let plain = |value: &Value| value.as_str().map_or_else(|| value.to_string(), Into::into);
    let records = document[list]
        .as_array()
        .filter(|list| !list.is_empty())
        .map_or(std::slice::from_ref(document), Vec::as_slice);
    let (mut rows, mut keys, mut line) = (Vec::new(), Vec::new(), Line::default());
    for record in records {
        let mut cells = Vec::new();
        flatten("", record, &mut cells);
        let new: Vec<_> =
            cells.iter().map(|cell| cell.0.clone()).filter(|key| !keys.contains(key)).collect();
        keys.extend(new);
        rows.push(cells);
    }
    writeln!(out, "{}", keys.join(","))?;
    for cells in rows {
        for key in &keys {
            match cells.iter().find(|cell| cell.0 == *key).map(|cell| cell.1) {
                None | Some(Value::Null) => line.cell(""),
                Some(Value::Number(number)) => line.cell(&number.to_string()),
                Some(Value::Array(items)) => {
                    line.text(&items.iter().map(plain).collect::<Vec<_>>().join(" "))
                }
                Some(other) => line.text(&plain(other)),
            };
        }
        line.end(out)?;
    }
    Ok(())
}
