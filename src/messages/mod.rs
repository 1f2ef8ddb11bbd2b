//! The catalogue of what users read, in each language.
//!
//! A message is a function that returns a [`Text`]. Its languages stand side by side, and the
//! compiler rejects one that lacks a language or leaves out an argument.

use std::borrow::Cow;

use crate::keywords::keywords;

/// Declares messages, each as `name(arguments) "English" "Portuguese";`.
macro_rules! catalogue {
    ($($name:ident($($argument:ident),*) $en:literal $pt:literal;)+) => {
        $(catalogue!(@one $name($($argument),*) $en $pt);)+

        #[cfg(test)]
        pub(super) const ENTRIES: &[(&str, &str, &str)] = &[$((stringify!($name), $en, $pt)),+];
    };
    (@one $name:ident() $en:literal $pt:literal) => {
        pub(crate) fn $name() -> super::Text {
            super::Text::new($en, $pt)
        }
    };
    (@one $name:ident($($argument:ident),+) $en:literal $pt:literal) => {
        pub(crate) fn $name($($argument: impl super::Localize),+) -> super::Text {
            fn fill($($argument: &dyn super::Localize),+) -> super::Text {
                super::Text::new(
                    format!($en, $($argument = $argument.localize(super::Lang::En)),+),
                    format!($pt, $($argument = $argument.localize(super::Lang::Pt)),+),
                )
            }
            fill($(&$argument),+)
        }
    };
}

pub(crate) mod amount;
pub(crate) mod analysis;
pub(crate) mod command;
pub(crate) mod exercise;
pub(crate) mod input;
pub(crate) mod narration;
pub(crate) mod picture;
pub(crate) mod report;
pub(crate) mod search;
pub(crate) mod tree;

keywords! {
    /// A language of tables and messages.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Lang {
        /// English.
        #[default]
        En = "en",
        /// Portuguese.
        Pt = "pt",
    }
}

/// One message in every language.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Text {
    en: Cow<'static, str>,
    pt: Cow<'static, str>,
}

impl Text {
    fn new(en: impl Into<Cow<'static, str>>, pt: impl Into<Cow<'static, str>>) -> Text {
        Text { en: en.into(), pt: pt.into() }
    }

    /// Text that is the same in every language, such as a name.
    pub(crate) fn plain(text: impl Into<String>) -> Text {
        let text = text.into();
        Text::new(text.clone(), text)
    }

    pub(crate) fn get(&self, lang: Lang) -> &str {
        match lang {
            Lang::En => &self.en,
            Lang::Pt => &self.pt,
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.en.is_empty()
    }

    pub(crate) fn join<T: Localize>(parts: impl IntoIterator<Item = T>, between: &str) -> Text {
        let (en, pt): (Vec<_>, Vec<_>) = parts
            .into_iter()
            .map(|part| (part.localize(Lang::En), part.localize(Lang::Pt)))
            .unzip();
        Text::new(en.join(between), pt.join(between))
    }

    /// "a, b and c".
    pub(crate) fn list<T: Localize>(parts: impl IntoIterator<Item = T>) -> Text {
        let mut parts: Vec<T> = parts.into_iter().collect();
        match parts.pop() {
            Some(last) if !parts.is_empty() => report::and(Text::join(parts, ", "), last),
            only => Text::join(only, ""),
        }
    }

    /// The same text with a capital first letter.
    pub(crate) fn capitalized(&self) -> Text {
        let capitalize = |text: &str| {
            let mut letters = text.chars();
            letters
                .next()
                .into_iter()
                .flat_map(char::to_uppercase)
                .chain(letters)
                .collect::<String>()
        };
        Text::new(capitalize(&self.en), capitalize(&self.pt))
    }
}

/// Anything that can stand in a message.
pub(crate) trait Localize {
    fn localize(&self, lang: Lang) -> String;
}

impl Localize for Text {
    fn localize(&self, lang: Lang) -> String {
        self.get(lang).to_owned()
    }
}

impl<T: Localize + ?Sized> Localize for &T {
    fn localize(&self, lang: Lang) -> String {
        (**self).localize(lang)
    }
}

macro_rules! same_in_every_language {
    ($($type:ty),+) => {$(
        impl Localize for $type {
            fn localize(&self, _: Lang) -> String {
                self.to_string()
            }
        }
    )+};
}

same_in_every_language!(str, String, char, u32, u64, usize, i32, i64);

/// A count, printed with its thousands set apart.
#[derive(Clone, Copy)]
pub(crate) struct Count(pub(crate) u64);

impl From<usize> for Count {
    fn from(count: usize) -> Count {
        Count(count as u64)
    }
}

impl From<u64> for Count {
    fn from(count: u64) -> Count {
        Count(count)
    }
}

impl Localize for Count {
    fn localize(&self, lang: Lang) -> String {
        let digits = self.0.to_string();
        let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
        groups.collect::<Vec<_>>().join(match lang {
            Lang::En => ",",
            Lang::Pt => "\u{a0}",
        })
    }
}

/// Users' text on one line, with nothing in it that a terminal or an XML reader would obey.
pub(crate) fn printable(text: &str) -> String {
    let replace = |letter: char| match letter {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{fffe}' | '\u{ffff}' => '\u{fffd}',
        _ if letter.is_control() => '\u{fffd}',
        _ => letter,
    };
    text.chars().map(replace).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_language_lacks_a_message() {
        let catalogues = [
            analysis::ENTRIES,
            command::ENTRIES,
            exercise::ENTRIES,
            input::ENTRIES,
            narration::ENTRIES,
            picture::ENTRIES,
            report::ENTRIES,
            search::ENTRIES,
            tree::ENTRIES,
        ];
        for (name, en, pt) in catalogues.concat() {
            assert!(!en.trim().is_empty() && !pt.trim().is_empty(), "{name} is empty");
            let words = en.split(' ').filter(|word| word.chars().all(char::is_alphabetic));
            assert!(words.count() < 2 || en != pt, "{name} is not translated");
        }
    }

    #[test]
    fn counts_and_lists_follow_the_language() {
        assert_eq!(amount::states(1usize).get(Lang::En), "1 state");
        assert_eq!(amount::states(549_946usize).get(Lang::En), "549,946 states");
        assert_eq!(amount::states(549_946usize).get(Lang::Pt), "549\u{a0}946 estados");
        assert_eq!(Text::list(["a", "b", "c"]).get(Lang::Pt), "a, b e c");
    }
}
