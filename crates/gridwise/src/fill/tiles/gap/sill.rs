//! An upright or level opening is filled whole from either side, though the discs of the far side
//! bulge into it.
//!
//! A *sill* is a run of pixels from wall to wall, no longer than the gap, that lies wholly in the
//! region or beside it.

use super::Space;
use crate::fill::tiles::element::Element;
use crate::fill::tiles::lazy::Lazy;
use crate::fill::tiles::morphology::{mapped, opening};
use crate::fill::tiles::plane::{Plane, Source};
use crate::fill::tiles::window::Margins;

impl Space<'_, '_> {
    /// Takes one sill after another. `front` holds the pixels around the region, but for `barred`.
    pub(super) fn take_sills(&self, region: &mut Plane, mut front: Plane, barred: &impl Source) {
        let (tiling, tight) = (self.tiling, self.tight());
        for axis in (0..3).filter(|&axis| tiling.sides[axis] > 1) {
            let line =
                |length| Element::of_sides([0, 1, 2].map(|it| if it == axis { length } else { 1 }));
            let (too_long, around) = (line(tight), line(2 * tight - 3));
            let in_long_run = opening(tiling, self.open, &too_long);
            let mut sills = front.clone().without(&in_long_run);
            // No disc bulges further than its radius.
            for _ in 0..tight / 2 {
                let beyond = Lazy::new(tiling, |key| {
                    self.outside(region, key).without(&front[key]).without(&in_long_run.tile(key))
                });
                let margins = Margins::all_round(around.reach().map(|reach| reach / 2));
                sills = sills
                    .without(&mapped(tiling, &beyond, margins, |window| window.dilate(&around)));
                drop(beyond);
                if sills.is_empty() {
                    break;
                }
                let next = self.around(&sills).without(region).without(barred);
                region.add(sills);
                front.add(next.clone());
                sills = next.without(&in_long_run);
            }
            front = front.without(region);
        }
    }
}
