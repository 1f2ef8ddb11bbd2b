//! What the user has entered stays as it is, and nothing else outlives its use.

use serde_json::json;

use super::visitor::{SOURCE, Visitor};

const CUTS: &str = "Alpha-beta cuts";

#[test]
fn a_field_keeps_its_keys_while_they_make_no_sense() {
    let mut visitor = Visitor::at("search?example=unknown&algorithm=alphabeta");
    assert_eq!(visitor.keys("Values of unknowns", "x=5").fact("Value"), Some("4"));
}

#[test]
fn a_box_stays_ticked_beside_an_error() {
    let mut visitor = Visitor::at("search?tree=[1,");
    assert_eq!(visitor.press(CUTS).control(CUTS)["isOn"], true);
    assert_eq!(visitor.press(CUTS).control(CUTS)["isOn"], false);
}

#[test]
fn an_examples_settings_end_with_it() {
    let mut visitor = Visitor::at("");
    visitor.choose("Connect Four").fill(SOURCE, "[[3,12],[2,4}]");
    assert!(visitor.errors().contains("cannot close"), "{}", visitor.errors());
    for example in [
        "search?example=counts&algorithm=mcts&playouts=win",
        "search?board=X../.O./X..&algorithm=mcts&iterations=20",
    ] {
        assert_eq!(Visitor::at(example).fill(SOURCE, "[[3,12],[2,4]]").fact("Value"), Some("3"));
    }
}

#[test]
fn bare_leaves_have_the_field_that_they_need() {
    let mut visitor = Visitor::at("");
    assert_eq!(
        visitor.fill(SOURCE, "3 12 2 4").fill("Children per node", "2").fact("Value"),
        Some("3")
    );
}

#[test]
fn a_typo_shows_the_last_tree() {
    let mut visitor = Visitor::at("");
    let good = visitor.fill(SOURCE, "[[31,12],[x,4]]").svg().to_owned();
    assert!(good.contains(">31<"));
    assert_eq!(visitor.fill(SOURCE, "[[31,12],[x,4}]").svg(), good);
}

#[test]
fn conventions_come_back_with_the_cuts() {
    let mut visitor = Visitor::at("search?example=aima&algorithm=alphabeta&cut=strict");
    let link = visitor.link.clone();
    assert_eq!(visitor.press(CUTS).press(CUTS).link, link);

    let mut visitor = Visitor::at("practice?seed=5&algorithm=alphabeta");
    let leaves = |visitor: &mut Visitor| {
        let leaves = visitor.press("Explore").control(SOURCE)["text"].clone();
        visitor.press("Practise");
        leaves
    };
    let first = leaves(&mut visitor);
    visitor.tap("r").fill("Value", "77");
    for _ in 0..2 {
        assert!(visitor.press(CUTS).svg().contains(">77<"));
        assert_eq!(leaves(&mut visitor), first);
    }
}

#[test]
fn typing_is_undone_at_once_on_every_screen() {
    let mut visitor = Visitor::at("");
    visitor.fill(SOURCE, "").keys(SOURCE, "[[3,12],[2,4]]").tap("r.0.0").keys("Value", "00");
    assert_eq!(visitor.press("Undo").control(SOURCE)["text"], "[[3,12],[2,4]]");
    visitor.press("Practise").tap("r").keys("Value", "77");
    assert!(!visitor.press("Undo").svg().contains(">7"));
    visitor.press("Compare").keys("Evaluation 1", "+x1");
    assert_eq!(visitor.press("Undo").control("Evaluation 1")["text"], "galo");
}

#[test]
fn a_strange_answer_leaves_the_exercise_as_it_is() {
    let mut visitor = Visitor::at("practice?example=aima");
    let link = visitor.tap("r.0").fill("Value", "1;5;2").press("Check").link.clone();
    assert!(
        visitor.says().contains("1;5;2") && !visitor.says().contains("Excel"),
        "{}",
        visitor.says()
    );
    assert!(visitor.reload(&link).svg().contains(">12<"));
}

#[test]
fn a_visit_without_a_link_goes_on_until_the_work_is_forgotten() {
    let mut visitor = Visitor::at("practice?example=aima");
    visitor.tap("r").fill("Value", "77").act(json!({ "do": "language", "text": "pt" }));
    assert!(visitor.reload("").svg().contains(">77<") && visitor.has("Verificar"));
    visitor.act(json!({ "do": "forget" }));
    assert!(!visitor.memory.contains("77"));
}

#[test]
fn two_tabs_keep_each_others_answers() {
    let (mut one, mut other) =
        (Visitor::at("practice?example=aima"), Visitor::at("practice?example=chance"));
    one.tap("r").fill("Value", "77");
    other.tap("r").fill("Value", "66").act(json!({ "do": "recall", "memory": one.memory }));
    assert!(other.svg().contains(">66<"));
    assert!(other.reload(&one.link).svg().contains(">77<"));
}
