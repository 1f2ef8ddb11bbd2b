//! Evaluation functions side by side.

use super::contenders::{full_label, identify, settings};
use super::{disagreement, headed, move_names, move_values, sample};
use crate::base::messages::{Count, Lang, Text, amount, analysis, comparison as say, report};
use crate::game::Side;
use crate::lab::players::Playable;
use crate::lab::{Comparison, Contender, Record, Testbed};
use crate::show::{Column, Object, Report, Table, TextStyle, phrases};
use crate::solve::{Solution, result_for};

/// The most of those with the fewest errors that are named.
const MOST_NAMED: usize = 20;

/// `truth` is the result of each move from the given position, if that is within reach.
pub(crate) fn describe<G: Playable>(
    comparison: &Comparison<G>,
    truth: Option<&[Solution]>,
    lists_disagreements: bool,
    lang: Lang,
) -> (Report, Object) {
    let Comparison { plan, contenders, failures } = comparison;
    let mut report = headed(plan.game, plan.state, lang);
    add_overview(&mut report, comparison);
    report.paragraph(match plan.testbed {
        Some(testbed) => sample::origin(testbed).map_or_else(
            || say::counts(amount::positions(testbed.cases.len())),
            say::sample_counts,
        ),
        None => say::partial(),
    });
    for (label, error) in failures {
        report.fact(label, TextStyle::Bad.on(&report.say(say::left_out(error.message()))));
    }
    if comparison.is_sweep() {
        add_fewest(&mut report, comparison);
    }
    let tests = add_tests(&mut report, comparison);
    if !comparison.is_sweep() {
        move_values::add(&mut report, (plan.game, plan.state), contenders, truth);
    }

    let mut document = sample::put_origin(document(comparison, truth), plan.testbed);
    if plan.testbed.is_some_and(Testbed::is_sample) {
        document = document.put("tests", tests);
    }
    if lists_disagreements && plan.testbed.is_some() {
        let disagreements = comparison.disagreements();
        if disagreements.is_empty() {
            report.paragraph(say::all_agree());
        }
        let entries = disagreements
            .iter()
            .map(|one| disagreement::add(&mut report, plan.game, contenders, one));
        document = document.put("disagreements", entries.collect::<Vec<_>>());
    }
    (report, document)
}

/// A row for each contender.
fn add_overview<G: Playable>(report: &mut Report, comparison: &Comparison<G>) {
    let Comparison { plan, contenders, .. } = comparison;
    let sample = plan.testbed.filter(|testbed| testbed.is_sample());
    let legal = plan.game.options(plan.state).len();
    let mut columns = vec![
        Column::left(report.say(say::evaluation())).wrapping(true),
        Column::right(report.say(report::depth())),
        Column::right(report.say(report::value())),
        Column::left(report.say(analysis::chooses())).wrapping(true),
        Column::right(report.say(say::nodes())),
        Column::right(report.say(analysis::errors())),
    ];
    match sample {
        Some(_) => columns
            .extend([say::share(), say::interval()].map(|text| Column::right(report.say(text)))),
        None => columns.push(Column::left(report.say(say::beatable()))),
    }
    let judged = |record: &Record| match (sample, record.is_unbeatable) {
        (Some(sample), _) => sample::share(record.errors, sample.cases.len()).to_vec(),
        (None, Some(true)) => vec![TextStyle::Good.on(&report.say(report::no()))],
        (None, _) => vec![TextStyle::Bad.on(&report.say(report::yes()))],
    };
    let row = |contender: &Contender| {
        let moves = if contender.best.len() == legal && legal > 2 {
            report.say(say::any_move())
        } else {
            move_names(plan.game, plan.state, &contender.best).join(" ")
        };
        let mut cells = vec![
            short_label(contender, contenders),
            contender.depth.to_string(),
            contender.values[contender.best[0]].typeset(),
            moves,
            report.say(Count(contender.nodes)),
        ];
        if let Some(record) = &contender.record {
            cells.push(report.say(Count::from(record.errors)));
            cells.extend(judged(record));
        }
        cells.resize(columns.len(), String::new());
        cells
    };
    let mut rows: Vec<Vec<String>> = contenders.iter().map(row).collect();
    // The errors come before the three columns about the position.
    if plan.testbed.is_some() {
        columns[2..].rotate_left(3);
        for cells in &mut rows {
            cells[2..].rotate_left(3);
        }
    }
    if let Some(first) = contenders.first().filter(|first| is_one_swept(first, contenders)) {
        report.fact(say::evaluation(), &first.label);
        columns[0].heading = report.say(say::parameters());
    }
    report.table(Table { columns, rows });
}

fn is_one_swept(contender: &Contender, all: &[Contender]) -> bool {
    !contender.parameters.is_empty() && all.iter().all(|other| other.label == contender.label)
}

/// Where one evaluation is swept, its parameters' values alone.
fn short_label(contender: &Contender, all: &[Contender]) -> String {
    if is_one_swept(contender, all) {
        settings(&contender.parameters)
    } else {
        full_label(contender)
    }
}

fn add_fewest<G: Playable>(report: &mut Report, comparison: &Comparison<G>) {
    for &depth in &comparison.plan.depths {
        let Some(fewest) = comparison.ranking(depth).first().map(|(_, record)| record.errors)
        else {
            continue;
        };
        let is_best =
            |one: &Contender| one.record.as_ref().is_some_and(|record| record.errors == fewest);
        let name = |one: &Contender| short_label(one, &comparison.contenders).replace(", ", " ");
        let rivals: Vec<_> =
            comparison.contenders.iter().filter(|one| one.depth == depth).collect();
        let are_alike = |a: &&Contender, b: &&Contender| {
            is_best(a) == is_best(b) && a.label == b.label && a.parameters.len() == 1
        };
        let mut names = Vec::new();
        for run in rivals.chunk_by(are_alike).filter(|run| is_best(run[0])) {
            match run {
                [first, _, .., last] => {
                    names.push(say::each_from(name(first), settings(&last.parameters)))
                }
                _ => names.extend(run.iter().map(|one| Text::plain(name(one)))),
            }
        }
        let names = names.into_iter();
        report.paragraph(say::fewest(
            depth,
            Count::from(fewest),
            phrases::some_of(names, MOST_NAMED),
        ));
    }
}

/// Adds the table of paired tests, and gives them as data.
fn add_tests<G: Playable>(report: &mut Report, comparison: &Comparison<G>) -> Vec<Object> {
    let mut rows = Vec::new();
    let mut entries = Vec::new();
    for test in comparison.tests() {
        let [name, leader] =
            [test.contender, test.leader].map(|one| short_label(one, &comparison.contenders));
        let verdict = if test.differs() {
            TextStyle::Bad.on(&report.say(say::worse()))
        } else {
            report.say(say::unclear())
        };
        let p = if test.p < 0.001 { "<0.001".into() } else { format!("{:.3}", test.p) };
        let alone = format!("{} / {}", test.alone[0], test.alone[1]);
        rows.push(vec![name, test.contender.depth.to_string(), leader, alone, p, verdict]);
        entries.push(
            identify(test.contender)
                .put("against", identify(test.leader))
                .put("errs_alone", test.alone.to_vec())
                .put("p", sample::rounded(test.p))
                .put("differs", test.differs()),
        );
    }
    if !rows.is_empty() {
        let left = |text: Text| Column::left(report.say(text)).wrapping(true);
        let right = |text: Text| Column::right(report.say(text));
        let columns = vec![
            left(say::evaluation()),
            right(report::depth()),
            left(say::leader()),
            right(say::errs_alone()),
            right(Text::plain("p")),
            left(analysis::verdict()),
        ];
        report.heading(say::really_differ());
        report.table(Table { columns, rows });
        report.paragraph(say::test_key());
    }
    entries
}

fn document<G: Playable>(comparison: &Comparison<G>, truth: Option<&[Solution]>) -> Object {
    let Comparison { plan, contenders, failures } = comparison;
    let (game, state) = (plan.game, plan.state);
    let names = move_names(game, state, &Vec::from_iter(0..game.options(state).len()));
    let named = |name: &String| Object::default().put("move", name.as_str());
    let result = |contender: &Contender| {
        let record = contender.record.as_ref();
        let moves = names
            .iter()
            .zip(&contender.values)
            .map(|(name, value)| named(name).score("value", value));
        let result = identify(contender)
            .score("value", &contender.values[contender.best[0]])
            .put("best_moves", move_names(game, state, &contender.best))
            .put("nodes", contender.nodes)
            .put("positions", plan.testbed.map(|testbed| testbed.cases.len()))
            .put("errors", record.map(|record| record.errors))
            .put("unbeatable", record.and_then(|record| record.is_unbeatable));
        sample::put_interval(result, plan.testbed, record.map(|record| record.errors))
            .put("moves", moves.collect::<Vec<_>>())
    };
    let truth = truth.map(|truth| {
        let entry = |(name, result): (&String, &Solution)| {
            named(name).put("value", result_for(Side::Max, result.winner()))
        };
        names.iter().zip(truth).map(entry).collect::<Vec<_>>()
    });
    let failed = failures.iter().map(|(label, error)| {
        Object::default().put("eval", label.as_str()).put("error", error.message().get(Lang::En))
    });
    Object::document(Object::about(&game.shown(state)))
        .put("truth", truth)
        .put("results", contenders.iter().map(result).collect::<Vec<_>>())
        .put("failed", failed.collect::<Vec<_>>())
}
