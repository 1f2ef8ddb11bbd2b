//! Compare.

use serde_json::json;

use super::visitor::{Visitor, parts};
use crate::program::json;

#[test]
fn compare_keeps_the_sound_evaluations_in_view() {
    let mut visitor = Visitor::at("");
    // The errors of galo and open-lines at depth 2, as in docs/evaluations.md.
    visitor
        .press("b2")
        .press("Compare")
        .expect("| 136 |")
        .expect("| 314 |")
        .expect("Where they disagree");
    assert!(visitor.scene["title"].as_str().unwrap().contains(".../.X./..."));
    visitor.press("Add your own").fill("Evaluation 3", "mine=x9").expect("| 136 |");
    assert!(visitor.control("Evaluation 3")["error"].as_str().unwrap().contains("x9"));
    visitor.fill("Evaluation 3", "mine=0").expect("mine | 2 | 467 | yes | 0 | any");
    let link = visitor.link.clone();
    assert_eq!(visitor.press("Explore").fact("Value"), Some("12"));
    assert_eq!(visitor.press("Compare").link, link);
}

#[test]
fn a_visit_to_explore_keeps_the_game() {
    let mut visitor = Visitor::at("search?example=aima");
    let link = visitor.press("Compare").choose("Nim").link.clone();
    assert_eq!(visitor.press("Explore").fact("Value"), Some("3"));
    assert_eq!(visitor.press("Compare").link, link);
}

#[test]
fn a_table_of_weights_has_a_short_name_and_a_weight_in_it_is_swept() {
    let table = "[[300,200,300],[200,w,200],[300,200,300]]";
    let mut visitor = Visitor::at("compare?eval=galo");
    visitor.press("Add your own").press("Add your own").expect("| 136 |");
    visitor.fill("Evaluation 3", &table.replace('w', "4"));
    assert!(!visitor.says().contains("[200,4,200]"), "{}", visitor.says());

    visitor.fill("Evaluation 3", table).keys("Parameters", "w=-1..1");
    for weight in ["-1", "0", "1"] {
        let plain = json(&format!("compare --eval {}", table.replace('w', weight)));
        visitor.expect(&format!("| 2 | {} |", plain["results"][0]["errors"]));
    }
}

#[test]
fn the_chart_has_the_width_of_the_window_and_downloads_as_shown() {
    let mut visitor = Visitor::at("compare?eval=galo&eval=cells");
    let chart = |visitor: &Visitor| {
        let mut figures =
            parts(&visitor.scene["main"]).into_iter().filter_map(|part| part["svg"].as_str());
        figures.next().unwrap().to_owned()
    };
    visitor.act(json!({ "do": "resize", "window": { "width": 390, "height": 720 } }));
    let narrow = chart(&visitor);
    assert!(narrow.contains("width=\"346\""), "{narrow}");
    assert_ne!(chart(visitor.fill("Depth", "1-3")), narrow);
    assert_eq!(visitor.file("SVG")["text"], chart(&visitor));
}

#[test]
fn searches_are_compared_and_the_evaluations_come_back() {
    let mut visitor = Visitor::at("compare?eval=mine%3Dx1");
    // Tic-tac-toe has 3, 12 and 66 lines of play of these lengths that no symmetry repeats.
    visitor.press("Searches").expect("minimax | 3 | 12 | 66 |");
    assert_eq!(visitor.press("Evaluations").control("Evaluation 1")["text"], "mine=x1");
}
