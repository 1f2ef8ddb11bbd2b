//! The answer key. Everything that grades goes by it.
//!
//! A [`Key`] lists the entries of one exercise. [`Expected::compare`] says whether a text is right
//! for an entry, and [`Key::grade`] walks a student's whole working to find what only follows
//! from an earlier slip.

mod cells;
mod choices;
mod counts;
mod expected;
mod graded;
mod walk;
mod working;

pub(crate) use expected::{Expected, Verdict};
pub(crate) use graded::{Graded, MOST_SLIPS};

use super::answers::{Sheet, Written};
use super::successors;
use super::unknowns::{Puzzle, RangeQuestion};
use crate::base::error::Error;
use crate::base::messages::{Text, exercise as say};
use crate::game::Side;
use crate::search::Viewpoint;
use crate::search::trace::{Item, Node, Outline, Scope, Skipped, Trace, path_name};
use crate::show::{Ask, name_on_sheet};

/// What an entry is about, at its node. Those from `Move` on belong to the root.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Slot {
    /// The move that leads to the node.
    Played,
    Value,
    /// The last α (MAX's) or β, as the node's own viewpoint calls them.
    Limit(Side),
    /// Which of its children are pruned.
    Cut,
    Move,
    Strategy,
    /// Where an iteration's selection stops, from 0.
    Selection(usize),
    /// A question about an unknown leaf, from 0.
    Range(usize),
}

pub(crate) struct Entry<'a> {
    /// Its node's place in the key's outline.
    pub(crate) place: usize,
    pub(crate) slot: Slot,
    pub(crate) part: Ask,
    pub(crate) expected: Expected<'a>,
}

/// How a mistake names its node.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Labels {
    #[default]
    WithPaths,
    AsOnPaper,
    /// By its name alone, since a picture points at it.
    #[cfg(feature = "page")]
    AsInPicture,
}

pub(crate) struct Key<'a> {
    pub(crate) trace: &'a Trace,
    /// The whole tree, with children in the order of the search.
    pub(crate) outline: Outline<'a>,
    asked: Vec<Ask>,
    /// In the order of their places.
    entries: Vec<Entry<'a>>,
    labels: Labels,
    /// Whether every score is from MAX's side, as in a solved table, even under negamax.
    is_from_max: bool,
}

impl<'a> Key<'a> {
    /// The key to the `asked` parts of a search.
    pub(crate) fn new(trace: &'a Trace, asked: &[Ask], labels: Labels) -> Result<Key<'a>, Error> {
        Key::from_side(trace, asked, labels, false)
    }

    /// The key to questions about an unknown leaf.
    pub(crate) fn of_ranges(
        puzzle: &'a Puzzle,
        questions: &'a [RangeQuestion],
    ) -> Result<Key<'a>, Error> {
        let mut key = Key::new(&puzzle.posed, &[], Labels::AsOnPaper)?;
        for (number, question) in questions.iter().enumerate() {
            let part = question.part();
            let expected = Expected::Range(puzzle, question);
            key.entries.push(Entry { place: 0, slot: Slot::Range(number), part, expected });
        }
        Ok(key)
    }

    fn from_side(
        trace: &'a Trace,
        asked: &[Ask],
        labels: Labels,
        is_from_max: bool,
    ) -> Result<Key<'a>, Error> {
        trace.check_by_hand()?;
        let scope =
            Scope { skipped: Skipped::Everything, as_searched: true, ..Scope::watched(trace) };
        let outline = Outline::new(trace, &scope)?;
        let mut key =
            Key { trace, outline, asked: asked.into(), entries: Vec::new(), labels, is_from_max };
        key.entries = key.outline.items().flat_map(|item| key.entries_at(item)).collect();
        Ok(key)
    }

    fn entries_at(&self, item: Item) -> Vec<Entry<'a>> {
        let trace = self.trace;
        let mut entries = Vec::new();
        let mut add = |slot, part, expected: &dyn Fn() -> Option<Expected<'a>>| {
            if self.asks(part)
                && let Some(expected) = expected()
            {
                entries.push(Entry { place: item.place(), slot, part, expected });
            }
        };
        add(Slot::Played, Ask::Successors, &|| {
            Some(Expected::Successor(item.parent()?.position(), item.position()))
        });
        let Some(node) = self.node(item) else { return entries };
        let viewpoint = self.viewpoint(item);
        add(Slot::Value, self.part_of_value(item), &|| Expected::value(node, viewpoint));
        if node.expansion().is_some() {
            for side in Side::BOTH {
                add(Slot::Limit(side), Ask::AlphaBeta, &|| {
                    Expected::last_limit(node, viewpoint, side)
                });
            }
        }
        add(Slot::Cut, Ask::Pruned, &|| node.cut().map(|_| Expected::Cut(true)));
        if item.ply() > 0 {
            return entries;
        }
        match trace.trials() {
            Some(trials) => {
                for (number, trial) in trials.list().iter().enumerate() {
                    add(Slot::Selection(number), Ask::Move, &|| {
                        trace.line_to(trial.selected).pop().map(Expected::Node)
                    });
                }
            }
            None => add(Slot::Move, Ask::Move, &|| Some(Expected::Move(trace))),
        }
        add(Slot::Strategy, Ask::Strategy, &|| Some(Expected::Strategy(trace)));
        entries
    }

    /// Asks for a move only where symmetry leaves a choice. The page draws the others itself.
    pub(crate) fn drop_given_moves(&mut self) {
        let has_choice: Vec<bool> = self
            .outline
            .items()
            .map(|item| !successors::choices(self.trace, item).is_empty())
            .collect();
        self.entries.retain(|entry| {
            let parent = self.outline.item(entry.place).parent();
            entry.slot != Slot::Played || parent.is_some_and(|parent| has_choice[parent.place()])
        });
    }

    #[cfg(feature = "pictures")]
    pub(crate) fn entries(&self) -> &[Entry<'a>] {
        &self.entries
    }

    /// The tree and the key as lines of text, which a set's record holds. Their form is fixed, and
    /// depends on no wording.
    pub(crate) fn listing(&self) -> Result<Vec<String>, Error> {
        let mut lines = Vec::new();
        for item in self.outline.items() {
            let mut line = format!("{} {}", path_name(&item.path()), item.view());
            let leaf = item.given().filter(|_| self.trace.trials().is_none());
            line.extend(leaf.map(|leaf| format!(" = {leaf}")));
            if item.searched().is_none() && !self.trace.is_only_posed() {
                line += " | pruned";
            }
            for Entry { part, expected, .. } in self.at(item.place()) {
                line += &format!(" | {part} {}", expected.data()?);
            }
            lines.push(line);
        }
        Ok(lines)
    }

    /// The entries of the node at a place.
    fn at(&self, place: usize) -> &[Entry<'a>] {
        let [start, end] = [place, place + 1]
            .map(|place| self.entries.partition_point(|entry| entry.place < place));
        &self.entries[start..end]
    }

    pub(crate) fn entry(&self, item: Item, slot: Slot) -> Option<&Entry<'a>> {
        self.at(item.place()).iter().find(|entry| entry.slot == slot)
    }

    fn asks(&self, part: Ask) -> bool {
        self.asked.contains(&part)
    }

    pub(crate) fn part_of_value(&self, item: Item) -> Ask {
        if item.is_leaf() && self.trace.trials().is_none() { Ask::Leaves } else { Ask::Values }
    }

    /// Whether a node's value stands on the blank sheet.
    fn is_given(&self, item: Item) -> bool {
        self.part_of_value(item) == Ask::Leaves && !self.asks(Ask::Leaves)
    }

    /// The item's node, if it is searched.
    fn node(&self, item: Item) -> Option<Node<'a>> {
        self.trace.node(item.searched()?.id())
    }

    fn viewpoint(&self, item: Item) -> Viewpoint {
        if self.is_from_max { Viewpoint::Max } else { self.trace.rules().viewpoint(item.role()) }
    }

    fn name(&self, item: Item) -> Text {
        match self.labels {
            Labels::WithPaths => {
                Text::plain(format!("{} ({})", item.view(), path_name(&item.path())))
            }
            Labels::AsOnPaper => name_on_sheet(item, &self.asked),
            #[cfg(feature = "page")]
            Labels::AsInPicture => Text::plain(item.view().to_string()),
        }
    }

    /// How many given leaves a sheet has otherwise. It is an error if the sheet is for another tree.
    pub(crate) fn changed_leaves(&self, sheet: &Sheet) -> Result<usize, Error> {
        let mut changed = 0;
        for (path, row) in &sheet.rows {
            let not_in_tree =
                || Error::input(say::not_in_tree(path_name(path))).hint(say::same_flags());
            let item = self.outline.find(path).ok_or_else(not_in_tree)?;
            let is_board = !self.trace.is_explicit_tree() && row.state.contains('/');
            if is_board && row.state != item.view().to_string() {
                return Err(Error::input(say::other_tree()).hint(say::same_flags()));
            }
            // Leaves with the other sign are the same tree, under negamax or without it.
            let is_same = |viewpoint| {
                Expected::leaf(item, viewpoint).and_then(|leaf| leaf.accepts(&row.value).ok())
            };
            if self.is_given(item)
                && let Some(is_as_given) = is_same(Viewpoint::Max)
            {
                changed += usize::from(!is_as_given && is_same(Viewpoint::Min) != Some(true));
            }
        }
        let given = self.outline.items().filter(|item| self.is_given(*item)).count();
        if changed > MOST_SLIPS || (changed > 1 && 2 * changed > given) {
            return Err(Error::input(say::other_tree()).hint(say::same_flags()));
        }
        Ok(changed)
    }

    /// The standing of each entry in a student's answers.
    pub(crate) fn grade(&self, written: &Written) -> Result<Graded<'a>, Error> {
        let is_negamax = self.trace.rules().settings.algorithm.is_negamax();
        if written.sheet.solved_layout && is_negamax && !self.is_from_max {
            return Key::from_side(self.trace, &self.asked, self.labels, true)?.grade(written);
        }
        self.changed_leaves(&written.sheet)?;
        walk::grade(self, written)
    }
}
