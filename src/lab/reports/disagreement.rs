//! A position on which evaluations choose differently.

use super::contenders::{full_label, identify};
use super::{board_with, move_names};
use crate::base::messages::comparison as say;
use crate::lab::players::Playable;
use crate::lab::{Contender, Disagreement};
use crate::show::{Object, Report, TextStyle, phrases};

pub(super) fn add<G: Playable>(
    report: &mut Report,
    game: &G,
    contenders: &[Contender],
    disagreement: &Disagreement<G>,
) -> Object {
    let Disagreement { state, right_moves, choices } = disagreement;
    report.heading(phrases::heading_with_board(&game.shown(state)));
    report.figures(board_with(game, state, |_| None));
    report.fact(say::right_moves(), move_names(game, state, right_moves).join(" "));
    let mut entries = Vec::new();
    for (contender, moves) in contenders.iter().zip(choices) {
        let right = disagreement.is_right(moves);
        let names = move_names(game, state, moves);
        let verdict = if right {
            TextStyle::Good.on(&report.say(say::right()))
        } else {
            TextStyle::Bad.on(&report.say(say::wrong()))
        };
        report.fact(
            say::at_depth(full_label(contender), contender.depth),
            format!("{} ({verdict})", names.join(" ")),
        );
        entries.push(identify(contender).put("moves", names).put("right", right));
    }
    Object::default()
        .put("state", game.view(state).to_string())
        .put("right_moves", move_names(game, state, right_moves))
        .put("choices", entries)
}
