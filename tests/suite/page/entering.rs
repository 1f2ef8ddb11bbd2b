//! Getting a tree in: on the pad, and on the picture.

use super::visitor::{SOURCE, Visitor};

fn press_all(visitor: &mut Visitor, labels: &str) {
    for label in labels.split(' ') {
        visitor.press(match label {
            "," => "Next leaf",
            "_" => "No leaf",
            _ => label,
        });
    }
}

#[test]
fn a_tree_is_copied_from_a_figure() {
    let mut visitor = Visitor::at("");
    visitor
        .press("Enter your tree")
        .press("3×4")
        .press("MIN first")
        .press("Right to left")
        .press("Type the leaves");
    press_all(&mut visitor, "3 , 1 3 ⌫ 2 , 8 , 5 , 2 , 4 , 6");
    assert!(visitor.svg().contains(">12<") && !visitor.has("Search it"));
    press_all(&mut visitor, ", 1 , 1 4 , 5 , 2 , 7");
    // From the right: D is 14, C is 6, and B is cut at its 8.
    visitor.press("Search it");
    assert_eq!(visitor.fact("Value"), Some("6"));
    assert_eq!(visitor.fact("Pruned"), Some("L1, L2 (2 nodes in all, 2 leaves)"));
}

#[test]
fn the_pad_has_signs_and_gaps() {
    let mut visitor = Visitor::at("enter?shape=2,2,2&leaves=");
    press_all(&mut visitor, "− ∞ − 1 . 5 , x _ _ _ 7 , ∞");
    visitor.press("Search it");
    assert_eq!(visitor.control(SOURCE)["text"], "[[[-inf, -1.5], [x]], [[7, inf]]]");
    assert!(visitor.press("Undo").has("Search it"));
    assert!(visitor.press("Redo").has(SOURCE));
}

#[test]
fn too_many_leaves_and_a_bad_shape_are_explained() {
    assert!(Visitor::at("enter?shape=2&leaves=1 2 3").errors().contains("3 values for 2 leaves"));
    assert!(Visitor::at("enter?shape=99,99").errors().contains("256"));
}

#[test]
fn levels_alternate_when_the_root_changes_side() {
    let mut visitor = Visitor::at(
        "search?tree=[[3,12,8,5],[2,4,6,1],[14,5,2,7]]&algorithm=alphabeta&order=right",
    );
    assert_eq!(visitor.tap("r").press("MIN").fact("Value"), Some("6"));
    // One node below it is changed alone.
    assert_eq!(visitor.tap("r.2").press("MIN").fact("Value"), Some("2"));
}

#[test]
fn odds_tuples_counts_and_unknowns_are_changed_on_the_picture() {
    let mut visitor = Visitor::at("search?tree=[[0.5: 2, 0.5: 4], 1]");
    visitor
        .tap("r.0")
        .fill("Odds of its children, from the left", "")
        .keys("Odds of its children, from the left", "1/4, 3/4");
    assert_eq!(visitor.fact("Value"), Some("3.5"));

    let mut visitor = Visitor::at("search?algorithm=maxn&tree=[(1,2,3),(4,5,6)]");
    visitor.tap("r.0").fill("Value", "").keys("Value", "(9,0,1)");
    assert_eq!(visitor.fact("Value"), Some("([9],0,1)"));

    let mut visitor = Visitor::at("search?example=counts&algorithm=mcts");
    visitor.tap("r").fill("Value", "38/100");
    assert!(visitor.control(SOURCE)["text"].as_str().unwrap().contains("38/100"));

    let mut visitor = Visitor::at("search?tree=[[3,5],[2,4]]&algorithm=alphabeta");
    assert_eq!(visitor.tap("r.1.0").fill("Value", "x").control(SOURCE)["text"], "[[3, 5], [x, 4]]");
    assert_eq!(visitor.tap("r.1.0").fill("Value", "9").fact("Value"), Some("4"));
}

#[test]
fn an_edit_below_search_from_here_keeps_the_rest_of_the_tree() {
    let mut visitor = Visitor::at("search?tree=[[3,12],[2,4]]");
    visitor.tap("r.1").press("Search from here").tap("r.0").fill("Value", "9");
    assert_eq!(visitor.fact("Value"), Some("4"));
    assert_eq!(visitor.control(SOURCE)["text"], "[[3, 12], [9, 4]]");
}
