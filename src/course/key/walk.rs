//! Takes each step of the search with the student's own numbers, to see what those lead to.

use super::graded::Standing;
use super::working::Working;
use super::{Graded, Key, Slot};
use crate::base::error::Error;
use crate::base::limits::with_stack;
use crate::base::score::{Score, Value};
use crate::course::answers::Written;
use crate::game::Side;
use crate::search::trace::{Item, Status};
use crate::search::{Average, Window};
use crate::show::Ask;

pub(super) struct Walk<'k, 'a> {
    pub(super) key: &'k Key<'a>,
    pub(super) written: &'k Written,
    pub(super) working: Working,
    pub(super) graded: Graded<'a>,
    /// By place, what the student goes on with. A score is from MAX's side.
    pub(super) own: Vec<Option<Value>>,
    visited: u64,
}

pub(super) fn grade<'a>(key: &Key<'a>, written: &Written) -> Result<Graded<'a>, Error> {
    let mut working = Working::new(key, &written.sheet);
    let mut graded = Graded::default();
    graded.warnings = std::mem::take(&mut working.warnings);
    let own = vec![None; key.outline.items().len()];
    let mut walk = Walk { key, written, working, graded, own, visited: 0 };
    walk.successors()?;
    walk.root_mark();
    if key.trace.trials().is_some() {
        walk.iterations()?;
    } else if !key.trace.is_only_posed() {
        walk.visit(key.outline.item(0), key.trace.rules().window.clone())?;
    }
    walk.lines()?;
    walk.no_cuts();
    Ok(walk.graded)
}

fn with_limit(window: &Window, side: Side, limit: Score) -> Window {
    match side {
        Side::Max => Window::new(limit, window.beta.clone()),
        Side::Min => Window::new(window.alpha.clone(), limit),
    }
}

/// What a value is worth to whoever chooses at `parent`: the more, the better.
pub(super) fn gain(value: &Value, parent: Item) -> Option<Score> {
    match value {
        Value::Score(score) => Some(parent.role().side()?.gain(score)),
        Value::Tuple(tuple) => tuple.entries().get(parent.seat().player()?).cloned(),
        Value::Counts(_) => None,
    }
}

impl<'a> Walk<'_, 'a> {
    /// Grades a subtree that the student enters with this window. Returns that window as they
    /// have written it.
    fn visit(&mut self, item: Item, mut entry: Window) -> Result<Window, Error> {
        let rules = self.key.trace.rules();
        let node = self.key.node(item);
        let side = item.role().side();
        rules.settings.watch.tick(&mut self.visited)?;
        self.first_limits(item, &entry)?;
        if item.is_leaf() || node.is_some_and(|node| node.status() == Status::Repeat) {
            self.value(item, node.and_then(|node| node.result()).or_else(|| item.given()))?;
            return Ok(entry);
        }
        // A limit that the node cannot move is written as it came down.
        for other in Side::BOTH.into_iter().filter(|other| Some(*other) != side) {
            let limit = self.last_limit(item, other, vec![entry.limit(other).clone()])?;
            entry = with_limit(&entry, other, limit);
        }
        match side {
            _ if !rules.is_two_sided() => self.tuples(item)?,
            Some(side) => self.player(item, side, &entry)?,
            None => self.chance(item, &entry)?,
        }
        Ok(entry)
    }

    fn player(&mut self, item: Item, side: Side, entry: &Window) -> Result<(), Error> {
        let rules = self.key.trace.rules();
        let mut window = entry.clone();
        let mut best = None::<Score>;
        // The limit as it stood when the student's own values called for a cut.
        let mut at_cut: Option<Score> = None;
        let mut due = Vec::new();
        for child in item.children() {
            due.push(at_cut.is_some());
            let passed = if rules.settings.deep_cuts {
                window.clone()
            } else {
                Window::shallow(side, best.as_ref())
            };
            let Some(seen) = self.child(child, at_cut.is_some(), passed.clone())? else { continue };
            let Some(Value::Score(value)) = self.own[child.place()].clone() else { continue };
            if seen.limit(side) != passed.limit(side) {
                window = with_limit(&window, side, seen.limit(side).clone());
            }
            let best = best
                .insert(best.clone().filter(|best| !side.prefers(&value, best)).unwrap_or(value));
            let running = rules.settings.returns.running(side, best, entry);
            if at_cut.is_none() && rules.cut_at(side, running, &window).is_some() {
                at_cut = Some(window.limit(side).clone());
            }
            if rules.prunes() {
                window.tighten(side, running);
            }
        }
        self.cut(item, &due);
        let returns = rules.settings.returns;
        let own = best.map(|best| returns.finished(returns.running(side, &best, entry), entry));
        self.value(item, own.map(Value::Score))?;

        let mut limits = vec![window.limit(side).clone()];
        limits.extend(at_cut);
        if let Some(Value::Score(value)) = &self.own[item.place()] {
            for mut moved in [window, entry.clone()] {
                moved.tighten(side, value);
                limits.push(moved.limit(side).clone());
            }
        }
        self.last_limit(item, side, limits).map(drop)
    }

    fn chance(&mut self, item: Item, entry: &Window) -> Result<(), Error> {
        let mut average = Average::new(self.key.trace.rules(), entry);
        let mut due = Vec::new();
        let mut is_cut = false;
        for child in item.children() {
            due.push(is_cut);
            let odds = child.odds().unwrap_or(Score::ZERO);
            self.child(child, is_cut, average.window_for(&odds))?;
            if let Some(Value::Score(value)) = &self.own[child.place()] {
                average.add_exact(&odds, value);
                is_cut |= average.cut().is_some();
            }
        }
        self.cut(item, &due);
        self.value(item, Some(Value::Score(average.value())))
    }

    /// Cuts among tuples are taken from the key.
    fn tuples(&mut self, item: Item) -> Result<(), Error> {
        let mut best = None::<Value>;
        let mut due = Vec::new();
        for child in item.children() {
            due.push(item.searched().is_some() && child.searched().is_none());
            self.child(child, due[due.len() - 1], Window::UNBOUNDED)?;
            let Some(own @ Value::Tuple(tuple)) = &self.own[child.place()] else { continue };
            best = match (child.odds().filter(|_| item.seat().player().is_none()), best) {
                (Some(odds), sum) => {
                    let nothing = tuple.entries().iter().map(|_| Score::ZERO).collect();
                    let sum = if let Some(Value::Tuple(sum)) = sum { sum } else { nothing };
                    sum.plus(&odds, tuple).map(Value::Tuple)
                }
                (None, Some(best)) if gain(own, item) <= gain(&best, item) => Some(best),
                (None, _) => Some(own.clone()),
            };
        }
        self.cut(item, &due);
        self.value(item, best)
    }

    /// Visits a child, unless the student prunes it. What the key asks there is then unworked.
    fn child(
        &mut self,
        child: Item,
        is_due: bool,
        window: Window,
    ) -> Result<Option<Window>, Error> {
        let is_pruned = if self.key.asks(Ask::Pruned) {
            self.working.is_struck[child.place()]
        } else {
            is_due
                && (child.searched().is_none() || self.working.rows[child.place()].value.is_empty())
        };
        if !is_pruned {
            return with_stack(|| self.visit(child, window)).map(Some);
        }
        for entry in child.subtree().flat_map(|item| self.key.at(item.place())) {
            if entry.slot != Slot::Played {
                self.graded.count(entry.part, Standing::Unworked);
                self.graded.below_cuts += 1;
            }
        }
        Ok(None)
    }
}
