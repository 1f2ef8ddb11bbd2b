//! Takes each iteration of a Monte Carlo search with the student's own selection.

use super::cells::Cell;
use super::graded::Standing;
use super::walk::Walk;
use super::{Expected, Slot};
use crate::base::error::Error;
use crate::base::messages::{marks, monte_carlo as say};
use crate::base::score::{Counts, Value};
use crate::course::answers::read_counts;
use crate::course::{Mistake, Subject, Why, names};
use crate::search::trace::{Item, Iterations, Node, Stage, Step};
use crate::show::Ask;

impl<'a> Walk<'_, 'a> {
    pub(super) fn iterations(&mut self) -> Result<(), Error> {
        let (key, trace) = (self.key, self.key.trace);
        let Some(trials) = trace.trials() else { return Ok(()) };
        let right: Vec<Node<'a>> =
            trials.list().iter().filter_map(|trial| trace.line_to(trial.selected).pop()).collect();
        let text = self.line("move");
        let listed = if text.is_empty() { Ok(Vec::new()) } else { names::selections(trace, &text) };
        let picks = match listed {
            Err(error) if error.is_stop() => return Err(error),
            Err(_) => {
                self.graded.warnings.push(marks::not_read(crate::base::messages::printable(&text)));
                Vec::new()
            }
            Ok(picks) => picks,
        };
        let (by_rule, _) = trials.replayed(trace, &picks);
        for (number, due) in by_rule.into_iter().enumerate() {
            let Some(entry) = key.entry(key.outline.item(0), Slot::Selection(number)) else {
                continue;
            };
            let pick = picks.get(number).copied();
            let end = right[number];
            let parting = pick
                .unwrap_or(trace.root())
                .lineage()
                .find(|above| *above != end && end.lineage().any(|own| own == *above));
            let why =
                Why::Step(parting.map_or(Step::End(trace.root()), |at| {
                    Step::Iteration(at, number, Stage::Select)
                }));
            let name = pick.map(|node| format!("#{}", node.id())).unwrap_or_default();
            let cell = Cell {
                text: &name,
                part: entry.part,
                expected: &entry.expected,
                follows: pick == due,
            };
            let standing = self.judge(cell, || {
                Mistake::new(Subject::Selected, say::selection_of(number + 1), "", "", why)
            })?;
            if let Some(((_, mistake), pick)) =
                self.graded.mistakes.last_mut().zip(pick).filter(|_| standing != Standing::Right)
            {
                mistake.given = Expected::Node(pick).text();
            }
            self.graded.count(entry.part, standing);
        }

        // The counts are held to the student's own selections, unless they fit the key's as well.
        let is_inferred = picks.is_empty();
        let picks = if is_inferred { self.picks_in_counts(trials, &right) } else { picks };
        let [own, keys] = [&picks, &right].map(|picks| trials.replayed(trace, picks).1);
        if self.fitting(trials, &own) <= self.fitting(trials, &keys) {
            return self.counts(trials, &keys);
        }
        if is_inferred {
            self.graded.count_extra(Ask::Values, Standing::Slip);
        }
        self.counts(trials, &own)?;
        // With no line for it, the wrong selection shows only as the first of the counts.
        if is_inferred
            && let Some((_, first)) =
                self.graded.mistakes.iter_mut().find(|(_, mistake)| mistake.follows)
        {
            first.follows = false;
        }
        Ok(())
    }

    fn typed(&self, item: Item) -> Option<Counts> {
        read_counts(&self.working.rows[item.place()].value).ok()
    }

    /// The selections that a sheet shows by the visits that its leaves have gained.
    fn picks_in_counts(&self, trials: &Iterations, right: &[Node<'a>]) -> Vec<Node<'a>> {
        let mut gained = Vec::new();
        let is_new = |item: Item| item.node().is_some_and(|node| trials.is_new(node));
        for item in
            self.key.outline.items().filter(|item| !is_new(*item) && item.children().all(is_new))
        {
            if let Some((node, typed)) = self.key.node(item).zip(self.typed(item)) {
                let visits = typed.visits.saturating_sub(trials.counts(node, 0).visits);
                gained.extend(std::iter::repeat_n(node, visits.min(right.len() as u64) as usize));
            }
        }
        let mut picks: Vec<Option<Node>> = Vec::new();
        for end in right {
            picks.push(gained.iter().position(|node| node == end).map(|at| gained.remove(at)));
        }
        picks
            .into_iter()
            .zip(right)
            .map(|(pick, end)| pick.or_else(|| gained.pop()).unwrap_or(*end))
            .collect()
    }

    /// How many nodes that change have the student's counts. `after` is by state number.
    fn fitting(&self, trials: &Iterations, after: &[Counts]) -> usize {
        let fits = |item: &Item| {
            let changed =
                self.key.node(*item).filter(|node| after[node.id()] != trials.counts(*node, 0));
            let text = &self.working.rows[item.place()].value;
            changed.is_some_and(|node| {
                Value::Counts(after[node.id()]).is_written_as(text).unwrap_or(false)
            })
        };
        self.key.outline.items().filter(fits).count()
    }

    /// Each node whose counts change on the way to `after` is an entry. The others may be left
    /// empty, and earn nothing.
    fn counts(&mut self, trials: &Iterations, after: &[Counts]) -> Result<(), Error> {
        let key = self.key;
        for item in key.outline.items().rev() {
            let Some((node, entry)) = key.node(item).zip(key.entry(item, Slot::Value)) else {
                continue;
            };
            let before = trials.counts(node, 0);
            let own = after[node.id()];
            let mut text = self.working.rows[item.place()].value.clone();
            if text.is_empty() && own == before {
                text = before.to_string();
            }
            let follows = Value::Counts(own).is_written_as(&text).unwrap_or(false);
            let why = match trials.visits(node).last() {
                Some(&(trial, _)) => Why::Step(Step::Iteration(node, trial, Stage::Update)),
                None => {
                    Why::Said(say::counts_go(node.title(), before.typeset(), entry.expected.text()))
                }
            };
            let mistake = || Mistake::at(item, Subject::Value, say::counts_of(key.name(item)), why);
            let standing = self.judge(
                Cell { text: &text, part: entry.part, expected: &entry.expected, follows },
                mistake,
            )?;
            if own == before {
                self.graded.count_extra(entry.part, standing);
            } else {
                self.graded.count(entry.part, standing);
            }
        }
        Ok(())
    }
}
