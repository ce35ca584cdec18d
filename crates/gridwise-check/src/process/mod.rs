//! Runs one program under limits, and leaves nothing of it running.

mod capture;
mod tree;

use std::io;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use capture::Capture;
use tree::Tree;
pub use tree::{describe, end_strays, is_memory_fault, mark, with_deep_stack};

pub const MEMORY: u64 = 1 << 30;
pub const OUTPUT: usize = 16 << 20;
/// Of standard error, the start and the end are kept.
const DIAGNOSTICS: usize = 32 << 10;
const POLL: Duration = Duration::from_millis(20);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    OutOfMemory,
    TooMuchOutput,
    Cancelled,
}

#[derive(Debug)]
pub struct Run {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
    pub time: Duration,
}

impl Run {
    pub fn succeeded(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }
}

pub struct Limits<'a> {
    /// Wall time, so that a blocked program is caught too.
    pub time: Duration,
    /// Resident bytes. A cap on address space would stop a JVM from starting.
    pub memory: u64,
    /// Whether standard output is kept and limited, or thrown away.
    pub keep_stdout: bool,
    pub cancel: &'a dyn Fn() -> bool,
}

pub fn run(mut command: Command, stdin: Stdio, limits: &Limits) -> io::Result<Run> {
    let stdout = if limits.keep_stdout { Stdio::piped() } else { Stdio::null() };
    command.stdin(stdin).stdout(stdout).stderr(Stdio::piped());
    let start = Instant::now();
    let mut tree = Tree::spawn(command)?;
    // Nothing is sent: the channel closes when both pipes have.
    let (open, closed) = mpsc::channel::<()>();
    let stdout = Capture::start(tree.child().stdout().take(), OUTPUT, open.clone())?;
    let stderr = Capture::start(tree.child().stderr().take(), DIAGNOSTICS, open)?;

    let (mut nap, mut measured) = (Duration::from_micros(50), start);
    let ending = loop {
        if closed.recv_timeout(POLL) == Err(RecvTimeoutError::Disconnected) {
            thread::sleep(nap);
            nap = POLL.min(nap * 2);
        }
        if let Some(status) = tree.child().try_wait()? {
            break Ending::Exited(status);
        } else if stdout.overflowed() {
            break Ending::TooMuchOutput;
        } else if (limits.cancel)() {
            break Ending::Cancelled;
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
    // Only a process that has escaped the tree could hold the pipes open this long.
    let _ = closed.recv_timeout(Duration::from_secs(1));
    let ending = match ending {
        Ending::Exited(_) if stdout.overflowed() => Ending::TooMuchOutput,
        Ending::Exited(_) if time > limits.time => Ending::OutOfTime,
        ending => ending,
    };
    Ok(Run { ending, stdout: stdout.text(), stderr: stderr.text(), time })
}
