//! The exact result of a position and of each move.

use super::{board_with, headed, move_names};
use crate::base::messages::{Lang, Text, amount, analysis as say, report};
use crate::game::{Side, View};
use crate::lab::players::{Playable, best_places};
use crate::show::phrases::{self, winner_in_words};
use crate::show::{Column, Object, Report, Table, TextStyle};
use crate::solve::{Solution, result_for};

/// "X wins in 3 (5 plies)", or "draw".
pub(crate) fn in_words(solution: Solution, view: &View) -> Text {
    match solution {
        Solution::Win { winner, plies: plies @ 1.. } => say::wins_in(
            phrases::player(winner, view),
            plies.div_ceil(2),
            amount::plies(u64::from(plies)),
        ),
        _ => winner_in_words(solution.winner(), view),
    }
}

/// `X3`, or `=` for a draw.
pub(super) fn in_short(solution: Solution, view: &View) -> String {
    match solution {
        Solution::Win { winner, plies } if view.grid().is_some() => {
            format!("{}{}", winner.mark(), plies.div_ceil(2))
        }
        Solution::Win { winner, plies } => {
            format!("{} {}", phrases::player(winner, view).get(Lang::En), plies.div_ceil(2))
        }
        Solution::Draw => "=".into(),
    }
}

/// Adds `value` and `plies`.
pub(crate) fn put(object: Object, solution: Solution) -> Object {
    object.put("value", result_for(Side::Max, solution.winner())).put("plies", solution.plies())
}

pub(crate) fn describe_winner<G: Playable>(
    game: &G,
    state: &G::State,
    winner: Option<Side>,
    lang: Lang,
) -> (Report, Object) {
    let mut report = headed(game, state, lang);
    report.fact(say::result(), winner_in_words(winner, &game.view(state)));
    (
        report,
        Object::document(Object::about(&game.shown(state)))
            .put("value", result_for(Side::Max, winner)),
    )
}

/// Who wins, and who does `after` each legal move, without how soon.
pub(crate) fn describe_winners<G: Playable>(
    game: &G,
    state: &G::State,
    winner: Option<Side>,
    after: &[Option<Side>],
    lang: Lang,
) -> (Report, Object) {
    let mut report = headed(game, state, lang);
    let view = game.view(state);
    let mover = game.mover(state);
    let names = move_names(game, state, &Vec::from_iter(0..after.len()));
    let best = move_names(
        game,
        state,
        &best_places(after.iter().map(|&winner| result_for(mover, winner))),
    );
    let columns =
        [report::played(), say::result()].map(|heading| Column::left(report.say(heading))).to_vec();
    let rows = names
        .iter()
        .zip(after)
        .map(|(name, &winner)| vec![name.clone(), report.say(winner_in_words(winner, &view))]);
    report.table(Table { columns, rows: rows.collect() });
    report.paragraph(say::winners_by_theory());
    report.fact(say::result(), winner_in_words(winner, &view));
    report.fact(say::best_moves(), best.join(", "));

    let put = |object: Object, winner| {
        object.put("value", result_for(Side::Max, winner)).put("plies", None::<u32>)
    };
    let each = names
        .iter()
        .zip(after)
        .map(|(name, &winner)| put(Object::default().put("move", name.as_str()), winner));
    let document = put(Object::document(Object::about(&game.shown(state))), winner);
    (
        report,
        document
            .put("best_moves", best)
            .put("best_line", Vec::<String>::new())
            .put("moves", each.collect::<Vec<_>>()),
    )
}

/// `moves` has the result of each legal move, with that move counted.
pub(crate) fn describe<G: Playable>(
    game: &G,
    state: &G::State,
    solution: Solution,
    moves: &[Solution],
    line: Vec<String>,
    lang: Lang,
) -> (Report, Object) {
    let mut report = headed(game, state, lang);
    let view = game.view(state);
    let mover = game.mover(state);
    let names = move_names(game, state, &Vec::from_iter(0..moves.len()));
    let best =
        move_names(game, state, &best_places(moves.iter().map(|result| result.merit(mover))));
    let verdict = |result: Solution| match (
        result_for(mover, solution.winner()),
        result_for(mover, result.winner()),
    ) {
        _ if result == solution => (TextStyle::Good, say::best()),
        (1, 1) => (TextStyle::Strong, say::slower_win()),
        (-1, _) => (TextStyle::Strong, say::sooner_loss()),
        (_, 0) => (TextStyle::Bad, say::throws_win()),
        _ => (TextStyle::Bad, say::throws_game()),
    };
    report.figures(board_with(game, state, |place| {
        Some(verdict(moves[place]).0.on(&in_short(moves[place], &view)))
    }));
    if game.on_board(state).is_some() && !moves.is_empty() {
        report.paragraph(say::cell_key());
    }
    let columns = [report::played(), say::result(), say::verdict()]
        .map(|heading| Column::left(report.say(heading)))
        .to_vec();
    let rows = names.iter().zip(moves).map(|(name, &result)| {
        let (ink, verdict) = verdict(result);
        vec![name.clone(), report.say(in_words(result, &view)), ink.on(verdict.get(lang))]
    });
    report.table(Table { columns, rows: rows.collect() });
    report.fact(say::result(), in_words(solution, &view));
    if !moves.is_empty() {
        report.fact(say::best_moves(), best.join(", "));
        let is_cut_short = solution.plies().is_some_and(|plies| plies as usize > line.len());
        report.fact(say::best_line(), line.join(" ") + if is_cut_short { " …" } else { "" });
    }
    report.fact(report::conventions(), say::perfect_play());

    let each = names
        .iter()
        .zip(moves)
        .map(|(name, &result)| put(Object::default().put("move", name.as_str()), result));
    let document = put(Object::document(Object::about(&game.shown(state))), solution);
    (
        report,
        document
            .put("best_moves", best)
            .put("best_line", line)
            .put("moves", each.collect::<Vec<_>>()),
    )
}

/// Adds who wins from each size of one heap. `wins` says for 0, 1… counters whether the mover does.
pub(crate) fn add_sizes(report: &mut Report, document: Object, wins: &[bool]) -> Object {
    const LARGEST_SHOWN: usize = 60;
    let shown = &wins[..wins.len().min(LARGEST_SHOWN + 1)];
    let row = |label: Text, outcome: bool| {
        let sizes = (0..shown.len()).filter(|&size| shown[size] == outcome);
        let sizes: Vec<String> = sizes.map(|size| size.to_string()).collect();
        vec![report.say(label), if sizes.is_empty() { "–".into() } else { sizes.join(", ") }]
    };
    let rows = vec![row(say::mover_wins(), true), row(say::mover_loses(), false)];
    let columns = vec![
        Column::left(report.say(say::the_mover())),
        Column::left(report.say(say::from_sizes(shown.len() - 1))).wrapping(true),
    ];
    report.table(Table { columns, rows });
    let results: Vec<i32> = wins.iter().map(|&wins| if wins { 1 } else { -1 }).collect();
    document.put("by_size", results)
}
