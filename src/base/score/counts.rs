//! What Monte Carlo search keeps at a node.

use std::fmt;

/// A node's playouts, and how many of them were won. A draw is half a win.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Counts {
    /// The playouts that were won.
    pub wins: f64,
    /// All of them.
    pub visits: u64,
}

impl Counts {
    #[inline]
    pub(crate) fn mean(self) -> f64 {
        self.wins / self.visits as f64
    }

    /// With a textbook's minus sign, and three places where the wins have no end.
    pub(crate) fn typeset(self) -> String {
        let is_short = tidied(self.wins * 1e6).fract() == 0.0;
        let wins = if is_short { self.wins } else { (self.wins * 1e3).round() / 1e3 };
        Counts { wins, ..self }.to_string().replace('-', "−")
    }
}

/// A sum of decimals, without the error that binary fractions leave in its last places.
pub(crate) fn tidied(number: f64) -> f64 {
    format!("{number:.11e}").parse::<f64>().unwrap_or(number) + 0.0
}

/// `37/100`, never reduced.
impl fmt::Display for Counts {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}/{}", tidied(self.wins), self.visits)
    }
}
