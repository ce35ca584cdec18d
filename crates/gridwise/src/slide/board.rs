//! A 2048 board and the moves on it.

use std::fmt;
use std::str::FromStr;

use crate::{Error, Grid, limits};

/// The wall that tiles slide toward. Displays as `L`, `R`, `U` or `D`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Move {
    Left,
    Right,
    Up,
    Down,
}

/// In the order of [`Move::ALL`].
const LETTERS: [&str; 4] = ["L", "R", "U", "D"];

impl Move {
    /// Every move, in the order that breaks ties between paths.
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    /// The move back along the same line.
    #[must_use]
    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }
}

impl fmt::Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(LETTERS[*self as usize])
    }
}

/// Reads `L`, `R`, `U` or `D`, in either case.
///
/// ```
/// use gridwise::{Error, slide::Move};
///
/// assert_eq!("L".parse(), Ok(Move::Left));
/// assert_eq!("d".parse(), Ok(Move::Down));
/// assert_eq!("LU".parse::<Move>(), Err(Error::NotAMove));
/// ```
impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let is_named = |toward: &Self| LETTERS[*toward as usize].eq_ignore_ascii_case(text);
        Self::ALL.into_iter().find(is_named).ok_or(Error::NotAMove)
    }
}

/// A square of tiles: 0 for an empty cell, otherwise a power of two from 2.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Board {
    tiles: Grid<u64>,
}

impl Board {
    /// Checks `tiles`, in O(cells).
    ///
    /// # Errors
    /// The grid is not square, a value is not a tile, or either is past its [limit](limits).
    pub fn new(tiles: Grid<u64>) -> Result<Self, Error> {
        if tiles.rows() != tiles.columns() || tiles.rows() > limits::BOARD_SIDE {
            return Err(Error::BoardShape);
        }
        match tiles.cells().iter().find(|&&value| !Self::is_tile(value)) {
            Some(&value) => Err(Error::NotATile(value)),
            None => Ok(Self { tiles }),
        }
    }

    pub(crate) fn is_tile(value: u64) -> bool {
        value == 0 || (value.is_power_of_two() && (2..=limits::TILE).contains(&value))
    }

    /// A board that moves have led to, whose tiles may have grown past the limit on input.
    pub(crate) fn reached(tiles: Grid<u64>) -> Self {
        Self { tiles }
    }

    /// Whether it is full and no two neighbours are equal, so that no move does anything.
    pub(crate) fn is_stuck(&self) -> bool {
        let cells = self.tiles.cells();
        let differ = |a: &[u64], b: &[u64]| a.iter().zip(b).all(|(a, b)| a != b);
        !cells.contains(&0)
            && differ(cells, &cells[self.side()..])
            && self.tiles.iter_rows().all(|row| differ(row, &row[1..]))
    }

    /// The number of rows, and of columns.
    pub fn side(&self) -> usize {
        self.tiles.rows()
    }

    /// Every cell.
    pub fn tiles(&self) -> &Grid<u64> {
        &self.tiles
    }

    /// The largest tile, or 0 on an empty board, in O(cells).
    pub fn largest(&self) -> u64 {
        self.tiles.cells().iter().copied().fold(0, u64::max)
    }
}
