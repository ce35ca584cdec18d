//! One thread's part in a fill: its rows, its seeds, and what it has taken.

use std::ops::Range;

use super::extent::Extent;
use super::surface::Surface;
use super::sweep::Sweep;
use super::walk::Walk;
use super::words::Words;
use crate::fill::Connectivity;
use crate::fill::region::Tally;

pub struct Search {
    pub words: Words,
    pub connectivity: Connectivity,
    /// The image's row that is its first: 0 unless it has a slab.
    pub top: usize,
    /// Seeds go to one of these two.
    pub sweep: Sweep,
    pub walk: Walk,
    own: Extent,
    /// What its slabs have taken.
    included: Tally,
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
        }
    }

    /// One like this, for a slab of rows.
    pub fn for_rows(&self, rows: Range<usize>) -> Self {
        Self { top: rows.start, ..Self::new(self.words.with_rows(rows.len()), self.connectivity) }
    }

    /// Adds what has been done in a slab.
    pub fn include(&mut self, slab: &Self) {
        self.included.merge(slab.tally().lowered(slab.top as u32));
        self.own.work += slab.work();
    }

    /// Begins a new fill.
    pub fn restart(&mut self) {
        (self.own, self.included) = (Extent::EMPTY, Tally::EMPTY);
    }

    pub fn tally(&self) -> Tally {
        let mut tally = self.own.tally(&self.words);
        tally.merge(self.included);
        tally
    }

    /// About how many words the fill has looked at.
    pub fn work(&self) -> usize {
        self.own.work
    }

    /// Takes all that the seeds are joined to.
    #[inline(always)]
    pub fn run(&mut self, surface: &mut impl Surface) {
        self.sweep.run(surface, self.connectivity, &mut self.own, &mut self.walk);
        self.walk.run(surface, self.connectivity, &mut self.own);
    }
}
