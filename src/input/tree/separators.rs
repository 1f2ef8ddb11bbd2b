//! A list keeps to one kind of separator, so that no comma or space can be part of a number.

use super::lists::{Gap, Item};
use crate::base::error::Error;
use crate::base::messages::tree as say;

/// Checks the lists of one tree.
#[derive(Default)]
pub(super) struct Separators {
    /// The comma of a list such as `[3,5]`, which is one decimal where semicolons part numbers.
    lone_pair: Option<usize>,
    semicolons_part_numbers: bool,
}

impl Separators {
    /// Checks what stands between the children of one node.
    pub(super) fn check(&mut self, text: &str, children: &[Item]) -> Result<(), Error> {
        let mut first: Option<&Item> = None;
        for pair in children.windows(2) {
            let before = &pair[0];
            let item = &pair[1];
            if before.list.is_none() && item.is_bare_number() {
                check_zeros(text, item)?;
                self.semicolons_part_numbers |= item.gap == Gap::Semicolon;
            }
            // Between two lists, the end of a line serves for any separator.
            if item.gap == Gap::LineEnd && before.list.is_some() && item.list.is_some() {
                continue;
            }
            let first = *first.get_or_insert(item);
            if kind(first.gap) != kind(item.gap) {
                return Err(mixture(text, children, item));
            }
        }
        if let [_, second] = children
            && second.gap == Gap::TightComma
        {
            self.lone_pair.get_or_insert(second.gap_at);
        }
        match self.lone_pair {
            Some(at) if self.semicolons_part_numbers => Err(decimal_comma(text, at)),
            _ => Ok(()),
        }
    }

    /// Checks children that stand in no brackets, where a lone `3,5` is likely to be a decimal.
    pub(super) fn check_line(&mut self, text: &str, children: &[Item]) -> Result<(), Error> {
        match children {
            [_, second] if second.gap == Gap::TightComma && second.is_bare_number() => {
                Err(decimal_comma(text, second.gap_at))
            }
            _ => self.check(text, children),
        }
    }
}

/// The gap that stands for all of its kind.
pub(super) fn kind(gap: Gap) -> Gap {
    match gap {
        Gap::TightComma => Gap::Comma,
        Gap::LineEnd => Gap::Space,
        other => other,
    }
}

/// Refuses `1,05`, `1,000` and `1 000`.
pub(super) fn check_zeros(text: &str, item: &Item) -> Result<(), Error> {
    let typed = &text.as_bytes()[item.label.at..];
    let digits = typed.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let continues_number = match item.gap {
        Gap::TightComma => digits > 1,
        Gap::Space => digits == 3,
        _ => false,
    };
    if continues_number && typed.starts_with(b"0") {
        let error = Error::input(say::thousands()).hint(say::rewrite_thousands());
        return Err(error.at(text, item.gap_at));
    }
    Ok(())
}

/// The error for a list in which `odd` follows another separator than the children before it.
pub(super) fn mixture(text: &str, children: &[Item], odd: &Item) -> Error {
    let gaps = || children.iter().skip(1);
    if let Some(tight) = gaps().find(|item| item.gap == Gap::TightComma) {
        return decimal_comma(text, tight.gap_at);
    }
    let error = match gaps().find(|item| item.gap == Gap::Semicolon) {
        Some(item) => Error::input(say::semicolon_rows()).at(text, item.gap_at),
        None => {
            let spaced = gaps().find(|item| item.gap.is_blank()).unwrap_or(odd);
            Error::input(say::commas_and_spaces()).at(text, spaced.gap_at)
        }
    };
    error.hint(say::one_separator())
}

fn decimal_comma(text: &str, at: usize) -> Error {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let start = text[..at].trim_end_matches(is_digit).len();
    let end = text.len() - text[at + 1..].trim_start_matches(is_digit).len();
    let pair: String = text[start..end].chars().take(20).collect();
    Error::input(say::decimal_commas(pair)).at(text, at).hint(say::rewrite_commas())
}
