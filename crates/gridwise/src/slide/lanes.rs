//! A board as one vector a row and one byte of exponent a cell.
//!
//! Each column has its own lane, so a vertical move treats all columns at once with compares and
//! blends between rows. A horizontal move is the same after a transpose.

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x32};

use crate::limits::BOARD_SIDE as SIDE;

/// Cells past `width` are 0. Rows past `height` hold anything.
#[derive(Clone)]
#[repr(align(32))]
pub struct Lanes {
    pub rows: [[u8; SIDE]; SIDE],
    pub height: usize,
    pub width: usize,
}

/// All ones in the lanes where `a` equals `b`.
#[inline(always)]
fn equal<S: Simd>(a: u8x32<S>, b: u8x32<S>) -> u8x32<S> {
    a.simd_eq(b).to_vector().bitcast()
}

impl Lanes {
    pub const EMPTY: Self = Self { rows: [[0; SIDE]; SIDE], height: 0, width: 0 };

    pub fn rows(&self) -> &[[u8; SIDE]] {
        &self.rows[..self.height]
    }

    pub fn exponents(&self) -> impl Iterator<Item = u8> {
        self.rows().iter().flat_map(|row| &row[..self.width]).copied()
    }

    /// How many tiles of this exponent a vertical move leaves unmerged. Up and down agree.
    #[inline(always)]
    pub fn unmerged<S: Simd>(&self, simd: S, exponent: u8) -> u32 {
        let (zero, exponent) = (u8x32::splat(simd, 0), u8x32::splat(simd, exponent));
        let (mut waiting, mut stranded) = (zero, zero);
        for row in self.rows() {
            let row = u8x32::load_array_ref(simd, row);
            let (alike, empty) = (equal(row, exponent), equal(row, zero));
            let passable = alike | empty;
            stranded -= waiting & !passable;
            waiting = (waiting ^ alike) & passable;
        }
        (stranded - waiting).as_slice().iter().map(|&count| u32::from(count)).sum()
    }

    /// At most as many tiles of this exponent as a horizontal move leaves unmerged, without the
    /// cost of a transpose. It is exact unless three stand in a row.
    #[inline(always)]
    pub fn least_unmerged_across<S: Simd>(&self, simd: S, exponent: u8) -> u32 {
        let (mut tiles, mut pairs) = (0, 0);
        for row in self.rows() {
            let row = u8x32::load_array_ref(simd, row);
            let (alike, empty) = (row.simd_eq(exponent).to_bitmask(), row.simd_eq(0).to_bitmask());
            // A carry runs from each such tile, over the gap after it, to the next tile.
            let followers = ((alike << 1) + empty) & alike;
            (tiles, pairs) = (tiles + alike.count_ones(), pairs + followers.count_ones());
        }
        tiles.saturating_sub(2 * pairs)
    }

    /// Slides the tiles toward the first row, or toward the last if `away`, and writes the result
    /// with that wall first. Returns the largest exponent.
    #[inline(always)]
    pub fn slide<S: Simd>(&self, simd: S, away: bool, out: &mut Self) -> u8 {
        let zero = u8x32::splat(simd, 0);
        let height = self.height.min(SIDE);

        // Merge across gaps without moving anything: each lane holds its last tile back until the
        // next one shows whether they are a pair.
        let mut merged = [zero; SIDE + GROUP];
        let (mut held, mut largest) = (zero, zero);
        for (n, settled) in merged[..height].iter_mut().enumerate() {
            let row =
                u8x32::load_array_ref(simd, &self.rows[if away { height - 1 - n } else { n }]);
            let empty = row.simd_eq(zero);
            let present = !empty.to_vector().bitcast::<u8x32<S>>();
            let pair = equal(row, held) & present;
            *settled = (held & present) - pair;
            held = row.simd_eq(held).select(zero, empty.select(held, row));
            largest = largest.max(*settled);
        }
        merged[height] = held;

        // Close the gaps: from the far end, push each row's tiles onto the front of their lanes.
        let mut length = 0;
        for group in
            merged[1..][..height.next_multiple_of(GROUP)].as_chunks::<GROUP>().0.iter().rev()
        {
            let mut carried = *group;
            let gaps = [0, 1, 2, 3].map(
                #[inline(always)]
                |n| carried[n].simd_eq(zero),
            );
            for row in &mut out.rows[length..][..GROUP] {
                zero.store_array(row);
            }
            length += GROUP;
            for row in &mut out.rows[..length] {
                let mut tiles = u8x32::load_array_ref(simd, row);
                for n in (0..GROUP).rev() {
                    (tiles, carried[n]) = (gaps[n].select(tiles, carried[n]), tiles);
                }
                tiles.store_array(row);
            }
        }
        while length > 0
            && u8x32::load_array_ref(simd, &out.rows[length - 1]).simd_eq(zero).all_true()
        {
            length -= 1;
        }
        (out.height, out.width) = (length, self.width);
        largest.max(held).reduce_max()
    }

    #[inline(always)]
    pub fn transpose<S: Simd>(&self, simd: S, out: &mut Self) {
        let zero = u8x16::splat(simd, 0);
        for left in (0..self.width.min(SIDE)).step_by(16) {
            for top in [0, 16] {
                let mut block = [zero; 16];
                if top < self.height {
                    for (n, row) in block.iter_mut().enumerate() {
                        if top + n < self.height {
                            *row = u8x16::from_slice(simd, &self.rows[top + n][left..left + 16]);
                        }
                    }
                    block = interleave(interleave(interleave(interleave(block))));
                }
                for (n, column) in block.iter().enumerate() {
                    column.store_slice(&mut out.rows[left + n][top..top + 16]);
                }
            }
        }
        (out.height, out.width) = (self.width, self.height);
    }
}

/// Rows pushed in one pass over the result, so that their carries stay in registers.
const GROUP: usize = 4;

/// One perfect shuffle. Four of them transpose 16 × 16 bytes.
#[inline(always)]
fn interleave<S: Simd>(rows: [u8x16<S>; 16]) -> [u8x16<S>; 16] {
    let mut out = rows;
    for n in 0..8 {
        (out[2 * n], out[2 * n + 1]) = rows[n].interleave(rows[n + 8]);
    }
    out
}
