//! Positions that are reached more than once.

use super::events::{Event, Observer};
use super::searcher::{Key, Node, Searcher};
use super::too_many_remembered;
use super::verdict::{Bound, Verdict};
use super::window::Window;
use crate::base::error::Error;
use crate::game::{Game, Side};

/// In a side search the table is only a cache, and starts afresh at this size.
const CACHE_SIZE: usize = 400_000;

impl<G: Game, O: Observer<G>> Searcher<'_, G, O> {
    fn key(&self, node: &Node<G>) -> Key<G> {
        let settings = &self.rules.settings;
        let canonical = settings.symmetry.then(|| self.game.canonical(&node.state)).flatten();
        let ply = (settings.depth.is_some() || settings.quickest).then_some(node.ply);
        (canonical.unwrap_or_else(|| node.state.clone()), ply)
    }

    /// The stored verdict on this position, if it is exact or a bound that misses the window.
    #[inline(always)]
    pub(super) fn recall(&mut self, node: &Node<G>, window: &Window) -> Option<Verdict> {
        let settings = &self.rules.settings;
        if !settings.transpositions {
            return None;
        }
        let (original, stored) = self.table.get(&self.key(node))?;
        match stored.bound() {
            Bound::Exact => None,
            Bound::Upper => Some(settings.cut.test(Side::Min, &stored.value, window)?),
            Bound::Lower => Some(settings.cut.test(Side::Max, &stored.value, window)?),
        };
        let verdict = Verdict { chosen: None, ..stored.clone() };
        self.stats.by_ply[node.ply] -= 1;
        self.stats.repeats += 1;
        self.observer.observe(Event::Repeated { node: node.number, original: *original });
        self.observer.observe(Event::Finished { node: node.number, verdict: &verdict });
        Some(verdict)
    }

    #[inline(always)]
    pub(super) fn remember(&mut self, node: &Node<G>, verdict: &Verdict) -> Result<(), Error> {
        let settings = &self.rules.settings;
        if settings.transpositions {
            if self.rules.is_side_search && self.table.len() >= CACHE_SIZE {
                self.table.clear();
            }
            self.table.insert(self.key(node), (node.number, verdict.clone()));
            if self.table.len() > settings.max_nodes {
                return Err(too_many_remembered(settings.max_nodes));
            }
        }
        Ok(())
    }
}
