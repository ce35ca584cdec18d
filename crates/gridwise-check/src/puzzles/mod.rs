//! One module a problem: its limits, its cases, its cuts and its flawed rules.

mod fill;
mod pandemic;
mod slide;
#[cfg(test)]
mod tests;

use std::io;
use std::ops::Range;

pub use fill::Fill;
use gridwise::text::{self, Form};
use gridwise::{Grid, Position};
pub use pandemic::Pandemic;
use rand::RngExt;
pub use slide::Slide;

use crate::puzzle::Rng;

type Shape = (usize, usize);

fn written(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes).expect("memory takes every write");
    String::from_utf8(bytes).expect("the text forms are ASCII")
}

fn grid_text(grid: &Grid<u32>) -> String {
    written(|out| text::write_grid(out, grid, Form::Text))
}

fn grid<T>((rows, columns): Shape, mut cell: impl FnMut(usize, usize) -> T) -> Grid<T> {
    let cells = (0..rows * columns).map(|index| cell(index / columns, index % columns)).collect();
    Grid::new(rows, columns, cells).expect("a small, non-empty shape")
}

fn shape<T>(grid: &Grid<T>) -> Shape {
    (grid.rows(), grid.columns())
}

fn positions((rows, columns): Shape) -> impl Iterator<Item = Position> + Clone + Send {
    (0..rows * columns).map(move |index| (index / columns, index % columns).into())
}

fn without<T: Copy>(full: &Grid<T>, rows: &Range<usize>, columns: &Range<usize>) -> Grid<T> {
    let skip = |index: usize, cut: &Range<usize>| {
        if index < cut.start { index } else { index + cut.len() }
    };
    let left = (full.rows() - rows.len(), full.columns() - columns.len());
    grid(left, |row, column| full[(skip(row, rows), skip(column, columns))])
}

/// The cells that share an edge with `at`, then with `corners` those that share only a corner.
fn neighbours(
    (rows, columns): Shape,
    at: Position,
    corners: bool,
) -> impl Iterator<Item = Position> {
    let steps = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)];
    let moved = move |(down, right)| {
        Position::from((at.row.wrapping_add_signed(down), at.column.wrapping_add_signed(right)))
    };
    steps
        .into_iter()
        .take(if corners { 8 } else { 4 })
        .map(moved)
        .filter(move |at| at.row < rows && at.column < columns)
}

/// A random cell, with the first and last rows and columns favoured.
fn anywhere(rng: &mut Rng, (rows, columns): Shape) -> Position {
    let mut along = |side: usize| match rng.random_range(0..8) {
        0 => 0,
        1 => side - 1,
        _ => rng.random_range(0..side),
    };
    (along(rows), along(columns)).into()
}

fn pick<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.random_range(0..items.len())]
}

/// Whether a cell is on a path that winds along every second row.
fn on_snake((_, columns): Shape, row: usize, column: usize) -> bool {
    row.is_multiple_of(2) || column == if row % 4 == 1 { columns - 1 } else { 0 }
}

/// The ways to misread a position, which two of the problems share.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Misread {
    /// The row is taken for the column.
    Swapped,
    /// Nothing is subtracted.
    ZeroBased,
}

impl Misread {
    /// Where a program with these habits takes `at` to be, if that is in the grid.
    fn apply(
        habits: impl Iterator<Item = Self>,
        (rows, columns): Shape,
        at: Position,
    ) -> Option<Position> {
        let misread = |at: Position, habit| match habit {
            Self::Swapped => (at.column, at.row).into(),
            Self::ZeroBased => (at.row + 1, at.column + 1).into(),
        };
        Some(habits.fold(at, misread)).filter(|at| at.row < rows && at.column < columns)
    }
}

const LEAVES_THE_GRID: &str = "steps outside its grid";
const NEVER_ENDS: &str = "goes round for ever";
