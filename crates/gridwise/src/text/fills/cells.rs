//! One cell of a list of fills: a coordinate or a colour.

use crate::text::ReadError;
use crate::text::defect::{Defect, Expected, Found, Quantity};
use crate::text::field::Field;
use crate::text::scanner::Scanner;
use crate::text::source::is_line_end;

/// More than any colour takes, and enough of a title to tell it from a fill.
const LONGEST_LINE: usize = 200;
/// What spreadsheets, R and pandas write for a value that is missing.
const MISSING: &str = "#N/A #REF! #VALUE! #DIV/0! #NAME? #NUM! #NULL! #SPILL! #CALC! #FIELD! #ERROR! \
                       #GETTING_DATA #NV NA N/A <NA> NaN None null";

/// The start of the rest of the line.
pub fn line<'s>(scanner: &'s mut Scanner) -> &'s [u8] {
    scanner.source.next_bytes(LONGEST_LINE).split(is_line_end).next().unwrap_or_default()
}

pub fn is_missing(cell: &str) -> bool {
    MISSING.split_whitespace().any(|word| word.eq_ignore_ascii_case(cell))
}

/// Whether a cell looks like a spreadsheet's error in any language, such as `#WERT!` or `Err:502`.
pub fn is_like_an_error(cell: &str) -> bool {
    let is_marked = cell.starts_with('#') && cell.ends_with(['!', '?']);
    let is_too_wide = cell.len() > 2 && cell.bytes().all(|byte| byte == b'#');
    is_marked || is_too_wide || cell.starts_with("err:")
}

/// Reads a coordinate, and its closing quote if it is `quoted`.
pub fn coordinate(scanner: &mut Scanner, quoted: bool, field: Field) -> Result<usize, ReadError> {
    let length = scanner.token_length();
    let token = &scanner.source.buffered()[..length];
    let end = token.iter().position(|&byte| byte == b'=' || quoted && byte == b'"');
    let token = &token[..end.unwrap_or(length)];
    let length = token.len();
    let value = match whole_float(token, field) {
        Some(value) => {
            scanner.source.advance(length);
            value
        }
        None => scanner.number_of_length(field, length)?,
    };
    if quoted && !scanner.eat(|byte| byte == b'"') {
        return Err(scanner.expected(Expected::ClosingQuote));
    }
    Ok(value as usize)
}

/// A whole number as a column of floats has it: `10.0`, or NumPy's `1.000e+01`.
fn whole_float(token: &[u8], field: Field) -> Option<u64> {
    let text = str::from_utf8(token)
        .ok()
        .filter(|_| token.iter().any(|byte| b".eE".contains(byte)) && token[0].is_ascii_digit())?;
    let value = text.parse().ok().filter(|value: &f64| value.fract() == 0.0)? as u64;
    // In some countries `1.000` is a thousand.
    let is_ambiguous =
        text.ends_with(".000") && (1..1000).contains(&value) && field.accepts(value * 1000);
    (field.accepts(value) && !is_ambiguous).then_some(value)
}

/// A colour: a token, perhaps with arguments in brackets, or anything in quotes.
pub fn colour<C>(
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
