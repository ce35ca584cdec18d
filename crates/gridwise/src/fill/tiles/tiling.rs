//! How an image divides into tiles.

use std::ops::Range;

use fearless_simd::Level;

use super::tile::{SIDE, Tile};
use crate::fill::strided::{StridedLayout, Voxel};

/// An axis shorter than this would leave most of a tile empty, so a longer one takes its place.
const SHORT: usize = SIDE / 4;

/// A strip of tiles side by side is at most a page of memory wide.
const STRIP_BYTES: usize = 4096;

/// Which tile: its slice, its band of rows, and its word of columns. The order is that of memory.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Key {
    pub slice: usize,
    pub band: usize,
    pub word: usize,
}

impl Key {
    #[inline]
    pub fn holding([slice, row, column]: Voxel) -> Self {
        Self { slice, band: row / SIDE, word: column / SIDE }
    }

    /// Its place in the order of keys, where there are this many tiles along each axis.
    #[inline(always)]
    pub fn number(self, [_, bands, words]: [usize; 3]) -> usize {
        (self.slice * bands + self.band) * words + self.word
    }
}

impl From<[usize; 3]> for Key {
    #[inline(always)]
    fn from([slice, band, word]: [usize; 3]) -> Self {
        Self { slice, band, word }
    }
}

impl From<Key> for [usize; 3] {
    #[inline(always)]
    fn from(key: Key) -> Self {
        [key.slice, key.band, key.word]
    }
}

/// The engine's slices, rows and columns are whichever of the caller's axes suit memory best.
/// Positions are in the engine's order unless a name says otherwise.
#[derive(Debug, Clone, Copy)]
pub struct Tiling {
    pub level: Level,
    /// The caller's axis for each of the engine's.
    pub axes: [usize; 3],
    pub sides: [usize; 3],
    /// Whether slices are joined to each other, and the outer ones are edges.
    pub is_volume: bool,
    /// The rows of a tile: fewer than [`SIDE`] only if the image has fewer.
    pub height: usize,
    /// How many tiles there are along each axis.
    pub counts: [usize; 3],
    /// The most tiles to read or write side by side.
    pub widest_strip: usize,
}

impl Tiling {
    pub fn new(level: Level, image: &StridedLayout) -> Self {
        let mut axes = [0, 1, 2];
        let first = usize::from(!image.is_volume);
        axes[first..].sort_by_key(|&axis| {
            let stride = image.strides[axis].unsigned_abs();
            (image.sides[axis].min(SHORT), std::cmp::Reverse(stride))
        });
        Self::along(level, image, axes)
    }

    /// With these of the caller's axes as the slice, the row and the column.
    pub fn along(level: Level, image: &StridedLayout, axes: [usize; 3]) -> Self {
        let sides = axes.map(|axis| image.sides[axis]);
        Self {
            level,
            axes,
            sides,
            is_volume: image.is_volume,
            height: sides[1].min(SIDE),
            counts: [sides[0], sides[1].div_ceil(SIDE), sides[2].div_ceil(SIDE)],
            widest_strip: (STRIP_BYTES / SIDE / image.pixel_bytes()).max(1),
        }
    }

    /// From the caller's order of axes to the engine's.
    #[inline]
    pub fn turn<T: Copy>(&self, theirs: [T; 3]) -> [T; 3] {
        self.axes.map(|axis| theirs[axis])
    }

    /// From the engine's order of axes to the caller's.
    pub fn turn_back<T: Clone>(&self, ours: [T; 3]) -> [T; 3] {
        let mut theirs = ours.clone();
        self.axes.into_iter().zip(ours).for_each(|(axis, value)| theirs[axis] = value);
        theirs
    }

    /// A tile's first pixel.
    #[inline(always)]
    pub fn corner(&self, key: Key) -> Voxel {
        [key.slice, key.band * SIDE, key.word * SIDE]
    }

    /// How many of a tile's rows and columns are inside the image.
    #[inline(always)]
    pub fn extent(&self, key: Key) -> (usize, usize) {
        let [_, row, column] = self.corner(key);
        ((self.sides[1] - row).min(SIDE), (self.sides[2] - column).min(SIDE))
    }

    /// The pixels of a tile that are inside the image.
    pub fn inside(&self, key: Key) -> Tile {
        let (rows, columns) = self.extent(key);
        if (rows, columns) == (self.height, SIDE) {
            return Tile::Full;
        }
        let word = u64::MAX >> (SIDE - columns);
        Tile::Mixed((0..self.height).map(|row| if row < rows { word } else { 0 }).collect())
    }

    /// The slices, rows and columns that a tile's pixels touch. It must have some.
    pub fn bounds(&self, key: Key, tile: &Tile) -> [Range<usize>; 3] {
        let ([slice, top, left], words) = (self.corner(key), &tile.words()[..self.height]);
        let above = words.iter().take_while(|&&word| word == 0).count();
        let below = words.iter().rev().take_while(|&&word| word == 0).count();
        let columns = words.iter().fold(0, |any, word| any | word);
        let (before, after) = (columns.trailing_zeros(), columns.leading_zeros());
        let columns = left + before as usize..left + SIDE - after as usize;
        [slice..slice + 1, top + above..top + words.len() - below, columns]
    }

    /// Drops what lies outside the image.
    pub fn clip(&self, key: Key, tile: Tile) -> Tile {
        match self.inside(key) {
            Tile::Full => tile,
            inside => tile.and(&inside),
        }
    }

    /// The tile this many slices, bands and words away, if there is one.
    #[inline(always)]
    pub fn beside(&self, key: Key, offset: [isize; 3]) -> Option<Key> {
        let from: [usize; 3] = key.into();
        let to = [0, 1, 2].map(|axis| from[axis].wrapping_add_signed(offset[axis]));
        (0..3).all(|axis| to[axis] < self.counts[axis]).then(|| to.into())
    }

    /// Every tile, in order.
    pub fn keys(&self) -> impl Iterator<Item = Key> + use<> {
        let [slices, bands, words] = self.counts;
        let of_band = move |slice, band| (0..words).map(move |word| Key { slice, band, word });
        (0..slices).flat_map(move |slice| (0..bands).flat_map(move |band| of_band(slice, band)))
    }
}
