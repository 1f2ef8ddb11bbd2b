//! A score for each player.

use std::sync::Arc;

use super::Score;

/// What each player gets, the first player's first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Payoffs(Arc<[Score]>);

impl Payoffs {
    /// A score for each player.
    pub fn entries(&self) -> &[Score] {
        &self.0
    }

    /// `self + odds × other`, entry by entry; `None` where +∞ meets −∞.
    pub(crate) fn plus(&self, odds: &Score, other: &Payoffs) -> Option<Payoffs> {
        if *odds == Score::ZERO {
            return Some(self.clone());
        }
        let pairs = self.0.iter().zip(other.entries());
        pairs.map(|(sum, entry)| sum.checked_add(&odds.checked_mul(entry)?)).collect()
    }

    /// `(1,[2],3)`, where the brackets pick out one player's entry, which may have a sign first.
    pub(crate) fn typeset(&self, picked: Option<usize>, sign: &str) -> String {
        let entry = |(player, entry): (usize, &Score)| {
            if picked == Some(player) {
                format!("[{sign}{}]", entry.typeset())
            } else {
                entry.typeset()
            }
        };
        format!("({})", self.0.iter().enumerate().map(entry).collect::<Vec<_>>().join(","))
    }
}

impl FromIterator<Score> for Payoffs {
    fn from_iter<I: IntoIterator<Item = Score>>(entries: I) -> Payoffs {
        Payoffs(entries.into_iter().collect())
    }
}

/// As a tree's text has it: `(1,-2,3)`.
impl std::fmt::Display for Payoffs {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "({})", self.0.iter().map(Score::to_string).collect::<Vec<_>>().join(","))
    }
}
