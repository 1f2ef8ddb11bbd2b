//! The cells of an xlsx or ods workbook, as text.
//!
//! These come from students, and calamine unpacks without a limit and writes out every repeated
//! cell of an ods file. So sizes are checked first, and repeats are cut short.

use std::io::{Cursor, Read, Write};

use calamine::{Data, DataRef, Ods, Reader, Xlsx};
use quick_xml::events::{BytesStart, Event};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::sheet::MOST_LETTERS;
use crate::base::error::Error;
use crate::base::limits::{MAX_FORM_BYTES, MAX_FORM_COLUMNS, MAX_FORM_ROWS};
use crate::base::messages::marks as say;

const MOST_TABS: usize = 32;
/// The part of an ods file that holds its cells.
const CONTENT: &str = "content.xml";

/// The rows that are not empty.
type Table = Vec<Vec<String>>;

fn damaged(cause: impl ToString) -> Error {
    Error::input(say::damaged(cause.to_string()))
}

fn too_large() -> Error {
    Error::limit(say::too_large(MAX_FORM_BYTES >> 20))
}

fn too_many_rows() -> Error {
    Error::limit(say::too_many_rows(MAX_FORM_ROWS))
}

/// Each of a workbook's tables.
pub(super) fn read(bytes: &[u8]) -> Result<Vec<Table>, Error> {
    let parts = unpack(bytes)?;
    let mut tables = Tables::default();
    if parts.iter().any(|part| part.0 == CONTENT) {
        let mut workbook = Ods::new(Cursor::new(without_repeats(&parts)?)).map_err(damaged)?;
        for name in workbook.sheet_names() {
            tables.start()?;
            let range = workbook.worksheet_range(&name).map_err(damaged)?;
            let left = range.start().map_or(0, |start| start.1 as usize);
            for (row, column, cell) in range.used_cells() {
                tables.put(row, left + column, text_of(cell))?;
            }
        }
        return Ok(tables.tables);
    }
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    for tab in workbook.sheets_metadata().to_vec() {
        if tab.typ != calamine::SheetType::WorkSheet {
            continue;
        }
        tables.start()?;
        let mut cells = workbook.worksheet_cells_reader(&tab.name).map_err(damaged)?;
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let text = match cell.get_value() {
                // One long text may stand in any number of cells.
                DataRef::SharedString(text) => text.chars().take(MOST_LETTERS).collect(),
                other => text_of(&other.clone().into()),
            };
            let (row, column) = cell.get_position();
            tables.put(row as usize, column as usize, text)?;
        }
    }
    Ok(tables.tables)
}

/// What a spreadsheet shows in a cell that is wide enough: a number has 15 digits at most.
fn text_of(cell: &Data) -> String {
    match cell {
        Data::Float(number) => format!("{number:.14e}").parse().unwrap_or(*number).to_string(),
        Data::DateTime(time) => {
            let (year, month, day, ..) = time.to_ymd_hms_milli();
            format!("{year:04}-{month:02}-{day:02}")
        }
        other => other.to_string().chars().take(MOST_LETTERS).collect(),
    }
}

#[derive(Default)]
struct Tables {
    tables: Vec<Table>,
    /// The number of the row that the last cell was in.
    row: Option<usize>,
    rows: usize,
    bytes: usize,
}

impl Tables {
    fn start(&mut self) -> Result<(), Error> {
        self.tables.push(Table::new());
        self.row = None;
        if self.tables.len() > MOST_TABS {
            return Err(Error::limit(say::too_many_tabs(MOST_TABS)));
        }
        Ok(())
    }

    fn put(&mut self, row: usize, column: usize, text: String) -> Result<(), Error> {
        let is_kept = column < MAX_FORM_COLUMNS && !text.is_empty();
        let Some(table) = self.tables.last_mut().filter(|_| is_kept) else { return Ok(()) };
        if self.row.replace(row) != Some(row) {
            table.push(Vec::new());
            self.rows += 1;
        }
        self.bytes += text.len();
        if let Some(cells) = table.last_mut() {
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = text;
        }
        if self.rows > MAX_FORM_ROWS {
            return Err(too_many_rows());
        }
        if self.bytes > MAX_FORM_BYTES { Err(too_large()) } else { Ok(()) }
    }
}

/// The name and the bytes of each part of an archive.
fn unpack(bytes: &[u8]) -> Result<Vec<(String, Vec<u8>)>, Error> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut room = MAX_FORM_BYTES;
    let mut parts = Vec::new();
    for place in 0..archive.len() {
        let part = archive.by_index(place).map_err(damaged)?;
        let mut bytes = Vec::new();
        let name = part.name().map_err(damaged)?.into_owned();
        part.take(room as u64 + 1).read_to_end(&mut bytes).map_err(damaged)?;
        room = room.checked_sub(bytes.len()).ok_or_else(too_large)?;
        parts.push((name, bytes));
    }
    Ok(parts)
}

/// An ods file in which no row or space is repeated, and no row is wider than a form.
fn without_repeats(parts: &[(String, Vec<u8>)]) -> Result<Vec<u8>, Error> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, bytes) in parts {
        archive.start_file(name, stored).map_err(damaged)?;
        if name == CONTENT {
            archive.write_all(&narrowed(str::from_utf8(bytes).map_err(damaged)?)?)?;
        } else if !name.eq_ignore_ascii_case(CONTENT) {
            archive.write_all(bytes)?;
        }
    }
    Ok(archive.finish().map_err(damaged)?.into_inner())
}

fn narrowed(xml: &str) -> Result<Vec<u8>, Error> {
    const REPEATS: &str = "table:number-columns-repeated";
    let mut reader = quick_xml::Reader::from_str(xml);
    let mut writer = quick_xml::Writer::new(Vec::new());
    reader.config_mut().expand_empty_elements = true;
    let mut rows = 0;
    let mut column = 0;
    let mut size = 0;
    loop {
        let start = reader.buffer_position();
        let tag = match reader.read_event().map_err(damaged)? {
            Event::Eof => return Ok(writer.into_inner()),
            Event::Start(tag) => tag,
            other => {
                writer.write_event(other)?;
                continue;
            }
        };
        let name = tag.name();
        let mut kept = tag.clone();
        match name.as_ref() {
            "table:table-row" if rows == 2 * MAX_FORM_ROWS => return Err(too_many_rows()),
            "table:table-row" => {
                (rows, column, kept) = (rows + 1, 0, BytesStart::new(name.as_ref()))
            }
            "text:s" => kept = BytesStart::new(name.as_ref()),
            "table:table-cell" | "table:covered-table-cell" => {
                let written = tag.try_get_attribute(REPEATS).map_err(damaged)?;
                let repeats = written.and_then(|count| count.value.parse().ok()).unwrap_or(1);
                let repeats = usize::min(repeats, MAX_FORM_COLUMNS - column);
                if repeats == 0 {
                    reader.read_to_end(name).map_err(damaged)?;
                    continue;
                }
                if repeats > 1 {
                    let mut rest = quick_xml::Reader::from_str(&xml[start as usize..]);
                    rest.config_mut().expand_empty_elements = true;
                    rest.read_event().and_then(|_| rest.read_to_end(name)).map_err(damaged)?;
                    size += repeats * rest.buffer_position() as usize;
                }
                if size > 8 * MAX_FORM_BYTES {
                    return Err(too_large());
                }
                column += repeats;
                let others = tag.attributes().flatten().filter(|one| one.key.as_ref() != REPEATS);
                kept.clear_attributes().extend_attributes(others);
                kept.push_attribute((REPEATS, repeats.to_string().as_str()));
            }
            _ => {}
        }
        writer.write_event(Event::Start(kept))?;
    }
}
