//! The list of algorithms.

use strum::{Display, IntoStaticStr, VariantArray};

use crate::base::keywords::Keyword;

/// The search algorithm.
#[non_exhaustive]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Algorithm {
    /// Score every leaf.
    Minimax,
    /// Skip what cannot change the result.
    #[strum(to_string = "alphabeta")]
    AlphaBeta,
    /// Minimax, with each value shown from the mover's side.
    Negamax,
    /// Alpha-beta, with each value shown from the mover's side.
    #[strum(to_string = "negamax-alphabeta")]
    NegamaxAlphaBeta,
    /// Negamax with cuts that tests each child but the first with a null window, and searches it
    /// again if it is better. A second search is a node of its own in the trace.
    #[strum(to_string = "negascout")]
    NegaScout,
    /// Minimax on a tree of MAX and chance nodes.
    Expectimax,
    /// Another name for minimax, on a tree that has chance nodes too.
    Expectiminimax,
    /// Each of several players takes the tuple that is best for itself. A tree of tuples is always
    /// searched this way.
    #[strum(to_string = "maxn")]
    MaxN,
    /// Monte Carlo tree search, by [`Settings::sampling`](super::Settings::sampling).
    #[strum(to_string = "mcts")]
    MonteCarlo,
}

impl Keyword for Algorithm {}

impl Algorithm {
    /// Whether the algorithm makes cuts by α and β.
    pub fn prunes(self) -> bool {
        matches!(self, Algorithm::AlphaBeta | Algorithm::NegamaxAlphaBeta | Algorithm::NegaScout)
    }

    /// Whether a node's value is one score, which MAX wants high and MIN low.
    pub(crate) fn is_two_sided(self) -> bool {
        !matches!(self, Algorithm::MaxN | Algorithm::MonteCarlo)
    }

    /// Whether a node may be searched twice.
    pub(crate) fn searches_again(self) -> bool {
        self == Algorithm::NegaScout
    }

    /// Whether values are shown from the mover's side.
    pub(crate) fn is_negamax(self) -> bool {
        matches!(self, Algorithm::Negamax | Algorithm::NegamaxAlphaBeta | Algorithm::NegaScout)
    }
}
