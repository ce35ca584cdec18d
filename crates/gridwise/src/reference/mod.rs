//! Each rule written plainly, as its statement reads.
//!
//! These are the oracles that the engines are tested against and the baselines that they are
//! timed against. They also report every step, which the engines never see.

pub mod fill;
pub mod pandemic;
pub mod slide;

use crate::Position;
use crate::grid::Shape;

/// Steps to the four cells that share an edge, then to the four that share only a corner.
const STEPS: [(isize, isize); 8] =
    [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)];

/// The cell one `step` from `at`, if the grid has it.
#[inline]
fn neighbour(shape: Shape, at: Position, step: (isize, isize)) -> Option<Position> {
    let row = at.row.wrapping_add_signed(step.0);
    let column = at.column.wrapping_add_signed(step.1);
    (row < shape.rows && column < shape.columns).then_some(Position { row, column })
}

/// The cells that the current search has visited. A new search costs nothing to begin.
#[derive(Debug, Clone)]
struct Visits {
    stamps: Vec<u32>,
    search: u32,
}

impl Visits {
    fn new(shape: Shape) -> Self {
        Self { stamps: vec![0; shape.cells()], search: 0 }
    }

    fn begin_search(&mut self) {
        if self.search == u32::MAX {
            self.stamps.fill(0);
            self.search = 0;
        }
        self.search += 1;
    }

    /// Marks a cell, and tells whether this search is seeing it for the first time.
    #[inline]
    fn first(&mut self, index: usize) -> bool {
        std::mem::replace(&mut self.stamps[index], self.search) != self.search
    }
}
