//! What a sweep works on: words that are *open* until it takes them.

use super::brush::Brush;
use super::visited::Visited;
use super::words::Words;

pub trait Surface {
    /// The pixels of a word that belong to the region and have not been taken.
    fn open(&self, row: usize, word: usize) -> u64;

    fn take(&mut self, row: usize, word: usize, bits: u64);

    /// Takes words from `word` rightward while they are wholly open, if there is a quick way to.
    /// Returns how many. Never takes the last word of a row.
    #[inline(always)]
    fn take_whole_words(&mut self, _row: usize, _word: usize) -> usize {
        0
    }
}

/// Takes pixels by painting them a colour that does not belong.
pub struct Painting<'a, B> {
    pub brush: B,
    pub pixels: &'a mut [u8],
    pub words: Words,
}

impl<B: Brush> Surface for Painting<'_, B> {
    #[inline(always)]
    fn open(&self, row: usize, word: usize) -> u64 {
        self.brush.matching(&self.pixels[self.words.offset(row, word)..], self.words.inside(word))
    }

    #[inline(always)]
    fn take(&mut self, row: usize, word: usize, bits: u64) {
        self.brush.paint(&mut self.pixels[self.words.offset(row, word)..], bits);
    }

    #[inline(always)]
    fn take_whole_words(&mut self, row: usize, word: usize) -> usize {
        let bytes = &mut self.pixels[self.words.offset(row, word)..];
        self.brush.paint_whole_words(bytes, self.words.per_row - 1 - word)
    }
}

/// Takes pixels by marking them, and leaves the image alone.
pub struct Marking<'a, B> {
    pub brush: B,
    pub pixels: &'a [u8],
    pub words: Words,
    pub visited: &'a mut Visited,
}

impl<B: Brush> Surface for Marking<'_, B> {
    #[inline(always)]
    fn open(&self, row: usize, word: usize) -> u64 {
        let bytes = &self.pixels[self.words.offset(row, word)..];
        self.brush.matching(bytes, self.words.inside(word)) & !self.visited.get(row, word)
    }

    #[inline(always)]
    fn take(&mut self, row: usize, word: usize, bits: u64) {
        self.visited.set(row, word, bits);
    }
}
