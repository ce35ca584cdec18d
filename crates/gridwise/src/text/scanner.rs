//! The pieces that every form of input is made of: spaces, numbers and title lines.

use std::io::Read;

use super::ReadError;
use super::field::Field;
use super::source::{Offset, Source, decode, is_line_end};

pub struct Scanner<'a> {
    pub source: Source<'a>,
}

/// The length of the zero-width character that `bytes` starts with, or 0.
fn zero_width(bytes: &[u8]) -> usize {
    match bytes {
        [0xE2, 0x80, 0x8B..=0x8F, ..] | [0xE2, 0x81, 0xA0, ..] | [0xEF, 0xBB, 0xBF, ..] => 3,
        _ => 0,
    }
}

/// The length of the visible space that `bytes` starts with, or 0.
fn visible_space(bytes: &[u8]) -> usize {
    match bytes {
        [b' ' | b'\t', ..] => 1,
        // No-break; and CP949's ideographic space, which is never valid UTF-8.
        [0xC2, 0xA0, ..] | [0xA1, 0xA1, ..] => 2,
        [0xE2, 0x80, 0x80..=0x8A | 0xAF, ..] | [0xE2, 0x81, 0x9F, ..] | [0xE3, 0x80, 0x80, ..] => 3,
        _ => 0,
    }
}

/// The value and the length of the digits, up to 8, that `bytes` starts with.
#[inline(always)]
fn eight_digits(bytes: [u8; 8]) -> (u64, usize) {
    const EACH: u64 = u64::from_le_bytes([1; 8]);
    let digits = u64::from_le_bytes(bytes) ^ (EACH * b'0' as u64);
    let others = (digits.wrapping_add(EACH * 0x76) | digits) & (EACH * 0x80);
    let length = others.trailing_zeros() / 8;
    // Join neighbouring digits, then pairs, then fours.
    let mut value = digits.unbounded_shl(64 - 8 * length);
    value = (value.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    value = (value.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    (value.wrapping_mul(10_000 << 32 | 1) >> 32, length as usize)
}

/// The number of up to 16 digits that `bytes` starts with, its length, and the two bytes after it.
#[inline(always)]
pub fn quick_number(bytes: &[u8]) -> Option<(u64, usize, [u8; 2])> {
    const POWERS: [u64; 9] =
        [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];
    let bytes: &[u8; 18] = bytes.first_chunk()?;
    let (mut value, mut length) = eight_digits(*bytes.first_chunk()?);
    if length == 8 {
        let (rest, more) = eight_digits(*bytes[8..].first_chunk()?);
        (value, length) = (value * POWERS[more] + rest, 8 + more);
    }
    (length > 0).then(|| (value, length, [bytes[length], bytes[length + 1]]))
}

/// Four numbers of one digit, each with one space after it and a digit after that. Such text has the
/// most numbers for its size, so it gets a step of its own.
#[inline(always)]
pub fn four_short_numbers(bytes: &[u8]) -> Option<[u64; 4]> {
    let (&four, &[next, ..]) = bytes.split_first_chunk()? else { return None };
    let values = u64::from_le_bytes(four) ^ u64::from_le_bytes(*b"0 0 0 0 ");
    let plain = (values.wrapping_add(0x0006_0006_0006_0006) | values) & 0xFFF0_FFF0_FFF0_FFF0 == 0;
    (plain && next.is_ascii_digit()).then(|| [0, 16, 32, 48].map(|shift| values >> shift & 0xF))
}

impl<'a> Scanner<'a> {
    pub fn new(reader: impl Read + 'a) -> Self {
        Self { source: Source::new(reader) }
    }

    #[inline]
    pub fn peek(&mut self) -> Option<u8> {
        self.source.peek()
    }

    #[inline]
    pub fn eat(&mut self, wanted: impl Fn(u8) -> bool) -> bool {
        let found = self.peek().is_some_and(wanted);
        self.source.advance(found.into());
        found
    }

    #[inline]
    pub fn skip_spaces(&mut self) {
        loop {
            let bytes = self.source.ahead(3);
            match visible_space(bytes) + zero_width(bytes) {
                0 => return,
                length => self.source.advance(length),
            }
        }
    }

    /// Skips spaces and line ends.
    #[inline]
    pub fn skip_whitespace(&mut self) {
        self.skip_spaces();
        while self.eat(|byte| is_line_end(&byte)) {
            self.skip_spaces();
        }
    }

    pub fn at_line_end(&mut self) -> bool {
        self.peek().is_none_or(|byte| is_line_end(&byte))
    }

    pub fn skip_line(&mut self) {
        while self.eat(|byte| !is_line_end(&byte)) {}
    }

    /// Whether the text here starts with a letter or `#`.
    pub fn at_title(&mut self) -> bool {
        let bytes = self.source.ahead(64);
        let line = bytes[..bytes.len().min(64)].split(is_line_end).next().unwrap_or_default();
        // UTF-16 without its byte order mark is not a title.
        !line.contains(&0)
            && decode(line).starts_with(|first: char| first.is_alphabetic() || first == '#')
    }

    /// The length of the token here: up to a space, a separator or a bracket, and at least a byte.
    pub fn token_length(&mut self) -> usize {
        let bytes = self.source.ahead(200);
        let bytes = &bytes[..bytes.len().min(200)];
        let is_mark = |byte: &u8| b"\r\n,;[]{}".contains(byte);
        if bytes.first().is_some_and(is_mark) {
            return 1;
        }
        let ends = |&n: &usize| is_mark(&bytes[n]) || visible_space(&bytes[n..]) > 0;
        (1..bytes.len()).find(ends).unwrap_or(bytes.len())
    }

    /// Reads a whole number that `field` accepts.
    pub fn number(&mut self, field: Field) -> Result<u64, ReadError> {
        let length = self.token_length();
        self.number_of_length(field, length)
    }

    /// Like [`number`](Self::number), for one that takes just `length` bytes of the token here.
    pub fn number_of_length(&mut self, field: Field, length: usize) -> Result<u64, ReadError> {
        let start = self.source.offset();
        let token = &self.source.buffered()[..length];
        let digits = token.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let mut rest = &token[digits..];
        while zero_width(rest) > 0 {
            rest = &rest[zero_width(rest)..];
        }
        // A token as long as `token_length` allows may go on.
        if digits == 0 || !rest.is_empty() || length == 200 {
            let hint = match (digits, rest) {
                (0, [b'-', b'0'..=b'9', ..] | [0xE2, 0x88, 0x92, ..]) => ": it cannot be negative",
                (_, [b'.', ..]) => ": it must be a whole number",
                (1.., [b'0'..=b'9', ..]) => ": a zero-width space splits its digits",
                _ if token.contains(&0) => {
                    ": save the file as UTF-8, or as UTF-16 with a byte order mark"
                }
                _ => "",
            };
            return Err(self.expected_with(field.name(), hint));
        }
        let digit =
            |value: u64, byte: &u8| value.saturating_mul(10).saturating_add((byte - b'0').into());
        let value = token[..digits].iter().fold(0, digit);
        if !field.accepts(value) {
            return Err(self.error(
                start,
                digits,
                field.refusal(value, &self.source.text(start, digits)),
            ));
        }
        self.source.advance(length);
        Ok(value)
    }

    pub fn error(&mut self, start: Offset, length: usize, message: String) -> ReadError {
        ReadError::invalid(self.source.place(start, length), message, false)
    }

    /// An error at the token here.
    pub fn error_here(&mut self, message: String) -> ReadError {
        let length = self.token_length();
        self.error(self.source.offset(), length, message)
    }

    /// "Expected this, found that", at the token here.
    pub fn expected(&mut self, what: &str) -> ReadError {
        self.expected_with(what, "")
    }

    pub fn expected_with(&mut self, what: &str, hint: &str) -> ReadError {
        let (start, length) = (self.source.offset(), self.token_length());
        let found = match self.peek() {
            None => "the end of the input".to_owned(),
            Some(b'\n' | b'\r') => "the end of the line".to_owned(),
            Some(_) => format!("`{}`", self.source.text(start, length)),
        };
        let message = format!("expected {what}, found {found}{hint}");
        ReadError::invalid(self.source.place(start, length), message, length == 0)
    }

    /// Prefers a failed read to whatever was made of the bytes before it.
    pub fn settle<T>(&mut self, result: Result<T, ReadError>) -> Result<T, ReadError> {
        self.source.failure.take().map_or(result, |failure| Err(failure.into()))
    }
}
