//! A line on standard error that shows a long run is alive. Short runs never see it.

use std::fmt::Write;
use std::io::{IsTerminal, Read, stderr};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use gridwise_messages::{Message, message};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressState, ProgressStyle};

use crate::console::say;

/// A line that came and went sooner than this would only flicker.
const QUIET_FOR: Duration = Duration::from_millis(400);
const TICK: Duration = Duration::from_millis(100);

/// Clears its line when dropped.
pub struct Progress {
    bar: ProgressBar,
    /// Worded only when the line is drawn.
    message: Arc<Mutex<Message>>,
    ticker: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    pub fn spinner(message: Message) -> Self {
        Self::new("{spinner} {message} ({time})", None, message)
    }

    pub fn bytes(message: Message, total: Option<u64>) -> Self {
        let template = match total {
            Some(_) => "{message} [{bar:24}] {bytes} / {total_bytes}",
            None => "{spinner} {message}: {bytes}",
        };
        Self::new(template, total, message)
    }

    /// A bar, which [`set_share`](Self::set_share) moves.
    pub fn steps(message: Message) -> Self {
        Self::new("{spinner} [{bar:20}] {message} ({time})", Some(1), message)
    }

    fn new(template: &str, total: Option<u64>, message: Message) -> Self {
        let message = Arc::new(Mutex::new(message));
        let current = message.clone();
        let write_message = move |_: &ProgressState, out: &mut dyn Write| {
            let _ = out.write_str(&say(&current.lock().unwrap_or_else(PoisonError::into_inner)));
        };
        let write_time = |state: &ProgressState, out: &mut dyn Write| {
            let _ = out
                .write_str(&say(&message!(progress_elapsed, seconds = state.elapsed().as_secs())));
        };
        let style = ProgressStyle::with_template(template)
            .expect("the templates here are valid")
            .with_key("message", write_message)
            .with_key("time", write_time)
            .progress_chars("=> ")
            .tick_chars("-\\|/ ");
        let bar =
            ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden()).with_style(style);
        let ticker = stderr().is_terminal().then(|| start_ticking(bar.clone())).flatten();
        Self { bar, message, ticker }
    }

    pub fn set_message(&self, message: Message) {
        *self.message.lock().unwrap_or_else(PoisonError::into_inner) = message;
    }

    pub fn set_share(&self, done: usize, total: usize) {
        self.bar.update(|state| {
            state.set_len(total as u64);
            state.set_pos(done as u64);
        });
    }

    /// Takes the line away while `print` writes to the terminal.
    pub fn hidden<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }

    /// `reader`, with its bytes counted on the line.
    pub fn counting(&self, reader: impl Read) -> impl Read {
        self.bar.wrap_read(reader)
    }
}

/// Ticks until the sender is dropped.
fn start_ticking(bar: ProgressBar) -> Option<(Sender<()>, JoinHandle<()>)> {
    let (stop, stopped) = mpsc::channel();
    let tick = move || {
        let running_after = |wait| stopped.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
        if running_after(QUIET_FOR) {
            bar.set_draw_target(ProgressDrawTarget::stderr());
            while running_after(TICK) {
                bar.tick();
            }
        }
    };
    Some((stop, thread::Builder::new().spawn(tick).ok()?))
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((stop, ticker)) = self.ticker.take() {
            drop(stop);
            let _ = ticker.join();
        }
        self.bar.finish_and_clear();
    }
}
