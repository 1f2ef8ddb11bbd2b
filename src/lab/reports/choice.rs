//! A player's move, and why.

use super::{board_with, headed, move_names};
use crate::base::error::Error;
use crate::base::limits::Watch;
use crate::base::messages::{Count, Lang, Text, analysis as say, monte_carlo, report};
use crate::base::score::Score;
use crate::game::Side;
use crate::lab::players::{Choice, Playable, Point, Reason};
use crate::show::algorithm::mcts;
use crate::show::phrases::winner_in_words;
use crate::show::{Column, Object, Report, Table, TextStyle};
use crate::solve::{MEMORY, result_for};

/// The reason in a phrase.
pub(crate) fn why<G: Playable>(game: &G, state: &G::State, choice: &Choice) -> Text {
    let reason = match &choice.reason {
        Reason::Any => say::why_any(),
        Reason::Rule(Some(rule)) => say::why_rule(rule.to_string()),
        Reason::Rule(None) => say::why_no_rule(),
        Reason::Points(_) => say::why_points(),
        Reason::Outcomes(_) => say::why_outcomes(),
        Reason::Values(_) => say::why_values(),
        Reason::Winners(_) => say::why_perfect(),
        Reason::Visits(_) => monte_carlo::why_visits(),
        Reason::Program => say::why_program(),
    };
    match &choice.narrowed_from {
        Some(before) => say::pyramid(reason, move_names(game, state, before).join(", ")),
        None => reason,
    }
}

fn point_name(point: Point) -> Text {
    match point {
        Point::Center => say::center(),
        Point::Corner => say::corner(),
        Point::Spoilt => say::spoilt(),
        Point::Blocks => say::blocks(),
        Point::Wins => say::winning(),
        Point::Own(marks) => say::own(marks),
        Point::Opposing(marks) => say::opposing(marks),
    }
}

/// What is said about one move: in its cell, in its row of the table, and in JSON.
struct Details {
    label: String,
    cells: Vec<String>,
    json: Object,
}

/// `truth` has the winner after each move, where the reason is to stand beside it.
fn describe<G: Playable>(
    game: &G,
    state: &G::State,
    player: &str,
    choice: &Choice,
    truth: &[Option<Side>],
    lang: Lang,
) -> (Report, Object) {
    let mut report = headed(game, state, lang);
    let view = game.view(state);
    let names = move_names(game, state, &Vec::from_iter(0..game.options(state).len()));
    let count = |games: u128| {
        u64::try_from(games).map_or_else(|_| games.to_string(), |games| report.say(Count(games)))
    };
    let json_count = |games: u128| {
        u64::try_from(games).map_or_else(|_| serde_json::Value::from(games as f64), Into::into)
    };
    let details = |place: usize| {
        let json = Object::default().put("move", names[place].as_str());
        let (label, cells, json) = match &choice.reason {
            Reason::Points(terms) => {
                let total: i64 = terms[place].iter().map(|term| term.1).sum();
                let spelt = |lang| {
                    terms[place].iter().map(move |&(point, points)| {
                        format!("{points:+} {}", point_name(point).get(lang))
                    })
                };
                let cells = vec![
                    Score::from(total).typeset(),
                    spelt(lang).collect::<Vec<_>>().join(", ").replace('-', "−"),
                ];
                (
                    cells[0].clone(),
                    cells,
                    json.put("score", total).put("terms", spelt(Lang::En).collect::<Vec<_>>()),
                )
            }
            Reason::Outcomes(games) => {
                let [wins, draws, losses] = games[place];
                let value = truth.get(place).map(|winner| result_for(Side::Max, *winner));
                let sum = (wins as i128 - losses as i128).to_string().replace('-', "−");
                let minimax = truth.get(place).zip(value).map(|(winner, value)| {
                    format!(
                        "{} ({})",
                        Score::from(i64::from(value)).typeset(),
                        report.say(winner_in_words(*winner, &view))
                    )
                });
                let json = json
                    .put("wins", json_count(wins))
                    .put("draws", json_count(draws))
                    .put("losses", json_count(losses));
                (
                    sum.clone(),
                    vec![
                        count(wins),
                        count(draws),
                        count(losses),
                        sum,
                        minimax.unwrap_or_default(),
                    ],
                    json.put("value", value),
                )
            }
            Reason::Values(values) => (
                values[place].typeset(),
                vec![values[place].typeset()],
                json.score("value", &values[place]),
            ),
            Reason::Winners(winners) => {
                let label =
                    winners[place].map_or("=".into(), |winner| format!("{}+", winner.mark()));
                (
                    label,
                    vec![report.say(winner_in_words(winners[place], &view))],
                    json.put("value", result_for(Side::Max, winners[place])),
                )
            }
            Reason::Visits(counts) => (
                counts[place].visits.to_string(),
                vec![counts[place].typeset(), mcts::mean(counts[place])],
                mcts::put_counts(json, counts[place]),
            ),
            Reason::Any | Reason::Rule(_) | Reason::Program => (String::new(), Vec::new(), json),
        };
        Details { label, cells, json: json.put("chosen", choice.moves.contains(&place)) }
    };
    let details: Vec<Details> = (0..names.len()).map(details).collect();
    let marked = |place: usize, text: &str| {
        if choice.moves.contains(&place) {
            TextStyle::Good.on(&format!("{text}*"))
        } else {
            text.into()
        }
    };
    report.figures(board_with(game, state, |place| {
        Some(marked(place, &details[place].label)).filter(|label| !label.is_empty())
    }));

    let [right, left] = [Column::right, Column::left]
        .map(|column: fn(String) -> Column| move |text: Text| column(text.get(lang).into()));
    let columns = match choice.reason {
        Reason::Points(_) => vec![right(say::score()), left(say::terms()).wrapping(true)],
        Reason::Outcomes(_) => vec![
            right(say::wins()),
            right(say::draws()),
            right(say::losses()),
            right(report::sum()),
            left(say::minimax_value()),
        ],
        Reason::Values(_) => vec![right(report::value())],
        Reason::Visits(_) => vec![right(monte_carlo::wins_visits()), right(monte_carlo::mean())],
        _ => vec![left(say::result())],
    };
    let rows = details.iter().enumerate().filter(|(_, one)| !one.cells.is_empty());
    let rows = rows
        .map(|(place, one)| [vec![marked(place, &names[place])], one.cells.clone()].concat())
        .collect();
    report.table(Table { columns: [vec![left(report::played())], columns].concat(), rows });

    let moves = move_names(game, state, &choice.moves);
    let why = why(game, state, choice);
    report.fact(say::player(), player);
    report.fact(
        say::chooses(),
        if moves.len() == 1 { Text::plain(&moves[0]) } else { say::any_of(moves.join(", ")) },
    );
    report.fact(say::reason(), &why);
    let rule = if let Reason::Rule(rule) = choice.reason {
        rule.map(|rule| rule.to_string())
    } else {
        None
    };
    let document = Object::document(Object::about(&game.shown(state)).put("player", player))
        .put("moves", moves);
    let reasons: Vec<_> = details.into_iter().map(|one| one.json).collect();
    (report, document.put("reason", why.get(Lang::En)).put("rule", rule).put("reasons", reasons))
}

/// A choice with its reasons. Sums of outcomes stand beside the minimax values that they are taken for.
pub(crate) fn explain<G: Playable>(
    game: &G,
    state: &G::State,
    player: &str,
    choice: &Choice,
    watch: &Watch,
    lang: Lang,
) -> Result<(Report, Object), Error> {
    let mut solver = game.solver(MEMORY, watch);
    let options =
        if matches!(choice.reason, Reason::Outcomes(_)) { game.options(state) } else { Vec::new() };
    let truth =
        options.iter().map(|(_, next)| solver.winner(next)).collect::<Result<Vec<_>, _>>()?;
    Ok(describe(game, state, player, choice, &truth, lang))
}
