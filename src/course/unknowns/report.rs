//! What each value of the unknown leaves leads to.

use serde_json::Value;

use super::number_line::{Bar, NumberLine};
use super::{Answer, Case, Condition, Difference, Facts, Puzzle, Spans, tops};
use crate::base::messages::{Lang, Text, amount, exercise, report, unknowns as say};
use crate::base::score::Score;
use crate::search::Bound;
use crate::show::{Column, Object, Report, Table, TextStyle, algorithm, indent, phrases};

/// The most conditions, or names, that are spelt out.
const MOST: usize = 200;
/// The most nodes of a tree that is shown.
const MOST_DRAWN: usize = 100;

/// The position, the unknowns and the facts. A mistyped number is an unknown, so they come first.
fn opening(puzzle: &Puzzle, facts: &Facts, lang: Lang) -> (Report, Object) {
    let mut report = Report::new(lang);
    let position = puzzle.posed.root().position();
    report.heading(phrases::heading(&position));
    if let Ok(Some(tree)) = indent::question(&puzzle.posed, lang, MOST_DRAWN) {
        let lines =
            tree.trim_matches('\n').lines().map(|line| line.strip_prefix("  ").unwrap_or(line));
        report.figures(vec![lines.collect::<Vec<_>>().join("\n")]);
    }
    let names = phrases::some_of(puzzle.unknowns.iter(), MOST);
    report.fact(say::unknowns(), if facts.are_whole { say::whole(names) } else { names });
    if facts.are_given() {
        report.fact(say::facts(), Text::join(&facts.in_words, "; "));
    }
    let settings = puzzle
        .rules()
        .presenter()
        .settings(&position, puzzle.rules())
        .put("integers", facts.are_whole);
    (report, Object::document(settings).put("unknowns", puzzle.unknowns.clone()))
}

fn add_conventions(report: &mut Report, puzzle: &Puzzle) {
    report.fact(
        report::conventions(),
        algorithm::conventions(&puzzle.posed.root().position(), puzzle.rules()),
    );
}

fn ranges_in_words(puzzle: &Puzzle, ranges: &[Spans]) -> Text {
    let each = Text::join(
        ranges.iter().zip(&puzzle.unknowns).map(|(spans, name)| spans.in_words(name)),
        "; ",
    );
    match ranges {
        _ if ranges.iter().any(|spans| spans.0.is_empty()) => say::impossible(),
        [_] => each,
        _ => say::each_alone(each),
    }
}

fn ranges_as_data(puzzle: &Puzzle, ranges: &[Spans]) -> Object {
    let notations = |spans: &Spans| spans.0.iter().map(|span| span.notation()).collect::<Vec<_>>();
    ranges
        .iter()
        .zip(&puzzle.unknowns)
        .fold(Object::default(), |object, (spans, name)| object.put(name, notations(spans)))
}

/// A row for each unknown, for CSV.
pub(crate) fn range_rows(puzzle: &Puzzle, ranges: &[Spans]) -> Vec<Object> {
    let row = |(name, ranges)| Object::default().put("unknown", name).put("ranges", ranges);
    ranges_as_data(puzzle, ranges).entries().into_iter().map(row).collect()
}

fn move_name<'a>(puzzle: &'a Puzzle, case: &Case) -> Option<&'a str> {
    puzzle.moves().find(|played| Some(played.0) == case.chosen).map(|played| played.1)
}

/// A case's value, its move and what it prunes.
fn case_in_words(puzzle: &Puzzle, case: &Case) -> [Text; 3] {
    let sign = match case.bound {
        Bound::Exact => "",
        Bound::Upper => "≤",
        Bound::Lower => "≥",
    };
    let pruned = phrases::some_of(case.pruned.iter().map(|&place| puzzle.label(place)), 12);
    let decimal = case.value.constant().map(Score::as_decimal_too).unwrap_or_default();
    [
        Text::plain(format!("{sign}{}{decimal}", case.value.typeset(&puzzle.unknowns[0]))),
        move_name(puzzle, case).map_or_else(report::none, Text::plain),
        if case.pruned.is_empty() { report::nothing() } else { pruned },
    ]
}

/// "L4 is skipped when x ≤ 3, because MAX already has 3 from B."
pub(crate) fn sentence(puzzle: &Puzzle, condition: &Condition) -> Text {
    let name = puzzle.label(condition.place);
    let claim = condition
        .when
        .as_ref()
        .map_or_else(|| say::always_skipped(name), |when| say::skipped_when(name, when));
    let claim =
        condition.because.as_ref().map_or(claim.clone(), |reason| say::because(&claim, reason));
    Text::join([claim, Text::plain(".")], "")
}

/// A bar for each case, and one for each unknown's range.
pub(crate) fn number_line(puzzle: &Puzzle, facts: &Facts, answer: &Answer) -> NumberLine {
    let case = |case: &Case| {
        let [value, played, pruned] = case_in_words(puzzle, case);
        let title = case.span.in_words(&puzzle.unknowns[0]);
        let detail = say::case_line(value, played, pruned);
        Bar { spans: vec![case.span.clone()], title, detail, is_answer: false }
    };
    let range = |(spans, name): (&Spans, &String)| Bar {
        spans: spans.0.clone(),
        title: spans.in_words(name),
        detail: Text::join(&facts.in_words, "; "),
        is_answer: true,
    };
    let ranges = answer.ranges.iter().flatten().zip(&puzzle.unknowns).map(range);
    NumberLine::new(
        phrases::heading(&puzzle.posed.root().position()),
        answer.cases.iter().map(case).chain(ranges).collect(),
    )
}

pub(crate) fn describe(
    puzzle: &Puzzle,
    facts: &Facts,
    answer: &Answer,
    lang: Lang,
) -> (Report, Object) {
    let (mut report, mut document) = opening(puzzle, facts, lang);
    if let Some(ranges) = &answer.ranges {
        let ink = if answer.is_impossible() { TextStyle::Bad } else { TextStyle::Good };
        report.fact(say::answer(), ink.on(ranges_in_words(puzzle, ranges).get(lang)));
        document = document.put("ranges", ranges_as_data(puzzle, ranges));
    }
    if let Some(values) = &answer.example {
        if answer.ranges.is_none() {
            report.fact(say::answer(), TextStyle::Good.on(say::possible().get(lang)));
        }
        let mut filling = Object::default();
        let mut words = Vec::new();
        for (name, value) in puzzle.unknowns.iter().zip(values) {
            filling = filling.put(name, value.to_string());
            words.push(format!("{name}={}", value.typeset()));
        }
        report.fact(say::example(), words.join(", "));
        document = document.put("example", filling);
    }
    report.figures(Vec::from_iter(number_line(puzzle, facts, answer).in_letters(lang)));
    let row = |case: &Case| {
        let cells = [case.span.in_words(&puzzle.unknowns[0])]
            .into_iter()
            .chain(case_in_words(puzzle, case));
        cells.map(|cell| report.say(cell)).collect()
    };
    let rows = answer.cases.iter().map(row).collect();
    let columns = [say::case(), report::value(), report::best_move(), report::pruned()];
    report.table(Table {
        columns: columns.map(|heading| Column::left(report.say(heading)).wrapping(true)).into(),
        rows,
    });
    for (count, condition) in tops(puzzle, answer).enumerate().take(MOST + 1) {
        report.paragraph(if count < MOST {
            sentence(puzzle, condition)
        } else {
            Text::plain("…")
        });
    }
    let leaves = answer.conditions.iter().filter(|condition| puzzle.is_leaf(condition.place));
    let leaves = Vec::from_iter(leaves.map(|condition| puzzle.label(condition.place)));
    report.fact(
        say::skippable(),
        if leaves.is_empty() { report::none() } else { phrases::some_of(leaves.iter(), MOST) },
    );
    add_conventions(&mut report, puzzle);

    let case = |case: &Case| {
        let range = Object::default().put("range", case.span.notation());
        let object = match case.value.constant() {
            Some(value) => range.score("value", value),
            None => range.put("value", case.value.typeset(&puzzle.unknowns[0])),
        };
        let object = object.put("bound", case.bound.to_string());
        object
            .put("best_move", move_name(puzzle, case))
            .put("pruned", case.pruned.iter().map(|&place| puzzle.label(place)).collect::<Vec<_>>())
    };
    if let [_] = puzzle.unknowns[..] {
        document = document.put("cases", answer.cases.iter().map(case).collect::<Vec<_>>());
    }
    let conditions = answer.conditions.iter().fold(Object::default(), |object, condition| {
        object.put(
            puzzle.label(condition.place),
            condition.when.as_ref().map_or("always", |when| when.get(Lang::En)),
        )
    });
    (report, document.put("conditions", conditions).put("skippable", leaves))
}

/// The verdict on claimed ranges, with the keys that any other answer's has.
pub(crate) fn grade(
    puzzle: &Puzzle,
    facts: &Facts,
    right: &[Spans],
    differences: &[Difference],
    lang: Lang,
) -> (Report, Object) {
    let (mut report, document) = opening(puzzle, facts, lang);
    let parts = |difference: &Difference| {
        let name = &puzzle.unknowns[difference.unknown];
        [
            say::range_of(name),
            difference.claimed.in_words(name),
            right[difference.unknown].in_words(name),
            difference.explanation(puzzle),
        ]
    };
    report.paragraph(match differences.len() {
        0 => TextStyle::Good.on(exercise::correct().get(lang)),
        count => TextStyle::Bad.on(exercise::incorrect(amount::mistakes(count)).get(lang)),
    });
    if differences.is_empty() && right.len() > 1 {
        report.fact(say::answer(), ranges_in_words(puzzle, right));
    }
    if let Some([entry, given, expected, why]) = differences.first().map(parts) {
        report.fact(exercise::first_mistake(), exercise::you_have(entry, given, expected));
        report.fact(exercise::why(), why);
    }
    add_conventions(&mut report, puzzle);
    let mistake = |difference: &Difference| {
        let texts =
            ["entry", "given", "expected", "explanation"].into_iter().zip(parts(difference));
        let start = Object::default()
            .put("subject", "range")
            .put("path", Value::Null)
            .put("follows", false);
        texts.fold(start, |object, (key, text)| object.put(key, text.get(Lang::En)))
    };
    let document = document
        .put("correct", differences.is_empty())
        .put("mistakes", differences.iter().map(mistake).collect::<Vec<_>>());
    (report, document.put("diagnoses", Vec::<Value>::new()))
}
