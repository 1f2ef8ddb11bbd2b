//! Boards as people type, paste and export them.

use super::text::{tidy, without_assignment, without_comment};
use crate::error::Error;
use crate::game::{Board, Geometry, LineGame, Side, letters};
use crate::messages::{amount, input as say};

const XS: &str = "xX×✕✖✗✘❌ХхΧχＸｘ⨯";
const OS: &str = "oO0○◯⭕ОоΟοＯｏ〇º°";
const BLANKS: &str = ".-_bB·•*?□☐⬜–—−∙⋅eE";
const BLANK_WORDS: [&str; 7] = ["", "none", "null", "nil", "empty", "blank", "vazio"];
/// The class that ends each row of the UCI endgame data.
const CLASSES: [&str; 4] = ["positive", "negative", "true", "false"];
const BARS: [char; 4] = ['|', '│', '┃', '║'];
const QUOTES: [char; 6] = ['\'', '"', '‘', '’', '“', '”'];
/// No board of 64 cells needs more text than this, comments apart.
const MAX_LENGTH: usize = 8192;

impl LineGame {
    /// Reads a board such as `XO./.X./...`, rows from the top, in any of the usual spellings.
    /// The side with fewer marks is to move, or X when they are level.
    pub fn board(&self, text: &str) -> Result<Board, Error> {
        self.position(read_marks(self, text)?, None)
    }
}

/// Whether a file's text is meant as a board rather than as a tree.
pub(crate) fn holds_board(game: &LineGame, text: &str) -> bool {
    let code = text.lines().map(without_comment).flat_map(|line| line.chars().chain(['\n']));
    let code: String = code.take(MAX_LENGTH).collect();
    let code = without_assignment(&code);
    let has_marks =
        code.chars().any(|letter| letter != '0' && (XS.contains(letter) || OS.contains(letter)));
    let has_digits =
        code.chars().any(|letter| letter.is_ascii_digit() && (letter != '0' || !has_marks));
    if has_digits {
        return has_marks && read_marks(game, text).is_ok();
    }
    let mut words = code.split(|letter: char| !letter.is_alphabetic());
    let is_cells = |word: &str| {
        word.chars().all(|letter| [XS, OS, BLANKS].iter().any(|set| set.contains(letter)))
            || BLANK_WORDS.iter().chain(&CLASSES).any(|known| word.eq_ignore_ascii_case(known))
    };
    read_marks(game, text).is_ok() || (has_marks && words.all(is_cells) && !code.contains(':'))
}

/// X's cells and O's.
pub(crate) fn read_marks(game: &LineGame, text: &str) -> Result<[u64; 2], Error> {
    let geometry = game.geometry();
    let text = tidy(text);
    let lines = text.lines().filter(|line| {
        !line.trim_start().starts_with(['#', '/']) || !without_comment(line).trim().is_empty()
    });
    let code = lines
        .filter(|line| !line.starts_with("sep=") && !line.starts_with("```"))
        .map(without_comment)
        .collect::<Vec<_>>()
        .join("\n");
    let code = without_assignment(&code).trim_matches('\n');
    if code.trim().is_empty() || code.len() > MAX_LENGTH {
        return Err(Error::input(say::not_a_board()).hint(say::board_example()));
    }
    // Spaces may be separators or blanks; the first reading that has the board's shape holds.
    let readings =
        if code.contains(['[', '(', '{']) && (code.contains(',') || code.contains(QUOTES)) {
            vec![array_rows(code, geometry)]
        } else {
            text_readings(code, geometry)
        };
    let fitting = readings.iter().find(|rows| fits(rows, geometry));
    let cells = fitting.unwrap_or(&readings[0]).concat();
    let mut marks = [0; 2];
    for (place, cell) in cells.iter().enumerate() {
        let side = mark(cell, place, geometry).ok_or_else(|| {
            let error = Error::input(say::not_a_cell(cell)).hint(say::cell_symbols());
            error.at(
                &text,
                (cell.as_ptr() as usize).checked_sub(code.as_ptr() as usize).map_or(0, |at| {
                    // Comments are gone from `code`, so find the same occurrence in the text.
                    let nth = code.get(..at).map_or(0, |before| before.matches(cell).count());
                    text.match_indices(cell).nth(nth).map_or(0, |found| found.0)
                }),
            )
        })?;
        side.into_iter().for_each(|side| marks[side as usize] |= 1 << (place % 64));
    }
    let numeric = cells.contains(&"1")
        && cells.iter().all(|cell| cell.parse::<u8>().is_ok())
        && cells.contains(&"0");
    if numeric {
        return Err(Error::input(say::not_a_cell("1")).hint(say::cell_symbols()));
    }
    if fitting.is_none() {
        return Err(wrong_shape(&readings[0], geometry));
    }
    Ok(marks)
}

/// A cell's mark; `None` if it is no cell. A cell that shows its own number is blank.
fn mark(cell: &str, place: usize, geometry: &Geometry) -> Option<Option<Side>> {
    let one_of = |set: &str| cell.chars().count() == 1 && set.contains(cell);
    let blank = cell.chars().all(|letter| BLANKS.contains(letter))
        || BLANK_WORDS.iter().any(|word| cell.eq_ignore_ascii_case(word))
        || (!geometry.falling && cell.parse() == Ok(place + 1));
    match (one_of(XS), one_of(OS)) {
        (true, _) => Some(Some(Side::Max)),
        (_, true) => Some(Some(Side::Min)),
        _ => blank.then_some(None),
    }
}

type Rows<'a> = Vec<Vec<&'a str>>;

fn fits(rows: &Rows, geometry: &Geometry) -> bool {
    match rows.as_slice() {
        [all] => all.len() == geometry.cell_count(),
        _ => rows.len() == geometry.rows && rows.iter().all(|row| row.len() == geometry.columns),
    }
}

fn wrong_shape(rows: &Rows, geometry: &Geometry) -> Error {
    let size = format!("{}×{}", geometry.columns, geometry.rows);
    let uneven = rows.iter().any(|row| row.len() != rows[0].len());
    match rows.iter().position(|row| row.len() != geometry.columns) {
        Some(row) if uneven => {
            let message =
                say::row_length(row + 1, amount::cells(rows[row].len()), geometry.columns);
            Error::input(message).hint(say::board_example())
        }
        _ if rows.len() <= 1 => {
            let message =
                say::cell_count(amount::cells(rows.concat().len()), size, geometry.cell_count());
            Error::input(message).hint(say::board_example())
        }
        _ => Error::input(say::board_shape(
            amount::rows(rows.len()),
            amount::cells(rows[0].len()),
            size,
        ))
        .hint(say::other_size(rows[0].len(), rows.len())),
    }
}

/// Each character as a cell. The brackets with which tables pick out a mark are none.
fn characters(text: &str, spaces_are_blanks: bool) -> Vec<&str> {
    let kept = |letter: char| !"[]()\u{fe0f}".contains(letter) && !QUOTES.contains(&letter);
    let cells =
        text.matches(|letter: char| kept(letter) && (spaces_are_blanks || !letter.is_whitespace()));
    cells.map(str::trim).collect()
}

fn bare(cell: &str) -> &str {
    cell.trim_matches(|letter: char| {
        letter.is_whitespace() || QUOTES.contains(&letter) || "[]\u{fe0f}".contains(letter)
    })
}

/// `[['X','O',' '], …]`, a flat list of cells, or a list of rows as strings.
fn array_rows<'a>(code: &'a str, geometry: &Geometry) -> Rows<'a> {
    let innermost =
        code.split(['[', '(', '{']).filter_map(|part| Some(&part[..part.find([']', ')', '}'])?]));
    let rows = innermost.flat_map(|list| {
        if !list.contains(',') && list.contains(QUOTES) {
            // NumPy prints no commas.
            return vec![list.split(QUOTES).skip(1).step_by(2).map(str::trim).collect()];
        }
        let items: Vec<_> = list.trim().trim_end_matches(',').split(',').collect();
        let strings = items.iter().map(|item| characters(item.trim(), true));
        let strings: Rows = strings.filter(|row| row.len() == geometry.columns).collect();
        let are_rows =
            strings.len() == items.len() && geometry.columns > 1 && items.len() == geometry.rows;
        if are_rows && items.iter().all(|item| item.contains(QUOTES)) {
            strings
        } else {
            vec![items.into_iter().map(bare).collect()]
        }
    });
    rows.collect()
}

/// The ways to cut text into rows and cells, the plainest first.
fn text_readings<'a>(code: &'a str, geometry: &Geometry) -> Vec<Rows<'a>> {
    let drawn = |letter: char| "+-=:| ".contains(letter) || ('─'..='╿').contains(&letter);
    let is_rule = |line: &str| {
        line.chars().all(drawn)
            && (line.contains(['+', '=', '─', '━', '═'])
                || (line.contains("--") && line.contains('|')))
    };
    let mut lines: Vec<_> = code.lines().collect();
    if lines.len() > 1 {
        lines.retain(|line| !is_rule(line) && !is_column_heading(line, geometry));
    }
    let filled = |line: &&str| !line.trim_matches(' ').is_empty();
    let dashes = |line: &&str| {
        line.trim().chars().all(|letter| "-_".contains(letter))
            && line.trim().len() > geometry.columns
    };
    let mut splits = vec![lines.iter().copied().filter(filled).collect::<Vec<_>>()];
    if let [line] = splits[0][..] {
        let by = |separators: &[char]| line.split(separators).collect::<Vec<_>>();
        let without_empty = |rows: Vec<&'a str>| rows.into_iter().filter(filled).collect();
        let rows = [
            by(&['/', '\\']),
            without_empty(by(&['/'])),
            without_empty(by(&[';'])),
            by(&BARS),
            without_empty(by(&BARS)),
            by(&[',']),
            without_empty(by(&[' ', '\t'])),
        ];
        let (likely, other): (Vec<_>, Vec<_>) =
            rows.into_iter().partition(|rows| rows.len() > 1 && line.contains('/'));
        splits = [
            likely.into_iter().take(2).collect(),
            splits,
            other.into_iter().filter(|rows| rows.len() > 1).collect(),
        ]
        .concat();
    } else {
        let unruled = splits[0].iter().copied().filter(|line| !dashes(line)).collect();
        let between_rules = splits[0].iter().copied().step_by(2).collect::<Vec<_>>();
        let ruled = splits[0]
            .iter()
            .skip(1)
            .step_by(2)
            .all(|line| line.trim().chars().all(|letter| letter == '-'));
        splits.extend([unruled, lines]);
        splits.extend((ruled && code.contains(BARS)).then_some(between_rules));
    }
    let mut readings = Vec::new();
    for rows in splits {
        for spaces_are_blanks in [false, true] {
            let width = if rows.len() == 1 { geometry.cell_count() } else { geometry.columns };
            let row = |(number, row)| row_cells(row, number + 1, width, spaces_are_blanks);
            readings.push(rows.iter().copied().enumerate().map(row).collect());
        }
    }
    readings
}

/// `a b c`, or `1 2 3 4` above falling pieces.
fn is_column_heading(line: &str, geometry: &Geometry) -> bool {
    let words: Vec<_> = line
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let names = |(column, word): (usize, &&str)| {
        word.eq_ignore_ascii_case(&letters(column))
            || (geometry.falling && word.parse() == Ok(column + 1))
    };
    words.len() == geometry.columns && words.iter().enumerate().all(names)
}

fn row_cells(row: &str, number: usize, width: usize, spaces_are_blanks: bool) -> Vec<&str> {
    let separator =
        BARS.into_iter().chain([',', ';', '\t']).find(|&separator| row.contains(separator));
    let mut cells = match separator {
        Some(separator) => row.split(separator).map(bare).collect(),
        None => characters(row, spaces_are_blanks),
    };
    if cells.last().is_some_and(|last| CLASSES.iter().any(|class| last.eq_ignore_ascii_case(class)))
    {
        cells.pop();
    }
    // A frame, a row number or a trailing separator makes cells that are none.
    if cells.len() > width && separator.is_some() && cells.last() == Some(&"") {
        cells.pop();
    }
    while cells.len() > width
        && ((cells[0].is_empty() && separator.is_some()) || cells[0].parse() == Ok(number))
    {
        cells.remove(0);
    }
    cells
}
