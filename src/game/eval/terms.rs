//! The variables of a formula, and their names.

use std::sync::Arc;

use super::table::Table;
use crate::game::{Geometry, Grid, LineGame, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Term {
    /// +1 when MAX is to move, otherwise −1.
    Turn,
    /// The number of legal moves.
    Moves,
    /// The estimate of a game that has its own.
    Own,
    Count(Side, Feature),
    /// +1 if X holds the cell, −1 if O does.
    Cell {
        place: usize,
        columns: usize,
    },
    Table(Arc<Table>),
    Heaps(HeapFeature),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Feature {
    /// Lines with exactly this many of the side's marks and none of the other's.
    Lines(u32),
    /// Lines with none of the other side's marks.
    Open,
    Center,
    Corners,
    Edges,
    /// The lines through each of the side's marks, added up.
    Cells,
    /// Unbroken straight runs of exactly this many marks.
    Runs(u32),
    Longest,
    /// Empty cells that would complete a line.
    Threats,
    /// The threats that can be played now.
    Ready,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HeapFeature {
    Heaps,
    Counters,
    NimSum,
}

const FEATURES: [(&str, Feature); 8] = [
    ("open", Feature::Open),
    ("center", Feature::Center),
    ("corners", Feature::Corners),
    ("edges", Feature::Edges),
    ("cells", Feature::Cells),
    ("longest", Feature::Longest),
    ("threats", Feature::Threats),
    ("ready", Feature::Ready),
];

const OF_ANY_GAME: [(&str, Term); 2] = [("moves", Term::Moves), ("turn", Term::Turn)];

const OWN: (&str, Term) = ("evaluate", Term::Own);

const OF_HEAPS: [(&str, Term); 3] = [
    ("heaps", Term::Heaps(HeapFeature::Heaps)),
    ("counters", Term::Heaps(HeapFeature::Counters)),
    ("nim_sum", Term::Heaps(HeapFeature::NimSum)),
];

impl Term {
    /// The term with this lower-case name, unless it is a cell or a table.
    pub(super) fn named(name: &str) -> Option<Term> {
        if let Some((_, term)) =
            OF_ANY_GAME.into_iter().chain(OF_HEAPS).chain([OWN]).find(|pair| pair.0 == name)
        {
            return Some(term);
        }
        let (side, rest) = match name.split_at_checked(1)? {
            ("x", rest) => (Side::Max, rest),
            ("o", rest) => (Side::Min, rest),
            _ => return None,
        };
        let rest = rest.strip_prefix('_').unwrap_or(rest).replace("centre", "center");
        let feature = match (FEATURES.iter().find(|pair| pair.0 == rest), rest.strip_prefix("run"))
        {
            (Some(pair), _) => pair.1,
            (None, Some(marks)) => Feature::Runs(marks.parse().ok()?),
            (None, None) => Feature::Lines(rest.parse().ok()?),
        };
        Some(Term::Count(side, feature))
    }

    /// The terms with a fixed name.
    pub(super) fn all(vocabulary: Vocabulary) -> Vec<Term> {
        let mut terms = Vec::new();
        match vocabulary {
            Vocabulary::Board(game) => {
                let length = game.geometry().length as u32;
                let features = (1..length).map(Feature::Lines).chain(FEATURES.map(|pair| pair.1));
                for feature in features.chain((2..length).map(Feature::Runs)) {
                    terms.extend(Side::BOTH.map(|side| Term::Count(side, feature)));
                }
            }
            Vocabulary::Heaps => terms.extend(OF_HEAPS.map(|pair| pair.1)),
            Vocabulary::OwnEstimate => terms.push(Term::Own),
            Vocabulary::General => {}
        }
        terms.extend(OF_ANY_GAME.map(|pair| pair.1));
        terms
    }

    pub(super) fn name(&self) -> String {
        match self {
            Term::Count(side, feature) => {
                let letter = side.mark().to_ascii_lowercase();
                match (feature, FEATURES.iter().find(|pair| pair.1 == *feature)) {
                    (Feature::Lines(marks), _) => format!("{letter}{marks}"),
                    (Feature::Runs(marks), _) => format!("{letter}_run{marks}"),
                    (_, named) => format!("{letter}_{}", named.map_or("", |pair| pair.0)),
                }
            }
            Term::Cell { place, columns } => Grid::cell_name(*columns, *place),
            Term::Table(table) => table.name(),
            _ => {
                let named = OF_ANY_GAME
                    .into_iter()
                    .chain(OF_HEAPS)
                    .chain([OWN])
                    .find(|pair| pair.1 == *self);
                named.map_or("", |pair| pair.0).into()
            }
        }
    }

    /// The term as a formula writes it.
    pub(super) fn written(&self) -> String {
        if let Term::Table(table) = self { table.written() } else { self.name() }
    }
}

/// Which terms a game has, beyond `moves` and `turn`.
#[derive(Clone, Copy)]
pub(crate) enum Vocabulary<'a> {
    Board(&'a LineGame),
    Heaps,
    OwnEstimate,
    General,
}

impl<'a> Vocabulary<'a> {
    pub(super) fn board(self) -> Option<&'a Geometry> {
        if let Vocabulary::Board(game) = self { Some(game.geometry()) } else { None }
    }
}
