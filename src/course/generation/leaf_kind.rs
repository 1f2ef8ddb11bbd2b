//! A generated tree with tuples or counts, each of which is drawn from its leaf as a seed; and
//! one with unknown leaves.
//!
//! The order in which the dice are thrown here is a promise to users.

use std::ops::RangeInclusive;

use super::{Draft, roll};
use crate::base::dice::Dice;
use crate::base::error::Error;
use crate::base::messages::{payoffs as say, unknowns};
use crate::search::Credit;
use crate::search::trace::{Node, Outline, Scope, Skipped, Trace};

/// The UCB of the selected child leads by this much, so that rounding cannot change the answer.
const CLEAR_LEAD: f64 = 0.02;

#[derive(Clone)]
pub(crate) enum LeafKind {
    Tuples { players: usize, values: RangeInclusive<i64>, sum: Option<i64> },
    Counts(Credit),
}

impl LeafKind {
    /// Refuses a sum that the values cannot make.
    pub(crate) fn check(&self) -> Result<(), Error> {
        let LeafKind::Tuples { players, values, sum: Some(sum) } = self else { return Ok(()) };
        let [least, most] =
            [values.start(), values.end()].map(|&end| i128::from(end) * *players as i128);
        if (least..=most).contains(&i128::from(*sum)) {
            Ok(())
        } else {
            Err(Error::input(say::sum_out_of_reach(*sum)))
        }
    }

    /// The tree whose brackets are `frame`, with a `%` for each of these leaves.
    pub(super) fn write(&self, frame: &str, seeds: &[i64]) -> String {
        let mut leaves = seeds.iter().map(|&seed| Dice::new(seed as u64));
        // For each open bracket: its children so far, with their wins and visits.
        let mut open = vec![(String::new(), 0, 0)];
        for sign in frame.chars().filter(|&sign| sign != ',') {
            let (text, wins, visits) = match (sign, self) {
                ('[', _) => {
                    open.push((String::new(), 0, 0));
                    continue;
                }
                (']', LeafKind::Tuples { .. }) => {
                    (format!("[{}]", open.pop().unwrap_or_default().0), 0, 0)
                }
                (']', LeafKind::Counts(credit)) => {
                    // The playout that added the node was lost.
                    let (children, below, visits) = open.pop().unwrap_or_default();
                    let wins = if *credit == Credit::Mover { visits - below } else { below };
                    (format!("{wins}/{}[{children}]", visits + 1), wins, visits + 1)
                }
                (_, LeafKind::Tuples { players, values, sum }) => (
                    tuple(&mut leaves.next().unwrap_or(Dice::new(0)), *players, values, *sum),
                    0,
                    0,
                ),
                (_, LeafKind::Counts(_)) => {
                    let mut dice = leaves.next().unwrap_or(Dice::new(0));
                    let visits = 1 + dice.below(12);
                    let wins = dice.below(visits + 1);
                    (format!("{wins}/{visits}"), wins, visits)
                }
            };
            if let Some(parent) = open.last_mut() {
                parent.0 += &format!("{}{text}", if parent.0.is_empty() { "" } else { "," });
                (parent.1, parent.2) = (parent.1 + wins, parent.2 + visits);
            }
        }
        open.pop().unwrap_or_default().0
    }
}

fn tuple(
    dice: &mut Dice,
    players: usize,
    values: &RangeInclusive<i64>,
    mut rest: Option<i64>,
) -> String {
    let mut entries: Vec<String> = Vec::new();
    for others in (0..players as i64).rev() {
        let mut low = *values.start();
        let mut high = *values.end();
        if let Some(rest) = rest {
            low = low.max(rest.saturating_sub(others.saturating_mul(*values.end())));
            high = high.min(rest.saturating_sub(others.saturating_mul(*values.start())));
        }
        let entry = roll(dice, &(low..=high.max(low)));
        rest = rest.map(|rest| rest.saturating_sub(entry));
        // The first entries drawn tend to be the largest, so each goes to any place.
        entries.insert(dice.below(entries.len() as u64 + 1) as usize, entry.to_string());
    }
    format!("({})", entries.join(","))
}

/// How many choices of a search rest on a tie, or on a lead too small to work out by hand.
pub(super) fn close_calls(trace: &Trace) -> u64 {
    let Some(trials) = trace.trials() else {
        return trace.nodes().filter(|node| !node.rivals().is_empty()).count() as u64;
    };
    let mut calls = 0;
    for (number, trial) in trials.list().iter().enumerate() {
        for pair in trace.line_to(trial.selected).windows(2) {
            let is_close = |other: &Node| {
                *other != pair[1]
                    && trials.ucb(pair[1], number) - trials.ucb(*other, number) < CLEAR_LEAD
            };
            calls += u64::from(pair[0].children().iter().any(is_close));
        }
    }
    calls
}

/// A searched tree with so many of its leaves made unknown. Those are taken first that have a
/// sibling after them, outside the root's first move, since a cut may then depend on them.
pub(crate) fn with_unknowns(trace: &Trace, count: usize, seed: u64) -> Result<Draft, Error> {
    let mut dice = Dice::for_part(seed, 0);
    // A seed chooses among the same leaves, whatever is cut below a chance node's last child.
    let mut settings = trace.rules().settings.clone();
    settings.chance_cuts = settings.leaf_range.is_some();
    let trace = &trace.root().position().search(&settings)?;
    let is_dull = |leaf: &Node| {
        let is_last = leaf.parent().is_none_or(|parent| {
            parent.searched_children().len() == parent.breadth()
                && parent.searched_children().last() == Some(leaf)
        });
        (is_last, leaf.lineage().all(|above| above.ply() != 1 || above.elder().is_none()))
    };
    let mut leaves: Vec<_> = trace
        .scored_leaves()
        .into_iter()
        .map(|leaf| (is_dull(&leaf), dice.below(u64::MAX), leaf.id()))
        .collect();
    leaves.sort_unstable();
    let chosen =
        leaves.get(..count).ok_or_else(|| Error::input(unknowns::too_few_leaves(count)))?;
    let outline = Outline::new(trace, &Scope { skipped: Skipped::Everything, ..Scope::default() })?;
    let mut text = String::new();
    let mut names = "xyzuvw".chars();
    let mut open = 0;
    for item in outline.items() {
        text += &"]".repeat(open - item.ply());
        text += if item.sibling() > 0 { "," } else { "" };
        open = item.ply() + usize::from(!item.is_leaf());
        let is_chosen = chosen.iter().any(|leaf| Some(leaf.2) == item.node().map(|node| node.id()));
        match item.leaf_score() {
            Some(_) if is_chosen => text.extend(names.next()),
            Some(score) => text += &score.to_string(),
            None => text.push('['),
        }
    }
    Ok(Draft::Tree(text + &"]".repeat(open)))
}
