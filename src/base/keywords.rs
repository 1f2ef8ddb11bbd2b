//! Enums whose values have a fixed word in flags and in JSON.

use strum::VariantArray;

/// An enum with one fixed word for each value, which strum derives.
pub(crate) trait Keyword: Copy + VariantArray + Into<&'static str> {
    /// Every value, in the order of its declaration.
    const ALL: &'static [Self] = Self::VARIANTS;

    /// The value's word.
    fn keyword(self) -> &'static str {
        self.into()
    }

    /// The value with this word, in any letter case, and however its parts are joined.
    fn from_keyword(word: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|value| letters(value.keyword()).eq(letters(word)))
    }
}

fn letters(word: &str) -> impl Iterator<Item = char> {
    // A sign before a number is no joint.
    let is_joint = |at: usize, letter: char| at > 0 && "-_ –^".contains(letter);
    let kept = word.char_indices().filter(move |&(at, letter)| !is_joint(at, letter));
    kept.map(|(_, letter)| letter.to_ascii_lowercase())
}
