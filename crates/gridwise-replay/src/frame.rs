//! One moment of a run, as its changes from the moment before.

use gridwise::Grid;

use crate::caption::Caption;
use crate::cells::Cells;
use crate::look::Mark;

#[derive(Debug, Clone)]
pub struct Frame {
    /// Counted from 1. The first frame has the number of the step before those shown.
    pub step: usize,
    pub caption: Caption,
    /// On a step's last frame: a caption for the whole step, if this frame's is not one.
    pub summary: Option<Caption>,
    /// Cells, and the value that they all take.
    pub writes: Vec<(Cells, u64)>,
    /// These stay until the step ends.
    pub marks: Vec<(Mark, Cells)>,
    pub glides: Vec<Glide>,
}

/// A tile's way from its cell in the frame before.
#[derive(Debug, Clone, Copy)]
pub struct Glide {
    pub from: usize,
    pub to: usize,
    pub value: u64,
}

impl Frame {
    /// A frame that changes and marks nothing.
    pub fn new(step: usize, caption: Caption) -> Self {
        Self {
            step,
            caption,
            summary: None,
            writes: Vec::new(),
            marks: Vec::new(),
            glides: Vec::new(),
        }
    }

    pub fn marked_cells(&self) -> usize {
        self.marks.iter().map(|(_, cells)| cells.count()).sum()
    }
}

/// Groups cells by their new values.
pub fn writes(changes: impl IntoIterator<Item = (usize, u64)>) -> Vec<(Cells, u64)> {
    let mut changes = Vec::from_iter(changes);
    changes.sort_by_key(|&(_, value)| value);
    let write = |group: &[(usize, u64)]| {
        let (_, value) = group[0];
        (group.iter().map(|&(cell, _)| cell).collect(), value)
    };
    changes.chunk_by(|(_, value), (_, next)| value == next).map(write).collect()
}

/// The writes that turn one grid into another of its shape.
pub fn writes_between(before: &Grid<u64>, after: &Grid<u64>) -> Vec<(Cells, u64)> {
    debug_assert_eq!((before.rows(), before.columns()), (after.rows(), after.columns()));
    let pairs = before.cells().iter().zip(after.cells()).enumerate();
    writes(pairs.filter(|(_, (old, new))| old != new).map(|(cell, (_, &new))| (cell, new)))
}
