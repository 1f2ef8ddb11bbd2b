//! The marks of a class.

use serde_json::Value;

use super::{Submission, commonest, rounded};
use crate::base::error::Error;
use crate::base::keywords::Keyword;
use crate::base::messages::{Lang, Text, marks as say, printable};
use crate::course::check::report::mistake_as_data;
use crate::course::worksheet::{Set, as_mark};
use crate::show::{Ask, Column, Object, Report, Table};

/// The most kinds of mistake that a table lists.
const MOST_COMMON: usize = 10;
/// With more questions, a narrow table leaves some out.
const MOST_SHARES: usize = 7;

/// A file's name, and its marks or why it has none.
pub(crate) type HandedIn<'a> = (String, Result<Submission<'a>, Error>);

fn scripts<'a>(class: &'a [HandedIn<'a>]) -> impl Iterator<Item = (&'a str, &'a Submission<'a>)> {
    class.iter().filter_map(|(file, script)| Some((file.as_str(), script.as_ref().ok()?)))
}

fn failures<'a>(class: &'a [HandedIn<'a>]) -> impl Iterator<Item = (&'a str, &'a Error)> {
    class.iter().filter_map(|(file, script)| Some((file.as_str(), script.as_ref().err()?)))
}

/// What a mark is split into: the questions, or the parts of the only one.
#[derive(Clone, Copy)]
enum Share {
    Question(usize),
    Part(Ask),
}

impl Share {
    fn all(set: &Set) -> Vec<Share> {
        if set.variants[0].len() > 1 || set.variants[0][0].tree().is_none() {
            return (0..set.variants[0].len()).map(Share::Question).collect();
        }
        let is_asked = |part: &&Ask| {
            set.variants
                .iter()
                .any(|variant| variant[0].tree().is_some_and(|question| question.task.asks(**part)))
        };
        Ask::ALL.iter().filter(is_asked).map(|part| Share::Part(*part)).collect()
    }

    fn earned(self, script: &Submission) -> Option<f64> {
        match self {
            Share::Question(place) => script.questions[place].earned(),
            // The parts do not add up to a mark that the teacher has given.
            Share::Part(_) if script.questions[0].ruling.is_some() => None,
            Share::Part(ask) => script.questions[0]
                .marks
                .as_ref()?
                .parts
                .iter()
                .find(|part| part.ask == ask)
                .map(|part| rounded(part.earned)),
        }
    }

    fn heading(self) -> Text {
        match self {
            Share::Question(place) => say::short_question(place + 1),
            Share::Part(ask) => ask.heading(),
        }
    }

    fn key(self) -> String {
        match self {
            Share::Question(place) => format!("q{}", place + 1),
            Share::Part(ask) => ask.keyword().replace('-', "_"),
        }
    }
}

pub(crate) fn report(set: &Set, class: &[HandedIn]) -> Report {
    let mut report = Report::new(set.lang);
    let shares = Share::all(set);
    let mark = |points: f64| as_mark(points, set.lang);
    let has_names = scripts(class).any(|(_, script)| !script.form.student().is_empty());
    let mut columns = vec![Column::left(report.say(say::file())).wrapping(true)];
    columns.extend(has_names.then(|| Column::left(report.say(say::student())).wrapping(true)));
    columns.push(Column::right(report.say(say::variant())).optional(true));
    columns.extend(shares.iter().map(|share| {
        Column::right(report.say(share.heading())).optional(shares.len() > MOST_SHARES)
    }));
    columns.extend([say::mark(), say::out_of()].map(|heading| Column::right(report.say(heading))));
    let row = |(file, script): (&str, &Submission)| {
        let mut row = vec![printable(file)];
        row.extend(has_names.then(|| short_name(script)));
        row.push(script.variant.map(|variant| variant.to_string()).unwrap_or_default());
        row.extend(shares.iter().map(|share| share.earned(script).map(mark).unwrap_or_default()));
        row.extend([script.earned(), script.out_of()].map(mark));
        row
    };
    report.heading(set.title());
    report.table(Table { columns, rows: scripts(class).map(row).collect() });
    let count = scripts(class).count();
    report.fact(say::marked(), say::files_marked(count, class.len()));
    if count > 0 {
        report.fact(
            say::mean(),
            mark(scripts(class).map(|(_, script)| script.earned()).sum::<f64>() / count as f64),
        );
    }

    let columns = vec![
        Column::right(report.say(say::students())),
        Column::left(report.say(say::common())).wrapping(true),
    ];
    let row = |(question, kind, students): (usize, Text, usize)| {
        let kind =
            if set.variants[0].len() > 1 { say::term(say::question(question), kind) } else { kind };
        vec![students.to_string(), kind.get(set.lang).to_owned()]
    };
    let common = commonest(scripts(class).map(|(_, script)| script));
    report.table(Table { columns, rows: common.into_iter().take(MOST_COMMON).map(row).collect() });

    let columns = [say::unreadable(), say::reason()]
        .map(|heading| Column::left(report.say(heading)).wrapping(true));
    let rows = failures(class).map(|(file, error)| vec![printable(file), reason(error, set.lang)]);
    report.table(Table { columns: columns.to_vec(), rows: rows.collect() });
    report
}

/// A name that fits a table or a title.
pub(crate) fn short_name(script: &Submission) -> String {
    script.form.student().chars().take(80).collect()
}

fn reason(error: &Error, lang: Lang) -> String {
    error.describe(lang).lines().next().unwrap_or_default().to_owned()
}

/// A whole number of points is written as one.
fn points(points: f64) -> Value {
    if points.fract() == 0.0 { (points as i64).into() } else { points.into() }
}

/// The same as data. `as_rows` is for a spreadsheet: it has the number of mistakes in place of
/// their list, and a row for a file that was not marked.
pub(crate) fn document(set: &Set, class: &[HandedIn], as_rows: bool) -> Object {
    let shares = Share::all(set);
    let result = |(file, script): (&str, &Submission)| {
        let mut mistakes = Vec::new();
        for (question, marks) in script.marks() {
            for (part, mistake) in
                marks.mistakes.iter().filter(|(_, mistake)| !as_rows || !mistake.follows)
            {
                mistakes.push(
                    mistake_as_data(mistake).put("question", question).put("part", part.keyword()),
                );
            }
        }
        let parts = shares.iter().fold(Object::default(), |parts, share| {
            parts.put(&share.key(), share.earned(script).map(points))
        });
        let mut accepted = Vec::from_iter(script.marks().filter_map(|(_, marks)| marks.accepted));
        accepted.dedup();
        let ruled = (1usize..).zip(&script.questions).filter(|pair| pair.1.ruling.is_some());
        let by_teacher: Vec<usize> = ruled.map(|pair| pair.0).collect();
        Object::default()
            .put("file", file)
            .put("variant", script.variant)
            .put("mark", points(script.earned()))
            .put("out_of", points(script.out_of()))
            .put(
                "mistakes",
                if as_rows { Value::from(mistakes.len()) } else { Value::from(mistakes) },
            )
            .put("name", script.form.name.as_str())
            .put("number", script.form.number.as_str())
            .put("marks", parts)
            .put("accepted", accepted)
            .put("by_teacher", by_teacher)
    };
    let failure = |(file, error): (&str, &Error)| {
        Object::default().put("file", file).put("error", reason(error, Lang::En))
    };
    let mut results = Vec::from_iter(scripts(class).map(result));
    results.extend(failures(class).filter(|_| as_rows).map(failure));
    let common = commonest(scripts(class).map(|(_, script)| script)).into_iter().map(
        |(question, kind, students)| {
            Object::default()
                .put("question", question)
                .put("mistake", kind.get(Lang::En))
                .put("students", students)
        },
    );
    Object::document(Object::default().put("set", set.id.as_str()))
        .put("results", results)
        .put("common", Vec::from_iter(common))
        .put("unreadable", Vec::from_iter(failures(class).map(failure)))
}
