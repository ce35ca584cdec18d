//! A bitmap of visited words that takes memory only where a fill has been.

use super::words::Words;

/// 4 KiB, a page of memory on most machines.
const PAGE_WORDS: usize = 512;

pub struct Visited {
    words: Words,
    /// Each word takes `1 << slot_log` bits. Narrow images pack several rows into 64.
    slot_log: u32,
    pages: Vec<Option<Box<[u64; PAGE_WORDS]>>>,
}

impl Visited {
    pub fn new(words: Words) -> Self {
        let slot_log = words.inside(0).count_ones().next_power_of_two().ilog2();
        let bits = (words.rows * words.per_row) << slot_log;
        Self { words, slot_log, pages: vec![None; bits.div_ceil(64 * PAGE_WORDS)] }
    }

    /// The page, the index in it, and the shift.
    #[inline(always)]
    fn locate(&self, row: usize, word: usize) -> (usize, usize, usize) {
        let bit = (row * self.words.per_row + word) << self.slot_log;
        (bit / 64 / PAGE_WORDS, bit / 64 % PAGE_WORDS, bit % 64)
    }

    /// A word's marks. Bits beyond the end of the row mean nothing.
    #[inline(always)]
    pub fn get(&self, row: usize, word: usize) -> u64 {
        let (page, index, shift) = self.locate(row, word);
        self.pages[page].as_ref().map_or(0, |page| page[index] >> shift)
    }

    #[inline(always)]
    pub fn set(&mut self, row: usize, word: usize, bits: u64) {
        let (page, index, shift) = self.locate(row, word);
        self.pages[page].get_or_insert_with(|| Box::new([0; PAGE_WORDS]))[index] |= bits << shift;
    }

    /// Visits each marked word with its row, its place in the row and its bits.
    #[inline(always)]
    pub fn for_each(&self, mut visit: impl FnMut(usize, usize, u64)) {
        let per_page = (64 * PAGE_WORDS) >> self.slot_log;
        let per_row = self.words.per_row;
        for (number, page) in self.pages.iter().enumerate() {
            let Some(page) = page else { continue };
            let mut row = number * per_page / per_row;
            let mut word = number * per_page % per_row;
            for slot in 0..per_page {
                let bit = slot << self.slot_log;
                let bits = page[bit / 64] >> (bit % 64) & self.words.inside(word);
                if bits != 0 {
                    visit(row, word, bits);
                }
                word += 1;
                if word == per_row {
                    row += 1;
                    word = 0;
                }
            }
        }
    }
}
