//! The tree as it stands at one step, a line per state. Any line can be had without the others,
//! so a window on a huge tree costs no more than one on a small tree.

use rustc_hash::FxHashSet;

use super::{TextStyle, phrases};
use crate::base::messages::{Lang, Localize, report};
use crate::search::Bound;
use crate::search::trace::{Node, Phase, Replay, Status};

pub(crate) struct Snapshot<'a> {
    pub(crate) replay: &'a Replay,
    pub(crate) step: usize,
    /// The states whose children are hidden.
    pub(crate) folded: &'a FxHashSet<usize>,
    /// A state whose value is being asked for, so that its best so far is left out.
    pub(crate) withheld: Option<usize>,
    pub(crate) lang: Lang,
}

impl Snapshot<'_> {
    fn children<'t>(&self, node: Node<'t>) -> Vec<Node<'t>> {
        let mut children =
            if self.folded.contains(&node.id()) { Vec::new() } else { node.children() };
        children.retain(|child| self.replay.generated(*child) <= self.step);
        children
    }

    fn next_sibling<'t>(&self, node: Node<'t>) -> Option<Node<'t>> {
        self.children(node.parent()?).into_iter().find(|other| other.sibling() > node.sibling())
    }

    /// The state on the line below.
    pub(crate) fn below<'t>(&self, node: Node<'t>) -> Option<Node<'t>> {
        self.children(node)
            .first()
            .copied()
            .or_else(|| node.lineage().find_map(|above| self.next_sibling(above)))
    }

    /// The state on the line above.
    pub(crate) fn above<'t>(&self, node: Node<'t>) -> Option<Node<'t>> {
        let elder = self
            .children(node.parent()?)
            .into_iter()
            .rfind(|other| other.sibling() < node.sibling());
        std::iter::successors(elder, |node| self.children(*node).pop()).last().or(node.parent())
    }

    /// Up to `count` states around this one, from the top down.
    pub(crate) fn around<'t>(&self, node: Node<'t>, count: usize) -> Vec<Node<'t>> {
        let below: Vec<_> =
            std::iter::successors(Some(node), |node| self.below(*node)).take(count).collect();
        let wanted = (count / 2).max(count - below.len());
        let mut lines: Vec<_> = std::iter::successors(self.above(node), |node| self.above(*node))
            .take(wanted)
            .collect();
        lines.reverse();
        lines.into_iter().chain(below).take(count).collect()
    }

    /// The state's value: final, or in brackets the best so far.
    pub(crate) fn value(&self, node: Node) -> String {
        match self.replay.phase(node, self.step) {
            Phase::Done => {
                node.trace().presenter().result(node).map_or_else(String::new, |value| {
                    let is_plain = node.bound() == Some(Bound::Exact) && node.counts().is_none();
                    TextStyle::Strong.on(&format!("{}{value}", if is_plain { "= " } else { "" }))
                })
            }
            Phase::Open if self.withheld == Some(node.id()) => String::new(),
            Phase::Open => node.trace().presenter().so_far(node, self.replay, self.step),
            Phase::Skipped => TextStyle::Faint.on(report::skipped().get(self.lang)),
            Phase::Waiting | Phase::Unborn => String::new(),
        }
    }

    /// α and β with their changes so far.
    pub(crate) fn limits(&self, node: Node) -> String {
        let entered = node.searched() && self.replay.entered(node) <= self.step;
        let limits = phrases::limits(node, |child| self.replay.backed_up(child) > self.step)
            .filter(|_| entered);
        limits.map(|limits| phrases::limit_lines(limits).join(" ")).unwrap_or_default()
    }

    /// A state's line; with `detailed`, its role and its α and β too. Only the last `levels`
    /// levels of indentation are drawn.
    pub(crate) fn line(&self, node: Node, detailed: bool, levels: usize) -> String {
        let stem = |(up, above): (usize, Node)| match (up == 0, self.next_sibling(above).is_some())
        {
            (true, true) => "├─",
            (true, false) => "└─",
            (false, true) => "│ ",
            (false, false) => "  ",
        };
        let mut stems: Vec<_> =
            node.lineage().take(node.ply().min(levels)).enumerate().map(stem).collect();
        stems.reverse();
        let over = self.step == self.replay.last();
        let is_inner = node.status() == Status::Inner;
        let cut = node
            .trace()
            .presenter()
            .cut_names(node)
            .filter(|_| self.replay.cut(node).is_some_and(|cut| cut <= self.step));
        let parts = [
            Some(TextStyle::of(node.seat()).on(&format!("#{}", node.id()))),
            node.move_name().filter(|_| !node.trace().is_explicit_tree()),
            Some(node.view().to_string()).filter(|state| state.len() <= 20 || detailed),
            (is_inner && detailed).then(|| phrases::mover(node.seat()).localize(self.lang)),
            Some(self.value(node)),
            (is_inner && detailed).then(|| self.limits(node)),
            cut.map(|[_, name]| TextStyle::Bad.on(name.get(self.lang))),
            node.same_as()
                .filter(|_| self.replay.entered(node) <= self.step)
                .map(|original| format!("=#{}", original.id())),
            (over && node.trace().strategy().contains(&node)).then(|| TextStyle::Good.on("*")),
            self.folded.contains(&node.id()).then(|| "[+]".into()),
        ];
        stems.concat()
            + &parts
                .into_iter()
                .flatten()
                .filter(|part| !part.is_empty())
                .collect::<Vec<_>>()
                .join(" ")
    }
}
