//! Bytes to text, as editors and spreadsheets save it.

use crate::error::Error;
use crate::limits::MAX_INPUT_BYTES;
use crate::messages::input as say;

/// Windows-1252's characters 0x80 to 0x9f, where it differs from Latin-1.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

pub(super) fn check_size(bytes: usize) -> Result<(), Error> {
    if bytes > MAX_INPUT_BYTES {
        Err(Error::limit(say::too_big(MAX_INPUT_BYTES >> 20)))
    } else {
        Ok(())
    }
}

/// Decodes UTF-8, UTF-16 or Windows-1252, and [`tidy`]s the result.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, Error> {
    check_size(bytes.len())?;
    let wide = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.as_chunks().0.iter().map(|pair| unit(*pair)).collect();
        String::from_utf16(&units).ok().filter(|_| bytes.len().is_multiple_of(2))
    };
    let narrow = |&byte: &u8| match byte {
        0x80..=0x9f => WINDOWS_1252.chars().nth(usize::from(byte - 0x80)),
        _ => Some(char::from(byte)),
    };
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => wide(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => wide(u16::from_be_bytes),
        _ => str::from_utf8(bytes)
            .map(Into::into)
            .ok()
            .or_else(|| bytes.iter().map(narrow).collect()),
    };
    let text =
        text.filter(|text| !text.contains('\0')).ok_or_else(|| Error::input(say::not_text()))?;
    Ok(tidy(&text))
}

/// Drops marks that nobody sees, and makes all line ends and spaces the plain kind.
pub(super) fn tidy(text: &str) -> String {
    let plain = |letter: char| match letter {
        '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{1a}' => None,
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\n' | '\t' => Some(letter),
        _ => Some(if letter.is_whitespace() { ' ' } else { letter }),
    };
    text.replace("\r\n", "\n").chars().filter_map(plain).collect()
}

/// A line without its `#` or `//` comment. For text in which nothing is quoted.
pub(crate) fn without_comment(line: &str) -> &str {
    let line = line.split('#').next().unwrap_or_default();
    // On a board, "//" straight after a cell is an empty row.
    let slashes = line.match_indices("//").find(|(at, _)| *at == 0 || line[..*at].ends_with(' '));
    &line[..slashes.map_or(line.len(), |(at, _)| at)]
}

/// Where a slice of `text` starts.
pub(super) fn offset_in(text: &str, part: &str) -> usize {
    (part.as_ptr() as usize).saturating_sub(text.as_ptr() as usize).min(text.len())
}

/// The text without quotes that stand around all of it, as cmd.exe and `echo` leave them.
pub(super) fn unquoted(text: &str) -> &str {
    let quotes =
        [("\"\"\"", "\"\"\""), ("'''", "'''"), ("\"", "\""), ("'", "'"), ("‘", "’"), ("“", "”")];
    for (open, close) in quotes {
        let inside = text.trim().strip_prefix(open).and_then(|rest| rest.strip_suffix(close));
        if let Some(inside) = inside
            && (!inside.contains(close) || inside.ends_with([']', ')', '}']))
        {
            return inside;
        }
    }
    text
}

/// The length of a declaration that the text starts with, up to its sign: `tree =`,
/// `int[][] tree =`, `char cells[3][3] =`, `let tree: Vec<i32> =` or `tree <-`.
pub(super) fn declaration_length(text: &str) -> Option<usize> {
    if !text.starts_with(|first: char| first.is_alphabetic() || "_$".contains(first)) {
        return None;
    }
    let mut depth = 0;
    for (at, letter) in text.char_indices().take(200) {
        match letter {
            '<' if depth == 0 && text[at..].starts_with("<- ") => return Some(at + 2),
            '=' if depth == 0 && !text[at + 1..].starts_with(['=', '>']) => return Some(at + 1),
            '[' | '<' => depth += 1,
            ']' | '>' if depth > 0 => depth -= 1,
            ',' | ';' if depth > 0 => {}
            _ if letter.is_alphanumeric() || "_$ \t.:*&".contains(letter) => {}
            _ => return None,
        }
    }
    None
}
