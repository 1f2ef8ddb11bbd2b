//! A class's files: nothing is lost, nothing runs unasked, and the teacher has the last word.

use std::fs;

use serde_json::json;

use crate::program::{Folder, column};

const PLAN: &str = "[[question]]\npoints = 4\ntree = [[3,5],[2,9]]\nask = \"values\"\n\
                    [[question]]\npoints = 6\ntext = \"Why does move order matter?\"\n";

/// A folder with the exam of `PLAN`, and the start of its forms.
fn exam() -> (Folder, String) {
    let folder = Folder::new();
    folder.put("plan.toml", PLAN);
    folder.run("worksheet --plan plan.toml -o exam.tex").text();
    let made: serde_json::Value =
        serde_json::from_str(&folder.text("exam-forms/set.json")).unwrap();
    let start = format!("plytree-form:1:{}:1,\n", made["set"].as_str().unwrap());
    (folder, start)
}

fn form(start: &str, name: &str, number: &str, root: i32) -> String {
    format!("{start}name,,,{name}\nnumber,,,{number}\n1:r,,,{root}\n1:r.0,,,3\n1:r.1,,,2\n")
}

fn in_one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn the_teachers_marks_outlast_marking_again() {
    let (folder, start) = exam();
    folder.put("in/ana.csv", form(&start, "Ana", "007", 3));
    folder.put("in/rui.csv", form(&start, "Rui", "8", 4));
    let run = folder.run("mark in --set exam-forms --format json");
    assert!(in_one_line(&run.stderr).contains("question 2 has no mark yet for 2"));
    assert_eq!(column(&run.json()["results"], "mark"), json!([4, 2.67]));

    let own = "student;question;mark;comment\r\n7;2;5,5;Good\r\nRUI;Q1;4;\r\nrui.csv;2;0;\r\nEva;1;3;paper\r\n";
    folder.put("exam-forms/my-marks.csv", own);
    for _ in 0..2 {
        let marks = folder.run("mark in --set exam-forms --format json --feedback back").json();
        assert_eq!(column(&marks["results"], "mark"), json!([9.5, 4, 3]));
    }
    assert_eq!(folder.text("exam-forms/my-marks.csv"), own);

    for (row, said) in [
        ("Ana,2,7", "from 0 to 6"),
        ("Ana,3,1", "no question 3"),
        ("Ana,2,3,5", "3.5"),
        ("Ana,2,1\n007,2,2", "two marks"),
        ("Ana,2,1\nin/ana,2,2", "two marks"),
        ("Anna,2,1", "did you mean Ana?"),
    ] {
        folder.put("exam-forms/my-marks.csv", format!("student,question,mark,comment\n{row}\n"));
        let refusal = in_one_line(&folder.run("mark in --set exam-forms").refusal(2));
        assert!(refusal.contains(said) && refusal.contains("my-marks.csv"), "{refusal}");
    }
}

#[test]
fn files_that_may_be_one_students_are_pointed_out() {
    let (folder, start) = exam();
    for (file, name, number) in [
        ("a", "Ana Sá", "1"),
        ("b", "ANA  SÁ", "2"),
        ("c", "Rui", "3"),
        ("d", "Eva", "3"),
        ("e", "Eva", "3"),
    ] {
        folder.put(&format!("in/{file}.csv"), form(&start, name, number, 3));
    }
    folder.put("in/f.csv", form(&start, "Zé", "31415", 31415));
    let told = in_one_line(&folder.run("mark in --set exam-forms").stderr);
    for said in [
        "f.csv: a value is the student's number",
        "b.csv both have the student",
        "d.csv have the number 3",
        "e.csv are identical",
    ] {
        assert!(told.contains(said), "{told}");
    }
}

#[test]
fn a_long_name_stops_nothing() {
    let (folder, start) = exam();
    folder.put("in/a.csv", form(&start, &"W".repeat(2 << 20), "1", 3));
    folder.put(&format!("in/{}.csv", "é".repeat(124)), form(&start, "Rui", "2", 3));
    let marks = folder.run("mark in --set exam-forms --format json --feedback back").json();
    assert_eq!(column(&marks["results"], "mark"), json!([4, 4]));
    assert_eq!(fs::read_dir(folder.path("back")).unwrap().count(), 2);
}

#[test]
fn nobodys_work_is_replaced() {
    let (folder, start) = exam();
    let leaves = folder.run("search --example galo --blank --format csv").text();
    let filled = leaves.replacen(",max,\n", ",max,7\n", 2).replacen(",max,7\n", ",max,\n", 1);
    assert_ne!(filled, leaves);
    for (file, text, command) in [
        ("galo.csv", filled, "search --example galo --blank -o galo.csv"),
        ("in/bob.csv", "my answers: 3, 2".into(), "mark in --set exam-forms -o in/bob.csv"),
        (
            "exam-forms/form-01.xlsx",
            form(&start, "Ana", "1", 3),
            "worksheet --seed 2 -o exam.tex --force",
        ),
    ] {
        folder.put(file, &text);
        assert!(folder.run(command).refusal(2).contains(file.rsplit('/').next().unwrap()));
        assert_eq!(folder.text(file), text);
    }
}

#[test]
fn a_set_is_written_whole_or_not_at_all() {
    let (folder, _) = exam();
    let [paper, record] = ["exam.tex", "exam-forms/set.json"].map(|name| folder.text(name));
    fs::remove_file(folder.path("exam.tex")).unwrap();
    fs::remove_file(folder.path("exam-key.tex")).unwrap();
    assert!(folder.run("worksheet --seed 2 -o exam.tex").refusal(2).contains("another set"));
    assert!(!folder.path("exam.tex").exists());

    folder.put("exam.tex", &paper);
    fs::create_dir(folder.path("exam-forms/form-02.xlsx")).unwrap();
    assert_eq!(folder.run("worksheet --seed 2 --count 2 -o exam.tex --force").status, 2);
    assert_eq!(["exam.tex", "exam-forms/set.json"].map(|name| folder.text(name)), [paper, record]);
}

#[cfg(unix)]
#[test]
fn a_file_starts_no_program_unasked() {
    let folder = Folder::new();
    folder.put("one.sh", "touch ran\nwhile read line; do echo 1; done\n");
    folder.put(
        "plan.toml",
        "[[question]]\nboard = \"XO./.X./O..\"\ndepth = 1\neval = \"exec:sh one.sh\"\n",
    );
    folder.put("entries.txt", "a = x1\nb = exec:sh one.sh\n");
    let has_run = || fs::remove_file(folder.path("ran")).is_ok();
    for command in [
        "match --entries entries.txt --depth 1 --openings 1",
        "compare --entries entries.txt --depth 1 --sample 5",
        "worksheet --plan plan.toml -o set",
    ] {
        assert!(folder.run(command).refusal(2).contains("--allow-exec") && !has_run(), "{command}");
        folder.run(&format!("{command} --allow-exec")).text();
        assert!(has_run(), "{command}");
    }
    let marks = folder.run("mark set --set set --format json").json();
    assert!(marks["results"][0]["out_of"].is_number() && !has_run());

    // The first records have only the flags.
    let mut record: serde_json::Value = serde_json::from_str(&folder.text("set/set.json")).unwrap();
    record["schema"] = 1.into();
    record.as_object_mut().unwrap().remove("replies").unwrap();
    folder.put("set/set.json", record.to_string());
    assert!(folder.run("mark set --set set").refusal(2).contains("--allow-exec") && !has_run());
    folder.run("mark set --set set --allow-exec").text();
    assert!(has_run());
}

#[test]
fn a_record_whose_key_is_not_the_searchs_marks_nobody() {
    let (folder, start) = exam();
    folder.put("in/ana.csv", form(&start, "Ana", "1", 3));
    folder.put(
        "exam-forms/set.json",
        folder.text("exam-forms/set.json").replace("values 2", "values 9"),
    );
    let refusal = in_one_line(&folder.run("mark in --set exam-forms").refusal(2));
    assert!(refusal.contains("does not give the key"), "{refusal}");
}

#[test]
fn a_paper_states_the_rules_that_it_is_marked_by() {
    let folder = Folder::new();
    for (flags, rule) in [
        ("--example chance", "two decimal places"),
        ("--example unknown --integers", "is a whole number"),
        ("--example unknown", "whole or not"),
        ("--example counts --playouts win", "ln N / n"),
        ("--example counts --playouts win", "The root counts the wins of"),
        ("--example galo --algorithm alphabeta", "depth limit from the first to the last"),
        ("--example galo", "a1 is the top left"),
        ("--game nim:2,3 --depth 2", "before and after"),
    ] {
        folder.run(&format!("worksheet {flags} -o one.tex --force")).text();
        assert!(folder.text("one.tex").contains(rule), "{flags}");
    }
    let paper = exam().0.text("exam.tex");
    assert_eq!(
        (paper.matches("begin{tikzpicture}").count(), paper.contains("Why does")),
        (1, true)
    );
}

#[test]
fn an_undecided_board_has_no_win_within_its_depth() {
    let (folder, mut decided) = (Folder::new(), 0);
    let is_decided = |flags: String| {
        let made =
            folder.run(&format!("generate --game ttt --plies 5 --format json {flags}")).json();
        let command = &made["command"].as_str().unwrap()["plytree".len()..];
        folder.run(&format!("{command} --format json")).json()["value"].as_i64().unwrap().abs()
            == 1000
    };
    for seed in 0..15 {
        decided += usize::from(is_decided(format!("--seed {seed} --algorithm minimax")));
        assert!(!is_decided(format!("--seed {seed} --algorithm minimax --undecided")));
    }
    assert!(decided > 0);
}

#[test]
fn answers_on_a_copied_tab_count() {
    let (folder, start) = exam();
    let mut workbook = rust_xlsxwriter::Workbook::new();
    for text in [format!("{start}name\n1:r\n1:r.0\n1:r.1\n"), form(&start, "Ana", "1", 3)] {
        let sheet = workbook.add_worksheet();
        for (row, line) in (0..).zip(text.lines()) {
            sheet.write_row(row, 0, line.split(',')).unwrap();
        }
    }
    workbook.save(folder.path("ana.xlsx")).unwrap();
    let marks = folder.run("mark ana.xlsx --set exam-forms --format json").json();
    assert_eq!(
        [&marks["results"][0]["mark"], &marks["results"][0]["name"]],
        [&json!(4), &json!("Ana")]
    );
}

#[test]
fn each_version_asks_as_much_about_its_unknown() {
    let folder = Folder::new();
    folder.run("worksheet --unknowns 1 --depth 2 --count 6 --seed 3000011 -o exam.tex").text();
    let record: serde_json::Value =
        serde_json::from_str(&folder.text("exam-forms/set.json")).unwrap();
    let variants = record["variants"].as_array().unwrap().iter();
    let counts: Vec<usize> =
        variants.map(|one| one[0]["ranges"].as_array().unwrap().len()).collect();
    assert!(counts[0] > 0 && counts == [counts[0]; 6], "{counts:?}");
    assert_eq!(folder.text("exam.tex").matches("For which").count(), 6 * counts[0]);
    folder.run("mark exam-forms --set exam-forms").text();
}

/// The tree is Russell and Norvig's: D's β goes from +∞ through 14 and 5 to 2, and B is best.
#[test]
fn answers_copied_from_the_paper_count() {
    let folder = Folder::new();
    let flags = "--example aima --algorithm alphabeta --ask alpha-beta,move";
    folder.run(&format!("worksheet {flags} -o set")).text();
    let record: serde_json::Value = serde_json::from_str(&folder.text("set/set.json")).unwrap();
    let start = format!("plytree-form:1:{}:1", record["set"].as_str().unwrap());
    for (beta, played, mark) in [
        ("inf, 14, 5, 2", "node B", 4.0),
        ("14 5 2", "nodo b", 4.0),
        ("2, 14", "B", 3.63),
        ("14,2", "node C", 2.63),
    ] {
        let rows = format!(
            "1:r;;;;-inf,3;inf\n1:r.0;;;;-inf;3\n1:r.1;;;;3;2\n1:r.2;;;;3;{beta}\n1:move;;;{played}"
        );
        folder.put("ana.csv", format!("{start};;;;;;\n{rows}\n"));
        let marks = folder.run("mark ana.csv --set set --format json").json();
        assert_eq!(marks["results"][0]["mark"].as_f64(), Some(mark), "{beta}");
    }
}

/// B's β falls to 3.5 and C's to 1000, which is then the root's α.
#[test]
fn a_list_of_changes_splits_no_number() {
    let folder = Folder::new();
    let flags = "--tree [[3.5,1000],[1000,1000]] --algorithm alphabeta --ask alpha-beta";
    folder.run(&format!("worksheet {flags} -o set")).text();
    let record: serde_json::Value = serde_json::from_str(&folder.text("set/set.json")).unwrap();
    let start = format!("plytree-form:1:{}:1", record["set"].as_str().unwrap());
    let mark = |of_b: &str, of_c: &str| {
        let rows = format!("1:r;;;;1000;inf\n1:r.0;;;;-inf;\"{of_b}\"\n1:r.1;;;;3.5;{of_c}");
        folder.put("ana.csv", format!("{start};;;;;;\n{rows}\n"));
        folder.run("mark ana.csv --set set --format json")
    };
    for of_b in ["inf, 3,5", "inf; 3,5", "inf 3,5", "inf,3.5"] {
        assert_eq!(mark(of_b, "inf, 1,000").json()["results"][0]["mark"], 3, "{of_b}");
    }
    assert!(in_one_line(&mark("3.5", "1 000").stderr).contains("1 000"));
}
