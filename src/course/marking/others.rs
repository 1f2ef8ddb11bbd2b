//! The tuples of max^n, and the counts of a Monte Carlo search.

use super::Marker;
use crate::course::others::{is_counts, is_tuple, read_tuple};
use crate::course::{Ask, Mistake, Subject, Why};
use crate::limits::with_stack;
use crate::messages::{exercise as say, monte_carlo};
use crate::score::Payoffs;
use crate::search::Bound;
use crate::trace::{Item, Outline};

impl Marker<'_, '_> {
    /// Marks a subtree, and returns the tuple that the student goes on with.
    pub(super) fn tuple(&mut self, item: Item) -> Option<Payoffs> {
        if item.is_leaf() {
            return item.leaf_payoffs();
        }
        let (node, player) = (self.node(item), item.seat().player());
        let (mut best, mut due) = (None::<Payoffs>, Vec::new());
        for child in item.children() {
            due.push(node.is_some() && child.searched().is_none());
            let is_skipped =
                if self.asks(Ask::Pruned) { self.is_struck(child) } else { due[due.len() - 1] };
            if is_skipped {
                self.pass_over(child, false);
            } else if let Some((tuple, player)) = with_stack(|| self.tuple(child)).zip(player)
                && best.as_ref().is_none_or(|best| tuple.entries()[player] > best.entries()[player])
            {
                best = Some(tuple);
            }
        }
        self.cut(item, &due);
        let key = node.and_then(|node| node.payoffs());
        let (own, text) = (best.or(key.cloned()), &self.entry(item).written);
        let typed =
            read_tuple(text, own.as_ref()?.entries().len()).ok().filter(|_| self.asks(Ask::Values));
        let is = |tuple: &Payoffs| typed.as_ref().is_some_and(|typed| is_tuple(typed, tuple));
        // A node that is cut short has no true tuple, so it may be left empty.
        if let Some((node, key)) = node
            .zip(key)
            .filter(|(node, _)| node.bound() == Some(Bound::Exact) && self.asks(Ask::Values))
        {
            let mistake = self.mistake(
                item,
                Subject::Value,
                say::value_of,
                [text.clone(), key.typeset(None, "")],
                Why::value_of(node),
            );
            self.marked.add(
                Ask::Values,
                (!is(key)).then_some(Mistake { follows: own.as_ref().is_some_and(is), ..mistake }),
            );
        }
        let written =
            typed.as_ref().map(|typed| typed.iter().map(|entry| entry.score.clone()).collect());
        let carried = key.filter(|key| is(key)).cloned().or(written).or(own)?;
        let chooser = item.parent().and_then(|parent| parent.seat().player());
        self.carried[item.place()] = chooser.map(|player| carried.entries()[player].clone());
        Some(carried)
    }

    /// Each node whose counts change is an entry. The others may be left empty.
    pub(super) fn counts(&mut self, outline: &Outline) {
        let Some(trials) = self.trace.trials().filter(|_| self.asks(Ask::Values)) else { return };
        for item in outline.items() {
            let Some(node) = self.node(item) else { continue };
            let ([before, after], text) =
                ([0, usize::MAX].map(|done| trials.counts(node, done)), &self.entry(item).written);
            let why = Why::Said(monte_carlo::counts_go(
                item.view().to_string(),
                before.typeset(),
                after.typeset(),
            ));
            let mistake = self.mistake(
                item,
                Subject::Value,
                monte_carlo::counts_of,
                [text.clone(), after.typeset()],
                why,
            );
            let is_right = is_counts(after, text).unwrap_or(false);
            if before != after {
                self.marked.add(Ask::Values, (!is_right).then_some(mistake));
            } else if !is_right && !text.is_empty() {
                self.add_extra(Ask::Values, mistake);
            }
        }
    }
}
