//! A JSON array of numbers, which is always read as it is written.

use super::builder::Builder;
use crate::error::Error;
use crate::limits::{MAX_LEVELS, too_deep};
use crate::messages::tree as say;
use crate::score::Score;

/// Whether the text is lists of numbers in JSON's own syntax, with none of them empty.
pub(super) fn is_array(text: &str) -> bool {
    let (mut depth, mut wants_child) = (0usize, true);
    for (at, piece) in pieces(text) {
        match piece {
            "[" if wants_child => depth += 1,
            "]" if !wants_child && depth > 0 => depth -= 1,
            "," if !wants_child && depth > 0 => wants_child = true,
            number if wants_child && at > 0 && is_json_number(number) => wants_child = false,
            _ => return false,
        }
    }
    depth == 0 && !wants_child
}

/// Reads text of which [`is_array`] holds, from `start` on.
pub(super) fn read(builder: &mut Builder, start: usize) -> Result<u32, Error> {
    let text = builder.text;
    let mut open: Vec<u32> = Vec::new();
    for (at, piece) in pieces(&text[start..]) {
        let at = start + at;
        let node = match piece {
            "," => continue,
            "[" if open.len() == MAX_LEVELS => return Err(too_deep()),
            "[" => {
                open.push(builder.add(Some(at))?);
                continue;
            }
            "]" => open.pop().unwrap_or_default(),
            number => {
                let value = number.parse::<Score>().map_err(|error| error.at(text, at))?;
                builder.add_leaf(at, value)?
            }
        };
        match open.last() {
            Some(&parent) => builder.link(parent, node),
            None => {
                note_uneven_commas(builder, &text[start..]);
                return Ok(node);
            }
        }
    }
    Err(Error::input(say::empty()))
}

/// Each bracket, comma and word, with its place.
fn pieces(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut at = 0;
    std::iter::from_fn(move || {
        let rest = text[at..].trim_start();
        let start = text.len() - rest.len();
        let length = rest.find(['[', ']', ',', ' ', '\t', '\n']).unwrap_or(rest.len()).max(1);
        at = start + length;
        Some((start, rest.get(..length)?))
    })
}

/// JSON allows no leading zero, so `1,000` and `1,05` are no lists of its numbers.
fn is_json_number(text: &str) -> bool {
    let digits = text.strip_prefix('-').unwrap_or(text).as_bytes();
    !matches!(digits, [b'0', b'0'..=b'9', ..])
        && digits.first().is_some_and(u8::is_ascii_digit)
        && digits.iter().all(|byte| byte.is_ascii_digit() || b".eE+-".contains(byte))
}

/// Notes a list such as `[1,5, 2,5]`, in which the commas without a space could be decimal ones.
pub(super) fn note_uneven_commas(builder: &mut Builder, text: &str) {
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let is_one_number = |part: &str| match part.split_once(',') {
        Some((whole, places)) => is_digits(whole.trim_start_matches('-')) && is_digits(places),
        None => Score::read(part).is_some(),
    };
    for list in text.split(['[', ']']).filter(|list| list.contains(", ")) {
        let parts = || list.split(", ").map(str::trim);
        if let Some(pair) = parts().find(|part| part.contains(','))
            && parts().all(is_one_number)
        {
            return builder.note(say::tight_comma(pair));
        }
    }
}
