//! A student's table of answers, as a spreadsheet saves it.

use std::collections::BTreeMap;

use super::{Typed, is_cross, is_dash};
use crate::base::error::Error;
use crate::base::keywords::Keyword;
use crate::base::messages::{Lang, exercise as say, marks};
use crate::game::Side;

/// No answer needs more letters.
pub(super) const MOST_LETTERS: usize = 500;

/// The cells of one node, as they are written.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Row {
    pub(crate) value: String,
    /// The node's name or state, as the blank sheet gives it.
    pub(crate) state: String,
    /// The move that leads to it, where a form asks for that.
    pub(crate) played: String,
    /// α and β on entry.
    pub(crate) first_limits: [String; 2],
    /// α and β when the node returns.
    pub(crate) final_limits: [String; 2],
    pub(crate) pruned: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Sheet {
    pub(crate) rows: BTreeMap<Vec<usize>, Row>,
    /// Whether it has the columns of a solved table, which lists only generated states and has
    /// every score from MAX's side.
    pub(crate) solved_layout: bool,
}

pub(super) const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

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
        let is_tuple = last.ends_with([')', ']']);
        is_whole_line
            || self.headings.iter().any(|name| has_outer_separator(name))
            || (is_row && self.separator == ',' && last.contains([';', '\t']) && !is_tuple)
    }
}

impl Sheet {
    /// Reads CSV with commas, semicolons or tabs, and with any title rows above its headings.
    pub(crate) fn read(text: &str, lang: Lang) -> Result<Sheet, Error> {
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
        let mut sheet = Sheet { solved_layout, rows: BTreeMap::new() };
        for row in reader.from_reader(header.body.as_bytes()).records() {
            let row = row.map_err(|error| Error::custom(error.to_string()))?;
            if header.is_one_column(&row) {
                return Err(one_column());
            }
            let path = header.cell(&row, "path");
            let line = header.line + row.position().map_or(0, csv::Position::line);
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
            if sheet.rows.insert(place, Row::read(|name| header.cell(&row, name))).is_some() {
                return Err(refuse("path", Error::input(say::path_twice(path))));
            }
        }
        if sheet.rows.is_empty() {
            return Err(Error::input(say::no_rows()).hint(say::make_blank()));
        }
        Ok(sheet)
    }

    /// Refuses a sheet of scores whose answers all stand in one column.
    pub(crate) fn check_columns(&self) -> Result<(), Error> {
        if self.has_answers_side_by_side() {
            return Err(Error::input(say::one_column()).hint(say::one_answer_per_cell()));
        }
        Ok(())
    }

    /// Whether each value that is no number is several, and no α or β stands in its own column.
    fn has_answers_side_by_side(&self) -> bool {
        let is_several = |text: &str| {
            let mut words = text.split([' ', ',', ';', '/']).filter(|word| !word.is_empty());
            words.clone().count() > 1
                && words.all(|word| Typed::read(word).is_ok() || is_cross(word) || is_dash(word))
        };
        let crowded = self
            .rows
            .values()
            .filter(|row| is_several(&row.value) && Typed::read(&row.value).is_err());
        crowded.count() > 1 && !self.rows.values().any(Row::has_limits)
    }

    /// Whether a text is a sheet in which someone has written, even one that cannot be graded.
    pub(crate) fn holds_answers(text: &str, has_given_leaves: bool) -> bool {
        let Ok(sheet) = Sheet::read(text, Lang::En) else {
            return Header::find(text).is_some_and(|header| !header.body.trim().is_empty());
        };
        sheet.is_begun(has_given_leaves)
    }

    /// Whether its root is a board or heaps, and no node of an explicit tree.
    fn is_of_game(&self) -> bool {
        let state = self.rows.get(&Vec::new()).map_or("", |root| root.state.as_str());
        let is_heaps = state.starts_with(|first: char| first.is_ascii_digit());
        state.contains('/')
            || is_heaps
            || Lang::ALL.iter().any(|lang| marks::root().get(*lang) == state)
    }

    /// Whether it has an answer. An explicit tree's leaves are none, nor a game's if it
    /// `has_given_leaves`.
    pub(crate) fn is_begun(&self, has_given_leaves: bool) -> bool {
        let are_leaves_answers = !has_given_leaves && self.is_of_game();
        let mut rows = self.rows.iter().peekable();
        while let Some((path, row)) = rows.next() {
            // An inner node's row comes just before its first child's.
            let is_inner = rows.peek().is_some_and(|(next, _)| next.starts_with(path));
            let has_value =
                !row.value.is_empty() && (is_inner || are_leaves_answers || is_cross(&row.value));
            if has_value || row.has_limits() || !row.pruned.is_empty() || !row.played.is_empty() {
                return true;
            }
        }
        false
    }

    /// The same sheet with each α in β's column, and each β in α's.
    pub(crate) fn with_limits_swapped(&self) -> Sheet {
        let mut sheet = self.clone();
        for entry in sheet.rows.values_mut() {
            entry.first_limits.swap(Side::Max as usize, Side::Min as usize);
            entry.final_limits.swap(Side::Max as usize, Side::Min as usize);
        }
        sheet
    }
}

impl Row {
    /// The row that has these cells under each heading.
    pub(super) fn read<'r>(cell: impl Fn(&str) -> &'r str) -> Row {
        let text = |heading: &str| cell(heading).chars().take(MOST_LETTERS).collect::<String>();
        Row {
            value: text("value"),
            state: text("state"),
            played: text("played"),
            first_limits: ["alpha", "beta"].map(text),
            final_limits: ["final_alpha", "final_beta"].map(text),
            pruned: if cell("status") == "pruned" { "x".into() } else { text("pruned") },
        }
    }

    fn has_limits(&self) -> bool {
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
