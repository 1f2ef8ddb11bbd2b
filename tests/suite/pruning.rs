//! What is pruned, the order that prunes most, and the cuts that limits on the leaves allow.

use plytree::{Algorithm, CutRule, Order, Position, Returns, Score, Settings};
use serde_json::json;

use crate::program::{json, run, text};
use crate::random::{Plain, Random};

fn brackets(node: &Plain) -> String {
    if node.children.is_empty() {
        return format!("\"{}\"={}", node.name, node.value);
    }
    format!(
        "\"{}\"[{}]",
        node.name,
        node.children.iter().map(brackets).collect::<Vec<_>>().join(", ")
    )
}

#[test]
fn the_pruned_line_lists_what_a_plain_search_skips() {
    let mut random = Random::new(16);
    for _ in 0..40 {
        let tree = Plain::new(&mut random);
        let command = format!("search --tree '{}' --algorithm alphabeta", brackets(&tree));
        let skipped: Vec<_> = tree.alpha_beta().skipped.into_iter().map(|pair| pair.1).collect();
        let tops = tree.preorder().into_iter().map(|pair| pair.0);
        let tops: Vec<_> =
            tops.filter(|node| skipped.iter().any(|top| top.name == node.name)).collect();
        let names: Vec<_> = tops.iter().map(|top| top.name.as_str()).collect();
        assert_eq!(json(&command)["pruned"], json!(names));
        assert_eq!(json(&format!("{command} --summary"))["pruned"], json!(names));

        let below: Vec<_> = tops.iter().flat_map(|top| top.preorder()).collect();
        let leaves = below.iter().filter(|pair| pair.0.children.is_empty()).count();
        let table = text(&command).split_whitespace().collect::<Vec<_>>().join(" ");
        let expected = match below.len() {
            0 => "Pruned: nothing".into(),
            1 => format!("Pruned: {} (1 node in all, 1 leaf)", names[0]),
            nodes => format!("Pruned: {} ({nodes} nodes in all, {leaves} lea", names.join(", ")),
        };
        assert!(table.contains(&expected), "{expected} in {table}");
    }
}

/// A small tree in every order of its children.
fn every_order(random: &mut Random, depth: usize, spread: usize) -> Vec<String> {
    if depth == 0 || random.below(5) == 0 {
        return vec![(random.below(spread) as i64 - 2).to_string()];
    }
    let width = 1 + random.below(if depth == 2 { 2 } else { 3 });
    let children: Vec<_> = (0..width).map(|_| every_order(random, depth - 1, spread)).collect();
    let mut lists = vec![(Vec::new(), String::new())];
    for _ in 0..width {
        let mut longer = Vec::new();
        for (used, text) in lists.iter().take(3000) {
            for (place, forms) in children.iter().enumerate().filter(|pair| !used.contains(&pair.0))
            {
                let used = [&used[..], &[place]].concat();
                longer.extend(forms.iter().map(|form| (used.clone(), format!("{text}{form}, "))));
            }
        }
        lists = longer;
    }
    lists.iter().map(|list| format!("[{}]", list.1.trim_end_matches([',', ' ']))).collect()
}

#[test]
fn fewest_equals_the_best_of_all_orders() {
    let (mut random, mut beats_best) = (Random::new(4), 0);
    for round in 0..500 {
        let orders = every_order(&mut random, 3, [3, 6, 20][round % 3]);
        if orders.len() > 1200 {
            continue;
        }
        let mut settings = Settings::default();
        settings.algorithm = Algorithm::AlphaBeta;
        settings.cut = random.pick(&[CutRule::Equal, CutRule::Strict]);
        settings.deep_cuts = random.below(4) > 0;
        settings.returns = random.pick(&[Returns::Soft, Returns::Bound, Returns::Clamp]);
        let top = Score::from([0, 3, 17][round % 3]);
        settings.leaf_range = (random.below(3) == 0).then(|| (Score::from(-2), top));
        let leaves = |tree: &String, order| {
            let mut settings = settings.clone();
            settings.order = order;
            Position::of_tree(tree.parse().unwrap()).summarize(&settings).unwrap().stats.leaves
        };
        let least = orders.iter().map(|tree| leaves(tree, Order::Left)).min();
        let tree = random.pick(&orders);
        assert_eq!(Some(leaves(&tree, Order::Fewest)), least, "{tree} {settings:?}");
        beats_best += usize::from(Some(leaves(&tree, Order::Best)) > least);
    }
    assert!(beats_best > 10, "{beats_best}");
}

#[test]
fn a_player_who_has_the_limit_stops() {
    let search = "search --tree [1,0.3,0.5] --leaf-range 0,1";
    let found = json(search);
    assert_eq!((&found["pruned"], &found["bound"]), (&json!(["L2", "L3"]), &json!("exact")));
    assert_eq!(json(&format!("{search} --cut strict"))["pruned"], json!([]));
    assert!(text(&search.replace("search", "step")).contains("no leaf can be better"));
}

#[test]
fn check_offers_the_cut_below_a_last_outcome() {
    let found = run("check --example chance --pruned none --format json");
    assert!(found.stdout.contains("--leaf-range none"), "{}", found.stdout);
}

#[test]
fn an_unnamed_move_has_its_place() {
    assert!(text("search --tree [[1],[5],[3]]").contains("C (2nd of 3)"));
    assert!(text("search --tree [[5],[5],[3]] --lang pt").contains("B (1.ª de 3; empatada com C)"));
    assert!(!text("search --tree [B[1],C[5]]").contains("of 2"));
}

#[test]
fn the_default_window_is_named_where_it_changes_the_count() {
    let search = "search --algorithm alphabeta --depth full --symmetry off --order left --summary";
    let told = run(search).stderr;
    assert!(told.contains("16,811") && told.contains("18,297"), "{told}");
    assert_eq!(run(&format!("{search} --preset aima")).stderr, "");
}

#[test]
fn a_set_of_amounts_is_solved_as_its_tree_is_searched() {
    // With 1, 3 and 4 the mover loses from 0 and 2, modulo 7.
    for heap in 0..16 {
        let game = format!("--game subtract:{heap},4,1,3");
        let wins = ![0, 2].contains(&(heap % 7));
        assert_eq!(json(&format!("solve {game}"))["value"], if wins { 1 } else { -1 });
        for rule in ["", "--misere"] {
            let solved = json(&format!("solve {game} {rule}"));
            let searched = json(&format!("search {game} {rule} --quickest --summary"));
            let score =
                solved["value"].as_i64().unwrap() * (1000 - solved["plies"].as_i64().unwrap());
            assert_eq!(searched["value"], score, "{heap} {rule}");
        }
    }
}
