//! A set of one tile's pixels.

use std::ops::Range;

/// The columns of a tile, and its most rows.
pub const SIDE: usize = u64::BITS as usize;

/// Room for any tile's words.
pub type TileWords = [u64; SIDE];

/// Some columns, which are not none, as the first column and the bits of each word that they touch.
#[inline(always)]
pub fn words_of(columns: Range<usize>) -> impl Iterator<Item = (usize, u64)> {
    (columns.start / SIDE..columns.end.div_ceil(SIDE)).map(move |word| {
        let left = word * SIDE;
        let (before, after) =
            (columns.start.saturating_sub(left), (left + SIDE).saturating_sub(columns.end));
        (left, u64::MAX << before & u64::MAX >> after)
    })
}

/// A bit for each pixel of a tile. Most tiles of a large region are full, and take no memory.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Tile {
    #[default]
    Empty,
    Full,
    /// A word for each row. Not all are zero.
    Mixed(Box<[u64]>),
}

impl Tile {
    #[inline(always)]
    pub fn of(words: &[u64]) -> Self {
        Self::uniform(words).unwrap_or_else(|| Self::Mixed(words.into()))
    }

    #[inline(always)]
    fn uniform(words: &[u64]) -> Option<Self> {
        match words.iter().fold((0, u64::MAX), |(any, all), word| (any | word, all & word)) {
            (0, _) => Some(Self::Empty),
            (_, u64::MAX) => Some(Self::Full),
            _ => None,
        }
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Empty)
    }

    /// A word for each row, and perhaps more.
    #[inline(always)]
    pub fn words(&self) -> &[u64] {
        match self {
            Self::Empty => &[0; SIDE],
            Self::Full => &[u64::MAX; SIDE],
            Self::Mixed(words) => words,
        }
    }

    /// The words, for writing. The caller must leave at least one bit set.
    #[inline(always)]
    pub fn words_mut(&mut self, height: usize) -> &mut [u64] {
        if !matches!(self, Self::Mixed(_)) {
            *self = Self::Mixed(self.words()[..height].into());
        }
        let Self::Mixed(words) = self else { unreachable!("it has just been made so") };
        words
    }

    pub fn and(self, other: &Self) -> Self {
        self.combine(other, |own, other| own & other)
    }

    pub fn or(self, other: &Self) -> Self {
        self.combine(other, |own, other| own | other)
    }

    pub fn without(self, other: &Self) -> Self {
        self.combine(other, |own, other| own & !other)
    }

    pub fn missing_from(self, other: &Self) -> Self {
        self.combine(other, |own, other| !own & other)
    }

    #[inline(always)]
    fn combine(self, other: &Self, join: impl Fn(u64, u64) -> u64) -> Self {
        let own = self.words()[0];
        match (self, other) {
            (Self::Mixed(mut words), _) => {
                words
                    .iter_mut()
                    .zip(other.words())
                    .for_each(|(own, &other)| *own = join(*own, other));
                Self::uniform(&words).unwrap_or(Self::Mixed(words))
            }
            (_, Self::Mixed(words)) if join(own, 0) != join(own, u64::MAX) => {
                Self::Mixed(words.iter().map(|&other| join(own, other)).collect()).tidied()
            }
            _ => Self::of(&[join(own, other.words()[0])]),
        }
    }

    fn tidied(self) -> Self {
        Self::uniform(self.words()).unwrap_or(self)
    }
}
