//! A student's list of nodes or values: `3, 12, 8; 2`, `L5 and L6`, `(F,O) C-I` or `none`.

use super::Typed;
use crate::base::messages::Word;
use crate::input::{tidy, unquoted};

/// What parts a list, from the loosest to the tightest.
const SEPARATORS: [&[char]; 3] = [&[';', '\n', '\t'], &[','], &[' ']];
/// Signs for "and", and for "nothing".
const FILLERS: [&str; 4] = ["&", "-", "–", "∅"];
/// No answer has brackets deeper than this.
const MAX_NESTING: usize = 16;

/// One entry of a list.
#[derive(Clone, Debug)]
pub(crate) struct Listed {
    pub(crate) text: String,
    /// The two of a pair `(F,O)`, the links of a chain `A-B-E`, or else the text alone.
    pub(crate) parts: Vec<String>,
}

impl Listed {
    fn single(text: &str) -> Listed {
        Listed { text: text.into(), parts: vec![text.into()] }
    }
}

/// The entries of a list. Text that `is_known`, as a name or a value, is one entry whatever
/// separators or words it holds.
pub(crate) fn read_list(text: &str, is_known: &dyn Fn(&str) -> bool) -> Vec<Listed> {
    let text = tidy(text);
    let mut reader = Reader { is_known, entries: Vec::new() };
    reader.split(unquoted(&text), 0, 0);
    reader.entries
}

/// The list with "and" for each `e`, if it reads as Portuguese: `D e F` or `c, d e f`, but not
/// `d e f`. Where a node is called E, such a list has two readings.
pub(crate) fn with_e_as_and(text: &str) -> Option<String> {
    let text = tidy(text);
    let words: Vec<_> = text.split_whitespace().collect();
    let has_small_names =
        words.iter().any(|word| *word != "e" && word.contains(char::is_lowercase));
    let is_prose = !has_small_names || text.contains([',', ';']);
    (is_prose && matches!(words[..], [.., _, "e", _])).then(|| text.replace(" e ", " and "))
}

struct Reader<'a> {
    is_known: &'a dyn Fn(&str) -> bool,
    entries: Vec<Listed>,
}

impl Reader<'_> {
    /// Adds the entries of a text in which separators looser than `level` do not occur.
    fn split(&mut self, text: &str, level: usize, nesting: usize) {
        let Some(separators) = SEPARATORS.get(level) else { return self.word(text, nesting) };
        if separators.contains(&' ') && self.take_spaced_names(text) {
            return;
        }
        let joined = if separators.contains(&' ') { without_padding(text) } else { text.into() };
        let pieces = pieces(&joined, separators);
        for piece in &pieces {
            // `3,5` is one decimal only where something else parts the list.
            let may_be_whole =
                pieces.len() > 1 || !piece.contains(',') || Typed::read(piece).is_err();
            if may_be_whole && (self.is_known)(piece) {
                self.entries.push(Listed::single(piece));
            } else {
                self.split(piece, level + 1, nesting);
            }
        }
    }

    /// Takes `Root -> Node 1` or `leaf 4 and leaf 5`, where the names themselves have spaces.
    fn take_spaced_names(&mut self, text: &str) -> bool {
        let ands = Word::And.spellings().map(|word| format!(" {word} "));
        for joint in ["->", "→", " - "].map(String::from).into_iter().chain(ands) {
            let parts: Vec<String> =
                text.split(&joint).map(|part| part.trim().to_owned()).collect();
            if parts.iter().any(|part| part.contains(' '))
                && parts.iter().all(|part| (self.is_known)(part))
                && parts.len() > 1
            {
                if Word::And.is(joint.trim()) {
                    self.entries.extend(parts.iter().map(|part| Listed::single(part)));
                } else {
                    self.entries.push(Listed { text: text.into(), parts });
                }
                return true;
            }
        }
        false
    }

    fn word(&mut self, word: &str, nesting: usize) {
        let inside =
            word.strip_prefix(['(', '[', '{']).and_then(|rest| rest.strip_suffix([')', ']', '}']));
        if let Some(inside) = inside.filter(|_| nesting < MAX_NESTING) {
            let start = self.entries.len();
            self.split(inside, 0, nesting + 1);
            if let [first, second] = &self.entries[start..]
                && first.parts.len() + second.parts.len() == 2
            {
                let parts = self.entries.drain(start..).map(|entry| entry.text).collect();
                self.entries.push(Listed { text: word.into(), parts });
            }
        } else if let Some((name, value)) =
            word.strip_suffix(')').and_then(|rest| rest.split_once('('))
        {
            self.entries.push(Listed::single(&format!("{name}={value}")));
        } else if unquoted(word) != word {
            self.entries.push(Listed::single(unquoted(word)));
        } else if !FILLERS.contains(&word) && !Word::And.is(word) && !Word::Nothing.is(word) {
            // A sentence may end with a full stop.
            let word = word.strip_suffix('.').filter(|rest| !rest.ends_with('.')).unwrap_or(word);
            let parts = if (self.is_known)(word) { vec![word.into()] } else { links(word) };
            self.entries.push(Listed { text: word.into(), parts });
        }
    }
}

/// The text without spaces around the signs that join the parts of one entry.
fn without_padding(text: &str) -> String {
    let mut text = text.replace(" - ", "-").replace(" – ", "-");
    for sign in ["->", "→", "=", ">"] {
        text = text.split(sign).map(str::trim).collect::<Vec<_>>().join(sign);
    }
    text
}

/// The pieces between separators that stand outside brackets and quotes. Spaces need not stand
/// between two pairs of brackets.
fn pieces<'a>(text: &'a str, separators: &[char]) -> Vec<&'a str> {
    let mut pieces = Vec::new();
    let mut start = 0;
    let mut depth = 0usize;
    let mut quote = None;
    let mut previous = ' ';
    for (at, letter) in text.char_indices() {
        match letter {
            _ if quote == Some(letter) => quote = None,
            _ if quote.is_some() => {}
            '"' | '\'' if !previous.is_alphanumeric() && previous != '\'' => quote = Some(letter),
            '(' | '[' | '{' => {
                if depth == 0 && ")]}".contains(previous) && separators.contains(&' ') {
                    pieces.push(&text[start..at]);
                    start = at;
                }
                depth += 1;
            }
            ')' | ']' | '}' => depth = depth.saturating_sub(1),
            _ if depth == 0 && separators.contains(&letter) => {
                pieces.push(&text[start..at]);
                start = at + letter.len_utf8();
            }
            _ => {}
        }
        previous = letter;
    }
    pieces.push(&text[start..]);
    pieces.into_iter().map(str::trim).filter(|piece| !piece.is_empty()).collect()
}

/// The links of `A->B`, `A→B` or `1-2-9`. A dash that starts a link is a minus sign.
fn links(word: &str) -> Vec<String> {
    let mut links = vec![String::new()];
    for letter in word.replace("->", "→").chars() {
        let Some(last) = links.last_mut() else { break };
        let is_dash = ['-', '–'].contains(&letter) && !last.is_empty() && !last.ends_with('=');
        if letter == '→' || is_dash {
            links.push(String::new());
        } else {
            last.push(letter);
        }
    }
    if links.iter().any(String::is_empty) { vec![word.into()] } else { links }
}
