//! NegaScout, against the published algorithm and against plain minimax.

use plytree::{Algorithm, Bound, Position, Role, Score, Settings};

use crate::program::{json, run, run_with, text};
use crate::random::{Model, Plain, Random};

/// Reinefeld's fail-soft NegaScout. `sign` is 1 at MAX's nodes.
fn negascout(node: &Plain, sign: f64, mut alpha: f64, beta: f64, scored: &mut Vec<String>) -> f64 {
    if node.children.is_empty() {
        scored.push(node.name.clone());
        return sign * node.value.parse::<f64>().unwrap();
    }
    let mut best = f64::NEG_INFINITY;
    for (place, child) in node.children.iter().enumerate() {
        let high = if place == 0 { beta } else { alpha + 1.0 };
        let mut value = -negascout(child, -sign, -high, -alpha, scored);
        if place > 0 && alpha < value && value < beta && !child.children.is_empty() {
            value = -negascout(child, -sign, -beta, -value, scored);
        }
        best = best.max(value);
        alpha = alpha.max(best);
        if alpha >= beta {
            break;
        }
    }
    best
}

fn brackets(node: &Plain) -> String {
    if node.children.is_empty() {
        return format!("{}={}", node.name, node.value);
    }
    format!("{}[{}]", node.name, node.children.iter().map(brackets).collect::<Vec<_>>().join(", "))
}

fn settings() -> Settings {
    let mut settings = Settings::default();
    settings.algorithm = Algorithm::NegaScout;
    settings
}

#[test]
fn it_scores_as_many_leaves_as_the_published_algorithm() {
    let mut again = 0;
    for seed in 0..400 {
        let tree = Plain::new(&mut Random::new(seed));
        // α + 1 is not exact in the floats of this test.
        if brackets(&tree).contains('.') {
            continue;
        }
        let mut scored = Vec::new();
        let value = negascout(&tree, 1.0, f64::NEG_INFINITY, f64::INFINITY, &mut scored);
        let trace =
            Position::of_tree(brackets(&tree).parse().unwrap()).search(&settings()).unwrap();
        let summary = trace.summary();
        assert_eq!((&summary.value, summary.bound), (&Score::from(value as i64), Bound::Exact));
        assert_eq!(summary.stats.leaves, scored.len() as u64, "{}", brackets(&tree));
        again += usize::from((1..scored.len()).any(|at| scored[..at].contains(&scored[at])));
    }
    assert!(again > 30, "{again}");
}

#[test]
fn with_chance_and_repeats_it_finds_the_value_and_the_best_moves_of_minimax() {
    for seed in 0..600 {
        let model = Model::new(&mut Random::new(seed), &[Role::Max, Role::Min, Role::Chance]);
        let position = Position::of_tree(model.text().parse().unwrap());
        let mut settings = settings();
        settings.transpositions = seed % 2 == 0;
        settings.leaf_range = (seed % 3 == 0).then(|| ((-2).into(), 2.into()));
        let found = position.summarize(&settings).unwrap();
        assert_eq!((&found.value, found.bound), (&model.value(0, None), Bound::Exact), "{seed}");
        let best = |summary: plytree::Summary| {
            let mut moves: Vec<String> =
                summary.best_move.into_iter().chain(summary.tied_moves).collect();
            moves.sort();
            moves
        };
        assert_eq!(best(found), best(position.summarize(&Settings::default()).unwrap()), "{seed}");
    }
}

const TREE: &str = "--tree [[3,5],[6,4],[2,9]] --algorithm negascout";

#[test]
fn a_second_search_is_shown_and_is_no_part_of_the_question() {
    // With (3, 4), C returns 4 after both leaves. With (4, +∞) they are scored again.
    let found = json(&format!("search {TREE}"));
    let again = found["nodes"].as_array().unwrap().iter().filter(|node| node["again"] == true);
    assert_eq!(again.map(|node| &node["state"]).collect::<Vec<_>>(), ["C"]);
    assert_eq!((&found["value"], &found["stats"]["leaves"]), (&4.into(), &7.into()));
    for format in ["table", "svg", "tikz", "dot", "mermaid", "html"] {
        assert!(text(&format!("search {TREE} --format {format}")).contains("again"), "{format}");
    }
    assert!(text(&format!("step {TREE}")).contains("searched again"));
    assert_eq!(text(&format!("search {TREE} --format brackets")), "[[3,5],[6,4],[2,9]]\n");
}

#[test]
fn it_is_graded_step_by_step_and_never_node_by_node() {
    assert_eq!(run(&format!("check {TREE} --value 4 --move C --scored 3,5,6,4,6,4,2")).status, 0);
    assert_eq!(run(&format!("check {TREE} --scored L1,L2,L3,L4,L3,L4,L5")).status, 0);
    assert_eq!(run(&format!("check {TREE} --scored 3,5,6,4,2")).status, 1);
    let practised =
        run_with(&format!("practice {TREE} --ask values --format json"), "-3\n-4\n-4\n-2\n4\n");
    assert_eq!(practised.json()["right"], 5);
    for command in ["check --pruned L6", "worksheet"] {
        assert!(run(&format!("{command} {TREE}")).refusal(2).contains("node by node"));
    }
    assert!(run(&format!("search {TREE} --cut strict")).refusal(2).contains("--cut strict"));
}
