//! Comparing and painting one word.
//!
//! Every method takes the image's bytes from the word's start to the image's end. Vectors may
//! therefore reach into padding or the next row, whose lanes are masked off; only the last bytes of
//! the image need the scalar path.

use fearless_simd::prelude::*;
use fearless_simd::u8x32;
use prefetch_index::prefetch_index;

use super::palette::Palette;
use super::words::{Note, Words};
use crate::CACHE_LINE;
use crate::fallible::List;
use crate::fill::sample::Kind;
use crate::fill::spread::{spread_left, spread_right};
use crate::fill::vector::{self, BYTES, ones};

/// Up to this many samples are stored one by one. Blending a word of `W`-byte samples takes `2 × W`
/// vectors, which from `W = 2` is no fewer stores.
const MAX_SINGLE_STORES: u32 = 4;
/// The processor does not fetch ahead down a column, whose words lie pages apart.
const ROWS_AHEAD: i32 = 12;

pub trait Brush {
    /// The bytes that it reads of a word, or the first of them.
    const WORD_BYTES: usize;

    /// Which of the `wanted` bits, a block from bit 0, stand for pixels of the region's colours.
    fn matching(&self, bytes: &[u8], wanted: u64) -> u64;

    /// As [`matching`](Self::matching), for a word of an image.
    #[inline(always)]
    fn open(&self, pixels: &[u8], words: &Words, row: usize, word: usize) -> u64 {
        self.matching(&pixels[words.offset(row, word)..], words.inside(word))
    }

    /// As [`Surface::fetch`](super::surface::Surface::fetch).
    #[inline(always)]
    fn fetch(pixels: &[u8], words: &Words, row: usize, word: usize) {
        for line in 0..Self::WORD_BYTES / CACHE_LINE {
            prefetch_index(pixels, words.offset(row, word) + line * CACHE_LINE);
        }
    }

    /// Adds a note to `trail` for each row after its last, down (1) or up (-1), while the region
    /// goes on in the same column of words.
    #[inline(always)]
    fn go_straight(&self, pixels: &[u8], words: &Words, heading: i32, trail: &mut Vec<Note>) {
        let Some(&Note { mut row, word, mut bits }) = trail.last() else { return };
        loop {
            row = row.wrapping_add_signed(heading);
            if row as usize >= words.rows {
                return;
            }
            let later = row.saturating_add_signed(heading * ROWS_AHEAD);
            Self::fetch(pixels, words, later as usize, word as usize);
            let open = self.open(pixels, words, row as usize, word as usize);
            if bits & open == 0 {
                return;
            }
            bits = spread_left(spread_right(bits & open, open), open);
            trail.push_or_halt(Note { row, word, bits });
        }
    }

    /// Paints the pixels that `bits` stand for, and changes no others.
    fn paint(&self, bytes: &mut [u8], bits: u64);

    /// As [`Surface::take_whole_words`](super::surface::Surface::take_whole_words).
    fn paint_whole_words(&self, bytes: &mut [u8], most: usize) -> usize;
}

/// Gathers one bit a sample from `test`, which is given each vector and its byte offset.
#[inline(always)]
fn test_word<S: Simd, const W: usize>(
    simd: S,
    bytes: &[u8],
    test: impl Fn(u8x32<S>, usize) -> u64,
) -> u64 {
    let spare;
    let word = match bytes.get(..64 * W) {
        Some(word) => word,
        None => {
            spare = zero_extended::<W>(bytes);
            spare.as_flattened()
        }
    };
    vector::word::<W>(
        #[inline(always)]
        |offset| test(vector::load(simd, &word[offset..]), offset),
    )
}

#[cold]
#[inline(never)]
fn zero_extended<const W: usize>(tail: &[u8]) -> [[u8; 64]; W] {
    let mut word = [[0; 64]; W];
    word.as_flattened_mut()[..tail.len()].copy_from_slice(tail);
    word
}

/// Stores the chosen samples of `colour`, which is given each vector's byte offset. A whole word
/// has `length` bytes.
#[inline(always)]
fn paint_word<S: Simd, const W: usize>(
    simd: S,
    (bytes, length): (&mut [u8], usize),
    bits: u64,
    colour: impl Fn(usize) -> u8x32<S>,
) {
    if let Some(word) = bytes.get_mut(..64 * W)
        && (W == 1 || bits.count_ones() > MAX_SINGLE_STORES)
    {
        // The last store ends exactly with the word. If it reached further, loading the next word
        // would stall on it.
        let last = length - BYTES;
        let old = vector::load(simd, &word[last..]);
        for offset in (0..2 * W - 1).map(|n| n * BYTES) {
            vector::store_where::<S, W>(
                simd,
                &mut word[offset..],
                bits >> (offset / W),
                colour(offset),
            );
        }
        let new = vector::blend::<S, W>(simd, old, bits >> (last / W), colour(last));
        return new.store_slice(&mut word[last..][..BYTES]);
    }
    for offset in ones(bits).map(|sample| sample * W) {
        let source = colour(offset / BYTES * BYTES);
        bytes[offset..][..W].copy_from_slice(&source.as_slice()[offset % BYTES..][..W]);
    }
}

/// Replaces one colour with another, where a pixel is a single lane of `W` bytes.
#[derive(Clone, Copy)]
pub struct Exact<S: Simd, const W: usize> {
    simd: S,
    old: u8x32<S>,
    new: u8x32<S>,
}

impl<S: Simd, const W: usize> Exact<S, W> {
    #[inline(always)]
    pub fn new(simd: S, old: u64, new: u64) -> Self {
        Self { simd, old: vector::splat::<S, W>(simd, old), new: vector::splat::<S, W>(simd, new) }
    }
}

impl<S: Simd, const W: usize> Brush for Exact<S, W> {
    const WORD_BYTES: usize = 64 * W;

    #[inline(always)]
    fn matching(&self, bytes: &[u8], wanted: u64) -> u64 {
        wanted
            & test_word::<S, W>(
                self.simd,
                bytes,
                #[inline(always)]
                |samples, _| vector::equal::<S, W>(samples, self.old),
            )
    }

    #[inline(always)]
    fn paint(&self, bytes: &mut [u8], bits: u64) {
        paint_word::<S, W>(self.simd, (bytes, 64 * W), bits, |_| self.new);
    }

    #[inline(always)]
    fn paint_whole_words(&self, bytes: &mut [u8], most: usize) -> usize {
        let paint = |word: &mut [u8]| {
            word.chunks_exact_mut(BYTES).for_each(|samples| self.new.store_slice(samples));
        };
        let (first, rest) = bytes.split_at_mut(64 * W);
        paint(first);
        let mut painted = 1;
        for word in rest.chunks_exact_mut(64 * W).take(most.saturating_sub(1)) {
            let zero = u8x32::splat(self.simd, 0);
            let mut difference = zero;
            for samples in word.chunks_exact(BYTES) {
                difference |= vector::load(self.simd, samples) ^ self.old;
            }
            if difference.simd_eq(zero).any_false() {
                break;
            }
            paint(word);
            painted += 1;
        }
        painted
    }
}

/// Tests each channel against a range. Samples are lanes of `W` bytes.
pub struct Ranged<'a, S: Simd, const W: usize> {
    simd: S,
    lows: [[u8; 64]; W],
    spans: [[u8; 64]; W],
    paint: &'a [u8],
    float: bool,
    invert: u64,
    /// The bits and the bytes of a whole word.
    full: u64,
    length: usize,
    /// The lowest and the highest bit of every pixel.
    firsts: u64,
    lasts: u64,
    pixel_bits: u32,
}

impl<'a, S: Simd, const W: usize> Ranged<'a, S, W> {
    #[inline(always)]
    pub fn new(simd: S, palette: &'a Palette, words: Words) -> Self {
        let firsts = words.firsts;
        let word = |pattern: &[u8]| std::array::from_fn(|n| pattern.as_chunks().0[n]);
        Self {
            simd,
            lows: word(&palette.lows),
            spans: word(&palette.spans),
            paint: &palette.paint[..64 * W],
            float: palette.sample_type.kind == Kind::Float,
            invert: if palette.inverted { u64::MAX } else { 0 },
            full: words.full,
            // The clamp changes nothing, but lets the compiler drop its bounds checks.
            length: words.bytes.clamp(32 * W, 64 * W),
            firsts,
            lasts: firsts << (words.pixel_bits - 1),
            pixel_bits: words.pixel_bits,
        }
    }

    /// The samples that are within their ranges.
    #[inline(always)]
    fn within<const FLOAT: bool>(&self, bytes: &[u8]) -> u64 {
        let [lows, spans] = [self.lows.as_flattened(), self.spans.as_flattened()];
        test_word::<S, W>(
            self.simd,
            bytes,
            #[inline(always)]
            |bits, offset| {
                let keys = if FLOAT { vector::float_keys::<S, W>(bits) } else { bits };
                let low = vector::load(self.simd, &lows[offset..]);
                vector::within::<S, W>(keys, low, vector::load(self.simd, &spans[offset..]))
            },
        )
    }

    /// Keeps the pixels whose every sample is set. A carry crosses a pixel only if they are, and a
    /// subtraction spreads it back.
    ///
    /// ```text
    ///   samples                 111  1.1  11.     three RGB pixels
    ///   & !lasts                11.  1..  11.     so that no carry leaves its pixel
    ///   + firsts                ..1  .1.  ..1
    ///   & samples & lasts       ..1  ...  ...     whole
    ///   whole - (whole >> 2)    11.  ...  ...
    ///   | whole                 111  ...  ...
    /// ```
    #[inline(always)]
    fn whole_pixels(&self, samples: u64) -> u64 {
        if self.pixel_bits == 1 {
            return samples;
        }
        let whole = ((samples & !self.lasts) + self.firsts) & samples & self.lasts;
        whole | (whole - (whole >> (self.pixel_bits - 1)))
    }
}

impl<S: Simd, const W: usize> Brush for Ranged<'_, S, W> {
    const WORD_BYTES: usize = 64 * W;

    #[inline(always)]
    fn matching(&self, bytes: &[u8], wanted: u64) -> u64 {
        let samples = if W > 1 && self.float {
            self.within::<true>(bytes)
        } else {
            self.within::<false>(bytes)
        } & wanted;
        (self.whole_pixels(samples) ^ self.invert) & wanted
    }

    #[inline(always)]
    fn paint(&self, bytes: &mut [u8], bits: u64) {
        let paint = self.paint;
        paint_word::<S, W>(
            self.simd,
            (bytes, self.length),
            bits,
            #[inline(always)]
            |offset| vector::load(self.simd, &paint[offset..]),
        );
    }

    #[inline(always)]
    fn paint_whole_words(&self, bytes: &mut [u8], most: usize) -> usize {
        let length = self.length;
        let paint = self.paint;
        let mut painted = 0;
        loop {
            // Two overlapping copies of a fixed size are inlined, where one of a variable size
            // would call `memcpy`.
            let word = &mut bytes[painted * length..][..length];
            let half = 32 * W;
            word[..half].copy_from_slice(&paint[..half]);
            word[length - half..].copy_from_slice(&paint[length - half..length]);
            painted += 1;
            if painted >= most || self.matching(&bytes[painted * length..], self.full) != self.full
            {
                return painted;
            }
        }
    }
}

/// Takes a pixel at a time, for images with very many channels.
pub struct Scalar<'a>(pub &'a Palette);

impl Scalar<'_> {
    fn pixel_bytes(&self) -> usize {
        self.0.channels * self.0.sample_type.bytes
    }
}

impl Brush for Scalar<'_> {
    const WORD_BYTES: usize = CACHE_LINE;

    fn matching(&self, bytes: &[u8], wanted: u64) -> u64 {
        let belongs = |pixel: &usize| self.0.belongs(&bytes[pixel * self.pixel_bytes()..]);
        ones(wanted).filter(belongs).map(|pixel| 1 << pixel).sum()
    }

    fn paint(&self, bytes: &mut [u8], bits: u64) {
        let size = self.pixel_bytes();
        for pixel in ones(bits) {
            bytes[pixel * size..][..size].copy_from_slice(&self.0.paint[..size]);
        }
    }

    fn paint_whole_words(&self, bytes: &mut [u8], _most: usize) -> usize {
        self.paint(bytes, u64::MAX);
        1
    }
}
