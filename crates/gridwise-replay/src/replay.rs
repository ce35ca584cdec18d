//! A run as frames, each holding only what changes.

use std::ops::Range;

use gridwise::{Grid, Position};

use crate::Steps;
use crate::cells::Cells;
use crate::look::{Mark, Palette};

const MOST_CELLS: usize = 1 << 20;
const MOST_FRAMES: usize = 200_000;
/// Cells marked, over all frames. The judges' heaviest input marks a quarter of this.
const MOST_MARKS: usize = 1 << 25;

/// Why a run cannot be shown.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error("--steps begins at {first}, but this run has {total}")]
    NoSuchStep { first: usize, total: usize },
    #[error(
        "a replay shows at most {MOST_CELLS} cells, and this grid has {0}; no choice of --steps makes it fit"
    )]
    TooManyCells(usize),
    #[error(
        "a picture is at most {0} pixels a side, which no choice of --steps fits; write a page instead"
    )]
    TooWide(usize),
    #[error("{what}; choose fewer steps, such as `--steps {}..{}`", fits.start + 1, fits.end)]
    TooLong { what: String, fits: Range<usize> },
}

/// One problem's run, told step by step from its reference.
pub trait Story {
    /// The rows and columns.
    fn shape(&self) -> (usize, usize);

    /// How many queries, operations or moves there are.
    fn steps(&self) -> usize;

    /// Records these steps, counted from 0. Earlier ones are left to the engine.
    ///
    /// # Errors
    /// They are too many to hold.
    fn tell(&self, steps: Range<usize>) -> Result<Replay, Error>;
}

/// What all of a problem's frames share.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Theme {
    pub title: &'static str,
    pub palette: Palette,
    pub legend: &'static [Mark],
}

/// A tile's way from the frame before.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Glide {
    pub from: usize,
    pub to: usize,
    pub value: u64,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Frame {
    /// Counted from 1. The first frame has the number of the step before those shown.
    pub step: usize,
    pub caption: String,
    /// On a step's last frame: a caption for the whole step, if this frame's is not one.
    pub summary: Option<String>,
    pub writes: Vec<(Cells, u64)>,
    /// These stay until the step ends.
    pub marks: Vec<(Mark, Cells)>,
    pub glides: Vec<Glide>,
}

/// A run, ready for any renderer.
#[derive(Debug, Clone)]
pub struct Replay {
    pub(crate) theme: Theme,
    pub(crate) rows: usize,
    pub(crate) columns: usize,
    pub(crate) start: Vec<u64>,
    /// Never empty.
    pub(crate) frames: Vec<Frame>,
    marked: usize,
}

impl Replay {
    /// Records `steps` of `story`.
    ///
    /// # Errors
    /// The story lacks those steps, or they are past a limit.
    pub fn new(story: &impl Story, steps: Steps) -> Result<Self, Error> {
        let (rows, columns) = story.shape();
        if rows * columns > MOST_CELLS {
            return Err(Error::TooManyCells(rows * columns));
        }
        story.tell(steps.within(story.steps())?)
    }

    /// A replay of just its first frame, after `done` steps.
    pub(crate) fn begin<T: Copy + Into<u64>>(
        theme: Theme,
        grid: &Grid<T>,
        done: usize,
        caption: String,
    ) -> Self {
        let (start, frames) = (
            grid.cells().iter().map(|&cell| cell.into()).collect(),
            vec![Frame { step: done, caption, ..Frame::default() }],
        );
        Self { theme, rows: grid.rows(), columns: grid.columns(), start, frames, marked: 0 }
    }

    pub(crate) fn push(&mut self, frame: Frame) -> Result<(), Error> {
        self.marked += frame.marks.iter().map(|(_, cells)| cells.count()).sum::<usize>();
        self.frames.push(frame);
        let what = if self.frames.len() > MOST_FRAMES {
            format!("a replay holds at most {MOST_FRAMES} frames")
        } else if self.marked > MOST_MARKS {
            format!("a replay marks at most {MOST_MARKS} cells in all")
        } else {
            return Ok(());
        };
        Err(self.too_long(what, self.frames.len() - 1))
    }

    /// Suggests the steps that end before frame `cut`.
    pub(crate) fn too_long(&self, what: String, cut: usize) -> Error {
        let first = self.frames[0].step;
        Error::TooLong { what, fits: first..self.frames[cut].step.saturating_sub(1).max(first + 1) }
    }

    pub(crate) fn index(&self, at: Position) -> usize {
        at.row * self.columns + at.column
    }

    pub(crate) fn cells(&self, positions: impl IntoIterator<Item = Position>) -> Cells {
        positions.into_iter().map(|at| self.index(at)).collect()
    }

    pub(crate) fn ends_step(&self, frame: usize) -> bool {
        self.frames.get(frame + 1).is_none_or(|next| next.step != self.frames[frame].step)
    }

    /// Every value that some cell has at some time, with repeats.
    pub(crate) fn values(&self) -> impl Iterator<Item = u64> {
        let written = self.frames.iter().flat_map(|frame| &frame.writes).map(|&(_, value)| value);
        self.start.iter().copied().chain(written)
    }

    /// The length of the longest number.
    pub(crate) fn digits(&self) -> usize {
        self.values().max().and_then(u64::checked_ilog10).unwrap_or(0) as usize + 1
    }
}

/// Groups cells by their new values.
pub(crate) fn writes(changes: impl IntoIterator<Item = (usize, u64)>) -> Vec<(Cells, u64)> {
    let mut changes: Vec<_> = changes.into_iter().collect();
    changes.sort_by_key(|&(_, value)| value);
    changes
        .chunk_by(|a, b| a.1 == b.1)
        .map(|same| (same.iter().map(|&(index, _)| index).collect(), same[0].1))
        .collect()
}
