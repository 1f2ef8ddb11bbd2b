//! The width of text in DejaVu Sans, which is as wide as any font that a viewer may put for it.

use unicode_width::UnicodeWidthChar;

use super::Font;
use textwrap::core::Fragment;
use textwrap::wrap_algorithms::wrap_first_fit;

/// A letter's advance in ems, rounded up within its class.
fn advance(letter: char) -> f64 {
    match letter {
        'i' | 'j' | 'l' | 'I' | 'J' | '\'' | 'í' => 0.3,
        ' ' | '\u{a0}' | '.' | ',' | ':' | ';' | '/' | '\\' | '|' | '·' | 'f' | '-' => 0.35,
        '(' | ')' | '[' | ']' | 'r' | 't' | '!' => 0.41,
        'c' | 's' | 'z' | 'L' | '–' | '_' | 'ç' => 0.56,
        'm' | 'w' | 'M' | 'W' | '%' | '@' | '…' => 1.0,
        '×' | '÷' => 0.84,
        '0'..='9' | 'a'..='z' | 'à'..='ÿ' | 'α' | 'β' => 0.645,
        'A'..='Z' | 'À'..='Þ' => 0.77,
        _ if letter.is_ascii() => 0.84,
        _ => [0.0, 0.85, 1.1][letter.width().unwrap_or(0).min(2)],
    }
}

pub(crate) fn text_width(text: &str, font: Font) -> f64 {
    text.chars().map(advance).sum::<f64>() * font.size * if font.bold { 1.1 } else { 1.0 }
}

/// Breaks text at spaces into lines no wider than `width`, where its words allow.
pub(crate) fn wrap_text(text: &str, font: Font, width: f64) -> Vec<String> {
    let word = |text| Word {
        text,
        bare: text_width(str::trim_end(text), font),
        whole: text_width(text, font),
    };
    let words: Vec<Word> = text.split_inclusive([' ', '→']).map(word).collect();
    let joined =
        |line: &[Word]| line.iter().map(|word| word.text).collect::<String>().trim_end().to_owned();
    wrap_first_fit(&words, &[width])
        .into_iter()
        .filter(|line| !line.is_empty())
        .map(joined)
        .collect()
}

/// A word, with its width without and with the space after it.
#[derive(Debug)]
struct Word<'a> {
    text: &'a str,
    bare: f64,
    whole: f64,
}

impl Fragment for Word<'_> {
    fn width(&self) -> f64 {
        self.bare
    }

    fn whitespace_width(&self) -> f64 {
        self.whole - self.bare
    }

    fn penalty_width(&self) -> f64 {
        0.0
    }
}
