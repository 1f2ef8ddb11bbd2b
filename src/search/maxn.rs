//! max^n: each leaf is a tuple with an entry for each player, and each player takes the child
//! that is best for itself.

use super::Bound;
use super::events::{Event, Observer};
use super::searcher::{Node, Searcher};
use super::tuple_limits::{Claim, TupleLimits};
use super::window::{Cut, Window};
use crate::base::error::Error;
use crate::base::limits::with_stack;
use crate::base::score::{Payoffs, Score};
use crate::game::{Game, Written};

/// A node's result.
pub(super) struct Paid {
    pub(super) payoffs: Payoffs,
    /// `Lower` if a skipped child might have given the mover more.
    pub(super) bound: Bound,
    pub(super) chosen: Option<u32>,
}

impl<G: Game, O: Observer<G>> Searcher<'_, G, O> {
    /// The tuple of `node`, whose parent's mover has `above` so far.
    pub(super) fn payoffs(
        &mut self,
        node: &Node<G>,
        limits: &TupleLimits,
        above: Option<Claim>,
    ) -> Result<Paid, Error> {
        self.observer.observe(Event::Entered { node: node.number, window: &Window::UNBOUNDED });
        let leaf = self.game.extra(&node.state).payoffs.clone();
        let paid = match (leaf, self.game.seat(&node.state).player()) {
            (Some(payoffs), _) => {
                self.stats.leaves += 1;
                self.observer.observe(Event::Scored { node: node.number });
                Paid { payoffs, bound: Bound::Exact, chosen: None }
            }
            (None, Some(player)) => with_stack(|| self.best_payoffs(player, node, limits, above))?,
            (None, None) => with_stack(|| self.expected_payoffs(node, limits))?,
        };
        let Paid { payoffs, bound, chosen } = &paid;
        self.observer.observe(Event::Paid {
            node: node.number,
            payoffs,
            bound: *bound,
            chosen: *chosen,
        });
        Ok(paid)
    }

    fn best_payoffs(
        &mut self,
        player: usize,
        node: &Node<G>,
        limits: &TupleLimits,
        above: Option<Claim>,
    ) -> Result<Paid, Error> {
        let own = |paid: &Paid| paid.payoffs.entries()[player].clone();
        let mut children = self.expand(node, &Window::UNBOUNDED)?;
        let mut best: Option<Paid> = None;

        while let Some(child) = self.next_child(&mut children)? {
            // 1. Search the child, telling it what this player already has.
            let so_far = best.as_ref().map(own);
            let reply =
                self.payoffs(&child, limits, so_far.as_ref().map(|entry| (player, entry)))?;

            // 2. Keep the first tuple with the greatest entry for this player.
            let best = match &mut best {
                Some(best) if own(&reply) <= own(best) => best,
                _ => best.insert(Paid { chosen: Some(child.index), ..reply }),
            };
            let value = own(best);
            self.observer.observe(Event::BackedUp {
                child: child.number,
                value: &value,
                limit: &value,
            });

            // 3. Stop if no leaf can be better, or if too little is left for the player above.
            if let Some(bound) = limits.cut(self.rules.settings.cut, (player, &value), above) {
                let cut = if bound == Bound::Exact { Cut::Beta } else { Cut::Alpha };
                if self.skip_rest(&mut children, cut) {
                    best.bound = bound;
                }
            }
        }
        self.recycle(children);
        best.ok_or_else(|| self.no_moves(node))
    }

    /// A chance node averages each entry.
    fn expected_payoffs(&mut self, node: &Node<G>, limits: &TupleLimits) -> Result<Paid, Error> {
        let mut children = self.expand(node, &Window::UNBOUNDED)?;
        let mut sum: Payoffs = vec![Score::ZERO; limits.players].into_iter().collect();
        while let Some(child) = self.next_child(&mut children)? {
            let odds = children.odds(self.game, node, &child);
            let reply = self.payoffs(&child, limits, None)?;
            sum = sum.plus(&odds, &reply.payoffs).ok_or_else(|| self.no_average(node))?;
        }
        self.recycle(children);
        Ok(Paid { payoffs: sum, bound: Bound::Exact, chosen: None })
    }
}
