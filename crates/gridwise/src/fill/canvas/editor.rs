//! A canvas with the sample type erased.
//!
//! Fills are made on the pixels and recorded. After a long streak of large ones, the rest go to the
//! region graph, where area costs nothing, and are only logged. The next write or undo *settles*
//! them: it replays the log from a checkpoint, and records the last of it.
//!
//! A step that is [halted](crate::halt) changes nothing. One that is halted on the graph loses the
//! graph, and the next step replays the log.

use std::ops::Range;

use fearless_simd::Level;

use super::history::{Change, History, Patch};
use crate::fallible::{Growing, List, copied, zeroed};
use crate::fill::graph::{Graph, cost};
use crate::fill::region::Tally;
use crate::fill::row_layout::RowLayout;
use crate::fill::rule::{Rule, Spread};
use crate::fill::sample::{Kind, Pixel, SampleType};
use crate::fill::strided::{StridedLayout, View};
use crate::fill::tiles::Coat;
use crate::fill::{Connectivity, Region, Seeds, batch, operations, tiles};
use crate::grid::Shape;
use crate::halt::{self, Ignored};
use crate::{Error, Position};

/// The log is settled once it has a fill for this many pixels. That bounds both it and the colours
/// that the graph has numbered, and a new graph then costs each fill a few pixels' work.
const PIXELS_PER_LOGGED_FILL: usize = 8;
/// The log is not settled before it has this many fills for each step of history, since those steps
/// are replayed in full.
const LOGGED_FILLS_PER_STEP: usize = 32;
/// A write is compared in pieces of this many bytes, and those that differ are kept for undoing.
const PIECE: usize = 64;
/// A copy of a large image takes a while, so it may be halted after each part of this many bytes.
const COPIED_AT_ONCE: usize = 16 << 20;

/// Pixels in reading order, and their history.
#[derive(Clone)]
pub struct Editor {
    layout: RowLayout,
    spread: Spread,
    /// The image, aligned for any sample type. While there is a graph, it may be out of date.
    pixels: Vec<u64>,
    /// A byte for each pixel: whether no fill enters it.
    hidden: Option<Vec<u8>>,
    history: History,
    streak: Streak,
    /// There is a graph only while there is a log.
    graph: Option<Box<Graph>>,
    log: Option<Log>,
}

/// The fills since anything else was done.
#[derive(Clone, Default)]
struct Streak {
    fills: usize,
    work: usize,
    graph_cost: Option<usize>,
}

/// The fills that the graph has taken.
#[derive(Clone)]
struct Log {
    /// The pixels before the logged fills. A replay drops this once it is past the fills that the
    /// history will forget.
    checkpoint: Option<Vec<u64>>,
    positions: Vec<[u32; 2]>,
    colours: Vec<u8>,
    replayed: usize,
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
        let layout = RowLayout::unpadded(Shape::new(rows, columns)?, channels, sample_type);
        Ok(Self { hidden, ..Self::of_rows(pixels, layout, connectivity) })
    }

    pub(super) fn of_rows(pixels: &[u8], layout: RowLayout, connectivity: Connectivity) -> Self {
        let mut editor = Self {
            layout: layout.without_padding(),
            spread: Spread { step_axes: connectivity.step_axes(), ..Spread::default() },
            pixels: zeroed(layout.without_padding().bytes().div_ceil(size_of::<u64>())),
            hidden: None,
            history: History::default(),
            streak: Streak::default(),
            graph: None,
            log: None,
        };
        let own = bytes(&mut editor.pixels, editor.layout);
        if layout.is_padded() {
            layout.gather(pixels, own);
        } else {
            for (to, from) in own.chunks_mut(COPIED_AT_ONCE).zip(pixels.chunks(COPIED_AT_ONCE)) {
                halt::progress(to.len() / size_of::<u64>());
                to.copy_from_slice(&from[..to.len()]);
            }
        }
        editor
    }

    pub(super) fn layout(&self) -> RowLayout {
        self.layout
    }

    /// Forgets every step, and remembers this many from now on.
    pub fn set_history(&mut self, steps: usize) {
        self.settle();
        self.history = History::new(steps);
    }

    /// Repaints the region at a position inside the image.
    pub fn fill(&mut self, at: Position, colour: &[u8]) -> Region {
        let least = self.history.depth().max(1).saturating_mul(LOGGED_FILLS_PER_STEP);
        let longest = least.max(self.layout.shape.cells() / PIXELS_PER_LOGGED_FILL);
        match &self.log {
            Some(log) if self.graph.is_none() || log.positions.len() >= longest => self.settle(),
            Some(_) => {}
            None => self.consider_graph(),
        }
        let (Some(mut graph), Some(log)) = (self.graph.take(), &mut self.log) else {
            let (region, work) = self.fill_directly(at, colour);
            self.streak.fills += 1;
            self.streak.work += work;
            return region;
        };
        log.positions.make_room(1);
        log.colours.make_room(colour.len());
        let tally = graph.fill(self.layout.shape.index_inside(at), colour);
        log.positions.push([at.row as u32, at.column as u32]);
        log.colours.extend_from_slice(colour);
        self.graph = Some(graph);
        tally.region(self.layout)
    }

    /// Repaints the region of `seeds` under any rule, whose `hidden` pixels are the canvas's own.
    pub fn fill_by(&mut self, seeds: Seeds<'_>, rule: &Rule<'_>, colour: &[u8]) -> Region {
        if let (Some([_, row, column]), None) = (seeds.voxels().next(), seeds.voxels().nth(1))
            && rule.is_exact()
            && rule.spread.connectivity() == self.spread.connectivity()
        {
            return self.fill((row, column).into(), colour);
        }
        self.settle();
        let layout = StridedLayout::of_rows(self.layout);
        let pixels = bytes(&mut self.pixels, self.layout);
        let rule = Rule { hidden: walls(self.hidden.as_deref(), &layout), ..*rule };
        let image = View { bytes: pixels, layout };
        let found = tiles::select(Level::new(), image, seeds, &rule);
        let coat = Coat::new(&found, image, &rule, colour);
        let covered = coat.footprint();
        let mut patch = Patch::default();
        if self.history.depth() > 0 {
            patch.keep_all(pixels, &covered, colour.len());
        }
        let region = covered.region();
        self.history.make_room();
        let _whole = halt::ignore(Ignored::Everything);
        coat.paint(pixels, &layout);
        self.history.record(Change::Patch(patch), region.clone());
        region
    }

    /// The image as it stands, and the pixels that no fill enters.
    pub fn view(&mut self) -> (View<'_>, Option<View<'_>>) {
        // Bringing the pixels up to date at each look would cost the whole image each time.
        if self.log.is_some() {
            self.settle();
        }
        let layout = StridedLayout::of_rows(self.layout);
        (
            View { bytes: bytes(&mut self.pixels, self.layout), layout },
            walls(self.hidden.as_deref(), &layout),
        )
    }

    /// Fills on the pixels. Returns the region, and the work that it took.
    fn fill_directly(&mut self, at: Position, colour: &[u8]) -> (Region, usize) {
        let layout = StridedLayout::of_rows(self.layout);
        let pixels = bytes(&mut self.pixels, self.layout);
        let rule =
            Rule { hidden: walls(self.hidden.as_deref(), &layout), ..Rule::from(&self.spread) };
        let select = |sample_type| {
            let image = View { bytes: pixels, layout: StridedLayout { sample_type, ..layout } };
            tiles::select(Level::new(), image, Seeds::Pixels(&[at]), &rule)
        };
        let sample_type = layout.sample_type;
        let footprint = select(sample_type);
        let (region, work) = (footprint.region(), footprint.work());

        let size = colour.len();
        let old = &pixels[self.layout.offset(at)..][..size];
        // Zero, NaN and a true bool each have several bit patterns, and undo must restore each
        // pixel's own.
        let has_one_spelling = self.history.depth() == 0
            || !sample_type.split(old).any(|bits| sample_type.has_other_spellings(bits))
            || select(SampleType { kind: Kind::Unsigned, ..sample_type }).area() == region.area;
        let mut patch = Patch::default();
        if !has_one_spelling {
            patch.keep_all(pixels, &footprint, size);
        }
        let colours = [old.into(), colour.into()];
        self.history.make_room();
        let _whole = halt::ignore(Ignored::Everything);
        footprint.paint(pixels, &layout, colour);
        let change =
            if has_one_spelling { Change::Fill(footprint, colours) } else { Change::Patch(patch) };
        self.history.record(change, region.clone());
        (region, work)
    }

    /// Builds the graph once the streak is longer than the history, and has cost as much as the
    /// graph would.
    fn consider_graph(&mut self) {
        let streak = &mut self.streak;
        let pixels = bytes(&mut self.pixels, self.layout);
        if self.hidden.is_none()
            && streak.fills > self.history.depth()
            && streak.work >= cost::least(self.layout)
            && streak.work
                >= *streak.graph_cost.get_or_insert_with(|| cost::estimate(pixels, self.layout))
        {
            // If there is no memory for it, this streak does not try again.
            streak.graph_cost = Some(usize::MAX);
            let (layout, connectivity) = (self.layout, self.spread.connectivity());
            let made = halt::if_memory_allows(|| {
                let graph =
                    Graph::new(Level::new(), bytes(&mut self.pixels, layout), layout, connectivity);
                (Box::new(graph), Some(copied(&self.pixels)))
            });
            if let Some((graph, checkpoint)) = made {
                tracing::debug!(engine = "graph", "canvas");
                self.graph = Some(graph);
                self.log = Some(Log {
                    checkpoint,
                    positions: Vec::new(),
                    colours: Vec::new(),
                    replayed: 0,
                });
            }
        }
    }

    /// Ends the streak, and brings the pixels and the history up to date.
    fn settle(&mut self) {
        self.streak = Streak::default();
        if let Some(mut graph) = self.graph.take()
            && self.history.depth() == 0
        {
            graph.write(bytes(&mut self.pixels, self.layout));
            self.log = None;
        }
        let size = self.layout.pixel_bytes();
        if let Some(Log { checkpoint: slot, positions, colours, replayed }) = &mut self.log
            && let Some(checkpoint) = slot
        {
            self.pixels.copy_from_slice(checkpoint);
            let forgotten = positions.len().saturating_sub(self.history.depth());
            let fills = operations::fills(positions, colours, size).take(forgotten);
            batch::apply(
                bytes(&mut self.pixels, self.layout),
                self.layout,
                &Rule::from(&self.spread),
                fills,
            );
            (*slot, *replayed) = (None, forgotten);
        }
        while let Some(log) = &self.log
            && let Some(&[row, column]) = log.positions.get(log.replayed)
        {
            let colour = Pixel::from_slice(&log.colours[log.replayed * size..][..size]);
            self.fill_directly((row as usize, column as usize).into(), &colour);
            self.log.iter_mut().for_each(|log| log.replayed += 1);
        }
        self.log = None;
    }

    /// Finishes the replay that a halted step has left.
    fn recover(&mut self) {
        if self.graph.is_none() && self.log.is_some() {
            self.settle();
        }
    }

    /// Takes back the last step, and returns its region.
    pub fn undo(&mut self) -> Option<Region> {
        if self.history.depth() > 0 {
            self.settle();
        }
        self.history
            .undo(bytes(&mut self.pixels, self.layout), &StridedLayout::of_rows(self.layout))
    }

    /// Takes again the last step that was undone. Any fill since then has left none.
    pub fn redo(&mut self) -> Option<Region> {
        self.history
            .redo(bytes(&mut self.pixels, self.layout), &StridedLayout::of_rows(self.layout))
    }

    /// A stretch of samples, by their numbers in reading order.
    pub fn read(&mut self, samples: Range<usize>) -> &[u8] {
        self.recover();
        let RowLayout { channels, sample_type, .. } = self.layout;
        let pixels = bytes(&mut self.pixels, self.layout);
        if let Some(graph) = &mut self.graph
            && !samples.is_empty()
        {
            graph.write_part(pixels, samples.start / channels..samples.end.div_ceil(channels));
        }
        &pixels[samples.start * sample_type.bytes..samples.end * sample_type.bytes]
    }

    /// Replaces stretches of samples, each given by the number of its first, as one step.
    pub fn write<'a>(
        &mut self,
        stretches: impl Iterator<Item = (usize, &'a [u8])> + Clone,
    ) -> Region {
        self.settle();
        let size = self.layout.pixel_bytes();
        let pixels = bytes(&mut self.pixels, self.layout);
        let mut patch = Patch::default();
        let mut written = Vec::new();
        let sample_bytes = self.layout.sample_type.bytes;
        let stretches = stretches.map(|(first, samples)| (first * sample_bytes, samples));
        for (start, samples) in stretches.clone().filter(|(_, samples)| !samples.is_empty()) {
            halt::progress(1 + samples.len() / size_of::<u64>());
            written.push_or_halt(start / size..(start + samples.len()).div_ceil(size));
            for (piece, start) in samples.chunks(PIECE).zip((start..).step_by(PIECE)) {
                let span = start..start + piece.len();
                if self.history.depth() > 0 && pixels[span.clone()] != *piece {
                    patch.keep(pixels, span);
                }
            }
        }
        let region = measure(written, self.layout);
        self.history.make_room();
        stretches
            .for_each(|(start, samples)| pixels[start..][..samples.len()].copy_from_slice(samples));
        self.history.record(Change::Patch(patch), region.clone());
        region
    }
}

fn bytes(pixels: &mut [u64], layout: RowLayout) -> &mut [u8] {
    &mut bytemuck::cast_slice_mut(pixels)[..layout.bytes()]
}

fn walls<'a>(hidden: Option<&'a [u8]>, image: &StridedLayout) -> Option<View<'a>> {
    hidden.map(|bytes| View { bytes, layout: StridedLayout::of_bools(image.sides) })
}

/// The region of some stretches of pixels, which may overlap.
fn measure(mut spans: Vec<Range<usize>>, layout: RowLayout) -> Region {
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
