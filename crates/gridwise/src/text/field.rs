//! What each number in an input means, and which values it may take.

use super::defect::{Defect, Quantity};
use crate::limits;
use crate::slide::Board;

#[derive(Debug, Clone, Copy)]
pub enum Field {
    /// A number within these bounds, inclusive.
    Size(Quantity, u64, u64),
    /// The number of columns, given the number of rows.
    Columns(usize),
    /// A row or a column: the first value, and how many there are.
    Coordinate(Quantity, u64, usize),
    Colour,
    Tile,
}

impl Field {
    pub const ROWS: Self = Self::Size(Quantity::RowCount, 1, limits::CELLS as u64);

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

    pub fn quantity(self) -> Quantity {
        match self {
            Self::Size(quantity, ..) | Self::Coordinate(quantity, ..) => quantity,
            Self::Columns(_) => Quantity::ColumnCount,
            Self::Colour => Quantity::Colour,
            Self::Tile => Quantity::Tile,
        }
    }

    /// Why `value`, written as `found`, is not accepted.
    pub fn refusal(self, value: u64, found: String) -> Defect {
        debug_assert!(!self.accepts(value));
        let quantity = self.quantity();
        match self {
            Self::Size(_, least, most) => Defect::OutOfRange { quantity, least, most, found },
            Self::Columns(_) if value == 0 => Defect::NoColumns,
            Self::Columns(rows) => Defect::TooManyCells { rows, columns: found },
            Self::Coordinate(_, first, count) => {
                let last = (first + count as u64).saturating_sub(1);
                Defect::OutsideGrid { quantity, first, last, found, is_zero: value < first }
            }
            Self::Colour => Defect::OutOfRange { quantity, least: 0, most: u32::MAX.into(), found },
            Self::Tile => Defect::NotATile(found),
        }
    }
}
