//! Counts that grow by chain reaction (Programmers, "판데믹").
//!
//! A grid starts at zero, and each query *triggers* a cell. A cell below `max_virus` gains 1. A
//! full cell triggers its four neighbours instead. One query triggers a cell at most once.
//!
//! ```
//! use gridwise::pandemic::Problem;
//!
//! let mut problem = Problem::new(1, 4, 1)?;
//! for _ in 0..3 {
//!     problem.push((0, 0))?;
//! }
//! assert_eq!(problem.solve().cells(), [1, 1, 1, 0]);
//! # Ok::<(), gridwise::Error>(())
//! ```

mod alarms;
mod cell;
mod engine;
#[cfg(test)]
mod tests;

use crate::fallible::List;
use crate::grid::Shape;
use crate::{Error, Grid, Position, limits};

/// A grid's size, its `max_virus`, and queries that all lie inside it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Problem {
    shape: Shape,
    max_virus: u32,
    /// Each is `row × (columns + 1) + column`: the engine keeps a wall after every row.
    queries: Vec<u32>,
}

impl Problem {
    /// A problem with no queries yet. Allocates nothing.
    ///
    /// # Errors
    /// A side or `max_virus` is 0, or past its [limit](limits).
    pub fn new(rows: usize, columns: usize, max_virus: u32) -> Result<Self, Error> {
        let shape = Shape::new(rows, columns)?;
        if !(1..=limits::MAX_VIRUS).contains(&max_virus) {
            return Err(Error::MaxVirus);
        }
        Ok(Self { shape, max_virus, queries: Vec::new() })
    }

    /// Adds a query, in amortised O(1) and 4 bytes.
    ///
    /// # Errors
    /// The position is outside the grid, or there are already [`limits::OPERATIONS`] queries.
    #[inline]
    pub fn push(&mut self, at: impl Into<Position>) -> Result<(), Error> {
        let at = at.into();
        let index = self.shape.index(at)?;
        if self.queries.len() == limits::OPERATIONS {
            return Err(Error::TooManyOperations);
        }
        self.queries.push_or_halt((index + at.row) as u32);
        Ok(())
    }

    /// The grid's height.
    pub fn rows(&self) -> usize {
        self.shape.rows
    }

    /// The grid's width.
    pub fn columns(&self) -> usize {
        self.shape.columns
    }

    /// The count at which a cell is full.
    pub fn max_virus(&self) -> u32 {
        self.max_virus
    }

    /// The queries, in order.
    pub fn queries(&self) -> impl ExactSizeIterator<Item = Position> {
        let stride = self.shape.columns as u32 + 1;
        self.queries.iter().map(move |query| {
            Position::from(((query / stride) as usize, (query % stride) as usize))
        })
    }

    /// The grid after all queries.
    ///
    /// A query costs amortised O(1), however large the cluster of full cells that it hits. Each
    /// cell adds O(log `max_virus` × log² cells) over the whole run at worst, and usually O(1).
    pub fn solve(&self) -> Grid<u32> {
        engine::solve(self, engine::loose_limit(self.max_virus))
    }

    pub(crate) fn shape(&self) -> Shape {
        self.shape
    }
}
