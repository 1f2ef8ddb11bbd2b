//! Players, audits, matches and comparisons. Counts come from a separate model of their rules.

use serde_json::json as value;

use crate::program::{column, json, run, run_with, strings};
use crate::random::Random;

const NEWELL_SIMON: &str = "rules:win,block,fork,block-fork,center,opposite-corner,corner,edge";

#[test]
fn audits_count_errors_and_every_losing_game_replays() {
    for (player, errors, as_x, as_o) in [
        ("random", 3191, false, false),
        ("win-block", 467, false, false),
        ("center-corner", 250, true, false),
        ("forks", 106, true, false),
        ("points", 398, true, false),
        ("line-strength", 91, false, false),
        ("line-strength+pyramid", 70, true, false),
        ("outcome-sum", 700, true, false),
        ("minimax:2:galo", 136, true, true),
        ("negamax:3:galo", 112, true, false),
        (NEWELL_SIMON, 64, true, true),
        ("perfect", 0, true, true),
    ] {
        let run = run(&format!("audit {player} --format json"));
        assert_eq!(run.status, i32::from(!(as_x && as_o)), "{player}");
        let audit = run.json();
        assert_eq!([&audit["positions"], &audit["errors"]], [4520, errors], "{player}");
        for (key, turn, unbeatable, winner) in [("as_x", 0, as_x, -1), ("as_o", 1, as_o, 1)] {
            assert_eq!(audit[key]["unbeatable"], unbeatable, "{player} {key}");
            if unbeatable {
                continue;
            }
            let game = strings(&audit[key]["losing_game"]);
            for ply in (turn..game.len()).step_by(2) {
                let choice = json(&format!("choose {player} --moves '{}'", game[..ply].join(" ")));
                assert!(
                    strings(&choice["moves"]).contains(&game[ply]),
                    "{player} never plays {game:?}"
                );
            }
            let end = json(&format!("solve --moves '{}'", game.join(" ")));
            assert_eq!([&end["value"], &end["plies"]], [winner, 0]);
        }
    }
}

#[test]
fn odds_are_exact() {
    let results = &json("match random center-corner")["results"];
    assert_eq!(column(results, "x_wins"), value!(["737/1260", "34/2835", "553/576", "0"]));
    assert_eq!(column(results, "draws"), value!(["8/63", "397/2835", "23/576", "1"]));
    assert_eq!(
        column(&json("match line-strength line-strength+pyramid")["results"], "draws"),
        value!(["101/162", "1", "1/2", "1"])
    );
}

/// The 255,168 games are 131,184 wins for X, 46,080 draws and 77,904 wins for O.
#[test]
fn outcome_sum_counts_every_game() {
    let reasons = &json("choose outcome-sum")["reasons"];
    let total = |key| {
        column(reasons, key)
            .as_array()
            .unwrap()
            .iter()
            .map(|games| games.as_u64().unwrap())
            .sum::<u64>()
    };
    assert_eq!(["wins", "draws", "losses"].map(total), [131_184, 46_080, 77_904]);
}

#[test]
fn the_valuer_agrees_with_the_teaching_search() {
    let mut random = Random::new(6);
    for game in ["ttt", "ttt --misere", "connect:4,4,3", "mnk:4,3,3"].repeat(4) {
        let (depth, eval, seed) = (
            1 + random.below(4),
            random.pick(&["galo", "open-lines", "cells"]),
            random.below(1000),
        );
        let board = json(&format!("generate --game {game} --plies 3 --seed {seed}"))["state"]
            .as_str()
            .unwrap()
            .to_owned();
        let search = json(&format!(
            "search --game {game} --board {board} --depth {depth} --eval {eval} --symmetry off --order left"
        ));
        let children = search["nodes"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|node| node["parent"] == 1)
            .cloned()
            .collect();
        let choice = json(&format!("choose minimax:{depth}:{eval} --game {game} --board {board}"));
        assert_eq!(
            column(&choice["reasons"], "value"),
            column(&children, "value"),
            "{game} {board} {depth} {eval}"
        );
    }
}

#[test]
fn comparisons_go_by_evaluation_then_depth() {
    let result = json("compare --eval galo --eval 'mine=x_open - o_open' --depth 2-3 --disagree");
    assert_eq!(column(&result["results"], "eval"), value!(["galo", "galo", "mine", "mine"]));
    assert_eq!(column(&result["results"], "errors"), value!([136, 112, 314, 187]));
    assert_eq!(column(&result["results"], "unbeatable"), value!([true, false, false, false]));
    let first = &result["disagreements"][0];
    assert_eq!(
        first["right_moves"],
        json(&format!("choose perfect --board {}", first["state"]))["moves"]
    );
}

#[test]
fn a_game_too_big_to_enumerate_is_sampled_or_refused() {
    assert!(run("audit random --game connect4").refusal(3).contains("too many positions"));
    let sample = "match --game connect4 random win-block --games 5 --seed 1";
    assert_eq!(json(sample), json(sample));
    assert!(run(sample).text().contains("a sample of 5 games"));
    assert!(run("choose forks --game nim:1,2").refusal(2).contains("needs a board"));
}

#[test]
fn a_game_takes_undo_hints_and_typing_errors_and_ends_with_a_review() {
    // After the centre, an edge loses for O.
    let game =
        run_with("play human human --seed 1", "b2\nzz\nhint\na1\nundo\nb1\na1\nc3\na3\nc1\na2\n")
            .text();
    for line in [
        "'zz' is not a cell of this board",
        "Best: a1, c1, a3, c3 (draw).",
        "Game over: X wins.",
        "Move 2, O at b1, turned \"draw\" into \"X wins\".",
    ] {
        assert!(game.contains(line), "{line} in {game}");
    }
    assert_eq!(json("play perfect perfect --seed 4")["value"], 0);
}

#[cfg(unix)]
#[test]
fn a_failing_program_is_reported_with_its_board_and_not_left_running() {
    let failure = |script: &str| {
        run(&format!("audit \"exec:sh -c '{script}'\" --move-timeout 0.3")).refusal(2)
    };
    assert!(failure("exit 7").contains("(exit status: 7) instead of answering '.../.../... X'"));
    assert!(
        failure("while read line; do echo b2; done")
            .contains("answered 'b2' to '.../.X./... O': cell b2 is already taken")
    );
    assert!(failure("echo Welcome to my player; sleep 1").contains("one line with only its move"));
    // The program and its own child share stderr, which is read until both have ended.
    let message = failure("(sleep 20; echo survived >&2) & sleep 20; echo survived >&2");
    assert!(message.contains("did not answer in time to '.../.../... X'"));
    assert!(!message.contains("survived"), "{message}");
    assert!(run("audit player.py").refusal(2).contains("player.py:choose"));
}
