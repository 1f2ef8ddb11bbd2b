//! The orders that sort children by some value.

use super::Order;
use super::events::Observer;
use super::rounds::Promise;
use super::searcher::{Node, Pending, Searcher};
use crate::base::error::Error;
use crate::game::{Game, Side};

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
