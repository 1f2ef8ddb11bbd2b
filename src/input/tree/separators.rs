//! Refuses lists in which a comma might be part of a number.

use super::lexer::{Kind, Lexer};
use crate::error::Error;
use crate::messages::tree as say;

/// What stands between neighbouring numbers in one list.
#[derive(Default)]
struct List {
    numbers: usize,
    comma: Option<usize>,
    /// A comma with a digit on each side.
    tight_comma: Option<usize>,
    /// For each comma, whether it is tight.
    tightness: Vec<bool>,
    semicolon: bool,
    space: bool,
    /// A semicolon anywhere in the brackets.
    any_semicolon: Option<usize>,
}

impl List {
    /// Whether it reads as decimals that are parted by spaced commas: `1,5, 2,5`.
    fn pairs_off(&self) -> bool {
        self.tightness.iter().filter(|&&tight| tight).count() > 1
            && !self.tightness.windows(2).any(|commas| commas == [true, true])
    }
}

/// Looks at every list of the text. Faults of other kinds are left to the notation's reader.
pub(super) fn check(text: &str, max_nodes: usize) -> Result<(), Error> {
    if !text.contains([',', ';']) {
        return Ok(());
    }
    let ambiguous =
        |at| Error::input(say::decimal_commas()).at(text, at).hint(say::rewrite_commas());
    let mut lexer = Lexer::new(text);
    let (mut list, mut outer) = (List::default(), Vec::new());
    // In `[[3,5];[2;9]]` the semicolons of one list put the comma of another in doubt.
    let (mut lone_pair, mut semicolons) = (None, false);
    let (mut after_number, mut separator) = (false, None);
    let mut numbers = 0;
    while let Ok(token) = lexer.next() {
        match token.kind {
            Kind::Number(_) => {
                (list.numbers, numbers) = (list.numbers + 1, numbers + 1);
                match separator.take().filter(|_| after_number) {
                    Some((Kind::Comma, at)) => {
                        let digit = |letter: char| letter.is_ascii_digit();
                        let tight =
                            text[..at].ends_with(digit) && text[at + 1..].starts_with(digit);
                        let typed = lexer.since(token.at);
                        if tight && typed.starts_with('0') && typed[1..].starts_with(digit) {
                            return Err(lexer
                                .fail(at, say::thousands())
                                .hint(say::rewrite_thousands()));
                        }
                        list.comma.get_or_insert(at);
                        list.tightness.push(tight);
                        list.tight_comma = list.tight_comma.or(tight.then_some(at));
                    }
                    Some(_) => (list.semicolon, semicolons) = (true, true),
                    // Rows of bare leaves may each stand on a line.
                    None => {
                        list.space |= after_number
                            && !(token.starts_line && outer.is_empty() && list.numbers > 3)
                    }
                }
                after_number = true;
            }
            Kind::Comma | Kind::Semicolon => {
                list.any_semicolon = list
                    .any_semicolon
                    .or((token.kind == Kind::Semicolon && !outer.is_empty()).then_some(token.at));
                separator = Some((token.kind, token.at));
            }
            Kind::Close(_) | Kind::End => {
                if let Some(at) = list
                    .comma
                    .filter(|_| list.semicolon)
                    // Bare leaves are often typed in pairs, so only an inner list is in doubt.
                    .or(list
                        .tight_comma
                        .filter(|_| list.space || (outer.len() > 1 && list.pairs_off())))
                {
                    return Err(ambiguous(at));
                }
                if let Some(at) = list.any_semicolon.filter(|_| list.space) {
                    return Err(lexer.fail(at, say::semicolon_rows()).hint(say::rewrite_commas()));
                }
                lone_pair = lone_pair.or(list.tight_comma.filter(|_| list.numbers == 2));
                let Some(parent) = outer.pop() else { break };
                (list, after_number) = (parent, false);
            }
            Kind::Open(_) => {
                outer.push(std::mem::take(&mut list));
                after_number = false;
            }
            _ => (after_number, separator) = (false, None),
        }
        // Input past a limit is the reader's to refuse, and quickly.
        if outer.len() > 2 * crate::limits::MAX_LEVELS || numbers / 3 > max_nodes {
            break;
        }
    }
    lone_pair.filter(|_| semicolons).map_or(Ok(()), |at| Err(ambiguous(at)))
}
