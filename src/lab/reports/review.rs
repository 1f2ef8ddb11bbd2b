//! A game's result and its mistakes.

use super::move_names;
use crate::base::messages::{Lang, amount, analysis as say};
use crate::game::Side;
use crate::lab::Review;
use crate::lab::players::Playable;
use crate::show::phrases::{self, winner_in_words};
use crate::show::{Object, Report};
use crate::solve::{Solution, result_for};

pub(crate) fn describe<G: Playable>(
    game: &G,
    [start, end]: [&G::State; 2],
    moves: &[(G::State, usize)],
    review: &Review,
    lang: Lang,
) -> (Report, Object) {
    let mut report = Report::new(lang);
    let view = game.view(end);
    let names: Vec<_> =
        moves.iter().flat_map(|(state, place)| move_names(game, state, &[*place])).collect();
    let winner = game.outcome(end).map(|outcome| Solution::of(&outcome).winner());
    report.heading(
        winner
            .map_or_else(say::unfinished, |winner| say::game_over(winner_in_words(winner, &view))),
    );
    let mut mistakes = Vec::new();
    for blunder in &review.blunders {
        let state = &moves[blunder.ply].0;
        let played = &names[blunder.ply];
        let [before, after] =
            [blunder.before, blunder.after].map(|result| winner_in_words(result.winner(), &view));
        let right = move_names(game, state, &blunder.right);
        report.paragraph(say::mistake(
            blunder.ply + 1,
            phrases::player(game.mover(state), &view),
            played,
            before,
            after,
            right.join(", "),
        ));
        let entry = Object::default()
            .put("ply", blunder.ply + 1)
            .put("state", game.view(state).to_string());
        mistakes.push(entry.put("move", played.as_str()).put("right_moves", right));
    }
    if review.blunders.is_empty() && review.unjudged < moves.len() {
        report.paragraph(say::no_mistakes());
    }
    if review.unjudged > 0 {
        report.paragraph(say::not_reviewed(amount::moves(review.unjudged)));
    }
    let document = Object::document(Object::about(&game.shown(start)))
        .put("value", winner.map(|winner| result_for(Side::Max, winner)));
    (
        report,
        document.put("moves", names).put("mistakes", mistakes).put("unjudged", review.unjudged),
    )
}
