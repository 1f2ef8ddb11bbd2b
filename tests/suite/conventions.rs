//! No convention changes a value, and every bound that is shown is true.

use plytree::{
    Bound, Evaluator, Formula, Game, LineGame, Node, Outcome, Position, Role, RootWindow, Score,
    Settings, Side, Status, Trace,
};
use serde_json::json as value;

use crate::program::{column, json, run};
use crate::random::{Model, Random, every_convention, moves};

/// Checks a trace against the true value of each node.
fn assert_sound(trace: &Trace, settings: &Settings, truth: impl Fn(Node) -> Score, case: &str) {
    for node in trace.nodes().filter(|node| node.status() != Status::Pruned) {
        let (shown, truth) = (node.value().unwrap(), truth(node));
        let holds = match node.bound().unwrap() {
            Bound::Exact => truth == shown,
            Bound::Upper => truth <= shown,
            Bound::Lower => truth >= shown,
        };
        assert!(
            holds,
            "{node:?} shows {shown}, {:?}, but is worth {truth}: {case} {settings:?}",
            node.bound()
        );
    }
    let (summary, root) = (trace.summary(), truth(trace.root()));
    let in_window = !matches!(&settings.window, RootWindow::Between(alpha, beta) if root <= *alpha || root >= *beta);
    assert!(summary.bound == Bound::Exact || !in_window, "{case} {settings:?}");
    if summary.bound == Bound::Exact {
        assert!(
            trace.strategy().into_iter().all(|node| truth(node) == root),
            "{case} {settings:?}"
        );
    }
}

#[test]
fn random_trees_agree_with_plain_minimax_under_every_convention() {
    let mut random = Random::new(1);
    for settings in every_convention() {
        for roles in [&[Role::Max, Role::Min][..], &[Role::Max, Role::Min, Role::Chance]].repeat(3)
        {
            let (model, mut settings) = (Model::new(&mut random, roles), settings.clone());
            settings.depth = random.pick(&[None, None, Some(2), Some(4)]);
            let position = Position::of_tree(model.text().parse().unwrap());
            let trace = position.search(&settings).unwrap();
            let truth = |node: Node| {
                let depth =
                    trace.summary().rounds.last().map(|round| round.depth).or(settings.depth);
                model.value(
                    node.view().to_string()[1..].parse().unwrap(),
                    depth.map(|depth| depth - node.ply() as u32),
                )
            };
            assert_sound(&trace, &settings, truth, &model.text());
            assert_eq!(
                &position.summarize(&settings).unwrap(),
                trace.summary(),
                "recording changed the result"
            );
        }
    }
}

fn minimax(
    game: &LineGame,
    formula: &Formula,
    board: &plytree::Board,
    depth: u32,
    win: i64,
    quickest: bool,
) -> Score {
    match game.outcome(board) {
        Some(Outcome::Win(side)) => Score::from(if side == Side::Max { win } else { -win }),
        Some(_) => Score::ZERO,
        None if depth == 0 => formula.estimate(game, board).unwrap(),
        None => {
            let after = |chosen| {
                minimax(
                    game,
                    formula,
                    &game.play(board, chosen),
                    depth - 1,
                    win - i64::from(quickest),
                    quickest,
                )
            };
            let values = moves(game, board).into_iter().map(after);
            if board.mover() == Side::Max { values.max() } else { values.min() }.unwrap()
        }
    }
}

#[test]
fn boards_agree_with_plain_minimax_with_and_without_symmetry() {
    let (mut random, conventions) = (Random::new(2), every_convention());
    let games = [
        LineGame::tic_tac_toe(),
        LineGame::tic_tac_toe().misere(),
        LineGame::connect(4, 3, 3).unwrap(),
        LineGame::mnk(4, 2, 3).unwrap(),
    ];
    for _ in 0..400 {
        let (game, mut settings, plies, depth) = (
            random.pick(&games),
            random.pick(&conventions),
            random.below(5),
            1 + random.below(4) as u32,
        );
        let formula = Formula::new(
            random.pick(&[
                "galo",
                "open-lines",
                "aima",
                "cells",
                "zero",
                "x_corners/2 - o_edges + turn*x_center",
            ]),
            &game,
        )
        .unwrap();
        (settings.depth, settings.leaf_range) = (Some(depth), None);
        (settings.symmetry, settings.quickest) = (random.below(2) == 0, random.below(2) == 0);
        let (board, names) = random.position(&game, plies);
        let trace = Position::new(game.clone(), formula.clone(), board).search(&settings).unwrap();
        let truth = |node: Node| {
            let (board, ply) = (game.board(&node.view().to_string()).unwrap(), node.ply() as u32);
            minimax(
                &game,
                &formula,
                &board,
                depth - ply,
                1000 - i64::from(ply) * i64::from(settings.quickest),
                settings.quickest,
            )
        };
        assert_sound(&trace, &settings, truth, &format!("{} {names:?}", game.name()));
        if let Some(best) = &trace.summary().best_move {
            let worth = |chosen| {
                minimax(
                    &game,
                    &formula,
                    &game.play(&board, chosen),
                    depth - 1,
                    1000 - i64::from(settings.quickest),
                    settings.quickest,
                )
            };
            let tied = moves(&game, &board)
                .into_iter()
                .filter(|&chosen| worth(chosen) == trace.summary().value);
            let tied: Vec<_> = tied
                .map(|chosen| game.move_name(&board, chosen))
                .filter(|name| name != best)
                .collect();
            assert_eq!(trace.summary().tied_moves, tied);
        }
    }
}

/// The leaves scored, from the left, as Russell and Norvig, Berkeley's CS188 and MIT's 6.034 give them.
#[test]
fn published_trees_score_the_published_leaves() {
    for (flags, root, leaves) in [
        ("--example aima", value!(3), value!([3, 12, 8, 2, 14, 5, 2])),
        ("--example deep-cut", value!(3), value!([3, 17, 2, 15, 2, 3])),
        ("--tree [[10],[10,0]] --preset cs188", value!(10), value!([10, 10, 0])),
        ("--tree [[10],[10,0]]", value!(10), value!([10, 10])),
        (
            "--tree [[[3,9],[10,6]],[[4,7],[0,5]]] --levels max,min,min --preset cs188",
            value!(3),
            value!([3, 9, 10, 6, 4, 7, 0]),
        ),
        ("--example chance --leaf-range -2,2", value!(1.5), value!([2, 2, 1, 2, 0])),
    ] {
        let result = json(&format!("search --algorithm alphabeta {flags}"));
        let scored = result["nodes"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|node| node["status"] == "leaf")
            .cloned()
            .collect();
        assert_eq!((&result["value"], column(&scored, "value")), (&root, leaves), "{flags}");
    }
}

/// Knuth and Moore: b^⌈d/2⌉ + b^⌊d/2⌋ − 1 leaves.
#[test]
fn the_best_order_scores_the_minimal_tree() {
    let leaves: Vec<_> = (0..81).map(|leaf| (leaf * 37 % 101).to_string()).collect();
    let result = json(&format!(
        "search --branching 3 --tree {} --algorithm alphabeta --order best",
        leaves.join(",")
    ));
    assert_eq!(result["stats"]["leaves"], 17);
}

#[test]
fn averages_are_exact() {
    let result = json("search --tree 'chance[1/3: 1, 2/3: 0, 0: inf]'");
    assert_eq!(result["value_text"], "1/3");
    assert!(run("search --tree chance[inf,-inf]").refusal(2).contains("+∞ with −∞"));
}

#[test]
fn a_win_outranks_every_estimate_unless_the_user_says_otherwise() {
    assert_eq!(json("search --board XX./OO./... --depth 1 --eval 5000*x2")["value"], 100_000);
    assert!(run("search --depth 3 --win 10").stderr.contains("warning: an estimate of size 13"));
    assert!(run("search --depth full --win 9 --quickest").refusal(2).contains("nothing is left"));
    let missed = run("search --example aima --window 5,6 --format json");
    assert!(missed.stderr.contains("only a bound"));
    assert!(missed.json()["best_move"].is_null());
}

#[test]
fn deepening_counts_leaves_cumulatively() {
    // 3, 12 and 66 are the symmetry-reduced nodes at plies 1 to 3.
    let rounds = &json("search --depth 3 --deepen")["rounds"];
    assert_eq!(
        (column(rounds, "value"), column(rounds, "leaves")),
        (value!([4, 1, 12]), value!([3, 15, 81]))
    );
}

#[test]
fn the_library_refuses_a_leaf_range_that_a_skipped_leaf_breaks() {
    // With leaves from 0 to 10 the chance node is worth at most 5, so 100 would never be scored.
    let mut settings = Settings::default();
    settings.algorithm = plytree::Algorithm::AlphaBeta;
    settings.leaf_range = Some((0.into(), 10.into()));
    let position = Position::of_tree("[9, chance[0, 100]]".parse().unwrap());
    let error = position.summarize(&settings).unwrap_err().to_string();
    assert!(error.contains("L3 is worth 100"), "{error}");
}
