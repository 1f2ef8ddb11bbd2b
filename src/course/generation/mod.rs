//! Exercises made from a seed.
//!
//! A seed gives the same exercise in every release, so the order in which the dice are thrown
//! here is a promise to users. `tests/suite/exercises.rs` pins it.

pub(crate) mod leaf_kind;

use std::ops::RangeInclusive;

use rustc_hash::FxHashSet;

use crate::base::dice::Dice;
use crate::base::error::Error;
use crate::base::limits::with_stack;
use crate::base::messages::{Count, Text, amount, exercise as say};
use crate::game::Outcome;
use crate::search::trace::{Position, Trace};
use crate::search::{CutRule, RootWindow, Settings};
use leaf_kind::{LeafKind, close_calls};

const MOST_NODES: usize = 20_000;
/// The nodes searched in all before the constraints are given up on.
const EFFORT: usize = 600_000;
/// How many changes of its leaves a tree gets before a new one is drawn.
const CHANGES: usize = 300;

/// What to generate.
pub(crate) enum Shape {
    Tree {
        /// The children per node, level by level; the last entry holds for the levels after it.
        branching: Vec<RangeInclusive<i64>>,
        depth: u32,
        /// By default 1 to 20, or as many more as distinct leaves need.
        values: Option<RangeInclusive<i64>>,
        uneven: bool,
        /// What the leaves are, unless they are plain numbers.
        leaf_kind: Option<LeafKind>,
    },
    /// So many random moves from a position.
    Game { start: Position, plies: usize },
}

#[derive(Clone, Default)]
pub(crate) struct Constraints {
    pub(crate) min_cuts: u64,
    pub(crate) deep_cut: bool,
    pub(crate) unique_best: bool,
    pub(crate) no_ties: bool,
    /// No move from the root ends the game.
    pub(crate) no_quick_end: bool,
    /// Neither side wins within the depth.
    pub(crate) undecided: bool,
    /// The root's value is inside a window that was asked for.
    pub(crate) has_window: bool,
}

/// An exercise as text.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Draft {
    Tree(String),
    Moves(String),
}

/// Makes distinct exercises, each later one about as hard as the first.
pub(crate) struct Generator {
    shape: Shape,
    constraints: Constraints,
    dice: Dice,
    made: FxHashSet<String>,
    /// The first exercise's cuts and scored leaves.
    model: Option<(u64, u64)>,
}

/// A tree's brackets with `%` for each leaf, and its leaves.
#[derive(Clone, Default)]
struct Sketch {
    frame: String,
    leaves: Vec<i64>,
    values: Option<RangeInclusive<i64>>,
}

/// The search by which a draft is judged.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Judge {
    /// The one that seeds are defined by. It cuts only by α and β, and across chance only where
    /// the leaves have limits.
    Yardstick,
    /// The exercise's own.
    Search,
}

impl Judge {
    fn search(self, position: &Position, settings: &Settings) -> Result<Trace, Error> {
        if self == Judge::Search || !settings.algorithm.is_two_sided() {
            return position.search(settings);
        }
        let mut rules = position.game().rules(settings)?;
        if rules.settings.leaf_range.take().is_none() {
            rules.across_chance = None;
        }
        position.game().record(rules)
    }
}

/// What tells one exercise from another.
fn identity(draft: &Draft, position: &Position) -> String {
    match draft {
        Draft::Tree(text) => text.clone(),
        Draft::Moves(_) => position.view().to_string(),
    }
}

pub(super) fn roll(dice: &mut Dice, range: &RangeInclusive<i64>) -> i64 {
    range
        .start()
        .wrapping_add_unsigned(dice.below(range.end().abs_diff(*range.start()).saturating_add(1)))
}

impl Generator {
    pub(crate) fn new(shape: Shape, constraints: Constraints, seed: u64) -> Generator {
        Generator {
            shape,
            constraints,
            dice: Dice::new(seed),
            made: FxHashSet::default(),
            model: None,
        }
    }

    /// The next exercise. `read` turns a draft into a position and the settings of its search.
    ///
    /// A seed must keep its exercise, so the yardstick chooses first. What was asked for must hold
    /// in the real search, which chooses again if it does not.
    pub(crate) fn next(
        &mut self,
        read: impl Fn(&Draft) -> Result<(Position, Settings), Error>,
    ) -> Result<(Draft, Trace), Error> {
        for judge in [Judge::Yardstick, Judge::Search] {
            let Some(draft) = self.climb(&read, judge)? else { continue };
            let (position, settings) = read(&draft)?;
            let trace = position.search(&settings)?;
            if self.shortfall(&trace, &settings, Judge::Search)? == 0 {
                let stats = Judge::Yardstick.search(&position, &settings)?.summary().stats.clone();
                self.model.get_or_insert((stats.cuts, stats.leaves));
                self.made.insert(identity(&draft, &position));
                return Ok((draft, trace));
            }
        }
        Err(self.refusal())
    }

    /// Draws until the judge finds nothing lacking; `None` once the effort is spent.
    fn climb(
        &mut self,
        read: impl Fn(&Draft) -> Result<(Position, Settings), Error>,
        judge: Judge,
    ) -> Result<Option<Draft>, Error> {
        let mut effort = 0;
        let mut kept = None::<(Sketch, u64)>;
        let mut changes = 0;
        while effort < EFFORT {
            // Rare trees are reached by keeping each change of a leaf that makes things no worse.
            kept = kept.filter(|_| changes < CHANGES);
            let sketch = match &kept {
                Some((sketch, _)) if !sketch.leaves.is_empty() => self.changed(sketch.clone()),
                _ => self.sketch()?,
            };
            changes = if kept.is_some() { changes + 1 } else { 0 };
            let draft = self.draft(&sketch);
            let (position, settings) = read(&draft)?;
            let measured = Judge::Yardstick.search(&position, &settings)?;
            effort += 20 + sketch.leaves.len().max(measured.nodes().len());
            let unlike = self.unlikeness(&measured)
                + u64::from(self.made.contains(&identity(&draft, &position)));
            let judged =
                if judge == Judge::Search { position.search(&settings)? } else { measured };
            let shortfall = unlike + self.shortfall(&judged, &settings, judge)?;
            if shortfall == 0 {
                return Ok(Some(draft));
            }
            if kept.as_ref().is_none_or(|kept| shortfall <= kept.1) {
                kept = Some((sketch, shortfall));
            }
        }
        Ok(None)
    }

    fn refusal(&self) -> Error {
        let Constraints { min_cuts, deep_cut, unique_best, no_ties, has_window, .. } =
            self.constraints;
        let min_cuts = (min_cuts > 0, &*format!("--min-cuts {min_cuts}"));
        let asked = [
            min_cuts,
            (deep_cut, "--deep-cut"),
            (unique_best, "--unique-best"),
            (no_ties, "--no-ties"),
            (has_window, "--window"),
            (self.constraints.undecided, "--undecided"),
        ];
        let flags: Vec<_> = asked.into_iter().filter(|flag| flag.0).map(|flag| flag.1).collect();
        match &self.shape {
            _ if !self.made.is_empty() => {
                Error::input(say::few_variants(amount::variants(self.made.len())))
                    .hint(say::loosen())
            }
            Shape::Game { plies, .. } if flags.is_empty() => {
                Error::input(say::game_too_short(amount::plies(*plies)))
            }
            _ => Error::input(say::cannot_meet(Text::join(flags.into_iter().map(Text::flag), " ")))
                .hint(say::loosen()),
        }
    }

    /// How far an exercise is from what was asked; 0 if it will do.
    fn shortfall(&self, trace: &Trace, settings: &Settings, judge: Judge) -> Result<u64, Error> {
        let asked = &self.constraints;
        let summary = trace.summary();
        let position = &trace.root().position();
        let differs = |other: Settings| {
            Ok::<_, Error>(judge.search(position, &other)?.summary().stats != summary.stats)
        };
        let mut shortfall = asked.min_cuts.saturating_sub(summary.stats.cuts)
            + u64::from(position.game().outcome().is_some());
        if !trace.rules().is_two_sided() {
            shortfall += close_calls(trace);
        }
        if asked.undecided {
            let end = trace.strategy().pop().and_then(|leaf| leaf.position().game().outcome());
            shortfall += u64::from(matches!(end, Some(Outcome::Win(_))));
        }
        if asked.no_quick_end {
            let moves = position.game().branches(false);
            shortfall +=
                u64::from(moves.iter().any(|next| next.position.game().outcome().is_some()));
        }
        if asked.unique_best {
            let kept = position.kept_branches(trace.rules());
            let tied = kept.iter().any(|branch| summary.tied_moves.contains(&branch.name));
            shortfall += u64::from(tied || summary.best_move.is_none());
        }
        if asked.no_ties {
            let cut = if settings.cut == CutRule::Equal { CutRule::Strict } else { CutRule::Equal };
            shortfall += u64::from(differs(Settings { cut, ..settings.clone() })?);
        }
        if asked.deep_cut {
            let from_afar = trace.nodes().any(|node| {
                let source = node.cut().and_then(|cut| node.source_of_limit(cut.side()));
                source.is_some_and(|source| source.parent() != node.parent())
            });
            shortfall += u64::from(
                !from_afar || !differs(Settings { deep_cuts: false, ..settings.clone() })?,
            );
        }
        if let RootWindow::Between(alpha, beta) = &settings.window
            && asked.has_window
            && judge == Judge::Search
        {
            let is_under = alpha.is_finite() && summary.value <= *alpha;
            shortfall += u64::from(is_under || (beta.is_finite() && summary.value >= *beta));
        }
        Ok(shortfall)
    }

    /// How far a search's size is from that of the first exercise; 0 if it is near enough.
    fn unlikeness(&self, trace: &Trace) -> u64 {
        let (Some((cuts, leaves)), stats) = (self.model, &trace.summary().stats) else { return 0 };
        // A game offers few positions, so they may differ more.
        let (share, spare_cuts) = match self.shape {
            Shape::Game { .. } => (3, 1),
            _ => (8, 0),
        };
        stats.cuts.abs_diff(cuts).saturating_sub(cuts / share + spare_cuts)
            + stats.leaves.abs_diff(leaves).saturating_sub(1 + leaves / share)
    }

    fn draft(&self, sketch: &Sketch) -> Draft {
        if matches!(self.shape, Shape::Game { .. }) {
            return Draft::Moves(sketch.frame.clone());
        }
        if let Shape::Tree { leaf_kind: Some(leaf_kind), .. } = &self.shape {
            return Draft::Tree(leaf_kind.write(&sketch.frame, &sketch.leaves));
        }
        let leaves = sketch.leaves.iter().map(i64::to_string).chain([String::new()]);
        Draft::Tree(
            sketch
                .frame
                .split('%')
                .zip(leaves)
                .map(|(before, leaf)| format!("{before}{leaf}"))
                .collect(),
        )
    }

    fn sketch(&mut self) -> Result<Sketch, Error> {
        let mut sketch = Sketch::default();
        match &self.shape {
            Shape::Game { start, plies } => {
                let mut position = start.clone();
                let mut moves = Vec::new();
                while moves.len() < *plies && position.game().outcome().is_none() {
                    let branch = self.dice.pick(&position.game().branches(false)).clone();
                    position = branch.position;
                    moves.push(branch.name);
                }
                sketch.frame = moves.join(" ");
            }
            Shape::Tree { branching, depth, values, uneven, .. } => {
                let mut grower = Grower {
                    dice: &mut self.dice,
                    branching,
                    uneven: *uneven,
                    frame: String::new(),
                    nodes: 0,
                };
                grower.grow(0, *depth, true)?;
                sketch.frame = grower.frame;
                let count = sketch.frame.matches('%').count();
                let distinct = self.constraints.no_ties;
                let values = values
                    .clone()
                    .unwrap_or(1..=if distinct { 20.max(count as i64 * 3 / 2) } else { 20 });
                let available = values.end().abs_diff(*values.start()).saturating_add(1);
                if distinct && available < count as u64 {
                    return Err(Error::input(say::few_values(amount::leaves(count), available)));
                }
                let mut used = FxHashSet::default();
                let rolls = std::iter::repeat_with(|| roll(&mut self.dice, &values));
                sketch.leaves =
                    rolls.filter(|&value| !distinct || used.insert(value)).take(count).collect();
                sketch.values = Some(values);
            }
        }
        Ok(sketch)
    }

    /// The sketch with one leaf drawn again; where leaves must differ, it trades with its equal.
    fn changed(&mut self, mut sketch: Sketch) -> Sketch {
        let place = self.dice.below(sketch.leaves.len() as u64) as usize;
        let value = sketch.values.as_ref().map_or(0, |values| roll(&mut self.dice, values));
        match sketch
            .leaves
            .iter()
            .position(|&leaf| leaf == value)
            .filter(|_| self.constraints.no_ties)
        {
            Some(equal) => sketch.leaves.swap(place, equal),
            None => sketch.leaves[place] = value,
        }
        sketch
    }
}

/// Draws a tree's brackets.
struct Grower<'a> {
    dice: &'a mut Dice,
    branching: &'a [RangeInclusive<i64>],
    uneven: bool,
    frame: String,
    nodes: usize,
}

impl Grower<'_> {
    /// In an uneven tree, one `full` line keeps the whole depth, and a quarter of the other
    /// nodes are leaves early.
    fn grow(&mut self, level: usize, depth: u32, full: bool) -> Result<(), Error> {
        self.nodes += 1;
        if self.nodes > MOST_NODES || level > crate::base::limits::MAX_LEVELS {
            return Err(Error::limit(say::exercise_too_big(Count::from(MOST_NODES)))
                .hint(say::smaller_tree()));
        }
        if depth == 0 || (self.uneven && !full && self.dice.below(4) == 0) {
            self.frame.push('%');
            return Ok(());
        }
        let children = roll(self.dice, &self.branching[level.min(self.branching.len() - 1)]);
        let deepest = if self.uneven { roll(self.dice, &(1..=children)) } else { 1 };
        for child in 1..=children {
            self.frame.push(if child == 1 { '[' } else { ',' });
            with_stack(|| self.grow(level + 1, depth - 1, full && child == deepest))?;
        }
        self.frame.push(']');
        Ok(())
    }
}
