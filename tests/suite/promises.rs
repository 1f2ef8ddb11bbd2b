//! What a release gave, plytree still gives. `tests/stored/record.py` took that from its program.

use std::path::{Path, PathBuf};

use plytree::app::{Arity, Request};
use serde_json::Value;

use crate::program::{run_in, strings};

/// These keys hold sentences, which may be reworded.
const WORDING: [&str; 4] = ["text", "explanation", "reason", "about"];

const RELEASES: [&str; 2] = ["723fee0", "e5224b4"];

fn folder(release: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored").join(release)
}

/// The records that have this key, each with its release.
fn records(key: &str) -> Vec<(&'static str, Value)> {
    let mut records = Vec::new();
    for release in RELEASES {
        let text = std::fs::read_to_string(folder(release).join("recorded.jsonl")).unwrap();
        let all = text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        records
            .extend(all.filter(|record| record.get(key).is_some()).map(|record| (release, record)));
    }
    records
}

/// Where `new` lacks something of `old`. It may have more keys.
fn losses(old: &Value, new: &Value, place: &str) -> Vec<String> {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            let of_key = |(key, old): (&String, &Value)| match new.get(key) {
                None => vec![format!("{place}.{key} is gone")],
                Some(new) if WORDING.contains(&key.as_str()) && new.is_string() => Vec::new(),
                Some(new) => losses(old, new, &format!("{place}.{key}")),
            };
            old.iter().flat_map(of_key).collect()
        }
        // The list of samples may grow at its end.
        (Value::Array(old), Value::Array(new))
            if old.len() == new.len()
                || (place.starts_with("examples") && old.len() < new.len()) =>
        {
            old.iter().zip(new).flat_map(|(old, new)| losses(old, new, place)).collect()
        }
        // A command may be quoted in another way.
        (Value::String(old), Value::String(new))
            if old.starts_with("plytree ") && shlex::split(old) == shlex::split(new) =>
        {
            Vec::new()
        }
        _ if old == new => Vec::new(),
        _ => vec![format!("{place} was {old}, and is {new}")],
    }
}

/// The documents of a JSON output, or the rows of a CSV. A cell is found by its column's place and
/// by its name, since scripts use either.
fn data(command: &str, output: &str) -> Value {
    if command.contains("--format json") {
        let documents = serde_json::Deserializer::from_str(output).into_iter::<Value>();
        return documents.map(Result::unwrap).collect();
    }
    let mut reader = csv::Reader::from_reader(output.as_bytes());
    let names = reader.headers().unwrap().clone();
    let row = |row: csv::StringRecord| {
        let cells = names.iter().zip(&row).map(|(name, cell)| serde_json::json!({ name: cell }));
        Value::Object((0..).map(|place: usize| place.to_string()).zip(cells).collect())
    };
    reader.records().map(Result::unwrap).map(row).collect()
}

#[test]
fn a_lost_key_a_changed_value_and_a_moved_column_are_seen() {
    let count = |format, old, new| losses(&data(format, old), &data(format, new), "").len();
    let json = "--format json";
    assert_eq!(count(json, r#"{"a": [1], "text": "x"}"#, r#"{"a": [1], "b": 2, "text": "y"}"#), 0);
    assert_eq!(count(json, r#"{"a": [1], "b": 2, "c": 3}"#, r#"{"a": [1, 1], "b": "2"}"#), 3);
    assert_eq!(count("", "a,b\n1,2\n", "a,b,c\n1,2,3\n"), 0);
    assert_eq!(count("", "a,b\n1,2\n", "a,c,b\n1,3,2\n"), 1);
}

#[test]
fn files_seeds_and_sheets_give_the_same_keys_columns_and_values() {
    let (records, mut lost) = (records("command"), Vec::new());
    // A board's blank sheet no longer gives its leaves away.
    for (release, record) in
        records.iter().filter(|(_, record)| record["command"] != "search --blank --format csv")
    {
        let [command, old] = ["command", "stdout"].map(|key| record[key].as_str().unwrap());
        let out = tempfile::tempdir().unwrap();
        let out = out.path().to_str().unwrap().replace('\\', "/");
        let run = run_in(&folder(release), &command.replace("OUT", &format!("'{out}'")), b"");
        assert_eq!(run.status, record["status"], "{command}: {}", run.stderr);
        let new = run.stdout.replace(&format!("{out}\\\\"), "OUT/").replace(&out, "OUT");
        lost.extend(losses(&data(command, old), &data(command, &new), command));
    }
    // A question on an unknown leaf now names `when`, and its set numbers the leaves by place.
    lost.retain(|loss| !loss.contains("is \"plytree when") && !loss.contains("was \"5c97d646"));
    assert!(records.len() > 60 && lost.is_empty(), "{lost:#?}");
}

#[test]
fn every_flag_takes_what_it_took() {
    let mut values_tried = 0;
    for (_, record) in records("flags") {
        let command = Request::new(record["name"].as_str().unwrap()).unwrap();
        let options = command.options();
        for (name, values) in record["flags"].as_object().unwrap() {
            let option = options.iter().find(|option| option.name == name);
            let option = option.unwrap_or_else(|| panic!("{} --{name} is gone", command.name()));
            assert_eq!(option.arity == Arity::Switch, values.is_null(), "--{name}");
            assert!(option.positional.is_none(), "--{name}");
            for value in if values.is_null() { Vec::new() } else { strings(values) } {
                command.clone().set(name, value).unwrap();
                values_tried += 1;
            }
        }
    }
    assert!(values_tried > 200);
}
