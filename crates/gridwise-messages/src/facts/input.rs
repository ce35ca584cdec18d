//! Why an input cannot be read.

use gridwise::internal::{Defect, Expected, Found, Hint, Items, Quantity, RecordName, Series};
use gridwise::limits;
use gridwise::text::ReadError;

use crate::{Argument, Message, message};

/// What a parser of colours says that it expected, where a number is no sample of the picture.
pub const STORED_SAMPLE: &str = "a stored sample";

/// What is wrong with the input called `name`. Its [place](ReadError::place) goes under this.
pub fn unreadable(name: Argument, error: &ReadError) -> Message {
    match error.defect() {
        Ok((place, defect)) => {
            let defect = Message::from(defect);
            message!(input_invalid, name, line = place.line, column = place.column, defect)
        }
        Err(cause) => message!(cannot_read, name, cause),
    }
}

impl From<&Defect> for Message {
    fn from(defect: &Defect) -> Self {
        let with = |defect: Self, hint: Option<Self>| match hint {
            Some(hint) => message!(defect_with_hint, defect, hint),
            None => defect,
        };
        match *defect {
            Defect::Unexpected { expected, ref found, hint } => {
                let unexpected = match found {
                    Found::Text(text) => message!(defect_found_text, expected, text),
                    Found::LineEnd => message!(defect_found_line_end, expected),
                    Found::InputEnd => message!(defect_found_input_end, expected),
                };
                with(unexpected, hint.map(Self::from))
            }
            Defect::EmptyCell => message!(defect_empty_cell),
            Defect::RepeatedKey(key) => message!(defect_repeated_key, key),
            Defect::SeveralExamples => message!(defect_several_examples),
            Defect::StrayNumber => message!(defect_stray_number),
            Defect::ShortRecord { record, found } => {
                message!(defect_short_record, record = record.name, numbers = record.numbers, found)
            }
            Defect::TooMany { items, most } => message!(defect_too_many, items, most),
            Defect::TooFew { items, least, found } => message!(defect_too_few, items, least, found),
            Defect::OutOfRange { quantity, least, most, ref found } => {
                message!(defect_out_of_range, quantity, least, most, found)
            }
            Defect::OutsideGrid { quantity, first, last, ref found, is_zero } => with(
                message!(defect_outside_grid, quantity, first, last, found),
                is_zero.then(|| message!(hint_from_one)),
            ),
            Defect::NoColumns => message!(defect_no_columns),
            Defect::TooManyCells { rows, ref columns } => {
                message!(defect_too_many_cells, rows, columns, limit = limits::CELLS)
            }
            Defect::TooManyOperations => {
                message!(defect_too_many_operations, limit = limits::OPERATIONS)
            }
            Defect::NotATile(ref found) => message!(defect_not_a_tile, found, limit = limits::TILE),
        }
    }
}

impl From<Hint> for Message {
    fn from(hint: Hint) -> Self {
        match hint {
            Hint::Negative => message!(hint_negative),
            Hint::Fraction => message!(hint_fraction),
            Hint::ZeroWidthSpace => message!(hint_zero_width_space),
            Hint::Utf16WithoutMark => message!(hint_utf16),
            Hint::RecordIsOver(record) => {
                message!(hint_record_is_over, record = record.name, numbers = record.numbers)
            }
        }
    }
}

impl From<Quantity> for Argument {
    fn from(quantity: Quantity) -> Self {
        Self::Phrase(match quantity {
            Quantity::RowCount => message!(quantity_row_count),
            Quantity::ColumnCount => message!(quantity_column_count),
            Quantity::MaxVirus => message!(quantity_max_virus),
            Quantity::QueryCount => message!(quantity_query_count),
            Quantity::OperationCount => message!(quantity_operation_count),
            Quantity::BoardSide => message!(quantity_board_side),
            Quantity::Row => message!(quantity_row),
            Quantity::Column => message!(quantity_column),
            Quantity::X => message!(quantity_x),
            Quantity::Y => message!(quantity_y),
            Quantity::Colour => message!(quantity_colour),
            Quantity::Tile => message!(quantity_tile),
            Quantity::Skipped => message!(quantity_skipped),
        })
    }
}

/// A selector, and never shown.
impl From<Series> for Argument {
    fn from(series: Series) -> Self {
        Self::from(match series {
            Series::Rows => "rows",
            Series::Queries => "queries",
            Series::Operations => "operations",
        })
    }
}

impl From<RecordName> for Argument {
    fn from(name: RecordName) -> Self {
        Self::Phrase(match name {
            RecordName::Line(symbols) => message!(record_line, symbols),
            RecordName::Nth { series, nth, count } => message!(record_nth, series, nth, count),
        })
    }
}

impl From<Items> for Argument {
    fn from(items: Items) -> Self {
        Self::Phrase(match items {
            Items::Records(series) => message!(items_records, series),
            Items::NumbersInOneOf(series) => message!(items_numbers, series),
        })
    }
}

impl From<Expected> for Argument {
    fn from(expected: Expected) -> Self {
        Self::Phrase(match expected {
            Expected::Number(quantity) => return quantity.into(),
            Expected::Record(record) => {
                message!(expected_record, record = record.name, numbers = record.numbers)
            }
            Expected::LineEnd => message!(expected_line_end),
            Expected::InputEnd => message!(expected_input_end),
            Expected::InputEndAfter(series, count) => {
                message!(expected_input_end_after, series, count)
            }
            Expected::Mark(mark) => message!(expected_mark, mark = mark.to_string()),
            Expected::CommaOr(mark) => message!(expected_comma_or, mark = mark.to_string()),
            Expected::ClosingQuote => message!(expected_closing_quote),
            Expected::Entry(key) => message!(expected_entry, key),
            Expected::OneOfKeys(keys) => {
                message!(expected_keys, keys = format!("\"{}\"", keys.join("\", \"")))
            }
            // gridwise's only such caller reads CSS colours, and a picture's own samples.
            Expected::CallersColour(STORED_SAMPLE) => message!(expected_sample),
            Expected::CallersColour(_) => message!(expected_colour),
        })
    }
}

#[cfg(test)]
mod tests {
    use gridwise::text::{read_board, read_fill, read_fills, read_pandemic};

    use super::*;
    use crate::Locale;

    /// Each input with one byte changed to each of a few, or cut short there.
    fn damaged(input: &str) -> impl Iterator<Item = String> {
        let changes = ["", "0", "9", "99999999999", "-", ".", ",,", " 1", "\n", "x", "[", "]"];
        (0..input.len()).flat_map(move |at| {
            let changed = changes.map(|new| [&input[..at], new, &input[at + 1..]].concat());
            changed.into_iter().chain([input[..at].to_owned()])
        })
    }

    #[test]
    fn english_matches_the_librarys_own_words() {
        type Reader = fn(&[u8]) -> Option<ReadError>;
        let pandemic: Reader = |bytes| read_pandemic(bytes).err();
        let fill: Reader = |bytes| read_fill(bytes).err();
        let board: Reader = |bytes| read_board(bytes).err();
        let fills: Reader = |bytes| read_fills(bytes, (2, 2), |_| Ok(())).err();
        let inputs = [
            (pandemic, "2 3 1\n2\n1 1\n2 3\n"),
            (pandemic, "rows=1, columns=1, rows=2"),
            (pandemic, r#"{"queries":[[1,1]],"rows":1,"columns":1,"max_virus":1}"#),
            (fill, "2 2\n1 2\n3 4\n1\n1 1 5\n"),
            (fill, r#"{"image":[[1],[2]],"operations":[[1,1,5]]}"#),
            (board, "2\n2 0\n4 4\n"),
            (board, r#"{"board":[[2,0],[4,4]]}"#),
            (board, "f(2, [[2,0],[4,4]])\n(\n"),
            (fills, "y,x,c\n\"1\",1,red\n"),
        ];
        let mut compared = 0;
        for (read, input) in inputs {
            for error in damaged(input).filter_map(|input| read(input.as_bytes())) {
                let ours = unreadable("a".into(), &error).text(Locale::English);
                assert_eq!(ours, format!("a, {error}"));
                compared += 1;
            }
        }
        assert!(compared > 1000);
    }
}
