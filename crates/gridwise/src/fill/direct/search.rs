//! One thread's part in a fill: its rows, its seeds, and what it has taken.

use std::ops::Range;

use super::extent::Extent;
use super::surface::Surface;
use super::sweep::Sweep;
use super::walk::Walk;
use super::words::Words;
use crate::Position;
use crate::fallible::List;
use crate::fill::Connectivity;
use crate::fill::region::Tally;

pub struct Search {
    pub words: Words,
    pub connectivity: Connectivity,
    /// The image's row at which this search begins: 0 unless it has a slab.
    pub top: usize,
    /// The two orders of work. A fill seeds one of them.
    pub sweep: Sweep,
    pub walk: Walk,
    own: Extent,
    /// What its slabs have taken, and their work.
    included: Tally,
    included_work: usize,
    /// The seeds that its slabs have given up on.
    left_over: Vec<Position>,
}

impl Search {
    pub fn new(words: Words, connectivity: Connectivity) -> Self {
        Self {
            words,
            connectivity,
            top: 0,
            sweep: Sweep::default(),
            walk: Walk::default(),
            own: Extent::EMPTY,
            included: Tally::EMPTY,
            included_work: 0,
            left_over: Vec::new(),
        }
    }

    /// A new search for one slab of rows.
    pub fn for_rows(&self, rows: Range<usize>) -> Self {
        let mut slab = Self::new(self.words.with_rows(rows.len()), self.connectivity);
        (slab.top, slab.walk.may_give_up) = (rows.start, self.walk.may_give_up);
        slab
    }

    /// Adds what has been done in a slab.
    pub fn include(&mut self, slab: &mut Self) {
        self.included.merge(slab.tally().lowered(slab.top as u32));
        self.included_work += slab.work();
        let seeds = slab.abandon().into_iter().map(|at| Position { row: at.row + slab.top, ..at });
        self.left_over.extend_or_halt(seeds);
    }

    /// The seeds that have been given up on, open or not.
    pub fn abandon(&mut self) -> Vec<Position> {
        let mut seeds = self.walk.abandon(&self.words);
        seeds.extend_or_halt(self.left_over.drain(..));
        seeds
    }

    /// Begins a new fill.
    pub fn restart(&mut self) {
        (self.own, self.included, self.included_work) = (Extent::EMPTY, Tally::EMPTY, 0);
    }

    pub fn tally(&self) -> Tally {
        let mut tally = self.own.tally(&self.words);
        tally.merge(self.included);
        tally
    }

    /// About how many words the fill has looked at.
    pub fn work(&self) -> usize {
        self.own.work + self.included_work
    }

    /// Takes all that the seeds are joined to, but for the leads of a walk that gives up.
    #[inline(always)]
    pub fn run(&mut self, surface: &mut impl Surface) {
        self.sweep.run(surface, self.connectivity, &mut self.own, &mut self.walk);
        self.walk.run(surface, self.connectivity, &mut self.own);
    }
}
