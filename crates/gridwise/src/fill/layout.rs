//! Where an image's pixels are in memory.

use super::Sample;
use super::sample::{Kind, SampleType};
use crate::grid::Shape;
use crate::{Error, Grid};

/// How an image's bytes divide into rows, pixels and samples.
#[derive(Debug, Clone, Copy)]
pub(super) struct Layout {
    pub shape: Shape,
    pub channels: usize,
    pub sample_type: SampleType,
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
        Ok(Self { shape, channels, sample_type: SampleType::of::<T>() })
    }

    pub fn of_grid<T: Sample>(grid: &Grid<T>) -> Self {
        Self { shape: grid.shape, channels: 1, sample_type: SampleType::of::<T>() }
    }

    pub fn pixel_bytes(self) -> usize {
        self.channels * self.sample_type.bytes
    }

    pub fn expect_channels(self, found: usize) -> Result<(), Error> {
        let expected = self.channels;
        if found == expected { Ok(()) } else { Err(Error::WrongChannels { expected, found }) }
    }

    /// The same bytes as the fewest, widest samples. Only equality survives the change.
    pub fn packed(self) -> Self {
        let bytes = 1 << self.pixel_bytes().trailing_zeros().min(3);
        let sample_type = SampleType { kind: Kind::Unsigned, bytes };
        Self { shape: self.shape, channels: self.pixel_bytes() / bytes, sample_type }
    }

    /// A single column as a single row, which is the same bytes and suits row-wise kernels.
    pub fn flattened(self) -> Self {
        let Shape { rows, columns } = self.shape;
        if columns == 1 { Self { shape: Shape { rows: 1, columns: rows }, ..self } } else { self }
    }
}
