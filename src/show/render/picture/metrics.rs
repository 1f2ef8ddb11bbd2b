//! The width of text in DejaVu Sans, which is as wide as any font that a viewer may put for it.

use unicode_width::UnicodeWidthChar;

use super::Font;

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
    let mut lines: Vec<(String, f64)> = Vec::new();
    for word in text.split_inclusive([' ', '→']) {
        let bare = text_width(word.trim_end(), font);
        let whole = text_width(word, font);
        match lines.last_mut() {
            Some((line, used)) if *used + bare <= width => {
                (*line, *used) = (format!("{line}{word}"), *used + whole)
            }
            _ => lines.push((word.into(), whole)),
        }
    }
    lines.into_iter().map(|line| line.0.trim_end().into()).collect()
}
