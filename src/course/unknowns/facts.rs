//! What is known about a search, from which the unknowns are to be worked out.

use std::collections::BTreeSet;

use super::puzzle::{Worked, outline};
use super::{Puzzle, Span, Spans};
use crate::base::error::Error;
use crate::base::messages::{Text, exercise, unknowns as say};
use crate::base::score::Score;
use crate::course::places_of;

/// The facts as they were typed.
#[derive(Clone, Default)]
pub(crate) struct WrittenFacts {
    pub(crate) value: Option<String>,
    pub(crate) played: Option<String>,
    /// Each is `NAME=V`.
    pub(crate) nodes: Vec<String>,
    pub(crate) pruned: Option<String>,
    pub(crate) skips: Option<String>,
    pub(crate) reaches: Option<String>,
    pub(crate) are_whole: bool,
}

/// Nodes are given by their places.
#[derive(Clone, Default)]
pub(crate) struct Facts {
    pub(super) values: Vec<(usize, Score)>,
    pub(super) chosen: Option<usize>,
    /// For each node, whether it must be skipped or must be reached.
    pub(super) fates: Vec<(usize, bool)>,
    pub(crate) are_whole: bool,
    pub(crate) in_words: Vec<Text>,
}

impl Facts {
    pub(crate) fn read(puzzle: &Puzzle, written: &WrittenFacts) -> Result<Facts, Error> {
        let outline = outline(&puzzle.posed)?;
        let places =
            |flag: &str, text: &str| places_of(&outline, text).map_err(|error| error.within(flag));
        let names = |places: &[usize]| Text::list(places.iter().map(|&place| puzzle.label(place)));
        let mut facts = Facts { are_whole: written.are_whole, ..Facts::default() };
        if let Some(text) = &written.value {
            let value: Score = text.parse().map_err(|error: Error| error.within("--value"))?;
            facts.in_words.push(say::root_returns(&value));
            facts.values.push((0, value));
        }
        for text in written.nodes.iter().flat_map(|list| list.split([',', ';'])) {
            let (name, value) = text
                .rsplit_once('=')
                .ok_or_else(|| Error::input(say::let_form(text)).within("--node"))?;
            let value: Score = value.parse().map_err(|error: Error| error.within("--node"))?;
            let found = places("--node", name)?;
            facts.in_words.push(say::node_returns(names(&found), &value));
            facts.values.extend(found.into_iter().map(|place| (place, value.clone())));
        }
        if let Some(text) = &written.played {
            let found = places("--move", text)?;
            let played = puzzle.moves().find(|played| found.contains(&played.0));
            let (place, name) = played
                .ok_or_else(|| Error::input(exercise::no_such_move(text)).within("--move"))?;
            facts.in_words.push(say::is_chosen(name));
            facts.chosen = Some(place);
        }
        if let Some(text) = &written.pruned {
            // A node stands for all that is below it.
            let tops = places("--pruned", text)?;
            let mut is_listed: Vec<bool> = Vec::new();
            for place in 0..puzzle.nodes.len() {
                is_listed.push(
                    tops.contains(&place)
                        || puzzle.parents[place].is_some_and(|parent| is_listed[parent]),
                );
            }
            let fates = is_listed
                .into_iter()
                .enumerate()
                .filter(|&(place, is_listed)| is_listed || puzzle.is_leaf(place));
            facts.fates.extend(fates);
            facts.in_words.push(if tops.is_empty() {
                say::none_skipped()
            } else {
                say::only_skipped(names(&tops))
            });
        }
        for (flag, text, is_skipped) in
            [("--skips", &written.skips, true), ("--reaches", &written.reaches, false)]
        {
            let Some(text) = text else { continue };
            let found = places(flag, text)?;
            facts.in_words.push(if is_skipped {
                say::skips(names(&found))
            } else {
                say::reaches(names(&found))
            });
            facts.fates.extend(found.into_iter().map(|place| (place, is_skipped)));
        }
        Ok(facts)
    }

    /// The one fact that a node is skipped.
    pub(crate) fn skipping(puzzle: &Puzzle, place: usize) -> Facts {
        Facts {
            fates: vec![(place, true)],
            in_words: vec![say::skips(puzzle.label(place))],
            ..Facts::default()
        }
    }

    /// The one fact that the root chooses a move.
    pub(crate) fn choosing((place, name): (usize, &str)) -> Facts {
        Facts { chosen: Some(place), in_words: vec![say::is_chosen(name)], ..Facts::default() }
    }

    pub(crate) fn are_given(&self) -> bool {
        !self.in_words.is_empty()
    }

    /// The finite numbers of the puzzle and of the facts, in rising order.
    pub(super) fn constants(&self, puzzle: &Puzzle) -> Vec<Score> {
        let stated = self.values.iter().map(|fact| &fact.1).filter(|value| value.is_finite());
        let all: BTreeSet<&Score> = puzzle.constants().chain(stated).collect();
        all.into_iter().cloned().collect()
    }

    pub(super) fn hold(&self, worked: &Worked) -> bool {
        self.values.iter().all(|(place, value)| worked.values[*place].as_ref() == Some(value))
            && self.chosen.is_none_or(|place| worked.chosen == Some(place))
            && self
                .fates
                .iter()
                .all(|&(place, is_skipped)| worked.values[place].is_none() == is_skipped)
    }

    /// The widest spans, of whole numbers if the unknowns are.
    pub(super) fn union(&self, spans: impl IntoIterator<Item = Span>) -> Spans {
        Spans::union(spans, self.are_whole)
    }
}
