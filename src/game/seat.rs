//! Who moves at a node of a tree that may have more than two players.

use strum::{Display, IntoStaticStr, VariantArray};

use super::{Role, Side};
use crate::base::keywords::Keyword;
use crate::base::messages::{Localize, Text, payoffs as say};

/// A [`Role`], or a player who has an entry of its own in each leaf.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Seat {
    Max,
    Min,
    Chance,
    #[strum(to_string = "1")]
    P1,
    #[strum(to_string = "2")]
    P2,
    #[strum(to_string = "3")]
    P3,
    #[strum(to_string = "4")]
    P4,
    #[strum(to_string = "5")]
    P5,
    #[strum(to_string = "6")]
    P6,
    #[strum(to_string = "7")]
    P7,
    #[strum(to_string = "8")]
    P8,
    #[strum(to_string = "9")]
    P9,
}

impl Keyword for Seat {}

impl Seat {
    pub(crate) const MOST_PLAYERS: usize = 9;

    /// The player with this place in a tuple.
    pub(crate) fn of_player(player: usize) -> Seat {
        Seat::ALL[Seat::P1 as usize + player]
    }

    /// The player that `p2` or `P2` names.
    pub(crate) fn named(word: &str) -> Option<Seat> {
        Seat::from_keyword(word.strip_prefix(['p', 'P'])?).filter(|seat| seat.is_numbered())
    }

    pub(crate) fn is_numbered(self) -> bool {
        self as usize >= Seat::P1 as usize
    }

    /// Its place in a tuple. MAX and MIN are the first two players.
    pub(crate) fn player(self) -> Option<usize> {
        match self {
            Seat::Max | Seat::Min => Some(self as usize),
            Seat::Chance => None,
            _ => Some(self as usize - Seat::P1 as usize),
        }
    }

    /// Its role from the first player's side, for whom every other player is an opponent.
    pub(crate) fn role(self) -> Role {
        match self.player() {
            None => Role::Chance,
            Some(0) => Role::Max,
            Some(_) => Role::Min,
        }
    }

    /// Its word in a tree's text, and in data: `max`, `chance`, `p2`.
    pub(crate) fn word(self) -> String {
        if self.is_numbered() { format!("p{self}") } else { self.to_string() }
    }
}

impl From<Role> for Seat {
    fn from(role: Role) -> Seat {
        Seat::ALL[role as usize]
    }
}

impl From<Side> for Seat {
    fn from(side: Side) -> Seat {
        Role::from(side).into()
    }
}

impl Localize for Seat {
    fn text(&self) -> Text {
        if self.is_numbered() { say::player(self.keyword()) } else { self.role().text() }
    }
}
