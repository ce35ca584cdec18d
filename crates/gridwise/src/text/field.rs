//! What each number in an input means, and which values it may take.

use crate::limits;
use crate::slide::Board;

#[derive(Debug, Clone, Copy)]
pub enum Field {
    /// A named number within these bounds, inclusive.
    Size(&'static str, u64, u64),
    /// The number of columns, given the number of rows.
    Columns(usize),
    /// A row or a column, from the first value up to but without the sum of both.
    Coordinate(&'static str, u64, usize),
    Colour,
    Tile,
}

impl Field {
    pub const ROWS: Self = Self::Size("the number of rows", 1, limits::CELLS as u64);

    #[inline(always)]
    pub fn accepts(self, value: u64) -> bool {
        match self {
            Self::Size(_, least, most) => (least..=most).contains(&value),
            Self::Columns(rows) => (1..=(limits::CELLS / rows) as u64).contains(&value),
            Self::Coordinate(_, first, count) => value.wrapping_sub(first) < count as u64,
            Self::Colour => value <= u32::MAX.into(),
            Self::Tile => Board::is_tile(value),
        }
    }

    /// What was expected, as in "expected a tile".
    pub fn name(self) -> &'static str {
        match self {
            Self::Size(name, ..) | Self::Coordinate(name, ..) => name,
            Self::Columns(_) => "the number of columns",
            Self::Colour => "a colour",
            Self::Tile => "a tile",
        }
    }

    /// Why `value`, written as `text`, is not accepted.
    pub fn refusal(self, value: u64, text: &str) -> String {
        let name = self.name();
        match self {
            Self::Size(_, least, most) => {
                format!("{name} must be from {least} to {most}, not {text}")
            }
            Self::Columns(_) if value == 0 => format!("{name} must be at least 1"),
            Self::Columns(rows) => {
                format!("{rows} × {text} is more than the limit of {} cells", limits::CELLS)
            }
            Self::Coordinate(_, first, count) => {
                let hint = if value < first { ": rows and columns start at 1" } else { "" };
                format!(
                    "expected {name} from {first} to {}, found {text}{hint}",
                    first + count as u64 - 1
                )
            }
            Self::Colour => format!("a colour must be from 0 to {}, not {text}", u32::MAX),
            Self::Tile => {
                format!(
                    "{text} is not a tile: expected 0, or a power of two from 2 to {}",
                    limits::TILE
                )
            }
        }
    }
}
