//! The words of one row that a fill has reached, from left to right.

use std::ops::Range;

use crate::fallible::{Growing, List};

/// The same bits in each of the words `start..end`. Only full words come several together.
#[derive(Clone, Copy)]
pub struct Stretch {
    pub start: u32,
    pub end: u32,
    pub bits: u64,
}

impl Stretch {
    #[inline(always)]
    pub fn word(word: u32, bits: u64) -> Self {
        Self { start: word, end: word + 1, bits }
    }
}

/// Sorted stretches that do not overlap.
#[derive(Default)]
pub struct Stretches(Vec<Stretch>);

impl Stretches {
    #[inline(always)]
    pub fn as_slice(&self) -> &[Stretch] {
        &self.0
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Adds a stretch that starts at or after the end of the last one.
    #[inline(always)]
    pub fn push(&mut self, stretch: Stretch) {
        debug_assert!(self.0.last().is_none_or(|last| last.end <= stretch.start));
        self.0.push_or_halt(stretch);
    }

    /// As [`push`](Self::push), for `full` words, which extend the last stretch if they can.
    #[inline(always)]
    pub fn push_whole(&mut self, span: Range<u32>, full: u64) {
        match self.0.last_mut() {
            Some(last) if (last.end == span.start) & (last.bits == full) => last.end = span.end,
            _ => self.push(Stretch { start: span.start, end: span.end, bits: full }),
        }
    }

    /// Adds a stretch that starts at or after the start of the last one.
    #[inline(always)]
    pub fn join(&mut self, stretch: Stretch) {
        debug_assert!(self.0.last().is_none_or(|last| last.start <= stretch.start));
        match self.0.last_mut() {
            Some(last) if last.end > stretch.start => {
                last.end = last.end.max(stretch.end);
                last.bits |= stretch.bits;
            }
            _ => self.0.push_or_halt(stretch),
        }
    }

    /// Becomes the union of `seeds` and some single words in order.
    #[inline(always)]
    pub fn merge(&mut self, seeds: &Self, words: impl Iterator<Item = Stretch>) {
        self.clear();
        let mut seeds = seeds.as_slice();
        for word in words {
            while let [first, rest @ ..] = seeds
                && first.start <= word.start
            {
                self.push(*first);
                seeds = rest;
            }
            self.join(word);
        }
        self.0.make_room(seeds.len());
        self.0.extend_from_slice(seeds);
    }
}
