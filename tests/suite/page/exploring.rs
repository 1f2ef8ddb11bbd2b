//! Explore and Compare.

use serde_json::json;

use super::visitor::{PROGRESS, SOURCE, Visitor};
use crate::program::{json, text};
use crate::random::Random;

#[test]
fn it_opens_on_the_galo_exercise_in_the_first_language_that_it_has() {
    let visitor = Visitor::at("");
    assert_eq!(visitor.fact("Strategy (*)"), Some("1, 4, 5 (b2, a1)"));
    assert_eq!(Visitor::speaking("pt-BR", "").fact("Melhor jogada"), Some("b2"));
    assert_eq!(Visitor::speaking("pt", "search?lang=en").fact("Best move"), Some("b2"));
}

#[test]
fn an_error_is_marked_and_the_last_good_picture_stays() {
    let mut visitor = Visitor::at("");
    let good = visitor.fill(SOURCE, "[[3,12],\n [2,4]]").svg().to_owned();
    assert_eq!(visitor.fact("Value"), Some("3"));
    let link = visitor.fill(SOURCE, "[[3,12],\n [é=2,4}]").link.clone();
    visitor.reload(&link);
    assert_eq!((visitor.svg(), visitor.fact("Value")), (good.as_str(), None));
    assert!(visitor.scene["side"].to_string().contains(r#""fault":["[[3,12],\n [é=2,4","}"]"#));
    assert_eq!(visitor.press("Undo").link, "search?example=galo");
}

#[test]
fn a_text_is_read_as_a_board_or_as_a_tree() {
    let mut visitor = Visitor::at("search?example=aima&algorithm=alphabeta");
    assert_eq!(
        visitor.fill(SOURCE, ". . .\n. X .\n. . .").fact("Best move"),
        Some("a1 (tied with c1, a3, c3)")
    );
    assert_eq!(visitor.fill(SOURCE, "Top\n  left\n    1\n    2\n  -3").fact("Value"), Some("1"));
    let utf16: Vec<u8> = "\u{feff}[7,\r\n8]".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(visitor.act(json!({ "do": "file", "bytes": utf16 })).fact("Value"), Some("8"));
    visitor.fill(SOURCE, &" ".repeat(300_001)).expect("up to 300,000 bytes");
    assert_eq!(
        visitor.fill(SOURCE, &("[1,9]".to_owned() + &" ".repeat(299_995))).fact("Value"),
        Some("9")
    );
}

#[test]
fn cells_are_marked_in_turn_and_pieces_fall() {
    let mut visitor = Visitor::at("");
    visitor.press("b2").press("a1").press("c3");
    assert_eq!(visitor.control(SOURCE)["text"], "O../.X./..X");
    // With O's mark taken away the board is uneven, until O has another.
    assert_eq!(visitor.press("a1").scene["isStale"], true);
    assert_eq!(visitor.press("b1").control(SOURCE)["text"], ".O./.X./..X");
    assert_eq!(visitor.scene["isStale"], false);

    let mut visitor = Visitor::at("search?game=connect:3,3,3");
    assert_eq!(visitor.press("b1").press("b1").control(SOURCE)["text"], ".../.O./.X.");
    assert_eq!(visitor.press("b3").control(SOURCE)["text"], ".../.../.X.");
}

#[test]
fn a_board_shows_its_lines_and_can_be_searched_from() {
    let mut visitor = Visitor::at("");
    visitor
        .tap("r.2.0")
        .expect("10·(0−0) + (3−2) = 1")
        .expect("x1 = 3: lines with exactly 1 X and no O");
    visitor.tap("r.2").press("Search from here");
    assert!(visitor.fact("Strategy (*)").unwrap().starts_with("1, 2, 9 "));
    assert_eq!(visitor.fact("Value"), Some("12"));
}

/// A tree whose nodes are MAX's or MIN's.
#[derive(Clone)]
struct Model {
    is_max: bool,
    value: i64,
    children: Vec<Model>,
}

impl Model {
    fn minimax(&self) -> i64 {
        let values = self.children.iter().map(Model::minimax);
        if self.is_max { values.max() } else { values.min() }.unwrap_or(self.value)
    }

    fn flip_all(&mut self) {
        self.is_max = !self.is_max;
        self.children.iter_mut().for_each(Model::flip_all);
    }

    /// A leaf is of the side after its parent's.
    fn settle(&mut self) {
        for child in &mut self.children {
            if child.children.is_empty() {
                child.is_max = !self.is_max;
            }
            child.settle();
        }
    }
}

#[test]
fn edits_on_the_picture_give_the_tree_that_they_say_and_can_be_undone() {
    let mut random = Random::new(14);
    for _ in 0..25 {
        let leaf = |value| Model { is_max: false, value, children: Vec::new() };
        let mut model = Model { is_max: true, value: 0, children: vec![leaf(1), leaf(-2)] };
        let mut visitor = Visitor::at(
            random.pick(&["search?tree=[1,-2]", "search?tree=Top[\"a b\"=1, x -> -2]"]),
        );
        let mut links = vec![visitor.link.clone()];
        for _ in 0..20 {
            let (mut node, mut path) = (&mut model, String::from("r"));
            while !node.children.is_empty() && random.below(4) > 0 {
                let child = random.below(node.children.len());
                (node, path) = (&mut node.children[child], format!("{path}.{child}"));
            }
            match (random.below(3), node.children.len()) {
                (0, count) => {
                    node.children.push(leaf(if count == 0 { node.value } else { 0 }));
                    visitor.tap(&path).press("Add a child");
                }
                (_, 0) => {
                    node.value = random.below(2000) as i64 - 1000;
                    visitor.tap(&path).fill("Value", "-").fill("Value", &node.value.to_string());
                }
                (1, count @ 2..) => {
                    let child = random.below(count);
                    node.children.remove(child);
                    visitor.tap(&format!("{path}.{child}")).press("Remove");
                }
                _ => {
                    // Who moves first changes every level. Any other node is changed alone.
                    if path == "r" {
                        node.flip_all();
                    } else {
                        node.is_max = !node.is_max;
                    }
                    visitor.tap(&path).press(if node.is_max { "MAX" } else { "MIN" });
                }
            }
            model.settle();
            assert_eq!(
                visitor.fact("Value"),
                Some(model.minimax().to_string().replace('-', "−").as_str()),
                "{}",
                visitor.link
            );
            links.push(visitor.link.clone());
        }
        links.dedup();
        for link in links.iter().rev().skip(1) {
            assert_eq!(&visitor.press("Undo").link, link);
        }
        assert_eq!(visitor.press("Redo").link, links[1]);
    }
}

#[test]
fn an_edit_keeps_odds_names_and_levels_or_says_what_it_changed() {
    let mut visitor = Visitor::at("search?tree=[go -> Coin~2[1/3: 9, 2/3: 0], 1]");
    assert_eq!(visitor.tap("r.0.1").fill("Value", "3").fact("Value"), Some("5"));
    assert_eq!(visitor.control(SOURCE)["text"], "[go -> chance Coin~2[1/3: 9, 2/3: 3], 1]");
    assert_eq!(
        visitor.tap("r.0").press("Add a child").expect("equal odds").fact("Value"),
        Some("4")
    );

    let mut visitor = Visitor::at("search?tree=2 4 6 9&branching=2&algorithm=expectimax");
    assert_eq!(visitor.tap("r.1.1").fill("Value", "10").fact("Value"), Some("8"));
    Visitor::at("search?example=two-parents")
        .tap("r")
        .press("Add a child")
        .expect("a copy of its own");
}

#[test]
fn files_and_the_command_are_the_programs() {
    let mut visitor = Visitor::at("step?example=deep-cut&algorithm=alphabeta&cut=strict&at=15");
    let flags = "--example deep-cut --algorithm alphabeta --cut strict";
    assert_eq!(visitor.scene["command"], format!("plytree step {flags}"));
    for (kind, rest) in [
        ("SVG", "svg --at 15"),
        ("DOT", "dot --at 15"),
        ("TikZ", "tikz --at 15"),
        ("Markdown", "markdown"),
        ("CSV", "csv"),
        ("lesson", "html"),
    ] {
        assert_eq!(
            visitor.file(kind)["text"],
            text(&format!("search {flags} --format {rest}")),
            "{kind}"
        );
    }
    let command =
        visitor.fill(SOURCE, "\"it's\"\n  1\n  -2").scene["command"].as_str().unwrap().to_owned();
    assert_eq!(json(&command.replace("plytree step", "search"))["nodes"][0]["state"], "it's");
}

#[test]
fn a_large_search_shows_its_top_and_can_be_stopped() {
    let mut visitor = Visitor::at("");
    visitor
        .fill("Depth", "full")
        .fill("Symmetry", "off")
        .expect("549,946 states, so only its top 4 levels");
    assert!(PROGRESS.get() > 540_000);
    visitor
        .fill("Most nodes", "1000")
        .expect("Lower “Depth”, turn on the alpha-beta cuts, or raise “Most nodes”.");
    visitor
        .fill("Depth", "1")
        .act(json!({ "do": "halted", "halt": "stopped" }))
        .expect("was stopped");
    assert_eq!(visitor.control("Depth")["text"], "1");
    assert_eq!(visitor.press("Try again").fact("Value"), Some("4"));
}

#[test]
fn a_bad_link_is_explained_and_can_be_mended() {
    Visitor::at("serch").expect("Did you mean");
    Visitor::at("search?tree=%FF").expect("damaged");
    Visitor::at("search?file=a.txt").expect("reads no file");
    Visitor::at("audit?player=exec:ls").expect("Only the plytree program");
    Visitor::at("solve?moves=b2").expect("draw");
    Visitor::at("search?time-limit=1").expect("no time limit");
    let mut visitor = Visitor::at("search?dept=1");
    assert_eq!(visitor.expect("no option called 'dept'").press("dept 1").fact("Value"), Some("1"));
}

#[test]
fn the_terms_on_the_screen_are_explained() {
    let explains = |link, meaning| Visitor::at(link).scene["side"].to_string().contains(meaning);
    assert!(explains("search?example=aima&algorithm=alphabeta", "window: the range from α to β"));
    assert!(!explains("search?example=aima", "window: the range"));
    assert!(explains("", "galo: tic-tac-toe is Jogo do Galo"));
}
