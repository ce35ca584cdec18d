//! A search that only reads the image, and keeps its visits in the mask that is its result.

use fearless_simd::{Simd, dispatch};

use super::brush::{Brush, Exact, Ranged};
use super::pen::{Pen, RangePen};
use super::search::Search;
use super::surface::Surface;
use super::words::{Note, Words};
use crate::fill::tiles::Channels;
use crate::fill::vector::with_width;

/// A [`Pen`] whose sheet is a mask, with a byte for each pixel and no padding.
pub struct MarkPen<'a> {
    pub colours: RangePen<'a>,
    pub pixels: &'a [u8],
    pub channels: Channels,
}

impl Pen for MarkPen<'_> {
    fn row_start(&self, words: &Words, row: usize) -> usize {
        row * words.columns
    }

    fn open(&self, mask: &[u8], words: &Words, row: usize, word: usize) -> u64 {
        let marked = dispatch!(self.colours.level, simd => {
            marked(Exact::new(simd, 1, 1), &self.channels, &mask[start(words, row, word)..], words, word)
        });
        self.colours.open(self.pixels, words, row, word) & !marked
    }

    fn go_straight(&self, _: &[u8], words: &Words, heading: i32, trail: &mut Vec<Note>) {
        self.colours.go_straight(self.pixels, words, heading, trail);
    }

    fn run(&self, search: &mut Search, mask: &mut [u8]) {
        let RangePen { level, palette } = self.colours;
        let words = search.words;
        let pixels = &self.pixels[words.offset(search.top, 0)..];
        with_width!(palette.sample_type.bytes, |W| dispatch!(level, simd => {
            let brush = Ranged::<_, W>::new(simd, palette, words);
            let marker = Exact::new(simd, 1, 1);
            search.run(&mut Marks { brush, marker, channels: self.channels.clone(), pixels, mask, words });
        }));
    }
}

struct Marks<'a, S: Simd, B> {
    brush: B,
    /// Reads and writes the ones in the mask.
    marker: Exact<S, 1>,
    channels: Channels,
    pixels: &'a [u8],
    mask: &'a mut [u8],
    words: Words,
}

/// Where a word begins in the mask.
#[inline(always)]
fn start(words: &Words, row: usize, word: usize) -> usize {
    row * words.columns + word * words.pixels
}

/// The bits of a word's marked pixels. `mask` begins with its first.
#[inline(always)]
fn marked<S: Simd>(
    marker: Exact<S, 1>,
    channels: &Channels,
    mask: &[u8],
    words: &Words,
    word: usize,
) -> u64 {
    let count = words.pixels.min(words.columns - word * words.pixels);
    let pixels = marker.matching(mask, u64::MAX >> (64 - count));
    if words.pixel_bits == 1 || pixels == 0 { pixels } else { channels.samples_of(pixels) }
}

impl<S: Simd, B: Brush> Surface for Marks<'_, S, B> {
    #[inline(always)]
    fn words(&self) -> Words {
        self.words
    }

    #[inline(always)]
    fn open(&self, row: usize, word: usize) -> u64 {
        let Self { words, .. } = self;
        let mask = &self.mask[start(words, row, word)..];
        self.brush.open(self.pixels, words, row, word)
            & !marked(self.marker, &self.channels, mask, words, word)
    }

    #[inline(always)]
    fn fetch(&self, row: usize, word: usize) {
        B::fetch(self.pixels, &self.words, row, word);
    }

    #[inline(always)]
    fn take(&mut self, row: usize, word: usize, bits: u64) {
        let pixels = match self.words {
            Words { pixel_bits: 1, .. } => bits,
            Words { full, pixels, .. } if bits == full => (1 << pixels) - 1,
            _ => self.channels.pixels_of(bits),
        };
        self.marker.paint(&mut self.mask[start(&self.words, row, word)..], pixels);
    }

    #[inline(always)]
    fn take_whole(&mut self, row: usize, word: usize) {
        if self.words.pixel_bits == 1 {
            self.marker.paint_whole_words(&mut self.mask[start(&self.words, row, word)..], 1);
        } else {
            self.take(row, word, self.words.full);
        }
    }

    #[inline(always)]
    fn take_whole_words(&mut self, row: usize, word: usize, most: usize) -> usize {
        let words = self.words;
        let mask = &mut self.mask[start(&words, row, word)..];
        let mut count = 1;
        // A row's stretch of open pixels is taken all at once, so these are seldom marked yet, and
        // marking one again does no harm.
        while count < most
            && self.brush.matching(&self.pixels[words.offset(row, word + count)..], words.full)
                == words.full
        {
            count += 1;
        }
        mask[..count * words.pixels].fill(1);
        count
    }
}
