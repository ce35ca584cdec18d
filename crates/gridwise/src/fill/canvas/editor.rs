//! A canvas with the sample type erased.
//!
//! Fills are made on the pixels and recorded. After a long streak of large ones, the rest go to the
//! region graph, where area costs nothing, and are only logged. The next write or undo *settles*
//! them: it replays the log from a checkpoint, and records the last of it.

use std::ops::Range;

use fearless_simd::Level;

use super::history::{Change, History, Patch};
use crate::fill::graph::{Graph, cost};
use crate::fill::lattice::{Lattice, View};
use crate::fill::layout::Layout;
use crate::fill::region::Tally;
use crate::fill::rule::{Rule, Spread};
use crate::fill::sample::{Kind, SampleType};
use crate::fill::{Connectivity, Region, Seeds, batch, tiles};
use crate::grid::Shape;
use crate::{Error, Position};

/// The log is settled once it has a fill for this many pixels. That bounds both it and the colours
/// that the graph has numbered, and a new graph then costs each fill a few pixels' work.
const PIXELS_PER_LOGGED_FILL: usize = 8;
/// … but not before it has this many fills for each step of history, which are replayed in full.
const LOGGED_FILLS_PER_STEP: usize = 32;
/// A write is compared in pieces of this many bytes, and those that differ are kept for undoing.
const PIECE: usize = 64;

/// Pixels in reading order, and their history.
#[derive(Clone)]
pub struct Editor {
    layout: Layout,
    spread: Spread,
    /// Aligned for any sample. Out of date wherever the graph has not been written to them.
    pixels: Vec<u64>,
    /// A byte for each pixel: whether no fill enters it.
    hidden: Option<Vec<u8>>,
    history: History,
    streak: Streak,
    deferred: Option<Deferred>,
}

/// The fills since anything else was done.
#[derive(Clone, Default)]
struct Streak {
    fills: usize,
    work: usize,
    graph_cost: Option<usize>,
}

#[derive(Clone)]
struct Deferred {
    graph: Graph,
    fills: usize,
    /// Absent if there is no history to rebuild.
    log: Option<Log>,
}

#[derive(Clone)]
struct Log {
    checkpoint: Vec<u64>,
    positions: Vec<[u32; 2]>,
    colours: Vec<u8>,
}

impl Editor {
    /// Copies an image that has no padding. `hidden` has a byte for each pixel.
    ///
    /// # Errors
    /// The image is empty or too large.
    pub fn new(
        pixels: &[u8],
        [rows, columns, channels]: [usize; 3],
        sample_type: SampleType,
        connectivity: Connectivity,
        hidden: Option<Vec<u8>>,
    ) -> Result<Self, Error> {
        let layout = Layout::unpadded(Shape::new(rows, columns)?, channels, sample_type);
        Ok(Self { hidden, ..Self::of_layout(pixels, layout, connectivity) })
    }

    pub(super) fn of_layout(pixels: &[u8], layout: Layout, connectivity: Connectivity) -> Self {
        let mut editor = Self {
            layout: layout.without_padding(),
            spread: Spread { step_axes: connectivity.step_axes(), ..Spread::default() },
            pixels: vec![0; layout.without_padding().bytes().div_ceil(size_of::<u64>())],
            hidden: None,
            history: History::default(),
            streak: Streak::default(),
            deferred: None,
        };
        layout.gather(pixels, bytes(&mut editor.pixels, editor.layout));
        editor
    }

    pub(super) fn layout(&self) -> Layout {
        self.layout
    }

    /// Forgets every step, and remembers this many from now on.
    pub fn set_history(&mut self, steps: usize) {
        self.settle();
        self.history = History::new(steps);
    }

    /// Repaints the region at a position inside the image.
    pub fn fill(&mut self, at: Position, colour: &[u8]) -> Region {
        let Some(deferred) = &mut self.deferred else {
            let (region, work) = self.fill_directly(at, colour);
            self.consider_graph(work);
            return region;
        };
        let tally = deferred.graph.fill(self.layout.shape.index_inside(at), colour);
        deferred.fills += 1;
        if let Some(log) = &mut deferred.log {
            log.positions.push([at.row as u32, at.column as u32]);
            log.colours.extend_from_slice(colour);
        }
        let least = self.history.depth().max(1).saturating_mul(LOGGED_FILLS_PER_STEP);
        if deferred.fills >= least.max(self.layout.shape.cells() / PIXELS_PER_LOGGED_FILL) {
            self.settle();
        }
        tally.region(self.layout)
    }

    /// Also returns the work that it took.
    fn fill_directly(&mut self, at: Position, colour: &[u8]) -> (Region, usize) {
        let lattice = Lattice::of_layout(self.layout);
        let pixels = bytes(&mut self.pixels, self.layout);
        let mask = |bytes| View { bytes, lattice: Lattice::of_bools(lattice.sides) };
        let rule = Rule { hidden: self.hidden.as_deref().map(mask), ..Rule::from(&self.spread) };
        let select = |sample_type| {
            let image = View { bytes: pixels, lattice: Lattice { sample_type, ..lattice } };
            tiles::select(Level::new(), image, Seeds::Pixels(&[at]), &rule)
        };
        let sample_type = lattice.sample_type;
        let footprint = select(sample_type);
        let (region, work) = (footprint.region(), footprint.work());

        let size = colour.len();
        let old = &pixels[self.layout.offset(at)..][..size];
        // Zero, NaN and truth have several spellings, and undoing must bring back each pixel's own.
        let has_one_spelling = self.history.depth() == 0
            || !sample_type.split(old).any(|bits| sample_type.has_other_spellings(bits))
            || select(SampleType { kind: Kind::Unsigned, ..sample_type }).area() == region.area;
        let mut patch = Patch::default();
        if !has_one_spelling {
            footprint.for_each_span(|span| patch.keep(pixels, span.start * size..span.end * size));
        }
        let colours = [old.into(), colour.into()];
        footprint.paint(pixels, &lattice, colour);
        let change =
            if has_one_spelling { Change::Fill(footprint, colours) } else { Change::Patch(patch) };
        self.history.record(change, region.clone());
        (region, work)
    }

    /// Turns to the graph once the streak has cost as much, and would cover a replay of the history.
    fn consider_graph(&mut self, work: usize) {
        let streak = &mut self.streak;
        streak.fills += 1;
        streak.work += work;
        let pixels = bytes(&mut self.pixels, self.layout);
        if self.hidden.is_none()
            && streak.fills > self.history.depth()
            && streak.work >= cost::least(self.layout)
            && streak.work
                >= *streak.graph_cost.get_or_insert_with(|| cost::estimate(pixels, self.layout))
        {
            let graph = Graph::new(Level::new(), pixels, self.layout, self.spread.connectivity());
            let log = (self.history.depth() > 0).then(|| Log {
                checkpoint: self.pixels.clone(),
                positions: Vec::new(),
                colours: Vec::new(),
            });
            self.deferred = Some(Deferred { graph, fills: 0, log });
        }
    }

    /// Ends the streak, and brings the pixels and the history up to date.
    fn settle(&mut self) {
        self.streak = Streak::default();
        let Some(Deferred { mut graph, log, .. }) = self.deferred.take() else { return };
        let Some(Log { checkpoint, positions, colours }) = log else {
            return graph.write(bytes(&mut self.pixels, self.layout));
        };
        drop(graph);
        self.pixels = checkpoint;
        let size = self.layout.pixel_bytes();
        let forgotten = positions.len().saturating_sub(self.history.depth());
        let fills = crate::fill::operations::fills(&positions, &colours, size);
        let pixels = bytes(&mut self.pixels, self.layout);
        let rule = Rule::from(&self.spread);
        batch::apply(pixels, self.layout, &rule, fills.clone().take(forgotten), &mut || false);
        let fills = fills.skip(forgotten);
        for (at, colour) in fills {
            self.fill_directly(at, colour);
        }
    }

    /// Takes back the last step, and returns its region.
    pub fn undo(&mut self) -> Option<Region> {
        if self.history.depth() > 0 {
            self.settle();
        }
        self.history.undo(bytes(&mut self.pixels, self.layout), &Lattice::of_layout(self.layout))
    }

    /// Takes again the last step that was undone. Any fill since then has left none.
    pub fn redo(&mut self) -> Option<Region> {
        self.history.redo(bytes(&mut self.pixels, self.layout), &Lattice::of_layout(self.layout))
    }

    /// A stretch of samples, by their numbers in reading order.
    pub fn read(&mut self, samples: Range<usize>) -> &[u8] {
        let Layout { channels, sample_type, .. } = self.layout;
        let pixels = bytes(&mut self.pixels, self.layout);
        if let Some(deferred) = &mut self.deferred
            && !samples.is_empty()
        {
            deferred
                .graph
                .write_part(pixels, samples.start / channels..samples.end.div_ceil(channels));
        }
        &pixels[samples.start * sample_type.bytes..samples.end * sample_type.bytes]
    }

    /// Replaces stretches of samples, each given by the number of its first, as one step.
    pub fn write<'a>(&mut self, stretches: impl Iterator<Item = (usize, &'a [u8])>) -> Region {
        self.settle();
        let size = self.layout.pixel_bytes();
        let pixels = bytes(&mut self.pixels, self.layout);
        let mut patch = Patch::default();
        let mut written = Vec::new();
        for (first, samples) in stretches.filter(|(_, samples)| !samples.is_empty()) {
            let start = first * self.layout.sample_type.bytes;
            written.push(start / size..(start + samples.len()).div_ceil(size));
            for (piece, start) in samples.chunks(PIECE).zip((start..).step_by(PIECE)) {
                let span = start..start + piece.len();
                if self.history.depth() > 0 && pixels[span.clone()] != *piece {
                    patch.keep(pixels, span.clone());
                }
                pixels[span].copy_from_slice(piece);
            }
        }
        let region = measure(written, self.layout);
        self.history.record(Change::Patch(patch), region.clone());
        region
    }
}

fn bytes(pixels: &mut [u64], layout: Layout) -> &mut [u8] {
    &mut bytemuck::cast_slice_mut(pixels)[..layout.bytes()]
}

/// The region of some stretches of pixels, which may overlap.
fn measure(mut spans: Vec<Range<usize>>, layout: Layout) -> Region {
    spans.sort_unstable_by_key(|span| span.start);
    let columns = layout.flattened().shape.columns;
    let mut tally = Tally::EMPTY;
    let mut next = 0;
    for span in spans {
        next = next.max(span.start);
        while next < span.end {
            let count = (columns - next % columns).min(span.end - next);
            tally.add(next / columns, next % columns..next % columns + count, count);
            next += count;
        }
    }
    tally.region(layout)
}
