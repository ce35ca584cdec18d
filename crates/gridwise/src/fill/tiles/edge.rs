//! An image's four sides, or a volume's six faces.

use std::cmp::Reverse;

use foldhash::HashMap;

use super::plane::Plane;
use super::scene::Scene;
use super::tile::{SIDE, Tile};
use super::tiling::Key;
use crate::fill::vector::ones;

pub fn plane(scene: &Scene<'_>) -> Plane {
    Plane::of_tiles(&scene.tiling, tiles(scene))
}

/// The commonest colour there, or the lowest of several. There is none if all is hidden.
pub fn commonest(scene: &Scene<'_>) -> Option<Vec<u64>> {
    let mut counts = HashMap::<Vec<u64>, usize>::default();
    let mut colour = Vec::new();
    for (key, tile) in tiles(scene) {
        let [slice, top, left] = scene.tiling.corner(key);
        for (row, &word) in tile.words()[..scene.tiling.height].iter().enumerate() {
            let pixels = ones(word).map(|column| [slice, top + row, left + column]);
            for at in pixels.filter(|&at| !scene.is_hidden(at)) {
                colour.clear();
                colour.extend(scene.colour(at));
                match counts.get_mut(&colour) {
                    Some(count) => *count += 1,
                    None => drop(counts.insert(colour.clone(), 1)),
                }
            }
        }
    }
    let most = *counts.values().max()?;
    let sample_type = scene.image.lattice.sample_type;
    let ranks =
        |colour: &Vec<u64>| colour.iter().map(|&bits| sample_type.rank(bits)).collect::<Vec<_>>();
    counts.retain(|_, count| *count == most);
    counts.into_keys().max_by_key(|colour| Reverse(ranks(colour)))
}

fn tiles(scene: &Scene<'_>) -> impl Iterator<Item = (Key, Tile)> {
    let tiling = &scene.tiling;
    let is_outer = |axis: usize, index: usize| index == 0 || index + 1 == tiling.counts[axis];
    tiling.keys().filter_map(move |key| {
        if scene.image.lattice.is_volume && is_outer(0, key.slice) {
            return Some((key, tiling.inside(key)));
        }
        if !is_outer(1, key.band) && !is_outer(2, key.word) {
            return None;
        }
        let (rows, columns) = tiling.extent(key);
        let is_last = |axis: usize, index: usize| index + 1 == tiling.counts[axis];
        let ends = u64::from(key.word == 0) | u64::from(is_last(2, key.word)) << (columns - 1);
        let mut words = [0; SIDE];
        words[..rows].fill(ends);
        for (row, is_edge) in [(0, key.band == 0), (rows - 1, is_last(1, key.band))] {
            if is_edge {
                words[row] = u64::MAX >> (SIDE - columns);
            }
        }
        Some((key, Tile::of(&words[..tiling.height])))
    })
}
