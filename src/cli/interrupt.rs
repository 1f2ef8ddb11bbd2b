//! Ctrl-C: stop the work, and leave no half-written file or child program behind.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Child;
use std::sync::atomic::{AtomicU8, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::app::commands::Exit;
use crate::base::limits::Watch;
use crate::base::messages::{Lang, search as say};

static STATUS: AtomicU8 = AtomicU8::new(Exit::Interrupted as u8);

/// The exit status after an interruption: 128 and the signal's number, as shells give it.
pub(super) fn status() -> u8 {
    STATUS.load(Ordering::SeqCst)
}

/// What must not outlive the program.
pub(super) struct Leftovers {
    files: Vec<PathBuf>,
    pub(super) children: Vec<Child>,
    pub(super) raw_terminal: bool,
}

pub(super) fn leftovers() -> MutexGuard<'static, Leftovers> {
    static LEFTOVERS: Mutex<Leftovers> =
        Mutex::new(Leftovers { files: Vec::new(), children: Vec::new(), raw_terminal: false });
    LEFTOVERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Ends a child and, on Unix, the process group that it leads. Either may have ended already.
pub(super) fn end(child: &mut Child) {
    #[cfg(unix)]
    {
        use rustix::process::{Pid, Signal, kill_process_group};
        let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
    }
    let _ = child.kill();
}

/// Returns the watch that Ctrl-C stops.
pub(super) fn install(lang: Lang) -> Watch {
    let watch = Watch::default();
    let stopped = watch.clone();
    on_signal(move || {
        // A search ends by itself, and says what it has proved. Anything else is ended here.
        stopped.stop();
        std::thread::sleep(Duration::from_millis(250));
        let mut leftovers = leftovers();
        for file in &leftovers.files {
            remove(file);
        }
        for child in &mut leftovers.children {
            end(child);
        }
        if leftovers.raw_terminal {
            ratatui::restore();
        }
        let _ = writeln!(std::io::stderr(), "\n{}", say::interrupted().get(lang));
        std::process::exit(status().into());
    });
    watch
}

/// Runs `handler` on Ctrl-C, or when the program is told to end. A signal that the program was
/// started with ignored, as by `nohup`, stays so. Where no thread can be started, signals end the
/// program in their usual way.
#[cfg(unix)]
fn on_signal(handler: impl Fn() + Send + 'static) {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    let (ready, waiting) = std::sync::mpsc::channel::<()>();
    let _ = std::thread::Builder::new().spawn(move || {
        let wanted = [SIGHUP, SIGINT, SIGTERM].into_iter().filter(|&signal| !is_ignored(signal));
        let Ok(mut signals) = signal_hook::iterator::Signals::new(wanted) else { return };
        drop(ready);
        if let Some(signal) = signals.forever().next() {
            STATUS.store(128 + signal as u8, Ordering::SeqCst);
            handler();
        }
    });
    let _ = waiting.recv();
}

/// Only Linux says which signals are ignored. Elsewhere, `nohup` shows in that it takes standard
/// error away from the terminal.
#[cfg(unix)]
fn is_ignored(signal: i32) -> bool {
    use std::io::IsTerminal;
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    match mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok()) {
        Some(mask) => mask >> (signal - 1) & 1 == 1,
        None => signal == signal_hook::consts::SIGHUP && !std::io::stderr().is_terminal(),
    }
}

#[cfg(not(unix))]
fn on_signal(handler: impl Fn() + Send + 'static) {
    // Without a handler, Ctrl-C still ends the program.
    let _ = ctrlc::set_handler(handler);
}

fn remove(path: &Path) {
    let _ = std::fs::remove_file(path).or_else(|_| std::fs::remove_dir_all(path));
}

/// A file or folder that is removed, if it is still there, when this is dropped or the program
/// interrupted.
pub(super) struct Unfinished(PathBuf);

impl Unfinished {
    pub(super) fn new(path: PathBuf) -> Unfinished {
        leftovers().files.push(path.clone());
        Unfinished(path)
    }

    pub(super) fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Unfinished {
    fn drop(&mut self) {
        remove(&self.0);
        leftovers().files.retain(|file| *file != self.0);
    }
}
