//! Whether a player can be beaten, and how.

use super::{headed, move_names, sample};
use crate::base::messages::{Count, Lang, Text, amount, analysis as say};
use crate::game::{Side, View};
use crate::lab::players::{Playable, Player};
use crate::lab::{Atlas, Audit, Example, LosingGame, Miss, Testbed};
use crate::show::{Object, Report, TextStyle, board_lines, phrases};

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
    (game, start): (&G, &G::State),
    testbed: &Testbed<G>,
    player: &Player<G>,
    sides: &[Side],
    audit: &Audit<G>,
    lang: Lang,
) -> (Report, Object) {
    let mut report = headed(game, start, lang);
    let view = game.view(start);
    let about = Object::about(&game.shown(start))
        .put("player", player.name.as_str())
        .put("one_answer", player.is_program);
    let mut document = Object::document(about)
        .put("positions", audit.positions)
        .put("errors", audit.errors)
        .put("slow", audit.slow);
    report.fact(say::player(), &player.name);
    for ((side, key), loss) in Side::BOTH.into_iter().zip(["as_x", "as_o"]).zip(&audit.losses) {
        let atlas = testbed.atlas().filter(|_| sides.contains(&side));
        let verdict = atlas.map(|atlas| add_verdict(&mut report, atlas, side, loss.as_ref()));
        document = document.put(key, verdict);
    }
    add_counts(&mut report, testbed, audit, &view);
    for (tally, side) in audit.by_side.iter().zip(["x", "o"]) {
        document = document
            .put(&format!("positions_as_{side}"), tally.positions)
            .put(&format!("errors_as_{side}"), tally.errors);
    }
    if player.is_program {
        report.paragraph(say::one_answer());
    }
    for (side, loss) in Side::BOTH.into_iter().zip(&audit.losses) {
        if let (Some(atlas), Some(loss)) = (testbed.atlas(), loss) {
            report.heading(say::shortest_loss(phrases::player(side, &view)));
            add_loss(&mut report, atlas, loss);
        }
    }
    let examples = Object::default()
        .put(
            "errors",
            add_examples(&mut report, say::simplest_errors(), game, &audit.error_examples),
        )
        .put("slow", add_examples(&mut report, say::simplest_slow(), game, &audit.slow_examples));
    let document =
        document.put("missed_wins", audit.missed_wins).put("missed_blocks", audit.missed_blocks);
    let document = sample::put_interval(document, Some(testbed), Some(audit.errors));
    (report, sample::put_origin(document, Some(testbed)).put("examples", examples))
}

fn add_verdict<G: Playable>(
    report: &mut Report,
    atlas: &Atlas<G>,
    side: Side,
    loss: Option<&LosingGame>,
) -> Object {
    let moves = loss.map(|loss| names(atlas, loss));
    let verdict = match &moves {
        Some(moves) => TextStyle::Bad.on(&report.say(say::can_lose(moves.join(" ")))),
        None => TextStyle::Good.on(&report.say(say::cannot_lose())),
    };
    report.fact(say::as_side(phrases::player(side, &atlas.game.view(&atlas.states[0]))), verdict);
    Object::default()
        .put("unbeatable", loss.is_none())
        .put("losing_game", moves)
        .put("fatal_ply", loss.and_then(|loss| Some(loss.fatal? + 1)))
        .put("right_moves", loss.and_then(|loss| right_moves(atlas, loss)))
}

fn add_counts<G: Playable>(
    report: &mut Report,
    testbed: &Testbed<G>,
    audit: &Audit<G>,
    view: &View,
) {
    report.fact(
        say::errors(),
        say::errs_in(Count::from(audit.errors), amount::positions(audit.positions)),
    );
    if audit.errors > 0 && audit.by_side.iter().all(|tally| tally.positions > 0) {
        for (side, tally) in Side::BOTH.into_iter().zip(audit.by_side) {
            let counts =
                say::so_many_of(Count::from(tally.errors), amount::positions(tally.positions));
            report.fact(say::errors_as(phrases::player(side, view)), counts);
        }
    }
    if testbed.is_sample() {
        let [share, interval] = sample::share(audit.errors, audit.positions);
        report.fact(crate::base::messages::comparison::share(), say::share_within(share, interval));
        report.fact(say::slow(), say::passes_up(Count::from(audit.slow)));
    } else {
        report.fact(say::slow(), say::slow_in(Count::from(audit.slow)));
    }
    if audit.missed_wins + audit.missed_blocks > 0 || testbed.is_sample() {
        let [wins, blocks] = [audit.missed_wins, audit.missed_blocks].map(Count::from);
        report.fact(say::misses(), say::misses_in(wins, blocks));
    }
    if let Some(origin) = sample::origin(testbed) {
        report.paragraph(say::no_proof(origin));
    }
}

fn add_loss<G: Playable>(report: &mut Report, atlas: &Atlas<G>, loss: &LosingGame) {
    let names = names(atlas, loss);
    let board = |(number, &(place, choice)): (usize, &(usize, usize))| {
        let [before, after] = [place, atlas.next[place][choice] as usize]
            .map(|place| atlas.game.view(&atlas.states[place]));
        let mut caption = format!("{}. {}", number + 1, names[number]);
        if loss.fatal == Some(number) {
            caption = TextStyle::Bad.on(&format!("{caption}?"));
        }
        format!("{caption}\n{}", board_lines(&after, after.new_mark(&before)))
    };
    report.figures(loss.moves.iter().enumerate().map(board).collect());
    report.paragraph(match loss.fatal.zip(right_moves(atlas, loss)) {
        Some((fatal, right)) => say::fatal(fatal + 1, &names[fatal], Text::join(right, ", ")),
        None => say::lost_anyway(),
    });
}

/// Adds each example's board, with the player's move in brackets, and gives them as data.
fn add_examples<G: Playable>(
    report: &mut Report,
    heading: Text,
    game: &G,
    examples: &[Example<G>],
) -> Vec<Object> {
    let mut boards = Vec::new();
    let mut facts = Vec::new();
    let mut entries = Vec::new();
    for (Example { state, played, right, miss, .. }, letter) in examples.iter().zip('a'..) {
        let before = game.view(state);
        let after = game.view(&game.options(state)[*played].1);
        let name = move_names(game, state, &[*played]).concat();
        let right = move_names(game, state, right);
        if after.is_tall() {
            boards.push(format!("({letter})\n{}", board_lines(&after, after.new_mark(&before))));
        }
        let mover = phrases::player(game.mover(state), &before);
        let better = phrases::some_of(right.iter(), 12);
        let (key, sentence) = match miss {
            Some(Miss::Win) => (Some("win"), say::misses_win(mover, &name, better)),
            Some(Miss::Block) => (Some("block"), say::misses_block(mover, &name, better)),
            None => (None, say::may_play(mover, &name, better)),
        };
        facts.push(say::example(letter, before.to_string(), sentence));
        let entry = Object::default().put("state", before.to_string()).put("move", name);
        entries.push(entry.put("right_moves", right).put("missed", key));
    }
    if !examples.is_empty() {
        report.heading(heading);
        report.figures(boards);
    }
    for fact in facts {
        report.paragraph(fact);
    }
    entries
}
