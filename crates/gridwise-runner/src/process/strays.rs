//! Processes that have left their group, which are found by a label in their environment.

use std::ffi::{OsStr, OsString};

use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System, UpdateKind};

/// The variable that holds the label.
pub const MARK: &str = "GRIDWISE_CHECK";

/// Ends the processes that left their group, and whose label begins with this. On Windows none can
/// leave its job.
pub fn end_strays(label: &OsStr) {
    if cfg!(unix)
        && let Ok(mut system) = System::new()
    {
        let start: OsString = [MARK.as_ref(), "=".as_ref(), label].into_iter().collect();
        let is_label =
            |entry: &OsString| entry.as_encoded_bytes().starts_with(start.as_encoded_bytes());
        let details =
            ProcessRefreshKind::nothing().without_tasks().with_environ(UpdateKind::Always);
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, details);
        for process in system.processes().values() {
            if process.environ().iter().any(is_label) {
                process.kill();
            }
        }
    }
}
