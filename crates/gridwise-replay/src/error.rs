//! Why a run cannot be shown.

use std::ops::RangeInclusive;

use gridwise_messages::{Message, message};

/// Why a run cannot be shown. To word it, turn it into a [`Message`].
#[derive(Debug, Clone, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant documents its fields")]
pub enum Error {
    /// The `first` step asked for is past the run's `total`.
    NoSuchStep { first: usize, total: usize },
    /// The grid has more `cells` than the `most` that a replay shows.
    TooManyCells { cells: usize, most: usize },
    /// A side of the picture would be longer than `most` pixels.
    TooWide { most: usize },
    /// The steps are too many. A range that `fits` is given, counted from 1.
    TooLong { excess: Excess, fits: RangeInclusive<usize> },
}

/// What a run has too much of, and the `most` that is allowed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant documents its fields")]
pub enum Excess {
    /// Frames, for any output.
    Frames { most: usize },
    /// Marked cells over all frames, for any output.
    Marks { most: usize },
    /// Its `frames`, for a GIF of this size.
    GifFrames { frames: usize, most: usize },
    /// Its `steps`, for a PNG of this size.
    PngSteps { steps: usize, most: usize },
}

impl From<Error> for Message {
    fn from(error: Error) -> Self {
        match error {
            Error::NoSuchStep { first, total } => message!(replay_no_such_step, first, total),
            Error::TooManyCells { cells, most } => message!(replay_too_many_cells, cells, most),
            Error::TooWide { most } => message!(replay_too_wide, most),
            Error::TooLong { excess, fits } => {
                let (first, last) = fits.into_inner();
                message!(replay_too_long, excess = excess.message(), first, last)
            }
        }
    }
}

impl Excess {
    fn message(self) -> Message {
        match self {
            Self::Frames { most } => message!(replay_excess_frames, most),
            Self::Marks { most } => message!(replay_excess_marks, most),
            Self::GifFrames { frames, most } => message!(replay_excess_gif, frames, most),
            Self::PngSteps { steps, most } => message!(replay_excess_png, steps, most),
        }
    }
}
