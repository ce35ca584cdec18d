//! The order of a fill's work: a scanline search whose spans are runs of seed words.
//!
//! Taking a row's words together, and rows one after another, reads memory in order even where
//! the region is thousands of upright strips.

use std::ops::Range;

use super::surface::Surface;
use super::words::Words;
use crate::fill::region::Tally;

/// Consecutive words of one row to be filled from seeds.
#[derive(Clone, Copy)]
struct Span {
    row: u32,
    first: u32,
    len: u32,
    /// The step from the row that sent the seeds to this one; 0 for the fill's first pixel.
    heading: i32,
}

pub struct Sweep {
    words: Words,
    diagonal: bool,
    spans: Vec<Span>,
    /// The seed words of every span, in the same order.
    seeds: Vec<u64>,
    /// What the current span has filled, by word, and those of its bits that must look back.
    filled: Vec<u64>,
    behind: Vec<u64>,
    work: usize,
}

/// Extends `seeds` toward the high bits through `open`: a carry runs along each stretch of ones.
#[inline(always)]
fn spread_right(seeds: u64, open: u64) -> u64 {
    (open.wrapping_add(seeds) ^ open) & open | seeds
}

/// Extends `bits` toward the low bits through `open`, doubling the reach at each step.
#[inline(always)]
fn spread_left(mut bits: u64, mut open: u64) -> u64 {
    if bits >> 1 & open & !bits != 0 {
        for reach in [1, 2, 4, 8, 16, 32] {
            bits |= bits >> reach & open;
            open &= open >> reach;
        }
    }
    bits
}

impl Sweep {
    pub fn new(words: Words, diagonal: bool) -> Self {
        let (filled, behind) = (vec![0; words.per_row], vec![0; words.per_row]);
        Self { words, diagonal, spans: Vec::new(), seeds: Vec::new(), filled, behind, work: 0 }
    }

    /// About how many words the last run looked at.
    pub fn work(&self) -> usize {
        self.work
    }

    /// Takes the whole region of pixel `seed`.
    #[inline(always)]
    pub fn run(&mut self, surface: &mut impl Surface, seed: usize) -> Tally {
        let words = self.words;
        let (row, column) = (seed / words.columns, seed % words.columns);
        let first = (column / words.pixels) as u32;
        self.spans.push(Span { row: row as u32, first, len: 1, heading: 0 });
        self.seeds.push(words.first_pixel() << ((column % words.pixels) as u32 * words.pixel_bits));
        self.work = 0;
        let mut tally = Tally::EMPTY;
        while let Some(span) = self.spans.pop() {
            let filled = self.fill_span(surface, span);
            self.work += 2 + filled.len().max(span.len as usize);
            if filled.is_empty() {
                self.seeds.truncate(self.seeds.len() - span.len as usize);
            } else {
                self.measure(span.row as usize, filled.clone(), &mut tally);
                self.send_seeds(span, filled);
            }
        }
        tally
    }

    /// Fills from a span's seeds as far as the row allows. Returns the words from the first that
    /// it filled to the last.
    #[inline(always)]
    fn fill_span(&mut self, surface: &mut impl Surface, span: Span) -> Range<usize> {
        let (row, first) = (span.row as usize, span.first as usize);
        let seeds = &self.seeds[self.seeds.len() - span.len as usize..];
        let (full, per_row) = (self.words.full, self.words.per_row);
        let top = full ^ full >> 1;
        let (mut start, mut end) = (usize::MAX, 0);
        let (mut word, mut carry, mut left_may_be_open) = (first, 0, first > 0);
        while word < per_row && (word - first < seeds.len() || carry != 0) {
            let open = surface.open(row, word);
            let sown = (seeds.get(word - first).unwrap_or(&0) | carry) & open;
            let bits = spread_left(spread_right(sown, open), open);
            self.filled[word] = bits;
            if bits != 0 {
                surface.take(row, word, bits);
                (start, end) = (start.min(word), word + 1);
            }
            let mut left = word;
            let mut spills = left_may_be_open & (bits & 1 != 0);
            while spills {
                left -= 1;
                let open = surface.open(row, left);
                let bits = if open == full { full } else { spread_left(top & open, open) };
                if bits == 0 {
                    break;
                }
                surface.take(row, left, bits);
                self.filled[left] =
                    if left < first && left < start { bits } else { self.filled[left] | bits };
                start = start.min(left);
                spills = left > 0 && bits & 1 != 0;
            }
            word += 1;
            carry = u64::from(bits & top != 0);
            left_may_be_open = open & !bits & top != 0;
            if bits == full && word < per_row {
                let whole = surface.take_whole_words(row, word);
                self.filled[word..word + whole].fill(full);
                word += whole;
                end = word;
            }
        }
        start..end
    }

    #[inline(always)]
    fn measure(&self, row: usize, words: Range<usize>, tally: &mut Tally) {
        let filled = &self.filled[words.clone()];
        let mut area = 0;
        for bits in filled {
            area += bits.count_ones();
        }
        let mut first = filled[0].trailing_zeros();
        let mut end = 64 - filled[filled.len() - 1].leading_zeros();
        let Words { pixel_bits, pixels, .. } = self.words;
        if pixel_bits > 1 {
            (area, first, end) = (area / pixel_bits, first / pixel_bits, end / pixel_bits);
        }
        let columns =
            words.start * pixels + first as usize..(words.end - 1) * pixels + end as usize;
        tally.add(row, columns, area as usize);
    }

    /// Replaces a finished span with the spans that it seeds in the rows on either side.
    #[inline(always)]
    fn send_seeds(&mut self, span: Span, filled: Range<usize>) {
        let reach = if self.diagonal { self.widen(filled) } else { filled };
        self.behind[reach.clone()].copy_from_slice(&self.filled[reach.clone()]);
        let base = self.seeds.len() - span.len as usize;
        if span.heading != 0 {
            // Behind its own seeds, the row that sent them has nothing left open.
            let own = span.first as usize..(span.first + span.len) as usize;
            for (bits, seeds) in self.behind[own].iter_mut().zip(&self.seeds[base..]) {
                *bits &= !seeds;
            }
        }
        self.seeds.truncate(base);
        let ahead = if span.heading == 0 { 1 } else { span.heading };
        // Looking back comes off the stack first, while that row is still in the cache.
        for (heading, bits) in [(ahead, &self.filled), (-ahead, &self.behind)] {
            let row = span.row.wrapping_add_signed(heading);
            if row as usize >= self.words.rows {
                continue;
            }
            let mut word = reach.start;
            while word < reach.end {
                let first = word;
                while word < reach.end && bits[word] != 0 {
                    self.seeds.push(bits[word]);
                    word += 1;
                }
                if word > first {
                    let (first, len) = (first as u32, (word - first) as u32);
                    self.spans.push(Span { row, first, len, heading });
                }
                word += 1;
            }
        }
    }

    /// Grows what was filled by a pixel each way, to reach across corners.
    #[inline(always)]
    fn widen(&mut self, filled: Range<usize>) -> Range<usize> {
        let Words { pixel_bits, full, per_row, .. } = self.words;
        let across = full.count_ones() - pixel_bits;
        let reach = filled.start.saturating_sub(1)..per_row.min(filled.end + 1);
        let (mut before, mut bits) =
            (0, if reach.start == filled.start { self.filled[reach.start] } else { 0 });
        for word in reach.clone() {
            let after = if word + 1 < filled.end { self.filled[word + 1] } else { 0 };
            let wide = bits | bits << pixel_bits | bits >> pixel_bits;
            self.filled[word] = (wide | before >> across | after << across) & full;
            (before, bits) = (bits, after);
        }
        reach
    }
}
