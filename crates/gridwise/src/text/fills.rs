//! A list of fills on an image file: `X Y COLOUR`, one a line.

use std::io::Read;

use super::ReadError;
use super::defect::{Defect, Expected, Found, Quantity};
use super::field::Field;
use super::lines::{Next, skip_blank_lines, skip_separators};
use super::scanner::Scanner;
use super::source::is_line_end;
use crate::{Position, limits};

/// More than any colour takes, and enough of a title to tell it from a fill.
const LONGEST_LINE: usize = 200;

/// Reads lines of `X Y COLOUR`, where X is the column and Y the row, both from 0, in an image of
/// `rows` and `columns`. `colour` parses a colour, or says what it expected.
///
/// Cells may be quoted, as in CSV. Title lines and a header may come first, and `#` lines anywhere.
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
    (rows, columns): (usize, usize),
    colour: impl Fn(&str) -> Result<C, &'static str>,
) -> Result<Vec<(Position, C)>, ReadError> {
    let scanner = &mut Scanner::new(reader);
    let mut fills = Vec::new();
    let mut read = || loop {
        skip_blank_lines(scanner)?;
        if scanner.peek().is_none() {
            return Ok(());
        }
        let quoted = scanner.eat(|byte| byte == b'"');
        if scanner.peek() == Some(b'#') || fills.is_empty() && scanner.at_title() {
            skip_title(scanner, |word| colour(word).is_ok())?;
            continue;
        }
        if fills.len() == limits::OPERATIONS {
            return Err(scanner.error_here(Defect::TooManyOperations));
        }
        let column = coordinate(scanner, quoted, Field::Coordinate(Quantity::X, 0, columns))?;
        let quoted = scanner.eat(|byte| byte == b'"');
        let row = coordinate(scanner, quoted, Field::Coordinate(Quantity::Y, 0, rows))?;
        fills.push((Position { row, column }, cell(scanner, &colour)?));
        // Another fill may follow on the same line, but nothing else.
        if skip_separators(scanner, 1)? == Next::Token
            && !scanner.peek().is_some_and(|byte| byte.is_ascii_digit())
        {
            return Err(scanner.expected(Expected::LineEnd));
        }
    };
    let result = read().map(|()| fills);
    scanner.settle(result)
}

fn line<'s>(scanner: &'s mut Scanner) -> &'s [u8] {
    scanner.source.next_bytes(LONGEST_LINE).split(is_line_end).next().unwrap_or_default()
}

/// Skips a title or a comment, unless it is really something else that must not be lost.
fn skip_title(scanner: &mut Scanner, is_colour: impl Fn(&str) -> bool) -> Result<(), ReadError> {
    let text = String::from_utf8_lossy(line(scanner)).into_owned();
    let parts = |character: char| character.is_whitespace() || ",;\"".contains(character);
    let cells: Vec<_> =
        text.split(parts).filter(|cell| !cell.is_empty()).map(str::to_lowercase).collect();
    let cells: Vec<_> = cells.iter().map(String::as_str).collect();
    if let ["y" | "row" | "행", "x" | "col" | "column" | "열", _] = cells[..] {
        return Err(scanner.error_here(Defect::RowFirstHeader));
    }
    // A fill whose X is damaged, as by a spreadsheet's `#REF!`, or one that begins with its colour.
    let is_number = |cell: &str| cell.parse::<u32>().is_ok();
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
    scanner.skip_line();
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
