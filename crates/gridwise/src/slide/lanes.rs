//! A board as one vector a row and one byte of exponent a cell.
//!
//! Each column has its own lane, so a vertical move treats all columns at once with compares and
//! blends between rows. A horizontal move is the same after a transpose.

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x32};

use crate::limits::BOARD_SIDE as SIDE;

/// Rows pushed in one pass over the result. Each needs a carry and a mask, and four of each leave
/// room to work in 16 vector registers.
const GROUP: usize = 4;

/// Cells past `width` are 0. Rows past `height` hold anything.
#[derive(Clone)]
#[repr(align(32))]
pub struct Lanes {
    pub rows: [[u8; SIDE]; SIDE],
    pub height: usize,
    pub width: usize,
}

/// All ones in the lanes where `a` equals `b`. That is -1, so subtracting it adds 1 there.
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
    ///
    /// ```text
    ///   one lane, row by row   x  .  x  x  y  x     x has this exponent
    ///   waiting                1  1  .  1  .  1     an x has no partner yet
    ///   stranded               0  0  0  0  1  1     and one more, which still waits at the end
    /// ```
    #[inline(always)]
    pub fn unmerged<S: Simd>(&self, simd: S, exponent: u8) -> u32 {
        let zero = u8x32::splat(simd, 0);
        let exponent = u8x32::splat(simd, exponent);
        let mut waiting = zero;
        let mut stranded = zero;
        for row in self.rows() {
            let row = u8x32::load_array_ref(simd, row);
            let alike = equal(row, exponent);
            let empty = equal(row, zero);
            let passable = alike | empty;
            stranded -= waiting & !passable;
            waiting = (waiting ^ alike) & passable;
        }
        (stranded - waiting).as_slice().iter().map(|&count| u32::from(count)).sum()
    }

    /// At most as many tiles of this exponent as a horizontal move leaves unmerged, without the
    /// cost of a transpose. It is exact unless three stand in a row.
    ///
    /// A carry runs from each such tile, over the gap after it, to the next tile:
    ///
    /// ```text
    ///   row          x . . x y x x .     bit 0 on the left
    ///   alike        1 . . 1 . 1 1 .
    ///   alike << 1   . 1 . . 1 . 1 1
    ///   empty        . 1 1 . . . . 1
    ///   their sum    . . . 1 1 . 1 . 1
    ///   & alike      . . . 1 . . 1 .     followers: each ends a pair
    /// ```
    #[inline(always)]
    pub fn least_unmerged_across<S: Simd>(&self, simd: S, exponent: u8) -> u32 {
        let mut tiles = 0;
        let mut pairs = 0;
        for row in self.rows() {
            let row = u8x32::load_array_ref(simd, row);
            let alike = row.simd_eq(exponent).to_bitmask();
            let empty = row.simd_eq(0).to_bitmask();
            let followers = ((alike << 1) + empty) & alike;
            tiles += alike.count_ones();
            pairs += followers.count_ones();
        }
        tiles.saturating_sub(2 * pairs)
    }

    /// Slides the tiles toward the first row, or toward the last if `away`, and writes the result
    /// with that wall first. Returns the largest exponent.
    #[inline(always)]
    pub fn slide<S: Simd>(&self, simd: S, away: bool, out: &mut Self) -> u8 {
        debug_assert!(self.height <= SIDE);
        // The `min` changes nothing, but lets the compiler drop its checks of the bounds.
        let height = self.height.min(SIDE);
        let mut merged = [u8x32::splat(simd, 0); SIDE + GROUP];
        let largest = self.merge_pairs(simd, away, &mut merged[..=height]);
        // The first row is always empty, since nothing was held before it.
        out.close_gaps(simd, &merged[1..][..height.next_multiple_of(GROUP)]);
        out.width = self.width;
        largest.reduce_max()
    }

    /// Merges across gaps without closing them: each lane holds its last tile back until the next
    /// one shows whether they are a pair. Returns each lane's largest exponent.
    ///
    /// ```text
    ///   one lane, row by row   1  .  1  1  3
    ///   held                   1  1  .  1  3
    ///   merged                 .  .  2  .  1  3     one row longer, for the last tile held
    /// ```
    #[inline(always)]
    fn merge_pairs<S: Simd>(&self, simd: S, away: bool, merged: &mut [u8x32<S>]) -> u8x32<S> {
        let zero = u8x32::splat(simd, 0);
        let height = merged.len() - 1;
        let mut held = zero;
        let mut largest = zero;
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
        largest.max(held)
    }

    /// Becomes `rows` with no gap in any lane. From the far end, each row's tiles are pushed onto
    /// the front of their lanes.
    ///
    /// ```text
    ///   one lane of rows   .  2  .  1  3
    ///   push 3             3
    ///   push 1             1  3
    ///   push 2             2  1  3          a gap pushes nothing
    /// ```
    #[inline(always)]
    fn close_gaps<S: Simd>(&mut self, simd: S, rows: &[u8x32<S>]) {
        debug_assert!(rows.len().is_multiple_of(GROUP));
        let zero = u8x32::splat(simd, 0);
        let mut length = 0;
        for group in rows.as_chunks::<GROUP>().0.iter().rev() {
            let mut carried = *group;
            let gaps = [0, 1, 2, 3].map(
                #[inline(always)]
                |n| carried[n].simd_eq(zero),
            );
            for row in &mut self.rows[length..][..GROUP] {
                zero.store_array(row);
            }
            length += GROUP;
            for row in &mut self.rows[..length] {
                let mut tiles = u8x32::load_array_ref(simd, row);
                for n in (0..GROUP).rev() {
                    (tiles, carried[n]) = (gaps[n].select(tiles, carried[n]), tiles);
                }
                tiles.store_array(row);
            }
        }
        while length > 0
            && u8x32::load_array_ref(simd, &self.rows[length - 1]).simd_eq(zero).all_true()
        {
            length -= 1;
        }
        self.height = length;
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
        out.height = self.width;
        out.width = self.height;
    }
}

/// One perfect shuffle. Four of them transpose 16 × 16 bytes, as two do 4 × 4:
///
/// ```text
///   a b c d      a i b j      a e i m
///   e f g h  ->  c k d l  ->  b f j n
///   i j k l      e m f n      c g k o
///   m n o p      g o h p      d h l p
/// ```
#[inline(always)]
fn interleave<S: Simd>(rows: [u8x16<S>; 16]) -> [u8x16<S>; 16] {
    let mut out = rows;
    for n in 0..8 {
        (out[2 * n], out[2 * n + 1]) = rows[n].interleave(rows[n + 8]);
    }
    out
}
