//! The code beside the tree, the saving, and deepening round by round.

use std::io::Write;
use std::process::{Command, Stdio};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde_json::{Value, json};

use crate::program::{Folder, column, json, text};
use crate::python::Desk;
use crate::world::Memory;

/// A tree as data and in brackets. `roles` has who moves at each ply.
fn tree(roles: &[&str], dice: &mut ChaCha8Rng, is_root: bool) -> (Value, String) {
    let value = i64::from(dice.next_u32() % 19) - 9;
    if roles.len() == 1 || (!is_root && dice.next_u32().is_multiple_of(6)) {
        let role = roles[usize::from(roles[0] == "chance")];
        return (json!({ "role": role, "value": value, "children": [] }), value.to_string());
    }
    let (children, texts): (Vec<_>, Vec<_>) =
        (0..2 + dice.next_u32() % 2).map(|_| tree(&roles[1..], dice, false)).unzip();
    (
        json!({ "role": roles[0], "children": children }),
        format!("{}[{}]", roles[0], texts.join(",")),
    )
}

#[test]
fn the_code_that_is_shown_does_what_the_search_does() {
    let Some(_) = Desk::new() else { return };
    let alternating = [["max", "min", "max", "min", "max"], ["min", "max", "min", "max", "min"]];
    let mut kinds: Vec<(String, [&str; 5])> = Vec::new();
    for roles in alternating {
        for algorithm in ["alphabeta", "negamax-alphabeta"] {
            for rest in ["cut=equal", "cut=strict", "window=-2,3", "leaf-range=-9,9"] {
                for returns in ["soft", "bound", "clamp"] {
                    for deep in ["on", "off"] {
                        kinds.push((
                            format!(
                                "algorithm={algorithm}&{rest}&returns={returns}&deep-cuts={deep}"
                            ),
                            roles,
                        ));
                    }
                }
            }
        }
        kinds.extend(
            ["minimax", "negamax", "negascout"].map(|name| (format!("algorithm={name}"), roles)),
        );
    }
    for flags in [
        "minimax",
        "negamax",
        "alphabeta",
        "negamax-alphabeta",
        "alphabeta&leaf-range=none",
        "alphabeta&leaf-range=-9,9",
    ] {
        kinds.push((format!("algorithm={flags}"), ["max", "chance", "min", "chance", "max"]));
    }
    let mut dice = ChaCha8Rng::seed_from_u64(28);
    let mut cases = String::new();
    let mut expected = Vec::new();
    for (flags, roles) in kinds.iter().cycle().take(8 * kinds.len()) {
        let (root, brackets) = tree(roles, &mut dice, true);
        let world = Memory::default();
        world.run(&format!("step?format=json&{flags}&tree={brackets}"));
        let steps = world.json();
        let events = steps["events"].as_array().unwrap();
        let scores = events.iter().filter(|event| event["event"] == "score");
        let leaves: Vec<_> = scores.map(|event| event["value"].clone()).collect();
        cases += &format!("{}\n", json!({ "root": root, "code": steps["code"] }));
        expected.push((format!("{flags} {brackets}"), steps["value"].as_f64().unwrap(), leaves));
    }
    let mut python = Command::new("python3");
    python.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/run_code.py"));
    let mut python = python.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = python.stdin.take().unwrap();
    std::thread::spawn(move || input.write_all(cases.as_bytes()));
    let output = String::from_utf8(python.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!(output.lines().count(), expected.len());
    for (line, (case, value, leaves)) in output.lines().zip(expected) {
        let ran: Value = serde_json::from_str(line).unwrap();
        assert_eq!(ran["leaves"], json!(leaves), "{case}");
        assert!((ran["value"].as_f64().unwrap() - value).abs() < 1e-9, "{case}: {line}");
    }
}

#[test]
fn each_step_is_at_the_line_that_does_it() {
    for (flags, event, line) in [
        ("--example aima --algorithm alphabeta", "cut", "if best <= α: break"),
        ("--example aima --cut strict", "cut", "if best < α: break"),
        ("--example aima --algorithm negamax-alphabeta", "cut", "if best >= β: break"),
        ("--example aima", "score", "if is_leaf(node): return score(node)"),
        ("--example three-players", "back-up", "best = v"),
        ("--algorithm mcts --iterations 3", "playout", "result = play_out(node)"),
    ] {
        let steps = json(&format!("step {flags}"));
        let first =
            steps["events"].as_array().unwrap().iter().find(|one| one["event"] == event).unwrap();
        let number = first["line"].as_u64().unwrap() as usize;
        assert_eq!(steps["code"][number - 1].as_str().unwrap().trim(), line, "{flags}");
    }
    let slide = text(
        "step --example aima --algorithm alphabeta --theme slide --show code --at 14 --format svg",
    );
    assert!(
        slide.contains("α = 3,  β = +∞,  best = 2")
            && slide.contains("for child in children(node):")
    );
}

/// Knuth and Moore's best case is b^⌈d/2⌉ + b^⌊d/2⌋ − 1, and equal leaves reach it.
#[test]
fn searches_are_compared_by_depth() {
    let flags = "compare --game connect4 --eval zero --preset aima --symmetry off --algorithm minimax,alphabeta --depth 1-4";
    let searches = &json(flags)["searches"];
    assert_eq!(column(searches, "leaves"), json!([7, 49, 343, 2401, 7, 13, 55, 97]));
    assert_eq!(searches[3]["branching"], 7.0);
    let table = text(flags);
    assert!(
        table.lines().any(|line| line.starts_with("best case") && line.contains("55")),
        "{table}"
    );
    assert!(text(&format!("{flags} --format svg")).contains(">10,000<"));
    assert!(!text("compare --algorithm minimax --depth 1-3").contains("best case"));

    let tree = "compare --tree [[3,12,8],[2,4,6],[14,5,2]] --order best,left,worst";
    assert_eq!(column(&json(tree)["searches"], "leaves"), json!([5, 7, 9]));
}

#[test]
fn a_random_order_goes_by_its_seed() {
    let search = |seed: u64| {
        json(&format!("search --depth 3 --algorithm alphabeta --order random --seed {seed}"))
    };
    assert_eq!(search(4), search(4));
    assert_eq!(search(4)["value"], json("search --depth 3")["value"]);
    assert!((5..9).any(|seed| search(seed)["nodes"] != search(4)["nodes"]));
}

#[test]
fn deepening_is_shown_round_by_round() {
    let flags = "step --tree [~1[3,9],~5[2,8]] --deepen --order previous --algorithm alphabeta";
    let events = json(flags)["events"].as_array().unwrap().clone();
    let starts: Vec<_> = events.iter().filter(|event| event["event"] == "start").collect();
    assert_eq!([&starts[0]["round"], &starts[1]["round"]], [1, 2]);
    assert!(
        starts[1]["text"].as_str().unwrap().ends_with("the order is now C, B."),
        "{}",
        starts[1]
    );
    assert_eq!(
        column(&events.clone().into(), "step"),
        json!((1..=events.len()).collect::<Vec<_>>())
    );
    let picture = text(&format!("{flags} --at {} --format svg", starts[1]["step"]));
    assert!(picture.contains(&format!("Step {} of {}. Round 2", starts[1]["step"], events.len())));
}

#[test]
fn a_name_with_step_gives_a_picture_of_each() {
    let folder = Folder::new();
    let flags = "step --example aima --algorithm alphabeta --steps key";
    assert!(folder.run(&format!("{flags} -o one.svg")).stderr.contains("name-{step}.svg"));
    assert_eq!(folder.run(&format!("{flags} -o ab-{{step}}.svg")).status, 0);
    // The start, three MIN nodes, one cut, the root and the end.
    assert!(folder.path("ab-7.svg").exists() && !folder.path("ab-8.svg").exists());
    assert!(!folder.text("ab-1.svg").contains("α −∞"));
}

#[test]
fn a_sweep_has_a_panel_for_each_depth_with_its_best_value_marked() {
    let flags = "compare --eval w*(x2-o2)+(x1-o1) --eval galo --vary w=1..4 --depth 1-2";
    let chart = text(&format!("{flags} --format svg"));
    assert!(chart.contains(">Depth 1<") && chart.contains(">Depth 2<"));
    assert_eq!((chart.matches(">w = ").count(), chart.matches(">galo<").count()), (2, 1));
}
