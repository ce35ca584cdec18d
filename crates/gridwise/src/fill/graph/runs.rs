//! The image cut into runs: stretches of one row with one colour, numbered in reading order.
//!
//! A bitmap marks each run's first pixel, and a count of the marks up to a pixel is that pixel's
//! run. The runs beside a run are then ranges of numbers, so no edge is ever stored.

use std::ops::{Index, IndexMut, Range};

use bytemuck::Zeroable;
use fearless_simd::{Level, Simd, dispatch};
use prefetch_index::prefetch_index;

use crate::fallible::zeroed;
use crate::fill::Connectivity;
use crate::fill::region::Tally;
use crate::fill::row_layout::RowLayout;
use crate::fill::vector::{self, BYTES, with_width};
use crate::{halt, threads};

/// The blocks that a thread takes at a time.
const BLOCKS_PER_PART: usize = if crate::IS_MINIATURE { 3 } else { 1024 };
/// Listing or writing a run costs about as much as reading this many bytes.
pub const BYTES_PER_RUN: usize = 64;

/// Runs are fetched this many rows ahead, and the blocks that find them twice as many.
const ROWS_AHEAD: usize = 2;

#[derive(Clone)]
pub struct Runs<T> {
    columns: u32,
    cells: u32,
    /// How far past its ends a run touches the next row: 1 if corners count.
    reach: u32,
    blocks: Vec<Block>,
    /// Each run's first pixel and its state, side by side so that one cache miss brings both. A
    /// last entry holds the number of pixels.
    entries: Vec<(u32, T)>,
}

/// 64 pixels.
#[derive(Clone, Copy, Zeroable)]
struct Block {
    /// A bit for each pixel that starts a run. Every row's first pixel does.
    starts: u64,
    runs_before: u32,
}

impl<T> Index<u32> for Runs<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, run: u32) -> &T {
        &self.entries[run as usize].1
    }
}

impl<T> IndexMut<u32> for Runs<T> {
    #[inline(always)]
    fn index_mut(&mut self, run: u32) -> &mut T {
        &mut self.entries[run as usize].1
    }
}

impl<T> Runs<T> {
    /// `state` is given a run's first pixel.
    pub fn new(
        level: Level,
        pixels: &[u8],
        layout: RowLayout,
        connectivity: Connectivity,
        state: impl Fn(usize) -> T + Sync,
    ) -> Self
    where
        T: Zeroable + Send,
    {
        let cells = layout.shape.cells();
        let columns = layout.shape.columns;
        let layout = layout.packed();
        let mut blocks = zeroed::<Block>(cells.div_ceil(64));
        let firsts = || (0..cells).step_by(64 * BLOCKS_PER_PART);
        let parts = blocks.chunks_mut(BLOCKS_PER_PART).zip(firsts());
        threads::for_each(threads::worth(pixels.len()), parts, |(blocks, first)| {
            halt::progress(blocks.len());
            with_width!(layout.sample_type.bytes, |W| {
                dispatch!(level, simd => find_changes::<_, W>(simd, pixels, layout, first, blocks));
            });
        });
        for pixel in (0..cells).step_by(columns) {
            blocks[pixel / 64].starts |= 1 << (pixel % 64);
        }
        let mut count = 0;
        for block in &mut blocks {
            block.runs_before = count;
            count += block.starts.count_ones();
        }

        let mut entries: Vec<(u32, T)> = zeroed(count as usize + 1);
        entries[count as usize].0 = cells as u32;
        let chunks = blocks.chunks(BLOCKS_PER_PART);
        let lists =
            threads::cut(&mut entries, chunks.clone().map(|blocks| blocks[0].runs_before as usize));
        let parts = chunks.zip(firsts()).zip(lists);
        threads::for_each(
            threads::worth(count as usize * BYTES_PER_RUN),
            parts,
            |((blocks, first), list)| {
                halt::progress(list.len());
                let mut entries = list.iter_mut();
                for (block, first) in blocks.iter().zip((first..).step_by(64)) {
                    for (start, entry) in
                        vector::ones(block.starts).map(|bit| first + bit).zip(&mut entries)
                    {
                        *entry = (start as u32, state(start));
                    }
                }
            },
        );
        let reach = u32::from(connectivity == Connectivity::Eight);
        Self { columns: columns as u32, cells: cells as u32, reach, blocks, entries }
    }

    /// The run that holds a pixel: the last one to start at or before it.
    ///
    /// ```text
    ///   pixels      a a b b b c d d     a block of eight, with bit 0 on the left
    ///   pixel               ^
    ///   starts      1 . 1 . . 1 1 .
    ///   shifted     . . . 1 . 1 . .     later starts fall off; two are left, so it is the second
    /// ```
    #[inline(always)]
    pub fn at(&self, pixel: usize) -> u32 {
        let block = self.blocks[pixel / 64];
        block.runs_before + (block.starts << (63 - pixel % 64)).count_ones() - 1
    }

    #[inline]
    pub fn pixels(&self, run: u32) -> Range<usize> {
        let Range { start, end } = self.bounds(run);
        start as usize..end as usize
    }

    #[inline(always)]
    fn bounds(&self, run: u32) -> Range<u32> {
        // The end is read first, so that one bounds check serves for both.
        let end = self.entries[run as usize + 1].0;
        self.entries[run as usize].0..end
    }

    /// Starts fetching what tells a pixel's run.
    #[inline(always)]
    pub fn fetch_block(&self, pixel: usize) {
        prefetch_index(&self.blocks, pixel / 64);
    }

    #[inline(always)]
    pub fn fetch_run(&self, pixel: usize) {
        prefetch_index(&self.entries, self.at(pixel) as usize);
    }

    /// Starts fetching the runs a cache line to either side of this one, where a growing region
    /// goes next.
    #[inline(always)]
    pub fn fetch_beside(&self, run: u32) {
        let line = crate::CACHE_LINE / size_of::<(u32, T)>();
        prefetch_index(&self.entries, (run as usize).wrapping_sub(line));
        prefetch_index(&self.entries, run as usize + line);
    }

    /// Starts fetching what a region reads a few rows above and below this run.
    #[inline(always)]
    pub fn fetch_rows_ahead(&self, run: u32) {
        let Range { start, end } = self.bounds(run);
        let middle = (start + (end - start) / 2) as usize;
        let step = ROWS_AHEAD * self.columns as usize;
        for step in [step, step.wrapping_neg()] {
            let near = middle.wrapping_add(step);
            self.fetch_block(near.wrapping_add(step));
            if near < self.cells as usize {
                self.fetch_run(near);
            }
        }
    }

    pub fn count(&self) -> u32 {
        self.entries.len() as u32 - 1
    }

    /// Adds a run to `tally`, and returns the runs above it, in its row (itself too) and below it.
    #[inline(always)]
    pub fn around(&self, run: u32, tally: &mut Tally) -> [Range<u32>; 3] {
        let Range { start, end } = self.bounds(run);
        let row = start / self.columns;
        let column = start % self.columns;
        let end_column = column + (end - start);
        debug_assert!(end_column <= self.columns, "a run stays in its row");
        tally.add(row as usize, column as usize..end_column as usize, (end - start) as usize);

        let has_left = u32::from(column > 0);
        let has_right = u32::from(end_column < self.columns);
        let first = start - has_left * self.reach;
        let last = end - 1 + has_right * self.reach;
        let covering = |first: u32, last: u32| self.at(first as usize)..self.at(last as usize) + 1;
        let above =
            if row > 0 { covering(first - self.columns, last - self.columns) } else { 0..0 };
        let has_below = start + self.columns < self.cells;
        let below =
            if has_below { covering(first + self.columns, last + self.columns) } else { 0..0 };
        [above, run - has_left..run + 1 + has_right, below]
    }
}

/// Marks each pixel that differs from the one before it, in the blocks from the pixel `first` on.
#[inline(always)]
fn find_changes<S: Simd, const W: usize>(
    simd: S,
    pixels: &[u8],
    layout: RowLayout,
    first: usize,
    blocks: &mut [Block],
) {
    let cells = layout.shape.cells();
    let size = layout.pixel_bytes();
    for (block, first) in blocks.iter_mut().zip((first..).step_by(64)) {
        let mut starts = 0;
        if first > 0 && first + 64 <= cells {
            starts = changes_in_block::<S, W>(simd, &pixels[(first - 1) * size..], layout.channels);
        } else {
            let pixel = |index: usize| &pixels[index * size..][..size];
            for index in first.max(1)..cells.min(first + 64) {
                starts |= u64::from(pixel(index) != pixel(index - 1)) << (index - first);
            }
        }
        block.starts = starts;
    }
}

/// The changes among 64 pixels. `before` starts with the pixel before them.
#[inline(always)]
fn changes_in_block<S: Simd, const W: usize>(simd: S, before: &[u8], channels: usize) -> u64 {
    let now = &before[channels * W..];
    let mut changes = 0;
    // The block's samples come as one word for each channel.
    for part in 0..channels {
        let now = &now[part * 64 * W..][..64 * W];
        let before = &before[part * 64 * W..][..64 * W];
        let mut same = 0;
        for offset in (0..2 * W).map(|n| n * BYTES) {
            let now = vector::load(simd, &now[offset..]);
            let before = vector::load(simd, &before[offset..]);
            same |= vector::equal::<S, W>(now, before) << (offset / W);
        }
        if channels == 1 {
            return !same;
        }
        for sample in vector::ones(!same) {
            changes |= 1 << ((part * 64 + sample) as u32 / channels as u32);
        }
    }
    changes
}
