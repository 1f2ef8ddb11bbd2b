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

/// The text after a leading `name =` or `let name =`, as programs write it.
pub(super) fn without_assignment(text: &str) -> &str {
    let is_name = |name: &str| {
        name.trim_start().starts_with(char::is_alphabetic)
            && name.trim().chars().all(|letter| letter.is_alphanumeric() || "_ ".contains(letter))
    };
    text.split_once('=').filter(|(name, _)| is_name(name)).map_or(text, |(_, rest)| rest)
}
