//! A student's answers: typed numbers and lists, and the table saved by a spreadsheet.

use std::collections::BTreeMap;

use crate::error::Error;
use crate::messages::{Lang, exercise as say};
use crate::score::Score;
use crate::search::Bound;

/// A number as a student wrote it: `3`, `≤2`, `0,33`, or `−∞→1` for the last of a chain.
#[derive(Clone, Debug)]
pub(crate) struct Typed {
    pub(crate) score: Score,
    pub(crate) bound: Option<Bound>,
    /// The digits after the decimal point.
    places: usize,
    /// The other reading of `1,200` or `1.200`.
    thousands: Option<Score>,
}

impl Typed {
    pub(crate) fn read(text: &str) -> Result<Typed, Error> {
        let last = text.replace("->", "→");
        let last = last.rsplit('→').next().unwrap_or_default();
        let last = last.trim_start_matches([' ', '\'', 'α', 'β', '=']).trim_end();
        let signs =
            [("≤", Bound::Upper), ("<=", Bound::Upper), ("≥", Bound::Lower), (">=", Bound::Lower)];
        let signed = signs
            .into_iter()
            .find_map(|(sign, bound)| Some((last.strip_prefix(sign)?, Some(bound))));
        let (number, bound) = signed.unwrap_or((last, None));
        let number = number.replace(',', ".");
        let places = number.split_once('.').map_or(0, |(_, places)| places.len());
        let thousands = (places == 3 && !number.trim_start_matches('-').starts_with('0'))
            .then(|| Score::read(&number.replace('.', "")))
            .flatten();
        let unread = || {
            text.parse().map_err(|error: Error| {
                if text.starts_with('#') { error.hint(say::formula_error()) } else { error }
            })
        };
        Ok(Typed { score: Score::read(&number).map_or_else(unread, Ok)?, bound, places, thousands })
    }

    /// Whether it is this score or, where no short decimal is, that score to two places or more.
    pub(crate) fn is(&self, score: &Score) -> bool {
        let rounded = || {
            let slack =
                (10f64.powi(-(self.places as i32)) * 0.99).max(score.to_f64().abs() * 1e-13);
            (self.places >= 2 || score.to_f64().abs() > 1e15)
                && (self.score.to_f64() - score.to_f64()).abs() < slack
        };
        self.score == *score
            || self.thousands.as_ref() == Some(score)
            || (score.is_finite() && !score.survives_as_double() && rounded())
    }
}

/// The entries of a list such as `3,12,8`, `L1 L2` or `none`.
pub(crate) fn read_list(text: &str) -> Vec<String> {
    let text = text.trim().trim_matches(['[', ']', '(', ')', '{', '}']).replace("->", ",");
    let conjunction = if text.contains([',', ';']) { "," } else { " " };
    let text = text.replace(" and ", conjunction).replace(" e ", conjunction);
    // In "1-2-9" the dashes are no minus signs.
    let dashed = text
        .split('-')
        .all(|part| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit()));
    let text = if dashed { text.replace('-', ",") } else { text };
    let separators: &[char] = if text.contains(';') {
        &[';']
    } else if text.contains([',', '→']) {
        &[',', '→']
    } else {
        &[' ']
    };
    let entries =
        text.split(separators).map(|entry| entry.trim().trim_matches(['\'', '"']).to_owned());
    entries
        .filter(|entry| {
            !["", "none", "nenhuma", "nenhum", "-"].contains(&entry.to_lowercase().as_str())
        })
        .collect()
}

/// What one row says about a node.
#[derive(Clone, Debug, Default)]
pub(crate) struct Entry {
    pub(crate) value: Option<Typed>,
    /// α and β on entry, then when the node returns.
    pub(crate) limits: [Option<Typed>; 4],
    pub(crate) pruned: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Sheet {
    pub(crate) entries: BTreeMap<Vec<usize>, Entry>,
    /// Whether it has the columns of a solved table, which lists only generated states and has
    /// every score from MAX's side.
    pub(crate) solved_layout: bool,
}

const LIMIT_COLUMNS: [&str; 4] = ["alpha", "beta", "final_alpha", "final_beta"];
const YES: [&str; 15] = [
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
    "wahr",
];
const NO: [&str; 9] = ["", "no", "n", "0", "false", "não", "nao", "falso", "falsch"];

impl Sheet {
    /// Reads CSV with commas, semicolons or tabs, and with any title rows above its headings.
    pub(crate) fn read(text: &str, lang: Lang) -> Result<Sheet, Error> {
        let heading = |cell: &str| {
            cell.trim().trim_matches('"').trim().to_lowercase().replace([' ', '-'], "_")
        };
        let mut offset = 0;
        let found = text.split_inclusive('\n').find_map(|line| {
            offset += line.len();
            let cells =
                |separator: u8| line.split(char::from(separator)).map(heading).collect::<Vec<_>>();
            let complete = |cells: &Vec<String>| {
                ["path", "value"].iter().all(|name| cells.iter().any(|cell| cell == name))
            };
            b",;\t|"
                .iter()
                .map(|&separator| (separator, cells(separator)))
                .find(|(_, cells)| complete(cells))
        });
        let (separator, headings) =
            found.ok_or_else(|| Error::input(say::no_header()).hint(say::make_blank()))?;
        let above = text[..offset].lines().count() as u64;
        let mut reader = csv::ReaderBuilder::new();
        reader.delimiter(separator).has_headers(false).flexible(true).trim(csv::Trim::All);
        let mut sheet = Sheet {
            solved_layout: headings.iter().any(|name| name == "status"),
            ..Sheet::default()
        };
        for record in reader.from_reader(&text.as_bytes()[offset..]).records() {
            let record = record.map_err(|error| Error::custom(error.to_string()))?;
            let line = above + record.position().map_or(0, csv::Position::line);
            let cell = |name: &str| {
                headings
                    .iter()
                    .position(|heading| heading == name)
                    .and_then(|column| record.get(column))
                    .unwrap_or_default()
                    .trim_matches('"')
            };
            let at = |name: &'static str| {
                move |error: Error| error.within(say::row(line, name).get(lang))
            };
            // Empty rows, notes and repeated headings hold no answer.
            let is_note = record.iter().filter(|cell| !cell.is_empty()).count() == 1
                && read_path(cell("path")).is_err();
            if is_note || ["", "path"].contains(&heading(cell("path")).as_str()) {
                continue;
            }
            if record.iter().skip(headings.len()).any(|extra| !extra.is_empty()) {
                return Err(at("value")(Error::input(say::ragged_row())));
            }
            let struck = |name| {
                ["x", "×", "-", "–", "—", "pruned", "cortado"]
                    .contains(&cell(name).to_lowercase().as_str())
            };
            let number = |name| {
                (!cell(name).is_empty() && !struck(name))
                    .then(|| Typed::read(cell(name)).map_err(at(name)))
                    .transpose()
            };
            let mark = cell("pruned").to_lowercase();
            if !YES.contains(&mark.as_str()) && !NO.contains(&mark.as_str()) {
                return Err(at("pruned")(Error::input(say::not_a_mark(mark))));
            }
            let [a, b, c, d] = LIMIT_COLUMNS.map(number);
            let pruned =
                YES.contains(&mark.as_str()) || struck("value") || cell("status") == "pruned";
            let entry = Entry { value: number("value")?, limits: [a?, b?, c?, d?], pruned };
            if sheet.entries.insert(read_path(cell("path")).map_err(at("path"))?, entry).is_some() {
                return Err(at("path")(Error::input(say::path_twice(cell("path")))));
            }
        }
        Ok(sheet)
    }
}

fn read_path(text: &str) -> Result<Vec<usize>, Error> {
    let mut parts = text.split('.');
    let path = parts
        .next()
        .filter(|root| root.eq_ignore_ascii_case("r"))
        .and_then(|_| parts.map(|part| part.parse().ok()).collect());
    path.ok_or_else(|| Error::input(say::bad_path(text)))
}
