//! The *coast*: long open strips along the image's edge, and the bays in it.

use super::Space;
use super::climb::HEADROOM;
use super::descent::far_diameter;
use crate::fill::tiles::element::Element;
use crate::fill::tiles::lazy::Lazy;
use crate::fill::tiles::morphology::{cover, covering, mapped, places};
use crate::fill::tiles::plane::{Plane, Source};
use crate::fill::tiles::tile::{SIDE, Tile};
use crate::fill::tiles::tiling::{Key, Tiling};
use crate::fill::tiles::window::Margins;

/// A strip is this many tight discs long. A slanting passage's mouth is under two.
const LENGTH_IN_DISCS: usize = 3;

/// The open pixels that lie in a strip, or in a *bay*: a stretch that holds a square a little wider than
/// the tight disc, and so is neither an opening in a wall nor a passage that stops that disc.
///
/// The coast is just deep enough to be a far side for any narrower disc, and for a seed in it to need
/// no climb.
pub fn of<'a>(tiling: &'a Tiling, open: &'a Lazy<'_>, tight: usize) -> Lazy<'a> {
    let bay = tight + HEADROOM;
    let depth = far_diameter(tight - 1).max(bay);
    let stretches = |axis: usize, length: usize, least_depth: usize| {
        let mut sides = tiling.sides.map(|side| side.min(length));
        sides[axis] = depth;
        let stretch = Element::of_sides(sides);
        // A shallow one is a deep one that reaches out of the image.
        mapped(tiling, open, Margins::all_round(stretch.reach()), move |window| {
            window.set_outside(axis, depth - least_depth);
            window.erode(&stretch);
            window.keep_ends(axis, depth);
            window.dilate(&stretch);
        })
    };
    let along = [0, 1, 2]
        .map(|axis| [stretches(axis, LENGTH_IN_DISCS * tight, 1), stretches(axis, bay, bay)]);
    Lazy::new(tiling, move |key| {
        let near = (0..3).filter(|&axis| is_near_end(tiling, key, axis, depth));
        let kinds = near.flat_map(|axis| &along[axis]);
        let coast = kinds.fold(Tile::Empty, |coast, kind| coast.or(&kind.tile(key)));
        if coast.is_empty() { coast } else { coast.and(&open.tile(key)) }
    })
}

fn is_near_end(tiling: &Tiling, key: Key, axis: usize, depth: usize) -> bool {
    let (first, size) = (tiling.corner(key)[axis], [1, SIDE, SIDE][axis]);
    tiling.sides[axis] > 1 && (first < depth || first + size + depth > tiling.sides[axis])
}

impl Space<'_, '_> {
    /// The stretches of coast in `region` that the tight disc has only bulged into, from the places
    /// `reached`, and that lead on to `front`. Where it has truly arrived, a square fits too.
    pub(super) fn trespassed(
        &self,
        region: &Plane,
        front: &Plane,
        reached: &Plane,
        coast: &Lazy<'_>,
    ) -> Plane {
        let tiling = self.tiling;
        let entered = Lazy::new(tiling, |key| coast.copy(key).and(&region[key]));
        let suspect = self.joined(&self.beside(&front.clone().and(coast), &entered), &entered);
        let square = Element::square(tiling, self.tight());
        let fits = places(tiling, self.open, &square);
        let squares = covering(tiling, &suspect, &square, &fits).and(reached);
        let arrived = self.joined(&cover(tiling, &squares, &square), &suspect);
        suspect.without(&arrived)
    }
}
