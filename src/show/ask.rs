//! The parts of an exercise that can be asked for.

use strum::{Display, IntoStaticStr, VariantArray};

use crate::base::keywords::Keyword;
use crate::base::messages::{Text, marks as say};
use crate::search::trace::{Item, Trace};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Ask {
    Successors,
    Leaves,
    Values,
    AlphaBeta,
    Pruned,
    Move,
    Strategy,
}

impl Keyword for Ask {}

impl Ask {
    pub(crate) fn text(self) -> Text {
        let texts = [
            say::successors,
            say::leaves,
            say::values,
            say::limits,
            say::pruned,
            say::played,
            say::strategy,
        ];
        texts[self as usize]()
    }

    /// The same at the start of a line. A capital α would look like an A.
    pub(crate) fn heading(self) -> Text {
        if self == Ask::AlphaBeta { self.text() } else { self.text().capitalized() }
    }

    /// What it is worth, unless a teacher says otherwise.
    pub(crate) fn usual_points(self) -> f64 {
        [2.0, 3.0, 4.0, 3.0, 3.0, 1.0, 1.0][self as usize]
    }

    /// Whether it is answered on a line, and not at the nodes.
    pub(crate) fn is_one_line(self) -> bool {
        matches!(self, Ask::Move | Ask::Strategy)
    }

    /// Whether the CSV sheet of one exercise has a place for it.
    pub(crate) fn is_on_plain_sheet(self) -> bool {
        self != Ask::Successors && !self.is_one_line()
    }

    /// Whether it is asked where nothing is said.
    pub(crate) fn is_usual(self, trace: &Trace) -> bool {
        match self {
            Ask::Successors => false,
            // No paper says how a user's own game is scored.
            Ask::Leaves => !trace.root().position().game().about().is_remote,
            Ask::Strategy => !trace.is_explicit_tree(),
            _ => true,
        }
    }
}

/// What a sheet calls a node: its name or the moves to it; or, where those moves are the question,
/// its place among its siblings at each level.
pub(crate) fn name_on_sheet(item: Item, asked: &[Ask]) -> Text {
    let lineage =
        || std::iter::successors(Some(item), Item::parent).filter(|above| above.ply() > 0);
    let mut words: Vec<String> = match item.ply() {
        _ if item.trace().is_explicit_tree() => return Text::plain(item.view().to_string()),
        0 => return say::root(),
        _ if asked.contains(&Ask::Successors) => {
            lineage().map(|above| (above.sibling() + 1).to_string()).collect()
        }
        _ => lineage().map(|above| above.move_name().unwrap_or_default()).collect(),
    };
    words.reverse();
    Text::plain(words.join(if asked.contains(&Ask::Successors) { "." } else { ", " }))
}
