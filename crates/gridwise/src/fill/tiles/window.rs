//! A few tiles and their surroundings as one dense block of bits, for shifting and combining.
//!
//! Words are stored down the rows, then across, then through the slices. Combining each pixel with
//! one that lies ahead of it, along any axis, is then one loop over the whole block. What wraps
//! round spoils only the far margin, which has served its purpose by then.

use std::ops::{BitAnd, BitOr, Range};

use fearless_simd::dispatch;

use super::element::Element;
use super::map::TileMap;
use super::plane::{Plane, Source};
use super::tile::{SIDE, Tile};
use super::tiling::{Key, Tiling};
use crate::fallible::{Growing, collected};
use crate::halt;

/// A volume is taken this many slices at a time or more, to share the cost of the margins.
const MIN_DEPTH: usize = 8;
/// Across and down, a block has a tile for this many pixels of its two margins.
const MARGIN_PER_TILE: usize = if crate::IS_MINIATURE { 3 } else { SIDE };

/// A loop over a multiple of this many words has no scalar tail, which would take most of its time.
const UNROLLED: usize = 32;

/// The axes in the cheapest order. The rows come last, since using up their margin saves no whole
/// strip of words.
const AXES: [usize; 3] = [0, 2, 1];

/// How many pixels around a tile count, along each axis.
#[derive(Clone, Copy, Default)]
pub struct Margins {
    pub before: [usize; 3],
    pub after: [usize; 3],
}

impl Margins {
    pub fn all_round(reach: [usize; 3]) -> Self {
        Self { before: reach, after: reach }
    }

    /// How many tiles a *block* has along each axis. A block is worked out together, and is about
    /// as large as its margins, so that wide ones cost no more for each pixel than narrow ones.
    fn block_size(&self) -> [usize; 3] {
        let [deep, high, wide] = [0, 1, 2].map(|axis| self.before[axis] + self.after[axis]);
        let depth = if deep == 0 { 1 } else { deep.max(MIN_DEPTH) };
        [depth, (high / MARGIN_PER_TILE).max(1), (wide / MARGIN_PER_TILE).max(1)]
    }

    /// The slices, bands and words of the block that holds `key`.
    fn ranges(&self, tiling: &Tiling, key: Key) -> [Range<usize>; 3] {
        let (at, size): ([usize; 3], _) = (key.into(), self.block_size());
        [0, 1, 2].map(|axis| {
            let first = if size[axis] == 1 { at[axis] } else { at[axis] - at[axis] % size[axis] };
            first..tiling.counts[axis].min(first + size[axis])
        })
    }

    /// The tiles of the block that holds `key`, each with its first pixel's place in the block.
    pub fn block(
        &self,
        tiling: &Tiling,
        key: Key,
    ) -> impl Iterator<Item = (Key, [usize; 3])> + use<> {
        let [slices, bands, words] = self.ranges(tiling, key);
        let (first, ends) = (
            Key { slice: slices.start, band: bands.start, word: words.start },
            [slices.end, bands.end, words.end],
        );
        let next = move |&Key { slice, band, word }: &Key| match () {
            () if word + 1 < ends[2] => Some(Key { slice, band, word: word + 1 }),
            () if band + 1 < ends[1] => Some(Key { slice, band: band + 1, ..first }),
            () => (slice + 1 < ends[0]).then_some(Key { slice: slice + 1, ..first }),
        };
        std::iter::successors(Some(first), next).map(move |key| {
            (
                key,
                [
                    key.slice - first.slice,
                    (key.band - first.band) * SIDE,
                    (key.word - first.word) * SIDE,
                ],
            )
        })
    }

    /// The first tile of each block whose surroundings hold some of `plane`.
    pub fn blocks_near(&self, tiling: &Tiling, plane: &Plane) -> Vec<Key> {
        self.near(tiling, plane, self.block_size())
    }

    /// The tiles whose surroundings hold some of `plane`.
    pub fn tiles_near(&self, tiling: &Tiling, plane: &Plane) -> Vec<Key> {
        self.near(tiling, plane, [1; 3])
    }

    fn near(&self, tiling: &Tiling, plane: &Plane, block: [usize; 3]) -> Vec<Key> {
        let mut near = TileMap::new(tiling);
        for (key, tile) in plane.tiles() {
            let bounds = tiling.bounds(*key, tile);
            let [slices, bands, words] = [(0, 1), (1, SIDE), (2, SIDE)].map(|(axis, pixels)| {
                let first = bounds[axis].start.saturating_sub(self.after[axis]) / pixels;
                let end = (bounds[axis].end + self.before[axis]).div_ceil(pixels);
                (first - first % block[axis]..end.min(tiling.counts[axis])).step_by(block[axis])
            });
            for slice in slices {
                for band in bands.clone() {
                    for word in words.clone() {
                        near.place_or(Key { slice, band, word }, || ());
                    }
                }
            }
        }
        collected(near.entries().iter().map(|&(key, ())| key))
    }
}

pub struct Window<'a> {
    tiling: &'a Tiling,
    /// How many words lie between a pixel and the next slice, and between it and the next word.
    slice_words: usize,
    rows: usize,
    /// Where its first pixel is in the image.
    start: [isize; 3],
    /// The last pixel that still counts. Each smear uses up some of the margin.
    last: [usize; 3],
    words: Vec<u64>,
    spare: Vec<u64>,
    /// What the lines of a ball have given so far.
    total: Vec<u64>,
}

impl<'a> Window<'a> {
    pub fn new(tiling: &'a Tiling) -> Self {
        Self {
            tiling,
            slice_words: 0,
            rows: 0,
            start: [0; 3],
            last: [0; 3],
            words: Vec::new(),
            spare: Vec::new(),
            total: Vec::new(),
        }
    }

    /// Takes the block that holds `key`, with its margins. Beyond the image all is empty. If the
    /// whole is empty or full, it returns such a tile instead.
    pub fn load(&mut self, source: &impl Source, key: Key, margins: &Margins) -> Option<Tile> {
        let tiling = self.tiling;
        let [slices, bands, words] = margins.ranges(tiling, key);
        let corner = tiling.corner([slices.start, bands.start, words.start].into());
        let inner = [slices.len(), bands.len() * tiling.height, words.len() * SIDE];
        let size = [0, 1, 2].map(|axis| margins.before[axis] + inner[axis] + margins.after[axis]);
        let start =
            [0, 1, 2].map(|axis| corner[axis].cast_signed() - margins.before[axis].cast_signed());
        let end = |axis: usize| size[axis].wrapping_add_signed(start[axis]);
        let [slices, bands, words] = [(0, 1), (1, SIDE), (2, SIDE)].map(|(axis, pixels)| {
            start[axis].max(0).cast_unsigned() / pixels
                ..end(axis).div_ceil(pixels).min(tiling.counts[axis])
        });
        // Whether the part of a tile that lies in the window has some pixels, and whether all.
        let sample = |key: Key, tile: &Tile| {
            let Tile::Mixed(words) = tile else { return (!tile.is_empty(), !tile.is_empty()) };
            let corner = tiling.corner(key);
            let [rows, columns] = [(1, words.len()), (2, SIDE)].map(|(axis, side)| {
                let first = start[axis].max(0).cast_unsigned().saturating_sub(corner[axis]);
                first..side.min(end(axis) - corner[axis])
            });
            let columns = u64::MAX >> (SIDE - columns.len()) << columns.start;
            let (any, all) =
                words[rows].iter().fold((0, u64::MAX), |(any, all), it| (any | it, all & it));
            (any & columns != 0, !all & columns == 0)
        };
        let (mut any, mut all) =
            (false, (0..3).all(|axis| start[axis] >= 0 && end(axis) <= tiling.sides[axis]));
        'look: for slice in slices.clone() {
            for band in bands.clone() {
                for word in words.clone() {
                    let key = Key { slice, band, word };
                    let (has_some, has_all) = sample(key, &source.tile(key));
                    (any, all) = (any || has_some, all && has_all);
                    if any && !all {
                        break 'look;
                    }
                }
            }
        }
        if all || !any {
            return Some(if any { Tile::Full } else { Tile::Empty });
        }

        let strips = size[2].div_ceil(SIDE);
        (self.rows, self.slice_words) = (size[1], size[1] * strips);
        (self.start, self.last) = (start, size.map(|size| size - 1));
        self.words.clear();
        // A last strip of zeros spares the loops a special case.
        let length = size[0] * self.slice_words + self.rows + UNROLLED;
        self.words.make_room(length);
        self.words.resize(length, 0);
        self.spare.make_room(length.saturating_sub(self.spare.len()));
        self.spare.resize(length, 0);
        dispatch!(tiling.level, _simd => {
            for slice in slices {
                for band in bands.clone() {
                    for word in words.clone() {
                        let key = Key { slice, band, word };
                        let corner = tiling.corner(key);
                        let at = [0, 1, 2].map(|axis| corner[axis].cast_signed() - start[axis]);
                        self.place(&source.tile(key), at, strips);
                    }
                }
            }
        });
        None
    }

    /// Adds a tile whose first pixel is `at` in the window, or just outside it.
    #[inline(always)]
    fn place(&mut self, tile: &Tile, [slice, top, left]: [isize; 3], strips: usize) {
        if tile.is_empty() {
            return;
        }
        let (skipped, top) = ((-top).max(0).cast_unsigned(), top.max(0).cast_unsigned());
        let from = &tile.words()[skipped..self.tiling.height];
        let shift = left.rem_euclid(SIDE.cast_signed()).cast_unsigned();
        let strip = left.div_euclid(SIDE.cast_signed()).cast_unsigned();
        for (strip, left, right) in [(strip, 0, shift), (strip.wrapping_add(1), SIDE - shift, 0)] {
            if strip < strips && left < SIDE {
                let start = slice.cast_unsigned() * self.slice_words + strip * self.rows;
                let to = &mut self.words[start..][top..self.rows];
                to.iter_mut().zip(from).for_each(|(to, from)| *to |= from >> left << right);
            }
        }
    }

    /// Sets the pixels that lie outside the image along this axis, up to `reach` from it.
    pub fn set_outside(&mut self, axis: usize, reach: usize) {
        let (side, reach) = (self.tiling.sides[axis] as isize, reach as isize);
        self.join_outside(axis, 0..side, BitOr::bitor);
        self.join_outside(axis, -reach..side + reach, |word, outside| word & !outside);
    }

    /// Keeps the pixels from which a line of this length touches an end of the image along this
    /// axis.
    pub fn keep_ends(&mut self, axis: usize, length: usize) {
        let last = self.tiling.sides[axis].saturating_sub(length);
        self.join_outside(axis, 1..last as isize, BitAnd::bitand);
    }

    /// Joins each word with the pixels that lie outside `inside`, a range of the image along this
    /// axis.
    fn join_outside(&mut self, axis: usize, inside: Range<isize>, join: impl Fn(u64, u64) -> u64) {
        let [first, end] =
            [inside.start, inside.end].map(|at| (at - self.start[axis]).max(0) as usize);
        let outside = |index: usize| if (first..end).contains(&index) { 0 } else { u64::MAX };
        let below = |bits: usize| u64::MAX.unbounded_shr(SIDE.saturating_sub(bits) as u32);
        for (slice, words) in self.words.chunks_mut(self.slice_words).enumerate() {
            for (words, left) in words.chunks_mut(self.rows).zip((0..).step_by(SIDE)) {
                let columns = below(first.saturating_sub(left)) | !below(end.saturating_sub(left));
                for (row, word) in words.iter_mut().enumerate() {
                    *word = join(*word, [outside(slice), outside(row), columns][axis]);
                }
            }
        }
    }

    /// Keeps each pixel from which the element is wholly set.
    pub fn erode(&mut self, element: &Element) {
        self.combine::<true>(element);
    }

    /// Sets each pixel from which the element is partly set.
    pub fn dilate(&mut self, element: &Element) {
        self.combine::<false>(element);
    }

    /// For a ball, the window is smeared along its rows to each line's length, and then joined to
    /// the total once for each line of that length.
    fn combine<const ALL: bool>(&mut self, element: &Element) {
        let reach = element.reach();
        if element.lines.is_empty() {
            return AXES.into_iter().for_each(|axis| self.smear::<ALL>(axis, 1..reach[axis] + 1));
        }
        let last = [0, 1, 2].map(|axis| self.last[axis] - reach[axis]);
        let end = self.end(last);
        let mut total = std::mem::take(&mut self.total);
        total.make_room(self.words.len().saturating_sub(total.len()));
        total.resize(self.words.len(), 0);
        total[..end].fill(if ALL { u64::MAX } else { 0 });
        let join = |own, other| if ALL { own & other } else { own | other };
        let mut smeared = 1;
        for lines in element.lines.chunk_by(|a, b| a.0 == b.0) {
            self.smear::<ALL>(2, smeared..lines[0].0);
            smeared = lines[0].0;
            halt::progress(lines.len() * end);
            dispatch!(self.tiling.level, _simd => for &(_, first) in lines {
                let pairs = total[..end].iter_mut().zip(self.seen_from(first));
                pairs.for_each(|(total, line)| *total = join(*total, line));
            });
        }
        (self.last, self.total) = (last, std::mem::replace(&mut self.words, total));
    }

    /// How many words there are up to that of this pixel, rounded up.
    #[inline(always)]
    fn end(&self, [slice, row, column]: [usize; 3]) -> usize {
        (slice * self.slice_words + column / SIDE * self.rows + row + 1).next_multiple_of(UNROLLED)
    }

    /// Where each pixel stands for a line of `lengths.start` pixels ahead of it, makes it stand for
    /// `lengths.end`: for all of them, or else for any. Each pass can double the length.
    fn smear<const ALL: bool>(&mut self, axis: usize, lengths: Range<usize>) {
        let mut length = lengths.start;
        while length < lengths.end {
            let mut ahead = [0; 3];
            ahead[axis] = length.min(lengths.end - length);
            length += ahead[axis];
            self.last[axis] -= ahead[axis];
            let end = self.end(self.last);
            halt::progress(end);
            let mut spare = std::mem::take(&mut self.spare);
            dispatch!(self.tiling.level, _simd => {
                let join = |own, other| if ALL { own & other } else { own | other };
                let pairs = spare[..end].iter_mut().zip(&self.words);
                if axis == 2 {
                    pairs.zip(self.seen_from(ahead)).for_each(|((to, &own), other)| *to = join(own, other));
                } else {
                    let others = &self.words[ahead[0] * self.slice_words + ahead[1]..];
                    pairs.zip(others).for_each(|((to, &own), &other)| *to = join(own, other));
                }
            });
            self.spare = std::mem::replace(&mut self.words, spare);
        }
    }

    /// The words of a window that began at this pixel.
    #[inline(always)]
    pub fn seen_from(&self, [slice, row, column]: [usize; 3]) -> impl Iterator<Item = u64> {
        let words = &self.words[slice * self.slice_words + column / SIDE * self.rows + row..];
        let shift = column % SIDE;
        let pairs = words.iter().zip(&words[self.rows..]);
        pairs.map(move |(own, next)| own >> shift | next << 1 << (SIDE - 1 - shift))
    }

    /// Changes the block that holds `key`, and returns its tiles as they then stand at the window's
    /// start. `change` must leave an empty or full window as it is.
    pub fn map(
        &mut self,
        source: &impl Source,
        key: Key,
        margins: &Margins,
        change: impl FnOnce(&mut Self),
    ) -> impl Iterator<Item = (Key, Tile)> {
        let uniform = self.load(source, key, margins);
        if uniform.is_none() {
            change(self);
        }
        let this = &*self;
        margins.block(self.tiling, key).map(move |(key, at)| {
            let read = || {
                let mut words = [0; SIDE];
                let words = &mut words[..this.tiling.height];
                dispatch!(this.tiling.level, _simd => {
                    words.iter_mut().zip(this.seen_from(at)).for_each(|(to, from)| *to = from);
                    Tile::of(words)
                })
            };
            (key, uniform.clone().unwrap_or_else(read))
        })
    }
}
