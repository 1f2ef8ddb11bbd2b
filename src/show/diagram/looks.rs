//! How each node of a diagram looks at a step.

use super::Diagram;
use crate::base::messages::{Localize, picture, report};
use crate::search::trace::{Item, Node, Pace, Phase, Replay, Step};
use crate::show::algorithm::Frame;
use crate::show::{Ask, Feature, Look, phrases};

/// Whether a step shows the node's value on its way up. A key step shows where a value came from,
/// and where it goes.
fn is_rising(node: Node, replay: &Replay, step: usize) -> bool {
    let Some(parent) = node.parent() else { return false };
    match (replay.step(node.trace(), step), replay.pace()) {
        (Step::BackUp(child), _) => child == node,
        (Step::Finish(done), Pace::Key) => done == node || done.chosen() == Some(node),
        (Step::Cut(at), Pace::Key) => at == parent && at.searched_children().last() == Some(&node),
        _ => false,
    }
}

impl Diagram<'_> {
    /// The step of the cut that skips this item, if one does.
    fn skipped_at(&self, item: Item) -> Option<usize> {
        let cutter =
            std::iter::successors(Some(item), Item::parent).find_map(|above| above.searched());
        let cutter = cutter.or_else(|| item.node()?.parent());
        item.searched().is_none().then(|| {
            self.replay
                .as_ref()
                .zip(cutter)
                .and_then(|(replay, node)| replay.cut(node))
                .unwrap_or(0)
        })
    }

    /// The steps at which a card's look may change, in order.
    pub(crate) fn moments(&self, place: usize) -> Vec<usize> {
        let item = self.outline.item(place);
        let Some(replay) = &self.replay else { return Vec::new() };
        let mut steps = vec![1, replay.last()];
        if let Some(node) = item.node() {
            steps.extend(self.trace().presenter().moments(node, replay));
        }
        steps.extend(self.skipped_at(item));
        steps.extend(item.node().map(|node| replay.generated(node)));
        if let Some(node) = item.searched() {
            steps.extend(
                [replay.entered(node), replay.finished(node)].into_iter().chain(replay.cut(node)),
            );
            // What a step picks out is plain again at the next.
            let mut lit: Vec<_> =
                node.searched_children().into_iter().map(|child| replay.backed_up(child)).collect();
            lit.push(replay.backed_up(node));
            if let Some(parent) = node.parent().filter(|_| replay.pace() == Pace::Key) {
                lit.extend(replay.cut(parent).into_iter().chain([replay.finished(parent)]));
            }
            steps.extend(lit.into_iter().flat_map(|step| [step, step.saturating_add(1)]));
        }
        steps.retain(|step| (1..=replay.last()).contains(step));
        steps.sort_unstable();
        steps.dedup();
        steps
    }

    /// The look of every card at the diagram's step.
    pub(crate) fn looks(&self) -> Vec<Look> {
        let current = self
            .replay
            .as_ref()
            .zip(self.at)
            .map(|(replay, at)| replay.step(self.trace(), at).subject());
        let is_current = |place| current.is_some() && self.outline.item(place).node() == current;
        (0..self.cards.len())
            .map(|place| (place, self.look(place, self.at)))
            .map(|(place, look)| Look { current: look.current || is_current(place), ..look })
            .collect()
    }

    /// A card's look at a step, or once the search is over.
    pub(crate) fn look(&self, place: usize, step: Option<usize>) -> Look {
        let item = self.outline.item(place);
        let card = &self.cards[place];
        let drawing = self.drawing;
        if !drawing.written.is_empty() {
            return drawing.written.get(&item.path()).cloned().unwrap_or_default();
        }
        let frame = Frame {
            drawing,
            replay: self.replay.as_ref(),
            strategy: &self.strategy,
            winners: &self.truth,
            lang: self.lang,
        };
        if let Some(look) =
            item.node().and_then(|node| self.trace().presenter().look(node, step, &frame))
        {
            return look;
        }
        let given = card.score.clone().unwrap_or_default();
        if drawing.blank {
            let limits = if self.has_limits() && !card.is_leaf {
                vec!["α".into(), "β".into()]
            } else {
                Vec::new()
            };
            let to_fill = match card.is_leaf {
                _ if self.trace().is_only_posed() && !drawing.asked.is_empty() => false,
                true => drawing.asks(Ask::Leaves) && !self.trace().is_explicit_tree(),
                false => drawing.asks(Ask::Values),
            };
            return Look { value: given, to_fill, limits, ..Look::default() };
        }
        let timeline = self.replay.as_ref().zip(step);
        let skipped = match timeline {
            Some((_, step)) => self.skipped_at(item).is_some_and(|at| at <= step),
            None => item.searched().is_none(),
        };
        let phase = match (item.node(), timeline) {
            (Some(node), Some((replay, step))) => replay.phase(node, step),
            (Some(node), None) if node.searched() => Phase::Done,
            (Some(_), None) => Phase::Skipped,
            (None, _) => Phase::Unborn,
        };
        let named = self.trace().is_explicit_tree();
        let mut look = Look {
            hidden: phase == Phase::Unborn && !skipped && !named,
            faded: skipped || phase == Phase::Unborn,
            skipped,
            crossed: skipped
                && drawing.shows(Feature::Cuts)
                && item.parent().is_some_and(|parent| parent.searched().is_some()),
            value: if named || skipped { given } else { String::new() },
            ..Look::default()
        };
        if let Some(node) = item.node().filter(|_| phase != Phase::Unborn) {
            look.number = if drawing.shows(Feature::Numbers) {
                format!("#{}", node.id())
            } else {
                String::new()
            };
            if matches!(phase, Phase::Open | Phase::Done) {
                self.add_search(&mut look, node, place, step);
            }
        }
        look
    }

    /// Adds what the search has found at a node that it has entered.
    fn add_search(&self, look: &mut Look, node: Node, place: usize, step: Option<usize>) {
        let card = &self.cards[place];
        let drawing = self.drawing;
        let timeline = self.replay.as_ref().zip(step);
        let later =
            |child: Node| timeline.is_some_and(|(replay, step)| replay.backed_up(child) > step);
        let open = timeline.filter(|(replay, step)| *step < replay.finished(node));
        look.is_done = open.is_none();
        if let Some((replay, step)) = timeline.filter(|_| drawing.shows(Feature::Values)) {
            let value = || phrases::value(node).filter(|_| node.payoffs().is_none());
            let text = || value().map(|value| value.value.typeset()).unwrap_or_default();
            look.rising = is_rising(node, replay, step).then(text);
        }
        look.value = match (open, phrases::value(node)) {
            _ if !card.is_leaf && !drawing.shows(Feature::Values) => String::new(),
            (None, _) if node.payoffs().is_some() || drawing.shows(Feature::Bounds) => {
                node.trace().presenter().result(node).unwrap_or_default()
            }
            (None, value) => value.map(|value| value.value.typeset()).unwrap_or_default(),
            (Some((replay, step)), _) => node.trace().presenter().so_far(node, replay, step),
        };
        if self.has_limits() && !card.is_leaf {
            let mut limits = phrases::limits(node, later);
            let mut narrowing = phrases::narrowing(node, later);
            // A slide shows where each stands, and not how it got there.
            if drawing.is_tight() {
                for values in limits.iter_mut().flatten() {
                    values.drain(..values.len() - 1);
                }
                narrowing = Vec::from_iter(narrowing.pop());
            }
            look.limits.extend(limits.into_iter().flat_map(phrases::limit_lines));
            look.limits.extend(Some(narrowing.join("→")).filter(|text| !text.is_empty()));
            if let Some((replay, step)) = timeline {
                let latest = node
                    .changes()
                    .into_iter()
                    .rfind(|change| replay.backed_up(change.after) == step);
                look.changed_limit =
                    latest.map(|change| node.viewpoint().side(change.side) as usize);
            }
        }
        let made =
            timeline.is_none_or(|(replay, step)| replay.cut(node).is_some_and(|cut| cut <= step));
        if let Some([_, cut]) = node
            .trace()
            .presenter()
            .cut_names(node)
            .filter(|_| made && drawing.shows(Feature::Cuts))
        {
            // On a slide the cross says it.
            if !drawing.is_tight() {
                (look.remark, look.has_cut) = (cut.localize(self.lang), true);
            }
        } else if let Some(original) = node.same_as().filter(|_| drawing.shows(Feature::Links)) {
            look.link = self.places[original.index()].filter(|_| !drawing.merge);
            look.remark = if drawing.is_tight() && look.number.is_empty() {
                picture::seen().localize(self.lang)
            } else {
                format!("=#{}", original.id())
            };
        } else if node.breadth() > 0 && card.children == 0 {
            look.remark = "…".into();
        } else if card.is_leaf && self.trace().is_explicit_tree() && node.position().extra().is_loop
        {
            look.remark = format!(" {}", report::is_loop().get(self.lang));
        }
        let over = timeline.is_none_or(|(replay, step)| step == replay.last());
        if over && drawing.shows(Feature::Strategy) {
            let is_repeated =
                |id: &usize| self.trace().node(*id).and_then(|other| other.same_as()) == Some(node);
            look.chosen = self.strategy.contains(&node.id());
            look.is_joined = drawing.merge && self.strategy.iter().any(is_repeated);
        }
    }
}
