//! A student's table of answers, as a spreadsheet saves it.

use std::collections::BTreeMap;

use super::Typed;
use crate::error::Error;
use crate::game::Side;
use crate::messages::{Lang, exercise as say};

/// What a cell for a number holds.
#[derive(Clone, Debug, Default)]
pub(crate) enum Filled {
    #[default]
    Empty,
    Number(Typed),
    /// Text that is no number, such as `?` or `#NAME?`.
    Broken(String),
}

/// What a row says about whether its node is skipped.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Fate {
    #[default]
    Searched,
    Pruned,
    /// Text that is neither yes nor no.
    Broken(String),
}

/// What one row says about a node.
#[derive(Clone, Debug, Default)]
pub(crate) struct Entry {
    pub(crate) value: Filled,
    /// The value as it is written, for where it is a tuple or counts.
    pub(crate) written: String,
    /// The node's name or state, as the blank sheet gives it.
    pub(crate) state: String,
    /// The move that leads to it, where a form asks for that.
    pub(crate) played: String,
    /// α and β on entry.
    pub(crate) first_limits: [Filled; 2],
    /// α and β when the node returns.
    pub(crate) final_limits: [Filled; 2],
    pub(crate) fate: Fate,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Sheet {
    pub(crate) entries: BTreeMap<Vec<usize>, Entry>,
    /// Whether it has the columns of a solved table, which lists only generated states and has
    /// every score from MAX's side.
    pub(crate) solved_layout: bool,
}

pub(super) const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];
const YES: [&str; 16] = [
    "x",
    "×",
    "✓",
    "yes",
    "y",
    "1",
    "true",
    "sim",
    "s",
    "verdadeiro",
    "pruned",
    "skipped",
    "cut",
    "cortado",
    "cortada",
    "wahr",
];
const NO: [&str; 15] = [
    "",
    "-",
    "–",
    "n/a",
    "not pruned",
    "searched",
    "visited",
    "no",
    "n",
    "0",
    "false",
    "não",
    "nao",
    "falso",
    "falsch",
];
/// What people write in place of a skipped node's number.
const STRUCK: [&str; 7] = ["x", "×", "-", "–", "—", "pruned", "cortado"];

impl Filled {
    fn read(cell: &str) -> Filled {
        match Typed::read(cell) {
            Ok(typed) => Filled::Number(typed),
            Err(_) if cell.is_empty() || is_one_of(&STRUCK, cell) => Filled::Empty,
            Err(_) => Filled::Broken(cell.into()),
        }
    }

    pub(crate) fn typeset(&self) -> String {
        match self {
            Filled::Empty => String::new(),
            Filled::Number(typed) => typed.score.typeset(),
            Filled::Broken(text) => text.clone(),
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        matches!(self, Filled::Empty)
    }
}

fn is_one_of(words: &[&str], cell: &str) -> bool {
    words.contains(&cell.to_lowercase().as_str())
}

fn heading(cell: &str) -> String {
    cell.trim().trim_matches('"').trim().to_lowercase().replace([' ', '-'], "_")
}

/// The row of headings.
struct Header<'a> {
    separator: char,
    headings: Vec<String>,
    /// The number of its line.
    line: u64,
    /// The text below it.
    body: &'a str,
}

impl<'a> Header<'a> {
    /// The first line that has the columns `path` and `value`.
    fn find(text: &'a str) -> Option<Header<'a>> {
        let mut end = 0;
        for (number, line) in (1..).zip(text.split_inclusive('\n')) {
            end += line.len();
            for separator in SEPARATORS {
                let headings: Vec<String> = line.split(separator).map(heading).collect();
                let has = |name: &str| {
                    headings.iter().any(|cell| cell.split(SEPARATORS).next() == Some(name))
                };
                if has("path") && has("value") {
                    return Some(Header { separator, headings, line: number, body: &text[end..] });
                }
            }
        }
        None
    }

    /// A row's cell under a heading; empty if there is none.
    fn cell<'r>(&self, row: &'r csv::StringRecord, name: &str) -> &'r str {
        let column = self.headings.iter().position(|heading| heading == name);
        column.and_then(|column| row.get(column)).unwrap_or_default().trim_matches('"')
    }

    /// Whether a spreadsheet took each line for one cell, and added its own separators or quotes.
    fn is_one_column(&self, row: &csv::StringRecord) -> bool {
        let others = || SEPARATORS.into_iter().filter(|&other| other != self.separator);
        let has_outer_separator = |cell: &str| others().any(|other| cell.contains(other));
        let first = row.get(0).unwrap_or_default();
        let is_whole_line =
            first.split_once(self.separator).is_some_and(|(path, _)| read_path(path).is_ok());
        let is_row = read_path(self.cell(row, "path")).is_ok();
        let last = row.iter().next_back().unwrap_or_default();
        is_whole_line
            || self.headings.iter().any(|name| has_outer_separator(name))
            || (is_row && self.separator == ',' && last.contains([';', '\t']))
    }
}

impl Sheet {
    /// Reads CSV with commas, semicolons or tabs, and with any title rows above its headings.
    pub(crate) fn read(text: &str, lang: Lang) -> Result<Sheet, Error> {
        let sheet = Sheet::read_with_tuples(text, lang)?;
        if sheet.has_answers_side_by_side() {
            return Err(Error::input(say::one_column()).hint(say::one_answer_per_cell()));
        }
        Ok(sheet)
    }

    /// The same, where one cell may hold several numbers.
    pub(crate) fn read_with_tuples(text: &str, lang: Lang) -> Result<Sheet, Error> {
        let header = Header::find(text)
            .ok_or_else(|| Error::input(say::no_header()).hint(say::make_blank()))?;
        let one_column = || Error::input(say::one_column()).hint(say::import_with_commas());
        let mut reader = csv::ReaderBuilder::new();
        reader
            .delimiter(header.separator as u8)
            .has_headers(false)
            .flexible(true)
            .trim(csv::Trim::All);
        let solved_layout = header.headings.iter().any(|name| name == "status");
        let mut sheet = Sheet { solved_layout, entries: BTreeMap::new() };
        for row in reader.from_reader(header.body.as_bytes()).records() {
            let row = row.map_err(|error| Error::custom(error.to_string()))?;
            if header.is_one_column(&row) {
                return Err(one_column());
            }
            let (path, line) = (
                header.cell(&row, "path"),
                header.line + row.position().map_or(0, csv::Position::line),
            );
            let refuse =
                |column: &str, error: Error| error.within(say::row(line, column).get(lang));
            // Empty rows, notes and repeated headings hold no answer.
            let is_note =
                row.iter().filter(|cell| !cell.is_empty()).count() == 1 && read_path(path).is_err();
            if is_note || ["", "path"].contains(&heading(path).as_str()) {
                continue;
            }
            if row.iter().skip(header.headings.len()).any(|extra| !extra.is_empty()) {
                return Err(refuse("value", Error::input(say::ragged_row())));
            }
            let place = read_path(path).map_err(|error| refuse("path", error))?;
            if sheet.entries.insert(place, Entry::read(|name| header.cell(&row, name))).is_some() {
                return Err(refuse("path", Error::input(say::path_twice(path))));
            }
        }
        if sheet.entries.is_empty() {
            return Err(Error::input(say::no_rows()).hint(say::make_blank()));
        }
        Ok(sheet)
    }

    /// Whether each value that is no number is several, and no α or β stands in its own column.
    fn has_answers_side_by_side(&self) -> bool {
        let is_several = |text: &str| {
            let mut words = text.split([' ', ',', ';', '/']).filter(|word| !word.is_empty());
            words.clone().count() > 1
                && words.all(|word| Typed::read(word).is_ok() || is_one_of(&STRUCK, word))
        };
        let crowded = self
            .entries
            .values()
            .filter(|entry| matches!(&entry.value, Filled::Broken(text) if is_several(text)));
        crowded.count() > 1 && !self.entries.values().any(Entry::has_limits)
    }

    /// Whether a text is a sheet in which someone has written, even one that cannot be graded.
    pub(crate) fn holds_answers(text: &str) -> bool {
        let Ok(sheet) = Sheet::read(text, Lang::En) else {
            return Header::find(text).is_some_and(|header| !header.body.trim().is_empty());
        };
        sheet.is_begun()
    }

    /// Whether it has an answer, beyond the leaves' values.
    pub(crate) fn is_begun(&self) -> bool {
        let mut entries = self.entries.iter().peekable();
        while let Some((path, entry)) = entries.next() {
            // A leaf's value is given. An inner node's row comes just before its first child's.
            let is_inner = entries.peek().is_some_and(|(next, _)| next.starts_with(path));
            if (is_inner && !entry.value.is_empty())
                || entry.has_limits()
                || entry.fate != Fate::Searched
            {
                return true;
            }
        }
        false
    }

    /// The same sheet with each α in β's column, and each β in α's.
    pub(crate) fn with_limits_swapped(&self) -> Sheet {
        let mut sheet = self.clone();
        for entry in sheet.entries.values_mut() {
            entry.first_limits.swap(Side::Max as usize, Side::Min as usize);
            entry.final_limits.swap(Side::Max as usize, Side::Min as usize);
        }
        sheet
    }
}

impl Entry {
    /// The entry of a row, given its cell under each heading.
    pub(super) fn read<'r>(cell: impl Fn(&str) -> &'r str) -> Entry {
        let mark = cell("pruned");
        let fate = if is_one_of(&YES, mark)
            || is_one_of(&STRUCK, cell("value"))
            || cell("status") == "pruned"
        {
            Fate::Pruned
        } else if is_one_of(&NO, mark) {
            Fate::Searched
        } else {
            Fate::Broken(mark.into())
        };
        Entry {
            value: Filled::read(cell("value")),
            written: cell("value").into(),
            state: cell("state").into(),
            played: cell("played").into(),
            first_limits: ["alpha", "beta"].map(|name| Filled::read(cell(name))),
            final_limits: ["final_alpha", "final_beta"].map(|name| Filled::read(cell(name))),
            fate,
        }
    }

    pub(crate) fn has_limits(&self) -> bool {
        self.first_limits.iter().chain(&self.final_limits).any(|limit| !limit.is_empty())
    }
}

/// The indexes of a path such as `r.0.2`.
pub(crate) fn read_path(text: &str) -> Result<Vec<usize>, Error> {
    let mut parts = text.split('.');
    let is_rooted = parts.next().is_some_and(|root| root.eq_ignore_ascii_case("r"));
    let path: Option<Vec<usize>> = parts.map(|part| part.parse().ok()).collect();
    path.filter(|_| is_rooted).ok_or_else(|| Error::input(say::bad_path(text)))
}
