//! Homework: from the teacher's page, through the students' files, to the marks.

use serde_json::{Value, json};

use super::visitor::{Visitor, parts};
use crate::program::Folder;

/// The link and the manner that "Save as homework" writes into the page.
fn saved(link: &str, manner: &str) -> Value {
    Visitor::at(link).press(manner).scene["homework"].clone()
}

fn hand_in(student: &mut Visitor, name: &str, folder: &Folder) -> String {
    let file = student.fill("Your name", name).fill("Your student number", "007").file("answers");
    let name = file["name"].as_str().unwrap().to_owned();
    folder.put(&format!("class/{name}"), file["text"].as_str().unwrap());
    name
}

/// Each student's share of the marks, in the order of their names.
fn shares(saved: &Value, folder: &Folder) -> Vec<f64> {
    let link = saved[0].as_str().unwrap().replace('&', "&amp;");
    folder.put(
        "homework.html",
        format!(r#"<!DOCTYPE html><meta name="plytree-start" content="{link}">"#),
    );
    let run = folder.run("mark class --set homework.html --format json");
    assert_eq!(run.status, 0, "{saved}: {}{}", run.stdout, run.stderr);
    let marks = run.json();
    let share = |one: &Value| one["mark"].as_f64().unwrap() / one["out_of"].as_f64().unwrap();
    marks["results"].as_array().unwrap().iter().map(share).collect()
}

fn class() -> Folder {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("class")).unwrap();
    folder
}

const AIMA: &str = "practice?example=aima&algorithm=alphabeta";

fn fill_in(student: &mut Visitor) {
    for (path, value, alpha, beta) in [
        ("r.0", "3", "-inf", "3"),
        ("r.1", "2", "3", "2"),
        ("r.2", "2", "3", "2"),
        ("r", "3", "3", "inf"),
    ] {
        student.tap(path).fill("Value", value).fill("Last α", alpha).fill("Last β", beta);
    }
    student.tap_edge("r.1.1").tap_edge("r.1.2").tap("r.0.0").press("Strategy");
}

#[test]
fn homework_offers_no_solution_and_no_other_rules() {
    for manner in ["Fill in", "Guide me"] {
        let mut student = Visitor::with_homework(&saved(AIMA, manner));
        for label in ["Explore", "Check", "Show me", "Another", "Alpha-beta cuts", "Fill in"] {
            assert!(!student.has(label), "{label}");
        }
        let link = student.link.clone();
        assert_eq!(student.act(json!({ "do": "go", "screen": "explore" })).link, link);
        assert!(student.file("SVG")["error"].is_string());
        assert_eq!(student.file("answers")["error"], "Write your name first.");
    }
}

#[test]
fn filled_in_pictures_are_marked() {
    let (saved, folder) = (saved(AIMA, "Fill in"), class());
    let mut student = Visitor::with_homework(&saved);
    hand_in(&mut student, "Cy Blank", &folder);
    fill_in(&mut student);
    assert_eq!(hand_in(&mut student, "Ana Sá", &folder), "Ana-Sá-007.csv");
    student.tap("r.2").fill("Value", "1");
    hand_in(&mut student, "=Bo, \"Slip\"", &folder);
    let mut shares = shares(&saved, &folder);
    shares.sort_by(f64::total_cmp);
    assert!(
        shares[0] == 0.0 && shares[1] > 0.7 && shares[1] < 1.0 && shares[2] == 1.0,
        "{shares:?}"
    );
}

/// Tries the buttons and the texts in turn, on a copy of the page, and gives the answer that is right.
fn answer_rightly(student: &mut Visitor) {
    let texts = ["-inf", "inf", "2", "3", "1, 2, 3"];
    let fields: Vec<&str> =
        ["α", "β", "Your answer"].into_iter().filter(|label| student.has(label)).collect();
    let before = student.memory.clone();
    for attempt in 0..texts.len().pow(2) {
        student.memory = before.clone();
        student.act(json!({ "do": "retry" }));
        for (field, text) in fields.iter().zip([attempt % texts.len(), attempt / texts.len()]) {
            student.fill(field, texts[text]);
        }
        student.press(if fields.is_empty() { ["Cut", "Go on"][attempt % 2] } else { "Answer" });
        if student.says().contains("Right.") {
            return;
        }
    }
    panic!("{}", student.says());
}

#[test]
fn first_answers_to_questions_are_marked() {
    let (saved, folder) = (saved(AIMA, "Guide me"), class());
    for (name, is_careless) in [("Ana", false), ("Bo", true)] {
        let mut student = Visitor::with_homework(&saved);
        while !student.says().contains("Score:") {
            if is_careless && student.says().contains("What value does B") {
                student.fill("Your answer", "12").press("Answer");
            }
            answer_rightly(&mut student);
        }
        student.expect(if is_careless { "12 of 13" } else { "13 of 13" });
        hand_in(&mut student, name, &folder);
    }
    let shares = shares(&saved, &folder);
    assert!(shares[0] == 1.0 && shares[1] > 0.5 && shares[1] < 1.0, "{shares:?}");
}

#[test]
fn saved_answers_open_again_in_their_own_homework() {
    let mut student = Visitor::with_homework(&saved(AIMA, "Fill in"));
    fill_in(&mut student);
    let file = student.fill("Your name", "Ana").file("answers");
    let open = json!({ "do": "file", "bytes": file["text"].as_str().unwrap().as_bytes() });

    let mut later = Visitor::with_homework(&saved(AIMA, "Fill in"));
    assert_eq!(later.act(open.clone()).file("answers"), file);
    Visitor::with_homework(&saved("practice?example=chance", "Fill in"))
        .act(open.clone())
        .expect("another exercise");
    Visitor::at("").act(open).press("Check").expect("Correct.");
}

#[test]
fn every_example_can_be_set_and_a_blank_file_earns_nothing() {
    let scene = Visitor::at("practice?example=aima").scene;
    let examples = parts(&scene["side"]).into_iter().find_map(|part| part["choices"].as_array());
    let mut set = 0;
    for example in examples.unwrap() {
        let mut teacher = Visitor::at("practice?example=aima");
        let saved = teacher.choose(example[1].as_str().unwrap()).scene["homework"].clone();
        if saved.is_null() {
            let said = teacher.says();
            assert!(said.contains("too large") || said.contains("Random playouts"), "{said}");
            continue;
        }
        let folder = class();
        hand_in(&mut Visitor::with_homework(&saved), "Ana", &folder);
        assert_eq!(shares(&saved, &folder), [0.0], "{example}");
        set += 1;
    }
    assert!(set >= 12, "{set}");
}

#[test]
fn answers_stored_by_a_release_open_from_the_browser_and_from_a_file() {
    let handed_in = include_str!("../../stored/homework/class/answers.csv");
    let saved = saved(AIMA, "Fill in");

    let mut returning = Visitor::with_homework(&saved);
    returning.memory = include_str!("../../stored/homework/memory.json").into();
    returning.act(json!({ "do": "open", "link": saved[0], "languages": [], "homework": saved[1] }));
    let mut elsewhere = Visitor::with_homework(&saved);
    elsewhere.act(json!({ "do": "file", "bytes": handed_in.as_bytes() }));

    for mut student in [returning, elsewhere] {
        assert_eq!(student.control("Your name")["text"], "Inês Conceição");
        let folder = class();
        folder.put("class/again.csv", student.file("answers")["text"].as_str().unwrap());
        assert_eq!(shares(&saved, &folder), [1.0]);
    }
}

#[test]
fn a_student_who_never_taps_the_picture_can_earn_every_mark() {
    let (saved, folder) = (saved(AIMA, "Fill in"), class());
    let mut student = Visitor::with_homework(&saved);
    for (value, alpha, beta) in
        [("3", "-inf", "3"), ("2", "3", "2"), ("2", "3", "2"), ("3", "3", "inf")]
    {
        student.press("Next node").fill("Value", value).fill("Last α", alpha).fill("Last β", beta);
        if student.has("L5=4") {
            student.press("L5=4").press("L6=6");
        }
    }
    student.press("Next node").expect("save your answers");
    hand_in(&mut student, "Ana", &folder);
    assert_eq!(shares(&saved, &folder), [1.0]);
}

#[test]
fn a_tree_on_its_side_says_where_left_is() {
    let link = "practice?tree=[[[4,9],[6,2]],[[3,8],[7,10]],[[5,1],[6,7]]]&algorithm=alphabeta";
    for (width, is_turned) in [(390, true), (1366, false)] {
        let mut student = Visitor::at(link);
        student.act(json!({ "do": "resize", "window": { "width": width, "height": 720 } }));
        assert_eq!(student.says().contains("left is at the top"), is_turned);
    }
}
