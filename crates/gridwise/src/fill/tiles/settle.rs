//! A fill within one tile, on bits that are already known.
//!
//! `direct/pillar.rs` makes the same passes, but compares and paints pixels as it goes, and cannot
//! follow links. With this in its place, small regions of photographs were slower.

use super::links::Link;
use super::tile::{SIDE, TileWords};
use crate::fill::spread::{spread_left, spread_right};

/// Where a row's filled pixels can go.
pub trait Moves {
    /// Whether a step is barred only by the pixel that it leads to.
    const IS_FREE: bool = false;

    /// As far as they go in their own row, through `open`.
    fn along(&self, row: usize, bits: u64, open: u64) -> u64;

    /// The pixels of the next row that they reach.
    fn down(&self, row: usize, bits: u64) -> u64;

    /// The pixels of the row before that they reach.
    fn up(&self, row: usize, bits: u64) -> u64;
}

/// Moves to every neighbour, for a fill with a fixed range of colours.
pub struct Free<const CORNERS: bool>;

impl<const CORNERS: bool> Moves for Free<CORNERS> {
    const IS_FREE: bool = true;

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

/// Moves only over links, for a floating range. Each field has the words of a step, and of its
/// reverse.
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
pub fn settle<M: Moves>(moves: &M, filled: &mut [u64], open: &[u64], mut pending: u64) -> u64 {
    if M::IS_FREE && take_shaft(filled, open, pending) {
        return u64::MAX;
    }
    let mut visited = 0;
    while pending != 0 {
        visited |= pass::<true>(moves, filled, open, &mut pending);
        visited |= pass::<false>(moves, filled, open, &mut pending);
    }
    visited
}

/// If the fill has entered at one end of a whole tile, and goes straight through it between walls,
/// takes all its rows at once. An upright passage then costs no more than a level one.
#[inline(always)]
fn take_shaft(filled: &mut [u64], open: &[u64], pending: u64) -> bool {
    let (Ok(filled), Some(open)) = (<&mut TileWords>::try_from(filled), open.first_chunk::<SIDE>())
    else {
        return false;
    };
    let (entry, exit) = match pending {
        1 => (0, SIDE - 1),
        0x8000_0000_0000_0000 => (SIDE - 1, 0),
        _ => return false,
    };
    // The rows that have been settled before may have other passages.
    let shaft = filled[entry] & !filled[entry ^ 1];
    let around = shaft | shaft << 1 | shaft >> 1;
    let (entered, unfilled_next) = (filled[entry], open[entry ^ 1] & !filled[entry ^ 1]);
    let is_walled = |open: u64| open & around == shaft;
    let stays_in_row = || spread_left(spread_right(entered, open[entry]), open[entry]) == entered;
    let has_no_branch = (entered << 1 | entered >> 1) & unfilled_next & !shaft == 0;
    // The far end is tried first, since it rules out most tiles.
    let is_straight = is_walled(open[exit])
        && open.iter().fold(true, |all, &open| all & is_walled(open))
        && has_no_branch
        && stays_in_row();
    if is_straight {
        filled.iter_mut().for_each(|filled| *filled |= shaft);
    }
    is_straight
}

/// Takes the pending rows in one direction, and those that they lead to. A row that is entered from
/// the far side is left pending for the next pass.
#[inline(always)]
fn pass<const DOWN: bool>(
    moves: &impl Moves,
    filled: &mut [u64],
    open: &[u64],
    pending: &mut u64,
) -> u64 {
    let open = &open[..filled.len()];
    // A step off the top wraps round, and so is past the bottom.
    let on = if DOWN { 1 } else { usize::MAX };
    let mut ahead = std::mem::take(pending);
    let mut visited = 0;
    while ahead != 0 {
        let first = if DOWN { ahead.trailing_zeros() } else { ahead.ilog2() } as usize;
        let mut row = first;
        let mut bits = filled[row];
        let behind = row.wrapping_sub(on);
        let mut unfilled_behind = filled.get(behind).map_or(0, |filled| open[behind] & !filled);
        loop {
            bits = moves.along(row, bits, open[row]);
            filled[row] = bits;
            if unfilled_behind != 0 {
                let gained = unfilled_behind
                    & if DOWN { moves.up(row, bits) } else { moves.down(row, bits) };
                filled[row.wrapping_sub(on)] |= gained;
                *pending |= u64::from(gained != 0) << row.wrapping_sub(on);
            }
            let next = row.wrapping_add(on);
            let Some(&already) = filled.get(next) else { break };
            let gained = open[next]
                & !already
                & if DOWN { moves.down(row, bits) } else { moves.up(row, bits) };
            if gained == 0 {
                break;
            }
            (unfilled_behind, bits, row) = (open[row] & !bits, already | gained, next);
        }
        let (top, bottom) = if DOWN { (first, row) } else { (row, first) };
        let rows = u64::MAX << top & u64::MAX >> (u64::BITS as usize - 1 - bottom);
        ahead &= !rows;
        visited |= rows;
    }
    visited
}
