//! From a region into the corners and passages around it, with ever smaller discs.
//!
//! Each disc slides out of the region, wherever it keeps clear of a *far side*: a part of what is
//! left that holds a much larger disc. Had the way there been wide enough, that one would have
//! gone there already.

use super::Space;
use crate::fill::tiles::lazy::Lazy;
use crate::fill::tiles::morphology::{cover, opening, places};
use crate::fill::tiles::plane::{Plane, Source};
use crate::fill::tiles::tile::Tile;
use crate::fill::tiles::window::Margins;

/// The least diameter that makes a far side for a disc. A band of one width is never that much
/// wider anywhere: its pixels account for three, and a square corner for under a quarter.
pub fn far_diameter(diameter: usize) -> usize {
    diameter.max(2) + 3 + diameter / 4
}

impl Space<'_, '_> {
    /// Adds to `region` all that discs reach from it, and from `starts`, which has places for each
    /// grade. `front` holds the pixels around the region, and no disc enters `barred`. Returns what
    /// it has added, and the new front.
    pub(super) fn descend(
        &self,
        region: &mut Plane,
        mut front: Plane,
        starts: Vec<Plane>,
        barred: &impl Source,
    ) -> (Plane, Plane) {
        let mut added = self.dead_ends(region, &front, barred);
        front = front.without(&added).without(barred);
        region.add(added.clone());
        for (starts, &diameter) in starts.into_iter().zip(self.diameters).rev() {
            if front.is_empty() && starts.is_empty() {
                continue;
            }
            let gained = self.gain(diameter, region, (&front, starts), barred);
            front.add(self.around(&gained).without(barred));
            region.add(gained.clone());
            front = front.without(region);
            added.add(gained);
        }
        (added, front)
    }

    /// The pockets that hold no far side even for a single pixel. Most do not, and taking them
    /// first spares each larger disc a visit.
    fn dead_ends(&self, region: &Plane, front: &Plane, barred: &impl Source) -> Plane {
        let tiling = self.tiling;
        let rest = Lazy::new(tiling, |key| self.outside(region, key));
        let far_disc = self.disc(far_diameter(1));
        let far = opening(tiling, &rest, &far_disc);
        let narrow = |key| rest.copy(key).without(&far.tile(key)).without(&barred.tile(key));
        let pockets = self.slide(1, front, narrow);
        let exits = self.beside(&self.beside(&pockets, &far), &pockets);
        let leading_on = self.joined(&exits, &pockets);
        pockets.without(&leading_on)
    }

    /// What one disc adds to the region.
    fn gain(
        &self,
        diameter: usize,
        region: &Plane,
        (front, mut starts): (&Plane, Plane),
        barred: &impl Source,
    ) -> Plane {
        let tiling = self.tiling;
        let [disc, far_disc] = [diameter, far_diameter(diameter)].map(|it| self.disc(it));
        let rest = Lazy::new(tiling, |key| self.outside(region, key));
        let far = opening(tiling, &rest, &far_disc);
        let inside = places(tiling, region, &disc);
        let margins = Margins { before: [1; 3], after: disc.sides };
        for key in margins.tiles_near(tiling, front) {
            starts.add_tile(key, inside.copy(key));
        }
        let keeping_clear_of = |approach: &Plane| {
            let clear = Lazy::new(tiling, |key| {
                let mut rest = rest.copy(key);
                if !rest.is_empty() {
                    rest = rest
                        .without(&far.tile(key))
                        .without(&barred.tile(key))
                        .without(&approach[key]);
                }
                rest.or(&region[key]).and(&self.open.tile(key))
            });
            let fits = places(tiling, &clear, &disc);
            // The disc need not go back over the rest of the region.
            let fresh = |key| fits.copy(key).without(&inside.copy(key).without(&starts[key]));
            let slid = self.slide(diameter, &starts, fresh).without(&inside);
            cover(tiling, &slid, &disc).without(region)
        };
        let gained = keeping_clear_of(&Plane::new(tiling));

        // Where the way only widens toward a far side, that side begins at once.
        let next_disc = self.disc(diameter + 1);
        let wider = opening(tiling, &rest, &next_disc);
        let rising = Lazy::new(tiling, |key| {
            if gained[key].is_empty() { Tile::Empty } else { wider.copy(key).and(&gained[key]) }
        });
        let approach = self.joined(&self.beside(&self.beside(&gained, &far), &gained), &rising);
        drop(rising);
        if approach.is_empty() { gained } else { keeping_clear_of(&approach) }
    }
}
