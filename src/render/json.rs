//! A search as JSON, the same in every language. `docs/json.md` lists the keys.

use std::io::{self, Write};

use serde_json::{Map, Value, json};

use super::Options;
use super::csv::exact_text;
use crate::error::Error;
use crate::game::Side;
use crate::keywords::Keyword;
use crate::messages::{Lang, Text};
use crate::score::Score;
use crate::search::{Rules, Summary};
use crate::trace::{Node, Position, Scope, Trace};

/// A JSON object whose keys keep the order in which they are put.
#[derive(Default)]
pub(crate) struct Object(Map<String, Value>);

pub(crate) fn number(score: &Score) -> Value {
    match score.to_i64() {
        Some(whole) => whole.into(),
        None if score.is_finite() => score.to_f64().into(),
        None => score.to_string().into(),
    }
}

impl Object {
    /// The start of every document.
    pub(crate) fn document(settings: Object) -> Object {
        Object::default().put("schema", 1).put("settings", settings)
    }

    /// The settings that say what game a document is about.
    pub(crate) fn about_game(position: &Position) -> Object {
        let about = position.game().about();
        Object::default().put("game", about.name).put("misere", about.misere)
    }

    /// The settings that say what position a document is about.
    pub(crate) fn about(position: &Position) -> Object {
        Object::about_game(position)
            .put("state", position.view().to_string())
            .put("role", position.role().keyword())
    }

    pub(crate) fn put(mut self, key: &str, value: impl Into<Value>) -> Object {
        self.0.insert(key.into(), value.into());
        self
    }

    /// Puts the doubts about the input.
    pub(crate) fn notes(self, notes: &[Text]) -> Object {
        self.put("notes", notes.iter().map(|note| note.get(Lang::En)).collect::<Vec<_>>())
    }

    /// Puts a score or null, with `key_text` beside a score that a double cannot hold.
    pub(crate) fn score<'a>(self, key: &str, score: impl Into<Option<&'a Score>>) -> Object {
        let score = score.into();
        let object = self.put(key, score.map(number));
        match score.and_then(exact_text) {
            Some(text) => object.put(&format!("{key}_text"), text),
            None => object,
        }
    }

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
        for (key, value) in self.0 {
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

impl From<Object> for Value {
    fn from(object: Object) -> Value {
        Value::Object(object.0)
    }
}

pub(crate) fn settings(position: &Position, rules: &Rules) -> Object {
    let settings = &rules.settings;
    let pruning = |value: Value| rules.prunes().then_some(value);
    Object::about(position)
        .put("algorithm", settings.algorithm.keyword())
        .put("depth", settings.depth)
        .put("deepen", settings.deepen)
        .put("eval", position.game().evaluation_name())
        .put("symmetry", settings.symmetry)
        .put("transpositions", settings.transpositions)
        .put("order", settings.order.keyword())
        .put("cut", pruning(settings.cut.keyword().into()))
        .put("returns", pruning(settings.returns.keyword().into()))
        .put("deep_cuts", pruning(settings.deep_cuts.into()))
        .put("window", pruning(json!([number(&rules.window.alpha), number(&rules.window.beta)])))
        .put(
            "leaf_range",
            settings.leaf_range.as_ref().map(|(low, high)| json!([number(low), number(high)])),
        )
        .score("win", rules.win.as_ref())
        .put("quickest", settings.quickest)
}

/// The document of a search, without its strategy and nodes.
pub(crate) fn summary(position: &Position, rules: &Rules, summary: &Summary) -> Object {
    let stats = &summary.stats;
    let stats = json!({
        "nodes": stats.nodes, "leaves": stats.leaves, "cuts": stats.cuts,
        "repeats": stats.repeats, "by_ply": stats.by_ply,
    });
    let rounds = summary.rounds.iter().map(|round| {
        let depth = Object::default().put("depth", round.depth).score("value", &round.value);
        depth
            .put("bound", round.bound.keyword())
            .put("best_move", round.best_move.clone())
            .put("leaves", round.leaves)
    });
    let document = Object::document(settings(position, rules))
        .score("value", &summary.value)
        .put("bound", summary.bound.keyword())
        .put("best_move", summary.best_move.clone())
        .put("tied_moves", summary.tied_moves.clone())
        .put("stats", stats);
    if rules.settings.deepen {
        document.put("rounds", rounds.collect::<Vec<_>>())
    } else {
        document
    }
}

/// The document of a recorded search, without its nodes.
pub(crate) fn result(trace: &Trace) -> Object {
    let strategy: Vec<_> = trace.strategy().iter().map(Node::id).collect();
    summary(&trace.root().position(), trace.rules(), trace.summary()).put("strategy", strategy)
}

/// Writes the result and every node. Scores are from MAX's side.
pub fn json(trace: &Trace, options: &Options, out: &mut dyn Write) -> Result<(), Error> {
    let scope = Scope { as_searched: false, ..options.scope.clone() };
    let nodes = super::rows::numbered(trace, &scope)?.map(|one| node(one).into());
    Ok(result(trace).notes(&options.notes).write_with(out, Some(("nodes", nodes)))?)
}

pub(crate) fn limit_keyword(side: Side) -> &'static str {
    if side == Side::Max { "alpha" } else { "beta" }
}

fn node(node: Node) -> Object {
    let updates = node.changes().into_iter().map(|change| {
        Object::default()
            .score(limit_keyword(change.side), &change.to)
            .put("after", change.after.id())
    });
    let object = Object::default()
        .put("id", node.id())
        .put("parent", node.parent().map(|parent| parent.id()))
        .put("path", node.path())
        .put("move", node.move_name())
        .put("state", node.view().to_string())
        .put("role", node.role().keyword())
        .put("level", node.level())
        .put("expansion", node.expansion())
        .put("status", node.status().keyword())
        .score("value", node.value().as_ref())
        .put("bound", node.bound().map(Keyword::keyword))
        .score("alpha", node.alpha().as_ref())
        .score("beta", node.beta().as_ref())
        .put("updates", updates.collect::<Vec<_>>())
        .put("cut", node.cut().map(Keyword::keyword))
        .put("skipped", node.skipped().into_iter().map(|branch| branch.name).collect::<Vec<_>>())
        .put("same_as", node.same_as().map(|original| original.id()));
    match node.odds() {
        Some(odds) => object.score("p", &odds),
        None => object,
    }
}
