//! Values, α and β, marked by taking each step of the search with the student's own numbers.

use super::Marker;
use crate::course::answers::Filled;
use crate::course::sheet::fits_direction;
use crate::course::{Ask, Mistake, Subject, Why};
use crate::game::Side;
use crate::limits::with_stack;
use crate::messages::exercise as say;
use crate::score::Score;
use crate::search::{Viewpoint, Window};
use crate::trace::{Item, Node, Status};

/// The last α (MAX's) or β of a node: without and with the move by a value that cuts.
pub(crate) fn right_limits(node: Node, side: Side) -> Vec<Score> {
    let Some(last) = node.final_window() else { return Vec::new() };
    let mut moved = last.clone();
    if let Some(value) = node.value().filter(|_| node.role().side() == Some(side)) {
        moved.tighten(side, &value);
    }
    vec![last.limit(side).clone(), moved.limit(side).clone()]
}

fn with_limit(window: &Window, side: Side, limit: Score) -> Window {
    match side {
        Side::Max => Window::new(limit, window.beta.clone()),
        Side::Min => Window::new(window.alpha.clone(), limit),
    }
}

impl Marker<'_, '_> {
    fn viewpoint(&self, item: Item) -> Viewpoint {
        if self.written.sheet.solved_layout {
            Viewpoint::Max
        } else {
            self.trace.rules().viewpoint(item.role())
        }
    }

    /// Marks a subtree that the student enters with this window. Returns the value that they go on
    /// with, and the window as they have it.
    pub(super) fn score(&mut self, item: Item, mut entry: Window) -> (Score, Window) {
        let (rules, node, side) = (self.trace.rules(), self.node(item), item.role().side());
        let key = node.and_then(|node| node.value());
        if item.is_leaf() || node.is_some_and(|node| node.status() == Status::Repeat) {
            let part = if item.is_leaf() { Ask::Leaves } else { Ask::Values };
            let own = key.or_else(|| item.leaf_score()).unwrap_or(Score::ZERO);
            return (self.value(item, part, own), entry);
        }
        // A limit that the node cannot move is written as it came down.
        for other in Side::BOTH.into_iter().filter(|other| Some(*other) != side) {
            let limit = self.limit(item, other, &[entry.limit(other).clone()]);
            entry = with_limit(&entry, other, limit);
        }

        let (mut window, mut before_cut) = (entry.clone(), None);
        let (mut best, mut sum, mut due) = (None::<Score>, Some(Score::ZERO), Vec::new());
        let mut is_cut = false;
        for child in item.children() {
            // Cuts at a chance node are taken from the key.
            due.push(if side.is_some() {
                is_cut
            } else {
                node.is_some() && child.searched().is_none()
            });
            let is_due = due[due.len() - 1];
            let is_skipped = if self.asks(Ask::Pruned) { self.is_struck(child) } else { is_due };
            if is_skipped {
                self.pass_over(child, is_due);
                sum = None;
                continue;
            }
            let passed = match side {
                Some(_) if rules.settings.deep_cuts => window.clone(),
                Some(side) => Window::shallow(side, best.as_ref()),
                None => {
                    self.node(child).and_then(|child| child.window()).unwrap_or(Window::UNBOUNDED)
                }
            };
            let (value, seen) = with_stack(|| self.score(child, passed.clone()));
            let Some(side) = side else {
                sum = sum.and_then(|sum| sum.checked_add(&child.odds()?.checked_mul(&value)?));
                continue;
            };
            if seen.limit(side) != passed.limit(side) {
                window = with_limit(&window, side, seen.limit(side).clone());
            }
            let best = best
                .insert(best.clone().filter(|best| !side.prefers(&value, best)).unwrap_or(value));
            let running = rules.settings.returns.running(side, best, &entry);
            if !is_cut && rules.cut_at(side, running, &window).is_some() {
                (is_cut, before_cut) = (true, Some(window.limit(side).clone()));
            }
            if rules.prunes() {
                window.tighten(side, running);
            }
        }
        self.cut(item, &due);

        let returns = rules.settings.returns;
        let own = match side.zip(best) {
            Some((side, best)) => {
                Some(returns.finished(returns.running(side, &best, &entry), &entry))
            }
            None => sum,
        };
        let value = self.value(item, Ask::Values, own.or(key).unwrap_or(Score::ZERO));
        if let Some(side) = side {
            // Some courses move the limit before they test for a cut, and some do not.
            let mut moved = window.clone();
            moved.tighten(side, &value);
            let mut by_value = entry.clone();
            by_value.tighten(side, &value);
            let limits = [&window, &moved, &by_value].map(|window| window.limit(side).clone());
            self.limit(item, side, &Vec::from_iter(limits.into_iter().chain(before_cut)));
        }
        (value, entry)
    }

    /// Marks a value, where the student's own numbers lead to `own`. Returns what they go on with.
    fn value(&mut self, item: Item, part: Ask, own: Score) -> Score {
        let (viewpoint, cell) = (self.viewpoint(item), &self.entry(item).value);
        let typed = if let (Filled::Number(typed), true) = (cell, self.asks(part)) {
            Some(typed)
        } else {
            None
        };
        let is = |score: &Score| typed.is_some_and(|typed| typed.is(&viewpoint.score(score)));
        let (mut carried, follows) = (typed.map(|typed| viewpoint.score(&typed.score)), is(&own));
        if let Some((node, key)) = self.node(item).and_then(|node| Some((node, node.bounded()?)))
            && self.asks(part)
        {
            let is_right =
                is(&key.value) && typed.is_some_and(|typed| fits_direction(node, typed, viewpoint));
            let texts = [self.entry(item).written.clone(), viewpoint.bounded(&key).typeset()];
            let mistake =
                self.mistake(item, Subject::Value, say::value_of, texts, Why::value_of(node));
            self.marked.add(
                part,
                (!is_right).then_some(Mistake { follows: follows && own != key.value, ..mistake }),
            );
            // A rounded number stands for the exact one.
            if is(&key.value) {
                carried = Some(key.value);
            }
        }
        let carried = carried.filter(|_| !follows).unwrap_or(own);
        self.carried[item.place()] = Some(carried.clone());
        carried
    }

    /// Marks the last α (MAX's) or β of a node, where the student's own numbers lead to one of
    /// `own`. Returns what they go on with.
    fn limit(&mut self, item: Item, side: Side, own: &[Score]) -> Score {
        let viewpoint = self.viewpoint(item);
        let cell = &self.entry(item).final_limits[viewpoint.side(side) as usize];
        let typed = if let (Filled::Number(typed), true) = (cell, self.asks(Ask::AlphaBeta)) {
            Some(typed)
        } else {
            None
        };
        let is = |score: &&Score| typed.is_some_and(|typed| typed.is(&viewpoint.score(score)));
        let right = self.node(item).map(|node| right_limits(node, side)).unwrap_or_default();
        if !right.is_empty() && self.asks(Ask::AlphaBeta) {
            let (subject, letter) = if viewpoint.side(side) == Side::Max {
                (Subject::Alpha, 'α')
            } else {
                (Subject::Beta, 'β')
            };
            let shown = viewpoint.score(&right[0]).typeset();
            let why = Why::Said(say::limit_goes(say::hint_window(), letter, &shown));
            let mistake = self.mistake(
                item,
                subject,
                |name| say::final_limit(letter, name),
                [cell.typeset(), shown],
                why,
            );
            let follows = own.iter().any(|score| is(&score));
            self.marked.add(
                Ask::AlphaBeta,
                (!right.iter().any(|score| is(&score))).then_some(Mistake { follows, ..mistake }),
            );
        }
        let exact = own.iter().chain(&right).find(is).cloned();
        exact
            .or_else(|| typed.map(|typed| viewpoint.score(&typed.score)))
            .unwrap_or_else(|| own[0].clone())
    }
}
