//! What reports say about a game.

use super::Symmetry;
use crate::base::messages::Text;

/// A game's name and variant. It cannot be named outside the crate.
#[derive(Clone)]
pub struct About {
    /// As `--game` takes it.
    pub(crate) name: String,
    /// As a heading has it.
    pub(crate) title: Text,
    pub(crate) misere: bool,
    /// Whether it is a tree that was written out, so that all its nodes and leaves are given.
    pub(crate) is_written_out: bool,
    /// Whether its rules run in another process, so that no paper states them.
    pub(crate) is_remote: bool,
    /// The symmetries in use, if an evaluation has ruled some out.
    pub(crate) only_symmetries: Option<Vec<Symmetry>>,
}

impl About {
    pub(crate) fn new(name: String) -> About {
        let title = Text::plain(&name);
        About {
            name,
            title,
            misere: false,
            is_written_out: false,
            is_remote: false,
            only_symmetries: None,
        }
    }

    /// What follows the name of a misère game.
    pub(crate) fn variant(&self) -> &'static str {
        if self.misere { " misère" } else { "" }
    }

    pub(super) fn full_name(&self) -> String {
        format!("{}{}", self.name, self.variant())
    }
}
