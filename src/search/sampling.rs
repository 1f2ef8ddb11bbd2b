//! What a user may choose about a Monte Carlo search.

use strum::{Display, IntoStaticStr, VariantArray};

use crate::base::keywords::Keyword;

/// How a Monte Carlo search goes.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sampling {
    /// The constant C in mean + C·√(ln N / n).
    pub explore: f64,
    /// Whose wins a node counts.
    pub credit: Credit,
    /// On a game, the number of playouts.
    pub iterations: u64,
    /// The seed of those playouts.
    pub seed: u64,
    /// On given counts: each iteration's result for the root's mover, from 0 to 1.
    pub results: Vec<f64>,
}

impl Default for Sampling {
    fn default() -> Sampling {
        let explore = std::f64::consts::SQRT_2;
        Sampling { explore, credit: Credit::Mover, iterations: 50, seed: 1, results: Vec::new() }
    }
}

/// Whose wins a node counts.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Credit {
    /// Those of the player who moved into it.
    #[default]
    Mover,
    /// Those of the root's mover. The opponent selects by 1 − mean.
    Root,
    /// There is no opponent, and results are any numbers.
    Single,
}

impl Keyword for Credit {}
