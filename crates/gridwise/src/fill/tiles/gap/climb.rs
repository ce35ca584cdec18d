//! From a seed in a narrow place to where larger discs fit.
//!
//! A disc slides for as long as the way is narrow, and wherever it can, swells to the next grade.

use super::Space;
use crate::fill::tiles::element::Element;
use crate::fill::tiles::morphology::{covering, nearest, opening, places};
use crate::fill::tiles::plane::{Plane, Source};
use crate::fill::tiles::rim;

/// A seed's first disc is this much smaller than the largest that covers it. On a grid of pixels, an
/// even passage seems to widen and narrow by so much.
pub const HEADROOM: usize = 2;

impl Space<'_, '_> {
    /// For each grade, the places that its disc gets to.
    pub(super) fn climb(&self, seeds: Plane) -> Vec<Plane> {
        let tiling = self.tiling;
        let mut reached = self.starts(seeds);
        for (grade, pair) in self.diameters.windows(2).enumerate() {
            if reached[grade].is_empty() {
                continue;
            }
            let (own, next) = (pair[0], pair[1]);
            let [disc, next_disc, wide_disc] = [own, next, next + HEADROOM].map(|it| self.disc(it));
            let fits = places(tiling, self.open, &disc);
            let wide = opening(tiling, self.open, &wide_disc);
            let in_wide = places(tiling, &wide, &disc);
            let narrow = |key| fits.copy(key).without(&in_wide.tile(key));
            let slid = self.slide(own, &reached[grade], narrow);
            let step_axes = self.step_axes(own);
            reached[grade].add(rim::around(tiling, step_axes, &slid, |key| fits.copy(key)));

            let swelling = Element::square(tiling, next - own + 1);
            let larger = places(tiling, self.open, &next_disc);
            let swollen = covering(tiling, &reached[grade], &swelling, &larger);
            reached[grade + 1].add(swollen);
        }
        reached
    }

    /// For each grade, the places where seeds start with its disc.
    fn starts(&self, mut seeds: Plane) -> Vec<Plane> {
        let tiling = self.tiling;
        let mut starts = vec![Plane::new(tiling); self.diameters.len()];
        let inset = Element::square(tiling, HEADROOM / 2 + 1).reach();
        for (starts, diameter) in starts.iter_mut().zip(self.diameters).skip(1).rev() {
            if seeds.is_empty() {
                break;
            }
            let disc = self.disc(diameter + HEADROOM);
            let fits = places(tiling, self.open, &disc);
            seeds = nearest(tiling, seeds, (&fits, &disc), |_, place| {
                starts.insert(tiling, [0, 1, 2].map(|axis| place[axis] + inset[axis]));
            });
        }
        starts[0] = seeds;
        starts
    }
}
