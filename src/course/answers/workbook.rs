//! The cells of an xlsx or ods workbook, as text.
//!
//! These come from students. The usual crates unpack without a limit, and fill in every empty cell
//! up to the furthest one used, so this reads the little that a form needs, within fixed bounds.

use std::io::{Cursor, Read};

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use crate::error::Error;
use crate::limits::{MAX_FORM_BYTES, MAX_FORM_COLUMNS, MAX_FORM_ROWS};
use crate::messages::marks as say;

/// A longer text is cut short.
const MOST_LETTERS: usize = 500;

/// The rows that are not empty.
type Table = Vec<Vec<String>>;

fn damaged(cause: impl ToString) -> Error {
    Error::input(say::damaged(cause.to_string()))
}

/// What a workbook's tables may still take. One text can stand in any number of cells.
struct Room {
    rows: usize,
    bytes: usize,
}

impl Room {
    const WHOLE: Room = Room { rows: MAX_FORM_ROWS, bytes: MAX_FORM_BYTES };
}

fn too_large() -> Error {
    Error::limit(say::too_large(MAX_FORM_BYTES >> 20))
}

/// Each of a workbook's tables.
pub(super) fn read(bytes: &[u8]) -> Result<Vec<Table>, Error> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut room, mut shared, mut sheets) = (MAX_FORM_BYTES, Vec::new(), Vec::new());
    for place in 0..archive.len() {
        let part = archive.by_index(place).map_err(damaged)?;
        let name = part.name().map_err(damaged)?.to_lowercase();
        let is_sheet = name.starts_with("xl/worksheets/") && name.ends_with(".xml");
        if !is_sheet && !["content.xml", "xl/sharedstrings.xml"].contains(&name.as_str()) {
            continue;
        }
        let mut xml = Vec::new();
        part.take(room as u64 + 1).read_to_end(&mut xml).map_err(damaged)?;
        room = room.checked_sub(xml.len()).ok_or_else(too_large)?;
        let xml = String::from_utf8(xml).map_err(damaged)?;
        match name.as_str() {
            "content.xml" => return ods_tables(&xml),
            _ if is_sheet => sheets.push(xml),
            _ => shared = shared_strings(&xml)?,
        }
    }
    let mut room = Room::WHOLE;
    sheets.iter().map(|xml| xlsx_table(xml, &shared, &mut room)).collect()
}

/// A piece of XML. Names are without their prefixes.
enum Piece<'a> {
    Open(&'a str, &'a BytesStart<'a>),
    Close(&'a str),
    Text(&'a str),
}

fn walk(xml: &str, mut visit: impl FnMut(Piece) -> Result<(), Error>) -> Result<(), Error> {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    loop {
        match reader.read_event().map_err(damaged)? {
            Event::Start(tag) => visit(Piece::Open(tag.local_name().as_ref(), &tag))?,
            Event::End(tag) => visit(Piece::Close(tag.local_name().as_ref()))?,
            Event::Text(text) => visit(Piece::Text(text.as_ref()))?,
            Event::GeneralRef(name) => {
                let entity = format!("&{};", name.as_ref());
                visit(Piece::Text(&quick_xml::escape::unescape(&entity).map_err(damaged)?))?
            }
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let mut all = tag.attributes();
    let found =
        all.with_checks(false).flatten().find(|found| found.key.local_name().as_ref() == name)?;
    Some(found.value.into_owned())
}

fn append(cell: &mut String, text: &str) {
    cell.extend(text.chars().take(MOST_LETTERS.saturating_sub(cell.len())));
}

fn put(row: &mut Vec<String>, column: usize, text: &str) {
    if column < MAX_FORM_COLUMNS && !text.is_empty() {
        row.resize(row.len().max(column + 1), String::new());
        row[column] = text.into();
    }
}

/// Ends a row.
fn close(table: &mut Table, row: &mut Vec<String>, room: &mut Room) -> Result<(), Error> {
    if !row.is_empty() {
        let too_many = || Error::limit(say::too_many_rows(MAX_FORM_ROWS));
        room.rows = room.rows.checked_sub(1).ok_or_else(too_many)?;
        room.bytes =
            room.bytes.checked_sub(row.iter().map(String::len).sum()).ok_or_else(too_large)?;
        table.push(std::mem::take(row));
    }
    Ok(())
}

fn shared_strings(xml: &str) -> Result<Vec<String>, Error> {
    let (mut strings, mut string, mut is_text) = (Vec::new(), String::new(), false);
    walk(xml, |piece| {
        match piece {
            Piece::Open(name, _) => is_text = name == "t",
            Piece::Text(text) if is_text => append(&mut string, text),
            Piece::Close("si") => strings.push(std::mem::take(&mut string)),
            Piece::Close(_) => is_text = false,
            Piece::Text(_) => {}
        }
        Ok(())
    })?;
    Ok(strings)
}

fn xlsx_table(xml: &str, shared: &[String], room: &mut Room) -> Result<Table, Error> {
    let (mut table, mut row, mut cell) = (Table::new(), Vec::new(), String::new());
    let (mut column, mut is_shared, mut is_text) = (0, false, false);
    walk(xml, |piece| {
        match piece {
            Piece::Open("row", _) => column = 0,
            Piece::Open("c", tag) => {
                // `C7` is in the third column.
                let address = attribute(tag, "r").unwrap_or_default();
                let letters = address.bytes().take_while(u8::is_ascii_uppercase).take(3);
                let number =
                    letters.fold(0, |number, letter| 26 * number + usize::from(letter - b'A') + 1);
                column = number.checked_sub(1).unwrap_or(column);
                is_shared = attribute(tag, "t").is_some_and(|kind| kind == "s");
            }
            Piece::Open(name, _) => is_text = name == "v" || name == "t",
            Piece::Text(text) if is_text => append(&mut cell, text),
            Piece::Close("c") => {
                let own = std::mem::take(&mut cell);
                let listed = own
                    .parse()
                    .ok()
                    .filter(|_| is_shared)
                    .and_then(|place: usize| shared.get(place));
                put(&mut row, column, listed.unwrap_or(&own));
                column += 1;
            }
            Piece::Close("row") => close(&mut table, &mut row, room)?,
            Piece::Close(_) => is_text = false,
            Piece::Text(_) => {}
        }
        Ok(())
    })?;
    Ok(table)
}

fn ods_tables(xml: &str) -> Result<Vec<Table>, Error> {
    let (mut tables, mut table, mut row, mut room) =
        (Vec::new(), Table::new(), Vec::new(), Room::WHOLE);
    let (mut cell, mut number, mut column, mut repeats) = (String::new(), None, 0, 1);
    let (mut is_text, mut is_comment) = (false, false);
    walk(xml, |piece| {
        match piece {
            Piece::Open("table-row", _) => column = 0,
            Piece::Open("table-cell" | "covered-table-cell", tag) => {
                let count =
                    attribute(tag, "number-columns-repeated").and_then(|count| count.parse().ok());
                // A number is shown rounded, and kept whole in an attribute.
                (repeats, number) =
                    (count.unwrap_or(1).min(MAX_FORM_COLUMNS), attribute(tag, "value"));
            }
            Piece::Open("annotation", _) => is_comment = true,
            Piece::Close("annotation") => is_comment = false,
            Piece::Open("p", _) => is_text = !is_comment,
            Piece::Open("s" | "tab" | "line-break", _) if is_text => append(&mut cell, " "),
            Piece::Text(text) if is_text => append(&mut cell, text),
            Piece::Close("p") if is_text => {
                append(&mut cell, " ");
                is_text = false;
            }
            Piece::Close("table-cell" | "covered-table-cell") => {
                let text = std::mem::take(&mut cell);
                for place in column..column + repeats {
                    put(&mut row, place, number.as_deref().unwrap_or(text.trim()));
                }
                column += repeats;
            }
            Piece::Close("table-row") => close(&mut table, &mut row, &mut room)?,
            Piece::Close("table") => tables.push(std::mem::take(&mut table)),
            _ => {}
        }
        Ok(())
    })?;
    Ok(tables)
}
