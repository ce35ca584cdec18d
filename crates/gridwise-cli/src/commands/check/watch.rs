//! Checking again on each save.
//!
//! A file's time and size are polled. That works alike for editors that write in place and those
//! that rename, and on network drives, where change events do not arrive.

use std::path::PathBuf;
use std::thread::sleep;
use std::time::{Duration, SystemTime};

use gridwise_check::Solution;

use crate::failure::{Failure, Outcome};
use crate::{interrupt, message};

const POLL: Duration = Duration::from_millis(100);

/// Runs `check` until Ctrl-C. It is given a test of whether the solution has changed under it.
pub fn repeat(
    solution: &Solution,
    mut check: impl FnMut(&(dyn Fn() -> bool + Sync)) -> Outcome,
) -> Outcome {
    let files: Vec<PathBuf> = match solution {
        Solution::File(path) => vec![path.clone()],
        Solution::Command(line) => {
            line.iter().map(PathBuf::from).filter(|path| path.is_file()).collect()
        }
    };
    if files.is_empty() {
        return Err(Failure::new("--watch needs a file to watch, but the command names none"));
    }
    let stamp = |path: &PathBuf| -> Option<(SystemTime, u64)> {
        path.metadata().ok().and_then(|file| Some((file.modified().ok()?, file.len())))
    };
    let stamps = || files.iter().map(stamp).collect::<Vec<_>>();
    let mut is_first = true;
    loop {
        let checked = stamps();
        match check(&|| stamps() != checked) {
            Ok(_) => message::plain("\nWatching for the next save. Ctrl-C ends."),
            Err(Failure::Interrupted) => {}
            Err(Failure::Error(text)) if !is_first => message::error(text),
            Err(failure) => return Err(failure),
        }
        is_first = false;
        // Wait for a change, and then for the editor to finish.
        let mut before = checked.clone();
        loop {
            if interrupt::requested() {
                return Err(Failure::Interrupted);
            }
            sleep(POLL);
            let now = stamps();
            if now != checked && now == before && !now.contains(&None) {
                break;
            }
            before = now;
        }
        message::plain("Saved; checking again.\n");
    }
}
