//! Every command, output and picture in the documents and in `--help` is current.
//!
//! In a `console` block, each `$ plytree` line is followed by its output, in which a line `...`
//! stands for any lines. In an `sh` block, each `plytree` command must succeed, unless its comment
//! starts with "exit 1".

use std::fs;
use std::path::{Path, PathBuf};

use plytree::app::Request;

use crate::program::{assert_stored, run_in, text};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn documents() -> Vec<(PathBuf, String)> {
    let pages = root().join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let pages = pages
        .filter(|path| path.extension().is_some_and(|extension| extension == "md"))
        .chain([root().join("README.md")]);
    pages
        .map(|path| (path.clone(), fs::read_to_string(path).unwrap().replace("\r\n", "\n")))
        .collect()
}

fn matches(expected: &[&str], actual: &[&str]) -> bool {
    match expected.split_first() {
        None => actual.is_empty(),
        Some((&"...", rest)) => (0..=actual.len()).any(|skipped| matches(rest, &actual[skipped..])),
        Some((line, rest)) => {
            actual.first().is_some_and(|first| first.replace('\u{a0}', " ").trim_end() == *line)
                && matches(rest, &actual[1..])
        }
    }
}

/// Whether a command can be run here without a file or a program of the reader's own.
fn stands_alone(command: &str) -> bool {
    !["exec:", ".py", "submissions", "positions.txt"].iter().any(|own| command.contains(own))
}

#[test]
fn the_documents_show_what_the_program_prints() {
    let (mut commands, mut stale) = (0, Vec::new());
    for (path, document) in documents() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir_all(folder.path().join("examples/data")).unwrap();
        for sample in ["examples/data/entries.txt", "examples/data/exam.toml"] {
            fs::copy(root().join(sample), folder.path().join(sample)).unwrap();
        }
        for block in document.split("```").skip(1).step_by(2) {
            let transcripts = block
                .strip_prefix("console")
                .into_iter()
                .flat_map(|block| block.split("\n$ plytree").skip(1));
            for lines in
                transcripts.map(|transcript| transcript.trim_end().lines().collect::<Vec<_>>())
            {
                let run = run_in(folder.path(), lines[0], b"");
                let output = run.stdout + &run.stderr;
                if !matches(&lines[1..], &output.lines().collect::<Vec<_>>()) {
                    stale.push(format!("{}: plytree{}\n{output}", path.display(), lines[0]));
                }
                commands += 1;
            }
            let lines = block.strip_prefix("sh\n").into_iter().flat_map(str::lines);
            for command in lines
                .filter_map(|line| line.strip_prefix("plytree"))
                .filter(|command| stands_alone(command))
            {
                let run = run_in(folder.path(), command, b"");
                if run.status != i32::from(command.contains("# exit 1")) {
                    stale.push(format!(
                        "{}: plytree{command}\nexit {}: {}",
                        path.display(),
                        run.status,
                        run.stderr
                    ));
                }
            }
        }
    }
    assert!(commands > 10 && stale.is_empty(), "{}", stale.join("\n"));
}

/// A picture's command is its title: `![…](img/a.svg "plytree search")`.
#[test]
fn the_pictures_are_current() {
    let mut pictures = 0;
    for (path, document) in documents() {
        for (before, after) in document.lines().filter_map(|line| line.split_once(".svg \"plytree"))
        {
            let file = path.with_file_name(format!("{}.svg", before.rsplit_once('(').unwrap().1));
            assert_stored(&file, &text(&format!("{} --format svg", after.trim_end_matches("\")"))));
            pictures += 1;
        }
    }
    assert!(pictures > 5);
}

#[test]
fn every_help_ends_with_examples_that_run() {
    let commands = Request::pages().into_iter().map(|page| page.name);
    for command in commands.chain(["messages", "completions", "man", ""]) {
        let (help, folder) = (text(&format!("{command} --help")), tempfile::tempdir().unwrap());
        let examples =
            help.split_once("Examples:\n").unwrap_or_else(|| panic!("{command} has no examples")).1;
        for example in examples
            .lines()
            .map(|line| line.trim().split("  ").next().unwrap())
            .filter(|line| stands_alone(line))
        {
            run_in(
                folder.path(),
                &example
                    .strip_prefix("plytree")
                    .unwrap()
                    .replace("--count 30", "--count 2")
                    .replace("--games 100", "--games 2"),
                b"",
            )
            .text();
        }
    }
}

/// cmd.exe knows no single quotes. Only a text with double quotes of its own needs them.
#[test]
fn examples_are_quoted_for_every_shell() {
    let helps = Request::pages().into_iter().map(|page| text(&format!("{} -h", page.name)));
    let texts: Vec<_> = documents().into_iter().map(|document| document.1).chain(helps).collect();
    let lines = texts.iter().flat_map(|text| text.lines());
    let commands =
        lines.filter_map(|line| line.trim_start_matches(['$', ' ']).strip_prefix("plytree "));
    let quoted = Vec::from_iter(commands.filter(|command| command.contains(['"', '\''])));
    let unportable: Vec<_> = quoted.iter().filter(|line| !line.contains('"')).collect();
    assert!(quoted.len() > 15 && unportable.is_empty(), "{unportable:#?}");
}

#[test]
fn every_link_between_the_documents_leads_somewhere() {
    let anchor = |heading: &str| -> String {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.chars().filter(|letter| letter.is_alphanumeric() || *letter == '-').collect()
    };
    let (mut links, mut broken) = (0, Vec::new());
    for (path, document) in documents() {
        let prose = document.split("```").step_by(2).collect::<String>();
        let prose = prose.split('`').step_by(2).collect::<String>();
        for link in prose.split("](").skip(1).filter_map(|rest| rest.split([')', ' ']).next()) {
            let (file, place) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let text = fs::read_to_string(&target).unwrap_or_default();
            let has_place = text.lines().any(|line| line.starts_with('#') && anchor(line) == place);
            // The packaged crate has none of the folders for developers.
            let is_left_out = !root().join("bench").exists()
                && [".github", "bench"].iter().any(|folder| link.contains(folder));
            if !link.starts_with("http")
                && !is_left_out
                && !(target.exists() && (place.is_empty() || has_place))
            {
                broken.push(format!("{}: {link}", path.display()));
            }
            links += 1;
        }
    }
    assert!(links > 50 && broken.is_empty(), "{broken:#?}");
}

/// The table of cuts in `conventions.md`.
#[test]
fn the_conventions_do_what_their_table_says() {
    for (flag, rows) in [
        ("--cut equal", ["L1=3, L2=17, L3=2, L5=15, L8=2, L10=3 Pruned", "I ≤2", "E ≥15"]),
        ("--cut strict", ["L8=2, L10=3, L11=2 Pruned", "I ≤2", "E ≥15"]),
        ("--deep-cuts off", ["L8=2, L9=5, L10=3 Pruned", "I ≤2", "E ≥15"]),
        ("--returns bound", ["Value: 3", "I ≤2", "E ≥3"]),
        ("--returns clamp", ["Value: 3", "I ≤3", "E ≥3"]),
        ("--window 4,10", ["Value: ≤3", "Best move: none", "A ≤3"]),
    ] {
        let printed = text(&format!("search --example deep-cut {flag}"));
        let printed = printed.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(rows.iter().all(|row| printed.contains(row)), "{flag}: {printed}");
    }
}
