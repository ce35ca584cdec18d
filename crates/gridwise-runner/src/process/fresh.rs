//! One run, in a process of its own.

use std::ffi::OsStr;
use std::io;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use gridwise_check::runner::{Ending, OUTPUT_LIMIT};

use super::capture::{Capture, STDERR_KEPT};
use super::exit;
use super::tree::{Tree, end_strays};
use super::watch::{Limits, POLL, Watch};

/// A program whose pipes have closed is about to end, so the waits for that start this short.
const FIRST_NAP: Duration = Duration::from_micros(50);
/// Only a process that has escaped the tree could hold the pipes open this long.
const LAST_OUTPUT: Duration = Duration::from_secs(1);

/// What a process did.
pub struct Finished {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    pub time: Duration,
}

/// `None` if it was told to stop. Standard output is kept if `command` pipes it. `strays` is the
/// label of its processes, if some may leave its group.
pub fn run(
    mut command: Command,
    limits: &Limits,
    strays: Option<&OsStr>,
) -> io::Result<Option<Finished>> {
    command.stderr(Stdio::piped());
    let mut tree = Tree::spawn(command)?;
    let mut watch = Watch::start(limits);
    // Nothing is sent: the channel closes when both pipes have.
    let (open, closed) = mpsc::channel::<()>();
    let stdout = Capture::start(tree.child().stdout().take(), OUTPUT_LIMIT, open.clone())?;
    let stderr = Capture::start(tree.child().stderr().take(), STDERR_KEPT, open)?;

    let mut nap = FIRST_NAP;
    let ending = loop {
        if closed.recv_timeout(POLL) == Err(RecvTimeoutError::Disconnected) {
            thread::sleep(nap);
            nap = POLL.min(nap * 2);
        }
        if let Some(status) = tree.exit_status()? {
            break exit::ending(status);
        } else if stdout.overflowed() {
            break Ending::TooMuchOutput;
        } else if (limits.should_stop)() {
            return Ok(None);
        } else if let Some(ending) = watch.look(&mut tree) {
            break ending;
        }
    };
    let time = watch.time();
    drop(tree);
    strays.inspect(|label| end_strays(label));
    let _ = closed.recv_timeout(LAST_OUTPUT);
    let ending = match ending {
        Ending::Finished | Ending::Crashed(_) if stdout.overflowed() => Ending::TooMuchOutput,
        ending => ending,
    };
    Ok(Some(Finished { ending, stdout: stdout.take(), stderr: stderr.take(), time }))
}
