//! Takes in what a program writes, up to a bound.

use std::fs::File;
use std::io::{self, Read, Write};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// How much is kept from the start of the stream: enough for a trace of a program's grids.
const HEAD: usize = 512 << 10;
/// How much is kept from the end of an overlong stream, where a crash is described.
const TAIL: usize = 8 << 10;

/// The rest of `file`, up to `limit` bytes.
pub fn read_output(file: &File, limit: usize) -> io::Result<Vec<u8>> {
    let mut output = Vec::new();
    file.take(limit as u64).read_to_end(&mut output)?;
    Ok(output)
}

/// The start and the end of a stream.
#[derive(Default)]
pub struct Kept {
    head: Vec<u8>,
    tail: Vec<u8>,
    skipped: bool,
}

/// Drains a pipe on a thread of its own, so that a full one never blocks the program.
#[derive(Default, Clone)]
pub struct Capture(Arc<Mutex<Kept>>);

impl Capture {
    /// Drops `open` when the pipe closes.
    pub fn start(mut pipe: impl Read + Send + 'static, open: Sender<()>) -> io::Result<Self> {
        let capture = Self::default();
        let mut shared = capture.clone();
        std::thread::Builder::new().spawn(move || {
            let _open = open;
            io::copy(&mut pipe, &mut shared)
        })?;
        Ok(capture)
    }

    fn kept(&self) -> MutexGuard<'_, Kept> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn take(self) -> Vec<u8> {
        self.kept().take()
    }
}

impl Write for Capture {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.kept().add(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Kept {
    pub fn take(&mut self) -> Vec<u8> {
        let Self { head, tail, skipped } = std::mem::take(self);
        let gap = if skipped { gridwise_check::runner::OMISSION } else { "" }.as_bytes();
        [&head, gap, &tail].concat()
    }

    pub fn add(&mut self, bytes: &[u8]) {
        let (head, tail) = bytes.split_at(bytes.len().min(HEAD - self.head.len()));
        self.head.extend_from_slice(head);
        self.tail.extend_from_slice(tail);
        let excess = self.tail.len().saturating_sub(TAIL);
        self.tail.drain(..excess);
        self.skipped |= excess > 0;
    }
}
