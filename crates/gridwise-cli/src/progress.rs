//! A line on standard error that shows a long run is alive. Short runs never see it.

use std::borrow::Cow;
use std::io::{IsTerminal, stderr};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const QUIET_FOR: Duration = Duration::from_millis(400);
const TICK: Duration = Duration::from_millis(100);

/// Clears its line when dropped.
pub struct Progress {
    bar: ProgressBar,
    ticker: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    pub fn spinner(message: impl Into<Cow<'static, str>>) -> Self {
        Self::new("{spinner} {msg} ({elapsed})", None, message.into())
    }

    pub fn bytes(message: impl Into<Cow<'static, str>>, total: Option<u64>) -> Self {
        let template = match total {
            Some(_) => "{msg} [{bar:24}] {bytes} of {total_bytes}",
            None => "{spinner} {msg}: {bytes}",
        };
        Self::new(template, total, message.into())
    }

    /// Its length and message are set as the work goes.
    pub fn steps() -> Self {
        Self::new("{spinner} [{bar:24}] {msg} ({elapsed})", Some(1), "".into())
    }

    fn new(template: &str, total: Option<u64>, message: Cow<'static, str>) -> Self {
        let style = ProgressStyle::with_template(template).expect("the templates here are valid");
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden())
            .with_style(style.progress_chars("=> ").tick_chars("-\\|/ "))
            .with_message(message);
        let start = || {
            let ((stop, stopped), bar) = (mpsc::channel(), bar.clone());
            let tick = move || {
                let running_after =
                    |wait| stopped.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
                if running_after(QUIET_FOR) {
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                    while running_after(TICK) {
                        bar.tick();
                    }
                }
            };
            Some((stop, thread::Builder::new().spawn(tick).ok()?))
        };
        Self { ticker: stderr().is_terminal().then(start).flatten(), bar }
    }

    pub fn bar(&self) -> &ProgressBar {
        &self.bar
    }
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
