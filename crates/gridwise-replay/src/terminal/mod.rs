//! A replay in the terminal: a full-screen stepper, or plain text for a pipe.

mod colours;
mod glyphs;
mod grid_layout;
mod hangul_keys;
mod plain;
mod screen;
mod stepper;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};
use std::{io, mem};

pub use colours::Colours;
use gridwise_messages::Locale;
pub use plain::write_plain;
use ratatui::crossterm::event::{self, Event};
use stepper::Stepper;

use crate::replay::Replay;

/// How long to wait for a key while something moves: about one refresh of a display.
const MOVING_WAIT: Duration = Duration::from_millis(15);
/// How long to wait otherwise, which is how late a request to stop may be noticed.
const IDLE_WAIT: Duration = Duration::from_millis(100);

/// Gives the terminal back when it is dropped.
struct Restore;

impl Drop for Restore {
    fn drop(&mut self) {
        // If the terminal is gone, there is nowhere to say so.
        let _ = ratatui::try_restore();
    }
}

/// Runs the stepper until the user quits or `stop` says so. The terminal is restored in any case.
///
/// # Errors
/// The terminal cannot be read or written.
pub fn run(
    replay: &Replay,
    locale: Locale,
    colours: Colours,
    stop: &dyn Fn() -> bool,
) -> io::Result<()> {
    let _restore = Restore;
    let mut terminal = ratatui::try_init()?;
    let mut stepper = Stepper::new(replay);
    let mut last_tick = Instant::now();
    let mut is_stale = true;
    while !stop() {
        if is_stale {
            terminal
                .draw(|frame| screen::draw(&mut stepper, locale, colours, frame.buffer_mut()))?;
        }
        let wait = if stepper.is_moving() { MOVING_WAIT } else { IDLE_WAIT };
        let event = if event::poll(wait)? { Some(event::read()?) } else { None };
        is_stale = stepper.is_moving() || event.is_some();
        stepper.tick(mem::replace(&mut last_tick, Instant::now()).elapsed());
        if let Some(Event::Key(key)) = event
            && !key.is_release()
            && stepper.press(key).is_break()
        {
            break;
        }
    }
    Ok(())
}
