//! What a new user gets without asking. Each answer was worked out by hand.

use std::fs;
use std::path::Path;

use serde_json::json as value;

use crate::program::{column, json, run, run_in, run_with, text};
use crate::random::Random;

#[test]
fn the_last_child_of_a_chance_node_is_cut() {
    // B is worth 1.5. C has 0.5 × 0 from its first child, so it needs more than 3 from its last.
    let search = "search 'A[B[0.5: [2,3], 0.5: [1,3]], C[0.5: [2,0], 0.5: [-1,0]]]'";
    assert_eq!(json(&format!("{search} --algorithm alphabeta"))["pruned"], value!(["L8"]));
    assert_eq!(json(&format!("{search} --leaf-range none"))["pruned"], value!([]));
}

#[test]
fn a_leaf_is_numbered_by_its_place() {
    for (tree, leaves) in [
        ("[[2,4],[[x=0,1],5]]", "L1=2, L2=4, x=0, L4=1, L5=5"),
        ("[L2=7,8,9]", "L2=7, L4=8, L3=9"),
        ("a: [b, c]; b: [d, 1]; c: [d, 2]; d: [3, 4]", "L1=3, L2=4, L3=1, L1=3, L2=4, L6=2"),
    ] {
        assert!(text(&format!("search '{tree}'")).contains(leaves), "{tree}");
    }
    assert!(text("when [[2,4],[[x,1],5]]").contains("L5 = 5"));
}

#[test]
fn a_set_of_the_first_version_is_marked_by_the_key_that_it_printed() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/first-keys");
    let marks = run_in(&folder, "mark form.csv --set . --format json", b"").json();
    assert_eq!(column(&marks["results"], "mark"), column(&marks["results"], "out_of"));
}

#[test]
fn each_round_starts_with_the_best_move_of_the_last() {
    for moves in ["", "b2", "a1", "a1 b2", "b1 b2 c3"] {
        let flags = format!("--moves '{moves}' --deepen --order previous --algorithm alphabeta");
        let found = json(&format!("search --depth 3 {flags}"));
        assert_eq!(found["nodes"][1]["move"], found["rounds"][1]["best_move"], "{moves}");
    }
}

#[test]
fn a_generated_tree_meets_its_constraints_in_the_real_search() {
    let shape = "--branching 2 --depth 4 --values 1-4";
    for seed in 50..60 {
        let cut = json(&format!("generate --seed {seed} {shape} --min-cuts 3 --leaf-range 1,4"));
        let command = cut["command"].as_str().unwrap().replacen("plytree", "", 1);
        assert!(json(&command)["stats"]["cuts"].as_u64() >= Some(3), "{command}");

        let narrow = json(&format!("generate --seed {seed} {shape} --window 2,4"));
        let command = narrow["command"].as_str().unwrap().replacen("plytree", "", 1);
        assert_eq!(
            [&json(&command)["value"], &json(&command)["bound"]],
            [&value!(3), &value!("exact")]
        );
    }
}

#[test]
fn an_entry_that_thinks_too_long_forfeits_by_name() {
    let league = "match --game connect4 --openings 2 --entries - --move-timeout 1 --format json";
    let found = run_with(league, "a=minimax:1:galo\nb=random\nz=minimax:30:galo\n");
    assert!(found.stderr.contains("z: it is too slow"), "{}", found.stderr);
    let last = &found.json()["standings"][2];
    assert_eq!([&last["player"], &last["wins"]], [&value!("z"), &value!(0)]);
}

#[test]
fn first_tries_work() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("mine.txt"), "[[3,12],[2,4]]").unwrap();
    for subject in ["mine.txt", "[[3,12],[2,4]]"] {
        let search = format!("search {subject} --algorithm Alpha-Beta --format json");
        assert_eq!(run_in(folder.path(), &search, b"").json()["pruned"], value!(["L4"]));
    }
    assert!(run("search absent.txt").refusal(2).contains("no such file"));
    assert_eq!(json("search --example chance --algorithm EXPECTIMINIMAX")["value"], 1.5);
    assert_eq!(json("search XOX/O../OX. --preset plain")["value"], 1);
    assert_eq!(json("solve --game subtract:5,3")["by_size"], value!([-1, 1, 1, 1, -1, 1]));
    assert!(text("search chance[1,2,4]").contains("7/3 ≈ 2.33"));
    assert!(text("search [3,[2,[4,5]]] --cut equal").contains("2 leaves: L3, L4"));
    // The sequence of nim-values is OEIS A002188: 50 counters is a loss, and 100 a win.
    assert_eq!(
        [50, 100].map(|size| json("solve --game grundy:100")["by_size"][size].clone()),
        [-1, 1]
    );
}

#[test]
fn an_example_is_a_filling_under_which_the_leaf_is_pruned() {
    let mut random = Random::new(18);
    let names: Vec<String> = (1..=18).map(|number| format!("u{number}")).collect();
    let tree = format!("--tree '{}' --branching 2,3,3", names.join(" "));
    // Nothing can cut a first child, nor anything below the first of the root's first child.
    assert!(json(&format!("when {tree} --skips u3"))["example"].is_null());
    for _ in 0..3 {
        let leaf = random.pick(&["u5", "u9", "u6", "u13", "u15", "u18"]);
        let found = json(&format!("when {tree} --skips {leaf}"));
        let given = |name: &String| format!("{name}={}", found["example"][name]).replace('"', "");
        let given = names.iter().map(given).collect::<Vec<_>>().join(",");
        let scored = text(&format!("search {tree} --let {given} --algorithm alphabeta"));
        let (_, scored) = scored.split_once("Leaves scored:").unwrap();
        assert!(!scored.contains(&format!("{leaf}=")), "{leaf}: {scored}");
    }
}
