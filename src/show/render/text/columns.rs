//! Tables of any length, fitted to the line.
//!
//! comfy-table holds all that it is given, so columns are measured first and it gets a few rows at
//! a time.

use std::io::{self, Write};

use comfy_table::{CellAlignment, ColumnConstraint, Width, presets};
use unicode_width::UnicodeWidthStr;

use super::Style;
use super::style::wrap;
use crate::show::{Column, TextStyle};

/// comfy-table holds all that it is given, so it gets this many rows at a time.
const CHUNK: usize = 256;
const GAP: usize = 2;
/// A column wraps to less than this only if the line is too long otherwise.
const COMFORTABLE: usize = 9;

/// Each column's width; 0 for one that is left out.
fn fit<Rows: Iterator<Item = Vec<String>>>(
    columns: &[Column],
    rows: impl Fn() -> Rows,
    style: &Style,
) -> Vec<usize> {
    let widest =
        |text: &str| style.fold(text).lines().map(UnicodeWidthStr::width).max().unwrap_or(0);
    let mut widths = vec![0; columns.len()];
    for row in rows() {
        for (width, cell) in widths.iter_mut().zip(&row) {
            *width = widest(cell).max(*width);
        }
    }
    for (width, column) in widths.iter_mut().zip(columns).filter(|(width, _)| **width > 0) {
        *width = widest(&column.heading).max(*width).min(10_000);
    }
    let too_wide = |widths: &[usize]| {
        widths.iter().filter(|&&width| width > 0).map(|width| width + GAP).sum::<usize>()
            > style.width + GAP
    };
    for place in (0..columns.len()).rev().filter(|&place| columns[place].optional) {
        if too_wide(&widths) {
            widths[place] = 0;
        }
    }
    let shrink = |widths: &mut [usize], floors: &[usize]| {
        while too_wide(widths) {
            let shrinks = |&place: &usize| columns[place].wraps && widths[place] > floors[place];
            let Some(place) = (0..columns.len()).filter(shrinks).max_by_key(|&place| widths[place])
            else {
                break;
            };
            widths[place] = (widths[place] - 1).min(style.width);
        }
    };
    let longest_word = |text: &str| {
        text.split_inclusive('→').flat_map(|part| part.split(' ')).map(widest).max().unwrap_or(0)
    };
    let mut floors: Vec<_> = columns.iter().map(|column| longest_word(&column.heading)).collect();
    shrink(&mut widths, &floors.iter().map(|&floor| floor.max(COMFORTABLE)).collect::<Vec<_>>());
    // As a last resort a column narrows to its longest word.
    if too_wide(&widths) && columns.iter().any(|column| column.wraps) {
        for row in rows() {
            for (floor, cell) in floors.iter_mut().zip(&row) {
                *floor = longest_word(cell).max(*floor);
            }
        }
        shrink(&mut widths, &floors);
    }
    widths
}

/// Writes a table. `rows` is called to measure, and again to write; columns with nothing in
/// them are left out. With `ruled`, a line parts each row from the next.
pub(crate) fn write_columns<Rows: Iterator<Item = Vec<String>>>(
    out: &mut dyn Write,
    style: &Style,
    columns: &[Column],
    ruled: bool,
    rows: impl Fn() -> Rows,
) -> io::Result<()> {
    let widths = fit(columns, &rows, style);
    let shown: Vec<usize> = (0..columns.len()).filter(|&place| widths[place] > 0).collect();
    let total = shown.iter().map(|&place| widths[place] + GAP).sum::<usize>().saturating_sub(GAP);
    let rule = TextStyle::Faint.on(&"─".repeat(total));
    let write = |out: &mut dyn Write, rows: &[Vec<String>], ruled: bool| {
        let mut table = comfy_table::Table::new();
        table.load_preset(presets::NOTHING).remove_style(comfy_table::TableComponent::LeftBorder);
        let mut heights = Vec::new();
        for row in rows {
            let cells: Vec<_> =
                shown.iter().map(|&place| wrap(&style.fold(&row[place]), widths[place])).collect();
            heights.push(cells.iter().map(Vec::len).max().unwrap_or(1));
            table.add_row(cells.iter().map(|lines| lines.join("\n")));
        }
        for (column, &place) in table.column_iter_mut().zip(&shown) {
            column.set_padding((0, GAP as u16));
            column.set_constraint(ColumnConstraint::Absolute(Width::Fixed(
                (widths[place] + GAP) as u16,
            )));
            column.set_cell_alignment(if columns[place].right {
                CellAlignment::Right
            } else {
                CellAlignment::Left
            });
        }
        let mut lines = table.lines();
        for height in heights {
            for line in lines.by_ref().take(height) {
                style.line(out, &line)?;
            }
            if ruled {
                style.line(out, &rule)?;
            }
        }
        Ok::<_, io::Error>(())
    };
    write(
        out,
        &[columns.iter().map(|column| TextStyle::Strong.on(&column.heading)).collect()],
        true,
    )?;
    let mut rows = rows().peekable();
    while rows.peek().is_some() {
        write(out, &rows.by_ref().take(CHUNK).collect::<Vec<_>>(), ruled)?;
    }
    Ok(())
}
