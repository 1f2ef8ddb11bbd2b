//! Ctrl-C: stop the work, and leave no half-written file or child program behind.

use std::path::{Path, PathBuf};
use std::process::Child;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::limits::Watch;
use crate::messages::{Lang, search as say};

/// The exit status that shells give a program ended by Ctrl-C.
pub(super) const INTERRUPTED: u8 = 130;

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
    // Without a handler, Ctrl-C still ends the program.
    let _ = ctrlc::set_handler(move || {
        // A search ends by itself, and says what it has proved. Anything else is ended here.
        stopped.stop();
        std::thread::sleep(Duration::from_millis(250));
        let mut leftovers = leftovers();
        leftovers.files.iter().for_each(|file| drop(std::fs::remove_file(file)));
        leftovers.children.iter_mut().for_each(end);
        if leftovers.raw_terminal {
            ratatui::restore();
        }
        super::context::note(&format!("\n{}", say::interrupted().get(lang)));
        std::process::exit(INTERRUPTED.into());
    });
    watch
}

/// A file that is removed, if it is still there, when this is dropped or the program interrupted.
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
        let _ = std::fs::remove_file(&self.0);
        leftovers().files.retain(|file| *file != self.0);
    }
}
