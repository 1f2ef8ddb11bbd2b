//! Whatever a report prints as an answer, `check` accepts.

use plytree::app::{self, Request};

use crate::program::run;
use crate::random::{Model, Plain, Random};
use crate::world::Memory;

/// Each flag of `check`, with its labels in a report.
const LINES: [(&str, [&str; 2]); 5] = [
    ("value", ["Value", "Valor"]),
    ("move", ["Best move", "Melhor jogada"]),
    ("strategy", ["Strategy (*)", "Estratégia (*)"]),
    ("scored", ["Leaves scored", "Folhas avaliadas"]),
    ("pruned", ["Pruned", "Podados"]),
];

fn output(command: &str, options: &[(&str, String)]) -> String {
    let (mut request, world) = (Request::new(command).unwrap(), Memory::answering(&[]));
    for (name, text) in options {
        request.set(name, text).unwrap();
    }
    app::run(&request, &world);
    String::from_utf8(world.shown.take()).unwrap() + &world.told.take()
}

/// The text after a label, with the lines that it runs on to.
fn fact(report: &str, label: &str) -> Option<String> {
    let (_, rest) = report.split_once(&format!("\n{label}:"))?;
    let mut lines = rest.lines();
    let first = lines.next()?;
    let all = [first].into_iter().chain(lines.take_while(|line| line.starts_with(' ')));
    Some(all.map(str::trim).collect::<Vec<_>>().join(" "))
}

/// Names repeat in it, as they do where moves are called `left` and `right`.
fn with_few_names(node: &Plain, random: &mut Random) -> String {
    let name = random.pick(&["", "", "", "a", "b", "E", "\"7\""]);
    if node.children.is_empty() {
        return format!("{name}{}{}", if name.is_empty() { "" } else { "=" }, node.value);
    }
    let children: Vec<_> =
        node.children.iter().map(|child| with_few_names(child, random)).collect();
    format!("{name}[{}]", children.join(", "))
}

fn exercise(random: &mut Random) -> Vec<(&'static str, String)> {
    use plytree::Role::{Chance, Max, Min};
    let algorithm = random.pick(&["alphabeta", "negamax-alphabeta"]);
    let mut options =
        vec![("algorithm", algorithm.into()), ("order", random.pick(&["left", "right"]).into())];
    match random.below(6) {
        0 => options.push(("tree", Model::new(random, &[Max, Min, Chance]).text())),
        1 | 2 => {
            let tree = Plain::new(random);
            options.push(("tree", with_few_names(&tree, random)));
            options.push(("root", random.pick(&["max", "min"]).into()));
        }
        3 => {
            let mut tuple = || {
                let (first, second) = (random.below(5), random.below(5));
                format!("({first},{second},{})", 8 - first - second)
            };
            let mut node = || format!("[{},{},{}]", tuple(), tuple(), tuple());
            let tree = format!("[{},{},{}]", node(), node(), node());
            return vec![("tree", tree), ("sum", "8".into()), ("leaf-range", "0,8".into())];
        }
        _ => {
            let (game, moves) = random.pick(&[
                ("ttt", ""),
                ("ttt", "b2"),
                ("ttt", "a1 b2 c3"),
                ("connect4", "4"),
                ("connect:4,3,3", "12"),
                ("nim:2,2,3", ""),
                ("subtract:7,3", ""),
                ("grundy:9", ""),
            ]);
            let depth = (2 + random.below(2)).to_string();
            options.truncate(1 + random.below(2));
            options.extend([("game", game.into()), ("moves", moves.into()), ("depth", depth)]);
        }
    }
    options
}

#[test]
fn check_accepts_each_answer_that_a_report_prints() {
    let (mut random, mut checked) = (Random::new(23), [[0; 2]; LINES.len()]);
    for round in 0..300 {
        let (options, lang) = (exercise(&mut random), round % 2);
        let in_lang = [&options[..], &[("lang", ["en", "pt"][lang].into())]].concat();
        let report = output("search", &in_lang);
        for (line, (flag, labels)) in LINES.iter().enumerate() {
            let Some(answer) = fact(&report, labels[lang]) else { continue };
            let verdict = output("check", &[&options[..], &[(flag, answer.clone())]].concat());
            assert!(verdict.contains("Correct."), "{options:?} --{flag} {answer}: {verdict}");
            checked[line][lang] += 1;
        }
    }
    assert!(checked.concat().iter().all(|&count| count > 50), "{checked:?}");
}

#[test]
fn a_printed_answer_with_one_part_changed_is_wrong() {
    // With every score 0, each of MAX's later moves is cut after MIN's first reply.
    let columns = "--game connect:3,3,3 --preset aima --symmetry off --eval zero --cut equal";
    for (flags, right, wrong) in [
        (columns, "--scored 1-1,1-2,1-3,2-1,3-1", "--scored 1-1,1-2,1-3,2-2,3-1"),
        (columns, "--pruned '2, 2; 2, 3; 3, 2; 3, 3'", "--pruned '2, 1; 2, 3; 3, 2; 3, 3'"),
        (columns, "--pruned '2, 3 at state 6; 2, 3 at state 8'", "--pruned '2, 3 at state 6'"),
        ("", "--strategy '1, 4, 5 (b2, a1)'", "--strategy '1, 4, 5 (a1, b2)'"),
        ("--tree chance[1,2,4]", "--value '7/3 ≈ 2.33'", "--value '8/3 ≈ 2.67'"),
        ("--example aima", "--move 'B (1st of 3)'", "--move 'C (tied with B)'"),
    ] {
        let statuses = [right, wrong].map(|answer| run(&format!("check {flags} {answer}")).status);
        assert_eq!(statuses, [0, 1], "{right}");
    }
}
