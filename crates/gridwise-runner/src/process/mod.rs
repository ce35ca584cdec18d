//! Runs one program under limits, and leaves nothing of it running.

mod capture;
mod exit;
mod tree;

use std::io;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use capture::Capture;
use gridwise_check::runner::{Ending, OUTPUT_LIMIT, Run};
use tree::Tree;
pub use tree::{end_strays, mark, with_deep_stack};

/// Of standard error, this much of the start is kept, and the end.
const STDERR_KEPT: usize = 32 << 10;
/// A program cannot take much more memory than it may between two looks this far apart.
const POLL: Duration = Duration::from_millis(20);
/// A program whose pipes have closed is about to end, so the waits for that start this short.
const FIRST_NAP: Duration = Duration::from_micros(50);
/// Only a process that has escaped the tree could hold the pipes open this long.
const LAST_OUTPUT: Duration = Duration::from_secs(1);

pub struct Limits<'a> {
    /// Wall time, so that a blocked program is caught too.
    pub time: Duration,
    /// Resident bytes. A cap on address space would stop a JVM from starting.
    pub memory: u64,
    /// Whether standard output is kept and limited, or thrown away.
    pub keep_stdout: bool,
    pub should_stop: &'a dyn Fn() -> bool,
}

/// `None` if it was told to stop.
pub fn run(mut command: Command, limits: &Limits) -> io::Result<Option<Run>> {
    command.stdout(if limits.keep_stdout { Stdio::piped() } else { Stdio::null() });
    command.stderr(Stdio::piped());
    let start = Instant::now();
    let mut tree = Tree::spawn(command)?;
    // Nothing is sent: the channel closes when both pipes have.
    let (open, closed) = mpsc::channel::<()>();
    let stdout = Capture::start(tree.child().stdout().take(), OUTPUT_LIMIT, open.clone())?;
    let stderr = Capture::start(tree.child().stderr().take(), STDERR_KEPT, open)?;

    let mut nap = FIRST_NAP;
    let mut measured = start;
    let ending = loop {
        if closed.recv_timeout(POLL) == Err(RecvTimeoutError::Disconnected) {
            thread::sleep(nap);
            nap = POLL.min(nap * 2);
        }
        if let Some(status) = tree.child().try_wait()? {
            break exit::ending(status);
        } else if stdout.overflowed() {
            break Ending::TooMuchOutput;
        } else if (limits.should_stop)() {
            return Ok(None);
        } else if start.elapsed() > limits.time {
            break Ending::OutOfTime;
        } else if measured.elapsed() >= POLL {
            measured = Instant::now();
            if tree.resident_bytes() > limits.memory {
                break Ending::OutOfMemory;
            }
        }
    };
    let time = start.elapsed();
    drop(tree);
    let _ = closed.recv_timeout(LAST_OUTPUT);
    let ending = match ending {
        Ending::Finished | Ending::Crashed(_) if stdout.overflowed() => Ending::TooMuchOutput,
        Ending::Finished | Ending::Crashed(_) if time > limits.time => Ending::OutOfTime,
        ending => ending,
    };
    Ok(Some(Run { ending, answer: stdout.text(), stderr: stderr.text(), time }))
}
