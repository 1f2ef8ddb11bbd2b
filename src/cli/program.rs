//! A user's program, kept running and asked a line at a time.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::thread;
use std::time::{Duration, Instant};

use super::interrupt::{Unfinished, end, leftovers};
use crate::base::error::Error;
use crate::base::messages::{analysis, terminal as say};

/// A longer reply is no move or estimate.
const LONGEST_REPLY: u64 = 200;
/// The same for what a game says about a state.
pub(super) const LONGEST_FACTS: u64 = 4 << 20;

pub(super) struct Program {
    /// The child's process id; the child itself is with what Ctrl-C cleans up.
    id: u32,
    input: Option<ChildStdin>,
    output: BufReader<ChildStdout>,
    longest_reply: u64,
    waiting: Arc<Mutex<Waiting>>,
    /// The folder that it runs in, if it has one of its own.
    pub(super) scratch: Option<Unfinished>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Waiting {
    No,
    Since(Instant),
    TooLong,
}

fn locked(waiting: &Mutex<Waiting>) -> MutexGuard<'_, Waiting> {
    waiting.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Ends a child that keeps us waiting, which closes its pipes and so lets us go on.
fn watch_over(id: u32, waiting: &Weak<Mutex<Waiting>>, timeout: Duration) {
    while let Some(waiting) = waiting.upgrade() {
        let mut state = locked(&waiting);
        if matches!(*state, Waiting::Since(asked) if asked.elapsed() > timeout) {
            *state = Waiting::TooLong;
            leftovers().children.iter_mut().filter(|child| child.id() == id).for_each(end);
        }
        drop(state);
        thread::sleep(Duration::from_millis(20));
    }
}

impl Program {
    /// A command's words, which quotes may group. On Windows a backslash belongs to a path.
    pub(super) fn words(command: &str) -> Vec<String> {
        let escaped = if cfg!(windows) { command.replace('\\', "\\\\") } else { command.into() };
        shlex::split(&escaped).unwrap_or_default()
    }

    /// Starts a player or an evaluation.
    pub(super) fn start(command: &str, timeout: Duration) -> Result<Program, Error> {
        Program::spawn(Program::command(command)?, timeout, LONGEST_REPLY)
    }

    /// A command, which runs without a shell.
    pub(super) fn command(text: &str) -> Result<Command, Error> {
        let words = Program::words(text);
        let (program, arguments) =
            words.split_first().ok_or_else(|| Error::input(say::bad_command(text)))?;
        let mut command = Command::new(program);
        command.args(arguments);
        Ok(command)
    }

    pub(super) fn spawn(
        mut command: Command,
        timeout: Duration,
        longest_reply: u64,
    ) -> Result<Program, Error> {
        let program = &command.get_program().to_string_lossy().into_owned();
        // A group of its own lets whatever it starts be ended with it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command
            .env("PYTHONUNBUFFERED", "1")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .map_err(|error| {
                Error::input(say::cannot_start(program, error.to_string()))
                    .hint(analysis::run_program())
            })?;
        let input = child.stdin.take();
        let output = child.stdout.take().expect("a pipe was asked for");
        let id = child.id();
        leftovers().children.push(child);
        let started = Program {
            id,
            input,
            output: BufReader::new(output),
            longest_reply,
            waiting: Arc::new(Mutex::new(Waiting::No)),
            scratch: None,
        };
        let waiting = Arc::downgrade(&started.waiting);
        thread::Builder::new()
            .spawn(move || watch_over(id, &waiting, timeout))
            .map_err(|error| Error::limit(say::cannot_start(program, error.to_string())))?;
        Ok(started)
    }

    /// Closes the program's input, gives it a moment to end, and then ends it.
    fn finish(&mut self) -> Option<ExitStatus> {
        self.input = None;
        let mut child: Child =
            leftovers().children.extract_if(.., |child| child.id() == self.id).next()?;
        for _ in 0..200 {
            if let Ok(Some(_)) = child.try_wait() {
                break;
            }
            thread::sleep(Duration::from_millis(1));
        }
        end(&mut child);
        child.wait().ok()
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.finish();
    }
}

impl crate::app::world::Program for Program {
    fn ask(&mut self, line: &str) -> Result<String, Error> {
        *locked(&self.waiting) = Waiting::Since(Instant::now());
        // A program that has ended shows as a missing reply.
        if let Some(input) = &mut self.input {
            let _ = input.write_all(format!("{line}\n").as_bytes());
        }
        let mut reply = Vec::new();
        let _ = self.output.by_ref().take(self.longest_reply).read_until(b'\n', &mut reply);
        let waited = std::mem::replace(&mut *locked(&self.waiting), Waiting::No);
        let question = || line.chars().take(100).collect::<String>();
        if waited == Waiting::TooLong {
            return Err(Error::input(say::no_reply(question())).hint(say::flush_reply()));
        }
        if reply.is_empty() {
            let status = self.finish().map(|status| status.to_string());
            return Err(Error::input(say::crashed(question(), status.unwrap_or_default())));
        }
        Ok(String::from_utf8_lossy(&reply).into_owned())
    }
}
