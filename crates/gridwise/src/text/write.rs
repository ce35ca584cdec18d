//! Answers and problems as text, byte for byte what a judge expects.

use std::io::{self, Write};

use super::Form;
use crate::slide::Board;
use crate::{Grid, fill, pandemic};

/// As much as a pipe holds on Linux.
const FLUSH_AT: usize = 1 << 16;
/// Room for the longest number and the brackets around it.
const SLACK: usize = 32;

/// Writes rows of numbers with single spaces, or a compact nested list; then a newline. It buffers
/// for itself.
///
/// # Errors
/// Those of `out`.
pub fn write_grid(mut out: impl Write, grid: &Grid<u32>, form: Form) -> io::Result<()> {
    let mut writer = Writer::new(&mut out, grid.cells().len());
    match form {
        Form::Text => grid.iter_rows().try_for_each(|row| writer.line(row))?,
        Form::Json => {
            for (number, row) in grid.iter_rows().enumerate() {
                writer.bytes(if number == 0 { b"[[" } else { b",[" });
                writer.numbers(row, b',', b']')?;
            }
            writer.bytes(b"]\n");
        }
    }
    writer.flush()
}

/// Writes the text form that [`read_pandemic`](super::read_pandemic) reads.
///
/// # Errors
/// Those of `out`.
pub fn write_pandemic(mut out: impl Write, problem: &pandemic::Problem) -> io::Result<()> {
    let mut writer = Writer::new(&mut out, 2 * problem.queries().len());
    writer.line(&[problem.rows() as u32, problem.columns() as u32, problem.max_virus()])?;
    writer.line(&[problem.queries().len() as u32])?;
    problem.queries().try_for_each(|at| writer.line(&[at.row as u32 + 1, at.column as u32 + 1]))?;
    writer.flush()
}

/// Writes the text form that [`read_fill`](super::read_fill) reads.
///
/// # Errors
/// Those of `out`.
pub fn write_fill(mut out: impl Write, problem: &fill::Problem) -> io::Result<()> {
    let image = problem.image();
    let mut writer = Writer::new(&mut out, image.cells().len() + 3 * problem.operations().len());
    writer.line(&[image.rows() as u32, image.columns() as u32])?;
    image.iter_rows().try_for_each(|row| writer.line(row))?;
    writer.line(&[problem.operations().len() as u32])?;
    for (at, colour) in problem.operations() {
        writer.line(&[at.row as u32 + 1, at.column as u32 + 1, colour])?;
    }
    writer.flush()
}

/// Writes the text form that [`read_board`](super::read_board) reads.
///
/// # Errors
/// Those of `out`.
pub fn write_board(mut out: impl Write, board: &Board) -> io::Result<()> {
    let line = |row: &[u64]| row.iter().map(u64::to_string).collect::<Vec<_>>().join(" ") + "\n";
    write!(out, "{}\n{}", board.side(), board.tiles().iter_rows().map(line).collect::<String>())
}

struct Writer<'a> {
    out: &'a mut dyn Write,
    /// [`SLACK`] longer than `limit`.
    buffer: Vec<u8>,
    len: usize,
    limit: usize,
}

/// The digits of every number below 10,000, left-aligned, so that one store writes them.
///
/// ```text
///   padded    0   0   4   2
///   shifted   4   2   0   0     by the leading zeros
///   | '0'    '4' '2' '0' '0'    the next store overwrites the surplus
/// ```
static DIGITS: [[u8; 4]; 10_000] = {
    let mut table = [[0; 4]; 10_000];
    let mut n = 0;
    while n < table.len() {
        let padded = [(n / 1000) as u8, (n / 100 % 10) as u8, (n / 10 % 10) as u8, (n % 10) as u8];
        table[n] = (u32::from_be_bytes(padded) << (32 - 8 * short_length(n as u32)) | 0x3030_3030)
            .to_be_bytes();
        n += 1;
    }
    table
};

const fn short_length(number: u32) -> usize {
    1 + (number >= 10) as usize + (number >= 100) as usize + (number >= 1000) as usize
}

impl<'a> Writer<'a> {
    fn new(out: &'a mut dyn Write, numbers: usize) -> Self {
        let limit = (4 * numbers + SLACK).min(FLUSH_AT);
        Self { out, buffer: vec![0; limit + SLACK], len: 0, limit }
    }

    #[inline(always)]
    fn bytes(&mut self, bytes: &[u8]) {
        self.buffer[self.len..][..bytes.len()].copy_from_slice(bytes);
        self.len += bytes.len();
    }

    #[inline]
    fn line(&mut self, numbers: &[u32]) -> io::Result<()> {
        self.numbers(numbers, b' ', b'\n')
    }

    #[inline]
    fn numbers(&mut self, numbers: &[u32], between: u8, end: u8) -> io::Result<()> {
        for &number in numbers {
            if self.len >= self.limit {
                self.flush()?;
            }
            if let Some(digits) = DIGITS.get(number as usize) {
                self.bytes(digits);
                self.len -= 4 - short_length(number);
            } else {
                self.bytes(itoa::Buffer::new().format(number).as_bytes());
            }
            self.bytes(&[between]);
        }
        self.buffer[self.len - 1] = end;
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.write_all(&self.buffer[..std::mem::take(&mut self.len)])
    }
}
