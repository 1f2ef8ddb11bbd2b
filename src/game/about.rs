//! What reports say about a game.

/// A game's name and variant. It cannot be named outside the crate.
#[derive(Clone)]
pub struct About {
    pub(crate) family: Family,
    /// As `--game` takes it.
    pub(crate) name: String,
    pub(crate) misere: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Family {
    TicTacToe,
    ConnectFour,
    /// A tree that is written out.
    ExplicitTree,
    Other,
}

impl About {
    /// What follows the name of a misère game.
    pub(crate) fn variant(&self) -> &'static str {
        if self.misere { " misère" } else { "" }
    }

    pub(super) fn full_name(&self) -> String {
        format!("{}{}", self.name, self.variant())
    }
}
