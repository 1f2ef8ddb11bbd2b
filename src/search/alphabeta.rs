//! The search itself. Minimax is this same search with its cuts turned off, and negamax is a
//! way of showing it.

use super::chance::Average;
use super::events::{Event, Observer};
use super::searcher::{Node, Searcher};
use super::verdict::Verdict;
use super::window::Window;
use crate::base::error::Error;
use crate::game::{Game, Side};

impl<G: Game, O: Observer<G>> Searcher<'_, G, O> {
    /// The value of `node`.
    ///
    /// A value strictly between α and β is exact. One at or below α may be only an upper bound,
    /// and one at or above β only a lower bound; the verdict says what was proved.
    #[inline(always)]
    pub(super) fn value(&mut self, node: &Node<G>, window: &Window) -> Result<Verdict, Error> {
        self.observer.observe(Event::Entered { node: node.number, window });

        // 1. A position that was settled before needs no second search.
        if let Some(verdict) = self.recall(node, window) {
            return Ok(verdict);
        }

        // 2. A finished game has its score, and a state at the depth limit its estimate.
        //    Any other node takes its value from its children.
        let result = match (self.leaf_score(node)?, self.game.role(&node.state).side()) {
            (Some(score), _) => Ok(Verdict::exact(score)),
            (None, Some(side)) if self.rules.searches_again() => {
                self.scouted_value(side, node, window)
            }
            (None, Some(side)) => self.best_value(side, node, window),
            (None, None) => self.expected_value(node, window),
        };

        if let Ok(verdict) = &result {
            self.remember(node, verdict)?;
            self.observer.observe(Event::Finished { node: node.number, verdict });
        }
        result
    }

    /// The textbook's MAX-VALUE and MIN-VALUE, which mirror each other.
    fn best_value(&mut self, side: Side, node: &Node<G>, entry: &Window) -> Result<Verdict, Error> {
        let (rules, settings) = (self.rules, &self.rules.settings);
        let mut window = entry.clone();
        let mut best: Option<Verdict> = None;
        let mut children = self.expand(node, entry)?;
        let mut skipped = false;

        while let Some(child) = self.next_child(&mut children)? {
            // 1. Search the child, telling it what each side is already sure of.
            let partial = rules.partial_window(side, node.ply, best.as_ref());
            let reply = self.descend(&child, partial.as_ref().unwrap_or(&window));
            let reply = reply.as_ref().map_err(Error::clone)?;

            // 2. Keep the best value so far.
            let best = Verdict::with_child(&mut best, side, child.index, reply);
            let value = settings.returns.running(side, &best.value, entry);

            // 3. If that is more than the opponent need allow, play will never come here.
            //    Otherwise it is the new α (MAX) or β (MIN).
            let cut = rules.cut_at(side, value, &window);
            if rules.prunes() && cut.is_none() {
                window.tighten(side, value);
            }
            let limit = window.limit(side);
            self.observer.observe(Event::BackedUp { child: child.number, value, limit });
            if let Some(cut) = cut {
                skipped = self.skip_rest(&mut children, cut);
            }
        }
        self.recycle(children);

        // 4. A skipped child might have had any value, so the result may be only a bound.
        let Some(best) = &mut best else { return Err(self.no_moves(node)) };
        if skipped {
            best.proved.or(side, &rules.unknown);
        }
        let value =
            settings.returns.finished(settings.returns.running(side, &best.value, entry), entry);
        Ok(Verdict { value, proved: best.proved.clone(), chosen: best.chosen })
    }

    /// A chance node: the average of its children, weighted by their odds.
    #[inline(never)]
    fn expected_value(&mut self, node: &Node<G>, window: &Window) -> Result<Verdict, Error> {
        let mut children = self.expand(node, window)?;
        let mut average = Average::new(self.rules, window);

        while let Some(child) = self.next_child(&mut children)? {
            let odds = children.odds(self.game, node, &child);
            let reply = self.descend(&child, &average.window_for(&odds))?;
            let interval = average.add(&odds, &reply).ok_or_else(|| self.no_average(node))?;
            self.observer.observe(Event::Averaged { child: child.number, interval });

            // Even if every other child were as good, or as bad, as a leaf can be, the average
            // might already be sure to miss the window.
            if let Some(cut) = average.cut() {
                self.skip_rest(&mut children, cut);
            }
        }
        self.recycle(children);
        Ok(average.verdict())
    }
}
