//! A message whose language is not chosen yet.

use std::borrow::Cow;
use std::fmt;
use std::sync::{Arc, OnceLock};

use super::{LANGUAGES, Lang, language, report};

/// A message that can be had in any language. It is put into words only in those that are asked for.
#[derive(Clone)]
pub(crate) struct Text(Form);

/// How a text is to be put into words.
#[derive(Clone, Copy, Default)]
pub(crate) struct Wording {
    pub(crate) lang: Lang,
    pub(crate) place: Place,
}

/// Where a text is read. An option is a flag in a terminal, and a field on the page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Place {
    #[default]
    Terminal,
    Page,
}

impl Wording {
    #[cfg(any(test, feature = "page"))]
    pub(crate) fn on_page(lang: Lang) -> Wording {
        Wording { lang, place: Place::Page }
    }
}

#[derive(Clone)]
enum Form {
    Plain(String),
    Later(Arc<Later<dyn Fn(Wording) -> String + Send + Sync>>),
}

struct Later<F: ?Sized> {
    /// The words for a terminal, by language.
    kept: [OnceLock<String>; LANGUAGES],
    words: F,
}

// The words are made by formatting alone, which leaves nothing half done. This keeps `Error`
// usable across `catch_unwind`.
impl std::panic::UnwindSafe for Text {}
impl std::panic::RefUnwindSafe for Text {}

impl Text {
    pub(super) fn later(words: impl Fn(Wording) -> String + Send + Sync + 'static) -> Text {
        Text(Form::Later(Arc::new(Later { kept: Default::default(), words })))
    }

    /// Text that is the same in every language, such as a name.
    pub(crate) fn plain(text: impl Into<String>) -> Text {
        Text(Form::Plain(text.into()))
    }

    pub(crate) fn get(&self, lang: Lang) -> &str {
        match &self.0 {
            Form::Plain(text) => text,
            Form::Later(later) => later.kept[lang as usize]
                .get_or_init(|| (later.words)(Wording { lang, place: Place::Terminal })),
        }
    }

    pub(crate) fn worded(&self, wording: Wording) -> Cow<'_, str> {
        match (&self.0, wording.place) {
            (Form::Later(later), Place::Page) => (later.words)(wording).into(),
            _ => self.get(wording.lang).into(),
        }
    }

    pub(crate) fn join<T: Localize>(
        parts: impl IntoIterator<Item = T>,
        between: &'static str,
    ) -> Text {
        let parts: Vec<Text> = parts.into_iter().map(|part| part.text()).collect();
        Text::later(move |wording| {
            parts.iter().map(|part| part.worded(wording)).collect::<Vec<_>>().join(between)
        })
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
        let text = self.clone();
        Text::later(move |wording| {
            let words = text.worded(wording);
            // A capital α would be read as the node A.
            if words.starts_with(['α', 'β']) {
                return words.into_owned();
            }
            let mut letters = words.chars();
            let first = letters.next().into_iter().flat_map(char::to_uppercase);
            first.chain(letters).collect()
        })
    }
}

impl PartialEq for Text {
    fn eq(&self, other: &Text) -> bool {
        self.get(Lang::En) == other.get(Lang::En)
    }
}

impl fmt::Debug for Text {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get(Lang::En).fmt(out)
    }
}

/// Anything that can stand in a message.
pub(crate) trait Localize {
    fn text(&self) -> Text;

    fn localize(&self, lang: Lang) -> String {
        match self.text() {
            Text(Form::Plain(text)) => text,
            text => text.get(lang).to_owned(),
        }
    }
}

impl Localize for Text {
    fn text(&self) -> Text {
        self.clone()
    }
}

impl<T: Localize + ?Sized> Localize for &T {
    fn text(&self) -> Text {
        (**self).text()
    }
}

macro_rules! same_in_every_language {
    ($($type:ty),+) => {$(
        impl Localize for $type {
            fn text(&self) -> Text {
                Text::plain(self.to_string())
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
    fn text(&self) -> Text {
        let digits = self.0.to_string();
        Text::later(move |wording| {
            let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
            groups.collect::<Vec<_>>().join(language::thousands().get(wording.lang))
        })
    }
}
