//! The numbers and letters along the sides of a drawn board.

use super::cells::BARS;
use crate::base::messages::{Text, input as say};
use crate::game::letters;

/// How a run of labels counts.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Run {
    Numbers,
    Letters,
    /// Numbers or letters, from the last to the first.
    Backwards,
}

/// The run that two labels or more make: 0, 1, 2; 1, 2, 3; or a, b, c; either way round.
fn run_of(labels: &[&str]) -> Option<Run> {
    let counts = |labels: &[&str]| {
        let all = |name: &dyn Fn(usize) -> String| {
            labels.iter().enumerate().all(|(place, label)| label.eq_ignore_ascii_case(&name(place)))
        };
        if all(&|place| place.to_string()) || all(&|place| (place + 1).to_string()) {
            Some(Run::Numbers)
        } else {
            all(&letters).then_some(Run::Letters)
        }
    };
    let reversed: Vec<&str> = labels.iter().rev().copied().collect();
    counts(labels).or(counts(&reversed).map(|_| Run::Backwards)).filter(|_| labels.len() > 1)
}

/// Whether a line is nothing but the names of this many columns.
pub(super) fn is_heading(line: &str, columns: usize) -> bool {
    let is_decoration = |letter: char| " \t,;[]()\"".contains(letter) || BARS.contains(&letter);
    let mut labels: Vec<&str> = line.split(is_decoration).filter(|word| !word.is_empty()).collect();
    if let [word] = labels[..] {
        labels = word.matches(|_| true).collect();
    }
    labels.len() == columns && run_of(&labels).is_some_and(|run| run != Run::Backwards)
}

/// Rows without the labels that stood beside them.
pub(super) struct Unlabelled<'a> {
    pub(super) rows: Vec<&'a str>,
    pub(super) note: Option<Text>,
    /// Whether labels stood on the left, so that a bar there is no cell's edge.
    pub(super) on_left: bool,
}

/// The rows without their labels, if they have a run of them on the left, the right or both.
pub(super) fn without_row_labels<'a>(rows: &[&'a str]) -> Option<Unlabelled<'a>> {
    let mut result = Unlabelled { rows: rows.to_vec(), note: None, on_left: false };
    let mut found = false;
    for (split, is_left) in [(split_left as fn(&'a str) -> _, true), (split_right, false)] {
        let (labels, rest): (Vec<&str>, Vec<&str>) =
            result.rows.iter().map(|row| split(row)).unzip();
        if let Some(run) = run_of(&labels) {
            (result.rows, found) = (rest, true);
            result.on_left |= is_left;
            result.note = (run != Run::Numbers).then(say::other_row_names);
        }
    }
    found.then_some(result)
}

fn is_margin(letter: char) -> bool {
    letter == ' ' || BARS.contains(&letter)
}

/// The label that a row starts with, and the rest. A separator that touches it goes with it.
fn split_left(row: &str) -> (&str, &str) {
    let row = row.trim_start_matches(is_margin);
    let digits = row.len() - row.trim_start_matches(|letter: char| letter.is_ascii_digit()).len();
    let (label, rest) = row.split_at(row.ceil_char_boundary(digits.max(1)));
    (label, rest.strip_prefix([':', ')', ',', ';', '\t']).unwrap_or(rest))
}

/// The label that a row ends with, and the rest.
fn split_right(row: &str) -> (&str, &str) {
    let row = row.trim_end_matches(is_margin);
    let digits = row.len() - row.trim_end_matches(|letter: char| letter.is_ascii_digit()).len();
    let (rest, label) =
        row.split_at(row.floor_char_boundary(row.len().saturating_sub(digits.max(1))));
    (label, rest.strip_suffix([',', ';', '\t']).unwrap_or(rest))
}
