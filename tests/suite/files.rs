//! Output that fails, or is cut short, damages nothing.

use std::fs;
use std::io::Read;
use std::process::Stdio;

use crate::program::{command, run, run_in, text};

#[test]
fn the_extension_picks_the_format() {
    let folder = tempfile::tempdir().unwrap();
    for (name, start) in [
        ("a.SVG", "<svg"),
        ("a.gv", "digraph"),
        ("a.md", "###"),
        ("a.txt", "Tic-tac-toe"),
        ("a.pdf", "%PDF"),
        ("a.mmd", "flowchart"),
    ] {
        assert_eq!(run_in(folder.path(), &format!("search -o {name}"), b"").text(), "");
        assert!(
            fs::read(folder.path().join(name)).unwrap().starts_with(start.as_bytes()),
            "{name}"
        );
    }
    assert!(run_in(folder.path(), "search -o a.jpg", b"").refusal(2).contains(".jpg"));
}

#[test]
fn a_failed_write_leaves_the_file_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("tree.mmd");
    fs::write(&path, "mine").unwrap();
    run_in(folder.path(), "search --depth 5 -o tree.mmd", b"").refusal(3);
    assert!(
        run_in(folder.path(), "search -o missing/tree.svg", b"")
            .refusal(2)
            .contains("cannot write")
    );
    assert_eq!(
        (fs::read_to_string(&path).unwrap().as_str(), folder.path().read_dir().unwrap().count()),
        ("mine", 1)
    );
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for arguments in ["search --depth 5", "search --depth 5 --format json", "step --depth 5"] {
        let mut child =
            command(arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported() {
    assert!(
        run("search -o /dev/full").refusal(2).contains("cannot write /dev/full: No space left")
    );
}

#[cfg(unix)]
#[test]
fn an_interrupted_write_leaves_the_file_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("out.txt"), "mine").unwrap();
    let mut child = command("step --depth 7 --symmetry off -o out.txt")
        .current_dir(folder.path())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    while folder.path().read_dir().unwrap().count() == 1 && child.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    std::process::Command::new("sh")
        .args(["-c", &format!("kill -INT {}", child.id())])
        .status()
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(
        (output.status.code(), String::from_utf8_lossy(&output.stderr).trim()),
        (Some(130), "interrupted")
    );
    assert_eq!(
        (
            fs::read_to_string(folder.path().join("out.txt")).unwrap().as_str(),
            folder.path().read_dir().unwrap().count()
        ),
        ("mine", 1)
    );
}

#[test]
fn completions_and_the_manual_page_cover_the_commands() {
    for arguments in
        ["completions bash", "completions zsh", "completions fish", "completions powershell", "man"]
    {
        assert!(
            text(arguments).contains("worksheet")
                && text(arguments).replace("\\-", "-").contains("deep-cuts"),
            "{arguments}"
        );
    }
}
