//! The order of a fill's work: down the image, then up, and so on, as a lift goes.
//!
//! A pass carries seeds from each row to the next. Where the fill turns back, it leaves a note for
//! the next pass. Each pass therefore reads memory in order and meets a word at most once, even
//! where the region is noise, or thousands of upright strips.

use super::seeds::{Cursor, Seeds, Stretch};
use super::surface::Surface;
use super::words::Words;
use crate::fill::region::Tally;

/// Open pixels that the fill has touched from the far side.
#[derive(Clone, Copy)]
struct Note {
    row: u32,
    word: u32,
    bits: u64,
}

pub struct Sweep {
    words: Words,
    diagonal: bool,
    /// The last pass's notes, to be taken from the end, and this pass's.
    notes: Vec<Note>,
    new_notes: Vec<Note>,
    seeds: Seeds,
    filled: Seeds,
    spare: Seeds,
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
        let (notes, new_notes, seeds, filled, spare) = Default::default();
        Self { words, diagonal, notes, new_notes, seeds, filled, spare, work: 0 }
    }

    /// About how many words the last run looked at.
    pub fn work(&self) -> usize {
        self.work
    }

    /// Takes the whole region of pixel `seed`.
    #[inline(always)]
    pub fn run(&mut self, surface: &mut impl Surface, seed: usize) -> Tally {
        let words = self.words;
        let (mut row, column) = (seed / words.columns, seed % words.columns);
        let bits = words.first_pixel() << ((column % words.pixels) as u32 * words.pixel_bits);
        self.seeds.clear();
        self.seeds.push(Stretch::word((column / words.pixels) as u32, bits));
        self.work = 0;
        let (mut tally, mut heading, mut first) = (Tally::EMPTY, 1, true);
        loop {
            self.fill_row(surface, row, &mut tally);
            if std::mem::take(&mut first) {
                // No row sent this seed, so it says nothing about the row behind.
                self.seeds.clear();
            }
            if self.diagonal {
                self.spare.widen(&self.filled, &words);
                std::mem::swap(&mut self.spare, &mut self.filled);
            }
            let behind = row.wrapping_add_signed(-heading);
            if behind < words.rows {
                self.look_back(surface, behind);
            }
            std::mem::swap(&mut self.seeds, &mut self.filled);

            row = row.wrapping_add_signed(heading);
            row = self.follow_shaft(surface, row, heading, &mut tally);
            if row >= words.rows || self.seeds.as_slice().is_empty() {
                self.seeds.clear();
                if self.notes.is_empty() {
                    std::mem::swap(&mut self.notes, &mut self.new_notes);
                    heading = -heading;
                }
                let Some(next) = self.notes.last() else { return tally };
                row = next.row as usize;
            }
            self.take_notes(row as u32);
        }
    }

    /// A quick way along an upright strip: rows where the fill is in one word and gets no wider, so
    /// that it can neither spill nor turn back. Returns the first row that needs more.
    #[inline(always)]
    fn follow_shaft(
        &mut self,
        surface: &mut impl Surface,
        start: usize,
        heading: isize,
        tally: &mut Tally,
    ) -> usize {
        let words = self.words;
        let &[Stretch { start: word, end, mut bits }] = self.seeds.as_slice() else { return start };
        let edges = u64::from(word > 0)
            | if (end as usize) < words.per_row { words.full ^ words.full >> 1 } else { 0 };
        if self.diagonal || end > word + 1 || bits & edges != 0 {
            return start;
        }
        let noted = self.notes.last().map_or(usize::MAX, |note| note.row as usize);
        let (mut row, mut area) = (start, 0);
        while row < words.rows && row != noted {
            let open = surface.open(row, word as usize);
            let next = bits & open;
            if next == 0 || (next << 1 | next >> 1) & open & !next != 0 {
                break;
            }
            surface.take(row, word as usize, next);
            (bits, area, row) = (next, area + next.count_ones(), row.wrapping_add_signed(heading));
        }
        if area > 0 {
            // The row before the strip has covered its columns.
            let column =
                word as usize * words.pixels + (bits.trailing_zeros() / words.pixel_bits) as usize;
            tally.add(
                row.wrapping_add_signed(-heading),
                column..column + 1,
                (area / words.pixel_bits) as usize,
            );
            self.work += row.wrapping_sub(start).cast_signed().unsigned_abs();
            self.seeds.clear();
            self.seeds.push(Stretch::word(word, bits));
        }
        row
    }

    #[inline(always)]
    fn take_notes(&mut self, row: u32) {
        if self.notes.last().is_some_and(|note| note.row == row) {
            let first = self.notes.iter().rposition(|note| note.row != row).map_or(0, |n| n + 1);
            let notes = self.notes[first..].iter().map(|note| Stretch::word(note.word, note.bits));
            self.spare.merge(&self.seeds, notes);
            self.notes.truncate(first);
            std::mem::swap(&mut self.spare, &mut self.seeds);
        }
    }

    /// Fills from the seeds as far as the row allows.
    #[inline(always)]
    fn fill_row(&mut self, surface: &mut impl Surface, row: usize, tally: &mut Tally) {
        let (full, per_row) = (self.words.full, self.words.per_row as u32);
        let top = full ^ full >> 1;
        let mut seeds = Cursor(self.seeds.as_slice());
        self.filled.clear();
        // `closed` is a word that no fill can leave leftward, because the pixel there is not open.
        let (mut word, mut carry, mut closed, mut area, mut work) = (0, 0, 0, 0, 2);
        while word < per_row {
            let sown = match seeds.reaching(word) {
                Some(seeds) if seeds.start <= word => seeds.bits | carry,
                _ if carry != 0 => carry,
                Some(seeds) => {
                    word = seeds.start;
                    seeds.bits
                }
                None => break,
            };
            let open = surface.open(row, word as usize);
            let bits = spread_left(spread_right(sown & open, open), open);
            if (bits & 1 != 0) & (closed != word) {
                area += spill_left(surface, &self.words, row, word, &mut self.filled);
            }
            if bits != 0 {
                surface.take(row, word as usize, bits);
                area += bits.count_ones() as usize;
                let whole = if bits == full && word + 1 < per_row {
                    surface.take_whole_words(row, word as usize + 1)
                } else {
                    0
                };
                self.filled.push(Stretch { start: word, end: word + 1 + whole as u32, bits });
                (word, area, work) = (
                    word + whole as u32,
                    area + full.count_ones() as usize * whole,
                    work + whole / 2,
                );
            }
            (word, work) = (word + 1, work + 1);
            carry = u64::from(bits & top != 0);
            closed = if open & !bits & top == 0 { word } else { 0 };
        }
        self.work += work;
        if let [first, .., last] | [first @ last] = self.filled.as_slice() {
            let Words { pixel_bits, pixels, .. } = self.words;
            let (mut left, mut right) =
                (first.bits.trailing_zeros(), 64 - last.bits.leading_zeros());
            if pixel_bits > 1 {
                (area, left, right) =
                    (area / pixel_bits as usize, left / pixel_bits, right / pixel_bits);
            }
            let left = first.start as usize * pixels + left as usize;
            tally.add(row, left..(last.end - 1) as usize * pixels + right as usize, area);
        }
    }

    /// Notes the open pixels of the row behind that touch what has just been filled.
    #[inline(always)]
    fn look_back(&mut self, surface: &impl Surface, row: usize) {
        let mut seeds = Cursor(self.seeds.as_slice());
        for filled in self.filled.as_slice() {
            let mut word = filled.start;
            while word < filled.end {
                // Behind its own seeds, the row that sent them has nothing left open.
                let (sent, end) = match seeds.reaching(word) {
                    Some(seeds) if seeds.start <= word => (seeds.bits, seeds.end),
                    _ => (0, word + 1),
                };
                if filled.bits & !sent != 0 {
                    let bits = filled.bits & surface.open(row, word as usize);
                    if bits != 0 {
                        self.new_notes.push(Note { row: row as u32, word, bits });
                    }
                }
                word = end;
            }
        }
    }
}

/// Continues a fill leftward out of `word`. Returns how many bits that took.
#[inline(always)]
fn spill_left(
    surface: &mut impl Surface,
    words: &Words,
    row: usize,
    word: u32,
    filled: &mut Seeds,
) -> usize {
    let full = words.full;
    let (mut start, mut area) = (word, 0);
    while start > 0 {
        let open = surface.open(row, start as usize - 1);
        let bits = if open == full { full } else { spread_left((full ^ full >> 1) & open, open) };
        if bits == 0 {
            break;
        }
        surface.take(row, start as usize - 1, bits);
        area += bits.count_ones() as usize;
        if bits != full {
            filled.join(Stretch::word(start - 1, bits));
            break;
        }
        start -= 1;
    }
    if start < word {
        filled.push(Stretch { start, end: word, bits: full });
    }
    area
}
