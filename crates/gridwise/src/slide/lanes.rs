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

/// A vertical move half made: its tiles have merged, but gaps remain.
#[repr(align(32))]
pub struct Merged {
    rows: [[u8; SIDE]; SIDE + 1],
    height: usize,
    width: usize,
    pub largest: u8,
    /// No three equal tiles met, so the opposite move merges the same pairs.
    pub either_way: bool,
}

impl Merged {
    pub const EMPTY: Self =
        Self { rows: [[0; SIDE]; SIDE + 1], height: 0, width: 0, largest: 0, either_way: false };
}

/// All ones in the lanes where `a` equals `b`. That is -1, so subtracting it adds 1 there.
#[inline(always)]
pub fn equal<S: Simd>(a: u8x32<S>, b: u8x32<S>) -> u8x32<S> {
    a.simd_eq(b).to_vector().bitcast()
}

#[inline(always)]
pub fn total<S: Simd>(counts: u8x32<S>) -> u32 {
    counts.pairwise_widening_add().reduce_sum().into()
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
        total(stranded - waiting)
    }

    /// How many tiles have this exponent.
    #[inline(always)]
    pub fn count<S: Simd>(&self, simd: S, exponent: u8) -> u32 {
        let exponent = u8x32::splat(simd, exponent);
        let mut count = u8x32::splat(simd, 0);
        for row in self.rows() {
            count -= equal(u8x32::load_array_ref(simd, row), exponent);
        }
        total(count)
    }

    /// Whether two equal tiles touch in some lane.
    #[inline(always)]
    pub fn has_pair<S: Simd>(&self, simd: S) -> bool {
        let zero = u8x32::splat(simd, 0);
        let (mut last, mut paired) = (zero, zero);
        for row in self.rows() {
            let row = u8x32::load_array_ref(simd, row);
            paired |= equal(row, last) & row;
            last = row;
        }
        !paired.simd_eq(zero).all_true()
    }

    /// Merges toward the first row, or toward the last if `away`, without closing the gaps: each
    /// lane holds its last tile back until the next one shows whether they are a pair.
    ///
    /// ```text
    ///   one lane, row by row   1  .  1  1  3
    ///   held                   1  1  .  1  3
    ///   merged                 .  .  2  .  1  3     one row longer, for the last tile held
    /// ```
    #[inline(always)]
    pub fn merge<S: Simd>(&self, simd: S, away: bool, out: &mut Merged) {
        debug_assert!(self.height <= SIDE);
        // The `min` changes nothing, but lets the compiler drop its checks of the bounds.
        let height = self.height.min(SIDE);
        let zero = u8x32::splat(simd, 0);
        let [mut held, mut last, mut thirds, mut largest] = [zero; 4];
        for (n, out) in out.rows[..height].iter_mut().enumerate() {
            let row =
                u8x32::load_array_ref(simd, &self.rows[if away { height - 1 - n } else { n }]);
            let empty = equal(row, zero);
            let same = equal(row, held);
            let settled = (held - same) & !empty;
            // It repeats a tile that has just merged.
            thirds |= equal(row, last) & !same & row;
            last = row | (last & empty);
            held = (row | (held & empty)) & !same;
            largest = largest.max(settled);
            settled.store_array(out);
        }
        held.store_array(&mut out.rows[height]);
        out.height = height;
        out.width = self.width;
        out.largest = largest.max(held).reduce_max();
        out.either_way = thirds.simd_eq(zero).all_true();
    }

    /// Becomes `merged` with no gap in any lane, and upside down if `reversed`. From the far end,
    /// each row's tiles are pushed onto the front of their lanes.
    ///
    /// ```text
    ///   one lane of rows   .  2  .  1  3
    ///   push 3             3
    ///   push 1             1  3
    ///   push 2             2  1  3          a gap pushes nothing
    /// ```
    #[inline(always)]
    pub fn close_gaps<S: Simd>(&mut self, simd: S, merged: &Merged, reversed: bool) {
        let zero = u8x32::splat(simd, 0);
        let height = merged.height.min(SIDE);
        let mut length = 0;
        for group in (0..height.div_ceil(GROUP)).rev() {
            let mut carried = [0, 1, 2, 3].map(
                #[inline(always)]
                |n| {
                    // The first row is always empty, since nothing was held before it.
                    let n = GROUP * group + n;
                    let row = if n >= height {
                        0
                    } else if reversed {
                        height - n
                    } else {
                        n + 1
                    };
                    u8x32::load_array_ref(simd, &merged.rows[row])
                },
            );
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
        self.width = merged.width;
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
