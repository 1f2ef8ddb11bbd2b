//! What a student hands in: an answer form, as a workbook or as CSV, or the sheet of one exercise.
//!
//! A form's first column, which is hidden, says what each row is; `docs/teaching.md` has the rest.

use std::collections::BTreeMap;

use super::sheet::{MOST_LETTERS, SEPARATORS};
use super::{Row, Sheet, read_path};
use crate::base::error::Error;
use crate::base::keywords::Keyword;
use crate::base::limits::{MAX_FORM_BYTES, MAX_FORM_COLUMNS, MAX_FORM_ROWS};
use crate::base::messages::{Lang, marks as say};
use crate::input::decode;
use crate::show::Ask;

/// The answers to one question.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Written {
    pub(crate) sheet: Sheet,
    /// Those that belong to no node, such as `move`, by their keys. A plain sheet has none.
    pub(crate) lines: BTreeMap<String, String>,
    /// The parts that the form says it asks. The first forms did not say.
    pub(crate) asked: Option<Vec<Ask>>,
    /// Whether the form has a name or a number on it.
    pub(crate) is_signed: bool,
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
    /// Whether another tab of the workbook has other answers, which are not read.
    pub(crate) has_other_tab: bool,
}

impl Identity {
    const START: &str = "plytree-form:";
    const VERSION: &str = "1";

    /// What a form's first cell holds.
    #[cfg(any(feature = "workbook", feature = "page"))]
    pub(crate) fn key(&self) -> String {
        format!("{}{}:{}:{}", Identity::START, Identity::VERSION, self.set, self.variant)
    }

    fn read(key: &str) -> Result<Identity, Error> {
        match key.split(':').collect::<Vec<_>>()[..] {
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
        let copies = tables.iter().filter(|rows| has(rows, Identity::START));
        let (forms, errors): (Vec<_>, Vec<_>) =
            copies.map(|rows| Form::of_rows(rows)).partition(Result::is_ok);
        if let Some(form) = Form::fullest(forms.into_iter().flatten().collect()) {
            return Ok(Form { has_other_tab: form.has_other_tab || !errors.is_empty(), ..form });
        }
        if let Some(error) = errors.into_iter().next() {
            return error;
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
        let lines =
            rows.iter().map(|row| row.iter().map(quoted).collect::<Vec<_>>().join("\t") + "\n");
        Form::of_text(&String::from_iter(lines), lang)
    }

    /// A student may work on a copy of the form's tab. The one with the most in it counts.
    #[cfg(feature = "workbook")]
    fn fullest(mut copies: Vec<Form>) -> Option<Form> {
        copies
            .sort_by_key(|form| form.questions.values().map(Written::filled_cells).sum::<usize>());
        let mut form = copies.pop()?;
        for other in copies {
            let differs = |(number, written): (&usize, &Written)| {
                let own = form.questions.get(number);
                written.is_begun()
                    && own
                        .is_none_or(|own| own.sheet != written.sheet || own.lines != written.lines)
            };
            form.has_other_tab |= other.questions.iter().any(differs);
            if form.student().is_empty() {
                (form.name, form.number) = (other.name, other.number);
            }
        }
        Some(form)
    }

    #[cfg(not(feature = "workbook"))]
    fn of_workbook(_: &[u8], _: Lang) -> Result<Form, Error> {
        Err(Error::input(say::not_a_form()))
    }

    fn of_text(text: &str, lang: Lang) -> Result<Form, Error> {
        let Some((_, after)) = text.split_once(Identity::START) else {
            let written = Written { sheet: Sheet::read(text, lang)?, ..Written::default() };
            return Ok(Form { questions: BTreeMap::from([(1, written)]), ..Form::default() });
        };
        let separator = after.chars().find(|letter| SEPARATORS.contains(letter)).unwrap_or(',');
        let mut reader = csv::ReaderBuilder::new();
        reader.delimiter(separator as u8).has_headers(false).flexible(true);
        let mut rows = Vec::new();
        for row in reader.from_reader(text.as_bytes()).records() {
            let row = row.map_err(|error| Error::custom(error.to_string()))?;
            let cells: Vec<_> = row
                .iter()
                .take(MAX_FORM_COLUMNS)
                .map(|cell| cell.chars().take(MOST_LETTERS).collect::<String>())
                .collect();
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
            let key = cell(0);
            let line = crate::base::messages::printable(under("value"));
            match key
                .split_once(':')
                .and_then(|(number, rest)| Some((number.parse::<usize>().ok()?, rest)))
            {
                _ if key.starts_with(Identity::START) => form.identity = Some(Identity::read(key)?),
                _ if key.eq_ignore_ascii_case("name") => form.name = line,
                _ if key.eq_ignore_ascii_case("number") => form.number = line,
                None => form.read_asked(key),
                Some((question, rest)) => {
                    let written = form.questions.entry(question).or_default();
                    let is_repeated = match read_path(rest) {
                        Ok(path) => written.sheet.rows.insert(path, Row::read(under)).is_some(),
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
        let is_signed = !form.student().is_empty();
        for written in form.questions.values_mut() {
            written.is_signed = is_signed;
        }
        Ok(form)
    }

    /// The key of the row that says what a question asks: `asks:1:values+pruned`.
    #[cfg(any(feature = "workbook", feature = "page"))]
    pub(crate) fn asked_key(question: usize, asked: &[Ask]) -> String {
        let parts: Vec<&str> = asked.iter().map(|part| part.keyword()).collect();
        format!("asks:{question}:{}", parts.join("+"))
    }

    fn read_asked(&mut self, key: &str) {
        let Some((question, parts)) =
            key.strip_prefix("asks:").and_then(|rest| rest.split_once(':'))
        else {
            return;
        };
        if let Ok(question) = question.parse() {
            let asked = parts.split('+').filter_map(Ask::from_keyword).collect();
            self.questions.entry(question).or_default().asked = Some(asked);
        }
    }

    /// A name without its letter case or spare spaces.
    pub(crate) fn folded(name: &str) -> String {
        name.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// Whether a file holds the table of an earlier `mark`, in any of its formats.
    pub(crate) fn is_table_of_marks(bytes: &[u8]) -> bool {
        #[cfg(feature = "workbook")]
        if bytes.starts_with(b"PK") {
            let is_headings =
                |row: &Vec<String>| row.starts_with(&["file".into(), "variant".into()]);
            return super::workbook::read(bytes)
                .is_ok_and(|tables| tables.iter().flatten().any(is_headings));
        }
        let Ok(text) = decode(bytes) else { return false };
        let has_totals = |lang| {
            [say::marked(), say::out_of()].iter().all(|label| text.contains(label.get(lang)))
        };
        ["file,variant,", "file;variant;", "file,error"].iter().any(|start| text.starts_with(start))
            || (text.starts_with('{') && text.contains("\"unreadable\":"))
            || Lang::ALL.iter().copied().any(has_totals)
    }

    /// The name and the number.
    pub(crate) fn student(&self) -> String {
        format!("{} {}", self.name, self.number).trim().to_owned()
    }

    /// Whether a spreadsheet has completed the start of a value to the student's number.
    pub(crate) fn has_number_as_answer(&self) -> bool {
        let mut rows = self.questions.values().flat_map(|written| written.sheet.rows.values());
        self.number.len() > 4 && rows.any(|row| row.value == self.number)
    }

    /// Whether anything has been written in it, apart from the leaves' values that it gives.
    pub(crate) fn is_begun(&self) -> bool {
        !self.student().is_empty() || self.questions.values().any(Written::is_begun)
    }
}

impl Written {
    pub(crate) fn is_begun(&self) -> bool {
        let has_given_leaves =
            self.asked.as_ref().is_some_and(|parts| !parts.contains(&Ask::Leaves));
        self.lines.values().any(|line| !line.is_empty()) || self.sheet.is_begun(has_given_leaves)
    }

    #[cfg(feature = "workbook")]
    fn filled_cells(&self) -> usize {
        let rows = self.sheet.rows.values();
        let cells = rows.flat_map(|row| {
            [&row.value, &row.played, &row.pruned].into_iter().chain(&row.final_limits)
        });
        cells.chain(self.lines.values()).filter(|cell| !cell.is_empty()).count()
    }
}
