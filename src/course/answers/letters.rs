//! Letters that look like others, as a keyboard or a spreadsheet's corrections give them.

use strum::VariantArray;

use crate::base::messages::Word;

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
/// A word that is read as an answer, such as a teacher's `нет`, stays as it is.
pub(crate) fn plain(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for piece in text.split_inclusive(|letter: char| !letter.is_alphabetic()) {
        let word = piece.trim_end_matches(|letter: char| !letter.is_alphabetic());
        if word.contains(|letter| CYRILLIC.contains(letter)) && is_answer(word) {
            plain += word;
            add_letters(&piece[word.len()..], &mut plain);
        } else {
            add_letters(piece, &mut plain);
        }
    }
    plain
}

/// A single letter is more likely a node's name.
fn is_answer(word: &str) -> bool {
    let word = word.to_lowercase();
    let spellings = Word::VARIANTS.iter().flat_map(|kind| kind.spellings());
    word.chars().count() > 1
        && (spellings.flat_map(str::split_whitespace).any(|known| known == word)
            || Word::Cut.spellings().any(|stem| word.starts_with(stem)))
}

fn add_letters(text: &str, plain: &mut String) {
    for letter in text.chars() {
        if letter.is_ascii() {
            plain.push(letter);
        } else if let Some(place) = CYRILLIC.chars().position(|other| other == letter) {
            plain.push_str(&LATIN[place..=place]);
        } else if let Some((_, fraction)) = FRACTIONS.iter().find(|pair| pair.0 == letter) {
            if plain.ends_with(|last: char| last.is_ascii_digit()) {
                plain.push(' ');
            }
            plain.push_str(fraction);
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
}
