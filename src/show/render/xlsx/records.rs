//! A result's data as a workbook, in which a number is a number and text stays text.

use rust_xlsxwriter::{Format as CellFormat, Worksheet, XlsxError};
use serde_json::Value;

use super::{cell_text, saved};
use crate::base::error::Error;
use crate::base::messages::{Lang, Localize, column};
use crate::show::render::records::{Records, text_of};

/// The first sheet has the rows of CSV, and each other list of objects has a sheet after it.
pub(crate) fn write(document: &Value, list: &str, lang: Lang) -> Result<Vec<u8>, Error> {
    let is_table = |value: &Value| value.get(0).is_some_and(Value::is_object);
    let others = document
        .as_object()
        .into_iter()
        .flatten()
        .filter(|(key, value)| *key != list && is_table(value));
    let first = if is_table(&document[list]) { list } else { "result" };
    saved(|workbook| {
        for name in std::iter::once(first).chain(others.map(|(key, _)| key.as_str())) {
            let sheet = workbook.add_worksheet().set_name(sheet_name(column(name).get(lang)))?;
            fill(sheet, &Records::of(document, name), lang)?;
        }
        Ok(())
    })
}

/// The text without what Excel refuses in a sheet's name.
fn sheet_name(text: &str) -> String {
    text.chars().filter(|letter| !"[]:*?/\\'".contains(*letter)).take(31).collect()
}

fn fill(sheet: &mut Worksheet, records: &Records, lang: Lang) -> Result<(), XlsxError> {
    let headings = records.keys.iter().map(|key| column(key).localize(lang));
    sheet.write_row_with_format(0, 0, headings, &CellFormat::new().set_bold())?;
    for (line, row) in (1..).zip(records.rows()) {
        for (place, cell) in (0..).zip(row) {
            match cell {
                Value::Null => continue,
                Value::Number(number) => sheet.write(line, place, number.as_f64())?,
                Value::Bool(truth) => sheet.write(line, place, *truth)?,
                other => sheet.write(line, place, cell_text(&text_of(other)))?,
            };
        }
    }
    sheet.set_freeze_panes(1, 0)?.set_autofit_max_width(420).autofit();
    Ok(())
}
