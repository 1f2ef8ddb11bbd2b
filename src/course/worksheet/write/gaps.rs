//! The embedded answers of a Moodle cloze question.
//!
//! A numerical gap reads `7/3` as 7 and knows no `−` or `∞`, so a number is a short answer that
//! lists its spellings. Moodle ends an option at `~`, `#` or `}`, decodes its entities once, and
//! then shows a choice as HTML.

use crate::base::messages::{Lang, Word};
use crate::base::score::{Payoffs, Score, Value};
use crate::course::key::Expected;
use crate::search::Bound;

/// Moodle makes a gap as wide as its longest option, which would give the answer away.
const FILLER: &str = "%0%______________";
/// The decimal places of a rounded answer.
const PLACES: std::ops::RangeInclusive<usize> = 2..=6;

/// A gap that takes any of these texts. The first is shown as the answer.
pub(super) fn typed(spellings: &[String], weight: usize) -> String {
    let mut options: Vec<String> = Vec::new();
    for spelling in spellings {
        let option = format!("={}", spelling.replace('<', "&lt;").replace('>', "&gt;"));
        if !options.contains(&option) {
            options.push(option);
        }
    }
    format!("{{{weight}:SHORTANSWER:{}~{FILLER}}}", options.join("~"))
}

/// A text with every sign as an entity that is still one after Moodle has decoded it. Its
/// `#` is escaped, or newer versions take it for the start of feedback.
fn shown(text: &str) -> String {
    let is_plain = |letter: char| !letter.is_ascii_punctuation() || ",.()-+:;'".contains(letter);
    let encoded = |letter: char| {
        if is_plain(letter) {
            letter.to_string()
        } else {
            format!("&amp;\\#{};", u32::from(letter))
        }
    };
    text.chars().map(encoded).collect()
}

/// Options, each with whether it is right. Moodle refuses a whole file over a choice that has only
/// one, or no right one.
fn options(kind: &str, weight: usize, options: &[(String, bool)]) -> Option<String> {
    let option = |(text, is_right): &(String, bool)| {
        format!("{}{}", if *is_right { "=" } else { "" }, shown(text))
    };
    let listed = options.iter().map(option).collect::<Vec<_>>().join("~");
    (options.len() > 1 && options.iter().any(|option| option.1))
        .then(|| format!("{{{weight}:{kind}:{listed}}}"))
}

pub(super) fn one_of(choices: &[(String, bool)]) -> Option<String> {
    options("MULTICHOICE", 1, choices)
}

/// Boxes to tick. Each wrong tick takes away a right one.
pub(super) fn some_of(choices: &[(String, bool)]) -> Option<String> {
    options("MULTIRESPONSE_H", choices.iter().filter(|choice| choice.1).count(), choices)
}

/// The texts that the key accepts for an entry, as far as they can be listed.
pub(super) fn spellings(expected: &Expected) -> Vec<String> {
    match expected {
        Expected::Number { scores, bounds } => {
            // α and β take any sign, which nobody writes.
            let bounds = if scores.len() > 1 { &bounds[..1] } else { bounds };
            scores
                .iter()
                .flat_map(|score| bounds.iter().flat_map(|bound| number(score, *bound)))
                .collect()
        }
        Expected::Exact(Value::Tuple(payoffs)) => tuple(payoffs),
        Expected::Exact(Value::Counts(counts)) => {
            let bars = ["/", " / ", " of ", " de "].map(|bar| counts.to_string().replace('/', bar));
            bars.into_iter().flat_map(|text| [text.clone(), text.replace('.', ",")]).collect()
        }
        other => vec![other.text().get(Lang::En).to_owned()],
    }
}

/// How a student may type a number that has no sign.
fn sizes(size: &Score) -> Vec<String> {
    let Some(ratio) = size.ratio() else {
        let mut spellings: Vec<_> = ["inf", "∞", "oo"]
            .into_iter()
            .chain(Word::Infinity.spellings())
            .map(String::from)
            .collect();
        spellings.dedup();
        return spellings;
    };
    let mut spellings = vec![size.to_string(), ratio.to_string()];
    let mut decimals = Vec::from_iter(size.to_i64().map(|whole| format!("{whole}.0")));
    if size.to_i64().is_none() {
        for places in PLACES {
            let unit = 10f64.powi(places as i32);
            // A half may go either way.
            for units in [size.to_f64() * unit - 1e-7, size.to_f64() * unit + 1e-7].map(f64::round)
            {
                // Nothing rounds to 0: 0.00 is not 1/300.
                if units >= 1.0 {
                    decimals.push(format!("{:.places$}", units / unit));
                }
            }
        }
    }
    spellings.extend(decimals);
    let with_commas: Vec<_> = spellings.iter().map(|text| text.replace('.', ",")).collect();
    [spellings, with_commas].concat()
}

/// How a student may type a value, with or without the sign of its bound.
fn number(score: &Score, bound: Bound) -> Vec<String> {
    let signs: &[&str] = if score.is_negative() { &["-", "−", "–"] } else { &["", "+"] };
    let relations: &[&str] = match bound {
        Bound::Exact => &[""],
        Bound::Upper => &["", "≤", "≤ ", "<=", "<= "],
        Bound::Lower => &["", "≥", "≥ ", ">=", ">= "],
    };
    let sizes = sizes(&score.abs());
    let mut spellings = Vec::new();
    for relation in relations {
        for sign in signs {
            spellings.extend(sizes.iter().map(|size| format!("{relation}{sign}{size}")));
        }
    }
    spellings
}

fn tuple(payoffs: &Payoffs) -> Vec<String> {
    let fraction =
        |entry: &Score| entry.ratio().map_or_else(|| entry.to_string(), |ratio| ratio.to_string());
    let rounded = |entry: &Score| {
        if entry.survives_as_double() {
            entry.to_string()
        } else {
            format!("{:.2}", entry.to_f64())
        }
    };
    let ways: [&dyn Fn(&Score) -> String; 4] =
        [&Score::to_string, &Score::typeset, &fraction, &rounded];
    let mut spellings = Vec::new();
    for way in ways {
        for between in [",", ", ", " ", ";", "; "] {
            let entries = payoffs.entries().iter().map(way).collect::<Vec<_>>().join(between);
            spellings.extend([format!("({entries})"), entries]);
        }
    }
    spellings
}
