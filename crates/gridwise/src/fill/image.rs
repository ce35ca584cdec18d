//! Borrowed images: row-major pixels, each of one or more channels.

use super::Sample;
use super::layout::Layout;
use crate::{Error, Grid};

/// An image to read. A `&Grid` converts into one.
#[derive(Debug, Clone, Copy)]
pub struct Image<'a, T> {
    pub(super) samples: &'a [T],
    pub(super) layout: Layout,
}

impl<'a, T: Sample> Image<'a, T> {
    /// Views `samples` as rows of pixels with their channels side by side, in O(1).
    ///
    /// # Errors
    /// A size is 0, there are more than [`CELLS`](crate::limits::CELLS) pixels, or `samples` has
    /// another length.
    pub fn new(
        samples: &'a [T],
        rows: usize,
        columns: usize,
        channels: usize,
    ) -> Result<Self, Error> {
        Ok(Self { layout: Layout::new(samples, rows, columns, channels)?, samples })
    }
}

impl<'a, T: Sample> From<&'a Grid<T>> for Image<'a, T> {
    fn from(grid: &'a Grid<T>) -> Self {
        Self { layout: Layout::of_grid(grid), samples: &grid.cells }
    }
}

/// An image to paint in place. A `&mut Grid` converts into one.
#[derive(Debug)]
pub struct ImageMut<'a, T> {
    pub(super) samples: &'a mut [T],
    pub(super) layout: Layout,
}

impl<'a, T: Sample> ImageMut<'a, T> {
    /// Views `samples` as [`Image::new`] does.
    ///
    /// # Errors
    /// As for [`Image::new`].
    pub fn new(
        samples: &'a mut [T],
        rows: usize,
        columns: usize,
        channels: usize,
    ) -> Result<Self, Error> {
        Ok(Self { layout: Layout::new(samples, rows, columns, channels)?, samples })
    }
}

impl<'a, T: Sample> From<&'a mut Grid<T>> for ImageMut<'a, T> {
    fn from(grid: &'a mut Grid<T>) -> Self {
        Self { layout: Layout::of_grid(grid), samples: &mut grid.cells }
    }
}
