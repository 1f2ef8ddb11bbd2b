//! An answer form as a workbook. Only the cells for answers can be changed, and they hold text, so
//! that `-inf` is no formula and `1/3` no date.

use std::collections::BTreeSet;

use rust_xlsxwriter::{
    Format as CellFormat, FormatAlign, FormatBorder, ProtectionOptions, Worksheet, XlsxError,
};

use crate::base::error::Error;
use crate::base::score::Score;
use crate::course::answers::Form;
use crate::course::worksheet::form::{BlankForm, Cell, Row};
use crate::show::render::xlsx::{cell_text, saved};

/// The columns: the hidden key, the node, its move, and from its value to the last.
const KEY: u16 = 0;
const NODE: u16 = 1;
const MOVE: u16 = 2;
const VALUE: u16 = 3;
const LAST: u16 = 6;
/// The letters that fit a line of the node's column, and of the whole row.
const NARROW: usize = 34;
const WIDE: usize = 80;

pub(crate) fn write(form: &BlankForm) -> Result<Vec<u8>, Error> {
    saved(|workbook| fill(workbook.add_worksheet().set_name("plytree")?, form))
}

/// LibreOffice completes what is typed to a text that stands elsewhere in the column, so that `1`
/// becomes the `12` of an earlier answer. With each of these in a hidden row, followed by a space,
/// it adds that space at most.
fn short_answers(form: &BlankForm) -> BTreeSet<String> {
    let numbers = (-20..=100).chain([-1000, 1000]);
    let mut answers: BTreeSet<String> = numbers.map(|number| number.to_string()).collect();
    for row in &form.rows {
        if let Row::Node { cells: [_, Cell::Given(leaf), ..], .. } = row {
            answers.insert(leaf.replace('−', "-"));
        }
    }
    for sign in ["<=", ">=", "≤", "≥"] {
        answers.extend((1..=9).map(|digit| format!("{sign}{digit}")));
    }
    answers.extend(('A'..='L').map(String::from));
    for column in 'a'..='c' {
        answers.extend((1..=3).map(|row| format!("{column}{row}")));
    }
    answers
}

fn fill(sheet: &mut Worksheet, form: &BlankForm) -> Result<(), XlsxError> {
    let plain = CellFormat::new().set_align(FormatAlign::VerticalCenter).set_text_wrap();
    let bold = plain.clone().set_bold();
    let given = plain.clone().set_align(FormatAlign::Center).set_num_format("@");
    let centred = plain.clone().set_align(FormatAlign::Center);
    let open = given
        .clone()
        .set_unlocked()
        .set_background_color("#FFF8D6")
        .set_border(FormatBorder::Thin)
        .set_border_color("#999999");
    let height = |text: &str, letters: usize| {
        15.0 * text.chars().count().div_ceil(letters).max(1) as f64 + 4.0
    };

    sheet.write(0, KEY, &form.key)?.merge_range(
        0,
        NODE,
        0,
        LAST,
        &cell_text(&form.title),
        &bold.clone().set_font_size(14),
    )?;
    sheet.set_row_height(0, 1.4 * height(&form.title, WIDE * 2 / 3))?;
    for (line, row) in (1..).zip(&form.rows) {
        match row {
            Row::Heading(text) => {
                sheet
                    .merge_range(line, NODE, line, LAST, text, &bold.clone().set_font_size(12))?
                    .set_row_height(line, 28)?;
            }
            Row::Note(text) => {
                sheet
                    .merge_range(line, NODE, line, LAST, text, &plain)?
                    .set_row_height(line, height(text, WIDE))?;
            }
            Row::Line { key, label } => {
                sheet.write(line, KEY, key)?.write_with_format(
                    line,
                    NODE,
                    cell_text(label),
                    &plain,
                )?;
                sheet
                    .merge_range(line, VALUE, line, LAST, "", &open)?
                    .set_row_height(line, height(label, NARROW))?;
            }
            Row::Columns([node, others @ ..]) => {
                sheet.write_with_format(line, NODE, node, &bold)?;
                sheet.write_row_with_format(
                    line,
                    MOVE,
                    others,
                    &bold.clone().set_align(FormatAlign::Center),
                )?;
            }
            Row::Node { key, name, depth, cells } => {
                let indented = plain.clone().set_indent((*depth).min(10) as u8);
                sheet.write(line, KEY, key)?.write_with_format(
                    line,
                    NODE,
                    cell_text(name),
                    &indented,
                )?;
                for (column, cell) in (MOVE..).zip(cells) {
                    match cell {
                        Cell::Unused => continue,
                        Cell::Given(text) => match Score::read(text)
                            .and_then(|score| score.to_i64())
                            .map(i32::try_from)
                        {
                            Some(Ok(whole)) => {
                                sheet.write_with_format(line, column, whole, &centred)?
                            }
                            _ => sheet.write_with_format(line, column, cell_text(text), &given)?,
                        },
                        Cell::Open => sheet.write_blank(line, column, &open)?,
                    };
                }
            }
        }
    }
    let mut end = form.rows.len() as u32 + 1;
    for start in short_answers(form) {
        sheet
            .write_row(end, VALUE, [&start; 3].map(|start| format!("{start} ")))?
            .set_row_hidden(end)?;
        end += 1;
    }
    for key in &form.asked {
        sheet.write(end, KEY, key)?.set_row_hidden(end)?;
        end += 1;
    }
    sheet.write_row(end, KEY, Form::COLUMNS)?.set_row_hidden(end)?;
    sheet
        .set_column_hidden(KEY)?
        .set_column_width(NODE, NARROW as f64)?
        .set_column_range_width(MOVE, LAST, 12)?;
    if !form.rows.iter().any(|row| matches!(row, Row::Node { cells, .. } if cells[0] == Cell::Open))
    {
        sheet.set_column_hidden(MOVE)?;
    }
    sheet
        .set_selection(1, VALUE, 1, VALUE)?
        .set_screen_gridlines(false)
        .set_print_fit_to_pages(1, 0);
    sheet.protect_with_options(&ProtectionOptions {
        format_columns: true,
        format_rows: true,
        ..ProtectionOptions::default()
    });
    Ok(())
}
