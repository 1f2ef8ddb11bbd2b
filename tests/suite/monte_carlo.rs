//! Monte Carlo tree search, on given counts and on games.

use serde_json::{Value, json};

use crate::program::{json, run, run_with, text};
use crate::random::Random;

fn counts(document: &Value) -> Vec<String> {
    let nodes = document["nodes"].as_array().unwrap();
    nodes.iter().map(|node| format!("{}/{}", node["wins"], node["visits"])).collect()
}

#[test]
fn each_iteration_follows_the_rule_and_the_counts_add_up() {
    let mut random = Random::new(7);
    for seed in 0..24 {
        let game = random.pick(&[
            "--game ttt",
            "--board XO./.X./O..",
            "--game nim:2,3",
            "--game connect:4,3,3",
            "--example aima",
        ]);
        let (credit, explore) = (random.pick(&["mover", "root"]), random.pick(&[0.3, 1.0, 2.5]));
        let found = json(&format!(
            "search {game} --iterations 120 --seed {seed} --credit {credit} --explore {explore}"
        ));
        let nodes = found["nodes"].as_array().unwrap();
        // The wins of the root's mover, and the visits, of each node by its path so far.
        let mut known = vec![(Vec::<u64>::new(), 0.0, 0.0)];
        for iteration in found["iterations"].as_array().unwrap() {
            let mut path = Vec::new();
            for (index, scores) in iteration["selected"]
                .as_array()
                .unwrap()
                .iter()
                .zip(iteration["ucb"].as_array().unwrap())
            {
                let above: f64 = known.iter().find(|node| node.0 == path).unwrap().2;
                let children = known
                    .iter()
                    .filter(|node| node.0.len() == path.len() + 1 && node.0.starts_with(&path));
                let own =
                    |wins: f64, visits: f64| if path.len() % 2 == 0 { wins } else { visits - wins };
                let ucb = children.map(|node| {
                    own(node.1, node.2) / node.2 + explore * (above.ln() / node.2).sqrt()
                });
                let ucb = Vec::from_iter(ucb);
                assert_eq!(ucb.len(), scores.as_array().unwrap().len());
                assert!(
                    ucb.iter()
                        .zip(scores.as_array().unwrap())
                        .all(|(own, given)| (own - given.as_f64().unwrap()).abs() < 1e-9)
                );
                path.push(index.as_u64().unwrap());
                assert!(
                    ucb.iter().all(|score| *score <= ucb[path[path.len() - 1] as usize] + 1e-9)
                );
            }
            if let Some(id) = iteration["added"].as_u64() {
                path = serde_json::from_value(nodes[id as usize - 1]["path"].clone()).unwrap();
                known.push((path.clone(), 0.0, 0.0));
            }
            for node in known.iter_mut().filter(|node| path.starts_with(&node.0)) {
                (node.1, node.2) = (node.1 + iteration["result"].as_f64().unwrap(), node.2 + 1.0);
            }
        }
        assert_eq!((known.len(), &nodes[0]["visits"]), (nodes.len(), &json!(120)));
        for ((path, wins, visits), node) in known.iter().zip(nodes) {
            let wins = if credit == "mover" && path.len() % 2 == 0 { visits - wins } else { *wins };
            assert!(
                (wins - node["wins"].as_f64().unwrap()).abs() < 1e-6
                    && node["visits"] == *visits as u64,
                "{game} {node}"
            );
        }
    }
}

#[test]
fn with_many_playouts_it_errs_in_almost_no_position() {
    let errors = |player: &str| {
        let audit = run(&format!("audit {player} --sample 300 --format json")).stdout;
        serde_json::from_str::<Value>(&audit).unwrap()["errors"].as_u64().unwrap()
    };
    assert!(errors("mcts:3000") <= 1);
    assert!(errors("mcts:3") > 30);
}

#[test]
fn a_seed_gives_the_same_search_and_another_seed_another() {
    let search =
        |seed| counts(&json(&format!("search --algorithm mcts --game connect4 --seed {seed}")));
    assert_eq!(search(3), search(3));
    assert_ne!(search(3), search(4));
}

#[test]
fn the_solver_stands_beside_each_move_where_it_is_quick() {
    let moves = json("search --algorithm mcts --board XX./OO./... --summary")["moves"].clone();
    assert_eq!(crate::program::column(&moves, "value"), json!([1, 0, -1, -1, -1]));
    assert_eq!(
        json("search --algorithm mcts --game connect4 --summary")["moves"][0]["value"],
        Value::Null
    );
}

#[test]
fn counts_read_alike_in_brackets_and_as_an_outline() {
    let outline = "# UCT\nroot 3 / 9\n  - a: 2/4\n      0/0\n  - b=4/5\n";
    for tree in
        ["3/9[2/4[0/0], 4/5]", "[2/4(0/0); 4/5]", "R=3/9 [\n a=2/4 [0/0],\n b 4/5\n]", outline]
    {
        let found = run_with("search --algorithm mcts --file - --format json", tree).json();
        assert_eq!(counts(&found), ["3/9", "2/4", "4/5", "0/0"], "{tree}");
    }
}

#[test]
fn impossible_counts_are_refused_with_their_place() {
    for (tree, cause) in [
        ("3/9[5/4,1/2]", "5/4 is impossible"),
        ("3/9[2/12]", "more visits than its parent"),
        ("3/9[2/6,2/6]", "12 visits in all"),
        ("3/9[-1/4]", "impossible"),
        ("3/9[1/2.5,1/2]", "whole number"),
        ("3/9[[1/2],1/2]", "no wins/visits"),
        ("3/9[1/2", "never closed"),
    ] {
        let told = run(&format!("search --algorithm mcts --tree '{tree}'")).refusal(2);
        assert!(told.contains(cause) && told.contains("column"), "{told}");
    }
}

#[test]
fn given_counts_are_graded_and_practised() {
    let flags = "--example counts --playouts win";
    let status = |answer: &str| run(&format!("check {flags} {answer}")).status;
    assert_eq!(
        [
            "--selected L2",
            "--selected A,B,C,L2",
            "--selected r.0.1.0",
            "--value 37/101",
            "--move B"
        ]
        .map(status),
        [0; 5]
    );
    assert_eq!(
        ["--selected L5", "--selected B", "--value 38/101", "--move L4"].map(status),
        [1; 4]
    );
    assert_eq!(["--value 37", "--pruned none"].map(status), [2; 2]);

    let blank = text(&format!("search {flags} --blank --format csv"));
    assert!(!blank.contains("N1"), "{blank}");
    let rows =
        [("37/100,", "37/101"), ("60/79,", "61/80"), ("16/53,", "16 of 54"), ("27/35,", "28/36")];
    let filled = rows
        .iter()
        .fold(blank, |sheet, (row, counts)| sheet.replace(row, &format!("{row}{counts}")));
    let grade = |sheet: &str| run_with(&format!("check {flags} --answers -"), sheet).status;
    assert_eq!([grade(&filled), grade(&filled.replace("28/36", "14/18"))], [0, 1]);

    let score = run_with(
        &format!("practice {flags} --format json"),
        "B\nC\nL2\n0/1\n28/36\n16/54\n61/80\n37/101\n",
    )
    .json();
    assert_eq!((&score["right"], &score["unanswered"]), (&json!(8), &json!(0)));
    assert!(run("practice --example galo --algorithm mcts").refusal(2).contains("by hand"));
}

#[test]
fn generated_counts_are_possible_and_have_a_clear_choice() {
    for seed in 0..8 {
        let made = json(&format!("generate --algorithm mcts --seed {seed}"));
        let found = json(made["command"].as_str().unwrap().trim_start_matches("plytree"));
        for level in found["iterations"][0]["ucb"].as_array().unwrap() {
            let mut scores: Vec<_> =
                level.as_array().unwrap().iter().filter_map(Value::as_f64).collect();
            scores.sort_by(|a, b| b.total_cmp(a));
            assert!(scores[0] - scores[1] >= 0.02, "{made}");
        }
    }
}

#[test]
fn it_plays_wherever_a_player_is_sampled() {
    assert_eq!(json("choose mcts:500:1 --board XX./OO./...")["moves"], json!(["c1"]));
    let league = json("match mcts:200 random --openings 10 --seed 1");
    assert_eq!(league["standings"][0]["player"], "mcts:200");
    assert!(!run("match mcts:20 mcts:30 --games 20 --seed 1").stderr.contains("differ"));
    assert!(text("play mcts:100 random --seed 1").contains("most visited"));
    assert!(run("match mcts:20 random").refusal(2).contains("--games"));
    assert!(run("audit mcts:20").refusal(2).contains("--sample"));
    assert!(run("choose mcts:0").refusal(2).contains("mcts:1000"));
}

#[test]
fn counts_are_never_read_as_something_else_in_silence() {
    // Only a root may go without counts, so an unlabelled list below it is a slip.
    let sampled = |tree: &str| run(&format!("search --algorithm mcts --tree '{tree}'"));
    assert!(sampled("[[3/6,1/4],2/4]").refusal(2).contains("this node has no wins/visits"));
    assert!(sampled("[B[3/6,1/4],C[2/4]]").refusal(2).contains("is not wins/visits"));
    assert!(sampled(r#"{"wins":3,"visits":6}"#).refusal(2).contains("counts are read only as"));
    assert!(sampled("[3/6,2]").stderr.contains("read as scores of a game"));
    let plain = |tree: &str| run(&format!("search --tree '{tree}'")).stderr.contains("mcts");
    assert_eq!(["37/100[60/79,2/11]", "[3/6,1/4]", "[1/2,1/4]"].map(plain), [true, true, false]);
    let blank = text("search --algorithm mcts --tree '3/10[2/4,5/6]' --blank --format csv");
    assert!(blank.contains("before,value") && blank.contains("2/4,"), "{blank}");
}
