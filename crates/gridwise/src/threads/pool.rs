//! Worker threads, which stay parked between calls, since starting one takes as long as a fill of
//! megabytes.
//!
//! `fork` copies none of them, so a child process starts its own. No lock is waited for that
//! another thread may have held at the time.

use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};
use std::{mem, process};

/// A thread looks out this long before it sleeps. In a virtual machine, waking takes half as long,
/// and the stages of one fill follow each other closely.
const WAKEFUL: Duration = Duration::from_micros(300);

type Work<'a> = &'a (dyn Fn() + Sync);

/// The idle workers, and the process that they belong to.
static PARKED: Mutex<(u32, Vec<Worker>)> = Mutex::new((0, Vec::new()));

#[derive(Default)]
enum State {
    #[default]
    Idle,
    Offered(Work<'static>),
    Working,
    Done(thread::Result<()>),
    Stopping,
}

#[derive(Default)]
struct Mailbox {
    state: Mutex<State>,
    changed: Condvar,
}

impl Mailbox {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn set(&self, state: State) {
        *self.lock() = state;
        self.changed.notify_one();
    }

    /// Waits for a state that is wanted, and puts `next` in its place.
    fn exchange(&self, is_wanted: fn(&State) -> bool, next: State) -> State {
        let began = Instant::now();
        while !is_wanted(&self.lock()) && began.elapsed() < WAKEFUL {
            thread::yield_now();
        }
        let state = self.changed.wait_while(self.lock(), |state| !is_wanted(state));
        mem::replace(&mut state.unwrap_or_else(PoisonError::into_inner), next)
    }

    fn serve(&self) {
        let is_order = |state: &State| matches!(state, State::Offered(_) | State::Stopping);
        while let State::Offered(work) = self.exchange(is_order, State::Working) {
            self.set(State::Done(panic::catch_unwind(AssertUnwindSafe(work))));
        }
    }
}

struct Worker {
    mailbox: Arc<Mailbox>,
    thread: JoinHandle<()>,
}

impl Worker {
    fn start() -> Option<Self> {
        let mailbox = Arc::<Mailbox>::default();
        let own = Arc::clone(&mailbox);
        let thread =
            thread::Builder::new().name("gridwise".into()).spawn(move || own.serve()).ok()?;
        Some(Self { mailbox, thread })
    }

    /// Withdraws the offer, or else waits until the work is done.
    fn finish(&self) -> thread::Result<()> {
        match self.mailbox.exchange(|state| !matches!(state, State::Working), State::Idle) {
            State::Done(outcome) => outcome,
            _ => Ok(()),
        }
    }

    fn stop(self) {
        self.mailbox.set(State::Stopping);
        drop(self.thread.join());
    }
}

/// Lets `change` have the idle workers, unless another thread has them just now.
fn with_parked(change: impl FnOnce(&mut Vec<Worker>)) {
    let Ok(mut parked) = PARKED.try_lock() else { return };
    if mem::replace(&mut parked.0, process::id()) != process::id() {
        // They are threads of the parent.
        mem::forget(mem::take(&mut parked.1));
    }
    change(&mut parked.1);
}

/// Offers `theirs` to this many workers, and does `own` meanwhile. At most `kept` stay parked.
pub fn share(helpers: usize, kept: usize, own: Work<'_>, theirs: Work<'_>) {
    let mut workers = Vec::with_capacity(helpers);
    with_parked(|parked| workers.extend(parked.drain(parked.len().saturating_sub(helpers)..)));
    // A thread that cannot start leaves its share to the others.
    workers.extend((workers.len()..helpers).map_while(|_| Worker::start()));
    #[allow(unsafe_code, reason = "only threads that end with the work can borrow it safely")]
    // SAFETY: no worker has `theirs` once `finish` has returned. That is called for each of them
    // below, and nothing before it can unwind.
    let theirs = unsafe { mem::transmute::<Work<'_>, Work<'static>>(theirs) };
    workers.iter().for_each(|worker| worker.mailbox.set(State::Offered(theirs)));
    let own = panic::catch_unwind(AssertUnwindSafe(own));
    let outcome = workers.iter().map(Worker::finish).fold(own, Result::and);

    with_parked(|parked| {
        parked.extend(workers.drain(..workers.len().min(kept.saturating_sub(parked.len()))));
    });
    workers.into_iter().for_each(Worker::stop);
    outcome.unwrap_or_else(|payload| panic::resume_unwind(payload));
}

/// Ends the idle workers, and waits until they have. Later work starts new ones.
pub fn stop() {
    with_parked(|parked| parked.drain(..).for_each(Worker::stop));
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

    use super::*;

    #[test]
    fn every_worker_that_begins_is_waited_for() {
        for round in 0..200 {
            let (begun, ended) = (AtomicUsize::new(0), AtomicUsize::new(0));
            let work = || {
                begun.fetch_add(1, Relaxed);
                (0..round % 20).for_each(|_| thread::yield_now());
                ended.fetch_add(1, Relaxed);
            };
            share(3, 2, &work, &work);
            assert_eq!(ended.into_inner(), begun.into_inner());
            if round % 50 == 0 {
                stop();
            }
        }
    }

    #[test]
    fn a_workers_panic_reaches_the_caller() {
        let both = Barrier::new(2);
        let fail = || {
            both.wait();
            panic::resume_unwind(Box::new(7));
        };
        let outcome = panic::catch_unwind(|| share(1, 1, &|| _ = both.wait(), &fail));
        assert_eq!(outcome.unwrap_err().downcast_ref(), Some(&7));
    }
}
