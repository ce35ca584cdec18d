//! A fill's colours, with the choice of a [brush](super::brush) and of its vectors hidden.

use fearless_simd::{Level, dispatch};

use super::brush::{Brush, Exact, Ranged, Scalar};
use super::palette::Palette;
use super::search::Search;
use super::surface::Painting;
use super::words::{Note, Words};
use crate::fill::vector::with_width;

/// Compares and writes words for one fill. It writes on a *sheet*, which is the image or a mask.
pub trait Pen: Sync {
    /// Where a row begins in the sheet.
    fn row_start(&self, words: &Words, row: usize) -> usize {
        words.offset(row, 0)
    }

    /// As [`Surface::open`](super::surface::Surface::open), for reading here and there.
    fn open(&self, sheet: &[u8], words: &Words, row: usize, word: usize) -> u64;

    /// As [`Brush::go_straight`]. It may go less far.
    fn go_straight(&self, sheet: &[u8], words: &Words, heading: i32, trail: &mut Vec<Note>);

    /// As [`Search::run`]. The sheet begins with the search's first row.
    fn run(&self, search: &mut Search, sheet: &mut [u8]);
}

/// For pixels that are one lane of `bytes` bytes, and are compared for equal bits.
pub struct LanePen {
    pub level: Level,
    pub bytes: usize,
    pub old: u64,
    pub new: u64,
}

impl Pen for LanePen {
    fn open(&self, pixels: &[u8], words: &Words, row: usize, word: usize) -> u64 {
        with_width!(self.bytes, |W| dispatch!(self.level, simd => {
            Exact::<_, W>::new(simd, self.old, self.new).open(pixels, words, row, word)
        }))
    }

    fn go_straight(&self, pixels: &[u8], words: &Words, heading: i32, trail: &mut Vec<Note>) {
        with_width!(self.bytes, |W| dispatch!(self.level, simd => {
            Exact::<_, W>::new(simd, self.old, self.new).go_straight(pixels, words, heading, trail);
        }));
    }

    fn run(&self, search: &mut Search, pixels: &mut [u8]) {
        let words = search.words;
        with_width!(self.bytes, |W| dispatch!(self.level, simd => {
            let brush = Exact::<_, W>::new(simd, self.old, self.new);
            search.run(&mut Painting { brush, pixels, words: words.of_lanes::<W>() });
        }));
    }
}

/// For any pixels.
pub struct RangePen<'a> {
    pub level: Level,
    pub palette: &'a Palette,
}

impl Pen for RangePen<'_> {
    fn open(&self, pixels: &[u8], words: &Words, row: usize, word: usize) -> u64 {
        if !words.bit_per_sample() {
            return Scalar(self.palette).open(pixels, words, row, word);
        }
        with_width!(self.palette.sample_type.bytes, |W| dispatch!(self.level, simd => {
            Ranged::<_, W>::new(simd, self.palette, *words).open(pixels, words, row, word)
        }))
    }

    fn go_straight(&self, pixels: &[u8], words: &Words, heading: i32, trail: &mut Vec<Note>) {
        if words.bit_per_sample() {
            with_width!(self.palette.sample_type.bytes, |W| dispatch!(self.level, simd => {
                Ranged::<_, W>::new(simd, self.palette, *words).go_straight(pixels, words, heading, trail);
            }));
        }
    }

    fn run(&self, search: &mut Search, pixels: &mut [u8]) {
        let words = search.words;
        if !words.bit_per_sample() {
            return search.run(&mut Painting { brush: Scalar(self.palette), pixels, words });
        }
        with_width!(self.palette.sample_type.bytes, |W| dispatch!(self.level, simd => {
            let brush = Ranged::<_, W>::new(simd, self.palette, words);
            search.run(&mut Painting { brush, pixels, words });
        }));
    }
}
