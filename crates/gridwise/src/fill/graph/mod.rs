//! Many fills, on regions instead of pixels.
//!
//! The image is cut into [runs](runs) of one colour. A small region stays a few *loose* runs, and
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
//! they are next repainted. Pixels are written once, at the end.

mod colours;
mod neighbours;
mod runs;

use fearless_simd::Level;

use super::Connectivity;
use super::image::Layout;
use super::region::Tally;
use colours::Colours;
use neighbours::Neighbours;
use runs::Runs;

/// A search over loose runs gives up, and the region is tracked, after this many neighbours.
const LOOSE_LIMIT: usize = 96;

/// What the graph costs in words of a direct fill, however few runs the image has.
pub fn least_cost(layout: Layout) -> usize {
    layout.shape.cells() / 32
}

/// About what the graph costs in words of a direct fill, from a sample of the image.
pub fn estimate_cost(pixels: &[u8], layout: Layout) -> usize {
    least_cost(layout) + 2 * runs::estimate(pixels, layout.flattened())
}

/// A run's state.
#[derive(Clone, Copy)]
struct Run {
    /// Out of date once the run has an owner.
    colour: u32,
    /// A tracked region, which may since have merged into another, or a mark below.
    owner: u32,
}

const LOOSE: u32 = u32::MAX;
/// Loose, and in the search under way.
const SEEN: u32 = u32::MAX - 1;

/// A tracked region: a node of a union-find, whose other fields hold only at a root.
struct Region {
    parent: u32,
    colour: u32,
    /// Any one of its runs, by which others file it.
    run: u32,
    /// The last pass over some region's neighbours that met this one.
    met: u64,
    tally: Tally,
    neighbours: Neighbours,
}

pub struct Graph {
    runs: Runs,
    colours: Colours,
    states: Vec<Run>,
    regions: Vec<Region>,
    pass: u64,
    loose_limit: usize,
    /// Runs to visit, and pairs of a tracked region and a run that touches it.
    queue: Vec<u32>,
    contacts: Vec<(u32, u32)>,
}

impl Graph {
    pub fn new(level: Level, pixels: &[u8], layout: Layout, connectivity: Connectivity) -> Self {
        let runs = Runs::new(level, pixels, layout.flattened(), connectivity);
        let mut colours = Colours::new(layout);
        let size = layout.pixel_bytes();
        let state = |start: usize| Run {
            colour: colours.id(&pixels[start * size..][..size]),
            owner: LOOSE,
        };
        let states = runs.iter().map(|pixels| pixels.start).map(state).collect();
        let (regions, queue, contacts) = Default::default();
        Self { runs, colours, states, regions, pass: 0, loose_limit: LOOSE_LIMIT, queue, contacts }
    }

    #[cfg(test)]
    pub fn with_loose_limit(self, loose_limit: usize) -> Self {
        Self { loose_limit, ..self }
    }

    /// Repaints the region at pixel `seed`, and returns it as it was before it merged.
    pub fn fill(&mut self, seed: usize, colour: &[u8]) -> Tally {
        let colour = self.colours.id(colour);
        let run = self.runs.at(seed);
        if self.states[run as usize].owner == LOOSE {
            if let Some(tally) = self.repaint_loose(run, colour) {
                return tally;
            }
            self.track(run);
        }
        let region = self.root(self.states[run as usize].owner);
        let tally = self.regions[region as usize].tally;
        if self.regions[region as usize].colour != colour {
            self.repaint(region, colour);
        }
        tally
    }

    /// Brings the pixels that the graph was made from up to date.
    pub fn write(&mut self, pixels: &mut [u8]) {
        for run in 0..self.states.len() as u32 {
            let colour = self.colour_of(run);
            self.colours.paint(colour, pixels, self.runs.pixels(run));
        }
    }

    #[inline]
    fn root(&mut self, mut region: u32) -> u32 {
        loop {
            let parent = self.regions[region as usize].parent;
            if parent == region {
                return region;
            }
            let grandparent = self.regions[parent as usize].parent;
            self.regions[region as usize].parent = grandparent;
            region = grandparent;
        }
    }

    #[inline]
    fn colour_of(&mut self, run: u32) -> u32 {
        match self.states[run as usize] {
            Run { colour, owner: LOOSE } => colour,
            Run { owner, .. } => {
                let region = self.root(owner);
                self.regions[region as usize].colour
            }
        }
    }

    /// Repaints a loose region, unless it proves too large.
    fn repaint_loose(&mut self, start: u32, colour: u32) -> Option<Tally> {
        let old = self.states[start as usize].colour;
        let mut tally = Tally::EMPTY;
        let (mut searched, mut work) = (0, 0);
        self.contacts.clear();
        self.queue.push(start);
        self.states[start as usize].owner = SEEN;
        while let Some(&run) = self.queue.get(searched) {
            let around = self.runs.around(run, &mut tally);
            work += around.iter().map(ExactSizeIterator::len).sum::<usize>();
            if work >= self.loose_limit {
                break;
            }
            for next in around.into_iter().flatten() {
                let state = &mut self.states[next as usize];
                if state.owner < SEEN {
                    self.contacts.push((state.owner, run));
                } else if state.owner == LOOSE && state.colour == old {
                    state.owner = SEEN;
                    self.queue.push(next);
                }
            }
            searched += 1;
        }
        let small = searched == self.queue.len();
        for run in self.queue.drain(..) {
            self.states[run as usize] =
                Run { colour: if small { colour } else { old }, owner: LOOSE };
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
            let region = self.root(owner);
            if self.regions[region as usize].colour == colour {
                return self.absorb(region, &[run]);
            }
            if self.first_meeting(region) {
                self.notify(region, run);
            }
        }
    }

    fn first_meeting(&mut self, region: u32) -> bool {
        std::mem::replace(&mut self.regions[region as usize].met, self.pass) != self.pass
    }

    fn track(&mut self, run: u32) {
        let region = self.regions.len() as u32;
        let (colour, neighbours) = (self.states[run as usize].colour, Neighbours::default());
        self.regions.push(Region {
            parent: region,
            colour,
            run,
            met: 0,
            tally: Tally::EMPTY,
            neighbours,
        });
        self.absorb(region, &[run]);
    }

    fn repaint(&mut self, region: u32, colour: u32) {
        self.refile(region);
        let this = &mut self.regions[region as usize];
        this.colour = colour;
        let alike = this.neighbours.take(colour);
        self.absorb(region, &alike);
    }

    /// Files the neighbours that may have changed, and has the tracked ones refile this region.
    fn refile(&mut self, region: u32) {
        if self.regions[region as usize].neighbours.is_settled() {
            return;
        }
        self.tidy(region);
        self.pass += 1;
        self.first_meeting(region);
        let own_run = self.regions[region as usize].run;
        let mut neighbours = std::mem::take(&mut self.regions[region as usize].neighbours);
        neighbours.file(|run| match self.states[run as usize] {
            Run { colour, owner: LOOSE } => Some(colour),
            Run { owner, .. } => {
                let other = self.root(owner);
                self.first_meeting(other).then(|| {
                    self.notify(other, own_run);
                    self.regions[other as usize].colour
                })
            }
        });
        self.regions[region as usize].neighbours = neighbours;
    }

    fn notify(&mut self, region: u32, changed: u32) {
        self.regions[region as usize].neighbours.add(changed);
        self.tidy(region);
    }

    /// Drops repeated and absorbed neighbours, once they have piled up.
    fn tidy(&mut self, region: u32) {
        if !self.regions[region as usize].neighbours.is_cluttered() {
            return;
        }
        let mut neighbours = std::mem::take(&mut self.regions[region as usize].neighbours);
        neighbours.rebuild(|run| match self.states[run as usize].owner {
            LOOSE => Some(run),
            owner => {
                let other = self.root(owner);
                (other != region).then(|| self.regions[other as usize].run)
            }
        });
        self.regions[region as usize].neighbours = neighbours;
    }

    /// Grows a region over those of `candidates` that have its colour, and all joined to them.
    fn absorb(&mut self, mut region: u32, candidates: &[u32]) {
        let colour = self.regions[region as usize].colour;
        let mut tally = Tally::EMPTY;
        self.pass += 1;
        for &candidate in candidates {
            // Any other has changed colour since it was filed, and has said so.
            if self.colour_of(candidate) == colour {
                region = self.meet(region, colour, candidate);
            }
            while let Some(run) = self.queue.pop() {
                for side in self.runs.around(run, &mut tally) {
                    for next in side {
                        region = self.meet(region, colour, next);
                    }
                }
            }
        }
        self.regions[region as usize].tally.merge(tally);
    }

    /// Lets a growing region take in or note the run next to it. Returns the region's root.
    #[inline(always)]
    fn meet(&mut self, region: u32, colour: u32, run: u32) -> u32 {
        let state = &mut self.states[run as usize];
        if state.owner == region {
            return region;
        }
        if state.owner != LOOSE {
            let owner = state.owner;
            return self.meet_tracked(region, owner);
        }
        if state.colour == colour {
            state.owner = region;
            self.queue.push(run);
        } else {
            self.regions[region as usize].neighbours.add(run);
        }
        region
    }

    fn meet_tracked(&mut self, region: u32, owner: u32) -> u32 {
        let other = self.root(owner);
        if other == region {
            return region;
        }
        let (this, that) = (&self.regions[region as usize], &self.regions[other as usize]);
        if this.colour == that.colour {
            return self.merge(region, other);
        }
        let (own_run, other_run) = (this.run, that.run);
        if self.first_meeting(other) {
            self.regions[region as usize].neighbours.add(other_run);
            self.notify(other, own_run);
        }
        region
    }

    /// Moves the shorter list of neighbours into the longer, and returns the region that is left.
    fn merge(&mut self, a: u32, b: u32) -> u32 {
        let len = |region: u32| self.regions[region as usize].neighbours.len();
        let (large, small) = if len(a) >= len(b) { (a, b) } else { (b, a) };
        let gone = &mut self.regions[small as usize];
        gone.parent = large;
        let (tally, neighbours) = (gone.tally, std::mem::take(&mut gone.neighbours));
        let kept = &mut self.regions[large as usize];
        kept.tally.merge(tally);
        kept.neighbours.append(neighbours);
        large
    }
}
