//! Players ranked by score, with their ratings.

use serde_json::Value;

use super::sample::{percent, rounded};
use crate::base::messages::{Count, Lang, Text, analysis, league as say};
use crate::lab::Standing;
use crate::show::{Column, Object, Report, Table, TextStyle};

/// The rating and its interval's ends, in whole points.
fn points(standing: &Standing) -> [Option<i64>; 3] {
    let Some(rating) = standing.rating else { return [None; 3] };
    let ends = [Some(0.0), rating.margin.map(|margin| -margin), rating.margin];
    ends.map(|offset| Some((rating.elo + offset?).round() as i64))
}

fn signed(points: i64) -> String {
    if points == 0 { "0".into() } else { format!("{points:+}").replace('-', "−") }
}

/// Adds the table, and the reason for each forfeit. Exact standings have shares for their counts.
pub(super) fn add(report: &mut Report, standings: &[Standing], names: &[String], is_exact: bool) {
    let has_intervals = !is_exact && standings.iter().any(|standing| points(standing)[1].is_some());
    let mut columns =
        vec![Column::right("#"), Column::left(report.say(analysis::player())).wrapping(true)];
    let headings =
        [analysis::wins(), analysis::draws(), analysis::losses(), say::score(), Text::plain("Elo")];
    let interval = has_intervals.then(crate::base::messages::comparison::interval);
    columns.extend(
        headings.into_iter().chain(interval).map(|heading| Column::right(report.say(heading))),
    );
    let mut rows = Vec::new();
    for standing in standings {
        let Some(score) = standing.score() else { continue };
        let ahead = standings.iter().filter(|other| other.score() > Some(score + 1e-12)).count();
        let mut cells = vec![(ahead + 1).to_string(), names[standing.player].clone()];
        for count in standing.results {
            let share = percent(rounded(count / standing.games as f64)) + "%";
            cells.push(if is_exact { share } else { report.say(Count(count as u64)) });
        }
        let [elo, low, high] = points(standing).map(|points| points.map(signed));
        cells.push(percent(rounded(score)) + "%");
        cells.push(if standing.forfeit.is_some() {
            TextStyle::Bad.on(&report.say(say::forfeit()))
        } else {
            elo.unwrap_or_default()
        });
        cells.push(
            low.zip(high)
                .map(|(low, high)| report.say(say::from_to(low, high)))
                .unwrap_or_default(),
        );
        cells.truncate(columns.len());
        rows.push(cells);
    }
    report.table(Table { columns, rows });
    for standing in standings {
        if let Some(error) = &standing.forfeit {
            report.paragraph(say::forfeits(&names[standing.player], error.message()));
        }
    }
}

pub(super) fn data(standing: &Standing, names: &[String]) -> Object {
    let number = |count: f64| {
        if count.fract() == 0.0 { Value::from(count as u64) } else { rounded(count).into() }
    };
    let [wins, draws, losses] = standing.results.map(number);
    let [elo, low, high] = points(standing);
    Object::default()
        .put("player", names[standing.player].as_str())
        .put("games", standing.games)
        .put("wins", wins)
        .put("draws", draws)
        .put("losses", losses)
        .put("score", standing.score().map(rounded))
        .put("elo", elo)
        .put("elo_low", low)
        .put("elo_high", high)
        .put("forfeit", standing.forfeit.as_ref().map(|error| error.message().get(Lang::En)))
}
