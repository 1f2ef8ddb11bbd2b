//! Reads a student's ranges, such as `x <= 3 or x > 7` and `8 ≤ a ≤ 9, b in (-inf,8]`.

use super::span::End;
use super::{Facts, Puzzle, Span, Spans};
use crate::base::error::Error;
use crate::base::messages::{Text, Word, unknowns as say};
use crate::base::score::Score;
use crate::course::answers::Typed;

const SIGNS: [char; 6] = ['<', '≤', '>', '≥', '=', '≠'];
const BRACKETS: [char; 6] = ['(', ')', '[', ']', '{', '}'];

/// What stands before a clause.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Joint {
    And,
    Or,
    Comma,
}

const JOINTS: [(&str, Joint); 8] = [
    (" u ", Joint::Or),
    ("∪", Joint::Or),
    ("||", Joint::Or),
    ("|", Joint::Or),
    ("&&", Joint::And),
    ("&", Joint::And),
    (";", Joint::Comma),
    (",", Joint::Comma),
];

/// One comparison, interval or set: the unknown if it is named, and the values allowed.
struct Clause {
    unknown: Option<usize>,
    spans: Vec<Span>,
}

/// An unknown, and the values that a clause allows it.
type Allowed = (usize, Vec<Span>);

/// Each unknown's claimed values. One that is not spoken of may be anything.
pub(super) fn read(puzzle: &Puzzle, facts: &Facts, text: &str) -> Result<Vec<Spans>, Error> {
    let names = &puzzle.unknowns;
    let first_word = text.split_whitespace().next().unwrap_or_default().to_lowercase();
    if first_word == "∅" || Word::Never.is(&first_word) {
        return Ok(vec![Spans::default(); names.len()]);
    }
    // Each group is a list of choices, and each choice a list of clauses that must all hold.
    let mut groups: Vec<Vec<Vec<Allowed>>> = Vec::new();
    let mut last_named = (names.len() == 1).then_some(0);
    for (joint, part) in parts(text, &joints(names)) {
        let Clause { unknown: named, spans } = clause(names, part)?;
        last_named = named.or(last_named);
        let unknown = last_named
            .ok_or_else(|| Error::input(say::claim_needs_name(part, Text::list(names))))?;
        let choices = groups.last_mut();
        match (joint, choices) {
            (Joint::And, Some(choices)) => {
                if let Some(choice) = choices.last_mut() {
                    choice.push((unknown, spans));
                }
            }
            // In `x = 2, 3` the comma is an "or".
            (_, Some(choices)) if joint == Joint::Or || named.is_none() => {
                choices.push(vec![(unknown, spans)]);
            }
            _ => groups.push(vec![vec![(unknown, spans)]]),
        }
    }
    if groups.is_empty() {
        return Err(Error::input(say::bad_claim(text)));
    }
    let mut ranges = vec![facts.union([puzzle.domain()]); names.len()];
    for choices in groups {
        for (unknown, spans) in united(choices)? {
            ranges[unknown] = facts.union(both(&ranges[unknown].0, &spans));
        }
    }
    Ok(ranges)
}

/// Several choices as one clause, which they can be only if they speak of one unknown.
fn united(choices: Vec<Vec<Allowed>>) -> Result<Vec<Allowed>, Error> {
    if choices.len() == 1 {
        return Ok(choices.concat());
    }
    let unknown = choices[0][0].0;
    let mut union = Vec::new();
    for choice in choices {
        let mut allowed = vec![Span::everything()];
        for (other, spans) in choice {
            if other != unknown {
                return Err(Error::input(say::each_its_own()));
            }
            allowed = both(&allowed, &spans);
        }
        union.extend(allowed);
    }
    Ok(vec![(unknown, union)])
}

fn both(one: &[Span], other: &[Span]) -> Vec<Span> {
    let shared = one.iter().flat_map(|span| other.iter().map(|more| span.within(more)));
    Spans::union(shared, false).0
}

/// The clauses of a text. Nothing parts them within brackets, and no comma between two digits does.
fn parts<'a>(text: &'a str, joints: &[(String, Joint)]) -> Vec<(Joint, &'a str)> {
    let mut parts = Vec::new();
    let mut joint = Joint::Comma;
    let mut start = 0;
    let mut is_inside = false;
    for (at, letter) in text.char_indices() {
        // Either bracket opens an interval such as ]2,5[.
        is_inside ^= BRACKETS.contains(&letter);
        let is_decimal = letter == ','
            && text[..at].ends_with(|digit: char| digit.is_ascii_digit())
            && text[at + 1..].starts_with(|digit: char| digit.is_ascii_digit());
        let starts_here = |word: &str| {
            text.get(at..at + word.len()).is_some_and(|found| found.eq_ignore_ascii_case(word))
        };
        if at >= start
            && !is_inside
            && !is_decimal
            && let Some((word, next)) = joints.iter().find(|joint| starts_here(&joint.0))
        {
            parts.push((joint, text[start..at].trim()));
            (joint, start) = (*next, at + word.len());
        }
    }
    parts.push((joint, text[start..].trim()));
    parts.retain(|part| !part.1.is_empty());
    parts
}

fn find(names: &[String], word: &str) -> Option<usize> {
    let exact = names.iter().position(|name| name == word.trim());
    exact.or_else(|| names.iter().position(|name| name.eq_ignore_ascii_case(word.trim())))
}

fn number(word: &str) -> Option<Score> {
    Some(Typed::read(word.trim()).ok()?.score)
}

/// The signs and words that join clauses. The name of an unknown, such as `y`, is no such word.
fn joints(names: &[String]) -> Vec<(String, Joint)> {
    let mut joints: Vec<_> = JOINTS.map(|(sign, joint)| (sign.to_owned(), joint)).into();
    for (word, joint) in [(Word::Or, Joint::Or), (Word::And, Joint::And)] {
        let spellings = word.spellings().filter(|spelling| find(names, spelling).is_none());
        joints.extend(spellings.map(|spelling| (format!(" {spelling} "), joint)));
    }
    joints
}

fn clause(names: &[String], text: &str) -> Result<Clause, Error> {
    let unreadable = || Error::input(say::bad_claim(text));
    let words: Vec<_> = text.split_whitespace().collect();
    if !text.contains(SIGNS) && words.iter().any(|word| Word::Always.is(word)) {
        let unknown = words.iter().find_map(|word| find(names, word));
        // "Always" would claim more than that each unknown can take any value.
        if unknown.is_none() && names.len() > 1 {
            return Err(Error::input(say::each_its_own()));
        }
        return Ok(Clause { unknown, spans: vec![Span::everything()] });
    }
    let in_brackets = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    if let Some(comparison) =
        in_brackets.filter(|inside| inside.contains(SIGNS) && !inside.contains('('))
    {
        return clause(names, comparison);
    }
    if let Some(at) = text.find(BRACKETS) {
        let lead = text[..at].trim_end().trim_end_matches(['∈', '=', ':']);
        let name = [" in", " em"].iter().find_map(|word| lead.strip_suffix(word)).unwrap_or(lead);
        let unknown =
            if name.is_empty() { None } else { Some(find(names, name).ok_or_else(unreadable)?) };
        return Ok(Clause { unknown, spans: interval_or_set(&text[at..]).ok_or_else(unreadable)? });
    }
    let spellings = [("<=", "≤"), ("=<", "≤"), (">=", "≥"), ("=>", "≥"), ("!=", "≠"), ("==", "=")];
    let plain = spellings.iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to));
    if plain.contains(',') && !plain.contains(['<', '≤', '>', '≥']) {
        return Err(Error::input(say::decimal_or_list(text)));
    }
    if let Some(only) = number(&plain).filter(|_| !plain.contains(SIGNS)) {
        return Ok(Clause { unknown: None, spans: vec![Span::closed(only.clone(), only)] });
    }
    let terms: Vec<_> = plain.split(SIGNS).collect();
    let found =
        terms.iter().enumerate().find_map(|(place, term)| Some((place, find(names, term)?)));
    let (place, unknown) =
        found.ok_or_else(|| Error::input(say::claim_needs_name(text, Text::list(names))))?;
    let signs: Vec<_> = plain.chars().filter(|sign| SIGNS.contains(sign)).collect();
    Ok(Clause {
        unknown: Some(unknown),
        spans: comparison(&terms, &signs, place).ok_or_else(unreadable)?,
    })
}

/// Reads `(2,5]`, `]2,5; 7[` or `{1, 2, 3}`. Where there are semicolons, a comma is a decimal one.
fn interval_or_set(text: &str) -> Option<Vec<Span>> {
    let inside = text.strip_prefix(BRACKETS)?.strip_suffix(BRACKETS)?;
    let separator = if inside.contains(';') { ';' } else { ',' };
    let numbers: Vec<Score> = inside.split(separator).map(number).collect::<Option<_>>()?;
    if text.starts_with('{') {
        return Some(numbers.into_iter().map(|only| Span::closed(only.clone(), only)).collect());
    }
    let [low, high] = <[Score; 2]>::try_from(numbers).ok()?;
    Some(vec![Span {
        low: End::new(low, text.starts_with('[')),
        high: End::new(high, text.ends_with(']')),
    }])
}

/// What `3 < x ≤ 5` allows, where the unknown is the term at `place`.
fn comparison(terms: &[&str], signs: &[char], place: usize) -> Option<Vec<Span>> {
    if signs.is_empty() || place > 1 || signs.len() > place + 1 {
        return None;
    }
    let mut spans = vec![Span::everything()];
    for (at, &sign) in signs.iter().enumerate() {
        let is_before = at < place;
        let limit = number(terms[if is_before { at } else { at + 1 }])?;
        let end = End::new(limit.clone(), matches!(sign, '≤' | '≥'));
        let all = Span::everything();
        let under = Span { high: end.clone(), ..all.clone() };
        let over = Span { low: end, ..all };
        let allowed = match sign {
            '=' => vec![Span::closed(limit.clone(), limit)],
            '≠' => vec![under, over],
            _ if matches!(sign, '<' | '≤') != is_before => vec![under],
            _ => vec![over],
        };
        spans = both(&spans, &allowed);
    }
    Some(spans)
}
