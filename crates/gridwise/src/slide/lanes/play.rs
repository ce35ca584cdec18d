//! One move of every board.

use fearless_simd::prelude::*;

use super::{Lanes, SIDE, ones};

/// Tiles pushed in one pass over a column. Each needs a carry and a mask, and four of each leave
/// room to work in 16 vector registers.
const GROUP: usize = 4;

/// What a move did to each board.
pub struct Played<S: Simd> {
    pub largest: S::u8s,
    /// Not 0 if three equal tiles met, so that the opposite move merges other pairs.
    pub thirds: S::u8s,
}

impl<S: Simd> Lanes<S> {
    /// Moves toward the first row, or toward the last if `away`. The result goes in `out`, turned so
    /// that its tiles lie against the first row.
    pub fn play(&self, away: bool, out: &mut Self) -> Played<S> {
        self.simd.vectorize(
            #[inline(always)]
            || {
                let zero = S::u8s::splat(self.simd, 0);
                let mut played = Played { largest: zero, thirds: zero };
                let mut merged = [zero; SIDE + 1];
                let [widths, heights] = &mut out.lengths;
                *widths = [0; SIDE];
                let outs = out.cells.chunks_exact_mut(self.stride).zip(heights);
                for (n, (column, (cells, height))) in self.columns().zip(outs).enumerate() {
                    merge(self.simd, column, away, &mut merged, &mut played);
                    cells[..(*height).into()].fill(zero);
                    let length = close_gaps::<S>(zero, &merged, &mut cells[..column.len()]);
                    *height = length as u8;
                    widths[..length].fill(n as u8 + 1);
                }
                played
            },
        )
    }
}

/// Merges a column without closing its gaps. Each tile is held back until the next one shows whether
/// they are a pair.
///
/// ```text
///   one column   1  .  1  1  3
///   held         1  1  .  1  3
///   merged       .  .  2  .  1  3     one longer, for the last tile held
/// ```
#[inline(always)]
fn merge<S: Simd>(
    simd: S,
    column: &[S::u8s],
    away: bool,
    merged: &mut [S::u8s],
    played: &mut Played<S>,
) {
    let zero = S::u8s::splat(simd, 0);
    let mut last = !zero;
    // All ones where no tile is held.
    let mut taken = !zero;
    // The column has its own totals, so that they stay in registers.
    let (mut largest, mut thirds) = (zero, zero);
    for (n, out) in merged[..column.len()].iter_mut().enumerate() {
        let cell = column[if away { column.len() - 1 - n } else { n }];
        let empty = ones::<S>(cell.simd_eq(zero));
        let repeats = ones::<S>(cell.simd_eq(last));
        *out = (last - repeats) & !(empty | taken);
        thirds |= repeats & taken;
        last = cell | (last & empty);
        taken = (repeats & !taken) | (taken & empty);
        largest = largest.max(*out);
    }
    merged[column.len()] = last & !taken;
    played.largest = played.largest.max(largest.max(last & !taken));
    played.thirds |= thirds;
}

/// Writes the cells after the first of `merged`, which is always empty, to an empty column with no
/// gap between the tiles. From the far end, each tile is pushed onto the front. Returns the
/// longest column's length.
///
/// ```text
///   one column   2  .  1  3
///   push 3       3
///   push 1       1  3
///   push 2       2  1  3          a gap pushes nothing
/// ```
#[inline(always)]
fn close_gaps<S: Simd>(zero: S::u8s, merged: &[S::u8s], out: &mut [S::u8s]) -> usize {
    let length = out.len();
    for group in (0..length.div_ceil(GROUP)).rev() {
        let first = GROUP * group;
        let mut carried = [zero; GROUP];
        for (n, tile) in carried.iter_mut().enumerate() {
            // The first of `merged` stands for the cells past the end.
            *tile = merged[if first + n < length { first + n + 1 } else { 0 }];
        }
        let gaps = carried.map(
            #[inline(always)]
            |tile| tile.simd_eq(zero),
        );
        for cell in &mut out[..length - first] {
            let mut tile = *cell;
            for n in (0..GROUP).rev() {
                (tile, carried[n]) = (gaps[n].select(tile, carried[n]), tile);
            }
            *cell = tile;
        }
    }
    out.iter().rposition(|cell| cell.simd_ne(zero).any_true()).map_or(0, |last| last + 1)
}
