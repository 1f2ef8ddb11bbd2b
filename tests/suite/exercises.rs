//! Grading, practice, generation and worksheets.

use std::collections::HashSet;

use serde_json::{Value, json as value};

use crate::program::{column, json, run, run_in, run_with, text};

const AIMA: &str = "--example aima --algorithm alphabeta";

#[test]
fn right_answers_pass_in_any_form() {
    for answer in [
        "--from 4 --strategy 1,2,9 --value 12 --move c3",
        "--move 5",
        "--tree [[1],[1]] --strategy 1-4-5 --move c",
        "--tree chance[1,0,0] --value 0,33",
        &format!("{AIMA} --scored 3,12,8,2,14,5,2 --pruned 'L5 and L6' --cuts 1 --strategy A,B,L1"),
        &format!("{AIMA} --pruned L5=4,L6=6"),
        "--example deep-cut --cut equal --pruned L4,K,L9,G",
        "--example aima --algorithm minimax --pruned none",
    ] {
        assert_eq!(json(&format!("check {answer}"))["mistakes"], value!([]), "{answer}");
    }
}

#[test]
fn wrong_answers_are_explained() {
    for (answer, explanation) in [
        ("--algorithm alphabeta --strategy 1,2,8", "only a bound for state 2 (≤1)"),
        ("--algorithm alphabeta --move a1", "really worth −1"),
        ("--strategy 1,4", "goes on after state 4"),
        ("--strategy 1,4,6", "state 6 is worth 2"),
        ("--tree chance[1,0,0] --value 0.3", "weighted sum"),
        (&format!("{AIMA} --scored 3,12,8,2,4,14,5,2"), "C is at most 2"),
        (&format!("{AIMA} --pruned 4,6,2"), "L9 is not pruned"),
    ] {
        let run = run(&format!("check {answer} --format json"));
        assert_eq!(run.status, 1, "{answer}");
        let why = run.json()["mistakes"][0]["explanation"].to_string();
        assert!(why.contains(explanation), "{answer}: {why}");
    }
}

#[test]
fn slips_are_diagnosed() {
    for (answer, diagnosis) in [
        ("--tree [[10],[10,0]] --algorithm alphabeta --scored 10,10,0", "--cut strict"),
        (&format!("{AIMA} --scored 2,5,14,6,4,2,8,12,3"), "--order right"),
        ("--example deep-cut --cut equal --scored 3,17,2,15,2,5,3", "--deep-cuts off"),
        ("--example aima --value 6 --move C", "MAX and MIN are swapped"),
        ("--strategy 1,6,43", "--symmetry off"),
    ] {
        assert!(
            json(&format!("check {answer}"))["diagnoses"].to_string().contains(diagnosis),
            "{answer}"
        );
    }
}

/// The blank table of an exercise, filled in from its JSON.
fn filled_in(flags: &str) -> Vec<Vec<String>> {
    let search = json(&format!("search {flags}"));
    let path = |node: &Value| {
        node["path"]
            .as_array()
            .unwrap()
            .iter()
            .fold("r".to_owned(), |path, index| format!("{path}.{index}"))
    };
    let fill = |row: &str| {
        let mut cells: Vec<String> = row.split(',').map(Into::into).collect();
        match search["nodes"]
            .as_array()
            .unwrap()
            .iter()
            .find(|node| path(node) == cells[0] && node["status"] != "pruned")
        {
            Some(node) => {
                let last = |key: &str| {
                    node["updates"]
                        .as_array()
                        .unwrap()
                        .iter()
                        .rev()
                        .find_map(|update| update.get(key))
                        .unwrap_or(&node[key])
                };
                cells.splice(
                    4..7,
                    [&node["value"], last("alpha"), last("beta")]
                        .map(|value| value.to_string().replace('"', "")),
                );
            }
            None if cells[0] != "path" => cells[7] = "x".into(),
            None => {}
        }
        cells
    };
    text(&format!("search {flags} --blank --format csv")).lines().map(fill).collect()
}

fn mistakes(flags: &str, rows: &[Vec<String>]) -> Value {
    let sheet: String = rows.iter().map(|row| row.join(",") + "\n").collect();
    run_with(&format!("check {flags} --answers - --format json"), sheet).json()["mistakes"].clone()
}

#[test]
fn a_key_passes_and_any_one_wrong_entry_fails_there() {
    for (seed, shape) in
        ["", "--uneven --depth 4 --branching 2", "--chance --branching 2", "--game ttt --plies 5"]
            .into_iter()
            .enumerate()
    {
        let flags = json(&format!("generate --seed {seed} {shape}"))["command"]
            .as_str()
            .unwrap()
            .replace("plytree search", "");
        let key = filled_in(&flags);
        assert_eq!(mistakes(&flags, &key), value!([]), "{flags}");
        assert_eq!(
            run_with(
                &format!("check {flags} --answers -"),
                text(&format!("search {flags} --format csv"))
            )
            .status,
            0
        );
        for (row, cell) in (1..key.len()).flat_map(|row| (4..8).map(move |cell| (row, cell))) {
            let parent = key[row][0]
                .rsplit_once('.')
                .and_then(|(parent, _)| key.iter().find(|other| other[0] == parent));
            let is_searched = key[row][7].is_empty();
            // Below a pruned node there is nothing to get wrong.
            if !is_searched
                && (cell != 7
                    || key[row][4].is_empty()
                    || parent.is_some_and(|parent| parent[7] == "x"))
            {
                continue;
            }
            let mut wrong = key.clone();
            wrong[row][cell] = if cell < 7 {
                "777"
            } else if is_searched {
                "x"
            } else {
                ""
            }
            .into();
            let found = mistakes(&flags, &wrong);
            let path: Vec<u64> =
                key[row][0].split('.').skip(1).map(|index| index.parse().unwrap()).collect();
            // An x beside the value of a node that makes a cut is taken to mark that cut.
            let is_pruned_child = |other: &Vec<String>| {
                other[7] == "x"
                    && other[0].rsplit_once('.').is_some_and(|(above, _)| above == key[row][0])
            };
            let marks_cut = cell == 7 && is_searched && key.iter().any(is_pruned_child);
            let expected = if marks_cut { value!([]) } else { value!([path]) };
            assert_eq!(column(&found, "path"), expected, "{flags}: {:?}", wrong[row]);
        }
    }
}

#[test]
fn a_mistake_that_follows_is_told_from_a_new_one() {
    let mut sheet = filled_in(AIMA);
    // B is given its second leaf's value, the root takes that from B, and D is wrong by itself.
    for (row, value) in [(2, "8"), (1, "8"), (10, "5")] {
        sheet[row][4] = value.into();
    }
    let found = mistakes(AIMA, &sheet);
    assert_eq!(
        (column(&found, "path"), column(&found, "follows")),
        (value!([[0], [2], []]), value!([false, false, true]))
    );
}

#[test]
fn answers_may_be_given_as_the_report_prints_them() {
    let status = |flags: &str| run(&format!("check {flags}")).status;
    assert_eq!(status("--algorithm alphabeta --scored 5,6,7,8 --strategy b2,a1"), 0);
    assert_eq!(status(&format!("{AIMA} --pruned L6,L5")), 0);
    for wrong in ["--algorithm alphabeta --scored 5,6,8,7", "--strategy b2,b1", "--strategy b2"] {
        assert_eq!(status(wrong), 1, "{wrong}");
    }
    assert_eq!(status(&format!("{AIMA} --pruned L6,L4")), 1);
    assert!(run("compare --eval galo,aima").refusal(2).contains("--eval once for each"));
}

#[test]
fn a_cell_left_empty_excuses_no_later_mistake() {
    // B has no value. C's cut is missed: L5 is a new mistake, and only L6 follows.
    let sheet = "path,value,pruned\nr,3,\nr.0,,\nr.1,2,\nr.2,2,\n";
    let graded = run_with(&format!("check {AIMA} --answers -"), sheet).stdout;
    assert!(graded.contains("The value of B (r.0) is missing; it should be 3."), "{graded}");
    assert!(
        graded.contains("3 mistakes") && graded.matches("caused by an earlier one").count() == 1,
        "{graded}"
    );
}

#[test]
fn practice_shows_the_whole_tree_and_not_the_value_that_it_asks_for() {
    let session = run_with("practice --tree [[3,12],[2,4]]", "").stdout;
    let (given, asked) = session.split_once("Answer each question").unwrap();
    assert!(given.contains("└── L4 = 4"), "{given}");
    assert!(asked.contains("#2 B MIN\n") && asked.contains("does B (MIN) return"), "{asked}");
}

#[test]
fn a_sheet_reads_alike_from_any_spreadsheet() {
    let sheet = "Ficha 1;;\r\n\r\nPath;Value;Pruned\r\nr;\"1,5\";\r\nr.0; 1,50 ;FALSO\r\nr.1;<=1;\r\nr.1.1;0;X\r\n;;\r\n";
    let flags = "check --tree [[1.5],[1,0]] --cut equal --answers -";
    for bytes in [
        sheet.as_bytes().to_vec(),
        format!("\u{feff}{}", sheet.replace(';', "\t"))
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect(),
    ] {
        assert_eq!(run_with(flags, bytes).status, 0);
    }
    assert!(run_with(flags, "path,value\nr,1,5\n").refusal(2).contains("decimal comma"));
    assert!(run_with(flags, "path,value\nr.x,1\n").refusal(2).contains("line 2, column path"));
}

#[test]
fn practice_hints_then_explains_and_scores_by_kind() {
    let answers = "-inf inf\nnonsense\ngo\n7\n3\n3, inf\ngo\ngo\n2\n3\n1,2,3\n";
    let session = run_with("practice --tree [[3,12],[2,4]] --cut equal --format json", answers);
    assert!(
        session.stderr.contains("Not yet.")
            && session.stderr.contains("The answer is cut. Alpha cut"),
        "{}",
        session.stderr
    );
    let results = &session.json()["results"];
    assert_eq!(column(results, "kind"), value!(["value", "window", "cut", "strategy"]));
    assert_eq!(
        ["asked", "right", "after_hint"].map(|key| column(results, key)),
        [value!([3, 2, 2, 1]), value!([2, 2, 1, 1]), value!([1, 0, 0, 0])]
    );
}

#[test]
fn every_constraint_holds() {
    for seed in 0..8 {
        let asked = "--depth 4 --branching 2-3 --values -40..40 --min-cuts 4 --deep-cut --unique-best --no-ties";
        let tree =
            json(&format!("generate --seed {seed} {asked}"))["tree"].as_str().unwrap().to_owned();
        let search = |flags| json(&format!("search --tree {tree} {flags}"));
        let (equal, all) = (search("--cut equal"), search(""));
        assert!(equal["stats"]["cuts"].as_u64() >= Some(4));
        assert_eq!(equal["stats"], search("--cut strict")["stats"]);
        assert!(
            equal["stats"]["leaves"].as_u64()
                < search("--deep-cuts off")["stats"]["leaves"].as_u64()
        );
        let nodes = all["nodes"].as_array().unwrap();
        assert_eq!(
            nodes
                .iter()
                .filter(|node| node["parent"] == 1 && node["value"] == all["value"])
                .count(),
            1
        );
        let leaves: HashSet<_> = nodes
            .iter()
            .filter(|node| node["status"] == "leaf")
            .map(|node| node["value"].as_i64().unwrap())
            .collect();
        assert!(
            leaves.len() as u64 == all["stats"]["leaves"]
                && leaves.iter().all(|leaf| leaf.abs() <= 40)
        );
    }
    assert!(
        run("generate --branching 2 --depth 1 --min-cuts 1 --seed 1")
            .refusal(2)
            .contains("--min-cuts 1")
    );
    assert!(run("generate --values 1-5 --no-ties --seed 1").refusal(2).contains("only 5"));
    assert!(run("generate --depth 40 --seed 1").refusal(3).contains("20,000"));
}

/// These are a promise to users: never change them to make the test pass.
#[test]
fn a_seed_always_gives_the_same_exercise() {
    for (flags, exercise) in [
        ("--seed 1", "[[[11,12],[18,17]],[[7,4],[8,14]],[[15,20],[4,2]]]"),
        (
            "--seed 18446744073709551615 --branching 2-3 --depth 2 --values -9..9",
            "[[-7,-1],[4,4],[1,1]]",
        ),
        (
            "--seed 2 --uneven --depth 4 --branching 2 --deep-cut --no-ties",
            "[[[8,[12,10]],[16,4]],[[5,[9,6]],17]]",
        ),
        (
            "--seed 3 --chance --branching 2 --depth 2",
            "[chance[0.5: 10, 0.5: 7],chance[0.5: 14, 0.5: 11]]",
        ),
        ("--seed 4 --game ttt --plies 3", ".X./..X/O.."),
        ("--seed 5 --branching 2 --min-cuts 2", "[[[15,5],[15,19]],[[2,10],[8,6]]]"),
    ] {
        assert_eq!(text(&format!("generate {flags}")).lines().last(), Some(exercise), "{flags}");
    }
    let unseeded = run("generate");
    assert_eq!(
        unseeded.stdout,
        text(&format!(
            "generate --seed {}",
            unseeded.stderr.trim().strip_prefix("seed: ").unwrap()
        ))
    );
}

#[test]
fn a_class_set_is_distinct_and_alike_and_overwrites_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let make = |flags| {
        run_in(folder.path(), &format!("worksheet --count 4 --seed 1 --format json {flags}"), b"")
    };
    let commands = column(&make("").json()["results"], "command");
    let commands: HashSet<_> = crate::program::strings(&commands).into_iter().collect();
    let cuts: HashSet<_> = commands
        .iter()
        .map(|command| json(&command["plytree".len()..])["stats"]["cuts"].to_string())
        .collect();
    assert_eq!(
        (commands.len(), cuts.len(), folder.path().join("worksheets").read_dir().unwrap().count()),
        (4, 1, 14)
    );
    assert!(make("").refusal(2).contains("--force"));
    assert!(!make("--force").stderr.contains("older"));
    let fewer = run_in(folder.path(), "worksheet --count 3 --seed 2 --force", b"");
    assert!(fewer.status == 0 && fewer.stderr.contains("2 in all, such as key-04.pdf"));
}

#[test]
fn a_wide_tree_is_set_in_parts_that_hold_each_leaf_once() {
    let folder = tempfile::tempdir().unwrap();
    let leaves: Vec<_> = (101..165).map(|leaf| leaf.to_string()).collect();
    let command = format!("worksheet --tree {} --branching 4 --format latex", leaves.join(","));
    assert_eq!(run_in(folder.path(), &command, b"").status, 0);
    let sheet = std::fs::read_to_string(folder.path().join("worksheets/sheet-01.tex")).unwrap();
    assert!(sheet.contains("Part 1 of") && sheet.contains("Part 2 of"));
    let words: Vec<_> = sheet.split([' ', '{', '}']).collect();
    for leaf in &leaves {
        assert_eq!(words.iter().filter(|word| *word == leaf).count(), 1, "{leaf}");
    }
    let refusal =
        run_in(folder.path(), "worksheet --game connect4 --depth 3 -o big", b"").refusal(3);
    assert!(refusal.contains("--plies") && !refusal.contains("--branching"), "{refusal}");
}

#[test]
fn a_generated_board_has_no_win_in_one_by_default() {
    for seed in 0..12 {
        let made = text(&format!("generate --game ttt --seed {seed}"));
        let board = made.lines().last().unwrap();
        let nodes = json(&format!("search --board {board} --depth 1"))["nodes"].clone();
        assert_eq!(board.matches(['X', 'O']).count(), 4);
        assert!(nodes.as_array().unwrap().iter().all(|node| node["value"] != 1000), "{board}");
    }
}
