//! The cells around a cell.

use crate::Position;

/// Which pixels count as neighbours.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Connectivity {
    /// Those that share an edge.
    #[default]
    Four,
    /// Those that share an edge or a corner.
    Eight,
}

impl Connectivity {
    /// Along how many axes at once a step to a neighbour may go.
    pub(crate) fn step_axes(self) -> usize {
        match self {
            Self::Four => 1,
            Self::Eight => 2,
        }
    }
}

/// Steps to the four cells that share an edge, then to the four that share only a corner. The
/// cases that a seed stands for depend on this order.
const STEPS: [(isize, isize); 8] =
    [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)];

/// The neighbours of `at` in a grid of this many rows and columns.
#[inline]
pub fn neighbours(
    (rows, columns): (usize, usize),
    at: Position,
    connectivity: Connectivity,
) -> impl Iterator<Item = Position> {
    let steps = match connectivity {
        Connectivity::Four => &STEPS[..4],
        Connectivity::Eight => &STEPS[..],
    };
    steps.iter().filter_map(move |&(down, right)| {
        // A step past the top or the left wraps round, and so is past the bottom or the right.
        let row = at.row.wrapping_add_signed(down);
        let column = at.column.wrapping_add_signed(right);
        (row < rows && column < columns).then_some(Position { row, column })
    })
}
