//! A tracked region spreading over everything of its colour that touches it.

use std::hint::select_unpredictable;

use fearless_simd::dispatch;

use super::{FILED, Graph, RUN_WORK, Run};
use crate::fallible::List;
use crate::fill::region::Tally;
use crate::fill::vector::ones;
use crate::halt;

/// Neighbours that a growing region meets in one go: one for each bit of a set.
const BATCH: usize = u64::BITS as usize;
/// Queued runs taken in one go. A run has about four neighbours, so these about fill a batch.
const RUNS_PER_BATCH: usize = BATCH / 4;

/// A side's runs are listed this many at a time, however few it has, which avoids an unpredictable
/// branch.
const AT_ONCE: usize = 4;

impl Graph {
    /// Grows a region over those of `candidates` that have its colour, and all joined to them.
    pub(super) fn absorb(&mut self, mut region: u32, candidates: &[u32]) {
        let colour = self.regions[region].colour;
        self.pass += 1;
        for &candidate in candidates {
            // A candidate of another colour has been repainted since it was filed, and is filed
            // again already.
            let state = self.runs[candidate];
            match state {
                Run { colour: own, owner: FILED.. } if own == colour => {
                    self.runs[candidate].owner = region;
                    self.queue.push_or_halt(candidate);
                }
                Run { owner: owner @ ..FILED, .. } if self.colour_of(candidate) == colour => {
                    region = self.meet_tracked(region, owner);
                }
                _ => {}
            }
        }
        dispatch!(self.level, _simd => self.spread(region, colour));
    }

    /// Takes in or notes the neighbours of every queued run.
    #[inline(always)]
    fn spread(&mut self, mut region: u32, colour: u32) {
        let mut tally = Tally::EMPTY;
        let mut sides = [const { [const { 0..0 }; 4] }; RUNS_PER_BATCH];
        let mut beside = [0; BATCH];
        while !self.queue.is_empty() {
            // Stage by stage, so that the runs' cache misses overlap.
            let first = self.queue.len().saturating_sub(sides.len());
            let sides = &mut sides[..self.queue.len() - first];
            // A smooth region has few runs in each row, so its misses overlap only with later rows.
            let is_narrow = sides.len() < RUNS_PER_BATCH;
            for (sides, run) in sides.iter_mut().zip(self.queue.drain(first..)) {
                if is_narrow {
                    self.runs.fetch_rows_ahead(run);
                }
                let [above, row, below] = self.runs.around(run, &mut tally);
                *sides = [above, row.start..run, run + 1..row.end, below];
            }
            halt::progress(sides.len() * RUN_WORK);
            let mut count = 0;
            for side in sides.as_flattened() {
                let mut next = side.start;
                loop {
                    if count > BATCH - AT_ONCE {
                        region =
                            self.meet(region, colour, &mut beside[..std::mem::take(&mut count)]);
                    }
                    let runs: [u32; AT_ONCE] = std::array::from_fn(|n| next + n as u32);
                    beside[count..count + AT_ONCE].copy_from_slice(&runs);
                    count += AT_ONCE.min((side.end - next) as usize);
                    next += AT_ONCE as u32;
                    if next >= side.end {
                        break;
                    }
                }
            }
            region = self.meet(region, colour, &mut beside[..count]);
        }
        self.regions[region].tally.merge(tally);
    }

    /// Lets a growing region take in or note runs next to it. Returns the region's root.
    ///
    /// On noise a branch on each run's fate is unpredictable, so the runs are first sorted, without
    /// a branch, into sets of one bit a run. For a region `r`, beside another region `s`:
    ///
    /// ```text
    ///   owner        loose   loose     FILED|r   s     r
    ///   colour       same    other     other
    ///
    ///   alike        1       .         .         .     .     queued, to spread from
    ///   unlike       .       1         .         .     .     added to r's neighbours
    ///   tracked      .       .         .         1     .     merged, or told of r
    ///   new owner    r       FILED|r   FILED|r   s     r
    /// ```
    #[inline(always)]
    fn meet(&mut self, mut region: u32, colour: u32, runs: &mut [u32]) -> u32 {
        debug_assert!(runs.len() <= BATCH);
        // Most are in the region or filed by it already. A pass that only reads drops those
        // quickly.
        let mut unknown = 0;
        for n in 0..runs.len() {
            let run = runs[n];
            runs[unknown] = run;
            unknown += usize::from(self.runs[run].owner & !FILED != region);
        }
        let runs = &runs[..unknown];
        let mut alike = 0;
        let mut unlike = 0;
        let mut tracked = 0;
        for (bit, &run) in runs.iter().enumerate() {
            self.runs.fetch_beside(run);
            let state = &mut self.runs[run];
            let owner = state.owner;
            let same = state.colour == colour;
            let is_loose = owner >= FILED;
            state.owner =
                select_unpredictable(is_loose, region | (FILED * u32::from(!same)), owner);
            alike |= u64::from(is_loose & same) << bit;
            unlike |= u64::from(is_loose & !same & (owner != FILED | region)) << bit;
            tracked |= u64::from(!is_loose & (owner != region)) << bit;
        }
        ones(alike).for_each(|bit| self.queue.push_or_halt(runs[bit]));
        let neighbours = &mut self.regions[region].neighbours;
        ones(unlike).for_each(|bit| neighbours.add(runs[bit]));
        for bit in ones(tracked) {
            region = self.meet_tracked(region, self.runs[runs[bit]].owner);
        }
        region
    }

    /// Merges with a tracked neighbour of the same colour, or else has each note the other. Returns
    /// the region's root.
    fn meet_tracked(&mut self, region: u32, owner: u32) -> u32 {
        let other = self.regions.root(owner);
        if other == region {
            return region;
        }
        let this = &self.regions[region];
        let that = &self.regions[other];
        if this.colour == that.colour {
            return self.merge(region, other);
        }
        let own_run = this.run;
        let other_run = that.run;
        if self.first_meeting(other) {
            self.regions[region].neighbours.add(other_run);
            self.notify(other, own_run);
        }
        region
    }

    /// Moves the shorter list of neighbours into the longer, and returns the region that is left.
    fn merge(&mut self, a: u32, b: u32) -> u32 {
        debug_assert_eq!(self.regions[a].colour, self.regions[b].colour);
        let len = |region: u32| self.regions[region].neighbours.len();
        let (large, small) = if len(a) >= len(b) { (a, b) } else { (b, a) };
        let tally = self.regions[small].tally;
        self.census.remove(self.regions[small].colour);
        self.unfile_peers(small);
        let neighbours = std::mem::take(&mut self.regions[small].neighbours);
        self.regions.attach(small, large);
        let kept = &mut self.regions[large];
        kept.tally.merge(tally);
        kept.neighbours.append(neighbours);
        large
    }
}
