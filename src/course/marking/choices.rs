//! The moves that symmetry keeps, the best move and the strategy.

use super::Marker;
use crate::course::answers::read_list;
use crate::course::grading::{Answer, grade};
use crate::course::{Ask, Fault, Mistake, Subject, Why, key_to, moves};
use crate::error::Error;
use crate::game::Side;
use crate::input::Spelling;
use crate::messages::{Text, exercise as say, marks, monte_carlo, printable};
use crate::trace::{Item, Outline};

impl Marker<'_, '_> {
    /// Each move of the tree is an entry, for which any of its images will do.
    pub(super) fn successors(&mut self, outline: &Outline) {
        for item in outline.items().filter(|_| self.asked.contains(&Ask::Successors)) {
            let (Some(parent), Some(name)) = (item.parent(), item.move_name()) else { continue };
            let text = &self.entry(item).played;
            let played = moves::play(&parent.position(), text, &Spelling::default());
            let is_right = played.is_ok_and(|played| {
                played.name == name || moves::is_image(&played.position, &item.position())
            });
            let mistake = self.mistake(
                item,
                Subject::Move,
                marks::move_to,
                [text.clone(), name],
                Why::Said(marks::first_of_each()),
            );
            self.marked.add(Ask::Successors, (!is_right).then_some(mistake));
        }
    }

    pub(super) fn choices(&mut self, root: Item) -> Result<(), Error> {
        let is_sampled = self.trace.trials().is_some();
        for part in [Ask::Move, Ask::Strategy].into_iter().filter(|part| self.asked.contains(part))
        {
            let (mut answer, key) = (Answer::default(), part.to_string());
            let text = self.written.lines.get(&key).cloned().unwrap_or_default();
            let (slot, subject, entry) = match part {
                Ask::Move if is_sampled => {
                    (&mut answer.selected, Subject::Selected, monte_carlo::kind_select())
                }
                Ask::Move => (&mut answer.played, Subject::Move, say::the_move()),
                _ => (&mut answer.strategy, Subject::Strategy, say::the_strategy()),
            };
            *slot = Some(text.clone());
            let right = key_to(self.trace, part);
            let wrong = |why: Text| {
                Mistake::new(subject, entry.clone(), printable(&text), &right, Why::Said(why))
            };
            let mistake = match grade(self.trace, &answer) {
                _ if text.is_empty() => {
                    Some(Mistake { fault: Fault::Missing, ..wrong(marks::left_blank()) })
                }
                Ok(mut mistakes) => {
                    mistakes.pop().map(|mistake| Mistake { expected: right.clone(), ..mistake })
                }
                Err(error) if error.is_stop() => return Err(error),
                Err(error) => {
                    self.marked.doubts.push(marks::not_read(printable(&text)));
                    Some(wrong(Text::join([error.message().capitalized(), Text::plain(".")], "")))
                }
            };
            let follows = !is_sampled && self.is_own_line(root, &text, part);
            self.marked.add(part, mistake.map(|mistake| Mistake { follows, ..mistake }));
        }
        Ok(())
    }

    /// Whether a move, or a line of them to a leaf, is the best by the student's own values.
    fn is_own_line(&self, root: Item, text: &str, part: Ask) -> bool {
        let is_called = |item: &Item, word: &str| {
            let names = [item.move_name(), Some(item.view().to_string())];
            names.iter().flatten().any(|name| name.eq_ignore_ascii_case(word))
        };
        let is_known = |word: &str| root.subtree().any(|item| is_called(&item, word));
        let mut words =
            Vec::from_iter(read_list(text, &is_known).into_iter().flat_map(|entry| entry.parts));
        if words.first().is_some_and(|first| is_called(&root, first)) {
            words.remove(0);
        }
        let mut item = root;
        for word in &words {
            let values = item.children().filter_map(|child| self.carried[child.place()].as_ref());
            let is_min = self.trace.rules().is_two_sided() && item.role().side() == Some(Side::Min);
            let best = if is_min { values.min() } else { values.max() };
            let is_it = |child: &Item| {
                is_called(child, word)
                    && best.is_some()
                    && self.carried[child.place()].as_ref() == best
            };
            // Of equals, a later one may be only a bound, so with cuts it must be the first.
            let is_first = |child: &Item| {
                item.children()
                    .find(|other| self.carried[other.place()].as_ref() == best)
                    .is_some_and(|first| first.place() == child.place())
            };
            let Some(child) = item
                .children()
                .find(is_it)
                .filter(|child| is_first(child) || !self.trace.rules().may_skip())
            else {
                return false;
            };
            item = child;
        }
        if part == Ask::Move {
            words.len() == 1
        } else {
            !words.is_empty() && (item.is_leaf() || item.role().side().is_none())
        }
    }
}
