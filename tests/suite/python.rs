//! A folder of Python files. Without Python, the tests that need one say that they were skipped.

use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use crate::program::{Run, run_in};

pub struct Desk(pub TempDir);

impl Desk {
    pub fn new() -> Option<Desk> {
        if std::process::Command::new("python3").arg("-V").output().is_err() {
            assert!(std::env::var_os("PLYTREE_CONSUMERS").is_none(), "python3 is missing");
            eprintln!("skipped: python3 is missing");
            return None;
        }
        Some(Desk(tempfile::tempdir().unwrap()))
    }

    pub fn put(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// `ROOT` stands for the project's folder.
    pub fn run(&self, arguments: &str) -> Run {
        let root = format!("'{}'", env!("CARGO_MANIFEST_DIR"));
        run_in(self.0.path(), &arguments.replace("ROOT", &root), b"")
    }

    pub fn json(&self, arguments: &str) -> Value {
        self.run(&format!("{arguments} --format json")).json()
    }
}
