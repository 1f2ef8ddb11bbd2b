//! Colour, ASCII and line breaking.
//!
//! Styled text is an ordinary string with marks of zero width in it, so that it can be measured
//! and laid out like any other. Users' text cannot hold the marks: `printable` replaces them.

use std::borrow::Cow;
use std::io::{self, Write};

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::game::Role;
use crate::messages::Lang;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Style {
    pub(crate) lang: Lang,
    pub(crate) color: bool,
    pub(crate) ascii: bool,
    pub(crate) width: usize,
}

/// What a piece of text means. Each meaning has the same colour in every command.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ink {
    Strong,
    Faint,
    Max,
    Min,
    /// The strategy, a best move, a right answer.
    Good,
    /// A cut, a mistake.
    Bad,
    Struck,
}

const RESET: char = '\u{2060}';
const MARKS: [(char, &str); 8] = [
    ('\u{2061}', "1"),
    ('\u{2062}', "2"),
    ('\u{2063}', "1;34"),
    ('\u{2064}', "1;33"),
    ('\u{206a}', "1;32"),
    ('\u{206b}', "1;31"),
    ('\u{206c}', "2;9"),
    (RESET, "0"),
];

impl Ink {
    pub(crate) fn of(role: Role) -> Ink {
        match role {
            Role::Max => Ink::Max,
            Role::Min => Ink::Min,
            Role::Chance => Ink::Strong,
        }
    }

    /// Marks each word apart, so that a line break cannot carry the colour into another column.
    pub(crate) fn on(self, text: &str) -> String {
        let mark = MARKS[self as usize].0;
        let words = text.split(' ').map(|word| {
            if word.is_empty() { String::new() } else { format!("{mark}{word}{RESET}") }
        });
        words.collect::<Vec<_>>().join(" ")
    }
}

fn escape_code(letter: char) -> Option<&'static str> {
    (letter >= RESET).then(|| MARKS.iter().find(|mark| mark.0 == letter))?.map(|mark| mark.1)
}

/// The text in runs of one style each.
pub(crate) fn runs(text: &str) -> Vec<(Option<Ink>, String)> {
    const INKS: [Ink; 7] =
        [Ink::Strong, Ink::Faint, Ink::Max, Ink::Min, Ink::Good, Ink::Bad, Ink::Struck];
    let mut runs = vec![(None, String::new())];
    for letter in text.chars() {
        match MARKS.iter().position(|mark| mark.0 == letter) {
            Some(place) => runs.push((INKS.get(place).copied(), String::new())),
            None => {
                if let Some((_, text)) = runs.last_mut() {
                    text.push(letter);
                }
            }
        }
    }
    runs
}

/// The text without its styles.
pub(crate) fn unmarked(text: &str) -> String {
    text.chars().filter(|&letter| escape_code(letter).is_none()).collect()
}

/// The text with this crate's symbols and accents spelt in ASCII.
fn ascii(text: &str) -> String {
    const ACCENTED: [(&str, &str); 2] =
        [("áàâãçéèêíóôõúü", "aaaaceeeiooouu"), ("ÁÀÂÃÇÉÈÊÍÓÔÕÚÜ", "AAAACEEEIOOOUU")];
    let mut plain = String::with_capacity(text.len());
    for letter in text.chars() {
        let unaccented = || {
            ACCENTED
                .iter()
                .find_map(|(from, to)| to.chars().nth(from.chars().position(|one| one == letter)?))
        };
        match letter {
            _ if letter.is_ascii() => plain.push(letter),
            'α' => plain += "alpha",
            'β' => plain += "beta",
            '∞' => plain += "inf",
            '≤' => plain += "<=",
            '≥' => plain += ">=",
            '→' => plain += "->",
            '←' => plain += "<-",
            '↑' => plain.push('^'),
            '↓' => plain.push('v'),
            '…' => plain += "...",
            '°' => plain += " deg",
            '−' | '─' | '–' => plain.push('-'),
            '·' => plain.push('*'),
            '×' => plain.push('x'),
            '÷' => plain.push('/'),
            '│' | '├' => plain.push('|'),
            '└' => plain.push('`'),
            '\u{a0}' => plain.push(' '),
            _ => plain.push(unaccented().unwrap_or(letter)),
        }
    }
    plain
}

impl Style {
    /// The text as it will be measured.
    pub(crate) fn fold<'a>(&self, text: &'a str) -> Cow<'a, str> {
        if self.ascii { ascii(text).into() } else { text.into() }
    }

    /// Text struck out, in a way that needs no colour.
    pub(crate) fn strike(&self, text: &str) -> String {
        if self.color { Ink::Struck.on(text) } else { format!("~~{text}~~") }
    }

    /// Writes one line, without breaking it.
    pub(crate) fn line(&self, out: &mut dyn Write, text: &str) -> io::Result<()> {
        let mut line = String::with_capacity(text.len() + 1);
        for letter in self.fold(text.trim_end_matches(' ')).chars() {
            match escape_code(letter) {
                Some(code) if self.color => line.extend(["\x1b[", code, "m"]),
                Some(_) => {}
                None => line.push(letter),
            }
        }
        line.push('\n');
        out.write_all(line.as_bytes())
    }

    /// Writes a paragraph whose first line starts with `lead`, and whose others line up after it.
    pub(crate) fn paragraph(&self, out: &mut dyn Write, lead: &str, text: &str) -> io::Result<()> {
        let lead = self.fold(lead);
        let indent = " ".repeat(lead.width());
        let lines = wrap(&self.fold(text), self.width.saturating_sub(indent.len()).max(20));
        let leads = std::iter::once(&*lead).chain(std::iter::repeat(&*indent));
        for (lead, line) in leads.zip(lines) {
            self.line(out, &format!("{lead}{line}"))?;
        }
        Ok(())
    }
}

/// Breaks text after spaces and before arrows, and inside a word only if it is too long.
pub(super) fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.split('\n') {
        if paragraph.width() <= width {
            lines.push(paragraph.to_owned());
            continue;
        }
        let (mut line, mut used) = (String::new(), 0);
        for word in
            paragraph.split_inclusive([' ', '→']).flat_map(|word| word.split_inclusive("->"))
        {
            if used > 0 && used + word.trim_end_matches(' ').width() > width {
                lines.push(std::mem::take(&mut line).trim_end().to_owned());
                used = 0;
            }
            for letter in word.chars() {
                let size = letter.width().unwrap_or(0);
                if letter != ' ' && used > 0 && used + size > width {
                    lines.push(std::mem::take(&mut line));
                    used = 0;
                }
                line.push(letter);
                used += size;
            }
        }
        lines.push(line.trim_end().to_owned());
    }
    lines
}
