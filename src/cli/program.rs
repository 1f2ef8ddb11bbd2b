//! For `exec:`: a user's program, kept running and asked a line at a time.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, SyncSender, channel, sync_channel};
use std::thread;
use std::time::Duration;

use super::interrupt::{end, leftovers};
use crate::base::error::Error;
use crate::base::messages::{analysis, terminal as say};

/// A longer reply is no move or estimate.
const LONGEST_REPLY: u64 = 200;

pub(super) struct Program {
    /// The child's process id; the child itself is with what Ctrl-C cleans up.
    id: u32,
    questions: Option<Sender<String>>,
    replies: Receiver<String>,
    timeout: Duration,
}

impl Program {
    /// A command's words, which quotes may group. On Windows a backslash belongs to a path.
    pub(super) fn words(command: &str) -> Vec<String> {
        let escaped = if cfg!(windows) { command.replace('\\', "\\\\") } else { command.into() };
        shlex::split(&escaped).unwrap_or_default()
    }

    /// Starts the command without a shell.
    pub(super) fn start(command: &str, timeout: Duration) -> Result<Program, Error> {
        let words = Program::words(command);
        let (program, arguments) =
            words.split_first().ok_or_else(|| Error::input(say::bad_command(command)))?;
        let mut command = Command::new(program);
        // A group of its own lets whatever it starts be ended with it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command
            .args(arguments)
            .env("PYTHONUNBUFFERED", "1")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .map_err(|error| {
                Error::input(say::cannot_start(program, error.to_string()))
                    .hint(analysis::run_program())
            })?;
        // Threads do the talking, so that a program which neither reads nor writes cannot hold us.
        let ((questions, asked), (answered, replies)) = (channel::<String>(), sync_channel(1));
        let pipes = child.stdin.take().zip(child.stdout.take());
        let started = Program { id: child.id(), questions: Some(questions), replies, timeout };
        leftovers().children.push(child);
        if let Some((mut input, output)) = pipes {
            let ask = move || asked.iter().try_for_each(|line| input.write_all(line.as_bytes()));
            let no_thread =
                |error: std::io::Error| Error::limit(say::cannot_start(program, error.to_string()));
            thread::Builder::new().spawn(ask).map_err(no_thread)?;
            thread::Builder::new()
                .spawn(move || pass_on_lines(output, &answered))
                .map_err(no_thread)?;
        }
        Ok(started)
    }

    /// Closes the program's input, gives it a moment to end, and then ends it.
    fn finish(&mut self) -> Option<std::process::ExitStatus> {
        self.questions = None;
        let mut child: Child =
            leftovers().children.extract_if(.., |child| child.id() == self.id).next()?;
        for _ in 0..40 {
            if let Ok(Some(_)) = child.try_wait() {
                break;
            }
            thread::sleep(Duration::from_millis(5));
        }
        end(&mut child);
        child.wait().ok()
    }
}

fn pass_on_lines(output: impl Read, replies: &SyncSender<String>) {
    let mut output = BufReader::new(output);
    loop {
        let mut line = Vec::new();
        let read = output.by_ref().take(LONGEST_REPLY).read_until(b'\n', &mut line);
        if !read.is_ok_and(|length| length > 0)
            || replies.send(String::from_utf8_lossy(&line).into_owned()).is_err()
        {
            return;
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.finish();
    }
}

impl crate::app::world::Program for Program {
    fn ask(&mut self, line: &str) -> Result<String, Error> {
        // A program that has ended shows as a missing reply.
        let _ = self.questions.as_ref().map(|questions| questions.send(format!("{line}\n")));
        match self.replies.recv_timeout(self.timeout) {
            Ok(reply) => Ok(reply),
            Err(RecvTimeoutError::Timeout) => {
                Err(Error::input(say::no_reply(line)).hint(say::flush_reply()))
            }
            Err(RecvTimeoutError::Disconnected) => {
                let status = self.finish().map(|status| status.to_string());
                Err(Error::input(say::crashed(line, status.unwrap_or_default())))
            }
        }
    }
}
