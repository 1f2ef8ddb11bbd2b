//! What each evaluation makes of each move, beside the truth.

use super::move_names;
use super::solution::in_short;
use crate::base::messages::{comparison as say, report};
use crate::lab::Contender;
use crate::lab::players::Playable;
use crate::show::{Column, Report, Table, TextStyle};
use crate::solve::Solution;

/// The moves in one table of values.
const MOVES_ACROSS: usize = 9;

pub(super) fn add<G: Playable>(
    report: &mut Report,
    (game, state): (&G, &G::State),
    contenders: &[Contender],
    truth: Option<&[Solution]>,
) {
    let names = move_names(game, state, &Vec::from_iter(0..game.options(state).len()));
    let lead = [
        Column::left(report.say(say::evaluation())).wrapping(true),
        Column::right(report.say(report::depth())),
    ];
    let start = |contender: &Contender| vec![contender.label.clone(), contender.depth.to_string()];
    report.heading(say::move_values());
    let widest = contenders
        .iter()
        .flat_map(|contender| &contender.values)
        .map(|value| value.to_string().len())
        .chain(names.iter().map(String::len))
        .chain(
            truth
                .into_iter()
                .flatten()
                .map(|&result| in_short(result, &game.view(state)).chars().count()),
        )
        .max();
    let across = (54 / (widest.unwrap_or(1) + 3)).clamp(1, MOVES_ACROSS);
    for band in Vec::from_iter(0..names.len()).chunks(across) {
        let columns = lead
            .iter()
            .cloned()
            .chain(band.iter().map(|&place| Column::right(format!("{}\u{a0}", names[place]))))
            .collect();
        let mut rows: Vec<_> = contenders
            .iter()
            .map(|contender| {
                let cell = |&place: &usize| match contender.values[place].typeset() {
                    value if contender.best.contains(&place) => {
                        TextStyle::Good.on(&format!("{value}*"))
                    }
                    value => value + "\u{a0}",
                };
                start(contender).into_iter().chain(band.iter().map(cell)).collect()
            })
            .collect();
        rows.extend(truth.map(|truth| {
            let cells =
                band.iter().map(|&place| in_short(truth[place], &game.view(state)) + "\u{a0}");
            [report.say(say::truth()), String::new()].into_iter().chain(cells).collect()
        }));
        report.table(Table { columns, rows });
    }
    report.paragraph(if truth.is_some() {
        say::compare_key()
    } else {
        say::compare_key_unsolved()
    });
}
