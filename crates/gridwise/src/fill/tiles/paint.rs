//! From bits back to pixels.

use std::ops::Range;

use fearless_simd::{Level, Simd, SimdBase, dispatch, u8x32};

use super::channels::Channels;
use super::rows::with_pixel_size;
use super::tile::{SIDE, Words};
use crate::fill::lattice::{Lattice, Voxel};
use crate::fill::vector::{self, BYTES, ones, runs, with_width};

/// What is painted over.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Backing {
    Pixels,
    /// They need not be read, and reading fresh memory first would fault its pages in twice.
    Zeros,
}

/// Paints one layer.
pub struct Painter {
    level: Level,
    layer: Lattice,
    /// The columns that the layer has.
    columns: Range<usize>,
    backing: Backing,
    /// The colour as it is stored, repeated across a word.
    pattern: Vec<u8>,
    /// A pixel as the fewest, widest lanes: their size, and how many there are.
    lane_bytes: usize,
    lanes: Channels,
    parts: Vec<Words>,
}

impl Painter {
    pub fn new(
        level: Level,
        layer: Lattice,
        columns: Range<usize>,
        colour: &[u8],
        backing: Backing,
    ) -> Self {
        let mut pattern = colour.repeat(SIDE);
        if layer.is_swapped {
            pattern.chunks_exact_mut(layer.sample_type.bytes).for_each(<[u8]>::reverse);
        }
        let lane_bytes = 1 << colour.len().trailing_zeros().min(size_of::<u64>().ilog2());
        let lanes = Channels::new(colour.len() / lane_bytes);
        Self { level, layer, columns, backing, pattern, lane_bytes, lanes, parts: Vec::new() }
    }

    /// Paints the tile whose first pixel is `corner`.
    pub fn paint(&mut self, bytes: &mut [u8], corner: Voxel, words: &[u64]) {
        let size = self.layer.pixel_bytes();
        let [slice, top, left] = corner;
        let layer = self.layer;
        let rows = words.iter().enumerate().filter(|&(_, &word)| word != 0);
        let offset = |row: usize, column: usize| layer.offset([slice, top + row, left + column]);
        if layer.strides[2] != size.cast_signed() {
            with_pixel_size!(size, |size| for (row, &word) in rows {
                for column in ones(word) {
                    bytes[offset(row, column)..][..size].copy_from_slice(&self.pattern[..size]);
                }
            });
        } else if left < self.columns.start || left + SIDE > self.columns.end {
            // A vector would reach bytes that are not this image's.
            for (row, &word) in rows {
                for run in runs(word) {
                    let pattern = &self.pattern[..run.len() * size];
                    bytes[offset(row, run.start)..][..pattern.len()].copy_from_slice(pattern);
                }
            }
        } else {
            with_width!(self.lane_bytes, |W| {
                dispatch!(self.level, simd => self.blend::<_, W>(simd, bytes, corner, words));
            });
        }
    }

    #[inline(always)]
    fn blend<S: Simd, const W: usize>(
        &mut self,
        simd: S,
        bytes: &mut [u8],
        corner: Voxel,
        words: &[u64],
    ) {
        self.parts.resize(self.lanes.count(), [0; SIDE]);
        if words.iter().fold(false, |any, &word| any | (word != 0) & (word != u64::MAX)) {
            self.lanes.spread(words, &mut self.parts);
        }
        let [slice, top, left] = corner;
        for (row, &word) in words.iter().enumerate().filter(|&(_, &word)| word != 0) {
            let pixels =
                &mut bytes[self.layer.offset([slice, top + row, left])..][..self.pattern.len()];
            let parts = pixels.chunks_exact_mut(SIDE * W).zip(self.pattern.chunks_exact(SIDE * W));
            for ((pixels, pattern), lanes) in parts.zip(&self.parts) {
                if word == u64::MAX {
                    pixels.copy_from_slice(pattern);
                    continue;
                }
                for offset in (0..2 * W).map(|n| n * BYTES) {
                    let old = match self.backing {
                        Backing::Pixels => vector::load(simd, &pixels[offset..]),
                        Backing::Zeros => u8x32::splat(simd, 0),
                    };
                    let new = vector::load(simd, &pattern[offset..]);
                    vector::blend::<S, W>(simd, old, lanes[row % SIDE] >> (offset / W), new)
                        .store_slice(&mut pixels[offset..][..BYTES]);
                }
            }
        }
    }
}
