//! The ink of a thin line, which may be pure only here and there along it.
//!
//! The image is divided into cells, each with the strongest ink of a profile in it. Neighbouring
//! cells of one hue make a *stroke*, and its ink is the strongest of theirs.

use foldhash::HashMap;

use super::colour::Colour;
use super::profile::Profile;
use crate::fallible::{Growing, List};
use crate::fill::strided::Voxel;
use crate::halt;
use crate::union_find::UnionFind;

/// The side of a cell.
const CELL: usize = 8;

#[derive(Clone)]
pub struct Ink<C> {
    cell: Voxel,
    colour: C,
    paper: C,
    /// The other side, if it has been seen on a thin line.
    beyond: Option<C>,
    /// Whether it has been seen blurred anywhere. If not, each part of it has its own ink.
    is_blurred: bool,
}

impl<C: Colour> Ink<C> {
    /// The strongest for each cell, of some profiles that lie close together.
    pub fn of_cells(profiles: &[Profile<C>]) -> Vec<Self> {
        let mut inks: Vec<Self> = Vec::new();
        for profile @ Profile { ink, paper, beyond, is_thin, is_flat, .. } in profiles {
            let (cell, beyond) = (cell_of(profile.top()), is_thin.then(|| beyond.clone()));
            let ink = Self {
                cell,
                colour: ink.clone(),
                paper: paper.clone(),
                beyond,
                is_blurred: !is_flat,
            };
            match inks.iter_mut().rfind(|other| other.cell == cell) {
                Some(other) => other.raise(&ink),
                None => inks.push(ink),
            }
        }
        inks
    }

    /// Keeps the stronger: the one that is further from the blends of its two sides. Otherwise a
    /// profile that has missed a thin line would pass off the other side as its ink. Ties go by
    /// colour, so that the order of the axes in memory does not decide them.
    #[inline(always)]
    fn raise(&mut self, other: &Self) {
        let beyond = self.beyond.as_ref().or(other.beyond.as_ref());
        let strength = |it: &Self| {
            it.colour.off(&it.paper, it.beyond.as_ref().or(beyond).unwrap_or(&it.paper))
        };
        let is_stronger =
            (strength(other), other.colour.as_ref()) > (strength(self), self.colour.as_ref());
        let beyond = if is_stronger { other.beyond.as_ref().or(beyond) } else { beyond }.cloned();
        if is_stronger {
            (self.colour, self.paper) = (other.colour.clone(), other.paper.clone());
        }
        self.beyond = beyond;
        self.is_blurred |= other.is_blurred;
    }

    fn has_hue_of(&self, other: &Self) -> bool {
        self.colour.has_hue_of(&self.paper, &other.colour)
            && other.colour.has_hue_of(&other.paper, &self.colour)
    }
}

/// For each cell, the ink of its stroke.
pub struct Strokes<C>(HashMap<Voxel, C>);

impl<C: Colour> Strokes<C> {
    pub fn new(inks: impl Iterator<Item = Ink<C>>, is_volume: bool) -> Self {
        let (mut numbers, mut cells) = (HashMap::default(), Vec::<Ink<C>>::new());
        for ink in inks {
            numbers.make_room(1);
            let number = *numbers.entry(ink.cell).or_insert(cells.len());
            match cells.get_mut(number) {
                Some(known) => known.raise(&ink),
                None => cells.push_or_halt(ink),
            }
        }
        let mut strokes = UnionFind::new();
        cells.iter().for_each(|ink| _ = strokes.create(ink.clone()));
        let ahead = (14..if is_volume { 27 } else { 18 })
            .map(|n: isize| [n / 9 - 1, n / 3 % 3 - 1, n % 3 - 1]);
        for (number, ink) in cells.iter().enumerate() {
            halt::progress(CELL);
            for &next in ahead.clone().filter_map(|step| {
                numbers.get(&[0, 1, 2].map(|axis| ink.cell[axis].wrapping_add_signed(step[axis])))
            }) {
                let [root, child] = [number, next].map(|number| strokes.root(number as u32));
                if root != child && ink.has_hue_of(&cells[next]) {
                    let stronger = strokes[child].clone();
                    strokes[root].raise(&stronger);
                    strokes.attach(child, root);
                }
            }
        }
        let mut inks = HashMap::default();
        inks.make_room(cells.len());
        for (number, ink) in (0..).zip(&cells) {
            let root = strokes.root(number);
            inks.extend(strokes[root].is_blurred.then(|| (ink.cell, strokes[root].colour.clone())));
        }
        Self(inks)
    }

    /// The ink of the stroke that a profile's top is in.
    #[inline(always)]
    pub fn ink_at(&self, top: Voxel) -> Option<&C> {
        self.0.get(&cell_of(top))
    }
}

#[inline(always)]
fn cell_of(at: Voxel) -> Voxel {
    [at[0] / CELL, at[1] / CELL, at[2] / CELL]
}
