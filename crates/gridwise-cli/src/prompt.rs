//! Input typed or pasted at a terminal, answered as soon as it is complete.
//!
//! The terminal is put in raw mode. Its own line editing would cut a long line short (at 1,024
//! bytes on macOS), and would keep a paste's unfinished last line for the shell.

use std::io::{self, Read, Write};
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};
use crossterm::terminal;
use gridwise::text::ReadError;
use unicode_width::UnicodeWidthChar;

use crate::failure::{Failure, Outcome};

/// A paste is over when the keyboard has been silent this long. Few people type faster, and few
/// terminals pause longer within a paste.
const SILENCE: Duration = Duration::from_millis(120);

/// What `parse` makes of the first text that it needs no more of.
pub fn read<T>(
    parse: impl Fn(&mut dyn Read) -> Result<T, ReadError>,
) -> Outcome<Result<T, ReadError>> {
    let terminal = RawTerminal::open().map_err(Failure::using_the_terminal)?;
    Editor::new(terminal).read(parse)
}

trait Keyboard {
    /// Waits for a key.
    fn next_key(&mut self) -> io::Result<Option<KeyEvent>>;

    /// Whether a key comes within this time.
    fn has_key(&mut self, within: Duration) -> io::Result<bool>;

    fn echo(&mut self, text: &str);
}

struct RawTerminal;

impl RawTerminal {
    fn open() -> io::Result<Self> {
        terminal::enable_raw_mode().map(|()| Self)
    }
}

impl Keyboard for RawTerminal {
    fn next_key(&mut self) -> io::Result<Option<KeyEvent>> {
        Ok(match event::read()? {
            Event::Key(key) if !key.is_release() => Some(key),
            _ => None,
        })
    }

    fn has_key(&mut self, within: Duration) -> io::Result<bool> {
        event::poll(within)
    }

    fn echo(&mut self, text: &str) {
        let _ = io::stderr().write_all(text.as_bytes());
    }
}

impl Drop for RawTerminal {
    fn drop(&mut self) {
        let _ = terminal::disable_raw_mode();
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

struct Editor<K: Keyboard> {
    keyboard: K,
    text: String,
    /// Held back during a paste, which is shown in one write.
    echo: String,
}

impl<K: Keyboard> Editor<K> {
    fn new(keyboard: K) -> Self {
        Self { keyboard, text: String::new(), echo: String::new() }
    }

    fn read<T>(
        mut self,
        parse: impl Fn(&mut dyn Read) -> Result<T, ReadError>,
    ) -> Outcome<Result<T, ReadError>> {
        loop {
            let burst = match self.burst().map_err(Failure::using_the_terminal)? {
                Burst::Typing => continue,
                Burst::Cancelled => return Err(Failure::Interrupted),
                burst => burst,
            };
            let result = parse(&mut self.text.as_bytes());
            let could_go_on =
                result.as_ref().is_err_and(|error| error.is_incomplete() || self.is_mid_line());
            if burst == Burst::Ended || !could_go_on {
                return Ok(result);
            }
        }
    }

    fn is_mid_line(&self) -> bool {
        !self.text.is_empty() && !self.text.ends_with('\n')
    }

    /// Waits for a key, and takes all that follow it closely.
    fn burst(&mut self) -> io::Result<Burst> {
        let start = self.text.len();
        let mut burst = Burst::Typing;
        loop {
            if let Some(key) = self.keyboard.next_key()? {
                burst = burst.max(self.press(key));
            }
            if !self.keyboard.has_key(Duration::ZERO)? {
                self.keyboard.echo(&std::mem::take(&mut self.echo));
                if !self.keyboard.has_key(SILENCE)? {
                    break;
                }
            }
        }
        // A quick typist's next line may have begun in the same burst; a paste has many lines.
        let lines = self.text.get(start..).map_or(0, |new| new.matches('\n').count());
        let typing_on = burst == Burst::Entered && lines < 2 && self.is_mid_line();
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
            (KeyCode::Backspace, _) | (KeyCode::Char('h'), true) if self.is_mid_line() => {
                // Hangul takes two columns.
                let width = self.text.pop().and_then(char::width).unwrap_or(0);
                self.echo += &"\u{8} \u{8}".repeat(width);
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

impl<K: Keyboard> Drop for Editor<K> {
    fn drop(&mut self) {
        if self.is_mid_line() {
            self.keyboard.echo("\r\n");
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;

    use gridwise::text::read_board;

    use super::*;

    /// Keys as a terminal sends them, with `|` for a pause.
    struct Script {
        keys: VecDeque<char>,
        shown: String,
    }

    impl Keyboard for &mut Script {
        fn next_key(&mut self) -> io::Result<Option<KeyEvent>> {
            let control = |letter| KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL);
            Ok(match self.keys.pop_front().ok_or(io::ErrorKind::UnexpectedEof)? {
                '|' => None,
                '\r' => Some(KeyCode::Enter.into()),
                '\x7F' => Some(KeyCode::Backspace.into()),
                '\x03' => Some(control('c')),
                '\x04' => Some(control('d')),
                character => Some(KeyCode::Char(character).into()),
            })
        }

        fn has_key(&mut self, _: Duration) -> io::Result<bool> {
            Ok(self.keys.front().is_some_and(|&key| key != '|'))
        }

        fn echo(&mut self, text: &str) {
            self.shown += text;
        }
    }

    /// What came of these keys, the keys that were left for the shell, and what was echoed.
    fn typed(keys: &str) -> [String; 3] {
        let mut script = Script { keys: keys.chars().collect(), shown: String::new() };
        let result = match Editor::new(&mut script).read(|text| read_board(text)) {
            Ok(Ok(input)) => format!("{:?}", input.problem.tiles().cells()),
            Ok(Err(error)) => format!("{:?}", error.kind()),
            Err(Failure::Interrupted) => "cancelled".to_owned(),
            Err(_) => "still waiting".to_owned(),
        };
        [result, script.keys.into_iter().collect(), script.shown]
    }

    #[test]
    fn typing_is_answered_at_the_line_that_completes_it() {
        assert_eq!(typed("2\r|2 0\r|0 4\r|ls\r")[..2], ["[2, 0, 0, 4]", "|ls\r"]);
        assert_eq!(typed("2\r|2 0\r")[0], "still waiting");
    }

    #[test]
    fn a_quick_typists_unfinished_number_is_waited_for() {
        assert_eq!(typed("1\r2|56\r")[0], "[256]");
    }

    #[test]
    fn a_paste_is_read_to_its_end_so_that_none_spills() {
        let [result, left, shown] = typed("예제 입력\r1\r8\r예제 출력\r8");
        assert_eq!([result, left], ["[8]", ""]);
        assert_eq!(shown, "예제 입력\r\n1\r\n8\r\n예제 출력\r\n8\r\n");
    }

    #[test]
    fn a_bad_line_is_refused_at_once() {
        assert_eq!(typed("2\r|2 3\r|2 2\r")[..2], ["OutOfRange", "|2 2\r"]);
    }

    #[test]
    fn backspace_erases_whole_characters_of_this_line_only() {
        let [result, _, shown] = typed("1\r|\x7F한\x7F2\r");
        assert_eq!([result, shown], ["[2]", "1\r\n한\x08 \x08\x08 \x082\r\n"]);
    }

    #[test]
    fn ctrl_d_ends_the_input_and_ctrl_c_cancels() {
        assert_eq!(typed("1 2\x04")[0], "[2]");
        assert_eq!(typed("2\r|\x04")[0], "Incomplete");
        assert_eq!(typed("2\r|\x03")[0], "cancelled");
    }
}
