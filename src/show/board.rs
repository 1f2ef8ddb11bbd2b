//! Boards drawn in text.

use unicode_width::UnicodeWidthStr;

use super::TextStyle;
use crate::game::{Grid, Pattern, View, letters};

/// A small board, with the `new` mark in brackets, or a pattern with what has changed; or any other
/// state on one line.
pub(crate) fn board_lines(view: &View, new: Option<usize>) -> String {
    if let View::Pattern(pattern) = view {
        return pattern_lines(pattern);
    }
    let Some(grid) = view.grid() else { return view.to_string() };
    let mut text = String::new();
    for (place, cell) in grid.cells().iter().enumerate() {
        let column = place % grid.columns();
        let after_new = column > 0 && new == Some(place - 1);
        text.push(if new == Some(place) {
            '['
        } else if after_new {
            ']'
        } else {
            ' '
        });
        match cell {
            Some(side) if grid.winning_cells().contains(&place) => {
                text += &TextStyle::Good.on(&side.mark().to_string())
            }
            Some(side) => text += &TextStyle::of(*side).on(&side.mark().to_string()),
            None => text.push('.'),
        }
        if column + 1 == grid.columns() {
            text.push(if new == Some(place) { ']' } else { ' ' });
            if place + 1 < grid.cells().len() {
                text.push('\n');
            }
        }
    }
    text
}

fn pattern_lines(pattern: &Pattern) -> String {
    let [columns, rows] = pattern.size();
    if pattern.is_text() || rows == 1 {
        return pattern.lines().join("\n");
    }
    let mut lines = Vec::new();
    for (number, row) in pattern.rows().iter().enumerate() {
        let mut line = String::new();
        let mut was_changed = false;
        for (column, cell) in row.iter().enumerate() {
            let is_changed = pattern.is_changed(number * columns + column);
            line.push(match (was_changed, is_changed) {
                (false, true) => '[',
                (true, false) => ']',
                _ => ' ',
            });
            let cell = if cell.is_empty() { "." } else { cell };
            line += &" ".repeat(pattern.cell_width() - cell.width());
            line += cell;
            was_changed = is_changed;
        }
        lines.push(line + if was_changed { "]" } else { " " });
    }
    lines.join("\n")
}

/// A board with its coordinates, and with `label`'s text in the empty cells that have some.
pub(crate) fn labelled_cells(
    grid: &Grid,
    falling: bool,
    label: impl Fn(usize) -> Option<String>,
) -> String {
    let cell = |(place, mark): (usize, &Option<crate::game::Side>)| match mark {
        Some(side) => TextStyle::of(*side).on(&side.mark().to_string()),
        None => label(place).unwrap_or_else(|| ".".into()),
    };
    let cells: Vec<String> = grid.cells().iter().enumerate().map(cell).collect();
    let width = cells.iter().map(|cell| cell.width()).max().unwrap_or(1) + 2;
    let centred = |text: &String| {
        let spare = width.saturating_sub(text.width());
        format!("{}{text}{}", " ".repeat(spare / 2), " ".repeat(spare - spare / 2))
    };
    let name = |column: usize| {
        if falling { (column + 1).to_string() } else { letters(column).to_lowercase() }
    };
    let heading: String =
        (0..grid.columns()).map(|column| centred(&TextStyle::Faint.on(&name(column)))).collect();
    let rows = cells.chunks(grid.columns()).zip(1..).map(|(row, number)| {
        let number =
            if falling { "  ".into() } else { TextStyle::Faint.on(&format!("{number:>2}")) };
        format!("\n{number} {}", row.iter().map(centred).collect::<String>())
    });
    format!("   {heading}{}", rows.collect::<String>())
}
