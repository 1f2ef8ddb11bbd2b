//! The part of a tree that is shown: recorded nodes, and the ones that cuts skipped.

use std::ops::Range;

use super::{Branch, Node, Position, Status, Trace};
use crate::base::error::Error;
use crate::base::limits::Watch;
use crate::base::score::{Score, Value};
use crate::game::{Pattern, Role, View};
use crate::search::over_budget;

/// How much to show of what the search never generated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Skipped {
    #[default]
    Nothing,
    /// The skipped children, without their subtrees.
    Children,
    /// Whole skipped subtrees.
    Subtrees,
    /// Those, and the subtrees below repeats: the tree that plain minimax would search.
    Everything,
}

/// Which nodes an outline holds, and in what order.
#[derive(Clone, Debug, Default)]
pub(crate) struct Scope {
    /// The state at the top; the root if `None`.
    pub(crate) focus: Option<usize>,
    /// Which of the top's children, by their places in natural order; all if `None`.
    pub(crate) branches: Option<Range<usize>>,
    /// The most levels below the top.
    pub(crate) depth: Option<usize>,
    /// Only the chosen line and its siblings.
    pub(crate) strategy_only: bool,
    /// Children as they were searched, rather than in natural order.
    pub(crate) as_searched: bool,
    pub(crate) skipped: Skipped,
    /// What may stop the listing, since skipped subtrees can take longer than the search did.
    pub(crate) watch: Watch,
}

impl Scope {
    /// Whether every recorded node is in it.
    pub(crate) fn is_whole(&self) -> bool {
        self.focus.is_none()
            && self.branches.is_none()
            && self.depth.is_none()
            && !self.strategy_only
    }

    /// The recorded nodes, under the search's own time limit.
    pub(crate) fn watched(trace: &Trace) -> Scope {
        Scope { watch: trace.rules.settings.watch.clone(), ..Scope::default() }
    }
}

/// A tree to show, in preorder.
pub(crate) struct Outline<'a> {
    trace: &'a Trace,
    entries: Vec<Entry>,
    unrecorded: Vec<Unrecorded>,
}

#[derive(Clone, Copy)]
struct Entry {
    source: Source,
    parent: u32,
    /// The place after the last descendant.
    end: u32,
}

#[derive(Clone, Copy)]
enum Source {
    Recorded(u32),
    Unrecorded(u32),
}

struct Unrecorded {
    branch: Branch,
    sibling: usize,
    ply: usize,
}

/// One node of an outline.
#[derive(Clone, Copy)]
pub(crate) struct Item<'a> {
    outline: &'a Outline<'a>,
    place: usize,
}

impl<'a> Outline<'a> {
    /// The outline, or a refusal if it would add more than the node budget to the trace.
    pub(crate) fn new(trace: &'a Trace, scope: &Scope) -> Result<Outline<'a>, Error> {
        let budget = trace.rules.settings.max_nodes.max(crate::base::limits::MAX_NODES);
        Outline::up_to(trace, scope, trace.nodes().len() + budget)?
            .ok_or_else(|| over_budget(budget))
    }

    /// The outline, or `None` if it has more than `most` nodes.
    pub(crate) fn up_to(
        trace: &'a Trace,
        scope: &Scope,
        most: usize,
    ) -> Result<Option<Self>, Error> {
        let top = trace.find(scope.focus.unwrap_or(1))?;
        let line: Vec<_> = std::iter::successors(Some(top), Node::chosen).collect();
        let mut outline = Outline { trace, entries: Vec::new(), unrecorded: Vec::new() };
        let mut waiting = vec![(Source::Recorded(top.index() as u32), 0)];
        let mut listed = 0;
        while let Some((source, parent)) = waiting.pop() {
            scope.watch.tick(&mut listed)?;
            let place = outline.entries.len();
            if place + waiting.len() >= most {
                return Ok(None);
            }
            outline.entries.push(Entry { source, parent, end: place as u32 + 1 });
            let item = outline.item(place);
            let depth = item.ply() - top.ply();
            let wanted = !scope.strategy_only
                || item.node().is_some_and(|node| line.get(depth) == Some(&node));
            if wanted && scope.depth.is_none_or(|limit| depth < limit) {
                let children = outline.children_to_show(place, scope);
                waiting.extend(children.into_iter().rev().map(|child| (child, place as u32)));
            }
        }
        for place in (1..outline.entries.len()).rev() {
            let Entry { parent, end, .. } = outline.entries[place];
            let parent = &mut outline.entries[parent as usize];
            parent.end = parent.end.max(end);
        }
        Ok(Some(outline))
    }

    fn children_to_show(&mut self, place: usize, scope: &Scope) -> Vec<Source> {
        let item = self.item(place);
        let (node, ply) = (item.node(), item.ply());
        let mut recorded = node.map(|node| node.children()).unwrap_or_default();
        if let Some(trials) = self.trace.trials().filter(|trials| trials.is_given) {
            recorded.retain(|child| scope.skipped != Skipped::Everything || !trials.is_new(*child));
        }
        if scope.skipped == Skipped::Everything {
            recorded.retain(|child| !child.is_searched_again());
        }
        let needs = match node.map(|node| (node.status(), node.cut())) {
            Some((Status::Leaf, _) | (Status::Inner, None)) => None,
            Some((Status::Inner, Some(_))) => Some(Skipped::Children),
            Some((Status::Repeat, _)) => Some(Skipped::Everything),
            _ => Some(Skipped::Subtrees),
        };
        let reveal =
            needs.is_some_and(|needs| scope.skipped as u8 >= needs as u8) && !item.is_leaf();
        let branches =
            if reveal { item.position().kept_branches(&self.trace.rules) } else { Vec::new() };

        let key = |turn, sibling| (if scope.as_searched { turn } else { 0 }, sibling);
        let mut children: Vec<_> = recorded
            .iter()
            .map(|child| {
                (key(child.turn(), child.sibling()), Source::Recorded(child.index() as u32))
            })
            .collect();
        let known: Vec<_> = recorded.iter().map(Node::sibling).collect();
        for (sibling, branch) in branches.into_iter().enumerate() {
            if known.binary_search(&sibling).is_err() {
                children.push((
                    key(u32::MAX, sibling),
                    Source::Unrecorded(self.unrecorded.len() as u32),
                ));
                self.unrecorded.push(Unrecorded { branch, sibling, ply: ply + 1 });
            }
        }
        if let Some(wanted) = scope.branches.as_ref().filter(|_| place == 0) {
            children.retain(|((_, sibling), _)| wanted.contains(sibling));
        }
        children.sort_by_key(|child| child.0);
        children.into_iter().map(|child| child.1).collect()
    }

    pub(crate) fn trace(&self) -> &'a Trace {
        self.trace
    }

    pub(crate) fn item(&self, place: usize) -> Item<'_> {
        Item { outline: self, place }
    }

    /// The item at a path from the top.
    pub(crate) fn find(&self, path: &[usize]) -> Option<Item<'_>> {
        let mut item = self.item(0);
        for &index in path {
            item = item.children().find(|child| child.sibling() == index)?;
        }
        Some(item)
    }

    /// Every item, each before its children.
    pub(crate) fn items(&self) -> impl ExactSizeIterator<Item = Item<'_>> + DoubleEndedIterator {
        (0..self.entries.len()).map(|place| self.item(place))
    }
}

impl<'a> Item<'a> {
    fn entry(&self) -> Entry {
        self.outline.entries[self.place]
    }

    /// Asks the recorded node, or else the branch that stands for it.
    fn either<T>(
        &self,
        node: impl FnOnce(Node<'a>) -> T,
        other: impl FnOnce(&Unrecorded) -> T,
    ) -> T {
        match self.entry().source {
            Source::Recorded(index) => node(Node::new(self.outline.trace, index as usize)),
            Source::Unrecorded(index) => other(&self.outline.unrecorded[index as usize]),
        }
    }

    pub(crate) fn trace(&self) -> &'a Trace {
        self.outline.trace
    }

    /// The item's place in preorder.
    pub(crate) fn place(&self) -> usize {
        self.place
    }

    /// The recorded node, unless the search never generated this one.
    pub(crate) fn node(&self) -> Option<Node<'a>> {
        self.either(Some, |_| None)
    }

    /// The recorded node, if it was searched.
    pub(crate) fn searched(&self) -> Option<Node<'a>> {
        self.node().filter(Node::searched)
    }

    pub(crate) fn parent(&self) -> Option<Item<'a>> {
        (self.place > 0).then(|| self.outline.item(self.entry().parent as usize))
    }

    pub(crate) fn children(&self) -> impl Iterator<Item = Item<'a>> + use<'a> {
        let outline = self.outline;
        let end = self.entry().end as usize;
        let within = move |place: usize| (place < end).then(|| outline.item(place));
        std::iter::successors(within(self.place + 1), move |child| {
            within(child.entry().end as usize)
        })
    }

    /// This item and all below it.
    pub(crate) fn subtree(&self) -> impl Iterator<Item = Item<'a>> + use<'a> {
        let outline = self.outline;
        (self.place..self.entry().end as usize).map(|place| outline.item(place))
    }

    /// The index among kept siblings, in natural order.
    pub(crate) fn sibling(&self) -> usize {
        self.either(|node| node.sibling(), |other| other.sibling)
    }

    pub(crate) fn is_last_child(&self) -> bool {
        self.parent().is_none_or(|parent| parent.entry().end == self.entry().end)
    }

    pub(crate) fn ply(&self) -> usize {
        self.either(|node| node.ply(), |other| other.ply)
    }

    pub(crate) fn path(&self) -> Vec<usize> {
        self.either(
            |node| node.path(),
            |other| {
                let mut path = self
                    .parent()
                    .map(|parent| crate::base::limits::with_stack(|| parent.path()))
                    .unwrap_or_default();
                path.push(other.sibling);
                path
            },
        )
    }

    pub(crate) fn position(&self) -> Position {
        self.either(|node| node.position(), |other| other.branch.position.clone())
    }

    pub(crate) fn view(&self) -> View {
        self.either(|node| node.view(), |other| other.branch.position.view())
    }

    pub(crate) fn role(&self) -> Role {
        self.either(|node| node.role(), |other| other.branch.position.role())
    }

    pub(crate) fn move_name(&self) -> Option<String> {
        self.either(|node| node.move_name(), |other| Some(other.branch.name.clone()))
    }

    pub(crate) fn odds(&self) -> Option<Score> {
        self.either(|node| node.odds(), |other| other.branch.odds.clone())
    }

    /// Whether the search would stop here, had it come.
    pub(crate) fn is_leaf(&self) -> bool {
        match self.node().map(|node| node.status()) {
            Some(Status::Leaf) => true,
            Some(Status::Inner) => false,
            _ => self.position().is_leaf(&self.outline.trace.rules, self.ply()),
        }
    }

    /// A leaf's score, whether or not the search asked for it. Only two-sided searches have any.
    pub(crate) fn leaf_score(&self) -> Option<Score> {
        if !self.trace().rules.is_two_sided() || self.is_unknown() {
            return None;
        }
        let unasked = || self.position().leaf_score(&self.outline.trace.rules, self.ply()).ok();
        self.is_leaf().then(|| self.node().and_then(|node| node.value()).or_else(unasked))?
    }

    /// What the question says of it: a leaf's score or tuple, or its counts before the search.
    pub(crate) fn given(&self) -> Option<Value> {
        match self.trace().trials() {
            Some(trials) if trials.is_given => Some(Value::Counts(trials.counts(self.node()?, 0))),
            Some(_) => None,
            None => self.leaf_payoffs().map(Value::Tuple).or(self.leaf_score().map(Value::Score)),
        }
    }

    /// A tree's own picture of the state, if it has one.
    pub(crate) fn pattern(&self) -> Option<Pattern> {
        if !self.trace().is_explicit_tree() {
            return None;
        }
        let pattern = self.position().extra().pattern.clone()?;
        Some(match self.parent().and_then(|parent| parent.position().extra().pattern.clone()) {
            Some(before) => pattern.after(&before),
            None => pattern,
        })
    }

    pub(crate) fn is_unknown(&self) -> bool {
        self.trace().is_explicit_tree()
            && self.searched().is_none()
            && self.position().extra().is_unknown
    }

    /// The cell of the mark that the last move added.
    pub(crate) fn new_mark(&self, view: &View) -> Option<usize> {
        view.grid()?;
        let recorded = || Some(self.node()?.parent()?.view());
        view.new_mark(&self.parent().map(|parent| parent.view()).or_else(recorded)?)
    }
}
