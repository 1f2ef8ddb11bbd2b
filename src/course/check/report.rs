//! The verdict on an answer.

use crate::base::messages::{Lang, Text, amount, exercise as say, report};
use crate::course::{Diagnosis, Fault, Mistake, Why};
use crate::search::trace::Trace;
use crate::show::algorithm::{self, narrate};
use crate::show::{Column, Object, Report, Table, TextStyle, phrases};

pub(crate) fn statement(mistake: &Mistake) -> Text {
    let Mistake { entry, given, expected, .. } = mistake;
    match mistake.fault {
        Fault::Missing => say::missing(entry, expected),
        Fault::Extra => say::extra(entry, given),
        Fault::Fate => say::you_have_it(entry, given, expected),
        Fault::Differs => say::you_have(entry, given, expected),
    }
}

pub(crate) fn explanation(mistake: &Mistake) -> Text {
    match &mistake.why {
        Why::Step(step) => narrate(*step),
        Why::Said(text) => text.clone(),
    }
}

pub(crate) fn mistake_as_data(mistake: &Mistake) -> Object {
    Object::default()
        .put("subject", mistake.subject.to_string())
        .put("path", mistake.path.clone())
        .put("entry", mistake.entry.get(Lang::En))
        .put("given", mistake.given.get(Lang::En))
        .put("expected", mistake.expected.get(Lang::En))
        .put("follows", mistake.follows)
        .put("explanation", explanation(mistake).get(Lang::En))
}

pub(crate) fn describe(
    trace: &Trace,
    mistakes: &[Mistake],
    diagnoses: &[Diagnosis],
    lang: Lang,
) -> (Report, Object) {
    let mut report = Report::new(lang);
    let position = trace.root().position();
    report.heading(phrases::heading_with_board(&position));
    if let Some(first) = mistakes.first() {
        report.paragraph(
            TextStyle::Bad.on(say::incorrect(amount::mistakes(mistakes.len())).get(lang)),
        );
        if mistakes.len() > 1 {
            let columns = [say::entry(), say::yours(), say::expected(), say::origin()]
                .map(|heading| Column::left(report.say(heading)).wrapping(true));
            let row = |mistake: &Mistake| {
                let origin = if mistake.follows { say::follows() } else { say::new_mistake() };
                [&mistake.entry, &mistake.given, &mistake.expected, &origin]
                    .map(|text| text.get(lang).to_owned())
                    .to_vec()
            };
            report.table(Table {
                columns: columns.to_vec(),
                rows: mistakes.iter().map(row).collect(),
            });
        }
        report.fact(say::first_mistake(), statement(first));
        report.fact(say::why(), explanation(first));
        // One who has missed every cut has seldom searched in another order.
        let mut causes: Vec<&Diagnosis> = diagnoses.iter().collect();
        causes.sort_by_key(|cause| cause.flags != ["--algorithm minimax"]);
        causes.dedup_by(|later, first| later.is_like(first));
        for (place, cause) in causes.into_iter().enumerate() {
            report
                .fact(if place == 0 { say::diagnosis() } else { say::other_cause() }, &cause.text);
        }
    } else {
        report.paragraph(TextStyle::Good.on(say::correct().get(lang)));
    }
    report.fact(report::conventions(), algorithm::conventions(&position, trace.rules()));

    let entries = mistakes.iter().map(mistake_as_data);
    let diagnoses = diagnoses.iter().map(|diagnosis| {
        Object::default()
            .put("flags", diagnosis.flags.clone())
            .put("text", diagnosis.text.get(Lang::En))
    });
    let document = Object::document(trace.rules().presenter().settings(&position, trace.rules()))
        .put("correct", mistakes.is_empty());
    (
        report,
        document
            .put("mistakes", entries.collect::<Vec<_>>())
            .put("diagnoses", diagnoses.collect::<Vec<_>>()),
    )
}
