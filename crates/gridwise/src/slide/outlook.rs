//! How many pairs of one tile can merge in two moves, told without making either.
//!
//! Most boards in a proof are one move from its dead ends, and closing gaps is most of a move's
//! cost. But the second move needs only the places of one kind of tile, and those fit in a word a
//! lane.

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u32x8};

use super::lanes::{Lanes, equal, total};
use crate::limits::BOARD_SIDE as SIDE;

/// A byte holds a mark for each of these rows, and one for the tile before them.
const BAND: usize = 7;
/// The lanes whose words fit in one vector.
const WORDS: usize = 8;

/// What a vertical move makes of some rows, in each lane.
#[derive(Clone, Copy)]
struct Band {
    /// How many tiles they add.
    added: [u8; SIDE],
    /// A bit for each tile that may have the exponent, from the last one back.
    marks: [u8; SIDE],
}

/// At most how many pairs of `exponent` merge in a vertical move and any one move after it: for the
/// move toward the first row, and for the move away.
///
/// After the move a tile can meet one from an earlier lane only if, at the same distance from the
/// wall, the lane before its own has a mark or nothing.
#[inline(always)]
pub fn most_pairs<S: Simd>(simd: S, lanes: &Lanes, exponent: u8) -> [u32; 2] {
    let mut bands = [Band { added: [0; SIDE], marks: [0; SIDE] }; SIDE.div_ceil(BAND)];
    let first = mark(simd, lanes, exponent, &mut bands);
    let zero = u32x8::splat(simd, 0);
    let mut along = u8x32::splat(simd, 0);
    let mut across = [along; 2];
    let mut earlier_bars = [!zero; 2];
    for block in 0..lanes.width.min(SIDE).div_ceil(WORDS) {
        let (mut marks, mut vacant, mut room) = (zero, !zero, zero + u32::BITS);
        for band in bands.iter().take(lanes.height.div_ceil(BAND)) {
            let added = widen(simd, &band.added, block);
            marks = marks << added | widen(simd, &band.marks, block);
            vacant <<= added;
            room -= added;
        }
        along += ones(marks & marks >> 1);
        // Other tiles bar the way.
        let bars = !(marks | vacant);
        // Only an empty lane has room for all 32, and it has nothing to shift.
        let room = room & (u32::BITS - 1);
        for (way, (marks, bars)) in
            [(marks << room, bars << room), (marks, bars)].into_iter().enumerate()
        {
            across[way] += ones(marks & !earlier_bars[way].slide::<{ WORDS - 1 }>(bars));
            earlier_bars[way] = bars;
        }
    }
    let along = total(along);
    [first + along.max(total(across[0])), first + along.max(total(across[1]))]
}

#[inline(always)]
fn widen<S: Simd>(simd: S, bytes: &[u8; SIDE], block: usize) -> u32x8<S> {
    u32x8::load_array(simd, bytes.as_chunks::<WORDS>().0[block].map(u32::from))
}

#[inline(always)]
fn ones<S: Simd>(words: u32x8<S>) -> u8x32<S> {
    words.bitcast::<u8x32<S>>().count_ones()
}

/// Fills a band for every [`BAND`] rows, and returns the pairs of `exponent` that the move merges.
///
/// Which two of three equal tiles merge depends on the direction. Both results are marked, so that
/// one pass serves up and down.
///
/// ```text
///   one lane, row by row   3  .  5  2  2  2  1     the exponent is 3
///   up                     3     5  3     2  1
///   down                   3     5  2     3  1
///   marks                  1     .  1     1  .
/// ```
#[inline(always)]
fn mark<S: Simd>(simd: S, lanes: &Lanes, exponent: u8, bands: &mut [Band]) -> u32 {
    let zero = u8x32::splat(simd, 0);
    let whole = u8x32::splat(simd, exponent);
    let half = whole - 1;
    let mut last = !zero;
    // All ones where the last tile has just merged.
    let mut taken = zero;
    let mut pairs = zero;
    for (rows, band) in lanes.rows().chunks(BAND).zip(bands) {
        let mut marks = zero;
        let mut added = u8x32::splat(simd, rows.len() as u8);
        for row in rows {
            let row = u8x32::load_array_ref(simd, row);
            let empty = equal(row, zero);
            let repeats = equal(row, last);
            let joins = repeats & !taken;
            let adds_nothing = empty | joins;
            last = row | (last & empty);
            taken = joins | (taken & empty);
            added += adds_nothing;
            let is_whole = equal(row, whole);
            pairs -= joins & is_whole;
            marks += marks & !adds_nothing;
            marks |= (is_whole | (repeats & equal(row, half))) & 1;
        }
        *band = Band { added: added.to_array(), marks: marks.to_array() };
    }
    total(pairs)
}
