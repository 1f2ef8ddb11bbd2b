//! The [`Game`] trait, and the games that come with the crate.

mod about;
mod cells;
mod directions;
pub(crate) mod eval;
mod geometry;
mod heap;
mod line;
mod pattern;
pub(crate) mod remote;
mod seat;
mod siblings;
mod spelling;
mod symmetry;
mod tree;
mod view;
mod written;

use strum::{Display, IntoStaticStr, VariantArray};

use crate::base::error::Error;
use crate::base::keywords::Keyword;
use crate::base::messages::{Localize, Text, report};
use crate::base::score::Score;
use std::hash::Hash;

pub(crate) use about::About;
pub(crate) use cells::cells_of;
pub(crate) use geometry::Geometry;
pub(crate) use heap::HeapRule;
pub use heap::{HeapGame, HeapMove, Heaps};
pub use line::{Board, Cell, LineGame};
pub use pattern::Pattern;
pub(crate) use seat::Seat;
pub(crate) use siblings::Siblings;
pub(crate) use spelling::{CountFrom, Marks, Spelling};
pub(crate) use symmetry::CellMap;
pub use symmetry::Symmetry;
pub(crate) use tree::{Extra, Levels, TreeEdge, TreeName, TreeNode, letters};
pub use tree::{Tree, TreeMove, TreeState};
pub use view::{Grid, View};
pub(crate) use written::Written;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The player who wants high scores; X on a board.
    Max,
    /// The player who wants low scores; O on a board.
    Min,
}

impl Side {
    pub(crate) const BOTH: [Side; 2] = [Side::Max, Side::Min];

    /// The other player.
    pub fn opponent(self) -> Side {
        match self {
            Side::Max => Side::Min,
            Side::Min => Side::Max,
        }
    }

    /// The side's mark on a board.
    pub fn mark(self) -> char {
        match self {
            Side::Max => 'X',
            Side::Min => 'O',
        }
    }

    /// A score as this side sees it: the more, the better.
    pub(crate) fn gain(self, score: &Score) -> Score {
        if self == Side::Max { score.clone() } else { -score }
    }

    /// Whether this side would strictly rather have `a` than `b`.
    #[inline]
    pub(crate) fn prefers<T: PartialOrd>(self, a: &T, b: &T) -> bool {
        match self {
            Side::Max => a > b,
            Side::Min => a < b,
        }
    }
}

/// Who decides what happens at a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Role {
    /// MAX takes the greatest value.
    Max,
    /// MIN takes the least value.
    Min,
    /// Chance gives the weighted average.
    Chance,
}

impl Keyword for Role {}

impl Role {
    /// The player, unless this is chance.
    pub fn side(self) -> Option<Side> {
        match self {
            Role::Max => Some(Side::Max),
            Role::Min => Some(Side::Min),
            Role::Chance => None,
        }
    }
}

impl From<Side> for Role {
    fn from(side: Side) -> Role {
        match side {
            Side::Max => Role::Max,
            Side::Min => Role::Min,
        }
    }
}

impl Localize for Role {
    fn text(&self) -> Text {
        match self {
            Role::Max => Text::plain("MAX"),
            Role::Min => Text::plain("MIN"),
            Role::Chance => report::chance(),
        }
    }
}

impl Localize for Side {
    fn text(&self) -> Text {
        Role::from(*self).text()
    }
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// A side won. The search's settings say what a win scores.
    Win(Side),
    /// Nobody won; this scores zero.
    Draw,
    /// The game names its own score, as an explicit tree does.
    Payoff(Score),
}

impl Outcome {
    /// The side that won, or that a payoff favours.
    pub(crate) fn winner(&self) -> Option<Side> {
        match self {
            Outcome::Win(winner) => Some(*winner),
            Outcome::Payoff(payoff) if *payoff > Score::ZERO => Some(Side::Max),
            Outcome::Payoff(payoff) if *payoff < Score::ZERO => Some(Side::Min),
            Outcome::Payoff(_) | Outcome::Draw => None,
        }
    }
}

/// The rules of a game for two players with nothing hidden.
///
/// `examples/hexapawn.rs` implements the required methods for a game of its own.
pub trait Game: Send + Sync + 'static {
    /// A position, including who is to move. Keep it small: a trace holds one per node.
    type State: Clone + Eq + Hash + Send + Sync;
    /// A move from some state.
    type Move: Copy + Send + Sync;

    /// The game's name, for reports.
    fn name(&self) -> String;

    /// The first position.
    fn start(&self) -> Self::State;

    /// Who moves from `state`, or would if the game were not over.
    fn role(&self, state: &Self::State) -> Role;

    /// How the game has ended, or `None` while it goes on.
    fn outcome(&self, state: &Self::State) -> Option<Outcome>;

    /// Appends the legal moves in natural order. A game that goes on has at least one.
    fn moves(&self, state: &Self::State, moves: &mut Vec<Self::Move>);

    /// The position after a legal move.
    fn play(&self, state: &Self::State, chosen: Self::Move) -> Self::State;

    /// What `state` looks like.
    fn view(&self, state: &Self::State) -> View;

    /// What a move from `state` is called.
    fn move_name(&self, state: &Self::State, chosen: Self::Move) -> String;

    /// The odds of a move at a chance node. `None` makes the node's moves equally likely.
    fn odds(&self, _state: &Self::State, _chosen: Self::Move) -> Option<Score> {
        None
    }

    /// One state that stands for `state` and all its symmetric images; `None` in a game
    /// without symmetries. An evaluation must score all those images alike.
    fn canonical(&self, _state: &Self::State) -> Option<Self::State> {
        None
    }

    /// The symmetry that turns `original` into `image`, if it has a name.
    fn symmetry(&self, _original: &Self::State, _image: &Self::State) -> Option<Symmetry> {
        None
    }

    /// The most plies that can follow `state`, if that is known.
    fn longest_game(&self, _state: &Self::State) -> Option<usize> {
        None
    }

    /// Whether the game ends in [`Outcome::Payoff`]s, so that a win has no score of its own.
    fn has_payoffs(&self) -> bool {
        false
    }

    /// Fails if the rules cannot go on from a state in which the game is not over. A search asks
    /// this before it lists the moves. It is for rules that run elsewhere, or may be faulty.
    fn ready(&self, _state: &Self::State) -> Result<(), Error> {
        Ok(())
    }

    /// What reports say about it. Games outside the crate keep the default.
    #[doc(hidden)]
    fn about(&self) -> About {
        About::new(self.name())
    }

    /// The tree and its node, if the game is written out as one.
    #[doc(hidden)]
    fn in_tree<'a>(&'a self, _state: &'a Self::State) -> Option<(&'a Tree, &'a TreeState)> {
        None
    }
}

/// A game that needs nothing of its own beyond its rules. Its moves are typed by their names, a
/// plain search solves it, and its formulas know `moves` and `turn`.
///
/// A game that can do better implements `Terms`, `Solvable`, `ReadMoves` and `Playable` instead.
pub(crate) trait Ordinary: Game<Move: PartialEq> + Clone {}
