//! The largest problems that gridwise accepts.

/// Cells in a grid or pixels in an image, in any shape.
pub const CELLS: usize = 1 << 28;
/// Voxels in a volume, in any shape.
pub const VOXELS: u64 = 1 << 36;
/// Queries or operations in one problem.
pub const OPERATIONS: usize = 100_000_000;
/// The pandemic's `max_virus`.
pub const MAX_VIRUS: u32 = 1_000_000_000;
/// The side of a 2048 board.
pub const BOARD_SIDE: usize = 32;
/// A tile on a starting 2048 board.
pub const TILE: u64 = 1 << 40;
/// Moves in a 2048 search.
pub const MOVES: u32 = 64;
