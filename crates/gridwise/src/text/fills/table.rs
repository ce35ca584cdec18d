//! The rows under a header that has its columns in another order, or has further ones.

use super::cells::{self, is_missing, line};
use super::header::{Column, Table};
use crate::Position;
use crate::text::ReadError;
use crate::text::defect::{Defect, Expected};
use crate::text::field::Field;
use crate::text::scanner::Scanner;
use crate::text::source::is_line_end;

impl Table {
    /// The next row's fill, or `None` at the end of the input. `axes` are X and Y.
    pub fn next_fill<C>(
        &self,
        scanner: &mut Scanner,
        axes: [Field; 2],
        parse: impl Fn(&str) -> Result<C, &'static str>,
    ) -> Result<Option<(Position, C)>, ReadError> {
        loop {
            while scanner.eat(|byte| is_line_end(&byte)) {}
            if scanner.peek().is_none() {
                return Ok(None);
            }
            if self.is_a_row(&String::from_utf8_lossy(line(scanner)), |cell| parse(cell).is_ok()) {
                break;
            }
            scanner.skip_line();
        }
        let (mut at, mut colour) = (Position::from((0, 0)), None);
        for column in &self.columns {
            self.skip_spaces(scanner);
            if *column != Column::Other && self.at_separator(scanner) {
                return Err(scanner.error(scanner.source.offset(), 1, Defect::EmptyCell));
            }
            let mut coordinate = |field| {
                let quoted = scanner.eat(|byte| byte == b'"');
                cells::coordinate(scanner, quoted, field)
            };
            match column {
                Column::X => at.column = coordinate(axes[0])?,
                Column::Y => at.row = coordinate(axes[1])?,
                Column::Colour => colour = Some(cells::colour(scanner, &parse)?),
                Column::Other => self.skip_cell(scanner)?,
            }
            self.skip_spaces(scanner);
            if !scanner.eat(|byte| Some(byte) == self.separator)
                && self.separator.is_some()
                && !scanner.at_line_end()
            {
                return Err(
                    scanner.expected(Expected::Mark(self.separator.map_or(' ', char::from)))
                );
            }
        }
        while scanner.eat(|byte| b",; \t\"".contains(&byte)) {}
        if !scanner.at_line_end() {
            return Err(scanner.expected(Expected::LineEnd));
        }
        Ok(colour.map(|colour| (at, colour)))
    }

    /// False for a blank line, a comment, and the fence that closes a block of code.
    fn is_a_row(&self, text: &str, is_colour: impl Fn(&str) -> bool) -> bool {
        let is_blank = |it: char| it.is_whitespace() || ",;\"`~".contains(it);
        let first = text.split(is_blank).find(|cell| !cell.is_empty());
        let Some(first) = first else { return false };
        let Some(rest) = first.strip_prefix('#') else { return true };
        let has_cells = match self.separator {
            Some(separator) => {
                text.contains(&format!("{first}{}", char::from(separator))) || text.contains('"')
            }
            None => text
                .split_whitespace()
                .skip(1)
                .all(|cell| cell.parse::<f64>().is_ok() || is_missing(cell)),
        };
        // `#f00` is a colour, and `#red` a row that was switched off.
        let is_hexadecimal = is_colour(first)
            || rest.starts_with(|it: char| it.is_ascii_hexdigit()) && !is_colour(rest);
        has_cells && (is_missing(first) || self.columns[0] == Column::Colour && is_hexadecimal)
    }

    /// Where tabs part the cells, each one counts.
    fn skip_spaces(&self, scanner: &mut Scanner) {
        if self.separator == Some(b'\t') {
            while scanner.eat(|byte| byte == b' ') {}
        } else {
            scanner.skip_spaces();
        }
    }

    fn at_separator(&self, scanner: &mut Scanner) -> bool {
        self.separator.is_some() && scanner.peek() == self.separator
    }

    /// In quotes, a cell may hold separators, line ends and doubled quotes.
    fn skip_cell(&self, scanner: &mut Scanner) -> Result<(), ReadError> {
        while scanner.eat(|byte| byte == b'"') {
            while scanner.eat(|byte| byte != b'"') {}
            if !scanner.eat(|byte| byte == b'"') {
                return Err(scanner.expected(Expected::ClosingQuote));
            }
        }
        while scanner.eat(|byte| Some(byte) != self.separator && !is_line_end(&byte)) {}
        Ok(())
    }
}
