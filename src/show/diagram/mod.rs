//! What a picture holds: its nodes, its steps and its caption.

pub(crate) mod card;
pub(crate) mod legend;
pub(crate) mod looks;
pub(crate) mod merging;

use rustc_hash::FxHashMap;

use super::algorithm::{self, narrate_at};
use super::code::Code;
use super::{Ask, Card, Drawing, Feature, Naming, Options, phrases};
use crate::base::error::Error;
use crate::base::keywords::Keyword;
use crate::base::messages::{Lang, Localize, Text, amount, narration, picture as say};
use crate::game::{Seat, Side, View};
use crate::search::trace::{Item, Outline, Replay, Scope, Skipped, Step, Trace};

/// The most moves of a merged picture. Laying a graph out takes longer than a tree.
const MOST_MERGED: usize = 1000;
/// Heaps are drawn as sticks if no position has more of them, or a larger one.
const MOST_ROWS_AND_STICKS: (usize, u32) = (6, 8);

/// Beyond this many nodes a game's skipped subtrees would swamp what was searched, so only their
/// tops are drawn.
const MOST_WITH_SUBTREES: usize = 1000;

pub(crate) struct Diagram<'a> {
    pub(crate) outline: Outline<'a>,
    pub(crate) cards: Vec<Card>,
    pub(crate) drawing: &'a Drawing,
    pub(crate) lang: Lang,
    /// The steps, if any but the last is to be drawn.
    pub(crate) replay: Option<Replay>,
    /// The step to draw.
    pub(crate) at: Option<usize>,
    /// The place of each recorded node, where there are links to follow.
    pub(crate) places: Vec<Option<usize>>,
    pub(crate) strategy: Vec<usize>,
    /// In a Monte Carlo search, the winner after each of the root's first moves under perfect play.
    pub(crate) truth: Vec<Option<Side>>,
    /// The code, if it is drawn.
    pub(crate) code: Option<Code>,
    has_sidebar: bool,
}

impl<'a> Diagram<'a> {
    /// The players and chance, where each moves at some node that is drawn.
    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> {
        Seat::ALL
            .iter()
            .copied()
            .filter(|seat| self.cards.iter().any(|card| card.seat == *seat && !card.is_leaf))
    }

    /// The diagram, or a refusal if it has more than the `most` nodes that `format` holds.
    pub(crate) fn new(
        trace: &'a Trace,
        options: &'a Options,
        format: &str,
        most: usize,
    ) -> Result<Self, Error> {
        let drawing = &options.drawing;
        if drawing.blank {
            trace.check_by_hand()?;
        }
        let outline = |skipped, most| {
            Outline::up_to(trace, &Scope { skipped, ..options.scope.clone() }, most)
        };
        let outline = if drawing.merge {
            if !trace.rules().settings.transpositions {
                return Err(Error::input(say::merge_needs_transpositions()));
            }
            if drawing.blank && trace.rules().may_skip() {
                return Err(Error::input(say::blank_conflict(Text::flag("--merge"))));
            }
            let skipped =
                if drawing.shows(Feature::Skipped) { Skipped::Children } else { Skipped::Nothing };
            let too_many = || {
                Error::limit(say::too_many(Text::flag("--merge"), amount::moves(MOST_MERGED)))
                    .hint(say::narrow())
            };
            let merged = outline(skipped, MOST_MERGED + 1)?.ok_or_else(too_many)?;
            Some(merged).filter(|merged| merged.items().len() <= most)
        } else if drawing.blank {
            outline(Skipped::Everything, most)?
        } else if drawing.shows(Feature::Skipped) {
            let whole = outline(
                Skipped::Subtrees,
                if trace.is_explicit_tree() { most } else { MOST_WITH_SUBTREES.min(most) },
            )?;
            whole.map_or_else(|| outline(Skipped::Children, most), |whole| Ok(Some(whole)))?
        } else {
            outline(Skipped::Nothing, most)?
        };
        let outline = outline.ok_or_else(|| {
            Error::limit(say::too_many(format, amount::states(most))).hint(say::narrow())
        })?;
        let top = outline.item(0).ply();
        let card = |item: Item| Card::new(item, item.ply() - top, drawing, options.lang);
        let cards = outline.items().map(card).collect();
        let mut places =
            vec![None; if trace.rules().settings.transpositions { trace.nodes().len() } else { 0 }];
        for (item, node) in outline.items().filter_map(|item| Some((item, item.node()?))) {
            if let Some(place) = places.get_mut(node.index()) {
                *place = Some(item.place());
            }
        }
        let replay = drawing.at.map(|_| options.replay(trace));
        let at = replay.as_ref().zip(drawing.at).map(|(replay, at)| replay.find(at)).transpose()?;
        let strategy = trace.strategy().iter().map(|node| node.id()).collect();
        let truth =
            trace.trials().map(|_| trace.root().position().game().winners()).unwrap_or_default();
        let mut diagram = Diagram {
            outline,
            cards,
            drawing,
            lang: options.lang,
            replay,
            at,
            places,
            strategy,
            truth,
            code: drawing.shows(Feature::Code).then(|| trace.presenter().code(trace)),
            has_sidebar: true,
        };
        if drawing.merge {
            diagram.merge();
        }
        Ok(diagram)
    }

    pub(crate) fn without_sidebar(self) -> Self {
        Diagram { code: None, has_sidebar: false, ..self }
    }

    /// Whether steps have a table or a playout drawn beside the tree.
    pub(crate) fn has_asides(&self) -> bool {
        self.has_sidebar && self.replay.is_some() && self.trace().trials().is_some()
    }

    pub(crate) fn variables(&self, replay: &Replay, step: usize) -> String {
        algorithm::variables_at(self.trace(), replay, step)
    }

    /// The steps that are about something in the picture, each with the place of its node.
    pub(crate) fn steps(&self, replay: &Replay) -> Vec<(usize, usize)> {
        let drawn = self.outline.items().filter_map(|item| Some((item.node()?.id(), item)));
        let drawn: FxHashMap<_, _> = drawn.collect();
        let seen = |(number, step): (usize, Step)| {
            let item = drawn.get(&step.subject().id())?;
            let is_seen = match step {
                Step::BackUp(child) => drawn.contains_key(&child.id()),
                Step::Cut(_) => item.children().next().is_some(),
                _ => true,
            };
            is_seen.then_some((number, item.place()))
        };
        replay.steps(self.trace()).filter_map(seen).collect()
    }

    /// A step in words, which name only what a slide shows.
    pub(crate) fn story(&self, replay: &Replay, step: usize) -> Text {
        narrate_at(self.trace(), replay, step, self.naming())
    }

    fn naming(&self) -> Naming {
        let is_bare = self.drawing.is_tight() && !self.drawing.shows(Feature::Numbers);
        if is_bare { Naming::AsDrawn } else { Naming::Numbered }
    }

    /// The size of the largest heap, if heaps are drawn as rows of sticks.
    pub(crate) fn sticks(&self) -> Option<u32> {
        let ((most_rows, most_sticks), mut largest) = (MOST_ROWS_AND_STICKS, 0);
        for card in &self.cards {
            let View::Heaps(heaps) = &card.view else { return None };
            largest = heaps.iter().copied().fold(largest, u32::max);
            if heaps.len() > most_rows || largest > most_sticks {
                return None;
            }
        }
        Some(largest)
    }

    pub(crate) fn trace(&self) -> &'a Trace {
        self.outline.trace()
    }

    /// Whether inner nodes have lines for α and β.
    pub(crate) fn has_limits(&self) -> bool {
        let is_wanted = !self.drawing.blank || self.drawing.asks(Ask::AlphaBeta);
        self.trace().rules().prunes() && self.drawing.shows(Feature::AlphaBeta) && is_wanted
    }

    /// Whether each node has a line for its counts after a Monte Carlo search.
    pub(crate) fn asks_for_counts(&self) -> bool {
        self.drawing.has_room_for_values() && self.trace().trials().is_some()
    }

    pub(crate) fn title(&self) -> String {
        phrases::heading(&self.trace().root().position()).localize(self.lang)
    }

    fn conventions(&self) -> Text {
        algorithm::conventions(&self.trace().root().position(), self.trace().rules())
    }

    /// The position and the conventions; at a step, its narration.
    pub(crate) fn caption(&self) -> Option<String> {
        if !self.drawing.shows(Feature::Caption) {
            return None;
        }
        let caption = match self.replay.as_ref().zip(self.at) {
            Some((replay, at)) if self.drawing.is_slide() => self.story(replay, at),
            Some((replay, at)) => {
                let before = self.drawing.steps_before;
                let count = narration::step_of(
                    before + at,
                    before + replay.last() + self.drawing.steps_after,
                );
                Text::join([count, self.story(replay, at)], ". ")
            }
            None if self.drawing.is_slide() => {
                let root = self.trace().root();
                let tells_end = !self.drawing.blank && self.drawing.shows(Feature::Values);
                let steps = [Some(Step::Start(root)), tells_end.then_some(Step::End(root))];
                Text::join(
                    steps
                        .into_iter()
                        .flatten()
                        .map(|step| self.trace().presenter().narrate(step, Naming::AsDrawn)),
                    " ",
                )
            }
            None => narration::start(self.title(), self.conventions()),
        };
        let has_truth = !self.truth.is_empty()
            && self.at.is_none()
            && !self.drawing.blank
            && self.drawing.shows(Feature::Values);
        let caption = Text::join(
            [caption]
                .into_iter()
                .chain(has_truth.then(say::truth_shown))
                .chain(self.drawing.remark.clone()),
            " ",
        );
        let caption = match self.outline.item(0).node().filter(|top| top.ply() > 0) {
            Some(top) => narration::subtree(self.naming().title(top), caption),
            None => caption,
        };
        Some(caption.localize(self.lang))
    }

    /// The picture in words, for those who cannot see it.
    pub(crate) fn description(&self) -> String {
        let nodes = amount::states(self.cards.len());
        let text = if self.drawing.blank
            || self.replay.is_some()
            || !self.drawing.shows(Feature::Values)
            || self.trace().trials().is_some()
        {
            say::described_blank(nodes, self.conventions())
        } else {
            say::described(
                nodes,
                self.conventions(),
                self.trace().root().payoffs().map_or_else(
                    || self.trace().summary().bounded().typeset(),
                    |payoffs| payoffs.typeset(None, ""),
                ),
            )
        };
        let story = self.replay.as_ref().zip(self.at).map(|(replay, at)| self.story(replay, at));
        Text::join([text].into_iter().chain(story), " ").localize(self.lang)
    }

    /// For each level, who moves there.
    pub(crate) fn levels(&self) -> Vec<String> {
        let mut roles: Vec<Vec<Seat>> = Vec::new();
        for card in self.cards.iter().filter(|card| card.merged_into.is_none()) {
            roles.resize(roles.len().max(card.depth + 1), Vec::new());
            if !card.is_leaf && !roles[card.depth].contains(&card.seat) {
                roles[card.depth].push(card.seat);
            }
        }
        let label = |roles: Vec<Seat>| {
            if roles.is_empty() { say::leaves() } else { Text::join(roles, "/") }
        };
        roles.into_iter().map(|roles| label(roles).localize(self.lang)).collect()
    }
}
