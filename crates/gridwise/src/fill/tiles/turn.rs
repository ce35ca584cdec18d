//! Exchanging the axes of a set of voxels. Bits are cheaper to move than the voxels themselves.

use fearless_simd::dispatch;

use super::plane::Plane;
use super::tile::{SIDE, Tile, TileWords};
use super::tiling::{Key, Tiling};
use crate::fallible::collected;
use crate::{halt, threads};

/// Turning a tile takes about as long as reading this many bytes.
const BYTES_PER_TILE: usize = 1 << 12;

/// The same voxels in another tiling of the volume, in which one axis has moved to the front or
/// back from there, and the others keep their order.
pub fn turned(plane: Plane, from: &Tiling, to: &Tiling) -> Plane {
    if from.axes == to.axes {
        return plane;
    }
    // Which axis of `from` each axis of `to` is.
    let source = to.axes.map(|axis| from.axes.iter().position(|&own| own == axis).unwrap_or(0));
    debug_assert!(matches!(source, [1, 0, 2] | [2, 0, 1] | [1, 2, 0]));
    let mut tiles = collected(to.keys().map(|key| (key, Tile::Empty)));
    // A cube of 64 tiles turns into another.
    tiles.sort_unstable_by_key(|(key, _)| (key.band, key.word, key.slice));
    let threads = threads::worth(tiles.len() * BYTES_PER_TILE);
    let is_one_cube =
        |(a, _): &(Key, Tile), (b, _): &(Key, Tile)| b.slice == a.slice + 1 && b.slice % SIDE > 0;
    threads::for_each(threads, tiles.chunk_by_mut(is_one_cube), |cube| {
        halt::progress(SIDE * SIDE);
        let corner = from.turn(to.turn_back(to.corner(cube[0].0)));
        let slices = (from.sides[0] - corner[0]).min(SIDE);
        let mut words = [[0; SIDE]; SIDE];
        dispatch!(to.level, _simd => {
            for (slice, words) in words[..slices].iter_mut().enumerate() {
                let tile = &plane[Key { slice: corner[0] + slice, ..Key::holding(corner) }];
                words[..from.height].copy_from_slice(&tile.words()[..from.height]);
                if source[0] == 2 && !tile.is_empty() {
                    transpose(words);
                }
            }
            for (slice, (_, tile)) in cube.iter_mut().enumerate() {
                let mut rows: TileWords = std::array::from_fn(|row| words[row][slice]);
                if source[1] == 2 {
                    transpose(&mut rows);
                }
                *tile = Tile::of(&rows[..to.height]);
            }
        });
    });
    Plane::of_tiles(to, tiles)
}

/// Exchanges the rows and columns of a tile, by swapping ever smaller squares across the diagonal.
#[inline(always)]
fn transpose(words: &mut TileWords) {
    #[inline(always)]
    fn swap_squares<const WIDTH: usize>(words: &mut TileWords) {
        let left_halves = u64::MAX / ((1 << WIDTH) + 1);
        for pair in words.chunks_exact_mut(2 * WIDTH) {
            let (upper, lower) = pair.split_at_mut(WIDTH);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let differing = (*upper >> WIDTH ^ *lower) & left_halves;
                *upper ^= differing << WIDTH;
                *lower ^= differing;
            }
        }
    }
    swap_squares::<32>(words);
    swap_squares::<16>(words);
    swap_squares::<8>(words);
    swap_squares::<4>(words);
    swap_squares::<2>(words);
    swap_squares::<1>(words);
}
