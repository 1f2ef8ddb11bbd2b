//! Imports point one way, in the order that `docs/architecture.md` gives.

use std::fs;
use std::path::{Path, PathBuf};

fn sources(path: PathBuf) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|entry| sources(entry.unwrap().path())).collect(),
        Err(_) => vec![path.with_extension(path.extension().unwrap_or("rs".as_ref()))],
    }
}

#[test]
fn a_module_imports_only_from_its_own_row_and_those_above() {
    let rows =
        include_str!("../../docs/architecture.md").lines().filter(|line| line.starts_with("| `"));
    let rows: Vec<Vec<&str>> = rows
        .map(|row| row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2).collect())
        .collect();
    assert_eq!(rows.last().unwrap(), &["cli"]);
    for (place, row) in rows.iter().enumerate() {
        for file in row.iter().flat_map(|module| {
            sources(Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module))
        }) {
            let source = fs::read_to_string(&file).unwrap();
            let later = rows[place + 1..]
                .concat()
                .into_iter()
                .find(|module| source.contains(&format!("crate::{module}")));
            assert_eq!(later, None, "{}", file.display());
        }
    }
}
