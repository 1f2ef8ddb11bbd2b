//! Boards with their scores, and the lines that were counted.

use serde_json::{Map, Value};

use crate::error::Error;
use crate::eval::{Evaluator, Formula};
use crate::game::{Grid, LineGame};
use crate::messages::{Lang, report as say};
use crate::present::{Column, Ink, Object, Report, Table, labelled_cells, phrases};
use crate::search::Settings;
use crate::trace::Position;

pub(crate) fn describe(
    positions: &[Position],
    formula: &Formula,
    settings: &Settings,
    lang: Lang,
) -> Result<(Report, Object), Error> {
    let (mut report, mut results, mut about) = (Report::new(lang), Vec::new(), Object::default());
    let name = Evaluator::<LineGame>::name(formula);
    for position in positions {
        let (view, rules) = (position.view(), position.game().rules(settings)?);
        let (value, working) =
            (position.leaf_score(&rules, 0)?, position.game().working().unwrap_or_default());
        let width = view.grid().map_or(1, Grid::columns);
        let names = |counted: &[u64]| {
            counted.iter().map(|&cells| phrases::cells(width, cells)).collect::<Vec<_>>()
        };
        report.heading(phrases::heading(position));
        if let Some(grid) = view.grid() {
            report.figures(vec![labelled_cells(grid, false, |_| None)]);
        }
        let columns = vec![
            Column::left(report.say(say::term())),
            Column::right(report.say(say::value())),
            Column::left(report.say(say::counted())).wrapping(true),
        ];
        let rows = working.terms.iter().map(|term| {
            vec![term.name.clone(), term.value.to_string(), names(&term.counted).join(", ")]
        });
        report.table(Table { columns, rows: rows.collect() });
        let (ending, result) = (
            position.game().outcome().and_then(|outcome| phrases::ending(&outcome, &view)),
            Ink::Strong.on(&value.typeset()),
        );
        if let Some(ending) = &ending {
            report.paragraph(say::game_ended(ending));
        }
        report.fact(say::evaluation(&name).capitalized(), formula.definition());
        report.fact(
            say::value(),
            if ending.is_some() || working.sum.is_empty() {
                result
            } else {
                format!("{} = {result}", working.sum)
            },
        );

        let by_term = |value: &dyn Fn(&crate::eval::CountedTerm) -> Value| {
            working.terms.iter().map(|term| (term.name.clone(), value(term))).collect::<Map<_, _>>()
        };
        let result = Object::default()
            .put("state", view.to_string())
            .score("value", &value)
            .put("finished", ending.is_some());
        let lines = by_term(&|term| {
            names(&term.counted).iter().map(|name| name.replace('–', "-")).collect()
        });
        results.push(result.put("terms", by_term(&|term| term.value.into())).put("lines", lines));
        about = Object::about_game(position)
            .put("eval", name.as_str())
            .score("win", rules.win.as_ref());
    }
    Ok((report, Object::document(about).put("results", results)))
}
