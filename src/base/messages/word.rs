//! Words that are read as answers. They are listed in each language's `words.ftl`.

use std::sync::LazyLock;

use strum::{Display, VariantArray};

use super::{Lang, own, words};

#[derive(Clone, Copy, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Word {
    Yes,
    No,
    Not,
    Cut,
    Go,
    Infinity,
    Chance,
    Nothing,
    And,
    Or,
    Never,
    Always,
    Win,
    Loss,
    Draw,
    Quit,
    Undo,
    Hint,
    Why,
    Help,
    Turn,
    OtherTurn,
    Root,
    Counted,
    Leaf,
    Name,
    Edge,
    Value,
    Odds,
    Role,
    Children,
}

/// Each word's spellings, in all languages.
static BUILT_IN: LazyLock<Vec<Vec<String>>> = LazyLock::new(|| {
    lists(|id| Lang::VARIANTS.iter().filter_map(|&lang| words::TOPIC.built_in(id, lang)).collect())
});

/// Each word's spellings, from the texts of its message.
pub(super) fn lists(texts: impl Fn(&str) -> Vec<String>) -> Vec<Vec<String>> {
    let list = |word: &Word| {
        let all = texts(&format!("words-{word}")).join(",").to_lowercase();
        all.split(',').map(str::trim).filter(|one| !one.is_empty()).map(String::from).collect()
    };
    Word::VARIANTS.iter().map(list).collect()
}

impl Word {
    /// In every language, and in the user's own messages.
    pub(crate) fn spellings(self) -> impl Iterator<Item = &'static str> {
        let own = own::get().into_iter().flat_map(move |own| &own.words[self as usize]);
        BUILT_IN[self as usize].iter().chain(own).map(String::as_str)
    }

    /// Whether a text is one of its spellings, in any case.
    pub(crate) fn is(self, text: &str) -> bool {
        let letters = || text.chars().flat_map(char::to_lowercase);
        text.starts_with(char::is_alphabetic)
            && self.spellings().any(|one| one.chars().eq(letters()))
    }
}
