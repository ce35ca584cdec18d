//! How much a search has taken, and where. It counts bits, since pixels would cost divisions.

use std::hint::cold_path;
use std::ops::Range;

use super::words::Words;
use crate::fill::region::Tally;

pub struct Extent {
    pub bits: u64,
    /// About how many words it has looked at.
    pub work: usize,
    /// The first and the last row.
    rows: (usize, usize),
    /// The first and the last word, each with all the bits that any row has had in it.
    left: (u32, u64),
    right: (u32, u64),
}

impl Extent {
    pub const EMPTY: Self =
        Self { bits: 0, work: 0, rows: (usize::MAX, 0), left: (u32::MAX, 0), right: (0, 0) };

    /// Adds `count` bits, which reach `columns` in the first word of `span` and in the last.
    #[inline(always)]
    pub fn add_words(&mut self, span: Range<u32>, columns: u64, count: u64) {
        let joined = |(old, bits), word| (word, if word == old { bits | columns } else { columns });
        // Branches are cheaper here than the conditional moves that these would become.
        if span.start <= self.left.0 {
            cold_path();
            self.left = joined(self.left, span.start);
        }
        if span.end > self.right.0 {
            cold_path();
            self.right = joined(self.right, span.end - 1);
        }
        self.bits += count;
    }

    #[inline(always)]
    pub fn add_row(&mut self, row: usize) {
        self.rows = (self.rows.0.min(row), self.rows.1.max(row));
    }

    pub fn tally(&self, words: &Words) -> Tally {
        let mut tally = Tally::EMPTY;
        if self.bits > 0 {
            let first = words.column(self.left.0 as usize, self.left.1.trailing_zeros() as usize);
            let last = words.column(self.right.0 as usize, self.right.1.ilog2() as usize);
            let area = self.bits / u64::from(words.pixel_bits);
            tally.add(self.rows.0, first..last + 1, area as usize);
            tally.add(self.rows.1, first..last + 1, 0);
        }
        tally
    }
}
