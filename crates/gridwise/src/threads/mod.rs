//! Sharing work among the cores.

mod pool;

use std::num::NonZeroUsize;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::{env, thread};

pub use self::pool::stop;
use crate::halt::{self, Scope};

/// Reading this many bytes takes a little longer than waking a thread.
const BYTES_PER_THREAD: usize = if cfg!(fuzzing) { 1 << 12 } else { 1 << 21 };
/// The first of these that holds a number above 0 is the most threads to use.
const LIMITS: [&str; 2] = ["RAYON_NUM_THREADS", "OMP_NUM_THREADS"];

#[cfg(test)]
thread_local! {
    /// Overrides [`worth`] in tests, so that small images are shared among threads too.
    pub static FORCED: std::cell::Cell<Option<usize>> = const { std::cell::Cell::new(None) };
}

/// As many as there are cores, unless the environment said otherwise when this was first asked.
pub fn most() -> usize {
    // Counting the cores reads several files, so the count is kept. It has no lock, since `fork`
    // could copy a lock that is held.
    static MOST: AtomicUsize = AtomicUsize::new(0);
    if MOST.load(Relaxed) == 0 {
        let cores = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
        MOST.store(limit(|name| env::var(name).ok()).unwrap_or_else(cores), Relaxed);
    }
    MOST.load(Relaxed)
}

fn limit(variable: impl Fn(&str) -> Option<String>) -> Option<usize> {
    // OpenMP takes a list, for nested work.
    let parse = |text: String| text.split(',').next()?.trim().parse().ok();
    LIMITS.into_iter().find_map(|name| variable(name).and_then(parse)).map(NonZeroUsize::get)
}

/// Whether this many bytes are a whole thread's share, and so too many for a core's own cache.
#[inline]
pub fn is_large(bytes: usize) -> bool {
    #[cfg(test)]
    if let Some(forced) = FORCED.get() {
        return forced > 1;
    }
    bytes >= BYTES_PER_THREAD
}

/// How many threads pay for work that is about like reading this many bytes. It is at least 1.
#[inline]
pub fn worth(bytes: usize) -> usize {
    #[cfg(test)]
    if let Some(forced) = FORCED.get() {
        return forced;
    }
    match bytes / BYTES_PER_THREAD {
        0 | 1 => 1,
        shares => shares.min(most()),
    }
}

/// Calls `work` on this thread and on up to `threads - 1` others, and waits for all. One that has not
/// begun by the time that this thread has finished does not begin at all.
pub fn run(threads: usize, work: &(dyn Fn() + Sync)) {
    let watch = halt::current();
    if threads <= 1
        || watch.and_then(|it| it.can_start_threads).is_some_and(|can| !can(threads - 1))
    {
        return work();
    }
    let under_watch = || {
        let _watch = Scope::enter(watch);
        work();
    };
    pool::share(threads - 1, most() - 1, work, &under_watch);
}

/// Gives each part to whichever thread is free.
pub fn for_each<P>(threads: usize, parts: impl Iterator<Item = P> + Send, work: impl Fn(P) + Sync) {
    let parts = Mutex::new(Some(parts));
    let left = || parts.lock().unwrap_or_else(PoisonError::into_inner);
    let serve = || std::iter::from_fn(|| left().as_mut()?.next()).for_each(&work);
    run(threads, &|| {
        // Once one thread has been halted, the others take no more.
        if let Err(payload) = panic::catch_unwind(AssertUnwindSafe(serve)) {
            *left() = None;
            panic::resume_unwind(payload);
        }
    });
}

/// Cuts `items` before each of `starts`, which rise from 0.
pub fn cut<T>(
    mut items: &mut [T],
    starts: impl DoubleEndedIterator<Item = usize>,
) -> Vec<&mut [T]> {
    let piece = |start| items.split_off_mut(start..).expect("the starts rise");
    let mut pieces: Vec<_> = starts.rev().map(piece).collect();
    pieces.reverse();
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rayons_limit_comes_before_that_of_openmp() {
        let of = |rayon: Option<&str>, openmp: Option<&str>| {
            limit(|name| if name == LIMITS[0] { rayon } else { openmp }.map(String::from))
        };
        assert_eq!(of(Some("3"), Some("1")), Some(3));
        assert_eq!(of(None, Some("4,2")), Some(4));
        assert_eq!(of(Some("0"), Some(" 2")), Some(2));
        assert_eq!(of(Some("many"), None), None);
    }
}
