//! The pixels next to a set.

use fearless_simd::dispatch;

use super::map::TileMap;
use super::plane::Plane;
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
    dispatch!(tiling.level, _simd => {
        for (key, tile) in around.iter_mut().filter(|(_, tile)| !tile.is_empty()) {
            *tile = keep_near(tiling, step_axes, pixels, key, tile);
        }
    });
    around
}

#[inline(always)]
fn keep_near(tiling: &Tiling, step_axes: usize, pixels: &Plane, key: Key, wanted: &Tile) -> Tile {
    let height = tiling.height;
    // With a spare row above and below.
    let mut near = [0; SIDE + 2];
    for (deep, band) in [-1, 0, 1].into_iter().flat_map(|deep| [-1, 0, 1].map(|band| (deep, band)))
    {
        let Some(middle) = tiling.beside(key, [deep, band, 0]) else { continue };
        let [left, middle, right] = [-1, 0, 1].map(|word| {
            tiling.beside(middle, [0, 0, word]).map_or(&Tile::Empty, |key| &pixels[key]).words()
        });
        for down in [-1, 0, 1].into_iter().filter(|&down| band == 0 || down == -band) {
            let moved = usize::from(deep != 0) + usize::from(down != 0);
            let sideways = if moved < step_axes { u64::MAX } else { 0 };
            let (from, to) = match band {
                _ if moved > step_axes => continue,
                0 => (0..height, (1 + down).cast_unsigned()),
                ..0 => (height - 1..height, 1),
                _ => (0..1, height),
            };
            let sides = left[from.clone()].iter().zip(&right[from.clone()]);
            for ((near, own), (left, right)) in near[to..].iter_mut().zip(&middle[from]).zip(sides)
            {
                *near |= own
                    | sideways & (own << 1 | own >> 1 | left >> (SIDE - 1) | right << (SIDE - 1));
            }
        }
    }
    let near = &mut near[1..=height];
    near.iter_mut().zip(wanted.words()).for_each(|(near, wanted)| *near &= wanted);
    Tile::of(near)
}
