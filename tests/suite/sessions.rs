//! Stepping, practice, play and grading, with no process and no terminal. The values are those of
//! Russell and Norvig's two-ply tree, [[3,12,8],[2,4,6],[14,5,2]], and of Nim's theory.

use plytree::app::{Action, Exit, Stepping};
use serde_json::json;

use crate::world::Memory;

const AIMA: &str = "example=aima&algorithm=alphabeta";

fn stepping(options: &str) -> Stepping {
    let world = Memory { is_attended: true, ..Memory::default() };
    assert_eq!(world.run(&format!("step?{options}")), Exit::Done);
    world.stepping.take().unwrap()
}

#[test]
fn stepping_finds_the_cut_and_the_value_and_goes_back() {
    let mut walk = stepping(AIMA);
    let opening = (walk.story(), walk.tree(80, 30));
    walk.act(Action::NextCut).unwrap();
    assert_eq!(walk.selected().value(), Some(2.into()));
    assert_eq!(walk.path(9).len(), 2);
    let at_cut = walk.step();
    assert!(walk.act(Action::PreviousCut).is_err() && walk.step() == at_cut);
    walk.act(Action::Last).unwrap();
    walk.act(Action::Next).unwrap();
    assert_eq!((walk.step(), walk.selected().value()), (walk.last_step(), Some(3.into())));
    for _ in 0..walk.last_step() {
        walk.act(Action::Back).unwrap();
    }
    assert_eq!((walk.story(), walk.tree(80, 30)), opening);
}

#[test]
fn a_restart_searches_a_subtree_and_can_be_left() {
    let mut walk = stepping("example=aima");
    for action in [Action::Last, Action::Down(1), Action::Fold, Action::Down(1), Action::Restart] {
        walk.act(action).unwrap();
    }
    // The root's second child: the least of 2, 4 and 6.
    assert_eq!((walk.selected().id(), walk.selected().value()), (1, Some(2.into())));
    walk.act(Action::Return).unwrap();
    assert_eq!(walk.selected().ply(), 1);
    assert!(walk.act(Action::GoTo(99)).is_err());
}

#[test]
fn practice_hints_once_then_explains_and_asks_again_what_it_cannot_read() {
    let world = Memory::answering(&["3", "banana", "4", "2", "7", "7", "q"]);
    assert_eq!(world.run("practice?example=aima"), Exit::Done);
    let text = world.text();
    assert_eq!(text.matches("Right.").count(), 2, "{text}");
    assert!(text.contains("The answer is 2") && text.contains("1 of 3 right at the first try"));
    assert_eq!(text.matches("Not yet").count(), 2, "{text}");
}

#[test]
fn a_node_called_q_is_an_answer_and_no_wish_to_quit() {
    let world = Memory::answering(&["5", "Q"]);
    world.run("practice?tree=A[P=1,Q=5]");
    assert!(world.text().contains("2 of 2 right"), "{}", world.text());
}

#[test]
fn play_takes_moves_back_and_reviews_those_that_stand() {
    // Heaps of 1 and 2: only 2>1 wins, and the reply to it is forced.
    let world = Memory::answering(&["hint", "1>0", "undo", "2>1", "1>0"]);
    assert_eq!(world.run("play?players=human&players=human&game=nim:1,2&format=json"), Exit::Done);
    assert_eq!(world.json()["mistakes"], json!([]));
    assert_eq!(world.json()["moves"].as_array().unwrap().len(), 2);

    let world = Memory::answering(&["1>0"]);
    world.run("play?players=perfect&game=nim:1,2&format=json");
    assert_eq!(world.json()["mistakes"].as_array().unwrap().len(), 1);
}

#[test]
fn grading_accepts_the_textbook_s_answer_and_names_another_convention() {
    let grade = |answer: &str| {
        let world = Memory::default();
        (world.run(&format!("check?{AIMA}&format=json&{answer}")), world.text())
    };
    assert_eq!(grade("value=3&scored=3,12,8,2,14,5,2&pruned=4,6").0, Exit::Done);
    assert_eq!(grade("value=2").0, Exit::Negative);
    let (exit, report) = grade("scored=3,12,8,2,4,6,14,5,2");
    assert!(exit == Exit::Negative && report.contains("--algorithm minimax"), "{report}");
}

#[test]
fn a_sheet_is_graded_from_a_file_and_never_replaced() {
    let world = Memory::default().with_file("mine.csv", "path,value\nr,3\nr.0,3\nr.1,2\nr.2,2\n");
    assert_eq!(world.run("check?example=aima&answers=mine.csv"), Exit::Done);
    assert_eq!(world.run("search?example=aima&blank&output=mine.csv"), Exit::Refused);
    assert!(world.told.borrow().contains("would be lost"));
}

/// What a student at a terminal sees, who gives these answers and then stops.
fn practised(options: &str, answers: &[&str], is_plain: bool) -> String {
    let world = Memory { is_attended: true, is_plain, ..Memory::answering(answers) };
    assert_eq!(world.run(&format!("practice?{options}")), Exit::Done);
    world.text()
}

#[test]
fn at_a_terminal_practice_asks_for_the_updated_limit() {
    // B is entered with the whole window, and its leaves 3, 12 and 8 leave β at 3. Then α is 3 at A.
    let answers = ["-inf inf", "go", "3", "go", "12", "3", "3", "3"];
    let talk = practised(AIMA, &answers, false).split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(talk.contains("After L1 returns 3, what is β at B?"));
    assert!(talk.contains("After B returns 3, what is α at A?"));
    assert!(talk.contains("Updates of α or β 3 2 1") && talk.contains("Score: 6 of 7"), "{talk}");
    let piped = Memory::answering(&["?"; 30]);
    piped.run(&format!("practice?{AIMA}"));
    assert!(piped.text().contains("Score: 0 of 13"));
}

#[test]
fn practice_keeps_the_whole_tree_in_view_of_each_question() {
    let tree = "tree=3 5 6 9 1 2 0 -1 4 2 7 8 12 -3 5 10&branching=2&algorithm=alphabeta";
    let answers = [["77", "?"]; 80].concat();
    let talk = practised(tree, &answers, false);
    let turns: Vec<_> = talk.split("\n> ").filter(|turn| !turn.contains("Score:")).collect();
    assert!(turns.len() > 100);
    for turn in turns {
        let screen: Vec<_> = turn.lines().rev().take(23).collect();
        assert!(
            ["△A", "L16"].iter().all(|part| screen.iter().any(|line| line.contains(part))),
            "{turn}"
        );
        assert!(screen.iter().all(|line| line.chars().count() <= 80), "{turn}");
    }
}

#[test]
fn a_plain_terminal_gets_no_drawing() {
    assert!(!practised(AIMA, &["?"], true).contains('┌'));
    let world = Memory { is_attended: true, is_plain: true, ..Memory::default() };
    world.run(&format!("step?{AIMA}"));
    assert!(world.stepping.take().is_none() && world.text().contains("15. Alpha cut"));
}
