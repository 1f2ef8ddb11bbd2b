//! A tree under construction, and the checks that every notation shares.

use std::sync::Arc;

use super::{TreeOptions, Tuples, Unknowns, loops, names, odds, tuples, unknowns};
use crate::base::error::Error;
use crate::base::limits::{MAX_LEVELS, too_deep};
use crate::base::messages::{Text, printable, tree as say};
use crate::base::score::Score;
use crate::game::{Levels, Role, Seat, Side, Tree, TreeEdge, TreeName, TreeNode};
use crate::input::Reading;
use crate::input::words::is_null;
use crate::search::Credit;

pub(super) struct Builder<'a> {
    pub(super) text: &'a str,
    pub(super) nodes: Vec<TreeNode>,
    /// Where each node stands in the text, if that is known.
    pub(super) places: Vec<Option<u32>>,
    pub(super) budget: usize,
    notes: Vec<Text>,
    /// The keys whose numbers were passed over.
    ignored: Vec<String>,
    /// A reader sets this to `Always` once the text shows that it has tuples.
    pub(super) tuples: Tuples,
    pub(super) unknowns: Unknowns,
    /// Whether the notation takes a name alone as an unknown leaf.
    pub(super) has_bare_unknowns: bool,
    /// Whether the text must be read again, with the words that lead its lists as unknowns.
    pub(super) heads_may_be_leaves: bool,
}

/// A name from a user's file; an empty one is none.
pub(super) fn printable_name(name: &str) -> Option<Box<str>> {
    (!name.trim().is_empty()).then(|| printable(name).into())
}

/// The hint for a name that has no value.
pub(super) fn value_hint(name: &str) -> Text {
    match name.parse::<u64>() {
        Ok(_) => say::numbers_are_names(name),
        Err(_) if name.starts_with(|first: char| first.is_ascii_digit()) => say::mistyped_number(),
        Err(_) if is_null(name) || ["true", "false"].contains(&name.to_lowercase().as_str()) => {
            say::example()
        }
        Err(_) => say::give_value(name),
    }
}

impl<'a> Builder<'a> {
    /// A tree may give one doubt many times over, and only so many are worth telling.
    const MOST_NOTES: usize = 8;

    pub(super) fn new(text: &'a str, budget: usize) -> Self {
        let (nodes, places, notes, ignored) = Default::default();
        let (tuples, unknowns, has_bare_unknowns, heads_may_be_leaves) = Default::default();
        Builder {
            text,
            nodes,
            places,
            budget,
            notes,
            ignored,
            tuples,
            unknowns,
            has_bare_unknowns,
            heads_may_be_leaves,
        }
    }

    /// Records a doubt about the reading.
    pub(super) fn note(&mut self, note: Text) {
        if self.notes.len() < Builder::MOST_NOTES && !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// Records that the numbers under a key are no part of the tree.
    pub(super) fn note_ignored(&mut self, key: &str) {
        let key = format!("'{key}'");
        if self.ignored.len() < Builder::MOST_NOTES && !self.ignored.contains(&key) {
            self.ignored.push(key);
        }
    }

    /// Adds a node without a name, a value or children.
    pub(super) fn add(&mut self, place: Option<usize>) -> Result<u32, Error> {
        if self.nodes.len() >= self.budget {
            return Err(super::over_budget(self.budget));
        }
        self.nodes.push(TreeNode::default());
        self.places.push(place.map(|place| place as u32));
        Ok(self.nodes.len() as u32 - 1)
    }

    pub(super) fn add_leaf(&mut self, place: usize, value: Score) -> Result<u32, Error> {
        let leaf = self.add(Some(place))?;
        self.node(leaf).value = Some(value);
        Ok(leaf)
    }

    pub(super) fn node(&mut self, node: u32) -> &mut TreeNode {
        &mut self.nodes[node as usize]
    }

    pub(super) fn name(&mut self, node: u32, name: &str) {
        self.node(node).name = printable_name(name).map_or(TreeName::Missing, TreeName::Given);
    }

    pub(super) fn has_name(&self, node: u32) -> bool {
        matches!(self.nodes[node as usize].name, TreeName::Given(_))
    }

    /// Whether a node has a name or a role.
    pub(super) fn is_named(&self, node: u32) -> bool {
        self.has_name(node) || self.nodes[node as usize].role.is_some()
    }

    pub(super) fn edges(&mut self) -> impl Iterator<Item = &mut TreeEdge> {
        self.nodes.iter_mut().flat_map(|node| &mut node.children)
    }

    pub(super) fn link(&mut self, parent: u32, child: u32) {
        self.node(parent).children.push(TreeEdge { node: child, ..TreeEdge::default() });
    }

    pub(super) fn fail(&self, node: u32, message: Text) -> Error {
        match self.places[node as usize] {
            Some(place) => Error::input(message).at(self.text, place as usize),
            None => Error::input(message),
        }
    }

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
