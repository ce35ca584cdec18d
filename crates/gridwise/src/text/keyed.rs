//! JSON, and the statement's named form (`rows : 3`), which differ only in punctuation.
//!
//! Values are whole numbers and nested lists of them. They are read here, not by a JSON library,
//! so that they stream, take pasted spaces, and fail with the same messages as the text form.

use super::ReadError;
use super::defect::{Defect, Expected, Items, Quantity};
use super::digits::quick_number;
use super::field::Field;
use super::scanner::{GLANCE, Scanner};
use super::source::Offset;

/// The answer, pasted along with the input. Its value is skipped.
const RESULT: &str = "result";

pub struct Keyed<'s, 'a> {
    scanner: &'s mut Scanner<'a>,
    keys: &'static [&'static str],
    json: bool,
    seen: Vec<&'static str>,
    /// Values that came before they were wanted. The window is pinned until they are read.
    postponed: Vec<(&'static str, Offset)>,
    after_value: bool,
}

/// The key that the named form has here, and the length up to and with its `:` or `=`.
pub fn named_key(scanner: &mut Scanner, keys: &[&'static str]) -> Option<(&'static str, usize)> {
    let bytes = scanner.source.next_bytes(GLANCE);
    let end = bytes
        .iter()
        .position(|byte| b":=\r\n".contains(byte))
        .filter(|&end| b":=".contains(&bytes[end]))?;
    let name = String::from_utf8_lossy(&bytes[..end]);
    let name = name
        .trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{200B}' | '\u{FEFF}' | '"'));
    let key = keys.iter().chain([&RESULT]).find(|key| key.eq_ignore_ascii_case(name))?;
    // A line such as `Result: 16` is a title.
    let value = bytes[end + 1..].iter().find(|byte| byte.is_ascii_graphic());
    let lists = matches!(*key, RESULT | "queries");
    (!lists || value == Some(&b'[')).then_some((key, end + 1))
}

impl<'s, 'a> Keyed<'s, 'a> {
    /// Reads a whole input with `read`. Stops at its end, or at a title that follows it.
    pub fn read<P>(
        scanner: &'s mut Scanner<'a>,
        keys: &'static [&'static str],
        read: impl FnOnce(&mut Self) -> Result<P, ReadError>,
    ) -> Result<P, ReadError> {
        let json = scanner.eat(|byte| byte == b'{');
        let mut keyed = Self {
            scanner,
            keys,
            json,
            seen: Vec::new(),
            postponed: Vec::new(),
            after_value: false,
        };
        let problem = read(&mut keyed)?;
        while keyed.next_key()?.is_some() {
            keyed.skip_value()?;
        }
        if json {
            keyed.punctuation(b'}', Expected::Mark('}'))?;
            keyed.scanner.skip_whitespace();
        }
        if keyed.scanner.peek().is_some() && !keyed.scanner.at_title() {
            return Err(keyed.scanner.expected(Expected::InputEnd));
        }
        Ok(problem)
    }

    /// Reads the value of `wanted` with `read`, wherever it stands among the entries.
    pub fn value<T>(
        &mut self,
        wanted: &'static str,
        read: impl FnOnce(&mut Self) -> Result<T, ReadError>,
    ) -> Result<T, ReadError> {
        if let Some(index) = self.postponed.iter().position(|&(key, _)| key == wanted) {
            let resume = self.scanner.source.offset();
            self.scanner.source.seek(self.postponed.swap_remove(index).1);
            let value = read(self)?;
            self.scanner.source.seek(resume);
            self.scanner.source.pinned = !self.postponed.is_empty();
            return Ok(value);
        }
        while let Some(key) = self.next_key()? {
            if key == wanted {
                return read(self);
            }
            if key != RESULT {
                self.scanner.source.pinned = true;
                self.postponed.push((key, self.scanner.source.offset()));
            }
            self.skip_value()?;
        }
        Err(self.scanner.expected(Expected::Entry(wanted)))
    }

    /// Moves to the next entry's value. Returns `None` where the entries end.
    fn next_key(&mut self) -> Result<Option<&'static str>, ReadError> {
        self.scanner.skip_whitespace();
        if self.json && self.scanner.peek() == Some(b'}') {
            return Ok(None);
        }
        if std::mem::replace(&mut self.after_value, true) {
            if self.json {
                self.punctuation(b',', Expected::CommaOr('}'))?;
            } else {
                self.scanner.eat(|byte| matches!(byte, b',' | b';'));
            }
            self.scanner.skip_whitespace();
        }
        let found =
            if self.json { Some(self.json_key()?) } else { named_key(self.scanner, self.keys) };
        let Some((key, length)) = found else { return Ok(None) };
        if self.seen.contains(&key) {
            return Err(self.scanner.error_here(Defect::RepeatedKey(key)));
        }
        self.seen.push(key);
        self.scanner.source.advance(length);
        if self.json {
            self.punctuation(b':', Expected::Mark(':'))?;
        }
        self.scanner.skip_whitespace();
        Ok(Some(key))
    }

    fn json_key(&mut self) -> Result<(&'static str, usize), ReadError> {
        let bytes = self.scanner.source.next_bytes(GLANCE);
        let is_here = |key: &&&str| bytes.starts_with(format!("\"{key}\"").as_bytes());
        if let Some(key) = self.keys.iter().chain([&RESULT]).find(is_here) {
            return Ok((key, key.len() + 2));
        }
        Err(self.scanner.expected(Expected::OneOfKeys(self.keys)))
    }

    #[inline]
    fn punctuation(&mut self, mark: u8, expected: Expected) -> Result<(), ReadError> {
        if self.take(mark) { Ok(()) } else { Err(self.scanner.expected(expected)) }
    }

    #[inline]
    fn take(&mut self, mark: u8) -> bool {
        self.scanner.eat(|byte| byte == mark) || {
            self.scanner.skip_whitespace();
            self.scanner.eat(|byte| byte == mark)
        }
    }

    /// Skips a token, or brackets and all between them.
    fn skip_value(&mut self) -> Result<(), ReadError> {
        if self.scanner.peek() != Some(b'[') {
            return self.number(Field::Size(Quantity::Skipped, 0, u64::MAX)).map(drop);
        }
        let mut depth = 0u64;
        loop {
            match self.scanner.peek() {
                Some(b'[') => depth += 1,
                Some(b']') => depth -= 1,
                None | Some(b':' | b'=' | b'}') => {
                    return Err(self.scanner.expected(Expected::Mark(']')));
                }
                Some(_) => {}
            }
            self.scanner.source.advance(1);
            if depth == 0 {
                return Ok(());
            }
        }
    }

    #[inline]
    pub fn number(&mut self, field: Field) -> Result<u64, ReadError> {
        self.scanner.eat(|byte| byte == b' ');
        if let Some((value, length, [b',' | b']', _])) =
            quick_number(self.scanner.source.buffered())
            && field.accepts(value)
        {
            self.scanner.source.advance(length);
            return Ok(value);
        }
        self.scanner.skip_whitespace();
        self.scanner.number(field)
    }

    /// Reads a list whose length is within `bounds`, and returns that length.
    #[inline]
    pub fn list(
        &mut self,
        items: Items,
        bounds: (usize, usize),
        item: impl FnMut(&mut Self, usize) -> Result<(), ReadError>,
    ) -> Result<usize, ReadError> {
        self.growing_list(items, || bounds, item)
    }

    /// As [`Self::list`], for bounds that depend on the items read so far.
    #[inline]
    pub fn growing_list(
        &mut self,
        items: Items,
        bounds: impl Fn() -> (usize, usize),
        mut item: impl FnMut(&mut Self, usize) -> Result<(), ReadError>,
    ) -> Result<usize, ReadError> {
        self.punctuation(b'[', Expected::Mark('['))?;
        let mut count = 0;
        let mut more = !self.take(b']');
        while more {
            if count == bounds().1 {
                self.scanner.skip_whitespace();
                return Err(self.scanner.error_here(Defect::TooMany { items, most: count }));
            }
            item(self, count)?;
            count += 1;
            more = self.take(b',');
            if !more {
                self.punctuation(b']', Expected::CommaOr(']'))?;
            }
        }
        let least = bounds().0;
        if count < least {
            let defect = Defect::TooFew { items, least, found: count };
            return Err(self.scanner.error(self.scanner.source.offset() - 1, 1, defect));
        }
        Ok(count)
    }

    /// Reads a list of exactly one number for each field.
    #[inline]
    pub fn tuple<const N: usize>(
        &mut self,
        items: Items,
        fields: [Field; N],
    ) -> Result<[u64; N], ReadError> {
        let mut values = [0; N];
        self.list(items, (N, N), |keyed, index| {
            keyed.number(fields[index]).map(|value| values[index] = value)
        })?;
        Ok(values)
    }
}
