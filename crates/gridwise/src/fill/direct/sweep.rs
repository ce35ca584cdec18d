//! The order of a fill's work: down the image, then up, and so on, as a lift goes.
//!
//! A pass carries seeds from each row to the next. Where the fill turns back, it leaves a note for
//! the next pass. Each pass therefore reads memory in order and meets a word at most once, even
//! where the region is noise, or thousands of upright strips.

use std::ops::Range;

use super::stretches::{Cursor, Stretch, Stretches};
use super::surface::Surface;
use super::words::Words;
use crate::fill::Connectivity;
use crate::fill::region::Tally;
use crate::fill::spread::{spread_left, spread_right};

/// The work of a row besides its own words: about a word each for the rows behind and ahead.
const ROW_WORK: usize = 2;
/// Words taken whole need no spreading or blending, so this many count as one.
const WHOLE_WORDS_PER_WORK: usize = 2;

/// A region *winds* if the sweep has jumped to a note this often, with fewer pixels than this to
/// show for each jump. It then goes on a few rows at a time, all over the image.
const LEAST_WINDING_JUMPS: usize = if crate::IS_MINIATURE { 8 } else { 2048 };
const WINDING_PIXELS_PER_JUMP: usize = 64;

/// Open pixels that the fill has touched from the far side.
#[derive(Clone, Copy)]
pub struct Note {
    pub row: u32,
    pub word: u32,
    pub bits: u64,
}

impl Note {
    /// For one pixel, counted in reading order.
    pub fn of_pixel(words: &Words, pixel: usize) -> Self {
        let column = pixel % words.columns;
        Self {
            row: (pixel / words.columns) as u32,
            word: (column / words.pixels) as u32,
            bits: words.first_pixel() << ((column % words.pixels) as u32 * words.pixel_bits),
        }
    }
}

pub struct Sweep {
    words: Words,
    connectivity: Connectivity,
    /// The image's row that is its first: 0 unless it has a slab.
    top: usize,
    /// The last pass's notes, to be taken from the end, and this pass's.
    notes: Vec<Note>,
    new_notes: Vec<Note>,
    abandoned: Vec<Note>,
    /// Where the fill enters the current row, and what it has taken there.
    seeds: Stretches,
    filled: Stretches,
    /// Swapped with either, so that no row allocates.
    spare: Stretches,
    /// The row of `seeds`, between runs.
    row: usize,
    /// Whether a run stops, and leaves its notes, once the region proves to wind.
    pub may_give_up: bool,
    /// These three count from the fill's start.
    tally: Tally,
    work: usize,
    jumps: usize,
}

impl Sweep {
    pub fn new(words: Words, connectivity: Connectivity) -> Self {
        Self {
            words,
            connectivity,
            top: 0,
            notes: Vec::new(),
            new_notes: Vec::new(),
            abandoned: Vec::new(),
            seeds: Stretches::default(),
            filled: Stretches::default(),
            spare: Stretches::default(),
            row: 0,
            may_give_up: false,
            tally: Tally::EMPTY,
            work: 0,
            jumps: 0,
        }
    }

    /// One like this, for a slab of rows.
    pub fn for_rows(&self, rows: Range<usize>) -> Self {
        let fresh = Self::new(self.words.with_rows(rows.len()), self.connectivity);
        Self { may_give_up: self.may_give_up, top: rows.start, ..fresh }
    }

    /// Adds what has been done and left in a slab.
    pub fn include(&mut self, mut slab: Self) {
        let top = slab.top as u32;
        self.tally.merge(slab.tally.lowered(top));
        self.work += slab.work;
        self.abandoned.extend(
            slab.take_abandoned().into_iter().map(|note| Note { row: note.row + top, ..note }),
        );
    }

    pub fn words(&self) -> Words {
        self.words
    }

    pub fn top(&self) -> usize {
        self.top
    }

    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// The notes of the runs that gave up.
    pub fn take_abandoned(&mut self) -> Vec<Note> {
        std::mem::take(&mut self.abandoned)
    }

    pub fn connectivity(&self) -> Connectivity {
        self.connectivity
    }

    /// About how many words the fill has looked at.
    pub fn work(&self) -> usize {
        self.work
    }

    /// Begins a fill.
    pub fn start(&mut self, seed: Note) {
        (self.tally, self.work, self.jumps) = (Tally::EMPTY, 0, 0);
        self.row = seed.row as usize;
        self.seeds.clear();
        self.seeds.push(Stretch::word(seed.word, seed.bits));
    }

    /// Gives the fill further seeds, for another run.
    pub fn sow(&mut self, row: usize, seeds: Stretches) {
        (self.row, self.seeds) = (row, seeds);
    }

    /// Takes all that the seeds are joined to.
    #[inline(always)]
    pub fn run(&mut self, surface: &mut impl Surface) {
        let words = self.words;
        debug_assert!(self.notes.is_empty() && self.new_notes.is_empty(), "a run leaves no notes");
        let mut row = self.row;
        let mut tally = self.tally;
        // Down is 1 and up is -1. A step off the top wraps round, and so is past the bottom.
        let mut heading = 1;
        let mut is_first_row = true;
        loop {
            let taken = self.fill_row(surface, row);
            self.tally_row(row, taken, &mut tally);
            if std::mem::take(&mut is_first_row) {
                // No row sent this seed, so it says nothing about the row behind.
                self.seeds.clear();
            }
            if self.connectivity == Connectivity::Eight {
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
                self.jumps += 1;
                if self.jumps >= LEAST_WINDING_JUMPS
                    && self.may_give_up
                    && tally.area() < self.jumps * WINDING_PIXELS_PER_JUMP
                {
                    self.abandoned.append(&mut self.notes);
                    self.abandoned.append(&mut self.new_notes);
                }
                let Some(next) = self.notes.last() else { break };
                row = next.row as usize;
            }
            self.take_notes(row as u32);
        }
        self.tally = tally;
    }

    /// A quick way along an upright strip: rows where the fill is in one word and gets no wider, so
    /// that it can neither spill nor turn back. Returns the first row that needs more.
    ///
    /// ```text
    ///   bits      . . 1 1 1 . . .       . . 1 1 1 . . .     filled in the row before
    ///   open      1 . . 1 1 . 1 1       1 . . 1 1 1 . 1
    ///   next      . . . 1 1 . . .       . . . 1 1 . . .
    ///   beside    . . 1 1 1 1 . .       . . 1 1 1 1 . .
    ///   wider     . . . . . . . .       . . . . . 1 . .     beside & open & !next
    ///             go on                 stop
    /// ```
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
        // The bits from which the fill could cross into another word.
        let edges =
            u64::from(word > 0) | if (end as usize) < words.per_row { words.last_bit() } else { 0 };
        if self.connectivity == Connectivity::Eight || end > word + 1 || bits & edges != 0 {
            return start;
        }
        // Every note lies ahead, so the way ends at the next one, or else just outside the image.
        let outside = if heading > 0 { words.rows } else { usize::MAX };
        let end_row = self.notes.last().map_or(outside, |note| note.row as usize);
        let mut row = start;
        let mut taken = 0;
        while row != end_row {
            debug_assert!(row < words.rows);
            let open = surface.open(row, word as usize);
            let next = bits & open;
            let beside = next << 1 | next >> 1;
            if next == 0 || beside & open & !next != 0 {
                break;
            }
            surface.take(row, word as usize, next);
            bits = next;
            taken += next.count_ones();
            row = row.wrapping_add_signed(heading);
        }
        if taken > 0 {
            // The row before the strip has covered its columns.
            let column =
                word as usize * words.pixels + (bits.trailing_zeros() / words.pixel_bits) as usize;
            tally.add(
                row.wrapping_add_signed(-heading),
                column..column + 1,
                (taken / words.pixel_bits) as usize,
            );
            self.work += row.wrapping_sub(start).cast_signed().unsigned_abs();
            self.seeds.clear();
            self.seeds.push(Stretch::word(word, bits));
        }
        row
    }

    /// Adds the last pass's notes for this row to the seeds.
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

    /// Fills from the seeds as far as the row allows, and returns how many bits that took.
    ///
    /// It goes from left to right. A fill that reaches a word's last bit *carries* into the next
    /// word. One that reaches its first bit spills back to the left, unless the word is *closed*:
    /// the pixel before it has just been seen not to be open.
    ///
    /// ```text
    ///   open     1 . 1 1   1 1 . .   1 1 . 1   1 1 1 .     words of four pixels
    ///   seeds    . . 1 .   . . . .   . 1 . .   . . 1 .
    ///   carry              1
    ///   bits     . . 1 1   1 1 . .   1 1 . .   1 1 1 .
    ///   closed   yes       yes       yes       no
    ///   spill                              1
    /// ```
    #[inline(always)]
    fn fill_row(&mut self, surface: &mut impl Surface, row: usize) -> usize {
        let per_row = self.words.per_row as u32;
        let last_bit = self.words.last_bit();
        let mut seeds = Cursor(self.seeds.as_slice());
        self.filled.clear();
        let mut word = 0;
        let mut carry = 0;
        // The row's first word is always closed, so 0 also stands for no other.
        let mut closed_word = 0;
        let mut taken = 0;
        let mut work = ROW_WORK;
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
            // `&`, not `&&`: on noise the first test is a toss-up, but the two together are rare.
            if (bits & 1 != 0) & (closed_word != word) {
                taken += spill_left(surface, &self.words, row, word, &mut self.filled);
            }
            if bits != 0 {
                let whole_words = take_rightward(surface, &self.words, row, word, bits);
                self.filled.push(Stretch { start: word, end: word + 1 + whole_words as u32, bits });
                taken += bits.count_ones() as usize * (1 + whole_words);
                work += whole_words / WHOLE_WORDS_PER_WORK;
                word += whole_words as u32;
            }
            word += 1;
            work += 1;
            carry = u64::from(bits & last_bit != 0);
            closed_word = if open & !bits & last_bit == 0 { word } else { 0 };
        }
        self.work += work;
        taken
    }

    /// Adds the row that has just been filled, where `taken` bits were taken.
    #[inline(always)]
    fn tally_row(&self, row: usize, mut taken: usize, tally: &mut Tally) {
        let ([first, .., last] | [first @ last]) = self.filled.as_slice() else { return };
        let Words { pixel_bits, pixels, .. } = self.words;
        let mut left = first.bits.trailing_zeros();
        let mut right = 64 - last.bits.leading_zeros();
        // From bits to pixels, without dividing where they are the same.
        if pixel_bits > 1 {
            taken /= pixel_bits as usize;
            left /= pixel_bits;
            right /= pixel_bits;
        }
        let start = first.start as usize * pixels + left as usize;
        let end = (last.end - 1) as usize * pixels + right as usize;
        tally.add(row, start..end, taken);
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

/// Takes `bits` of a word and, if that is all of it, the wholly open words after it. Returns how
/// many of those there were.
#[inline(always)]
fn take_rightward(
    surface: &mut impl Surface,
    words: &Words,
    row: usize,
    word: u32,
    bits: u64,
) -> usize {
    surface.take(row, word as usize, bits);
    if bits == words.full && word + 1 < words.per_row as u32 {
        surface.take_whole_words(row, word as usize + 1)
    } else {
        0
    }
}

/// Continues a fill leftward out of `word`. Returns how many bits that took.
#[inline(always)]
fn spill_left(
    surface: &mut impl Surface,
    words: &Words,
    row: usize,
    word: u32,
    filled: &mut Stretches,
) -> usize {
    let full = words.full;
    let mut start = word;
    let mut taken = 0;
    while start > 0 {
        let open = surface.open(row, start as usize - 1);
        let bits = if open == full { full } else { spread_left(words.last_bit() & open, open) };
        if bits == 0 {
            break;
        }
        surface.take(row, start as usize - 1, bits);
        taken += bits.count_ones() as usize;
        if bits != full {
            filled.join(Stretch::word(start - 1, bits));
            break;
        }
        start -= 1;
    }
    if start < word {
        filled.push(Stretch { start, end: word, bits: full });
    }
    taken
}
