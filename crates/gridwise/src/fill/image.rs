//! Borrowed images: row-major pixels, each of one or more channels.

use super::Sample;
use super::sample::Format;
use crate::grid::Shape;
use crate::{Error, Grid};

/// How an image's bytes divide into rows, pixels and samples.
#[derive(Debug, Clone, Copy)]
pub(super) struct Layout {
    pub shape: Shape,
    pub channels: usize,
    pub format: Format,
}

impl Layout {
    pub fn new<T: Sample>(
        samples: &[T],
        rows: usize,
        columns: usize,
        channels: usize,
    ) -> Result<Self, Error> {
        let shape = Shape::new(rows, columns)?;
        let expected = shape.cells().saturating_mul(channels);
        if channels == 0 {
            return Err(Error::NoChannels);
        }
        if samples.len() != expected {
            return Err(Error::WrongLength { expected, found: samples.len() });
        }
        Ok(Self { shape, channels, format: Format::of::<T>() })
    }

    fn of_grid<T: Sample>(grid: &Grid<T>) -> Self {
        Self { shape: grid.shape, channels: 1, format: Format::of::<T>() }
    }

    pub fn pixel_bytes(self) -> usize {
        self.channels * self.format.bytes
    }

    pub fn expect_channels(self, found: usize) -> Result<(), Error> {
        let expected = self.channels;
        if found == expected { Ok(()) } else { Err(Error::WrongChannels { expected, found }) }
    }

    /// The same bytes as the fewest, widest samples. Only equality survives the change.
    pub fn packed(self) -> Self {
        let bytes = 1 << self.pixel_bytes().trailing_zeros().min(3);
        let format = Format { kind: super::sample::Kind::Unsigned, bytes };
        Self { shape: self.shape, channels: self.pixel_bytes() / bytes, format }
    }

    /// A single column as a single row, which is the same bytes and suits row-wise kernels.
    pub fn flattened(self) -> Self {
        let Shape { rows, columns } = self.shape;
        if columns == 1 { Self { shape: Shape { rows: 1, columns: rows }, ..self } } else { self }
    }
}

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
