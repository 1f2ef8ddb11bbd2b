//! Results as data, for JSON and CSV.

use serde_json::{Map, Value};

use crate::base::messages::{Lang, Text};
use crate::base::score::Score;
use crate::search::trace::Position;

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
            .put("role", position.seat().word())
    }

    pub(crate) fn put(mut self, key: &str, value: impl Into<Value>) -> Object {
        self.0.insert(key.into(), value.into());
        self
    }

    pub(crate) fn without(mut self, key: &str) -> Object {
        self.0.shift_remove(key);
        self
    }

    pub(crate) fn entries(self) -> Map<String, Value> {
        self.0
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
}

impl From<Object> for Value {
    fn from(object: Object) -> Value {
        Value::Object(object.0)
    }
}

/// A finite score's exact form, if a double cannot hold it.
pub(crate) fn exact_text(score: &Score) -> Option<String> {
    (score.is_finite() && !score.survives_as_double()).then(|| score.to_string())
}
