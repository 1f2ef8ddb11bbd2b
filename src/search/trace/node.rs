//! One state of a trace.

use std::fmt;

use petgraph::graph::NodeIndex;
use petgraph::visit::EdgeRef;

use super::store::Record;
use super::{Branch, Link, Position, Status, Trace};
use crate::base::messages::{Text, narration as say};
use crate::base::score::{Score, Value};
use crate::game::{Role, Side, View};
use crate::search::{Bound, Bounded, Cut, Interval, Viewpoint, Window};

/// A state in a [`Trace`]. Scores are from MAX's side under every algorithm.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    trace: &'a Trace,
    index: usize,
}

/// What a node knew once it had taken in one of its children.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    /// A MAX or MIN node's value so far, and its α or β.
    Best { value: Score, limit: Score },
    /// What is known about a chance node's value.
    Between(Interval),
}

/// A change of a node's α (by MAX) or β (by MIN).
#[derive(Clone)]
pub(crate) struct Change<'a> {
    pub(crate) side: Side,
    pub(crate) to: Score,
    /// The child whose value made the change.
    pub(crate) after: Node<'a>,
}

impl<'a> Node<'a> {
    pub(super) fn new(trace: &'a Trace, index: usize) -> Self {
        Node { trace, index }
    }

    fn record(&self) -> &'a Record {
        &self.trace.graph[NodeIndex::new(self.index)]
    }

    fn linked(&self, link: Link) -> impl Iterator<Item = Node<'a>> + use<'a> {
        let trace = self.trace;
        let edges = trace
            .graph
            .edges(NodeIndex::new(self.index))
            .filter(move |edge| *edge.weight() == link);
        edges.map(move |edge| Node::new(trace, edge.target().index()))
    }

    /// The state's number: 1 for the root, then in order of generation.
    pub fn id(&self) -> usize {
        self.index + 1
    }

    /// The state that this one was generated from.
    pub fn parent(&self) -> Option<Node<'a>> {
        self.trace.node(self.record().parent as usize)
    }

    /// The children that were generated, in natural order.
    pub fn children(&self) -> Vec<Node<'a>> {
        let mut children: Vec<_> = self.linked(Link::Move).collect();
        children.sort_by_key(|child| (child.sibling(), child.index));
        children
    }

    /// The index among kept siblings, in natural order, of each state from below the root to here.
    pub fn path(&self) -> Vec<usize> {
        let mut path = vec![0; self.ply()];
        for (index, node) in path.iter_mut().rev().zip(self.lineage()) {
            *index = node.sibling();
        }
        path
    }

    /// How many moves from the root this state is.
    pub fn ply(&self) -> usize {
        usize::from(self.record().ply)
    }

    /// The name of the move that led here.
    pub fn move_name(&self) -> Option<String> {
        self.trace.states.move_name(self.parent()?.index, self.index)
    }

    /// What the state looks like.
    pub fn view(&self) -> View {
        self.trace.states.view(self.index)
    }

    /// The state as the start of a new search.
    pub fn position(&self) -> Position {
        self.trace.states.position(self.index)
    }

    /// Who moves.
    pub fn role(&self) -> Role {
        self.record().role
    }

    /// What the search did with the state.
    pub fn status(&self) -> Status {
        self.record().status
    }

    /// The state's place in the order of expansion, from 1.
    pub fn expansion(&self) -> Option<usize> {
        Some(self.record().expansion as usize).filter(|&place| place > 0)
    }

    /// The value returned, unless the state was pruned. Under max^n it is the first player's.
    pub fn value(&self) -> Option<Score> {
        self.searched().then(|| self.trace.scores.unpack(self.record().value))
    }

    /// What the node ends with under any algorithm: its value, its tuple or its counts.
    pub fn result(&self) -> Option<Value> {
        let tuple = || self.payoffs().cloned().map(Value::Tuple);
        self.counts().map(Value::Counts).or_else(tuple).or_else(|| self.value().map(Value::Score))
    }

    /// What the search proved about that value.
    pub fn bound(&self) -> Option<Bound> {
        self.searched().then(|| self.record().bound)
    }

    /// α on entry, under an algorithm that prunes.
    pub fn alpha(&self) -> Option<Score> {
        self.window().map(|window| window.alpha)
    }

    /// β on entry, under an algorithm that prunes.
    pub fn beta(&self) -> Option<Score> {
        self.window().map(|window| window.beta)
    }

    /// The cut made here, if it skipped something.
    pub fn cut(&self) -> Option<Cut> {
        self.record().cut
    }

    /// The state that a repeat took its value from.
    pub fn same_as(&self) -> Option<Node<'a>> {
        (self.status() == Status::Repeat).then(|| self.linked(Link::SameAs).next())?
    }

    /// The cell of the mark that the last move added to `view`, which is this node's.
    pub(crate) fn new_mark(&self, view: &View) -> Option<usize> {
        view.new_mark(&self.parent()?.view())
    }

    /// The node in a sentence: "state 4", or "B".
    pub(crate) fn title(&self) -> Text {
        match self.view() {
            View::Name(name) => Text::plain(name),
            _ => say::the_state(self.id()),
        }
    }

    pub(crate) fn trace(&self) -> &'a Trace {
        self.trace
    }

    pub(crate) fn index(&self) -> usize {
        self.index
    }

    pub(crate) fn sibling(&self) -> usize {
        self.record().sibling as usize
    }

    /// This node, its parent, and so on up to the root.
    pub(crate) fn lineage(&self) -> impl Iterator<Item = Node<'a>> + use<'a> {
        std::iter::successors(Some(*self), Node::parent)
    }

    pub(crate) fn searched(&self) -> bool {
        self.status() != Status::Pruned
    }

    /// A key that sorts nodes in the order in which they were entered, pruned ones last.
    pub(crate) fn turn(&self) -> u32 {
        self.record().entered.wrapping_sub(1)
    }

    pub(crate) fn generated_with_siblings(&self) -> bool {
        self.record().with_siblings
    }

    /// How many children the node kept, searched or not.
    pub(crate) fn breadth(&self) -> usize {
        self.record().children as usize
    }

    /// The plies left, under a depth limit.
    pub(crate) fn level(&self) -> Option<usize> {
        Some(self.trace.rules.settings.depth? as usize - self.ply())
    }

    /// The odds of the chance move that led here.
    pub(crate) fn odds(&self) -> Option<Score> {
        let parent = self.parent().filter(|parent| parent.role() == Role::Chance)?;
        self.trace.states.odds(parent.index, self.index, parent.breadth())
    }

    /// Whose side the algorithm shows this node's numbers from.
    pub(crate) fn viewpoint(&self) -> Viewpoint {
        self.trace.rules.viewpoint(self.role())
    }

    pub(crate) fn bounded(&self) -> Option<Bounded> {
        Some(Bounded { value: self.value()?, bound: self.bound()? })
    }

    pub(crate) fn window(&self) -> Option<Window> {
        (self.searched() && self.trace.rules.prunes()).then(|| {
            let [alpha, beta] = self.record().window.map(|limit| self.trace.scores.unpack(limit));
            Window::new(alpha, beta)
        })
    }

    /// α and β when the node returned.
    pub(crate) fn final_window(&self) -> Option<Window> {
        let mut window = self.window()?;
        for change in &self.changes() {
            window.tighten(change.side, &change.to);
        }
        Some(window)
    }

    pub(crate) fn chosen(&self) -> Option<Node<'a>> {
        let sibling = (self.record().chosen as usize).checked_sub(1)?;
        // Of two searches of that child, one that is exact can be followed further.
        let searches = self.linked(Link::Move).filter(|child| child.sibling() == sibling);
        searches.max_by_key(|child| (child.bound() == Some(Bound::Exact), child.index))
    }

    /// The children that were searched, in that order.
    pub(crate) fn searched_children(&self) -> Vec<Node<'a>> {
        let mut children: Vec<_> = self.linked(Link::Move).filter(Node::searched).collect();
        children.sort_by_key(Node::turn);
        children
    }

    /// The moves that a cut here skipped, in natural order.
    pub(crate) fn skipped(&self) -> Vec<Branch> {
        if self.cut().is_none() {
            return Vec::new();
        }
        let mut branches: Vec<_> =
            self.position().kept_branches(&self.trace.rules).into_iter().map(Some).collect();
        for child in self.linked(Link::Move).filter(Node::searched) {
            branches[child.sibling()] = None;
        }
        branches.into_iter().flatten().collect()
    }

    /// Whether the node's cut is because its mover has the limit of the leaves.
    pub(crate) fn stopped_at_limit(&self) -> bool {
        let Some((side, value)) = self.role().side().zip(self.value()) else { return false };
        self.cut().is_some() && self.trace.rules.is_best_possible(side, &value)
    }

    /// What the parent knew after it took in this node.
    pub(crate) fn parent_progress(&self) -> Option<Progress> {
        let parent = self.parent().filter(|_| self.searched())?;
        let [first, second] =
            self.record().parent_after.map(|score| self.trace.scores.unpack(score));
        Some(match parent.role() {
            Role::Chance => Progress::Between(Interval { low: first, high: second }),
            _ => Progress::Best { value: first, limit: second },
        })
    }

    /// The sibling that was searched just before this node.
    pub(crate) fn elder(&self) -> Option<Node<'a>> {
        self.trace.node(self.record().elder as usize)
    }

    /// Whether this is the second search of its parent's child.
    pub(crate) fn is_searched_again(&self) -> bool {
        self.elder().is_some_and(|elder| elder.sibling() == self.sibling())
    }

    /// Where this node's α (for MAX) or β (for MIN) came from: the earlier state whose value it
    /// is, or the chance node above that worked it out. `None` if it is the starting window's.
    pub(crate) fn source_of_limit(&self, side: Side) -> Option<Node<'a>> {
        let limit = self.window()?.limit(side).clone();
        self.lineage().find_map(|node| {
            let parent = node.parent()?;
            if parent.role() == Role::Chance {
                return self.trace.rules.across_chance.as_ref().map(|_| parent);
            }
            let elders = std::iter::successors(node.elder(), Node::elder);
            let inherited =
                self.trace.rules.settings.deep_cuts && *parent.window()?.limit(side) == limit;
            let sets_limit = parent.role() == side.into() && !inherited;
            elders.filter(|elder| sets_limit && elder.value().as_ref() == Some(&limit)).last()
        })
    }

    /// Each change of α or β after entry.
    pub(crate) fn changes(&self) -> Vec<Change<'a>> {
        let (Some(side), Some(window)) = (self.role().side(), self.window()) else {
            return Vec::new();
        };
        let mut changes: Vec<Change<'a>> = Vec::new();
        for child in self.searched_children() {
            let current = changes.last().map_or(window.limit(side), |change| &change.to);
            if let Some(Progress::Best { limit, .. }) = child.parent_progress()
                && limit != *current
            {
                changes.push(Change { side, to: limit, after: child });
            }
        }
        changes
    }
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.trace, other.trace) && self.index == other.index
    }
}

impl Eq for Node<'_> {}

impl fmt::Debug for Node<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Node({}: {})", self.id(), self.view())
    }
}
