//! What is wrong with one search, and the table of a class.

use serde_json::Value;

use super::conventions::Direction;
use super::examine::{Finding, Seen, Verdict};
use super::example::{Answer, Example, shown};
use super::judge::Failure;
use super::trees::{Limit, Scale};
use crate::base::keywords::Keyword;
use crate::base::messages::{Lang, Text, debugging as say};
use crate::course::Slip;
use crate::search::trace::Position;
use crate::search::{CutRule, Returns};
use crate::show::{Column, Object, Report, Table, TextStyle, unmarked};

fn verdict(verdict: Verdict, lang: Lang) -> String {
    let (style, text) = match verdict {
        Verdict::Correct => (TextStyle::Good, say::correct()),
        Verdict::Slow => (TextStyle::Strong, say::slow()),
        Verdict::Wrong => (TextStyle::Bad, say::wrong()),
        Verdict::Error => (TextStyle::Bad, say::error()),
    };
    style.on(text.get(lang))
}

/// `command` steps through the right search of the example.
pub(crate) fn feedback(
    file: &str,
    finding: &Finding,
    command: Option<String>,
    lang: Lang,
) -> Report {
    let mut report = Report::new(lang);
    match &finding.function {
        Some(function) if function != file => report.heading(format!("{file}: {function}")),
        _ => report.heading(file),
    }
    let word = verdict(finding.verdict, lang);
    report.fact(
        say::verdict(),
        finding.seen.as_ref().map_or(Text::plain(&word), |seen| summary(&word, seen)),
    );
    if let Some(error) = &finding.error {
        report.fact(say::cause(), error);
    }
    match finding.slips.split_first() {
        Some((likeliest, others)) => {
            report.fact(
                say::bug(),
                say::slip_and_advice(likeliest.text().capitalized(), likeliest.advice()),
            );
            for other in others {
                report.fact(
                    say::or(),
                    say::slip_and_advice(other.text().capitalized(), other.advice()),
                );
            }
        }
        None if finding.seen.as_ref().is_some_and(|seen| {
            matches!(seen.failure, Some(Failure::Answer | Failure::MissedCut))
        }) =>
        {
            report.fact(say::bug(), say::unknown_bug())
        }
        None => {}
    }
    if let Some(seen) = finding.seen.as_ref().filter(|seen| seen.right > 0) {
        report.fact(say::seen(), Text::join(habits(seen), "; "));
    }
    report.fact(say::mark(), say::mark_of(finding.mark, Finding::OUT_OF));
    if let Some(example) = &finding.example {
        add_example(&mut report, example);
    }
    if let Some(command) = command {
        report.paragraph(say::to_step());
        report.figures(vec![command]);
    }
    report
}

fn summary(word: &str, seen: &Seen) -> Text {
    match seen.failure {
        None => say::all_right(word, seen.trees),
        Some(Failure::MissedCut) => say::misses_cuts(word, seen.trees),
        Some(Failure::Convention) => say::other_convention(word, seen.trees),
        Some(Failure::Answer | Failure::Crash) => say::some_right(word, seen.right, seen.trees),
    }
}

fn habits(seen: &Seen) -> Vec<Text> {
    let Seen { judge, conventions, .. } = seen;
    let mut parts = vec![match (judge.gives_value, judge.gives_move) {
        (true, true) => say::gives_both(),
        (true, false) => say::gives_value(),
        (false, _) => say::gives_move(),
    }];
    parts.extend(judge.is_movers_view.then(say::movers_view));
    parts.push(match conventions.order {
        Some(Direction::Left) => say::from_left(),
        Some(Direction::Right) => say::from_right(),
        None => say::own_order(),
    });
    parts.extend(
        conventions
            .cut
            .map(|cut| if cut == CutRule::Equal { say::cut_equal() } else { say::cut_strict() }),
    );
    parts.extend(
        conventions
            .returns
            .map(|returns| if returns == Returns::Soft { say::soft() } else { say::hard() }),
    );
    parts.extend((conventions.deep_cuts == Some(false)).then(say::no_deep_cuts));
    parts.extend(seen.stops_at_win.then(say::stops_at_win));
    parts.extend((judge.family.scale == Scale::Narrow).then(say::narrow));
    if let Limit::Own(depth) = judge.family.limit {
        parts.push(say::own_depth(depth));
    }
    parts.extend((!judge.family.has_min_roots).then(say::max_only));
    parts
}

fn add_example(report: &mut Report, example: &Example) {
    report.heading(match example.depth {
        Some(depth) => say::smallest_to_depth(depth),
        None => say::smallest(),
    });
    let mut lines = Vec::new();
    draw(report, &example.position, "", ["", ""], &mut lines);
    report.figures(vec![lines.join("\n")]);
    let row = |heading: Text, answer: &Answer| {
        let value = answer.value.map(shown).unwrap_or_default();
        let moves = report.say(Text::join(&answer.moves, " / "));
        vec![report.say(heading), value, moves, answer.leaves.join(" ")]
    };
    let mut rows = vec![row(say::should(), &example.expected)];
    rows.extend(example.got.iter().map(|got| row(say::yours(), got)));
    let headings = [Text::plain(""), say::value(), say::played(), say::scored()];
    let table = Table::new(headings.map(|heading| report.say(heading)), rows);
    report.table(table.without_empty_columns());
    if let Some(parting) = &example.parting {
        report.paragraph(parting);
    }
}

/// The whole tree, a node to a line. `stems` start its own line, and those of the nodes below it.
fn draw(
    report: &Report,
    position: &Position,
    odds: &str,
    stems: [&str; 2],
    lines: &mut Vec<String>,
) {
    let branches = position.game().branches(false);
    let name = position.view().to_string();
    let value = position.in_tree().and_then(|(tree, state)| tree.node(state).value.clone());
    let text = match value {
        Some(value) if branches.is_empty() => format!("{name} = {value}"),
        Some(value) => report.say(say::with_estimate(name, position.role(), value)),
        None => format!("{name} {}", report.say(position.role())),
    };
    lines.push(format!("{}{odds}{text}", stems[0]));
    for (place, branch) in branches.iter().enumerate() {
        let [own, below] =
            if place + 1 == branches.len() { ["└─ ", "   "] } else { ["├─ ", "│  "] };
        let odds = branch.odds.as_ref().map_or(String::new(), |odds| format!("{odds}: "));
        let [own, below] = [own, below].map(|stem| format!("{}{stem}", stems[1]));
        draw(report, &branch.position, &odds, [&own, &below], lines);
    }
}

pub(crate) fn class(findings: &[(String, Finding)], lang: Lang) -> Report {
    let mut report = Report::new(lang);
    let row = |(file, finding): &(String, Finding)| {
        let cause = finding.slips.first().map(|slip| slip.text()).or(finding.error.clone());
        let cause = cause.or((finding.verdict != Verdict::Correct).then(say::not_named));
        let cause = cause.map_or(String::new(), |cause| report.say(cause));
        vec![file.clone(), verdict(finding.verdict, lang), finding.mark.to_string(), cause]
    };
    let rows = findings.iter().map(row).collect();
    let columns = vec![
        Column::left(report.say(say::file())).wrapping(true),
        Column::left(report.say(say::verdict())),
        Column::right(report.say(say::mark_heading(Finding::OUT_OF))),
        Column::left(report.say(say::cause())).wrapping(true),
    ];
    report.table(Table { columns, rows });
    for &one in Verdict::ALL {
        let count = findings.iter().filter(|(_, finding)| finding.verdict == one).count();
        report.fact(Text::plain(unmarked(&verdict(one, lang))).capitalized(), count);
    }
    let common = commonest(findings);
    if !common.is_empty() {
        report.heading(say::commonest());
        let rows = common
            .iter()
            .map(|(slip, count)| vec![count.to_string(), report.say(slip.text())])
            .collect();
        let columns = vec![
            Column::right(report.say(say::files())),
            Column::left(report.say(say::bug())).wrapping(true),
        ];
        report.table(Table { columns, rows });
    }
    if findings.iter().any(|(_, finding)| finding.verdict == Verdict::Error) {
        report.paragraph(say::look_at_errors());
    }
    report
}

fn commonest(findings: &[(String, Finding)]) -> Vec<(Slip, usize)> {
    let count = |slip: &Slip| {
        findings.iter().filter(|(_, finding)| finding.slips.first() == Some(slip)).count()
    };
    let mut counts: Vec<_> = Slip::ALL.iter().map(|slip| (*slip, count(slip))).collect();
    counts.retain(|(_, count)| *count > 0);
    counts.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
    counts
}

pub(crate) fn document(findings: &[(String, Finding)], settings: Object) -> Object {
    let results: Vec<Object> =
        findings.iter().map(|(file, finding)| as_data(file, finding)).collect();
    let common = commonest(findings)
        .into_iter()
        .map(|(slip, count)| Object::default().put("bug", slip.keyword()).put("files", count));
    Object::document(settings).put("results", results).put("commonest", common.collect::<Vec<_>>())
}

fn as_data(file: &str, finding: &Finding) -> Object {
    let english = |text: &Text| text.get(Lang::En).to_owned();
    let example = finding.example.as_ref().map(|example| {
        Object::default()
            .put("tree", example.tree.as_str())
            .put("depth", example.depth)
            .put("expected", answer_as_data(&example.expected))
            .put("got", example.got.as_ref().map(answer_as_data))
            .put("difference", example.parting.as_ref().map(english))
    });
    Object::default()
        .put("file", file)
        .put("verdict", finding.verdict.keyword())
        .put("mark", finding.mark)
        .put("out_of", Finding::OUT_OF)
        .put("bug", finding.slips.first().map(|slip| slip.keyword()))
        .put("also", finding.slips.iter().skip(1).map(|slip| slip.keyword()).collect::<Vec<_>>())
        .put("advice", finding.slips.first().map(|slip| english(&slip.advice())))
        .put("error", finding.error.as_ref().map(english))
        .put("function", finding.function.clone())
        .put("conventions", finding.seen.as_ref().map(conventions_as_data))
        .put("example", example)
}

fn answer_as_data(answer: &Answer) -> Object {
    let value = answer
        .value
        .map(|value| shown(value).parse().unwrap_or_else(|_| Value::from(shown(value))));
    Object::default()
        .put("value", value)
        .put("moves", answer.moves.iter().map(|name| name.get(Lang::En)).collect::<Vec<_>>())
        .put("leaves", answer.leaves.clone())
}

fn conventions_as_data(seen: &Seen) -> Object {
    let Seen { judge, conventions, .. } = seen;
    Object::default()
        .put("gives_value", judge.gives_value)
        .put("gives_move", judge.gives_move)
        .put("negamax", judge.is_movers_view)
        .put("order", conventions.order.map(Keyword::keyword))
        .put("cut", conventions.cut.map(Keyword::keyword))
        .put("returns", conventions.returns.map(Keyword::keyword))
        .put("deep_cuts", conventions.deep_cuts)
        .put("stops_at_win", seen.stops_at_win)
        .put("wins_and_losses_only", judge.family.scale == Scale::Narrow)
        .put("either_root", judge.family.has_min_roots)
}
