//! Ctrl-C, during work that has released the GIL.

use std::time::{Duration, Instant};

use pyo3::prelude::*;

/// Short enough that Ctrl-C feels immediate, and long enough that other threads keep the GIL.
pub const POLL: Duration = Duration::from_millis(50);

/// Runs `work` without the GIL. It is given a question to ask often: whether to stop.
pub fn interruptible(
    py: Python,
    work: impl FnOnce(&mut dyn FnMut() -> bool) + Send,
) -> PyResult<()> {
    py.detach(|| {
        let mut outcome = Ok(());
        let mut last = Instant::now();
        work(&mut || {
            if outcome.is_ok() && last.elapsed() >= POLL {
                outcome = Python::attach(|py| py.check_signals());
                last = Instant::now();
            }
            outcome.is_err()
        });
        outcome
    })
}
