//! Many fills, on regions instead of pixels.
//!
//! The image is cut into [runs] of one colour. A small region stays a few *loose* runs, and
//! is repainted by searching them. A region too large for that is *tracked*: it has one colour
//! for all its runs, and files its [neighbours] by colour. Repainting it changes that one colour
//! and merges the neighbours filed under the new one.
//!
//! ```text
//!   1 1 2 3      A = the 1s, tracked, files {2: [the 2], 3: [the 3s]}
//!   1 1 1 3      repaint A with 3: take the list for 3, absorb those runs, file their neighbours
//! ```
//!
//! Whatever changes colour tells the tracked regions that have filed it, so they refile it when
//! they are next repainted, unless they are [peers](polling). Pixels are written once, at the end.

mod colours;
pub mod cost;
mod growth;
mod neighbours;
mod polling;
mod runs;

use std::ops::Range;

use bytemuck::Zeroable;
use fearless_simd::{Level, dispatch};

use super::Connectivity;
use super::region::Tally;
use super::row_layout::RowLayout;
use crate::fallible::collected;
use crate::halt::{self, Ignored};
use crate::union_find::UnionFind;
use crate::{limits, threads};
use colours::Colours;
use neighbours::{Neighbours, Place};
use polling::Census;
use runs::{BYTES_PER_RUN, Runs};

/// A search over loose runs gives up, and the region is tracked, after this many neighbours. A run
/// counts about five, so that is some twenty runs. A higher limit would make each repaint of a
/// loose region dearer, and a lower one would give lists of neighbours to specks of noise.
const LOOSE_LIMIT: usize = 96;

/// A run that is visited counts as this many words of work.
const RUN_WORK: usize = 4;

/// A run's state.
#[derive(Clone, Copy, Zeroable)]
struct Run {
    /// Out of date once the run has an owner.
    colour: u32,
    /// A tracked region, which may since have merged into another, or a mark below.
    owner: u32,
}

/// Owners from here up are loose. Adding a region's number says that it has filed the run, so that
/// meeting the run from another side does not file it again.
///
/// ```text
///   0 rrrr…rrrr    in the tracked region r
///   1 rrrr…rrrr    loose, and filed by r
///   1 1111…1110    SEEN
///   1 1111…1111    LOOSE
/// ```
const FILED: u32 = 1 << 31;
const LOOSE: u32 = u32::MAX;
/// Loose, and in the search under way.
const SEEN: u32 = u32::MAX - 1;
// There are no more regions than pixels, so no region's number looks like a mark.
const _: () = assert!(limits::CELLS < (SEEN - FILED) as usize);

#[derive(Clone)]
struct TrackedRegion {
    colour: u32,
    /// Any one of its runs, by which others file it.
    run: u32,
    /// The last pass over some region's neighbours that met this one.
    last_met: u64,
    repaints: u32,
    tally: Tally,
    neighbours: Neighbours,
}

#[derive(Clone)]
pub struct Graph {
    level: Level,
    runs: Runs<Run>,
    colours: Colours,
    regions: UnionFind<TrackedRegion>,
    census: Census,
    /// Counts the passes over a region's neighbours, each of which meets another region once.
    pass: u64,
    loose_limit: usize,
    /// Runs to visit. Empty between fills.
    queue: Vec<u32>,
    /// Pairs of a tracked region and a run of the last loose search that touches it.
    contacts: Vec<(u32, u32)>,
}

impl Graph {
    /// Takes an image with no padding.
    pub fn new(level: Level, pixels: &[u8], layout: RowLayout, connectivity: Connectivity) -> Self {
        debug_assert!(!layout.is_padded());
        let mut colours = Colours::new(layout);
        let size = layout.pixel_bytes();
        let pixel = |start: usize| &pixels[start * size..][..size];
        let state = |start| Run {
            colour: if colours.are_bits() { colours.bits(pixel(start)) } else { 0 },
            owner: LOOSE,
        };
        let mut runs = Runs::new(level, pixels, layout.flattened(), connectivity, state);
        // Other colours are numbered in order, and so on one thread.
        if !colours.are_bits() {
            for run in 0..runs.count() {
                halt::progress(RUN_WORK);
                runs[run].colour = colours.id(pixel(runs.pixels(run).start));
            }
        }
        Self {
            level,
            runs,
            colours,
            regions: UnionFind::new(),
            census: Census::default(),
            pass: 0,
            loose_limit: LOOSE_LIMIT,
            queue: Vec::new(),
            contacts: Vec::new(),
        }
    }

    #[cfg(test)]
    pub fn with_loose_limit(self, loose_limit: usize) -> Self {
        Self { loose_limit, ..self }
    }

    /// Repaints the region at pixel `seed`, and returns it as it was before it merged. A graph
    /// whose fill was halted is of no more use.
    pub fn fill(&mut self, seed: usize, colour: &[u8]) -> Tally {
        debug_assert!(self.queue.is_empty());
        halt::progress(LOOSE_LIMIT);
        let colour = self.colours.id(colour);
        let run = self.runs.at(seed);
        if self.runs[run].owner >= FILED {
            // No vectors are used here, but finding a run needs the `popcnt` instruction, which
            // this enables.
            if let Some(tally) = dispatch!(self.level, _simd => self.repaint_loose(run, colour)) {
                return tally;
            }
            self.track(run);
        }
        let region = self.regions.root(self.runs[run].owner);
        let tally = self.regions[region].tally;
        if self.regions[region].colour != colour {
            self.repaint(region, colour);
        }
        tally
    }

    /// Starts fetching what two later fills read first. `near` was `far` a few fills ago.
    #[inline(always)]
    pub fn fetch_ahead(&self, [near, far]: [usize; 2]) {
        self.runs.fetch_block(far);
        self.runs.fetch_run(near);
    }

    /// Brings the pixels that the graph was made from up to date.
    pub fn write(&mut self, pixels: &mut [u8]) {
        let by_owner =
            collected((0..self.regions.count()).map(|owner| self.colour_of_owner(owner)));
        let _whole = halt::ignore(Ignored::Everything);
        let Self { runs, colours, .. } = &*self;
        let threads = threads::worth(pixels.len() + runs.count() as usize * BYTES_PER_RUN);
        let first_run =
            |part: usize| (u64::from(runs.count()) * part as u64 / threads as u64) as u32;
        let first_pixel = |part: usize| runs.pixels(first_run(part)).start;
        let parts = threads::cut(
            pixels,
            (0..threads).map(|part| first_pixel(part) * colours.pixel_bytes()),
        );
        threads::for_each(threads, parts.into_iter().enumerate(), |(part, pixels)| {
            let first = first_pixel(part);
            let spans = (first_run(part)..first_run(part + 1)).map(|run| {
                let Run { colour, owner } = runs[run];
                let Range { start, end } = runs.pixels(run);
                // A loose run's owner is past the end.
                let colour = *by_owner.get(owner as usize).unwrap_or(&colour);
                (colour, start - first..end - first)
            });
            colours.paint_all(spans, pixels);
        });
    }

    /// As [`write`](Self::write), for at least these pixels, of which there is one or more.
    pub fn write_part(&mut self, pixels: &mut [u8], part: Range<usize>) {
        for run in self.runs.at(part.start)..=self.runs.at(part.end - 1) {
            let colour = self.colour_of(run);
            self.colours.paint(colour, pixels, self.runs.pixels(run));
        }
    }

    #[inline]
    fn colour_of(&mut self, run: u32) -> u32 {
        match self.runs[run] {
            Run { colour, owner: FILED.. } => colour,
            Run { owner, .. } => self.colour_of_owner(owner),
        }
    }

    #[inline]
    fn colour_of_owner(&mut self, owner: u32) -> u32 {
        let region = self.regions.root(owner);
        self.regions[region].colour
    }

    /// Repaints a loose region, unless it proves too large.
    #[inline(always)]
    fn repaint_loose(&mut self, start: u32, colour: u32) -> Option<Tally> {
        let old = self.runs[start].colour;
        let mut tally = Tally::EMPTY;
        let mut searched = 0;
        let mut work = 0;
        self.contacts.clear();
        self.queue.push(start);
        self.runs[start].owner = SEEN;
        while let Some(&run) = self.queue.get(searched) {
            let around = self.runs.around(run, &mut tally);
            work += around.iter().map(ExactSizeIterator::len).sum::<usize>();
            if work >= self.loose_limit {
                break;
            }
            for side in around {
                for next in side {
                    let state = &mut self.runs[next];
                    if state.owner < FILED {
                        self.contacts.push((state.owner, run));
                    } else if state.owner != SEEN && state.colour == old {
                        state.owner = SEEN;
                        self.queue.push(next);
                    }
                }
            }
            searched += 1;
        }
        let small = searched == self.queue.len();
        for run in self.queue.drain(..) {
            self.runs[run] = Run { colour: if small { colour } else { old }, owner: LOOSE };
        }
        if small && colour != old {
            self.announce(colour);
        }
        small.then_some(tally)
    }

    /// Joins a repainted loose region to a tracked neighbour of its colour, or else tells them all.
    fn announce(&mut self, colour: u32) {
        self.pass += 1;
        while let Some((owner, run)) = self.contacts.pop() {
            let region = self.regions.root(owner);
            if self.regions[region].colour == colour {
                return self.absorb(region, &[run]);
            }
            if self.first_meeting(region) {
                self.notify(region, run);
            }
        }
    }

    /// Whether this pass is meeting the region for the first time.
    fn first_meeting(&mut self, region: u32) -> bool {
        std::mem::replace(&mut self.regions[region].last_met, self.pass) != self.pass
    }

    /// Makes a tracked region of the loose one that holds `run`.
    fn track(&mut self, run: u32) {
        self.census.add(self.runs[run].colour);
        let region = self.regions.create(TrackedRegion {
            colour: self.runs[run].colour,
            run,
            last_met: 0,
            repaints: 0,
            tally: Tally::EMPTY,
            neighbours: Neighbours::default(),
        });
        self.absorb(region, &[run]);
    }

    fn repaint(&mut self, region: u32, colour: u32) {
        self.regions[region].repaints = self.regions[region].repaints.saturating_add(1);
        self.review_peers(region);
        self.refile(region);
        let this = &mut self.regions[region];
        self.census.remove(std::mem::replace(&mut this.colour, colour));
        let mut alike = this.neighbours.take(colour);
        if self.census.add(colour) && !this.neighbours.peers().is_empty() {
            self.poll_peers(region, &mut alike);
        }
        self.absorb(region, &alike);
    }

    /// Files the neighbours that may have changed, and has the tracked ones refile this region.
    fn refile(&mut self, region: u32) {
        if self.regions[region].neighbours.is_settled() {
            return;
        }
        self.tidy(region);
        self.pass += 1;
        self.first_meeting(region);
        let own_run = self.regions[region].run;
        let mut neighbours = std::mem::take(&mut self.regions[region].neighbours);
        neighbours.file(|run| match self.runs[run] {
            Run { colour, owner: FILED.. } => Place::Colour(colour),
            Run { owner, .. } => {
                let other = self.regions.root(owner);
                if !self.first_meeting(other) {
                    Place::Nowhere
                } else if self.are_peers(region, other) {
                    self.regions[other].neighbours.add_peer(region);
                    self.tidy(other);
                    Place::Peer(other)
                } else {
                    self.notify(other, own_run);
                    Place::Colour(self.regions[other].colour)
                }
            }
        });
        self.regions[region].neighbours = neighbours;
    }

    /// Tells a region that a run beside it may have changed colour.
    fn notify(&mut self, region: u32, changed: u32) {
        self.regions[region].neighbours.add(changed);
        self.tidy(region);
    }

    /// Drops repeated and absorbed neighbours, once they have piled up.
    fn tidy(&mut self, region: u32) {
        if !self.regions[region].neighbours.is_cluttered() {
            return;
        }
        self.unfile_peers(region);
        let mut neighbours = std::mem::take(&mut self.regions[region].neighbours);
        neighbours.rebuild(|run| match self.runs[run].owner {
            FILED.. => Some(run),
            owner => {
                let other = self.regions.root(owner);
                (other != region).then(|| self.regions[other].run)
            }
        });
        self.regions[region].neighbours = neighbours;
    }
}
