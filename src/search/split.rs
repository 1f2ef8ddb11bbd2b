//! Searches the root's moves side by side, where none can affect another.

use super::Order;
use super::events::{Observer, Unobserved};
use super::searcher::{Node, Searcher};
use super::verdict::Verdict;
use crate::base::error::Error;
use crate::base::limits::with_stack;
use crate::base::parallel;
use crate::game::Game;

/// With more moves than this, a searcher for each would cost more than it saves.
const MOST_MOVES: usize = 256;

impl<G: Game, O: Observer<G>> Searcher<'_, G, O> {
    /// What [`Searcher::search`] would give from the root, if that records nothing, makes no cuts
    /// and remembers nothing. Otherwise `None`; and after a fault too, so that the search in order
    /// can report its first.
    pub(super) fn search_split(&mut self, state: &G::State) -> Option<Result<Verdict, Error>> {
        let game = self.game;
        let evaluator = self.evaluator;
        let side_rules = self.side_rules;
        let settings = &self.rules.settings;
        let linked =
            self.rules.prunes() || settings.transpositions || settings.order == Order::Previous;
        if O::RECORDS || linked || self.rules.at_limit(1) || game.outcome(state).is_some() {
            return None;
        }
        let side = game.role(state).side()?;
        let mut rules = self.rules.clone();
        rules.settings.watch = settings.watch.part();
        let searcher = || Searcher::new(game, evaluator, [&rules, side_rules], Unobserved);

        let mut top = searcher();
        let root = top.root(state, 0).ok()?;
        let mut children = top.expand(&root, &rules.window).ok()?;
        let moves: Vec<Node<G>> = std::iter::from_fn(|| top.next_child(&mut children).transpose())
            .take(MOST_MOVES + 1)
            .collect::<Result<_, _>>()
            .ok()
            .filter(|moves: &Vec<_>| moves.len() <= MOST_MOVES)?;
        let replies = parallel::map(moves.iter(), |child| {
            let mut helper = searcher();
            let reply = with_stack(|| helper.value(child, &rules.window));
            if reply.as_ref().is_err_and(|error| !error.is_stop()) {
                rules.settings.watch.abandon();
            }
            (reply, helper.stats, helper.largest_estimate)
        });
        if rules.settings.watch.is_abandoned() {
            return None;
        }

        let mut best = None;
        let mut stop = None;
        self.stats = top.stats;
        for (child, (reply, stats, largest_estimate)) in moves.iter().zip(replies) {
            self.stats.leaves += stats.leaves;
            self.stats.by_ply.resize(self.stats.by_ply.len().max(stats.by_ply.len()), 0);
            for (sum, count) in self.stats.by_ply.iter_mut().zip(stats.by_ply) {
                *sum += count;
            }
            self.largest_estimate = self.largest_estimate.take().max(largest_estimate);
            match reply {
                Ok(reply) => {
                    self.root_replies.push((child.index, reply.clone()));
                    Verdict::with_child(&mut best, side, child.index, &reply);
                }
                Err(error) => stop = Some(error),
            }
        }
        stop.map(Err).or(best.map(Ok))
    }
}
