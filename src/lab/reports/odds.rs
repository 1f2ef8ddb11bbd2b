//! How players fare against each other.

use super::{headed, sample, standings};
use crate::base::messages::{Lang, Text, amount, analysis, league as say};
use crate::base::score::Score;
use crate::game::Side;
use crate::lab::players::Playable;
use crate::lab::{Pairing, Standing};
use crate::show::{Column, Object, Report, Table, phrases};

/// The players across one band of the cross-table.
const ACROSS: usize = 3;
/// With more players than this, the pairings are left to JSON and CSV.
const MOST_TABULATED: usize = 6;

/// How the games came about.
#[derive(Clone, Copy)]
pub(crate) enum Manner {
    Exact,
    /// So many games per pairing, all from one position.
    Games {
        games: u64,
        seed: u64,
    },
    Openings {
        openings: usize,
        plies: usize,
        seed: u64,
    },
}

pub(crate) struct Contest {
    pub(crate) manner: Manner,
    pub(crate) names: Vec<String>,
    /// By X and then by O.
    pub(crate) pairings: Vec<Pairing>,
    pub(crate) standings: Vec<Standing>,
    /// Whether a program's one answer was taken as its only choice.
    pub(crate) has_program: bool,
}

fn fraction(share: &Score) -> String {
    share.ratio().map(|ratio| ratio.to_string()).unwrap_or_default()
}

/// A double could round a share that is nearly 0 or 1 to just that.
fn percent(share: &Score) -> String {
    let near = share.to_f64();
    sample::percent(if share.to_i64().is_some() { near } else { near.clamp(1e-9, 1.0 - 1e-9) })
}

pub(crate) fn describe<G: Playable>(
    game: &G,
    start: &G::State,
    contest: &Contest,
    lang: Lang,
) -> (Report, Object) {
    let mut report = headed(game, start, lang);
    let Contest { manner, names, standings, .. } = contest;
    standings::add(&mut report, standings, names, matches!(manner, Manner::Exact));
    if let Manner::Openings { openings, plies, seed } = *manner {
        report.paragraph(say::league(amount::openings(openings), amount::moves(plies), seed));
    } else if names.len() > 1 {
        report.paragraph(say::standings_key());
    }
    if names.len() <= MOST_TABULATED {
        add_pairings(
            &mut report,
            contest,
            Side::BOTH.map(|side| phrases::player(side, &game.view(start))),
        );
    } else {
        report.paragraph(say::pairings_elsewhere());
    }
    match *manner {
        Manner::Exact if contest.has_program => {
            report.paragraph(say::exact_odds());
            report.paragraph(analysis::one_answer());
        }
        Manner::Exact => report.paragraph(say::exact_odds()),
        Manner::Games { games, seed } => report.paragraph(say::sample(amount::games(games), seed)),
        Manner::Openings { .. } => {}
    }
    (report, document(Object::about(&game.shown(start)), contest))
}

fn add_pairings(report: &mut Report, contest: &Contest, sides: [Text; 2]) {
    let Contest { names, pairings, .. } = contest;
    let [x, o] = sides.map(|side| report.say(side));
    let wrapping = |heading: String| Column::left(heading).wrapping(true);
    let cell =
        |players: [usize; 2]| match pairings.iter().find(|pairing| pairing.players == players) {
            Some(pairing) => pairing.shares.each_ref().map(percent).join(" / "),
            None => String::new(),
        };
    let players: Vec<_> = (0..names.len())
        .filter(|player| pairings.iter().any(|one| one.players.contains(player)))
        .collect();
    if !players.is_empty() {
        report.paragraph(say::cross_table(&x, &o));
    }
    for across in players.chunks(ACROSS) {
        let headings = std::iter::once(format!("{x} \\ {o}"))
            .chain(across.iter().map(|&player| names[player].clone()));
        let row = |&row: &usize| {
            std::iter::once(names[row].clone())
                .chain(across.iter().map(|&column| cell([row, column])))
                .collect()
        };
        report.table(Table {
            columns: headings.map(wrapping).collect(),
            rows: players.iter().map(row).collect(),
        });
    }
    if !matches!(contest.manner, Manner::Openings { .. }) {
        let headings = [
            Text::plain(&x),
            Text::plain(&o),
            say::wins_of(&x),
            analysis::draws(),
            say::wins_of(&o),
        ];
        let columns = headings.map(|heading| wrapping(report.say(heading))).to_vec();
        let row = |pairing: &Pairing| {
            let pair = pairing.players.iter().map(|&player| names[player].clone());
            pair.chain(pairing.shares.iter().map(fraction)).collect()
        };
        report.table(Table { columns, rows: pairings.iter().map(row).collect() });
    }
}

fn document(about: Object, contest: &Contest) -> Object {
    let Contest { manner, names, pairings, standings, .. } = contest;
    let result = |pairing: &Pairing| {
        let [x, o] = pairing.players;
        let [wins, draws, losses] = pairing.shares.each_ref().map(fraction);
        let entry = Object::default().put("x", names[x].as_str()).put("o", names[o].as_str());
        let entry = entry.put("x_wins", wins).put("draws", draws).put("o_wins", losses);
        // A spreadsheet takes 11/15 for a date.
        let [wins, draws, losses] = pairing.shares.each_ref().map(Score::to_f64);
        entry.put("x_wins_share", wins).put("draws_share", draws).put("o_wins_share", losses)
    };
    let about = match *manner {
        Manner::Exact => about.put("games", ()).put("seed", ()),
        Manner::Games { games, seed } => about.put("games", games).put("seed", seed),
        Manner::Openings { openings, plies, seed } => {
            about.put("games", ()).put("seed", seed).put("openings", openings).put("plies", plies)
        }
    };
    Object::document(about)
        .put("exact", matches!(manner, Manner::Exact))
        .put(
            "standings",
            standings.iter().map(|one| standings::data(one, names)).collect::<Vec<_>>(),
        )
        .put("results", pairings.iter().map(result).collect::<Vec<_>>())
}
