//! What a search reports as it goes.

use super::verdict::{Bound, Interval, Verdict};
use super::window::{Cut, Window};
use crate::base::score::{Payoffs, Score};
use crate::game::Game;

/// A state's number: 1 for the root, then in order of generation.
pub(crate) type Number = u64;

/// One thing that the search did.
pub(crate) enum Event<'a, G: Game> {
    /// A state got the next number. `edge` is its parent, its index among siblings and its move.
    Generated {
        state: &'a G::State,
        edge: Option<(Number, u32, G::Move)>,
        with_siblings: bool,
    },
    Entered {
        node: Number,
        window: &'a Window,
    },
    Scored {
        node: Number,
    },
    Repeated {
        node: Number,
        original: Number,
    },
    Expanded {
        node: Number,
        children: usize,
    },
    /// A MAX or MIN node took in this child, and now has this value and this α or β.
    BackedUp {
        child: Number,
        value: &'a Score,
        limit: &'a Score,
    },
    /// A chance node took in this child, and now lies in this interval.
    Averaged {
        child: Number,
        interval: &'a Interval,
    },
    Cut {
        node: Number,
        cut: Cut,
    },
    /// A node of a search on tuples has its result.
    Paid {
        node: Number,
        payoffs: &'a Payoffs,
        bound: Bound,
        chosen: Option<u32>,
    },
    Finished {
        node: Number,
        verdict: &'a Verdict,
    },
}

/// Receives a search's events.
pub(crate) trait Observer<G: Game> {
    /// Whether the observer keeps the nodes, so that they count against the budget.
    const RECORDS: bool;

    fn observe(&mut self, event: Event<'_, G>);
}

/// The observer of a search that records nothing.
pub(crate) struct Unobserved;

impl<G: Game> Observer<G> for Unobserved {
    const RECORDS: bool = false;

    #[inline(always)]
    fn observe(&mut self, _: Event<'_, G>) {}
}
