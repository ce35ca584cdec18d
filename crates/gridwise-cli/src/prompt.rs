//! Input typed or pasted at a terminal, answered as soon as it is complete.
//!
//! The terminal is put in raw mode. Its own line editing would cut a long line short (at 1,024
//! bytes on macOS), and would keep a paste's unfinished last line for the shell.

use std::io::{self, Write};
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};
use crossterm::terminal;
use gridwise::text::{Input, ReadError};

use crate::failure::{Failure, Outcome};
use crate::input::Readable;
use crate::message;

/// A paste is over when the keyboard has been silent this long.
const SILENCE: Duration = Duration::from_millis(120);

pub fn read<P: Readable>() -> Outcome<Result<Input<P>, ReadError>> {
    message::plain(format_args!("Paste or type the input: {}. Ctrl-C cancels.", P::LINES));
    let failed = |error: io::Error| Failure::io("read", "the terminal", &error);
    let mut editor = Editor::open().map_err(failed)?;
    loop {
        let burst = editor.burst().map_err(failed)?;
        if burst == Burst::Cancelled {
            return Err(Failure::Interrupted);
        }
        if burst == Burst::Typing {
            continue;
        }
        let result = P::read(&mut editor.text.as_bytes());
        let mid_line = !editor.text.ends_with('\n');
        let could_go_on = result.as_ref().is_err_and(|error| error.is_incomplete() || mid_line);
        if burst == Burst::Ended || !could_go_on {
            return Ok(result);
        }
    }
}

/// What a run of keystrokes amounted to, from least to most final.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Burst {
    Typing,
    /// A line was finished, or text was pasted.
    Entered,
    Ended,
    Cancelled,
}

struct Editor {
    text: String,
    echo: String,
}

impl Editor {
    fn open() -> io::Result<Self> {
        terminal::enable_raw_mode()?;
        Ok(Self { text: String::new(), echo: String::new() })
    }

    /// Waits for a key, and takes all that follow it closely.
    fn burst(&mut self) -> io::Result<Burst> {
        let (mut burst, start) = (Burst::Typing, self.text.len());
        loop {
            if let Event::Key(key) = event::read()?
                && !key.is_release()
            {
                burst = burst.max(self.press(key));
            }
            if !event::poll(Duration::ZERO)? {
                let _ = io::stderr().write_all(std::mem::take(&mut self.echo).as_bytes());
                if !event::poll(SILENCE)? {
                    break;
                }
            }
        }
        // A quick typist's next line may have begun in the same burst; a paste has many lines.
        let lines = self.text.get(start..).map_or(0, |new| new.matches('\n').count());
        let typing_on = burst == Burst::Entered && lines < 2 && !self.text.ends_with('\n');
        Ok(if typing_on { Burst::Typing } else { burst })
    }

    fn press(&mut self, key: KeyEvent) -> Burst {
        let control = key.modifiers == KeyModifiers::CONTROL;
        match (key.code, control) {
            (KeyCode::Char('c'), true) => return Burst::Cancelled,
            (KeyCode::Char('d' | 'z'), true) => return Burst::Ended,
            (KeyCode::Enter, _) | (KeyCode::Char('j'), true) => {
                self.text.push('\n');
                self.echo.push_str("\r\n");
                return Burst::Entered;
            }
            (KeyCode::Backspace, _) | (KeyCode::Char('h'), true) if !self.text.ends_with('\n') => {
                self.echo.extend(self.text.pop().map(|_| "\u{8} \u{8}"));
            }
            (KeyCode::Tab, _) => self.insert(' '),
            (KeyCode::Char(character), false) => self.insert(character),
            _ => {}
        }
        Burst::Typing
    }

    fn insert(&mut self, character: char) {
        self.text.push(character);
        self.echo.push(character);
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        let _ = terminal::disable_raw_mode();
        if !self.text.is_empty() && !self.text.ends_with('\n') {
            message::plain("");
        }
    }
}
