//! Several unknowns, without chance. The search only compares numbers, so it goes one way on all
//! values that answer its comparisons alike. Each region is searched at one point, and whatever
//! would answer one of that search's comparisons otherwise becomes a region of its own.

use std::sync::Arc;

use super::region::{Number, Region, Relation};
use super::{Facts, Puzzle, Spans};
use crate::base::error::Error;
use crate::base::limits::with_stack;
use crate::base::score::Score;
use crate::game::Side;
use crate::search::trace::{Node, Progress};
use crate::search::{CutRule, Returns, RootWindow};

/// The most nodes to search in all.
const EFFORT: usize = 1_500_000;

/// Narrows one region to where the search goes as it did at its point.
struct Splitter<'a> {
    region: Region,
    point: &'a [usize],
    spacing: usize,
    /// Whether equal numbers are always told from others. At the edge of a window that matters.
    minds_ties: bool,
    others: &'a mut Vec<Region>,
}

impl Splitter<'_> {
    fn number(&self, score: &Score) -> Option<Number> {
        let value = usize::try_from(score.to_i64()?).ok()?;
        match value % self.spacing {
            0 => Some(Number::Known(2 * (value / self.spacing) - 1)),
            _ => self.point.iter().position(|&own| own == value).map(Number::Unknown),
        }
    }

    /// Keeps the part in which `small < large` is as true as it is at the point.
    fn test(&mut self, small: &Score, large: &Score) {
        let (Some(one), Some(other)) = (self.number(small), self.number(large)) else { return };
        if one == other || matches!((one, other), (Number::Known(_), Number::Known(_))) {
            return;
        }
        let mut parts = [
            self.region.given(one, Relation::Below, other),
            self.region.given(other, Relation::AtMost, one),
        ];
        if small >= large {
            parts.reverse();
        }
        if let [Some(own), Some(rest)] = parts {
            self.region = own;
            self.others.push(rest);
        }
    }

    fn test_equal(&mut self, one: &Score, other: &Score) {
        self.test(one, other);
        self.test(other, one);
    }

    /// Tests whether `side` would rather have `one` than `other`.
    fn test_better(&mut self, side: Side, one: &Score, other: &Score) {
        match side {
            _ if self.minds_ties => self.test_equal(one, other),
            Side::Max => self.test(other, one),
            Side::Min => self.test(one, other),
        }
    }

    /// Makes each comparison that the search made at and below a node.
    fn follow(&mut self, node: Node) {
        let (Some(side), rules) = (node.role().side(), node.trace().rules()) else { return };
        let window = node.window().unwrap_or(rules.window.clone());
        let mut best = None;
        let mut limit = window.limit(side).clone();
        for (turn, child) in (1..).zip(node.searched_children()) {
            with_stack(|| self.follow(child));
            let (Some(reply), Some(Progress::Best { value, limit: next })) =
                (child.value(), child.parent_progress())
            else {
                continue;
            };
            for earlier in best.iter().chain([&limit]) {
                self.test_better(side, &reply, earlier);
            }
            if rules.prunes() && (turn < node.breadth() || rules.settings.returns != Returns::Soft)
            {
                let theirs = window.limit(side.opponent());
                let most = rules.unknown.assured(side.opponent());
                match rules.settings.cut {
                    CutRule::Strict => self.test_better(side, &value, theirs),
                    _ => self.test_better(side, theirs, &value),
                }
                self.test_better(side, most, &value);
            }
            (best, limit) = (Some(value), next);
        }
    }
}

/// The values that meet some facts.
pub(super) struct Meeting {
    /// For each unknown, its values for which some values of the others do.
    pub(super) ranges: Vec<Spans>,
    pub(super) example: Option<Vec<Score>>,
}

/// `None` if there are too many regions to go through.
pub(super) fn meeting(puzzle: &Puzzle, facts: &Facts) -> Result<Option<Meeting>, Error> {
    let constants = facts.constants(puzzle);
    let (count, rules) = (puzzle.unknowns.len(), puzzle.rules());
    let spacing = count + 1;

    // Only the order of the numbers matters, so each stands for its place on the scale.
    let place = |score: &Score| constants.binary_search(score).ok();
    let scaled = |score: &Score| {
        place(score).map_or(score.clone(), |place| Score::from(((place + 1) * spacing) as i64))
    };
    let mut nodes = puzzle.nodes.clone();
    let mut settings = rules.settings.clone();
    let mut facts = facts.clone();
    for value in nodes
        .iter_mut()
        .filter_map(|node| node.value.as_mut())
        .chain(facts.values.iter_mut().map(|fact| &mut fact.1))
    {
        *value = scaled(value);
    }
    settings.window = RootWindow::Between(scaled(&rules.window.alpha), scaled(&rules.window.beta));
    settings.leaf_range = settings.leaf_range.map(|(low, high)| (scaled(&low), scaled(&high)));

    let mut waiting = vec![Region::whole(puzzle, &constants)];
    let mut example = None;
    let mut nodes = Arc::new(nodes);
    let mut found = vec![Spans::default(); count];
    let mut effort = 0;
    let minds_ties = rules.window.alpha.is_finite() || rules.window.beta.is_finite();
    while let Some(region) = waiting.pop() {
        effort += nodes.len() * (1 + count * count / 40);
        if effort > EFFORT {
            return Ok(None);
        }
        let point = region.point(spacing);
        let values: Vec<_> = point.iter().map(|&value| Score::from(value as i64)).collect();
        let trace = puzzle.search(&mut nodes, &values, &settings)?;
        let worked = puzzle.worked(&trace);
        let mut splitter =
            Splitter { region, point: &point, spacing, minds_ties, others: &mut waiting };
        splitter.follow(trace.root());
        for (place, stated) in &facts.values {
            if let Some(value) = &worked.values[*place] {
                splitter.test_equal(value, stated);
            }
        }
        let spans = facts
            .hold(&worked)
            .then(|| splitter.region.spans(&constants, facts.are_whole))
            .flatten();
        if spans.is_some() && example.is_none() {
            example = splitter.region.example(&constants, facts.are_whole);
        }
        for (known, span) in found.iter_mut().zip(spans.into_iter().flatten()) {
            *known = facts.union(known.0.drain(..).chain([span]));
        }
    }
    Ok(Some(Meeting { ranges: found, example }))
}
