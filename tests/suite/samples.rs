//! Sweeps, and errors counted in samples. Counts come from a separate model of the rules.

use serde_json::{Value, json as value};

use crate::program::{column, json, run, run_with, strings, text};

const SWEEP: &str = "compare --eval 'w*(x2-o2)+(x1-o1)'";

#[test]
fn a_sweep_tries_each_value_and_names_the_best() {
    let results = &json(&format!("{SWEEP} --vary W=1..3,10"))["results"];
    assert_eq!(column(results, "errors"), value!([314, 206, 140, 136]));
    assert_eq!(column(results, "parameters"), value!([{"w": 1}, {"w": 2}, {"w": 3}, {"w": 10}]));
    assert!(
        text(&format!("{SWEEP} --vary w=1-3")).contains("Fewest errors at depth 2: 140, with w=3.")
    );

    let both = "compare --sample 0 --eval cells --eval 'k*x1' --eval 'k*x1 - v2*o1' --vary k=-1,1 --vary v2=0..1:0.5";
    let settings = column(&json(both)["results"], "parameters");
    assert_eq!(settings.as_array().unwrap().len(), 1 + 2 + 6);
    assert_eq!(
        [&settings[0], &settings[1], &settings[4]],
        [&Value::Null, &value!({"k": -1}), &value!({"k": -1, "v2": 0.5})]
    );
    let chart = text(&format!("{SWEEP} --eval cells --vary w=1,2,10 --format svg"));
    assert!(chart.contains("Errors by w, in 4,520 positions") && chart.contains(">cells<"));
}

#[test]
fn a_sweep_that_makes_no_sense_is_refused() {
    for (vary, status, cause) in [
        ("v=1..3 --vary w=1", 2, "no evaluation uses v"),
        ("x2=1..3", 2, "'x2' already means something"),
        ("w=3..1", 2, "not a parameter with its values"),
        ("w=1..3:0", 2, "not a parameter with its values"),
        ("1..3", 2, "not a parameter with its values"),
        ("w=1 --vary w=2", 2, "varied twice"),
        ("w=1..1e99", 3, "1,000 combinations"),
        ("w=1..40 --vary v=1..40", 3, "1,000 combinations"),
    ] {
        assert!(run(&format!("{SWEEP} --vary {vary}")).refusal(status).contains(cause), "{vary}");
    }
}

#[test]
fn a_big_game_is_sampled_by_seed_and_its_boards_can_be_checked() {
    let flags = "compare --game connect4 --eval galo --eval zero --depth 1 --sample 60 --disagree";
    let found = json(flags);
    assert_eq!(found, json(&format!("{flags} --seed 1")));
    assert_ne!(found["disagreements"], json(&format!("{flags} --seed 2"))["disagreements"]);
    assert!(
        found["sample"]["plies"][0].as_u64() >= Some(7) && found["sample"]["too_hard"].is_u64()
    );
    for result in found["results"].as_array().unwrap() {
        assert_eq!((&result["positions"], &result["sampled"]), (&value!(60), &value!(true)));
        let share = result["errors"].as_f64().map(|errors| errors / 60.0);
        assert!(result["interval"][0].as_f64() < share && share < result["interval"][1].as_f64());
    }
    assert_eq!(
        (&found["tests"][0]["eval"], &found["tests"][0]["differs"]),
        (&value!("zero"), &value!(true))
    );
    for board in found["disagreements"].as_array().unwrap() {
        let position = format!("--game connect4 --board {}", board["state"]);
        assert_eq!(board["right_moves"], json(&format!("choose perfect {position}"))["moves"]);
        assert_eq!(
            board["choices"][0]["moves"],
            json(&format!("choose minimax:1:galo {position}"))["moves"]
        );
    }
}

#[test]
fn equal_evaluations_are_not_said_to_differ() {
    let found =
        json("compare --eval galo --eval 'twice=20*(x2-o2)+2*(x1-o1)' --depth 1 --sample 50");
    let test = &found["tests"][0];
    assert_eq!(
        (&test["errs_alone"], &test["p"], &test["differs"]),
        (&value!([0, 0]), &value!(1.0), &value!(false))
    );
}

/// In tic-tac-toe `random` errs in 3,191 positions, so only those have moves that differ in result.
#[test]
fn a_sample_has_only_positions_with_a_mistake_to_make() {
    let audit = run("audit random --sample 5000 --format json");
    assert!(audit.status == 1 && audit.stderr.contains("of the 5,000 positions wanted"));
    let found = audit.json();
    assert!(found["positions"] == found["errors"] && found["positions"].as_u64() < Some(3191));
    assert_eq!(run("audit perfect --game connect:5,4,4 --sample 20").status, 0);
}

/// At depth 1, `zero` takes a win but sees no threat.
#[test]
fn every_listed_position_counts() {
    let compare =
        |lines: &str| run_with("compare --positions - --eval zero --depth 1 --format json", lines);
    let found = compare("\u{feff}# three\r\nXX./OO./...\r\n\r\nXX./O../...\r\na1 a2 b1\r\n").json();
    assert_eq!([&found["results"][0]["positions"], &found["results"][0]["errors"]], [3, 0]);
    let found = compare("XX./.O./...\nXX./.O./...\nXOX/XOO/OX.\n").json();
    assert_eq!([&found["results"][0]["positions"], &found["results"][0]["errors"]], [3, 2]);
    assert!(compare("b2\nXXX/OO./...\n").refusal(2).contains("line 2: the game is over"));
    assert!(compare("\n").refusal(2).contains("lists no positions"));
}

#[test]
fn an_audit_of_one_side_speaks_of_that_side() {
    let [x, o] =
        ["x", "o"].map(|side| run(&format!("audit center-corner --as {side} --format json")));
    assert_eq!([x.status, o.status], [0, 1]);
    let [x, o] = [x.json(), o.json()];
    assert!(x["as_o"].is_null() && o["as_x"].is_null());
    assert_eq!([&x["positions"], &o["positions"]], [2423, 2097]);
    assert_eq!(x["errors"].as_u64().unwrap() + o["errors"].as_u64().unwrap(), 250);
}

#[test]
fn each_example_of_an_audit_is_a_move_that_the_player_makes_and_should_not() {
    for (player, game) in [
        ("perfect", "ttt"),
        ("points", "ttt"),
        ("rules:win,center", "connect4"),
        ("rules:block", "connect4"),
    ] {
        let sample = if game == "ttt" { "" } else { "--sample 40" };
        let audit = json(&format!("audit {player} --game {game} {sample}"));
        let [errors, slow] =
            ["errors", "slow"].map(|key| audit["examples"][key].as_array().unwrap().clone());
        assert!(errors.is_empty() == (player == "perfect") && errors.len() + slow.len() > 0);
        assert_eq!(audit["missed_wins"] == 0, player == "rules:win,center", "{player}");
        for (example, is_error) in
            errors.iter().map(|one| (one, true)).chain(slow.iter().map(|one| (one, false)))
        {
            let (position, played) = (
                format!("--game {game} --board {}", example["state"]),
                example["move"].as_str().unwrap(),
            );
            assert!(
                strings(&json(&format!("choose {player} {position}"))["moves"]).contains(&played)
            );
            let [before, after] =
                ["", played].map(|moves| json(&format!("solve {position} --moves '{moves}'")));
            assert_eq!(before["value"] != after["value"], is_error, "{example}");
            assert!(!strings(&before["best_moves"]).contains(&played));
            let missed = if before["plies"] == 1 {
                value!("win")
            } else if after["plies"] == 1 {
                value!("block")
            } else {
                Value::Null
            };
            assert_eq!(example["missed"], missed, "{example}");
        }
    }
}

#[test]
fn a_hint_out_of_the_solvers_reach_is_named_as_an_estimate() {
    let game = run_with("play human human --game connect4", "1\n7\n2\n7\n3\nhint\nquit\n").text();
    assert!(game.contains("Try 4. This is an estimate, from galo at depth"), "{game}");
}
