//! The rectangle of cells that every problem is played on.

use std::ops::{Index, IndexMut};

use crate::position::Position;
use crate::{Error, limits};

/// The sides of a grid: both at least 1, and together within [`limits::CELLS`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Shape {
    pub rows: usize,
    pub columns: usize,
}

impl Shape {
    pub fn new(rows: usize, columns: usize) -> Result<Self, Error> {
        match rows.checked_mul(columns) {
            Some(0) => Err(Error::EmptyGrid),
            Some(..=limits::CELLS) => Ok(Self { rows, columns }),
            _ => Err(Error::TooManyCells { rows, columns }),
        }
    }

    pub fn cells(self) -> usize {
        self.rows * self.columns
    }

    /// The row-major index of `at`.
    #[inline]
    pub fn index(self, at: Position) -> Result<usize, Error> {
        let Self { rows, columns } = self;
        if at.row < rows && at.column < columns {
            Ok(at.row * columns + at.column)
        } else {
            Err(Error::Outside { at, rows, columns })
        }
    }

    /// The row-major index of a position that is known to be inside.
    #[inline]
    pub fn index_inside(self, at: Position) -> usize {
        debug_assert!(self.index(at).is_ok());
        at.row * self.columns + at.column
    }
}

/// An owned, non-empty rectangle of cells, stored row by row.
///
/// ```
/// use gridwise::Grid;
///
/// let grid = Grid::from_rows([[1, 2, 3], [4, 5, 6]])?;
/// assert_eq!((grid.rows(), grid.columns()), (2, 3));
/// assert_eq!(grid[(1, 0)], 4);
/// # Ok::<(), gridwise::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    pub(crate) shape: Shape,
    /// Exactly `shape.cells()` long.
    pub(crate) cells: Vec<T>,
}

impl<T> Grid<T> {
    /// Takes `cells` in row-major order, in O(1).
    ///
    /// # Errors
    /// The shape is empty or past [`limits::CELLS`], or `cells` has another length.
    pub fn new(rows: usize, columns: usize, cells: Vec<T>) -> Result<Self, Error> {
        let shape = Shape::new(rows, columns)?;
        if cells.len() != shape.cells() {
            return Err(Error::WrongLength { expected: shape.cells(), found: cells.len() });
        }
        Ok(Self { shape, cells })
    }

    /// Collects rows, in O(cells).
    ///
    /// # Errors
    /// The rows differ in length, or the shape is empty or past [`limits::CELLS`].
    pub fn from_rows(rows: impl IntoIterator<Item: IntoIterator<Item = T>>) -> Result<Self, Error> {
        let mut cells = Vec::new();
        let mut count = 0;
        let mut columns = None;
        for row in rows {
            let before = cells.len();
            cells.extend(row);
            let found = cells.len() - before;
            let expected = *columns.get_or_insert(found);
            if found != expected {
                return Err(Error::WrongLength { expected, found });
            }
            count += 1;
        }
        Self::new(count, columns.unwrap_or(0), cells)
    }

    /// Calls `cell` with each position, row by row, in O(cells).
    ///
    /// ```
    /// use gridwise::Grid;
    ///
    /// let grid = Grid::from_fn(2, 3, |at| 10 * at.row + at.column)?;
    /// assert_eq!(grid.cells(), [0, 1, 2, 10, 11, 12]);
    /// # Ok::<(), gridwise::Error>(())
    /// ```
    ///
    /// # Errors
    /// The shape is empty or past [`limits::CELLS`]. `cell` is then never called.
    pub fn from_fn(
        rows: usize,
        columns: usize,
        mut cell: impl FnMut(Position) -> T,
    ) -> Result<Self, Error> {
        let shape = Shape::new(rows, columns)?;
        let mut cells = Vec::with_capacity(shape.cells());
        for row in 0..rows {
            cells.extend((0..columns).map(|column| cell(Position { row, column })));
        }
        Ok(Self { shape, cells })
    }

    /// A grid of the same shape, with `change` applied to each cell, row by row, in O(cells).
    ///
    /// ```
    /// use gridwise::Grid;
    ///
    /// let odd = Grid::from_rows([[1, 2], [4, 3]])?.map(|cell| cell % 2 == 1);
    /// assert_eq!(odd, Grid::from_rows([[true, false], [false, true]])?);
    /// # Ok::<(), gridwise::Error>(())
    /// ```
    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { shape: self.shape, cells: self.cells.iter().map(change).collect() }
    }

    /// The cell at `at`, or `None` outside the grid, in O(1).
    ///
    /// ```
    /// use gridwise::Grid;
    ///
    /// let grid = Grid::from_rows([[1, 2], [3, 4]])?;
    /// assert_eq!(grid.get((1, 0)), Some(&3));
    /// assert_eq!(grid.get((0, 2)), None);
    /// # Ok::<(), gridwise::Error>(())
    /// ```
    pub fn get(&self, at: impl Into<Position>) -> Option<&T> {
        self.cells.get(self.shape.index(at.into()).ok()?)
    }

    /// As [`get`](Self::get), for changing the cell.
    pub fn get_mut(&mut self, at: impl Into<Position>) -> Option<&mut T> {
        self.cells.get_mut(self.shape.index(at.into()).ok()?)
    }

    /// The height.
    pub fn rows(&self) -> usize {
        self.shape.rows
    }

    /// The width.
    pub fn columns(&self) -> usize {
        self.shape.columns
    }

    /// All cells, row by row.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// Gives up the cells, row by row, without a copy.
    pub fn into_cells(self) -> Vec<T> {
        self.cells
    }

    /// Each row, from the top.
    pub fn iter_rows(&self) -> impl ExactSizeIterator<Item = &[T]> {
        self.cells.chunks_exact(self.shape.columns)
    }

    #[inline]
    #[track_caller]
    pub(crate) fn offset(&self, at: Position) -> usize {
        self.shape.index(at).expect("a position inside the grid")
    }
}

impl<T, P: Into<Position>> Index<P> for Grid<T> {
    type Output = T;

    fn index(&self, at: P) -> &T {
        &self.cells[self.offset(at.into())]
    }
}

impl<T, P: Into<Position>> IndexMut<P> for Grid<T> {
    fn index_mut(&mut self, at: P) -> &mut T {
        let offset = self.offset(at.into());
        &mut self.cells[offset]
    }
}
