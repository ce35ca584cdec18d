//! The runs beside one tracked region.

use foldhash::HashMap;
use smallvec::SmallVec;

use super::RUN_WORK;
use crate::fallible::{Growing, List, collected};
use crate::halt;

/// Among many colours most lists are short, and these need no allocation.
pub type RunList = SmallVec<[u32; 4]>;

/// A list is rebuilt once it is this many times as long as after the last rebuild. Three entries in
/// four are then new, and pay for the sort. A larger factor would trade memory for time.
const CLUTTER_FACTOR: usize = 4;
/// A list may also grow by this many entries, or 1 KiB, so that a short one is not rebuilt often.
const CLUTTER_ALLOWANCE: usize = 256;

/// Entries may repeat, or be out of date. That is harmless, because a run is checked when it is
/// taken, and any neighbour of the right colour must merge.
#[derive(Clone, Default)]
pub struct Neighbours {
    /// New neighbours, and those that may have changed colour.
    unfiled: Vec<u32>,
    by_colour: HashMap<u32, RunList>,
    /// The entries in all of `by_colour`'s lists.
    filed: usize,
    /// The length after the last rebuild.
    distinct: usize,
    /// Tracked regions that are [looked at](super::polling), and how many of them have been
    /// reviewed.
    peers: Vec<u32>,
    reviewed: usize,
}

pub enum Place {
    Colour(u32),
    Peer(u32),
    Nowhere,
}

impl Neighbours {
    pub fn len(&self) -> usize {
        self.unfiled.len() + self.filed + self.peers.len()
    }

    pub fn is_settled(&self) -> bool {
        self.unfiled.is_empty()
    }

    /// Whether enough has been added since the last rebuild to pay for another.
    pub fn is_cluttered(&self) -> bool {
        self.len() > CLUTTER_FACTOR * self.distinct + CLUTTER_ALLOWANCE
    }

    #[inline]
    pub fn add(&mut self, run: u32) {
        self.unfiled.push_or_halt(run);
    }

    pub fn add_peer(&mut self, region: u32) {
        self.peers.push_or_halt(region);
    }

    pub fn peers(&self) -> &[u32] {
        &self.peers
    }

    pub fn has_new_peers(&self) -> bool {
        self.peers.len() > self.reviewed
    }

    pub fn take_peers(&mut self) -> Vec<u32> {
        self.reviewed = 0;
        std::mem::take(&mut self.peers)
    }

    /// Takes back peers that have been reviewed.
    pub fn set_peers(&mut self, peers: Vec<u32>) {
        self.reviewed = peers.len();
        self.peers = peers;
    }

    pub fn append(&mut self, other: Self) {
        debug_assert!(other.peers.is_empty());
        self.distinct += other.distinct;
        self.unfiled.make_room(other.len());
        self.unfiled.extend(other.unfiled);
        self.unfiled.extend(other.by_colour.into_values().flatten());
    }

    /// Puts each unfiled run in its place.
    pub fn file(&mut self, mut place_of: impl FnMut(u32) -> Place) {
        for (done, run) in self.unfiled.drain(..).enumerate() {
            halt::progress_of_total(done * RUN_WORK, (done + 1) * RUN_WORK);
            match place_of(run) {
                Place::Colour(colour) => {
                    self.by_colour.make_room(1);
                    self.by_colour.entry(colour).or_default().push_or_halt(run);
                    self.filed += 1;
                }
                Place::Peer(region) => self.peers.push_or_halt(region),
                Place::Nowhere => {}
            }
        }
    }

    pub fn take(&mut self, colour: u32) -> RunList {
        let runs = self.by_colour.remove(&colour).unwrap_or_default();
        self.filed -= runs.len();
        runs
    }

    /// Unfiles everything, and keeps one copy of each run that `rename` gives.
    pub fn rebuild(&mut self, rename: impl FnMut(u32) -> Option<u32>) {
        debug_assert_eq!(self.filed, self.by_colour.values().map(RunList::len).sum());
        debug_assert!(self.peers.is_empty());
        let Self { unfiled, by_colour, .. } = std::mem::take(self);
        let all = unfiled.into_iter().chain(by_colour.into_values().flatten());
        self.unfiled = collected(all.filter_map(rename));
        self.unfiled.sort_unstable();
        self.unfiled.dedup();
        self.distinct = self.unfiled.len();
    }
}
