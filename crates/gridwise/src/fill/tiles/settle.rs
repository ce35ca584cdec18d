//! A fill within one tile.

use super::links::Link;
use crate::fill::spread::{spread_left, spread_right};

/// Where a row's filled pixels can go.
pub trait Moves {
    /// As far as they go in their own row, through `open`.
    fn along(&self, row: usize, bits: u64, open: u64) -> u64;

    /// The pixels of the next row that they reach.
    fn down(&self, row: usize, bits: u64) -> u64;

    /// The pixels of the row before that they reach.
    fn up(&self, row: usize, bits: u64) -> u64;
}

/// To every neighbour.
pub struct Free<const CORNERS: bool>;

impl<const CORNERS: bool> Moves for Free<CORNERS> {
    #[inline(always)]
    fn along(&self, _: usize, bits: u64, open: u64) -> u64 {
        spread_left(spread_right(bits, open), open)
    }

    #[inline(always)]
    fn down(&self, _: usize, bits: u64) -> u64 {
        if CORNERS { bits | bits << 1 | bits >> 1 } else { bits }
    }

    #[inline(always)]
    fn up(&self, row: usize, bits: u64) -> u64 {
        self.down(row, bits)
    }
}

/// Only over links. Each field has the words of a step, and of that step taken back.
pub struct Linked<'a> {
    right: [&'a [u64]; 2],
    down: [&'a [u64]; 2],
    down_right: [&'a [u64]; 2],
    up_right: [&'a [u64]; 2],
}

impl<'a> Linked<'a> {
    /// Takes the links of [`IN_SLICE`](super::steps::IN_SLICE).
    #[inline(always)]
    pub fn new(links: &'a [Link; 4], height: usize) -> Self {
        let [right, down, down_right, up_right] = links
            .each_ref()
            .map(|link| [&link.forth.words()[..height], &link.back().words()[..height]]);
        Self { right, down, down_right, up_right }
    }
}

impl Moves for Linked<'_> {
    #[inline(always)]
    fn along(&self, row: usize, bits: u64, open: u64) -> u64 {
        let from_left = self.right[0][row] << 1 & open;
        let from_right = self.right[1][row] & open;
        spread_left(bits | spread_right(bits << 1 & from_left, from_left), from_right)
    }

    #[inline(always)]
    fn down(&self, row: usize, bits: u64) -> u64 {
        bits & self.down[0][row]
            | (bits & self.down_right[0][row]) << 1
            | bits >> 1 & self.up_right[1][row + 1]
    }

    #[inline(always)]
    fn up(&self, row: usize, bits: u64) -> u64 {
        bits & self.down[1][row - 1]
            | (bits & self.up_right[0][row]) << 1
            | bits >> 1 & self.down_right[1][row - 1]
    }
}

/// Spreads `filled` through `open`, from the `pending` rows, which are one bit each. It goes down
/// the tile and up again until nothing is pending, and returns the rows that it has been in.
#[inline(always)]
pub fn settle(moves: &impl Moves, filled: &mut [u64], open: &[u64], mut pending: u64) -> u64 {
    let open = &open[..filled.len()];
    let mut visited = 0;
    let mut heading = 1;
    let mut row = pending.trailing_zeros() as usize;
    while row < filled.len() {
        let this = 1 << row;
        let bits = moves.along(row, filled[row], open[row]);
        filled[row] = bits;
        visited |= this;
        pending &= !this;
        if row + 1 < filled.len() {
            let gained = moves.down(row, bits) & open[row + 1] & !filled[row + 1];
            filled[row + 1] |= gained;
            pending |= u64::from(gained != 0) << (row + 1);
        }
        if row > 0 {
            let gained = moves.up(row, bits) & open[row - 1] & !filled[row - 1];
            filled[row - 1] |= gained;
            pending |= u64::from(gained != 0) << (row - 1);
        }
        // The usual case has a branch of its own, so that the next row need not wait for this one.
        if pending & if heading > 0 { this << 1 } else { this >> 1 } != 0 {
            row = row.wrapping_add_signed(heading);
            continue;
        }
        let (above, below) = (pending & (this - 1), pending & !(this - 1));
        if above == 0 || heading > 0 && below != 0 {
            (heading, row) = (1, below.trailing_zeros() as usize);
        } else {
            (heading, row) = (-1, above.ilog2() as usize);
        }
    }
    visited
}
