//! The time that one entry of a class may take, so that a slow one cannot hold up the rest.

use std::cell::Cell;
use std::time::{Duration, Instant};

use super::error::Error;
use super::messages::league as say;

thread_local! {
    /// When the clock that is running on this thread runs out.
    static DEADLINE: Cell<Option<(Instant, Clock)>> = const { Cell::new(None) };
}

/// Like a chess clock: each reply takes its time off, and adds a little, up to what it began with.
#[derive(Clone, Copy)]
pub(crate) struct Clock {
    most: Duration,
    left: Duration,
}

impl Clock {
    /// So many replies of the usual length take as long as the longest may.
    const USUAL_REPLIES: u32 = 5;

    pub(crate) fn new(most: Duration) -> Clock {
        Clock { most, left: most }
    }

    /// Runs the clock during `work`, which any [`Watch`](crate::Watch) stops once time is up.
    pub(crate) fn time<T>(&mut self, work: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
        self.left = self.most.min(self.left.saturating_add(self.most / Clock::USUAL_REPLIES));
        let start = Instant::now();
        let outer = DEADLINE.get();
        if outer.is_none() {
            DEADLINE.set(start.checked_add(self.left).map(|deadline| (deadline, *self)));
        }
        let result = work();
        DEADLINE.set(outer);
        let result = result?;
        self.left = self.left.checked_sub(start.elapsed()).ok_or_else(|| self.too_slow())?;
        Ok(result)
    }

    /// Fails if a clock on this thread has run out.
    pub(crate) fn check() -> Result<(), Error> {
        match DEADLINE.get() {
            Some((deadline, clock)) if Instant::now() >= deadline => Err(clock.too_slow()),
            _ => Ok(()),
        }
    }

    fn too_slow(&self) -> Error {
        let [most, usual] = [self.most, self.most / Clock::USUAL_REPLIES]
            .map(|time| time.as_secs_f64().to_string());
        Error::limit(say::too_slow(most, usual)).hint(say::allow_more_time())
    }
}
