//! Where the samples of an image or a volume are in memory, for any order, step and direction.

use super::row_layout::RowLayout;
use super::sample::{Kind, SampleType};
use crate::grid::Shape;
use crate::{Error, limits};

/// A slice, a row and a column. An image is one slice.
pub type Voxel = [usize; 3];

/// A strided array, as NumPy describes one. Distances are in bytes.
#[derive(Debug, Clone, Copy)]
pub struct StridedLayout {
    /// How many slices, rows and columns there are.
    pub sides: [usize; 3],
    /// From one slice, row or column to the next.
    pub strides: [isize; 3],
    /// Where the first sample of the first pixel is.
    pub origin: isize,
    /// How many samples a pixel has.
    pub channels: usize,
    /// From one sample of a pixel to the next.
    pub channel_stride: isize,
    /// What a sample is.
    pub sample_type: SampleType,
    /// Whether a sample's bytes are in the other order than this machine's.
    pub is_swapped: bool,
    /// Whether the first and last slices count as edges. In an image, which is one slice, they do
    /// not.
    pub is_volume: bool,
}

/// Samples to read, and where they are.
#[derive(Debug, Clone, Copy)]
pub struct View<'a> {
    /// All that the layout spans.
    pub bytes: &'a [u8],
    /// Where the samples are in `bytes`.
    pub layout: StridedLayout,
}

impl StridedLayout {
    /// A volume in reading order, with no padding.
    pub fn dense(sides: [usize; 3], channels: usize, sample_type: SampleType) -> Self {
        let pixel = channels * sample_type.bytes;
        Self {
            sides,
            strides: [sides[1] * sides[2] * pixel, sides[2] * pixel, pixel].map(usize::cast_signed),
            origin: 0,
            channels,
            channel_stride: sample_type.bytes.cast_signed(),
            sample_type,
            is_swapped: false,
            is_volume: true,
        }
    }

    /// One bool for each pixel, in reading order.
    pub fn of_bools(sides: [usize; 3]) -> Self {
        Self::dense(sides, 1, SampleType { kind: Kind::Bool, bytes: 1 })
    }

    pub(super) fn of_rows(layout: RowLayout) -> Self {
        let sides = [1, layout.shape.rows, layout.shape.columns];
        Self {
            strides: [0, layout.stride, layout.pixel_bytes()].map(usize::cast_signed),
            is_volume: false,
            ..Self::dense(sides, layout.channels, layout.sample_type)
        }
    }

    /// # Errors
    /// A side is 0, there are no channels, or there are too many pixels or voxels.
    pub fn check_size(sides: [usize; 3], channels: usize, is_volume: bool) -> Result<(), Error> {
        let [slices, rows, columns] = sides;
        match sides.iter().fold(1u64, |count, &side| count.saturating_mul(side as u64)) {
            _ if !is_volume => drop(Shape::new(rows, columns)?),
            0 => return Err(Error::EmptyGrid),
            1..=limits::VOXELS => {}
            _ => return Err(Error::TooManyVoxels { slices, rows, columns }),
        }
        if channels == 0 { Err(Error::NoChannels) } else { Ok(()) }
    }

    /// This layout as rows with no padding, if it is one, and whether those rows are really its
    /// columns, as in Fortran order.
    pub(super) fn as_rows(&self) -> Option<(RowLayout, bool)> {
        let is_plain = !self.is_volume && !self.is_swapped && self.origin == 0;
        if !is_plain || !self.is_interleaved() {
            return None;
        }
        [(1, 2), (2, 1)].into_iter().find_map(|(down, across)| {
            let shape = Shape { rows: self.sides[down], columns: self.sides[across] };
            let layout = RowLayout::unpadded(shape, self.channels, self.sample_type);
            let steps = |axis: usize, bytes: usize| {
                self.sides[axis] == 1 || self.strides[axis] == bytes.cast_signed()
            };
            (steps(down, layout.stride) && steps(across, layout.pixel_bytes()))
                .then_some((layout, down == 2))
        })
    }

    /// The same samples, with `axes` as the slice, the row and the column.
    pub(super) fn turned(&self, axes: [usize; 3]) -> Self {
        let sides = axes.map(|axis| self.sides[axis]);
        Self { sides, strides: axes.map(|axis| self.strides[axis]), ..*self }
    }

    /// Whether each row lies wholly after the one before it in memory, as each slice does.
    pub(super) fn is_ascending(&self) -> bool {
        let mut span = self.pixel_bytes().cast_signed();
        [2, 1, 0].into_iter().filter(|&axis| self.sides[axis] > 1).all(|axis| {
            let clears = self.strides[axis] >= span;
            span += self.strides[axis] * (self.sides[axis] - 1).cast_signed();
            clears
        })
    }

    /// Whether each pixel's samples stand side by side, in order.
    pub(super) fn is_interleaved(&self) -> bool {
        self.channels == 1 || self.channel_stride == self.sample_type.bytes.cast_signed()
    }

    pub(super) fn pixel_bytes(&self) -> usize {
        self.channels * self.sample_type.bytes
    }

    /// Where a pixel's first sample is.
    #[inline(always)]
    pub(super) fn offset(&self, at: Voxel) -> usize {
        let along = |axis: usize| at[axis].cast_signed() * self.strides[axis];
        (self.origin + along(0) + along(1) + along(2)).cast_unsigned()
    }

    pub(super) fn expect_inside(&self, at: Voxel) -> Result<(), Error> {
        let [_, rows, columns] = self.sides;
        if (0..3).all(|axis| at[axis] < self.sides[axis]) {
            Ok(())
        } else if self.is_volume || at[0] > 0 {
            Err(Error::OutsideVolume { at, sides: self.sides })
        } else {
            Err(Error::Outside { at: (at[1], at[2]).into(), rows, columns })
        }
    }

    pub(super) fn expect_channels(&self, found: usize) -> Result<(), Error> {
        let expected = self.channels;
        if found == expected { Ok(()) } else { Err(Error::WrongChannels { expected, found }) }
    }
}

impl View<'_> {
    /// As [`StridedLayout::turned`].
    pub(super) fn turned(self, axes: [usize; 3]) -> Self {
        Self { layout: self.layout.turned(axes), ..self }
    }

    /// The bits of a pixel's first sample.
    #[inline(always)]
    pub(super) fn first_sample(&self, at: Voxel) -> u64 {
        let sample_type = self.layout.sample_type;
        let bits = sample_type.read(&self.bytes[self.layout.offset(at)..]);
        if self.layout.is_swapped { sample_type.swapped(bits) } else { bits }
    }

    /// The bits of each of a pixel's samples.
    #[inline]
    pub(super) fn samples(&self, at: Voxel) -> impl Iterator<Item = u64> {
        let StridedLayout { channels, channel_stride, sample_type, is_swapped, .. } = self.layout;
        let start = self.layout.offset(at);
        (0..channels.cast_signed()).map(move |channel| {
            let sample = &self.bytes[start.wrapping_add_signed(channel * channel_stride)..];
            let bits = sample_type.read(sample);
            if is_swapped { sample_type.swapped(bits) } else { bits }
        })
    }
}
