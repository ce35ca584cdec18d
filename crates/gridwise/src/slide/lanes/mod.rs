//! Many boards at once: one vector a cell, and one lane a board, which holds the tile's exponent.
//!
//! A move is then compares and blends between cells, no lane is wasted whatever the boards' size,
//! and a transpose is only another order of reading.

mod play;

use std::ops::Index;

use fearless_simd::prelude::*;

use super::Board;
use crate::limits::BOARD_SIDE as SIDE;

/// The lanes of the widest vector.
pub const MAX_LANES: usize = 64;

#[derive(Clone, Copy)]
pub enum Axis {
    Across,
    /// The axis of the columns, and of the last move.
    Along,
}

impl Axis {
    /// The other axis comes first, since a move along it usually merges more.
    pub const BOTH: [Self; 2] = [Self::Across, Self::Along];
}

/// Boards, column after column.
pub struct Lanes<S: Simd> {
    pub simd: S,
    cells: Vec<S::u8s>,
    stride: usize,
    /// By [`Axis`], how far each row and each column reaches. Past that, all boards are empty.
    lengths: [[u8; SIDE]; 2],
}

/// A number for each board.
#[derive(Clone, Copy)]
pub struct Counts<S: Simd>(pub [S::u32s; 4]);

impl<S: Simd> Counts<S> {
    #[inline(always)]
    pub fn zero(simd: S) -> Self {
        Self([S::u32s::splat(simd, 0); 4])
    }

    #[inline(always)]
    pub fn add(&mut self, bytes: S::u8s) {
        for (total, words) in self.0.iter_mut().zip(widen::<S>(bytes)) {
            *total += words;
        }
    }
}

impl<S: Simd> Index<usize> for Counts<S> {
    type Output = u32;

    #[inline(always)]
    fn index(&self, lane: usize) -> &u32 {
        &self.0[lane % 4][lane / 4]
    }
}

/// The bytes as words, in four quarters that take the lanes in turn. That needs no shuffle.
#[inline(always)]
pub fn widen<S: Simd>(bytes: S::u8s) -> [S::u32s; 4] {
    const SHIFTS: [u8; 4] = u32::from_be_bytes([24, 16, 8, 0]).to_ne_bytes();
    let words: S::u32s = bytes.bitcast();
    let mut quarters = [words; 4];
    for (quarter, shift) in quarters.iter_mut().zip(SHIFTS) {
        *quarter = words >> u32::from(shift) & 0xFF;
    }
    quarters
}

/// All ones in the mask's lanes. That is -1, so subtracting it adds 1 there.
#[inline(always)]
pub fn ones<S: Simd>(mask: S::mask8s) -> S::u8s {
    mask.to_vector().bitcast()
}

impl<S: Simd> Lanes<S> {
    /// `board` in the first lane. Its empty rows and columns are dropped, since they change no move.
    pub fn of(simd: S, board: &Board) -> Self {
        let tiles = board.tiles();
        let occupied = |&column: &usize| tiles.iter_rows().any(|row| row[column] != 0);
        let columns: Vec<usize> = (0..board.side()).filter(occupied).collect();
        let rows: Vec<_> = tiles.iter_rows().filter(|row| row.iter().any(|&n| n != 0)).collect();
        // An odd stride spreads a row over the cache's sets.
        let stride = rows.len().max(columns.len()) | 1;
        let mut lanes = Self::empty(simd, stride);
        for (cells, &column) in lanes.cells.chunks_mut(stride).zip(&columns) {
            for (cell, row) in cells.iter_mut().zip(&rows) {
                cell[0] = row[column].checked_ilog2().unwrap_or(0) as u8;
            }
        }
        lanes.lengths[Axis::Across as usize][..rows.len()].fill(columns.len() as u8);
        lanes.lengths[Axis::Along as usize][..columns.len()].fill(rows.len() as u8);
        lanes
    }

    fn empty(simd: S, stride: usize) -> Self {
        let cells = vec![S::u8s::splat(simd, 0); stride * stride];
        Self { simd, cells, stride, lengths: [[0; SIDE]; 2] }
    }

    /// Empty boards, with room for any that these lead to.
    pub fn emptied(&self) -> Self {
        Self::empty(self.simd, self.stride)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.cells[..])
    }

    #[inline(always)]
    pub fn columns(&self) -> impl Iterator<Item = &[S::u8s]> {
        let lengths = &self.lengths[Axis::Along as usize];
        self.cells.chunks_exact(self.stride).zip(lengths).map(|(cells, &n)| &cells[..n.into()])
    }

    /// The columns of the boards, turned so that the moves on `axis` are vertical.
    #[inline(always)]
    pub fn lines(&self, axis: Axis) -> impl Iterator<Item = impl ExactSizeIterator<Item = S::u8s>> {
        let (down, right) = match axis {
            Axis::Across => (self.stride, 1),
            Axis::Along => (1, self.stride),
        };
        let cells = &self.cells[..];
        let lengths = self.lengths[axis as usize].iter().take(self.stride).enumerate();
        lengths.map(move |(n, &length)| {
            (0..length.into()).map(move |row: usize| cells[row * down + n * right])
        })
    }

    /// Fills empty lanes with boards of `from`, turned as in [`lines`](Self::lines). `picks` has the
    /// lane that each is to come from, or `u8::MAX` for none.
    pub fn gather(&mut self, from: &Self, axis: Axis, picks: S::u8s) {
        let mut turned = from.lengths;
        turned.swap(axis as usize, Axis::Along as usize);
        for (length, more) in self.lengths.as_flattened_mut().iter_mut().zip(turned.as_flattened())
        {
            *length = (*length).max(*more);
        }
        self.simd.vectorize(
            #[inline(always)]
            || {
                for (cells, line) in self.cells.chunks_exact_mut(self.stride).zip(from.lines(axis))
                {
                    for (cell, more) in cells.iter_mut().zip(line) {
                        *cell |= more.swizzle_dyn_precise(picks);
                    }
                }
            },
        );
    }

    /// How many tiles of this exponent a vertical move leaves unmerged. Up and down agree.
    ///
    /// ```text
    ///   one column   x  .  x  x  y  x     x has this exponent
    ///   waiting      1  1  .  1  .  1     an x has no partner yet
    ///   stranded     0  0  0  0  1  1     and one more, which still waits at the end
    /// ```
    #[inline(always)]
    pub fn unmerged(&self, exponent: u8) -> Counts<S> {
        let zero = S::u8s::splat(self.simd, 0);
        let mut total = Counts::zero(self.simd);
        for column in self.columns() {
            let (mut waiting, mut stranded) = (zero, zero);
            for &cell in column {
                let alike = ones::<S>(cell.simd_eq(exponent));
                let passable = alike | ones::<S>(cell.simd_eq(zero));
                stranded -= waiting & !passable;
                waiting = (waiting ^ alike) & passable;
            }
            total.add(stranded - waiting);
        }
        total
    }

    /// The mass of the tiles of this exponent and the next, counted in the former.
    #[inline(always)]
    pub fn mass(&self, exponent: u8) -> Counts<S> {
        let zero = S::u8s::splat(self.simd, 0);
        let mut total = Counts::zero(self.simd);
        for column in self.columns() {
            let mut mass = zero;
            for &cell in column {
                let tiles = cell - (exponent - 1);
                mass += tiles.simd_le(2).select(tiles, zero);
            }
            total.add(mass);
        }
        total
    }

    /// Not 0 where two equal tiles touch in some column.
    #[inline(always)]
    pub fn pairs(&self) -> S::u8s {
        let mut paired = S::u8s::splat(self.simd, 0);
        for column in self.columns() {
            for pair in column.windows(2) {
                paired |= ones::<S>(pair[0].simd_eq(pair[1])) & pair[0];
            }
        }
        paired
    }
}
