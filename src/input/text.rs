//! Bytes to text, as editors and spreadsheets save it.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use crate::base::error::Error;
use crate::base::limits::MAX_INPUT_BYTES;
use crate::base::messages::input as say;

pub(super) fn check_size(bytes: usize) -> Result<(), Error> {
    if bytes > MAX_INPUT_BYTES {
        Err(Error::limit(say::too_big(MAX_INPUT_BYTES >> 20)))
    } else {
        Ok(())
    }
}

/// The [`tidy`] text of a file in any encoding that a browser reads.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, Error> {
    check_size(bytes.len())?;
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, _, is_malformed) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    if is_malformed || text.contains('\0') {
        return Err(Error::input(say::not_text()));
    }
    Ok(tidy(&text))
}

/// Drops marks that nobody sees, and makes all line ends and spaces the plain kind.
pub(crate) fn tidy(text: &str) -> String {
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
pub(crate) fn unquoted(text: &str) -> &str {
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
