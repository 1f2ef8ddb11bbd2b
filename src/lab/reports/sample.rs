//! Where a sample of positions came from, and what its errors say.

use serde_json::Value;

use crate::base::messages::{Count, Text, amount, comparison as say};
use crate::lab::players::Playable;
use crate::lab::{Origin, Testbed, share_interval};
use crate::show::Object;

/// A share as a percentage, which shows 0 or 100 only when it is exactly that.
pub(super) fn percent(share: f64) -> String {
    match share * 100.0 {
        percent @ (0.0 | 100.0) => format!("{percent}"),
        ..0.05 => "<0.1".into(),
        99.95.. => ">99.9".into(),
        percent => format!("{percent:.1}"),
    }
}

/// A number with the digits that every machine agrees on.
pub(super) fn rounded(number: f64) -> f64 {
    format!("{number:.5e}").parse().unwrap_or(number)
}

fn interval(errors: usize, positions: usize) -> [f64; 2] {
    share_interval(errors, positions).map(|end| (end * 1e6).round() / 1e6)
}

/// `12.5%` and `8.6–17.8%`.
pub(super) fn share(errors: usize, positions: usize) -> [String; 2] {
    let [low, high] = interval(errors, positions).map(percent);
    [format!("{}%", percent(errors as f64 / positions as f64)), format!("{low}–{high}%")]
}

/// Puts `sampled`, and the `interval` of a sample's share of errors.
pub(super) fn put_interval<G: Playable>(
    object: Object,
    testbed: Option<&Testbed<G>>,
    errors: Option<usize>,
) -> Object {
    let sample = testbed.filter(|testbed| testbed.is_sample());
    let ends =
        sample.zip(errors).map(|(sample, errors)| interval(errors, sample.cases.len()).to_vec());
    object.put("sampled", sample.is_some()).put("interval", ends)
}

/// How a sample was made; nothing for a whole game.
pub(crate) fn origin<G: Playable>(testbed: &Testbed<G>) -> Option<Text> {
    let positions = amount::positions(testbed.cases.len());
    match testbed.origin {
        Origin::Whole(_) => None,
        Origin::Listed => Some(say::listed(positions)),
        Origin::Drawn { seed, plies: [first, last], too_hard } => {
            Some(say::drawn(positions, first, last, seed, Count::from(too_hard)))
        }
    }
}

/// The same as data, if it was drawn.
pub(super) fn put_origin<G: Playable>(document: Object, testbed: Option<&Testbed<G>>) -> Object {
    let Some(&Origin::Drawn { seed, plies, too_hard }) = testbed.map(|testbed| &testbed.origin)
    else {
        return document;
    };
    let sample = Object::default()
        .put("seed", seed)
        .put("plies", Value::from(plies))
        .put("too_hard", too_hard);
    document.put("sample", sample)
}
