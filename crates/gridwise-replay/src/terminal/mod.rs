//! A replay in the terminal: a full-screen stepper, or plain text for a pipe.

mod glyphs;
mod plain;
mod screen;
mod stepper;

use std::io;
use std::time::{Duration, Instant};

pub use plain::write_plain;
use ratatui::crossterm::event::{self, Event};
pub(crate) use screen::{Colours, draw};
pub(crate) use stepper::Stepper;

use crate::Replay;

/// Runs the stepper until the user quits or `stop` says so. The terminal is restored in any case.
///
/// # Errors
/// The terminal cannot be read or written.
pub fn run(replay: &Replay, stop: &dyn Fn() -> bool) -> io::Result<()> {
    struct Restore;
    impl Drop for Restore {
        fn drop(&mut self) {
            let _ = ratatui::try_restore();
        }
    }
    let _restore = Restore;
    let mut terminal = ratatui::try_init()?;
    let (mut stepper, colours) = (Stepper::new(replay), Colours::detect());
    let (mut clock, mut stale) = (Instant::now(), true);
    while !stop() {
        if stale {
            terminal.draw(|frame| draw(&mut stepper, colours, frame.buffer_mut()))?;
        }
        let event = event::poll(Duration::from_millis(if stepper.is_moving() { 15 } else { 100 }))?
            .then(event::read)
            .transpose()?;
        stale = stepper.tick(std::mem::replace(&mut clock, Instant::now()).elapsed())
            || event.is_some();
        if let Some(Event::Key(key)) = event
            && !key.is_release()
            && stepper.press(key).is_break()
        {
            break;
        }
    }
    Ok(())
}
