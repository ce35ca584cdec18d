//! The pixels next to a set.

use fearless_simd::dispatch;

use super::map::TileMap;
use super::plane::{Plane, Source};
use super::steps::crossings;
use super::tile::{SIDE, Tile};
use super::tiling::{Key, Tiling};

/// Those pixels of `pixels`, and of their neighbours, that `wanted` gives for their tile.
pub fn around(
    tiling: &Tiling,
    step_axes: usize,
    pixels: &Plane,
    mut wanted: impl FnMut(Key) -> Tile,
) -> Plane {
    let offsets = || crossings(tiling, step_axes).iter().map(|crossing| crossing.offset);
    let mut around = TileMap::new(tiling);
    for &(key, _) in pixels.tiles() {
        for key in offsets().filter_map(|offset| tiling.beside(key, offset)).chain([key]) {
            around.place_or(key, || wanted(key));
        }
    }
    among(tiling, step_axes, pixels, around)
}

/// Those of `candidates` that are in `pixels`, or beside one of them.
pub fn among(
    tiling: &Tiling,
    step_axes: usize,
    pixels: &impl Source,
    mut candidates: Plane,
) -> Plane {
    dispatch!(tiling.level, _simd => {
        for (key, tile) in candidates.iter_mut().filter(|(_, tile)| !tile.is_empty()) {
            *tile = keep_near(tiling, step_axes, pixels, key, tile);
        }
    });
    candidates
}

#[inline(always)]
fn keep_near(
    tiling: &Tiling,
    step_axes: usize,
    pixels: &impl Source,
    key: Key,
    wanted: &Tile,
) -> Tile {
    let height = tiling.height;
    let rows = &wanted.words()[..height];
    let columns = rows.iter().fold(0, |any, word| any | word);
    // With a spare row above and below.
    let mut near = [0; SIDE + 2];
    let offsets = crossings(tiling, step_axes).iter().map(|crossing| crossing.offset);
    for offset @ [deep, band, word] in offsets.chain([[0; 3]]) {
        let by_row = [rows[0], columns, rows[height - 1]][(band + 1).cast_unsigned()];
        let is_wanted = by_row & [1, u64::MAX, 1 << (SIDE - 1)][(word + 1).cast_unsigned()] != 0;
        let Some(key) = tiling.beside(key, offset).filter(|_| is_wanted) else { continue };
        let tile = pixels.tile(key);
        for down in [-1, 0, 1].into_iter().filter(|&down| band == 0 || down == -band) {
            let moved = usize::from(deep != 0) + usize::from(down != 0);
            let sideways = if moved < step_axes { u64::MAX } else { 0 };
            let (from, to) = match band {
                _ if moved > step_axes || tile.is_empty() => continue,
                0 => (0..height, (1 + down).cast_unsigned()),
                ..0 => (height - 1..height, 1),
                _ => (0..1, height),
            };
            let pairs = near[to..].iter_mut().zip(&tile.words()[from]);
            match word {
                0 => pairs.for_each(|(near, own)| *near |= own | sideways & (own << 1 | own >> 1)),
                ..0 => pairs.for_each(|(near, left)| *near |= sideways & left >> (SIDE - 1)),
                _ => pairs.for_each(|(near, right)| *near |= sideways & right << (SIDE - 1)),
            }
        }
    }
    let near = &mut near[1..=height];
    near.iter_mut().zip(wanted.words()).for_each(|(near, wanted)| *near &= wanted);
    Tile::of(near)
}
