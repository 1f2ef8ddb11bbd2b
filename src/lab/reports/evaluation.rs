//! Boards with their scores, and the lines that were counted.

use serde_json::{Map, Value};

use crate::base::error::Error;
use crate::base::messages::{Lang, report as say};
use crate::game::Grid;
use crate::game::eval::{CountedTerm, Formula};
use crate::search::Settings;
use crate::search::trace::Position;
use crate::show::{Column, Object, Report, Table, TextStyle, labelled_cells, number, phrases};

pub(crate) fn describe(
    positions: &[Position],
    formula: &Formula,
    settings: &Settings,
    lang: Lang,
) -> Result<(Report, Object), Error> {
    let mut report = Report::new(lang);
    let mut results = Vec::new();
    let mut about = Object::default();
    let name = formula.label();
    for position in positions {
        let view = position.view();
        let rules = position.game().rules(settings)?;
        let value = position.leaf_score(&rules, 0)?;
        let working = position.game().working().unwrap_or_default();
        let width = view.grid().map_or(1, Grid::columns);
        let names = |term: &CountedTerm| phrases::counted(width, term);
        report.heading(phrases::heading(position));
        if let Some(grid) = view.grid() {
            report.figures(vec![labelled_cells(grid, false, |_| None)]);
        }
        let columns = vec![
            Column::left(report.say(say::term())),
            Column::right(report.say(say::value())),
            Column::left(report.say(say::counted())).wrapping(true),
        ];
        let rows = working
            .terms
            .iter()
            .map(|term| vec![term.name.clone(), term.value.typeset(), names(term).join(", ")]);
        report.table(Table { columns, rows: rows.collect() });
        let ending = position.game().outcome().and_then(|outcome| phrases::ending(&outcome, &view));
        let result = TextStyle::Strong.on(&value.typeset());
        if let Some(ending) = &ending {
            report.paragraph(say::game_ended(ending));
        }
        if let Some(definition) = formula.definition() {
            report.fact(say::evaluation(name).capitalized(), definition);
        }
        report.fact(
            say::value(),
            if ending.is_some() || working.sum.is_empty() {
                result
            } else {
                format!("{} = {result}", working.sum)
            },
        );

        let by_term = |value: &dyn Fn(&CountedTerm) -> Value| {
            working.terms.iter().map(|term| (term.name.clone(), value(term))).collect::<Map<_, _>>()
        };
        let result = Object::default()
            .put("state", view.to_string())
            .score("value", &value)
            .put("finished", ending.is_some());
        let lines =
            by_term(&|term| names(term).iter().map(|name| name.replace(['–', '−'], "-")).collect());
        results.push(result.put("terms", by_term(&|term| number(&term.value))).put("lines", lines));
        about = Object::about_game(position).put("eval", name).score("win", rules.win.as_ref());
    }
    Ok((report, Object::document(about).put("results", results)))
}
