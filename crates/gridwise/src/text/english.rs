//! The words of a [`ReadError`](super::ReadError), which are released, and so stay as they are.

use std::fmt::{Display, Formatter, Result};

use super::defect::{Defect, Expected, Found, Hint, Items, Quantity, Record, RecordName, Series};
use crate::{Error, limits};

impl Display for Defect {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::Unexpected { expected, found, hint } => {
                write!(out, "expected {expected}, found {found}")?;
                hint.map_or(Ok(()), |hint| write!(out, ": {hint}"))
            }
            Self::EmptyCell => write!(out, "expected a number, found an empty cell"),
            Self::RepeatedKey(key) => write!(out, "`{key}` is given twice"),
            Self::SeveralExamples => {
                write!(out, "another example starts here, but an input is just one")
            }
            Self::StrayNumber => write!(out, "cannot tell what this number is for"),
            Self::ShortRecord { record, found } => {
                write!(out, "{} needs {}, but has {found}", record.name, size(*record))
            }
            Self::TooMany { items, most } => {
                write!(out, "too many {items}: expected at most {most}")
            }
            Self::TooFew { items, least, found } => {
                write!(out, "too few {items}: expected {least}, found {found}")
            }
            Self::OutOfRange { quantity, least, most, found } => {
                write!(out, "{quantity} must be from {least} to {most}, not {found}")
            }
            Self::OutsideGrid { quantity, first, last, found, is_zero } => {
                let hint = if *is_zero { ": rows and columns start at 1" } else { "" };
                write!(out, "expected {quantity} from {first} to {last}, found {found}{hint}")
            }
            Self::NoColumns => write!(out, "the number of columns must be at least 1"),
            Self::TooManyCells { rows, columns } => {
                write!(out, "{rows} × {columns} is more than the limit of {} cells", limits::CELLS)
            }
            Self::TooManyOperations => Error::TooManyOperations.fmt(out),
            Self::NotATile(found) => write!(
                out,
                "{found} is not a tile: expected 0, or a power of two from 2 to {}",
                limits::TILE
            ),
        }
    }
}

impl Display for Quantity {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        out.write_str(match self {
            Self::RowCount => "the number of rows",
            Self::ColumnCount => "the number of columns",
            Self::MaxVirus => "max_virus",
            Self::QueryCount => "the number of queries",
            Self::OperationCount => "the number of operations",
            Self::BoardSide => "the board's side",
            Self::Row => "a row",
            Self::Column => "a column",
            Self::X => "X",
            Self::Y => "Y",
            Self::Colour => "a colour",
            Self::Tile => "a tile",
            Self::Skipped => "a number or a list",
        })
    }
}

fn size(record: Record) -> String {
    format!("{} number{}", record.numbers, if record.numbers == 1 { "" } else { "s" })
}

fn singular(series: Series) -> &'static str {
    match series {
        Series::Rows => "row",
        Series::Queries => "query",
        Series::Operations => "operation",
    }
}

fn plural(series: Series) -> &'static str {
    match series {
        Series::Rows => "rows",
        Series::Queries => "queries",
        Series::Operations => "operations",
    }
}

impl Display for RecordName {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match *self {
            Self::Line(symbols) => write!(out, "the line `{symbols}`"),
            Self::Nth { series, nth, count } => {
                write!(out, "{} {nth} of {count}", singular(series))
            }
        }
    }
}

impl Display for Items {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match *self {
            Self::Records(series) => out.write_str(plural(series)),
            Self::NumbersInOneOf(series) => write!(out, "numbers in this {}", singular(series)),
        }
    }
}

impl Display for Expected {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match *self {
            Self::Number(quantity) => quantity.fmt(out),
            Self::Record(record) => write!(out, "{} ({})", record.name, size(record)),
            Self::LineEnd => Found::LineEnd.fmt(out),
            Self::InputEnd => Found::InputEnd.fmt(out),
            Self::InputEndAfter(series, count) => {
                let symbol = if series == Series::Rows { 'N' } else { 'Q' };
                let records = plural(series);
                write!(out, "the end of the input after the {records} ({symbol} is {count})")
            }
            Self::Mark(mark) => write!(out, "`{mark}`"),
            Self::CommaOr(mark) => write!(out, "`,` or `{mark}`"),
            Self::ClosingQuote => write!(out, "a closing quote"),
            Self::Entry(key) => write!(out, "an entry for `{key}`"),
            Self::OneOfKeys(keys) => write!(out, "a key (\"{}\")", keys.join("\", \"")),
            Self::CallersColour(words) => out.write_str(words),
        }
    }
}

impl Display for Found {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::InputEnd => write!(out, "the end of the input"),
            Self::LineEnd => write!(out, "the end of the line"),
            Self::Text(text) => write!(out, "`{text}`"),
        }
    }
}

impl Display for Hint {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match *self {
            Self::Negative => write!(out, "it cannot be negative"),
            Self::Fraction => write!(out, "it must be a whole number"),
            Self::ZeroWidthSpace => write!(out, "a zero-width space splits its digits"),
            Self::Utf16WithoutMark => {
                write!(out, "save the file as UTF-8, or as UTF-16 with a byte order mark")
            }
            Self::RecordIsOver(record) => {
                write!(out, "{} should have only {}", record.name, size(record))
            }
        }
    }
}
