//! Letters that look like others, as a keyboard or a spreadsheet's corrections give them.

const CYRILLIC: &str = "АВСЕНКМОРТХавсенкмортху";
const LATIN: &str = "ABCEHKMOPTXabcehkmoptxy";
const FRACTIONS: [(char, &str); 18] = [
    ('½', "1/2"),
    ('⅓', "1/3"),
    ('⅔', "2/3"),
    ('¼', "1/4"),
    ('¾', "3/4"),
    ('⅕', "1/5"),
    ('⅖', "2/5"),
    ('⅗', "3/5"),
    ('⅘', "4/5"),
    ('⅙', "1/6"),
    ('⅚', "5/6"),
    ('⅐', "1/7"),
    ('⅛', "1/8"),
    ('⅜', "3/8"),
    ('⅝', "5/8"),
    ('⅞', "7/8"),
    ('⅑', "1/9"),
    ('⅒', "1/10"),
];

/// The text with `B` for a Cyrillic `В`, `3` for a full-width `３`, and `1/2` for `½`.
pub(crate) fn plain(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for letter in text.chars() {
        if letter.is_ascii() {
            plain.push(letter);
        } else if let Some(place) = CYRILLIC.chars().position(|other| other == letter) {
            plain += &LATIN[place..=place];
        } else if let Some((_, fraction)) = FRACTIONS.iter().find(|pair| pair.0 == letter) {
            if plain.ends_with(|last: char| last.is_ascii_digit()) {
                plain.push(' ');
            }
            plain += fraction;
        } else {
            plain.push(match letter {
                '！'..='～' => char::from((u32::from(letter) - u32::from('！')) as u8 + b'!'),
                '⩽' | '≦' => '≤',
                '⩾' | '≧' => '≥',
                '⁄' | '∕' => '/',
                _ if letter.is_whitespace() => ' ',
                _ => letter,
            });
        }
    }
    plain
}
