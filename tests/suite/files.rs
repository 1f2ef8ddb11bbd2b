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
    // A background job ignores SIGINT, and so would its children. A handler is not passed on.
    let always = std::sync::Arc::new(true.into());
    signal_hook::flag::register_conditional_default(signal_hook::consts::SIGINT, always).unwrap();
    interrupt_a_write("INT", 130);
    interrupt_a_write("TERM", 143);
}

#[cfg(unix)]
fn interrupt_a_write(signal: &str, status: i32) {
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
        .args(["-c", &format!("kill -{signal} {}", child.id())])
        .status()
        .unwrap();
    let output = child.wait_with_output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr).replace("error: ", "");
    assert_eq!((output.status.code(), message.trim()), (Some(status), "interrupted"));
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

#[test]
fn no_output_replaces_an_input_or_a_filled_sheet() {
    let folder = tempfile::tempdir().unwrap();
    let sheet = "path,value\nr,3\nr.0,3\n";
    let files =
        [("mine.csv", sheet), ("tree.txt", "[3]"), ("lines.json", "b2"), ("player.txt", "")];
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    fs::hard_link(folder.path().join("tree.txt"), folder.path().join("twin.txt")).unwrap();
    for (arguments, cause) in [
        ("check --tree [3] --answers mine.csv -o ./mine.csv", "is also read"),
        ("search --file tree.txt -o twin.txt", "is also read"),
        ("solve --batch lines.json -o lines.json", "is also read"),
        ("choose 'exec:python3 player.txt' -o player.txt", "is also read"),
        ("search --tree [3] --blank -o mine.csv", "answers in it"),
        ("generate --seed 1 -o mine.csv", "answers in it"),
    ] {
        assert!(run_in(folder.path(), arguments, b"").refusal(2).contains(cause), "{arguments}");
    }
    let piped = fs::File::open(folder.path().join("tree.txt")).unwrap();
    let output =
        command("search --file - -o tree.txt").current_dir(folder.path()).stdin(piped).output();
    assert_eq!(output.unwrap().status.code(), Some(2));
    for (name, text) in files {
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), text);
    }
    // A sheet that is still blank may be made again.
    for _ in 0..2 {
        assert_eq!(
            run_in(folder.path(), "search --example aima --blank -o new.csv", b"").status,
            0
        );
    }
}

#[cfg(unix)]
#[test]
fn special_files_are_written_to_and_links_are_followed() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    fs::write(path("log"), "before\n").unwrap();
    let log = fs::File::options().append(true).open(path("log")).unwrap();
    let search = "search --tree [3] --format brackets -o";
    assert!(command(&format!("{search} /dev/stdout")).stdout(log).status().unwrap().success());
    assert_eq!(fs::read_to_string(path("log")).unwrap(), "before\n[3]\n");

    std::os::unix::fs::symlink("target.txt", path("link.txt")).unwrap();
    assert_eq!(run_in(folder.path(), &format!("{search} link.txt"), b"").status, 0);
    assert!(path("link.txt").is_symlink());
    assert_eq!(fs::read_to_string(path("target.txt")).unwrap(), "[3]\n");
}

#[cfg(target_os = "linux")]
#[test]
fn nohup_keeps_the_program_alive() {
    use std::io::{BufRead, BufReader, Write};
    let mut child = std::process::Command::new("nohup")
        .args([env!("CARGO_BIN_EXE_plytree"), "practice", "--tree", "[3,5,4]"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap());
    output.read_line(&mut String::new()).unwrap();
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:")).unwrap();
    assert_eq!(u64::from_str_radix(ignored.trim(), 16).unwrap() & 1, 1, "SIGHUP is the first");
    child.stdin.take().unwrap().write_all(b"5\n1,3\n").unwrap();
    assert!(child.wait().unwrap().success());
}

#[cfg(target_os = "linux")]
#[test]
fn no_command_needs_a_second_thread() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("lines.txt"), "b2\na1\n").unwrap();
    for (arguments, status) in [
        ("solve --batch lines.txt", 0),
        ("worksheet --count 2 --seed 1 --format latex", 0),
        ("search --depth 4 --summary", 0),
        ("search --depth 5 --format csv", 0),
        ("choose exec:cat", 3),
    ] {
        // No thread can have a stack as large as this.
        let output = command(arguments)
            .env("RUST_MIN_STACK", (1u64 << 60).to_string())
            .current_dir(folder.path())
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(status), "{arguments}: {output:?}");
    }
}

/// Each search is too small to look at the clock; what follows it is not.
#[test]
fn the_time_limit_covers_grading_and_writing() {
    let cut_early = "--tree 0,1 --branching 2";
    assert_eq!(run(&format!("search {cut_early} --summary --time-limit 0")).status, 0);
    for arguments in [
        format!("search {cut_early}"),
        format!("step {cut_early}"),
        format!("check {cut_early} --value 7"),
    ] {
        assert!(
            run(&format!("{arguments} --time-limit 0")).refusal(3).contains("time limit"),
            "{arguments}"
        );
    }
}
