//! The steps that can be undone and redone, each as large as what it changed.

use std::collections::VecDeque;
use std::ops::Range;

use crate::fallible::{Growing, List};
use crate::fill::Region;
use crate::fill::strided::StridedLayout;
use crate::fill::tiles::Footprint;
use crate::halt::{self, Ignored};

#[derive(Clone)]
pub enum Change {
    /// Pixels that had the first colour, and were given the second.
    Fill(Footprint, [Box<[u8]>; 2]),
    Patch(Patch),
}

/// Stretches of bytes with their other content: the old bytes before an undo, and the new ones
/// after it.
#[derive(Clone, Default)]
pub struct Patch {
    spans: Vec<Range<usize>>,
    other: Vec<u8>,
}

impl Patch {
    /// Notes bytes that are about to be replaced.
    pub fn keep(&mut self, pixels: &[u8], span: Range<usize>) {
        self.other.make_room(span.len());
        self.other.extend_from_slice(&pixels[span.clone()]);
        match self.spans.last_mut() {
            Some(last) if last.end == span.start => last.end = span.end,
            _ => self.spans.push_or_halt(span),
        }
    }

    /// As [`keep`](Self::keep), for pixels of `size` bytes.
    pub fn keep_all(&mut self, pixels: &[u8], footprint: &Footprint, size: usize) {
        self.other.make_room(footprint.area() * size);
        footprint.for_each_span(|span| self.keep(pixels, span.start * size..span.end * size));
    }

    /// Spans may overlap, so they are undone in the opposite order.
    fn swap(&mut self, pixels: &mut [u8], is_undo: bool) {
        let mut other = self.other.as_mut_slice();
        let missing = "a byte was kept for each that the spans hold";
        if is_undo {
            for span in self.spans.iter().rev() {
                let kept = other.split_off_mut(other.len() - span.len()..).expect(missing);
                pixels[span.clone()].swap_with_slice(kept);
            }
        } else {
            for span in &self.spans {
                pixels[span.clone()]
                    .swap_with_slice(other.split_off_mut(..span.len()).expect(missing));
            }
        }
    }
}

#[derive(Clone, Default)]
pub struct History {
    depth: usize,
    done: VecDeque<(Change, Region)>,
    undone: Vec<(Change, Region)>,
}

impl History {
    pub fn new(depth: usize) -> Self {
        Self { depth, ..Self::default() }
    }

    /// The most steps that it keeps.
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// Lets the next step be recorded with no allocation, which could fail once its pixels have
    /// changed.
    pub fn make_room(&mut self) {
        self.done.make_room(1);
    }

    pub fn record(&mut self, change: Change, region: Region) {
        self.undone.clear();
        self.done.push_back((change, region));
        if self.done.len() > self.depth {
            self.done.pop_front();
        }
    }

    pub fn undo(&mut self, pixels: &mut [u8], image: &StridedLayout) -> Option<Region> {
        self.undone.make_room(1);
        let (mut change, region) = self.done.pop_back()?;
        change.apply(pixels, image, true);
        self.undone.push((change, region.clone()));
        Some(region)
    }

    pub fn redo(&mut self, pixels: &mut [u8], image: &StridedLayout) -> Option<Region> {
        let (mut change, region) = self.undone.pop()?;
        change.apply(pixels, image, false);
        self.done.push_back((change, region.clone()));
        Some(region)
    }
}

impl Change {
    fn apply(&mut self, pixels: &mut [u8], image: &StridedLayout, is_undo: bool) {
        let _whole = halt::ignore(Ignored::Everything);
        match self {
            Self::Fill(footprint, [old, new]) => {
                footprint.paint(pixels, image, if is_undo { old } else { new });
            }
            Self::Patch(patch) => patch.swap(pixels, is_undo),
        }
    }
}
