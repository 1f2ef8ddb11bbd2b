//! Key steps, merged graphs, and pictures that say what the exercise says.

use std::collections::BTreeSet;

use crate::program::{column, json, run, strings, text};

/// The words of an SVG picture, in the order in which they are drawn.
fn words(flags: &str) -> Vec<String> {
    let svg = text(&format!("{flags} --format svg"));
    let lines = svg.lines().filter(|line| line.starts_with("<text"));
    lines.map(|line| line.split(['>', '<']).nth(2).unwrap().replace('\u{a0}', " ")).collect()
}

fn has(flags: &str, word: &str) -> bool {
    words(flags).iter().any(|found| found == word)
}

#[test]
fn key_steps_are_the_inner_values_the_cuts_and_the_end() {
    for flags in [
        "--example aima",
        "--example deep-cut --order right",
        "--example chance --leaf-range -2,2",
        "--depth 3",
    ] {
        let events = |pace| {
            json(&format!("step {flags} --algorithm alphabeta --steps {pace}"))["events"].clone()
        };
        let pairs =
            |events: &serde_json::Value| {
                let all = events.as_array().unwrap().iter();
                Vec::from_iter(all.map(|event| {
                    (event["event"].as_str().unwrap().to_owned(), event["node"].clone())
                }))
            };
        let mut expected = pairs(&events("all"));
        expected.retain(|event| ["start", "finish", "cut", "end"].contains(&event.0.as_str()));
        assert_eq!(pairs(&events("key")), expected, "{flags}");
    }
    // The untouched tree, B, the cut at C, C, D, the root and the end.
    let key = json("step --example aima --algorithm alphabeta --steps key");
    assert_eq!(column(&key["events"], "step"), serde_json::json!([1, 2, 3, 4, 5, 6, 7]));
    let sampled = json("step --algorithm mcts --iterations 5 --steps key");
    assert_eq!(strings(&column(&sampled["events"], "event")).len(), 7);
}

#[test]
fn a_key_step_shows_a_value_on_its_way_up_and_what_that_changes() {
    let flags = "step --tree '[[31,47],[22,59]]' --algorithm alphabeta --steps key --hide caption";
    let count = |step, word| {
        words(&format!("{flags} --at {step}")).iter().filter(|found| *found == word).count()
    };
    // The leaf and B have 31, and at first so have the edges above them.
    assert_eq!([count(2, "31"), count(3, "31")], [4, 2]);
    assert_eq!(
        [count(2, "(31)"), count(2, "α −∞→31"), count(2, "≤22"), count(4, "≤22")],
        [1, 1, 0, 1]
    );
}

#[test]
fn a_slide_names_only_what_it_shows() {
    let told = |flags: &str| words(&format!("step {flags} --theme slide")).join(" ");
    assert!(
        told("--example aima --cut equal --steps key --at 3")
            .contains("(the leaf worth 4, the leaf worth 6)")
    );
    assert!(told("--algorithm alphabeta --at 13").contains("the board after b2"));
    for step in 1..=23 {
        assert!(!told(&format!("--algorithm alphabeta --at {step}")).contains("tate"), "{step}");
    }
}

#[test]
fn a_merged_picture_has_each_position_once() {
    // Two players take 1 or 2 of 6: MAX can face 6, 4, 3, 2, 1 and 0, and MIN 5 down to 0.
    let flags = "search --game subtract:6,2 --transpositions --merge";
    let dot = text(&format!("{flags} --hide levels --format dot"));
    let edges: Vec<_> = dot.lines().filter_map(|line| line.trim().split_once(" -> ")).collect();
    let targets = BTreeSet::from_iter(edges.iter().map(|edge| edge.1.split([' ', ';']).next()));
    assert_eq!((dot.matches("shape=").count(), targets.len(), edges.len()), (12, 11, 18));
    assert_eq!(
        words(flags).iter().filter(|word| word.ends_with("1000") && word.len() < 8).count(),
        12
    );
    assert!(
        run("search --game nim:2 --merge --format svg").refusal(2).contains("--transpositions")
    );
    let width = |svg: String| svg.split('"').nth(3).unwrap().parse::<f64>().unwrap();
    assert!(width(text("search --game nim:1,2,2 --transpositions --merge --format svg")) < 700.0);
}

#[test]
fn mermaid_has_no_edge_but_the_moves() {
    let chart = text("search --example two-parents --transpositions --format mermaid");
    assert!(!chart.contains("-.->") && chart.contains("=#35;4"), "{chart}");
}

#[test]
fn heaps_are_sticks_while_they_are_small_and_their_moves_are_words() {
    assert!(
        has("search --game nim:1,3 --depth 1", "2 from heap 2")
            && !has("search --game nim:1,3 --depth 1", "1 3")
    );
    assert!(has("search --game nim:1,9 --depth 1", "1 9"));
    assert!(has("search --game subtract:5,2 --depth 1 --lang pt", "tirar 2"));
    assert!(has("search --game grundy:7 --depth 1", "7 into 4+3"));
}

#[test]
fn odds_keep_the_form_in_which_they_were_typed() {
    for (tree, typed) in [
        ("chance[1/2: 0.5, 1/3: 6, 1/6: 12]", &["1/2", "1/3", "1/6"][..]),
        ("[chance[0.5: 1, 0.50: 2], chance[2/4: 3, 50%: 4]]", &["0.5", "0.50", "2/4", "50%"]),
        ("A\n  1/4: 8\n  0.75: 4", &["1/4", "0.75"]),
        (r#"{"children":[{"p":"1/2","value":1},{"value":3,"p":0.5}]}"#, &["1/2", "0.5"]),
    ] {
        let found = words(&format!("search --tree '{tree}' --show moves"));
        assert_eq!(found[..typed.len()], *typed, "{tree}");
    }
    let flags = "search --tree 'chance[1/2: -2, 1/3: 6, 1/6: 12]'";
    let sum = words(&format!("{flags} --show sums")).join(" ");
    assert!(sum.contains("1/2·(−2) + 1/3·6 + 1/6·12") && sum.contains("expectimax"), "{sum}");
    assert!(!words(flags).join(" ").contains('·'));
    assert!(words("search --example chance").join(" ").contains("expectiminimax"));
}

#[test]
fn estimates_sums_and_lines_stand_by_their_values() {
    assert!(
        has("search --example outline", "estimate 4")
            && !has("search --example outline --hide estimates", "estimate 4")
    );
    // With X in the centre and O in a corner, X has three open lines and O two.
    let flags = "search --moves b2 --depth 1";
    assert!(words(&format!("{flags} --show sums")).join(" ").contains("10·(0−0) + (3−2)"));
    let dashed = |more| text(&format!("{flags} {more} --format svg")).matches("dasharray").count();
    assert_eq!([dashed(""), dashed("--show lines")], [0, 2 + 1]);
    assert!(!words(&format!("{flags} --blank --show sums")).join(" ").contains("(3−2)"));
}

#[test]
fn a_letter_that_the_font_lacks_gets_a_warning() {
    let warning = |name: &str, format| {
        let flags = format!("search --tree '{name}[1,2]' --format {format}");
        String::from_utf8(crate::program::command(&flags).output().unwrap().stderr).unwrap()
    };
    for format in ["png", "pdf", "tikz"] {
        assert!(
            warning("根", format).contains("lacks 根") && warning("Ação", format).is_empty(),
            "{format}"
        );
    }
    assert_eq!([warning("根", "svg"), warning("Ж", "pdf")], ["", ""]);
}
