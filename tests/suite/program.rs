//! Runs the program as a user would.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

pub fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_plytree"));
    command.args(shlex::split(arguments).expect("closed quotes"));
    command.env("LC_ALL", "C").env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
    command
}

pub fn run_in(folder: &Path, arguments: &str, input: &[u8]) -> Run {
    let mut child = command(arguments)
        .current_dir(folder)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // The program may end without reading.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Run {
        status: output.status.code().unwrap_or(-1),
        stdout: text(&output.stdout),
        stderr: text(&output.stderr),
    }
}

pub fn run_with(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    run_in(Path::new(env!("CARGO_MANIFEST_DIR")), arguments, input.as_ref())
}

pub fn run(arguments: &str) -> Run {
    run_with(arguments, "")
}

impl Run {
    /// The output of a run that gave a result, good or bad.
    #[track_caller]
    pub fn text(self) -> String {
        assert!(matches!(self.status, 0 | 1), "status {}: {}", self.status, self.stderr);
        self.stdout
    }

    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.text()).unwrap()
    }

    /// The message of a run that was refused with this status.
    #[track_caller]
    pub fn refusal(self, status: i32) -> String {
        assert_eq!((self.status, self.stdout.as_str()), (status, ""), "{}", self.stderr);
        self.stderr
    }
}

#[track_caller]
pub fn text(arguments: &str) -> String {
    run(arguments).text()
}

#[track_caller]
pub fn json(arguments: &str) -> Value {
    run(&format!("{arguments} --format json")).json()
}

/// One key of each object of a list.
pub fn column(list: &Value, key: &str) -> Value {
    list.as_array().unwrap().iter().map(|row| row[key].clone()).collect()
}

/// The strings of a list.
pub fn strings(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|item| item.as_str().unwrap()).collect()
}

/// Compares a text with a stored file. `PLYTREE_UPDATE=1 cargo test` stores it instead.
#[track_caller]
pub fn assert_stored(path: &Path, actual: &str) {
    if std::env::var_os("PLYTREE_UPDATE").is_some() {
        std::fs::write(path, actual).unwrap();
    }
    let stored = std::fs::read_to_string(path).unwrap_or_default().replace("\r\n", "\n");
    let difference = stored.lines().zip(actual.lines()).find(|(stored, actual)| stored != actual);
    assert!(stored == actual, "{} is stale: {difference:#?}", path.display());
}

/// An empty folder to work in.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Folder {
        Folder(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn run(&self, arguments: &str) -> Run {
        run_in(self.0.path(), arguments, b"")
    }

    pub fn put(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
    }

    pub fn text(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }
}
