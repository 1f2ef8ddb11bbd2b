//! A Monte Carlo search as a trace, with each node's counts after any iteration.

use std::sync::{Arc, OnceLock};

use super::position::Setup;
use super::recorder::Recorder;
use super::{Node, Trace};
use crate::base::error::Error;
use crate::base::messages::monte_carlo as say;
use crate::base::score::Counts;
use crate::game::eval::Estimates;
use crate::game::{Game, Tree, TreeEdge, TreeName, TreeNode, TreeState};
use crate::search::{CountedTree, Event, Grown, Iteration, Observer, Rules, Stats, Summary};

/// The iterations of a search. A node's index in the trace is its index in the tree of counts.
pub(crate) struct Iterations {
    pub(crate) grown: Grown,
    /// Whether the search started from given counts, rather than from a game's position.
    pub(crate) is_given: bool,
    /// For each node, the iterations that visited it, each with the node's wins after it.
    history: OnceLock<Vec<Vec<(usize, f64)>>>,
}

impl Iterations {
    pub(crate) fn list(&self) -> &[Iteration] {
        &self.grown.trials
    }

    pub(crate) fn visits(&self, node: Node) -> &[(usize, f64)] {
        let history = self.history.get_or_init(|| {
            let Grown { tree, trials, given, .. } = &self.grown;
            let mut history: Vec<Vec<(usize, f64)>> = vec![Vec::new(); tree.twigs.len()];
            for (number, trial) in trials.iter().enumerate() {
                let Some(result) = trial.result else { continue };
                for node in
                    std::iter::successors(Some(trial.start), |&node| tree.twigs[node].parent)
                {
                    let first = given.get(node).map_or(0.0, |twig| twig.counts.wins);
                    let wins = history[node].last().map_or(first, |visit| visit.1);
                    history[node].push((number, wins + tree.gain(node, result)));
                }
            }
            history
        });
        &history[node.index()]
    }

    /// A node's counts once so many iterations are done.
    pub(crate) fn counts(&self, node: Node, done: usize) -> Counts {
        if done >= self.list().len() {
            return self.grown.tree.twigs[node.index()].counts;
        }
        let first = self.grown.given.get(node.index()).map(|twig| twig.counts).unwrap_or_default();
        let visits = self.visits(node);
        let earlier = &visits[..visits.partition_point(|visit| visit.0 < done)];
        let wins = earlier.last().map_or(first.wins, |visit| visit.1);
        Counts { wins, visits: first.visits + earlier.len() as u64 }
    }

    /// The iterations again on a given tree, where `picks` are the first selections. Gives where
    /// each selection stops by the rule, and the counts afterwards by state number. New nodes go by
    /// the order in which they are made, wherever that is.
    pub(crate) fn replayed<'a>(
        &self,
        trace: &'a Trace,
        picks: &[Node],
    ) -> (Vec<Option<Node<'a>>>, Vec<Counts>) {
        let mut tree = CountedTree { twigs: self.grown.given.clone(), ..self.grown.tree.clone() };
        let mut by_rule = Vec::new();
        for (number, trial) in self.list().iter().enumerate() {
            let due = tree.select_leaf();
            by_rule.push((due < trace.nodes().len()).then(|| Node::new(trace, due)));
            let Some(result) = trial.result else { continue };
            let pick = picks.get(number).map(Node::index).filter(|&pick| pick < tree.twigs.len());
            let mut start = pick.unwrap_or(due);
            let twig = &tree.twigs[start];
            if twig.children.is_empty() && twig.counts.visits > 0 {
                let is_given = start < self.grown.given.len();
                let is_own_move = if is_given {
                    Node::new(trace, start).role() == trace.root().role()
                } else {
                    !twig.is_own_move
                };
                start = tree.add_child(start, is_own_move);
            }
            tree.back_up(start, result);
        }
        let mut after = vec![Counts::default(); trace.nodes().len() + 1];
        for node in trace.nodes() {
            after[node.id()] =
                tree.twigs.get(node.index()).map(|twig| twig.counts).unwrap_or_default();
        }
        (by_rule, after)
    }

    /// The score that selection gave a node in an iteration, counted from 0.
    pub(crate) fn ucb(&self, node: Node, trial: usize) -> f64 {
        let above = node.parent().map_or(0, |parent| self.counts(parent, trial).visits);
        self.grown.tree.ucb(node.index(), self.counts(node, trial), libm::log(above as f64))
    }

    /// The child that an iteration selected at this node, if it selected there.
    pub(crate) fn selected_below<'a>(&self, node: Node<'a>, trial: usize) -> Option<Node<'a>> {
        Node::new(node.trace(), self.list()[trial].selected)
            .lineage()
            .find(|below| below.parent() == Some(node))
    }

    /// The root's most visited child.
    pub(crate) fn best<'a>(&self, trace: &'a Trace) -> Option<Node<'a>> {
        self.grown.tree.best_child(0).map(|child| Node::new(trace, child))
    }

    /// Whether the search itself added the node.
    pub(crate) fn is_new(&self, node: Node) -> bool {
        node.index() >= self.grown.given.len()
    }
}

impl Trace {
    pub(crate) fn trials(&self) -> Option<&Iterations> {
        self.trials.as_ref()
    }

    /// Refuses a search that nobody could repeat on paper.
    pub(crate) fn check_by_hand(&self) -> Result<(), Error> {
        match &self.trials {
            Some(trials) if !trials.is_given => {
                Err(Error::input(say::not_by_hand()).hint(say::example()))
            }
            _ => Ok(()),
        }
    }

    /// The nodes from the root down to the one with this index.
    pub(crate) fn line_to(&self, index: usize) -> Vec<Node<'_>> {
        let mut line: Vec<_> = Node::new(self, index).lineage().collect();
        line.reverse();
        line
    }
}

impl Node<'_> {
    /// The counts at the end of a Monte Carlo search.
    pub(crate) fn counts(&self) -> Option<Counts> {
        Some(self.trace().trials()?.counts(*self, usize::MAX))
    }
}

/// Searches from `root`, on its given counts if it has any.
pub(super) fn search<G: Game>(
    setup: &Arc<Setup<G>>,
    root: &G::State,
    rules: Rules,
) -> Result<Trace, Error> {
    let sampling = &rules.settings.sampling;
    let Some((tree, root)) = setup.game.in_tree(root).filter(|(tree, _)| tree.has_counts()) else {
        let grown = sampling.of_game((&setup.game, root), &rules.settings, true)?;
        return Ok(record(setup, root, grown, rules, false));
    };
    let (grown, states) = sampling.of_counts(tree, root)?;
    let game = with_new_nodes(tree, &states, &grown);
    let setup = Arc::new(Setup {
        skills: Box::new(super::position::OnlyRules),
        game,
        evaluator: Box::new(Estimates),
    });
    Ok(record(&setup, root, grown, rules, true))
}

/// Records the tree that a search has grown from `root`.
fn record<G: Game>(
    setup: &Arc<Setup<G>>,
    root: &G::State,
    grown: Grown,
    rules: Rules,
    is_given: bool,
) -> Trace {
    let (game, tree) = (&setup.game, &grown.tree);
    let mut recorder = Recorder::new(setup);
    let mut moves = Vec::new();
    let mut stats = Stats { nodes: tree.twigs.len() as u64, ..Stats::default() };
    stats.leaves = grown.trials.iter().filter(|trial| trial.result.is_some()).count() as u64;
    // For each node so far: its ply, and how many of its children have been recorded.
    let mut placed: Vec<(usize, usize)> = Vec::with_capacity(tree.twigs.len());
    for (number, twig) in (1..).zip(&tree.twigs) {
        let mut state = root.clone();
        let mut edge = None;
        let mut ply = 0;
        if let Some(parent) = twig.parent {
            let sibling = placed[parent].1;
            placed[parent].1 += 1;
            moves.clear();
            game.moves(recorder.state(parent), &mut moves);
            state = game.play(recorder.state(parent), moves[sibling]);
            (edge, ply) =
                (Some((parent as u64 + 1, sibling as u32, moves[sibling])), placed[parent].0 + 1);
        }
        placed.push((ply, 0));
        stats.by_ply.resize(stats.by_ply.len().max(ply + 1), 0);
        stats.by_ply[ply] += 1;
        recorder.observe(Event::Generated { state: &state, edge, with_siblings: false });
        recorder.observe(match game.outcome(&state) {
            Some(_) => Event::Scored { node: number },
            None => Event::Expanded { node: number, children: twig.children.len() },
        });
    }
    // The line that is picked out: on given counts the last selection, else the most visited.
    let most_visited = std::iter::successors(Some(0), |&node| tree.best_child(node)).last();
    let end = grown.trials.last().filter(|_| is_given).map(|trial| trial.selected).or(most_visited);
    recorder.choose_line_to(end.unwrap_or(0));

    let mut trace = recorder.finish(rules, Summary { stats, ..Summary::empty() });
    if let Some(best) = tree.best_child(0) {
        let visits = |node: &Node| tree.twigs[node.index()].counts.visits;
        let best = Node::new(&trace, best);
        let tied = trace
            .root()
            .children()
            .into_iter()
            .filter(|child| *child != best && visits(child) == visits(&best));
        (trace.summary.best_move, trace.summary.tied_moves) =
            (best.move_name(), tied.filter_map(|child| child.move_name()).collect());
    }
    trace.trials = Some(Iterations { grown, is_given, history: OnceLock::new() });
    trace
}

/// A tree of counts with the nodes that the search added, named N1, N2… `states` are the given.
fn with_new_nodes(tree: &Tree, states: &[TreeState], grown: &Grown) -> Tree {
    let mut nodes = tree.nodes.to_vec();
    let mut places: Vec<_> = states.iter().map(|state| state.node).collect();
    let is_free = |name: &String| tree.nodes.iter().all(|node| node.name.text() != *name);
    let mut names = (1..).map(|number| format!("N{number}")).filter(is_free);
    for twig in &grown.tree.twigs[states.len()..] {
        places.push(nodes.len() as u32);
        let edge = TreeEdge { node: nodes.len() as u32, ..TreeEdge::default() };
        nodes[places[twig.parent.unwrap_or(0)] as usize].children.push(edge);
        let mut node = TreeNode {
            name: TreeName::Given(names.next().unwrap_or_default().into()),
            ..TreeNode::default()
        };
        node.extra_mut().counts = Some(Counts::default());
        nodes.push(node);
    }
    Tree { nodes: Arc::new(nodes), ..tree.clone() }
}
