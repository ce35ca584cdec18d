//! Turns Ctrl-C and a lack of memory, during an engine's work, into Python's exceptions.

use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant};

use gridwise::internal::{Halt, Watch, watched};
use gridwise_cli::ReportingAllocator;
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyCFunction};

/// It is the system's allocator, with a reserve for when that refuses.
#[global_allocator]
static ALLOCATOR: ReportingAllocator = ReportingAllocator;

/// Short enough that Ctrl-C feels immediate, and long enough that other threads keep the GIL.
pub const POLL: Duration = Duration::from_millis(50);

#[derive(Clone, Copy)]
enum Polling {
    /// This thread is an engine's own, and has no signals.
    Never,
    /// A short call ends before it ever reads the clock.
    NotYet,
    Last(Instant),
}

thread_local! {
    static POLLING: Cell<Polling> = const { Cell::new(Polling::Never) };
    /// What a signal's handler raised.
    static RAISED: RefCell<Option<PyErr>> = const { RefCell::new(None) };
}

fn is_short_of_memory() -> bool {
    !ReportingAllocator::hold_reserve()
}

fn is_interrupted() -> bool {
    match POLLING.get() {
        Polling::Never => return false,
        Polling::Last(last) if last.elapsed() < POLL => return false,
        Polling::NotYet => {}
        Polling::Last(_) => {
            if let Err(error) = Python::attach(|py| py.check_signals()) {
                RAISED.set(Some(error));
                return true;
            }
        }
    }
    POLLING.set(Polling::Last(Instant::now()));
    false
}

/// glibc aborts if a new thread gets its stack but not its local data, which only a limit brings
/// about.
#[cfg(target_os = "linux")]
pub fn can_start_threads(threads: usize) -> bool {
    use rustix::process::{Resource, getrlimit};

    // Anything up to this size may be served from the arena of a thread that has ended.
    const LARGEST_RECYCLED: usize = 64 << 20;
    const BYTES_TO_START: usize = 4 << 20;
    let bytes = threads.saturating_mul(BYTES_TO_START).saturating_add(LARGEST_RECYCLED);
    [Resource::As, Resource::Data].into_iter().all(|it| getrlimit(it).current.is_none())
        || gridwise::internal::has_room_for(bytes)
}

#[cfg(not(target_os = "linux"))]
pub fn can_start_threads(_: usize) -> bool {
    true
}

/// Python warns of a `fork` in a process that has other threads, even parked ones.
pub fn stop_threads_before_fork(py: Python) -> PyResult<()> {
    let Some(register) = py.import("os")?.getattr_opt("register_at_fork")? else { return Ok(()) };
    let stop = PyCFunction::new_closure(py, None, None, |_, _| gridwise::internal::stop_threads())?;
    register.call((), Some(&[("before", stop)].into_py_dict(py)?)).map(drop)
}

pub fn out_of_memory() -> PyErr {
    PyMemoryError::new_err("gridwise could not get the memory that this call needs")
}

/// Runs `work`, which may grow its collections and report its progress as the engines do.
pub fn guarded<T>(work: impl FnOnce() -> T) -> PyResult<T> {
    POLLING.set(Polling::NotYet);
    guarded_off_python(work)
}

/// The same on a thread that Python did not start, which cannot be interrupted.
pub fn guarded_off_python<T>(work: impl FnOnce() -> T) -> PyResult<T> {
    if is_short_of_memory() {
        return Err(out_of_memory());
    }
    let watch = Watch {
        is_short_of_memory: Some(is_short_of_memory),
        is_interrupted: Some(is_interrupted),
        can_start_threads: Some(can_start_threads),
    };
    watched(watch, work).map_err(|halt| match halt {
        Halt::OutOfMemory => out_of_memory(),
        Halt::Interrupted => RAISED.take().expect("only a signal's exception interrupts"),
    })
}

/// As [`guarded`], without the GIL.
pub fn detached<T: Send>(py: Python, work: impl FnOnce() -> T + Send) -> PyResult<T> {
    py.detach(|| guarded(work))
}
