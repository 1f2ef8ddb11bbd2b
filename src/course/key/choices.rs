//! Grades what is chosen: the cuts, the moves that symmetry keeps, and the answers on a line.

use super::cells::Cell;
use super::graded::Standing;
use super::walk::{self, Walk};
use super::{Entry, Expected, Slot};
use crate::base::error::Error;
use crate::base::messages::{Text, exercise as say, marks, printable, unknowns};
use crate::course::answers::{is_dash, read_list, read_yes};
use crate::course::exam::letter;
use crate::course::names::folded;
use crate::course::{Fault, Mistake, Subject, Why, strategy};
use crate::search::trace::Item;
use crate::show::Ask;

impl<'a> Walk<'_, 'a> {
    /// Grades which of a node's children are pruned. `due` has that by the student's own values.
    pub(super) fn cut(&mut self, item: Item, due: &[bool]) {
        let key = self.key;
        if !key.asks(Ask::Pruned) || item.searched().is_none() {
            return;
        }
        let is_struck = |child: &Item| self.working.is_struck[child.place()];
        let is_wrong = |child: &Item| is_struck(child) != child.searched().is_none();
        let wrong: Vec<Item> = item.children().filter(is_wrong).collect();
        let is_worked = item.children().any(|child| is_struck(&child)) || self.is_worked(item);
        let standing = match wrong.first() {
            None => Standing::Right,
            Some(_) if !is_worked => Standing::Unworked,
            Some(_) if item.children().map(|child| is_struck(&child)).eq(due.iter().copied()) => {
                Standing::Carried
            }
            Some(_) => Standing::Slip,
        };
        match key.entry(item, Slot::Cut) {
            Some(_) => self.graded.count(Ask::Pruned, standing),
            None => self.graded.count_extra(Ask::Pruned, standing),
        }
        // The cut is one entry, so only its first child costs anything.
        for (earlier, child) in wrong.into_iter().enumerate() {
            let standing = if earlier == 0 || !is_worked { standing } else { Standing::Carried };
            let fault = if is_worked { Fault::Fate } else { Fault::Missing };
            let mut mistake =
                Mistake { entry: key.name(child), fault, ..Mistake::about_fate(child, key.trace) };
            let mark = &self.working.rows[child.place()].pruned;
            if read_yes(mark).is_none() {
                mistake.given = Text::plain(printable(mark));
            }
            self.graded.list(Ask::Pruned, standing, mistake);
        }
    }

    /// The root cannot be pruned.
    pub(super) fn root_mark(&mut self) {
        let root = self.key.outline.item(0);
        if self.working.is_struck[0] {
            self.graded.count_extra(Ask::Pruned, Standing::Slip);
            let mistake =
                Mistake { entry: self.key.name(root), ..Mistake::about_fate(root, self.key.trace) };
            self.graded.list(Ask::Pruned, Standing::Slip, mistake);
        }
    }

    /// Whether a node has its value. Where that is not asked, any answer shows work.
    fn is_worked(&self, item: Item) -> bool {
        match self.key.entry(item, Slot::Value) {
            Some(entry) => entry.expected.accepts(&self.working.rows[item.place()].value).is_ok(),
            None => self.written.is_begun(),
        }
    }

    /// That nothing is pruned is an entry too, for a student who has worked the whole tree. Where
    /// nothing else is asked, the right form has only the student's name on it.
    pub(super) fn no_cuts(&mut self) {
        let key = self.key;
        if key.asks(Ask::Pruned) && !self.graded.has_entries(Ask::Pruned) {
            let mut inner =
                key.outline.items().filter(|item| !item.is_leaf() && item.searched().is_some());
            let is_handed_in = key.asked == [Ask::Pruned] && self.written.is_signed;
            let is_answered = is_handed_in || inner.all(|item| self.is_worked(item));
            self.graded
                .count(Ask::Pruned, if is_answered { Standing::Right } else { Standing::Unworked });
        }
    }

    pub(super) fn successors(&mut self) -> Result<(), Error> {
        let key = self.key;
        for Entry { place, part, expected, .. } in
            key.entries.iter().filter(|entry| entry.slot == Slot::Played)
        {
            let item = key.outline.item(*place);
            let text = self.working.rows[*place].played.clone();
            let mistake = || {
                Mistake::at(
                    item,
                    Subject::Move,
                    marks::move_to(key.name(item)),
                    Why::Said(if item.view().pattern().is_some() {
                        crate::base::messages::own_games::in_their_order()
                    } else {
                        marks::first_of_each()
                    }),
                )
            };
            let standing =
                self.judge(Cell { text: &text, part: *part, expected, follows: false }, mistake)?;
            self.graded.count(*part, standing);
        }
        Ok(())
    }

    /// The answer on the line with this key.
    pub(super) fn line(&self, name: &str) -> String {
        self.written.lines.get(name).filter(|text| !is_dash(text)).cloned().unwrap_or_default()
    }

    pub(super) fn lines(&mut self) -> Result<(), Error> {
        for Entry { slot, part, expected, .. } in self.key.at(0) {
            let (name, subject, entry) = match (slot, expected) {
                (Slot::Move, _) => (part.to_string(), Subject::Move, say::the_move()),
                (Slot::Strategy, _) => (part.to_string(), Subject::Strategy, say::the_strategy()),
                (Slot::Range(number), Expected::Range(puzzle, _)) => {
                    let entry = [unknowns::range_of(&puzzle.unknowns[0]), letter(number + 1)];
                    (format!("range{}", number + 1), Subject::Value, Text::join(entry, " "))
                }
                _ => continue,
            };
            let text = self.line(&name);
            let follows = subject != Subject::Value && self.is_own_line(&text, *part);
            let mistake = || Mistake::new(subject, entry, "", "", Why::Said(marks::left_blank()));
            let standing =
                self.judge(Cell { text: &text, part: *part, expected, follows }, mistake)?;
            self.graded.count(*part, standing);
        }
        Ok(())
    }

    /// Whether a move, or a line of them to a leaf, is the best by the student's own values.
    fn is_own_line(&self, text: &str, part: Ask) -> bool {
        let root = self.key.outline.item(0);
        let is_called = |item: &Item, word: &str| {
            let names = [item.move_name(), Some(item.view().to_string())];
            names.iter().flatten().any(|name| folded(name) == folded(word))
        };
        let is_known = |word: &str| root.subtree().any(|item| is_called(&item, word));
        let text = strategy::heap_moves(self.key.trace, text).unwrap_or_else(|| text.into());
        let mut words: Vec<String> =
            read_list(&text, &is_known).into_iter().flat_map(|entry| entry.parts).collect();
        if words.first().is_some_and(|first| is_called(&root, first)) {
            words.remove(0);
        }
        let mut item = root;
        for word in &words {
            let gain = |child: &Item| walk::gain(self.own[child.place()].as_ref()?, item);
            let best = item.children().filter_map(|child| gain(&child)).max();
            // Of equals, a later one may be only a bound, so with cuts it must be the first.
            let equals = item.children().filter(|child| best.is_some() && gain(child) == best);
            let most = if self.key.trace.rules().may_skip() { 1 } else { usize::MAX };
            let Some(child) = equals.take(most).find(|child| is_called(child, word)) else {
                return false;
            };
            item = child;
        }
        match part {
            Ask::Move => words.len() == 1,
            _ => !words.is_empty() && (item.is_leaf() || item.seat().player().is_none()),
        }
    }
}
