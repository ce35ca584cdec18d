//! Connected-component labelling of a set of pixels, by its runs and union-find.

use std::ops::Range;

use crate::fallible::{List, zeroed};
use crate::fill::strided::Voxel;
use crate::fill::tiles::plane::Plane;
use crate::fill::tiles::tile::SIDE;
use crate::fill::tiles::tiling::{Key, Tiling};
use crate::fill::vector::ones;
use crate::halt;
use crate::union_find::UnionFind;

/// A row that has neighbours of another's pixels: how many slices and rows away it is, and how far
/// to either side of a pixel they reach.
pub type NearRow = ([isize; 2], usize);

/// The rows around a row, from the first to the last.
pub fn near_rows(tiling: &Tiling, step_axes: usize) -> Vec<NearRow> {
    let steps =
        (0..9).map(|n| [n / 3 - 1, n % 3 - 1]).filter(|step| tiling.is_volume || step[0] == 0);
    let with_reach = |step: [isize; 2]| {
        let moved = step.iter().filter(|&&along| along != 0).count();
        (1..=step_axes).contains(&moved).then_some((step, usize::from(moved < step_axes)))
    };
    steps.filter_map(with_reach).collect()
}

pub struct Components {
    rows: usize,
    /// In reading order.
    runs: Vec<Range<usize>>,
    /// How many runs there are before each row of each slice, and then in all.
    firsts: Vec<usize>,
    /// Each run's component, and each component's area.
    numbers: Vec<u32>,
    pub areas: Vec<usize>,
}

/// [`Components`] in the making.
pub struct Labelling {
    rows: usize,
    runs: Vec<Range<usize>>,
    firsts: Vec<usize>,
    /// The sets of runs, each with its area.
    sets: UnionFind<usize>,
}

impl Labelling {
    pub fn of(tiling: &Tiling, step_axes: usize, pixels: &Plane) -> Components {
        let [slices, rows, _] = tiling.sides;
        let firsts = zeroed(slices * rows + 1);
        let mut this = Self { rows, runs: Vec::new(), firsts, sets: UnionFind::new() };
        let mut before = near_rows(tiling, step_axes);
        before.truncate(before.len() / 2);
        let mut band = Vec::new();
        for slice in 0..slices {
            for row in 0..rows {
                if row % SIDE == 0 {
                    let tiles = (0..tiling.counts[2])
                        .map(|word| (word, &pixels[Key { slice, band: row / SIDE, word }]));
                    band.clear();
                    band.extend_or_halt(
                        tiles
                            .filter(|it| !it.1.is_empty())
                            .map(|(word, tile)| (word * SIDE, tile.words())),
                    );
                }
                halt::progress(1 + band.len());
                let number = slice * rows + row;
                this.add_row(number, band.iter().map(|&(left, words)| (left, words[row % SIDE])));
                for &([deep, down], reach) in &before {
                    let (slice, row) =
                        (slice.wrapping_add_signed(deep), row.wrapping_add_signed(down));
                    if slice < slices && row < rows {
                        this.join_rows(number, slice * rows + row, reach);
                    }
                }
            }
        }
        this.finish()
    }

    /// Takes each word with its first column.
    #[inline(always)]
    fn add_row(&mut self, number: usize, words: impl Iterator<Item = (usize, u64)>) {
        let first = self.runs.len();
        for (left, word) in words {
            for (start, last) in ones(word & !(word << 1)).zip(ones(word & !(word >> 1))) {
                match self.runs[first..].last_mut() {
                    Some(run) if run.end == left + start => run.end = left + last + 1,
                    _ => self.runs.push_or_halt(left + start..left + last + 1),
                }
            }
        }
        if u32::try_from(self.runs.len()).is_err() {
            halt::out_of_memory(size_of_val(&*self.runs));
        }
        self.runs[first..].iter().for_each(|run| _ = self.sets.create(run.len()));
        self.firsts[number + 1] = self.runs.len();
    }

    #[inline(always)]
    fn join_rows(&mut self, later: usize, earlier: usize, reach: usize) {
        let (mut own, mut other) = (self.firsts[later], self.firsts[earlier]);
        while own < self.firsts[later + 1] && other < self.firsts[earlier + 1] {
            let (a, b) = (&self.runs[own], &self.runs[other]);
            if a.start < b.end + reach && b.start < a.end + reach {
                let roots = [own, other].map(|run| self.sets.root(run as u32));
                let (root, child) = (roots[0].min(roots[1]), roots[0].max(roots[1]));
                if root != child {
                    self.sets[root] += self.sets[child];
                    self.sets.attach(child, root);
                }
            }
            if a.end < b.end { own += 1 } else { other += 1 }
        }
    }

    /// Numbers the components from 0. A set's root is its first run.
    fn finish(self) -> Components {
        let (mut numbers, mut areas) = (zeroed::<u32>(self.runs.len()), Vec::new());
        for run in 0..self.sets.count() {
            let parent = self.sets.parent(run);
            if parent == run {
                numbers[run as usize] = areas.len() as u32;
                areas.push_or_halt(self.sets[run]);
            } else {
                numbers[run as usize] = numbers[parent as usize];
            }
        }
        Components { rows: self.rows, runs: self.runs, firsts: self.firsts, numbers, areas }
    }
}

impl Components {
    /// The rows of all the slices.
    pub fn all_rows(&self) -> Range<usize> {
        0..self.firsts.len() - 1
    }

    pub fn run_count(&self) -> usize {
        self.runs.len()
    }

    /// Gives `visit` each run of some [rows](Self::all_rows) in reading order: its first pixel, its
    /// length, and its component.
    #[inline(always)]
    pub fn for_each_run(&self, rows: Range<usize>, mut visit: impl FnMut(Voxel, usize, usize)) {
        for number in rows.filter(|&number| self.firsts[number] < self.firsts[number + 1]) {
            let runs = self.firsts[number]..self.firsts[number + 1];
            halt::progress(runs.len());
            let (slice, row) = (number / self.rows, number % self.rows);
            for (run, &component) in self.runs[runs.clone()].iter().zip(&self.numbers[runs]) {
                visit([slice, row, run.start], run.len(), component as usize);
            }
        }
    }
}
