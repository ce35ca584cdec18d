//! Every option of a fill, a pixel at a time. A colour is a number, and only the caller knows which
//! are near. The fuzzer uses this file too.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

pub type Voxel = [usize; 3];
type Set = Vec<bool>;
type Offsets = Vec<[isize; 3]>;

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

fn box_of(sides: [usize; 3]) -> Offsets {
    voxels(sides).map(|at| at.map(usize::cast_signed)).collect()
}

fn members(set: &Set) -> impl Iterator<Item = usize> {
    (0..set.len()).filter(|&n| set[n])
}

fn both(one: &Set, other: &Set) -> Set {
    one.iter().zip(other).map(|(one, other)| one & other).collect()
}

fn either(one: &Set, other: &Set) -> Set {
    one.iter().zip(other).map(|(one, other)| one | other).collect()
}

fn minus(one: &Set, other: &Set) -> Set {
    one.iter().zip(other).map(|(one, other)| one & !other).collect()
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
        // Of the edge's pixels, those that reach each other are one group.
        let mut together = BTreeMap::<Set, Set>::new();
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
            let part = if self.gap > 0 && self.seeds.is_none() {
                let group = together.entry(open).or_insert_with(|| seeds.clone());
                *group = either(group, &seeds);
                continue;
            } else if self.gap > 0 {
                self.past_no_gap(seeds, &open)
            } else if self.floating || self.everywhere && seeds.contains(&true) {
                open
            } else {
                self.flood(&seeds, self.step_axes, |_, to| open[to])
            };
            region = self.set(|n| region[n] || part[n]);
        }
        for (open, seeds) in together {
            region = either(&region, &self.past_no_gap(seeds, &open));
        }
        let ball = self.offsets(self.grow as usize, |squared| (squared as f64).sqrt() <= self.grow);
        self.set(|n| self.is_allowed(n) && (region[n] || self.moved(n, &ball).any(|m| region[m])))
    }

    /// The pixels that are not of the colour `zero`, and the holes among them that are to be filled.
    pub fn solid(&self, zero: usize, max_size: Option<usize>, axis: Option<usize>) -> Set {
        let filled = self
            .set_of(self.holes(zero, max_size, axis).into_iter().flat_map(|(pixels, _)| pixels));
        self.set(|n| !self.hidden[n] && (filled[n] || self.colours[n] != zero))
    }

    /// The pixels of each hole to fill, and the colours that it touches.
    pub fn holes(
        &self,
        zero: usize,
        max_size: Option<usize>,
        axis: Option<usize>,
    ) -> Vec<(Vec<usize>, BTreeSet<usize>)> {
        let mut steps = self.steps(self.step_axes);
        steps.retain(|step| axis.is_none_or(|axis| step[axis] == 0));
        let is_outer = |n: usize| {
            let at = [
                n / self.sides[2] / self.sides[1],
                n / self.sides[2] % self.sides[1],
                n % self.sides[2],
            ];
            let mut axes = (usize::from(!self.is_volume)..3).filter(|&it| Some(it) != axis);
            axes.any(|axis| at[axis] == 0 || at[axis] + 1 == self.sides[axis])
        };
        let mut unseen = self.set(|n| self.colours[n] == zero && !self.hidden[n]);
        let mut holes = Vec::new();
        for first in 0..unseen.len() {
            let mut stack = Vec::from_iter(std::mem::take(&mut unseen[first]).then_some(first));
            let (mut pixels, mut around) = (Vec::new(), BTreeSet::new());
            while let Some(from) = stack.pop() {
                pixels.push(from);
                for to in self.moved(from, &steps).filter(|&to| !self.hidden[to]) {
                    around.extend(Some(self.colours[to]).filter(|&colour| colour != zero));
                    stack.extend(std::mem::take(&mut unseen[to]).then_some(to));
                }
            }
            if (1..=max_size.unwrap_or(usize::MAX)).contains(&pixels.len())
                && !pixels.iter().any(|&n| is_outer(n))
            {
                holes.push((pixels, around));
            }
        }
        holes
    }

    /// The pixels that a soft fill of this region may blend.
    pub fn near_outline(&self, region: &Set) -> Set {
        const DEPTH: usize = 8;
        let near = |set: Set| (0..DEPTH).fold(set, |set, _| self.cover(&self.steps(3), &set));
        let (inner, outer) = (near(region.clone()), near(self.set(|n| !region[n])));
        self.set(|n| inner[n] && outer[n] && self.is_allowed(n))
    }

    /// The steps of `tiles/gap`, each over the whole image.
    fn past_no_gap(&self, seeds: Set, open: &Set) -> Set {
        let shortest = self.sides.into_iter().filter(|&side| side > 1).min().unwrap_or(1);
        let tight = self.gap.min(shortest) + 1;
        let coast = self.coast(tight, open);
        let mut inland = self.climb(tight, minus(&seeds, &coast), open);
        let mut on_coast = self.climb(tight, both(&seeds, &coast), &coast);
        for (diameter, (on_coast, inland)) in (1..).zip(on_coast.iter_mut().zip(&inland)) {
            *on_coast = either(on_coast, &both(inland, &self.places(&self.disc(diameter), &coast)));
        }
        let starts = either(&inland.pop().unwrap(), &on_coast.pop().unwrap());
        let region = either(&self.roll(tight, &starts, open, &coast), &seeds);
        let region = self.descend(region, &on_coast, &coast, &self.set(|_| false));
        let mut region = self.descend(region, &inland, open, &coast);

        for axis in (0..3).filter(|&axis| self.sides[axis] > 1) {
            let line = |length| box_of([0, 1, 2].map(|it| if it == axis { length } else { 1 }));
            let short = minus(open, &self.opening(&line(tight), open));
            let reach = (tight - 2).cast_signed();
            let around: Vec<_> = (-reach..=reach)
                .map(|away| [0, 1, 2].map(|it| if it == axis { away } else { 0 }))
                .collect();
            let mut last = region.clone();
            for _ in 0..tight / 2 {
                let front = minus(&self.beside(&region), &coast);
                let beyond = minus(&minus(&short, &region), &front);
                let sills = minus(&minus(&both(&self.beside(&last), &short), &coast), &region);
                last = minus(&sills, &self.cover(&around, &beyond));
                region = either(&region, &last);
            }
        }
        region
    }

    /// For each diameter from 1, the places that its disc gets to.
    fn climb(&self, tight: usize, mut seeds: Set, open: &Set) -> Vec<Set> {
        let mut reached = vec![self.set(|_| false); tight];
        if !seeds.contains(&true) {
            return reached;
        }
        for diameter in (2..=tight).rev() {
            let fits = self.places(&self.disc(diameter + 2), open);
            let inset = [self.square(2).map(|side| side.cast_signed() - 1)];
            for n in members(&seeds.clone()) {
                for place in self.nearest(n, diameter + 2, &fits) {
                    seeds[n] = false;
                    self.moved(place, &inset).for_each(|n| reached[diameter - 1][n] = true);
                }
            }
        }
        reached[0] = seeds;
        for diameter in 1..tight {
            let (disc, own) = (self.disc(diameter), &reached[diameter - 1]);
            let fits = self.places(&disc, open);
            let in_wide = self.places(&disc, &self.opening(&self.disc(diameter + 3), open));
            let slid = self.slide(diameter, own, &minus(&fits, &in_wide));
            let stepped = self.cover(&self.steps(self.disc_steps(diameter)), &slid);
            let own = either(own, &both(&stepped, &fits));
            let larger = self.places(&self.disc(diameter + 1), open);
            let swollen = both(&larger, &self.covering(&box_of(self.square(2)), &own));
            (reached[diameter], reached[diameter - 1]) =
                (either(&reached[diameter], &swollen), own);
        }
        reached
    }

    fn roll(&self, tight: usize, starts: &Set, open: &Set, coast: &Set) -> Set {
        let disc = self.disc(tight);
        let fits = self.places(&disc, open);
        let reached = self.slide(tight, starts, &fits);
        let covered = self.cover(&disc, &reached);
        let near = both(&self.beside(&covered), open);
        let front = both(&minus(&near, &covered), &self.beside(&minus(open, &near)));
        let foreign = minus(&both(&fits, &self.covering(&disc, &front)), &reached);
        let contested = self.cover(&disc, &foreign);
        let is_lost =
            |n| contested[n] && self.nearest(n, tight, &fits).iter().all(|&it| foreign[it]);
        let region = self.set(|n| near[n] && !front[n] && !is_lost(n));

        let square = box_of(self.square(tight));
        let squares = self.cover(&square, &both(&reached, &self.places(&square, open)));
        let (front, entered) = (both(&minus(&near, &region), coast), both(&region, coast));
        let suspect = self.slide(1, &self.beside(&front), &entered);
        minus(&region, &minus(&suspect, &self.slide(1, &squares, &suspect)))
    }

    fn descend(&self, mut region: Set, starts: &[Set], open: &Set, barred: &Set) -> Set {
        let far = |diameter: usize, region: &Set| {
            self.opening(&self.disc(diameter.max(2) + 3 + diameter / 4), &minus(open, region))
        };
        let (rest, far_side) = (minus(&minus(open, &region), barred), far(1, &region));
        let pockets = self.slide(1, &self.beside(&both(&region, open)), &minus(&rest, &far_side));
        let leading_on = self.slide(1, &self.beside(&far_side), &pockets);
        region = either(&region, &minus(&pockets, &leading_on));
        for diameter in (1..=starts.len()).rev() {
            let disc = self.disc(diameter);
            let (rest, far_side) = (minus(open, &region), far(diameter, &region));
            let starts = either(&starts[diameter - 1], &self.places(&disc, &region));
            let gain = |far_side: &Set| {
                let clear = minus(&minus(&rest, barred), far_side);
                let fits = self.places(&disc, &either(&clear, &both(&region, open)));
                both(&rest, &self.cover(&disc, &self.slide(diameter, &starts, &fits)))
            };
            let rising = both(&gain(&far_side), &self.opening(&self.disc(diameter + 1), &rest));
            let approach = self.slide(1, &self.beside(&far_side), &rising);
            region = either(&region, &gain(&either(&far_side, &approach)));
        }
        region
    }

    fn disc_steps(&self, diameter: usize) -> usize {
        [self.step_axes, 1, 2][diameter.min(3) - 1]
    }

    fn slide(&self, diameter: usize, starts: &Set, places: &Set) -> Set {
        self.flood(&both(starts, places), self.disc_steps(diameter), |_, to| places[to])
    }

    /// Of the places whose discs cover a pixel, those that centre it best.
    fn nearest(&self, n: usize, diameter: usize, places: &Set) -> Vec<usize> {
        let mut found = Vec::new();
        for offset in self.disc(diameter) {
            let back = [offset.map(|along| -along)];
            let fitting = self.moved(n, &back).filter(|&place| places[place]);
            found.extend(fitting.map(|place| (self.remoteness(diameter, offset), place)));
        }
        let least = found.iter().map(|it| it.0).min();
        found.into_iter().filter(|it| Some(it.0) == least).map(|it| it.1).collect()
    }

    fn square(&self, side: usize) -> [usize; 3] {
        self.sides.map(|length| if length > 1 { side } else { 1 })
    }

    fn disc(&self, diameter: usize) -> Offsets {
        let mut pixels = box_of(self.square(diameter));
        let most = diameter.pow(2) - if self.sides.contains(&1) { 0 } else { diameter - 1 };
        pixels.retain(|&at| self.remoteness(diameter, at) <= most.cast_signed());
        pixels
    }

    /// The square of twice the distance from a disc's centre to one of its pixels.
    fn remoteness(&self, diameter: usize, at: [isize; 3]) -> isize {
        let sides = self.square(diameter);
        (0..3).map(|axis| (2 * at[axis] + 1 - sides[axis].cast_signed()).pow(2)).sum()
    }

    /// The long open strips along the edge.
    fn coast(&self, tight: usize, open: &Set) -> Set {
        let mut coast = self.set(|_| false);
        for axis in (0..3).filter(|&axis| self.sides[axis] > 1) {
            for depth in 1..=(tight + 2).min(self.sides[axis]) {
                let mut sides = self.sides.map(|side| side.min(3 * tight));
                sides[axis] = depth;
                let at_edge = |at: &Voxel| at[axis] == 0 || at[axis] + depth == self.sides[axis];
                let places = voxels(self.sides).filter(at_edge).map(|at| self.number(at));
                let offsets = box_of(sides);
                let covered = self.cover(
                    &offsets,
                    &self.set_of(places.filter(|&n| self.fits(n, &offsets, open))),
                );
                coast = self.set(|n| coast[n] || covered[n]);
            }
        }
        coast
    }

    /// Where a shape can be, with all of it open.
    fn places(&self, shape: &[[isize; 3]], open: &Set) -> Set {
        self.set(|n| self.fits(n, shape, open))
    }

    fn fits(&self, place: usize, shape: &[[isize; 3]], open: &Set) -> bool {
        self.moved(place, shape).take_while(|&n| open[n]).count() == shape.len()
    }

    fn cover(&self, shape: &[[isize; 3]], places: &Set) -> Set {
        self.set_of(members(places).flat_map(|n| self.moved(n, shape)))
    }

    /// The places from which a shape covers one of `pixels`.
    fn covering(&self, shape: &[[isize; 3]], pixels: &Set) -> Set {
        self.cover(&Vec::from_iter(shape.iter().map(|at| at.map(|along| -along))), pixels)
    }

    fn opening(&self, shape: &[[isize; 3]], open: &Set) -> Set {
        self.cover(shape, &self.places(shape, open))
    }

    /// These pixels and their neighbours.
    fn beside(&self, pixels: &Set) -> Set {
        self.cover(&self.steps(self.step_axes), pixels)
    }

    fn steps(&self, step_axes: usize) -> Offsets {
        self.offsets(1, |squared| squared <= step_axes)
    }

    fn flood(&self, seeds: &Set, step_axes: usize, may_step: impl Fn(usize, usize) -> bool) -> Set {
        let steps = self.steps(step_axes);
        let mut region = seeds.clone();
        let mut stack: Vec<_> = members(seeds).collect();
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
    fn offsets(&self, reach: usize, is_wanted: impl Fn(usize) -> bool) -> Offsets {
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
