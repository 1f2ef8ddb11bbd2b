//! A JSON document as the rows of a table, for CSV and for workbooks.

use serde_json::Value;

/// A document's list of objects, or else the document itself. Objects inside a row become columns
/// of their own.
pub(super) struct Records<'a> {
    pub(super) keys: Vec<String>,
    rows: Vec<Vec<(String, &'a Value)>>,
}

fn flatten<'a>(prefix: &str, record: &'a Value, cells: &mut Vec<(String, &'a Value)>) {
    let fields = record.as_object().into_iter().flatten();
    for (key, value) in fields.filter(|(key, _)| !["schema", "settings"].contains(&key.as_str())) {
        match value {
            Value::Object(_) => flatten(&format!("{prefix}{key}_"), value, cells),
            Value::Array(items) if items.iter().any(Value::is_object) => {}
            _ => cells.push((format!("{prefix}{key}"), value)),
        }
    }
}

impl<'a> Records<'a> {
    pub(super) fn of(document: &'a Value, list: &str) -> Records<'a> {
        let listed = document[list].as_array().filter(|list| !list.is_empty());
        let mut records = Records { keys: Vec::new(), rows: Vec::new() };
        for record in listed.map_or(std::slice::from_ref(document), Vec::as_slice) {
            let mut cells = Vec::new();
            flatten("", record, &mut cells);
            for (key, _) in &cells {
                if !records.keys.contains(key) {
                    records.keys.push(key.clone());
                }
            }
            records.rows.push(cells);
        }
        records
    }

    /// Each row's cell under each key.
    pub(super) fn rows(&self) -> impl Iterator<Item = Vec<&'a Value>> {
        self.rows.iter().map(|cells| {
            let cell = |key: &String| {
                cells.iter().find(|cell| cell.0 == *key).map_or(&Value::Null, |cell| cell.1)
            };
            self.keys.iter().map(cell).collect()
        })
    }
}

/// A value as text. A list is joined with spaces.
pub(super) fn text_of(value: &Value) -> String {
    let plain = |value: &Value| value.as_str().map_or_else(|| value.to_string(), Into::into);
    match value {
        Value::Array(items) => items.iter().map(plain).collect::<Vec<_>>().join(" "),
        other => plain(other),
    }
}
