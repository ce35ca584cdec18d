//! The words of one row that a fill has reached, from left to right.

use super::words::Words;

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
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Adds a stretch that starts at or after the end of the last one.
    #[inline(always)]
    pub fn push(&mut self, stretch: Stretch) {
        debug_assert!(self.0.last().is_none_or(|last| last.end <= stretch.start));
        self.0.push(stretch);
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
            _ => self.0.push(stretch),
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
        self.0.extend_from_slice(seeds);
    }

    /// Becomes `seeds` grown by a pixel each way, to reach across corners.
    ///
    /// ```text
    ///   stretch.bits   . . . . . .   1 . . . . 1   . . . . . .     words of six pixels
    ///   before         . . . . . 1                                 the first pixel, << across
    ///   bits                         1 1 . . 1 1
    ///   after                                      1 . . . . .     the last pixel, >> across
    /// ```
    #[inline(always)]
    pub fn widen(&mut self, seeds: &Self, words: &Words) {
        self.clear();
        let step = words.pixel_bits;
        let full = words.full;
        let across = full.count_ones() - step;
        for stretch in seeds.as_slice() {
            let before = stretch.bits << across & full;
            let after = stretch.bits >> across;
            if before != 0 && stretch.start > 0 {
                // The word before may be the last but one, if its own `after` has been pushed.
                match self.0.iter_mut().rev().take(2).find(|last| last.end == stretch.start) {
                    Some(previous) => previous.bits |= before,
                    None => self.push(Stretch::word(stretch.start - 1, before)),
                }
            }
            let bits = (stretch.bits | stretch.bits << step | stretch.bits >> step) & full;
            self.join(Stretch { bits, ..*stretch });
            if after != 0 && (stretch.end as usize) < words.per_row {
                self.push(Stretch::word(stretch.end, after));
            }
        }
    }
}

/// Looks words up in [`Stretches`], from left to right.
pub struct Cursor<'a>(pub &'a [Stretch]);

impl Cursor<'_> {
    /// The first stretch that ends after `word`.
    #[inline(always)]
    pub fn reaching(&mut self, word: u32) -> Option<Stretch> {
        while let [first, rest @ ..] = self.0 {
            if first.end > word {
                return Some(*first);
            }
            self.0 = rest;
        }
        None
    }
}
