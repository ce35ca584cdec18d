//! What went wrong in an input, and where.

use std::{fmt, io};

use unicode_width::UnicodeWidthStr;

/// A place in an input. Displays as its line, with a mark under the place.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Place {
    /// Counted from 1.
    pub line: u64,
    /// Counted in characters, from 1.
    pub column: u64,
    /// The text before, at and after the place, fit to print.
    pub(super) excerpt: [String; 3],
}

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [before, marked, after] = &self.excerpt;
        let line = self.line.to_string();
        writeln!(formatter, " {line} | {}", format!("{before}{marked}{after}").trim_end())?;
        let (gutter, indent) = (" ".repeat(line.len()), " ".repeat(before.width()));
        write!(formatter, " {gutter} | {indent}{}", "^".repeat(marked.width().max(1)))
    }
}

/// Why an input could not be read. Displays as one line; its [`Place`] shows the text.
#[derive(Debug)]
pub struct ReadError(Box<Cause>);

#[derive(Debug)]
enum Cause {
    Io(io::Error),
    Invalid { place: Place, message: String, incomplete: bool },
}

impl ReadError {
    pub(super) fn invalid(place: Place, message: String, incomplete: bool) -> Self {
        Self(Box::new(Cause::Invalid { place, message, incomplete }))
    }

    /// Where the input is at fault; `None` if it could not be read at all.
    pub fn place(&self) -> Option<&Place> {
        match &*self.0 {
            Cause::Io(_) => None,
            Cause::Invalid { place, .. } => Some(place),
        }
    }

    /// Whether the input only ended too soon, so that more lines could complete it.
    pub fn is_incomplete(&self) -> bool {
        matches!(*self.0, Cause::Invalid { incomplete: true, .. })
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self(Box::new(Cause::Io(error)))
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &*self.0 {
            Cause::Io(error) => error.fmt(formatter),
            Cause::Invalid { place, message, .. } => {
                write!(formatter, "line {}, column {}: {message}", place.line, place.column)
            }
        }
    }
}

impl std::error::Error for ReadError {}
