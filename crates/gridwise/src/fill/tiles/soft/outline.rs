//! The profiles that start in one tile of a region.

use super::colour::Colour;
use super::profile::{Edges, INNER_DEPTH, Profile};
use super::ray::Heading;
use crate::fill::strided::Voxel;
use crate::fill::tiles::plane::Plane;
use crate::fill::tiles::tile::{SIDE, Tile, TileWords};
use crate::fill::tiles::tiling::{Key, Tiling};
use crate::fill::vector::ones;

pub struct Outline<'a> {
    pub tiling: &'a Tiling,
    pub region: &'a Plane,
    /// Whether all the region's pixels have one colour, so that none is a blend.
    pub is_uniform: bool,
}

impl Outline<'_> {
    /// Along each axis, from every pixel whose neighbour there is outside the region.
    pub fn profiles<C: Colour>(&self, edges: &Edges<'_>, key: Key) -> Vec<Profile<C>> {
        let axes = (0..3).filter(|&axis| self.tiling.sides[axis] > 1);
        let headings = axes.flat_map(|axis| [-1, 1].map(|way| Heading { axis, way }));
        let all_ends: Vec<_> = headings.map(|heading| (heading, self.ends(key, heading))).collect();
        let count =
            all_ends.iter().flat_map(|(_, ends)| ends).map(|word| word.count_ones() as usize);
        let mut found = Vec::with_capacity(count.sum());
        for &(heading, ref ends) in &all_ends {
            self.for_each(key, ends, |at| {
                let behind = (1..=INNER_DEPTH)
                    .take_while(|&back| !self.is_uniform && self.has(heading.moved(at, -back)));
                if let Some(profile) = edges.across(at, heading, behind.count().cast_signed()) {
                    found.push(profile);
                }
            });
            for &(aside, ref others) in
                all_ends.iter().filter(|(aside, _)| aside.axis != heading.axis)
            {
                self.for_each(key, &std::array::from_fn(|row| ends[row] & others[row]), |at| {
                    // On a mere slant, one of these two pixels is in line with the blends.
                    let is_slant = |way: isize| self.has(aside.moved(heading.moved(at, way), -way));
                    if !is_slant(1) && !is_slant(-1) {
                        edges.in_corner(at, [aside, heading], &mut found);
                    }
                });
            }
        }
        found
    }

    /// The region's pixels from which a step leaves it. That step may leave the image too.
    fn ends(&self, key: Key, heading: Heading) -> TileWords {
        let step = [0, 1, 2].map(|axis| if axis == heading.axis { heading.way } else { 0 });
        let next =
            self.tiling.beside(key, step).map_or(&Tile::Full, |key| &self.region[key]).words();
        let height = self.tiling.height;
        let own = &self.region[key].words()[..height];
        let mut ahead = [0; SIDE];
        let rows = ahead.iter_mut().zip(own).zip(next);
        match step {
            [0, 0, 1] => rows.for_each(|((to, own), next)| *to = own >> 1 | next << (SIDE - 1)),
            [0, 0, _] => rows.for_each(|((to, own), next)| *to = own << 1 | next >> (SIDE - 1)),
            [0, 1, _] => {
                ahead[..height - 1].copy_from_slice(&own[1..]);
                ahead[height - 1] = next[0];
            }
            [0, _, _] => {
                ahead[1..height].copy_from_slice(&own[..height - 1]);
                ahead[0] = next[height - 1];
            }
            _ => rows.for_each(|((to, _), next)| *to = *next),
        }
        ahead.iter_mut().zip(own).for_each(|(ahead, own)| *ahead = own & !*ahead);
        ahead
    }

    #[inline(always)]
    fn for_each(&self, key: Key, words: &TileWords, mut visit: impl FnMut(Voxel)) {
        let [slice, top, left] = self.tiling.corner(key);
        let rows = words
            .iter()
            .enumerate()
            .fold(0, |rows, (row, &word)| rows | u64::from(word != 0) << row);
        for row in ones(rows) {
            for column in ones(words[row]) {
                visit([slice, top + row, left + column]);
            }
        }
    }

    #[inline(always)]
    fn has(&self, at: Voxel) -> bool {
        (0..3).all(|axis| at[axis] < self.tiling.sides[axis]) && self.region.contains(at)
    }
}
