//! A mistaken run, to play beside the right one.

use gridwise::Grid;

use crate::look::Mark;
use crate::replay::{Frame, Theme, writes};
use crate::view::View;
use crate::{Error, Replay};

/// A program's own grids, marked where they differ from the right ones.
pub struct Rivalry {
    pub(crate) name: String,
    pub(crate) explanation: String,
    /// One frame a step.
    pub(crate) replay: Replay,
    /// The first step after which the two differ.
    pub(crate) parts_at: usize,
}

impl Rivalry {
    /// `steps` are the start and then each step, with a caption, and a grid if the step finishes.
    /// The grids all have one shape.
    ///
    /// # Errors
    /// They are too many to hold.
    pub fn new<'a>(
        right: &Replay,
        (name, explanation): (String, String),
        start: &Grid<u64>,
        steps: impl IntoIterator<Item = (&'a str, Option<&'a Grid<u64>>)>,
    ) -> Result<Self, Error> {
        let theme = Theme { legend: &[Mark::Differs], ..right.theme };
        let mut replay = Replay::begin(theme, start, 0, String::new());
        replay.frames.clear();
        let (mut view, mut before, mut parts_at) = (View::new(right), start, None);
        for (step, (caption, grid)) in steps.into_iter().enumerate() {
            view.seek(right.frames.partition_point(|frame| frame.step <= step) - 1);
            let (finished, cells) = (grid.is_some(), grid.unwrap_or(before).cells());
            let same_shape = (start.rows(), start.columns()) == (right.rows, right.columns);
            let differing: Vec<_> = (0..cells.len())
                .filter(|&cell| finished && same_shape && cells[cell] != view.values[cell])
                .collect();
            if !finished || !same_shape || !differing.is_empty() {
                parts_at.get_or_insert(step);
            }
            let changed = cells
                .iter()
                .copied()
                .enumerate()
                .filter(|&(cell, value)| value != before.cells()[cell]);
            let marks = vec![(Mark::Differs, differing.into_iter().collect())];
            replay.push(Frame {
                step,
                caption: caption.to_owned(),
                writes: writes(changed),
                marks,
                ..Frame::default()
            })?;
            before = grid.unwrap_or(before);
        }
        Ok(Self {
            name,
            explanation,
            parts_at: parts_at.unwrap_or(replay.frames.len() - 1),
            replay,
        })
    }
}
