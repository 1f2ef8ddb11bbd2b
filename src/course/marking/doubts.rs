//! What a teacher should look at before trusting a mark.

use super::Marker;
use crate::course::answers::{Fate, Filled};
use crate::course::{Ask, Fault, name_on_sheet};
use crate::messages::{marks as say, printable};
use crate::trace::{Item, Outline};

impl Marker<'_, '_> {
    /// Whether a node that makes a cut has both its value and the mark of a skipped node. The
    /// student means that the cut is made there.
    pub(super) fn is_marked_as_cutting(&self, item: Item) -> bool {
        self.entry(item).fate == Fate::Pruned
            && self.node(item).is_some_and(|node| node.cut().is_some())
            && self.has_answer(item)
    }

    /// Whether one number fills every value, and is wrong in two places that nothing leads to.
    /// Each node then agrees with its children, though none was worked.
    pub(super) fn is_one_number(&self, outline: &Outline) -> bool {
        let is_asked =
            |item: &Item| self.asks(if item.is_leaf() { Ask::Leaves } else { Ask::Values });
        let mut numbers = Vec::new();
        for item in outline.items().filter(is_asked) {
            if let Filled::Number(typed) = &self.entry(item).value {
                numbers.push(&typed.score);
            }
        }
        let slips = self.marked.mistakes.iter().filter(|(part, mistake)| {
            matches!(part, Ask::Leaves | Ask::Values)
                && mistake.fault == Fault::Differs
                && !mistake.follows
        });
        self.trace.trials().is_none()
            && numbers.len() > 2
            && numbers.iter().all(|number| *number == numbers[0])
            && slips.count() > 1
    }

    pub(super) fn note_doubtful_cells(&mut self, outline: &Outline) {
        let has_numbers = self.trace.rules().is_two_sided() && self.trace.trials().is_none();
        for item in outline.items() {
            let entry = self.entry(item);
            let part = if item.is_leaf() { Ask::Leaves } else { Ask::Values };
            let [alpha, beta] = &entry.final_limits;
            for (part, cell) in
                [(part, &entry.value), (Ask::AlphaBeta, alpha), (Ask::AlphaBeta, beta)]
            {
                if let Filled::Broken(text) = cell
                    && has_numbers
                    && self.asks(part)
                {
                    self.marked.doubts.push(say::not_read(printable(text)));
                }
            }
            if !self.asks(Ask::Pruned) {
                continue;
            }
            if let Fate::Broken(text) = &entry.fate {
                self.marked.doubts.push(say::not_read(printable(text)));
            } else if self.is_marked_as_cutting(item) {
                self.marked.doubts.push(say::marked_as_cutting(name_on_sheet(item, self.asked)));
            }
        }
    }
}
