//! What each term of a formula counts, in words.

use super::CountedTerm;
use super::terms::{Feature, HeapFeature, Term};
use crate::base::messages::{Text, terms as say};

/// Each term that a game has.
#[cfg(feature = "page")]
pub(crate) fn term_meanings(vocabulary: super::Vocabulary) -> Vec<(String, Text)> {
    let mut meanings: Vec<_> =
        Term::all(vocabulary).iter().map(|term| (term.name(), meaning(term))).collect();
    if vocabulary.board().is_some() {
        meanings.push(("a1, b2…".into(), say::cell()));
        meanings.push(("[[…], […]]".into(), say::table()));
    }
    meanings
}

impl CountedTerm {
    pub(crate) fn meaning(&self) -> Text {
        meaning(&self.term)
    }
}

fn meaning(term: &Term) -> Text {
    let (side, feature) = match term {
        Term::Count(side, feature) => (side, feature),
        Term::Own => return crate::base::messages::own_games::own_estimate(),
        Term::Turn => return say::turn(),
        Term::Moves => return say::moves(),
        Term::Cell { .. } => return say::cell(),
        Term::Table(_) => return say::table(),
        Term::Heaps(HeapFeature::Heaps) => return say::heaps(),
        Term::Heaps(HeapFeature::Counters) => return say::counters(),
        Term::Heaps(HeapFeature::NimSum) => return say::nim_sum(),
    };
    let own = side.mark();
    let other = side.opponent().mark();
    match feature {
        Feature::Lines(marks) => say::lines(marks, own, other),
        Feature::Open => say::open(other),
        Feature::Center => say::center(own),
        Feature::Corners => say::corners(own),
        Feature::Edges => say::edges(own),
        Feature::Cells => say::cells(own),
        Feature::Runs(marks) => say::runs(marks, own),
        Feature::Longest => say::longest(own),
        Feature::Threats => say::threats(own),
        Feature::Ready => say::ready(own),
    }
}
