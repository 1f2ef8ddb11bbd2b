//! The quiz, read by the rules of Moodle's cloze importer and graded by those of its gaps.

use crate::program::run_in;

#[derive(Debug)]
struct Gap {
    kind: String,
    /// Each option as Moodle stores it, and whether it is right.
    options: Vec<(String, bool)>,
}

fn decoded(text: &str) -> String {
    let mut parts = text.split('&');
    let mut plain = parts.next().unwrap().to_owned();
    for part in parts {
        let (name, rest) = part.split_once(';').unwrap();
        let named = [("amp", '&'), ("lt", '<'), ("gt", '>'), ("quot", '"')]
            .into_iter()
            .find(|pair| pair.0 == name);
        plain.push(
            named
                .map_or_else(|| char::from_u32(name[1..].parse().unwrap()).unwrap(), |pair| pair.1),
        );
        plain += rest;
    }
    plain
}

/// An option ends at `~`, `#` or `}`, unless a backslash comes before it.
fn gaps(text: &str) -> Vec<Gap> {
    let mut gaps = Vec::new();
    for piece in text.split('{').skip(1) {
        let [weight, kind, body] = Vec::from_iter(piece.splitn(3, ':'))[..] else {
            panic!("{piece}")
        };
        assert!(weight.parse::<u8>().is_ok());
        let (mut options, mut option) = (Vec::new(), String::new());
        for letter in body.chars() {
            if !"~#}".contains(letter) || option.ends_with('\\') {
                option.push(letter);
                continue;
            }
            assert_ne!(letter, '#', "the rest of {option} would be feedback");
            let text = option.strip_prefix('=').or(option.strip_prefix("%0%")).unwrap_or(&option);
            options.push((decoded(&text.replace("\\#", "#")), option.starts_with('=')));
            option.clear();
            if letter == '}' {
                break;
            }
        }
        assert!(
            options.iter().any(|option| option.1) && options.len() > 1,
            "the import would fail on {piece}"
        );
        gaps.push(Gap { kind: kind.into(), options });
    }
    gaps
}

impl Gap {
    fn takes(&self, answer: &str) -> bool {
        self.kind == "SHORTANSWER"
            && self
                .options
                .iter()
                .any(|(text, is_right)| *is_right && text.to_lowercase() == answer.to_lowercase())
    }

    /// What a browser shows of the options that are right, or of those that are wrong.
    fn shown(&self, right: bool) -> Vec<String> {
        self.options
            .iter()
            .filter(|option| option.1 == right)
            .map(|option| decoded(&option.0))
            .collect()
    }
}

/// The file, and the text of each question.
fn quiz(flags: &str) -> (String, Vec<String>) {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), &format!("worksheet {flags} -o quiz.xml"), b"").text();
    let file = std::fs::read_to_string(folder.path().join("quiz.xml")).unwrap();
    let texts = file
        .split("<questiontext")
        .skip(1)
        .map(|rest| rest.split_once("]]>").unwrap().0.to_owned())
        .collect();
    (file, texts)
}

#[test]
fn a_number_is_right_however_it_is_written() {
    for (tree, right, wrong) in [
        ("chance[1,2,4]", &["7/3", "2.33", "2,33", "2.3333"][..], &["7", "2.3", "2.34"][..]),
        ("chance[0,0,0.01]", &["1/300", "0.0033"], &["0", "0.00", "0.01"]),
        ("[-3,-5]", &["-3", "−3", "-3.0"], &["3", "-5"]),
        ("[inf,1]", &["inf", "+inf", "∞", "+∞", "Infinity"], &["-inf", "1"]),
        ("[0.5,0]", &["0.5", "0,5", "1/2", "0.50"], &["1"]),
    ] {
        let root = &gaps(&quiz(&format!("--tree {tree}")).1[0])[0];
        assert!(
            right.iter().all(|answer| root.takes(answer))
                && !wrong.iter().any(|answer| root.takes(answer)),
            "{root:?}"
        );
    }
}

#[test]
fn inner_values_and_skipped_leaves_have_gaps() {
    let (file, texts) = quiz("--example aima --algorithm alphabeta");
    let gaps = gaps(&texts[0]);
    let answers = ["3", "3", "inf", "3", "-inf", "3", "<=2", "3", "2", "2", "3", "2"];
    assert!(
        gaps.len() == 14 && gaps.iter().zip(answers).all(|(gap, answer)| gap.takes(answer)),
        "{gaps:?}"
    );
    assert_eq!([gaps[12].shown(true), gaps[13].shown(true)], [vec!["L5", "L6"], vec!["B"]]);
    assert!(
        texts[0].contains("C (MIN) has the children L4 = 2; L5 = 4; L6 = 6.")
            && !texts[0].contains("Cross out")
    );
    assert!(file.contains("<question type=\"category\">"));
}

#[test]
fn names_stay_as_they_are() {
    let tree = r#"--tree '{"children":[{"name":"up/left\\","value":2},{"name":"=a~b#c}","value":1},{"name":"%50%<i>&amp;","value":0}]}'"#;
    let choice = gaps(&quiz(tree).1[0]).pop().unwrap();
    assert_eq!(
        [choice.shown(true), choice.shown(false)],
        [vec!["up/left\\"], vec!["=a~b#c}", "%50%<i>&amp;"]]
    );
}

#[test]
fn copying_earns_nothing_and_a_list_gives_nothing_away() {
    let counts = &quiz("--example counts --playouts win").1[0];
    // Four counts change, a node is added, and the other four stay.
    assert_eq!(counts.matches("{0:SHORTANSWER").count(), 4);

    let strategy = gaps(&quiz("--example galo --ask successors,strategy").1[0]).pop().unwrap();
    assert!(!strategy.options.iter().any(|option| option.0.contains("b2")), "{strategy:?}");

    let (file, texts) = quiz("--game nim:3 --plies 0 --ask move");
    assert_eq!(gaps(&texts[0])[0].shown(true), ["3>0"]);
    assert!(file.contains("&amp;\\#62;") && !file.contains("&amp;#62;"));
}

#[test]
fn every_kind_of_question_can_be_imported() {
    let plan = format!("--plan '{}/examples/data/exam.toml'", env!("CARGO_MANIFEST_DIR"));
    for flags in [
        "--game nim:2,3",
        "--players 3 --sum 9",
        "--algorithm mcts",
        "--game ttt --plies 1 --depth 1 --ask successors",
        &plan,
    ] {
        let texts = quiz(&format!("{flags} --seed 1 --count 3")).1;
        assert!(texts.len() >= 3 && texts.iter().all(|text| !gaps(text).is_empty()), "{flags}");
    }
}

#[test]
fn sets_are_told_apart_and_thirty_variants_fit_an_upload() {
    let name = |file: &str| {
        file.split_once("<name>").unwrap().1.split_once("</name>").unwrap().0.to_owned()
    };
    let (thirty, other) = (quiz("--seed 1 --count 30").0, quiz("--seed 2").0);
    assert!(thirty.len() < 2_000_000 && name(&thirty) != name(&other), "{}", thirty.len());
}
