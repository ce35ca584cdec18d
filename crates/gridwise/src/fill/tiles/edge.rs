//! An image's four sides, or a volume's six faces.

use std::cmp::Reverse;

use foldhash::HashMap;

use super::box_tree::{BoxTree, around};
use super::plane::Plane;
use super::scene::Scene;
use super::summed_table::SummedTable;
use super::tile::{SIDE, Tile};
use super::tiling::{Key, Tiling};
use crate::fallible::{Growing, collected};
use crate::fill::rule::Spread;
use crate::fill::sample::PerChannel;
use crate::fill::vector::ones;
use crate::halt;

pub fn plane(tiling: &Tiling) -> Plane {
    Plane::of_tiles(tiling, tiles(tiling))
}

/// The colour that matches the most edge pixels, among those that the masks allow. A tie goes to
/// the commonest colour, and then to the lowest. `None` if the masks allow no edge pixel.
pub fn backdrop(scene: &Scene<'_>, spread: &Spread) -> Option<PerChannel<u64>> {
    let sample_type = scene.image.layout.sample_type;
    let mut allowed = scene.open(None);
    let mut counts = HashMap::<PerChannel<u64>, usize>::default();
    for (key, tile) in tiles(&scene.tiling) {
        let [slice, top, left] = scene.tiling.corner(key);
        let tile = tile.and(&allowed.take(key));
        for (row, &word) in tile.words()[..scene.tiling.height].iter().enumerate() {
            halt::progress(word.count_ones() as usize * scene.image.layout.channels);
            for at in ones(word).map(|column| [slice, top + row, left + column]) {
                counts.make_room(1);
                *counts
                    .entry(scene.colour(at).map(|bits| sample_type.rank(bits)).collect())
                    .or_default() += 1;
            }
        }
    }
    let mut colours = collected(counts);
    let near = |channel, rank| sample_type.ranks_near(rank, spread.margin(channel));
    let ranks = if spread.is_strict() {
        &colours.iter().max_by_key(|(ranks, count)| (count, Reverse(ranks)))?.0
    } else if let Some(table) = SummedTable::new(&colours) {
        let matches = |ranks| table.count(&around(ranks, near));
        &colours.iter().max_by_key(|(ranks, count)| (matches(ranks), count, Reverse(ranks)))?.0
    } else {
        BoxTree::new(&mut colours)?.best_centre(near)
    };
    Some(ranks.iter().map(|&rank| sample_type.of_rank(rank)).collect())
}

fn tiles(tiling: &Tiling) -> impl Iterator<Item = (Key, Tile)> {
    let is_outer = |axis: usize, index: usize| index == 0 || index + 1 == tiling.counts[axis];
    tiling.keys().filter_map(move |key| {
        if tiling.is_volume && is_outer(0, key.slice) {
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
