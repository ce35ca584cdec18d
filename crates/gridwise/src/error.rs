use crate::limits;
use crate::position::Position;

/// Why some values do not make a valid problem.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error("a grid needs at least one row and one column")]
    EmptyGrid,
    #[error("{rows} × {columns} is more than the limit of {} cells", limits::CELLS)]
    TooManyCells { rows: usize, columns: usize },
    #[error("expected {expected} values, found {found}")]
    WrongLength { expected: usize, found: usize },
    #[error("row {}, column {} is outside the {rows} × {columns} grid", at.row, at.column)]
    Outside { at: Position, rows: usize, columns: usize },
    #[error("more than the limit of {} queries or operations", limits::OPERATIONS)]
    TooManyOperations,
    #[error("max_virus must be from 1 to {}", limits::MAX_VIRUS)]
    MaxVirus,
    #[error("a pixel needs at least one channel")]
    NoChannels,
    #[error("the image has {expected} channel(s), but the colour has {found}")]
    WrongChannels { expected: usize, found: usize },
    #[error("a tolerance must be a number from 0")]
    Tolerance,
    #[error("a board must be square, with a side from 1 to {}", limits::BOARD_SIDE)]
    BoardShape,
    #[error("{0} is not a tile: expected 0, or a power of two from 2 to 2^40")]
    NotATile(u64),
    #[error("a search takes at most {} moves", limits::MOVES)]
    TooManyMoves,
    #[error("a move must be L, R, U or D")]
    NotAMove,
    #[error("a row has {least} samples, but the stride is only {found}")]
    StrideTooShort { least: usize, found: usize },
    #[error("expected at least {least} samples, found {found}")]
    TooFewSamples { least: usize, found: usize },
    #[error("{slices} × {rows} × {columns} is more than the limit of {} voxels", limits::VOXELS)]
    TooManyVoxels { slices: usize, rows: usize, columns: usize },
    #[error("{at:?} is outside the volume of {sides:?} slices, rows and columns")]
    OutsideVolume { at: [usize; 3], sides: [usize; 3] },
    #[error("expected {expected:?} slices, rows and columns, found {found:?}")]
    WrongSides { expected: [usize; 3], found: [usize; 3] },
    #[error("the image has {channels} channel(s), but there are {found} tolerances")]
    WrongTolerances { channels: usize, found: usize },
    #[error("a distance to grow by must be a number from 0")]
    Distance,
    #[error("{first} and {second} cannot be used together")]
    Conflict { first: &'static str, second: &'static str },
    #[error("an axis must be 0, 1 or 2, of a volume")]
    Axis,
}
