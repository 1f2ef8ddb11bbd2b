//! The observer that turns a search's events into a trace.

use std::sync::Arc;

use petgraph::graph::{DiGraph, NodeIndex};

use super::position::Setup;
use super::store::{Record, Scores, TypedStates};
use super::{Link, Status, Trace};
use crate::base::score::Payoffs;
use crate::game::Game;
use crate::search::{Bound, Event, Number, Observer, Rules, Summary};

pub(super) struct Recorder<G: Game> {
    graph: DiGraph<Record, Link>,
    scores: Scores,
    states: TypedStates<G>,
    payoffs: Vec<Option<Payoffs>>,
    entered: u32,
    expanded: u32,
    /// The node that finished last.
    finished: Number,
}

fn index(number: Number) -> NodeIndex {
    NodeIndex::new(number as usize - 1)
}

impl<G: Game> Recorder<G> {
    pub(super) fn new(setup: &Arc<Setup<G>>) -> Self {
        let states =
            TypedStates { setup: Arc::clone(setup), states: Vec::new(), moves: Vec::new() };
        Recorder {
            graph: DiGraph::new(),
            scores: Scores::new(),
            states,
            payoffs: Vec::new(),
            entered: 0,
            expanded: 0,
            finished: 1,
        }
    }

    pub(super) fn finish(self, rules: Rules, summary: Summary) -> Trace {
        Trace {
            is_explicit_tree: self.states.setup.game.about().is_written_out,
            graph: self.graph,
            scores: self.scores,
            states: Box::new(self.states),
            rules,
            summary,
            payoffs: self.payoffs,
            trials: None,
        }
    }

    pub(super) fn state(&self, node: usize) -> &G::State {
        &self.states.states[node]
    }

    /// Makes each node from the root down to this one its parent's choice.
    pub(super) fn choose_line_to(&mut self, node: usize) {
        let mut number = node as Number + 1;
        while number > 1 {
            let Record { parent, sibling, .. } = self.graph[index(number)];
            number = parent.into();
            self.graph[index(number)].chosen = sibling + 1;
        }
    }

    #[inline]
    fn add(&mut self, state: &G::State, edge: Option<(Number, u32, G::Move)>, with_siblings: bool) {
        let (parent, sibling) = edge.map_or((0, 0), |(parent, sibling, _)| (parent, sibling));
        let node = self.graph.add_node(Record {
            parent: parent as u32,
            sibling,
            entered: 0,
            elder: 0,
            expansion: 0,
            children: 0,
            chosen: 0,
            value: Default::default(),
            window: Default::default(),
            parent_after: Default::default(),
            ply: edge.map_or(0, |_| self.graph[index(parent)].ply + 1),
            role: self.states.setup.game.role(state),
            status: Status::Pruned,
            bound: Bound::Exact,
            cut: None,
            with_siblings,
        });
        if edge.is_some() {
            self.graph.add_edge(index(parent), node, Link::Move);
        }
        self.states.states.push(state.clone());
        self.states.moves.push(edge.map(|edge| edge.2));
    }
}

impl<G: Game> Observer<G> for Recorder<G> {
    const RECORDS: bool = true;

    #[inline(always)]
    fn observe(&mut self, event: Event<'_, G>) {
        let graph = &mut self.graph;
        let scores = &mut self.scores;
        match event {
            Event::Generated { state, edge, with_siblings } => self.add(state, edge, with_siblings),
            Event::Entered { node, window } => {
                self.entered += 1;
                let last_parent = graph[index(self.finished)].parent;
                let record = &mut graph[index(node)];
                record.entered = self.entered;
                record.elder =
                    if node > 1 && record.parent == last_parent { self.finished as u32 } else { 0 };
                record.window = [scores.pack(&window.alpha), scores.pack(&window.beta)];
            }
            Event::Scored { node } => graph[index(node)].status = Status::Leaf,
            Event::Repeated { node, original } => {
                graph[index(node)].status = Status::Repeat;
                graph.add_edge(index(node), index(original), Link::SameAs);
            }
            Event::Expanded { node, children } => {
                self.expanded += 1;
                let record = &mut graph[index(node)];
                (record.status, record.expansion) = (Status::Inner, self.expanded);
                record.children = children as u32;
            }
            Event::BackedUp { child, value, limit } => {
                graph[index(child)].parent_after = [scores.pack(value), scores.pack(limit)];
            }
            Event::Averaged { child, interval } => {
                graph[index(child)].parent_after =
                    [scores.pack(&interval.low), scores.pack(&interval.high)];
            }
            Event::Cut { node, cut } => graph[index(node)].cut = Some(cut),
            Event::Paid { node, payoffs, bound, chosen } => {
                self.finished = node;
                self.payoffs.resize(graph.node_count(), None);
                self.payoffs[node as usize - 1] = Some(payoffs.clone());
                let record = &mut graph[index(node)];
                (record.value, record.bound) = (scores.pack(&payoffs.entries()[0]), bound);
                record.chosen = chosen.map_or(0, |sibling| sibling + 1);
            }
            Event::Finished { node, verdict } => {
                self.finished = node;
                let record = &mut graph[index(node)];
                (record.value, record.bound) = (scores.pack(&verdict.value), verdict.bound());
                record.chosen = verdict.chosen.map_or(0, |sibling| sibling + 1);
            }
        }
    }
}
