//! Turns what a notation has built into a tree, with the checks that all notations share.

use std::sync::Arc;

use super::builder::{Builder, value_hint};
use super::{TreeOptions, Tuples, loops, names, odds, tuples, unknowns};
use crate::base::error::Error;
use crate::base::limits::{MAX_LEVELS, too_deep};
use crate::base::messages::{Text, tree as say};
use crate::base::score::Score;
use crate::game::{Levels, Role, Seat, Side, Tree, TreeName, TreeNode};
use crate::input::Reading;
use crate::search::Credit;

impl Builder<'_> {
    pub(super) fn finish(
        mut self,
        mut root: u32,
        options: &TreeOptions,
    ) -> Result<Reading<Tree>, Error> {
        odds::refuse_as_children(&mut self, options)?;
        let has_tuples = self.tuples == Tuples::Always;
        let players = has_tuples.then(|| tuples::collapse(&mut self, options)).transpose()?;
        let (mut order, cycle) = self.measure(root)?;
        match (cycle, &options.loop_value) {
            (None, _) => {}
            (Some(node), None) => {
                let name = self.node(node).name.text();
                return Err(self.fail(node, say::cycle(name)).hint(say::give_loop()));
            }
            (Some(_), Some(value)) => {
                root = loops::unfold(&mut self, root, value)?;
                order = self.measure(root)?.0;
            }
        }
        let levels = match players {
            Some(players) => tuples::seat_players(&mut self, &order, players, options)?,
            None => self.levels(root, options)?,
        };
        names::assign(&mut self.nodes, &order, options.leaf_numbers);
        unknowns::settle(&mut self, &order, options)?;
        for &node in &order {
            self.check(node)?;
        }
        odds::keep_spellings(&mut self);
        if !self.ignored.is_empty() {
            self.notes.push(say::numbers_ignored(Text::list(self.ignored)));
        }
        Ok(Reading { value: Tree { nodes: Arc::new(self.nodes), root, levels }, notes: self.notes })
    }

    /// Who moves where a tree of two players does not say.
    fn levels(&mut self, root: u32, options: &TreeOptions) -> Result<Levels, Error> {
        if options.levels.iter().any(|seat| seat.is_numbered()) {
            return Err(Error::input(say::numbered_levels()).within("--levels"));
        }
        let asked = options.root.map(Role::from);
        for written in [options.levels.first().map(|seat| seat.role()), self.node(root).role] {
            if let (Some(asked), Some(written)) = (asked, written)
                && asked != written
                && written != Role::Chance
            {
                return Err(Error::input(say::root_conflict(asked, written)));
            }
        }
        let first = options.root.unwrap_or(Side::Max);
        let has_odds = |node: &TreeNode| node.children.iter().any(|edge| edge.odds.is_some());
        let has_roles = self.nodes.iter().any(|node| node.role.is_some() || has_odds(node));
        Ok(match options.levels.as_slice() {
            [] if options.expectimax && !has_roles => {
                Levels::Cycle(vec![first.into(), Seat::Chance])
            }
            [] if options.credit == Some(Credit::Single) => Levels::Cycle(vec![first.into()]),
            [] => Levels::Alternate(first),
            levels => Levels::Cycle(levels.to_vec()),
        })
    }

    /// Sets heights and refuses excess depth. Returns each node once, in preorder, and the first
    /// that is its own descendant.
    fn measure(&mut self, root: u32) -> Result<(Vec<u32>, Option<u32>), Error> {
        #[derive(Clone, Copy, PartialEq)]
        enum Visit {
            New,
            Open,
            Done,
        }
        let mut visits = vec![Visit::New; self.nodes.len()];
        let mut order = vec![root];
        let mut path = vec![(root, 0)];
        let mut cycle = None;
        visits[root as usize] = Visit::Open;
        while let Some((node, next)) = path.last_mut() {
            let children = &self.nodes[*node as usize].children;
            let Some(child) = children.get(*next).map(|edge| edge.node) else {
                let height =
                    children.iter().map(|edge| self.nodes[edge.node as usize].height + 1).max();
                self.nodes[*node as usize].height = height.unwrap_or(0);
                visits[*node as usize] = Visit::Done;
                path.pop();
                continue;
            };
            *next += 1;
            match visits[child as usize] {
                Visit::Open => cycle = cycle.or(Some(child)),
                Visit::Done => {}
                Visit::New => {
                    visits[child as usize] = Visit::Open;
                    order.push(child);
                    path.push((child, 0));
                }
            }
        }
        if self.node(root).height as usize > MAX_LEVELS {
            return Err(too_deep());
        }
        let stray = |(node, visit): (&TreeNode, &Visit)| {
            *visit == Visit::New && matches!(node.name, TreeName::Given(_))
        };
        match self.nodes.iter().zip(&visits).position(stray) {
            Some(stray) => {
                let [stray_name, root_name] =
                    [stray, root as usize].map(|node| self.nodes[node].name.text());
                Err(self.fail(stray as u32, say::unreachable(stray_name, root_name)))
            }
            None => Ok((order, cycle)),
        }
    }

    /// A leaf needs its value. Odds must be complete and add up, and make their node chance.
    fn check(&mut self, index: u32) -> Result<(), Error> {
        let node = &self.nodes[index as usize];
        let name = || node.name.text();
        let needs_value = !node.extra().is_unknown && node.extra().counts.is_none();
        if node.children.is_empty() && node.value.is_none() && needs_value {
            return Err(self.fail(index, say::no_value(name())).hint(value_hint(&name())));
        }
        if node.children.iter().all(|edge| edge.odds.is_none()) {
            return Ok(());
        }
        if let Some(seat) = node.extra().player.or(node.role.and_then(Role::side).map(Seat::from)) {
            return Err(self.fail(index, say::odds_on_player(name(), seat)));
        }
        let mut sum = Score::ZERO;
        for edge in &node.children {
            let odds = edge
                .odds
                .as_ref()
                .ok_or_else(|| self.fail(edge.node, say::odds_missing(name())))?;
            let total = sum.checked_add(odds).filter(|_| (Score::ZERO..=Score::ONE).contains(odds));
            sum = total.ok_or_else(|| self.fail(edge.node, say::odds_range(odds)))?;
        }
        if sum != Score::ONE {
            return Err(self.fail(index, say::odds_sum(name(), sum)).hint(say::exact_odds()));
        }
        self.node(index).role = Some(Role::Chance);
        Ok(())
    }
}
