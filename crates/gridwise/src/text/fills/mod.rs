//! A list of fills on an image file: `X Y COLOUR`, one a line.

mod cells;
mod header;
mod table;

use std::io::Read;

use cells::{is_like_an_error, is_missing, line};
use header::{Header, Table, Weight};

use super::defect::{Defect, Expected, Quantity};
use super::field::Field;
use super::lines::{Next, skip_blank_lines, skip_separators};
use super::scanner::Scanner;
use super::source::is_line_end;
use super::{ReadError, paste};
use crate::{Position, limits};

/// Reads lines of `X Y COLOUR`, where X is the column and Y the row, both from 0, in an image of
/// `rows` and `columns`. `colour` parses a colour, or says what it expected.
///
/// Cells may be quoted, as in CSV. Title lines and a header may come first, and `#` lines anywhere.
/// A header is followed if it has another order, such as `y,x,colour`, or further columns.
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
    let axes =
        [Field::Coordinate(Quantity::X, 0, columns), Field::Coordinate(Quantity::Y, 0, rows)];
    let mut fills = Vec::new();
    let mut heading = Heading::default();
    let mut read = || loop {
        let fill = match &heading.table {
            Some(table) => table.next_fill(scanner, axes, &colour)?,
            None => heading.next_fill(scanner, axes, &colour)?,
        };
        match fill {
            None if scanner.peek().is_none() => return Ok(()),
            None => {}
            Some(_) if fills.len() == limits::OPERATIONS => {
                return Err(scanner.error_here(Defect::TooManyOperations));
            }
            Some(fill) => fills.push(fill),
        }
    };
    let result = read().map(|()| {
        let doubtful = heading.header.filter(|(header, _)| header.weight == Weight::Doubtful);
        Fills { fills, unknown_header: doubtful.map(|(_, line)| line) }
    });
    scanner.settle(result)
}

/// What the lines before the first fill have said.
#[derive(Default)]
struct Heading {
    /// With the number of its line.
    header: Option<(Header, u64)>,
    table: Option<Table>,
    is_over: bool,
}

impl Heading {
    /// Reads a fill whose colour comes last, or else a line that is no fill. `axes` are X and Y.
    fn next_fill<C>(
        &mut self,
        scanner: &mut Scanner,
        mut axes: [Field; 2],
        colour: impl Fn(&str) -> Result<C, &'static str>,
    ) -> Result<Option<(Position, C)>, ReadError> {
        // A table's header may begin with an empty cell, as pandas writes it.
        while !self.is_over && scanner.eat(|byte| is_line_end(&byte)) {}
        if !self.is_over && self.finds_table(scanner) {
            return Ok(None);
        }
        skip_blank_lines(scanner)?;
        paste::skip_fence(scanner);
        if scanner.peek().is_none() || !self.is_over && self.finds_table(scanner) {
            return Ok(None);
        }
        let quoted = scanner.eat(|byte| byte == b'"');
        if scanner.peek() == Some(b'#') || !self.is_over && scanner.at_title() {
            let text = String::from_utf8_lossy(line(scanner)).into_owned();
            check_title(scanner, &text, |word| colour(word).is_ok())?;
            if !self.is_over
                && let Some(this) = Header::of(&text)
                && self.header.is_none_or(|(before, _)| before.weight <= this.weight)
            {
                self.header = Some((this, scanner.source.place(scanner.source.offset(), 0).line));
            }
            scanner.skip_line();
            return Ok(None);
        }
        self.is_over = true;
        let is_row_first = self.header.is_some_and(|(header, _)| header.is_row_first);
        axes.rotate_left(is_row_first.into());
        let first = coordinate(scanner, quoted, axes[0])?;
        let quoted = scanner.eat(|byte| byte == b'"');
        let second = coordinate(scanner, quoted, axes[1])?;
        let (row, column) = if is_row_first { (first, second) } else { (second, first) };
        let colour = cells::colour(scanner, colour)?;
        // Another fill may follow on the same line, but nothing else.
        if skip_separators(scanner, 1)? == Next::Token
            && !scanner.peek().is_some_and(|byte| byte.is_ascii_digit())
        {
            return Err(scanner.expected(Expected::LineEnd));
        }
        Ok(Some((Position { row, column }, colour)))
    }

    /// Takes the line here, if it is a table's header.
    fn finds_table(&mut self, scanner: &mut Scanner) -> bool {
        self.table = Table::of(&String::from_utf8_lossy(line(scanner)));
        if self.table.is_some() {
            self.header = None;
            scanner.skip_line();
        }
        self.table.is_some()
    }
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
    let is_a_coordinate = |cell: &&str| is_missing(cell) || cell.parse::<f64>().is_ok();
    let lacks_x = cells.first().is_some_and(|cell| is_missing(cell))
        && cells.get(1).is_none_or(is_a_coordinate);
    let ends_as_a_fill =
        (1..cells.len()).any(|y| is_number(cells[y]) && is_colour(&cells[y + 1..].join(",")));
    let starts_with_colour =
        matches!(cells[..], [colour, x, y] if is_colour(colour) && is_number(x) && is_number(y));
    // Such a word may also begin a comment, but not as the first cell of a row.
    let is_a_row = text.split_once([',', ';', '\t']).is_some_and(|(first, _)| !first.contains(' '));
    let has_error_for_x = matches!(cells[..], [x, y, _, ..]
        if is_a_row && is_like_an_error(x) && (is_like_an_error(y) || is_a_coordinate(&y)));
    // `--at` takes such a fill, and a file does not.
    let is_from_the_edge =
        (cells.join(",").strip_prefix("edge").filter(|rest| rest.starts_with([',', '='])))
            .is_some_and(|rest| is_colour(rest.trim_start_matches([',', '='])));
    if lacks_x
        || has_error_for_x
        || is_from_the_edge
        || ends_as_a_fill && !text.starts_with('#')
        || starts_with_colour
    {
        return Err(scanner.expected(Expected::Number(Quantity::X)));
    }
    Ok(())
}

/// A coordinate, and what parts it from the next cell.
fn coordinate(scanner: &mut Scanner, quoted: bool, field: Field) -> Result<usize, ReadError> {
    let value = cells::coordinate(scanner, quoted, field)?;
    let allowed = usize::from(!scanner.eat(|byte| byte == b'='));
    skip_separators(scanner, allowed).map(|_| value)
}
