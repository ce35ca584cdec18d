//! Following a check from outside.

use crate::puzzle::Stage;

/// What a check is doing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// Compiling the solution.
    Building,
    /// Looking for a case that fails.
    Running {
        /// `None` for the user's own cases.
        stage: Option<Stage>,
        /// How many of them have run.
        done: usize,
        /// How many there are.
        total: usize,
    },
    /// Looking for the mistake behind a failure.
    Diagnosing,
    /// Making the failing input smaller.
    Shrinking,
}

/// Follows a check, and may end it.
pub trait Observer {
    /// The check has moved on.
    fn progress(&self, phase: Phase);

    /// Whether to give up. Once this is true, it must stay so.
    fn should_stop(&self) -> bool;
}
