//! A sign of life during a long run.

use std::io::{IsTerminal, stderr};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use crate::base::limits::Watch;
use crate::base::messages::{amount, terminal as say};
use crate::show::render::text::Style;

/// Does some work. If it takes long and standard error is a terminal, shows how it is going.
pub(super) fn with_progress(watch: &Watch, style: Style, work: &mut dyn FnMut()) {
    if !stderr().is_terminal() {
        return work();
    }
    let (working, finished) = channel::<()>();
    let start = Instant::now();
    std::thread::scope(|scope| {
        // The work goes on without a bar if no thread can be started.
        let _ = std::thread::Builder::new().spawn_scoped(scope, move || {
            let mut bar = None;
            let pause = |shown: bool| Duration::from_millis(if shown { 100 } else { 500 });
            while finished.recv_timeout(pause(bar.is_some())) == Err(RecvTimeoutError::Timeout) {
                let bar = bar.get_or_insert_with(|| {
                    ProgressBar::new_spinner().with_style(
                        indicatif::ProgressStyle::default_spinner().tick_chars("|/-\\ "),
                    )
                });
                let message =
                    say::progress(amount::positions(watch.nodes()), start.elapsed().as_secs());
                bar.set_message(style.fold(message.get(style.lang)).into_owned());
                bar.tick();
            }
            if let Some(bar) = bar {
                bar.finish_and_clear();
            }
        });
        work();
        drop(working);
    });
}
