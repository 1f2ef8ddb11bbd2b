//! What a user may choose about a search.

use strum::{Display, IntoStaticStr, VariantArray};

use super::{Algorithm, Sampling};
use crate::base::keywords::Keyword;
use crate::base::limits::{MAX_NODES, Watch};
use crate::base::score::Score;

/// The order in which children are searched. Ties keep natural order.
#[non_exhaustive]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Order {
    /// Natural order.
    Left,
    /// Natural order reversed.
    Right,
    /// Generate all children, then search the last first; at the depth limit, as `Left`.
    Stack,
    /// The best estimate first.
    Eval,
    /// The best minimax value first.
    Best,
    /// The worst minimax value first.
    Worst,
    /// By the values of the last round of iterative deepening.
    Previous,
    /// An order in which alpha-beta scores as few leaves as in any.
    Fewest,
    /// Shuffled, by the seed in [`Settings::sampling`].
    Random,
}

impl Keyword for Order {}

/// When a node stops searching its children.
#[non_exhaustive]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum CutRule {
    /// When its value is ≥ β or ≤ α.
    Equal,
    /// Only when its value is > β or < α.
    Strict,
}

impl Keyword for CutRule {}

/// What an inner node returns under alpha-beta.
#[non_exhaustive]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Returns {
    /// Its best child's value.
    Soft,
    /// The same, but starting from α (MAX) or β (MIN).
    Bound,
    /// The same again, and held inside the window.
    Clamp,
}

impl Keyword for Returns {}

/// The conventions of a course.
#[non_exhaustive]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Preset {
    /// The Jogo do Galo exercise: a stack, and a window from a loss to a win.
    Galo,
    /// Russell and Norvig.
    Aima,
    /// Berkeley's Pacman project: strict cuts.
    Cs188,
    /// A textbook's question about a board: no symmetry, and a win is 1.
    Plain,
}

impl Keyword for Preset {}

/// The root's α and β.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RootWindow {
    /// −∞ and +∞.
    Unbounded,
    /// The scores of a loss and a win; unbounded on an explicit tree.
    Win,
    /// This α and this β, with α < β.
    Between(Score, Score),
}

/// How to search. Start from [`Settings::default`] or [`Settings::preset`], then set fields.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// The plies to search; `None` searches to the end.
    pub depth: Option<u32>,
    /// Whether to search each depth in turn, up to `depth`.
    pub deepen: bool,
    /// The algorithm. The fields about cuts matter only to one that prunes.
    pub algorithm: Algorithm,
    /// Whether to drop siblings that are images of an earlier one.
    pub symmetry: bool,
    /// Whether to reuse the result of a position that is reached again.
    pub transpositions: bool,
    /// The order of children.
    pub order: Order,
    /// When to cut.
    pub cut: CutRule,
    /// What inner nodes return.
    pub returns: Returns,
    /// Whether a child inherits the whole window, or only its parent's own best so far.
    pub deep_cuts: bool,
    /// The root's α and β.
    pub window: RootWindow,
    /// Limits on every leaf; either may be infinite. They allow more cuts at and below chance
    /// nodes, and a player who reaches one looks no further.
    pub leaf_range: Option<(Score, Score)>,
    /// Whether α and β pass through chance nodes. Without a `leaf_range`, they reach only the last
    /// child, since the rest of the average is known by then.
    pub chance_cuts: bool,
    /// A win's score; `None` is 1000, or a higher power of ten if an estimate could reach that.
    pub win: Option<Score>,
    /// Whether a win scores one less for each ply from the root.
    pub quickest: bool,
    /// What the entries of each tuple add up to, which may allow max^n to cut.
    pub sum: Option<Score>,
    /// How a Monte Carlo search goes.
    pub sampling: Sampling,
    /// The most nodes to record, or positions to remember.
    pub max_nodes: usize,
    /// The time limit, and the means to follow or stop the search.
    pub watch: Watch,
    /// The course whose way of writing tables is followed.
    pub(crate) course: Preset,
    /// A student's slip: each of the root's moves is searched as if it were the first.
    pub(crate) fresh_windows: bool,
}

impl Settings {
    /// Minimax to the end of the game, with a course's conventions.
    pub fn preset(preset: Preset) -> Settings {
        let galo = preset == Preset::Galo;
        Settings {
            depth: None,
            deepen: false,
            algorithm: Algorithm::Minimax,
            symmetry: preset != Preset::Plain,
            transpositions: false,
            order: if galo { Order::Stack } else { Order::Left },
            cut: if preset == Preset::Cs188 { CutRule::Strict } else { CutRule::Equal },
            returns: Returns::Soft,
            deep_cuts: true,
            window: if galo { RootWindow::Win } else { RootWindow::Unbounded },
            leaf_range: None,
            chance_cuts: true,
            win: (preset == Preset::Plain).then_some(Score::ONE),
            quickest: false,
            max_nodes: MAX_NODES,
            watch: Watch::default(),
            sum: None,
            sampling: Sampling::default(),
            course: preset,
            fresh_windows: false,
        }
    }
}

impl Default for Settings {
    /// The [`Preset::Aima`] conventions.
    fn default() -> Settings {
        Settings::preset(Preset::Aima)
    }
}
