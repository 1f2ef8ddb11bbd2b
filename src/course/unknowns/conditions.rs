//! When each node is skipped.
//!
//! By Baudet (1978), that is when the greatest true value among the earlier siblings at its MAX
//! ancestors reaches the least among those at its MIN ancestors. That does not hold where cuts are
//! strict and values stop at α or β: then only a leaf beyond the limit makes a cut.

use super::formula::Formula;
use super::sweep::Stretch;
use super::{Facts, Puzzle, Spans};
use crate::base::error::Error;
use crate::base::limits::with_stack;
use crate::base::messages::{Count, Text, narration, unknowns as say};
use crate::base::score::Score;
use crate::game::{Side, TreeEdge};
use crate::search::{CutRule, Order, Window};

/// Formulas grow with the square of the tree.
const MOST_NODES: usize = 1500;
/// The most unknowns that may stand on both sides of a condition.
const MOST_SHARED: usize = 12;

#[derive(Clone)]
pub(crate) struct Condition {
    pub(crate) place: usize,
    /// `None` if the node is skipped whatever the values.
    pub(crate) when: Option<Text>,
    pub(crate) because: Option<Text>,
}

/// What the two sides already have when the search comes to a node.
pub(super) struct Baudet<'a> {
    puzzle: &'a Puzzle,
    /// Each node's true value.
    pub(super) values: Vec<Formula>,
    pub(super) is_strict: bool,
}

/// A reason for a skip: `small ≤ large`, or under strict cuts `small < large`.
pub(super) struct Test {
    pub(super) small: Formula,
    pub(super) large: Formula,
}

/// With one unknown, the conditions are read off the stretches, under any conventions.
pub(super) fn of_stretches(
    puzzle: &Puzzle,
    stretches: &[Stretch],
    facts: &Facts,
) -> Vec<Condition> {
    let baudet = Baudet::new(puzzle).ok().filter(|_| !puzzle.has_chance());
    let everywhere = facts.union([puzzle.domain()]);
    let condition = |place: usize| {
        let skipping = stretches.iter().filter(|stretch| stretch.worked.values[place].is_none());
        let spans = Some(facts.union(skipping.map(|stretch| stretch.span.clone())))
            .filter(|spans| *spans != Spans::default())?;
        let when = (spans != everywhere).then(|| spans.in_words(&puzzle.unknowns[0]));
        Some(Condition {
            place,
            when,
            because: baudet.as_ref().and_then(|baudet| baudet.reason(place)),
        })
    };
    (0..puzzle.nodes.len()).filter_map(condition).collect()
}

pub(super) fn of_formulas(puzzle: &Puzzle) -> Result<Vec<Condition>, Error> {
    let mut conditions = Vec::new();
    if !puzzle.rules().prunes() {
        return Ok(conditions);
    }
    let baudet = Baudet::new(puzzle)?;
    for place in 0..puzzle.nodes.len() {
        puzzle.rules().settings.watch.report(1)?;
        let mut reasons = Vec::new();
        let mut is_always = false;
        for Test { small, large } in baudet.tests(place) {
            if baudet.can_be_under(&small, &large, baudet.is_strict)? {
                is_always |= !baudet.can_be_under(&large, &small, !baudet.is_strict)?;
                reasons.push(Text::plain(baudet.inequality(small, large)));
            }
        }
        if let Some(when) = reasons.into_iter().reduce(say::or) {
            let when = (!is_always).then_some(when);
            conditions.push(Condition { place, when, because: baudet.reason(place) });
        }
    }
    Ok(conditions)
}

impl<'a> Baudet<'a> {
    pub(super) fn new(puzzle: &'a Puzzle) -> Result<Baudet<'a>, Error> {
        let settings = &puzzle.rules().settings;
        let window = &puzzle.rules().window;
        let leaves = &puzzle.rules().unknown;
        if !settings.deep_cuts {
            return Err(Error::input(say::only_one_unknown(Text::flag("--deep-cuts off"))));
        }
        if window.alpha >= leaves.high || window.beta <= leaves.low {
            return Err(Error::input(say::only_one_unknown(say::window_outside())));
        }
        if puzzle.nodes.len() > MOST_NODES {
            return Err(
                Error::limit(say::too_large(Count::from(MOST_NODES))).hint(say::fix_others())
            );
        }
        let mut values = vec![Formula::Number(Score::ZERO); puzzle.nodes.len()];
        for (place, node) in puzzle.nodes.iter().enumerate().rev() {
            let children = node.children.iter().map(|edge| values[edge.node as usize].clone());
            values[place] = match (puzzle.unknown_at[place], &node.value) {
                (Some(unknown), _) => Formula::Unknown(unknown),
                (_, Some(value)) => Formula::Number(value.clone()),
                _ => Formula::best(
                    node.role.and_then(|role| role.side()).unwrap_or(Side::Max),
                    children,
                ),
            };
        }
        Ok(Baudet { puzzle, values, is_strict: settings.cut == CutRule::Strict })
    }

    /// The node is skipped if any of these holds.
    pub(super) fn tests(&self, place: usize) -> Vec<Test> {
        if !self.puzzle.rules().has_strict_hard_cuts() {
            let has_elders = Side::BOTH.iter().any(|&side| !self.elders(place, side).is_empty());
            let [large, small] = Side::BOTH.map(|side| self.limit(place, side));
            return if has_elders { vec![Test { small, large }] } else { Vec::new() };
        }
        let mut tests = Vec::new();
        for node in self.line_to(place) {
            let Some((parent, side)) = self.chooser(node) else { continue };
            let leaves = self.earlier(node).into_iter().flat_map(|at| self.cutters(side, at));
            let best = Formula::best(side, leaves.map(|leaf| self.values[leaf].clone()));
            let limit = self.held_limit(parent, side.opponent());
            tests.push(match side {
                Side::Max => Test { small: limit, large: best },
                Side::Min => Test { small: best, large: limit },
            });
        }
        tests
    }

    /// The leaves at or below a child of `side`'s node whose values reach that node unheld.
    fn cutters(&self, side: Side, child: usize) -> Vec<usize> {
        let node = &self.puzzle.nodes[child];
        if node.children.is_empty() {
            return vec![child];
        }
        if !self.puzzle.rules().can_cause_cut(side, node.role) {
            return Vec::new();
        }
        let below = |edge: &TreeEdge| with_stack(|| self.cutters(side, edge.node as usize));
        node.children.iter().flat_map(below).collect()
    }

    /// A node's α or β on entry, where neither can pass the other: what the root would get so far,
    /// were this node as bad for `side` as can be.
    fn held_limit(&self, place: usize, side: Side) -> Formula {
        let mut limit = Formula::Number(Window::UNBOUNDED.limit(side).clone());
        for node in self.line_to(place).into_iter().rev() {
            let Some((_, chooser)) = self.chooser(node) else { continue };
            let elders = self.earlier(node).into_iter().map(|elder| self.values[elder].clone());
            limit = Formula::best(chooser, elders.chain([limit]));
        }
        for side in Side::BOTH {
            let given = Formula::Number(self.puzzle.rules().window.limit(side).clone());
            limit = Formula::best(side, [limit, given]);
        }
        limit
    }

    /// The nodes from the root down to this one.
    fn line_to(&self, place: usize) -> Vec<usize> {
        let upwards = std::iter::successors(Some(place), |&node| self.puzzle.parents[node]);
        let mut line: Vec<usize> = upwards.collect();
        line.reverse();
        line
    }

    /// A node's parent, and the side that chooses there.
    fn chooser(&self, place: usize) -> Option<(usize, Side)> {
        let parent = self.puzzle.parents[place]?;
        Some((parent, self.puzzle.nodes[parent].role?.side()?))
    }

    /// The siblings that are searched before a node.
    pub(super) fn earlier(&self, place: usize) -> Vec<usize> {
        let (puzzle, rules) = (self.puzzle, self.puzzle.rules());
        let Some(parent) = puzzle.parents[place] else { return Vec::new() };
        let mut siblings: Vec<usize> =
            puzzle.nodes[parent].children.iter().map(|edge| edge.node as usize).collect();
        let is_reversed = match rules.settings.order {
            Order::Stack => !rules.at_limit(self.line_to(parent).len()),
            order => order == Order::Right,
        };
        if is_reversed {
            siblings.reverse();
        }
        siblings.into_iter().take_while(|&sibling| sibling != place).collect()
    }

    /// The siblings that are searched before the node and before those above it, at this side's
    /// nodes, from the top down.
    fn elders(&self, place: usize, side: Side) -> Vec<usize> {
        let is_chosen_by_side = |node: &usize| self.chooser(*node).is_some_and(|at| at.1 == side);
        let line = self.line_to(place).into_iter().filter(is_chosen_by_side);
        line.flat_map(|node| self.earlier(node)).collect()
    }

    /// α for MAX and β for MIN. A side is also sure of the worst leaf that there can be.
    fn limit(&self, place: usize, side: Side) -> Formula {
        let rules = self.puzzle.rules();
        let mut given = vec![rules.window.limit(side).clone()];
        given.extend((!self.is_strict).then(|| rules.unknown.assured(side).clone()));
        let elders = self.elders(place, side).into_iter().map(|elder| self.values[elder].clone());
        Formula::best(side, elders.chain(given.into_iter().map(Formula::Number)))
    }

    /// The least and the greatest that an unknown can be. An open end is a number beyond all others.
    fn ends(&self) -> [Score; 2] {
        let largest = self.puzzle.constants().map(Score::abs).max().unwrap_or(Score::ZERO);
        let beyond = largest.checked_add(&Score::ONE).unwrap_or(largest);
        let leaves = &self.puzzle.rules().unknown;
        [leaves.low.clone().max(-&beyond), leaves.high.clone().min(beyond)]
    }

    /// Whether some values make `small ≤ large`, or with `is_strict` `small < large`.
    fn can_be_under(
        &self,
        small: &Formula,
        large: &Formula,
        is_strict: bool,
    ) -> Result<bool, Error> {
        let [low, high] = self.ends();
        let [in_small, in_large] = [small, large].map(Formula::atoms);
        let holds = |shared: &dyn Fn(usize) -> Score| {
            let value = |it: usize| match [&in_small, &in_large]
                .map(|atoms| atoms.contains(&&Formula::Unknown(it)))
            {
                [true, true] => shared(it),
                [true, false] => low.clone(),
                _ => high.clone(),
            };
            let small = small.at(&value);
            let large = large.at(&value);
            small < large || (!is_strict && small == large)
        };
        let is_shared = |&it: &usize| {
            [&in_small, &in_large].iter().all(|atoms| atoms.contains(&&Formula::Unknown(it)))
        };
        let shared: Vec<_> = (0..self.puzzle.unknowns.len()).filter(is_shared).collect();
        if !is_strict && !shared.is_empty() {
            // If a number lies between the two sides, the shared unknowns may all be that number.
            let between = self.puzzle.constants().filter(|number| (&low..=&high).contains(number));
            return Ok(between.chain([&low, &high]).any(|number| holds(&|_| number.clone())));
        }
        if shared.len() > MOST_SHARED {
            return Err(super::too_many_cases());
        }
        let is_high = |choice: usize, it: usize| {
            shared.binary_search(&it).is_ok_and(|place| choice >> place & 1 == 1)
        };
        Ok((0..1 << shared.len()).any(|choice| {
            holds(&|it| if is_high(choice, it) { high.clone() } else { low.clone() })
        }))
    }

    /// `small ≤ large`, without the numbers on one side that the other always or never reaches.
    fn inequality(&self, mut small: Formula, mut large: Formula) -> String {
        let leaves = &self.puzzle.rules().unknown;
        let is_under =
            |small: &Score, large: &Score| small < large || (!self.is_strict && small == large);
        let reach =
            |formula: &Formula| [&leaves.low, &leaves.high].map(|end| formula.at(&|_| end.clone()));
        let infinite = |is_high: bool, is_low: bool, number: &Score| match (is_high, is_low) {
            (true, _) => Score::INFINITY,
            (_, true) => Score::NEG_INFINITY,
            _ => number.clone(),
        };
        for _ in 0..4 {
            let [low, high] = reach(&large);
            small =
                small.with_numbers(&|it| infinite(!is_under(it, &high), is_under(it, &low), it));
            let [low, high] = reach(&small);
            large =
                large.with_numbers(&|it| infinite(is_under(&high, it), !is_under(&low, it), it));
        }
        let [left, right] = [&small, &large].map(|side| side.typeset(&self.puzzle.unknowns));
        match small {
            Formula::Number(_) => {
                format!("{right} {} {left}", if self.is_strict { '>' } else { '≥' })
            }
            _ => format!("{left} {} {right}", if self.is_strict { '<' } else { '≤' }),
        }
    }

    /// "MAX already has 3 from B". The side is the opponent of the last to choose above the node.
    fn reason(&self, place: usize) -> Option<Text> {
        if self.puzzle.rules().has_strict_hard_cuts() {
            return None;
        }
        let last = |side: Side| {
            self.elders(place, side).last().and_then(|&elder| self.puzzle.parents[elder])
        };
        let side = if last(Side::Min) > last(Side::Max) { Side::Max } else { Side::Min };
        let limit = self.limit(place, side);
        let mut sources = self.elders(place, side);
        let parts = if let Formula::Best(own, parts) = &limit
            && *own == side
        {
            parts.clone()
        } else {
            vec![limit.clone()]
        };
        let mut seen = Vec::new();
        sources.retain(|&elder| {
            let value = &self.values[elder];
            let is_part = parts.contains(value) || matches!(value, Formula::Best(_, own) if own.iter().any(|one| parts.contains(one)));
            let is_new = !seen.contains(&value);
            seen.push(value);
            is_part && is_new
        });
        let amount = limit.typeset(&self.puzzle.unknowns);
        let window = self.puzzle.rules().window.limit(side);
        if matches!(sources[..], [only] if self.puzzle.label(only) == amount) {
            return Some(say::has_itself(side, amount));
        }
        if !sources.is_empty() {
            return Some(say::already_has(
                side,
                amount,
                Text::list(sources.iter().map(|&elder| self.puzzle.label(elder))),
            ));
        }
        match limit {
            Formula::Number(number) if !number.is_finite() => None,
            Formula::Number(number) if number == *window => {
                Some(narration::window_limit(if side == Side::Max { 'α' } else { 'β' }, number))
            }
            _ => Some(say::no_better(side.opponent(), amount)),
        }
    }
}
