//! Generating and numbering a node's children.

use super::events::{Event, Number, Observer};
use super::rounds::child_path;
use super::searcher::{Node, Pending, Searcher};
use super::window::{Cut, Window};
use super::{Order, over_budget, too_many_remembered};
use crate::base::dice::Dice;
use crate::base::error::Error;
use crate::base::limits::{MAX_LEVELS, MAX_NODES, too_deep};
use crate::base::score::Score;
use crate::game::{Game, Siblings};

/// The children of one node that are still to be searched; the next is last.
pub(super) struct Children<G: Game> {
    pending: Vec<Pending<G>>,
    count: usize,
    parent: Number,
    parent_path: u64,
    ply: usize,
}

impl<G: Game> Children<G> {
    pub(super) fn odds(&self, game: &G, parent: &Node<G>, child: &Node<G>) -> Score {
        let odds = |played| Siblings::odds(game, &parent.state, played, self.count);
        child.played.map_or(Score::ONE, odds)
    }
}

impl<G: Game, O: Observer<G>> Searcher<'_, G, O> {
    /// Lists the children of `node`, without symmetric ones, in the order of the search.
    #[inline]
    pub(super) fn expand(&mut self, node: &Node<G>, window: &Window) -> Result<Children<G>, Error> {
        let settings = &self.rules.settings;
        let ply = node.ply + 1;
        if ply > MAX_LEVELS {
            let is_endless = self.game.about().is_remote;
            return Err(if is_endless {
                too_deep().hint(crate::base::messages::own_games::may_not_end())
            } else {
                too_deep()
            });
        }
        self.game.ready(&node.state)?;
        let mut pending = self.spare.pop().unwrap_or_default();
        self.siblings.each(self.game, &node.state, settings.symmetry, |played, state, image_of| {
            if image_of.is_none() {
                pending.push(Pending { state, played, index: pending.len() as u32, number: None });
            }
        });
        if pending.is_empty() {
            return Err(self.no_moves(node));
        }
        // Children take memory while they wait, even in a search that records nothing.
        self.listed += pending.len();
        if self.listed > settings.max_nodes.max(MAX_NODES) {
            return Err(too_many_remembered(settings.max_nodes.max(MAX_NODES)));
        }
        self.observer.observe(Event::Expanded { node: node.number, children: pending.len() });

        match settings.order {
            Order::Stack if !self.rules.at_limit(ply) => {
                for child in &mut pending {
                    let edge = (node.number, child.index, child.played);
                    child.number = Some(self.generate(&child.state, ply, Some(edge), true)?);
                }
            }
            Order::Right => {}
            Order::Random => {
                // A node has the same order in every search with this seed.
                let mut dice = Dice::for_part(settings.sampling.seed, node.path >> 1);
                for last in (1..pending.len()).rev() {
                    pending.swap(last, dice.below(last as u64 + 1) as usize);
                }
            }
            Order::Left | Order::Stack => pending.reverse(),
            Order::Fewest if self.rules.prunes() => {
                self.sort_for_fewest(node, window, &mut pending)?
            }
            Order::Fewest => pending.reverse(),
            _ => self.sort_by_promise(node, &mut pending)?,
        }
        Ok(Children {
            count: pending.len(),
            pending,
            parent: node.number,
            parent_path: node.path,
            ply,
        })
    }

    /// The next child to search, generated now unless it already was.
    #[inline]
    pub(super) fn next_child(
        &mut self,
        children: &mut Children<G>,
    ) -> Result<Option<Node<G>>, Error> {
        let Some(Pending { state, played, index, number }) = children.pending.pop() else {
            return Ok(None);
        };
        let ply = children.ply;
        let number = match number {
            Some(number) => number,
            None => self.generate(&state, ply, Some((children.parent, index, played)), false)?,
        };
        let path = child_path(children.parent_path, index);
        Ok(Some(Node { state, number, ply, index, played: Some(played), path }))
    }

    /// Drops the remaining children, and says whether there were any: only then is it a cut.
    pub(super) fn skip_rest(&mut self, children: &mut Children<G>, cut: Cut) -> bool {
        let any = !children.pending.is_empty();
        if any {
            children.pending.clear();
            self.stats.cuts += 1;
            self.observer.observe(Event::Cut { node: children.parent, cut });
        }
        any
    }

    #[inline]
    pub(super) fn recycle(&mut self, children: Children<G>) {
        self.listed -= children.count;
        self.spare.push(children.pending);
    }

    /// Gives a state the next number.
    #[inline]
    pub(super) fn generate(
        &mut self,
        state: &G::State,
        ply: usize,
        edge: Option<(Number, u32, G::Move)>,
        with_siblings: bool,
    ) -> Result<Number, Error> {
        let settings = &self.rules.settings;
        settings.watch.tick(&mut self.last_number)?;
        // A trace numbers its nodes, and five scores for each, in 31 bits.
        let budget = settings.max_nodes.min(1 << 28);
        if O::RECORDS && self.last_number > budget as Number {
            return Err(over_budget(budget));
        }
        if self.stats.by_ply.len() <= ply {
            self.stats.by_ply.resize(ply + 1, 0);
        }
        self.stats.by_ply[ply] += 1;
        self.observer.observe(Event::Generated { state, edge, with_siblings });
        Ok(self.last_number)
    }
}
