//! One wrong entry of an answer.

use strum::{Display, IntoStaticStr, VariantArray};

use crate::base::keywords::Keyword;
use crate::base::messages::{Localize, Text, exercise as say};
use crate::search::trace::{Item, Node, Step, Trace, path_name};

/// What an entry is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Subject {
    Value,
    Move,
    Strategy,
    Cuts,
    Scored,
    Pruned,
    Alpha,
    Beta,
    Path,
    Selected,
}

impl Keyword for Subject {}

/// How an entry is wrong.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fault {
    Differs,
    /// It was left out.
    Missing,
    /// There should be none.
    Extra,
    /// A searched node is taken for a pruned one, or the other way round.
    Fate,
}

/// The reason for the right entry.
pub(crate) enum Why<'a> {
    /// The narration of a step says it.
    Step(Step<'a>),
    Said(Text),
}

pub(crate) struct Mistake<'a> {
    pub(crate) subject: Subject,
    pub(crate) fault: Fault,
    /// The entry, in words.
    pub(crate) entry: Text,
    /// The node, for an entry of a sheet.
    pub(crate) path: Option<Vec<usize>>,
    pub(crate) given: Text,
    pub(crate) expected: Text,
    pub(crate) why: Why<'a>,
    /// Whether it is only the consequence of an earlier mistake.
    pub(crate) follows: bool,
}

impl<'a> Mistake<'a> {
    pub(crate) fn new(
        subject: Subject,
        entry: Text,
        given: impl Localize,
        expected: impl Localize,
        why: Why<'a>,
    ) -> Self {
        let (given, expected) = (given.text(), expected.text());
        Mistake {
            subject,
            fault: Fault::Differs,
            entry,

            path: None,
            given,
            expected,
            why,
            follows: false,
        }
    }

    /// A mistake at a node, which is yet to be given the student's text and the key's.
    pub(super) fn at(item: Item, subject: Subject, entry: Text, why: Why<'a>) -> Self {
        Mistake { path: Some(item.path()), ..Mistake::new(subject, entry, "", "", why) }
    }

    /// The mistake of taking a searched node for a pruned one, or the other way round.
    pub(super) fn about_fate(item: Item, trace: &'a Trace) -> Self {
        let (given, right) = match item.searched() {
            Some(_) => (say::pruned(), say::searched()),
            None => (say::searched(), say::pruned()),
        };
        let why = Why::fate_of(item, trace);
        let entry = Text::plain(format!("{} ({})", item.view(), path_name(&item.path())));
        Mistake {
            fault: Fault::Fate,
            given,
            expected: right,
            ..Mistake::at(item, Subject::Pruned, entry, why)
        }
    }
}

impl<'a> Why<'a> {
    /// The step at which a searched node gets its value.
    pub(super) fn value_of(node: Node<'a>) -> Why<'a> {
        Why::Step(Step::giving_value(node))
    }

    /// The cut that skips an item; or, if it is searched, that none does.
    pub(super) fn fate_of(item: Item, trace: &'a Trace) -> Why<'a> {
        let searched =
            std::iter::successors(Some(item), Item::parent).find_map(|above| above.searched());
        let node = searched.and_then(|node| trace.node(node.id())).unwrap_or(trace.root());
        match (item.searched(), node.window()) {
            (None, _) if node.cut().is_none() => Why::value_of(node),
            (None, _) => Why::Step(Step::Cut(node)),
            (_, Some(window)) => {
                Why::Said(say::reached_with(node.title(), window.alpha, window.beta))
            }
            (_, None) => Why::Said(say::is_reached(node.title())),
        }
    }
}
