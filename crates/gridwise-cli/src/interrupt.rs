//! Ctrl-C, and what must be undone when the program ends without unwinding.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use crate::failure::Status;
use crate::staging;

static DEFERRED: AtomicBool = AtomicBool::new(false);
static REQUESTED: AtomicBool = AtomicBool::new(false);

pub fn install() {
    // Without a handler the signal still ends the program, only less tidily.
    let _ = ctrlc::set_handler(|| {
        REQUESTED.store(true, SeqCst);
        if !DEFERRED.load(SeqCst) {
            let _no_more_files = staging::discard_all();
            exit(Status::Stopped);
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

/// Ends the program from anywhere, even from code that is staging a file.
pub fn abandon(status: Status) -> ! {
    let _no_more_files = staging::try_discard_all();
    exit(status)
}

fn exit(status: Status) -> ! {
    let _ = crossterm::terminal::disable_raw_mode();
    std::process::exit(status as i32)
}
