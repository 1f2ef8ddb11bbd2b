//! What a student hands in: an answer form, as a workbook or as CSV, or the sheet of one exercise.
//!
//! A form's first column, which is hidden, says what each row is; `docs/teaching.md` has the rest.

use std::collections::BTreeMap;

use super::sheet::SEPARATORS;
use super::{Entry, Sheet, read_path};
use crate::error::Error;
use crate::input::decode;
use crate::limits::{MAX_FORM_BYTES, MAX_FORM_COLUMNS, MAX_FORM_ROWS};
use crate::messages::{Lang, marks as say};

/// The answers to one question.
#[derive(Clone, Default)]
pub(crate) struct Written {
    pub(crate) sheet: Sheet,
    /// Those that belong to no node, such as `move`, by their keys. A plain sheet has none.
    pub(crate) lines: BTreeMap<String, String>,
}

/// The paper that a form belongs to.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Identity {
    pub(crate) set: String,
    pub(crate) variant: usize,
}

#[derive(Default)]
pub(crate) struct Form {
    /// `None` for a plain sheet, which is then question 1.
    pub(crate) identity: Option<Identity>,
    pub(crate) name: String,
    pub(crate) number: String,
    pub(crate) questions: BTreeMap<usize, Written>,
}

impl Identity {
    const START: &str = "plytree-form:";
    const VERSION: &str = "1";

    /// What a form's first cell holds.
    #[cfg(feature = "workbook")]
    pub(crate) fn key(&self) -> String {
        format!("{}{}:{}:{}", Identity::START, Identity::VERSION, self.set, self.variant)
    }

    fn read(key: &str) -> Result<Identity, Error> {
        match Vec::from_iter(key.split(':'))[..] {
            [_, Identity::VERSION, set, variant] => {
                let variant = variant.parse().map_err(|_| Error::input(say::bad_key(key)))?;
                Ok(Identity { set: set.into(), variant })
            }
            _ => Err(Error::input(say::newer("form"))),
        }
    }
}

impl Form {
    /// A hidden row of a form, by which its columns are found if a student has added one. They are
    /// named as in a sheet.
    pub(crate) const COLUMNS: [&str; 7] =
        ["columns", "state", "played", "value", "final_alpha", "final_beta", "pruned"];

    /// Whether a file is a workbook, or a form that was saved as text.
    pub(crate) fn is_form(bytes: &[u8]) -> bool {
        bytes.starts_with(b"PK") || decode(bytes).is_ok_and(|text| text.contains(Identity::START))
    }

    pub(crate) fn read(bytes: &[u8], lang: Lang) -> Result<Form, Error> {
        if bytes.len() > MAX_FORM_BYTES {
            return Err(Error::limit(say::too_large(MAX_FORM_BYTES >> 20)));
        }
        if bytes.starts_with(b"PK") {
            return Form::of_workbook(bytes, lang);
        }
        if [&b"%PDF"[..], b"\x89PNG", b"\xff\xd8\xff", b"\xd0\xcf\x11\xe0"]
            .iter()
            .any(|start| bytes.starts_with(start))
        {
            return Err(Error::input(say::not_a_form()));
        }
        Form::of_text(&decode(bytes)?, lang)
    }

    #[cfg(feature = "workbook")]
    fn of_workbook(bytes: &[u8], lang: Lang) -> Result<Form, Error> {
        let tables = super::workbook::read(bytes)?;
        let has = |rows: &&Vec<Vec<String>>, start: &str| {
            rows.iter().flatten().any(|cell| cell.starts_with(start))
        };
        if let Some(rows) = tables.iter().find(|rows| has(rows, Identity::START)) {
            return Form::of_rows(rows);
        }
        // A blank CSV sheet may have been saved as a workbook.
        let rows = tables
            .iter()
            .find(|rows| has(rows, "path"))
            .ok_or_else(|| Error::input(say::not_a_form()))?;
        let quoted = |cell: &String| {
            if cell.contains(['\t', '\n', '"']) {
                format!("\"{}\"", cell.replace('"', "\"\""))
            } else {
                cell.clone()
            }
        };
        let lines = rows.iter().map(|row| Vec::from_iter(row.iter().map(quoted)).join("\t") + "\n");
        Form::of_text(&String::from_iter(lines), lang)
    }

    #[cfg(not(feature = "workbook"))]
    fn of_workbook(_: &[u8], _: Lang) -> Result<Form, Error> {
        Err(Error::input(say::not_a_form()))
    }

    fn of_text(text: &str, lang: Lang) -> Result<Form, Error> {
        let Some((_, after)) = text.split_once(Identity::START) else {
            let written =
                Written { sheet: Sheet::read_with_tuples(text, lang)?, ..Written::default() };
            return Ok(Form { questions: BTreeMap::from([(1, written)]), ..Form::default() });
        };
        let separator = after.chars().find(|letter| SEPARATORS.contains(letter)).unwrap_or(',');
        let mut reader = csv::ReaderBuilder::new();
        reader.delimiter(separator as u8).has_headers(false).flexible(true);
        let mut rows = Vec::new();
        for row in reader.from_reader(text.as_bytes()).records() {
            let row = row.map_err(|error| Error::custom(error.to_string()))?;
            let cells = Vec::from_iter(row.iter().take(MAX_FORM_COLUMNS).map(str::to_owned));
            if cells.iter().all(String::is_empty) {
                continue;
            }
            if rows.len() == MAX_FORM_ROWS {
                return Err(Error::limit(say::too_many_rows(MAX_FORM_ROWS)));
            }
            rows.push(cells);
        }
        Form::of_rows(&rows)
    }

    fn of_rows(rows: &[Vec<String>]) -> Result<Form, Error> {
        let usual = Form::COLUMNS.map(String::from).to_vec();
        let is_headings =
            |row: &&Vec<String>| row.first().is_some_and(|key| key.trim() == usual[0]);
        let headings = rows.iter().find(is_headings).unwrap_or(&usual);
        let column_of = |name: &str| headings.iter().position(|heading| heading.trim() == name);
        if column_of("value").is_none() {
            return Err(Error::input(say::column_removed()));
        }
        let mut form = Form::default();
        for row in rows {
            let cell = |column: usize| row.get(column).map_or("", |cell| cell.trim());
            let under = |name: &str| column_of(name).map_or("", cell);
            // A line's answer stands in a wide cell, of which a spreadsheet saves the first part.
            let (key, line) = (cell(0), crate::messages::printable(under("value")));
            match key
                .split_once(':')
                .and_then(|(number, rest)| Some((number.parse::<usize>().ok()?, rest)))
            {
                _ if key.starts_with(Identity::START) => form.identity = Some(Identity::read(key)?),
                _ if key.eq_ignore_ascii_case("name") => form.name = line,
                _ if key.eq_ignore_ascii_case("number") => form.number = line,
                None => {}
                Some((question, rest)) => {
                    let written = form.questions.entry(question).or_default();
                    let is_repeated = match read_path(rest) {
                        Ok(path) => {
                            written.sheet.entries.insert(path, Entry::read(under)).is_some()
                        }
                        Err(_) => written.lines.insert(rest.into(), line).is_some(),
                    };
                    if is_repeated {
                        return Err(Error::input(say::row_twice(under("state"))));
                    }
                }
            }
        }
        if form.identity.is_none() || form.questions.is_empty() {
            return Err(Error::input(say::columns_moved()));
        }
        Ok(form)
    }

    /// The name and the number.
    pub(crate) fn student(&self) -> String {
        format!("{} {}", self.name, self.number).trim().to_owned()
    }

    /// Whether anything has been written in it, apart from the leaves' values that it gives.
    pub(crate) fn is_begun(&self) -> bool {
        !self.name.is_empty() || self.questions.values().any(Written::is_begun)
    }
}

impl Written {
    pub(crate) fn is_begun(&self) -> bool {
        self.lines.values().any(|line| !line.is_empty()) || self.sheet.is_begun()
    }
}
