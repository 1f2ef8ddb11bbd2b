//! Whether a player can be beaten, and how.

use super::{headed, move_names};
use crate::analysis::{Atlas, Audit, LosingGame};
use crate::game::Side;
use crate::messages::{Count, Lang, Text, amount, analysis as say};
use crate::players::{Playable, Player};
use crate::present::{Ink, Object, Report, board_lines, phrases};

fn names<G: Playable>(atlas: &Atlas<G>, game: &LosingGame) -> Vec<String> {
    game.moves
        .iter()
        .flat_map(|&(place, choice)| move_names(&atlas.game, &atlas.states[place], &[choice]))
        .collect()
}

fn right_moves<G: Playable>(atlas: &Atlas<G>, game: &LosingGame) -> Option<Vec<String>> {
    let place = game.moves[game.fatal?].0;
    Some(move_names(&atlas.game, &atlas.states[place], &atlas.right_moves(place)))
}

pub(crate) fn describe<G: Playable>(
    atlas: &Atlas<G>,
    player: &Player<G>,
    audit: &Audit,
    lang: Lang,
) -> (Report, Object) {
    let (game, start) = (&atlas.game, &atlas.states[0]);
    let (mut report, view) = (headed(game, start, lang), game.view(start));
    let about = Object::about(&game.shown(start))
        .put("player", player.name.as_str())
        .put("one_answer", player.is_program);
    let mut document = Object::document(about)
        .put("positions", audit.positions)
        .put("errors", audit.errors)
        .put("slow", audit.slow);
    report.fact(say::player(), &player.name);
    for ((side, key), loss) in Side::BOTH.into_iter().zip(["as_x", "as_o"]).zip(&audit.losses) {
        let moves = loss.as_ref().map(|loss| names(atlas, loss));
        let verdict = match &moves {
            Some(moves) => Ink::Bad.on(say::can_lose(moves.join(" ")).get(lang)),
            None => Ink::Good.on(say::cannot_lose().get(lang)),
        };
        report.fact(say::as_side(phrases::player(side, &view)), verdict);
        let entry = Object::default().put("unbeatable", loss.is_none()).put("losing_game", moves);
        let entry = entry.put("fatal_ply", loss.as_ref().and_then(|loss| Some(loss.fatal? + 1)));
        document = document.put(
            key,
            entry.put("right_moves", loss.as_ref().and_then(|loss| right_moves(atlas, loss))),
        );
    }
    report.fact(
        say::errors(),
        say::errs_in(Count::from(audit.errors), amount::positions(audit.positions)),
    );
    report.fact(say::slow(), say::slow_in(Count::from(audit.slow)));
    if player.is_program {
        report.paragraph(say::one_answer());
    }
    for (side, loss) in Side::BOTH
        .into_iter()
        .zip(&audit.losses)
        .filter_map(|(side, loss)| Some((side, loss.as_ref()?)))
    {
        let names = names(atlas, loss);
        let board = |(number, &(place, choice)): (usize, &(usize, usize))| {
            let (before, after) = (
                game.view(&atlas.states[place]),
                game.view(&atlas.states[atlas.next[place][choice] as usize]),
            );
            let caption = format!("{}. {}", number + 1, names[number]);
            let caption = if loss.fatal == Some(number) {
                Ink::Bad.on(&format!("{caption}?"))
            } else {
                caption
            };
            format!("{caption}\n{}", board_lines(&after, after.new_mark(&before)))
        };
        report.heading(say::shortest_loss(phrases::player(side, &view)));
        report.figures(loss.moves.iter().enumerate().map(board).collect());
        report.paragraph(match loss.fatal.zip(right_moves(atlas, loss)) {
            Some((fatal, right)) => say::fatal(fatal + 1, &names[fatal], Text::join(right, ", ")),
            None => say::lost_anyway(),
        });
    }
    (report, document)
}
