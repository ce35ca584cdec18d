//! A list of fills on an image file: `X Y COLOUR`, one a line.

use std::io::Read;

use super::defect::{Defect, Expected, Found, Quantity};
use super::field::Field;
use super::header::{Header, Weight};
use super::lines::{Next, skip_blank_lines, skip_separators};
use super::scanner::Scanner;
use super::source::is_line_end;
use super::{ReadError, paste};
use crate::{Position, limits};

/// More than any colour takes, and enough of a title to tell it from a fill.
const LONGEST_LINE: usize = 200;

/// Reads lines of `X Y COLOUR`, where X is the column and Y the row, both from 0, in an image of
/// `rows` and `columns`. `colour` parses a colour, or says what it expected.
///
/// Cells may be quoted, as in CSV. Title lines and a header may come first, and `#` lines anywhere.
/// A header that puts the row first, such as `y,x,colour`, is followed.
///
/// ```
/// use gridwise::{Position, text::read_fills};
///
/// let colour = |text: &str| text.parse::<u8>().map_err(|_| "a grey level");
/// let fills = read_fills("x,y,grey\n3,0,255\n".as_bytes(), (1, 4), colour)?;
/// assert_eq!(fills, [(Position { row: 0, column: 3 }, 255)]);
/// # Ok::<(), gridwise::text::ReadError>(())
/// ```
///
/// # Errors
/// The input is doubtful, past a [limit](limits), or cannot be read.
pub fn read_fills<C>(
    reader: impl Read,
    shape: (usize, usize),
    colour: impl Fn(&str) -> Result<C, &'static str>,
) -> Result<Vec<(Position, C)>, ReadError> {
    read_fills_and_header(reader, shape, colour).map(|read| read.fills)
}

/// What a list of fills holds.
pub struct Fills<C> {
    /// In order.
    pub fills: Vec<(Position, C)>,
    /// The line of a header that was not understood, so that X was taken to come first.
    pub unknown_header: Option<u64>,
}

/// As [`read_fills`].
///
/// # Errors
/// As for [`read_fills`].
pub fn read_fills_and_header<C>(
    reader: impl Read,
    (rows, columns): (usize, usize),
    colour: impl Fn(&str) -> Result<C, &'static str>,
) -> Result<Fills<C>, ReadError> {
    let scanner = &mut Scanner::new(reader);
    let mut fills = Vec::new();
    let mut header: Option<(Header, u64)> = None;
    let mut read = || loop {
        skip_blank_lines(scanner)?;
        paste::skip_fence(scanner);
        if scanner.peek().is_none() {
            return Ok(());
        }
        let quoted = scanner.eat(|byte| byte == b'"');
        if scanner.peek() == Some(b'#') || fills.is_empty() && scanner.at_title() {
            let text = String::from_utf8_lossy(line(scanner)).into_owned();
            check_title(scanner, &text, |word| colour(word).is_ok())?;
            if fills.is_empty()
                && let Some(this) = Header::of(&text)
                && header.is_none_or(|(before, _)| before.weight <= this.weight)
            {
                header = Some((this, scanner.source.place(scanner.source.offset(), 0).line));
            }
            scanner.skip_line();
            continue;
        }
        if fills.len() == limits::OPERATIONS {
            return Err(scanner.error_here(Defect::TooManyOperations));
        }
        let is_row_first = header.is_some_and(|(header, _)| header.is_row_first);
        let mut fields =
            [Field::Coordinate(Quantity::X, 0, columns), Field::Coordinate(Quantity::Y, 0, rows)];
        fields.rotate_left(is_row_first.into());
        let first = coordinate(scanner, quoted, fields[0])?;
        let quoted = scanner.eat(|byte| byte == b'"');
        let second = coordinate(scanner, quoted, fields[1])?;
        let (row, column) = if is_row_first { (first, second) } else { (second, first) };
        fills.push((Position { row, column }, cell(scanner, &colour)?));
        // Another fill may follow on the same line, but nothing else.
        if skip_separators(scanner, 1)? == Next::Token
            && !scanner.peek().is_some_and(|byte| byte.is_ascii_digit())
        {
            return Err(scanner.expected(Expected::LineEnd));
        }
    };
    let result = read().map(|()| {
        let unknown_header =
            header.filter(|(header, _)| header.weight == Weight::Doubtful).map(|(_, line)| line);
        Fills { fills, unknown_header }
    });
    scanner.settle(result)
}

fn line<'s>(scanner: &'s mut Scanner) -> &'s [u8] {
    scanner.source.next_bytes(LONGEST_LINE).split(is_line_end).next().unwrap_or_default()
}

/// Refuses a title or a comment that is really a fill, which must not be lost.
fn check_title(
    scanner: &mut Scanner,
    text: &str,
    is_colour: impl Fn(&str) -> bool,
) -> Result<(), ReadError> {
    let parts = |character: char| character.is_whitespace() || ",;\"".contains(character);
    let cells: Vec<_> =
        text.split(parts).filter(|cell| !cell.is_empty()).map(str::to_lowercase).collect();
    let cells: Vec<_> = cells.iter().map(String::as_str).collect();
    // A fill whose X is damaged, as by a spreadsheet's `#REF!`, or one that begins with its colour.
    let is_number = |cell: &str| cell.parse::<u32>().is_ok();
    // A title such as `Layer 1 2` does not end in a label.
    let is_colour =
        |cell: &str| is_colour(cell) && (!is_number(cell) || text.contains([',', ';', '\t']));
    let is_comment = text.starts_with('#')
        && !["#n/a", "#name?"].contains(&cells[0])
        && !cells[0].ends_with('!');
    let ends_as_a_fill =
        (1..cells.len()).any(|y| is_number(cells[y]) && is_colour(&cells[y + 1..].join(",")));
    let starts_with_colour =
        matches!(cells[..], [colour, x, y] if is_colour(colour) && is_number(x) && is_number(y));
    if ends_as_a_fill && !is_comment || starts_with_colour {
        return Err(scanner.expected(Expected::Number(Quantity::X)));
    }
    Ok(())
}

fn coordinate(scanner: &mut Scanner, quoted: bool, field: Field) -> Result<usize, ReadError> {
    let length = scanner.token_length();
    let end = scanner.source.buffered()[..length]
        .iter()
        .position(|&byte| byte == b'=' || quoted && byte == b'"');
    let value = scanner.number_of_length(field, end.unwrap_or(length))?;
    if quoted && !scanner.eat(|byte| byte == b'"') {
        return Err(scanner.expected(Expected::ClosingQuote));
    }
    let allowed = usize::from(!scanner.eat(|byte| byte == b'='));
    skip_separators(scanner, allowed).map(|_| value as usize)
}

/// A colour: a token, perhaps with arguments in brackets, or anything in quotes.
fn cell<C>(
    scanner: &mut Scanner,
    parse: impl Fn(&str) -> Result<C, &'static str>,
) -> Result<C, ReadError> {
    let start = scanner.source.offset();
    let token = scanner.token_length();
    let rest = line(scanner);
    let through = |end: u8| {
        rest.iter().skip(1).position(|&byte| byte == end).map_or(rest.len(), |last| last + 2)
    };
    let length = match &rest[..token.min(rest.len())] {
        [] => return Err(scanner.expected(Expected::Number(Quantity::Colour))),
        [b'"', ..] => through(b'"'),
        token if token.contains(&b'(') => through(b')'),
        token => token.len(),
    };
    let text = String::from_utf8_lossy(&rest[..length]).into_owned();
    let inside = text.strip_prefix('"').and_then(|text| text.strip_suffix('"')).unwrap_or(&text);
    let colour = parse(inside.trim_matches(|edge: char| {
        edge.is_whitespace() || matches!(edge, '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}')
    }));
    let colour = colour.map_err(|words| {
        let expected = Expected::CallersColour(words);
        let found = Found::Text(scanner.source.text(start, length));
        scanner.error(start, length, Defect::Unexpected { expected, found, hint: None })
    })?;
    scanner.source.advance(length);
    Ok(colour)
}
