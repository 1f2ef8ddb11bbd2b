//! All that the page remembers. It lasts as long as the browser's tab.

use serde::{Deserialize, Serialize};

use super::action::{Halt, Screen};
use super::practise::Work;
use crate::app::request::Link;
use crate::base::keywords::Keyword;
use crate::base::messages::Lang;

pub(super) const START: &str = "search?example=galo";
/// The exercises whose answers are kept.
const MOST_WORKS: usize = 50;
/// The bytes of earlier links that are kept for undo.
const MOST_UNDO_BYTES: usize = 200_000;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Memory {
    /// What follows the `#` in the address.
    pub(super) link: String,
    /// The language, unless the link has one.
    pub(super) language: String,
    /// The last link that gave a tree. Its picture stays while the user mends an error.
    pub(super) good: String,
    /// Counts the moves to another tree, at which the picture's zoom starts afresh.
    pub(super) visits: u32,
    pub(super) undo: Vec<String>,
    pub(super) redo: Vec<String>,
    /// The field that the last change was typed in. A run of such changes is undone as one.
    pub(super) typing: Option<String>,
    /// The links at which Compare was left, and at which it was entered.
    pub(super) comparing: String,
    pub(super) before_comparing: String,
    /// The last exercise that was left for Explore, as Explore's link and as Practise's.
    pub(super) practised: (String, String),
    /// The path of the node that is picked.
    pub(super) selected: Option<String>,
    /// What is typed for it, while that is no number yet.
    pub(super) draft: Option<String>,
    pub(super) is_guided: bool,
    /// The answers to each exercise, by its link; the newest first.
    works: Vec<(String, Work)>,
    /// Why the link is not searched, if that was tried and did not end.
    pub(super) halt: Option<Halt>,
    /// What the last action has to say for itself.
    pub(super) remark: Option<String>,
}

impl Memory {
    pub(super) fn read(text: &str) -> Memory {
        serde_json::from_str(text).unwrap_or_default()
    }

    pub(super) fn text(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// The link's fields. A damaged link has those of the page's start.
    pub(super) fn form(&self) -> Link {
        read_or_start(&self.link)
    }

    pub(super) fn lang(&self) -> Lang {
        let linked = self.form().get("lang").and_then(Lang::from_keyword);
        linked.or(Lang::from_keyword(&self.language)).unwrap_or_default()
    }

    pub(super) fn screen(&self) -> Screen {
        Screen::of(&self.form())
    }

    /// Goes to another tree or screen.
    pub(super) fn visit(&mut self, link: Link) {
        self.link = link.to_string();
        self.visits = self.visits.wrapping_add(1);
        (self.undo, self.redo, self.typing) = Default::default();
        self.select(None);
    }

    /// Changes the link in a way that can be undone.
    pub(super) fn change(&mut self, link: Link, typed_in: Option<&str>) {
        let before = std::mem::replace(&mut self.link, link.to_string());
        if before == self.link {
            return;
        }
        if typed_in.is_none() || self.typing.as_deref() != typed_in {
            self.undo.push(before);
        }
        while self.undo.len() > 1
            && self.undo.iter().map(String::len).sum::<usize>() > MOST_UNDO_BYTES
        {
            self.undo.remove(0);
        }
        self.redo.clear();
        self.typing = typed_in.map(str::to_owned);
    }

    pub(super) fn select(&mut self, path: Option<String>) {
        (self.selected, self.draft, self.typing) = (path, None, None);
    }

    /// The answers to the exercise of the link.
    pub(super) fn work(&self) -> Work {
        let key = self.work_key();
        self.works.iter().find(|work| work.0 == key).map(|work| work.1.clone()).unwrap_or_default()
    }

    pub(super) fn keep_work(&mut self, work: Work) {
        let key = self.work_key();
        self.works.retain(|work| work.0 != key);
        self.works.insert(0, (key, work));
        self.works.truncate(MOST_WORKS);
    }

    fn work_key(&self) -> String {
        let mut link = self.form().without(&["lang"]);
        link.fields.sort_by(|one, other| one.0.cmp(&other.0));
        link.to_string()
    }
}

pub(super) fn read_or_start(link: &str) -> Link {
    let read = Link::read(link).ok().filter(|link| !link.command.is_empty());
    read.or_else(|| Link::read(START).ok()).unwrap_or_default()
}
