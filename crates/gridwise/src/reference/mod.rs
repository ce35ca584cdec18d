//! Each rule written plainly, as its statement reads.
//!
//! These are the oracles that the engines are tested against and the baselines that they are
//! timed against. They also report every step, which the engines never see.

pub mod fill;
pub mod pandemic;
pub mod slide;

use crate::grid::Shape;

/// The cells that the current search has visited. A new search costs nothing to begin.
#[derive(Debug, Clone)]
struct Visits {
    stamps: Vec<u32>,
    search: u32,
}

impl Visits {
    fn new(shape: Shape) -> Self {
        Self { stamps: vec![0; shape.cells()], search: 0 }
    }

    fn begin_search(&mut self) {
        if self.search == u32::MAX {
            self.stamps.fill(0);
            self.search = 0;
        }
        self.search += 1;
    }

    /// Marks a cell, and tells whether this search is seeing it for the first time.
    #[inline]
    fn first(&mut self, index: usize) -> bool {
        std::mem::replace(&mut self.stamps[index], self.search) != self.search
    }
}
