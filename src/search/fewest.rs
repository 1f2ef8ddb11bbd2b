//! The order in which alpha-beta scores as few leaves as in any.
//!
//! A node's cost, the leaves scored below it, depends only on its window and on the order inside
//! it. With the children's true values known, the cheapest order is a shortest path through the
//! limits that the node can have. Any child that improves the limit may come next. Those that do
//! not are left to the end, where the window is narrowest, or are skipped by a cut.

use std::sync::Arc;

use super::chance::Average;
use super::events::Observer;
use super::planner::{Child, Family, Planner};
use super::searcher::{Node, Pending, Searcher};
use super::window::Window;
use crate::base::error::Error;
use crate::base::limits::{MAX_NODES, with_stack};
use crate::base::messages::search as say;
use crate::base::score::Score;
use crate::game::{Game, Siblings, Side};

/// An order of some of a node's children, by their places, and its cost.
#[derive(Clone, Default)]
struct Plan {
    cost: i64,
    order: Vec<usize>,
}

/// A way to start a node's search, and the window that it leaves for the next child.
struct Way {
    plan: Plan,
    best: Option<Score>,
    window: Window,
}

impl<G: Game, O: Observer<G>> Searcher<'_, G, O> {
    /// Sorts children so that the one to search first is last.
    pub(super) fn sort_for_fewest(
        &mut self,
        node: &Node<G>,
        window: &Window,
        children: &mut [Pending<G>],
    ) -> Result<(), Error> {
        let order = self.plan(&node.state, node.ply, window)?.order;
        let mut turns = vec![usize::MAX; children.len()];
        for (turn, place) in order.into_iter().enumerate() {
            turns[place] = turn;
        }
        children.sort_by_key(|child| std::cmp::Reverse((turns[child.index as usize], child.index)));
        Ok(())
    }

    fn cost(&mut self, child: &Child<G>, window: &Window) -> Result<i64, Error> {
        let settings = &self.rules.settings;
        settings.watch.tick(&mut self.planner.effort)?;
        let budget = settings.max_nodes.max(MAX_NODES);
        if self.planner.effort / Planner::<G>::EFFORT_PER_NODE + self.planner.costs.len() as u64
            > budget as u64
        {
            return Err(too_many_orders());
        }
        if child.is_leaf {
            return Ok(1);
        }
        let family = self.family(&child.state, child.ply)?;
        if let Some(side) = self.game.role(&child.state).side()
            && family.has_only_leaves
        {
            let best = family.best_let_through.as_ref();
            let cuts = best.is_some_and(|best| self.rules.cut_at(side, best, window).is_some());
            return Ok(if cuts { 1 } else { family.children.len() as i64 });
        }
        let key = (child.state.clone(), child.ply, window.alpha.clone(), window.beta.clone());
        if let Some(&cost) = self.planner.costs.get(&key) {
            return Ok(cost);
        }
        let cost = with_stack(|| self.plan(&child.state, child.ply, window))?.cost;
        self.planner.costs.insert(key, cost);
        Ok(cost)
    }

    fn plan(&mut self, state: &G::State, ply: usize, window: &Window) -> Result<Plan, Error> {
        let family = self.family(state, ply)?;
        match self.game.role(state).side() {
            Some(side) => self.plan_for_player(side, &family, window),
            None => self.plan_for_chance(&family.children, window),
        }
    }

    fn family(&mut self, state: &G::State, ply: usize) -> Result<Arc<Family<G>>, Error> {
        if let Some(family) = self.planner.families.get(&(state.clone(), ply)) {
            return Ok(Arc::clone(family));
        }
        let mut moves = Vec::new();
        let symmetry = self.rules.settings.symmetry;
        self.siblings.each(self.game, state, symmetry, |played, child, image_of| {
            moves.extend(image_of.is_none().then_some((played, child)));
        });
        // Listing a child takes a side search, and memory that is kept.
        self.planner.effort += moves.len() as u64 * Planner::<G>::EFFORT_PER_NODE;
        let side = self.game.role(state).side().unwrap_or(Side::Max);
        let count = moves.len();
        let mut children = Vec::new();
        for (played, next) in moves {
            let odds = Siblings::odds(self.game, state, played, count);
            children.push(self.child(side, next, ply + 1, odds)?);
        }
        let mut rising: Vec<usize> = (0..count).collect();
        rising.sort_by_key(|&place| side.gain(&children[place].value));
        let let_through = children.iter().filter_map(|child| child.let_through.clone());
        let family = Arc::new(Family {
            rising,
            has_only_leaves: children.iter().all(|child| child.is_leaf),
            best_let_through: let_through.max_by_key(|value| side.gain(value)),
            children,
        });
        self.planner.families.insert((state.clone(), ply), Arc::clone(&family));
        Ok(family)
    }

    /// A child of one of `side`'s nodes.
    fn child(
        &mut self,
        side: Side,
        state: G::State,
        ply: usize,
        odds: Score,
    ) -> Result<Child<G>, Error> {
        let is_leaf = self.game.outcome(&state).is_some() || self.rules.at_limit(ply);
        let role = (!is_leaf).then(|| self.game.role(&state));
        let value = self.true_value(&state, ply)?;
        let let_through = if !self.rules.can_cause_cut(side, role) {
            None
        } else if self.rules.has_strict_hard_cuts() && role == Some(side.into()) {
            with_stack(|| self.family(&state, ply))?.best_let_through.clone()
        } else {
            Some(value.clone())
        };
        Ok(Child { state, ply, value, odds, is_leaf, let_through })
    }

    fn plan_for_player(
        &mut self,
        side: Side,
        family: &Family<G>,
        entry: &Window,
    ) -> Result<Plan, Error> {
        let (rules, children) = (self.rules, &family.children);
        // A child that is beyond the window may show only the window's end.
        let shown = |place: usize| {
            let Child { value, let_through, .. } = &children[place];
            let limit = entry.limit(side.opponent());
            let is_held = let_through.as_ref().is_none_or(|best| !side.prefers(best, limit));
            if is_held && side.prefers(value, limit) { limit } else { value }
        };
        let cuts = |&place: &usize| rules.cut_at(side, shown(place), entry).is_some();
        let cutters: Vec<usize> = (0..children.len()).filter(cuts).collect();
        let others: Vec<usize> = family.rising.iter().copied().filter(|at| !cuts(at)).collect();
        let best = others.last().map(|&place| shown(place));

        if cutters.is_empty() && rules.has_strict_hard_cuts() && !family.has_only_leaves {
            let values: Vec<&Score> = (0..children.len()).map(shown).collect();
            return self.cheapest_of_all_orders(side, children, &values, entry);
        }

        // Without a cut, each child costs at least what it does in the last window.
        let mut least = vec![0; children.len()];
        if cutters.is_empty() {
            let last_window = self.window_after(side, entry, best);
            for (child, cost) in children.iter().zip(&mut least) {
                *cost = self.cost(child, &last_window)?;
            }
        }
        let plan = Plan {
            cost: least.iter().fold(0, |sum, &cost| sum.saturating_add(cost)),
            ..Plan::default()
        };
        let mut ways = vec![Way { plan, best: None, window: self.window_after(side, entry, None) }];
        let mut endings = Vec::new();
        for &place in others.iter().chain(&cutters) {
            let child = &children[place];
            let value = shown(place);
            let mut plan = self.cheapest_way_to(side, child, value, &ways)?;
            plan.cost -= least[place];
            plan.order.push(place);
            let window = self.window_after(side, entry, Some(value));
            if cuts(&place) || (cutters.is_empty() && Some(value) == best) {
                endings.push(plan);
            } else if window != ways[0].window {
                ways.push(Way { plan, best: Some(value.clone()), window });
            }
        }
        Ok(endings.into_iter().min_by_key(|plan| plan.cost).unwrap_or_default())
    }

    /// Where strict cuts meet values that stop at α or β, a narrower window may cost more, so each
    /// set of children is tried as the first to be searched. A set is a bit for each child.
    fn cheapest_of_all_orders(
        &mut self,
        side: Side,
        children: &[Child<G>],
        values: &[&Score],
        entry: &Window,
    ) -> Result<Plan, Error> {
        const MOST_CHILDREN: usize = 16;
        if children.len() > MOST_CHILDREN {
            return Err(too_many_orders());
        }
        let everyone = (1usize << children.len()) - 1;
        let mut plans: Vec<Option<Plan>> = vec![None; everyone + 1];
        for set in 0..everyone {
            let plan = plans[set].take().unwrap_or_default();
            let best =
                plan.order.iter().map(|&place| values[place]).max_by_key(|value| side.gain(value));
            let window = self.window_after(side, entry, best);
            for place in (0..children.len()).filter(|place| set >> place & 1 == 0) {
                let cost = plan.cost.saturating_add(self.cost(&children[place], &window)?);
                let longer = &mut plans[set | 1 << place];
                if longer.as_ref().is_none_or(|known| cost < known.cost) {
                    *longer = Some(Plan { cost, order: [&plan.order[..], &[place]].concat() });
                }
            }
        }
        Ok(plans[everyone].take().unwrap_or_default())
    }

    /// The cheapest of the `ways` that a child worth `value` improves on, with that child's cost.
    fn cheapest_way_to(
        &mut self,
        side: Side,
        child: &Child<G>,
        value: &Score,
        ways: &[Way],
    ) -> Result<Plan, Error> {
        let mut cheapest = &ways[0];
        let mut least = i64::MAX;
        // A leaf costs the same in any window, so nothing need come before it.
        for way in if child.is_leaf { &ways[..1] } else { ways } {
            if way.best.as_ref().is_none_or(|best| side.prefers(value, best)) {
                let cost = way.plan.cost.saturating_add(self.cost(child, &way.window)?);
                if cost < least {
                    (cheapest, least) = (way, cost);
                }
            }
        }
        Ok(Plan { cost: least, order: cheapest.plan.order.clone() })
    }

    /// Only a chance node's last child gets a window, so the choice is of that child. Any that
    /// cannot happen go after it, where a cut may skip them.
    fn plan_for_chance(&mut self, children: &[Child<G>], entry: &Window) -> Result<Plan, Error> {
        let (possible, impossible): (Vec<usize>, Vec<usize>) =
            (0..children.len()).partition(|&place| children[place].odds != Score::ZERO);
        let mut cheapest = self.cost_of_order(children, entry, (0..children.len()).collect())?;
        if self.rules.across_chance.is_none() || *entry == Window::UNBOUNDED {
            return Ok(cheapest);
        }
        for last in (0..possible.len()).rev() {
            let order =
                [&possible[..last], &possible[last + 1..], &possible[last..=last], &impossible];
            let plan = self.cost_of_order(children, entry, order.concat())?;
            if plan.cost < cheapest.cost {
                cheapest = plan;
            }
        }
        Ok(cheapest)
    }

    fn cost_of_order(
        &mut self,
        children: &[Child<G>],
        entry: &Window,
        order: Vec<usize>,
    ) -> Result<Plan, Error> {
        let mut average = Average::new(self.rules, entry);
        let mut cost = 0i64;
        for child in order.iter().map(|&place| &children[place]) {
            // Fractions are slow to add up.
            self.planner.effort += 4 * Planner::<G>::EFFORT_PER_NODE;
            cost = cost.saturating_add(self.cost(child, &average.window_for(&child.odds))?);
            average.add_exact(&child.odds, &child.value);
            if average.cut().is_some() {
                break;
            }
        }
        Ok(Plan { cost, order })
    }

    /// The window of the next child, once the node has `best` so far.
    fn window_after(&self, side: Side, entry: &Window, best: Option<&Score>) -> Window {
        if !self.rules.settings.deep_cuts {
            return Window::shallow(side, best);
        }
        let mut window = entry.clone();
        if let Some(best) = best {
            window.tighten(side, best);
        }
        window
    }
}

fn too_many_orders() -> Error {
    Error::limit(say::too_many_orders()).hint(say::try_best_order())
}
