//! Work shared among the processor's cores.
//!
//! Where no thread can be started, the work is done on the caller's.

use std::sync::Mutex;
use std::thread;

const MOST_THREADS: usize = 32;

/// The most items that are worked on at once.
pub(crate) fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS)
}

/// Whether another thread can be started. Under a memory cap none may.
pub(crate) fn has_threads() -> bool {
    thread::Builder::new().spawn(|| ()).is_ok_and(|thread| thread.join().is_ok())
}

/// The result for each item, in order.
///
/// The caller's thread works too, so this still ends where no other can be started, as under a
/// memory cap.
pub(crate) fn map<T, R: Send>(
    items: impl ExactSizeIterator<Item = T> + Send,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    let threads = if items.len() > 1 { cores().min(items.len()) } else { 1 };
    let queue = Mutex::new(items.enumerate());
    let share = || {
        let taken = std::iter::from_fn(|| queue.lock().ok()?.next());
        taken.map(|(place, item)| (place, work(item))).collect::<Vec<_>>()
    };
    let mut results = thread::scope(|scope| {
        let helpers: Vec<_> =
            (1..threads).flat_map(|_| thread::Builder::new().spawn_scoped(scope, share)).collect();
        let mut results = share();
        for helper in helpers {
            results.extend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        results
    });
    results.sort_by_key(|result| result.0);
    results.into_iter().map(|result| result.1).collect()
}
