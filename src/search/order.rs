//! The orders that sort children by some value.

use rustc_hash::FxHashMap;

use super::children::{Pending, child_path};
use super::events::Observer;
use super::searcher::{Node, Searcher};
use super::verdict::Verdict;
use super::{Order, Rules, too_many_remembered};
use crate::base::error::Error;
use crate::base::score::Score;
use crate::game::{Game, Side};

/// What nodes returned, by path, in this round of deepening and in the last.
#[derive(Default)]
pub(super) struct RoundValues {
    previous: FxHashMap<u64, Verdict>,
    current: FxHashMap<u64, Verdict>,
}

impl RoundValues {
    #[inline]
    pub(super) fn note(&mut self, rules: &Rules, path: u64, found: &Verdict) -> Result<(), Error> {
        if rules.settings.order == Order::Previous {
            if self.current.len() >= rules.settings.max_nodes {
                return Err(too_many_remembered(rules.settings.max_nodes));
            }
            self.current.insert(path, found.clone());
        }
        Ok(())
    }

    pub(super) fn next_round(self) -> RoundValues {
        RoundValues { previous: self.current, current: FxHashMap::default() }
    }

    /// What the last round found out about a child of `side`'s node at `parent`.
    fn promise(&self, side: Side, parent: u64, index: u32) -> Option<Promise> {
        let found = self.previous.get(&child_path(parent, index))?;
        let is_sure = !side.prefers(&found.value, found.proved.assured(side));
        let chosen = self.previous.get(&parent).and_then(|parent| parent.chosen);
        let was_chosen = is_sure && chosen == Some(index);
        Some(Promise { is_sure, was_chosen, ..Promise::of(side, &found.value) })
    }
}

/// How good a child looks to one side. A later field decides only between equals.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Promise {
    gain: Score,
    /// Whether the side gets this much, and not just at most this much.
    is_sure: bool,
    was_chosen: bool,
}

impl Promise {
    fn of(side: Side, value: &Score) -> Promise {
        Promise { gain: side.gain(value), is_sure: true, was_chosen: false }
    }
}

impl<G: Game, O: Observer<G>> Searcher<'_, G, O> {
    /// Sorts children so that the one to search first is last. Ties keep natural order, children
    /// without a value come after those with one, and chance prefers none.
    pub(super) fn sort_by_promise(
        &mut self,
        node: &Node<G>,
        children: &mut Vec<Pending<G>>,
    ) -> Result<(), Error> {
        let order = self.rules.settings.order;
        if let Some(mover) = self.game.role(&node.state).side().filter(|_| children.len() > 1) {
            let judge = if order == Order::Worst { mover.opponent() } else { mover };
            let mut ranked = Vec::with_capacity(children.len());
            for child in children.drain(..) {
                ranked.push((self.promise(judge, node, &child)?, child));
            }
            ranked.sort_by(|a, b| b.0.cmp(&a.0));
            children.extend(ranked.into_iter().map(|(_, child)| child));
        }
        children.reverse();
        Ok(())
    }

    fn promise(
        &mut self,
        judge: Side,
        parent: &Node<G>,
        child: &Pending<G>,
    ) -> Result<Option<Promise>, Error> {
        let ply = parent.ply + 1;
        let value = match (self.rules.settings.order, self.game.outcome(&child.state)) {
            (Order::Previous, _) => {
                return Ok(self.rounds.promise(judge, parent.path, child.index));
            }
            (_, Some(outcome)) => self.rules.score(outcome, ply),
            (Order::Eval, None) => match self.evaluator.estimate(self.game, &child.state) {
                // A side search sorts only to save time, so it can do without an estimate.
                Err(error) if self.rules.is_side_search && !error.is_stop() => return Ok(None),
                estimate => estimate?,
            },
            (_, None) => self.true_value(&child.state, ply)?,
        };
        Ok(Some(Promise::of(judge, &value)))
    }
}
