//! The state of a running search, and its book-keeping.

use super::events::{Event, Number, Observer, Unobserved};
use super::planner::Planner;
use super::rounds::RoundValues;
use super::verdict::{Interval, Verdict};
use super::window::Window;
use super::{Rules, Stats};
use crate::base::error::Error;
use crate::base::limits::with_stack;
use crate::base::messages::search as say;
use crate::base::score::Score;
use crate::game::eval::Evaluator;
use crate::game::{Game, Siblings};
use rustc_hash::FxHashMap;

/// A generated state and its place in the tree.
pub(super) struct Node<G: Game> {
    pub(super) state: G::State,
    pub(super) number: Number,
    pub(super) ply: usize,
    /// The index among kept siblings, in natural order.
    pub(super) index: u32,
    /// The move that led here; `None` at the root.
    pub(super) played: Option<G::Move>,
    /// A hash of the path, by which one round of deepening finds a node of the last.
    pub(super) path: u64,
}

pub(super) struct Searcher<'a, G: Game, O> {
    pub(super) game: &'a G,
    pub(super) evaluator: &'a dyn Evaluator<G>,
    pub(super) rules: &'a Rules,
    pub(super) observer: O,
    pub(super) stats: Stats,
    pub(super) last_number: Number,
    pub(super) siblings: Siblings<G>,
    /// Emptied lists of children, kept for their memory.
    pub(super) spare: Vec<Vec<Pending<G>>>,
    /// The children listed at the nodes that are still open.
    pub(super) listed: usize,
    pub(super) table: Table<G>,
    pub(super) rounds: RoundValues,
    pub(super) planner: Planner<G>,
    /// The uncounted search behind `--order best` and tied moves.
    pub(super) side_search: Option<Box<Searcher<'a, G, Unobserved>>>,
    pub(super) side_rules: &'a Rules,
    /// The root's children that have been searched.
    pub(super) root_replies: Vec<(u32, Verdict)>,
    /// The largest estimate used, if any was.
    pub(super) largest_estimate: Option<Score>,
}

impl<'a, G: Game, O: Observer<G>> Searcher<'a, G, O> {
    pub(super) fn new(
        game: &'a G,
        evaluator: &'a dyn Evaluator<G>,
        [rules, side_rules]: [&'a Rules; 2],
        observer: O,
    ) -> Self {
        Searcher {
            game,
            evaluator,
            rules,
            observer,
            stats: Stats::default(),
            last_number: 0,
            siblings: Siblings::new(),
            spare: Vec::new(),
            listed: 0,
            table: Table::<G>::default(),
            rounds: RoundValues::default(),
            planner: Planner::new(),
            side_search: None,
            side_rules,
            root_replies: Vec::new(),
            largest_estimate: None,
        }
    }

    /// Searches from `state` as if it stood at this ply.
    pub(super) fn search(&mut self, state: &G::State, ply: usize) -> Result<Verdict, Error> {
        let root = self.root(state, ply)?;
        let verdict = with_stack(|| self.value(&root, &self.rules.window))?;
        self.rounds.note(self.rules, root.path, &verdict)?;
        Ok(verdict)
    }

    pub(super) fn root(&mut self, state: &G::State, ply: usize) -> Result<Node<G>, Error> {
        let number = self.generate(state, ply, None, false)?;
        Ok(Node { state: state.clone(), number, ply, index: 0, played: None, path: 0 })
    }

    /// The minimax value of a state at this ply, from a search that is neither shown nor counted.
    pub(super) fn true_value(&mut self, state: &G::State, ply: usize) -> Result<Score, Error> {
        Ok(self.aside().search(state, ply)?.value)
    }

    /// Whether a move from the root has exactly this minimax value. A window just around the
    /// value, and within what is `proved`, tells that much sooner than the move's own value.
    pub(super) fn is_worth(
        &mut self,
        state: &G::State,
        value: &Score,
        proved: &Interval,
    ) -> Result<bool, Error> {
        let ends = value.checked_sub(&Score::ONE).zip(value.checked_add(&Score::ONE));
        let window = match ends {
            Some((alpha, beta)) if value.is_finite() => {
                Window::new(alpha.max(proved.low.clone()), beta.min(proved.high.clone()))
            }
            _ => self.side_rules.window.clone(),
        };
        let side = self.aside();
        let root = side.root(state, 1)?;
        Ok(with_stack(|| side.value(&root, &window))?.value == *value)
    }

    fn aside(&mut self) -> &mut Searcher<'a, G, Unobserved> {
        let side = self.side_search.get_or_insert_with(|| {
            Box::new(Searcher::new(self.game, self.evaluator, [self.side_rules; 2], Unobserved))
        });
        side.root_replies.clear();
        side.listed = 0;
        side
    }

    /// Searches a child.
    #[inline(always)]
    pub(super) fn descend(&mut self, child: &Node<G>, window: &Window) -> Result<Verdict, Error> {
        let result = if child.ply.is_multiple_of(16) {
            with_stack(|| self.value(child, window))
        } else {
            self.value(child, window)
        };
        // The verdict is borrowed where it lies: moving it out and back in is measurably slow.
        if let Ok(verdict) = &result {
            if child.ply == 1 {
                self.root_replies.push((child.index, verdict.clone()));
            }
            self.rounds.note(self.rules, child.path, verdict)?;
        }
        result
    }

    /// The node's score, if the search stops here.
    #[inline(always)]
    pub(super) fn leaf_score(&mut self, node: &Node<G>) -> Result<Option<Score>, Error> {
        let score = match self.game.outcome(&node.state) {
            Some(outcome) => self.rules.score(outcome, node.ply),
            None if self.rules.at_limit(node.ply) => {
                self.game.ready(&node.state)?;
                let estimate = self.evaluator.estimate(self.game, &node.state)?;
                self.largest_estimate = self.largest_estimate.take().max(Some(estimate.abs()));
                estimate
            }
            None => return Ok(None),
        };
        if let Some((low, high)) = &self.rules.settings.leaf_range
            && !(low..=high).contains(&&score)
        {
            return Err(Error::input(say::outside_leaf_range(self.name(node), score, low, high)));
        }
        self.stats.leaves += 1;
        self.observer.observe(Event::Scored { node: node.number });
        Ok(Some(score))
    }

    fn name(&self, node: &Node<G>) -> String {
        self.game.view(&node.state).to_string()
    }

    pub(super) fn no_moves(&self, node: &Node<G>) -> Error {
        Error::input(say::no_moves(self.name(node)))
    }

    pub(super) fn no_average(&self, node: &Node<G>) -> Error {
        Error::input(say::opposite_infinities(self.name(node)))
    }
}

/// A child that waits to be searched.
pub(super) struct Pending<G: Game> {
    pub(super) state: G::State,
    pub(super) played: G::Move,
    pub(super) index: u32,
    /// Set when it was generated together with its siblings.
    pub(super) number: Option<Number>,
}

/// A position, and its ply where that matters to its value.
pub(super) type Key<G> = (<G as Game>::State, Option<usize>);

/// For each position, the last node that searched it and that node's verdict.
pub(super) type Table<G> = FxHashMap<Key<G>, (Number, Verdict)>;
