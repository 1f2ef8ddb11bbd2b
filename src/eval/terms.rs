//! What a formula can count on a board.

use super::CountedTerm;
use crate::game::{Board, Geometry, Side, cells_of};

/// A variable of a formula.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Term {
    /// +1 when MAX is to move, otherwise −1.
    Turn,
    Count(Side, Feature),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Feature {
    /// Lines with exactly this many of the side's marks and none of the other's.
    Lines(u32),
    /// Lines with none of the other side's marks.
    Open,
    Center,
    Corners,
    Edges,
    /// The lines through each of the side's marks, added up.
    Cells,
}

const NAMED_FEATURES: [(&str, Feature); 5] = [
    ("open", Feature::Open),
    ("center", Feature::Center),
    ("corners", Feature::Corners),
    ("edges", Feature::Edges),
    ("cells", Feature::Cells),
];

impl Term {
    /// The term with this lower-case name.
    pub(super) fn named(name: &str) -> Option<Term> {
        if name == "turn" {
            return Some(Term::Turn);
        }
        let (side, rest) = match name.split_at_checked(1)? {
            ("x", rest) => (Side::Max, rest),
            ("o", rest) => (Side::Min, rest),
            _ => return None,
        };
        let rest = rest.strip_prefix('_').unwrap_or(rest).replace("centre", "center");
        let named = NAMED_FEATURES.iter().find(|(word, _)| *word == rest).map(|pair| pair.1);
        Some(Term::Count(side, named.or_else(|| rest.parse().ok().map(Feature::Lines))?))
    }

    /// Every term of a game whose lines have this length.
    pub(super) fn all(length: usize) -> Vec<Term> {
        let features =
            (1..length as u32).map(Feature::Lines).chain(NAMED_FEATURES.map(|pair| pair.1));
        let counts = features.flat_map(|feature| Side::BOTH.map(|side| Term::Count(side, feature)));
        counts.chain([Term::Turn]).collect()
    }

    pub(super) fn name(self) -> String {
        let Term::Count(side, feature) = self else { return "turn".into() };
        let letter = side.mark().to_ascii_lowercase();
        match (feature, NAMED_FEATURES.iter().find(|pair| pair.1 == feature)) {
            (Feature::Lines(marks), _) => format!("{letter}{marks}"),
            (_, named) => format!("{letter}_{}", named.map_or("", |pair| pair.0)),
        }
    }

    /// The least and the greatest value that the term can have.
    pub(super) fn range(self, geometry: &Geometry) -> (i64, i64) {
        let Term::Count(_, feature) = self else { return (-1, 1) };
        let most = match feature {
            Feature::Lines(_) | Feature::Open => geometry.lines.len(),
            Feature::Cells => geometry.lines.len() * geometry.length,
            _ => region(geometry, feature).count_ones() as usize,
        };
        (0, most as i64)
    }

    pub(super) fn value(self, geometry: &Geometry, board: &Board) -> i64 {
        let mut value = if self == Term::Turn { turn(board.mover()) } else { 0 };
        self.count(geometry, board, |_, weight| value += weight);
        value
    }

    pub(super) fn counted(self, geometry: &Geometry, board: &Board) -> CountedTerm {
        let mut counted = Vec::new();
        self.count(geometry, board, |cells, _| counted.push(cells));
        CountedTerm { name: self.name(), value: self.value(geometry, board), counted }
    }

    /// Calls `found` with each line or mark that the term counts, and what it adds.
    #[inline]
    fn count(self, geometry: &Geometry, board: &Board, mut found: impl FnMut(u64, i64)) {
        let Term::Count(side, feature) = self else { return };
        let (own, other) = (board.marks(side), board.marks(side.opponent()));
        let open = geometry.lines.iter().filter(|&line| line & other == 0);
        match feature {
            Feature::Open => {
                for &line in open {
                    found(line, 1);
                }
            }
            Feature::Lines(marks) => {
                for &line in open.filter(|&line| (line & own).count_ones() == marks) {
                    found(line, 1);
                }
            }
            Feature::Cells => {
                for cell in cells_of(own) {
                    found(1 << cell, geometry.lines_through[cell].len() as i64);
                }
            }
            _ => {
                for cell in cells_of(own & region(geometry, feature)) {
                    found(1 << cell, 1);
                }
            }
        }
    }
}

pub(super) fn turn(mover: Side) -> i64 {
    if mover == Side::Max { 1 } else { -1 }
}

fn region(geometry: &Geometry, feature: Feature) -> u64 {
    match feature {
        Feature::Center => geometry.center,
        Feature::Corners => geometry.corners,
        Feature::Edges => geometry.edges,
        _ => geometry.all,
    }
}
