//! A fill that does not pass narrow openings.
//!
//! A pixel's *width* is the side of the largest open square, or cube, that covers it. The fill
//! slides a square that is just too large for an opening, and takes all that it covers. From there
//! it goes on wherever the way narrows, which takes it into corners, and into an opening but not out
//! of the far side.
//!
//! ```text
//!   # # # # # # # # # #     with a gap of 2, from the left
//!   # 3 3 3 # # 3 3 3 #
//!   # 3 3 3 2 2 3 3 3 #     it takes the left 3s, then the 2s and the 1s,
//!   # 3 3 3 2 2 3 3 3 #     but never goes from a 2 to the right 3s
//!   # 1 # # # # # # # #
//!   # 1 1 # # # # # # #
//! ```
//!
//! Slanting walls make widths waver, so among narrow pixels it may go up by one, unless the way
//! then widens further. A seed in a narrow place first climbs to where it is wide.

use super::plane::Plane;
use super::tile::Tile;
use super::tiling::{Key, Tiling};
use super::window::{Margins, Source, Window};
use super::{flood, rim};
use crate::fill::rule::Spread;

/// Widths are told apart to one part in this many, so that a wide gap has few of them.
const PRECISION: usize = 8;

pub fn flood(
    tiling: &Tiling,
    spread: &Spread,
    mut region: Plane,
    open: &mut dyn FnMut(Key) -> Tile,
) -> Plane {
    // No square is wider than the image.
    let gap = tiling.sides.into_iter().filter(|&side| side > 1).fold(spread.gap, usize::min);
    let gap = gap.min(tiling.sides[2]);
    let narrow = std::iter::successors(Some(1), |width| Some(width + (width / PRECISION).max(1)));
    let widths: Vec<_> =
        narrow.take_while(|&width| width <= gap).chain([gap + 1, gap + 2]).collect();
    let mut space = Space {
        tiling,
        step_axes: spread.step_axes,
        covered: vec![Plane::new(tiling); widths.len()],
        widths,
        open: Remembered { tiles: Plane::new(tiling), make: open },
        window: Window::new(tiling),
    };
    region.update(|key, tile| tile.and(space.open.tile(key)));
    let entries = space.climb(&mut region);
    region.add(space.slide(&entries));
    space.descend(&mut region);
    region
}

struct Remembered<'a> {
    tiles: Plane,
    make: &'a mut dyn FnMut(Key) -> Tile,
}

impl Source for Remembered<'_> {
    #[inline(always)]
    fn tile(&mut self, key: Key) -> &Tile {
        self.tiles.get_or(key, || (self.make)(key))
    }
}

/// The open pixels and their widths. A *grade* is an index into the widths.
struct Space<'a> {
    tiling: &'a Tiling,
    step_axes: usize,
    /// The narrow widths, then that of the sliding square, and one more.
    widths: Vec<usize>,
    open: Remembered<'a>,
    window: Window<'a>,
    /// For each grade, those tiles of [`at_least`](Self::at_least) that have been worked out.
    covered: Vec<Plane>,
}

impl Space<'_> {
    /// The grade of the sliding square.
    fn wide(&self) -> usize {
        self.widths.len() - 2
    }

    /// A grade's square, which is flat along an axis of one pixel, and how far it reaches.
    fn square(&self, grade: usize) -> ([usize; 3], [usize; 3]) {
        let sides = self.tiling.sides.map(|side| if side > 1 { self.widths[grade] } else { 1 });
        (sides, sides.map(|side| side - 1))
    }

    /// The pixels of at least this grade.
    fn at_least(&mut self, grade: usize, key: Key) -> &Tile {
        if grade == 0 {
            return self.open.tile(key);
        }
        if self.covered[grade].get(key).is_none() {
            let (sides, reach) = self.square(grade);
            let margins = Margins { before: reach, after: reach };
            let tiles = self.window.map(&mut self.open, key, &margins, |window| {
                window.erode(sides);
                window.dilate(sides);
            });
            for (key, tile) in tiles {
                self.covered[grade].place_or(key, || tile);
            }
        }
        &self.covered[grade][key]
    }

    /// The grade that is too wide to be entered along with this one. A narrow pixel never leads to a
    /// wide one, but a wide one leads to those that are only just wide, where a slanting wall has
    /// stopped the square.
    fn ceiling(&self, grade: usize) -> usize {
        if grade == self.wide() { grade + 1 } else { self.wide().min(grade + 2) }
    }

    /// Floods from `seeds` through the pixels from `grade` to its ceiling, but for those `barred`.
    fn flood_grade(&mut self, grade: usize, seeds: &Plane, barred: &Plane) -> Plane {
        let ceiling = self.ceiling(grade);
        let (tiling, step_axes) = (self.tiling, self.step_axes);
        let open = &mut |key| {
            let fresh = self.at_least(grade, key).clone().without(&barred[key]);
            if fresh.is_empty() { fresh } else { fresh.without(self.at_least(ceiling, key)) }
        };
        flood::flood(tiling, step_axes, seeds, open, None)
    }

    /// The open neighbours of `pixels` that are in neither it nor `known`.
    fn around(&mut self, pixels: &Plane, known: &Plane) -> Plane {
        rim::around(self.tiling, self.step_axes, pixels, |key| {
            match (self.open.tile(key), &pixels[key]) {
                (open, own) if open == own => Tile::Empty,
                (open, own) => open.clone().without(own).without(&known[key]),
            }
        })
    }

    fn narrower(&mut self, grade: usize, pixels: &Plane) -> Plane {
        let mut narrower = pixels.clone();
        narrower.update(|key, tile| tile.without(self.at_least(grade, key)));
        narrower
    }

    /// Spreads the seeds wherever the way widens, and returns the wide pixels that they reach.
    fn climb(&mut self, region: &mut Plane) -> Plane {
        let wide = self.wide();
        let mut entries = region.clone();
        let mut narrow = self.narrower(wide, region);
        for grade in 0..wide {
            let reached = self.narrower(grade + 1, &narrow);
            let seeds = self.around(&reached, &Plane::new(self.tiling));
            let gained = self.flood_grade(grade, &seeds, &reached);
            narrow.add(gained);
        }
        entries.add(self.around(&narrow, region));
        entries.update(|key, tile| tile.and(self.at_least(wide, key)));
        region.add(narrow);
        entries
    }

    /// All that the square covers as it slides from every place where it covers one of `entries`. A
    /// square's place is that of its first pixel.
    fn slide(&mut self, entries: &Plane) -> Plane {
        let (sides, reach) = self.square(self.wide());
        let ahead = Margins { after: reach, ..Margins::default() };
        let starts = self.dilated(entries, sides, &ahead);
        let mut places = Plane::new(self.tiling);
        let fits = &mut |key| {
            if places.get(key).is_none() {
                for (key, tile) in
                    self.window.map(&mut self.open, key, &ahead, |window| window.erode(sides))
                {
                    places.place_or(key, || tile);
                }
            }
            places.take(key)
        };
        let reached = flood::flood(self.tiling, 1, &starts, fits, None);
        self.dilated(&reached, sides, &Margins { before: reach, ..Margins::default() })
    }

    fn dilated(&mut self, mut plane: &Plane, sides: [usize; 3], margins: &Margins) -> Plane {
        let mut dilated = Plane::new(self.tiling);
        for key in margins.blocks_near(self.tiling, plane) {
            let tiles = self.window.map(&mut plane, key, margins, |window| window.dilate(sides));
            tiles.for_each(|(key, tile)| dilated.add_tile(key, tile));
        }
        dilated
    }

    /// Those of `gained` that are a grade up, and lead on to something wider still.
    fn far_side(&mut self, grade: usize, gained: &Plane) -> Plane {
        let (tiling, step_axes) = (self.tiling, self.step_axes);
        if grade + 2 > self.wide() {
            return Plane::new(tiling);
        }
        let mut rises = gained.clone();
        rises.update(|key, tile| tile.and(self.at_least(grade + 1, key)));
        let wider =
            rim::around(tiling, step_axes, &rises, |key| self.at_least(grade + 2, key).clone());
        let seeds = rim::around(tiling, step_axes, &wider, |key| rises[key].clone());
        flood::flood(tiling, step_axes, &seeds, &mut |key| rises[key].clone(), None)
    }

    /// Spreads the region wherever the way narrows.
    fn descend(&mut self, region: &mut Plane) {
        let mut rim = self.around(region, &Plane::new(self.tiling));
        for grade in (0..=self.wide()).rev() {
            let ceiling = self.ceiling(grade);
            rim.update(|key, tile| {
                let fresh = tile.without(&region[key]);
                if fresh.is_empty() { fresh } else { fresh.without(self.at_least(ceiling, key)) }
            });
            let mut gained = self.flood_grade(grade, &rim, region);
            let far = self.far_side(grade, &gained);
            if !far.is_empty() {
                let open = &mut |key| gained[key].clone().without(&far[key]);
                gained = flood::flood(self.tiling, self.step_axes, &rim, open, None);
            }
            if grade > 0 {
                rim.add(self.around(&gained, region));
            }
            region.add(gained);
        }
    }
}
