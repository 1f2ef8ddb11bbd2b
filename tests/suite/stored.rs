//! Links, plans, answer forms, a set's record, homework and messages, as releases have stored them.
//! The samples must never change.

use std::fs;
use std::path::{Path, PathBuf};

use plytree::app::Request;
use serde_json::{Value, json};

use crate::program::{column, run_in};

fn stored(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored").join(name)
}

fn folder() -> PathBuf {
    stored("classroom")
}

fn sample(name: &str) -> String {
    fs::read_to_string(folder().join(name)).unwrap()
}

#[test]
fn a_link_asks_for_what_it_did() {
    for (link, command) in [
        (
            "#step?example=aima&algorithm=alphabeta&at=15",
            "step --example aima --algorithm alphabeta --at 15",
        ),
        (
            "#search?tree=In%C3%ADcio%5B%5B3%2C12%5D%2C%5B2%2C1e%2B1%5D%5D&transpositions&lang=pt",
            "search --tree Início[[3,12],[2,1e+1]] --transpositions --lang pt",
        ),
        (
            "#compare?eval=galo&eval=w%2Ax2%2Bx1&vary=w%3D1%2E%2E3&version=1",
            "compare --eval galo --eval w*x2+x1 --vary w=1..3",
        ),
        ("#practice?seed=7&min-cuts=2", "practice --seed 7 --min-cuts 2"),
        ("#when?tree=[[3,12],[x,4]]&move=C", "when --move C --tree [[3,12],[x,4]]"),
    ] {
        assert_eq!(Request::from_link(link).unwrap().arguments().join(" "), command);
    }
}

#[test]
fn a_plan_and_a_seed_give_the_same_exam() {
    let out = tempfile::tempdir().unwrap();
    fs::write(out.path().join("plan.toml"), sample("plan.toml")).unwrap();
    run_in(out.path(), "worksheet --plan plan.toml --count 2 --seed 1 -o exam.pdf", b"").text();
    let made = fs::read_to_string(out.path().join("exam-forms/set.json")).unwrap();
    let [made, stored] =
        [made, sample("set.json")].map(|text| serde_json::from_str::<Value>(&text).unwrap());
    for key in ["set", "title"] {
        assert_eq!(made[key], stored[key]);
    }
    let questions = |record: &Value| {
        let variants = record["variants"].as_array().unwrap().iter();
        variants.flat_map(|questions| questions.as_array().unwrap().clone()).collect::<Vec<_>>()
    };
    assert_eq!(questions(&made).len(), questions(&stored).len());
    for (made, stored) in questions(&made).iter().zip(questions(&stored)) {
        assert_eq!([&made["ask"], &made["points"]], [&stored["ask"], &stored["points"]]);
        // A record now also has the conventions that were left to their defaults.
        for (flag, value) in stored["flags"].as_object().unwrap() {
            assert_eq!(&made["flags"][flag], value);
        }
    }
}

/// Questions 1 and 3 are right. In question 2, one of three values is wrong and is carried up.
#[test]
fn forms_get_the_same_marks_from_their_record() {
    let marks = run_in(&folder(), "mark forms --set . --format json", b"").json();
    for (key, right) in
        [("marks", json!({"q1": 11, "q2": 4, "q3": 3})), ("name", json!("Inês Conceição"))]
    {
        assert_eq!(column(&marks["results"], key), json!([right, right, right]));
    }
}

/// The page is as it was saved, less its scripts and style. Every answer is right.
#[test]
fn homework_gets_the_same_marks_from_its_page() {
    let command = "mark class --set homework.html --format json";
    let result = &run_in(&stored("homework"), command, b"").json()["results"][0];
    assert_eq!([&result["mark"], &result["out_of"]], [10, 10]);
    assert_eq!([&result["name"], &result["number"]], ["Inês Conceição", "007"]);
}

/// Every answer is right, and the pruned leaves are marked by a word that only the record knows.
#[test]
fn a_record_and_a_file_keep_a_courses_own_words() {
    let folder = stored("own-words");
    let result = &run_in(&folder, "mark forms --set . --format json", b"").json()["results"][0];
    assert_eq!([&result["mark"], &result["out_of"]], [7, 7]);

    let out = tempfile::tempdir().unwrap();
    for file in ["plan.toml", "fr.ftl"] {
        fs::copy(folder.join(file), out.path().join(file)).unwrap();
    }
    run_in(out.path(), "worksheet --plan plan.toml -o exam.tex", b"").text();
    assert!(fs::read_to_string(out.path().join("exam.tex")).unwrap().contains("Arbres de jeu"));
}

#[test]
fn a_column_that_a_student_adds_shifts_nothing() {
    let out = tempfile::tempdir().unwrap();
    fs::write(out.path().join("set.json"), sample("set.json")).unwrap();
    let mark = |change: fn(&mut Vec<&str>)| {
        let mut text = String::new();
        for line in sample("forms/filled.csv").lines() {
            let mut cells: Vec<_> = line.split(';').collect();
            change(&mut cells);
            text += &(cells.join(";") + "\n");
        }
        fs::write(out.path().join("changed.csv"), text).unwrap();
        run_in(out.path(), "mark changed.csv --set . --format json", b"")
    };
    assert_eq!(mark(|cells| cells.insert(2, "7")).json()["results"][0]["mark"], 18);
    assert_eq!(mark(|cells| cells.insert(5, "7")).json()["results"][0]["mark"], 18);
    assert!(mark(|cells| cells.retain(|cell| !cell.contains("value"))).stdout.contains("removed"));
}

#[test]
fn a_later_version_is_refused_as_such() {
    let error = Request::from_link("#search?version=2&example=aima").unwrap_err();
    assert!(error.to_string().contains("later plytree"), "{error}");
    for (name, now, later, command) in [
        ("plan.toml", "version = 1", "version = 2", "worksheet --plan plan.toml"),
        ("set.json", "\"schema\": 1", "\"schema\": 3", "mark forms --set ."),
        ("forms/filled.csv", "plytree-form:1", "plytree-form:2", "mark forms --set ."),
    ] {
        let out = tempfile::tempdir().unwrap();
        fs::create_dir(out.path().join("forms")).unwrap();
        for file in ["set.json", "forms/filled.csv"] {
            fs::write(out.path().join(file), sample(file)).unwrap();
        }
        fs::write(out.path().join(name), sample(name).replace(now, later)).unwrap();
        let run = run_in(out.path(), command, b"");
        assert_eq!(run.status, 2);
        assert!((run.stdout + &run.stderr).contains("later plytree"), "{name}");
    }
}
