//! Ctrl-C, and what must be undone when the program ends without unwinding.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::failure::Status;

static DEFERRED: AtomicBool = AtomicBool::new(false);
static REQUESTED: AtomicBool = AtomicBool::new(false);
static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

pub fn install() {
    // Without a handler the signal still ends the program, only less tidily.
    let _ = ctrlc::set_handler(|| {
        REQUESTED.store(true, SeqCst);
        if !DEFERRED.load(SeqCst) {
            // The lock is held to the end, so that no file is begun after the sweep.
            exit(&unfinished(), Status::Stopped);
        }
    });
}

/// Runs `work`, during which Ctrl-C only sets [`requested`], for `work` to wind itself down.
pub fn deferred<T>(work: impl FnOnce() -> T) -> T {
    DEFERRED.store(true, SeqCst);
    let result = work();
    DEFERRED.store(false, SeqCst);
    result
}

pub fn requested() -> bool {
    REQUESTED.load(SeqCst)
}

/// The files to delete if the program ends abruptly. Hold the lock while creating one.
pub fn unfinished() -> MutexGuard<'static, Vec<PathBuf>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn forget(path: &Path) {
    unfinished().retain(|other| other != path);
}

/// Ends the program from anywhere, even from code that holds [`unfinished`].
pub fn abandon(status: Status) -> ! {
    match UNFINISHED.try_lock() {
        Ok(files) => exit(&files, status),
        Err(_) => exit(&[], status),
    }
}

fn exit(files: &[PathBuf], status: Status) -> ! {
    for file in files {
        let _ = std::fs::remove_file(file);
    }
    let _ = crossterm::terminal::disable_raw_mode();
    std::process::exit(status as i32)
}
