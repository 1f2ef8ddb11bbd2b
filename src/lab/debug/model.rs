//! Alpha-beta as students write it, with room for one fault.
//!
//! These are apart from the teaching search, so that it stays clear. A new bug is a `Slip`, its
//! changes in `catalogue.rs`, and two messages.

use super::case::{Case, Node};
use super::catalogue::{Change, Fault, Leaves, Place};
use crate::game::{Role, Side};
use crate::search::{CutRule, Returns};

/// The ways in which right searches differ.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Habits {
    /// `None` makes no cuts.
    pub(super) cut: Option<CutRule>,
    pub(super) returns: Returns,
    pub(super) deep_cuts: bool,
    /// Where it looks no further once it has found a win.
    pub(super) stops_at_win: Option<Place>,
    /// Whether the test is α ≥ β, and not of the value against one of them.
    pub(super) compares_limits: bool,
    /// Whether the limit and the test take the child's value, and not the best so far.
    pub(super) uses_child: bool,
}

/// What a model did with a tree.
#[derive(Default)]
pub(super) struct Outcome {
    pub(super) value: f64,
    /// The root's children that tied for the best value, in order.
    pub(super) chosen: Vec<usize>,
    pub(super) scored: Vec<usize>,
    /// Each node with what it returned, in order.
    pub(super) returned: Vec<(usize, f64)>,
    /// Whether it looked for the best of no moves, at which some code crashes.
    pub(super) met_no_moves: bool,
}

#[derive(Clone, Copy)]
struct Window {
    alpha: f64,
    beta: f64,
}

impl Window {
    const OPEN: Window = Window { alpha: f64::NEG_INFINITY, beta: f64::INFINITY };

    fn limit(&mut self, side: Side) -> &mut f64 {
        if side == Side::Max { &mut self.alpha } else { &mut self.beta }
    }
}

/// Where the search believes that it is.
#[derive(Clone, Copy)]
struct Visit {
    ply: usize,
    /// The plies left, if there is a limit.
    left: Option<i32>,
    /// Whether it takes MAX for MIN here, and MIN for MAX.
    is_flipped: bool,
}

struct Model {
    habits: Habits,
    fault: Option<Fault>,
    root: Side,
    /// The window of a search that keeps only one.
    shared: Window,
    outcome: Outcome,
}

/// Searches the children in the order in which the case has them.
pub(super) fn search(case: &Case, habits: Habits, fault: Option<Fault>) -> Outcome {
    let root = case.mover();
    let mut model =
        Model { habits, fault, root, shared: Window::OPEN, outcome: Outcome::default() };
    let mut visit = Visit { ply: 0, left: case.depth.map(|depth| depth as i32), is_flipped: false };
    let given = case.window.map(|(alpha, beta)| Window { alpha: alpha.into(), beta: beta.into() });
    let mut window = given.unwrap_or(Window::OPEN);
    match model.change_at(root, 0) {
        Some(Change::Flipped) => visit.is_flipped = true,
        Some(Change::Deeper(plies)) => visit.left = visit.left.map(|left| left + plies),
        Some(Change::FirstWindow(alpha, beta)) => window = Window { alpha, beta },
        Some(Change::AllSwapped) => window = Window { alpha: window.beta, beta: window.alpha },
        _ => {}
    }
    let value = model.value(&case.root, visit, window);
    Outcome { value, ..model.outcome }
}

fn better(side: Side, one: f64, other: f64) -> f64 {
    if side.prefers(&other, &one) { other } else { one }
}

/// A side's worst value.
fn worst(side: Side) -> f64 {
    if side == Side::Max { f64::NEG_INFINITY } else { f64::INFINITY }
}

/// For the place of a fault, chance counts as MIN.
fn side_of(node: &Node) -> Side {
    node.role.side().unwrap_or(Side::Min)
}

impl Model {
    fn change_at(&self, side: Side, ply: usize) -> Option<Change> {
        self.fault.filter(|fault| fault.place.holds(side, ply, self.root)).map(|fault| fault.change)
    }

    fn value(&mut self, node: &Node, visit: Visit, window: Window) -> f64 {
        let side = if visit.is_flipped { side_of(node).opponent() } else { side_of(node) };
        let change = self.change_at(side, visit.ply);
        let value = match (self.leaf_score(node, visit, change), node.role, change) {
            (Some(score), ..) => score,
            (None, Role::Chance, Some(Change::ChanceAs(side))) => {
                self.best(node, side, visit, window, change)
            }
            (None, Role::Chance, _) => self.average(node, visit, change),
            (None, _, Some(Change::ActsAsOther)) => {
                self.best(node, side.opponent(), visit, window, change)
            }
            (None, ..) => self.best(node, side, visit, window, change),
        };
        self.outcome.returned.push((node.id, value));
        value
    }

    fn leaf_score(&mut self, node: &Node, visit: Visit, change: Option<Change>) -> Option<f64> {
        let is_over = node.children.is_empty();
        let is_at_limit = visit.left == Some(0);
        let stops = match change {
            Some(Change::MissesEnd) => is_at_limit,
            Some(Change::NeedsBoth) => is_over && is_at_limit,
            _ => is_over || is_at_limit,
        };
        if !stops {
            self.outcome.met_no_moves |= is_over;
            return None;
        }
        self.outcome.scored.push(node.id);
        let score = f64::from(node.value);
        Some(match change {
            Some(Change::PlaysOn) if !is_at_limit => 0.0,
            Some(Change::Negates(Leaves::All)) => -score,
            Some(Change::Negates(Leaves::Ends)) if is_over => -score,
            Some(Change::Negates(Leaves::Estimates)) if !is_over => -score,
            _ => score,
        })
    }

    fn below(node: &Node, child: &Node, visit: Visit, change: Option<Change>) -> Visit {
        let step = i32::from(change != Some(Change::DepthKept));
        let keeps_turn = change == Some(Change::TurnKept) && side_of(node) != side_of(child);
        Visit {
            ply: visit.ply + 1,
            left: visit.left.map(|left| left - step),
            is_flipped: visit.is_flipped != keeps_turn,
        }
    }

    fn average(&mut self, node: &Node, visit: Visit, change: Option<Change>) -> f64 {
        let count = node.children.len() as f64;
        let mut sum = 0.0;
        for child in &node.children {
            let value = self.value(child, Model::below(node, child, visit, None), Window::OPEN);
            match change {
                Some(Change::Mean) => sum += value / count,
                Some(Change::Sum) => sum += value,
                Some(Change::WeightedMean) => sum += child.odds() * value / count,
                Some(Change::KeepsLast | Change::ReturnsLast) => sum = child.odds() * value,
                Some(Change::ReturnsFirst) => return child.odds() * value,
                _ => sum += child.odds() * value,
            }
        }
        sum
    }

    fn best(
        &mut self,
        node: &Node,
        side: Side,
        visit: Visit,
        entry: Window,
        change: Option<Change>,
    ) -> f64 {
        let mut window = entry;
        let chooser = match change {
            Some(Change::OtherChoice { .. }) => side.opponent(),
            _ => side,
        };
        let mut best = match change {
            Some(Change::StartsAtZero) => 0.0,
            Some(Change::OtherChoice { other_start: true }) => worst(chooser),
            _ if self.habits.returns == Returns::Soft => worst(side),
            _ => *window.limit(side),
        };
        let mut chosen = Vec::new();
        let mut last = best;
        for child in &node.children {
            let passed = self.passed(side, best, window, change);
            let mut value = self.value(child, Model::below(node, child, visit, change), passed);
            if change == Some(Change::NoMinus) {
                value = -value;
            }

            let before = best;
            if chooser.prefers(&value, &best) || change == Some(Change::KeepsLast) {
                best = value;
                chosen = vec![child.id];
            } else if value == best && !chosen.is_empty() {
                chosen.push(child.id);
            }
            if matches!(change, Some(Change::ReturnsLast | Change::LastMove)) {
                chosen = vec![child.id];
            }
            last = value;

            let found = if self.habits.uses_child { value } else { best };
            let old = window;
            self.update(&mut window, side, [before, found, value], change);
            if self.cuts(side, found, [old, window], change) {
                if change == Some(Change::CutLoses) {
                    best = before;
                }
                break;
            }
            let win = if side == Side::Max { 1.0 } else { -1.0 };
            let stops = self
                .habits
                .stops_at_win
                .is_some_and(|place| place.holds(side, visit.ply, self.root));
            if (stops && value == win) || change == Some(Change::ReturnsFirst) {
                break;
            }
        }
        if visit.ply == 0 {
            self.outcome.chosen = chosen;
        }
        match (change, self.habits.returns) {
            (Some(Change::ReturnsLast), _) => last,
            (_, Returns::Clamp) => best.max(entry.alpha).min(entry.beta),
            _ => best,
        }
    }

    /// The window that a child is given.
    fn passed(&self, side: Side, best: f64, mut window: Window, change: Option<Change>) -> Window {
        if !self.habits.deep_cuts {
            let own = if change == Some(Change::NoUpdate) { worst(side) } else { best };
            window = Window::OPEN;
            *window.limit(side) = own;
        }
        let (swaps, negates_own, negates_other) = match change {
            Some(Change::Passes { swaps, negates_own, negates_other }) => {
                (swaps, negates_own, negates_other)
            }
            Some(Change::AllSwapped) => (true, false, false),
            _ => return window,
        };
        if negates_own {
            *window.limit(side) *= -1.0;
        }
        if negates_other {
            *window.limit(side.opponent()) *= -1.0;
        }
        if swaps { Window { alpha: window.beta, beta: window.alpha } } else { window }
    }

    /// The values are the best before this child, what the search goes by, and the child's own.
    fn update(
        &mut self,
        window: &mut Window,
        side: Side,
        [before, found, value]: [f64; 3],
        change: Option<Change>,
    ) {
        let limit = *window.limit(side);
        match change {
            Some(Change::NoUpdate) => {}
            Some(Change::UpdatesLate) => *window.limit(side) = better(side, limit, before),
            Some(Change::Overwrites) => *window.limit(side) = value,
            Some(Change::UpdatesWrongWay) => {
                *window.limit(side) = better(side.opponent(), limit, found)
            }
            Some(Change::UpdatesOther) => {
                let other = window.limit(side.opponent());
                *other = better(side.opponent(), *other, found);
            }
            Some(Change::Shared) => {
                let shared = self.shared.limit(side);
                *shared = better(side, *shared, found);
                *window = self.shared;
            }
            _ => *window.limit(side) = better(side, limit, found),
        }
    }

    /// The windows are from before the update, and after it.
    fn cuts(
        &self,
        side: Side,
        found: f64,
        [mut old, mut new]: [Window; 2],
        change: Option<Change>,
    ) -> bool {
        let Some(rule) = self.habits.cut else { return false };
        let reaches = |side: Side, value: f64, limit: f64| {
            side.prefers(&value, &limit) || (rule == CutRule::Equal && value == limit)
        };
        let value = if self.habits.compares_limits { *new.limit(side) } else { found };
        match change {
            Some(Change::NoCut) => false,
            Some(Change::Tests { own_limit, reversed, before_update }) => {
                let window = if before_update { &mut old } else { &mut new };
                let limit = *window.limit(if own_limit { side } else { side.opponent() });
                reaches(if reversed { side.opponent() } else { side }, value, limit)
            }
            _ => reaches(side, value, *new.limit(side.opponent())),
        }
    }
}
