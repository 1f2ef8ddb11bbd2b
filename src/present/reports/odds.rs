//! How players fare against each other.

use super::headed;
use crate::game::Side;
use crate::messages::{Lang, Text, amount, analysis as say};
use crate::players::{Playable, Player};
use crate::present::{Column, Object, Report, Table, phrases};
use crate::score::Score;

/// A cross-table with more players than this would not fit the line.
const MOST_ACROSS: usize = 4;

fn fraction(share: &Score) -> String {
    share.ratio().map(|ratio| ratio.to_string()).unwrap_or_default()
}

/// A percentage that shows 0 or 100 only when it is exactly that.
fn percent(share: &Score) -> String {
    match share.to_f64() * 100.0 {
        _ if share.to_i64().is_some() => format!("{}", share.to_f64() * 100.0),
        ..0.05 => "<0.1".into(),
        99.95.. => ">99.9".into(),
        percent => format!("{percent:.1}"),
    }
}

/// `odds` has an entry per ordered pair, by X and then by O. `sample` is the games and the seed.
pub(crate) fn describe<G: Playable>(
    game: &G,
    start: &G::State,
    players: &[Player<G>],
    odds: &[[Score; 3]],
    sample: Option<(u64, u64)>,
    lang: Lang,
) -> (Report, Object) {
    let mut report = headed(game, start, lang);
    let [x, o] = Side::BOTH.map(|side| report.say(phrases::player(side, &game.view(start))));
    report.paragraph(say::cross_table(&x, &o));
    for (band, across) in players.chunks(MOST_ACROSS - 1).enumerate() {
        let columns = std::iter::once(format!("{x} \\ {o}"))
            .chain(across.iter().map(|player| player.name.clone()));
        let rows = players.iter().zip(odds.chunks(players.len())).map(|(player, row)| {
            let cells = row.iter().skip(band * (MOST_ACROSS - 1)).take(across.len());
            std::iter::once(player.name.clone())
                .chain(cells.map(|odds| odds.each_ref().map(percent).join(" / ")))
                .collect()
        });
        report.table(Table {
            columns: columns.map(|heading| Column::left(heading).wrapping(true)).collect(),
            rows: rows.collect(),
        });
    }

    let pairs = || {
        players
            .iter()
            .flat_map(|x| players.iter().map(move |o| [x.name.clone(), o.name.clone()]))
            .zip(odds)
    };
    let headings =
        [Text::plain(&x), Text::plain(&o), say::wins_of(&x), say::draws(), say::wins_of(&o)];
    let columns = headings.map(|heading| Column::left(report.say(heading)).wrapping(true)).to_vec();
    let rows =
        pairs().map(|(names, odds)| names.into_iter().chain(odds.iter().map(fraction)).collect());
    report.table(Table { columns, rows: rows.collect() });
    report.paragraph(
        sample
            .map_or_else(say::exact_odds, |(games, seed)| say::sample(amount::games(games), seed)),
    );
    if sample.is_none() && players.iter().any(|player| player.is_program) {
        report.paragraph(say::one_answer());
    }

    let results = pairs().map(|([x, o], odds)| {
        let entry = Object::default().put("x", x).put("o", o);
        ["x_wins", "draws", "o_wins"]
            .into_iter()
            .zip(odds)
            .fold(entry, |entry, (key, share)| entry.put(key, fraction(share)))
    });
    let (games, seed) = sample.unzip();
    let about = Object::about(&game.shown(start)).put("games", games).put("seed", seed);
    (
        report,
        Object::document(about)
            .put("exact", sample.is_none())
            .put("results", results.collect::<Vec<_>>()),
    )
}
