//! How an image's rows divide into words.

use crate::fill::layout::Layout;
use crate::fill::tiles::Channels;
use crate::grid::Shape;

/// A pixel takes `pixel_bits` bits of a word, which are always all set or all clear. With very many
/// channels it takes one.
///
/// ```text
///   a row of 23 RGB pixels   rgb rgb … rgb -   rgb rgb --- … -     21 pixels, then 2
///   full, last               111 111 … 111 .   111 111 ... … .
///   first_pixel              111 ... … ... .
///   last_bit                 ... ... … ..1 .
/// ```
#[derive(Debug, Clone, Copy)]
pub struct Words {
    pub rows: usize,
    pub columns: usize,
    pub per_row: usize,
    pub pixel_bits: u32,
    /// Pixels in a whole word.
    pub pixels: usize,
    /// The bits of a whole word, and of a row's last word.
    pub full: u64,
    last: u64,
    /// The lowest bit of every pixel.
    pub firsts: u64,
    channels: usize,
    stride: usize,
    /// Of a whole word.
    pub bytes: usize,
}

impl Words {
    pub fn new(layout: Layout) -> Self {
        let Shape { rows, columns } = layout.shape;
        let pixel_bits = if layout.channels <= Channels::MOST { layout.channels } else { 1 };
        let pixels = 64 / pixel_bits;
        let low_bits = |pixels: usize| u64::MAX >> (64 - pixels * pixel_bits);
        Self {
            rows,
            columns,
            per_row: columns.div_ceil(pixels),
            pixel_bits: pixel_bits as u32,
            pixels,
            full: low_bits(pixels),
            last: low_bits((columns - 1) % pixels + 1),
            // 111 111 111 / 111 = 1.. 1.. 1..
            firsts: low_bits(pixels) / low_bits(1),
            channels: layout.channels,
            stride: layout.stride,
            bytes: pixels * layout.pixel_bytes(),
        }
    }

    /// These many of the rows.
    pub fn with_rows(self, rows: usize) -> Self {
        Self { rows, ..self }
    }

    pub fn bit_per_sample(&self) -> bool {
        self.channels <= Channels::MOST
    }

    /// Where a word's bytes begin.
    #[inline(always)]
    pub fn offset(&self, row: usize, word: usize) -> usize {
        row * self.stride + word * self.bytes
    }

    /// The bits of a word that lie inside the row.
    #[inline(always)]
    pub fn inside(&self, word: usize) -> u64 {
        if word + 1 == self.per_row { self.last } else { self.full }
    }

    /// The bits of a word's first pixel.
    #[inline(always)]
    pub fn first_pixel(&self) -> u64 {
        (1 << self.pixel_bits) - 1
    }

    /// The rightmost bit of a whole word, which touches the next word.
    #[inline(always)]
    pub fn last_bit(&self) -> u64 {
        self.full ^ self.full >> 1
    }
}
