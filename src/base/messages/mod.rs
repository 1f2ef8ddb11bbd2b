//! What users read, in each language.
//!
//! The words are in `locales/`. `build.rs` makes a module here of each file there, with a function
//! for each message that returns its [`Text`].

mod option_names;
pub(crate) mod own;
mod text;
mod topic;
mod word;

use strum::VariantArray;

use super::keywords::Keyword;
#[cfg(feature = "page")]
pub(crate) use option_names::{choice, label};
pub(crate) use text::{Count, Localize, Place, Text, Wording};
use topic::{Argument, Topic};
pub(crate) use word::Word;

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

impl Keyword for Lang {}

const LANGUAGES: usize = Lang::VARIANTS.len();

/// All the Fluent text of a language.
#[cfg(feature = "cli")]
pub(crate) fn source(lang: Lang) -> String {
    TOPICS.iter().map(|topic| topic.sources[lang as usize]).collect::<Vec<_>>().join("\n")
}

/// What stands for an option's value in help, such as `PATH` or `NAME=V`.
pub(crate) fn placeholder(english: &str) -> Text {
    let word = |word: &str| {
        labels::TOPIC
            .find(format!("labels-for-{}", word.to_lowercase()))
            .unwrap_or(Text::plain(word))
    };
    Text::join(english.split('=').map(word), "=")
}

/// A workbook's heading for a key of JSON. A key such as `marks_q1` is translated part by part.
#[cfg(feature = "workbook")]
pub(crate) fn column(key: &str) -> Text {
    let find = |key: &str| columns::TOPIC.find(format!("columns-{}", key.replace('_', "-")));
    let in_parts = || {
        let (first, rest) = key.split_once('_')?;
        Some(Text::join([find(first)?, column(rest)], "_"))
    };
    find(key).or_else(in_parts).unwrap_or(Text::plain(key))
}

/// Each term of the glossary, as its message: "ply, plies: one move by one player".
#[cfg(any(feature = "cli", feature = "page"))]
pub(crate) fn terms() -> Vec<Text> {
    use glossary::*;
    [aima, bound, cut, fail_soft, galo, ply, strategy, symmetry, transposition, window]
        .map(|term| term())
        .into()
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
    fn the_page_calls_an_option_by_its_field() {
        let text = search::previous_needs_deepen();
        let page = Wording::on_page(Lang::En);
        assert!(text.get(Lang::En).starts_with("--order previous needs --deepen,"));
        let on_page = text.worded(page);
        assert!(on_page.starts_with(
            "“Order of children: ordered by the last round” needs “Iterative deepening”,"
        ));
        assert_eq!(Text::option("summary").worded(page), "--summary");
    }

    #[test]
    fn counts_and_lists_follow_the_language() {
        assert_eq!(amount::states(1usize).get(Lang::En), "1 state");
        assert_eq!(amount::states(549_946usize).get(Lang::En), "549,946 states");
        assert_eq!(amount::states(549_946usize).get(Lang::Pt), "549\u{a0}946 estados");
        assert_eq!(amount::place_among(22usize, 30).get(Lang::En), "22nd of 30");
        assert_eq!(Text::list(["a", "b", "c"]).get(Lang::Pt), "a, b e c");
    }
}
