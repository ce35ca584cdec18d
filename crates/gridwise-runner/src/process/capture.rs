//! Drains standard error on a thread of its own, so that a full pipe never blocks the program.

use std::io::{self, ErrorKind, Read};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// How much is kept from the start of the stream.
const HEAD: usize = 32 << 10;
/// How much is kept from the end of an overlong stream, where a crash is described.
const TAIL: usize = 8 << 10;

/// The start and the end of a stream.
#[derive(Default)]
pub struct Kept {
    head: Vec<u8>,
    tail: Vec<u8>,
    skipped: bool,
}

#[derive(Default, Clone)]
pub struct Capture(Arc<Mutex<Kept>>);

impl Capture {
    /// Drops `open` when the pipe closes.
    pub fn start(pipe: Option<impl Read + Send + 'static>, open: Sender<()>) -> io::Result<Self> {
        let capture = Self::default();
        let Some(mut pipe) = pipe else { return Ok(capture) };
        let shared = capture.clone();
        std::thread::Builder::new().spawn(move || {
            let _open = open;
            let mut buffer = [0; 1 << 14];
            loop {
                match pipe.read(&mut buffer) {
                    Ok(0) => break,
                    Ok(length) => shared.kept().add(&buffer[..length]),
                    Err(error) if error.kind() == ErrorKind::Interrupted => {}
                    Err(_) => break,
                }
            }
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

impl Kept {
    pub fn take(&mut self) -> Vec<u8> {
        let Self { head, tail, skipped } = std::mem::take(self);
        let gap: &[u8] = if skipped { b"\n[...]\n" } else { b"" };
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
