//! Partial credit. Each entry of the key is earned if the student has it, or has what their own
//! earlier entries lead to; so a slip costs one entry, however far it is carried. A blank earns nothing.

mod choices;
mod doubts;
mod others;
mod scores;

#[cfg(feature = "pictures")]
pub(crate) use scores::right_limits;

use super::others::read_tuple;
use super::{Ask, Mistake, name_on_sheet};
use super::{Fault, Subject, Why};
use crate::course::answers::{Entry, Fate, Filled, Written};
use crate::error::Error;
use crate::messages::{Localize, Text, exercise as say, marks};
use crate::score::Score;
use crate::search::Bound;
use crate::trace::{Item, Node, Outline, Scope, Skipped, Trace, path_name};

/// How many of a part's entries were earned.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    pub(crate) earned: usize,
    pub(crate) entries: usize,
    /// Those that were earned only as what an earlier mistake leads to.
    carried: usize,
}

#[derive(Default)]
pub(crate) struct Marked<'a> {
    /// By the order of [`Ask`].
    pub(crate) tallies: [Tally; 7],
    /// In the order of the search.
    pub(crate) mistakes: Vec<(Ask, Mistake<'a>)>,
    /// What the teacher should look at.
    pub(crate) doubts: Vec<Text>,
}

impl<'a> Marked<'a> {
    /// Counts an entry that is earned, unless it has a mistake of its own.
    pub(crate) fn add(&mut self, part: Ask, mistake: Option<Mistake<'a>>) {
        let tally = &mut self.tallies[part as usize];
        tally.entries += 1;
        tally.earned += usize::from(mistake.as_ref().is_none_or(|mistake| mistake.follows));
        tally.carried += usize::from(mistake.as_ref().is_some_and(|mistake| mistake.follows));
        self.mistakes.extend(mistake.map(|mistake| (part, mistake)));
    }

    /// Takes back what was earned by following from a mistake.
    fn carry_nothing(&mut self) {
        for tally in &mut self.tallies {
            tally.earned -= std::mem::take(&mut tally.carried);
        }
        for (_, mistake) in &mut self.mistakes {
            mistake.follows = false;
        }
    }
}

struct Marker<'a, 'b> {
    trace: &'a Trace,
    written: &'b Written,
    asked: &'b [Ask],
    marked: Marked<'a>,
    /// The entry of a node that has no row.
    absent: &'b Entry,
    /// By place, the value that the student goes on with, from MAX's side.
    carried: Vec<Option<Score>>,
    /// Mistakes where the key has no entry. Each takes one away.
    extras: [usize; 7],
}

pub(crate) fn mark<'a>(
    trace: &'a Trace,
    written: &Written,
    asked: &[Ask],
) -> Result<Marked<'a>, Error> {
    let scope = Scope { skipped: Skipped::Everything, as_searched: true, ..Scope::watched(trace) };
    let outline = Outline::new(trace, &scope)?;
    let mut marker = Marker {
        trace,
        written,
        asked,
        marked: Marked::default(),
        absent: &Entry::default(),
        carried: vec![None; outline.items().len()],
        extras: [0; 7],
    };
    if let Some(path) = written.sheet.entries.keys().find(|path| outline.find(path).is_none()) {
        return Err(Error::input(say::not_in_tree(path_name(path))));
    }
    let root = outline.item(0);
    marker.successors(&outline);
    if trace.trials().is_some() {
        marker.counts(&outline);
    } else if trace.rules().is_two_sided() {
        marker.score(root, trace.rules().window.clone());
    } else {
        marker.tuple(root);
    }
    marker.choices(root)?;
    marker.note_doubtful_cells(&outline);
    if marker.is_one_number(&outline) {
        marker.marked.carry_nothing();
        marker.marked.doubts.push(marks::one_number());
    } else if marker.asks(Ask::Pruned) && marker.marked.tallies[Ask::Pruned as usize].entries == 0 {
        marker.marked.tallies[Ask::Pruned as usize] = marker.no_cuts(&outline);
    }
    for (tally, extras) in marker.marked.tallies.iter_mut().zip(marker.extras) {
        tally.earned = tally.earned.saturating_sub(extras);
    }
    Ok(marker.marked)
}

impl<'a, 'b> Marker<'a, 'b> {
    fn asks(&self, part: Ask) -> bool {
        self.asked.contains(&part)
    }

    fn entry(&self, item: Item) -> &'b Entry {
        self.written.sheet.entries.get(&item.path()).unwrap_or(self.absent)
    }

    /// Whether a node's value is written, as a number or as a tuple.
    fn has_answer(&self, item: Item) -> bool {
        let entry = self.entry(item);
        match self.node(item).and_then(|node| node.payoffs()) {
            Some(key) => read_tuple(&entry.written, key.entries().len()).is_ok(),
            None => matches!(entry.value, Filled::Number(_)),
        }
    }

    /// The item's node, if the key searches it.
    fn node(&self, item: Item) -> Option<Node<'a>> {
        self.trace.node(item.searched()?.id())
    }

    /// A mistake in a cell of a node's row. `entry` words it, given the node's name.
    fn mistake(
        &self,
        item: Item,
        subject: Subject,
        entry: impl Fn(Text) -> Text,
        [given, right]: [String; 2],
        why: Why<'a>,
    ) -> Mistake<'a> {
        let fault = if given.is_empty() { Fault::Missing } else { Fault::Differs };
        let is_nameless_root = item.ply() == 0 && !self.trace.is_explicit_tree();
        let name = match subject {
            Subject::Value if is_nameless_root && self.trace.trials().is_none() => {
                say::root_value()
            }
            _ => entry(name_on_sheet(item, self.asked)),
        };
        Mistake {
            path: Some(item.path()),
            fault,
            ..Mistake::new(subject, name, crate::messages::printable(&given), right.text(), why)
        }
    }

    /// Whether the student has a node as skipped: it, or all that is below it.
    fn is_struck(&self, item: Item) -> bool {
        let entry = self.entry(item);
        // The solved table has no row for a node that was never generated.
        if self.written.sheet.solved_layout
            && !self.written.sheet.entries.contains_key(&item.path())
        {
            return true;
        }
        let is_unworked = entry.value.is_empty() && item.children().next().is_some();
        (entry.fate == Fate::Pruned && !self.is_marked_as_cutting(item))
            || (is_unworked && item.children().all(|child| self.is_struck(child)))
    }

    /// Counts the key's entries in a subtree that the student has skipped. They are earned only if
    /// the student's own values call for the cut.
    fn pass_over(&mut self, top: Item, is_due: bool) {
        for node in top.subtree().filter_map(|item| item.searched()) {
            let is_leaf = node.status() == crate::trace::Status::Leaf;
            let has_value = node.payoffs().is_none() || node.bound() == Some(Bound::Exact);
            let counts = [
                (Ask::Leaves, usize::from(is_leaf)),
                (Ask::Values, usize::from(!is_leaf && has_value)),
                (Ask::AlphaBeta, 2 * usize::from(node.expansion().is_some())),
                (Ask::Pruned, usize::from(node.cut().is_some())),
            ];
            for (part, count) in counts.into_iter().filter(|count| self.asked.contains(&count.0)) {
                let tally = &mut self.marked.tallies[part as usize];
                tally.entries += count;
                if is_due {
                    tally.earned += count;
                    tally.carried += count;
                }
            }
        }
    }

    /// Marks which of a node's children are skipped. `due` has that by the student's own values.
    fn cut(&mut self, item: Item, due: &[bool]) {
        let Some(node) = self.node(item).filter(|_| self.asks(Ask::Pruned)) else { return };
        let wrong =
            item.children().find(|child| self.is_struck(*child) != child.searched().is_none());
        let is_worked = !self.asks(Ask::Values) || !self.entry(item).value.is_empty();
        let follows =
            is_worked && item.children().map(|child| self.is_struck(child)).eq(due.iter().copied());
        let mistake = wrong.map(|child| {
            let is_blank = !is_worked && child.searched().is_none();
            let fault = if is_blank { Fault::Missing } else { Fault::Fate };
            Mistake {
                entry: name_on_sheet(child, self.asked),
                follows,
                fault,
                ..Mistake::about_fate(child, self.trace)
            }
        });
        if node.cut().is_some() {
            self.marked.add(Ask::Pruned, mistake);
        } else if let Some(mistake) = mistake {
            self.add_extra(Ask::Pruned, mistake);
        }
    }

    /// That nothing is skipped is an answer too, from a student who has worked the whole tree.
    fn no_cuts(&self, outline: &Outline) -> Tally {
        if !self.asks(Ask::Values) {
            return Tally { earned: usize::from(self.written.is_begun()), entries: 1, carried: 0 };
        }
        let mut inner =
            outline.items().filter(|item| !item.is_leaf() && self.node(*item).is_some());
        Tally {
            earned: usize::from(inner.all(|item| self.has_answer(item))),
            entries: 1,
            carried: 0,
        }
    }

    fn add_extra(&mut self, part: Ask, mistake: Mistake<'a>) {
        self.extras[part as usize] += usize::from(!mistake.follows);
        self.marked.mistakes.push((part, mistake));
    }
}
