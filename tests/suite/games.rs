//! What every game must do.

use std::fmt::Debug;

use plytree::{Algorithm, Game, HeapGame, LineGame, Position, Settings, Tree, Zero};

use crate::program::{json, run};
use crate::random::{Random, moves};

fn conforms<G: Game<State: Debug> + Clone>(game: G) {
    let mut random = Random::new(3);
    for plies in (0..12).cycle().take(36) {
        let (state, _) = random.position(&game, plies);
        if game.outcome(&state).is_some() {
            continue;
        }
        let moves = moves(&game, &state);
        let mut names: Vec<_> =
            moves.iter().map(|&chosen| game.move_name(&state, chosen)).collect();
        names.sort();
        names.dedup();
        assert!(!moves.is_empty() && names.len() == moves.len(), "{} at {state:?}", game.name());
        for next in moves.iter().map(|&chosen| game.play(&state, chosen)) {
            assert!(game.longest_game(&next) < game.longest_game(&state));
            if let Some(canonical) = game.canonical(&next) {
                assert_eq!(game.canonical(&canonical).as_ref(), Some(&canonical));
                assert_eq!(
                    (game.outcome(&canonical), game.role(&canonical)),
                    (game.outcome(&next), game.role(&next))
                );
            }
        }
        let value = |algorithm, shortcuts| {
            let mut settings = Settings::default();
            (settings.depth, settings.quickest) = (Some(3), true);
            (settings.algorithm, settings.symmetry, settings.transpositions) =
                (algorithm, shortcuts, shortcuts);
            Position::new(game.clone(), Zero, state.clone()).summarize(&settings).unwrap().value
        };
        assert_eq!(value(Algorithm::AlphaBeta, true), value(Algorithm::Minimax, false));
    }
}

#[test]
fn every_game_conforms() {
    let boards = [
        LineGame::mnk(3, 3, 3),
        LineGame::mnk(4, 3, 3),
        LineGame::mnk(1, 9, 2),
        LineGame::connect(7, 6, 4),
        LineGame::connect(1, 64, 2),
    ];
    for game in boards.map(Result::unwrap) {
        conforms(game.clone());
        conforms(game.misere());
    }
    for game in [HeapGame::nim(&[3, 3, 4]), HeapGame::subtract(21, 3), HeapGame::grundy(&[12])]
        .map(Result::unwrap)
    {
        conforms(game.clone());
        conforms(game.misere());
    }
    conforms("[[1,[2,3]],chance[4,[5,6]]]".parse::<Tree>().unwrap());
}

#[test]
fn each_board_has_its_own_symmetries() {
    for (game, first_moves) in [
        ("mnk:4,4,3", 3),
        ("mnk:4,3,3", 4),
        ("mnk:8,8,5", 10),
        ("mnk:64,1,3", 32),
        ("connect4", 4),
        ("connect:4,4,4", 2),
        ("nim:70,70", 70),
    ] {
        assert_eq!(
            json(&format!("search --game {game} --depth 1 --summary"))["stats"]["leaves"],
            first_moves,
            "{game}"
        );
    }
}

#[test]
fn every_game_is_written_in_every_format() {
    let formats = [
        "table", "tree", "markdown", "csv", "json", "brackets", "svg", "tikz", "mermaid", "dot",
        "html", "xlsx",
    ];
    for game in [
        "mnk:4,2,3 --misere",
        "connect:3,3,3",
        "nim:1,2 --transpositions",
        "subtract:4,2 --misere",
        "grundy:6",
    ] {
        for format in formats {
            assert!(
                run(&format!(
                    "search --game {game} --algorithm negamax-alphabeta --format {format}"
                ))
                .text()
                .len()
                    > 50,
                "{game} {format}"
            );
        }
    }
}

#[test]
fn heap_moves_name_their_place_only_where_needed() {
    let moves =
        |game| crate::program::column(&json(&format!("solve --game {game}"))["moves"], "move");
    assert_eq!(moves("nim:1,2,1"), serde_json::json!(["1:1>0", "2>1", "2>0", "3:1>0"]));
    assert_eq!(moves("grundy:7 --moves 7>1+6"), serde_json::json!(["6>5+1", "6>4+2"]));
}
