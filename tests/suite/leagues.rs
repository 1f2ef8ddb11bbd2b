//! Standings, and leagues on shared openings.

use serde_json::{Value, json as value};

use crate::program::{column, json, run, run_with};

const LEAGUE: &str = "match --game connect4 --depth 2 --openings 6 --seed 1 --format json";

fn total(standings: &Value, key: &str) -> f64 {
    standings.as_array().unwrap().iter().map(|one| one[key].as_f64().unwrap()).sum()
}

#[test]
fn a_league_plays_each_opening_with_both_colours() {
    let found =
        run(&format!("{LEAGUE} weak=random 'Ana Sá = galo' 'minimax:1:x_center>=o_center'")).json();
    let standings = &found["standings"];
    assert_eq!(standings[0]["player"], "Ana Sá");
    assert_eq!(column(standings, "games"), value!([24, 24, 24]));
    assert_eq!(total(standings, "wins"), total(standings, "losses"));
    assert_eq!(total(standings, "wins") * 2.0 + total(standings, "draws"), 72.0);
    assert!(total(standings, "elo").abs() <= 1.0);
    assert_eq!(found["results"].as_array().unwrap().len(), 6);
    assert!(
        standings[0]["elo_low"].as_i64() > Some(0)
            && standings[0]["elo_high"].as_i64() > standings[0]["elo"].as_i64()
    );

    // The two games of an opening are then one game, with the names exchanged.
    let twins = run(&format!("{LEAGUE} a=cells b=2*x_cells-2*o_cells")).json();
    assert_eq!(twins["standings"][0]["wins"], twins["standings"][1]["wins"]);
    assert_eq!(column(&twins["standings"], "elo"), value!([0, 0]));
}

#[cfg(target_os = "linux")]
#[test]
fn a_league_and_a_sample_are_the_same_on_one_core() {
    let sample = "compare --game connect:5,4,4 --sample 70 --disagree --format json";
    for arguments in [&format!("{LEAGUE} random galo cells win-block zero"), sample] {
        let mut pinned = std::process::Command::new("taskset");
        pinned.args(["-c", "0", env!("CARGO_BIN_EXE_plytree")]).args(arguments.split(' '));
        match pinned.output() {
            Ok(output) if output.status.success() => {
                assert_eq!(output.stdout, run(arguments).text().into_bytes())
            }
            _ => eprintln!("skipped: taskset cannot pin the program to the first core"),
        }
    }
}

/// The odds are those that `players.rs` checks.
#[test]
fn exact_standings_are_averages_without_an_interval() {
    let standings = &json("match random center-corner")["standings"];
    assert_eq!(column(standings, "player"), value!(["center-corner", "random"]));
    let wins = 553.0 / 576.0 + (2835.0 - 34.0 - 397.0) / 2835.0;
    assert!((standings[0]["wins"].as_f64().unwrap() - wins).abs() < 1e-5);
    let score: f64 = (wins + (23.0 / 576.0 + 397.0 / 2835.0) / 2.0) / 2.0;
    assert_eq!(standings[0]["elo"], (200.0 * (score / (1.0 - score)).log10()).round() as i64);
    assert_eq!(standings[0]["elo_low"], standings[0]["elo_high"]);
}

#[test]
fn games_that_hardly_differ_get_a_warning() {
    let warns = |players: &str| {
        run(&format!("match --game connect4 --games 20 --seed 1 {players}"))
            .stderr
            .contains("--openings")
    };
    assert!(warns("minimax:4:galo minimax:4:cells") && !warns("random win-block"));
}

#[cfg(unix)]
#[test]
fn a_broken_entry_forfeits_and_stops_nothing() {
    let entries = "\u{feff}# The class\r\n\"good = galo\"\r\n\r\nplain\tcells\r\ntypo = x9 +\r\nzeroed = 1/x3\r\n\
        crash = exec:sh -c 'exit 3'\r\nslow = exec:sleep 9\r\nchatty = exec:echo Welcome!\r\nlost = exec:/no/such/program\r\n";
    let league =
        run_with(&format!("{LEAGUE} --entries - --move-timeout 0.2 --allow-exec"), entries);
    for cause in [
        "typo: 'x9' counts nothing",
        "zeroed: the formula",
        "exit status: 3",
        "in time",
        "Welcome!",
        "cannot start",
    ] {
        assert!(league.stderr.contains(cause), "{cause} in {}", league.stderr);
    }
    let (standings, alone) = (
        league.json()["standings"].clone(),
        run(&format!("{LEAGUE} good=galo plain=cells")).json(),
    );
    for (place, standing) in standings.as_array().unwrap().iter().enumerate() {
        assert_eq!(standing["games"], 7 * 12);
        if place < 2 {
            let same = &alone["standings"][place];
            assert_eq!((&standing["player"], &standing["elo"]), (&same["player"], &same["elo"]));
            assert_eq!(standing["wins"], same["wins"].as_u64().unwrap() + 6 * 12);
        } else {
            assert!(
                standing["losses"] == 7 * 12
                    && standing["forfeit"].is_string()
                    && standing["elo"].is_null()
            );
        }
    }
    for flags in ["match --depth 1", "match --depth 1 --games 2 --seed 1"] {
        let found = run_with(&format!("{flags} --entries - --format json"), "galo\n1/x2\n").json();
        assert_eq!(column(&found["standings"], "losses")[0], 0, "{flags}");
    }
    let compared =
        run_with("compare --entries - --format json", "galo\nbad=1/x2\nworse=((\n").json();
    assert_eq!(column(&compared["results"], "errors"), value!([136]));
    assert_eq!(column(&compared["failed"], "eval"), value!(["worse", "bad"]));
}

#[test]
fn a_league_that_cannot_be_played_is_refused() {
    for (flags, status, cause) in [
        ("", 2, "name the players"),
        ("galo cells", 2, "minimax:4:galo"),
        ("random --openings 3", 2, "at least two"),
        ("random random --openings 3 --plies 9", 2, "fewer --plies"),
        ("random random --game connect4", 3, "--openings 20"),
        ("--entries -", 2, "lists nothing"),
    ] {
        assert!(run(&format!("match {flags}")).refusal(status).contains(cause), "{flags}");
    }
    assert!(
        run_with("match --entries -", "random\n".repeat(501)).refusal(3).contains("500 entries")
    );
    assert!(
        run_with("match --entries - --openings 10000", "random\n".repeat(30))
            .refusal(3)
            .contains("5,000,000 games")
    );
    let few = run("match random perfect --openings 20 --plies 1 --format json");
    assert!(few.stderr.contains("only 9 different") && few.json()["standings"][0]["games"] == 18);
}

#[test]
fn what_a_class_hands_in_is_read_or_pointed_out() {
    let entries = "Ana;x2-o2\nRui=max(x2*0,5, x1)\nRui=max(x2,1)\n";
    let run = run_with("match --depth 1 --entries - --format json", entries);
    let told = run.stderr.split_whitespace().collect::<Vec<_>>().join(" ");
    for note in ["more than one entry is called Rui", "in max(x2*0,5, x1), each comma"] {
        assert!(told.contains(note), "{told}");
    }
    assert!(!told.contains("Ana") && !told.contains("max(x2,1)"), "{told}");
}
