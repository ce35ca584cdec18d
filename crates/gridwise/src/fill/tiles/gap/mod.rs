//! A fill that does not pass narrow openings: a trapped-ball fill.
//!
//! It slides the *tight* disc, which is just too large for an opening, and takes all that this
//! covers. Then it [descends](descent) with ever smaller discs, which reach the corners. A seed in
//! a narrow place first [climbs](climb) to where larger discs fit. In a volume, a disc is a ball.
//!
//! The margin between a shape and the image's edge may be narrower than an opening in the shape,
//! and is still the far side. So a fill enters that [`coast`] only along it.

mod climb;
mod coast;
mod descent;
mod sill;

use super::element::Element;
use super::lazy::Lazy;
use super::morphology::{cover, covering, nearest, places};
use super::plane::{Plane, Source};
use super::tile::Tile;
use super::tiling::{Key, Tiling};
use super::{flood, rim};
use crate::fill::rule::Spread;

/// Diameters are told apart to one part in this many, so that a wide gap has few of them.
const PRECISION: usize = 8;

/// The pixels that discs may cover, and the discs.
#[derive(Clone, Copy)]
struct Space<'a, 'o> {
    tiling: &'a Tiling,
    step_axes: usize,
    open: &'a Lazy<'o>,
    /// Rising from 1 to that of the tight disc. An index into them is a *grade*.
    diameters: &'a [usize],
}

pub fn flood(
    tiling: &Tiling,
    spread: &Spread,
    seeds: Plane,
    open: &mut dyn FnMut(Key) -> Tile,
) -> Plane {
    // No disc is wider than the image.
    let shortest = tiling.sides.into_iter().filter(|&side| side > 1).min();
    let gap = spread.gap.min(shortest.unwrap_or(1));
    let narrow = std::iter::successors(Some(1), |width| Some(width + (width / PRECISION).max(1)));
    let diameters: Vec<_> = narrow.take_while(|&width| width <= gap).chain([gap + 1]).collect();

    let open = Lazy::new(tiling, open);
    let coast = coast::of(tiling, &open, gap + 1);
    let whole = Space { tiling, step_axes: spread.step_axes, open: &open, diameters: &diameters };
    let coast_only = Space { open: &coast, ..whole };

    // Seeds on the coast climb within it. An inland disc that gets wholly into it counts there too.
    let seeds = seeds.and(&open);
    let mut climbed = whole.climb(seeds.clone().without(&coast));
    let mut on_coast = coast_only.climb(seeds.clone().and(&coast));
    for ((on_coast, climbed), &diameter) in on_coast.iter_mut().zip(&climbed).zip(&diameters) {
        on_coast.add(climbed.clone().and(&places(tiling, &coast, &whole.disc(diameter))));
    }
    let mut starts = climbed.pop().expect("there is a tight disc");
    starts.add(on_coast.pop().expect("there is a tight disc"));

    let (mut region, mut front) = whole.roll(&starts, &coast);
    front.add(whole.around(&seeds));
    region.add(seeds);
    // The coast is filled first, from where the region is on it, and is then barred to the rest.
    let coast_front = {
        let entered = Lazy::new(tiling, |key| coast.copy(key).and(&region[key]));
        rim::among(tiling, spread.step_axes, &entered, front.clone().and(&coast).without(&region))
    };
    let gained = coast_only.descend(&mut region, coast_front, on_coast, &Plane::new(tiling)).0;
    front.add(whole.around(&gained));
    let front = whole.touching(&region, &front);
    let (_, front) = whole.descend(&mut region, front, climbed, &coast);
    whole.take_sills(&mut region, front, &coast);
    region
}

impl Space<'_, '_> {
    fn tight(&self) -> usize {
        self.diameters[self.diameters.len() - 1]
    }

    fn disc(&self, diameter: usize) -> Element {
        Element::disc(self.tiling, diameter)
    }

    /// Along how many axes at once a disc may move. A single pixel moves as the fill does. A square of
    /// two would slip through a slanting line corner to corner.
    fn step_axes(&self, diameter: usize) -> usize {
        match diameter {
            1 => self.step_axes,
            2 => 1,
            _ => 2,
        }
    }

    fn slide(&self, diameter: usize, starts: &Plane, mut places: impl FnMut(Key) -> Tile) -> Plane {
        flood::flood(self.tiling, self.step_axes(diameter), starts, &mut places, None)
    }

    /// The pixels of `within` that are joined to `seeds` through it.
    fn joined(&self, seeds: &Plane, within: &impl Source) -> Plane {
        self.slide(1, seeds, |key| within.copy(key))
    }

    /// Those of `pixels` and their neighbours that are in `within`.
    fn beside(&self, pixels: &Plane, within: &impl Source) -> Plane {
        rim::around(self.tiling, self.step_axes, pixels, |key| within.copy(key))
    }

    /// The open neighbours of `pixels` that are not among them.
    fn around(&self, pixels: &Plane) -> Plane {
        rim::around(self.tiling, self.step_axes, pixels, |key| self.outside(pixels, key))
    }

    /// Those of `candidates` that are [around](Self::around) `region`.
    fn touching(&self, region: &Plane, candidates: &Plane) -> Plane {
        rim::among(self.tiling, self.step_axes, region, candidates.clone().without(region))
    }

    /// The open pixels of a tile that are not in `region`.
    fn outside(&self, region: &Plane, key: Key) -> Tile {
        let open = self.open.tile(key);
        if *open == region[key] { Tile::Empty } else { open.clone().without(&region[key]) }
    }

    /// Slides the tight disc from `starts`. Returns what it covers on its own side, and some pixels
    /// that include all those around that.
    fn roll(&self, starts: &Plane, coast: &Lazy<'_>) -> (Plane, Plane) {
        let tiling = self.tiling;
        let diameter = self.tight();
        let disc = self.disc(diameter);
        let fits = places(tiling, self.open, &disc);
        let reached = self.slide(diameter, starts, |key| fits.copy(key));
        let mut region = cover(tiling, &reached, &disc);

        // A disc misses the notches of a slanting wall. They lead nowhere, so take them at once.
        let rim = self.around(&region);
        let deeper = Lazy::new(tiling, |key| self.outside(&region, key).without(&rim[key]));
        let mut front = rim::among(tiling, self.step_axes, &deeper, rim.clone());
        drop(deeper);
        region.add(rim.without(&front));

        // It also bulges through each opening, as far as those of the far side bulge back. Where
        // they overlap, a pixel belongs to the side whose disc centres it best.
        let foreign = covering(tiling, &front, &disc, &fits).without(&reached);
        let mut lost = cover(tiling, &foreign, &disc).and(&region);
        let mut kept = Plane::new(tiling);
        nearest(tiling, lost.clone(), (&fits, &disc), |pixel, place| {
            if !foreign.contains(place) {
                kept.insert(tiling, pixel);
            }
        });
        lost = lost.without(&kept);
        region = region.without(&lost);
        front.add(lost);

        let trespassed = self.trespassed(&region, &front, &reached, coast);
        region = region.without(&trespassed);
        front.add(trespassed);
        (region, front)
    }
}
