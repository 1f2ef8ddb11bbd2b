//! Plans, sheets, and a class's files.

use std::fs;
use std::io::Write;
use std::path::Path;

use serde_json::json;

use crate::marking::key_as_form;
use crate::program::{Folder, column, run_with, strings, text};

impl Folder {
    /// The LaTeX of a sheet and of its key.
    fn sheet(&self, flags: &str) -> [String; 2] {
        self.run(&format!("worksheet {flags} -o one.tex --force")).text();
        [self.text("one.tex"), self.text("one-key.tex")]
    }
}

#[test]
fn a_board_has_its_evaluation_stated_and_its_leaves_left_to_score() {
    let [sheet, key] = Folder::new().sheet("--board XO./.X./... --eval '77*x2-o1' --depth 1");
    for words in [
        "a leaf scores 77",
        "x2: lines with exactly 2 X and no O",
        "Score each leaf",
        "What is the strategy",
    ] {
        assert!(sheet.contains(words), "{words}");
    }
    // After O takes c1, X has one line of two and O one line of one.
    assert!(key.contains(" 76}") && !sheet.contains(" 76}"));
    assert!(run_with("practice --example galo", "").text().contains("a leaf scores"));
}

#[test]
fn a_question_gives_no_answer_away() {
    let colours = |flags: &str| {
        text(&format!("search --board XX./OO./... --depth 1 --format svg --hide strategy {flags}"))
            .matches("<rect")
            .count()
    };
    assert!(
        colours("--blank --ask move") + 2 <= colours("--hide legend"),
        "the winning line is picked out"
    );
    let folder = Folder::new();
    assert!(!folder.sheet("--tree [[3,12],[2,4]] --window 5,9")[0].contains("What is the root"));
    // Among twelve tosses of a coin there is a 1.
    let alike = folder
        .sheet("--count 6 --seed 1 --branching 12 --depth 1 --values 0-1 --algorithm minimax");
    assert!(!alike[0].contains("What is the root") && alike[0].contains("Which move"));
    assert!(folder.sheet("--count 6 --seed 1")[0].contains("Which leaves are pruned?"));
}

#[test]
fn a_keys_command_has_quotes_that_every_shell_reads() {
    let key = &Folder::new().sheet("--tree '[[3, 12],[2,4]]' --window 0,9")[1];
    assert!(
        key.contains("window \\textquotedbl{}0,9\\textquotedbl{}")
            && !key.contains("textquotesingle")
    );
}

#[test]
fn a_plan_is_refused_at_the_line_of_its_fault() {
    let folder = Folder::new();
    for (plan, said) in [
        ("title = \"A\"\n\n[[question]]\npoints = 2\nmin_cuts = 2\n", ["line 5", "min-cuts"]),
        ("titel = \"A\"\n[[question]]\n", ["line 1", "title"]),
        ("[[question]]\n[[question]]\ncut = \"maybe\"\n", ["line 3", "equal, strict"]),
        ("[[question]]\npoints = -1\n", ["line 2", "above 0"]),
        ("[question]\npoints = 1\n", ["line 1", "[[question]]"]),
        ("[[question]]\ntext = no quotes\n", ["line 2", "TOML"]),
        ("[[question]]\n\n[[question]]\ntree = \"[1,\"\n", ["question 2, line 3", "--tree"]),
        ("version = 2\n[[question]]\n", ["line 1", "later plytree"]),
        ("lang = \"pt\"\n[[question]]\n", ["line 1", "--lang on the command line"]),
    ] {
        folder.put("plan.toml", plan);
        let refusal = folder.run("worksheet --plan plan.toml --seed 1 -o exam.pdf").refusal(2);
        assert!(
            said.iter().all(|words| refusal.contains(words)) && refusal.contains("plan.toml"),
            "{refusal}"
        );
    }
    assert!(
        folder
            .run("worksheet --plan plan.toml --depth 3")
            .refusal(2)
            .contains("belongs in the plan")
    );
    let of_size = |bytes: usize| format!("[[question]]\n#{}", " ".repeat(bytes - 14));
    folder.put("plan.toml", of_size((1 << 20) + 1));
    assert!(
        folder.run("worksheet --plan plan.toml --seed 1 -o exam.pdf").refusal(3).contains("1 MiB")
    );
    assert_eq!(folder.path("").read_dir().unwrap().count(), 1);
    folder.put("plan.toml", of_size(1 << 20));
    assert_eq!(folder.run("worksheet --plan plan.toml --seed 1 -o exam.pdf").status, 0);
}

#[test]
fn an_exam_is_marked_from_its_record_alone() {
    let folder = Folder::new();
    folder.put("plans/t.tree", "[[3,12],[x,4]]");
    let plan = "\u{feff}title = \"Exame\"\r\n[[question]]\r\npoints = 2.5\r\ntree = [[3,5],[2,9]]\r\nask = [\"values\"]\r\n\
                [[question]]\r\npoints = 6\r\nfile = \"t.tree\"\r\nask = \"pruned\"\r\n[[question]]\r\npoints = 1\r\n";
    folder.put("plans/exam.toml", plan);
    let made = folder
        .run("worksheet --plan plans/exam.toml --count 2 --seed 4 -o exam.pdf --format json")
        .json();
    // A plan's first question has the seed's own trees, and each later one others.
    let third = made["results"][0]["commands"][2].as_str().unwrap();
    assert!(text("generate --seed 2000004").contains(third), "{third}");

    fs::remove_dir_all(folder.path("plans")).unwrap();
    let set = made["set"].as_str().unwrap();
    folder.put("in/ana.csv", format!("plytree-form:1:{set}:2,\nname,,,Ana\n1:r,,,3\n1:r.0,,,3\n1:r.1,,,2\n2:range1,,,x <= 3\n"));
    folder.put(
        "in/rui.csv",
        format!("plytree-form:1:{set}:1,\n1:r,,,9\n1:r.0,,,3\n1:r.1,,,9\n2:range1,,,x < 3\n"),
    );
    let marks = folder.run("mark in --set exam-forms --format json").json();
    assert_eq!(
        column(&marks["results"], "marks"),
        json!([{"q1": 2.5, "q2": 6, "q3": 0}, {"q1": 1.67, "q2": 0, "q3": 0}])
    );
    assert_eq!(column(&marks["results"], "out_of"), json!([9.5, 9.5]));
    assert_eq!(marks["common"][0]["students"], 2);
}

fn zipped(name: &str, contents: &[u8]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
    archive.write_all(contents).unwrap();
    archive.finish().unwrap().into_inner()
}

#[test]
fn a_file_that_cannot_be_marked_is_listed_and_stops_nothing() {
    let folder = Folder::new();
    let made = folder.run("worksheet --count 3 --seed 1 --format json -o set").json();
    let (set, commands) = (made["set"].as_str().unwrap(), column(&made["results"], "command"));
    let second = strings(&commands)[1];
    folder.put(
        "in/Ana_1_assignsubmission/form.csv",
        key_as_form(set, 2, second).replace("Zoë 2", "=1+1"),
    );
    folder.put("in/page.csv", text(&format!("{} --format csv", &second["plytree".len()..])));
    folder.put("in/.DS_Store", "x");
    folder.put("in/~$form.xlsx", "x");
    let form = fs::read(folder.path("set/form-01.xlsx")).unwrap();
    let bad = [
        ("bomb.xlsx", zipped("xl/worksheets/sheet1.xml", &vec![b' '; 9 << 20]), "8 MiB"),
        ("cut.xlsx", form[..form.len() / 2].to_vec(), "damaged"),
        (
            "later.csv",
            key_as_form(set, 2, second).replace("form:1", "form:2").into(),
            "later plytree",
        ),
        ("other.csv", key_as_form("0000", 2, second).into(), "another set"),
        ("rows.csv", (key_as_form(set, 2, second) + &"a\n".repeat(10_000)).into(), "10000 rows"),
        ("scan.pdf", b"%PDF-1.7".to_vec(), "not an answer form"),
        ("tree.csv", text("search --example aima --format csv").into(), "no variant"),
        ("variant.csv", key_as_form(set, 9, second).into(), "no variant 9"),
    ];
    for (name, bytes, _) in &bad {
        folder.put(&format!("in/{name}"), bytes);
    }
    let run = folder.run("mark in --set set --format json --feedback back");
    let marks: serde_json::Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!((run.status, column(&marks["results"], "variant")), (2, json!([2, 2])));
    assert_eq!(column(&marks["results"], "mark"), column(&marks["results"], "out_of"));
    for (failure, (name, _, said)) in marks["unreadable"].as_array().unwrap().iter().zip(&bad) {
        assert!(
            Path::new(failure["file"].as_str().unwrap()).ends_with(name)
                && failure["error"].as_str().unwrap().contains(said),
            "{failure}"
        );
    }
    assert!(folder.path("back/Ana_1_assignsubmission-form-feedback.pdf").is_file());

    // Every file has a row, a name is never a formula, and the table is not taken for a form.
    for _ in 0..2 {
        assert_eq!(folder.run("mark in --set set -o in/marks.csv").status, 2);
        assert!(
            folder.text("in/marks.csv").lines().count() == 11
                && folder.text("in/marks.csv").contains(",'=1+1,")
        );
    }
    assert!(folder.run("mark in --set set -o in/page.csv").refusal(2).contains("page.csv"));
}

#[test]
fn one_set_does_not_replace_the_record_of_another() {
    let folder = Folder::new();
    folder.run("worksheet --seed 1 -o set").text();
    let record = folder.text("set/set.json");
    assert!(!folder.run("worksheet --seed 1 -o set --format latex").stderr.contains("another set"));
    fs::remove_file(folder.path("set/key-01.pdf")).unwrap();
    fs::remove_file(folder.path("set/sheet-01.pdf")).unwrap();
    assert!(folder.run("worksheet --seed 2 -o set").stderr.contains("another set"));
    assert_eq!(folder.text("set/set.json"), record);
}

#[test]
fn practice_asks_for_the_parts_that_are_named() {
    let score = run_with(
        "practice --example galo --depth 1 --ask successors,move --format json",
        "a1 a3 b2\nc3, b3, b2\nb2\n",
    )
    .json();
    assert_eq!(
        score["results"],
        json!([
            {"kind": "successors", "asked": 1, "right": 0, "after_hint": 1},
            {"kind": "move", "asked": 1, "right": 1, "after_hint": 0},
        ])
    );
}

#[test]
fn odds_have_columns_that_are_numbers() {
    // Random play wins 737/1260 of tic-tac-toe as X, and draws 8/63.
    let table = text("match random random --format csv");
    let row: Vec<_> = table.lines().nth(1).unwrap().split(',').collect();
    assert!(table.starts_with("x,o,x_wins,draws,o_wins,x_wins_share,draws_share,o_wins_share\n"));
    assert_eq!(
        (row[2], row[5].parse(), row[6].parse()),
        ("737/1260", Ok(737.0 / 1260.0), Ok(8.0 / 63.0))
    );
}
