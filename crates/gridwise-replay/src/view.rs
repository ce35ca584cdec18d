//! The grid as it stands at one frame.

use crate::Replay;
use crate::look::Marks;
use crate::replay::Frame;

pub struct View<'a> {
    pub replay: &'a Replay,
    index: usize,
    pub values: Vec<u64>,
    pub marks: Vec<Marks>,
}

impl<'a> View<'a> {
    pub fn new(replay: &'a Replay) -> Self {
        let mut view = Self {
            replay,
            index: 0,
            values: replay.start.clone(),
            marks: vec![Marks::default(); replay.start.len()],
        };
        view.seek(0);
        view
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn frame(&self) -> &'a Frame {
        &self.replay.frames[self.index]
    }

    /// Going back replays the writes from the start, which takes milliseconds.
    pub fn seek(&mut self, index: usize) {
        let frames = &self.replay.frames;
        let index = index.min(frames.len() - 1);
        if index < self.index {
            self.values.copy_from_slice(&self.replay.start);
            self.index = 0;
        }
        for (cells, value) in frames[self.index + 1..=index].iter().flat_map(|frame| &frame.writes)
        {
            cells.runs().for_each(|run| self.values[run].fill(*value));
        }
        self.index = index;
        self.marks.fill(Marks::default());
        let this_step =
            frames[..=index].iter().rev().take_while(|frame| frame.step == frames[index].step);
        for (mark, cells) in this_step.flat_map(|frame| &frame.marks) {
            cells.runs().flatten().for_each(|cell| self.marks[cell] = self.marks[cell].with(*mark));
        }
    }

    /// Each tile's value, row and column, `share` of the way from the frame before.
    pub fn gliding(&self, share: f32) -> impl Iterator<Item = (u64, f32, f32)> {
        let (columns, eased) = (self.replay.columns, share * share * (3.0 - 2.0 * share));
        let between = move |from: usize, to: usize| from as f32 + (to as f32 - from as f32) * eased;
        self.frame().glides.iter().map(move |glide| {
            (
                glide.value,
                between(glide.from / columns, glide.to / columns),
                between(glide.from % columns, glide.to % columns),
            )
        })
    }
}
