//! How much input, depth and time the crate accepts.
//!
//! Recursion asks for more stack as it goes, so the deepest tree fits any thread.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::clock::Clock;
use super::error::{Error, ErrorKind};
use super::messages::{Count, search as say};

/// The most plies below a root.
pub(crate) const MAX_LEVELS: usize = 1000;
/// The default budget of recorded nodes.
pub(crate) const MAX_NODES: usize = 2_000_000;
/// The longest input.
pub(crate) const MAX_INPUT_BYTES: usize = 64 << 20;

/// Output is written, and the time limit looked at, after this many bytes.
pub(crate) const BUFFER: usize = 1 << 16;

pub(crate) fn too_deep() -> Error {
    Error::limit(say::too_deep(Count::from(MAX_LEVELS)))
}

pub(crate) fn interrupted() -> Error {
    Error::new(ErrorKind::Interrupted, say::interrupted())
}

/// Runs one level of a recursion, on a fresh piece of stack if little is left.
#[inline]
pub(crate) fn with_stack<T>(level: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(256 << 10, 4 << 20, level)
}

/// Lets another thread follow a long run or stop it, and holds its time limit.
///
/// Clones share their count and their stop signal.
#[derive(Clone, Debug, Default)]
pub struct Watch {
    deadline: Option<Instant>,
    /// The most nodes that this watch and its clones may visit, and those that they have.
    budget: Option<(u64, Arc<AtomicU64>)>,
    shared: Arc<Shared>,
    /// Stops one part of a run, and no more.
    abandoned: Arc<AtomicBool>,
    /// Is told the count of nodes, where no other thread can look at it.
    pulse: Option<fn(u64)>,
}

#[derive(Debug, Default)]
struct Shared {
    nodes: AtomicU64,
    stopped: AtomicBool,
}

impl Watch {
    /// Runs report after this many nodes.
    pub(crate) const STRIDE: u64 = 1024;

    /// The same watch, with a time limit that counts from now.
    pub fn with_time_limit(mut self, limit: Duration) -> Watch {
        self.deadline = Instant::now().checked_add(limit);
        self
    }

    /// The same watch, which gives up with [`ErrorKind::Limit`] after about so many more nodes.
    /// Other work that goes on meanwhile is not counted, so it always gives up at the same point.
    pub(crate) fn with_node_limit(mut self, nodes: u64) -> Watch {
        self.budget = Some((nodes, Arc::default()));
        self
    }

    /// A watch that tells `pulse` the count of nodes as it grows.
    #[cfg(feature = "page")]
    pub(crate) fn with_pulse(pulse: fn(u64)) -> Watch {
        Watch { pulse: Some(pulse), ..Watch::default() }
    }

    /// The same watch, for a part of the run that may be abandoned while the rest goes on.
    pub(crate) fn part(&self) -> Watch {
        Watch { abandoned: Arc::default(), ..self.clone() }
    }

    pub(crate) fn abandon(&self) {
        self.abandoned.store(true, Relaxed);
    }

    pub(crate) fn is_abandoned(&self) -> bool {
        self.abandoned.load(Relaxed)
    }

    /// Asks the run to end with [`ErrorKind::Interrupted`].
    pub fn stop(&self) {
        self.shared.stopped.store(true, Relaxed);
    }

    /// About how many nodes have been visited.
    pub fn nodes(&self) -> u64 {
        self.shared.nodes.load(Relaxed)
    }

    /// A writer that fails once the run is stopped or out of time.
    pub(crate) fn guard<'a>(&'a self, out: &'a mut dyn Write) -> impl Write + 'a {
        Guarded { watch: self, out }
    }

    /// Counts a node on the caller's own counter, and now and then looks at the clock.
    #[inline]
    pub(crate) fn tick(&self, counter: &mut u64) -> Result<(), Error> {
        *counter += 1;
        if counter.is_multiple_of(Watch::STRIDE) { self.report(Watch::STRIDE) } else { Ok(()) }
    }

    #[cold]
    pub(crate) fn report(&self, nodes: u64) -> Result<(), Error> {
        self.shared.nodes.fetch_add(nodes, Relaxed);
        if let Some(pulse) = self.pulse {
            pulse(self.nodes());
        }
        if self.shared.stopped.load(Relaxed) || self.is_abandoned() {
            Err(interrupted())
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Err(Error::new(ErrorKind::TimeLimit, say::out_of_time()))
        } else if let Some((most, spent)) = &self.budget
            && spent.fetch_add(nodes, Relaxed) + nodes > *most
        {
            Err(Error::limit(say::over_budget(Count(*most))))
        } else {
            Clock::check()
        }
    }
}

struct Guarded<'a> {
    watch: &'a Watch,
    out: &'a mut dyn Write,
}

impl Write for Guarded<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.watch.report(0).map_err(io::Error::other)?;
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// The most moves from one state of a game that is not built in.
pub(crate) const MAX_MOVES: usize = 9_999;

/// The largest file of answers, and the most that a workbook of them may unpack to.
pub(crate) const MAX_FORM_BYTES: usize = 8 << 20;
/// The most rows of a form that are not empty.
pub(crate) const MAX_FORM_ROWS: usize = 10_000;
/// A form's cells further right are passed over.
pub(crate) const MAX_FORM_COLUMNS: usize = 32;

/// The error for a text that holds more nodes than may be recorded.
pub(crate) fn over_budget(budget: usize) -> Error {
    Error::limit(say::over_budget(Count::from(budget))).hint(say::raise_budget())
}
