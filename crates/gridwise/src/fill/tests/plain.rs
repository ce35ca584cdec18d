//! Every option of a fill, a pixel at a time. A colour is a number, and only the caller knows which
//! are near. The fuzzer uses this file too.

use std::cmp::Reverse;

pub type Voxel = [usize; 3];
type Set = Vec<bool>;

#[derive(Debug)]
pub struct Plain {
    pub sides: [usize; 3],
    pub is_volume: bool,
    pub colours: Vec<usize>,
    pub within: Set,
    pub hidden: Set,
    /// Whether the second colour is near enough to the first.
    pub near: Vec<Vec<bool>>,
    /// `None` is the edge.
    pub seeds: Option<Vec<Voxel>>,
    pub step_axes: usize,
    pub border: Option<usize>,
    pub matching: Option<usize>,
    pub floating: bool,
    pub everywhere: bool,
    /// At most 15, up to which every width is told apart.
    pub gap: usize,
    pub grow: f64,
}

pub fn voxels([slices, rows, columns]: [usize; 3]) -> impl Iterator<Item = Voxel> + Clone {
    (0..slices * rows * columns).map(move |n| [n / columns / rows, n / columns % rows, n % columns])
}

fn box_of(sides: [usize; 3]) -> Vec<[isize; 3]> {
    voxels(sides).map(|at| at.map(usize::cast_signed)).collect()
}

impl Plain {
    pub fn region(&self) -> Set {
        let seeds: Vec<_> = match &self.seeds {
            Some(seeds) => seeds.iter().map(|&at| self.number(at)).collect(),
            None => self.edge(),
        };
        let mut counts = vec![0; self.near.len()];
        seeds.iter().filter(|&&n| self.is_allowed(n)).for_each(|&n| counts[self.colours[n]] += 1);
        let matching = |centre: usize| -> usize {
            (0..counts.len())
                .filter(|&colour| self.near[centre][colour])
                .map(|colour| counts[colour])
                .sum()
        };
        let present = (0..counts.len()).filter(|&colour| counts[colour] > 0);
        let backdrop = present.min_by_key(|&colour| Reverse((matching(colour), counts[colour])));
        let given = self.border.or(self.matching).or(backdrop.filter(|_| self.seeds.is_none()));
        // Several seeds give the union of their regions, and are taken together only to save time.
        let are_apart = given.is_none() || self.gap > 0 && (self.floating || self.seeds.is_some());
        let groups = match given {
            Some(centre) if !are_apart => vec![(centre, seeds)],
            _ => seeds
                .iter()
                .map(|&seed| (given.unwrap_or(self.colours[seed]), vec![seed]))
                .collect(),
        };
        let mut region = self.set(|_| false);
        for (centre, mut seeds) in groups {
            let matches = |n: usize| self.near[centre][self.colours[n]] != self.border.is_some();
            seeds.retain(|&n| self.is_allowed(n) && (matches(n) || given.is_none()));
            if seeds.is_empty() {
                continue;
            }
            let seeds = self.set_of(seeds);
            let open = if self.floating {
                self.flood(&seeds, self.step_axes, |from, to| {
                    self.is_allowed(to) && self.near[self.colours[from]][self.colours[to]]
                })
            } else {
                self.set(|n| self.is_allowed(n) && matches(n))
            };
            let part = if self.gap > 0 {
                self.past_no_gap(seeds, &open)
            } else if self.floating || self.everywhere && seeds.contains(&true) {
                open
            } else {
                self.flood(&seeds, self.step_axes, |_, to| open[to])
            };
            region = self.set(|n| region[n] || part[n]);
        }
        let ball = self.offsets(self.grow as usize, |squared| (squared as f64).sqrt() <= self.grow);
        self.set(|n| self.is_allowed(n) && (region[n] || self.moved(n, &ball).any(|m| region[m])))
    }

    /// All that the edge's pixels of colour `zero` are not joined to.
    pub fn solid(&self, zero: usize) -> Set {
        let open = self.set(|n| self.colours[n] == zero && !self.hidden[n]);
        let seeds = self.set_of(self.edge().into_iter().filter(|&n| open[n]));
        let outside = self.flood(&seeds, self.step_axes, |_, to| open[to]);
        self.set(|n| !outside[n] && !self.hidden[n])
    }

    fn past_no_gap(&self, seeds: Set, open: &Set) -> Set {
        let shortest = self.sides.into_iter().filter(|&side| side > 1).min().unwrap_or(1);
        let tight = self.gap.min(shortest) + 1;
        let square = |side| self.sides.map(|length| if length > 1 { side } else { 1 });
        let mut widths = vec![0; open.len()];
        for side in 1..=tight + 1 {
            let covered = self.cover(square(side), &self.places(square(side), open));
            (0..open.len()).filter(|&n| covered[n]).for_each(|n| widths[n] = side);
        }
        let coast = self.coast(tight, open);
        let steps = self.offsets(1, |squared| squared <= self.step_axes);
        let is_beyond =
            |n: usize, width: usize, is_coast: bool| widths[n] > width || coast[n] && !is_coast;
        let in_band = |n: usize, width: usize, is_coast: bool| {
            coast[n] == is_coast && (width..=tight.min(width + 1)).contains(&widths[n])
        };

        let mut region = seeds;
        for is_coast in [false, true] {
            let narrow = |region: &Set, most: usize| {
                self.set(|n| region[n] && coast[n] == is_coast && widths[n] <= most.min(tight))
            };
            for width in 1..=tight {
                let from = narrow(&region, width + 1);
                let gained =
                    self.flood(&from, self.step_axes, |_, to| in_band(to, width, is_coast));
                region = self.set(|n| region[n] || gained[n]);
            }
            let narrow = narrow(&region, tight);
            region = self.set(|n| {
                region[n]
                    || is_beyond(n, tight, is_coast) && self.moved(n, &steps).any(|m| narrow[m])
            });
        }

        let (places, offsets) = (self.places(square(tight), open), box_of(square(tight)));
        let starts = self.set(|n| places[n] && self.moved(n, &offsets).any(|m| region[m]));
        let covered = self.cover(square(tight), &self.flood(&starts, 1, |_, to| places[to]));
        region = self.set(|n| region[n] || covered[n]);

        for is_coast in [true, false] {
            for width in (1..=tight).rev() {
                let is_fresh = |n: usize| !region[n] && in_band(n, width, is_coast);
                let more = self.set(|n| is_beyond(n, width + 1, is_coast));
                let far =
                    self.flood(&more, self.step_axes, |_, to| is_fresh(to) && widths[to] > width);
                region = self.flood(&region, self.step_axes, |_, to| is_fresh(to) && !far[to]);
            }
        }
        region
    }

    /// The long open strips along the edge.
    fn coast(&self, tight: usize, open: &Set) -> Set {
        let mut coast = self.set(|_| false);
        for axis in (0..3).filter(|&axis| self.sides[axis] > 1) {
            for depth in 1..=(tight + 1).min(self.sides[axis]) {
                let mut sides = self.sides.map(|side| side.min(3 * tight));
                sides[axis] = depth;
                let at_edge = |at: &Voxel| at[axis] == 0 || at[axis] + depth == self.sides[axis];
                let places = voxels(self.sides).filter(at_edge).map(|at| self.number(at));
                let offsets = box_of(sides);
                let covered = self
                    .cover(sides, &self.set_of(places.filter(|&n| self.fits(n, &offsets, open))));
                coast = self.set(|n| coast[n] || covered[n]);
            }
        }
        coast
    }

    /// Where the first pixel of a box can be, with all of it open.
    fn places(&self, sides: [usize; 3], open: &Set) -> Set {
        let offsets = box_of(sides);
        self.set(|n| self.fits(n, &offsets, open))
    }

    fn fits(&self, place: usize, offsets: &[[isize; 3]], open: &Set) -> bool {
        self.moved(place, offsets).take_while(|&n| open[n]).count() == offsets.len()
    }

    fn cover(&self, sides: [usize; 3], places: &Set) -> Set {
        let offsets = box_of(sides);
        self.set_of((0..places.len()).filter(|&n| places[n]).flat_map(|n| self.moved(n, &offsets)))
    }

    fn flood(&self, seeds: &Set, step_axes: usize, may_step: impl Fn(usize, usize) -> bool) -> Set {
        let steps = self.offsets(1, |squared| squared <= step_axes);
        let mut region = seeds.clone();
        let mut stack: Vec<_> = (0..seeds.len()).filter(|&n| seeds[n]).collect();
        while let Some(from) = stack.pop() {
            for to in self.moved(from, &steps) {
                if !region[to] && may_step(from, to) {
                    region[to] = true;
                    stack.push(to);
                }
            }
        }
        region
    }

    /// Those of at most `reach` along each axis whose squared length is wanted.
    fn offsets(&self, reach: usize, is_wanted: impl Fn(usize) -> bool) -> Vec<[isize; 3]> {
        let reach = self.sides.map(|side| reach.min(side - 1));
        voxels(reach.map(|reach| 2 * reach + 1))
            .map(|at| [0, 1, 2].map(|axis| at[axis].cast_signed() - reach[axis].cast_signed()))
            .filter(|offset| {
                is_wanted(offset.iter().map(|along| along.unsigned_abs().pow(2)).sum())
            })
            .collect()
    }

    /// The pixels at these offsets from one, where the image has them.
    fn moved(&self, n: usize, offsets: &[[isize; 3]]) -> impl Iterator<Item = usize> {
        let [slices, rows, columns] = self.sides;
        let (slice, row, column) = (n / columns / rows, n / columns % rows, n % columns);
        offsets.iter().filter_map(move |&[deep, down, across]| {
            let slice = slice.wrapping_add_signed(deep);
            let row = row.wrapping_add_signed(down);
            let column = column.wrapping_add_signed(across);
            (slice < slices && row < rows && column < columns)
                .then(|| self.number([slice, row, column]))
        })
    }

    fn edge(&self) -> Vec<usize> {
        let is_outer = |at: &Voxel| {
            (usize::from(!self.is_volume)..3)
                .any(|axis| at[axis] == 0 || at[axis] + 1 == self.sides[axis])
        };
        voxels(self.sides).filter(is_outer).map(|at| self.number(at)).collect()
    }

    fn is_allowed(&self, n: usize) -> bool {
        self.within[n] && !self.hidden[n]
    }

    fn number(&self, [slice, row, column]: Voxel) -> usize {
        (slice * self.sides[1] + row) * self.sides[2] + column
    }

    fn set(&self, has: impl Fn(usize) -> bool) -> Set {
        (0..self.colours.len()).map(has).collect()
    }

    fn set_of(&self, numbers: impl IntoIterator<Item = usize>) -> Set {
        let mut set = self.set(|_| false);
        numbers.into_iter().for_each(|n| set[n] = true);
        set
    }
}
