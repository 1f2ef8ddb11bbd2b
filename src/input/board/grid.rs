//! A board as plain text: on one line, as CSV, or drawn with bars and rules.

use super::Layout;
use super::cells::{BARS, Cell};
use super::coordinates::{Unlabelled, is_heading, without_row_labels};
use crate::game::Geometry;

pub(super) const QUOTES: [char; 6] = ['\'', '"', '‘', '’', '“', '”'];
/// The class that ends each row of the UCI endgame data.
const CLASSES: [&str; 4] = ["positive", "negative", "true", "false"];

/// A way to cut a row into cells.
#[derive(Clone, Copy)]
enum Cut {
    /// At bars, commas, semicolons or tabs; without any of those, as `Letters`.
    Separators,
    /// Where the boxes of two cells meet, as in `| X || O |`.
    Boxes,
    Words,
    Letters,
    /// Each space is a blank.
    LettersAndSpaces,
}

/// The ways to cut lines into rows and cells, the plainest first.
pub(super) fn layouts<'a>(lines: &[&'a str], geometry: &Geometry) -> Vec<Layout<'a>> {
    let mut layouts = Vec::new();
    for rows in ways_to_find_rows(lines, geometry) {
        let width = if rows.len() == 1 { geometry.cell_count() } else { geometry.columns };
        let labelled = without_row_labels(&rows);
        for rows in [Unlabelled { rows, note: None, on_left: false }].into_iter().chain(labelled) {
            for cut in
                [Cut::Separators, Cut::Boxes, Cut::Words, Cut::Letters, Cut::LettersAndSpaces]
            {
                let cells = rows.rows.iter().map(|row| cells(row, cut, width, rows.on_left));
                layouts.push(Layout { rows: cells.collect(), note: rows.note.clone() });
            }
        }
    }
    layouts
}

fn is_filled(line: &&str) -> bool {
    !line.trim_matches(' ').is_empty()
}

/// `---+---+---`, `├───┼───┤` or Markdown's `|---|---|`.
fn is_rule(line: &str) -> bool {
    line.chars().all(|letter| "+-=:| ".contains(letter) || ('─'..='╿').contains(&letter))
        && (line.contains(['+', '=', '─', '━', '═']) || (line.contains("--") && line.contains('|')))
}

fn ways_to_find_rows<'a>(lines: &[&'a str], geometry: &Geometry) -> Vec<Vec<&'a str>> {
    let unpadded = without_padding(lines);
    let mut lines = lines.to_vec();
    if lines.len() > 1 {
        lines.retain(|line| !is_rule(line));
    }
    let filled: Vec<&str> = lines.iter().copied().filter(is_filled).collect();
    if let [line] = filled[..] {
        let mut ways = rows_of_one_line(line);
        if lines.len() > 1 {
            ways.push(lines);
        }
        return ways;
    }
    // Dashes are a rule if they are longer than a row, or stand between rows that have bars.
    let is_dashes = |line: &str| line.trim().chars().all(|letter| "-_".contains(letter));
    let is_long_rule = |line: &&str| is_dashes(line) && line.trim().len() > geometry.columns;
    let unruled = filled.iter().copied().filter(|line| !is_long_rule(line)).collect();
    let has_bars = filled.iter().any(|line| line.contains(BARS));
    let barred = filled.iter().copied().filter(|line| !has_bars || !is_dashes(line)).collect();
    let unspaced = without_spacers(&filled, geometry);
    let mut ways = vec![filled, unspaced, unruled, barred, lines, unpadded];
    for rows in &mut ways {
        // A row may show its cells' numbers, so a heading is one only on a board too tall.
        if rows.len() > geometry.rows && is_heading(rows[0], geometry.columns) {
            rows.remove(0);
        }
        if rows.len() > geometry.rows {
            rows.pop_if(|last| is_heading(last, geometry.columns));
        }
    }
    ways
}

/// The rows of CSV without the empty ones that are no part of the board, where it is plain which.
fn without_spacers<'a>(rows: &[&'a str], geometry: &Geometry) -> Vec<&'a str> {
    let is_empty = |row: &&str| {
        let cells = || row.split([',', ';', '\t']);
        cells().count() == geometry.columns && cells().all(|cell| bare(cell).text.is_empty())
    };
    let written: Vec<&str> = rows.iter().copied().filter(|row| !is_empty(row)).collect();
    let above = rows.iter().copied().take_while(is_empty).count();
    let below = rows.iter().rev().copied().take_while(is_empty).count();
    let spare = rows.len().saturating_sub(geometry.rows);
    match (above, below) {
        _ if written.len() == geometry.rows => written,
        (_, 0) if above >= spare => rows[spare..].to_vec(),
        (0, _) if below >= spare => rows[..rows.len() - spare].to_vec(),
        _ if above + below == spare => rows[above..rows.len() - below].to_vec(),
        _ => rows.to_vec(),
    }
}

/// A row for each band between rules, where lines of bare bars stand above and below the cells.
fn without_padding<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let is_drawn = |line: &str, ink: &str| {
        line.chars().all(|letter| letter == ' ' || BARS.contains(&letter) || ink.contains(letter))
    };
    let is_divider = |line: &&str| {
        is_rule(line) || ((line.contains("___") || line.contains("---")) && is_drawn(line, "_-"))
    };
    let mut rows = Vec::new();
    for band in lines.split(is_divider) {
        let written: Vec<&str> = band.iter().copied().filter(|line| !is_drawn(line, "")).collect();
        if written.is_empty() { rows.extend(band.first()) } else { rows.extend(written) }
    }
    rows
}

/// Slashes part rows if there are any. Otherwise the line is likelier to be all the cells.
fn rows_of_one_line(line: &str) -> Vec<Vec<&str>> {
    let by = |separators: &[char]| line.split(separators).collect::<Vec<_>>();
    let filled_by =
        |separators: &[char]| line.split(separators).filter(is_filled).collect::<Vec<_>>();
    if line.contains(['/', '\\']) {
        return vec![by(&['/', '\\']), filled_by(&['/', '\\'])];
    }
    let mut ways =
        vec![filled_by(&[';']), by(&BARS), filled_by(&BARS), by(&[',']), filled_by(&[' ', '\t'])];
    ways.retain(|rows| rows.len() > 1);
    ways.insert(0, vec![line]);
    ways
}

/// A cell without its padding, its quotes, or the brackets with which tables pick out a mark.
fn bare(cell: &str) -> Cell<'_> {
    let is_padding = |letter: char| {
        letter.is_whitespace() || QUOTES.contains(&letter) || "[]()\u{fe0f}".contains(letter)
    };
    let text = cell.trim_matches(is_padding);
    Cell::new(text.trim_matches('_'))
}

/// Each character as a cell.
pub(super) fn letters(text: &str, spaces_are_blanks: bool) -> Vec<Cell<'_>> {
    let is_cell = |letter: char| {
        !"[]()\u{fe0f}".contains(letter)
            && !QUOTES.contains(&letter)
            && (spaces_are_blanks || !letter.is_whitespace())
    };
    text.matches(is_cell).map(|cell| Cell::new(cell.trim())).collect()
}

fn cells(row: &str, cut: Cut, width: usize, has_left_edge: bool) -> Vec<Cell<'_>> {
    let separator =
        BARS.into_iter().chain([',', ';', '\t']).find(|&separator| row.contains(separator));
    // Bars at the two ends alone are a frame.
    let framed = row.trim().trim_start_matches(BARS).trim_end_matches(BARS);
    let inside = if row.contains(BARS) && !framed.contains(BARS) { framed } else { row };
    match (cut, separator) {
        (Cut::Separators, Some(separator)) => separated(row, separator, width, has_left_edge),
        (Cut::Boxes, _) if framed.contains("||") => framed.split("||").map(bare).collect(),
        (Cut::Words | Cut::Boxes, _) => inside.split_whitespace().map(bare).collect(),
        (Cut::Separators | Cut::Letters, _) => letters(inside, false),
        (Cut::LettersAndSpaces, _) => letters(inside, true),
    }
}

fn separated(row: &str, separator: char, width: usize, has_left_edge: bool) -> Vec<Cell<'_>> {
    let mut cells: Vec<Cell> = row.split(separator).map(bare).collect();
    cells.pop_if(|last| CLASSES.iter().any(|class| last.text.eq_ignore_ascii_case(class)));
    // A frame or a trailing separator makes cells that are none.
    let drop_first = |cells: &mut Vec<Cell>| {
        if cells.len() > width && cells[0].text.is_empty() {
            cells.remove(0);
        }
    };
    if has_left_edge && BARS.contains(&separator) {
        drop_first(&mut cells);
    }
    if cells.len() > width {
        cells.pop_if(|last| last.text.is_empty());
    }
    drop_first(&mut cells);
    cells
}
