//! A finished region, to be measured, listed or painted.

use std::ops::Range;

use fearless_simd::dispatch;

use super::paint::{Backing, Painter};
use super::plane::Plane;
use super::rows::layers;
use super::tile::{SIDE, Tile};
use super::tiling::{Key, Tiling};
use crate::fallible::collected;
use crate::fill::Region;
use crate::fill::strided::{StridedLayout, Voxel};
use crate::fill::vector::runs;
use crate::halt::{self, Ignored};
use crate::threads;

/// Painting is cut into this many parts for each thread, so that one which starts late just takes
/// fewer.
const PARTS_PER_THREAD: usize = 4;

/// The pixels of a region. Positions and layouts are in the caller's order of axes.
#[derive(Debug, Clone)]
pub struct Footprint {
    tiling: Tiling,
    /// The tiles that are not empty, in the order of their keys.
    tiles: Box<[(Key, Tile)]>,
}

impl Footprint {
    /// Takes tiles in order.
    pub(super) fn new(tiling: Tiling, tiles: impl Iterator<Item = (Key, Tile)>) -> Self {
        let tiles = tiles.inspect(|_| halt::progress(SIDE)).filter(|(_, tile)| !tile.is_empty());
        Self { tiling, tiles: collected(tiles).into_boxed_slice() }
    }

    pub(super) fn tiling(&self) -> &Tiling {
        &self.tiling
    }

    pub(super) fn plane(&self) -> Plane {
        Plane::of_tiles(&self.tiling, self.tiles.iter().cloned())
    }

    /// The sides of the image that it was found in.
    pub fn sides(&self) -> [usize; 3] {
        self.tiling.turn_back(self.tiling.sides)
    }

    /// About how many words it took to find.
    pub(in crate::fill) fn work(&self) -> usize {
        self.tiles.len() * self.tiling.height
    }

    /// Each tile's first pixel, and its words.
    #[inline(always)]
    fn words(&self) -> impl Iterator<Item = (Voxel, &[u64])> {
        let tiling = &self.tiling;
        self.tiles.iter().map(|(key, tile)| (tiling.corner(*key), &tile.words()[..tiling.height]))
    }

    /// The number of pixels.
    pub fn area(&self) -> usize {
        let mut area = 0;
        dispatch!(self.tiling.level, _simd => {
            for (_, words) in self.words() {
                words.iter().for_each(|word| area += word.count_ones() as usize);
            }
        });
        area
    }

    /// The slices, rows and columns that it touches. All are `0..0` if it is empty.
    pub fn bounds(&self) -> [Range<usize>; 3] {
        let of_tiles = self.tiles.iter().map(|(key, tile)| self.tiling.bounds(*key, tile));
        let join = |a: [Range<usize>; 3], b: [Range<usize>; 3]| {
            [0, 1, 2].map(|axis| a[axis].start.min(b[axis].start)..a[axis].end.max(b[axis].end))
        };
        self.tiling.turn_back(of_tiles.reduce(join).unwrap_or_default())
    }

    pub(in crate::fill) fn region(&self) -> Region {
        let [_, rows, columns] = self.bounds();
        Region { area: self.area(), rows, columns }
    }

    /// Visits every pixel once, in stretches of their numbers in reading order.
    pub(in crate::fill) fn for_each_span(&self, mut visit: impl FnMut(Range<usize>)) {
        let numbers = StridedLayout::of_bools(self.sides()).turned(self.tiling.axes);
        for ([slice, top, left], words) in self.words() {
            for (row, &word) in words.iter().enumerate() {
                let number = |column: usize| numbers.offset([slice, top + row, left + column]);
                for run in runs(word) {
                    if numbers.strides[2] == 1 {
                        visit(number(run.start)..number(run.end));
                    } else {
                        run.map(number).for_each(|number| visit(number..number + 1));
                    }
                }
            }
        }
    }

    /// Gives its pixels a colour, in an image of its [sides](Self::sides). No byte is written that
    /// is not a pixel's.
    pub fn paint(&self, bytes: &mut [u8], image: &StridedLayout, colour: &[u8]) {
        self.write(bytes, image, [0; 3], colour, Backing::Pixels);
    }

    /// Sets its pixels in a mask of zeros, which begins at the pixel `corner` and holds them all.
    /// Some of them may be set already.
    pub fn mark(&self, zeros: &mut [u8], mask: &StridedLayout, corner: Voxel) {
        self.write(zeros, mask, corner, &[1], Backing::Zeros);
    }

    fn write(
        &self,
        bytes: &mut [u8],
        image: &StridedLayout,
        corner: Voxel,
        colour: &[u8],
        backing: Backing,
    ) {
        let _begun = halt::ignore(Ignored::Memory);
        let corner = self.tiling.turn(corner);
        let mut image = image.turned(self.tiling.axes);
        let columns = corner[2]..corner[2] + image.sides[2];
        image.origin -=
            (0..3).map(|axis| corner[axis].cast_signed() * image.strides[axis]).sum::<isize>();
        for (first, layer) in layers(&image) {
            let colour = &colour[first * layer.sample_type.bytes..][..layer.pixel_bytes()];
            let paint = |bytes: &mut [u8], start: usize, tiles: &[(Key, Tile)]| {
                let layer = StridedLayout { origin: layer.origin - start.cast_signed(), ..layer };
                Painter::new(&self.tiling, layer, columns.clone(), colour, backing)
                    .paint(bytes, tiles);
            };
            let threads = threads::worth(self.work() * SIDE * layer.pixel_bytes());
            if threads == 1 || corner != [0; 3] || !layer.is_ascending() {
                paint(bytes, 0, &self.tiles);
                continue;
            }
            let parts = self.parts(threads * PARTS_PER_THREAD);
            let start = |tiles: &&[(Key, Tile)]| {
                layer.offset(self.tiling.corner(Key { word: 0, ..tiles[0].0 }))
            };
            let pieces = threads::cut(bytes, parts.iter().map(start));
            threads::for_each(threads, pieces.into_iter().zip(&parts), |(bytes, tiles)| {
                paint(bytes, start(tiles), tiles);
            });
        }
    }

    /// Its tiles in about this many parts, none empty, of which no two share a row.
    fn parts(&self, count: usize) -> Vec<&[(Key, Tile)]> {
        let mut rest = &*self.tiles;
        std::iter::from_fn(|| {
            let (last, _) = rest.get(self.tiles.len() / count).or(rest.last())?;
            let length =
                rest.partition_point(|(key, _)| (key.slice, key.band) <= (last.slice, last.band));
            rest.split_off(..length)
        })
        .collect()
    }
}
