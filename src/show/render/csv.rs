//! The nodes as CSV, the same in every language.

use std::io::{self, Write};

use serde_json::Value;

use super::records::{Records, text_of};
use crate::base::error::Error;
use crate::base::keywords::Keyword;
use crate::base::parallel;
use crate::base::score::Score;
use crate::search::trace::{Node, Outline, PathNames, Scope, Skipped, Trace, path_name};
use crate::show::rows::numbered;
use crate::show::{Ask, Object, Options, exact_text};

const ROWS_PER_TASK: usize = 1024;

const COLUMNS: &str = "id,parent,path,move,state,role,level,expansion,status,value,value_text,bound,\
                       alpha,beta,final_alpha,final_beta,cut,skipped,same_as,strategy";

/// Writes a row per numbered state. Scores are from MAX's side.
pub fn csv(trace: &Trace, options: &Options, out: &mut dyn Write) -> Result<(), Error> {
    if let Some(document) = own_rows(trace, options)? {
        return Ok(records(&document, "nodes", out)?);
    }
    let mut nodes = numbered(trace, &options.scope)?;
    let strategy = trace.strategy();
    writeln!(out, "{COLUMNS}")?;
    let mut buffers: [Line; 32] = Default::default();
    loop {
        let batch: Vec<_> = nodes.by_ref().take(buffers.len() * ROWS_PER_TASK).collect();
        if batch.is_empty() {
            return Ok(());
        }
        let tasks = batch.chunks(ROWS_PER_TASK).zip(&mut buffers);
        parallel::map(tasks, |(nodes, buffer)| {
            // A buffer is moved out, as its neighbours' threads would share its cache line.
            *buffer = rows(std::mem::take(buffer), nodes, &strategy);
        });
        for buffer in &mut buffers {
            buffer.flush(out)?;
        }
    }
}

fn rows(mut line: Line, nodes: &[Node], strategy: &[Node]) -> Line {
    let mut paths = PathNames::default();
    let mut text = String::new();
    for node in nodes {
        text.clear();
        node.view().write_to(&mut text);
        let value = node.value();
        line.whole(Some(node.id()))
            .whole(node.parent().map(|parent| parent.id()))
            .cell(paths.of(*node));
        line.text(&node.move_name().unwrap_or_default()).text(&text).keyword(Some(node.role()));
        line.whole(node.level()).whole(node.expansion()).keyword(Some(node.status()));
        line.score(value.as_ref())
            .text(&value.as_ref().and_then(exact_text).unwrap_or_default())
            .keyword(node.bound());
        for window in [node.window(), node.final_window()] {
            line.score(window.as_ref().map(|window| &window.alpha))
                .score(window.as_ref().map(|window| &window.beta));
        }
        let skipped = node.cut().map(|_| {
            node.skipped().into_iter().map(|branch| branch.name).collect::<Vec<_>>().join(" ")
        });
        line.keyword(node.cut())
            .text(skipped.as_deref().unwrap_or(""))
            .whole(node.same_as().map(|original| original.id()));
        line.whole(Some(usize::from(strategy.get(node.ply()) == Some(node)))).close();
    }
    line
}

/// Writes the table to fill in: the unpruned tree by path, with nothing but its leaves' values.
pub(crate) fn blank(trace: &Trace, options: &Options, out: &mut dyn Write) -> Result<(), Error> {
    let outline =
        Outline::new(trace, &Scope { skipped: Skipped::Everything, ..options.scope.clone() })?;
    trace.check_by_hand()?;
    let (asked, rules) = (&options.drawing.asked, trace.rules());
    let is_asked = |part: Ask| asked.is_empty() || asked.contains(&part);
    let has_limits = rules.prunes() && is_asked(Ask::AlphaBeta);
    let has_column = [has_limits, has_limits, rules.may_skip() && is_asked(Ask::Pruned)];
    let to_fill = ["final_alpha", "final_beta", "pruned"].into_iter().zip(has_column);
    let to_fill = &Vec::from_iter(to_fill.filter(|column| column.1).map(|column| column.0));
    let hides_leaves = is_asked(Ask::Leaves) && !trace.is_explicit_tree();
    let given: &[&str] = if trace.trials().is_some() { &["before"] } else { &[] };
    let headings = [&["path", "move", "state", "role"], given, &["value"], to_fill];
    writeln!(out, "{}", headings.concat().join(","))?;
    let mut line = Line::default();
    for item in outline.items() {
        line.cell(&path_name(&item.path()))
            .text(&item.move_name().unwrap_or_default())
            .text(&item.view().to_string());
        let score = item
            .leaf_score()
            .map(|score| crate::show::phrases::shown(&score, item.role(), trace.rules()));
        line.cell(&item.seat().word());
        if let Some((trials, node)) = trace.trials().zip(item.node()) {
            line.text(&trials.counts(node, 0).to_string());
        }
        match item.leaf_payoffs().map(|payoffs| payoffs.to_string()) {
            Some(value) => line.text(&value),
            None => line.score(score.as_ref().filter(|_| !hides_leaves)),
        };
        for _ in to_fill {
            line.cell("");
        }
        line.end(out)?;
    }
    Ok(())
}

/// Rows in the making.
#[derive(Default)]
struct Line(Vec<u8>);

impl Line {
    #[inline]
    fn cell(&mut self, text: &str) -> &mut Self {
        // Most cells are empty or one digit, which a copy would take longer over.
        match text.as_bytes() {
            [] => {}
            &[byte] => self.0.push(byte),
            bytes => self.0.extend_from_slice(bytes),
        }
        self.0.push(b',');
        self
    }

    /// Text, behind an apostrophe if a spreadsheet would take it for a formula.
    #[inline]
    fn text(&mut self, text: &str) -> &mut Self {
        let plain = |byte: u8| byte.is_ascii_alphanumeric() | matches!(byte, b'.' | b'/');
        if text.bytes().all(plain) { self.cell(text) } else { self.guarded(text) }
    }

    fn guarded(&mut self, text: &str) -> &mut Self {
        let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
        // Some locales part cells at semicolons, so those are quoted too.
        if text.bytes().any(|byte| matches!(byte, b',' | b';' | b'"' | ..b' ')) {
            return self.cell(&format!("\"{guard}{}\"", text.replace('"', "\"\"")));
        }
        self.0.extend(guard.bytes());
        self.cell(text)
    }

    #[inline]
    fn whole(&mut self, number: Option<usize>) -> &mut Self {
        let Some(number) = number else { return self.cell("") };
        self.cell(itoa::Buffer::new().format(number))
    }

    fn keyword(&mut self, word: Option<impl Keyword>) -> &mut Self {
        self.cell(word.map_or("", Keyword::keyword))
    }

    /// The nearest double, since spreadsheets read `1/3` as a date.
    #[inline]
    fn score(&mut self, score: Option<&Score>) -> &mut Self {
        match score.map(|score| (score.to_i64(), score)) {
            None => self.cell(""),
            Some((Some(whole), _)) => self.cell(itoa::Buffer::new().format(whole)),
            Some((None, score)) if score.is_finite() => self.cell(&score.to_f64().to_string()),
            Some((None, infinite)) => self.text(&infinite.to_string()),
        }
    }

    fn close(&mut self) {
        self.0.pop();
        self.0.push(b'\n');
    }

    /// Closes the row and writes it.
    fn end(&mut self, out: &mut dyn Write) -> io::Result<()> {
        self.close();
        self.flush(out)
    }

    fn flush(&mut self, out: &mut dyn Write) -> io::Result<()> {
        let written = out.write_all(&self.0);
        self.0.clear();
        written
    }
}

/// Writes the [`Records`] of a JSON document.
pub(crate) fn records(document: &Value, list: &str, out: &mut dyn Write) -> io::Result<()> {
    let records = Records::of(document, list);
    let mut line = Line::default();
    writeln!(out, "{}", records.keys.join(","))?;
    for row in records.rows() {
        for cell in row {
            match cell {
                Value::Null => line.cell(""),
                Value::Number(number) => line.cell(&number.to_string()),
                other => line.text(&text_of(other)),
            };
        }
        line.end(out)?;
    }
    Ok(())
}

/// The nodes, if the algorithm has columns of its own.
pub(super) fn own_rows(trace: &Trace, options: &Options) -> Result<Option<Value>, Error> {
    let strategy = trace.strategy();
    let row = |node: Node| {
        let is_chosen = strategy.get(node.ply()) == Some(&node);
        Some(trace.presenter().row(node)?.put("strategy", usize::from(is_chosen)))
    };
    let rows: Option<Vec<Object>> = numbered(trace, &options.scope)?.map(row).collect();
    Ok(rows.map(|rows| Object::default().put("nodes", rows).into()))
}
