//! Colour, ASCII and line breaking.

use std::borrow::Cow;
use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use crate::base::messages::Lang;
use crate::show::{Options, TextStyle};
use textwrap::core::Word;
use textwrap::{WordSeparator, WordSplitter};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Style {
    pub(crate) lang: Lang,
    pub(crate) color: bool,
    pub(crate) ascii: bool,
    pub(crate) width: usize,
}

/// The ANSI code that a mark stands for.
fn escape_code(letter: char) -> Option<&'static str> {
    Some(match crate::show::mark(letter)? {
        Some(TextStyle::Strong) => "1",
        Some(TextStyle::Faint) => "2",
        Some(TextStyle::Max) => "1;34",
        Some(TextStyle::Min) => "1;33",
        Some(TextStyle::Third) => "1;35",
        Some(TextStyle::Fourth) => "1;36",
        Some(TextStyle::Good) => "1;32",
        Some(TextStyle::Bad) => "1;31",
        Some(TextStyle::Struck) => "2;9",
        Some(TextStyle::Current) => "1;7",
        None => "0",
    })
}

/// The text with this crate's symbols and accents spelt in ASCII.
fn ascii(text: &str) -> String {
    const ACCENTED: [(&str, &str); 2] =
        [("áàâãçéèêíñóôõúüº¿¡", "aaaaceeeinooouuo?!"), ("ÁÀÂÃÇÉÈÊÍÑÓÔÕÚÜ", "AAAACEEEINOOOUU")];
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
            '≈' => plain.push('~'),
            '≤' => plain += "<=",
            '≥' => plain += ">=",
            '→' => plain += "->",
            '←' => plain += "<-",
            '↑' => plain.push('^'),
            '↓' => plain.push('v'),
            '…' => plain += "...",
            'ª' => plain.push('a'),
            '√' => plain += "sqrt",
            '△' => plain.push('^'),
            '▽' => plain.push('v'),
            '◇' => plain += "<>",
            '□' => plain += "[]",
            '⬠' | '⬡' => plain.push('#'),
            '●' => plain.push('*'),
            '○' => plain.push('o'),
            '°' => plain += " deg",
            '−' | '─' | '–' => plain.push('-'),
            '·' => plain.push('*'),
            '×' => plain.push('x'),
            '÷' => plain.push('/'),
            '│' | '├' => plain.push('|'),
            '└' => plain.push('`'),
            '┌' | '┐' | '┬' | '┴' | '┼' | '┤' | '┘' => plain.push('+'),
            '\u{a0}' => plain.push(' '),
            _ => plain.push(unaccented().unwrap_or(letter)),
        }
    }
    plain
}

impl Options {
    pub(crate) fn style(&self) -> Style {
        Style {
            lang: self.lang,
            color: self.color,
            ascii: self.ascii,
            width: self.width.unwrap_or(80),
        }
    }
}

impl Style {
    /// The text as it will be measured.
    pub(crate) fn fold<'a>(&self, text: &'a str) -> Cow<'a, str> {
        if self.ascii { ascii(text).into() } else { text.into() }
    }

    /// Text struck out; without colour, in brackets.
    pub(crate) fn strike(&self, text: &str) -> String {
        if self.color { TextStyle::Struck.on(text) } else { format!("({text})") }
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

/// Breaks text after spaces and arrows, and inside a word only if it is too long.
pub(super) fn wrap(text: &str, width: usize) -> Vec<String> {
    fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
        let words = line.split_inclusive([' ', '→']).flat_map(|word| word.split_inclusive("->"));
        Box::new(words.map(Word::from))
    }
    let options = textwrap::Options::new(width)
        .word_separator(WordSeparator::Custom(words))
        .word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(Cow::into_owned).collect()
}
