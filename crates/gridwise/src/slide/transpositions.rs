//! The transposition table: the boards that are already being searched. It has a fixed size, and
//! all threads share it without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use fearless_simd::prelude::*;
use prefetch_index::prefetch_index;

use super::lanes::{Lanes, MAX_LANES};
use crate::limits::{self, BOARD_SIDE};

/// The cells in a word.
const WORD: usize = size_of::<u64>();
const COLUMN_WORDS: usize = BOARD_SIDE / WORD;
/// A bucket is one cache line: four entries of two words.
const BUCKET_BYTES: usize = crate::CACHE_LINE;
const BUCKET_WORDS: usize = BUCKET_BYTES / size_of::<u64>();
/// From 1 KiB to 256 MiB, which is half the memory that a search promises to stay under.
const MIN_BUCKETS_LOG: u32 = 4;
const MAX_BUCKETS_LOG: u32 = 22;
/// The table doubles with each move after these.
const UNHOUSED_MOVES: u32 = 4;
/// The bits of an entry that hold its moves.
const MOVES: u64 = 0x7F;
const _: () = assert!(limits::MOVES as u64 <= MOVES);

/// A 128-bit fingerprint of a board.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key(u64, u64);

/// Fixed random numbers for the fingerprint, from `SplitMix64`: two for each word of each column.
static SECRETS: [[[u64; 2]; COLUMN_WORDS]; BOARD_SIDE] = {
    let mut secrets = [[[0; 2]; COLUMN_WORDS]; BOARD_SIDE];
    let all = secrets.as_flattened_mut().as_flattened_mut();
    let mut n = 0;
    while n < all.len() {
        all[n] = mix((n as u64 + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15));
        n += 1;
    }
    secrets
};

/// A bijection in which every input bit reaches every output bit.
const fn mix(mut bits: u64) -> u64 {
    bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ bits >> 31
}

impl Key {
    /// The key of each lane's board: two NH hashes, each a sum of 32 × 32-bit products. Keys of
    /// different `salt` are unrelated.
    ///
    /// ```text
    ///   eight cells of a column   | a | b |      sum += (a + s₀)(b + s₁) − s₀s₁
    ///   the two sums              high, low
    ///   the key                   first = mix(high ^ mix(low)), then low ^ first
    /// ```
    ///
    /// Empty cells add nothing, so a key does not depend on the other lanes' boards. The last step
    /// loses nothing, and lets every bit of the sums reach the bucket's index.
    pub fn of_each<S: Simd>(lanes: &Lanes<S>, salt: u64) -> impl Fn(usize) -> Self + use<S> {
        let mut sums = [[0u64; MAX_LANES]; 2];
        let mut offsets = [salt; 2];
        lanes.simd.vectorize(
            #[inline(always)]
            || {
                for (column, secrets) in lanes.columns().zip(&SECRETS) {
                    for (cells, secrets) in column.chunks(WORD).zip(secrets) {
                        let words = words(lanes.simd, cells);
                        for (n, &secret) in secrets.iter().enumerate() {
                            offsets[n] = offsets[n].wrapping_sub(product(0, secret));
                            for (sum, &word) in sums[n].iter_mut().zip(&words).take(S::u8s::LEN) {
                                *sum = sum.wrapping_add(product(word, secret));
                            }
                        }
                    }
                }
            },
        );
        move |lane| {
            let [high, low] = [0, 1].map(|n| sums[n][lane].wrapping_add(offsets[n]));
            let first = mix(high ^ mix(low));
            Self(first, low ^ first)
        }
    }
}

#[inline(always)]
fn product(word: u64, secret: u64) -> u64 {
    let factors = word.wrapping_add(secret);
    (factors >> u32::BITS) * u64::from(factors as u32)
}

/// Up to eight cells, as a word for each board. Three perfect shuffles transpose them, as two do
/// 4 × 4 bytes:
///
/// ```text
///   a b c d      a i b j      a e i m
///   e f g h  ->  c k d l  ->  b f j n
///   i j k l      e m f n      c g k o
///   m n o p      g o h p      d h l p
/// ```
#[inline(always)]
fn words<S: Simd>(simd: S, cells: &[S::u8s]) -> [u64; MAX_LANES] {
    let mut rows = [S::u8s::splat(simd, 0); WORD];
    for (n, row) in rows.iter_mut().enumerate() {
        *row = cells.get(n).copied().unwrap_or(*row);
    }
    for _ in 0..WORD.ilog2() {
        let before = rows;
        for n in 0..WORD / 2 {
            (rows[2 * n], rows[2 * n + 1]) = before[n].interleave(before[n + WORD / 2]);
        }
    }
    let mut words = [0; MAX_LANES];
    for (words, row) in words.chunks_exact_mut(S::u64s::LEN).zip(rows) {
        row.bitcast::<S::u64s>().store_slice(words);
    }
    words
}

/// An entry is a key with its lowest bits replaced by the moves that the board had left. Its two
/// halves may come from different writers; such an entry matches no board, so it is harmless.
///
/// ```text
///   key     | first: 64 bits | second: 57 bits | 7 bits |
///   entry   | first: 64 bits | second: 57 bits | moves  |
///   index                               | 4 to 22 bits  |
/// ```
pub struct Transpositions {
    /// Zeroed pages cost nothing until they are touched.
    words: Vec<AtomicU64>,
    /// Where the first bucket starts, so that each is one cache line.
    first: usize,
    bucket_mask: u64,
}

impl Transpositions {
    /// Two ways to one board are seldom far apart, so a table that fits in the cache loses little
    /// to a larger one, and is much quicker.
    pub fn new(moves: u32) -> Self {
        let buckets =
            1usize << moves.saturating_sub(UNHOUSED_MOVES).clamp(MIN_BUCKETS_LOG, MAX_BUCKETS_LOG);
        Self::with_buckets(buckets)
    }

    pub fn with_buckets(buckets: usize) -> Self {
        debug_assert!(buckets.is_power_of_two());
        let words: Vec<AtomicU64> = crate::fallible::zeroed(BUCKET_WORDS * (buckets + 1));
        let first = words.as_ptr().addr().wrapping_neg() % BUCKET_BYTES / size_of::<u64>();
        Self { words, first, bucket_mask: buckets as u64 - 1 }
    }

    fn bucket(&self, key: Key) -> &[[AtomicU64; 2]] {
        // The index starts with the bits that an entry gives up for its moves.
        let start = self.first + BUCKET_WORDS * (key.1 & self.bucket_mask) as usize;
        self.words[start..start + BUCKET_WORDS].as_chunks().0
    }

    /// Starts fetching a key's bucket.
    pub fn touch(&self, key: Key) {
        prefetch_index(self.bucket(key), 0);
    }

    /// Takes on the search of a board, unless someone already has with as many moves or more.
    pub fn claim(&self, key: Key, moves: u32) -> bool {
        let moves = u64::from(moves);
        debug_assert!(moves <= MOVES);
        let bucket = self.bucket(key);
        let mut slot = &bucket[0];
        let mut least = u64::MAX;
        for entry in bucket {
            let second = entry[1].load(Relaxed);
            if entry[0].load(Relaxed) == key.0 && second | MOVES == key.1 | MOVES {
                if second & MOVES >= moves {
                    return false;
                }
                slot = entry;
                break;
            }
            // The board with the fewest moves left is the cheapest to forget.
            if second & MOVES < least {
                slot = entry;
                least = second & MOVES;
            }
        }
        slot[0].store(key.0, Relaxed);
        slot[1].store(key.1 & !MOVES | moves, Relaxed);
        true
    }
}
