//! The *coast*: long open strips along the image's edge.

use super::Space;
use super::climb::HEADROOM;
use crate::fill::tiles::element::Element;
use crate::fill::tiles::lazy::Lazy;
use crate::fill::tiles::morphology::{cover, covering, mapped, places};
use crate::fill::tiles::plane::{Plane, Source};
use crate::fill::tiles::tile::{SIDE, Tile};
use crate::fill::tiles::tiling::{Key, Tiling};
use crate::fill::tiles::window::Margins;

/// A strip is this many tight discs long. A slanting passage's mouth is under two.
const LENGTH_IN_DISCS: usize = 3;

/// The open pixels that lie in a strip. A strip is at most a little deeper than the tight disc, so
/// that a seed in a deep one needs no climb.
pub fn of<'a>(tiling: &'a Tiling, open: &'a Lazy<'_>, tight: usize) -> Lazy<'a> {
    let depth = tight + HEADROOM;
    let along = |axis: usize| {
        let mut sides = tiling.sides.map(|side| side.min(LENGTH_IN_DISCS * tight));
        sides[axis] = depth;
        let strip = Element::of_sides(sides);
        // A shallow strip is a deep one that reaches out of the image.
        mapped(tiling, open, Margins::all_round(strip.reach()), move |window| {
            window.set_outside(axis);
            window.erode(&strip);
            window.keep_ends(axis, depth);
            window.dilate(&strip);
        })
    };
    let strips = [0, 1, 2].map(along);
    Lazy::new(tiling, move |key| {
        let near = (0..3).filter(|&axis| is_near_end(tiling, key, axis, depth));
        let coast = near.fold(Tile::Empty, |coast, axis| coast.or(&strips[axis].tile(key)));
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
