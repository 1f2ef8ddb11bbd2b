//! NegaScout (Reinefeld, 1983): alpha-beta that expects the first child to be the best, and only
//! tests whether each other child is better.

use super::events::{Event, Observer};
use super::searcher::{Node, Searcher};
use super::verdict::Verdict;
use super::window::{Cut, Window};
use crate::base::error::Error;
use crate::base::score::Score;
use crate::game::{Game, Side};

/// (α, α+1) from `side`'s point of view. No such window starts at an infinite α.
fn null_window(side: Side, window: &Window) -> Window {
    let limit = window.limit(side);
    match limit.checked_add(&side.gain(&Score::ONE)) {
        Some(next) if limit.is_finite() && side == Side::Max => Window::new(limit.clone(), next),
        Some(next) if limit.is_finite() => Window::new(next, limit.clone()),
        _ => window.clone(),
    }
}

impl<G: Game, O: Observer<G>> Searcher<'_, G, O> {
    pub(super) fn scouted_value(
        &mut self,
        side: Side,
        node: &Node<G>,
        entry: &Window,
    ) -> Result<Verdict, Error> {
        let mut window = entry.clone();
        let mut best: Option<Verdict> = None;
        let mut children = self.expand(node, entry)?;
        let mut skipped = false;

        while let Some(child) = self.next_child(&mut children)? {
            // 1. The first child gets the whole window, and the others a null window.
            let before = best.clone();
            let passed = if before.is_none() { window.clone() } else { null_window(side, &window) };
            let test = self.descend(&child, &passed)?;
            let is_between = window.alpha < test.value && test.value < window.beta;
            let mut cut = self.take_in(side, &child, &test, &mut best, &mut window);

            // 2. A child that beats α, but makes no cut, may be better still. Search it again.
            let is_inner =
                self.game.outcome(&child.state).is_none() && !self.rules.at_limit(child.ply);
            let was_tested = before.is_some() && passed.limit(side).is_finite();
            if was_tested && is_between && is_inner && cut.is_none() {
                let again = self.generate_again(node, child)?;
                let mut reply = self.descend(&again, &window)?;
                reply.proved.low = reply.proved.low.max(test.proved.low);
                reply.proved.high = reply.proved.high.min(test.proved.high);
                best = before;
                cut = self.take_in(side, &again, &reply, &mut best, &mut window);
            }
            if let Some(cut) = cut {
                skipped = self.skip_rest(&mut children, cut);
            }
        }
        self.recycle(children);

        let mut best = best.ok_or_else(|| self.no_moves(node))?;
        if skipped {
            best.proved.or(side, &self.rules.unknown);
        }
        Ok(best)
    }

    /// Keeps the best value so far. It is the new α (MAX) or β (MIN), unless it makes a cut.
    fn take_in(
        &mut self,
        side: Side,
        child: &Node<G>,
        reply: &Verdict,
        best: &mut Option<Verdict>,
        window: &mut Window,
    ) -> Option<Cut> {
        let value = &Verdict::with_child(best, side, child.index, reply).value;
        let cut = self.rules.cut_at(side, value, window);
        if cut.is_none() {
            window.tighten(side, value);
        }
        self.observer.observe(Event::BackedUp {
            child: child.number,
            value,
            limit: window.limit(side),
        });
        cut
    }

    /// A second search of a child has a number of its own.
    fn generate_again(&mut self, parent: &Node<G>, child: Node<G>) -> Result<Node<G>, Error> {
        let edge = child.played.map(|played| (parent.number, child.index, played));
        Ok(Node { number: self.generate(&child.state, child.ply, edge, false)?, ..child })
    }
}
