//! A window that slides over the input's bytes, and can say where any byte in it stands.
//!
//! Lines are counted only as the window moves on, so reading numbers keeps no such books.

use std::io::{self, ErrorKind, Read};

use encoding_rs::EUC_KR;
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::Place;

const FIRST_CAPACITY: usize = 1 << 13;
const USUAL_CAPACITY: usize = 1 << 17;
/// Bytes kept behind the cursor, so that an error can point at the token just read.
const LOOK_BACK: usize = 1024;
/// Characters shown on either side of an error.
const CONTEXT: usize = 36;

/// A byte's offset in the whole decoded input.
pub type Offset = u64;

pub struct Source<'a> {
    reader: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    cursor: usize,
    /// The offset, and the line and column from 0, of the buffer's first byte.
    base: Offset,
    origin: (u64, u64),
    /// While set, nothing leaves the window.
    pub pinned: bool,
    ended: bool,
    /// A failed read looks like the end of the input until someone asks.
    pub failure: Option<io::Error>,
}

impl<'a> Source<'a> {
    pub fn new(reader: impl Read + 'a) -> Self {
        let mut decoder = DecodeReaderBytesBuilder::new();
        let reader = Box::new(decoder.utf8_passthru(true).strip_bom(true).build(reader));
        let buffer = Vec::with_capacity(FIRST_CAPACITY);
        Self {
            reader,
            buffer,
            cursor: 0,
            base: 0,
            origin: (0, 0),
            pinned: false,
            ended: false,
            failure: None,
        }
    }

    /// Whatever is in the window ahead of the cursor.
    #[inline(always)]
    pub fn buffered(&self) -> &[u8] {
        &self.buffer[self.cursor..]
    }

    /// At least `count` bytes ahead, unless the input ends first.
    #[inline]
    pub fn ahead(&mut self, count: usize) -> &[u8] {
        while self.buffered().len() < count && !self.ended {
            self.refill();
        }
        self.buffered()
    }

    #[inline]
    pub fn peek(&mut self) -> Option<u8> {
        self.ahead(1).first().copied()
    }

    #[inline(always)]
    pub fn advance(&mut self, count: usize) {
        self.cursor += count;
    }

    #[inline(always)]
    pub fn offset(&self) -> Offset {
        self.base + self.cursor as u64
    }

    /// Goes back to an offset that has been kept by pinning.
    pub fn seek(&mut self, offset: Offset) {
        self.cursor = (offset - self.base) as usize;
    }

    #[cold]
    fn refill(&mut self) {
        let mut gone = if self.pinned { 0 } else { self.cursor.saturating_sub(LOOK_BACK) };
        // Never part a CRLF, or a character.
        while gone > 0
            && self.cursor - gone < LOOK_BACK + 4
            && matches!(self.buffer[gone], b'\n' | 0x80..0xC0)
        {
            gone -= 1;
        }
        self.origin = advance(self.origin, &self.buffer[..gone]);
        self.buffer.drain(..gone);
        self.base += gone as u64;
        self.cursor -= gone;

        let wanted =
            if self.base == 0 && self.buffer.is_empty() { FIRST_CAPACITY } else { USUAL_CAPACITY };
        let kept = self.buffer.len();
        self.buffer.resize(kept + wanted, 0);
        let mut filled = kept;
        while filled < self.buffer.len() && !self.ended {
            match self.reader.read(&mut self.buffer[filled..]) {
                Ok(0) => self.ended = true,
                Ok(count) => filled += count,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => (self.ended, self.failure) = (true, Some(error)),
            }
            // The decoder hands over its first bytes apart; otherwise take what there is.
            if filled - kept > 3 {
                break;
            }
        }
        self.buffer.truncate(filled);
    }

    /// The text of `length` bytes from `offset`, fit to print.
    pub fn text(&self, offset: Offset, length: usize) -> String {
        let start = offset.saturating_sub(self.base) as usize;
        let text = printable(&self.buffer[start..self.buffer.len().min(start + length)]);
        shorten(text.chars(), false)
    }

    pub fn place(&mut self, offset: Offset, length: usize) -> Place {
        let pinned = std::mem::replace(&mut self.pinned, true);
        self.ahead(8 * CONTEXT);
        self.pinned = pinned;
        let start = offset.saturating_sub(self.base) as usize;
        let (before, rest) = self.buffer.split_at(start);
        let (line, column) = advance(self.origin, before);
        let before = before.rsplit(is_line_end).next().unwrap_or_default();
        let before = printable(&before[before.len().saturating_sub(4 * CONTEXT + 4)..]);
        let rest = rest.split(is_line_end).next().unwrap_or_default();
        let (marked, after) = rest.split_at(length.min(rest.len()));
        let after = printable(&after[..after.len().min(4 * CONTEXT + 4)]);
        let excerpt = [
            shorten(before.chars(), true),
            self.text(offset, marked.len()),
            shorten(after.chars(), false),
        ];
        Place { line: line + 1, column: column + 1, excerpt }
    }
}

pub fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// The line and column that follow `bytes`.
fn advance((line, column): (u64, u64), bytes: &[u8]) -> (u64, u64) {
    let characters =
        |bytes: &[u8]| bytes.iter().filter(|byte| !(0x80..0xC0).contains(*byte)).count() as u64;
    let Some(last) = bytes.iter().rposition(is_line_end) else {
        return (line, column + characters(bytes));
    };
    // Sums of bytes over short chunks compile to vector code.
    let ends = |(now, next): (&[u8], &[u8])| {
        let is_end = |(&now, &next): (&u8, &u8)| (now == b'\n') | (now == b'\r') & (next != b'\n');
        u64::from(now.iter().zip(next).fold(0u8, |sum, pair| sum.wrapping_add(is_end(pair).into())))
    };
    let earlier: u64 = bytes[..last].chunks(192).zip(bytes[1..].chunks(192)).map(ends).sum();
    (line + earlier + 1, characters(&bytes[last + 1..]))
}

/// Bytes as UTF-8 if they are that, apart from a character cut at either end, or else as CP949.
pub fn decode(bytes: &[u8]) -> String {
    let whole =
        &bytes[bytes.iter().take(3).take_while(|byte| (0x80..0xC0).contains(*byte)).count()..];
    let korean = || EUC_KR.decode_without_bom_handling(bytes);
    match std::str::from_utf8(whole) {
        Err(error) if error.error_len().is_some() => korean().0.into_owned(),
        _ if whole.len() < bytes.len() && !korean().1 => korean().0.into_owned(),
        _ => String::from_utf8_lossy(whole).into_owned(),
    }
}

/// Spells out what would be invisible, or would act on a terminal.
fn printable(bytes: &[u8]) -> String {
    let spell = |character: char| match character {
        '\t' => " ".to_owned(),
        _ if unicode_width::UnicodeWidthChar::width(character).unwrap_or(0) == 0 => {
            format!("<U+{:04X}>", character as u32)
        }
        _ => character.to_string(),
    };
    decode(bytes).chars().map(spell).collect()
}

fn shorten(text: std::str::Chars, keep_end: bool) -> String {
    let excess = text.clone().count().saturating_sub(CONTEXT);
    match (excess, keep_end) {
        (0, _) => text.collect(),
        (_, true) => std::iter::once('…').chain(text.skip(excess)).collect(),
        (_, false) => text.take(CONTEXT).chain(['…']).collect(),
    }
}
