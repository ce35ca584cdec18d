//! The grid as it stands at one frame.

use crate::frame::Frame;
use crate::look::MarkSet;
use crate::replay::Replay;

pub struct View<'a> {
    pub replay: &'a Replay,
    index: usize,
    pub values: Vec<u64>,
    pub marks: Vec<MarkSet>,
}

/// A tile on its way between two cells.
pub struct GlidingTile {
    pub value: u64,
    pub row: f32,
    pub column: f32,
}

impl<'a> View<'a> {
    pub fn new(replay: &'a Replay) -> Self {
        let marks = vec![MarkSet::NONE; replay.start.len()];
        let mut view = Self { replay, index: 0, values: replay.start.clone(), marks };
        view.mark_step();
        view
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn frame(&self) -> &'a Frame {
        &self.replay.frames[self.index]
    }

    /// Goes to the frame at `index`, or to the last. Going back replays the writes from the start,
    /// which takes milliseconds.
    pub fn seek(&mut self, index: usize) {
        let index = index.min(self.replay.last_frame());
        if index < self.index {
            self.values.copy_from_slice(&self.replay.start);
            self.index = 0;
        }
        let passed = &self.replay.frames[self.index + 1..=index];
        for (cells, value) in passed.iter().flat_map(|frame| &frame.writes) {
            cells.runs().for_each(|run| self.values[run].fill(*value));
        }
        self.index = index;
        self.mark_step();
    }

    /// Shows the marks of this step's frames so far, and no others.
    fn mark_step(&mut self) {
        let step = self.frame().step;
        let backwards = self.replay.frames[..=self.index].iter().rev();
        let this_step = backwards.take_while(|frame| frame.step == step);
        self.marks.fill(MarkSet::NONE);
        for (mark, cells) in this_step.flat_map(|frame| &frame.marks) {
            cells.indices().for_each(|cell| self.marks[cell].insert(*mark));
        }
    }

    /// The tiles, when `share` of the time for their way from the frame before has passed.
    pub fn gliding(&self, share: f32) -> impl Iterator<Item = GlidingTile> {
        debug_assert!((0.0..=1.0).contains(&share));
        // Smoothstep, so that tiles start and stop gently.
        let eased = share * share * (3.0 - 2.0 * share);
        let between = move |from: usize, to: usize| from as f32 + (to as f32 - from as f32) * eased;
        self.frame().glides.iter().map(move |glide| {
            let from = self.replay.position(glide.from);
            let to = self.replay.position(glide.to);
            GlidingTile {
                value: glide.value,
                row: between(from.row, to.row),
                column: between(from.column, to.column),
            }
        })
    }
}
