//! Explicit trees, as textbooks draw them.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::{About, Game, Outcome, Pattern, Role, Seat, Side, View};
use crate::base::error::{Cause, Error};
use crate::base::messages::unknowns;
use crate::base::score::{Counts, Payoffs, Score};

/// A tree whose leaves are given, played as a game. Read one with [`str::parse`].
///
/// ```
/// use plytree::{Position, Score, Settings, Tree};
///
/// let tree: Tree = "[[3,12,8],[2,4,6],[14,5,2]]".parse()?;
/// let trace = Position::of_tree(tree).search(&Settings::default())?;
/// assert_eq!(trace.summary().value, Score::from(3));
/// # Ok::<(), plytree::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tree {
    pub(crate) nodes: Arc<Vec<TreeNode>>,
    pub(crate) root: u32,
    pub(crate) levels: Levels,
}

/// Who moves at the nodes that do not say.
#[derive(Clone, Debug)]
pub(crate) enum Levels {
    /// This side first, then each the opponent of the last player above.
    Alternate(Side),
    /// By ply; the list repeats.
    Cycle(Vec<Seat>),
    /// So many players, each after the last player above.
    InTurn(u32),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct TreeNode {
    pub(crate) name: TreeName,
    pub(crate) role: Option<Role>,
    /// A leaf's payoff, or an inner node's estimate.
    pub(crate) value: Option<Score>,
    pub(crate) children: Vec<TreeEdge>,
    /// The most plies below this node.
    pub(crate) height: u32,
    pub(crate) extra: Option<Box<Extra>>,
}

/// What only some trees say about a node.
#[derive(Clone, Debug, Default)]
pub(crate) struct Extra {
    /// A leaf's tuple. Its `value` is then the first entry.
    pub(crate) payoffs: Option<Payoffs>,
    /// The numbered player who moves here.
    pub(crate) player: Option<Seat>,
    /// The counts that a Monte Carlo search starts from.
    pub(crate) counts: Option<Counts>,
    /// Whether it is a leaf whose value is not known. Leaves of one name are the same number.
    pub(crate) is_unknown: bool,
    /// Whether it is a leaf that stands for one of its own ancestors.
    pub(crate) is_loop: bool,
    /// A picture of the state.
    pub(crate) pattern: Option<Pattern>,
    /// The odds of its moves as they were typed; empty if that is how they would be printed.
    pub(crate) odds_as_typed: Vec<String>,
}

impl Extra {
    pub(crate) fn none() -> &'static Extra {
        static NONE: Extra = Extra {
            payoffs: None,
            player: None,
            counts: None,
            is_unknown: false,
            is_loop: false,
            pattern: None,
            odds_as_typed: Vec::new(),
        };
        &NONE
    }
}

impl TreeNode {
    pub(crate) fn extra(&self) -> &Extra {
        self.extra.as_deref().unwrap_or(Extra::none())
    }

    pub(crate) fn extra_mut(&mut self) -> &mut Extra {
        self.extra.get_or_insert_default()
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) enum TreeName {
    #[default]
    Missing,
    Given(Box<str>),
    /// A, B, C…, from 0.
    Letter(u32),
    /// L1, L2…
    Leaf(u32),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct TreeEdge {
    pub(crate) node: u32,
    pub(crate) name: Option<Box<str>>,
    pub(crate) odds: Option<Score>,
}

/// A position of a [`Tree`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TreeState {
    pub(crate) node: u32,
    /// The place in the cycle of levels. A node with two parents may be reached in two phases.
    phase: u32,
}

/// A move of a [`Tree`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TreeMove(u32);

/// A, B… Z, AA, AB…, from 0.
pub(crate) fn letters(index: usize) -> String {
    let mut name = if index < 26 { String::new() } else { letters(index / 26 - 1) };
    name.push(char::from(b'A' + (index % 26) as u8));
    name
}

impl TreeName {
    pub(crate) fn text(&self) -> String {
        match self {
            TreeName::Missing => String::new(),
            TreeName::Given(name) => name.to_string(),
            TreeName::Letter(index) => letters(*index as usize),
            TreeName::Leaf(number) => format!("L{number}"),
        }
    }
}

impl Tree {
    pub(crate) fn node(&self, state: &TreeState) -> &TreeNode {
        &self.nodes[state.node as usize]
    }

    /// Whether a level or a node is given this role.
    pub(crate) fn has_role(&self, role: Role) -> bool {
        let has_level =
            matches!(&self.levels, Levels::Cycle(roles) if roles.contains(&role.into()));
        has_level || self.nodes.iter().any(|node| node.role == Some(role))
    }

    /// Whether MIN never moves.
    pub(crate) fn has_one_player(&self) -> bool {
        let mut waiting = vec![self.start()];
        let mut seen = FxHashSet::default();
        while let Some(state) = waiting.pop() {
            let moves = self.node(&state).children.len() as u32;
            if moves > 0 && self.role(&state) == Role::Min {
                return false;
            }
            let children = (0..moves).map(|place| self.play(&state, TreeMove(place)));
            waiting.extend(
                children.filter(|child| self.node(child).height > 0 && seen.insert(*child)),
            );
        }
        true
    }

    /// How many entries its leaves have, if they are tuples.
    pub(crate) fn players(&self) -> Option<usize> {
        let mut node = &self.nodes[self.root as usize];
        while let Some(first) = node.children.first() {
            node = &self.nodes[first.node as usize];
        }
        Some(node.extra().payoffs.as_ref()?.entries().len())
    }

    pub(crate) fn has_counts(&self) -> bool {
        self.nodes[self.root as usize].extra().counts.is_some()
    }

    pub(crate) fn has_unknowns(&self) -> bool {
        self.nodes.iter().any(|node| node.extra().is_unknown)
    }

    /// Who moves from a state.
    pub(crate) fn seat(&self, state: &TreeState) -> Seat {
        let node = self.node(state);
        let written = node.extra().player.or(node.role.map(Seat::from));
        written.unwrap_or_else(|| match &self.levels {
            Levels::Alternate(_) => Side::BOTH[state.phase as usize].into(),
            Levels::Cycle(seats) => seats[state.phase as usize],
            Levels::InTurn(_) => Seat::of_player(state.phase as usize),
        })
    }

    fn edge(&self, state: &TreeState, chosen: TreeMove) -> &TreeEdge {
        &self.node(state).children[chosen.0 as usize]
    }
}

impl Game for Tree {
    type State = TreeState;
    type Move = TreeMove;

    fn name(&self) -> String {
        "tree".into()
    }

    fn about(&self) -> About {
        About { is_written_out: true, ..About::new(self.name()) }
    }

    fn in_tree<'a>(&'a self, state: &'a TreeState) -> Option<(&'a Tree, &'a TreeState)> {
        Some((self, state))
    }

    /// A leaf whose value is unknown is neither over, nor has it moves.
    fn ready(&self, state: &TreeState) -> Result<(), Error> {
        let node = self.node(state);
        if !node.extra().is_unknown {
            return Ok(());
        }
        let error = Error::input(unknowns::reached(node.name.text()));
        Err(error.hint(unknowns::ask_when("plytree when")).because(Cause::UnknownLeaf))
    }

    fn start(&self) -> TreeState {
        let phase = if let Levels::Alternate(side) = self.levels { side as u32 } else { 0 };
        TreeState { node: self.root, phase }
    }

    fn role(&self, state: &TreeState) -> Role {
        self.seat(state).role()
    }

    fn outcome(&self, state: &TreeState) -> Option<Outcome> {
        let node = self.node(state);
        node.children.is_empty().then(|| node.value.clone().map(Outcome::Payoff))?
    }

    fn moves(&self, state: &TreeState, moves: &mut Vec<TreeMove>) {
        moves.extend((0..self.node(state).children.len() as u32).map(TreeMove));
    }

    fn play(&self, state: &TreeState, chosen: TreeMove) -> TreeState {
        let phase = match (&self.levels, self.seat(state).player()) {
            (Levels::Cycle(seats), _) => (state.phase + 1) % seats.len() as u32,
            (Levels::Alternate(_), Some(player)) => u32::from(player == 0),
            (Levels::InTurn(players), Some(player)) => (player as u32 + 1) % players,
            (_, None) => state.phase,
        };
        TreeState { node: self.edge(state, chosen).node, phase }
    }

    fn view(&self, state: &TreeState) -> View {
        View::Name(self.node(state).name.text())
    }

    /// The edge's name, or else the child's.
    fn move_name(&self, state: &TreeState, chosen: TreeMove) -> String {
        let edge = self.edge(state, chosen);
        edge.name.as_deref().map_or_else(|| self.nodes[edge.node as usize].name.text(), Into::into)
    }

    fn odds(&self, state: &TreeState, chosen: TreeMove) -> Option<Score> {
        self.edge(state, chosen).odds.clone()
    }

    fn longest_game(&self, state: &TreeState) -> Option<usize> {
        Some(self.node(state).height as usize)
    }

    fn has_payoffs(&self) -> bool {
        true
    }
}
