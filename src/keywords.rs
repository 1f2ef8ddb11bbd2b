//! Enums whose values have a fixed word in flags and in JSON.

/// An enum with one fixed word for each value.
pub(crate) trait Keyword: Copy + 'static {
    /// Every value, in the order of its declaration.
    const ALL: &'static [Self];

    /// The value's word.
    fn keyword(self) -> &'static str;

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

/// Declares an enum, with [`Keyword`] and a `Display` that prints the word.
macro_rules! keywords {
    ($(#[$meta:meta])* $visibility:vis enum $name:ident {
        $($(#[$variant_meta:meta])* $variant:ident = $word:literal,)+
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        $visibility enum $name {
            $($(#[$variant_meta])* $variant,)+
        }

        impl $crate::keywords::Keyword for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn keyword(self) -> &'static str {
                match self {
                    $(Self::$variant => $word,)+
                }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                out.pad($crate::keywords::Keyword::keyword(*self))
            }
        }
    };
}

pub(crate) use keywords;
