//! All that the page remembers. The script keeps it from one visit to the next.

use serde::{Deserialize, Serialize};

use super::action::{Halt, Manner, Screen};
use super::history::{History, Moment};
use super::practise::Work;
use super::room::Window;
use crate::app::request::Link;
use crate::base::keywords::Keyword;
use crate::base::messages::Lang;

pub(super) const START: &str = "search?example=galo";
/// The exercises whose answers are kept.
const MOST_WORKS: usize = 50;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Memory {
    /// What follows the `#` in the address. It is what the user has entered, right or wrong.
    pub(super) link: String,
    /// The language, unless the link has one.
    pub(super) language: String,
    pub(super) window: Window,
    /// The last link that gave a tree. Its picture stays while the user mends an error.
    pub(super) good: String,
    /// Counts the moves to another tree, at which the picture's zoom starts afresh.
    pub(super) visits: u32,
    pub(super) history: History,
    /// The option that was typed in last. An error that names no option is shown there.
    pub(super) last_field: Option<String>,
    /// The conventions about cuts, while cuts are off.
    pub(super) put_aside: Vec<(String, String)>,
    /// The link at which Compare was left, and the one from before Compare or the entering of a tree.
    pub(super) comparing: String,
    pub(super) before_comparing: String,
    /// The fields of evaluations while searches are compared, or the other way round.
    pub(super) other_comparison: Vec<(String, String)>,
    /// The position that Compare last took from Explore.
    pub(super) taken_position: String,
    /// The last exercise that was left for Explore, as Explore's link and as Practise's.
    pub(super) practised: (String, String),
    /// The path of the node that is picked.
    pub(super) selected: Option<String>,
    /// What is typed for it, while that cannot be read yet.
    pub(super) draft: Option<String>,
    pub(super) is_guided: bool,
    /// How the exercise must be worked, if the page was saved as homework.
    pub(super) homework: Option<Manner>,
    pub(super) student: Student,
    /// The answers to each exercise, by its link; the newest first.
    works: Vec<(String, Work)>,
    /// Why the link is not searched, if that was tried and did not end.
    pub(super) halt: Option<Halt>,
    /// What the last action has to say for itself.
    pub(super) remark: Option<String>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Student {
    pub(super) name: String,
    pub(super) number: String,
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
        self.good.clear();
        self.last_field = None;
        self.select(None);
    }

    pub(super) fn change(&mut self, link: Link) {
        self.link = link.to_string();
    }

    pub(super) fn select(&mut self, path: Option<String>) {
        self.selected = path;
        self.draft = None;
        self.history.stop_typing();
    }

    pub(super) fn moment(&self) -> Moment {
        Moment { link: self.link.clone(), work: self.work() }
    }

    pub(super) fn return_to(&mut self, moment: Moment) {
        self.link = moment.link;
        self.select(None);
        if self.screen() == Screen::Practise {
            self.keep_work(moment.work);
        }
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

    /// Takes in the answers that another tab has, so that neither tab's are lost.
    pub(super) fn recall(&mut self, other: Memory) {
        for (key, work) in other.works {
            match self.works.iter_mut().find(|own| own.0 == key) {
                Some(own) => own.1 = work,
                None => self.works.push((key, work)),
            }
        }
    }

    /// Drops all that the user has entered.
    pub(super) fn forget(&mut self) {
        let link = if self.homework.is_some() { self.link.clone() } else { START.into() };
        let language = self.language.clone();
        let visits = self.visits.wrapping_add(1);
        *self = Memory {
            link,
            language,
            visits,
            window: self.window,
            homework: self.homework,
            ..Memory::default()
        };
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
