//! max^n, against a plain one and against minimax.

use serde_json::{Value, json};

use crate::program::{json, run, run_with, text};
use crate::random::{Plain, Random};

/// A tree of tuples of whole numbers from −2 that add up to `sum`, and the tuple at its root.
fn grow(
    random: &mut Random,
    players: usize,
    sum: i64,
    mover: usize,
    depth: usize,
) -> (String, Vec<i64>) {
    if depth == 0 {
        let mut tuple = vec![-2; players];
        let favourite = random.below(players);
        for _ in 0..sum + 2 * players as i64 {
            tuple[if random.below(2) == 0 { favourite } else { random.below(players) }] += 1;
        }
        return (
            format!("({})", tuple.iter().map(i64::to_string).collect::<Vec<_>>().join(",")),
            tuple,
        );
    }
    let (mut texts, mut best) = (Vec::new(), None::<Vec<i64>>);
    for _ in 0..2 + random.below(3) {
        let depth = if depth > 2 && random.below(5) == 0 { 1 } else { depth - 1 };
        let (text, tuple) = grow(random, players, sum, (mover + 1) % players, depth);
        texts.push(text);
        best = best.filter(|best| best[mover] >= tuple[mover]).or(Some(tuple));
    }
    (format!("[{}]", texts.join(",")), best.unwrap())
}

#[test]
fn cuts_do_not_change_the_root() {
    let (mut random, mut cuts) = (Random::new(5), 0);
    for _ in 0..60 {
        let (players, depth) = (2 + random.below(3), 2 + random.below(3));
        let sum = 4 - 2 * players as i64 + random.below(4) as i64;
        let (tree, root) = grow(&mut random, players, sum, 0, depth);
        let plain = json(&format!("search --tree '{tree}' --summary"));
        assert_eq!(plain["value"], json!(root), "{tree}");
        for limits in ["", "--leaf-range -2,inf", "--leaf-range -2,5 --cut strict"] {
            let cut = json(&format!("search --tree '{tree}' --summary --sum {sum} {limits}"));
            for key in ["value", "best_move", "tied_moves"] {
                assert_eq!(cut[key], plain[key], "{tree} {limits}");
            }
            cuts += cut["stats"]["cuts"].as_u64().unwrap();
        }
    }
    assert!(cuts > 200, "{cuts}");
}

fn as_pairs(node: &Plain) -> String {
    if node.children.is_empty() {
        return format!("({0},{1})", node.value, -node.value.parse::<f64>().unwrap());
    }
    format!("[{}]", node.children.iter().map(as_pairs).collect::<Vec<_>>().join(","))
}

#[test]
fn pairs_that_cancel_give_the_minimax_value() {
    let mut random = Random::new(6);
    for _ in 0..40 {
        let tree = Plain::new(&mut random);
        for limits in ["", "--sum 0"] {
            let found = json(&format!(
                "search --tree '{}' --summary --algorithm maxn {limits}",
                as_pairs(&tree)
            ));
            assert_eq!(found["value"][0].as_f64(), Some(tree.alpha_beta().value));
        }
    }
}

fn value(flags: &str) -> Value {
    json(&format!("search {flags}"))["value"].clone()
}

#[test]
fn levels_roles_and_chance_say_who_moves() {
    let tree = "[[(1,2,3),(4,1,0)],[(2,0,9),(0,5,1)]]";
    assert_eq!(value(&format!("--tree '{tree}'")), json!([1, 2, 3]));
    assert_eq!(value(&format!("--tree '{tree}' --levels 1,3")), json!([2, 0, 9]));
    assert_eq!(value(&format!("--tree '{tree}' --levels 3,chance")), json!([1, 2.5, 5]));
    for written in [
        "[p1[(1,2,3),(4,1,0)],p3[(2,0,9),(0,5,1)]]",
        "A[p1 B[(1,2,3),(4,1,0)], p3 C[(2,0,9),(0,5,1)]]",
    ] {
        assert_eq!(value(&format!("--tree '{written}'")), json!([4, 1, 0]));
        let again = text(&format!("search --tree '{written}' --format brackets"));
        assert_eq!(value(&format!("--tree '{again}' --algorithm maxn")), json!([4, 1, 0]));
    }
    assert_eq!(value("--tree '[[0.25: (4,0), 0.75: (0,8)], (0,9)]'"), json!([1, 6]));
    assert_eq!(value("--tree '[[[3,8],[5,2]],[[4,4],[9,1]]]' --algorithm maxn"), json!([4, 4]));
}

#[test]
fn a_tie_is_reported_and_either_move_is_right() {
    let tree = "--tree '[[(1,5),(7,5)],[(1,0)]]'";
    assert_eq!(
        json(&format!("search {tree}"))["ties"],
        json!([{"node": 1, "others": [5]}, {"node": 2, "others": [4]}])
    );
    assert!(text(&format!("search {tree}")).contains("at A, player 1 gets as much from C"));
    assert_eq!(run(&format!("check {tree} --move C")).status, 0);
}

#[test]
fn bad_tuples_are_refused_with_their_place() {
    for (flags, cause, column) in [
        ("--tree '[[(1,2,3),(4,5)],[(1,1,1),(2,2,2)]]'", "(4,5) has a length of 2", 11),
        ("--tree '[(1,2,3),(4,5,6)]' --sum 6", "(4,5,6) does not add up", 10),
        ("--tree '[(1,2),(4,5)]' --leaf-range 0,4 --levels 1", "outside", 8),
        ("--tree '[(1,2),3]' --algorithm maxn", "one number", 8),
        ("--tree '[p3[(1,2)]]'", "no player 3", 2),
    ] {
        let told = run(&format!("search {flags}")).refusal(2);
        assert!(told.contains(cause) && told.contains(&format!("column {column}:")), "{told}");
    }
    assert!(
        run("search --example three-players --transpositions")
            .refusal(2)
            .contains("--transpositions")
    );
    assert!(run("search --algorithm maxn").refusal(2).contains("tuples"));
}

#[test]
fn tuples_are_graded() {
    let tree = "--tree '[[(3,3,3),(4,2,3)],[(1,7,1),(2,2,5)]]' --sum 9 --leaf-range 0,9";
    let status = |answer: &str| run(&format!("check {tree} {answer}")).status;
    let right = [
        "--value '(3,3,3)'",
        "--value '3 3 3'",
        "--move B",
        "--strategy A,B,L1",
        "--pruned L4",
        "--pruned '(2,2,5)'",
        "--cuts 1",
        "--scored '(3,3,3),(4,2,3),(1,7,1)'",
    ];
    let wrong = [
        "--value 4,2,3",
        "--move C",
        "--strategy B,L2",
        "--pruned none",
        "--pruned '(1,7,1)'",
        "--scored L1,L2",
    ];
    assert_eq!((right.map(status), wrong.map(status), status("--value 3")), ([0; 8], [1; 6], 2));

    let blank = text(&format!("search {tree} --blank --format csv"));
    let filled = blank
        .replace("A,p1,", "A,p1,3 3 3")
        .replace("B,p2,", "B,p2,3 3 3")
        .replace("(2,2,5)\",", "(2,2,5)\",x");
    let grade = |sheet: &str| run_with(&format!("check {tree} --answers - --format json"), sheet);
    assert_eq!(grade(&filled).json()["correct"], true);
    assert_eq!(grade(&text(&format!("search {tree} --format csv"))).json()["correct"], true);
    assert_eq!(
        [grade(&blank).status, grade(&filled.replace("B,p2,3 3 3", "B,p2,4 2 3")).status],
        [1, 1]
    );

    let score = run_with(
        &format!("practice {tree} --format json"),
        "go\n3,3,3\ncut\n(1,7,1)\n(3,3,3)\nB L1\n",
    )
    .json();
    assert_eq!((&score["right"], &score["unanswered"]), (&json!(6), &json!(0)));
}

#[test]
fn generated_tuples_keep_their_sum_and_have_no_ties() {
    for seed in 0..8 {
        let made = json(&format!("generate --players 3 --sum 9 --seed {seed}"));
        let found = json(made["command"].as_str().unwrap().trim_start_matches("plytree"));
        assert_eq!((&found["settings"]["sum"], &found["ties"]), (&json!(9), &json!([])));
        assert!(found["stats"]["cuts"].as_u64() > Some(0));
    }
}

#[test]
fn a_loop_is_a_leaf_with_its_value() {
    let tree = "--tree 'a: [b]\nb: [a, c]\nc = 5'";
    assert!(run(&format!("search {tree}")).refusal(2).contains("--loop"));
    assert_eq!(
        [value(&format!("{tree} --loop -1")), value(&format!("{tree} --loop 9"))],
        [json!(-1), json!(5)]
    );
    assert!(text(&format!("search {tree} --loop 0")).contains("0 (loop)"));
}

#[test]
fn a_state_is_drawn_as_its_letters() {
    let tree = r#"--tree '{"state": "K./.<", "children": [{"state": "&./..", "value": 1}]}'"#;
    let svg = text(&format!("search {tree} --format svg"));
    assert!([">K<", ">&lt;<", ">&amp;<"].iter().all(|letter| svg.contains(letter)), "{svg}");
    assert_eq!(json(&format!("search {tree}"))["nodes"][0]["grid"], "K./.<");
}

#[test]
fn tuples_that_are_not_read_so_get_a_note() {
    for tree in ["[[(1,2),(3,4)],[(5,6),(x,1)]]", "A\n  B (1,2,6)\n  C (4,2,3)"] {
        let found = run(&format!("search --tree '{tree}' --algorithm alphabeta"));
        assert!(found.stderr.contains("--algorithm maxn"), "{tree}: {}", found.stderr);
    }
    assert_eq!(run("search --tree 'A[B(3,12,8),C(2,4,6)]'").stderr, "");
    let lacking = run("search --tree '[(1,2,6),(4,2,3)]' --sum 9");
    assert!(lacking.stderr.contains("--leaf-range 0,9"));
    // Player 2 keeps (3,4) and (7,8), and player 1 takes the second.
    let spread = json("search --tree '[(1,2),(3,4),(7,8),(9,6)]' --branching 2");
    assert_eq!(spread["value"], json!([7, 8]));
}
